# The seventeen forms of equipment. A piece is a form at a tier, and its id is <form>_<tier>.
#
# job          the job whose level opens the form
# first_tier   the lowest tier that has the form; the first tier if absent
# entry_level  the level of that lowest piece, where it differs from its tier's
# converts_to  the tier of a vanilla item under `convert_vanilla_items`, if not that of its material
# base         the vanilla item that carries a piece; {tool} and {armour} are the tier's families
# slot         where a piece counts: hand, either_hand, head, chest, legs or feet
# grid         the recipe. X is the tier's material, a dot is empty, other letters are in `parts`.
#              Each X takes the tier's `units_per_cell` of tiers.yml
# grid_at      another grid for one tier, where the usual one is already a vanilla recipe
# same_grid_as_vanilla  the tiers at which the vanilla recipe of the base has this very grid
# durability   `tool` (the tier's), `armour: N` (N x the tier's armour factor), or `scaled: N`
#              (N at the first tier, then growing as the armour factor does)
# mines        the vanilla family of blocks that it mines at the tier's speed
# attributes   what the tooltip shows: one figure for each tier of the form, or one for all.
#              A tier that you add needs none: see `figures` in tiers.yml
# arrow_damage multiplies the damage of what it shoots, in the same layout

sword:
  job: hunter
  base: "{tool}_sword"
  slot: hand
  grid: [X, X, S]
  parts: { S: stick }
  same_grid_as_vanilla: [wooden, stone, copper, iron, golden]
  durability: tool
  attributes:
    attack_damage: [4, 5, 5, 5.5, 6, 6.25, 6.5, 7, 8, 9, 10, 11]
    attack_speed: [1.6]

spear:
  job: hunter
  base: "{tool}_spear"
  slot: hand
  grid: [..X, .S., S..]
  parts: { S: stick }
  same_grid_as_vanilla: [wooden, stone, copper, iron, golden]
  durability: tool
  attributes:
    attack_damage: [1, 2, 2, 2.5, 3, 3.25, 3.5, 4, 5, 6, 7, 8]
    # A spear's thrust lasts as long as its vanilla base's, so the speed follows that base.
    attack_speed: [1.54, 1.33, 1.18, 1.05, 1.05, 1.05, 1.05, 0.95, 0.87, 0.87, 0.87, 0.87]

bow:
  job: hunter
  base: bow
  slot: either_hand
  grid: [.ST, X.T, .ST]
  parts: { S: stick, T: string }
  durability: { scaled: 384 }
  arrow_damage: [1, 1.02, 1.04, 1.06, 1.08, 1.11, 1.14, 1.17, 1.2, 1.25, 1.3, 1.35]

crossbow:
  job: hunter
  base: crossbow
  slot: either_hand
  grid: [SXS, THT, .S.]
  parts: { S: stick, T: string, H: tripwire_hook }
  same_grid_as_vanilla: [iron]
  durability: { scaled: 465 }
  arrow_damage: [1, 1.02, 1.04, 1.06, 1.08, 1.11, 1.14, 1.17, 1.2, 1.25, 1.3, 1.35]

helmet:
  job: hunter
  base: "{armour}_helmet"
  slot: head
  grid: [XXX, X.X]
  same_grid_as_vanilla: [copper, iron, golden]
  durability: { armour: 11 }
  attributes:
    armor: [1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3]
    armor_toughness: [0, 0, 0, 0, 0, 0.5, 1, 2, 3, 3.5, 4, 5]
    knockback_resistance: [0, 0, 0, 0, 0, 0, 0, 0, 0.1, 0.1, 0.1, 0.1]

chestplate:
  job: hunter
  base: "{armour}_chestplate"
  slot: chest
  grid: [X.X, XXX, XXX]
  same_grid_as_vanilla: [copper, iron, golden]
  durability: { armour: 16 }
  attributes:
    armor: [3, 4, 4, 5, 6, 7, 7, 8, 8, 8, 8, 8]
    armor_toughness: [0, 0, 0, 0, 0, 0.5, 1, 2, 3, 3.5, 4, 5]
    knockback_resistance: [0, 0, 0, 0, 0, 0, 0, 0, 0.1, 0.1, 0.1, 0.1]

