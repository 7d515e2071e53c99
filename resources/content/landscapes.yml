# The landscape round the board of a map that has one of these themes, and no `scenery`.
#
# A shape is a list of boxes, and later ones replace earlier ones. A box is the name of one of the
# theme's blocks, then its range across (0 to 16), up (-4 to 40) and back (-16 to 32). Each box is
# mirrored across. `0..8/2` takes every second block, and the ground's top block is at -1.

# It stands outside the rim, as near as it can to the board's castle, with its gate to the board.
castle:
  - road 0..7 -1 5..18
  - road 0..1 -1 0..4
  # The curtain wall.
  - wall 0..8 0..6 3..4
  - wall 8..9 0..6 3..19
  - wall 0..8 0..6 19..20
  - trim 0..8/2 7 3
  - trim 9 7 7..15/2
  - trim 0..8/2 7 20
  # The corner towers.
  - wall 7..11 0..10 1..5
  - wall 7..11 0..10 17..21
  - trim 7..11 0 1..5
  - trim 7..11 0 17..21
  - trim 6..12 11 0..6
  - trim 6..12 11 16..22
  - roof 7..11 12..13 1..5
  - roof 7..11 12..13 17..21
  - roof 8..10 14..15 2..4
  - roof 8..10 14..15 18..20
  - roof 9 16..17 3..19/16
  - window 9 7..8 1..21/20
  - window 11 7..8 3..19/16
  # The gatehouse.
  - wall 0..4 0..8 2..5
  - trim 0..2 0..5 2
  - trim 0..4/2 9 2..5/3
  - air 0..1 0..3 2..5
  - air 0 4 2..5
  - bars 0..1 3 3
  - flag 4 4..7 1
  - post 2 0..1 0
  - lamp 2 2 0
  # The keep.
  - wall 0..4 0..14 10..18
  - trim 0..4 8 10..18
  - air 0 0..2 10..11
  - window 2 4..5 10
  - window 0..2/2 10..12 10..18/8
  - window 4 10..12 12..16/2
  - trim 0..5 15 9..19
  - trim 1..5/2 16 9..19/10
  - trim 5 16 11..17/2
  - wall 0..2 16..20 12..16
  - window 0 18..19 12..16/4
  - roof 0..3 21 11..17
  - roof 0..2 22..23 12..16
  - roof 0..1 24..25 13..15
  - post 0 26..30 14
  - flag 0 28..30 15..18

# One stands behind each spawn, or behind each stronghold of a map without spawns.
portal:
  - scorch 0..3 -1 0..7
  - scorch 0..6 -1 2..6
  - frame 0..5 0 3..5
  - veil 0..3 1..7 4
  - veil 0..2 8..9 4
  - glow 0 4..5 4
  - frame 4..5 1..6 3..5
  - frame 3..4 7..8 3..5
  - frame 2..3 9 3..5
  - frame 0..2 10 3..5
  - frame 5 7..10 4
  - frame 0 11..12 4
  - rune 4 2..6/2 3..5/2
  - rune 0 10 3..5
  - frame 3 0 1
  - flame 3 1 1

# What is scattered over the land.
props:
  oak: [leaves 0..2 3..4 -1..1, leaves 0..1 3..4 -2..2, leaves 0..1 5 -1..1, leaves 0 6 0, log 0 -1..4 0]
  great_oak:
    [leaves 0..3 5..6 -2..2, leaves 0..2 5..6 -3..3, leaves 0..2 4..7 -2..2, leaves 0..1 8 -1..1,
     log 0 -1..6 0]
  fir:
    [leaves 0..2 2..4/2 -1..1, leaves 0..1 2..4/2 -2..2, leaves 0..1 3..7 0, leaves 0 3..7 -1..1,
     leaves 0..1 6 -1..1, leaves 0 8..9 0, log 0 -1..6 0]
  palm:
    [leaves 0..2 6 0, leaves 0 6 -2..2, leaves 3 5 0, leaves 0 5 -3..3/6, leaves 0 7 0, log 0 -1..5 0]
  bush: [leaves 0..1 0 0, leaves 0 0 -1..1, leaves 0 1 0]
  boulder: [stone 0..1 -2..0 -1..1, stone 0..1 1 0..1, stone 0 2 1]
  spire: [stone 0..1 -2..1 -1..1, stone 0..1 2..3 0, stone 0 2..4 -1..0, stone 0 5..7 0]
  cactus: [ground 0 -1 0, cactus 0 0..2 0]
  dead_tree: [log 0 -1..5 0, log 1..2 3 0, log 2 4 0]

# `relief` is the height of the hills (0 to 24), and `prop_percent` how much of the land has props.
# The first theme gives the blocks that another leaves out.
themes:
  meadow:
    relief: 6
    prop_percent: 45
    props: [oak, oak, great_oak, bush, boulder]
    plants: [short_grass, short_grass, short_grass, poppy, dandelion, cornflower, oxeye_daisy]
    blocks:
      air: air
      ground: grass_block
      patch: moss_block
      soil: dirt
      rock: stone
      pool: water
      road: cobblestone
      stone: mossy_cobblestone
      log: oak_log
      leaves: oak_leaves[persistent=true]
      cactus: cactus
      wall: stone_bricks
      trim: polished_andesite
      roof: blue_terracotta
      window: glowstone
      bars: iron_bars
      flag: blue_wool
      post: spruce_fence
      lamp: lantern
      scorch: blackstone
      frame: obsidian
      rune: crying_obsidian
      veil: purple_stained_glass
      glow: pearlescent_froglight
      flame: soul_lantern
  forest:
    relief: 8
    prop_percent: 90
    props: [fir, fir, fir, great_oak, boulder]
    plants: [fern, fern, short_grass, brown_mushroom, red_mushroom]
    blocks:
      ground: podzol
      log: spruce_log
      leaves: spruce_leaves[persistent=true]
      wall: mossy_stone_bricks
      trim: stone_bricks
      roof: dark_oak_planks
      flag: lime_wool
  desert:
    relief: 7
    prop_percent: 35
    props: [cactus, cactus, palm, palm, spire, boulder]
    plants: [dead_bush, short_dry_grass]
    blocks:
      ground: sand
      patch: smooth_sandstone
      soil: sandstone
      rock: terracotta
      road: cut_red_sandstone
      stone: red_sandstone
      log: jungle_log
      leaves: jungle_leaves[persistent=true]
      wall: cut_sandstone
      trim: smooth_red_sandstone
      roof: prismarine_bricks
      flag: red_wool
      post: acacia_fence
  snow:
    relief: 14
    prop_percent: 50
    props: [fir, fir, fir, spire]
    plants: [snow]
    blocks:
      ground: snow_block
      patch: calcite
      soil: snow_block
      pool: blue_ice
      stone: packed_ice
      log: spruce_log
      leaves: spruce_leaves[persistent=true]
      trim: polished_diorite
      roof: deepslate_tiles
      flag: light_blue_wool
  volcano:
    relief: 16
    prop_percent: 35
    props: [spire, spire, boulder, dead_tree]
    plants: []
    blocks:
      ground: blackstone
      patch: magma_block
      soil: smooth_basalt
      rock: netherrack
      pool: lava
      road: nether_bricks
      stone: basalt
      log: crimson_hyphae
      wall: deepslate_bricks
      trim: polished_blackstone_bricks
      roof: red_nether_bricks
      window: shroomlight
      flag: orange_wool
      post: nether_brick_fence
      scorch: soul_soil
