//! Unfinished games, one for each player.
//!
//! A game is open in one run of one server at most, and only that run changes it. Nobody else can
//! take it until that run has let it go, or its server has started again. So whoever takes a game
//! has all that ever happened in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::Result;
use crate::sql::{Row, Sql, values};

const DAY_MICROS: i64 = 24 * 60 * 60 * 1_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub id: String,
    pub level: String,
}

/// All that was saved of a game. The store reads none of its texts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameContent {
    pub beginning: String,
    /// In order.
    pub moves: Vec<Moves>,
    pub state: String,
    pub ticks: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    /// How many came before these.
    pub position: u32,
    pub text: String,
}

/// The names of the variants and fields are part of the journal's format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameChange {
    /// Replaces the player's earlier game, wherever that is open.
    Begin {
        player: Uuid,
        level: String,
        beginning: String,
    },
    Advance {
        ticks: u32,
        state: String,
        moves: Option<Moves>,
    },
    /// Opens it in this run, unless it is open in another.
    Take,
    /// Written by dropping its [`OpenGame`](crate::OpenGame).
    Release {
        ticks: u32,
    },
    End,
}

impl GameChange {
    pub(crate) fn apply(
        &self,
        sql: &mut dyn Sql,
        (id, run): (&str, &str),
        stamp: i64,
        days_kept: u32,
    ) -> Result<()> {
        match self {
            Self::Begin {
                player,
                level,
                beginning,
            } => {
                let earlier = "SELECT id FROM rampart_saved_games WHERE player = ? AND stamp < ?";
                let earlier = sql.query(earlier, values![*player, stamp])?;
                let stale = "SELECT id FROM rampart_saved_games WHERE stamp < ? LIMIT 100";
                let stale = sql.query(stale, values![stamp - i64::from(days_kept) * DAY_MICROS])?;
                for mut row in earlier.into_iter().chain(stale) {
                    delete(sql, &row.text()?)?;
                }
                let insert =
                    "INSERT IGNORE INTO rampart_saved_games VALUES (?, ?, ?, ?, ?, 0, '', ?)";
                let row = values![*player, id, &**level, run, stamp, &**beginning];
                sql.execute(insert, row).map(drop)
            }
            Self::Advance {
                ticks,
                state,
                moves,
            } => {
                let update =
                    "UPDATE rampart_saved_games SET ticks = ?, state = ? WHERE id = ? AND run = ?";
                let count = sql.execute(update, values![i64::from(*ticks), &**state, id, run])?;
                let moves = moves.as_ref().filter(|_| count > 0);
                moves.map_or(Ok(()), |moves| insert_moves(sql, id, moves))
            }
            Self::Take => {
                let update =
                    "UPDATE rampart_saved_games SET run = ?, stamp = ? WHERE id = ? AND run = ''";
                sql.execute(update, values![run, stamp, id]).map(drop)
            }
            Self::Release { ticks } => {
                raise_ticks(sql, (id, run), *ticks)?;
                let update = "UPDATE rampart_saved_games SET run = '' WHERE id = ? AND run = ?";
                sql.execute(update, values![id, run]).map(drop)
            }
            Self::End => {
                let select = "SELECT id FROM rampart_saved_games WHERE id = ? AND run = ?";
                match sql.query(select, values![id, run])?.is_empty() {
                    true => Ok(()),
                    false => delete(sql, id),
                }
            }
        }
    }
}

/// Lets go of all the games of a run that has ended, each as far on as it had come.
pub(crate) fn release_run(
    sql: &mut dyn Sql,
    run: &str,
    ticks: &BTreeMap<String, u32>,
) -> Result<()> {
    for (id, &ticks) in ticks {
        raise_ticks(sql, (id, run), ticks)?;
    }
    let update = "UPDATE rampart_saved_games SET run = '' WHERE run = ?";
    sql.execute(update, values![run]).map(drop)
}

