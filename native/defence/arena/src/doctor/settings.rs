//! `content/doctor.yml`.

use std::collections::BTreeMap;

use garde::Validate;
use rampart_content::{Files, Report, check_ranges, must_be};
use serde::Deserialize;

const FILE: &str = "content/doctor.yml";

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub(crate) struct Settings {
    #[garde(custom(must_be(20..=600)))]
    pub(super) patience_seconds: u32,
    #[garde(custom(must_be(10..=40)))]
    pub(super) trip_seconds: u32,
    #[garde(custom(must_be(0..=1_000_000)))]
    pub(super) move_micros_max: u32,
    #[garde(custom(must_be(0..=1_000_000)))]
    pub(super) tick_budget_micros: u32,
    #[garde(custom(must_be(0..=1000)))]
    pub(super) entity_tick_micros: u32,
    #[garde(custom(must_be(1..=1024)))]
    pub(super) games_min: u32,
    pub(super) plugins: BTreeMap<String, Care>,
}

/// Why a plugin needs care.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Care {
    Harmless,
    Inventories,
    Worlds,
    Entities,
    AntiCheat,
    Bedrock,
    Reloading,
    Jobs,
}

impl Settings {
    pub(crate) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let settings: Self = files.table(FILE, report)?;
        check_ranges(&settings, FILE, "", report).then_some(settings)
    }
}
