# Les ennemis qui demandent d'autres tours, et le bilan d'une vague et d'une partie.
td:
  breed:
    preview: "<gold>{name} en vue.</gold> <yellow>{does} {answer}"
    page: "<bold>{name}</bold>\n\n{does}\n\n{answer}"
    defeat: "<yellow>{does} {answer}"
    shielded:
      name: Boucliers
      trait: "bouclier {hits}"
      hint: "<aqua>Pas de faisceau : frappe souvent"
      does: "Un bouclier arrête un nombre de coups, même forts. Un faisceau glisse dessus."
      answer: "Use-le vite : Bobines d'orage, ou Tours de base sans faisceau."
    splitter:
      name: Diviseurs
      trait: "se divise en {count}"
      hint: "<green>Ils se divisent : fais exploser"
      does: "Un diviseur laisse en tombant des rejetons plus rapides."
      answer: "Tue-le tôt, et cueille ses rejetons avec une Bombarde ou une Usine d'explosion."
    healer:
      name: Soigneurs
      trait: soigneur
      hint: "<light_purple>Ils soignent : frappe fort"
      does: "Toutes les {seconds} s, les ennemis proches d'un soigneur regagnent {percent} % de leur vie."
      answer: "Tue d'un coup, avec des Grands arcs ou des améliorations."
    swarm:
      name: Essaims
      trait: essaim
      hint: "<yellow>Trop nombreux : fais exploser"
      does: "Un essaim est si dense qu'un faisceau n'a pas le temps de se charger."
      answer: "Touches-en plusieurs à la fois : Bombardes, Bobines d'orage, Usines d'explosion."
  report:
    wave: "<gray>Fuites : <white>{leaks}</white>. Or gagné : <gold>{gold}</gold>. {damage}"
    game: "<gray>En tout, fuites : <white>{leaks}</white>. Or gagné : <gold>{gold}</gold>. {damage}"
    damage: "Dégâts : {towers}."
    no_damage: "Aucun dégât."
    tower: "{name} <white>{damage}</white>"
    others: "autres"