leggings:
  job: hunter
  base: "{armour}_leggings"
  slot: legs
  grid: [XXX, X.X, X.X]
  same_grid_as_vanilla: [copper, iron, golden]
  durability: { armour: 15 }
  attributes:
    armor: [2, 3, 3, 4, 5, 5, 6, 6, 6, 6, 6, 6]
    armor_toughness: [0, 0, 0, 0, 0, 0.5, 1, 2, 3, 3.5, 4, 5]
    knockback_resistance: [0, 0, 0, 0, 0, 0, 0, 0, 0.1, 0.1, 0.1, 0.1]

boots:
  job: hunter
  base: "{armour}_boots"
  slot: feet
  grid: [X.X, X.X]
  same_grid_as_vanilla: [copper, iron, golden]
  durability: { armour: 13 }
  attributes:
    armor: [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3]
    armor_toughness: [0, 0, 0, 0, 0, 0.5, 1, 2, 3, 3.5, 4, 5]
    knockback_resistance: [0, 0, 0, 0, 0, 0, 0, 0, 0.1, 0.1, 0.1, 0.1]

pickaxe:
  job: miner
  base: "{tool}_pickaxe"
  slot: hand
  grid: [XXX, .S., .S.]
  parts: { S: stick }
  same_grid_as_vanilla: [wooden, stone, copper, iron, golden]
  durability: tool
  mines: pickaxe
  attributes:
    attack_damage: [2, 3, 3, 3.5, 4, 4.25, 4.5, 5, 6, 7, 8, 9]
    attack_speed: [1.2]

shovel:
  job: miner
  base: "{tool}_shovel"
  slot: hand
  grid: [X, S, S]
  parts: { S: stick }
  same_grid_as_vanilla: [wooden, stone, copper, iron, golden]
  durability: tool
  mines: shovel
  attributes:
    attack_damage: [2.5, 3.5, 3.5, 4, 4.5, 4.75, 5, 5.5, 6.5, 7.5, 8.5, 9.5]
    attack_speed: [1]

axe:
  job: lumberjack
  base: "{tool}_axe"
  slot: hand
  grid: [XX, XS, .S]
  parts: { S: stick }
  same_grid_as_vanilla: [wooden, stone, copper, iron, golden]
  durability: tool
  mines: axe
  attributes:
    attack_damage: [7, 9, 9, 9, 9, 9, 9, 9, 10, 11, 12, 13]
    attack_speed: [0.8, 0.8, 0.8, 0.85, 0.9, 0.9, 0.95, 1, 1, 1, 1, 1]

hoe:
  job: farmer
  base: "{tool}_hoe"
  slot: hand
  grid: [XX, .S, .S]
  parts: { S: stick }
  same_grid_as_vanilla: [wooden, stone, copper, iron, golden]
  durability: tool
  mines: hoe
  attributes:
    attack_damage: [1]
    attack_speed: [1, 2, 2, 2.5, 3, 3.25, 3.5, 4, 4, 4, 4, 4]

shield:
  job: hunter
  base: shield
  slot: either_hand
  grid: [XIX, XXX]
  # Two full rows of iron make iron bars.
  grid_at: { iron: [XIX, X.X, .X.] }
  parts: { I: iron_ingot }
  durability: { scaled: 336 }

fishing_rod:
  job: fisher
  base: fishing_rod
  slot: either_hand
  grid: [..X, .ST, S.T]
  parts: { S: stick, T: string }
  durability: { scaled: 64 }
  attributes:
    luck: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.25, 1.5, 2]

elytra:
  job: hunter
  first_tier: copper
  converts_to: diamond
  base: elytra
  slot: chest
  grid: [XMX, XMX, .M.]
  parts: { M: phantom_membrane }
  durability: { scaled: 432 }

mace:
  job: hunter
  first_tier: amethyst
  base: mace
  slot: hand
  grid: [XCX, .R., .R.]
  parts: { C: heavy_core, R: breeze_rod }
  durability: { scaled: 500 }
  attributes:
    attack_damage: [6, 6.5, 6.75, 7, 7.5, 8.5, 9.5, 10.5, 11.5]
    attack_speed: [0.6]

trident:
  job: hunter
  first_tier: netherite
  entry_level: 65
  base: trident
  slot: hand
  grid: [XXX, .P., .P.]
  parts: { P: prismarine_shard }
  durability: { scaled: 250 }
  attributes:
    attack_damage: [9, 10, 11, 12]
    attack_speed: [1.1]
