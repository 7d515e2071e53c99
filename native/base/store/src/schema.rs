//! The tables, and the steps from each version of them to the next.

use crate::error::{Error, Result};
use crate::sql::{Sql, transaction, values};

pub(crate) const VERSION_TABLE: &str = "rampart_schema";

/// Every table, with the first column of its key.
pub(crate) const TABLES: [(&str, &str); 15] = [
    (VERSION_TABLE, "version"),
    ("rampart_writers", "writer"),
    ("rampart_players", "player"),
    ("rampart_counters", "player"),
    ("rampart_facts", "player"),
    ("rampart_claims", "player"),
    ("rampart_debts", "player"),
    ("rampart_scores", "id"),
    ("rampart_feats", "score"),
    ("rampart_replays", "id"),
    ("rampart_saved_games", "player"),
    ("rampart_saved_moves", "game"),
    ("rampart_snapshots", "player"),
    ("rampart_origin", "origin"),
    ("rampart_copied", "origin"),
];

/// Step N makes version N. A released step never changes. Each must be safe to repeat, since
/// MariaDB cannot roll back a change of tables, and two servers may start at once.
const MIGRATIONS: [&str; 4] = [
    include_str!("../migrations/1.sql"),
    include_str!("../migrations/2.sql"),
    include_str!("../migrations/3.sql"),
    include_str!("../migrations/4.sql"),
];

/// The version of a database that has the version table, unless it is newer than ours.
pub(crate) fn known_version(sql: &mut dyn Sql) -> Result<usize> {
    let latest = "SELECT version FROM rampart_schema ORDER BY version DESC LIMIT 1";
    let found = match sql.query(latest, &[])?.pop() {
        Some(mut row) => row.integer()?,
        None => 0,
    };
    if found <= MIGRATIONS.len() {
        return Ok(found);
    }
    Err(Error::Newer {
        what: "the database".into(),
        found: found as i64,
        known: MIGRATIONS.len() as i64,
    })
}

pub(crate) fn make_missing_tables(sql: &mut dyn Sql) -> Result<()> {
    for (table, _) in TABLES {
        match sql.query(&format!("SELECT 1 FROM {table} LIMIT 1"), &[]) {
            Err(Error::Gone(_)) => return migrate(sql, 0),
            other => drop(other?),
        }
    }
    Ok(())
}

pub(crate) fn migrate(sql: &mut dyn Sql, version: usize) -> Result<()> {
    for (next, script) in (1_i64..).zip(MIGRATIONS).skip(version) {
        let mut script = script.to_owned();
        for (placeholder, word) in sql.schema_words() {
            script = script.replace(placeholder, word);
        }
        transaction(sql, |sql| {
            for statement in script.split(';') {
                sql.execute(statement, &[])?;
            }
            let note = "INSERT IGNORE INTO rampart_schema VALUES (?)";
            sql.execute(note, values![next])
        })?;
    }
    Ok(())
}
