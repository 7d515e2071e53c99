//! Writes sealed under a number, so that applying them twice is the same as once.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::dossier::Dossier;
use crate::error::Result;
use crate::model::clamped;
use crate::sql::{Row, Sql, values};
use crate::stamp::{Dated, Stamped};
use crate::{Replay, Settings, Write, debts, mark, pins, players, records, saved_games, strikes};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Batch {
    /// Random for each run of a server, so that a copied server folder is a different writer.
    pub(crate) writer: String,
    /// From 1. A writer's batches are applied in order.
    pub(crate) number: i64,
    pub(crate) writes: Vec<Stamped>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rescue: Option<Rescue>,
}

/// What the store writes by itself when the database has lost data.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rescue {
    /// Has the other servers put back what they hold, too.
    Alarm {
        stamp: i64,
    },
    Player {
        player: Uuid,
        dossier: Dossier,
    },
    /// What memory held at a stop during an outage, in case the database comes back without it.
    Spares(Vec<(Uuid, Dossier)>),
}

impl Batch {
    /// Call within a transaction. A batch is late if it has waited out an outage.
    pub(crate) fn apply(
        &self,
        sql: &mut dyn Sql,
        settings: &Settings,
        is_late: bool,
    ) -> Result<()> {
        let insert = "INSERT IGNORE INTO rampart_writers VALUES (?, 0)";
        sql.execute(insert, values![&*self.writer])?;
        let advance = "UPDATE rampart_writers SET batch = ? WHERE writer = ? AND batch < ?";
        if sql.execute(advance, values![self.number, &*self.writer, self.number])? == 0 {
            return Ok(());
        }
        for stamped in &self.writes {
            stamped.apply(sql, settings, is_late)?;
        }
        match &self.rescue {
            Some(Rescue::Alarm { stamp }) => mark::raise_alarm(sql, *stamp),
            Some(Rescue::Player { player, dossier }) => players::restore(sql, *player, dossier),
            Some(Rescue::Spares(_)) | None => Ok(()),
        }
    }

    pub(crate) fn write_count(&self) -> usize {
        self.writes.len() + usize::from(matches!(self.rescue, Some(Rescue::Player { .. })))
    }

    /// The number of the last batch that the database has from this one's writer, or 0.
    pub(crate) fn last_applied(&self, sql: &mut dyn Sql) -> Result<i64> {
        let select = "SELECT batch FROM rampart_writers WHERE writer = ?";
        let mut rows = sql.query(select, values![&*self.writer])?;
        rows.first_mut().map_or(Ok(0), Row::integer)
    }
}

impl Stamped {
    fn apply(&self, sql: &mut dyn Sql, settings: &Settings, is_late: bool) -> Result<()> {
        let stamp = self.stamp;
        match &self.write {
            Write::Add {
                player,
                key,
                amount,
            } => players::add(sql, *player, key, *amount),
            Write::Set { player, key, value } => match self.replaced.filter(|_| is_late) {
                Some(old) => players::set_late(sql, *player, key, Dated::new(*value, stamp), old),
                None => players::set(sql, *player, key, *value, stamp),
            },
            Write::Raise { player, key, value } => players::raise(sql, *player, key, *value, stamp),
            Write::Introduce { player, name } => players::introduce(sql, *player, name),
            Write::SetFact { player, key, value } => {
                players::set_fact(sql, *player, key, value.as_deref(), stamp)
            }
            Write::Name { player, name } => players::set_name(sql, *player, name, stamp),
            Write::Score { score, replay } => {
                let replay = Replay {
                    id: score.id.clone(),
                    level: score.level.clone(),
                    time_ms: score.time_ms,
                    text: replay.clone(),
                };
                records::insert_score(sql, score)?;
                records::insert_replay(sql, &replay, stamp)?;
                records::prune_replays(sql, settings.replays_kept)
            }
            Write::Replay(replay) => {
                records::insert_replay(sql, replay, stamp)?;
                records::prune_replays(sql, settings.replays_kept)
            }
            Write::Snapshot { player, snapshot } => {
                records::insert_snapshot(sql, *player, snapshot, stamp, settings.snapshots_kept)
            }
            Write::Owe {
                player,
                once,
                debts,
            } => {
                if let Some(key) = once
                    && !players::claim(sql, *player, key, &stamp.to_string())?
                {
                    return Ok(());
                }
                let add = |debt| debts::merge(sql, *player, debt);
                debts.iter().try_for_each(add)
            }
            Write::ChangeDebt { player, from, debt } => debts::change(sql, *player, *from, debt),
            Write::Pin { key, value } => pins::insert(sql, key, value),
            Write::Strike { struck, label } => strikes::set(sql, struck, label.as_deref(), stamp),
            Write::RenameLevel(renaming) => renaming.apply(sql),
            Write::Game { id, run, change } => {
                change.apply(sql, (id, run), stamp, settings.saved_game_days)
            }
            Write::ReleaseGames { run, ticks } => saved_games::release_run(sql, run, ticks),
        }
    }
}

/// Folds the additions to each counter into one, but never across a `Set` or `Raise` of that counter.
pub(crate) fn coalesce(writes: Vec<Stamped>) -> Vec<Stamped> {
    let mut kept: Vec<Stamped> = Vec::new();
    let mut open_sums = HashMap::new();
    for stamped in writes {
        match &stamped.write {
            Write::Add {
                player,
                key,
                amount,
            } => {
                let index = *open_sums
                    .entry((*player, key.clone()))
                    .or_insert(kept.len());
                let earlier = kept.get_mut(index);
                if let Some(Write::Add { amount: sum, .. }) = earlier.map(|it| &mut it.write) {
                    *sum = clamped(*sum) + clamped(*amount);
                    continue;
                }
            }
            Write::Set { player, key, .. } | Write::Raise { player, key, .. } => {
                open_sums.remove(&(*player, key.clone()));
            }
            _ => {}
        }
        kept.push(stamped);
    }
    kept
}