fn raise_ticks(sql: &mut dyn Sql, (id, run): (&str, &str), ticks: u32) -> Result<()> {
    let update = "UPDATE rampart_saved_games SET ticks = ? WHERE id = ? AND run = ? AND ticks < ?";
    let ticks = i64::from(ticks);
    sql.execute(update, values![ticks, id, run, ticks])
        .map(drop)
}

pub(crate) fn of(sql: &mut dyn Sql, player: Uuid) -> Result<Option<SavedGame>> {
    let select = "SELECT id, level FROM rampart_saved_games WHERE player = ?";
    let read = |mut row: Row| {
        let (id, level) = (row.text()?, row.text()?);
        Ok(SavedGame { id, level })
    };
    sql.query(select, values![player])?
        .pop()
        .map(read)
        .transpose()
}

/// Only the run that has the game open gets it.
pub(crate) fn content(sql: &mut dyn Sql, id: &str, run: &str) -> Result<Option<GameContent>> {
    let select = "SELECT beginning, state, ticks FROM rampart_saved_games WHERE id = ? AND run = ?";
    let Some(mut row) = sql.query(select, values![id, run])?.pop() else {
        return Ok(None);
    };
    let select =
        "SELECT position, content FROM rampart_saved_moves WHERE game = ? ORDER BY position";
    let moves = sql.query(select, values![id])?.into_iter().map(read_moves);
    Ok(Some(GameContent {
        beginning: row.text()?,
        state: row.text()?,
        ticks: row.integer()?,
        moves: moves.collect::<Result<_>>()?,
    }))
}

pub(crate) const COLUMNS: &str = "player, id, level, run, stamp, ticks, state, beginning";

/// Copies a game that is not open, and only once, or a repeat would bring back one that has been
/// finished since.
pub(crate) fn merge(sql: &mut dyn Sql, origin: &str, mut row: Row) -> Result<()> {
    let (player, id, level, run) = (row.player()?, row.text()?, row.text()?, row.text()?);
    let note = "INSERT IGNORE INTO rampart_copied VALUES (?, ?, ?, 0)";
    let key = format!("game {id}");
    if !run.is_empty() || sql.execute(note, values![origin, player, &*key])? == 0 {
        return Ok(());
    }
    let (stamp, ticks): (i64, i64) = (row.integer()?, row.integer()?);
    let (state, beginning) = (row.text()?, row.text()?);
    let insert = "INSERT IGNORE INTO rampart_saved_games VALUES (?, ?, ?, '', ?, ?, ?, ?)";
    let row = values![player, &*id, &*level, stamp, ticks, &*state, &*beginning];
    sql.execute(insert, row).map(drop)
}

/// The row has the game, the position and the content.
pub(crate) fn merge_moves(sql: &mut dyn Sql, mut row: Row) -> Result<()> {
    let (id, moves) = (row.text()?, read_moves(row)?);
    let select = "SELECT id FROM rampart_saved_games WHERE id = ?";
    match sql.query(select, values![&*id])?.is_empty() {
        true => Ok(()),
        false => insert_moves(sql, &id, &moves),
    }
}

fn insert_moves(sql: &mut dyn Sql, id: &str, moves: &Moves) -> Result<()> {
    let insert = "INSERT IGNORE INTO rampart_saved_moves VALUES (?, ?, ?)";
    let row = values![id, i64::from(moves.position), &*moves.text];
    sql.execute(insert, row).map(drop)
}

fn read_moves(mut row: Row) -> Result<Moves> {
    let (position, text) = (row.integer()?, row.text()?);
    Ok(Moves { position, text })
}

fn delete(sql: &mut dyn Sql, id: &str) -> Result<()> {
    sql.execute("DELETE FROM rampart_saved_games WHERE id = ?", values![id])?;
    let moves = "DELETE FROM rampart_saved_moves WHERE game = ?";
    sql.execute(moves, values![id]).map(drop)
}
