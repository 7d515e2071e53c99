# The enemies that call for other towers, and the report after a wave and a game.
td:
  breed:
    preview: "<gold>{name} ahead.</gold> <yellow>{does} {answer}"
    page: "<bold>{name}</bold>\n\n{does}\n\n{answer}"
    defeat: "<yellow>{does} {answer}"
    shielded:
      name: Shields
      trait: "shield {hits}"
      hint: "<aqua>Shields stop beams: hit often"
      does: "A shield stops a number of hits, however hard. A beam only glances off."
      answer: "Strip it with many hits: Storm Coils, or Basic Towers without a beam."
    splitter:
      name: Splitters
      trait: "splits in {count}"
      hint: "<green>They split: use blasts"
      does: "A splitter leaves faster offspring where it falls."
      answer: "Kill it early, and catch the offspring with a Bombard or an Explosion Factory."
    healer:
      name: Healers
      trait: healer
      hint: "<light_purple>They heal: hit hard"
      does: "Every {seconds}s, enemies near a healer regain {percent}% of their health."
      answer: "Small wounds are wasted. Kill at a blow, with Longbows or upgrades."
    swarm:
      name: Swarms
      trait: swarm
      hint: "<yellow>Too many for beams: use blasts"
      does: "A swarm is so many and so close that a beam has no time to charge."
      answer: "Hit several at once: Bombards, Storm Coils or Explosion Factories."
  report:
    wave: "<gray>Leaks: <white>{leaks}</white>. Gold earned: <gold>{gold}</gold>. {damage}"
    game: "<gray>In all, leaks: <white>{leaks}</white>. Gold earned: <gold>{gold}</gold>. {damage}"
    damage: "Damage: {towers}."
    no_damage: "No damage."
    tower: "{name} <white>{damage}</white>"
    others: "others"
