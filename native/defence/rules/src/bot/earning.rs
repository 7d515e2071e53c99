//! Buying towers that earn.

use super::maze::Maze;
use crate::{Action, Game, Square, Terrain, Victory};

/// How many times its price a purchase must bring before the game ends.
const RETURN_MIN: f64 = 1.5;
/// Counted on in a game whose end is not a wave.
const OPEN_WAVE_COUNT: u32 = 8;

/// The placement or upgrade that pays best, if any pays in time.
pub(super) fn invest(game: &Game, maze: &Maze) -> Option<Action> {
    let (rules, setup) = (game.rules(), game.setup());
    let wave_count = match setup.goal.victory {
        // The last wave's gold comes too late.
        Victory::ClearWaves => game
            .map()
            .waves
            .last()
            .saturating_sub(game.next_wave_number()?),
        _ => OPEN_WAVE_COUNT,
    };
    let earners = setup.kinds().filter(|&kind| rules.tower(kind).earns());
    let placements = earners.filter_map(|tower| {
        let action = Action::Place {
            tower,
            at: quiet_square(game, maze)?,
        };
        Some((action, rules.tower(tower).income))
    });
    let upgrades = game
        .towers()
        .iter()
        .filter(|it| rules.tower(it.kind).earns());
    let upgrades = upgrades.map(|it| {
        (
            Action::Upgrade { at: it.at },
            rules.tower(it.kind).income_per_upgrade,
        )
    });
    let returns = placements.chain(upgrades).filter_map(|(action, income)| {
        let price = game.check(action).ok()?.max(1);
        Some((
            action,
            f64::from(income) * f64::from(wave_count) / price as f64,
        ))
    });
    let best = returns.max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|it| it.1 >= RETURN_MIN).map(|it| it.0)
}

/// The free square that a shooter would miss least.
fn quiet_square(game: &Game, maze: &Maze) -> Option<Square> {
    let floor = game.map().grid.squares_of(Terrain::Floor);
    let free = floor.filter(|&at| game.tower_at(at).is_none() && !maze.is_lane(at));
    free.max_by_key(|&at| maze.squares_to_lane(at))
}
