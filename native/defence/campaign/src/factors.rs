//! Makes a level easier or harder by its data alone, so that a recording holds the change.

use std::sync::Arc;

use garde::Validate;
use rampart_content::{Files, Report, check_ranges, fold, within};
use rampart_defence::limits::{BLOCKS_PER_SECOND_MAX, HEALTH_MAX};
use rampart_defence::{Map, Setup, Victory, WaveSource};
use serde::Deserialize;

/// What each figure of a level is multiplied by.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Validate)]
#[serde(default)]
pub struct Factors {
    #[garde(custom(within(0.01..=100.0)))]
    pub enemy_health: f64,
    #[garde(custom(within(0.1..=10.0)))]
    pub enemy_speed: f64,
    #[garde(custom(within(0.01..=100.0)))]
    pub bounty: f64,
    #[garde(custom(within(0.01..=100.0)))]
    pub starting_gold: f64,
    #[garde(custom(within(0.01..=100.0)))]
    pub castle_health: f64,
}

impl Default for Factors {
    fn default() -> Self {
        Self {
            enemy_health: 1.0,
            enemy_speed: 1.0,
            bounty: 1.0,
            starting_gold: 1.0,
            castle_health: 1.0,
        }
    }
}

impl Factors {
    /// Fails with the cause if the level can then not be played, or not be recorded.
    pub fn apply(&self, setup: &Setup) -> Result<Setup, String> {
        let mut report = Report::default();
        let scaled = self.scale(setup, &mut report);
        let scaled = scaled.filter(|it| it.check_level("", "", &mut report));
        scaled.ok_or_else(|| first_cause(&report))
    }

    fn scale(&self, setup: &Setup, report: &mut Report) -> Option<Setup> {
        let mut scaled = setup.clone();
        let enemies = &mut Arc::make_mut(&mut scaled.rules).enemies;
        enemies.health = times(enemies.health, self.enemy_health);
        enemies.health_per_wave = times(enemies.health_per_wave, self.enemy_health);
        enemies.blocks_per_second = times(enemies.blocks_per_second, self.enemy_speed);
        enemies.bounty = times(enemies.bounty, self.bounty);
        enemies.bounty_per_wave = times(enemies.bounty_per_wave, self.bounty);
        check_ranges(enemies, "", "", report).then_some(())?;
        scaled.map = Arc::new(self.scale_map(&scaled, report)?);
        // The level's texts name its goal, and more gold might meet it at the start.
        if setup.goal.victory != Victory::ReachGold {
            scaled.starting_gold = (setup.starting_gold as f64 * self.starting_gold).round() as u64;
        }
        Some(scaled)
    }

    /// A recording holds a map's file, so the change is made there.
    fn scale_map(&self, setup: &Setup, report: &mut Report) -> Option<Map> {
        let mut file = setup.map.file.clone();
        if let WaveSource::Entries(lines) = &mut file.waves {
            lines.iter_mut().for_each(|line| self.scale_entry(line));
        }
        let sudden_death = file.sudden_death_waves.iter_mut();
        sudden_death.for_each(|line| self.scale_entry(line));
        // Building a map is most of the work, and most maps give no figures of their own.
        let mut map = match file == setup.map.file {
            true => Map::clone(&setup.map),
            false => Map::from_file(file, &Files::embedded(Vec::new()), "", &setup.rules, report)?,
        };
        let castle_health = (f64::from(setup.map.castle_health) * self.castle_health).round();
        map.castle_health = (castle_health as u32).max(1);
        map.file.castle_health = Some(map.castle_health);
        Some(map)
    }

    /// An entry's own health, speed and bounty replace those of the rules.
    fn scale_entry(&self, line: &mut String) {
        let scale_part = |part: &str| {
            let (key, value) = part.split_once('=')?;
            let (factor, min, max) = match &*fold(key) {
                "health" => (self.enemy_health, 0.001, HEALTH_MAX),
                "speed" => (self.enemy_speed, 0.0, BLOCKS_PER_SECOND_MAX),
                "bounty" => (self.bounty, 0.0, 1e9),
                _ => return None,
            };
            let value = times(value.trim().parse().ok()?, factor).clamp(min, max);
            (factor != 1.0).then(|| format!("{key}={value}"))
        };
        let parts = line.split(':');
        let parts = parts.map(|part| scale_part(part).unwrap_or_else(|| part.to_owned()));
        *line = Vec::from_iter(parts).join(":");
    }
}

/// To ten digits: 10 × 1.1 must be 11, and not a hair more, which would take one more hit.
fn times(value: f64, factor: f64) -> f64 {
    if factor == 1.0 {
        return value;
    }
    let digits = format!("{:.9e}", value * factor);
    digits.parse().expect("it was written from a number")
}

pub(crate) fn first_cause(report: &Report) -> String {
    let first = report.problems().first();
    first.map_or_else(String::new, |it| format!("{}: {}", it.place, it.cause))
}
