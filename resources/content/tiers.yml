# The twelve tiers of equipment, lowest first. One that you add takes its place by its level.
#
# level            the job level that opens the tier's material and its scrap
# piece_level      the level that opens its pieces, where that comes later
# material         what fills a recipe's tier cells: an item or a group of materials.yml
# units_per_cell   how many of it each tier cell takes
# tool_base        the vanilla family that carries its tools and weapons
# armour_base      the vanilla family that carries its armour
# harvests_as      the vanilla tool whose blocks it can harvest: wooden, stone, iron or diamond
# armour_factor    multiplies the durability of every form that is not a tool (see forms.yml)
# scrap            the vanilla item that carries its scrap, the durability that one scrap
#                  restores, and whether the scrap foundry makes it
# figures          by form, figures in place of those of forms.yml: {sword: {attack_damage: 12}}.
#                  A tier that you add has those of the tier below for all the rest

wooden:
  level: 1
  colour: "#b8874a"
  material: planks
  units_per_cell: 1
  tool_base: wooden
  armour_base: leather
  harvests_as: wooden
  tool_durability: 59
  armour_factor: 5
  mining_speed: 2
  inlay_slots: 1
  scrap: { base: iron_nugget, points: 15, craftable: false }

stone:
  level: 8
  colour: "#9a9a9a"
  material: tool_stone
  units_per_cell: 1
  tool_base: stone
  armour_base: chainmail
  harvests_as: stone
  tool_durability: 131
  armour_factor: 8
  mining_speed: 4
  inlay_slots: 1
  scrap: { base: iron_nugget, points: 33, craftable: false }

copper:
  level: 16
  colour: "#e07b4f"
  material: copper_ingot
  units_per_cell: 1
  tool_base: copper
  armour_base: copper
  harvests_as: stone
  tool_durability: 190
  armour_factor: 11
  mining_speed: 5
  inlay_slots: 1
  scrap: { base: iron_nugget, points: 48, craftable: true }

amethyst:
  level: 24
  colour: "#b48af0"
  material: amethyst_shard
  units_per_cell: 1
  tool_base: iron
  armour_base: iron
  harvests_as: iron
  tool_durability: 220
  armour_factor: 13
  mining_speed: 5.5
  inlay_slots: 1
  scrap: { base: iron_nugget, points: 55, craftable: true }

iron:
  level: 32
  colour: "#dcdcdc"
  material: iron_ingot
  units_per_cell: 2
  tool_base: iron
  armour_base: iron
  harvests_as: iron
  tool_durability: 250
  armour_factor: 15
  mining_speed: 6
  inlay_slots: 2
  scrap: { base: iron_nugget, points: 63, craftable: true }

emerald:
  level: 40
  colour: "#3ddc6f"
  material: emerald_ingot
  units_per_cell: 2
  tool_base: iron
  armour_base: iron
  harvests_as: iron
  tool_durability: 600
  armour_factor: 21
  mining_speed: 6.5
  inlay_slots: 2
  scrap: { base: iron_nugget, points: 150, craftable: true }

golden:
  level: 48
  colour: "#ffd83d"
  material: gold_ingot
  units_per_cell: 2
  tool_base: golden
  armour_base: golden
  # Farms yield vanilla gold gear by the stack.
  converts_vanilla_items: false
  harvests_as: iron
  tool_durability: 1000
  armour_factor: 27
  mining_speed: 7
  inlay_slots: 2
  scrap: { base: iron_nugget, points: 250, craftable: true }

diamond:
  level: 56
  colour: "#5ce8e0"
  material: cut_diamond
  units_per_cell: 2
  tool_base: diamond
  armour_base: diamond
  harvests_as: diamond
  tool_durability: 1561
  armour_factor: 33
  mining_speed: 8
  inlay_slots: 2
  scrap: { base: iron_nugget, points: 391, craftable: true }

netherite:
  level: 65
  piece_level: 67
  colour: "#8a7378"
  material: netherite_ingot
  units_per_cell: 3
  tool_base: netherite
  armour_base: netherite
  harvests_as: diamond
  tool_durability: 2031
  armour_factor: 37
  mining_speed: 9
  inlay_slots: 3
  scrap: { base: iron_nugget, points: 508, craftable: true }

void:
  level: 75
  colour: "#5b4fd0"
  material: void_ingot
  units_per_cell: 3
  tool_base: netherite
  armour_base: netherite
  harvests_as: diamond
  tool_durability: 2600
  armour_factor: 44
  mining_speed: 10
  inlay_slots: 3
  scrap: { base: iron_nugget, points: 650, craftable: true }

enderite:
  level: 85
  colour: "#6fb4ff"
  material: enderite_ingot
  units_per_cell: 3
  tool_base: netherite
  armour_base: netherite
  harvests_as: diamond
  tool_durability: 3300
  armour_factor: 52
  mining_speed: 11
  inlay_slots: 3
  scrap: { base: iron_nugget, points: 825, craftable: true }

nebulite:
  level: 95
  colour: "#ff6fd8"
  material: nebulite_ingot
  units_per_cell: 3
  tool_base: netherite
  armour_base: netherite
  harvests_as: diamond
  tool_durability: 4200
  armour_factor: 62
  mining_speed: 12
  inlay_slots: 3
  scrap: { base: iron_nugget, points: 1050, craftable: true }
