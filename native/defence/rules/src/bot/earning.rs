//! Buying towers that bring gold: an income, or more for each kill.

use std::collections::BTreeMap;

use super::forecast::Forecast;
use super::maze::Maze;
use crate::{Action, Effect, Game, Square, Terrain, TowerKind, Victory};

/// How many times its price a purchase must bring before the game ends.
const RETURN_MIN: f64 = 1.5;
/// Gold that comes later than this is not counted on.
const WAVES_AHEAD: u32 = 8;

/// The placement or upgrade that pays best, if any pays in time.
pub(super) fn invest(game: &Game, maze: &Maze, forecast: &mut Forecast) -> Option<Action> {
    let (rules, setup) = (game.rules(), game.setup());
    let first = game.next_wave_number()?;
    let end = match setup.goal.victory {
        // The last wave's gold comes too late.
        Victory::ClearWaves => game.map().waves.last().min(first + WAVES_AHEAD),
        // Such a game may be over at any time.
        _ => first + WAVES_AHEAD / 2,
    };
    let bounties = bounty_by_shooter(game, forecast, first..end);
    let brings = |kind: TowerKind, at: Square, level: u8| {
        let tower = rules.tower(kind);
        let bonus = tower.bonuses().find(|it| it.effect == Effect::Bounty);
        let beside: f64 = at.neighbours().filter_map(|at| bounties.get(&at)).sum();
        tower.income_at(level) as f64 * f64::from(end.saturating_sub(first))
            + bonus.map_or(0.0, |it| it.at(level) / 100.0 * beside)
    };
    let pays =
        |&kind: &TowerKind| rules.tower(kind).earns() || rules.tower(kind).gives(Effect::Bounty);
    let placements = setup.kinds().filter(pays).filter_map(|tower| {
        let floor = game.map().grid.squares_of(Terrain::Floor);
        let free = floor.filter(|&at| game.tower_at(at).is_none() && !maze.is_lane(at));
        // Among equals, the square that a shooter would miss least.
        let at = free.max_by_key(|&at| (brings(tower, at, 1) as u64, maze.squares_to_lane(at)))?;
        Some((Action::Place { tower, at }, brings(tower, at, 1)))
    });
    let upgrades = game.towers().iter().filter(|it| pays(&it.kind)).map(|it| {
        let gain = brings(it.kind, it.at, it.level + 1) - brings(it.kind, it.at, it.level);
        (Action::Upgrade { at: it.at }, gain)
    });
    let returns = placements
        .chain(upgrades)
        .filter_map(|(action, gold)| Some((action, gold / game.check(action).ok()?.max(1) as f64)));
    let best = returns.max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|it| it.1 >= RETURN_MIN).map(|it| it.0)
}

/// The gold of these waves, shared out by each shooter's part in the defence.
fn bounty_by_shooter(
    game: &Game,
    forecast: &mut Forecast,
    waves: std::ops::Range<u32>,
) -> BTreeMap<Square, f64> {
    let groups =
        waves.flat_map(|number| game.map().waves.wave(number, &game.rules().enemies).groups);
    let bounty: f64 = groups
        .map(|it| it.bounty_hundredths as f64 / 100.0 * f64::from(it.amount))
        .sum();
    let shooters = game
        .towers()
        .iter()
        .filter_map(|it| Some((it.at, game.stats(it.at)?)));
    let mut shares =
        BTreeMap::from_iter(shooters.map(|(at, stats)| (at, forecast.worth(at, stats))));
    let total = shares.values().sum::<f64>().max(f64::MIN_POSITIVE);
    shares
        .values_mut()
        .for_each(|share| *share = *share / total * bounty);
    shares
}
