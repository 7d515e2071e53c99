# Rampart's own materials, and the vanilla item that carries each.
#
# The bases have no use in vanilla but crafting, where Rampart checks every ingredient. So no
# villager, beacon, brewing stand or animal can take a material for its base.
#
# A machine makes one if machines.yml says so, and a crafting table if it has a `recipe`, such as
# {grid: [AB], parts: {A: void_ingot, B: blaze_rod}, amount: 2}. That needs its tier's Miner level.
materials:
  emerald_ingot: { base: prismarine_shard, tier: emerald }
  cut_diamond: { base: prismarine_crystals, tier: diamond }
  raw_void: { base: disc_fragment_5, tier: void }
  void_ingot: { base: echo_shard, tier: void }
  raw_enderite: { base: nautilus_shell, tier: enderite }
  enderite_ingot: { base: nether_brick, tier: enderite }
  raw_nebulite: { base: heart_of_the_sea, tier: nebulite }
  nebulite_ingot: { base: popped_chorus_fruit, tier: nebulite }

# Names that stand for any of several vanilla items in a recipe.
groups:
  planks:
    - oak_planks
    - spruce_planks
    - birch_planks
    - jungle_planks
    - acacia_planks
    - dark_oak_planks
    - mangrove_planks
    - cherry_planks
    - pale_oak_planks
    - bamboo_planks
    - crimson_planks
    - warped_planks
  tool_stone: [cobblestone, cobbled_deepslate, blackstone]

# Vanilla materials that need the Miner level of a tier, while `vanilla_material_gates` is on.
gated:
  blocks: { ancient_debris: netherite }
  recipes: { netherite_ingot: netherite }

# The vanilla recipes that take a piece in place of its base.
recipes_taking_pieces: [dispenser, carrot_on_a_stick, warped_fungus_on_a_stick]
