help:
  rampart:
    import:
      eternaltd: "Importer les niveaux, vagues et mondes de plugins/EternalTD."
scenery:
  status: "<gray>Décor : encore {chunks} tronçons à poser"
editor:
  bounds: "<green>Le décor mesure {width} × {height} × {length} blocs. Vois-le avec /td edit preview."
  bad_bounds: "<red>Ces limites sont trop vastes : {cause}"
  capturing: "<gray>Capture de ta construction en cours..."
  busy: "<red>Une construction est déjà en cours de capture. Réessaie ensuite."
  not_captured: "<red>Impossible de capturer ta construction : {cause}"
  tamed: "<yellow>Un décor n'est qu'une apparence : il se passe de {blocks}."
  previewing: "<green>Ceci est un aperçu, où les tours sont gratuites. /td quit pour revenir, /td edit save pour le garder."
  saved_both: "<green>levels/{level}.json et {scenery} sont écrits. <click:run_command:'/td join {level}'><underlined>Jouer"
  file_taken: "<red>Le fichier {file} existe déjà. Renomme ton niveau avec /td edit new."
import:
  begun: "<gray>Import depuis EternalTD..."
  failed: "<red>Rien n'a été importé : {cause}"
  imported: "<green>{file} : importé sous {path}"
  kept: "<gray>{file} : non importé : {path} existe, et reste tel quel"
  refused: "<red>{file} : non importé : {cause}"
  note: "<yellow>  {note}"
  in_console: "<gray>Le rapport par fichier est trop long pour le tchat : il est dans la console."
  done: "<green>Importés : {imported}, déjà présents : {kept}, refusés : {refused}"
