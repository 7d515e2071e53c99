//! The kinds of game, and what each starts from.

use std::sync::Arc;

use rampart_campaign::{Level, Tutorial};
use rampart_defence::{Game, Script, Setup};
use rampart_host::Cx;

use super::Role;
use super::team::Team;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Kind {
    Played,
    /// Rebuilt from a saved game, and then played as any other.
    Resumed {
        /// Whether the level's files have changed since it began.
        is_outdated: bool,
    },
    /// A recording. It earns, stores and announces nothing.
    Watched {
        /// The names of those who played it.
        players: String,
    },
}

impl Kind {
    pub(crate) fn is_watched(&self) -> bool {
        matches!(self, Self::Watched { .. })
    }

    /// Of the player who opens such a game.
    pub(crate) fn first_role(&self) -> Role {
        match self {
            Self::Played | Self::Resumed { .. } => Role::Builder,
            Self::Watched { .. } => Role::Watcher,
        }
    }
}

/// A game that is ready for an arena.
pub(crate) struct Opening {
    pub(crate) kind: Kind,
    /// With the game's own setup, which may be older than the catalogue's.
    pub(crate) level: Arc<Level>,
    pub(super) game: Game,
    pub(super) script: Option<Box<Script>>,
    pub(super) tutorial: Tutorial,
    pub(super) team: Team,
    pub(super) speed: u32,
}

impl Opening {
    pub(crate) fn played(cx: &mut Cx, level: Arc<Level>) -> Self {
        let game = Game::new(Setup {
            seed: match level.week() {
                Some(_) => level.setup.seed,
                None => cx.random_seed() >> 11,
            },
            ..level.setup.clone()
        });
        Self::new(Kind::Played, level, game)
    }

    pub(crate) fn watched(level: &Level, players: String, (game, script): (Game, Script)) -> Self {
        let level = as_recorded(level, game.setup(), false);
        Self {
            script: Some(Box::new(script)),
            ..Self::new(Kind::Watched { players }, level, game)
        }
    }

    pub(super) fn new(kind: Kind, level: Arc<Level>, game: Game) -> Self {
        Self {
            kind,
            tutorial: Tutorial::new(&level.steps),
            level,
            game,
            script: None,
            team: Team::default(),
            speed: 1,
        }
    }
}

/// The level's id, texts and rewards, with the map and the rules of a recording.
pub(super) fn as_recorded(level: &Level, setup: &Setup, keeps_steps: bool) -> Arc<Level> {
    let mut level = level.clone();
    level.setup = setup.clone();
    if !keeps_steps {
        level.steps = Arc::default();
    }
    Arc::new(level)
}
