//! Work that is repeated on one spot pays less and less, until the spot has rested.

use std::collections::BTreeMap;

use garde::Validate;
use rampart_content::{Report, check_ranges, must_be};
use rampart_protocol::BlockPos;
use serde::{Deserialize, Serialize};

use super::FILE;
use super::action::JobAction;
use crate::TICKS_PER_SECOND;
use crate::placed::Grade;

const VERSION: u32 = 1;

/// For each player and action. The least worked gives way, so that no stroll makes a farm fresh.
const SPOT_COUNT_MAX: usize = 32;

/// A spot that was worked less than this is not worth a write to the store.
const STORED_LOAD_MIN: f64 = 10.0;

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct FarmRules {
    #[garde(custom(must_be(0.01..=10_000.0)))]
    rest_hours: f64,
    #[garde(custom(must_be(1.0..=1000.0)))]
    pub idle_catch_weight: f64,
    #[garde(custom(must_be(0.1..=100_000.0)))]
    idle_minutes: f64,
    limits: BTreeMap<JobAction, Limit>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
struct Limit {
    radius: u16,
    full: u32,
    fading: u32,
}

/// One action, and where and when it was done.
#[derive(Debug, Clone, Copy)]
pub struct Work<'a> {
    pub action: JobAction,
    pub world: &'a str,
    pub at: BlockPos,
    pub now_ms: i64,
}

/// Where one player has worked of late.
#[derive(Debug, Clone, Default)]
pub struct Spots {
    spots: Vec<Spot>,
    has_news: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Spot {
    action: JobAction,
    world: String,
    at: [i32; 3],
    /// The actions that it had not rested from at `time_ms`.
    load: f64,
    time_ms: i64,
}

/// Tells work with a key held down, as from a minecart that goes round a field, from a player's.
#[derive(Debug, Clone, Copy, Default)]
pub struct Gaze {
    /// A vehicle turns its rider, but never tilts their head.
    pitch: f64,
    has_worked: bool,
    /// Worked at that pitch.
    ticks: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    spots: Vec<Spot>,
}

/// Rock and ore come back only by an admin's reset of a mine, which pays. Obsidian comes back with
/// the End's platform, whenever anything goes through the portal.
pub fn can_regrow(block: &str) -> bool {
    block == "obsidian"
        || block.ends_with("_log")
        || block.ends_with("_stem")
        || Grade::of(block) == Grade::Filler
}

impl FarmRules {
    pub(super) fn check(&self, report: &mut Report) {
        check_ranges(self, FILE, "farms", report);
        for action in self.limits.keys() {
            if matches!(
                action,
                JobAction::Discover | JobAction::Loot | JobAction::Place
            ) {
                let place = format!("farms.limits.{}", action.id());
                report.skip(FILE, place, "this action pays only once in a place");
            }
        }
    }
}

impl Gaze {
    /// Takes in where the player looks, `ticks` after the last time.
    pub fn note(&mut self, pitch: f64, ticks: u64) {
        if self.pitch != pitch {
            (self.pitch, self.ticks) = (pitch, 0);
        } else if self.has_worked {
            self.ticks += ticks;
        }
        self.has_worked = false;
    }

    /// Counts an action, and tells whether anyone seems to be there.
    pub fn attends(&mut self, rules: &FarmRules) -> bool {
        self.has_worked = true;
        (self.ticks as f64) < rules.idle_minutes * 60.0 * f64::from(TICKS_PER_SECOND)
    }
}

impl Limit {
    fn load_max(&self) -> f64 {
        f64::from(self.full) + f64::from(self.fading)
    }

    fn share(&self, load: f64) -> f64 {
        ((self.load_max() - load) / f64::from(self.fading.max(1))).clamp(0.0, 1.0)
    }
}

impl Spot {
    fn load_at(&self, rules: &FarmRules, limit: &Limit, now_ms: i64) -> f64 {
        let hours = (now_ms - self.time_ms).max(0) as f64 / 3_600_000.0;
        (self.load - limit.load_max() * hours / rules.rest_hours).max(0.0)
    }

