# Jobs: what a level costs, and what earns XP and money.

# Going from level L to L + 1 costs base + per_level x L. After a change, everyone keeps their
# level and their share of the next.
curve:
  level_max: 200
  base: 50
  per_level: 10

# Under each action, the XP for each block, mob, item or biome. `other` stands for whatever is
# not named, and 0 turns an entry off. Any job may use any action:
#   break     a natural block: not placed by a player, nor made by a generator
#   harvest   a ripe crop, whoever planted it
#   kill      a mob that came from no spawner
#   catch     an item on a fishing line
#   discover  a biome, once for each player
#   loot      a loot chest, for the first to open it
#   block     a hostile mob's hit, stopped by a shield
#   place     a block, once in each place; one that is taken up again must be made good first
#   brew      an ingredient, for whoever has tended the stand by hand since its last brew
#   enchant   an item at an enchanting table; a grindstone's work must be made good first
# Beside `xp`, a job may have `money`, with the same lists: money: {break: {stone: 0.02}}.
# A new id under `jobs`, with an `icon` and `xp`, adds a job.
jobs:
  miner:
    icon: iron_pickaxe
    xp:
      break:
        stone: 1
        deepslate: 1
        granite: 1
        diorite: 1
        andesite: 1
        tuff: 1
        calcite: 1
        dripstone_block: 1
        sandstone: 1
        red_sandstone: 1
        terracotta: 1
        blackstone: 1
        basalt: 1
        smooth_basalt: 1
        end_stone: 1
        obsidian: 5
        amethyst_cluster: 6
        coal_ore: 5
        deepslate_coal_ore: 5
        copper_ore: 5
        deepslate_copper_ore: 5
        iron_ore: 10
        deepslate_iron_ore: 10
        redstone_ore: 10
        deepslate_redstone_ore: 10
        lapis_ore: 15
        deepslate_lapis_ore: 15
        gold_ore: 18
        deepslate_gold_ore: 18
        diamond_ore: 50
        deepslate_diamond_ore: 50
        emerald_ore: 60
        deepslate_emerald_ore: 60
        nether_quartz_ore: 5
        nether_gold_ore: 5
        ancient_debris: 120
  lumberjack:
    icon: iron_axe
    xp:
      break:
        oak_log: 4
        spruce_log: 4
        birch_log: 4
        jungle_log: 4
        acacia_log: 4
        dark_oak_log: 4
        mangrove_log: 4
        cherry_log: 4
        pale_oak_log: 4
        crimson_stem: 5
        warped_stem: 5
  farmer:
    icon: iron_hoe
    xp:
      harvest:
        wheat: 3
        carrots: 3
        potatoes: 3
        beetroots: 3
        nether_wart: 3
        cocoa: 3
        pitcher_crop: 10
      # These have no age. They pay when they grew where they stand.
      break:
        melon: 3
        pumpkin: 3
        torchflower: 10
  hunter:
    icon: iron_sword
    xp:
      kill:
        chicken: 3
        cow: 3
        pig: 3
        sheep: 3
        rabbit: 3
        mooshroom: 3
        goat: 3
        squid: 3
        glow_squid: 3
        slime: 4
        magma_cube: 4
        silverfish: 4
        endermite: 4
        zombified_piglin: 8
        vex: 8
        zombie: 15
        zombie_villager: 15
        husk: 15
        drowned: 15
        skeleton: 15
        stray: 15
        bogged: 15
        parched: 15
        spider: 15
        cave_spider: 15
        creeper: 20
        enderman: 20
        phantom: 20
        pillager: 20
        piglin: 20
        guardian: 20
        blaze: 25
        wither_skeleton: 25
        hoglin: 25
        zoglin: 25
        witch: 25
        vindicator: 25
        shulker: 25
        creaking: 25
        ghast: 40
        breeze: 40
        piglin_brute: 40
        evoker: 40
        illusioner: 40
        ravager: 80
        elder_guardian: 300
        warden: 1000
        wither: 1000
        ender_dragon: 2000
  fisher:
    icon: fishing_rod
    xp:
      catch:
        cod: 15
        salmon: 18
        pufferfish: 22
        tropical_fish: 30
        enchanted_book: 50
        name_tag: 50
        nautilus_shell: 50
        saddle: 50
        other: 8
  adventurer:
    icon: compass
    xp:
      discover:
        other: 150
      loot:
        other: 60
      block:
        other: 3

# A blocked hit pays at most this often, so that standing behind a shield is no faster than work.
block_pause_seconds: 5

# The mobs whose blocked hits pay. Stunning Blow, Slowing Arrow and The Indestructible act on them.
hostiles:
  [zombie, zombie_villager, husk, drowned, zombified_piglin, skeleton, stray, bogged, parched,
   wither_skeleton, creeper, spider, cave_spider, slime, magma_cube, enderman, endermite,
   silverfish, witch, pillager, vindicator, evoker, illusioner, ravager, vex, blaze, ghast,
   hoglin, zoglin, piglin, piglin_brute, guardian, elder_guardian, shulker, phantom, breeze,
   creaking, warden, wither]

# The age at which each crop is ripe. A crop that is not listed has no age.
ripe_ages:
  wheat: 7
  carrots: 7
  potatoes: 7
  beetroots: 3
  nether_wart: 3
  cocoa: 2
  pitcher_crop: 4
  sweet_berry_bush: 3

# Mobs that appeared for one of these reasons earn nothing. The last four are how a spawner's
# mob would turn into new ones, or call one.
unpaid_spawns: [spawner, spawner_egg, dispense_egg, drowned, frozen, reinforcements, slime_split]

# Work on one spot pays in `full` at first, then less and less over `fading` more actions, and then
# nothing: no XP, money, mastery, finds or rare drops. A spot reaches `radius` blocks each way.
farms:
  # A spent spot comes back little by little, and is fresh after this long.
  rest_hours: 24
  # A catch counts as this many if the player has neither moved nor turned since the last.
  idle_catch_weight: 2
  # Harvests, and blocks that grow back, pay nothing after this much work without looking up or down.
  idle_minutes: 10
  limits:
    kill: {radius: 24, full: 200, fading: 100}
    block: {radius: 24, full: 200, fading: 100}
    catch: {radius: 16, full: 400, fading: 100}
    # The very same block, grown back. Rock and ore are not counted, but obsidian is.
    break: {radius: 0, full: 200, fading: 100}
    harvest: {radius: 0, full: 200, fading: 100}
    brew: {radius: 8, full: 300, fading: 100}
    enchant: {radius: 8, full: 200, fading: 100}

# What a level brings, besides skill items. Each entry applies at `level`, or at every multiple
# of `every`, in all jobs or only in `jobs`, and only the first time that a player gets there.
#   xp_levels  vanilla experience levels
#   money      paid through Vault, once the server has an economy
#   items      vanilla or Rampart item ids, with their amounts
#   commands   run by the console; {player}, {uuid}, {job} and {level} are filled in
# A `rewards` list of your own replaces this one, and `extra_rewards` adds to it.
rewards:
  - {every: 1, money: 10}
  - {every: 5, xp_levels: 1}
  - {every: 10, money: 250, items: {experience_bottle: 8}}
  - {every: 50, money: 2500, items: {diamond: 3}}
extra_rewards: []
