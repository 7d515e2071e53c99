difficulty:
  # These three take colour codes but no tags, since they become part of a level's title.
  easy: Easy
  normal: Normal
  hard: Hard
  switch: "<aqua>Difficulty: {difficulty}"
  click: "<yellow>Click for {difficulty}"
  click_again: "<yellow>Click again for {difficulty}"
  no_steps: "Lessons have no steps"
  enemy_health: "Enemies' health: {percent}%"
  enemy_speed: "Enemies' speed: {percent}%"
  bounty: "Gold for kills: {percent}%"
  starting_gold: "Starting gold: {percent}%"
  castle_health: "Castle's health: {percent}%"
  no_rewards: "<gray>A win on {difficulty} earns none of this level's rewards."
medal:
  easy: "<#cd7f32>● bronze medal</#cd7f32>"
  normal: "<white>● silver medal</white>"
  hard: "<gold>● gold medal</gold>"
  held: "{difficulty}: {medal}"
  lacking: "{difficulty}: <dark_gray>○ no medal yet"
  free_play: "<dark_gray>Free play has no medals"
  tally: "Medals: {held} of {count}"
  earned: "<green>You earned the {medal} of {title}."
  harder: "<gold><click:run_command:'/td join {level}'><underlined>Try it on {difficulty}</underlined></click>"
