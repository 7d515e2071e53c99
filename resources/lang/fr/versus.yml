help:
  td:
    versus: "Ouvre le menu du versus : files, défis, entraînement et classement."
    versus.challenge: "Défie un joueur en match non classé. Nomme les deux partenaires pour un deux contre deux."
    versus.accept: "Accepte un défi, ou une invitation à entrer dans la file à deux."
    versus.decline: "Refuse un défi ou une invitation."
    versus.cancel: "Retire ton défi ou ton invitation."
    versus.practice: "Joue en versus contre le bot."
    versus.top: "Affiche les meilleures cotes du versus."
    queue.versus: "Attends un match classé, en 1v1 ou en 2v2. En 2v2, tu peux nommer un ami comme partenaire."
    send: "En versus, envoie un ennemi à l'autre camp, ou choisis-en un dans le menu."
td:
  tool:
    versus.send:
      - "<red>Envoyer des ennemis"
      - "<gray>Ils attaquent le château adverse,"
      - "<gray>et chaque envoi augmente ton revenu."
      - "<yellow>Clic droit pour choisir."
  refused:
    not_in_versus: "<red>C'est impossible en versus."
    not_playing: "<red>Tu as quitté ce match."
    send_locked: "<red>Cet envoi se débloque dans {seconds} s."
    gate_full: "<red>Ton portail est plein. Attends que certains de tes ennemis soient passés."
  guide:
    versus: "<bold>Versus</bold>\n\nChaque camp défend un château sur son plateau. Celui dont le château tombe a perdu.\n\nChaque tour bloque sa case. Bâtis un labyrinthe, mais laisse un chemin."
    sending: "<bold>Envois</bold>\n\nLa corne envoie des ennemis en face. Chaque envoi augmente ton revenu pour de bon.\n\nEnvoie tôt pour t'enrichir, mais bâtis assez pour tenir."
    late: "<bold>Vagues finales</bold>\n\nEn fin de match, les deux plateaux reçoivent les mêmes vagues, toujours plus fortes.\n\nSi les deux châteaux tiennent, le plus solide gagne, sinon le meilleur revenu."
    forfeit: "<bold>Partir</bold>\n\n/td quit abandonne le match, et te rend tes affaires.\n\nSi tu perds ta connexion, reviens vite : ta place est gardée un moment."
