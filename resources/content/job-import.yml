# What /job import makes of each source's jobs and levels. See docs/admins/switching.md.
#
# A level is multiplied by `level_factor`, and rounded down. An entry may have a factor of its own.
# A job that is not listed goes to the one with its name, if there is one. `none` leaves it out.
# Where several go to one job, the highest level counts.

csv:
  level_factor: 1
  jobs:
    woodcutter: {job: lumberjack}
    fisherman: {job: fisher}
    explorer: {job: adventurer}
    digger: {job: miner}
    mineur: {job: miner}
    bûcheron: {job: lumberjack}
    fermier: {job: farmer}
    chasseur: {job: hunter}
    pêcheur: {job: fisher}
    aventurier: {job: adventurer}

# Its jobs end at level 200 by default, as ours do.
jobs_reborn:
  level_factor: 1
  jobs:
    woodcutter: {job: lumberjack}
    fisherman: {job: fisher}
    explorer: {job: adventurer}
    digger: {job: miner}

# In its RetroMode, the default, skills are scaled to level 1000. Without it, to 100: then write 2.
mcmmo:
  level_factor: 0.2
  jobs:
    mining: {job: miner}
    excavation: {job: miner}
    woodcutting: {job: lumberjack}
    herbalism: {job: farmer}
    fishing: {job: fisher}
    acrobatics: {job: adventurer}
    archery: {job: hunter}
    axes: {job: hunter}
    crossbows: {job: hunter}
    maces: {job: hunter}
    spears: {job: hunter}
    swords: {job: hunter}
    tridents: {job: hunter}
    unarmed: {job: hunter}
    alchemy: {job: none}
    repair: {job: none}
    taming: {job: none}
