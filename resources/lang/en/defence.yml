help:
  td:
    join: "Start a level, or choose one from the menu. An admin can name the player."
    start: "Call the next wave."
    quit: "Leave your game and get your own things back."
    list: "List the levels and the games under way."
    invite: "Invite a player to build with you."
    accept: "Join the player who invited you."
    spectate: "Watch a player's game."
    speed: "Run your game faster or slower."
    target: "Choose whom the tower that you look at shoots."
    cheat: "Switch free building on or off in a game."
    setwave: "Choose the next wave of a game."
  rampart:
    snapshots: "List the inventories that a player had before their last games."
    snapshots.restore: "Replace a player's inventory with one of their snapshots."
td:
  welcome: "<gray>Your own things are safe, and come back with <white><click:suggest_command:'/td quit'>/td quit</click></white>. The book explains the rest."
  spectator_welcome: "<gray>Your own things are safe, and come back with <white><click:suggest_command:'/td quit'>/td quit</click></white>."
  story: "<yellow><italic>{text}"
  left: "<gray>You left the game."
  closed: "<gray>The game has been closed."
  not_playing: "<red>You are not in a game. Start one with /td join."
  only_watching: "<red>You are only watching this game."
  no_command: "<red>That command does not work during a game. Leave with /td quit."
  too_late: "<gray>This game does not count for you: you played less than half of it."
  idle: "<gray>You built nothing in this game, so it earns you no rank, reward or progress."
  no_visits: "<red>The arenas are entered with /td join or /td spectate."
  unknown_level: "<red>There is no level {typed}. /td list shows them all."
  misspelt_level: "<red>There is no level {typed}. Did you mean {level}?"
  unknown_mode: "<red>Choose one of: {modes}."
  aim_at_board: "<red>Aim at a block of the playing area."
  surcharge: "<yellow>You have built so much that each tower now costs {surcharge} gold more."
  chest: "<gold>The chest held {gold} gold."
  razed: "<green>A stronghold has fallen."
  speed: "<gray>Game speed: <white>{speed}×"
  boss: "<red><bold>{name}"
  result: "{result} <gray>{summary}"
  next_level: "<green><click:run_command:'/td join {level}'>Now open: <underlined>{title}</underlined></click>"
  rewarded: "<green>You received the rewards of {title}."
  gifts: "<green>Here is what you were given during your game."
  restore_failed: "<red>Your inventory could not be restored. It is kept safe: ask an admin to restore it."
  kept_for_world: "<gold>You cannot be taken back to {world}. Your things are kept safe, and come back when you next enter that world. If it is gone, ask an admin."
  join:
    building: "<gray>Your arena is being built..."
    in_game: "<red>You are in a game already. Leave it with /td quit."
    not_back: "<red>Your things from your last game are not back yet."
    not_here: "<red>You cannot join a game from this world."
    dead: "<red>Respawn before you join."
    falling: "<red>You cannot join while falling."
    burning: "<red>You cannot join while burning."
    hurt: "<red>You were just hurt. Wait a moment before you join."
    too_much: "<red>Your inventory holds too much data to keep safe. Leave some books or boxes behind."
    failed: "<red>You could not be taken into the arena. You keep your things."
    locked: "<red>That level is locked. Finish {title} first."
    server_full: "<red>All arenas are in use. Try again soon."
    game_full: "<red>That game is full."
    no_game: "<red>{player} is not in a game."
    not_invited: "<red>{player} has not invited you."
  invite:
    sent: "<green>You invited {player}."
    already: "<red>{player} is in your team or invited already."
    received: "<green>{player} invites you to {title}. <click:run_command:'/td accept {host}'><gold><underlined>Accept</underlined></gold></click>"
  team:
    joined: "<green>{player} joins the defence."
    watching: "<gray>{player} is watching."
    left: "<gray>{player} has left."
    take_part: "<gray>Build or upgrade a tower to earn your share of this game."
  stalling:
    clock: "<yellow>The clock stands still until the enemies that you keep turning back are gone."
    warning: "<yellow>Turn these enemies back once more, and they will be enraged."
    enraged: "<red>Enemies are enraged! They walk through towers and cannot be slowed."
  cheat:
    "on": "<yellow>Cheat mode is on: building takes no gold, and this game earns no score or reward."
    "off": "<yellow>Cheat mode is off."
  wave:
    started: "<gold>Wave {wave} is coming."
    sudden_death: "<dark_red>Sudden death! Wave {wave} is coming."
    cleared: "<green>Wave {wave} is beaten."
    set: "<yellow>The next wave is {wave}. This game earns no score or reward."
  tutorial:
    step: "<green>Step {number} of {count}:</green> {text}"
    bar: "Step {number} of {count}"
    done: "<green>You know all that you need here. Reach the goal on the sidebar."
  lesson:
    misplaced: "<yellow>That tower does not count for this step. Build where the green sparks are. A tower that you sell at once is refunded in full."
    too_dear: "<yellow>You lack the gold for this step. Sell a tower that you can spare, or leave with /td quit and start again."
  defeat:
    fell: "<gray>The castle fell in wave {wave}. Enemies that reached it: {leaks}."
    out_of_time: "<yellow>The game reached its time limit before you reached the goal."
    no_shooter: "<yellow>You had no Basic Tower, nor any other that shoots. Build several beside the path."
    sudden_death: "<yellow>Sudden death never ends: you can only last longer. Reaching it finishes the level."
    flyers: "<yellow>Flying enemies ignore your maze, and most of your towers could not reach them. Cover the straight way too."
    out_of_reach: "<yellow>Towers too far from the path to shoot: {count}. Hold one to see the path and its range."
    armour: "<yellow>Their armour stopped most of your hits. Upgrade your shooters, or add an Armour Crusher or a Napalm Dispenser."
    no_siege: "<yellow>No tower reached the stronghold that must fall, so the waves kept coming. Build some close to it."
    chests: "<yellow>The waves come until every chest is open, and you left {count}. Build next to a chest, then right-click it."
    unspent_gold: "<yellow>You still had {gold} gold. Spend it on towers and upgrades, even during a wave."
    no_maze: "<yellow>The enemies took the shortest way. Build walls across it, so that they pass your towers again and again."
    outgunned: "<yellow>Your towers did too little damage. Upgrade those that the path passes most, and give them supports."
    retry: "<click:run_command:'/td join {level}'><gold><underlined>Try again</underlined></gold></click>"
  title:
    level: "<gold>{title}"
    won: "<green>Victory!</green>"
    lost: "<red>The castle has fallen.</red>"
    summary: "Waves beaten: {waves}. Kills: {kills}."
  price:
    place: "<gray>Cost: <dark_green>{price}</dark_green> | Gold: <gold>{gold}"
    upgrade: "<gray>Upgrade: <green>{price}</green> | Gold: <gold>{gold}"
    upgrade_too_dear: "<gray>Upgrade: <red>{price}</red> | Gold: <gold>{gold}"
    sell: "<green>Sell for {price}"
  targeting:
    first: "<gray>This tower now keeps its target, then takes the first enemy that spawned."
    castle: "<gray>This tower now shoots the enemy closest to the castle."
    strongest: "<gray>This tower now shoots the strongest enemy."
    nearest: "<gray>This tower now shoots the nearest enemy."
  refused:
    game_over: "<red>The game is over."
    outside_board: "<red>That is outside the playing area."
    not_floor: "<red>Towers stand only on open ground."
    occupied: "<red>A tower stands there already."
    locked: "<red>This level does not allow that tower."
    not_enough_gold: "<red>You do not have enough gold."
    enemy_in_the_way: "<red>An enemy is in the way."
    blocks_path: "<red>That would leave the enemies no path."
    no_tower: "<red>There is no tower on that square."
    not_upgradable: "<red>That tower cannot be upgraded."
    does_not_shoot: "<red>That tower does not shoot."
    wave_under_way: "<red>Beat this wave first."
    waves_held: "<red>Finish the tutorial's step first."
    no_such_wave: "<red>This level has no such wave."
    no_chest: "<red>There is no chest on that square."
    chest_opened: "<red>That chest is empty."
    chest_needs_tower: "<red>Build a tower next to the chest first."
    not_started: "<red>Chests stay locked until the first wave."
    too_many_actions: "<red>This game has reached its limit of actions."
  sidebar:
    title: "<gold><bold>{title}"
    wave: "<gray>Wave: <white>{wave}"
    initial: "<green>Build, then use Next Wave"
    building: "<gray>Next wave in: <white>{value} s"
    enemies: "<gray>Enemies left: <white>{value}"
    over: "<gray>The game is over"
    gold: "<gray>Gold: <gold>{value}"
    castle: "<gray>Castle: <red>{value}</red> / {max}"
    speed: "<gray>Speed: <white>{speed}×"
    cheat: "<yellow>Cheat mode"
    next: "<gold>Coming in wave {wave}"
    group: "<white>{amount} × {name}"
    traits: "  <red>❤ {health}</red><gray>{traits}"
    goal:
      endless: "<aqua>Waves beaten: <white>{value}"
      clear_waves: "<aqua>Waves beaten: <white>{value} / {needed}"
      destroy_enemy_buildings: "<aqua>Strongholds razed: <white>{value} / {needed}"
      destroy_building: "<aqua>Raze: {target} <white>{value} / {needed}"
      survive_ticks: "<aqua>Survive: <white>{value} / {needed} s"
      defend: "<aqua>Defend: <white>{value} / {needed} s"
      reach_gold: "<aqua>Treasury: <white>{value} / {needed}"
      collect_chests: "<aqua>Chests opened: <white>{value} / {needed}"
  trait:
    boss: boss
    air: flying
    fast: fast
    resist: resistant
    horde: horde
    treasure: treasure
    armour: armoured
  element:
    none: "<gray>No affinity</gray>"
    water: "<blue>Water</blue>"
    fire: "<red>Fire</red>"
    air: "<white>Air</white>"
    earth: "<dark_green>Earth</dark_green>"
  tool:
    tower: "<green>{name}\n<gold>Base cost: {cost} gold\n{effect}\n{element}\n<yellow>Right-click a square to build it."
    guide: ["<aqua>Guide", "<yellow>Right-click to read.", "<yellow>Left-click to pause a solo game."]
    upgrade:
      - "<aqua>Upgrade"
      - "<gray>Each level costs {factor} times the last."
      - "<yellow>Right-click a tower to upgrade it."
      - "<yellow>Left-click one to change whom it shoots."
    sell:
      - "<aqua>Sell"
      - "<gray>Gives {percent}% of a tower's cost, or in its"
      - "<gray>first {seconds}s the price that placed it."
      - "<yellow>Right-click a tower to sell it."
    next_wave:
      - "<aqua>Next Wave"
      - "<yellow>Right-click to call the next wave."
      - "<yellow>Left-click to change the game's speed."
    more_towers: ["<aqua>More Towers", "<yellow>Right-click to choose from all of them."]
  more_towers:
    title: "Towers"
    no_room: "<red>Free the 4th, 5th or 6th slot of your hotbar first."
  # For a tower that has no text under `tower`.
  does:
    shoot: ["Damage: {damage}, ×{growth} by each upgrade", "Range: {range} blocks", "{interval}s per attack"]
    earn: ["Pays {income} gold after each wave that", "it stands through, +{income_step} per upgrade."]
    block: ["A wall for your maze.", "It cannot be upgraded."]
    support: "Gives the shooters beside it:"
    grow: "{effect}, +{step} per upgrade"
    beam: "Its beam grows stronger on one target."
    ground_only: "Cannot hit flyers."
    air_only: "Hits only flyers."
    ignore: "Takes no {effect} from supports."
  effect:
    attack_speed: "+{bonus}% attack speed"
    range: "+{bonus} blocks of range"
    beam: "Beam generators: {bonus}"
    splash: "Blast radius: {bonus} blocks"
    slow: "Slows by {bonus}%"
    crush: "{bonus}% of a hit breaks armour"
    critical: "{bonus}% chance of a critical hit"
    bounty: "+{bonus}% gold per kill"
    burn: "{bonus}% of a hit burns"
    chain: "Jumps to more enemies: {bonus}"
  effect_name:
    attack_speed: speed
    range: range
    beam: beam
    splash: blast
    slow: slow
    crush: crushing
    critical: critical hits
    bounty: gold
    burn: fire
    chain: chain
  # An effect's lines have no colour, since items and the guide book show them on different grounds.
  tower:
    basic:
      name: Basic Tower
      effect: ["Cheap, and takes every support.", "Damage: {damage}, ×{growth} by each upgrade", "Range: {range} blocks", "{interval}s per attack"]
    barricade:
      name: Barricade
      effect: ["A cheap wall for your maze.", "It cannot be upgraded."]
    sugar:
      name: Sugar Tower
      effect: ["Shooters beside it attack", "{bonus}% faster, +{step}% per upgrade."]
    spyglass:
      name: Spyglass Tower
      effect: ["Shooters beside it reach {bonus} blocks", "further, +{step} per upgrade."]
    beam:
      name: Beam Generator
      effect: ["Shooters beside it fire a beam:", "{beam_interval}s per attack, growing to {charged}× damage", "in {charge}s on one target.", "Upgrades charge it sooner."]
    explosion:
      name: Explosion Factory
      effect: ["Shooters beside it deal 1/{splash} damage", "to all within {bonus} blocks of the target,", "+{step} per upgrade."]
    ice:
      name: Ice Box
      effect: ["Shooters beside it slow enemies", "by {bonus}% for {slow}s, +{step}% per upgrade.", "A slow takes {slow_max}% at most."]
    crusher:
      name: Armour Crusher
      effect: ["Shooters beside it break armour by", "{bonus}% of each hit, +{step}% per upgrade."]
    obsidian:
      name: Obsidian Quarry
      effect: ["Shooters beside it have a {bonus}% chance", "of {critical}× damage, +{step}% per upgrade."]
    gold_mine:
      name: Gold Mine
      effect: ["Shooters beside it earn {bonus}% more", "per kill, +{step}% per upgrade."]
    napalm:
      name: Napalm Dispenser
      effect: ["Shooters beside it deal {bonus}% of each", "hit as fire that ignores armour,", "+{step}% per upgrade."]
    longbow:
      name: Longbow
      effect: ["Heavy arrows from far away.", "Damage: {damage}, ×{growth} by each upgrade", "Range: {range} blocks", "{interval}s per attack"]
    bombard:
      name: Bombard
      effect: ["Full damage to a whole crowd.", "Damage: {damage}, ×{growth} by each upgrade", "Range: {range} blocks", "{interval}s per attack"]
    skyguard:
      name: Skyguard
      effect: ["Clears the sky.", "Damage: {damage}, ×{growth} by each upgrade", "Range: {range} blocks", "{interval}s per attack"]
    storm_coil:
      name: Storm Coil
      effect: ["Many hits, to strip shields.", "Damage: {damage}, ×{growth} by each upgrade", "Range: {range} blocks", "{interval}s per attack"]
    market:
      name: Market
      effect: ["Pays {income} gold after each wave that", "it stands through, +{income_step} per upgrade.", "The sooner built, the more it brings."]
  guide:
    start: "<bold>Tower defence</bold>\n\nEnemies walk from the portals to your castle by the shortest way.\n\nEvery tower blocks its square. Build a maze that keeps them in range, but leave them a path."
    tools: "<bold>Tools</bold>\n\nRight-click a square with a tower, Upgrade or Sell. You fly, and reach the whole board.\n\nThe price shows above your hotbar. Next Wave starts the fight."
    supports: "<bold>Supports</bold>\n\nMore towers wait in your inventory. A support improves the shooters on the eight squares round it, and their bonuses add up."
    enemies: "<bold>Enemies</bold>\n\nFlyers ignore your maze. In later waves, armour is taken off each hit.\n\nWater beats Fire, Fire beats Air, Air beats Earth, and Earth beats Water."
    rage: "<bold>Rage</bold>\n\nAn enemy that you turn back {turns} times is enraged: it walks through towers and cannot be slowed.\n\nA longer maze ahead of it is no turn."
    together: "<bold>Commands</bold>\n\n/td invite\nbuild with friends\n\n/td speed, /td pause\nset the pace\n\n/td quit\nleave, and get your own things back"
    tower: "<bold>{name}</bold>\n{cost} gold\n\n{effect}"
  menu:
    title: "Tower defence"
    level: ["<gold>{title}", "<gray>{description}", "<dark_gray>{columns} × {rows} squares", "{state}"]
    locked: "<red>Locked: finish the level before it"
    open: "<yellow>Click to play"
    finished: "<green>Finished. Click to play again"
  list:
    levels: "<gold>Levels"
    level: "<click:suggest_command:'/td join {level}'><white>{level}</white> <gray>{title}</click>"
    games: "<gold>Games under way: {count}"
    game: "<click:suggest_command:'/td spectate {player}'><white>{players}</white> <gray>{title}, wave {wave}</click>"
    secret_game: "<white>{players}</white> <gray>{title}, wave {wave}"
  snapshots:
    title: "<gold>Snapshots of {player}: {count}"
    line: "<gray>{number}: {hours} h {minutes} min ago, {items} items"
    unreadable: "<red>Snapshot {number} cannot be read: {cause}"
    no_such: "<red>That player has no snapshot {number}."
    in_game: "<red>That player is in a game. Wait until they are back."
    failed: "<red>Nothing was restored: {cause}"
    released: "<green>Restored. {player} also keeps what they carry."
    restored: "<green>Restored. What {player} carried is now their snapshot 1."
  status:
    games: "<gray>Games: <white>{games}</white> ({building} being built), players: <white>{players}</white>, plots: <white>{plots}"
    entities: "<gray>In play: <white>{towers}</white> towers, <white>{enemies}</white> enemies, <white>{arrows}</white> arrows"
    figures:
      packets: "<gray>Figures: <white>packets</white>, through PacketEvents on Minecraft {version}. The server holds no entity for a game."
      entities: "<gray>Figures: <white>entities</white>, because {reason}. Mobs: <white>{mobs}</white> of {max}, stand-ins: <white>{stand_ins}"
      chosen: "defence.figures is set to entities"
      no_library: "PacketEvents is not installed"
      unknown_version: "Rampart has no packet tables for Minecraft {version}"
      mismatch: "PacketEvents speaks protocol {library} and this server speaks {server}; update PacketEvents, or take the build for this server"
      failed: "packets could not be sent ({cause}); /rampart reload tries them again"
    snapshots_unknown: "<gray>Pending snapshots: <white>unknown until the database answers"
    no_snapshots: "<gray>Pending snapshots: <white>0"
    snapshots: "<gray>Pending snapshots: <white>{count}</white> ({names})"
