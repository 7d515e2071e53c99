# Where equipment, scrap and raw materials are found.
#
# `item` is one of Rampart's ids or a vanilla item. A * stands for anything, and then one of
# Rampart's items that match is picked. A chance goes from 0 to 1.

# For each monster of this list that a player kills.
monsters:
  kinds: [blaze, bogged, breeze, cave_spider, creeper, drowned, elder_guardian, enderman, endermite,
          evoker, ghast, guardian, hoglin, husk, illusioner, magma_cube, parched, phantom, piglin,
          piglin_brute, pillager, ravager, shulker, silverfish, skeleton, slime, spider, stray, vex,
          vindicator, warden, witch, wither_skeleton, zoglin, zombie, zombie_villager,
          zombified_piglin]
  drops:
    scrap_wooden: 0.01
    scrap_stone: 0.01

# For each natural block that a miner harvests, from the level of the material's tier.
blocks:
  end_stone:
    raw_void: 0.02
    raw_enderite: 0.015
    raw_nebulite: 0.01

# Added to the vanilla loot tables named in `tables`. Each roll gives, with `chance`, one entry,
# picked by weight. With `follows_level`, and while vanilla recipes are off, a piece or a skill item
# comes at the highest tier or level that its finder has opened, and at most at the one named.
chests:
  settlements:
    tables: [chests/village/*, chests/igloo_chest, chests/shipwreck_supply, chests/spawn_bonus_chest]
    rolls: 2
    chance: 0.4
    entries:
      - { item: scrap_wooden, weight: 10, amount: [1, 4] }
      - { item: scrap_stone, weight: 10, amount: [1, 4] }
      - { item: pickaxe_stone, weight: 2, follows_level: true }
      - { item: axe_stone, weight: 2, follows_level: true }
      - { item: "*_common_1", weight: 3 }
      - { item: "*_uncommon_1", weight: 2 }
  ruins:
    tables: [chests/simple_dungeon, chests/abandoned_mineshaft, chests/desert_pyramid,
             chests/jungle_temple, chests/pillager_outpost, chests/shipwreck_treasure,
             chests/buried_treasure, chests/underwater_ruin_*, chests/ruined_portal]
    rolls: 2
    chance: 0.4
    entries:
      - { item: scrap_stone, weight: 10, amount: [2, 5] }
      - { item: scrap_copper, weight: 8, amount: [1, 3] }
      - { item: sword_copper, weight: 2, follows_level: true }
      - { item: helmet_copper, weight: 2, follows_level: true }
      - { item: pickaxe_amethyst, weight: 1, follows_level: true }
      - { item: "*_uncommon_20", weight: 3, follows_level: true }
      - { item: "*_rare_20", weight: 1, follows_level: true }
  fortresses:
    tables: [chests/nether_bridge, chests/bastion_*, chests/stronghold_*, chests/woodland_mansion,
             chests/trial_chambers/*]
    rolls: 2
    chance: 0.35
    entries:
      - { item: scrap_iron, weight: 10, amount: [1, 4] }
      - { item: scrap_emerald, weight: 6, amount: [1, 3] }
      - { item: sword_iron, weight: 2, follows_level: true }
      - { item: crossbow_emerald, weight: 1, follows_level: true }
      - { item: "*_rare_40", weight: 3, follows_level: true }
      - { item: "*_epic_40", weight: 1, follows_level: true }
  depths:
    tables: [chests/ancient_city, chests/end_city_treasure]
    rolls: 2
    chance: 0.35
    entries:
      - { item: scrap_diamond, weight: 20, amount: [1, 3] }
      - { item: scrap_netherite, weight: 8, amount: [1, 2] }
      - { item: chestplate_diamond, weight: 2, follows_level: true }
      - { item: "*_epic_60", weight: 5, follows_level: true }
      - { item: "*_legendary_60", weight: 2, follows_level: true }
      - { item: "*_astronomical_60", weight: 1, follows_level: true }
