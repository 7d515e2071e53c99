//! The bot on one level, with only some of its towers.

use std::collections::BTreeSet;

use rampart_campaign::{Autoplay, Level};
use rampart_defence::bot::Style;
use rampart_defence::{Outcome, TowerKind};

/// The ids of the towers that the bot may buy, besides Barricades.
pub(crate) type Build = BTreeSet<String>;

/// How a game went. A greater one is better.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Trial {
    pub(super) is_finished: bool,
    pub(super) castle_health: u32,
    /// In a finished game, less for each tick that it took. Else the waves that it cleared.
    pace: i64,
    kill_count: u32,
    /// What stood at the end.
    pub(super) built: Build,
}

/// The level with only those of its towers that the build has. `None` if that leaves none.
pub(crate) fn restricted(level: &Level, build: &Build) -> Option<Level> {
    let is_kept =
        |&kind: &_| kind == TowerKind::BARRICADE || build.contains(level.setup.rules.id_of(kind));
    let mut restricted = level.clone();
    restricted.setup.unlocked = level.setup.kinds().filter(is_kept).collect();
    (!restricted.setup.unlocked.is_empty()).then_some(restricted)
}

/// All that the level offers.
pub(super) fn offered(level: &Level) -> Build {
    ids(level, level.setup.kinds())
}

impl Trial {
    pub(super) fn play(level: &Level, build: &Build) -> Self {
        let Some(level) = restricted(level, build) else {
            return Self::default();
        };
        let mut autoplay = Autoplay::new(&level, Style::Careful, 0);
        let game = autoplay.play(match level.can_be_won() {
            true => u32::MAX,
            false => level.setup.map.waves.listed_count(),
        });
        let is_finished = match level.can_be_won() {
            true => game.outcome() == Some(Outcome::Won),
            false => game.preview().is_some_and(|wave| wave.sudden_death),
        };
        Self {
            is_finished,
            castle_health: game.castle_health(),
            pace: match is_finished {
                true => -i64::from(game.clock()),
                false => game.cleared_count().into(),
            },
            kill_count: game.kill_count(),
            built: ids(&level, game.towers().iter().map(|tower| tower.kind)),
        }
    }
}

fn ids(level: &Level, kinds: impl Iterator<Item = TowerKind>) -> Build {
    let kinds = kinds.filter(|&kind| kind != TowerKind::BARRICADE);
    kinds
        .map(|kind| level.setup.rules.id_of(kind).to_owned())
        .collect()
}
