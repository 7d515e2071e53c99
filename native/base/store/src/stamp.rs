//! Writes and values with the time at which they were made, which decides between them.

use serde::{Deserialize, Serialize};

use crate::Write;

/// Every write is later. 0 means that there was none.
pub(crate) const EARLIEST_STAMP: i64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Stamped {
    pub(crate) stamp: i64,
    pub(crate) write: Write,
    /// For a `Set`: the counter as this server knew it, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) replaced: Option<Dated<i64>>,
}

/// The later is the greater. Of two counters that were set at once, it is the one with more added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Dated<T> {
    pub(crate) stamp: i64,
    pub(crate) value: T,
}

impl<T: Ord> Dated<T> {
    pub(crate) fn new(value: T, stamp: i64) -> Self {
        Self { stamp, value }
    }

    pub(crate) fn raise(&mut self, other: Self) {
        if other > *self {
            *self = other;
        }
    }
}
