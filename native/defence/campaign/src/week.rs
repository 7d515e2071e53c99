//! The weeks of the weekly challenge.

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const PREFIX: &str = "weekly:";

/// From Monday at 00:00 UTC, so that all servers agree. Week 0 holds 1 January 1970, a Thursday.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Week(pub i64);

impl Week {
    pub fn at(time_ms: i64) -> Self {
        Self((time_ms + 3 * DAY_MS).div_euclid(7 * DAY_MS))
    }

    /// The week whose challenge has this id.
    pub fn of_level(id: &str) -> Option<Self> {
        id.strip_prefix(PREFIX)?.parse().ok().map(Self)
    }

    /// Its games are stored under this id, which no file can give a level.
    pub fn level_id(self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    pub fn start_ms(self) -> i64 {
        (self.0 * 7 - 3) * DAY_MS
    }

    pub fn end_ms(self) -> i64 {
        self.plus(1).start_ms()
    }

    #[must_use]
    pub fn plus(self, count: i64) -> Self {
        Self(self.0 + count)
    }
}
