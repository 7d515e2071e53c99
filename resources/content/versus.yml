# Versus: two sides that send each other enemies. docs/admins/versus.md has the limits.

figures:
  # For each player. The players of a side share their gold, their income and their castle.
  starting_gold: 150
  starting_income: 20
  castle_health: 30

  income_seconds: 10
  # A player's sends come through the gate one enemy at a time. This many may wait there.
  waiting_max: 10
  towers: [basic, barricade, sugar, spyglass, beam, explosion, ice, obsidian, napalm, longbow, bombard, skyguard, storm_coil]

  # `income` is added to each later payment. `enemy` is a wave's entry without its `wave=`.
  sends:
    zombie:
      { from_seconds: 30, price: 10, income: 1, enemy: "entityType=ZOMBIE:health=8:bounty=2" }
    spider:
      { from_seconds: 90, price: 25, income: 2, enemy: "entityType=SPIDER:health=16:fast:bounty=5" }
    silverfish:
      { from_seconds: 150, price: 50, income: 4, enemy: "entityType=SILVERFISH:health=50:swarm:bounty=10" }
    bee:
      { from_seconds: 210, price: 80, income: 5, enemy: "entityType=BEE:health=50:air:bounty=16" }
    vindicator:
      { from_seconds: 300, price: 150, income: 9, enemy: "entityType=VINDICATOR:health=200:shield=8:bounty=30" }
    slime:
      { from_seconds: 390, price: 300, income: 15, enemy: "entityType=SLIME:health=300:split=3:bounty=60" }
    witch:
      { from_seconds: 480, price: 500, income: 20, enemy: "entityType=WITCH:health=600:healer:bounty=100" }
    ravager:
      { from_seconds: 570, price: 1200, income: 30, enemy: "entityType=RAVAGER:health=4000:boss:resist:bounty=240" }

  # Both boards get the same waves, each stronger than the last. If both castles outlast them, the
  # healthier wins, or else the higher income.
  late:
    from_seconds: 720
    waves: 24
    wave_seconds: 15
    health_factor: 1.5
    enemy: "entityType=WITHER_SKELETON:amount=5:health=500:resist:speed=3:bounty=0"

bot:
  click_ticks: 10
  # It builds until it expects to kill the attack that it fears this many times over, and more as its
  # castle is damaged.
  margin: 2.2

rating:
  starting_points: 1000
  match_points_max: 32
  # The most that a player can gain from all their matches against one opponent.
  pair_points_max: 60
  # The different opponents that a player must have met to be ranked.
  opponents_min: 5

# Each side plays on its own copy of the grid, which must read the same from the top and from the
# bottom. `players` is the number on a side.
maps:
  gorge:
    name: i18n:versus.maps.gorge
    players: 1
    theme: desert
    grid:
      - "##...........##"
      - "#.............#"
      - "......#.#......"
      - "S.............C"
      - "......#.#......"
      - "#.............#"
      - "##...........##"
  twin_gates:
    name: i18n:versus.maps.twin_gates
    players: 2
    theme: forest
    grid:
      - "##..............###"
      - "#.................#"
      - "S.................."
      - "........#.........."
      - "##................C"
      - "........#.........."
      - "S.................."
      - "#.................#"
      - "##..............###"
