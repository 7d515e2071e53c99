jobs:
  import:
    done: "<green>Imported {file}: {raised} level(s) raised, for {players} player(s). {kept} were as high already."
    previewed: "<gold>Preview of {file}: {raised} level(s) would rise, for {players} player(s). {kept} are as
      high already. Nothing has changed; run it without “preview” to import."
    progress: "<gray>{file}: {done} of {all} players."
    yours: "<gold>Your level was carried over: {job} {level}."
    mapped: "<gray>{theirs} → {job}: {count} row(s). The highest, {best}, is level {level} here."
    left_out: "<gray>{theirs}: {count} row(s) left out, as content/job-import.yml says."
    unmapped: "<yellow>{theirs}: {count} row(s) have no job here. Give it one in content/job-import.yml."
    remark: "<yellow>{remark}"
    reported: "<yellow>{unused} row(s) cannot be used, and {capped} are above the highest level. All are in
      imports/{report}."
    reported_unused: "<yellow>{unused} row(s) cannot be used. All are in imports/{report}."
    unreported: "<red>{unused} row(s) cannot be used, and {capped} are above the highest level. Their list
      could not be written: {cause}"
    line: "Line {line}"
    row: "Table {table}, id {id}"
    at: "{place}: {cause}"
    at_player: "{place} ({who}): {cause}"
    cause:
      no_player: "it has neither a UUID nor a player's name."
      bad_uuid: "“{value}” is not a player's UUID."
      unknown_name: "it has no UUID, and nobody called “{value}” has joined. Add the UUID, or import again once they have."
      ambiguous_name: "it has no UUID, and several players are called “{value}”."
      no_job: "it has no job."
      unknown_job: "there is no job “{value}”. Map it in content/job-import.yml, or add it in content/jobs.yml."
      no_level: "it has no level."
      bad_level: "“{value}” is not a level. Write a whole number, in digits alone."
      not_utf8: "“{value}” is not UTF-8. Save the file as “CSV UTF-8”."
      extra_cell: "“{value}” is in no column. Put quotes round a cell that holds the separator."
      short_line: "it is cut short, after {value} field(s)."
      capped: "{value} is above the highest level, and counts as {level}."
    busy: "<red>An import or an export is running. Wait until it has ended."
    cut_short: "<red>The database stopped answering before the end of {file}. Run the command again when it is
      back: nothing counts twice."
    outside: "<red>“{file}” is not in the plugin's imports/ folder. Give only the file's name."
    no_files: "<red>There is no file “{file}”. Put it in the plugin's imports/ folder, which is empty."
    no_file: "<red>There is no file “{file}” in the plugin's imports/ folder. It has: {files}"
    unreadable: "<red>{file} cannot be read: {cause}"
    too_large: "<red>{file} is larger than the limit of {limit} MiB. Split it."
    workbook: "<red>{file} is a workbook or an archive. Save it as CSV, or unpack it."
    no_header: "<red>{file} has no header row with the columns uuid, name, job and level, and is from neither
      Jobs Reborn nor mcMMO. A sheet needs a row for each job of each player, not a column for each job.
      Either of uuid and name will do."
    not_utf8: "<red>{file} is not UTF-8, and no header row can be read in it. Save it as “CSV UTF-8”."
    two_columns: "<red>{file} has the column “{column}” twice. Remove one."
    open_quote: "<red>Line {line} of {file} opens a quote that runs into the next rows. Nothing was imported."
    not_jobs_reborn: "<red>{file} cannot be read as Jobs Reborn's database: {cause}"
  export:
    begun: "<gray>Exporting the levels…"
    done: "<green>Exported {count} level(s) to imports/{file}."
    exists: "<red>imports/{file} exists already. Give another name."
    failed: "<red>imports/{file} cannot be written: {cause}"
help:
  job:
    import: "Raise levels from a CSV, Jobs Reborn or mcMMO file in imports/. Add “preview” to change nothing."
    export: "Write everyone's levels to a CSV file in imports/."
