# What the skills act on.

# Fracture and Smelting.
ores:
  [coal_ore, deepslate_coal_ore, copper_ore, deepslate_copper_ore, iron_ore, deepslate_iron_ore,
   lapis_ore, deepslate_lapis_ore, redstone_ore, deepslate_redstone_ore, gold_ore,
   deepslate_gold_ore, diamond_ore, deepslate_diamond_ore, emerald_ore, deepslate_emerald_ore,
   nether_gold_ore, nether_quartz_ore, ancient_debris]

# What Smelting turns an ore's drops into.
smelted:
  raw_copper: copper_ingot
  raw_iron: iron_ingot
  raw_gold: gold_ingot
  ancient_debris: netherite_scrap

# Drops that it gathers: one item for every `count`, rounded up. So Nether gold ore gives an ingot.
pooled:
  gold_nugget: {count: 9, into: gold_ingot}

# What Hammer leaves standing, besides containers: the blocks that machines are built on.
spared: [smithing_table, grindstone, lodestone]

# The hoe's skills, by the block that is harvested.
#   seed      the item that plants it
#   plant     the block that the seed makes, if not the harvested one
#   soil      what it grows on
#   on_side   it grows on the side of its soil
#   fruit     it grows beside a stem, which stays, so nothing is replanted
crops:
  beetroots: {seed: beetroot_seeds, soil: [farmland]}
  carrots: {seed: carrot, soil: [farmland]}
  cocoa:
    seed: cocoa_beans
    soil: [jungle_log, jungle_wood, stripped_jungle_log, stripped_jungle_wood]
    on_side: true
  melon: {seed: melon_seeds, plant: melon_stem, soil: [farmland], fruit: true}
  nether_wart: {seed: nether_wart, soil: [soul_sand]}
  pitcher_crop: {seed: pitcher_pod, soil: [farmland]}
  potatoes: {seed: potato, soil: [farmland]}
  pumpkin: {seed: pumpkin_seeds, plant: pumpkin_stem, soil: [farmland], fruit: true}
  torchflower: {seed: torchflower_seeds, plant: torchflower_crop, soil: [farmland]}
  wheat: {seed: wheat_seeds, soil: [farmland]}

# What Tiller turns into farmland.
tillable: [dirt, grass_block, coarse_dirt, rooted_dirt, podzol]

# Feller, Lasting Roots and Gaia's Hand, by trunk. Without `soil`, a tree uses `tree_soil`.
# `dead_soil` is what its soil turns into under a trunk, and Lasting Roots turns that back.
trees:
  oak_log:
    sapling: oak_sapling
    leaves: [oak_leaves, azalea_leaves, flowering_azalea_leaves]
  spruce_log:
    sapling: spruce_sapling
    leaves: [spruce_leaves]
  birch_log:
    sapling: birch_sapling
    leaves: [birch_leaves]
  jungle_log:
    sapling: jungle_sapling
    leaves: [jungle_leaves]
  acacia_log:
    sapling: acacia_sapling
    leaves: [acacia_leaves]
  dark_oak_log:
    sapling: dark_oak_sapling
    leaves: [dark_oak_leaves]
  mangrove_log:
    sapling: mangrove_propagule
    leaves: [mangrove_leaves]
  cherry_log:
    sapling: cherry_sapling
    leaves: [cherry_leaves]
  pale_oak_log:
    sapling: pale_oak_sapling
    leaves: [pale_oak_leaves]
  crimson_stem:
    sapling: crimson_fungus
    leaves: [nether_wart_block, shroomlight]
    soil: [crimson_nylium]
    dead_soil: netherrack
  warped_stem:
    sapling: warped_fungus
    leaves: [warped_wart_block, shroomlight]
    soil: [warped_nylium]
    dead_soil: netherrack

tree_soil:
  [dirt, grass_block, coarse_dirt, rooted_dirt, podzol, mycelium, moss_block, pale_moss_block,
   mud, muddy_mangrove_roots]

# Logs are a tree, and not a building, when this many of their own natural leaves touch them.
tree_leaves_min: 5

# Leaf Blower.
foliage:
  [oak_leaves, spruce_leaves, birch_leaves, jungle_leaves, acacia_leaves, dark_oak_leaves,
   mangrove_leaves, cherry_leaves, pale_oak_leaves, azalea_leaves, flowering_azalea_leaves,
   nether_wart_block, warped_wart_block, shroomlight]

# World Devourer: these mobs, and any mob with one of the tags (`/tag <mob> add lorn`).
bosses: [wither, warden, ender_dragon, elder_guardian, ravager, evoker, illusioner, piglin_brute]
boss_tags: [lorn]

# Double Drop.
mob_drops:
  [rotten_flesh, bone, arrow, string, spider_eye, gunpowder, ender_pearl, blaze_rod, slime_ball,
   magma_cream, ghast_tear, phantom_membrane, prismarine_shard, prismarine_crystals, leather,
   feather, beef, porkchop, mutton, chicken, rabbit, rabbit_hide, rabbit_foot, ink_sac,
   glow_ink_sac, cod, salmon, tropical_fish, pufferfish, gold_nugget, gold_ingot, iron_ingot,
   emerald, coal, redstone, glowstone_dust, sugar, glass_bottle, stick, flint]

# Mobs that drop only what they picked up or were given. Double Drop leaves them alone.
hoarders: [allay, armor_stand, copper_golem, fox, mannequin, piglin, pillager, villager]
