name: Les leçons de l'écuyer
description: Cinq courts niveaux pour apprendre tours, labyrinthes, soutiens et objectifs.
level1:
  title: Un nouveau départ
  intro: >-
    Des gobelins ont planté une tente en vue du donjon. La maréchale Oda te tend une bourse :
    « Bâtis des tours, et brûle-moi cette tente. »
  outro: « Une tente de moins, dit Oda. Demain, je t'apprendrai l'économie. »
  build: >-
    Prends la Tour de base et fais un clic droit au sol, près du chemin, sur des cases marquées
    d'étincelles vertes. Bâtis-en trois.
  siege: >-
    Pendant une vague, une tour sans ennemi à portée tire sur une forteresse. Bâtis sur les
    cases marquées jusqu'à ce que quatre Tours de base atteignent la tente.
  upgrade: >-
    Prends Améliorer et fais un clic droit sur une Tour de base. Chaque amélioration double ses
    dégâts.
  wave: >-
    Fais un clic droit avec Vague suivante. Les autres vagues viendront d'elles-mêmes. Tu
    pourras encore bâtir pendant l'assaut.
level2:
  title: Le grand détour
  intro: >-
    Le trésor est vide, et chaque pillard porte une bourse. Fais-les passer et repasser devant
    les mêmes tours, et garde ce que tu ne dépenses pas.
  outro: Les coffres sont pleins, et les pillards ont mal aux pieds.
  barricade: >-
    Les Barricades sont des murs bon marché. Alignes-en quatre sur les cases marquées, en travers
    du chemin.
  maze: >-
    Les ennemis prennent le plus court chemin libre. Bâtis des Barricades sur les cases marquées
    pour l'allonger jusqu'à 22 cases.
  sell: >-
    Prends Vendre et fais un clic droit sur l'une de tes Barricades. Pendant ses cinq premières
    secondes, une tour est remboursée en entier.
  build: Bâtis cinq Tours de base sur les cases marquées, là où le chemin passe plusieurs fois.
  wave: Lance la première vague. Seul l'or que tu gardes compte pour l'objectif.
level3:
  title: La solde enfouie
  intro: >-
    L'ancienne garnison a enterré sa solde dans ce verger. Personne ne creusera sans une tour pour
    monter la garde.
  outro: Il ne manque aucun coffre. Oda les compte deux fois.
  build: Bâtis quatre Tours de base groupées, sur les cases marquées près du chemin.
  sugar: >-
    Les soutiens renforcent les Tours de base des huit cases voisines. Prends la Tour de sucre dans
    ton inventaire et bâtis-la sur une case marquée près de l'une d'elles, qui tirera plus
    vite.
  spyglass: >-
    Bâtis une Tour à longue-vue sur une case marquée près d'une Tour de base, qui portera plus
    loin.
  wave: Lance la première vague. Les coffres restent fermés jusque-là.
  chest: >-
    Bâtis une Tour de base sur une case marquée près d'un coffre, puis fais un clic droit sur
    le coffre. Son or paiera la suivante. Ouvre les quatre.
level4:
  title: Tenir jusqu'à l'aube
  intro: >-
    Ils viennent cette nuit : en foule, au pas de course et par les airs. Les renforts sont à
    quatre minutes.
  outro: Le soleil se lève sur un château encore debout.
  build: >-
    Bâtis huit Tours de base sur les cases marquées. Les ennemis volants ignorent les
    labyrinthes : elles couvriront la ligne droite.
  ice: >-
    Bâtis une Boîte de glace sur une case marquée, près d'une Tour de base. Ses flèches
    ralentiront leur cible.
  beam: >-
    Bâtis un Générateur de faisceau sur une case marquée, près d'une Tour de base. Faible au
    début, le faisceau grandit tant qu'il garde la même cible.
  explosion: >-
    Bâtis une Usine d'explosion sur une case marquée, près d'une Tour de base. Chaque explosion
    inflige un quart des dégâts, à toute une foule.
  upgrade: >-
    Améliore quatre Tours de base marquées, une fois chacune. Une seconde amélioration coûte
    quatre fois plus.
  wave: Lance la première vague. Le temps court dès cet instant.
level5:
  title: Le nid du dragon
  intro: >-
    Derrière les gobelins se cachait bien pire. Laisse leur tente si tu veux : c'est le nid
    qui doit tomber.
  outro: « Je n'ai plus rien à t'apprendre, dit Oda. La frontière s'en chargera. »
  build: Bâtis huit Tours de base sur les cases marquées, là où passent les deux chemins.
  crusher: >-
    Dès la vague 10, l'armure réduit chaque coup. Bâtis un Broyeur d'armure sur une case marquée
    près d'une Tour de base, pour l'user.
  napalm: >-
    Bâtis un Distributeur de napalm sur une case marquée près d'une Tour de base. Son feu ignore
    l'armure.
  obsidian: >-
    Bâtis une Carrière d'obsidienne sur une case marquée près d'une Tour de base, pour des coups
    critiques.
  gold_mine: >-
    Bâtis une Mine d'or sur une case marquée près d'une Tour de base, dont les victimes
    rapporteront plus.
  upgrade: >-
    Améliore quatre Tours de base marquées, une fois chacune. Elles devront tenir le château.
  siege: À l'attaque. Bâtis quatre Tours de base sur les cases marquées, à portée du nid.
  beam: >-
    Un nid ne fuit pas un faisceau. Bâtis un Générateur de faisceau sur une case marquée près de
    ces tours.
  wave: Lance la première vague. Tes tours brûlent le nid dès qu'aucun ennemi n'est près d'elles.
