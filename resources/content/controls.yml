# How players handle a game of tower defence. 20 ticks are one second.

# How far away a tool reaches a square, in blocks.
reach: 300
# A player's clicks count once in this many ticks.
click_ticks: 5
# How often the price on the action bar is refreshed.
action_bar_ticks: 5
flight_speed: 0.3
# The items of the tools. Those of the towers are in towers.yml.
materials:
  guide: book
  upgrade: anvil
  sell: gold_ingot
  next_wave: bell
  more_towers: chest
  send: goat_horn
