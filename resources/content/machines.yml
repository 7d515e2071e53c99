# The three machines.
#
# grid, ingredients  how it is crafted at the table
# level_of           what opens its recipes: the `miner` or the `highest` level of whoever loaded it
# recipes            by product: what one takes, how long, and the tier whose level opens it
machines:
  foundry:
    grid: [BBB, CFC, BBB]
    ingredients: {B: tool_stone, C: copper_ingot, F: furnace}
    level_of: miner
    recipes:
      copper_ingot: {inputs: {raw_copper: 1}, seconds: 10, tier: copper}
      iron_ingot: {inputs: {raw_iron: 1}, seconds: 10, tier: iron}
      emerald_ingot: {inputs: {emerald: 1}, seconds: 10, tier: emerald}
      gold_ingot: {inputs: {raw_gold: 1}, seconds: 10, tier: golden}
      cut_diamond: {inputs: {diamond: 1}, seconds: 10, tier: diamond}
      netherite_scrap: {inputs: {ancient_debris: 1}, seconds: 10, tier: netherite}
      void_ingot: {inputs: {raw_void: 1}, seconds: 10, tier: void}
      enderite_ingot: {inputs: {raw_enderite: 1}, seconds: 10, tier: enderite}
  alloy_crucible:
    grid: [O.O, OCO, VFV]
    ingredients: {O: obsidian, C: cauldron, V: void_ingot, F: blast_furnace}
    level_of: miner
    recipes:
      nebulite_ingot:
        inputs: {raw_nebulite: 1, enderite_ingot: 1, lava_bucket: 1}
        seconds: 30
        tier: nebulite
  scrap_foundry:
    grid: [CGC, BFB, BBB]
    ingredients: {B: tool_stone, C: copper_ingot, F: furnace, G: grindstone}
    level_of: highest
    scrap:
      # It makes every craftable scrap of tiers.yml from this many of that tier's material.
      units: 1
      seconds: 10
      # A second way, by tier, where only a Miner can make the material.
      also_from:
        emerald: {emerald: 1}
        diamond: {diamond: 1}
        netherite: {ghast_tear: 4}
        void: {popped_chorus_fruit: 48}
        enderite: {shulker_shell: 3}
        nebulite: {dragon_breath: 12}

modules:
  # What each level gives, in percent: less time, more output, less fuel. Each kind is crafted
  # round its own `part`.
  kinds:
    speed: {percent_per_level: 8, part: sugar, base: firework_star}
    yield: {percent_per_level: 5, part: lapis_lazuli, base: firework_star}
    efficiency: {percent_per_level: 8, part: coal_block, base: firework_star}
  # M is the material of the level's tier, P the kind's part, and C the module one level down,
  # or `first_core` for level 1.
  grid: [.M., PCP, .M.]
  first_core: redstone
  # The tier of each level, from 1.
  levels: [copper, iron, emerald, diamond, netherite, void, enderite]

# How many ticks each fuel burns, as in a furnace. `<wood>` stands for each of `woods`.
fuel:
  lava_bucket: 20000
  coal_block: 16000
  dried_kelp_block: 4000
  blaze_rod: 2400
  coal: 1600
  charcoal: 1600
  <wood>_log: 300
  <wood>_wood: 300
  stripped_<wood>_log: 300
  stripped_<wood>_wood: 300
  <wood>_planks: 300
  <wood>_stairs: 300
  <wood>_fence: 300
  bamboo_block: 300
  bamboo_planks: 300
  <wood>_slab: 150
  stick: 100
  bamboo: 50
woods: [oak, spruce, birch, jungle, acacia, dark_oak, mangrove, cherry, pale_oak]

# What an ingredient or a fuel leaves behind.
remainders: {lava_bucket: bucket, water_bucket: bucket, milk_bucket: bucket}

# The items above that do not stack to 64. Those of Minecraft 1.21.11 need not be listed.
stack_sizes: {lava_bucket: 1, bucket: 16}
