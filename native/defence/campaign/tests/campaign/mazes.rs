//! No timed level is outlasted with walls alone.

use rampart_campaign::Level;
use rampart_defence::{Action, Game, Outcome, Setup, Square};

use crate::{bundled, tower};

/// Walls every second column, with the gaps at the top and the bottom in turn. Gold is no object.
fn serpentine(level: &Level) -> Game {
    let mut game = Game::new(Setup {
        starting_gold: 10_000,
        ..level.setup.clone()
    });
    let (grid, tower) = (&level.setup.map.grid, tower("barricade"));
    let (width, height) = (grid.columns(), grid.rows());
    for column in (1..width - 1).step_by(2) {
        for row in 0..height {
            let row = if column % 4 == 1 {
                row
            } else {
                height - 1 - row
            };
            let at = Square::new(column, row);
            let _ = game.act(Action::Place { tower, at });
        }
    }
    game
}

#[test]
fn the_castle_falls_behind_a_long_maze_at_every_difficulty() {
    let catalogue = bundled();
    let levels = catalogue.levels_at_all_difficulties();
    let timed = Vec::from_iter(levels.filter(|it| it.setup.goal.victory.is_timed()));
    assert_eq!(timed.len(), 9);
    for level in timed {
        let mut game = serpentine(level);
        let spawn = game.spawns()[0];
        let [maze, open] = [game.field(), &game.map().open_field].map(|it| it.steps(spawn));
        assert!(maze.unwrap() > 3 * open.unwrap(), "{}", level.id);
        game.act(Action::NextWave).unwrap();
        while game.outcome().is_none() {
            game.clear_events();
            game.step();
        }
        assert_eq!(game.outcome(), Some(Outcome::Lost), "{}", level.id);
        // One turn at its end would have the wave walk it twice.
        let stalling = &game.rules().enemies.stalling;
        assert_eq!(stalling.turns_to_stop_clock, 1, "{}", level.id);
    }
}
