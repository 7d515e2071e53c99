help:
  rampart:
    doctor: "Test Rampart on this server, and write doctor.txt."
doctor:
  usage: "<red>Type /rampart doctor, or /rampart doctor trip to visit a sample board."
  busy: "<red>The doctor is at work already. Wait for its last line."
  begun: "<gold>Checking Rampart on this server. It takes about a minute."
  progress: "<dark_gray>[{number}/{count}]</dark_gray> {finding}"
  line:
    pass: "<green>PASS</green> <gray>{check}: {text}"
    warn: "<yellow>WARN</yellow> <white>{check}: {text}"
    fail: "<red>FAIL</red> <white>{check}: {text}"
  summary: "<gold>{passed} PASS, {warned} WARN, {failed} FAIL.</gold> It is all in {file}, in Rampart's folder. Send that file with any report."
  unwritten: "<red>{file} could not be written: {cause}"
  logged: "{advice} The server's log has the cause."
  switched_off: "Not checked, since tower defence is off. To use it, switch on modules.defence in config.yml."
  no_board: "Not checked, since no board could be built. See the line 'plot' first."
  disabled: "{plugin} is installed but disabled. Look for its error in the server's log."
  run:
    interrupted: "A stop or a reload cut the checks short. Run /rampart doctor again."
    faulted: "A fault in Rampart cut the checks short. Report it, with the server's log."
  library:
    passed: "The native library runs, and {size} KiB crossed to Java and back unchanged."
    failed: "The native library and Java do not understand each other. Install a fresh copy of the jar, and report it if that changes nothing."
  database:
    local: "SQLite saved a value and gave it back."
    shared: "MariaDB saved a value and gave it back."
    lost: "The database works, but has lost data since the start. See /rampart status, and restore a backup."
    failed: "A value could not be saved and read back. Check the free disk space, and the section store of config.yml."
  world:
    passed: "The arenas' world is loaded, with its game rules."
    unsaved: "Saving is off in the arenas' world, so its chunks never unload. Run /save-on, or switch its autosave on in your world manager."
    rules: "Game rules of the arenas' world were changed. Set them back: {rules}."
    failed: "The arenas' world cannot be opened. Give general.arena_world a name that no other world has."
  plot:
    passed: "A board was built, and its {chunks} chunks are loaded."
    failed: "A board could not be built. Check that the server has disk space, and that no plugin unloads the arenas' world."
  figures:
    passed: "All {kinds} kinds of entity that show a game spawned, moved and were removed."
    failed: "The entities that show a game could not be spawned, moved or removed. Exempt the arenas' world (rampart_arenas by default) from plugins that block, stack or clear mobs."
  moves:
    passed: "Moving a mob takes {micros} µs."
    slow: "Moving a mob takes {micros} µs, which is slow. Install PacketEvents, or look for a plugin that listens to entities' teleports."
    failed: "Not measured, since mobs could not be spawned or moved. See the line 'figures' first."
  game:
    passed: "The bot's game ended as it should, with {kills} kills, and left no entity."
    failed: "The bot's game was not shown, or did not end as it must. If the line 'figures' passed, report this."
  capacity:
    figures: "About {games} small games fit at once, as entities, in {budget} ms of each tick. One takes {micros} µs, plus an estimated {upkeep} µs for its {entities} entities."
    passed: "{figures} If you expect more, install PacketEvents, or cap the games with defence.games_max."
    on_packets: "{figures} This server shows games as packets, which cost its main thread far less."
    few: "{figures} Install PacketEvents, or lower defence.games_max."
    unmeasured: "Not measured. See the line 'game' first."
  unloading:
    passed: "The board was cleared, and its chunks unloaded."
    taken: "Not checked, since a game took the same plot. Run /rampart doctor again later."
    failed: "The board's chunks stay loaded. Check that saving is on, that nobody stands there, and that no plugin keeps the arenas' world loaded."
  items:
    passed: "All {count} kinds of item were made, saved and read back."
    failed: "An item could not be made, or came back changed. Check the materials in your content files. If they are right, report this."
  recipes:
    passed: "The server has all {count} recipes that it was given."
    none: "Not checked, since Rampart has given the server no recipe. That is right if equipment is off."
    failed: "A recipe is missing or changed. Look for a plugin that removes recipes, or an unknown item in your content files, then restart."
  packets:
    absent: "PacketEvents is not installed, so games are shown as entities. Install it if many will play at once."
    passed: "PacketEvents speaks this server's protocol, that of {version}, and encoded {count} packets, of every kind that games use. To send some, run /rampart doctor trip in the game."
    unused: "PacketEvents fits, but games are shown as entities. Set defence.figures to auto, then run /rampart reload."
    unfit: "Games are shown as entities, because {reason}. Update PacketEvents and Rampart."
    failed: "PacketEvents could not make or send a packet, so games fall back on entities. Update it, then restart."
    omitted: "Packets work, but leave out what this server does not have: {omissions}. Mend that in your content files."
  placeholders:
    absent: "PlaceholderAPI is not installed. Only other plugins' displays need it."
    passed: "PlaceholderAPI filled in one of Rampart's placeholders."
    failed: "PlaceholderAPI does not fill in Rampart's placeholders. Update it, then restart."
  economy:
    absent: "Vault is not installed, so money rewards wait. Install it with an economy to have them paid."
    passed: "Vault has an economy, {name}, which is enabled. Nothing was paid."
    none: "Vault has no working economy, so money rewards cannot be paid. Install an economy plugin, or look for its error in the server's log."
    failed: "Vault or its economy did not answer. Update both, then restart."
  models:
    absent: "FreeMinecraftModels is not installed, so towers are vanilla mobs."
    passed: "FreeMinecraftModels has {found} of the {count} models that towers can wear. One was spawned, moved and removed."
    none: "FreeMinecraftModels gave none of the {count} models that towers can wear. Install those that content/towers.yml names, or update it."
    failed: "FreeMinecraftModels could not spawn, move or remove a model. Update it, or set models to false in content/scene.yml."
    unused: "No tower is set to wear a model, so FreeMinecraftModels is not used."
  plugins:
    passed: "No installed plugin is known to need care."
    unknown: "Not checked, since the plugins could not be listed. See the line 'library' first."
  care:
    inventories: "{plugin} swaps inventories. Try /rampart doctor trip, and raise defence.settle_ticks if it swaps them late."
    worlds: "{plugin} manages worlds. Do not let it unload the arenas' world, or change its game rules or autosave."
    entities: "{plugin} can block, change or remove mobs. Exempt the arenas' world from it, unless games are shown as packets."
    anti_cheat: "{plugin} may stop players from flying over a board. Exempt the arenas' world if it does."
    bedrock: "{plugin} lets Bedrock players in, who see no models or displays. Look at a game with such a client."
    reloading: "{plugin} can reload plugins. Use /rampart reload or a restart for Rampart, and never reload PacketEvents."
    jobs: "{plugin} rewards the same work as Rampart's jobs. Keep one of the two; /job import brings levels over."
  trip:
    begun: "<gold>Taking you to a sample board and back. It takes about half a minute."
    offer: "<gold><click:run_command:'/rampart doctor trip'><underlined>Take a short trip</underlined></click></gold> to a sample board and back, which also checks your inventory: /rampart doctor trip"
    queued: "<red>A trip would cost you your place in the queue. Leave the queue first."
    passed: "A player went into a game and came back with the same inventory."
    changed: "A player came back with {count} slots changed. See /rampart snapshots, raise defence.settle_ticks, and report this."
    turned_away: "The player never reached the board. Look for a plugin that blocks teleports to the arenas' world."
    elsewhere: "The player came back to another world. Look for a plugin that redirects teleports."
    refused: "Not checked, since the player could not join a game just then. Run /rampart doctor trip again."
    left: "Not checked, since the player died, left the server or joined another game. Run /rampart doctor trip again."
    failed: "The player was not back in time. Look for a plugin that blocks teleports, and see /rampart snapshots."
    emptied: "A player's inventory was emptied just after it came back. Unless they did that themselves, restore it from /rampart snapshots, and raise defence.settle_ticks."
  board:
    name: "The doctor's board"
    sights: "<gold>You should see</gold> a chequered board below you, with a castle at one end. Towers appear one by one, as mobs that stand still. Zombies then walk smoothly between them, are shot at, and vanish. You go home in {seconds} seconds. If you see anything else, report it."
    packets: "The sample board was sent as packets, with no error. Only the player can tell that it looked right."
    entities: "The sample board stood as entities. Only the player can tell that it looked right."
    unseen: "Not checked, since the player left the board too soon. Run /rampart doctor trip again, and stay until it ends."
    unsent: "The sample board could not be sent as packets. Update PacketEvents, or set defence.figures to entities."
    empty: "The sample board had no towers. Exempt the arenas' world from plugins that block mobs."
