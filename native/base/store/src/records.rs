//! The statements on scores, replays and snapshots, of which only so many are kept.

use uuid::Uuid;

use crate::error::{Error, Result};
use crate::model::{Feat, Replay, Score, Snapshot};
use crate::ranking::Ranking;
use crate::sql::{Row, Sql, values};
use crate::strikes;

/// Of `rampart_scores`, and then the score's feat, if it has one.
pub(crate) const SCORE_COLUMNS: &str =
    "id, level, players, won, wave, castle_health, ticks, time_ms,
    (SELECT beaten_wave FROM rampart_feats WHERE score = id),
    (SELECT kill_count FROM rampart_feats WHERE score = id),
    (SELECT leak_count FROM rampart_feats WHERE score = id)";

pub(crate) fn insert_score(sql: &mut dyn Sql, score: &Score) -> Result<()> {
    let players = serde_json::to_string(&score.players).expect("ids and names are plain JSON");
    sql.execute(
        "INSERT IGNORE INTO rampart_scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        values![
            &*score.id,
            &*score.level,
            &*players,
            i64::from(score.won),
            i64::from(score.wave),
            score.castle_health,
            i64::from(score.ticks),
            score.time_ms
        ],
    )?;
    if let Some(feat) = score.feat {
        let [wave, kills, leaks] =
            [feat.beaten_wave, feat.kill_count, feat.leak_count].map(i64::from);
        let insert = "INSERT IGNORE INTO rampart_feats VALUES (?, ?, ?, ?)";
        sql.execute(insert, values![&*score.id, wave, kills, leaks])?;
    }
    for beaten in ranking(sql, &score.level)?.beaten {
        for delete in [
            "DELETE FROM rampart_scores WHERE id = ?",
            "DELETE FROM rampart_feats WHERE score = ?",
        ] {
            sql.execute(delete, values![&*beaten.id])?;
        }
    }
    Ok(())
}

pub(crate) fn top_scores(sql: &mut dyn Sql, level: &str) -> Result<Vec<Score>> {
    Ok(ranking(sql, level)?.places)
}

fn ranking(sql: &mut dyn Sql, level: &str) -> Result<Ranking> {
    let select = format!("SELECT {SCORE_COLUMNS} FROM rampart_scores WHERE level = ?");
    let rows = sql.query(&select, values![level])?.into_iter();
    let scores = rows.map(read_score).collect::<Result<_>>()?;
    Ok(Ranking::of(scores, &strikes::all(sql)?))
}

pub(crate) fn read_score(mut row: Row) -> Result<Score> {
    Ok(Score {
        id: row.text()?,
        level: row.text()?,
        players: serde_json::from_str(&row.text()?)
            .map_err(|error| Error::corrupt("a score", error))?,
        won: row.integer::<i64>()? != 0,
        wave: row.integer()?,
        castle_health: row.integer()?,
        ticks: row.integer()?,
        time_ms: row.integer()?,
        feat: read_feat(row)?,
    })
}

fn read_feat(mut row: Row) -> Result<Option<Feat>> {
    let Some(beaten_wave) = row.optional_integer()? else {
        return Ok(None);
    };
    Ok(Some(Feat {
        beaten_wave,
        kill_count: row.integer()?,
        leak_count: row.integer()?,
    }))
}

pub(crate) fn insert_replay(sql: &mut dyn Sql, replay: &Replay, stamp: i64) -> Result<()> {
    let Replay { id, level, .. } = replay;
    let insert = "INSERT IGNORE INTO rampart_replays VALUES (?, ?, ?, ?, ?)";
    let row = values![&**id, &**level, replay.time_ms, stamp, &*replay.text];
    sql.execute(insert, row).map(drop)
}

pub(crate) fn prune_replays(sql: &mut dyn Sql, kept: u32) -> Result<()> {
    let old = "SELECT id FROM rampart_replays WHERE id NOT IN (SELECT id FROM rampart_scores)
        ORDER BY stamp DESC LIMIT 1000 OFFSET ?";
    for mut row in sql.query(old, values![i64::from(kept)])? {
        let delete = "DELETE FROM rampart_replays WHERE id = ?";
        sql.execute(delete, values![&*row.text()?])?;
    }
    Ok(())
}

pub(crate) fn replay(sql: &mut dyn Sql, id: &str) -> Result<Option<Replay>> {
    let select = "SELECT id, level, time_ms, content FROM rampart_replays WHERE id = ?";
    let row = sql.query(select, values![id])?.pop();
    row.map(read_replay).transpose()
}

pub(crate) fn read_replay(mut row: Row) -> Result<Replay> {
    Ok(Replay {
        id: row.text()?,
        level: row.text()?,
        time_ms: row.integer()?,
        text: row.text()?,
    })
}

pub(crate) fn insert_snapshot(
    sql: &mut dyn Sql,
    player: Uuid,
    snapshot: &Snapshot,
    stamp: i64,
    kept: u32,
) -> Result<()> {
    let insert = "INSERT IGNORE INTO rampart_snapshots VALUES (?, ?, ?, ?)";
    let row = values![player, stamp, snapshot.time_ms, &*snapshot.bytes];
    sql.execute(insert, row)?;
    let old = "SELECT stamp FROM rampart_snapshots WHERE player = ?
        ORDER BY stamp DESC LIMIT 1 OFFSET ?";
    if let Some(mut row) = sql.query(old, values![player, i64::from(kept)])?.pop() {
        let delete = "DELETE FROM rampart_snapshots WHERE player = ? AND stamp <= ?";
        sql.execute(delete, values![player, row.integer::<i64>()?])?;
    }
    Ok(())
}

pub(crate) fn snapshots(sql: &mut dyn Sql, player: Uuid) -> Result<Vec<Snapshot>> {
    let select = "SELECT time_ms, content FROM rampart_snapshots WHERE player = ?
        ORDER BY stamp DESC";
    let rows = sql.query(select, values![player])?;
    rows.into_iter().map(read_snapshot).collect()
}

pub(crate) fn read_snapshot(mut row: Row) -> Result<Snapshot> {
    Ok(Snapshot {
        time_ms: row.integer()?,
        bytes: row.bytes()?,
    })
}
