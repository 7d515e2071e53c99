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
        let due_count = self.moves.iter().take_while(|it| it.0 <= tick).count();
        if self.played.verdict().is_some() || (tick >= self.ticks && due_count == 0) {
            return None;
        }
        self.played.clear_events();
        for &(_, seat, wanted) in &self.moves[..due_count] {
            // A refusal is among the events.
            let _ = self.played.act(seat, wanted);
        }
        self.moves = &self.moves[due_count..];
        if tick < self.ticks {
            self.played.step();
        }
        Some(tick)
    }

    pub fn played(&self) -> &Match {
        &self.played
    }
}
