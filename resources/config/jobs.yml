# XP, levels and rewards are in content/jobs.yml.
jobs:
  # How many jobs a player may hold at once. At 6, everyone starts in all of them, those that you
  # add too. Under a limit, players start in none and choose with /job. Leaving a job keeps its level.
  # If you lower it, players keep the jobs that they joined first, or their highest if they never chose.
  joined_max: 6
  # How long the boss bar stays after a gain of XP. 0 never shows it.
  boss_bar_seconds: 4
