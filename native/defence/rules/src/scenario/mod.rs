//! A game on paper: a setup, and the actions of each tick.

mod actions;
mod file;
mod script;
mod versions;

pub use script::Script;
pub use versions::SCENARIO_VERSION;

use crate::{Action, Game, Setup};

#[derive(Debug, Clone, PartialEq)]
pub struct Scenario {
    pub setup: Setup,
    /// How many ticks run at most: 0 to `ticks - 1`.
    pub ticks: u32,
    /// With their ticks, in the order in which they are applied.
    pub actions: Vec<(u32, Action)>,
}

/// A scenario being played.
#[derive(Debug, Clone)]
pub struct Playback<'a> {
    game: Game,
    ticks: u32,
    actions: &'a [(u32, Action)],
}

impl Scenario {
    pub fn playback(&self) -> Playback<'_> {
        Playback {
            game: Game::new(self.setup.clone()),
            ticks: self.ticks,
            actions: &self.actions,
        }
    }

    /// The game as the scenario leaves it.
    pub fn play(&self) -> Game {
        let mut playback = self.playback();
        while playback.advance().is_some() {}
        playback.game
    }
}

impl Playback<'_> {
    /// Plays one tick and returns its number, or `None` at the end. The game then holds that
    /// tick's events.
    ///
    /// The actions of the tick `ticks` are still applied, as a player's last clicks were.
    pub fn advance(&mut self) -> Option<u32> {
        if script::is_played_out(&self.game, self.actions, self.ticks) {
            return None;
        }
        let tick = self.game.tick();
        self.game.clear_events();
        let done_count = script::play_tick(&mut self.game, self.actions, self.ticks);
        self.actions = &self.actions[done_count..];
        Some(tick)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}
