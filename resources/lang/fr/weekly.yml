help:
  td:
    weekly: "Afficher le défi de la semaine, sa variante et son classement."
weekly:
  # Ce texte accepte les codes de couleur mais pas les balises : il entre dans le titre d'un niveau.
  name: "Défi de la semaine"
  title: "Défi de la semaine"
  heading: "<light_purple>Défi de la semaine : {title}"
  twist: "<aqua>Variante : {name}"
  effect: "<gray>{description}"
  left: "<gray>Se termine dans <white>{days} j {hours} h {minutes} min"
  rules: ["<dark_gray>La même partie pour tous, en solo.", "<dark_gray>Réessaie à volonté : ta meilleure compte."]
  pays_finish: "<gold>Le terminer rapporte une récompense"
  pays_places: "<gold>Places récompensées à la fin : {count}"
  open: "<yellow>Clique pour ouvrir"
  top: ["<gold>Classement de la semaine", "{title}"]
  last_top: ["<gold>Classement de la semaine dernière", "{title}"]
  none: "<red>Ce serveur n'a pas de défi de la semaine."
  no_last: "<red>Il n'y avait pas de défi la semaine dernière."
  over: "<red>Ce défi est terminé. /td weekly affiche le nouveau."
  alone: "<red>Le défi de la semaine se joue en solo."
  secret: "<red>Les parties du défi de la semaine ne peuvent pas être regardées avant sa fin."
  hidden: "<dark_gray>Visible une fois le défi terminé"
  ending: "<yellow>Le défi de la semaine se termine dans {minutes} min. Ta partie s'arrêtera alors, et comptera en l'état."
  ended: "<yellow>Le défi de la semaine est terminé. Ta partie compte en l'état."
  rewarded: "<green>Tu as reçu les récompenses du défi de la semaine."
  place: "Place {place} au défi de la semaine"
  place_rewarded: "<green>Tu as reçu les récompenses de la place {place} au défi de la semaine."
twist:
  glass_castle:
    name: Château de verre
    description: "Tu commences avec deux fois plus d'or, mais le château n'a qu'un dixième de sa vie."
  inheritance:
    name: Héritage
    description: "Tu commences avec cinq fois plus d'or, et les ennemis rapportent moitié moins."
  lucky_shots:
    name: Coups de chance
    description: "Les coups critiques d'une Carrière d'obsidienne font six fois les dégâts. Les ennemis ont 20 % de vie en plus."
  no_beams:
    name: Extinction des feux
    description: "Il n'y a pas de Générateur de faisceau. Les ennemis ont moitié moins de vie."
  no_refunds:
    name: Sans retour
    description: "Passé son délai de remboursement, une tour se vend pour rien, et les vagues arrivent après dix secondes."
  stampede:
    name: Ruée
    description: "Les ennemis vont 50 % plus vite, et ont 25 % de vie en moins."
  swarm:
    name: Nuée
    description: "Chaque vague est une horde : deux fois plus d'ennemis, avec moitié moins de vie. Ils rapportent moitié moins."
