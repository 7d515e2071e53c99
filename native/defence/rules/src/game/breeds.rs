//! Shields, splitters and healers. A wave without them pays one test of a flag for each.

use super::Game;
use crate::{AttackKind, EnemyId, Event, Prey, Strike};

impl Game {
    /// Whether a shield takes this hit. A beam glances off without wearing it.
    #[inline(never)]
    pub(super) fn block(&mut self, enemy: EnemyId, strike: &Strike) -> bool {
        let shield = &mut self.enemies.shields[usize::from(enemy.slot)];
        if *shield == 0 {
            return false;
        }
        *shield -= u16::from(strike.attack != AttackKind::Beam);
        let hits_left = *shield;
        self.events.push(Event::Blocked { enemy, hits_left });
        true
    }

    /// Lets the offspring out of the enemy that was just removed from this slot.
    #[inline(never)]
    pub(super) fn split(&mut self, slot: usize, group_index: u16) {
        let (count, remains) = (self.group_of(slot).entry.split, self.enemies.remains(slot));
        let group = &self.wave.groups[usize::from(group_index)];
        let interval_ticks = self.setup.rules.enemies.breeds.offspring_interval_ticks;
        for index in 0..u32::from(count) {
            let wait_ticks = index * interval_ticks;
            self.events.push(Event::Spawned {
                enemy: self
                    .enemies
                    .spawn_from((group_index.into(), group), &remains, wait_ticks),
                group: group_index,
                health: group.health,
                armour: group.armour,
            });
        }
    }

    /// Heals each wounded enemy that has a healer, other than itself, in range.
    #[inline(never)]
    pub(super) fn heal(&mut self) {
        let rules = self.setup.rules.enemies.breeds;
        if !(self.tick - self.spawner.start_tick).is_multiple_of(rules.heal_ticks) {
            return;
        }
        for slot in 0..self.enemies.vitals.len() {
            if self.enemies.is_free(slot) {
                continue;
            }
            let (health, full) = (self.enemies.vitals[slot].health, self.group_of(slot).health);
            let is_healer = |other| other != slot && self.group_of(other).entry.healer;
            let centre = self.enemies.position(slot);
            if health < full
                && self
                    .enemies
                    .first_within(centre, rules.heal_range, Prey::All, is_healer)
                    .is_some()
            {
                let healed = full.min(health + full * f64::from(rules.heal_percent) / 100.0);
                self.enemies.vitals[slot].health = healed;
                let (enemy, amount) = (self.enemies.id(slot), healed - health);
                self.events.push(Event::Healed { enemy, amount });
            }
        }
    }
}
