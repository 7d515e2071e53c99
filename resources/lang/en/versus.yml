help:
  td:
    versus: "Open the menu of versus: queues, challenges, practice and ratings."
    versus.challenge: "Challenge a player to an unrated match. Name both partners for two against two."
    versus.accept: "Accept a challenge, or an invitation to queue as a pair."
    versus.decline: "Decline a challenge or an invitation."
    versus.cancel: "Take back your challenge or invitation."
    versus.practice: "Play versus against the bot."
    versus.top: "Show the best versus ratings."
    queue.versus: "Wait for a rated match, 1v1 or 2v2. For 2v2, you can name a friend as your partner."
    send: "In versus, send an enemy to the other side, or choose one from the menu."
td:
  tool:
    versus.send:
      - "<red>Send Enemies"
      - "<gray>They attack the other side's castle,"
      - "<gray>and each send raises your income."
      - "<yellow>Right-click to choose."
  refused:
    not_in_versus: "<red>That cannot be done in versus."
    not_playing: "<red>You have left this match."
    send_locked: "<red>That send unlocks in {seconds} s."
    gate_full: "<red>Your gate is full. Wait until some of your enemies are through."
  guide:
    versus: "<bold>Versus</bold>\n\nEach side defends a castle on its own board. The side whose castle falls loses.\n\nEvery tower blocks its square. Build a maze, but leave the enemies a path."
    sending: "<bold>Sending</bold>\n\nThe horn sends enemies to the other board. Each send raises your income for good.\n\nSend early to grow rich, but build enough to stop what comes at you."
    late: "<bold>Late waves</bold>\n\nLate in the match, both boards get the same waves, each stronger than the last.\n\nIf both castles stand, the healthier wins, or else the higher income."
    forfeit: "<bold>Leaving</bold>\n\n/td quit gives up the match, and brings your own things back.\n\nIf you lose your connection, log in again quickly: your seat is kept for a moment."
