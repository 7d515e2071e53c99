//! One week's challenge. It holds its whole game, so that it stays the same on every server,
//! whatever becomes of their files.

use rampart_content::{FALLBACK_LANGUAGE, Files, Report};
use rampart_defence::{Rules, Scenario, Setup};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::factors::first_cause;
use crate::twist::as_scenario;
use crate::{Catalogue, Level, Twist, Week};

const VERSION: u32 = 1;
/// What the database takes in one value.
const BYTES_MAX: usize = 1 << 20;

/// The fields are a stored format.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    version: u32,
    week: i64,
    /// The id of the level that it was made from.
    level: String,
    /// In English, for a server that lacks that level.
    title: String,
    /// As written, like its description.
    twist: String,
    description: String,
    scenario: Value,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Challenge {
    pub(crate) fn new(week: Week, level: &Level, twist: &Twist) -> Result<Self, String> {
        let scenario = as_scenario(Setup {
            // Every JSON reader counts exactly up to 53 bits.
            seed: SplitMix64::seed_from_u64(week.0 as u64).next_u64() >> 11,
            ..twist.apply(&level.setup)?
        });
        let challenge = Self {
            version: VERSION,
            week: week.0,
            level: level.id.clone(),
            title: level.text(FALLBACK_LANGUAGE, &level.title).0,
            twist: twist.name.clone(),
            description: twist.description.clone(),
            scenario: serde_json::from_str(&scenario).expect("a scenario is JSON"),
        };
        let fits = challenge.to_json().len() <= BYTES_MAX;
        fits.then_some(challenge)
            .ok_or_else(|| "the level is too large to store".to_owned())
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a challenge is plain data")
    }

    /// The level that a stored challenge is played as. It is open to all, and has no lesson.
    pub fn read(text: &str, rules: &Rules, catalogue: &Catalogue) -> Result<Level, String> {
        let Versioned { version } = serde_json::from_str(text).map_err(|it| it.to_string())?;
        if version > VERSION {
            return Err(format!("version {version} is from a newer Rampart"));
        }
        let stored: Self = serde_json::from_str(text).map_err(|it| it.to_string())?;
        let (game, no_files) = (stored.scenario.to_string(), Files::embedded(Vec::new()));
        let mut report = Report::default();
        let scenario = Scenario::parse_recording("", &game, rules, &no_files, &mut report);
        let setup = scenario.ok_or_else(|| first_cause(&report))?.setup;
        let (title, texts) = match catalogue.level(&stored.level) {
            Some(origin) => (origin.title.clone(), &origin.texts),
            None => (stored.title, catalogue.texts()),
        };
        Ok(Level {
            title,
            twist: stored.twist,
            description: stored.description,
            ..Level::of_map(Week(stored.week).level_id(), setup, texts.clone())
        })
    }
}
