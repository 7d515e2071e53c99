//! content/weekly.yml: what a week's challenge is drawn from, and what it pays.

use std::collections::BTreeMap;
use std::sync::Arc;

use rampart_content::{Files, Report, check_ranges, is_same_name, unknown};
use rampart_defence::Rules;
use serde::Deserialize;
use serde_json::Value;

use crate::{Catalogue, Challenge, Level, Rewards, Texts, Twist, Week};

const FILE: &str = "content/weekly.yml";
/// A board has no more.
const PLACES_MAX: usize = 10;
/// A twist may not suit a level. Each try reads a whole scenario, on the main thread.
const TRIES_MAX: i64 = 20;

#[derive(Debug, Clone)]
pub struct Weekly {
    pub is_enabled: bool,
    /// For finishing the challenge, once a week.
    pub rewards: Rewards,
    /// For the first place, the second and so on, once the week is over.
    pub places: Vec<Rewards>,
    levels: Vec<String>,
    twists: BTreeMap<String, Twist>,
}

#[derive(Deserialize)]
struct WeeklyFile {
    enabled: bool,
    levels: Vec<String>,
    finish: RewardKeys,
    places: Vec<RewardKeys>,
    twists: BTreeMap<String, Twist>,
}

#[derive(Deserialize)]
struct RewardKeys {
    #[serde(default)]
    rewards: Value,
    #[serde(default)]
    reward_money: Value,
}

impl RewardKeys {
    fn read(&self, prefix: &str, report: &mut Report) -> Rewards {
        let keys = [
            &self.rewards,
            &self.reward_money,
            &Value::Null,
            &Value::Null,
        ];
        Rewards::read((FILE, prefix), keys, report)
    }
}

impl Weekly {
    pub fn load(
        files: &Files,
        rules: &Arc<Rules>,
        catalogue: &Catalogue,
        report: &mut Report,
    ) -> Option<Self> {
        let error_count = report.error_count();
        let mut file: WeeklyFile = files.table(FILE, report)?;
        file.twists.retain(|_, it| it.enabled != Some(false));
        // The check is slow, and the tests make it on the bundled file.
        if files.split().1.exists(FILE) {
            file.check_twists(rules, catalogue.texts(), report);
        }
        if file.places.len() > PLACES_MAX {
            report.error(FILE, "places", format!("a board has {PLACES_MAX} places"));
        }
        for (index, id) in file.levels.iter().enumerate() {
            if catalogue.level(id).is_none() {
                let known = catalogue.levels_at_all_difficulties().map(|it| &*it.id);
                report.skip(
                    FILE,
                    format!("levels[{index}]"),
                    unknown("level", id, known),
                );
            }
        }
        let places = file.places.iter().enumerate();
        let places = places.map(|(index, keys)| keys.read(&format!("places[{index}]."), report));
        let weekly = Self {
            is_enabled: file.enabled,
            places: places.collect(),
            rewards: file.finish.read("finish.", report),
            levels: file.levels,
            twists: file.twists,
        };
        (report.error_count() == error_count).then_some(weekly)
    }

    /// The twist with this id, in any spelling.
    pub fn twist(&self, typed: &str) -> Result<&Twist, String> {
        let found = self.twists.iter().find(|(id, _)| is_same_name(id, typed));
        let ids = self.twists.keys().map(String::as_str);
        found
            .map(|it| it.1)
            .ok_or_else(|| unknown("twist", typed, ids))
    }

    /// The same content gives the same challenge. Twists come in turn, and each meets every level
    /// before a pair comes again. A pair that cannot be played is reported, and the next one tried.
    pub fn draw(
        &self,
        week: Week,
        catalogue: &Catalogue,
        report: &mut Report,
    ) -> Option<Challenge> {
        let levels: Vec<&Arc<Level>> = match self.levels.is_empty() {
            true => catalogue.stand_alone().iter().collect(),
            false => self
                .levels
                .iter()
                .filter_map(|id| catalogue.level(id))
                .collect(),
        };
        let twists = Vec::from_iter(&self.twists);
        let (level_count, twist_count) = (levels.len() as i64, twists.len() as i64);
        for turn in (week.0..).take((level_count * twist_count).min(TRIES_MAX) as usize) {
            let (round, step) = (turn.div_euclid(twist_count), turn.rem_euclid(twist_count));
            let level = levels[(round + step).rem_euclid(level_count) as usize];
            let (id, twist) = twists[step as usize];
            match Challenge::new(week, level, twist) {
                Ok(challenge) => return Some(challenge),
                Err(cause) => {
                    let cause = format!("does not suit {}: {cause}", level.id);
                    report.skip(FILE, format!("twists.{id}"), cause);
                }
            }
        }
        report.warn(
            FILE,
            "",
            "there is no challenge, for want of a level with a twist that suits it",
        );
        None
    }
}

impl WeeklyFile {
    fn check_twists(&self, rules: &Arc<Rules>, texts: &Texts, report: &mut Report) {
        for (id, twist) in &self.twists {
            let place = format!("twists.{id}");
            check_ranges(twist, FILE, &place, report);
            twist.check((FILE, &place), rules, report);
            for (key, text) in [("name", &twist.name), ("description", &twist.description)] {
                texts.check(FILE, &format!("{place}.{key}"), text, report);
            }
        }
    }
}
