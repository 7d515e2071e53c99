//! The waves of a map, from their entries to the numbers of each enemy.

mod entry;
mod messages;

use std::collections::BTreeMap;
use std::sync::Arc;

use garde::Validate;
use rampart_content::{Report, must_be};
use serde::Deserialize;

pub use entry::Entry;
pub use messages::WaveMessages;

use crate::geometry::BLOCK_UNITS;
use crate::limits::{AMOUNT_MAX, BLOCKS_PER_SECOND_MAX, HEALTH_MAX, WAVE_ENTRIES_MAX};
use crate::{Breed, EnemyRules};

pub(crate) const BASE_AMOUNT_DEFAULT: u32 = 20;
const TICKS_PER_SECOND: f64 = 20.0;
const BOUNTY_MAX: f64 = 1e12;

/// A YAML wave file.
#[derive(Debug, Deserialize, Validate)]
#[garde(allow_unvalidated)]
#[serde(rename_all = "camelCase")]
pub struct WaveFile {
    pub(crate) is_enabled: Option<bool>,
    #[garde(rename("baseMobAmount"), inner(custom(must_be(1..=AMOUNT_MAX))))]
    pub(crate) base_mob_amount: Option<u32>,
    pub(crate) wave_entities: Vec<String>,
    #[serde(default)]
    pub(crate) sudden_death_wave_entities: Vec<String>,
    #[serde(default)]
    pub(crate) prewave_messages: WaveMessages,
    #[serde(default)]
    pub(crate) wave_messages: WaveMessages,
}

/// The entries of each wave, by its number.
pub(crate) type WaveList = BTreeMap<u32, Vec<Arc<Entry>>>;

/// Reads the lines at `place` of `file`.
pub(crate) fn parse_list(
    (file, place): (&str, &str),
    lines: &[String],
    rules: &EnemyRules,
    report: &mut Report,
) -> Option<WaveList> {
    const ERRORS_MAX: usize = 20;
    if lines.len() > WAVE_ENTRIES_MAX {
        let cause = format!("more entries than the limit of {WAVE_ENTRIES_MAX}");
        report.error(file, place, cause);
        return None;
    }
    let mut list = WaveList::new();
    let mut error_count = 0;
    for (index, line) in lines.iter().enumerate() {
        if line.trim().is_empty() || error_count == ERRORS_MAX {
            continue;
        }
        match Entry::parse(line, rules) {
            Ok(entry) => list.entry(entry.wave).or_default().push(Arc::new(entry)),
            Err(cause) => {
                error_count += 1;
                report.error(file, format!("{place}[{index}]"), cause);
            }
        }
    }
    (error_count == 0).then_some(list)
}

#[derive(Debug, Clone, PartialEq)]
pub struct Waves {
    /// Never empty.
    pub(crate) listed: WaveList,
    pub(crate) sudden_death: WaveList,
    pub(crate) base_amount: u32,
}

/// One wave, worked out.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Wave {
    pub number: u32,
    pub sudden_death: bool,
    /// They spawn one after the other. Last come those of offspring, whose amount is 0.
    pub groups: Vec<Group>,
}

/// The enemies of one entry.
#[derive(Debug, Clone, PartialEq)]
pub struct Group {
    pub entry: Arc<Entry>,
    pub amount: u32,
    pub health: f64,
    pub armour: f64,
    pub blocks_per_second: f64,
    pub bounty_hundredths: u64,
    /// Of its feet.
    pub height: f64,
    pub eye_height: f64,
    /// Until the next enemy spawns.
    pub interval_ticks: u32,
    /// The group that it splits into.
    pub offspring: Option<u16>,
}

impl Waves {
    /// The number of the last wave before sudden death.
    pub fn last(&self) -> u32 {
        self.listed
            .last_key_value()
            .map_or(0, |(&number, _)| number)
    }

    /// The waves before sudden death.
    pub fn listed_count(&self) -> u32 {
        self.listed.len() as u32
    }

    pub fn has_sudden_death(&self) -> bool {
        !self.sudden_death.is_empty()
    }

    /// The wave that is played when `number` is due: a number without entries is skipped.
    pub(crate) fn at_or_after(&self, number: u32) -> u32 {
        let listed = self.listed.range(number..).next();
        listed.map_or(number, |(&number, _)| number)
    }

