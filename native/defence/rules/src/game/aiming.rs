//! Towers choosing their targets and shooting.

use super::{Arrow, Game, Phase};
use crate::{AttackKind, EnemyId, Event, Point, Prey, Target, Targeting};

/// How far past its range a tower without a target looks, to learn how long it may sleep.
const LOOKOUT_BLOCKS: f64 = 6.0;

impl Game {
    /// A tower shoots in the first tick in which it is ready and has a target.
    pub(super) fn shoot(&mut self) {
        for word in 0..self.towers.wheel.word_count() {
            for index in self.towers.wheel.take(self.tick, word) {
                if self.phase == Phase::Wave && index < self.towers.shooters.len() {
                    let due = self.take_turn(index);
                    self.towers.wheel.set(self.tick, due, index);
                }
            }
        }
    }

    /// Returns the tick in which to look at this tower again.
    fn take_turn(&mut self, index: usize) -> u32 {
        let ready_tick = self.towers.shooters[index].ready_tick();
        if self.tick < ready_tick {
            return ready_tick;
        }
        let target = self.choose_enemy(index).map(Target::Enemy);
        let target = target.or_else(|| self.choose_stronghold(index));
        let shooter = &mut self.towers.shooters[index];
        if target != shooter.target {
            shooter.target = target;
            shooter.charge = 0;
        }
        let Some(target) = target else {
            return self.tick + self.quiet_ticks(index);
        };
        let (at, stats, charge) = (shooter.at, shooter.stats, shooter.charge);
        shooter.shot_tick = Some(self.tick);
        let (mut strike, attack) = (stats.strike, stats.strike.attack);
        self.events.push(Event::Shot { at, target, attack });
        if let Some(warm_up_ticks) = stats.warm_up_ticks {
            shooter.charge = charge + stats.interval_ticks;
            strike.damage *= self.beam_curve.factor(&self.combat, charge, warm_up_ticks);
        }
        if attack != AttackKind::Arrow {
            self.land(target, &strike);
        } else {
            self.arrow_count = self.arrow_count.wrapping_add(1);
            self.arrows.push(Arrow {
                number: self.arrow_count,
                position: at.centre().raised(self.combat.arrow_start_height),
                target,
                strike,
                shot_tick: self.tick,
                aim_height: self.aim(target).expect("it has just been chosen").y,
            });
        }
        self.tick + stats.interval_ticks
    }

    fn choose_enemy(&self, index: usize) -> Option<EnemyId> {
        let (shooter, enemies) = (&self.towers.shooters[index], &self.enemies);
        let (centre, range) = (shooter.at.centre(), shooter.stats.range);
        let prey = shooter.stats.strike.prey;
        if shooter.targeting == Targeting::First {
            if let Some(Target::Enemy(kept)) = shooter.target
                && enemies.is_alive(kept)
                && centre.distance_squared(enemies.position(kept.slot.into())) <= range * range
            {
                return Some(kept);
            }
            return enemies.first_within(centre, range, prey, |_| true);
        }
        let mut best: Option<(f64, EnemyId)> = None;
        enemies.within(centre, range, prey, |slot, distance_squared| {
            let rank = match shooter.targeting {
                Targeting::Castle => enemies.units_to_castle(slot, self.field_of(slot)) as f64,
                Targeting::Strongest => -enemies.vitals[slot].health,
                Targeting::Nearest | Targeting::First => distance_squared,
            };
            let candidate = (rank, enemies.id(slot));
            if best.is_none_or(|best| candidate < best) {
                best = Some(candidate);
            }
        });
        best.map(|(_, enemy)| enemy)
    }

    /// The first in range that stands, row by row.
    fn choose_stronghold(&self, index: usize) -> Option<Target> {
        let shooter = &self.towers.shooters[index];
        let (centre, range) = (shooter.at.centre(), shooter.stats.range);
        let found = self.strongholds.iter().position(|stronghold| {
            stronghold.health > 0.0
                && centre.distance_squared(stronghold.at.centre()) <= range * range
        });
        let found = found.filter(|_| shooter.stats.strike.prey != Prey::Air);
        found.map(|index| Target::Stronghold(index as u16))
    }

    /// At least 1, and so few that no enemy can come within range sooner.
    fn quiet_ticks(&self, index: usize) -> u32 {
        let shooter = &self.towers.shooters[index];
        let (centre, range) = (shooter.at.centre(), shooter.stats.range);
        let ticks_to_range = |distance_squared: f64| {
            ((distance_squared.sqrt() - range) / self.spawner.blocks_per_tick_max) as u32
        };
        let lookout = range + LOOKOUT_BLOCKS;
        let mut nearest = lookout * lookout;
        self.enemies.around(
            centre,
            lookout,
            shooter.stats.strike.prey,
            |_, distance_squared| {
                nearest = nearest.min(distance_squared);
            },
        );
        let mut ticks = ticks_to_range(nearest);
        if self.spawner.left > 0 {
            let wait = self.spawner.due_tick.saturating_sub(self.tick);
            let spawns = self.spawns.iter().map(|spawn| spawn.centre());
            let distances = spawns.map(|spawn: Point| centre.distance_squared(spawn));
            ticks = ticks.min(wait + ticks_to_range(distances.fold(nearest, f64::min)));
        }
        ticks.max(1)
    }
}
