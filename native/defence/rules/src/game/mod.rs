//! One game, and the order of things within a tick.

mod actions;
mod aiming;
mod beam;
mod bits;
mod breeds;
mod combat;
mod enemies;
mod fed;
mod index;
mod motion;
mod phases;
mod stalling;
mod tally;
mod towers;
mod view;

use std::collections::VecDeque;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

pub use combat::Arrow;
pub use motion::Motion;
pub use phases::Feat;
pub use tally::Tally;
pub use towers::Tower;
pub use view::Enemy;

use crate::{
    Action, Chest, Combat, EnemyId, Event, Field, Setup, Square, Stronghold, Wave, prefetch,
};
use beam::BeamCurve;
use combat::Burn;
use enemies::Enemies;
use phases::Spawner;
use tally::PastTallies;
use towers::Towers;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Before the first wave. It has no timer.
    Initial,
    /// Between two waves.
    Building {
        ticks_left: u32,
    },
    Wave,
    Over(Outcome),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}

/// The actions of a tick come first, through [`Game::act`], and then its [`Game::step`].
/// Events pile up until [`Game::clear_events`].
#[derive(Debug, Clone)]
pub struct Game {
    setup: Setup,
    /// A copy, kept beside the state that it is used with.
    combat: Combat,
    beam_curve: BeamCurve,
    /// The tick that runs next.
    tick: u32,
    phase: Phase,
    /// The tick in which the first wave began.
    started_tick: Option<u32>,
    /// The ticks since then that have not counted towards a timed goal.
    stalled_ticks: u32,
    random: SplitMix64,
    gold: u64,
    /// Earned but not yet paid, in ten-thousandths of a coin.
    gold_carry: u64,
    castle_health: u32,
    kill_count: u32,
    leak_count: u32,
    cleared_count: u32,
    feat: Feat,
    /// Since the last wave ended.
    tally: Tally,
    past_tallies: Box<PastTallies>,
    /// The wave under way, or the last one.
    wave: Wave,
    next_wave: u32,
    spawner: Spawner,
    /// Spawns, and the strongholds that stand.
    spawns: Vec<Square>,
    strongholds: Vec<Stronghold>,
    /// Of those that the goal wants razed.
    standing_count: usize,
    chests: Vec<Chest>,
    /// The ways around the towers.
    field: Field,
    enemies: Enemies,
    towers: Towers,
    arrows: Vec<Arrow>,
    arrow_count: u32,
    /// Every pulse waits equally long, so a queue keeps them in the order in which they fall due.
    burns: VecDeque<Burn>,
    /// Room to list the victims of a splash.
    victims: Vec<EnemyId>,
    cheat: bool,
    assisted: bool,
    waves_held: bool,
    events: Vec<Event>,
    history: Vec<(u32, Action)>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let map = &setup.map;
        let wanted = |stronghold: &&Stronghold| setup.goal.wants_razed(stronghold);
        Self {
            combat: setup.rules.towers.combat.clone(),
            beam_curve: BeamCurve::default(),
            tick: 0,
            phase: Phase::Initial,
            started_tick: None,
            stalled_ticks: 0,
            random: SplitMix64::seed_from_u64(setup.seed),
            gold: setup.starting_gold,
            gold_carry: 0,
            castle_health: map.castle_health,
            kill_count: 0,
            leak_count: 0,
            cleared_count: 0,
            feat: Feat::default(),
            tally: Tally::new(&setup.rules),
            past_tallies: Box::new(PastTallies::new(&setup.rules)),
            wave: Wave::default(),
            next_wave: map.waves.at_or_after(setup.first_wave),
            spawner: Spawner::default(),
            spawns: map.spawns.clone(),
            strongholds: map.strongholds.clone(),
            standing_count: map.strongholds.iter().filter(wanted).count(),
            chests: map.chests.clone(),
            field: map.open_field.clone(),
            enemies: Enemies::new(&map.grid, setup.rules.enemies.air_height),
            towers: Towers::new(&map.grid),
            arrows: Vec::with_capacity(32),
            arrow_count: 0,
            burns: VecDeque::new(),
            victims: Vec::with_capacity(64),
            cheat: setup.cheat,
            assisted: setup.cheat,
            waves_held: false,
            events: Vec::with_capacity(256),
            history: Vec::new(),
            setup,
        }
    }

    /// Runs one tick: the build timer, walking, spawning, healing, burns, arrows, towers, and the
    /// verdict.
    pub fn step(&mut self) {
        if self.outcome().is_some() {
            return;
        }
        self.enemies.now = self.tick;
        self.run_build_timer();
        self.walk();
        if self.castle_health > 0 {
            self.spawn();
            if self.spawner.has_healers {
                self.heal();
            }
            self.burn();
            self.fly_arrows();
            self.shoot();
        }
        self.judge();
        self.tick += 1;
    }

    /// Asks for one of four parts of the memory that the next steps will read. The game itself
    /// should be at hand.
    #[inline]
    pub fn prefetch(&self, part: u64) {
        if part < 3 {
            return self.enemies.prefetch(part);
        }
        self.towers.wheel.prefetch(self.tick);
        prefetch(&*self.towers.shooters);
        prefetch(&*self.arrows);
        self.tally.damage.first().into_iter().for_each(prefetch);
        self.burns.front().into_iter().for_each(prefetch);
        self.burns.back().into_iter().for_each(prefetch);
        self.wave
            .groups
            .get(self.spawner.group)
            .into_iter()
            .for_each(prefetch);
    }

    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    #[inline]
    pub fn clear_events(&mut self) {
        self.events.clear();
    }

    fn walk(&mut self) {
        for word in 0..self.enemies.wheel.word_count() {
            for slot in self.enemies.wheel.take(self.tick, word) {
                let field = match self.enemies.vitals[slot].heeds_towers() {
                    true => &self.field,
                    false => &self.setup.map.open_field,
                };
                if !self.enemies.is_free(slot) && !self.enemies.walk_on(slot, field) {
                    self.leak(slot);
                }
            }
        }
    }

    fn leak(&mut self, slot: usize) {
        let rules = &self.setup.rules.enemies;
        let damage = match self.group_of(slot).entry.boss {
            true => rules.boss_leak_damage,
            false => rules.leak_damage,
        };
        self.castle_health = self.castle_health.saturating_sub(damage);
        self.leak_count += 1;
        self.feat.leak_count += 1;
        self.tally.leak_count += 1;
        self.events.push(Event::Leaked {
            enemy: self.enemies.id(slot),
            last_seen: self.enemies.motions[slot].roughly_at(self.tick),
            castle_health: self.castle_health,
        });
        self.enemies.remove(slot);
    }

    #[inline]
    fn group_of(&self, slot: usize) -> &crate::Group {
        &self.wave.groups[usize::from(self.enemies.vitals[slot].group)]
    }

    fn field_of(&self, slot: usize) -> &Field {
        match self.enemies.vitals[slot].heeds_towers() {
            true => &self.field,
            false => &self.setup.map.open_field,
        }
    }
}
