help:
  td:
    pause: "Pause a game that you play alone or watch, or go on with it."
    resume: "Go back to the game that you were torn from."
    discard: "Give up your saved game."
    watch: "Watch a game of a level's top ten in an arena."
    allow: "Let a guest spend all the gold, and sell or retarget any tower."
    deny: "Hold a guest to their share of the gold and their own towers."
    kick: "Remove a guest or a spectator from your game."
td:
  join:
    loading: "<gray>Your game is being loaded..."
    withdrawn: "<gray>That game will not be opened."
    unreadable: "<red>That game cannot be read. The server's log says why."
    barred: "<red>You were removed from that game. Only its host can invite you again."
  pause:
    "on": "<yellow>The game is paused. <click:run_command:'/td pause'><gold><underlined>Go on</underlined></gold></click>"
    "off": "<gray>The game goes on."
    refused: "<red>Nothing can be changed while the game is paused. <click:run_command:'/td pause'><gold><underlined>Go on</underlined></gold></click>"
    not_alone: "<red>Only a game that you play alone can be paused."
    too_long: "<gray>The pause has lasted {minutes} min, and the arena is given back."
  banner:
    paused: "<yellow><bold>Paused</bold></yellow> <gray>/td pause goes on"
    countdown: "<yellow>Get ready: {seconds}"
    recording: "<aqua>Recording: <white>{players}"
    part: "<yellow>Your part: {spent} of {needed} gold spent on towers"
  resume:
    waits: "<green>Your game of {title} is waiting. <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>"
    team_waits: "<green>Your team is still playing {title}. <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>"
    kept: "<gray>You can go back to your game with <click:run_command:'/td resume'><gold><underlined>/td resume</underlined></gold></click>."
    welcome: "<green>You are back where the game stood."
    outdated: "<yellow>This level has changed since. Your game keeps the map and the rules that it began with."
    at_stake: "<yellow>Your first move here gives up your saved game of {title}. To keep it, use /td quit and then /td resume."
    replaced: "<gray>This game replaces your saved game of {title}."
    spared: "<yellow>This game is not saved, so that you keep your own saved game."
    discard: "<gray>It stays saved until you play another. <click:suggest_command:'/td discard'><red><underlined>Give it up now</underlined></red></click>"
    discarded: "<gray>You gave up your saved game."
    none: "<red>No game is waiting for you. Start one with /td join."
    elsewhere: "<red>Your game is still open on another server. Try again in a moment, or once that server is back."
    no_level: "<red>Your saved game cannot be resumed here: this server has no level {level}."
  watch:
    welcome: "<gray>This is a recording of {players}. The clock pauses it, and the feather changes its speed. Leave with <white><click:run_command:'/td quit'>/td quit</click></white>."
    over: "<gray>The recording ends here.</gray>"
    no_place: "<red>Nobody holds place {place} in {title}."
    unchangeable: "<red>A recording cannot be changed."
  remote:
    pause: ["<aqua>Pause", "<yellow>Right-click to pause, or to go on."]
    speed: ["<aqua>Speed", "<yellow>Right-click to change the speed."]
  team:
    part: "<gray>It takes {percent}% of what the team spends on towers, which is {gold} gold at least."
    small_part: "<gray>This game does not count for you: you spent {spent} gold on towers, and your part is {needed}."
    guest_rules: "<gray>You may spend an equal share of the gold, and sell or retarget your own towers."
    host_rules: "<gray>{player} may spend an equal share of the gold, and change only their own towers. <click:run_command:'/td allow {guest}'><gold><underlined>Allow all</underlined></gold></click> <click:suggest_command:'/td kick {guest}'><red><underlined>Remove</underlined></red></click>"
    new_host: "<gray>{player} is now the host."
    not_yours: "<red>That tower is not yours. {host} can let you change it, with /td allow."
    shared_tower: "<red>A teammate has paid for that tower too. {host} can let you sell it, with /td allow."
    over_share: "<red>That is more than your share of the gold: you have {gold} left. {host} can let you spend more, with /td allow."
    allowed: "<green>{player} may now spend all the gold, and sell or retarget any tower."
    denied: "<gray>{player} is held to their share of the gold and their own towers."
    not_host: "<red>Only the host can do that."
    no_guest: "<red>{player} is not a guest in your game."
    no_builder: "<red>{player} is not building in your game."
    removed: "<gray>You removed {player} from the game."
    you_were_removed: "<red>The host has removed you from the game."
    barred: "<red>{player} was removed from this game. Only the host can invite them again."
top:
  watch: "<yellow>Click to watch it"
  watch_too: "<yellow>Right-click to watch it"
