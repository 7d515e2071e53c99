//! Levels that each cost a little more than the last. Jobs and item mastery both use one.

use garde::Validate;
use rampart_content::{Report, check_ranges, must_be};
use serde::Deserialize;

pub(super) const LEVEL_MAX: u16 = 10_000;

/// Going from level L to L + 1 costs `base + per_level × L` points. The first level is 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Curve {
    #[garde(custom(must_be(1..=LEVEL_MAX)))]
    pub level_max: u16,
    pub base: u32,
    pub per_level: u32,
}

/// Where a total of points stands on a [`Curve`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub level: u16,
    /// The points earned since the level began.
    pub earned: i64,
    /// What the next level costs; 0 at the last level.
    pub needed: i64,
}

impl Curve {
    /// The total with which `level` begins.
    pub fn total_for(&self, level: u16) -> i64 {
        let steps = i64::from(level.clamp(1, self.level_max)) - 1;
        steps * i64::from(self.base) + i64::from(self.per_level) * (steps * (steps + 1) / 2)
    }

    pub fn total_max(&self) -> i64 {
        self.total_for(self.level_max)
    }

    pub fn level(&self, total: i64) -> u16 {
        let (mut low, mut high) = (1, self.level_max);
        while low < high {
            let middle = low + (high - low).div_ceil(2);
            if self.total_for(middle) <= total {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    pub fn progress(&self, total: i64) -> Progress {
        let level = self.level(total);
        let start = self.total_for(level);
        Progress {
            level,
            earned: total.clamp(0, self.total_max()) - start,
            needed: self.total_for(level + 1) - start,
        }
    }

    pub fn check(&self, file: &str, place: &str, report: &mut Report) {
        check_ranges(self, file, place, report);
        if self.base == 0 && self.per_level == 0 {
            report.error(file, place, "`base` and `per_level` cannot both be 0");
        }
    }
}

impl Progress {
    /// How much of the level is done, from 0 to 1.
    pub fn share(&self) -> f64 {
        match self.needed {
            0 => 1.0,
            needed => self.earned as f64 / needed as f64,
        }
    }
}
