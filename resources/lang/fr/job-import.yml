jobs:
  import:
    done: "<green>{file} importé : {raised} niveau(x) relevé(s), pour {players} joueur(s). {kept} étaient déjà
      aussi hauts."
    previewed: "<gold>Aperçu de {file} : {raised} niveau(x) monteraient, pour {players} joueur(s). {kept} sont
      déjà aussi hauts. Rien n'a changé ; relance sans « preview » pour importer."
    progress: "<gray>{file} : {done} joueurs sur {all}."
    yours: "<gold>Ton niveau a été repris : {job} {level}."
    mapped: "<gray>{theirs} → {job} : {count} ligne(s). Le plus haut, {best}, vaut ici le niveau {level}."
    left_out: "<gray>{theirs} : {count} ligne(s) écartée(s), selon content/job-import.yml."
    unmapped: "<yellow>{theirs} : {count} ligne(s) sans métier ici. Donne-lui-en un dans content/job-import.yml."
    remark: "<yellow>{remark}"
    reported: "<yellow>{unused} ligne(s) inutilisable(s), et {capped} au-dessus du niveau maximal. Toutes sont
      dans imports/{report}."
    reported_unused: "<yellow>{unused} ligne(s) inutilisable(s). Toutes sont dans imports/{report}."
    unreported: "<red>{unused} ligne(s) inutilisable(s), et {capped} au-dessus du niveau maximal. Leur liste
      n'a pas pu être écrite : {cause}"
    line: "Ligne {line}"
    row: "Table {table}, id {id}"
    at: "{place} : {cause}"
    at_player: "{place} ({who}) : {cause}"
    cause:
      no_player: "elle n'a ni UUID ni nom de joueur."
      bad_uuid: "« {value} » n'est pas l'UUID d'un joueur."
      unknown_name: "elle n'a pas d'UUID, et aucun « {value} » n'est venu. Ajoute l'UUID, ou réimporte après sa venue."
      ambiguous_name: "elle n'a pas d'UUID, et plusieurs joueurs s'appellent « {value} »."
      no_job: "elle n'a pas de métier."
      unknown_job: "il n'y a pas de métier « {value} ». Associe-le dans content/job-import.yml, ou ajoute-le dans
        content/jobs.yml."
      no_level: "elle n'a pas de niveau."
      bad_level: "« {value} » n'est pas un niveau. Écris un nombre entier, en chiffres seuls."
      not_utf8: "« {value} » n'est pas en UTF-8. Enregistre le fichier en « CSV UTF-8 »."
      extra_cell: "« {value} » n'est dans aucune colonne. Mets entre guillemets une cellule qui contient le séparateur."
      short_line: "elle est tronquée, après {value} champ(s)."
      capped: "{value} dépasse le niveau maximal, et compte pour {level}."
    busy: "<red>Un import ou un export est en cours. Attends qu'il se termine."
    cut_short: "<red>La base de données a cessé de répondre avant la fin de {file}. Relance la commande à son
      retour : rien ne compte deux fois."
    outside: "<red>« {file} » n'est pas dans le dossier imports/ du plugin. Donne seulement le nom du fichier."
    no_files: "<red>Il n'y a pas de fichier « {file} ». Mets-le dans le dossier imports/ du plugin, qui est vide."
    no_file: "<red>Il n'y a pas de fichier « {file} » dans le dossier imports/ du plugin. Il contient : {files}"
    unreadable: "<red>{file} est illisible : {cause}"
    too_large: "<red>{file} dépasse la limite de {limit} Mio. Découpe-le."
    workbook: "<red>{file} est un classeur ou une archive. Enregistre-le en CSV, ou décompresse-le."
    no_header: "<red>{file} n'a pas de ligne d'en-tête avec les colonnes uuid, name, job et level, et ne vient ni
      de Jobs Reborn ni de mcMMO. Il faut une ligne par métier de chaque joueur, et non une colonne par
      métier. Une seule des colonnes uuid et name suffit."
    not_utf8: "<red>{file} n'est pas en UTF-8, et aucun en-tête n'y est lisible. Enregistre-le en « CSV UTF-8 »."
    two_columns: "<red>{file} a deux fois la colonne « {column} ». Retires-en une."
    open_quote: "<red>La ligne {line} de {file} ouvre un guillemet qui déborde sur les suivantes. Rien n'a été importé."
    not_jobs_reborn: "<red>{file} ne se lit pas comme une base de Jobs Reborn : {cause}"
  export:
    begun: "<gray>Export des niveaux…"
    done: "<green>{count} niveau(x) exporté(s) dans imports/{file}."
    exists: "<red>imports/{file} existe déjà. Donne un autre nom."
    failed: "<red>imports/{file} ne peut pas être écrit : {cause}"
help:
  job:
    import: "Relever les niveaux d'après un fichier CSV, Jobs Reborn ou mcMMO de imports/. Ajoute « preview » pour ne rien changer."
    export: "Écrire les niveaux de tous dans un fichier CSV de imports/."