versus:
  # Ces noms sont affichés tels quels, sans mise en forme.
  maps:
    gorge: Défilé
    twin_gates: Portes jumelles
  replay: la rediffusion d'un versus
  bot: "Bot"
  unavailable: "<red>Le versus n'est pas disponible ici. Un admin peut voir pourquoi avec /rampart reload."
  no_map: "<red>Ce serveur n'a pas de carte pour le {size}v{size}."
  unknown: "<red>Il n'y a pas de {typed}. Choisis parmi : {known}."
  unknown_size: "<red>Il n'y a pas de file {typed}. Choisis 1v1 ou 2v2."
  no_match: "<red>Tu n'es pas dans un match versus. Trouves-en un avec /td versus."
  no_guests: "<red>On ne peut inviter personne dans un match. Tes amis peuvent le regarder avec /td spectate."
  fixed_pace: "<red>Un match contre d'autres joueurs ne peut être ni mis en pause ni accéléré."
  aim_at_own: "<red>Vise ton propre plateau."
  which_match: "<red>Tu n'as encore joué aucun match. Nommes-en un : /td watch versus ID."
  no_such_match: "<red>Il n'y a pas de match enregistré {id}."
  held: "<yellow>{player} ne peut pas venir pour l'instant. Le match attend {seconds} secondes."
  called_off: "<yellow>Le match est annulé, car {player} ne peut pas jouer."
  arrived: "<gray>{player} est là."
  away: "<yellow>Ton match continue, et ta place est gardée {seconds} secondes. <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>"
  returning: "<green>Ton match est toujours en cours. Tu y retournes."
  back: "<green>Te voilà de retour dans le match."
  still_running: "<red>Ton match est toujours en cours. Retournes-y avec /td resume, ou abandonne-le avec /td quit."
  you_forfeited: "<red>Tu as déclaré forfait."
  missed: "<gold>Pendant ton absence, dans ton match versus :"
  forfeited: "<yellow>{player} déclare forfait."
  unrated: "<gray>Le match n'est pas allé à son terme : aucune cote ne change."
  unlocked: "<aqua>Nouvel envoi : <white>{name}</white>, pour <gold>{price} or</gold> et <green>+{income} de revenu</green>."
  listed: "<click:suggest_command:'/td spectate {player}'><white>{players}</white> <gray>{title}</click>"
  game: "<white>{players}</white> <gray>{title}, {state}, {minutes} min, spectateurs : {spectators}</gray> <click:run_command:'/td visit {player}'><gold><underlined>Visiter</underlined></gold></click> <click:suggest_command:'/td stop {player}'><red><underlined>Arrêter</underlined></red></click>"
  title: "Versus sur {title}, {red} contre {blue}"
  admin_waiting: "<gold>En attente d'un versus : <white>{players}"
  welcome:
    subtitle: "<gray>contre <white>{rivals}"
    rated: "<gold>Match classé contre <white>{rivals}</white>. Fais tomber le château adverse avant le tien."
    friendly: "<gold>Match non classé contre <white>{rivals}</white>. Fais tomber le château adverse avant le tien."
    partner: "<gold>Tu fais équipe avec <white>{player}</white>. Le plateau, l'or, le revenu et le château sont en commun."
    practice: "<gold>Entraînement contre le <white>{rivals}</white>. Fais tomber son château avant le tien."
    build: "<yellow>Construis des tours sur le plateau sous toi, entre le portail et ton château."
    send: "<yellow>Utilise la corne pour envoyer des ennemis sur le plateau d'en face. Chaque envoi augmente ton revenu, versé toutes les {seconds} secondes."
    leave: "<gray>Tes affaires sont à l'abri. <white><click:suggest_command:'/td quit'>/td quit</click></white> abandonne le match."
  banner:
    gathering: "<yellow>En attente des autres joueurs"
    absent: "<yellow>{player} n'est plus là : forfait dans {seconds} s"
    late: "<red>Vague finale {number} sur {count}"
  late:
    soon: "<gold>Dans {seconds} secondes, les vagues finales attaquent les deux châteaux."
    begun: "<dark_red>Voici les vagues finales ! Chacune est plus forte que la précédente, jusqu'à la chute d'un château."
    title: "<dark_red>Vagues finales"
    hint: "Tiens plus longtemps que l'autre camp"
  sidebar:
    title: "<gold><bold>Versus : {title}"
    own_castle: "<gray>Ton château : <green>{value}</green> / {max}"
    own_income: "<gray>Revenu : <green>+{value}</green> toutes les {seconds} s"
    enemies: "<gray>Ennemis chez toi : <white>{value}"
    rivals: "<red>Contre {side}"
    other_castle: "<gray>Château adverse : <red>{value}</red> / {max}"
    other_income: "<gray>Revenu adverse : <white>+{value}"
    red: "<red>Nord : {side}"
    blue: "<aqua>Sud : {side}"
    income: "<gray>Revenu : <green>+{value}"
    pay: "<gray>Prochaine paie : <white>{value} s"
    unlock: "<gray>{name} dans : <white>{value} s"
    late_far: "<gray>Vagues finales : <white>{value} min"
    late_near: "<gold>Vagues finales : <white>{value} s"
    late_wave: "<red>Vague finale {number} : <white>{value} s"
    end: "<red>Fin du match : <white>{value} s"
    hint: "<yellow>La corne envoie des ennemis"
  send:
    title: "Envoyer des ennemis"
    terms: ["Coût : <gold>{price} or", "Revenu : <green>+{income}</green> toutes les {seconds} s"]
    open: ["<yellow>Clique pour envoyer.", "<yellow>Maj-clic pour en envoyer le plus possible."]
    locked: "<red>Se débloque à {time} de match."
    help:
      - "<aqua>Les envois"
      - "Les ennemis attaquent le château adverse."
      - "Chaque envoi augmente l'or qui t'est"
      - "versé toutes les {seconds} secondes."
      - "Garde de l'or pour tes tours."
    done: "<gray>Envoi : {count} × <white>{name}</white> | Revenu : <green>+{income}</green> | Or : <gold>{gold}"
  result:
    won: "<green>Victoire !</green>"
    lost: "<red>Défaite.</red>"
    draw: "<yellow>Match nul.</yellow>"
    winner: "<gold>Victoire pour {side} !</gold>"
    side: "<gray>Pour <white>{side}</white> : château {castle}, revenu {income}, envois {sent}, ennemis tués {kills}."
    links: "<click:run_command:'{again}'><gold><underlined>Rejouer</underlined></gold></click> {replay}"
    replay: "<click:run_command:'/td watch versus {id}'><gold><underlined>Revoir le match</underlined></gold></click> <dark_gray>{id}"
    undecided: "<yellow>Le match s'est terminé sans résultat."
  cause:
    castle: "Château tombé : {loser}."
    forfeit: "Forfait : {loser}."
    time: "Les deux châteaux ont tenu. Leur santé départage, puis le revenu."
    draw: "Aucun camp ne l'emporte."
  rating:
    up: "<gray>Cote : <white>{points}</white> <green>(+{change})"
    down: "<gray>Cote : <white>{points}</white> <red>(-{change})"
    same: "<gray>Cote : <white>{points}</white> (inchangée)"
    own: "<gold>Ta cote : <white>{points}"
    unranked: "<gray>Nouveaux adversaires à affronter pour entrer au classement : {count}"
    limit: "<gray>Personne ne peut prendre plus de {points} points à un même adversaire."
  top:
    title: "Classement du versus"
    entry: ["<gold>{rank}. <white>{player}", "Cote : <white>{points}"]
    button: ["<red>Classement du versus", "<yellow>Clique pour le voir"]
    line: "<gold>{rank}. <white>{player}</white> <gray>{points}"
    empty: "<gray>Personne n'est encore classé."
  queue:
    place: "<yellow>Tu es numéro {place} sur {count} dans la file des matchs classés en {size}v{size}. <click:run_command:'/td queue leave'><gold><underlined>Quitter la file</underlined></gold></click>"
    bar: "<yellow>Numéro {place} dans la file <gray>du versus {size}v{size}"
    found: "<green>Ton match est trouvé."
    no_arena: "<yellow>Ton match commence dès qu'une arène se libère. <click:run_command:'/td queue leave'><gold><underlined>Quitter la file</underlined></gold></click>"
    arena_bar: "<yellow>Ton match va commencer"
    fell_through: "<yellow>Un joueur de ton match est parti. Tu reviens en tête de la file."
    partner_left: "<yellow>Ton partenaire a quitté la file, et toi avec."
    no_partner: "<red>Avec un partenaire, il faut la file du 2v2 : /td queue versus 2v2 NOM."
  offer:
    single: "{player} te défie en versus."
    double: "{player} propose un match versus : {red} contre {blue}."
    pair: "{player} te propose de faire équipe dans la file classée du 2v2."
    received: "<green>{terms} <click:run_command:'/td versus accept {maker}'><gold><underlined>Accepter</underlined></gold></click> <click:run_command:'/td versus decline {maker}'><red><underlined>Refuser</underlined></red></click> <gray>({seconds} s)"
    sent: "<green>Proposition envoyée à {players}, valable {seconds} secondes. <click:run_command:'/td versus cancel'><gold><underlined>La retirer</underlined></gold></click>"
    accepted: "<green>{player} accepte."
    accepted_by_you: "<green>Tu acceptes."
    declined: "<yellow>{player} refuse : la proposition est annulée."
    declined_by_you: "<gray>Tu refuses."
    withdrawn: "<gray>{player} a retiré sa proposition."
    withdrawn_by_you: "<gray>Ta proposition est retirée."
    expired: "<gray>La proposition de versus de {player} a expiré."
    gone: "<gray>La proposition de versus est annulée : un de ses joueurs s'est déconnecté."
    none: "<red>Aucune proposition de ce genre ne t'attend. Elle a peut-être expiré."
    none_made: "<red>Tu n'as aucune proposition en cours."
    already: "<red>Tu as déjà demandé. Attends la réponse."
    too_soon: "<red>{player} vient de refuser. Redemande plus tard."
    twice: "<red>Nomme d'autres joueurs que toi, et chacun une seule fois."
    uneven: "<red>Pour un deux contre deux, nomme tes deux adversaires, puis ton partenaire."
  choose:
    rival: "Choisis un adversaire"
    second_rival: "Choisis son partenaire"
    bot: "Choisis un bot"
    partner: "Choisis ton partenaire"
    player: ["<white>{player}", "<yellow>Clique pour choisir"]
    nobody: "<red>Il n'y a pas assez d'autres joueurs en ligne. Essaie /td versus practice."
  bots:
    builder: ["<green>Bâtisseur", "N'envoie rien : tu apprends en paix.", "<yellow>Clique pour jouer"]
    sender: ["<green>Attaquant", "Ne construit rien, et attaque d'emblée.", "<yellow>Clique pour jouer"]
    even: ["<gold>Équilibré", "Moitié en tours, moitié en envois.", "<yellow>Clique pour jouer"]
    adaptive: ["<red>Stratège", "Le plus fort. Il bâtit le nécessaire,", "et attaque avec le reste.", "<yellow>Clique pour jouer"]
  menu:
    title: "Versus"
    button: ["<red>Versus", "Construis des tours, et envoie des ennemis", "à d'autres joueurs ou au bot.", "<yellow>Clique pour ouvrir"]
    rules:
      - "<aqua>Comment jouer"
      - "Chaque camp défend un château avec des tours,"
      - "et envoie des ennemis à l'autre camp."
      - "Chaque envoi augmente ton revenu."
      - "Le camp dont le château tombe a perdu."
    single: ["<gold>1v1 classé", "En attente : {count}", "<yellow>Clique pour entrer dans la file"]
    double: ["<gold>2v2 classé", "Un partenaire t'est attribué.", "En attente : {count}", "<yellow>Clique pour entrer dans la file"]
    pair: ["<gold>2v2 classé avec un ami", "<yellow>Clique pour choisir ton partenaire"]
    challenge: ["<green>Défier un joueur", "Un contre un, non classé.", "<yellow>Clique pour choisir"]
    double_challenge: ["<green>Défier deux joueurs", "Deux contre deux, non classé.", "<yellow>Clique pour choisir"]
    practice: ["<green>Entraînement", "Contre un bot, non classé.", "<yellow>Clique pour choisir"]
    top: ["{rating}", "<yellow>Clique pour voir le classement"]
    leave: "<red>Quitter la file"
  sign:
    title: "Versus {size}v{size}"
    load: "{count} dans la file"
