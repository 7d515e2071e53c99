//! What can be read of a game.

use super::enemies::Gait;
use super::{Arrow, Feat, Game, Motion, Outcome, Phase, Tower};
use crate::{
    Action, Chest, Combat, EnemyId, Field, Group, Map, Point, Progress, Rules, Scenario, Setup,
    Square, Stats, Stronghold, Targeting, TowerKind, Victory, Wave,
};

/// A living enemy.
#[derive(Debug, Clone, Copy)]
pub struct Enemy<'a> {
    pub id: EnemyId,
    /// Its type, name, flags and full health.
    pub group: &'a Group,
    /// Of that group in its wave.
    pub group_index: u16,
    /// Of its feet.
    pub position: Point,
    /// A step of one along x or z.
    pub direction: [i32; 2],
    pub health: f64,
    pub armour: f64,
    pub slow_percent: u8,
    /// The hits that its shield still stops.
    pub shield: u16,
    /// It walks through towers, and cannot be slowed.
    pub is_enraged: bool,
}

impl Game {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    #[inline]
    pub fn combat(&self) -> &Combat {
        &self.combat
    }

    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    /// The tick that runs next, which is also how many have run.
    #[inline]
    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn gold(&self) -> u64 {
        self.gold
    }

    pub fn castle_health(&self) -> u32 {
        self.castle_health
    }

    pub fn kill_count(&self) -> u32 {
        self.kill_count
    }

    pub fn leak_count(&self) -> u32 {
        self.leak_count
    }

    /// The waves that were played to their end.
    pub fn cleared_count(&self) -> u32 {
        self.cleared_count
    }

    pub fn feat(&self) -> Feat {
        self.feat
    }

    pub fn is_cheating(&self) -> bool {
        self.cheat
    }

