help:
  td:
    pause: "Mets en pause une partie en solo ou un enregistrement, ou relance-les."
    resume: "Retourne dans ta partie interrompue."
    discard: "Abandonne ta partie sauvegardée."
    watch: "Regarde dans une arène une partie du classement d'un niveau."
    allow: "Laisse un invité dépenser tout l'or, et vendre ou recibler toute tour."
    deny: "Limite un invité à sa part de l'or et à ses propres tours."
    kick: "Renvoie un invité ou un spectateur de ta partie."
td:
  join:
    loading: "<gray>Ta partie est en cours de chargement..."
    withdrawn: "<gray>Cette partie ne sera pas ouverte."
    unreadable: "<red>Cette partie est illisible. Le journal du serveur en donne la raison."
    barred: "<red>On t'a renvoyé de cette partie. Seul son hôte peut te réinviter."
  pause:
    "on": "<yellow>La partie est en pause. <click:run_command:'/td pause'><gold><underlined>Reprendre</underlined></gold></click>"
    "off": "<gray>La partie reprend."
    refused: "<red>Rien ne peut être modifié pendant la pause. <click:run_command:'/td pause'><gold><underlined>Reprendre</underlined></gold></click>"
    not_alone: "<red>Seule une partie en solo peut être mise en pause."
    too_long: "<gray>La pause a duré {minutes} min : l'arène est libérée."
  banner:
    paused: "<yellow><bold>En pause</bold></yellow> <gray>/td pause pour reprendre"
    countdown: "<yellow>Prépare-toi : {seconds}"
    recording: "<aqua>Enregistrement : <white>{players}"
    part: "<yellow>Ta participation : {spent} or sur {needed} dépensés en tours"
  resume:
    waits: "<green>Ta partie « {title} » t'attend. <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>"
    team_waits: "<green>Ton équipe joue encore « {title} ». <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>"
    kept: "<gray>Tu peux retourner dans ta partie avec <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>."
    welcome: "<green>Tu retrouves la partie là où elle en était."
    outdated: "<yellow>Ce niveau a changé depuis. Ta partie garde la carte et les règles de son début."
    at_stake: "<yellow>Ta première action ici abandonne ta partie sauvegardée « {title} ». Pour la garder, fais /td quit puis /td resume."
    replaced: "<gray>Cette partie remplace ta partie sauvegardée « {title} »."
    spared: "<yellow>Cette partie n'est pas sauvegardée, pour que tu gardes la tienne."
    discard: "<gray>Elle reste sauvegardée jusqu'à ta prochaine partie. <click:suggest_command:'/td discard'><red><underlined>L'abandonner</underlined></red></click>"
    discarded: "<gray>Tu as abandonné ta partie sauvegardée."
    none: "<red>Aucune partie ne t'attend. Lances-en une avec /td join."
    elsewhere: "<red>Ta partie est encore ouverte sur un autre serveur. Réessaie dans un instant, ou quand il sera revenu."
    no_level: "<red>Ta partie sauvegardée ne peut pas reprendre ici : ce serveur n'a pas de niveau {level}."
  watch:
    welcome: "<gray>Ceci est une partie jouée par {players}. La montre la met en pause, et la plume change sa vitesse. Quitte avec <white><click:run_command:'/td quit'>/td quit</click></white>."
    over: "<gray>L'enregistrement s'arrête ici.</gray>"
    no_place: "<red>Personne n'occupe la place {place} dans {title}."
    unchangeable: "<red>Un enregistrement ne peut pas être modifié."
  remote:
    pause: ["<aqua>Pause", "<yellow>Clic droit pour arrêter ou reprendre."]
    speed: ["<aqua>Vitesse", "<yellow>Clic droit pour changer de vitesse."]
  team:
    part: "<gray>Il faut {percent} % de ce que l'équipe dépense en tours, soit {gold} or au moins."
    small_part: "<gray>Cette partie ne compte pas pour toi : tu as dépensé {spent} or en tours, et il t'en fallait {needed}."
    guest_rules: "<gray>Tu peux dépenser une part égale de l'or, et vendre ou recibler tes propres tours."
    host_rules: "<gray>{player} peut dépenser une part égale de l'or, et ne modifier que ses tours. <click:run_command:'/td allow {guest}'><gold><underlined>Tout autoriser</underlined></gold></click> <click:suggest_command:'/td kick {guest}'><red><underlined>Renvoyer</underlined></red></click>"
    new_host: "<gray>{player} est maintenant l'hôte."
    not_yours: "<red>Cette tour n'est pas à toi. {host} peut t'autoriser à la modifier, avec /td allow."
    shared_tower: "<red>Un équipier a aussi payé pour cette tour. {host} peut t'autoriser à la vendre, avec /td allow."
    over_share: "<red>C'est plus que ta part de l'or : il t'en reste {gold}. {host} peut t'autoriser à dépenser plus, avec /td allow."
    allowed: "<green>{player} peut maintenant dépenser tout l'or, et vendre ou recibler toute tour."
    denied: "<gray>{player} doit s'en tenir à sa part de l'or et à ses propres tours."
    not_host: "<red>Seul l'hôte peut faire cela."
    no_guest: "<red>{player} ne fait pas partie de tes invités."
    no_builder: "<red>{player} ne construit pas dans ta partie."
    removed: "<gray>Tu as renvoyé {player} de la partie."
    you_were_removed: "<red>L'hôte t'a renvoyé de la partie."
    barred: "<red>{player} a été renvoyé de cette partie. Seul l'hôte peut le réinviter."
top:
  watch: "<yellow>Clique pour la regarder"
  watch_too: "<yellow>Clic droit pour la regarder"
