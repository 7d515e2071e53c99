//! XP under a curve that may change.
//!
//! A database counts XP by one curve for good. The curve in force only says what that is worth: the
//! same level, and the same share of the next. So a new curve rewrites nothing, reaches those who
//! are away, and keeps the order of every board.

use serde_json::{Value, json};

use super::curve::{Curve, LEVEL_MAX};

/// One stored point in parts. Under a steeper curve, a point of XP is worth less than one.
const PARTS: i128 = 1_000_000_000;
const VERSION: u64 = 1;

/// What the levels cost in a database, without a last level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StoredCurve {
    pub base: u32,
    pub per_level: u32,
}

/// A player's XP in one job, as the database has it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct StoredXp {
    pub points: i64,
    pub parts: i64,
}

#[derive(Debug, Clone, Copy)]
pub struct Scale {
    pub stored: StoredCurve,
    pub current: Curve,
}

impl StoredCurve {
    /// That of every database but one that the first release filled under an admin's own curve. It
    /// is part of the format, and does not follow the bundled content.
    pub const STANDARD: Self = Self {
        base: 50,
        per_level: 10,
    };

    pub fn of(
        Curve {
            base, per_level, ..
        }: Curve,
    ) -> Self {
        Self { base, per_level }
    }

    /// The whole points that make the same level, and share of the next, under `other`.
    pub fn points_under(self, other: Self, points: i64) -> i64 {
        let (stored, current) = (self, other.endless());
        Scale { stored, current }.total(StoredXp { points, parts: 0 })
    }

    pub fn encode(self) -> String {
        json!({"version": VERSION, "base": self.base, "per_level": self.per_level}).to_string()
    }

    /// `None` if it is damaged, or from a newer release.
    pub fn decode(text: &str) -> Option<Self> {
        let tree: Value = serde_json::from_str(text).ok()?;
        let number = |key: &str| u32::try_from(tree[key].as_u64()?).ok();
        let (base, per_level) = (number("base")?, number("per_level")?);
        (tree["version"] == VERSION && (base, per_level) != (0, 0))
            .then_some(Self { base, per_level })
    }

    pub(super) fn endless(self) -> Curve {
        Curve {
            level_max: LEVEL_MAX,
            base: self.base,
            per_level: self.per_level,
        }
    }

    /// The parts with which `level` begins, and those that it lasts.
    fn span(self, level: u16) -> (i128, i128) {
        let cost = i128::from(self.base) + i128::from(self.per_level) * i128::from(level);
        (
            i128::from(self.endless().total_for(level)) * PARTS,
            cost * PARTS,
        )
    }
}

impl Scale {
    /// Whether XP is stored as it is, without parts.
    pub fn is_plain(&self) -> bool {
        self.stored == StoredCurve::of(self.current)
    }

    /// The total XP under the current curve.
    pub fn total(&self, xp: StoredXp) -> i64 {
        if self.is_plain() {
            return xp.points;
        }
        let parts = (i128::from(xp.points) * PARTS + i128::from(xp.parts)).max(0);
        let level = self.stored.endless().level((parts / PARTS) as i64);
        let begun = self.current.total_for(level);
        let (start, length) = self.stored.span(level);
        let needed = self.current.progress(begun).needed;
        begun + ((parts - start) * i128::from(needed) / length) as i64
    }

    /// What [`Self::total`] reads as `total`.
    pub fn store(&self, total: i64) -> StoredXp {
        if self.is_plain() {
            return StoredXp {
                points: total,
                parts: 0,
            };
        }
        let at = self.current.progress(total);
        let (start, length) = self.stored.span(at.level);
        let needed = i128::from(at.needed.max(1));
        let parts = start + (i128::from(at.earned) * length + needed - 1) / needed;
        StoredXp {
            points: (parts / PARTS) as i64,
            parts: (parts % PARTS) as i64,
        }
    }
}
