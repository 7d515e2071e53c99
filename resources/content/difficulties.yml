# Normal is each level as its files have it. Easy and Hard multiply its figures by these factors.
easy:
  factors:
    enemy_health: 0.7
    enemy_speed: 1
    bounty: 1
    # Not in a level whose goal is to hold gold.
    starting_gold: 1.25
    castle_health: 1.5
  # Whether a lesson shows its steps, and holds back the waves for them.
  lesson_steps: true
  # Whether a win earns the level's rewards.
  rewards: true
hard:
  factors:
    enemy_health: 1.2
    enemy_speed: 1
    bounty: 1
    starting_gold: 1
    castle_health: 0.5
  lesson_steps: false
  rewards: true
