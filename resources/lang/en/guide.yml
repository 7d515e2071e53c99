help:
  job:
    next: "Show your next goal, or what a job's next levels open."
  gear:
    guide: "Explains how equipment works here."
guide:
  introduction:
    title: "<gold><b>Equipment on this server"
    by_level: "<gray>Tools, weapons and armour come in tiers, from {first} to {last}. Your job levels
      open them one by one."
    all_open: "<gray>Tools, weapons and armour come in tiers, from {first} to {last}. All are open to
      you."
    crafting: "<gray>Craft them at a crafting table, and repair them at an anvil with scrap.
      <click:run_command:'/gear'><u>/gear</u></click> has every recipe."
    beside_vanilla: "<gray>Vanilla recipes work as ever. For a tier's piece, which scrap repairs, pick it
      in the recipe book: <click:run_command:'/gear'><u>/gear</u></click> has them all."
    jobs: "<gray>Work raises your jobs. <click:run_command:'/job'><u>/job</u></click> shows what
      earns XP, and <click:run_command:'/job next'><u>/job next</u></click> what opens next."
    bypass: "<gray>Your permissions let you craft every tier already."
  goal: "<yellow>Next goal: {job} level {level}, in {xp} XP. <gray>It opens {things}."
  other: "<click:run_command:'/job next {id}'><white>{job} {level}</white></click><gray>, in {xp} XP: {things}"
  other_left: "<click:run_command:'/job next {id}'><gray>{job} {level}</gray></click><gray>, in {xp} XP
    once you join: {things}"
  join_first: "<yellow>Next goal: join a job with <click:run_command:'/job'><u>/job</u></click>. Until
    then, work earns no XP."
  all_open: "<green>Your jobs have nothing more to open."
  step: "<yellow>{job} level {level}<gray> opens {things}."
  nothing_ahead: "<gray>No higher {job} level opens anything."
  opened: "<green>Now open: <gray>{things}."
  next: "<gray>Next, at level {level}: {things}."
  and_more: "{things} and {count} more"
  product: "{item} ({machine})"
  skill_item: "a skill item ({kind})"
  skill_items: "skill items ({kinds})"
  skill: "the skill {skill}"
  card:
    goal: "<yellow>★ Next goal: level {level}, in {xp} XP"
    next: "<white>Next: level {level}, in {xp} XP"
    thing: "<gray>• {thing}"
    more: "<gray>• and {count} more"
  placeholder:
    goal: "{job} {level}: {things}"
    next: "{things}"
    join_first: "Join a job: /job"
  link: "<click:run_command:'/gear recipe {id}'><hover:show_text:'/gear recipe {id}'>{item}</hover></click>"
  advised: "{reason} <gray>{advice}"
  rise: "{about} <click:run_command:'/job info {id}'><u>/job info {id}</u></click> shows what earns XP."
  join_to_rise: "That job earns XP once you join it: <click:run_command:'/job join {id}'><u>/job join {id}</u></click>."
  any_rise: "<click:run_command:'/job'><u>/job</u></click> shows your jobs, and what earns XP."
  current: "You are level {level}."
  cost: "{item} takes {cost}."
  needs: "It needs {job} level {level}; you are level {current}."
  stacked: "{total} ({units} in each cell)"
  stack_them: "Stack them in the cells, or click the recipe in the recipe book."
  origin: "<gray>Where to get {item}: {ways}<gray>."
  no_origin: "Nothing makes or drops {item} here: ask an admin."
  ways: "{first}<gray>; {next}"
  made_in: "{machine}, from {inputs} ({level})"
  any_job: "level {level} in any job"
  at_table: "at a crafting table"
  repair: "It takes {scrap}."
  rockets: "Rockets need a better one: {item}."
  skills:
    first: "{item}<gray>. {about}"
    unmet: "{reason}."
    refused: "{reason}. <gray>{advice}"
    active: "To arm {skills}, hold the item, sneak and right click."
    actives: "To arm a skill, hold the item, sneak and right click. Sneak and press
      <key:key.swapOffhand> to choose: {skills}."
    passive: "There is nothing to arm. Just hold it for: {skills}."
    others: "<gray>Job levels earn you better ones: <click:run_command:'/stuff'><u>/stuff</u></click> shows
      them all."
    ask_admin: "Ask an admin for the permission."
    switch_on: "Switch it on with /skill on {id}."
