-- Each player's unfinished game. `run` is that of the server that has it open, or empty.
CREATE TABLE IF NOT EXISTS rampart_saved_games (
    player {key} NOT NULL PRIMARY KEY,
    id {key} NOT NULL,
    level {key} NOT NULL,
    run {key} NOT NULL,
    stamp BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    state {text} NOT NULL,
    beginning {text} NOT NULL,
    UNIQUE (id),
    UNIQUE (stamp, player)
) {options};

-- The moves of those games, a row for each save. `position` counts the moves before it.
CREATE TABLE IF NOT EXISTS rampart_saved_moves (
    game {key} NOT NULL,
    position BIGINT NOT NULL,
    content {text} NOT NULL,
    PRIMARY KEY (game, position)
) {options}
