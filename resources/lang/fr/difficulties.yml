difficulty:
  # Ces trois textes acceptent les codes de couleur mais pas les balises : ils entrent dans le titre d'un niveau.
  easy: Facile
  normal: Normal
  hard: Difficile
  switch: "<aqua>Difficulté : {difficulty}"
  click: "<yellow>Clique pour passer en {difficulty}"
  click_again: "<yellow>Clique encore pour passer en {difficulty}"
  no_steps: "Les leçons n'ont pas d'étapes"
  enemy_health: "Vie des ennemis : {percent} %"
  enemy_speed: "Vitesse des ennemis : {percent} %"
  bounty: "Or par ennemi : {percent} %"
  starting_gold: "Or de départ : {percent} %"
  castle_health: "Vie du château : {percent} %"
  no_rewards: "<gray>Une victoire en {difficulty} ne donne pas les récompenses de ce niveau."
medal:
  easy: "<#cd7f32>● médaille de bronze</#cd7f32>"
  normal: "<white>● médaille d'argent</white>"
  hard: "<gold>● médaille d'or</gold>"
  held: "{difficulty} : {medal}"
  lacking: "{difficulty} : <dark_gray>○ pas encore de médaille"
  free_play: "<dark_gray>Le mode libre n'a pas de médailles"
  tally: "Médailles : {held} sur {count}"
  earned: "<green>Tu as gagné la {medal} du niveau « {title} »."
  harder: "<gold><click:run_command:'/td join {level}'><underlined>Essaie en {difficulty}</underlined></click>"