    /// Whether cheat mode was ever on, or a wave was ever set.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn waves_are_held(&self) -> bool {
        self.waves_held
    }

    /// The wave under way, or the last one. Before the first, its number is 0.
    pub fn wave(&self) -> &Wave {
        &self.wave
    }

    /// The number of the wave that comes next, if one does.
    pub fn next_wave_number(&self) -> Option<u32> {
        let comes = self.outcome().is_none() && self.setup.has_wave(self.next_wave);
        comes.then_some(self.next_wave)
    }

    /// The number of the wave that follows that one, if one does and the game goes on.
    pub fn wave_number_after(&self, wave: u32) -> Option<u32> {
        let next = self.map().waves.at_or_after(wave + 1);
        (self.outcome().is_none() && self.setup.has_wave(next)).then_some(next)
    }

    pub fn preview(&self) -> Option<Wave> {
        let number = self.next_wave_number()?;
        Some(self.map().waves.wave(number, &self.rules().enemies))
    }

    /// The ticks since the first wave began.
    pub fn clock(&self) -> u32 {
        let last = self.tick.saturating_sub(1);
        self.started_tick
            .map_or(0, |started| last.saturating_sub(started))
    }

    pub fn progress(&self) -> Progress {
        let (goal, waves) = (&self.setup.goal, &self.map().waves);
        let (done, needed) = match goal.victory {
            Victory::SurviveTicks | Victory::Defend => {
                let counted = self.clock().saturating_sub(self.stalled_ticks);
                (counted.into(), goal.value)
            }
            Victory::ReachGold => (self.gold, goal.value),
            Victory::DestroyEnemyBuildings | Victory::DestroyBuilding => {
                let wanted = self
                    .strongholds
                    .iter()
                    .filter(|each| goal.wants_razed(each));
                let count = wanted.count() as u64;
                (count - self.standing_count as u64, count)
            }
            Victory::CollectChests => {
                let opened = self.chests.iter().filter(|chest| chest.opened);
                (opened.count() as u64, self.chests.len() as u64)
            }
            Victory::ClearWaves if !waves.has_sudden_death() => {
                let to_play = waves.listed.range(self.setup.first_wave..);
                (self.cleared_count.into(), to_play.count() as u64)
            }
            Victory::ClearWaves | Victory::Free => (self.cleared_count.into(), 0),
        };
        let done = if needed > 0 { done.min(needed) } else { done };
        Progress { done, needed }
    }

    /// In the order of their placement.
    pub fn towers(&self) -> &[Tower] {
        &self.towers.all
    }

    pub fn tower_at(&self, at: Square) -> Option<&Tower> {
        let index = self.towers.index_at(&self.map().grid, at)?;
        Some(&self.towers.all[index])
    }

    /// Of the shooter on this square.
    pub fn stats(&self, at: Square) -> Option<&Stats> {
        Some(&self.towers.shooters[self.towers.shooter_at(at)?].stats)
    }

    /// What a tower of this kind and level would do on this square, if it shoots.
    pub fn stats_if_built(&self, at: Square, tower: (TowerKind, u8)) -> Option<Stats> {
        self.towers
            .stats_on(&self.map().grid, self.rules(), at, tower)
    }

    /// Of the shooter on this square.
    pub fn targeting(&self, at: Square) -> Option<Targeting> {
        Some(self.towers.shooters[self.towers.shooter_at(at)?].targeting)
    }

    pub fn strongholds(&self) -> &[Stronghold] {
        &self.strongholds
    }

    pub fn chests(&self) -> &[Chest] {
        &self.chests
    }

    /// The spawns, and the strongholds that stand.
    pub fn spawns(&self) -> &[Square] {
        &self.spawns
    }

    /// The ways of ground enemies. `field().path(spawn)` is the path from one spawn.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// In the order in which they were shot.
    #[inline]
    pub fn arrows(&self) -> &[Arrow] {
        &self.arrows
    }

    pub fn enemy_count(&self) -> usize {
        self.enemies.count()
    }

    /// The enemies of this wave that live or have yet to spawn.
    pub fn enemies_left(&self) -> u64 {
        self.spawner.left + self.enemies.count() as u64
    }

    /// In the order of their slots.
    pub fn enemies(&self) -> impl Iterator<Item = Enemy<'_>> {
        self.enemies.living().map(|slot| self.enemy_in(slot))
    }

    pub fn enemy(&self, id: EnemyId) -> Option<Enemy<'_>> {
        let is_alive = self.enemies.is_alive(id);
        is_alive.then(|| self.enemy_in(id.slot.into()))
    }

    fn enemy_in(&self, slot: usize) -> Enemy<'_> {
        let vitals = &self.enemies.vitals[slot];
        Enemy {
            id: self.enemies.id(slot),
            group: self.group_of(slot),
            group_index: vitals.group,
            position: self.enemies.position(slot),
            direction: self.enemies.direction(slot),
            health: vitals.health,
            armour: vitals.armour,
            slow_percent: vitals.slow_percent,
            shield: self.enemies.shields[slot],
            is_enraged: vitals.gait == Gait::Enraged,
        }
    }

    /// By slot, in whole blocks of 64, and valid for the last tick that ran. A free slot keeps its last enemy's.
    #[inline]
    pub fn motions(&self) -> &[Motion] {
        &self.enemies.motions
    }

    /// Whether this enemy's slot has gone to another, and its motion with it.
    #[inline]
    pub fn is_replaced(&self, id: EnemyId) -> bool {
        let number = self.enemies.id(id.slot.into()).number;
        number != id.number && number != 0
    }

    /// The health that the living bosses have left, as a share of what they had.
    pub fn boss_health_share(&self) -> Option<f64> {
        if !self.spawner.has_boss {
            return None;
        }
        let bosses = self.enemies().filter(|enemy| enemy.group.entry.boss);
        let sums = bosses.map(|boss| (boss.health, boss.group.health));
        let (left, full) = sums.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
        Some(left / full)
    }

    /// All that was done in it, each with its tick.
    #[inline]
    pub fn actions(&self) -> &[(u32, Action)] {
        &self.history
    }

    /// The game so far, as a scenario that replays to this very state.
    pub fn record(&self) -> Scenario {
        Scenario {
            setup: self.setup.clone(),
            ticks: self.tick,
            actions: self.history.clone(),
        }
    }
}
