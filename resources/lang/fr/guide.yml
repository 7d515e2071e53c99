help:
  job:
    next: "Voir ton prochain objectif, ou ce qu'ouvrent les prochains niveaux d'un métier."
  gear:
    guide: "Explique comment fonctionne l'équipement ici."
guide:
  introduction:
    title: "<gold><b>L'équipement sur ce serveur"
    by_level: "<gray>Outils, armes et armures vont par paliers : {first} au début, {last} à la fin. Tes niveaux de
      métier les ouvrent un à un."
    all_open: "<gray>Outils, armes et armures vont par paliers : {first} au début, {last} à la fin. Tous te sont
      ouverts."
    crafting: "<gray>Fabrique-les à l'établi, et répare-les sur l'enclume avec de la ferraille.
      <click:run_command:'/gear'><u>/gear</u></click> donne toutes les recettes."
    beside_vanilla: "<gray>Les recettes de base ne changent pas. Pour une pièce à palier, que répare la
      ferraille, choisis-la dans le livre de recettes : <click:run_command:'/gear'><u>/gear</u></click>
      les donne toutes."
    jobs: "<gray>Le travail fait monter tes métiers. <click:run_command:'/job'><u>/job</u></click> montre
      ce qui rapporte de l'XP, et <click:run_command:'/job next'><u>/job next</u></click> ce qui s'ouvre
      ensuite."
    bypass: "<gray>Tes permissions te laissent déjà fabriquer tous les paliers."
  goal: "<yellow>Prochain objectif : {job} niveau {level}, dans {xp} XP. <gray>Il ouvre : {things}."
  other: "<click:run_command:'/job next {id}'><white>{job} {level}</white></click><gray>, dans {xp} XP : {things}"
  other_left: "<click:run_command:'/job next {id}'><gray>{job} {level}</gray></click><gray>, dans {xp} XP
    si tu le rejoins : {things}"
  join_first: "<yellow>Prochain objectif : rejoins un métier avec <click:run_command:'/job'><u>/job</u></click>.
    D'ici là, le travail ne rapporte pas d'XP."
  all_open: "<green>Tes métiers n'ont plus rien à ouvrir."
  step: "<yellow>{job} niveau {level}<gray> ouvre : {things}."
  nothing_ahead: "<gray>{job} : les niveaux suivants n'ouvrent rien."
  opened: "<green>Tu viens d'ouvrir : <gray>{things}."
  next: "<gray>Ensuite, au niveau {level} : {things}."
  and_more: "{things} et {count} de plus"
  product: "{item} ({machine})"
  skill_item: "un item à compétences ({kind})"
  skill_items: "des items à compétences ({kinds})"
  skill: "la compétence {skill}"
  card:
    goal: "<yellow>★ Prochain objectif : niveau {level}, dans {xp} XP"
    next: "<white>Ensuite : niveau {level}, dans {xp} XP"
    thing: "<gray>• {thing}"
    more: "<gray>• et {count} de plus"
  placeholder:
    goal: "{job} {level} : {things}"
    next: "{things}"
    join_first: "Rejoins un métier : /job"
  link: "<click:run_command:'/gear recipe {id}'><hover:show_text:'/gear recipe {id}'>{item}</hover></click>"
  advised: "{reason} <gray>{advice}"
  rise: "{about} <click:run_command:'/job info {id}'><u>/job info {id}</u></click> montre ce qui rapporte
    de l'XP."
  join_to_rise: "Ce métier ne rapporte de l'XP que si tu le rejoins : <click:run_command:'/job join {id}'><u>/job join {id}</u></click>."
  any_rise: "<click:run_command:'/job'><u>/job</u></click> montre tes métiers, et ce qui rapporte de l'XP."
  current: "Tu es niveau {level}."
  cost: "{item} demande {cost}."
  needs: "Il faut le niveau {level} de {job} ; tu es niveau {current}."
  stacked: "{total} ({units} par case)"
  stack_them: "Empile-les dans les cases, ou clique sur la recette dans le livre de recettes."
  origin: "<gray>Où trouver {item} : {ways}<gray>."
  no_origin: "Ici, rien ne donne {item} : demande à un administrateur."
  ways: "{first}<gray> ; {next}"
  made_in: "{machine}, avec {inputs} ({level})"
  any_job: "niveau {level} dans un métier"
  at_table: "à l'établi"
  repair: "Il faut : {scrap}."
  rockets: "Pour les fusées, il faut mieux : {item}."
  skills:
    first: "{item}<gray>. {about}"
    unmet: "{reason}."
    refused: "{reason}. <gray>{advice}"
    active: "Pour armer {skills} : accroupi + clic droit, l'item en main."
    actives: "Pour armer une compétence : accroupi + clic droit, l'item en main. Accroupi +
      <key:key.swapOffhand> pour choisir : {skills}."
    passive: "Il n'y a rien à armer. Tiens-le simplement pour profiter de : {skills}."
    others: "<gray>Tes niveaux de métier t'en donneront de meilleurs :
      <click:run_command:'/stuff'><u>/stuff</u></click> les montre tous."
    ask_admin: "Demande la permission à un administrateur."
    switch_on: "Active-la avec /skill on {id}."
