//! What the weekly challenge changes in its level.

use std::sync::Arc;

use garde::Validate;
use rampart_content::{Files, Report, fold};
use rampart_defence::{Rules, Scenario, Setup};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Factors;
use crate::factors::first_cause;

/// Its name and description are as written.
#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Twist {
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub(crate) enabled: Option<bool>,
    #[serde(default)]
    #[garde(dive)]
    factors: Factors,
    /// Keys of a wave entry, such as `horde` or `element=fire`, for each entry that lacks them.
    #[serde(default)]
    enemies: Vec<String>,
    /// In place of the level's own.
    #[serde(default)]
    unlocked_buildings: Vec<String>,
    /// As a scenario's.
    #[serde(default)]
    rules: Value,
}

impl Twist {
    /// Fails with the cause if the level can then not be played.
    pub fn apply(&self, setup: &Setup) -> Result<Setup, String> {
        let written = serde_json::from_str(&as_scenario(setup.clone()));
        let (written, mut report) = (written.expect("a scenario is JSON"), Report::default());
        let changed = self.read(written, &setup.rules, &mut report);
        self.factors
            .apply(&changed.ok_or_else(|| first_cause(&report))?)
    }

    /// Names what is wrong in it whatever the level. `place` is its key in `file`.
    pub(crate) fn check(
        &self,
        (file, place): (&str, &str),
        rules: &Arc<Rules>,
        report: &mut Report,
    ) {
        let map = json!({"grid": ["S.C"], "waves": ["wave=1:entityType=ZOMBIE"]});
        let mut found = Report::default();
        self.read(json!({"map": map, "ticks": 0}), rules, &mut found);
        for mut problem in found.problems().iter().cloned() {
            let key = problem.place.replace("map.waves[0]", "enemies");
            (problem.file, problem.place) = (file.to_owned(), format!("{place}.{key}"));
            report.add(problem);
        }
    }

    /// Reads a scenario with this twist written into it, so that all is checked as in a file.
    /// Its `rules` are laid over these.
    fn read(&self, mut scenario: Value, rules: &Rules, report: &mut Report) -> Option<Setup> {
        scenario["rules"] = self.rules.clone();
        if !self.unlocked_buildings.is_empty() {
            scenario["unlocked_buildings"] = json!(self.unlocked_buildings);
        }
        for key in ["waves", "sudden_death_waves"] {
            let lines = scenario["map"].get_mut(key).and_then(Value::as_array_mut);
            for line in lines.into_iter().flatten() {
                *line = self.with_keys(line.as_str().unwrap_or_default()).into();
            }
        }
        let (text, no_files) = (scenario.to_string(), Files::embedded(Vec::new()));
        Some(Scenario::parse("twist.json", &text, rules, &no_files, report)?.setup)
    }

    fn with_keys(&self, line: &str) -> String {
        let key = |part: &str| fold(part.split('=').next().unwrap_or_default());
        let is_new = |added: &&String| line.split(':').all(|part| key(part) != key(added));
        let added = self.enemies.iter().filter(is_new);
        let added = added.filter(|_| !line.trim().is_empty());
        added.fold(line.to_owned(), |line, added| format!("{line}:{added}"))
    }
}

/// The text of a game that has not begun.
pub(crate) fn as_scenario(setup: Setup) -> String {
    let (ticks, actions) = (0, Vec::new());
    Scenario {
        setup,
        ticks,
        actions,
    }
    .to_json()
}
