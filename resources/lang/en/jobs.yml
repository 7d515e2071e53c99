jobs:
  name:
    miner: "Miner"
    lumberjack: "Lumberjack"
    farmer: "Farmer"
    hunter: "Hunter"
    fisher: "Fisher"
    adventurer: "Adventurer"
  about:
    miner: "Mine natural stone and ores."
    lumberjack: "Cut down trees."
    farmer: "Harvest ripe crops."
    hunter: "Kill monsters and game."
    fisher: "Catch fish and treasure."
    adventurer: "Find biomes and loot, and block hits."
  action:
    break: "Break {subject}"
    harvest: "Harvest {subject}"
    kill: "Kill {subject}"
    catch: "Catch {subject}"
    discover: "Discover {subject}"
    loot: "Open {subject}"
    block: "Block a hit from {subject}"
    place: "Place {subject}"
    brew: "Brew with {subject}"
    enchant: "Enchant {subject}"
  other:
    break: "any other block"
    harvest: "any other crop"
    kill: "any other mob"
    catch: "anything else"
    discover: "a new biome"
    loot: "a loot chest"
    block: "a monster"
    place: "any other block"
    brew: "any other ingredient"
    enchant: "any other item"
  source: "<gray>{action} <green>+{xp} XP"
  progress: "{earned} / {needed} XP"
  progress_done: "highest level"
  bar: "<gold>{job} {level}</gold> <gray>{progress}</gray> <green>+{xp} XP"
  level_up: "<gold>{job}: you have reached level {level}!"
  level: "{job} level {level}"
  paid: "<green>Your new level pays {amount}."
  discovered: "<aqua>New biome: {biome}"
  joined: "<green>You have joined the {job} job."
  left: "<yellow>You have left the {job} job, and keep your level."
  already_joined: "<red>You are already in the {job} job."
  not_joined: "<red>You are not in the {job} job."
  limited: "<yellow>You may now hold {count} job(s) at once, and are in: {jobs}. All your levels are
    kept, and /job changes your jobs."
  too_many: "<red>You may hold {count} job(s) at once. Leave one first."
  unknown: "<red>There is no job “{typed}”. The jobs are: {jobs}."
  opens_nothing: "<gray>No piece needs this job. /job shows what it pays for."
  earlier_jobs: "Earlier jobs"
  more_jobs: "More jobs"
  stats:
    title: "<gold>Jobs of {name}"
    joined: "<white>{job}: level {level} <gray>({progress})"
    left: "<dark_gray>{job}: level {level} ({progress}), not joined"
  top:
    title: "<gold>Top {job}s"
    row: "<gray>{place}. <white>{name}</white>: level {level} ({xp} XP)"
    empty: "<gray>Nobody yet."
  set: "<green>{name} is now {job} level {level}, with {xp} XP."
  menu:
    title: "Jobs"
    job:
      - "<gold>{job}, level {level}"
      - "<gray>{about}"
      - "<green>{progress}"
      - ""
      - "<yellow>Click: what earns XP"
    join:
      - "<gray>Not joined"
      - "<yellow>Click to join"
    leave:
      - "<green>Joined"
      - "<yellow>Click to leave. You keep your level."
  unpaid:
    kill: "<yellow>You have killed so much on this spot that it pays less and less: XP, money,
      mastery and rare drops. Hunt elsewhere while it rests."
    block: "<yellow>You have blocked so many hits on this spot that they pay less and less. Fight
      elsewhere while it rests."
    catch: "<yellow>You have fished this spot so long that it pays less and less. Fish somewhere
      else while it rests."
    break: "<yellow>You have broken this very block so often that it pays less and less. Work
      somewhere else while it rests."
    harvest: "<yellow>You have harvested this very plant so often that it pays less and less. Work a
      wider field while it rests."
    brew: "<yellow>You have brewed so much on this spot that it pays less and less, until it has rested."
    enchant: "<yellow>You have enchanted so much on this spot that it pays less and less, until it has
      rested."
    idle: "<yellow>You have worked so long without moving your head that it pays nothing. Look around,
      and it pays again."
    placed: "<yellow>Blocks that were placed, pushed, or made by lava and water earn no XP, money, mastery
      or rare drops."
    spawner: "<yellow>Mobs from spawners and eggs, and those that come of another mob, earn no XP,
      money, mastery or rare drops."
    place: "<yellow>Only new building pays: not a block where one stood before, nor one that makes up
      for a placed block that you broke."
    stripped: "<yellow>This enchanting pays nothing: it makes up for a like item that you put through
      a grindstone."
  wages:
    beside_xp: "{line} <gold>+{amount} money"
    source: "Work in your jobs"
    paid: "<green>Your work pays {amount}."
    today: "<gold>Earned today: {amount}"
    today_of: "<gold>Earned today: {amount} of {limit}"
    limit_reached: "<yellow>You have earned today's limit of {limit}. Work still gives XP, and pays money
      again in {left}."
  boost:
    for_all: "<light_purple>Boost for everyone: ×{factor} job XP and money, {left} left"
    own: "<light_purple>Your boost: ×{factor} job XP and money, {left} left"
    rank: "<light_purple>Your rank: ×{factor} job XP and money"
    world: "<light_purple>This world: ×{factor} job XP and money"
    total: "<light_purple>In all: ×{factor}"
    bar: "{bar} <light_purple>×{factor}"
    none: "<gray>No boost is running."
    ended: "<gray>The ×{factor} job boost has ended."
    everyone: "everyone"
    started: "<green>Boost for {who}: ×{factor}, {left} left."
    stopped: "<green>Ended {count} boost(s) for {who}."
    bad_factor: "<red>“{typed}” is not a factor from {min} to {max}. For double XP over two days: /job boost 2 48h"
    bad_duration: "<red>“{typed}” is not a duration. Write it as 30m, 48h, 2d or 1h30m, up to {days} days."
  time:
    minutes: "{minutes} min"
    hours: "{hours} h {minutes} min"
    days: "{days} d {hours} h"
help:
  job:
    use: "Open the jobs menu."
    join: "Join a job."
    leave: "Leave a job, keeping its level."
    info: "Show your levels, or what earns XP in a job."
    stats: "Show a player's levels."
    top: "Show the best players of a job, or of each."
    setlevel: "Set a player's level, without rewards."
    setxp: "Set a player's total XP, without rewards."
    addxp: "Give a player XP, with rewards, or take some away."
    boosts: "Show the boosts and multipliers that count for you."
    boost: "Multiply job XP and money for a time, such as 2 48h, for everyone or one player."
    unboost: "End the boosts for everyone, or one player's own."