    /// Past the last wave come those of sudden death in turn, or else the last wave again.
    pub fn wave(&self, number: u32, rules: &EnemyRules) -> Wave {
        let (number, last) = (self.at_or_after(number), self.last());
        let sudden_death = number > last && self.has_sudden_death();
        let (entries, repeat_factor) = if sudden_death {
            let turn = (number - last - 1) as usize % self.sudden_death.len();
            (self.sudden_death.values().nth(turn), 1.0)
        } else {
            let listed = number.min(last);
            let factor = health_curve(number, rules) / health_curve(listed, rules);
            (self.listed.get(&listed), factor)
        };
        let group = |entry| self.group(entry, number, repeat_factor, rules);
        let mut groups = Vec::from_iter(entries.into_iter().flatten().map(group));
        for index in 0..groups.len() {
            if groups[index].entry.split > 0 {
                groups[index].offspring = Some(groups.len() as u16);
                groups.push(groups[index].split(rules));
            }
        }
        Wave {
            number,
            sudden_death,
            groups,
        }
    }

    fn group(&self, entry: &Arc<Entry>, wave: u32, repeat: f64, rules: &EnemyRules) -> Group {
        let factor = |applies: bool, factor: f64| if applies { factor } else { 1.0 };
        let extra = wave / rules.waves_per_extra_enemy;
        let amount = match entry.boss {
            true => extra.max(1),
            false => entry.amount.unwrap_or(self.base_amount) + extra,
        };
        let health = entry.health.map_or_else(
            || {
                health_curve(wave, rules)
                    * entry.health_multiplier.unwrap_or(1.0)
                    * factor(entry.boss, rules.boss_health_factor)
            },
            |health| health * repeat,
        );
        let health = (health
            * factor(entry.horde, rules.horde_health_factor)
            * factor(entry.swarm, rules.breeds.swarm_health_factor))
        .min(HEALTH_MAX);
        let bounty = entry.bounty.unwrap_or_else(|| {
            (rules.bounty + rules.bounty_per_wave * f64::from(wave - 1))
                * factor(entry.boss, rules.boss_bounty_factor)
        }) * factor(entry.treasure, rules.treasure_bounty_factor)
            * factor(entry.swarm, rules.breeds.swarm_bounty_factor);
        let speed = entry.speed.unwrap_or(rules.blocks_per_second)
            * factor(entry.fast, rules.fast_speed_factor);
        let times = |applies: bool, factor: u32| if applies { factor } else { 1 };
        let armoured = wave >= rules.armour_from_wave;
        Group {
            entry: Arc::clone(entry),
            amount: amount
                .saturating_mul(times(entry.horde, rules.horde_amount_factor))
                .saturating_mul(times(entry.swarm, rules.breeds.swarm_amount_factor)),
            health,
            armour: if armoured {
                health / rules.health_per_armour
            } else {
                0.0
            },
            blocks_per_second: speed.min(BLOCKS_PER_SECOND_MAX),
            bounty_hundredths: (bounty.min(BOUNTY_MAX) * 100.0).round() as u64,
            height: if entry.air { rules.air_height } else { 0.0 },
            eye_height: rules
                .eye_heights
                .get(&entry.entity_type)
                .map_or(0.0, |&eyes| eyes),
            interval_ticks: match entry.swarm {
                true => rules.breeds.swarm_interval_ticks,
                false => rules.spawn_interval_ticks,
            },
            offspring: None,
        }
    }
}

fn health_curve(wave: u32, rules: &EnemyRules) -> f64 {
    let later = f64::from(wave.saturating_sub(1));
    let linear = rules.health + rules.health_per_wave * later;
    (linear * libm::pow(rules.health_growth, later)).min(HEALTH_MAX)
}

impl Wave {
    /// The groups that come from the spawns.
    pub fn spawning(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| !group.is_offspring())
    }

    pub fn has(&self, breed: Breed) -> bool {
        self.groups.iter().any(|group| group.entry.is(breed))
    }

    pub fn breeds(&self) -> impl Iterator<Item = Breed> {
        Breed::ALL.into_iter().filter(|&breed| self.has(breed))
    }
}

impl Group {
    pub fn is_offspring(&self) -> bool {
        self.amount == 0
    }

    fn split(&self, rules: &EnemyRules) -> Self {
        let speed = self.blocks_per_second * rules.breeds.offspring_speed_factor;
        Self {
            entry: Arc::new(self.entry.offspring()),
            amount: 0,
            health: (self.health * rules.breeds.offspring_health_factor).min(HEALTH_MAX),
            armour: self.armour * rules.breeds.offspring_health_factor,
            blocks_per_second: speed.min(BLOCKS_PER_SECOND_MAX),
            bounty_hundredths: 0,
            offspring: None,
            ..*self
        }
    }

    pub(crate) fn units_per_tick(&self) -> i32 {
        (self.blocks_per_second * (f64::from(BLOCK_UNITS) / TICKS_PER_SECOND)).round() as i32
    }
}
