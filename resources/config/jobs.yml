# XP, levels and rewards are in content/jobs.yml.
jobs:
  # How many jobs a player may hold at once. At 6, everyone starts in all of them, those that you
  # add too. Under a limit, players start in none and choose with /job. Leaving a job keeps its level.
  # If you lower it, players keep the jobs that they joined first, or their highest if they never chose.
  joined_max: 6
  # How long the boss bar stays after a gain of XP. 0 never shows it.
  boss_bar_seconds: 4
  # The money that actions pay, if content/jobs.yml sets any. It needs Vault and an economy.
  money:
    # It adds up, and is paid this often.
    pay_seconds: 30
    # The most that one player's actions earn in a day. 0 is no limit.
    daily_limit: 0
    # The hour at which that day starts, in UTC.
    day_starts_utc: 0
  # Factors on XP and money. They multiply each other, and /job boost.
  multipliers:
    # {vip: 1.5} is for those who have rampart.job.multiplier.vip. A player's highest counts.
    permissions: {}
    # Such as {world_nether: 1.25}.
    worlds: {}
