help:
  td:
    join: "Lance un niveau, ou choisis-en un dans le menu. Un admin peut nommer le joueur."
    start: "Appelle la vague suivante."
    quit: "Quitte ta partie et récupère tes affaires."
    list: "Liste les niveaux et les parties en cours."
    invite: "Invite un joueur à construire avec toi."
    accept: "Rejoins le joueur qui t'a invité."
    spectate: "Regarde la partie d'un joueur."
    speed: "Accélère ou ralentis ta partie."
    target: "Choisis la cible de la tour que tu regardes."
    cheat: "Active ou coupe la construction gratuite dans une partie."
    setwave: "Choisis la prochaine vague d'une partie."
  rampart:
    snapshots: "Liste les inventaires d'un joueur avant ses dernières parties."
    snapshots.restore: "Remplace l'inventaire d'un joueur par l'une de ses sauvegardes."
td:
  welcome: "<gray>Tes affaires sont à l'abri et reviennent avec <white><click:suggest_command:'/td quit'>/td quit</click></white>. Le livre explique le reste."
  spectator_welcome: "<gray>Tes affaires sont à l'abri et reviennent avec <white><click:suggest_command:'/td quit'>/td quit</click></white>."
  story: "<yellow><italic>{text}"
  left: "<gray>Tu as quitté la partie."
  closed: "<gray>La partie a été fermée."
  not_playing: "<red>Tu n'es pas en partie. Lances-en une avec /td join."
  only_watching: "<red>Tu ne fais que regarder cette partie."
  no_command: "<red>Cette commande ne marche pas pendant une partie. Quitte avec /td quit."
  too_late: "<gray>Cette partie ne compte pas pour toi : tu en as joué moins de la moitié."
  idle: "<gray>Tu n'as rien bâti dans cette partie : elle ne te vaut ni classement, ni récompense, ni progression."
  no_visits: "<red>On entre dans les arènes avec /td join ou /td spectate."
  unknown_level: "<red>Le niveau {typed} n'existe pas. /td list les montre tous."
  misspelt_level: "<red>Le niveau {typed} n'existe pas. Voulais-tu dire {level} ?"
  unknown_mode: "<red>Choisis parmi : {modes}."
  aim_at_board: "<red>Vise un bloc de la zone de jeu."
  surcharge: "<yellow>Tu as tant construit que chaque tour coûte maintenant {surcharge} or de plus."
  chest: "<gold>Le coffre contenait {gold} or."
  razed: "<green>Une forteresse est tombée."
  speed: "<gray>Vitesse de jeu : <white>{speed}×"
  boss: "<red><bold>{name}"
  result: "{result} <gray>{summary}"
  next_level: "<green><click:run_command:'/td join {level}'>Niveau ouvert : <underlined>{title}</underlined></click>"
  rewarded: "<green>Tu as reçu les récompenses de « {title} »."
  gifts: "<green>Voici ce que tu as reçu pendant ta partie."
  restore_failed: "<red>Ton inventaire n'a pas pu être restauré. Il reste à l'abri : demande à un administrateur de le restaurer."
  kept_for_world: "<gold>Impossible de te ramener dans {world}. Tes affaires restent à l'abri, et reviendront quand tu entreras dans ce monde. S'il a disparu, préviens un administrateur."
  join:
    building: "<gray>Ton arène est en construction..."
    in_game: "<red>Tu es déjà en partie. Quitte-la avec /td quit."
    not_back: "<red>Les affaires de ta dernière partie ne sont pas encore revenues."
    not_here: "<red>Tu ne peux pas rejoindre une partie depuis ce monde."
    dead: "<red>Réapparais avant de rejoindre."
    falling: "<red>Tu ne peux pas rejoindre en pleine chute."
    burning: "<red>Tu ne peux pas rejoindre en brûlant."
    hurt: "<red>Tu viens de subir des dégâts. Attends un instant avant de rejoindre."
    too_much: "<red>Ton inventaire contient trop de données pour être mis à l'abri. Pose quelques livres ou boîtes."
    failed: "<red>Impossible de t'emmener dans l'arène. Tu gardes tes affaires."
    locked: "<red>Ce niveau est verrouillé. Termine d'abord {title}."
    server_full: "<red>Toutes les arènes sont prises. Réessaie bientôt."
    game_full: "<red>Cette partie est complète."
    no_game: "<red>{player} n'est pas en partie."
    not_invited: "<red>{player} ne t'a pas invité."
  invite:
    sent: "<green>Tu as invité {player}."
    already: "<red>{player} est déjà dans ton équipe ou invité."
    received: "<green>{player} t'invite sur {title}. <click:run_command:'/td accept {host}'><gold><underlined>Accepter</underlined></gold></click>"
  team:
    joined: "<green>{player} rejoint la défense."
    watching: "<gray>{player} regarde la partie."
    left: "<gray>{player} a quitté la partie."
    take_part: "<gray>Bâtis ou améliore une tour pour que cette partie compte pour toi."
  stalling:
    clock: "<yellow>Le temps est suspendu tant qu'il reste des ennemis que tu fais tourner en rond."
    warning: "<yellow>Encore un demi-tour, et ces ennemis seront enragés."
    enraged: "<red>Des ennemis sont enragés ! Ils traversent les tours et rien ne les ralentit."
  cheat:
    "on": "<yellow>Mode triche activé : construire ne prélève pas d'or, et la partie ne donne ni score ni récompense."
    "off": "<yellow>Mode triche désactivé."
  wave:
    started: "<gold>La vague {wave} arrive."
    sudden_death: "<dark_red>Mort subite ! La vague {wave} arrive."
    cleared: "<green>La vague {wave} est repoussée."
    set: "<yellow>La prochaine vague sera la {wave}. La partie ne donne ni score ni récompense."
  tutorial:
    step: "<green>Étape {number} sur {count} :</green> {text}"
    bar: "Étape {number} sur {count}"
    done: "<green>Tu en sais assez. Atteins l'objectif affiché à droite."
  lesson:
    misplaced: "<yellow>Cette tour ne compte pas pour l'étape. Construis sur les étincelles vertes. Une tour vendue aussitôt est remboursée en entier."
    too_dear: "<yellow>Il te manque de l'or pour cette étape. Vends une tour superflue, ou quitte avec /td quit et recommence."
  defeat:
    fell: "<gray>Le château est tombé à la vague {wave}. Ennemis qui l'ont atteint : {leaks}."
    out_of_time: "<yellow>La partie a atteint sa durée maximale avant que l'objectif soit rempli."
    no_shooter: "<yellow>Tu n'avais aucune Tour de base, ni aucune autre qui tire. Construis-en plusieurs près du chemin."
    sudden_death: "<yellow>La mort subite est sans fin : on ne peut que tenir plus longtemps. L'atteindre termine le niveau."
    flyers: "<yellow>Les ennemis volants ignorent ton labyrinthe, et la plupart de tes tours ne les atteignaient pas. Couvre aussi la ligne droite."
    out_of_reach: "<yellow>Tours trop loin du chemin pour tirer : {count}. Prends-en une en main pour voir le chemin et sa portée."
    armour: "<yellow>Leur armure arrêtait la plupart de tes coups. Améliore tes tireurs, ou ajoute un Broyeur d'armure ou un Distributeur de napalm."
    no_siege: "<yellow>Aucune tour n'atteignait la forteresse à abattre, et les vagues ont continué. Construis-en près d'elle."
    chests: "<yellow>Les vagues continuent tant qu'un coffre est fermé, et il en restait {count}. Construis près d'un coffre, puis fais un clic droit dessus."
    unspent_gold: "<yellow>Il te restait {gold} pièces d'or. Dépense-les en tours et en améliorations, même pendant une vague."
    no_maze: "<yellow>Les ennemis ont pris le plus court chemin. Barre-le de murs, pour qu'ils repassent devant tes tours."
    outgunned: "<yellow>Tes tours infligeaient trop peu de dégâts. Améliore celles que le chemin longe le plus, et donne-leur des soutiens."
    retry: "<click:run_command:'/td join {level}'><gold><underlined>Réessayer</underlined></gold></click>"
  title:
    level: "<gold>{title}"
    won: "<green>Victoire !</green>"
    lost: "<red>Le château est tombé.</red>"
    summary: "Vagues repoussées : {waves}. Éliminations : {kills}."
  price:
    place: "<gray>Coût : <dark_green>{price}</dark_green> | Or : <gold>{gold}"
    upgrade: "<gray>Amélioration : <green>{price}</green> | Or : <gold>{gold}"
    upgrade_too_dear: "<gray>Amélioration : <red>{price}</red> | Or : <gold>{gold}"
    sell: "<green>Vendre pour {price}"
  targeting:
    first: "<gray>Cette tour garde sa cible, puis prend le premier ennemi apparu."
    castle: "<gray>Cette tour vise l'ennemi le plus proche du château."
    strongest: "<gray>Cette tour vise l'ennemi le plus fort."
    nearest: "<gray>Cette tour vise l'ennemi le plus proche d'elle."
  refused:
    game_over: "<red>La partie est terminée."
    outside_board: "<red>C'est hors de la zone de jeu."
    not_floor: "<red>Les tours ne se posent que sur le sol dégagé."
    occupied: "<red>Il y a déjà une tour ici."
    locked: "<red>Ce niveau n'autorise pas cette tour."
    not_enough_gold: "<red>Tu n'as pas assez d'or."
    enemy_in_the_way: "<red>Un ennemi occupe cette case."
    blocks_path: "<red>Les ennemis n'auraient plus de chemin."
    no_tower: "<red>Il n'y a pas de tour sur cette case."
    not_upgradable: "<red>Cette tour ne peut pas être améliorée."
    does_not_shoot: "<red>Cette tour ne tire pas."
    wave_under_way: "<red>Repousse d'abord cette vague."
    waves_held: "<red>Termine d'abord l'étape du tutoriel."
    no_such_wave: "<red>Ce niveau n'a pas cette vague."
    no_chest: "<red>Il n'y a pas de coffre sur cette case."
    chest_opened: "<red>Ce coffre est vide."
    chest_needs_tower: "<red>Construis d'abord une tour à côté du coffre."
    not_started: "<red>Les coffres restent fermés jusqu'à la première vague."
    too_many_actions: "<red>Cette partie a atteint sa limite d'actions."
  sidebar:
    title: "<gold><bold>{title}"
    wave: "<gray>Vague : <white>{wave}"
    initial: "<green>Construis, puis Vague suivante"
    building: "<gray>Prochaine vague : <white>{value} s"
    enemies: "<gray>Ennemis restants : <white>{value}"
    over: "<gray>Partie terminée"
    gold: "<gray>Or : <gold>{value}"
    castle: "<gray>Château : <red>{value}</red> / {max}"
    speed: "<gray>Vitesse : <white>{speed}×"
    cheat: "<yellow>Mode triche"
    next: "<gold>À la vague {wave}"
    group: "<white>{amount} × {name}"
    traits: "  <red>❤ {health}</red><gray>{traits}"
    goal:
      endless: "<aqua>Vagues repoussées : <white>{value}"
      clear_waves: "<aqua>Vagues repoussées : <white>{value} / {needed}"
      destroy_enemy_buildings: "<aqua>Forteresses rasées : <white>{value} / {needed}"
      destroy_building: "<aqua>À raser : {target} <white>{value} / {needed}"
      survive_ticks: "<aqua>Survivre : <white>{value} / {needed} s"
      defend: "<aqua>Défendre : <white>{value} / {needed} s"
      reach_gold: "<aqua>Trésorerie : <white>{value} / {needed}"
      collect_chests: "<aqua>Coffres ouverts : <white>{value} / {needed}"
  trait:
    boss: boss
    air: volant
    fast: rapide
    resist: résistant
    horde: horde
    treasure: trésor
    armour: cuirassé
  element:
    none: "<gray>Sans affinité</gray>"
    water: "<blue>Eau</blue>"
    fire: "<red>Feu</red>"
    air: "<white>Air</white>"
    earth: "<dark_green>Terre</dark_green>"
  tool:
    tower: "<green>{name}\n<gold>Coût de base : {cost} or\n{effect}\n{element}\n<yellow>Clic droit sur une case pour la construire."
    guide: ["<aqua>Guide", "<yellow>Clic droit pour le lire.", "<yellow>Clic gauche pour une pause en solo."]
    upgrade:
      - "<aqua>Améliorer"
      - "<gray>Chaque niveau coûte {factor} fois le précédent."
      - "<yellow>Clic droit sur une tour pour l'améliorer."
      - "<yellow>Clic gauche pour changer sa cible."
    sell:
      - "<aqua>Vendre"
      - "<gray>Rend {percent} % du coût d'une tour, ou son prix"
      - "<gray>de pose pendant ses {seconds} premières secondes."
      - "<yellow>Clic droit sur une tour pour la vendre."
    next_wave:
      - "<aqua>Vague suivante"
      - "<yellow>Clic droit pour appeler la vague."
      - "<yellow>Clic gauche pour changer la vitesse."
    more_towers: ["<aqua>Autres tours", "<yellow>Clic droit pour choisir parmi toutes."]
  more_towers:
    title: "Tours"
    no_room: "<red>Libère d'abord la case 4, 5 ou 6 de ta barre."
  does:
    shoot: ["Dégâts : {damage}, ×{growth} à chaque amélioration", "Portée : {range} blocs", "{interval} s par attaque"]
    earn: ["Rapporte {income} or après chaque vague", "entière, +{income_step} par amélioration."]
    block: ["Un mur pour ton labyrinthe.", "Pas d'amélioration."]
    support: "Donne aux tireurs voisins :"
    grow: "{effect}, +{step} par amélioration"
    beam: "Son faisceau se renforce sur une même cible."
    ground_only: "Ne touche pas les volants."
    air_only: "Ne touche que les volants."
    ignore: "Bonus de soutien ignoré : {effect}."
  effect:
    attack_speed: "+{bonus} % de vitesse d'attaque"
    range: "+{bonus} blocs de portée"
    beam: "Générateurs de faisceau : {bonus}"
    splash: "Rayon d'explosion : {bonus} blocs"
    slow: "Ralentit de {bonus} %"
    crush: "{bonus} % du coup brise l'armure"
    critical: "{bonus} % de chance de critique"
    bounty: "+{bonus} % d'or par élimination"
    burn: "{bonus} % du coup brûle"
    chain: "Rebonds sur d'autres ennemis : {bonus}"
  effect_name:
    attack_speed: vitesse
    range: portée
    beam: faisceau
    splash: explosion
    slow: ralentissement
    crush: broyage
    critical: critiques
    bounty: or
    burn: feu
    chain: rebonds
  tower:
    basic:
      name: Tour de base
      effect: ["Peu chère, profite de tout soutien.", "Dégâts : {damage}, ×{growth} à chaque amélioration", "Portée : {range} blocs", "{interval} s par attaque"]
    barricade:
      name: Barricade
      effect: ["Un mur bon marché pour ton labyrinthe.", "Pas d'amélioration."]
    sugar:
      name: Tour de sucre
      effect: ["Les tireurs voisins tirent {bonus} %", "plus vite, +{step} % par amélioration."]
    spyglass:
      name: Tour à longue-vue
      effect: ["Les tireurs voisins gagnent {bonus} bloc", "de portée, +{step} par amélioration."]
    beam:
      name: Générateur de faisceau
      effect: ["Les tireurs voisins tirent un faisceau :", "{beam_interval} s par attaque, jusqu'à {charged}× les dégâts", "en {charge} s sur une même cible.", "Les améliorations accélèrent la charge."]
    explosion:
      name: Usine d'explosion
      effect: ["Les tireurs voisins infligent 1/{splash} des", "dégâts à {bonus} blocs autour de la cible,", "+{step} par amélioration."]
    ice:
      name: Boîte de glace
      effect: ["Les tireurs voisins ralentissent de", "{bonus} % pendant {slow} s, +{step} % par amélioration.", "Au plus {slow_max} % en tout."]
    crusher:
      name: Broyeur d'armure
      effect: ["Les tireurs voisins retirent à l'armure", "{bonus} % de chaque coup, +{step} % par amélioration."]
    obsidian:
      name: Carrière d'obsidienne
      effect: ["Les tireurs voisins ont {bonus} % de chances", "d'infliger {critical}×, +{step} % par amélioration."]
    gold_mine:
      name: Mine d'or
      effect: ["Les tireurs voisins gagnent {bonus} % de plus", "par élimination, +{step} % par amélioration."]
    napalm:
      name: Distributeur de napalm
      effect: ["Les tireurs voisins changent {bonus} % du", "coup en feu qui ignore l'armure,", "+{step} % par amélioration."]
    longbow:
      name: Grand arc
      effect: ["De lourdes flèches, de loin.", "Dégâts : {damage}, ×{growth} à chaque amélioration", "Portée : {range} blocs", "{interval} s par attaque"]
    bombard:
      name: Bombarde
      effect: ["Frappe toute une foule.", "Dégâts : {damage}, ×{growth} à chaque amélioration", "Portée : {range} blocs", "{interval} s par attaque"]
    skyguard:
      name: Garde-ciel
      effect: ["Dégage le ciel.", "Dégâts : {damage}, ×{growth} à chaque amélioration", "Portée : {range} blocs", "{interval} s par attaque"]
    storm_coil:
      name: Bobine d'orage
      effect: ["Use vite les boucliers.", "Dégâts : {damage}, ×{growth} à chaque amélioration", "Portée : {range} blocs", "{interval} s par attaque"]
    market:
      name: Marché
      effect: ["Rapporte {income} or après chaque vague", "entière, +{income_step} par amélioration.", "Plus tôt il est bâti, plus il rapporte."]
  guide:
    start: "<bold>Défense de tours</bold>\n\nLes ennemis vont des portails à ton château au plus court.\n\nChaque tour bloque sa case. Bâtis un labyrinthe qui les garde à portée, mais laisse un chemin."
    tools: "<bold>Outils</bold>\n\nClic droit sur une case avec une tour, Améliorer ou Vendre. Tu voles et atteins tout le plateau.\n\nLe prix s'affiche en bas. Vague suivante lance le combat."
    supports: "<bold>Soutiens</bold>\n\nD'autres tours attendent dans ton inventaire. Un soutien renforce les tireurs qui l'entourent, et leurs bonus se cumulent."
    enemies: "<bold>Ennemis</bold>\n\nLes volants ignorent ton labyrinthe. Plus tard, une armure réduit chaque coup.\n\nL'Eau bat le Feu, le Feu l'Air, l'Air la Terre, et la Terre l'Eau."
    rage: "<bold>Rage</bold>\n\nAprès {turns} demi-tours, un ennemi enrage : il traverse les tours et rien ne le ralentit.\n\nAllonger le chemin devant lui ne compte pas."
    together: "<bold>Commandes</bold>\n\n/td invite\njouer à plusieurs\n\n/td speed, /td pause\nrégler le rythme\n\n/td quit\npartir et récupérer tes affaires"
    tower: "<bold>{name}</bold>\n{cost} or\n\n{effect}"
  menu:
    title: "Défense de tours"
    level: ["<gold>{title}", "<gray>{description}", "<dark_gray>{columns} × {rows} cases", "{state}"]
    locked: "<red>Verrouillé : termine le niveau précédent"
    open: "<yellow>Clique pour jouer"
    finished: "<green>Terminé. Clique pour rejouer"
  list:
    levels: "<gold>Niveaux"
    level: "<click:suggest_command:'/td join {level}'><white>{level}</white> <gray>{title}</click>"
    games: "<gold>Parties en cours : {count}"
    game: "<click:suggest_command:'/td spectate {player}'><white>{players}</white> <gray>{title}, vague {wave}</click>"
    secret_game: "<white>{players}</white> <gray>{title}, vague {wave}"
  snapshots:
    title: "<gold>Sauvegardes de {player} : {count}"
    line: "<gray>{number} : il y a {hours} h {minutes} min, {items} objets"
    unreadable: "<red>La sauvegarde {number} est illisible : {cause}"
    no_such: "<red>Ce joueur n'a pas de sauvegarde {number}."
    in_game: "<red>Ce joueur est en partie. Attends son retour."
    failed: "<red>Rien n'a été restauré : {cause}"
    released: "<green>Restauré. {player} garde aussi son inventaire actuel."
    restored: "<green>Restauré. Ce que portait {player} est maintenant sa sauvegarde 1."
  status:
    games: "<gray>Parties : <white>{games}</white> ({building} en construction), joueurs : <white>{players}</white>, parcelles : <white>{plots}"
    entities: "<gray>En jeu : <white>{towers}</white> tours, <white>{enemies}</white> ennemis, <white>{arrows}</white> flèches"
    figures:
      packets: "<gray>Figurines : <white>paquets</white>, par PacketEvents sous Minecraft {version}. Le serveur ne garde aucune entité pour une partie."
      entities: "<gray>Figurines : <white>entités</white>, car {reason}. Créatures : <white>{mobs}</white> sur {max}, objets à leur place : <white>{stand_ins}"
      chosen: "defence.figures vaut entities"
      no_library: "PacketEvents n'est pas installé"
      unknown_version: "Rampart n'a pas de tables de paquets pour Minecraft {version}"
      mismatch: "PacketEvents parle le protocole {library} et ce serveur le {server} ; mets PacketEvents à jour"
      failed: "l'envoi des paquets a échoué ({cause}) ; /rampart reload les essaie de nouveau"
    snapshots_unknown: "<gray>Sauvegardes en attente : <white>inconnu tant que la base ne répond pas"
    no_snapshots: "<gray>Sauvegardes en attente : <white>0"
    snapshots: "<gray>Sauvegardes en attente : <white>{count}</white> ({names})"
