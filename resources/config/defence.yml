defence:
  # Games at once (1 to 1024).
  games_max: 100
  # How many players may wait when all arenas are in use (0 to 10000), and how long an arena is kept
  # for one who cannot come when it is their turn (0 to 600).
  queue_max: 500
  queue_turn_seconds: 20
  # How long a player in an arena may do nothing before they are sent home (0 for no limit).
  idle_minutes: 10
  # Builders in one game (1 to 4), and those who only watch (0 to 100).
  team_size: 4
  spectators_max: 16
  # The fastest that players may run a game (1 to 3).
  speed_max: 3
  # How long after taking damage a player may not join.
  seconds_after_damage: 10
  # How long players stay in the arena once a game is won or lost.
  seconds_after_game: 5
  # How long a pause may hold an arena (1 to 1440). The game then waits for /td resume.
  pause_minutes_max: 10
  # A game that has lasted this long stays saved when its last builder uses /td quit (0 to 1440).
  quit_keeps_minutes: 3
  # How long a match, or a resumed or watched game, stands still once its players are there (0 to 30).
  countdown_seconds: 3
  # How long a versus match keeps the seat of a player who has lost their connection (0 to 600).
  versus_grace_seconds: 60
  # How long a challenge, or an invitation to queue as a pair, waits for its answer (1 to 600).
  challenge_seconds: 60
  # A game counts for a guest who has spent this share of all that the team has spent on towers
  # (0 to 25), and this much gold at least. The host needs the share too, once it is that much.
  guest_part_percent: 10
  guest_part_gold_min: 10
  # How long other plugins are given to swap inventories and set game modes after a change of world,
  # before the tools or a player's own things are handed over (0 to 200 ticks).
  settle_ticks: 10
  # How towers, enemies and labels are shown: `packets` needs PacketEvents and costs the server no
  # entity, `entities` needs nothing, and `auto` takes packets wherever they work.
  figures: auto
  # With entities: the most mobs in all games together (0 to 100000). Displays stand in for the rest.
  mobs_max: 1500
  # How many blocks of all arenas together are built or cleared in a tick (100 to 1000000).
  blocks_per_tick: 2000
  # How much of a tick goes to pasting scenery, or to capturing a build (1 to 25 milliseconds).
  scenery_ms_per_tick: 2
  # Whether a map with a theme and no scenery of its own gets that theme's landscape.
  landscapes: true
  # The commands that work during a game, besides /td, /campaign and /rampart. A game's tools are
  # real items, so list none that sells, sends or stores what a player holds.
  commands_allowed: [job, skill, stuff, gear, help, list, me, msg, tell, w, r, reply, spawn, home,
    warp, hub, lobby]
