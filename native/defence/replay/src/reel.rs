//! What can be filmed: a game of its own, or one board of a match.

use rampart_defence::{Game, Playback};
use rampart_versus::{MatchPlayback, Side};

pub(crate) trait Reel {
    /// Plays one tick and returns its number, or `None` at the end.
    fn advance(&mut self) -> Option<u32>;

    fn game(&self) -> &Game;

    fn income(&self) -> Option<u64> {
        None
    }
}

impl Reel for Playback<'_> {
    fn advance(&mut self) -> Option<u32> {
        Playback::advance(self)
    }

    fn game(&self) -> &Game {
        Playback::game(self)
    }
}

impl Reel for (MatchPlayback<'_>, Side) {
    fn advance(&mut self) -> Option<u32> {
        self.0.advance()
    }

    fn game(&self) -> &Game {
        self.0.played().board(self.1)
    }

    fn income(&self) -> Option<u64> {
        Some(self.0.played().income(self.1))
    }
}
