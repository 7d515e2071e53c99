//! What reaching a level brings.

use std::fmt;

use indexmap::IndexMap;
use rampart_content::{Report, VanillaId, must_be, typed_or_skipped, unknown};
use rampart_items::{Job, STACK_SIZE_MAX, STORAGE};
use serde::Deserialize;
use serde_json::Value;

use super::FILE;

/// A full inventory.
const AMOUNT_MAX: u32 = STORAGE.end as u32 * STACK_SIZE_MAX;

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct LevelReward {
    /// Where it is written, such as `rewards[2]`.
    #[serde(skip)]
    pub place: String,
    level: Option<u16>,
    every: Option<u16>,
    jobs: Vec<Job>,
    pub xp_levels: u16,
    pub money: f64,
    pub items: IndexMap<VanillaId, u32>,
    pub commands: Vec<String>,
}

impl LevelReward {
    pub fn applies(&self, job: Job, level: u16) -> bool {
        let recurs = self.every.is_some_and(|every| level.is_multiple_of(every));
        (self.jobs.is_empty() || self.jobs.contains(&job)) && (recurs || self.level == Some(level))
    }

    /// The entries of the list under `key`, without what can never work.
    pub(crate) fn read_all(
        key: &str,
        list: &Value,
        level_max: u16,
        report: &mut Report,
    ) -> Vec<Self> {
        let entries = list
            .as_array()
            .map_or(std::slice::from_ref(list), Vec::as_slice);
        let read = |(index, entry)| {
            let place = format!("{key}[{index}]");
            let reward = typed_or_skipped(FILE, &place, entry, report)?;
            Self { place, ..reward }.checked(level_max, report)
        };
        entries.iter().enumerate().filter_map(read).collect()
    }

    /// Drops the jobs that do not exist. False if that leaves it for none.
    pub(crate) fn keep_jobs(&mut self, known: &[Job], report: &mut Report) -> bool {
        let is_for_all = self.jobs.is_empty();
        for job in self.jobs.extract_if(.., |job| !known.contains(job)) {
            let cause = unknown("job", job.id(), known.iter().map(|it| it.id()));
            report.skip(FILE, format!("{}.jobs", self.place), cause);
        }
        is_for_all || !self.jobs.is_empty()
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let place = other.place.clone();
        Self {
            place,
            ..self.clone()
        } == *other
    }

    fn checked(mut self, level_max: u16, report: &mut Report) -> Option<Self> {
        let place = &self.place;
        let ((Some(first @ 2..), None) | (None, Some(first @ 1..))) = (self.level, self.every)
        else {
            report.skip(
                FILE,
                place,
                "expected either `level`, from 2, or `every`, from 1",
            );
            return None;
        };
        if first > level_max {
            report.skip(FILE, place, format!("no level is above {level_max}"));
            return None;
        }
        if let Err(cause) = must_be(0.0..=1e12)(&self.money, &()) {
            report.skip(FILE, format!("{place}.money"), cause);
            self.money = 0.0;
        }
        self.items.retain(|id, amount| {
            let cause = match must_be(1..=AMOUNT_MAX)(amount, &()) {
                _ if &**id == "air" => "`air` cannot be held".to_owned(),
                Ok(()) => return true,
                Err(cause) => cause.to_string(),
            };
            report.skip(FILE, format!("{place}.items.{}", &**id), cause);
            false
        });
        Some(self)
    }
}

/// Such as `every 10: money 250, experience_bottle 8`.
impl fmt::Display for LevelReward {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, number) = self
            .every
            .map_or(("level", self.level), |it| ("every", Some(it)));
        let money = (self.money > 0.0).then(|| format!("money {}", self.money));
        let xp = (self.xp_levels > 0).then(|| format!("xp_levels {}", self.xp_levels));
        let items = self
            .items
            .iter()
            .map(|(id, amount)| format!("{} {amount}", &**id));
        let prizes = money
            .into_iter()
            .chain(xp)
            .chain(items)
            .chain(self.commands.clone());
        write!(
            out,
            "{key} {}: {}",
            number.unwrap_or_default(),
            Vec::from_iter(prizes).join(", ")
        )
    }
}
