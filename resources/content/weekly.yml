# The weekly challenge. It is drawn when its week begins, on Monday at 00:00 UTC, and then stays as
# it is: a change to the levels or twists shows from the next week.
enabled: true

# The levels that take turns, such as [meadow:hard, frontier/level1]. Empty means every stand-alone level.
levels: []

# For finishing the challenge, once a week.
finish:
  rewards: []
  reward_money: 0

# For the first place, the second and so on, when the week is over. For example:
#   - {rewards: ["give {player} diamond 5"], reward_money: 500}
#   - {reward_money: 200}
places: []

# They take turns too. `enabled: false` takes one out.
twists:
  glass_castle:
    name: i18n:twist.glass_castle.name
    description: i18n:twist.glass_castle.description
    factors: {castle_health: 0.1, starting_gold: 2}
  inheritance:
    name: i18n:twist.inheritance.name
    description: i18n:twist.inheritance.description
    factors: {starting_gold: 5, bounty: 0.5}
  lucky_shots:
    name: i18n:twist.lucky_shots.name
    description: i18n:twist.lucky_shots.description
    factors: {enemy_health: 1.2}
    rules: {towers: {combat: {critical_factor: 6}}}
  no_beams:
    name: i18n:twist.no_beams.name
    description: i18n:twist.no_beams.description
    factors: {enemy_health: 0.5}
    unlocked_buildings: [basic, barricade, sugar, spyglass, explosion, ice, crusher, obsidian, gold_mine, napalm]
  no_refunds:
    name: i18n:twist.no_refunds.name
    description: i18n:twist.no_refunds.description
    rules: {towers: {economy: {sell_percent: 0}}, enemies: {build_ticks: 200}}
  stampede:
    name: i18n:twist.stampede.name
    description: i18n:twist.stampede.description
    factors: {enemy_speed: 1.5, enemy_health: 0.75}
  swarm:
    name: i18n:twist.swarm.name
    description: i18n:twist.swarm.description
    factors: {bounty: 0.5}
    enemies: [horde]
