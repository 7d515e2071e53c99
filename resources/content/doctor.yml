# What /rampart doctor goes by.

# A check that has not ended after this long fails.
patience_seconds: 40
# How long a player watches the sample board.
trip_seconds: 20

# Moving one mob should take no longer than this.
move_micros_max: 25
# The part of each tick's 50,000 that games may take.
tick_budget_micros: 10000
# What the server itself spends on an entity in each tick, which no plugin can measure. An estimate.
entity_tick_micros: 3
# Room for fewer games than this is a warning.
games_min: 10

# The plugins to name, and why: inventories, worlds, entities, anti_cheat, bedrock, reloading or
# jobs. Set one to harmless once you have seen to it.
plugins:
  Multiverse-Inventories: inventories
  PerWorldInventory: inventories
  HuskSync: inventories
  Multiverse-Core: worlds
  My_Worlds: worlds
  WorldGuard: entities
  ClearLag: entities
  LagFixer: entities
  StackMob: entities
  RoseStacker: entities
  WildStacker: entities
  LevelledMobs: entities
  GrimAC: anti_cheat
  Vulcan: anti_cheat
  Matrix: anti_cheat
  NoCheatPlus: anti_cheat
  Geyser-Spigot: bedrock
  floodgate: bedrock
  PlugMan: reloading
  PlugManX: reloading
  Jobs: jobs
  mcMMO: jobs
