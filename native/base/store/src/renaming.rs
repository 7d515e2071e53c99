//! Carrying what is stored under a level's former id over to its present one.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::sql::{Row, Sql, transaction, values};

/// The renamings that are done are kept as the facts of no player, each under its former id.
const NOBODY: Uuid = Uuid::nil();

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
        let note = "INSERT IGNORE INTO rampart_facts VALUES (?, ?, ?, 1)";
        if sql.execute(note, values![NOBODY, &**former, &*content])? == 0 || former == present {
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
    let select = "SELECT content FROM rampart_facts WHERE player = ? AND content IS NOT NULL";
    for row in ahead.query(select, values![NOBODY])? {
        let renaming = read(row)?;
        transaction(behind, |sql| renaming.apply(sql))?;
    }
    Ok(())
}

fn read(mut row: Row) -> Result<Renaming> {
    serde_json::from_str(&row.text()?).map_err(|error| Error::corrupt("a renaming", error))
}
