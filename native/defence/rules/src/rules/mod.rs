//! The numbers of the game, as the content files give them. Within their ranges, a game cannot
//! overflow or stall.

mod check;
mod reading;
mod tower;

use std::collections::BTreeMap;

use garde::Validate;
use indexmap::IndexMap;
use rampart_content::{is_same_name, unknown, within};
use serde::{Deserialize, Serialize};

pub use tower::{Attack, Bonus, TowerRules};

use crate::TowerKind;
use crate::limits::BLOCKS_PER_SECOND_MAX;

const TOWERS_FILE: &str = "content/towers.yml";
const ENEMIES_FILE: &str = "content/enemies.yml";
/// An hour.
const TICKS_MAX: u32 = 72_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub towers: TowerTable,
    pub enemies: EnemyRules,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TowerTable {
    /// By id, in the order of [`TowerKind`].
    towers: IndexMap<String, TowerRules>,
    armour_tiers: Vec<String>,
    model_tiers: Vec<String>,
    pub economy: Economy,
    pub combat: Combat,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Economy {
    pub surcharge_from: u32,
    #[garde(custom(within(1..=1_000_000)))]
    pub surcharge_step: u32,
    #[garde(custom(within(0.0..=1e6)))]
    pub surcharge_factor: f64,
    #[garde(custom(within(1..=1_000_000)))]
    pub surcharge_notice_every: u32,
    #[garde(custom(within(1..=100)))]
    pub upgrade_cost_factor: u32,
    #[garde(custom(within(0..=100)))]
    pub sell_percent: u32,
    pub refund_ticks: u32,
    pub profit_ends_refunds: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Combat {
    #[garde(custom(within(0.001..=1e9)))]
    pub damage: f64,
    #[garde(custom(within(1.0..=100.0)))]
    pub damage_factor_per_upgrade: f64,
    #[garde(custom(within(0.01..=1000.0)))]
    pub range: f64,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub interval_ticks: u32,
    pub rebuilding_keeps_interval: bool,
    #[garde(custom(within(0.01..=1000.0)))]
    pub arrow_blocks_per_tick: f64,
    #[garde(custom(within(0.0..=100.0)))]
    pub arrow_start_height: f64,
    #[garde(custom(within(0.01..=1000.0)))]
    pub arrow_hit_distance_squared: f64,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub arrow_lifetime_ticks: u32,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub beam_interval_ticks: u32,
    #[garde(custom(within(0.001..=100.0)))]
    pub beam_first_factor: f64,
    #[garde(custom(within(0.001..=100.0)))]
    pub beam_charged_factor: f64,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub beam_warm_up_ticks: u32,
    #[garde(custom(within(0..=TICKS_MAX)))]
    pub beam_warm_up_ticks_per_generator: u32,
    #[garde(custom(within(0.001..=100.0)))]
    pub splash_factor: f64,
    #[garde(custom(within(0.01..=1000.0)))]
    pub chain_range: f64,
    #[garde(custom(within(0.001..=1.0)))]
    pub chain_factor: f64,
    #[garde(custom(within(0.001..=100.0)))]
    pub critical_factor: f64,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub slow_ticks: u32,
    #[garde(custom(within(0..=100)))]
    pub slow_percent_max: u8,
    #[garde(custom(within(1..=100)))]
    pub burn_pulses: u8,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub burn_pulse_ticks: u32,
    #[garde(custom(within(0.0..=100.0)))]
    pub element_strong_factor: f64,
    #[garde(custom(within(0.0..=100.0)))]
    pub element_weak_factor: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct EnemyRules {
    #[garde(custom(within(0.001..=1e9)))]
    pub health: f64,
    #[garde(custom(within(0.0..=1e9)))]
    pub health_per_wave: f64,
    #[garde(custom(within(1.0..=10.0)))]
    pub health_growth: f64,
    #[garde(custom(within(0.0..=1e9)))]
    pub bounty: f64,
    #[garde(custom(within(0.0..=1e9)))]
    pub bounty_per_wave: f64,
    #[garde(custom(within(0.01..=BLOCKS_PER_SECOND_MAX)))]
    pub blocks_per_second: f64,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub spawn_interval_ticks: u32,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub build_ticks: u32,
    #[garde(custom(within(1..=1_000_000_000)))]
    pub waves_per_extra_enemy: u32,
    pub armour_from_wave: u32,
    #[garde(custom(within(0.001..=1e9)))]
    pub health_per_armour: f64,
    #[garde(custom(within(0.0..=100.0)))]
    pub air_height: f64,
    #[garde(custom(within(0.01..=1000.0)))]
    pub fast_speed_factor: f64,
    #[garde(custom(within(0.0..=1000.0)))]
    pub treasure_bounty_factor: f64,
    #[garde(custom(within(1..=100)))]
    pub horde_amount_factor: u32,
    #[garde(custom(within(0.01..=1000.0)))]
    pub horde_health_factor: f64,
    #[garde(custom(within(0.01..=1000.0)))]
    pub boss_health_factor: f64,
    #[garde(custom(within(0.0..=1000.0)))]
    pub boss_bounty_factor: f64,
    #[garde(custom(within(1..=1_000_000_000)))]
    pub leak_damage: u32,
    #[garde(custom(within(1..=1_000_000_000)))]
    pub boss_leak_damage: u32,
    #[garde(custom(within(1..=1_000_000_000)))]
    pub castle_health: u32,
    #[garde(custom(within(0.001..=1e9)))]
    pub stronghold_health: f64,
    #[garde(custom(within(0..=1_000_000_000)))]
    pub chest_gold: u32,
    pub breeds: BreedRules,
    pub stalling: Stalling,
    pub eye_heights: BTreeMap<String, f64>,
}

/// The figures of each [`crate::Breed`]. A wave's entry gives a shield's hits and the offspring.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Validate)]
pub struct BreedRules {
    #[garde(custom(within(0.01..=1000.0)))]
    pub offspring_health_factor: f64,
    #[garde(custom(within(0.01..=1000.0)))]
    pub offspring_speed_factor: f64,
    #[garde(custom(within(0..=TICKS_MAX)))]
    pub offspring_interval_ticks: u32,
    #[garde(custom(within(0.01..=1000.0)))]
    pub heal_range: f64,
    #[garde(custom(within(1..=100)))]
    pub heal_percent: u8,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub heal_ticks: u32,
    #[garde(custom(within(1..=100)))]
    pub swarm_amount_factor: u32,
    #[garde(custom(within(0.01..=1000.0)))]
    pub swarm_health_factor: f64,
    #[garde(custom(within(0.0..=1000.0)))]
    pub swarm_bounty_factor: f64,
    #[garde(custom(within(1..=TICKS_MAX)))]
    pub swarm_interval_ticks: u32,
}

/// What keeps a wave from being led to and fro for ever. A number of turns that is 0 is never met.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Stalling {
    #[garde(custom(within(1..=100_000)))]
    pub turn_blocks: u32,
    #[garde(custom(within(0..=TICKS_MAX)))]
    pub turn_ticks: u32,
    pub turns_to_stop_clock: u32,
    pub turns_to_enrage: u32,
    pub held_waves_stop_clock: bool,
}

impl Rules {
    pub fn tower(&self, kind: TowerKind) -> &TowerRules {
        &self.towers.towers[kind.index()]
    }

    /// In the order of their definition.
    pub fn kinds(&self) -> impl Iterator<Item = TowerKind> + Clone + use<> {
        (0..self.towers.towers.len()).map(|index| TowerKind(index as u8))
    }

    pub fn id_of(&self, kind: TowerKind) -> &str {
        let found = self.towers.towers.get_index(kind.index());
        found.expect("a kind comes from these rules").0
    }

    /// The tower with this id, in any spelling, or else the cause.
    pub fn kind_named(&self, typed: &str) -> Result<TowerKind, String> {
        let ids = self.towers.towers.keys().map(String::as_str);
        self.find_kind(typed)
            .ok_or_else(|| unknown("tower", typed, ids))
    }

    /// As [`Self::kind_named`], where no cause is needed.
    pub fn find_kind(&self, typed: &str) -> Option<TowerKind> {
        let towers = &self.towers.towers;
        let respelt = || towers.keys().position(|id| is_same_name(id, typed));
        let index = towers.get_index_of(typed).or_else(respelt)?;
        Some(TowerKind(index as u8))
    }

    /// What the next tower costs on top of its base price.
    pub fn surcharge(&self, tower_count: usize) -> u64 {
        let economy = &self.towers.economy;
        if tower_count < economy.surcharge_from as usize {
            return 0;
        }
        let steps = tower_count / economy.surcharge_step as usize;
        (economy.surcharge_factor * steps as f64) as u64
    }

    /// What a tower's body wears, as the start of an item id: `iron` for `iron_helmet`.
    pub fn armour_tier(&self, level: u8) -> Option<&str> {
        let index = usize::from(level).checked_sub(2)?;
        let tiers = &self.towers.armour_tiers;
        tiers.get(index).or(tiers.last()).map(String::as_str)
    }

    /// Those of a tower at all its levels.
    pub fn models(&self, kind: TowerKind) -> impl Iterator<Item = String> {
        let levels = (1..=u8::MAX).take(self.towers.model_tiers.len().max(1));
        levels.map(move |level| self.model(kind, level))
    }

    /// The FreeMinecraftModels model of a tower.
    pub fn model(&self, kind: TowerKind, level: u8) -> String {
        let tiers = &self.towers.model_tiers;
        let tier = tiers.get(usize::from(level).saturating_sub(1));
        let tier = tier.or(tiers.last()).map_or("", String::as_str);
        match &self.tower(kind).model {
            Some(model) => model.replace("{tier}", tier),
            None => format!("rampart_{}_{tier}", self.id_of(kind)),
        }
    }
}

impl Stalling {
    pub fn stops_clock(&self, turn_count: u32) -> bool {
        (1..=turn_count).contains(&self.turns_to_stop_clock)
    }

    pub fn enrages(&self, turn_count: u32) -> bool {
        (1..=turn_count).contains(&self.turns_to_enrage)
    }
}
