//! For a feature whose counters mean something else in each database: finding out what, and
//! converting them when one is copied into another.

use std::sync::Arc;

use uuid::Uuid;

use crate::error::Result;
use crate::sql::{Row, Sql, values};

/// Reads a database directly, on the thread that has it open.
pub struct Reader<'a>(pub(crate) &'a mut dyn Sql);

/// Is given a copy's source and its target, before anything is copied.
pub type Converter = Arc<dyn Fn(Reader<'_>, Reader<'_>) -> Result<Conversion> + Send + Sync>;

pub struct Conversion {
    /// From a counter's key and its amount in the source, to what that is in the target.
    pub amount: Box<ConvertAmount>,
    /// The keys of the facts that describe the source, and so are not copied.
    pub local_facts: &'static [&'static str],
}

type ConvertAmount = dyn Fn(&str, i64) -> i64;

impl Default for Conversion {
    fn default() -> Self {
        Self {
            amount: Box::new(|_, amount| amount),
            local_facts: &[],
        }
    }
}

impl Reader<'_> {
    pub fn fact(&mut self, player: Uuid, key: &str) -> Result<Option<String>> {
        let select = "SELECT content FROM rampart_facts WHERE player = ? AND name = ?";
        let mut rows = self.0.query(select, values![player, key])?;
        rows.first_mut().map_or(Ok(None), Row::optional_text)
    }

    /// Two counters of those whose first is above 0, beginning with whoever's second was set last.
    pub fn latest_pairs(&mut self, keys: [&str; 2], count: u32) -> Result<Vec<(i64, i64)>> {
        let select = "SELECT a.amount, b.amount FROM rampart_counters a
            LEFT JOIN rampart_counters b ON b.player = a.player AND b.name = ?
            WHERE a.name = ? AND a.amount > 0 ORDER BY b.stamp DESC, a.player LIMIT ?";
        let rows = (self.0).query(select, values![keys[1], keys[0], i64::from(count)])?;
        let pair = |mut row: Row| Ok((row.integer()?, row.optional_integer()?.unwrap_or(0)));
        rows.into_iter().map(pair).collect()
    }
}
