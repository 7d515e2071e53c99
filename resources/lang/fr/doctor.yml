help:
  rampart:
    doctor: "Teste Rampart sur ce serveur, et écrit doctor.txt."
doctor:
  usage: "<red>Tape /rampart doctor, ou /rampart doctor trip pour visiter un plateau d'essai."
  busy: "<red>Le diagnostic est déjà en cours. Attends sa dernière ligne."
  begun: "<gold>Vérification de Rampart sur ce serveur. Cela prend environ une minute."
  progress: "<dark_gray>[{number}/{count}]</dark_gray> {finding}"
  line:
    pass: "<green>PASS</green> <gray>{check} : {text}"
    warn: "<yellow>WARN</yellow> <white>{check} : {text}"
    fail: "<red>FAIL</red> <white>{check} : {text}"
  summary: "<gold>{passed} PASS, {warned} WARN, {failed} FAIL.</gold> Tout est dans {file}, dans le dossier de Rampart. Joins ce fichier à tout signalement."
  unwritten: "<red>Impossible d'écrire {file} : {cause}"
  logged: "{advice} La cause est dans le journal du serveur."
  switched_off: "Non vérifié, car le tower defence est désactivé. Pour y jouer, active modules.defence dans config.yml."
  no_board: "Non vérifié, car aucun plateau n'a pu être construit. Vois d'abord la ligne « plot »."
  disabled: "{plugin} est installé mais désactivé. Cherche son erreur dans le journal du serveur."
  run:
    interrupted: "Un arrêt ou un rechargement a interrompu les tests. Relance /rampart doctor."
    faulted: "Une erreur de Rampart a interrompu les tests. Signale-la, avec le journal du serveur."
  library:
    passed: "La bibliothèque native fonctionne, et {size} Kio ont fait l'aller-retour avec Java sans changer."
    failed: "La bibliothèque native et Java ne se comprennent pas. Installe une nouvelle copie du jar, et signale-le si rien ne change."
  database:
    local: "SQLite a enregistré une valeur et l'a rendue."
    shared: "MariaDB a enregistré une valeur et l'a rendue."
    lost: "La base fonctionne, mais a perdu des données depuis le démarrage. Consulte /rampart status, et restaure une sauvegarde."
    failed: "Une valeur n'a pas pu être enregistrée puis relue. Vérifie l'espace disque, et la section store de config.yml."
  world:
    passed: "Le monde des arènes est chargé, avec ses règles de jeu."
    unsaved: "La sauvegarde est coupée dans le monde des arènes, donc ses chunks ne se déchargent jamais. Lance /save-on, ou réactive-la dans ton gestionnaire de mondes."
    rules: "Des règles de jeu du monde des arènes ont changé. Rétablis-les : {rules}."
    failed: "Le monde des arènes ne s'ouvre pas. Donne à general.arena_world un nom qu'aucun autre monde ne porte."
  plot:
    passed: "Un plateau a été construit, et ses {chunks} chunks sont chargés."
    failed: "Un plateau n'a pas pu être construit. Vérifie l'espace disque, et qu'aucun plugin ne décharge le monde des arènes."
  figures:
    passed: "Les {kinds} sortes d'entité qui affichent une partie sont apparues, ont bougé et ont disparu."
    failed: "Les entités qui affichent une partie n'ont pas pu apparaître, bouger ou disparaître. Exclus le monde des arènes (rampart_arenas par défaut) des plugins qui bloquent, empilent ou retirent les mobs."
  moves:
    passed: "Déplacer un mob prend {micros} µs."
    slow: "Déplacer un mob prend {micros} µs, ce qui est lent. Installe PacketEvents, ou cherche un plugin qui écoute les téléportations d'entités."
    failed: "Non mesuré, car les mobs n'ont pas pu apparaître ou bouger. Vois d'abord la ligne « figures »."
  game:
    passed: "La partie du bot s'est terminée comme prévu, avec {kills} ennemis tués, sans laisser d'entité."
    failed: "La partie du bot ne s'est pas affichée, ou n'a pas fini comme prévu. Si la ligne « figures » dit PASS, signale-le."
  capacity:
    figures: "Environ {games} petites parties tiennent à la fois, en entités, dans {budget} ms de chaque tick. Chacune prend {micros} µs, plus {upkeep} µs estimées pour ses {entities} entités."
    passed: "{figures} Si tu en attends davantage, installe PacketEvents, ou limite-les avec defence.games_max."
    on_packets: "{figures} Ce serveur affiche les parties en paquets, bien moins coûteux pour son thread principal."
    few: "{figures} Installe PacketEvents, ou baisse defence.games_max."
    unmeasured: "Non mesuré. Vois d'abord la ligne « game »."
  unloading:
    passed: "Le plateau a été retiré, et ses chunks se sont déchargés."
    taken: "Non vérifié, car une partie a pris la même parcelle. Relance /rampart doctor plus tard."
    failed: "Les chunks du plateau restent chargés. Vérifie que la sauvegarde est active, que personne ne s'y trouve, et qu'aucun plugin ne garde le monde des arènes chargé."
  items:
    passed: "Les {count} sortes d'objet ont été créées, enregistrées et relues."
    failed: "Un objet n'a pas pu être créé, ou est revenu modifié. Vérifie les matériaux de tes fichiers de contenu. S'ils sont corrects, signale-le."
  recipes:
    passed: "Le serveur a les {count} recettes qu'il a reçues."
    none: "Non vérifié, car Rampart n'a donné aucune recette au serveur. C'est normal si l'équipement est désactivé."
    failed: "Une recette manque ou a changé. Cherche un plugin qui retire des recettes, ou un objet inconnu dans tes fichiers de contenu, puis redémarre."
  packets:
    absent: "PacketEvents n'est pas installé, donc les parties s'affichent en entités. Installe-le si beaucoup jouent en même temps."
    passed: "PacketEvents parle le protocole de ce serveur, celui de la {version}, et a encodé {count} paquets, de toutes les sortes qu'utilisent les parties. Pour en envoyer, lance /rampart doctor trip en jeu."
    unused: "PacketEvents convient, mais les parties s'affichent en entités. Mets defence.figures à auto, puis lance /rampart reload."
    unfit: "Les parties s'affichent en entités, car {reason}. Mets à jour PacketEvents et Rampart."
    failed: "PacketEvents n'a pas pu créer ou envoyer un paquet, donc les parties se rabattent sur les entités. Mets-le à jour, puis redémarre."
    omitted: "Les paquets fonctionnent, mais omettent ce que ce serveur n'a pas : {omissions}. Corrige-le dans tes fichiers de contenu."
  placeholders:
    absent: "PlaceholderAPI n'est pas installé. Seuls les affichages d'autres plugins en ont besoin."
    passed: "PlaceholderAPI a rempli un des placeholders de Rampart."
    failed: "PlaceholderAPI ne remplit pas les placeholders de Rampart. Mets-le à jour, puis redémarre."
  economy:
    absent: "Vault n'est pas installé, donc les récompenses en argent attendent. Installe-le avec une économie pour les verser."
    passed: "Vault a une économie, {name}, qui est activée. Rien n'a été versé."
    none: "Vault n'a pas d'économie en état de marche, donc les récompenses en argent ne peuvent pas être versées. Installe un plugin d'économie, ou cherche son erreur dans le journal du serveur."
    failed: "Vault ou son économie n'a pas répondu. Mets les deux à jour, puis redémarre."
  models:
    absent: "FreeMinecraftModels n'est pas installé, donc les tours sont des mobs ordinaires."
    passed: "FreeMinecraftModels a {found} des {count} modèles que les tours peuvent porter. L'un d'eux est apparu, a bougé et a disparu."
    none: "FreeMinecraftModels n'a fourni aucun des {count} modèles que les tours peuvent porter. Installe ceux que nomme content/towers.yml, ou mets-le à jour."
    failed: "FreeMinecraftModels n'a pas pu faire apparaître, déplacer ou retirer un modèle. Mets-le à jour, ou mets models à false dans content/scene.yml."
    unused: "Aucune tour ne doit porter de modèle, donc FreeMinecraftModels ne sert pas."
  plugins:
    passed: "Aucun plugin installé n'est connu pour demander des précautions."
    unknown: "Non vérifié, car la liste des plugins est illisible. Vois d'abord la ligne « library »."
  care:
    inventories: "{plugin} échange les inventaires. Essaie /rampart doctor trip, et augmente defence.settle_ticks s'il les échange tard."
    worlds: "{plugin} gère les mondes. Ne le laisse pas décharger le monde des arènes, ni changer ses règles de jeu ou sa sauvegarde."
    entities: "{plugin} peut bloquer, modifier ou retirer des mobs. Exclus-en le monde des arènes, sauf si les parties s'affichent en paquets."
    anti_cheat: "{plugin} peut empêcher les joueurs de survoler un plateau. Dans ce cas, exclus-en le monde des arènes."
    bedrock: "{plugin} accueille des joueurs Bedrock, qui ne voient ni modèles ni displays. Regarde une partie avec un tel client."
    reloading: "{plugin} peut recharger des plugins. Pour Rampart, utilise /rampart reload ou un redémarrage, et ne recharge jamais PacketEvents."
    jobs: "{plugin} récompense le même travail que les métiers de Rampart. Garde l'un des deux ; /job import reprend les niveaux."
  trip:
    begun: "<gold>Aller-retour vers un plateau d'essai. Cela prend environ trente secondes."
    offer: "<gold><click:run_command:'/rampart doctor trip'><underlined>Fais un court aller-retour</underlined></click></gold> vers un plateau d'essai, qui vérifie aussi ton inventaire : /rampart doctor trip"
    queued: "<red>Un aller-retour te ferait perdre ta place dans la file d'attente. Quitte-la d'abord."
    passed: "Un joueur est entré dans une partie et en est revenu avec le même inventaire."
    changed: "Un joueur est revenu avec {count} emplacements modifiés. Consulte /rampart snapshots, augmente defence.settle_ticks, et signale-le."
    turned_away: "Le joueur n'a jamais atteint le plateau. Cherche un plugin qui bloque les téléportations vers le monde des arènes."
    elsewhere: "Le joueur est revenu dans un autre monde. Cherche un plugin qui détourne les téléportations."
    refused: "Non vérifié, car le joueur ne pouvait pas rejoindre de partie à ce moment. Relance /rampart doctor trip."
    left: "Non vérifié, car le joueur est mort, a quitté le serveur ou a rejoint une autre partie. Relance /rampart doctor trip."
    failed: "Le joueur n'est pas revenu à temps. Cherche un plugin qui bloque les téléportations, et consulte /rampart snapshots."
    emptied: "L'inventaire d'un joueur a été vidé juste après son retour. S'il ne l'a pas vidé lui-même, restaure-le depuis /rampart snapshots, et augmente defence.settle_ticks."
  board:
    name: "Le plateau du diagnostic"
    sights: "<gold>Tu devrais voir</gold> un plateau en damier sous toi, avec un château à un bout. Les tours apparaissent une à une, sous forme de mobs immobiles. Des zombies avancent ensuite sans à-coups entre elles, se font tirer dessus et disparaissent. Tu rentres dans {seconds} secondes. Si tu vois autre chose, signale-le."
    packets: "Le plateau d'essai a été envoyé en paquets, sans erreur. Seul le joueur peut dire s'il s'affichait bien."
    entities: "Le plateau d'essai était là, en entités. Seul le joueur peut dire s'il s'affichait bien."
    unseen: "Non vérifié, car le joueur a quitté le plateau trop tôt. Relance /rampart doctor trip, et reste jusqu'à la fin."
    unsent: "Le plateau d'essai n'a pas pu être envoyé en paquets. Mets à jour PacketEvents, ou mets defence.figures à entities."
    empty: "Le plateau d'essai n'avait aucune tour. Exclus le monde des arènes des plugins qui bloquent les mobs."
