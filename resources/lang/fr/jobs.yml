jobs:
  name:
    miner: "Mineur"
    lumberjack: "Bûcheron"
    farmer: "Fermier"
    hunter: "Chasseur"
    fisher: "Pêcheur"
    adventurer: "Aventurier"
  about:
    miner: "Mine la pierre et les minerais naturels."
    lumberjack: "Abats des arbres."
    farmer: "Récolte les cultures mûres."
    hunter: "Tue les monstres et le gibier."
    fisher: "Pêche poissons et trésors."
    adventurer: "Trouve biomes et butins, et pare les coups."
  action:
    break: "Casser : {subject}"
    harvest: "Récolter : {subject}"
    kill: "Tuer : {subject}"
    catch: "Pêcher : {subject}"
    discover: "Découvrir : {subject}"
    loot: "Ouvrir : {subject}"
    block: "Parer un coup : {subject}"
    place: "Poser : {subject}"
    brew: "Infuser : {subject}"
    enchant: "Enchanter : {subject}"
  other:
    break: "tout autre bloc"
    harvest: "toute autre culture"
    kill: "toute autre créature"
    catch: "toute autre prise"
    discover: "un nouveau biome"
    loot: "un coffre de butin"
    block: "un monstre"
    place: "tout autre bloc"
    brew: "tout autre ingrédient"
    enchant: "tout autre objet"
  source: "<gray>{action} <green>+{xp} XP"
  progress: "{earned} / {needed} XP"
  progress_done: "niveau maximal"
  bar: "<gold>{job} {level}</gold> <gray>{progress}</gray> <green>+{xp} XP"
  level_up: "<gold>{job} : tu as atteint le niveau {level} !"
  level: "{job} niveau {level}"
  paid: "<green>Ton nouveau niveau te rapporte {amount}."
  discovered: "<aqua>Nouveau biome : {biome}"
  joined: "<green>Tu as rejoint le métier de {job}."
  left: "<yellow>Tu as quitté le métier de {job}, et tu gardes ton niveau."
  already_joined: "<red>Tu exerces déjà le métier de {job}."
  not_joined: "<red>Tu n'exerces pas le métier de {job}."
  limited: "<yellow>Tu peux désormais exercer {count} métier(s) à la fois, et tu gardes : {jobs}. Tous
    tes niveaux sont conservés, et /job permet de changer de métier."
  too_many: "<red>Tu peux exercer {count} métier(s) à la fois. Quittes-en un d'abord."
  unknown: "<red>Le métier « {typed} » n'existe pas. Les métiers sont : {jobs}."
  opens_nothing: "<gray>Aucune pièce ne dépend de ce métier. /job montre ce qu'il rapporte."
  earlier_jobs: "Métiers précédents"
  more_jobs: "Autres métiers"
  stats:
    title: "<gold>Métiers de {name}"
    joined: "<white>{job} : niveau {level} <gray>({progress})"
    left: "<dark_gray>{job} : niveau {level} ({progress}), non exercé"
  top:
    title: "<gold>Classement : {job}"
    row: "<gray>{place}. <white>{name}</white> : niveau {level} ({xp} XP)"
    empty: "<gray>Personne pour l'instant."
  set: "<green>{name} est maintenant {job} de niveau {level}, avec {xp} XP."
  menu:
    title: "Métiers"
    job:
      - "<gold>{job}, niveau {level}"
      - "<gray>{about}"
      - "<green>{progress}"
      - ""
      - "<yellow>Clic : ce qui rapporte de l'XP"
    join:
      - "<gray>Non exercé"
      - "<yellow>Clic pour le rejoindre"
    leave:
      - "<green>Exercé"
      - "<yellow>Clic pour le quitter. Tu gardes ton niveau."
  unpaid:
    kill: "<yellow>Tu as tant tué à cet endroit qu'il rapporte de moins en moins : XP, argent, maîtrise
      et butin rare. Chasse ailleurs, le temps qu'il se repose."
    block: "<yellow>Tu as paré tant de coups à cet endroit qu'ils rapportent de moins en moins. Combats
      ailleurs, le temps qu'il se repose."
    catch: "<yellow>Tu as tant pêché à cet endroit qu'il rapporte de moins en moins. Pêche ailleurs, le
      temps qu'il se repose."
    break: "<yellow>Tu as cassé ce même bloc si souvent qu'il rapporte de moins en moins. Travaille
      ailleurs, le temps qu'il se repose."
    harvest: "<yellow>Tu as récolté ce même plant si souvent qu'il rapporte de moins en moins. Cultive un
      champ plus grand, le temps qu'il se repose."
    brew: "<yellow>Tu as tant infusé à cet endroit qu'il rapporte de moins en moins, jusqu'à ce qu'il se
      soit reposé."
    enchant: "<yellow>Tu as tant enchanté à cet endroit qu'il rapporte de moins en moins, jusqu'à ce qu'il
      se soit reposé."
    idle: "<yellow>Tu travailles depuis si longtemps sans bouger la tête que cela ne rapporte plus rien.
      Regarde autour de toi, et cela rapportera de nouveau."
    placed: "<yellow>Les blocs posés, poussés ou nés de la lave et de l'eau ne rapportent ni XP, ni argent,
      ni maîtrise, ni butin rare."
    spawner: "<yellow>Les créatures issues d'un générateur, d'un œuf ou d'une autre créature ne rapportent
      ni XP, ni argent, ni maîtrise, ni butin rare."
    place: "<yellow>Seule une construction nouvelle rapporte : pas un bloc là où il y en a déjà eu un, ni
      celui qui compense un bloc posé que tu as cassé."
    stripped: "<yellow>Cet enchantement ne rapporte rien : il compense un objet semblable que tu as passé
      à la meule."
  wages:
    beside_xp: "{line} <gold>+{amount} d'argent"
    source: "Travail dans tes métiers"
    paid: "<green>Ton travail te rapporte {amount}."
    today: "<gold>Gagné aujourd'hui : {amount}"
    today_of: "<gold>Gagné aujourd'hui : {amount} sur {limit}"
    limit_reached: "<yellow>Tu as atteint la limite du jour, {limit}. Le travail donne toujours de l'XP, et
      rapportera de nouveau de l'argent dans {left}."
  boost:
    for_all: "<light_purple>Bonus pour tous : XP et argent des métiers ×{factor}, encore {left}"
    own: "<light_purple>Ton bonus : XP et argent des métiers ×{factor}, encore {left}"
    rank: "<light_purple>Ton grade : XP et argent des métiers ×{factor}"
    world: "<light_purple>Ce monde : XP et argent des métiers ×{factor}"
    total: "<light_purple>En tout : ×{factor}"
    bar: "{bar} <light_purple>×{factor}"
    none: "<gray>Aucun bonus n'est en cours."
    ended: "<gray>Le bonus de métier ×{factor} est terminé."
    everyone: "tout le monde"
    started: "<green>Bonus pour {who} : ×{factor}, encore {left}."
    stopped: "<green>{count} bonus arrêté(s) pour {who}."
    bad_factor: "<red>« {typed} » n'est pas un facteur de {min} à {max}. Pour doubler l'XP pendant deux jours : /job boost 2 48h"
    bad_duration: "<red>« {typed} » n'est pas une durée. Écris 30m, 48h, 2j ou 1h30m, jusqu'à {days} jours."
  time:
    minutes: "{minutes} min"
    hours: "{hours} h {minutes} min"
    days: "{days} j {hours} h"
help:
  job:
    use: "Ouvrir le menu des métiers."
    join: "Rejoindre un métier."
    leave: "Quitter un métier, en gardant son niveau."
    info: "Voir tes niveaux, ou ce qui rapporte de l'XP dans un métier."
    stats: "Voir les niveaux d'un joueur."
    top: "Voir les meilleurs joueurs d'un métier, ou de chacun."
    setlevel: "Fixer le niveau d'un joueur, sans récompense."
    setxp: "Fixer l'XP totale d'un joueur, sans récompense."
    addxp: "Donner de l'XP à un joueur, récompenses comprises, ou en retirer."
    boosts: "Voir les bonus et multiplicateurs qui comptent pour toi."
    boost: "Multiplier un temps l'XP et l'argent des métiers, par exemple 2 48h, pour tous ou un joueur."
    unboost: "Arrêter les bonus pour tous, ou ceux d'un joueur."