versus:
  # These names are shown as typed, without formatting.
  maps:
    gorge: Gorge
    twin_gates: Twin Gates
  replay: a versus replay
  bot: "the bot"
  unavailable: "<red>Versus cannot be played here. An admin can see why with /rampart reload."
  no_map: "<red>This server has no map for {size}v{size}."
  unknown: "<red>There is no {typed}. Choose from: {known}."
  unknown_size: "<red>There is no queue {typed}. Choose 1v1 or 2v2."
  no_match: "<red>You are not in a versus match. Find one with /td versus."
  no_guests: "<red>Nobody can be invited into a match. Friends can watch it with /td spectate."
  fixed_pace: "<red>A match against other players cannot be paused or sped up."
  aim_at_own: "<red>Aim at your own board."
  which_match: "<red>You have played no match yet. Name one: /td watch versus ID."
  no_such_match: "<red>There is no recorded match {id}."
  held: "<yellow>{player} cannot come just now. The match waits for {seconds} seconds."
  called_off: "<yellow>The match is off, since {player} cannot play."
  arrived: "<gray>{player} has arrived."
  away: "<yellow>Your match goes on, and your seat is kept for {seconds} seconds. <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>"
  returning: "<green>Your match is still running. You are being taken back to it."
  back: "<green>You are back in the match."
  still_running: "<red>Your match is still running. Go back with /td resume, or give it up with /td quit."
  you_forfeited: "<red>You have forfeited the match."
  missed: "<gold>While you were away, in your versus match:"
  forfeited: "<yellow>{player} forfeits."
  unrated: "<gray>The match was not decided, so no rating changes."
  unlocked: "<aqua>New send: <white>{name}</white>, for <gold>{price} gold</gold> and <green>+{income} income</green>."
  listed: "<click:suggest_command:'/td spectate {player}'><white>{players}</white> <gray>{title}</click>"
  game: "<white>{players}</white> <gray>{title}, {state}, {minutes} min, {spectators} watching</gray> <click:run_command:'/td visit {player}'><gold><underlined>Visit</underlined></gold></click> <click:suggest_command:'/td stop {player}'><red><underlined>Stop</underlined></red></click>"
  title: "Versus on {title}, {red} against {blue}"
  admin_waiting: "<gold>Waiting for versus: <white>{players}"
  welcome:
    subtitle: "<gray>against <white>{rivals}"
    rated: "<gold>A rated match against <white>{rivals}</white>. Bring down their castle before yours falls."
    friendly: "<gold>An unrated match against <white>{rivals}</white>. Bring down their castle before yours falls."
    partner: "<gold>Your partner is <white>{player}</white>. You share one board, and your gold, income and castle."
    practice: "<gold>Practice against <white>{rivals}</white>. Bring down its castle before yours falls."
    build: "<yellow>Build towers on the board below you, between the portal and your castle."
    send: "<yellow>Use the horn to send enemies to the far board. Each send raises your income, which is paid every {seconds} seconds."
    leave: "<gray>Your own things are safe. <white><click:suggest_command:'/td quit'>/td quit</click></white> gives up the match."
  banner:
    gathering: "<yellow>Waiting for the other players"
    absent: "<yellow>{player} is away, and forfeits in {seconds} s"
    late: "<red>Late wave {number} of {count}"
  late:
    soon: "<gold>In {seconds} seconds, late waves begin to attack both castles."
    begun: "<dark_red>The late waves are here! Each is stronger than the last, until a castle falls."
    title: "<dark_red>Late waves"
    hint: "Outlast the other side"
  sidebar:
    title: "<gold><bold>Versus: {title}"
    own_castle: "<gray>Your castle: <green>{value}</green> / {max}"
    own_income: "<gray>Income: <green>+{value}</green> every {seconds} s"
    enemies: "<gray>Enemies on your board: <white>{value}"
    rivals: "<red>Against {side}"
    other_castle: "<gray>Their castle: <red>{value}</red> / {max}"
    other_income: "<gray>Their income: <white>+{value}"
    red: "<red>North: {side}"
    blue: "<aqua>South: {side}"
    income: "<gray>Income: <green>+{value}"
    pay: "<gray>Next pay in: <white>{value} s"
    unlock: "<gray>{name} unlocks in: <white>{value} s"
    late_far: "<gray>Late waves in: <white>{value} min"
    late_near: "<gold>Late waves in: <white>{value} s"
    late_wave: "<red>Late wave {number} in: <white>{value} s"
    end: "<red>The match ends in: <white>{value} s"
    hint: "<yellow>The horn sends enemies"
  send:
    title: "Send enemies"
    terms: ["Cost: <gold>{price} gold", "Income: <green>+{income}</green> every {seconds} s"]
    open: ["<yellow>Click to send.", "<yellow>Shift-click to send all that you can."]
    locked: "<red>Unlocks {time} into the match."
    help:
      - "<aqua>How sending works"
      - "The enemies attack the other castle."
      - "Each send adds to the gold that you"
      - "are paid every {seconds} seconds."
      - "Keep some gold for towers."
    done: "<gray>Sent {count} × <white>{name}</white> | Income: <green>+{income}</green> | Gold: <gold>{gold}"
  result:
    won: "<green>Victory!</green>"
    lost: "<red>Defeat.</red>"
    draw: "<yellow>A draw.</yellow>"
    winner: "<gold>Victory for {side}!</gold>"
    side: "<gray>For <white>{side}</white>: castle {castle}, income {income}, sends {sent}, kills {kills}."
    links: "<click:run_command:'{again}'><gold><underlined>Play again</underlined></gold></click> {replay}"
    replay: "<click:run_command:'/td watch versus {id}'><gold><underlined>Watch the replay</underlined></gold></click> <dark_gray>{id}"
    undecided: "<yellow>The match has ended without a result."
  cause:
    castle: "The castle of {loser} has fallen."
    forfeit: "Forfeited by {loser}."
    time: "Both castles stood. Health decided, then income."
    draw: "Neither side came out ahead."
  rating:
    up: "<gray>Rating: <white>{points}</white> <green>(+{change})"
    down: "<gray>Rating: <white>{points}</white> <red>(-{change})"
    same: "<gray>Rating: <white>{points}</white> (no change)"
    own: "<gold>Your rating: <white>{points}"
    unranked: "<gray>New opponents to meet before you are ranked: {count}"
    limit: "<gray>Nobody can be more than {points} points up on one opponent."
  top:
    title: "Versus ratings"
    entry: ["<gold>{rank}. <white>{player}", "Rating: <white>{points}"]
    button: ["<red>Versus ratings", "<yellow>Click for the leaderboard"]
    line: "<gold>{rank}. <white>{player}</white> <gray>{points}"
    empty: "<gray>Nobody is ranked yet."
  queue:
    place: "<yellow>You are number {place} of {count} in the queue for a rated {size}v{size} match. <click:run_command:'/td queue leave'><gold><underlined>Leave the queue</underlined></gold></click>"
    bar: "<yellow>Number {place} in the queue <gray>for versus {size}v{size}"
    found: "<green>Your match is found."
    no_arena: "<yellow>Your match starts as soon as an arena is free. <click:run_command:'/td queue leave'><gold><underlined>Leave the queue</underlined></gold></click>"
    arena_bar: "<yellow>Your match is about to start"
    fell_through: "<yellow>A player of your match has left. You are back at the head of the queue."
    partner_left: "<yellow>Your partner has left the queue, and so have you."
    no_partner: "<red>A partner needs the queue for 2v2: /td queue versus 2v2 NAME."
  offer:
    single: "{player} challenges you to a versus match."
    double: "{player} proposes a versus match: {red} against {blue}."
    pair: "{player} asks you to be their partner in the rated 2v2 queue."
    received: "<green>{terms} <click:run_command:'/td versus accept {maker}'><gold><underlined>Accept</underlined></gold></click> <click:run_command:'/td versus decline {maker}'><red><underlined>Decline</underlined></red></click> <gray>({seconds} s)"
    sent: "<green>You asked {players}. They have {seconds} seconds to accept. <click:run_command:'/td versus cancel'><gold><underlined>Take it back</underlined></gold></click>"
    accepted: "<green>{player} accepts."
    accepted_by_you: "<green>You accept."
    declined: "<yellow>{player} declines, so the offer is off."
    declined_by_you: "<gray>You decline."
    withdrawn: "<gray>{player} has taken the offer back."
    withdrawn_by_you: "<gray>Your offer is taken back."
    expired: "<gray>The versus offer of {player} has expired."
    gone: "<gray>The versus offer is off, since one of its players has logged out."
    none: "<red>No such offer waits for you. It may have expired."
    none_made: "<red>You have no open offer."
    already: "<red>You have asked already. Wait for the answer."
    too_soon: "<red>{player} has just declined. Ask again later."
    twice: "<red>Name other players than yourself, and each only once."
    uneven: "<red>For two against two, name your two opponents and then your partner."
  choose:
    rival: "Choose an opponent"
    second_rival: "Choose their partner"
    bot: "Choose a bot"
    partner: "Choose your partner"
    player: ["<white>{player}", "<yellow>Click to choose"]
    nobody: "<red>Not enough other players are online. Try /td versus practice."
  bots:
    builder: ["<green>Builder", "Sends nothing, so you can learn in peace.", "<yellow>Click to play"]
    sender: ["<green>Sender", "Builds nothing, and attacks at once.", "<yellow>Click to play"]
    even: ["<gold>Even", "Spends half on towers, and half on sends.", "<yellow>Click to play"]
    adaptive: ["<red>Adaptive", "The strongest. It builds what it needs,", "and attacks with the rest.", "<yellow>Click to play"]
  menu:
    title: "Versus"
    button: ["<red>Versus", "Build towers, and send enemies", "at other players or the bot.", "<yellow>Click to open"]
    rules:
      - "<aqua>How to play"
      - "Each side defends a castle with towers,"
      - "and sends enemies to the other side."
      - "Every send raises your income."
      - "The side whose castle falls loses."
    single: ["<gold>Rated 1v1", "Waiting: {count}", "<yellow>Click to join the queue"]
    double: ["<gold>Rated 2v2", "You are given a partner.", "Waiting: {count}", "<yellow>Click to join the queue"]
    pair: ["<gold>Rated 2v2 with a friend", "<yellow>Click to choose your partner"]
    challenge: ["<green>Challenge a player", "One against one, unrated.", "<yellow>Click to choose"]
    double_challenge: ["<green>Challenge two players", "Two against two, unrated.", "<yellow>Click to choose"]
    practice: ["<green>Practice", "Against a bot, unrated.", "<yellow>Click to choose"]
    top: ["{rating}", "<yellow>Click for the leaderboard"]
    leave: "<red>Leave the queue"
  sign:
    title: "Versus {size}v{size}"
    load: "{count} in the queue"
