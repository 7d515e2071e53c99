help:
  rampart:
    machine: "Show what went in and out of the machine at a place, or list those near you."
machines:
  name:
    foundry: Foundry
    alloy_crucible: Alloy Crucible
    scrap_foundry: Scrap Foundry
    speed: "Speed Module {level}"
    yield: "Yield Module {level}"
    efficiency: "Efficiency Module {level}"
  lore:
    foundry: "<gray>Turns raw ores and gems into ingots."
    alloy_crucible: "<gray>Alloys nebulite."
    scrap_foundry: "<gray>Makes the scrap that repairs equipment."
    speed: "<gray>A machine takes <white>{percent}%</white> less time."
    yield: "<gray>A machine makes <white>{percent}%</white> more."
    efficiency: "<gray>A machine burns <white>{percent}%</white> less fuel."
  menu:
    inputs: "<white>Ingredients"
    outputs: "<white>Products"
    fuel: ["<white>Fuel", "<gray>Coal, wood, blaze rods or lava."]
    hoppers:
      - "<white>Hoppers"
      - "<gray>From above: ingredients of open recipes."
      - "<gray>From a side: fuel."
    hopper_below: "<gray>From below: it takes the products."
    heat: "<gold>Heat in store: {seconds} s"
    speed: "<gray>Slot for a speed module"
    yield: "<gray>Slot for a yield module"
    efficiency: "<gray>Slot for an efficiency module"
    recipes: "<white>Recipes"
    recipe_open: "<green>{product} <gray>from {inputs}"
    recipe_locked: "<red>{product} <gray>from {inputs}, at level {level}"
  state:
    working: "<green>Working: {percent}%"
    no_ingredients:
      - "<gray>Waiting for ingredients"
      - "<gray>Put all of a recipe's on the left. The book lists them."
    no_fuel:
      - "<red>Out of fuel"
      - "<gray>Put coal or wood in the fuel slot, below."
    output_full:
      - "<red>No room for the product"
      - "<gray>Take the products, on the right."
    locked_miner:
      - "<red>Needs Miner level {needed}"
      - "<gray>It uses the level of whoever last loaded it: {reached}."
      - "<gray>Mine to rise, or have a better Miner add an ingredient."
    locked_highest:
      - "<red>Needs level {needed} in any job"
      - "<gray>It uses the level of whoever last loaded it: {reached}."
      - "<gray>Work to rise, or have someone of that level add an ingredient."
  misfit:
    ingredient: "<red>That is no ingredient of this machine. <gray>It takes these, unnamed: {ingredients}."
    useless: "<red>This machine has no use for that. <gray>It takes fuel, modules and these, unnamed:
      {ingredients}."
    fuel: "<red>That does not burn here. <gray>Use coal, wood, blaze rods or lava."
    product: "<red>Products come out here. <gray>Ingredients go on the left."
    module: "<red>That does not go here. {slot}: /gear has its recipe."
  wrong_world: "<red>Machines do not work in this world."
  place_elsewhere: "Place it in another."
  take_elsewhere: "<gray>Break it to take it, and all that it holds, to another world"
  guarded: "<red>This machine is on land where you may not build. <gray>Ask the land's owner for the
    right, or place your own."
  not_yours: "<red>Only the player who placed this machine may use it. <gray>Place your own: /gear has its
    recipe."
  chunk_full: "<red>This chunk has {count} machines, which is the limit. <gray>Place it in the next chunk."
  sealed: "<red>The machines here cannot be read, so they are left as they are. Tell an admin."
  status: "<gray>Machines: <white>{loaded}</white> loaded, <white>{working}</white> working, <white>{hoppers}</white> hoppers and tracks"
  history:
    usage: "<red>Give the place as x, y and z, such as /rampart machine 120 64 -35."
    no_world: "<red>No world named {world} is loaded."
    not_loaded: "<red>The server did not load that chunk. Try again."
    sealed: "<red>The machines in the chunk of {place} in {world} cannot be read. The log says why."
    unreadable: "<red>The entries for {place} in {world} are left as they are: {cause}"
    standing: "<gold>{machine} <gold>at {place} in {world} works for {player}, and holds {items}<gold>."
    gone: "<gold>No machine stands at {place} in {world} now."
    near: "<gold>Machines, past or present, within {blocks} blocks of {place} in {world}: {count}"
    none_near: "<yellow>No machine, past or present, is known within {blocks} blocks of {place} in {world}."
    place: "<click:suggest_command:'/rampart machine {place} {world}'><white>{place}<gray>: {machine} <gold>[History]</click>"
    former: "one that is gone"
    entry: "<dark_gray>{ago}: <gray>{deed}"
    items: "<white>{count} × {item}</white>"
    nothing: "nothing"
    deed:
      placed: "{player} placed it: {machine}"
      found: "Its history begins, with {gained} in it"
      handled_gained: "{player} put in {gained}"
      handled_lost: "{player} took {lost}"
      handled_both: "{player} put in {gained}, and took {lost}"
      hauled_gained: "Hoppers had brought {gained}"
      hauled_lost: "Hoppers had taken {lost}"
      hauled_both: "Hoppers had brought {gained}, and taken {lost}"
      worked_gained: "It had made {gained}"
      worked_lost: "It had used {lost}"
      worked_both: "It had used {lost}, and made {gained}"
      broken: "{player} broke it, and it dropped {lost}"
      replaced: "A command or a plugin replaced its block, and it dropped {lost}"
