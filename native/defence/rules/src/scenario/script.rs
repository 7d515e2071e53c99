//! Playing a scenario's actions on a game that someone else holds, and saving them bit by bit.

use super::Scenario;
use super::actions::ActionEntry;
use crate::{Action, Game};

/// What is left to play of a scenario.
#[derive(Debug, Clone)]
pub struct Script {
    ticks: u32,
    actions: Vec<(u32, Action)>,
    done_count: usize,
}

impl Scenario {
    /// The game at its start, and what is to be played on it.
    pub fn into_script(self) -> (Game, Script) {
        let script = Script {
            ticks: self.ticks,
            actions: self.actions,
            done_count: 0,
        };
        (Game::new(self.setup), script)
    }

    /// Adds what [`Game::actions_to_json`] wrote.
    pub fn add_actions(&mut self, json: &str) -> Result<(), String> {
        let entries = serde_json::from_str::<Vec<ActionEntry>>(json);
        for entry in entries.map_err(|error| error.to_string())? {
            let action = entry
                .action(&self.setup.rules)
                .map_err(|(_, cause)| cause)?;
            self.actions.push((entry.tick, action));
        }
        Ok(())
    }
}

impl Game {
    /// Its actions from that position on, as a scenario lists them.
    pub fn actions_to_json(&self, position: usize) -> String {
        let entries = self.actions()[position..]
            .iter()
            .map(|it| ActionEntry::new(it, self.rules()));
        serde_json::to_string(&Vec::from_iter(entries)).expect("actions are plain data")
    }
}

impl Script {
    /// Plays one tick, unless it is played out. Events pile up, as with [`Game::step`].
    pub fn play_tick(&mut self, game: &mut Game) {
        if !self.is_played_out(game) {
            self.done_count += play_tick(game, &self.actions[self.done_count..], self.ticks);
        }
    }

    pub fn is_played_out(&self, game: &Game) -> bool {
        is_played_out(game, &self.actions[self.done_count..], self.ticks)
    }

    /// The tick of the next action, or else of the end.
    pub fn next_tick(&self) -> u32 {
        self.actions
            .get(self.done_count)
            .map_or(self.ticks, |it| it.0)
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }
}

#[inline]
pub(super) fn is_played_out(game: &Game, actions: &[(u32, Action)], ticks: u32) -> bool {
    let is_due = actions.first().is_some_and(|it| it.0 <= game.tick());
    game.outcome().is_some() || (game.tick() >= ticks && !is_due)
}

/// Gives the number of actions that were due.
#[inline]
pub(super) fn play_tick(game: &mut Game, actions: &[(u32, Action)], ticks: u32) -> usize {
    let tick = game.tick();
    let due_count = actions.iter().take_while(|it| it.0 <= tick).count();
    for &(_, action) in &actions[..due_count] {
        // A refusal is among the events.
        let _ = game.act(action);
    }
    if tick < ticks {
        game.step();
    }
    due_count
}
