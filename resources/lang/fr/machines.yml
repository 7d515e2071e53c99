help:
  rampart:
    machine: "Montre les entrées et sorties de la machine à un endroit, ou liste celles des environs."
machines:
  name:
    foundry: Fonderie
    alloy_crucible: Creuset à alliages
    scrap_foundry: Fonderie de ferraille
    speed: "Module de vitesse {level}"
    yield: "Module de rendement {level}"
    efficiency: "Module d'efficacité {level}"
  lore:
    foundry: "<gray>Change les minerais bruts et les gemmes en lingots."
    alloy_crucible: "<gray>Allie la nébulite."
    scrap_foundry: "<gray>Produit la ferraille qui répare l'équipement."
    speed: "<gray>Une machine met <white>{percent} %</white> de temps en moins."
    yield: "<gray>Une machine produit <white>{percent} %</white> de plus."
    efficiency: "<gray>Une machine brûle <white>{percent} %</white> de combustible en moins."
  menu:
    inputs: "<white>Ingrédients"
    outputs: "<white>Produits"
    fuel: ["<white>Combustible", "<gray>Charbon, bois, bâtons de Blaze ou lave."]
    hoppers:
      - "<white>Entonnoirs"
      - "<gray>Par le dessus : les ingrédients des recettes ouvertes."
      - "<gray>Par un côté : le combustible."
    hopper_below: "<gray>Par le dessous : il prend les produits."
    heat: "<gold>Chaleur en réserve : {seconds} s"
    speed: "<gray>Emplacement du module de vitesse"
    yield: "<gray>Emplacement du module de rendement"
    efficiency: "<gray>Emplacement du module d'efficacité"
    recipes: "<white>Recettes"
    recipe_open: "<green>{product} <gray>avec {inputs}"
    recipe_locked: "<red>{product} <gray>avec {inputs}, au niveau {level}"
  state:
    working: "<green>En marche : {percent} %"
    no_ingredients:
      - "<gray>En attente d'ingrédients"
      - "<gray>Mets à gauche tous ceux d'une recette : vois le livre."
    no_fuel:
      - "<red>Plus de combustible"
      - "<gray>Mets du charbon ou du bois dans la case du bas."
    output_full:
      - "<red>Plus de place pour le produit"
      - "<gray>Prends les produits, à droite."
    locked_miner:
      - "<red>Demande le niveau {needed} de Mineur"
      - "<gray>Elle suit le niveau du dernier à l'avoir chargée : {reached}."
      - "<gray>Mine, ou fais ajouter un ingrédient par un meilleur Mineur."
    locked_highest:
      - "<red>Demande le niveau {needed} dans un métier"
      - "<gray>Elle suit le niveau du dernier à l'avoir chargée : {reached}."
      - "<gray>Progresse, ou fais ajouter un ingrédient par un joueur de ce niveau."
  misfit:
    ingredient: "<red>Ce n'est pas un ingrédient de cette machine. <gray>Elle prend, non renommés :
      {ingredients}."
    useless: "<red>Cette machine n'en a pas l'usage. <gray>Elle prend du combustible, des modules et, non
      renommés : {ingredients}."
    fuel: "<red>Cela ne brûle pas ici. <gray>Prends du charbon, du bois, des bâtons de Blaze ou de la lave."
    product: "<red>Les produits sortent ici. <gray>Les ingrédients vont à gauche."
    module: "<red>Cela ne va pas ici. {slot} : /gear en donne la recette."
  wrong_world: "<red>Les machines ne fonctionnent pas dans ce monde."
  place_elsewhere: "Pose-la dans un autre."
  take_elsewhere: "<gray>Casse-la pour l'emporter, avec son contenu, dans un autre monde"
  guarded: "<red>Cette machine est sur un terrain où tu ne peux pas construire. <gray>Demandes-en le droit à son
    propriétaire, ou pose la tienne."
  not_yours: "<red>Seul le joueur qui a posé cette machine peut s'en servir. <gray>Pose la tienne : /gear en
    donne la recette."
  chunk_full: "<red>Ce tronçon compte {count} machines : c'est la limite. <gray>Pose-la dans le tronçon voisin."
  sealed: "<red>Les machines d'ici sont illisibles et restent intactes. Préviens un administrateur."
  status: "<gray>Machines : <white>{loaded}</white> chargées, <white>{working}</white> en marche, <white>{hoppers}</white> entonnoirs et voies"
  history:
    usage: "<red>Donne l'endroit par x, y et z, comme /rampart machine 120 64 -35."
    no_world: "<red>Aucun monde nommé {world} n'est chargé."
    not_loaded: "<red>Le serveur n'a pas chargé ce tronçon. Réessaie."
    sealed: "<red>Les machines du tronçon de {place} dans {world} sont illisibles. Le journal dit pourquoi."
    unreadable: "<red>L'historique de {place} dans {world} reste intact : {cause}"
    standing: "<gold>{machine} <gold>en {place} dans {world} travaille pour {player}. Contenu : {items}<gold>."
    gone: "<gold>Il n'y a plus de machine en {place} dans {world}."
    near: "<gold>Machines, présentes ou passées, à {blocks} blocs de {place} dans {world} : {count}"
    none_near: "<yellow>Aucune machine, présente ou passée, à {blocks} blocs de {place} dans {world}."
    place: "<click:suggest_command:'/rampart machine {place} {world}'><white>{place}<gray> : {machine} <gold>[Historique]</click>"
    former: "une machine disparue"
    entry: "<dark_gray>{ago} : <gray>{deed}"
    items: "<white>{count} × {item}</white>"
    nothing: "rien"
    deed:
      placed: "{player} l'a posée : {machine}"
      found: "Son historique commence ; elle contient {gained}"
      handled_gained: "{player} y a mis {gained}"
      handled_lost: "{player} a pris {lost}"
      handled_both: "{player} y a mis {gained}, et a pris {lost}"
      hauled_gained: "Des entonnoirs avaient apporté {gained}"
      hauled_lost: "Des entonnoirs avaient pris {lost}"
      hauled_both: "Des entonnoirs avaient apporté {gained}, et pris {lost}"
      worked_gained: "Elle avait produit {gained}"
      worked_lost: "Elle avait consommé {lost}"
      worked_both: "Elle avait consommé {lost}, et produit {gained}"
      broken: "{player} l'a cassée. Objets lâchés : {lost}"
      replaced: "Une commande ou un plugin a remplacé son bloc. Objets lâchés : {lost}"
