help:
  rampart:
    import:
      eternaltd: "Import the levels, waves and worlds of plugins/EternalTD."
scenery:
  status: "<gray>Scenery: {chunks} chunks still to paste"
editor:
  bounds: "<green>The scenery is {width} × {height} × {length} blocks. See it with /td edit preview."
  bad_bounds: "<red>These bounds are too wide: {cause}"
  capturing: "<gray>Your build is being captured..."
  busy: "<red>A build is being captured already. Try again when it is done."
  not_captured: "<red>Your build could not be captured: {cause}"
  tamed: "<yellow>Scenery is only looks, so it goes without {blocks}."
  previewing: "<green>This is a preview, with free towers. Use /td quit to go back, and /td edit save to keep it."
  saved_both: "<green>Saved levels/{level}.json and {scenery}. <click:run_command:'/td join {level}'><underlined>Play it"
  file_taken: "<red>There is a file {file} already. Give your level another name with /td edit new."
import:
  begun: "<gray>Importing from EternalTD..."
  failed: "<red>Nothing was imported: {cause}"
  imported: "<green>{file}: imported as {path}"
  kept: "<gray>{file}: not imported: {path} exists, and is left as it is"
  refused: "<red>{file}: not imported: {cause}"
  note: "<yellow>  {note}"
  in_console: "<gray>The report on each file is too long for chat, and is in the console."
  done: "<green>{imported} imported, {kept} already there, {refused} refused"
