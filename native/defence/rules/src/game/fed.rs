//! A game as one board of a match, which feeds it enemies and gold and gives the verdict.
//!
//! None of this is among the game's actions, so only the match can record it.

use super::{Game, Outcome};
use crate::limits::LIVING_ENEMIES_MAX;
use crate::{Event, Setup, Wave};

impl Game {
    /// A game in a wave without end, whose enemies come only by [`Self::let_in`].
    pub fn fed(setup: Setup, wave: Wave) -> Self {
        let mut game = Self::new(setup);
        game.wave = wave;
        game.begin_wave();
        (game.spawner.left, game.spawner.is_fed) = (0, true);
        game
    }

    /// Spawns one enemy of this group of the wave. False if the board is full.
    pub fn let_in(&mut self, group_index: u16) -> bool {
        if self.spawns.is_empty() || self.enemies.count() >= LIVING_ENEMIES_MAX {
            return false;
        }
        let group = &self.wave.groups[usize::from(group_index)];
        let at = self.spawns[self.spawner.spawned % self.spawns.len()];
        let field = match group.entry.air {
            true => &self.setup.map.open_field,
            false => &self.field,
        };
        self.events.push(Event::Spawned {
            enemy: self.enemies.spawn((group_index.into(), group), at, field),
            group: group_index,
            health: group.health,
            armour: group.armour,
        });
        self.spawner.spawned += 1;
        // A tower sleeps for as long as no enemy that it knows of can reach it.
        self.towers.wake_all(self.tick);
        true
    }

    pub fn credit(&mut self, gold: u64) {
        self.earn(gold);
    }

    /// Takes gold that the players hold.
    pub fn debit(&mut self, gold: u64) {
        self.gold -= gold;
    }

    /// Ends the game, unless its castle has fallen already.
    pub fn decide(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.end(outcome);
        }
    }
}
