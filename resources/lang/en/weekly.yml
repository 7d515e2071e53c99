help:
  td:
    weekly: "Show this week's challenge, its twist and its top ten."
weekly:
  # It takes colour codes but no tags, since it becomes part of a level's title.
  name: "Weekly challenge"
  title: "Weekly challenge"
  heading: "<light_purple>Weekly challenge: {title}"
  twist: "<aqua>Twist: {name}"
  effect: "<gray>{description}"
  left: "<gray>Ends in <white>{days} d {hours} h {minutes} min"
  rules: ["<dark_gray>The same game for everyone, played alone.", "<dark_gray>Try as often as you like: your best counts."]
  pays_finish: "<gold>Finishing it earns a reward"
  pays_places: "<gold>Places rewarded at the end: {count}"
  open: "<yellow>Click to open"
  top: ["<gold>This week's top ten", "{title}"]
  last_top: ["<gold>Last week's top ten", "{title}"]
  none: "<red>There is no weekly challenge on this server."
  no_last: "<red>There was no challenge last week."
  over: "<red>That challenge is over. /td weekly shows the new one."
  alone: "<red>The weekly challenge is played alone."
  secret: "<red>Games of the weekly challenge cannot be watched until it ends."
  hidden: "<dark_gray>It can be watched once the challenge ends"
  ending: "<yellow>The weekly challenge ends in {minutes} min. Your game then stops, and counts as it stands."
  ended: "<yellow>The weekly challenge is over. Your game counts as it stands."
  rewarded: "<green>You received the rewards of the weekly challenge."
  place: "Place {place} in the weekly challenge"
  place_rewarded: "<green>You received the rewards for place {place} in the weekly challenge."
twist:
  glass_castle:
    name: Glass Castle
    description: "You start with twice the gold, but the castle has a tenth of its health."
  inheritance:
    name: Inheritance
    description: "You start with five times the gold, and kills pay half."
  lucky_shots:
    name: Lucky Shots
    description: "An Obsidian Quarry's critical hits deal six times the damage. Enemies have 20% more health."
  no_beams:
    name: Lights Out
    description: "There is no Beam Generator. Enemies have half their health."
  no_refunds:
    name: No Second Thoughts
    description: "A tower sells for nothing once its refund is over, and waves come after ten seconds."
  stampede:
    name: Stampede
    description: "Enemies are 50% faster, and have 25% less health."
  swarm:
    name: Swarm
    description: "Every wave is a horde: twice the enemies, at half the health. Kills pay half."
