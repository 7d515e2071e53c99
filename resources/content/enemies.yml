# The enemies of tower defence. Distances are in blocks, and 20 ticks are one second.

# Health in wave w is (health + health_per_wave * (w - 1)) * health_growth ^ (w - 1).
health: 3
health_per_wave: 1.2
health_growth: 1.07
# The bounty in wave w is bounty + bounty_per_wave * (w - 1). Fractions of gold are carried.
bounty: 2
bounty_per_wave: 0.75
blocks_per_second: 2

spawn_interval_ticks: 10
# The pause between two waves. There is no timer before the first.
build_ticks: 600
# An entry spawns one more enemy for each this many waves, and one more boss.
waves_per_extra_enemy: 10

armour_from_wave: 10
health_per_armour: 80

air_height: 4
fast_speed_factor: 1.5
treasure_bounty_factor: 2
horde_amount_factor: 2
horde_health_factor: 0.5
boss_health_factor: 10
boss_bounty_factor: 15

breeds:
  # What a `split` enemy leaves when it is killed. They pay no bounty, and set out one by one.
  offspring_health_factor: 0.5
  offspring_speed_factor: 1.25
  offspring_interval_ticks: 5
  # Each enemy within range of a `healer` regains this share of its health, however many are near.
  heal_range: 5
  heal_percent: 25
  heal_ticks: 20
  swarm_amount_factor: 5
  swarm_health_factor: 0.3
  swarm_bounty_factor: 0.2
  swarm_interval_ticks: 2

# The castle health that an enemy takes when it gets through.
leak_damage: 1
boss_leak_damage: 5

# Against keeping a wave walking for ever.
stalling:
  # An enemy is turned back when changes to the maze have cost it this much of the ground that it had
  # gained. Making the way ahead of it longer costs it none.
  turn_blocks: 9
  # All that happens to it within this time is one turn.
  turn_ticks: 200
  # The clock of a timed goal stands still while an enemy lives that has had this many. 0 is never.
  turns_to_stop_clock: 2
  # With this many it is enraged: it walks through towers and cannot be slowed. 0 is never.
  turns_to_enrage: 4
  # That clock also stands still while a lesson's step holds back the next wave.
  held_waves_stop_clock: true

# For a map that does not give its own.
castle_health: 20
stronghold_health: 100
chest_gold: 50

# The mobs that a wave may use, each with the height of its eyes, at which arrows aim.
eye_heights:
  allay: 0.36
  armadillo: 0.26
  axolotl: 0.28
  bat: 0.45
  bee: 0.3
  blaze: 1.53
  bogged: 1.74
  breeze: 1.35
  camel: 2.28
  camel_husk: 2.28
  cat: 0.35
  cave_spider: 0.45
  chicken: 0.64
  cod: 0.2
  copper_golem: 0.81
  cow: 1.3
  creaking: 2.3
  creeper: 1.45
  dolphin: 0.3
  donkey: 1.43
  drowned: 1.74
  elder_guardian: 1
  ender_dragon: 4
  enderman: 2.55
  endermite: 0.13
  evoker: 1.66
  fox: 0.4
  frog: 0.43
  ghast: 2.6
  giant: 10.44
  glow_squid: 0.4
  goat: 1.11
  guardian: 0.43
  happy_ghast: 2.6
  hoglin: 1.19
  horse: 1.52
  husk: 1.74
  illusioner: 1.66
  iron_golem: 2.3
  llama: 1.78
  magma_cube: 0.33
  mooshroom: 1.3
  mule: 1.52
  nautilus: 0.28
  ocelot: 0.6
  panda: 1.06
  parched: 1.74
  parrot: 0.54
  phantom: 0.18
  pig: 0.77
  piglin: 1.79
  piglin_brute: 1.79
  pillager: 1.66
  polar_bear: 1.19
  pufferfish: 0.46
  rabbit: 0.43
  ravager: 1.87
  salmon: 0.26
  sheep: 1.24
  shulker: 0.5
  silverfish: 0.13
  skeleton: 1.74
  skeleton_horse: 1.52
  slime: 0.33
  sniffer: 1.05
  snow_golem: 1.7
  spider: 0.65
  squid: 0.4
  stray: 1.74
  strider: 1.45
  tadpole: 0.2
  trader_llama: 1.78
  tropical_fish: 0.26
  turtle: 0.34
  vex: 0.52
  villager: 1.62
  vindicator: 1.66
  wandering_trader: 1.62
  warden: 2.47
  witch: 1.62
  wither: 2.98
  wither_skeleton: 2.1
  wolf: 0.68
  zoglin: 1.19
  zombie: 1.74
  zombie_horse: 1.52
  zombie_nautilus: 0.28
  zombie_villager: 1.74
  zombified_piglin: 1.79