    fn covers(&self, work: &Work<'_>, limit: &Limit) -> bool {
        let is_near = |(a, b): (&i32, i32)| a.abs_diff(b) <= limit.radius.into();
        self.action == work.action
            && self
                .at
                .iter()
                .zip([work.at.x, work.at.y, work.at.z])
                .all(is_near)
            && self.world == work.world
    }
}

impl Spots {
    /// The share of its full pay that the work earns, from 0 to 1.
    pub fn share(&self, rules: &FarmRules, work: &Work<'_>) -> f64 {
        let Some(limit) = rules.limits.get(&work.action) else {
            return 1.0;
        };
        let near = self.spots.iter().filter(|it| it.covers(work, limit));
        let loads = near.map(|it| it.load_at(rules, limit, work.now_ms));
        limit.share(loads.fold(0.0, f64::max))
    }

    /// Counts the work as `weight` actions, and gives its share.
    pub fn count(&mut self, rules: &FarmRules, work: &Work<'_>, weight: f64) -> f64 {
        let Some(limit) = rules.limits.get(&work.action) else {
            return 1.0;
        };
        let mut highest = None;
        // Every spot in reach counts it, so that a farm between two of them is not shared out.
        for spot in self.spots.iter_mut().filter(|it| it.covers(work, limit)) {
            let load = spot.load_at(rules, limit, work.now_ms);
            (spot.load, spot.time_ms) = ((load + weight).min(limit.load_max()), work.now_ms);
            self.has_news |= spot.load >= STORED_LOAD_MIN;
            highest = Some(load.max(highest.unwrap_or(0.0)));
        }
        if highest.is_none() {
            self.begin(rules, work, weight);
        }
        limit.share(highest.unwrap_or(0.0))
    }

    fn begin(&mut self, rules: &FarmRules, work: &Work<'_>, load: f64) {
        let mut world = String::new();
        let alike = || (self.spots.iter().enumerate()).filter(|it| it.1.action == work.action);
        if alike().count() >= SPOT_COUNT_MAX {
            let rested = |spot: &Spot| {
                let limit = rules.limits.get(&spot.action);
                limit.map_or(0.0, |limit| spot.load_at(rules, limit, work.now_ms))
            };
            let loads = alike().map(|(index, spot)| (index, rested(spot)));
            let least = loads.min_by(|a, b| a.1.total_cmp(&b.1));
            world = self.spots.remove(least.map_or(0, |it| it.0)).world;
        }
        work.world.clone_into(&mut world);
        self.spots.push(Spot {
            action: work.action,
            world,
            at: [work.at.x, work.at.y, work.at.z],
            load,
            time_ms: work.now_ms,
        });
    }

    /// What to store, if that has changed since the last call.
    pub fn take_news(&mut self) -> Option<String> {
        std::mem::take(&mut self.has_news).then(|| {
            let worked = self.spots.iter().filter(|it| it.load >= STORED_LOAD_MIN);
            let stored = Stored {
                version: VERSION,
                spots: worked.cloned().collect(),
            };
            serde_json::to_string(&stored).expect("spots are plain data")
        })
    }

    /// Takes in what was stored, where that is later. False if it cannot be read.
    pub fn restore(&mut self, text: &str) -> bool {
        let stored = serde_json::from_str::<Stored>(text).ok();
        let Some(stored) = stored.filter(|it| it.version == VERSION) else {
            return false;
        };
        for spot in stored.spots {
            let is_it =
                |it: &Spot| (it.action, it.at, &it.world) == (spot.action, spot.at, &spot.world);
            match self.spots.iter().position(is_it) {
                Some(index) if self.spots[index].time_ms < spot.time_ms => self.spots[index] = spot,
                Some(_) => {}
                None => self.spots.push(spot),
            }
        }
        true
    }
}
