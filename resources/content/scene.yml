# What players see and hear of a tower-defence game. Nothing here changes a result.
# Distances are in blocks, from the viewer. Server entities are shared, so there they count from
# the nearest player or spectator of the game.

# Every enemy this near is shown.
view_distance: 64
# At render distance 8, a client draws a mob up to 64 times the mean edge of its hit box. Smaller
# mobs are enlarged to this mean edge.
mob_size_min: 1.02
# Nearer enemies are moved every 3 ticks, over which a client glides them. Further ones are moved
# less often, as long as they stay within half a block of their true place.
smooth_distance: 32
# For arrows, particles and the sounds of battle.
effect_distance: 48
label_distance: 32
# Between the lines of a label. A line is 0.25 high, and from 70 degrees above, this distance looks
# a third as large.
label_spacing: 0.8

# For each viewer, or with server entities for each game.
arrows_max: 24
labels_max: 64
# Particles, sounds and animations of battle, on average. What is left over is saved for bursts.
effects_per_tick: 4

# The arrow item is drawn flat, with its tip up and to the right. These angles turn it forwards.
arrow_turn: 90
arrow_tilt: 45

# Past `defence.mobs_max`, a tower is shown as its tool's item, and an enemy as its spawn egg,
# unless an item is named here.
stand_in_items:
  basic: bow
  giant: zombie_head
  illusioner: spectral_arrow
stand_in_scale: 1.8
# An enemy stays a mob, or a stand-in, for at least this long, so that it never flickers.
form_ticks: 200

# Use the towers' FreeMinecraftModels models where that plugin has them.
models: true

# A sound carries 16 blocks for each 1 of volume. `colour` is for dust.
effects:
  place:
    particles: { id: cloud, count: 12, spread: 0.6, speed: 0.02 }
    sound: { id: block.wood.place, volume: 6 }
  upgrade:
    particles: { id: happy_villager, count: 16, spread: 0.7 }
    sound: { id: block.smithing_table.use, volume: 6, pitch: 1.2 }
  sell:
    particles: { id: poof, count: 10, spread: 0.5, speed: 0.02 }
    sound: { id: entity.experience_orb.pickup, volume: 6, pitch: 0.8 }
  shoot:
    sound: { id: entity.arrow.shoot, volume: 2, pitch: 1.3 }
  beam: # has no sound
    particles: { id: dust, colour: "#55FFFF" }
  bolt: # has no sound; also drawn for each jump of a chain
    particles: { id: dust, colour: "#FFF176" }
  splash:
    particles: { id: explosion }
  critical:
    particles: { id: crit, count: 8, spread: 0.3, speed: 0.2 }
  burn:
    particles: { id: flame, count: 4, spread: 0.25, speed: 0.01 }
  slow:
    particles: { id: snowflake, count: 4, spread: 0.3 }
  enrage:
    particles: { id: angry_villager, count: 3, spread: 0.4 }
    sound: { id: entity.ravager.roar, volume: 4 }
  block:
    particles: { id: enchanted_hit, count: 6, spread: 0.4 }
  shield_break:
    particles: { id: enchanted_hit, count: 20, spread: 0.5, speed: 0.3 }
    sound: { id: item.shield.break, volume: 2 }
  heal:
    particles: { id: heart, count: 2, spread: 0.3 }
  split:
    particles: { id: item_slime, count: 6, spread: 0.3 }
  death:
    particles: { id: poof, count: 6, spread: 0.3, speed: 0.02 }
    sound: { id: entity.item.pickup, volume: 2, pitch: 1.4 }
  leak:
    particles: { id: angry_villager, count: 5, spread: 0.8 }
    sound: { id: entity.zombie.attack_wooden_door, volume: 12, pitch: 0.8 }
  siege:
    particles: { id: smoke, count: 6, spread: 0.8, speed: 0.02 }
  razed:
    particles: { id: explosion_emitter }
    sound: { id: entity.generic.explode, volume: 12 }
  chest:
    particles: { id: totem_of_undying, count: 24, spread: 0.4, speed: 0.3 }
    sound: { id: block.chest.open, volume: 6 }
  income:
    particles: { id: wax_on, count: 12, spread: 0.6 }
  wave_start:
    sound: { id: block.bell.use, volume: 16, pitch: 0.7 }
  wave_cleared:
    sound: { id: entity.player.levelup, volume: 16 }
  won:
    sound: { id: ui.toast.challenge_complete, volume: 16 }
  lost:
    sound: { id: entity.wither.spawn, volume: 16, pitch: 0.8 }
  range:
    particles: { id: dust, colour: "#FFFFFF" }
  path:
    particles: { id: dust, count: 2, spread: 0.1, colour: "#FFAA00" }
  mark: # where a lesson's step is to be done
    particles: { id: happy_villager, count: 8, spread: 0.4 }
