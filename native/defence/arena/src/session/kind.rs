//! The kinds of game, and what each starts from.

use std::sync::Arc;

use rampart_campaign::{Level, Tutorial};
use rampart_defence::{Game, Map, Script, Setup};
use rampart_host::Cx;
use rampart_protocol::Uuid;
use rampart_versus::{Bot, Match, MatchSetup, Move, Recording};

use super::play::{Duel, Play};
use super::team::Team;
use super::{Contest, Role, Stakes};
use crate::content::Content;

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
    pub(super) game: Play,
    pub(super) contest: Option<Box<Contest>>,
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

    /// In practice, bots take the side that has no player.
    pub(crate) fn contested(
        cx: &mut Cx,
        content: &Content,
        (setup, sides, stakes): (Arc<MatchSetup>, &[Vec<Uuid>; 2], Stakes),
    ) -> Self {
        let mut duel = Duel::new(Match::new(setup.clone(), cx.random_seed() >> 11));
        for seat in duel.played.seats() {
            let players = &sides[seat.side.index()];
            match (&stakes, &content.versus) {
                _ if usize::from(seat.player) < players.len() => {}
                (&Stakes::Practice(plan), Some(versus)) if players.is_empty() => {
                    let bot = Bot::new(&setup, seat, plan, versus.bot, cx.random_seed());
                    duel.bots.push(bot);
                }
                // Else an empty seat would keep its side in the match.
                _ => drop(duel.played.act(seat, Move::Forfeit)),
            }
        }
        let name = |&player: &Uuid| cx.name(player).to_owned();
        let names = sides.each_ref().map(|it| it.iter().map(name).collect());
        let contest = Contest::new(setup, stakes, (sides, names));
        Self::of_match(Kind::Played, content, duel, contest)
    }

    pub(crate) fn watched_match(content: &Content, recording: Recording) -> Self {
        let (setup, names) = (recording.setup.clone(), recording.names.clone());
        let players = names.concat().join(", ");
        let contest = Contest::new(setup, Stakes::Friendly, (&Default::default(), names));
        let (played, script) = recording.into_script();
        let duel = Duel {
            script: Some(script),
            ..Duel::new(played)
        };
        Self::of_match(Kind::Watched { players }, content, duel, contest)
    }

    fn of_match(kind: Kind, content: &Content, duel: Duel, contest: Contest) -> Self {
        let level = content.match_level(&contest.setup);
        Self {
            contest: Some(Box::new(contest)),
            ..Self::of_play(kind, level, Play::Match(Box::new(duel)))
        }
    }

    /// What its plot is built from.
    pub(crate) fn map(&self) -> &Arc<Map> {
        let contest = self.contest.as_ref();
        contest.map_or(&self.level.setup.map, |it| &it.setup.arena)
    }

    pub(super) fn new(kind: Kind, level: Arc<Level>, game: Game) -> Self {
        Self::of_play(kind, level, Play::Game(game))
    }

    fn of_play(kind: Kind, level: Arc<Level>, game: Play) -> Self {
        Self {
            contest: None,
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
