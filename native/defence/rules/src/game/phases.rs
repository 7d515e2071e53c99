//! Waves beginning, spawning and ending, and the verdict on the game.

use super::{Game, Outcome, Phase};
use crate::limits::{GAME_TICKS_MAX, LIVING_ENEMIES_MAX};
use crate::{Breed, Event, Victory};

/// How far the wave under way has spawned.
#[derive(Debug, Clone, Default)]
pub(super) struct Spawner {
    /// Of the whole wave.
    pub(super) left: u64,
    pub(super) due_tick: u32,
    /// The speed of the wave's fastest enemy.
    pub(super) blocks_per_tick_max: f64,
    pub(super) has_boss: bool,
    pub(super) has_shields: bool,
    pub(super) has_healers: bool,
    pub(super) start_tick: u32,
    pub(super) group: usize,
    spawned_of_group: u32,
    /// Of the whole wave. It decides which spawn is next.
    pub(super) spawned: usize,
    /// The wave's enemies come only when they are let in, so it is never cleared.
    pub(super) is_fed: bool,
}

/// How far the defence has come. Calling a wave adds nothing to it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Feat {
    /// The number of the last wave that had enemies and was played to its end, or 0.
    pub beaten_wave: u32,
    /// Since that wave.
    pub kill_count: u32,
    pub leak_count: u32,
}

impl Game {
    pub(super) fn run_build_timer(&mut self) {
        match &mut self.phase {
            Phase::Building { .. } if self.waves_held => {}
            Phase::Building { ticks_left: ..=1 } => self.start_wave(),
            Phase::Building { ticks_left } => *ticks_left -= 1,
            _ => {}
        }
    }

    pub(super) fn start_wave(&mut self) {
        let waves = &self.setup.map.waves;
        self.wave = waves.wave(self.next_wave, &self.setup.rules.enemies);
        self.next_wave = waves.at_or_after(self.wave.number + 1);
        self.begin_wave();
    }

    pub(super) fn begin_wave(&mut self) {
        let groups = self.wave.groups.iter();
        let speeds = groups.clone().map(|group| group.blocks_per_second);
        self.spawner = Spawner {
            has_boss: groups.clone().any(|group| group.entry.boss),
            has_shields: self.wave.has(Breed::Shielded),
            has_healers: self.wave.has(Breed::Healer),
            start_tick: self.tick,
            left: groups.map(|group| u64::from(group.amount)).sum(),
            due_tick: self.tick,
            // A hair more, for the rounding of a speed to whole units.
            blocks_per_tick_max: speeds.fold(0.0, f64::max) / 20.0 + 1e-5,
            ..Spawner::default()
        };
        self.phase = Phase::Wave;
        self.started_tick.get_or_insert(self.tick);
        self.towers.wake_all(self.tick);
        for tower in &mut self.towers.all {
            tower.income_due = self.setup.rules.tower(tower.kind).income_at(tower.level);
        }
        let wave = self.wave.number;
        self.events.push(Event::WaveStarted { wave });
    }

    pub(super) fn spawn(&mut self) {
        let spawner = &mut self.spawner;
        if spawner.left == 0 || self.tick < spawner.due_tick {
            return;
        }
        if self.spawns.is_empty() {
            spawner.left = 0;
        }
        if spawner.left == 0 || self.enemies.count() >= LIVING_ENEMIES_MAX {
            return;
        }
        if spawner.spawned_of_group == self.wave.groups[spawner.group].amount {
            spawner.group += 1;
            spawner.spawned_of_group = 0;
        }
        let group = &self.wave.groups[spawner.group];
        let at = self.spawns[spawner.spawned % self.spawns.len()];
        let field = match group.entry.air {
            true => &self.setup.map.open_field,
            false => &self.field,
        };
        self.events.push(Event::Spawned {
            enemy: self.enemies.spawn((spawner.group, group), at, field),
            group: spawner.group as u16,
            health: group.health,
            armour: group.armour,
        });
        spawner.left -= 1;
        spawner.spawned += 1;
        spawner.spawned_of_group += 1;
        spawner.due_tick = self.tick + group.interval_ticks;
    }

    pub(super) fn judge(&mut self) {
        if self.castle_health == 0 || self.tick >= GAME_TICKS_MAX {
            return self.end(Outcome::Lost);
        }
        if self.is_stalled() {
            self.stalled_ticks += 1;
        }
        let is_empty = self.spawner.left == 0 && self.enemies.count() == 0;
        if self.phase == Phase::Wave && is_empty && !self.spawner.is_fed {
            self.cleared_count += 1;
            // Once every spawn is razed, waves are empty and can be called without end.
            if self.spawner.spawned > 0 {
                self.feat = Feat {
                    beaten_wave: self.wave.number,
                    ..Feat::default()
                };
                self.pay_income();
            }
            self.close_tally();
            let ticks_left = self.setup.rules.enemies.build_ticks;
            self.phase = Phase::Building { ticks_left };
            let wave = self.wave.number;
            self.events.push(Event::WaveCleared { wave });
        }
        if self.goal_is_met() {
            self.end(Outcome::Won);
        }
    }

    fn pay_income(&mut self) {
        for index in 0..self.towers.all.len() {
            let tower = &mut self.towers.all[index];
            let (at, income) = (tower.at, std::mem::take(&mut tower.income_due));
            if income > 0 {
                // Else a short wave would pay for a tower that costs nothing.
                tower.is_refundable = false;
                self.earn(income);
                let gold = self.gold;
                self.events.push(Event::Earned { at, gold });
            }
        }
    }

    fn goal_is_met(&self) -> bool {
        let Some(started_tick) = self.started_tick else {
            return false;
        };
        let clock = (self.tick - started_tick).saturating_sub(self.stalled_ticks);
        let (goal, clock) = (&self.setup.goal, u64::from(clock));
        match goal.victory {
            Victory::Free => false,
            Victory::SurviveTicks => clock > goal.value,
            Victory::Defend => clock >= goal.value,
            Victory::ReachGold => self.gold >= goal.value,
            Victory::DestroyEnemyBuildings | Victory::DestroyBuilding => self.standing_count == 0,
            Victory::CollectChests => self.chests.iter().all(|chest| chest.opened),
            Victory::ClearWaves => {
                self.phase != Phase::Wave && !self.setup.has_wave(self.next_wave)
            }
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.phase = Phase::Over(outcome);
        self.arrows.clear();
        self.burns.clear();
        self.events.push(match outcome {
            Outcome::Won => Event::Won,
            Outcome::Lost => Event::Lost,
        });
    }
}
