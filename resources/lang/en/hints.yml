# What tells a player of tower defence how things stand, and what to try next.
td:
  decimal: "{whole}{mark}{fraction}"
  defeat:
    ground_only: "<yellow>Most of your towers cannot hit flyers. Build some that can, beside the straight way."
    air_only: "<yellow>Most of your towers hit only flyers. Build some for the enemies that walk."
    easier: "<click:run_command:'/td join {level}'><gold><underlined>Or try it on {difficulty}</underlined></gold></click>"
  sidebar:
    awaited: "<gray>Waiting for the first wave"
    share: "<gray>You may spend: <gold>{value}"
    step: "<green>{line}"
  guide:
    breaks: "<bold>Breaks</bold>\n\nYour game is saved as you play. After a disconnection or a restart, /td resume brings it back.\n\n/td quit keeps a long one too."
    medals: "<bold>Medals</bold>\n\nEach difficulty has a medal. The sword in /td join chooses one.\n\n/td top\nwatch the best games\n\n/td weekly\nthis week's challenge"
