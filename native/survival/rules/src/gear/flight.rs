//! What the elytra of each tier allows.

use garde::Validate;
use indexmap::IndexMap;
use rampart_content::{Files, Report, expected};
use serde::Deserialize;

use super::equipment::Equipment;
use super::tier::check_tier;
use crate::TICKS_PER_SECOND;
use crate::check::{Check, id_of};

const FILE: &str = "content/elytra.yml";

#[derive(Debug, Clone, PartialEq, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Flight {
    /// The share of a rocket's push that it gets; 0 refuses rockets.
    #[garde(custom(expected(0.0..=1.0)))]
    pub boost: f64,
    #[garde(dive)]
    pub rockets: Option<RocketLimit>,
    #[serde(default)]
    pub free_descent: bool,
    /// The upward speed, in blocks a tick, gained in each second of looking up.
    #[serde(default)]
    #[garde(custom(expected(0.0..=5.0)))]
    pub lift: f64,
    #[serde(default)]
    pub soft_landing: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct RocketLimit {
    #[garde(custom(expected(1..=100)))]
    pub count: usize,
    #[garde(custom(expected(1..=3600)))]
    pub seconds: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rocket {
    Fires { boost: f64 },
    Refused,
    TooSoon { seconds_left: u64 },
}

/// The ticks until which a player's latest rockets count, oldest first.
#[derive(Debug, Clone, Default)]
pub struct RocketLog(Vec<u64>);

impl RocketLog {
    pub fn still_counts(&self, tick: u64) -> bool {
        self.0.iter().any(|&until| until > tick)
    }
}

impl Flight {
    pub fn fire_rocket(&self, log: &mut RocketLog, tick: u64) -> Rocket {
        if self.boost == 0.0 {
            return Rocket::Refused;
        }
        if let Some(limit) = self.rockets {
            let window = u64::from(limit.seconds) * u64::from(TICKS_PER_SECOND);
            log.0.retain(|&until| until > tick);
            if let Some(oldest) = log.0.len().checked_sub(limit.count) {
                let seconds_left = (log.0[oldest] - tick).div_ceil(TICKS_PER_SECOND.into());
                return Rocket::TooSoon { seconds_left };
            }
            log.0.push(tick + window);
        }
        Rocket::Fires { boost: self.boost }
    }
}

pub(super) fn load(
    files: &Files,
    equipment: &Equipment,
    report: &mut Report,
) -> Option<IndexMap<String, Flight>> {
    let table: IndexMap<String, Flight> = files.table(FILE, report)?;
    // An admin who takes a tier's elytra away cannot take its bundled row away.
    let bundled = files.split().0.merged(FILE, report).unwrap_or_default();
    let flights = table.into_iter().map(|(tier, flight)| {
        let mut check = Check::new(FILE, &tier, report);
        if let Some(known) = check_tier("", &tier, equipment.tiers(), &mut check)
            && equipment.piece_of("elytra", known).is_none()
            && bundled.get(&known.id).is_none()
        {
            check.warn("", "this tier has no elytra: see `first_tier` in forms.yml");
        }
        check.ranges("", &flight);
        (id_of(&tier), flight)
    });
    let mut flights = IndexMap::from_iter(flights);
    // An added tier flies as the one below it, unless it has a row.
    for pair in equipment.tiers().windows(2).filter(|pair| pair[1].is_added) {
        if let Some(below) = flights.get(&pair[0].id).cloned() {
            flights.entry(pair[1].id.clone()).or_insert(below);
        }
    }
    Some(flights)
}
