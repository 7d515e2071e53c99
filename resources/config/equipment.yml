equipment:
  # Keep the vanilla recipes of tools, weapons and armour, and the elytra of End ships.
  # Where a grid fits both, it then makes the vanilla item, unless the player picked
  # Rampart's recipe in the recipe book.
  vanilla_recipes: false
  # Ask for a Miner level to mine ancient debris and to craft netherite ingots.
  vanilla_material_gates: true
  # Turn the vanilla tools, weapons and armour that players carry into their pieces, gold
  # excepted. This cannot be undone, and it also converts other plugins' items on those bases.
  convert_vanilla_items: false
  # Let Mending repair pieces and skill items.
  mending: true
  # Tell each player, once, how equipment and jobs work here. /gear guide says it again.
  introduction: true
