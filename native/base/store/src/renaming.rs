//! Carrying what is stored under a level's former id over to its present one.
//!
//! The renamings that are done are kept as facts, each under its former id.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::owners::EVERYONE;
use crate::sql::{Row, Sql, transaction, values};

/// It tells a renaming from its owner's other facts, whose stamps are times.
const STAMP: i64 = 1;

/// Each field is a former name and the present one. The fields are part of the stored formats.
///
/// Only the first renaming of an id counts, so a level that bears it later keeps what it stores.
/// One that changes no name thus keeps an id for its bearer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Renaming {
    /// Of scores, replays and saved games.
    pub level: [String; 2],
    /// Of each player. One who has the present counter already keeps that.
    pub counter: [String; 2],
    pub claim: [String; 2],
}

impl Renaming {
    /// Call within a transaction: another server then waits at the first statement.
    pub(crate) fn apply(&self, sql: &mut dyn Sql) -> Result<()> {
        let [former, present] = &self.level;
        let content = serde_json::to_string(self).expect("names are plain JSON");
        let note = "INSERT IGNORE INTO rampart_facts VALUES (?, ?, ?, ?)";
        let is_first = sql.execute(note, values![EVERYONE, &**former, &*content, STAMP])? > 0;
        if !is_first || former == present {
            return Ok(());
        }
        // Players' old rows stay, since a server's memory or another copy may put them back.
        let counters = "INSERT IGNORE INTO rampart_counters
            SELECT player, ?, amount, stamp FROM rampart_counters WHERE name = ?";
        let claims = "INSERT IGNORE INTO rampart_claims
            SELECT player, ?, token FROM rampart_claims WHERE name = ?";
        let scores = "UPDATE rampart_scores SET level = ? WHERE level = ?";
        let replays = "UPDATE rampart_replays SET level = ? WHERE level = ?";
        let games = "UPDATE rampart_saved_games SET level = ? WHERE level = ?";
        for (statement, [former, present]) in [
            (counters, &self.counter),
            (claims, &self.claim),
            (scores, &self.level),
            (replays, &self.level),
            (games, &self.level),
        ] {
            sql.execute(statement, values![&**present, &**former])?;
        }
        Ok(())
    }
}

/// Does in `behind` the renamings that are done in `ahead`.
pub(crate) fn catch_up(behind: &mut dyn Sql, ahead: &mut dyn Sql) -> Result<()> {
    let select = "SELECT content FROM rampart_facts WHERE player = ? AND stamp = ?";
    for row in ahead.query(select, values![EVERYONE, STAMP])? {
        let renaming = read(row)?;
        transaction(behind, |sql| renaming.apply(sql))?;
    }
    Ok(())
}

fn read(mut row: Row) -> Result<Renaming> {
    serde_json::from_str(&row.text()?).map_err(|error| Error::corrupt("a renaming", error))
}
