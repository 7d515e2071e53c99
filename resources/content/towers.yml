# The towers. Distances are in blocks, and 20 ticks are one second.
# docs/admins/own-towers.md has every key. A new tower needs a `cost`, a `material` and a `body`, and then:
# - `attack` makes it shoot. The figures that it leaves out are those of `combat`.
# - `effect` makes it a support, which gives the shooters beside it `bonus` at level 1 and
#   `bonus_per_upgrade` more at each further level.
# - `income` makes it pay gold after each wave.
# `model` is a FreeMinecraftModels model; `{tier}` stands for the level's entry in `model_tiers`.
# `accessory` is the model that a shooter wears while this support stands beside it.
towers:
  basic:
    cost: 10
    material: arrow
    body: skeleton
    attack: { kind: arrow, element: none, weapon: bow }
    model: rampart_basic_{tier}
  barricade:
    cost: 3
    material: oak_fence
    body: iron_golem
    model: rampart_barricade
  sugar: # percent of attack speed
    cost: 20
    material: sugar
    body: sheep
    element: air
    effect: attack_speed
    bonus: 10
    bonus_per_upgrade: 10
    model: rampart_sugar_{tier}
    accessory: rampart_accessory_sugar
  spyglass: # blocks of range
    cost: 20
    material: spyglass
    body: phantom
    effect: range
    bonus: 1.5
    bonus_per_upgrade: 1.5
    model: rampart_spyglass_{tier}
    accessory: rampart_accessory_spyglass
  beam: # generators
    cost: 40
    material: beacon
    body: guardian
    element: air
    effect: beam
    bonus: 1
    bonus_per_upgrade: 1
    model: rampart_beam_{tier}
    accessory: rampart_accessory_beam
  explosion: # blocks of radius
    cost: 40
    material: tnt
    body: creeper
    element: earth
    effect: splash
    bonus: 2
    bonus_per_upgrade: 0.5
    model: rampart_explosion_{tier}
    accessory: rampart_accessory_explosion
  ice: # percent of speed taken away
    cost: 40
    material: snowball
    body: polar_bear
    element: water
    effect: slow
    bonus: 5
    bonus_per_upgrade: 5
    model: rampart_ice_{tier}
    accessory: rampart_accessory_ice
  crusher: # percent of the hit taken off armour
    cost: 40
    material: shield
    body: piglin_brute
    element: earth
    effect: crush
    bonus: 20
    bonus_per_upgrade: 10
    model: rampart_crusher_{tier}
    accessory: rampart_accessory_crusher
  obsidian: # percent chance of a critical hit
    cost: 20
    material: obsidian
    body: enderman
    element: earth
    effect: critical
    bonus: 5
    bonus_per_upgrade: 5
    model: rampart_obsidian_{tier}
    accessory: rampart_accessory_obsidian
  gold_mine: # percent of extra bounty
    cost: 100
    material: gold_ore
    body: villager
    effect: bounty
    bonus: 10
    bonus_per_upgrade: 10
    model: rampart_gold_mine_{tier}
    accessory: rampart_accessory_gold_mine
  napalm: # percent of the hit that burns
    cost: 40
    material: blaze_powder
    body: blaze
    element: fire
    effect: burn
    bonus: 10
    bonus_per_upgrade: 10
    model: rampart_napalm_{tier}
    accessory: rampart_accessory_napalm

  # These five are offered only where a level names them.
  longbow:
    cost: 60
    material: bow
    body: stray
    listed_only: true
    attack: { kind: arrow, damage: 16, range: 24, interval_ticks: 80, ignores: [beam], weapon: bow }
  bombard:
    cost: 70
    material: fire_charge
    body: witch
    listed_only: true
    attack:
      kind: arrow
      damage: 4
      range: 12
      interval_ticks: 50
      targets: ground
      effects: { splash: 3 }
      ignores: [beam]
  skyguard:
    cost: 50
    material: firework_rocket
    body: pillager
    listed_only: true
    attack:
      kind: arrow
      damage: 6
      range: 16
      interval_ticks: 10
      targets: air
      ignores: [beam]
      weapon: crossbow
  storm_coil:
    cost: 70
    material: lightning_rod
    body: breeze
    listed_only: true
    attack:
      kind: bolt
      damage: 1
      range: 10
      interval_ticks: 12
      effects: { chain: 4 }
      ignores: [beam]
  market:
    cost: 60
    material: emerald
    body: wandering_trader
    listed_only: true
    income: 18
    income_per_upgrade: 54

# From level 2 and from level 1. Higher levels keep the last entry.
armour_tiers: [leather, iron, golden, diamond, netherite]
model_tiers: [stone, gold, diamond, emerald, netherite, redstone]

economy:
  # From `surcharge_from` towers on, a tower costs
  # trunc(surcharge_factor * floor(towers / surcharge_step)) more.
  surcharge_from: 15
  surcharge_step: 10
  surcharge_factor: 1.2
  surcharge_notice_every: 15
  upgrade_cost_factor: 4
  sell_percent: 75
  # A tower younger than this sells for what was paid to place it.
  refund_ticks: 100
  # Selling a tower for more than it cost ends the refunds of the others, whose surcharge paid for it.
  profit_ends_refunds: true

combat:
  damage: 1
  damage_factor_per_upgrade: 2
  range: 10
  interval_ticks: 40
  # A tower that is built in place of a sold one first waits out that one's interval.
  rebuilding_keeps_interval: true
  arrow_blocks_per_tick: 1
  arrow_start_height: 1.5
  arrow_hit_distance_squared: 1.5
  arrow_lifetime_ticks: 200
  beam_interval_ticks: 5
  beam_first_factor: 0.125
  beam_charged_factor: 3
  beam_warm_up_ticks: 60
  beam_warm_up_ticks_per_generator: 3
  splash_factor: 0.25
  # A chain jumps this far to the next enemy, and keeps this share of its damage at each jump.
  chain_range: 6
  chain_factor: 0.8
  critical_factor: 1.5
  slow_ticks: 100
  # The most that a slow takes off an enemy's speed, however many Ice Boxes add up.
  slow_percent_max: 80
  burn_pulses: 3
  burn_pulse_ticks: 60
  element_strong_factor: 1.5
  element_weak_factor: 0.75
