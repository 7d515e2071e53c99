//! The scores and players that an admin has taken off the boards.
//!
//! A strike hides scores and deletes none. So it also holds for one that comes later, from a
//! journal, a copy or another server, and it can be lifted. Strikes are kept as facts, so the
//! later of a strike and its lifting wins, in whichever order they arrive.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::owners::STRIKES;
use crate::players;
use crate::sql::{Row, Sql, values};

/// The names of the variants are part of the journal's format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Struck {
    /// By its id.
    Score(String),
    /// Each score in which they have a part, on every board.
    Player(Uuid),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strike {
    pub struck: Struck,
    /// What admins know it by.
    pub label: String,
}

impl Struck {
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Score(id) => format!("score:{id}"),
            Self::Player(player) => format!("player:{player}"),
        }
    }

    fn of_key(key: &str) -> Option<Self> {
        match key.split_once(':')? {
            ("score", id) => Some(Self::Score(id.to_owned())),
            ("player", player) => player.parse().ok().map(Self::Player),
            _ => None,
        }
    }
}

pub(crate) fn set(
    sql: &mut dyn Sql,
    struck: &Struck,
    label: Option<&str>,
    stamp: i64,
) -> Result<()> {
    players::set_fact(sql, STRIKES, &struck.key(), label, stamp)
}

/// The latest first.
pub(crate) fn all(sql: &mut dyn Sql) -> Result<Vec<Strike>> {
    let select = "SELECT name, content FROM rampart_facts
        WHERE player = ? AND content IS NOT NULL ORDER BY stamp DESC";
    let rows = sql.query(select, values![STRIKES])?;
    rows.into_iter().map(read).collect()
}

fn read(mut row: Row) -> Result<Strike> {
    let (key, label) = (row.text()?, row.text()?);
    let struck = Struck::of_key(&key).ok_or_else(|| Error::corrupt("a strike", &key))?;
    Ok(Strike { struck, label })
}
