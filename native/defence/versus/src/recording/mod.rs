//! A match on paper: a setup, and the moves of each tick.

mod entry;
mod file;

use std::sync::Arc;

pub use file::RECORDING_VERSION;

use crate::{Match, MatchSetup, Move, Seat};

#[derive(Debug, Clone, PartialEq)]
pub struct Recording {
    pub setup: Arc<MatchSetup>,
    pub seed: u64,
    /// How many ticks run at most.
    pub ticks: u32,
    /// With their ticks, in the order in which they are applied.
    pub moves: Vec<(u32, Seat, Move)>,
    /// Of red's players and blue's, if people played it.
    pub names: [Vec<String>; 2],
}

/// What is left to play of a recording, on a match that someone else holds.
#[derive(Debug, Clone)]
pub struct MatchScript {
    ticks: u32,
    moves: Vec<(u32, Seat, Move)>,
    done_count: usize,
}

/// A recording being played.
#[derive(Debug, Clone)]
pub struct MatchPlayback<'a> {
    played: Match,
    ticks: u32,
    moves: &'a [(u32, Seat, Move)],
}

impl Recording {
    pub fn playback(&self) -> MatchPlayback<'_> {
        MatchPlayback {
            played: Match::new(self.setup.clone(), self.seed),
            ticks: self.ticks,
            moves: &self.moves,
        }
    }

    /// The match at its start, and what is to be played on it.
    pub fn into_script(self) -> (Match, MatchScript) {
        let script = MatchScript {
            ticks: self.ticks,
            moves: self.moves,
            done_count: 0,
        };
        (Match::new(self.setup, self.seed), script)
    }

    /// The match as the recording leaves it.
    pub fn play(&self) -> Match {
        let mut playback = self.playback();
        while playback.advance().is_some() {}
        playback.played
    }
}

impl MatchPlayback<'_> {
    /// Plays one tick and returns its number, or `None` at the end. The match then holds that
    /// tick's events. The moves of the tick `ticks` are still applied.
    pub fn advance(&mut self) -> Option<u32> {
        let tick = self.played.tick();
        if is_played_out(&self.played, self.moves, self.ticks) {
            return None;
        }
        self.played.clear_events();
        self.moves = &self.moves[play_tick(&mut self.played, self.moves, self.ticks)..];
        Some(tick)
    }

    pub fn played(&self) -> &Match {
        &self.played
    }
}

impl MatchScript {
    /// Plays one tick, unless it is played out. Events pile up, as with [`Match::step`].
    pub fn play_tick(&mut self, played: &mut Match) {
        if !self.is_played_out(played) {
            self.done_count += play_tick(played, &self.moves[self.done_count..], self.ticks);
        }
    }

    pub fn is_played_out(&self, played: &Match) -> bool {
        is_played_out(played, &self.moves[self.done_count..], self.ticks)
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }
}

fn is_played_out(played: &Match, moves: &[(u32, Seat, Move)], ticks: u32) -> bool {
    let is_due = moves.first().is_some_and(|it| it.0 <= played.tick());
    played.verdict().is_some() || (played.tick() >= ticks && !is_due)
}

/// Gives the number of moves that were due.
fn play_tick(played: &mut Match, moves: &[(u32, Seat, Move)], ticks: u32) -> usize {
    let tick = played.tick();
    let due_count = moves.iter().take_while(|it| it.0 <= tick).count();
    for &(_, seat, wanted) in &moves[..due_count] {
        // A refusal is among the events.
        let _ = played.act(seat, wanted);
    }
    if tick < ticks {
        played.step();
    }
    due_count
}
