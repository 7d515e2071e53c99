//! What the database must still show, unless it was emptied or replaced.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::schema::TABLES;
use crate::sql::{Sql, values};

/// The row of `rampart_writers` that holds the stamp of the last loss that any server found.
const ALARM: &str = "alarm";

/// It names every table, so that it fails if one is missing.
static SURVEY: LazyLock<String> = LazyLock::new(|| {
    let batch = "COALESCE((SELECT batch FROM rampart_writers WHERE writer = ?), 0)";
    let tables = TABLES.map(|(table, _)| format!("EXISTS (SELECT 1 FROM {table})"));
    format!("SELECT {batch}, {batch}, {}", tables.join(", "))
});

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark {
    /// The last batch that this server applied, which an older copy or another database lacks.
    pub(crate) writer: String,
    pub(crate) batch: i64,
    pub(crate) alarm: i64,
    /// The tables that have rows. Rampart itself never empties them.
    pub(crate) filled: BTreeSet<String>,
}

impl Mark {
    pub(crate) fn take(sql: &mut dyn Sql, writer: &str) -> Result<Self> {
        let row = sql.query(&SURVEY, values![writer, ALARM])?.pop();
        let mut row = row.ok_or_else(|| Error::Database("a SELECT gave no row".into()))?;
        let (batch, alarm) = (row.integer()?, row.integer()?);
        let mut filled = BTreeSet::new();
        for (table, _) in TABLES {
            if row.integer::<i64>()? != 0 {
                filled.insert(table.to_owned());
            }
        }
        // With `replays_kept: 0`, only a score keeps a replay.
        if !filled.contains("rampart_scores") {
            filled.remove("rampart_replays");
        }
        // Older scores, which have no feat, may push out the last that has one.
        filled.remove("rampart_feats");
        // A game is deleted when it ends.
        filled.retain(|table| !table.starts_with("rampart_saved_"));
        Ok(Self {
            writer: writer.to_owned(),
            batch,
            alarm,
            filled,
        })
    }

    /// Today's mark, or [`Error::Gone`] if the database falls short of the `last` one.
    pub(crate) fn renew(sql: &mut dyn Sql, last: Option<&Self>) -> Result<Self> {
        let Some(last) = last else {
            return Self::take(sql, "");
        };
        let now = Self::take(sql, &last.writer)?;
        let emptied: Vec<_> = last.filled.difference(&now.filled).cloned().collect();
        Err(Error::Gone(if !emptied.is_empty() {
            format!("these tables were emptied: {}", emptied.join(", "))
        } else if now.batch < last.batch {
            "it lacks this server's last writes, as an older copy or another database does".into()
        } else if last.is_alarmed_by(&now) {
            "another server found it emptied or replaced".into()
        } else {
            return Ok(now);
        }))
    }

    /// Whether another server has found a loss since this mark.
    pub(crate) fn hears_alarm(&self, sql: &mut dyn Sql) -> Result<bool> {
        Ok(self.is_alarmed_by(&Self::take(sql, "")?))
    }

    fn is_alarmed_by(&self, now: &Self) -> bool {
        now.alarm != 0 && now.alarm != self.alarm
    }
}

/// The first server to refill an emptied table would otherwise hide the loss from the others.
pub(crate) fn raise_alarm(sql: &mut dyn Sql, stamp: i64) -> Result<()> {
    let replace = "REPLACE INTO rampart_writers VALUES (?, ?)";
    sql.execute(replace, values![ALARM, stamp]).map(drop)
}
