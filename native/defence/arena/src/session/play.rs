//! What is played in an arena: one game, or the two of a versus match.

use std::ops::Deref;

use rampart_defence::{Event, Game};
use rampart_host::{Text, text};
use rampart_versus::{Bot, Match, MatchEvent, MatchScript, Side};

/// It reads as its first game, which in a match has the time of both.
#[expect(
    clippy::large_enum_variant,
    reason = "a game's tick follows no pointer"
)]
pub(crate) enum Play {
    Game(Game),
    Match(Box<Duel>),
}

pub(crate) struct Duel {
    pub(crate) played: Match,
    pub(super) bots: Vec<Bot>,
    /// What a watched match has left to play.
    pub(super) script: Option<MatchScript>,
    /// What has been shown, and has yet to be dealt with.
    pub(super) news: Vec<DuelNews>,
}

#[derive(Clone, Copy)]
pub(super) enum DuelNews {
    Board(Side, Event),
    Match(MatchEvent),
}

impl Play {
    /// An ordinary game is red's.
    pub(crate) fn sides(&self) -> &'static [Side] {
        match self {
            Self::Game(_) => &[Side::Red],
            Self::Match(_) => &Side::BOTH,
        }
    }

    #[inline]
    pub(crate) fn of(&self, side: Side) -> &Game {
        match self {
            Self::Game(game) => game,
            Self::Match(duel) => duel.played.board(side),
        }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Game> {
        self.sides().iter().map(|&side| self.of(side))
    }

    /// The games of a match are changed only by its moves.
    pub(crate) fn ordinary_mut(&mut self) -> Result<&mut Game, Text> {
        match self {
            Self::Game(game) => Ok(game),
            Self::Match(_) => Err(text!("td.refused.not_in_versus")),
        }
    }

    pub(crate) fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Game(_) => None,
            Self::Match(duel) => Some(duel),
        }
    }

    pub(super) fn duel_mut(&mut self) -> Option<&mut Duel> {
        match self {
            Self::Game(_) => None,
            Self::Match(duel) => Some(duel),
        }
    }
}

impl Deref for Play {
    type Target = Game;

    #[inline]
    fn deref(&self) -> &Game {
        self.of(Side::Red)
    }
}

impl Duel {
    pub(super) fn new(played: Match) -> Self {
        Self {
            played,
            bots: Vec::new(),
            script: None,
            news: Vec::with_capacity(16),
        }
    }

    pub(super) fn step(&mut self) {
        if let Some(script) = &mut self.script {
            return script.play_tick(&mut self.played);
        }
        if self.played.verdict().is_none() {
            for bot in &mut self.bots {
                bot.play(&mut self.played);
            }
            self.played.step();
        }
    }

    pub(super) fn is_played_out(&self) -> bool {
        let script = self.script.as_ref();
        script.is_some_and(|it| it.is_played_out(&self.played))
    }

    /// Clears the events, and keeps those that matter beyond the boards.
    pub(super) fn gather_news(&mut self) {
        for side in Side::BOTH {
            let events = self.played.board(side).events().iter();
            let news = events.filter(|it| !it.is_of_battle());
            self.news.extend(news.map(|&it| DuelNews::Board(side, it)));
        }
        let events = self.played.events().iter();
        self.news.extend(events.map(|&it| DuelNews::Match(it)));
        self.played.clear_events();
    }
}
