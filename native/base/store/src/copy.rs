//! Merging a SQLite file into MariaDB, in a way that is safe to interrupt and to repeat.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use crate::error::{Error, Result};
use crate::mailbox::Mailbox;
use crate::model::new_token;
use crate::sql::{Row, Sql, mariadb, sqlite, transaction, values};
use crate::{
    Answer, Conversion, Copied, Reader, Settings, Ticket, debts, players, records, renaming,
    saved_games,
};

/// Few enough that a page of large records fits in memory, and that no lock is held for long.
const PAGE_ROW_COUNT: i64 = 100;

/// A copy can take minutes and logins must not wait for it, so it has a thread of its own.
pub(crate) struct Copier {
    path: PathBuf,
    thread: Option<JoinHandle<()>>,
    is_busy: Arc<AtomicBool>,
}

impl Copier {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self {
            path,
            thread: None,
            is_busy: Arc::default(),
        }
    }

    pub(crate) fn start(
        &mut self,
        ticket: Ticket,
        settings: &Settings,
        mailbox: &Arc<Mailbox>,
    ) -> Result<()> {
        if self.is_busy.swap(true, Ordering::AcqRel) {
            return Err(Error::AlreadyCopying);
        }
        let (path, is_busy) = (self.path.clone(), self.is_busy.clone());
        let (settings, mailbox) = (settings.clone(), mailbox.clone());
        self.thread = Some(thread::spawn(move || {
            let copied = copy(&path, &settings, &mailbox);
            is_busy.store(false, Ordering::Release);
            mailbox.answer(ticket, copied.map(Answer::Copied));
        }));
        Ok(())
    }

    /// A copy stops at its next page once the store is closing.
    pub(crate) fn wait(self) {
        if self.thread.is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("The copy to MariaDB panicked.");
        }
    }
}

fn copy(path: &Path, settings: &Settings, mailbox: &Mailbox) -> Result<Copied> {
    if !path.is_file() {
        return Err(Error::file(path, "there is no SQLite file to copy"));
    }
    let mut copy = Copy {
        source: &mut sqlite::open(path)?,
        target: &mut mariadb::open(&settings.mariadb)?,
        mailbox,
    };
    // Else rows would arrive under an id whose renaming is over.
    renaming::catch_up(copy.source, copy.target)?;
    renaming::catch_up(copy.target, copy.source)?;
    let converter = mailbox.converter.lock().clone();
    let conversion = converter.map(|it| it(Reader(copy.source), Reader(copy.target)));
    let player_count = copy.players(&conversion.transpose()?.unwrap_or_default())?;
    let (score_count, replay_count) = copy.games(settings.replays_kept)?;
    copy.saved_games()?;
    Ok(Copied {
        player_count,
        score_count,
        replay_count,
        snapshot_count: copy.snapshots(settings.snapshots_kept)?,
    })
}

struct Copy<'a> {
    source: &'a mut dyn Sql,
    target: &'a mut dyn Sql,
    mailbox: &'a Mailbox,
}

impl Copy<'_> {
    fn players(&mut self, conversion: &Conversion) -> Result<usize> {
        let origin = self.origin()?;
        self.each("player, name, amount, stamp", "counters", |sql, row| {
            merge_counter(sql, &origin, conversion, row)
        })?;
        self.each("player, name, content, stamp", "facts", |sql, mut row| {
            let (player, key, value) = (row.player()?, row.text()?, row.optional_text()?);
            if conversion.local_facts.contains(&&*key) {
                return Ok(());
            }
            players::set_fact(sql, player, &key, value.as_deref(), row.integer()?)
        })?;
        self.each("player, name, token", "claims", |sql, mut row| {
            players::claim(sql, row.player()?, &row.text()?, &row.text()?).map(drop)
        })?;
        let columns = format!("player, {}", debts::COLUMNS);
        self.each(&columns, "debts", |sql, row| merge_debt(sql, &origin, row))?;
        self.each("player, name, stamp", "players", |sql, mut row| {
            players::set_name(sql, row.player()?, &row.text()?, row.integer()?)
        })
    }

    /// Made at the first copy, so that files which began as one template are still told apart.
    fn origin(&mut self) -> Result<String> {
        let select = "SELECT origin FROM rampart_origin";
        if let Some(mut row) = self.source.query(select, &[])?.pop() {
            return row.text();
        }
        let origin = new_token();
        let insert = "INSERT INTO rampart_origin VALUES (?)";
        self.source.execute(insert, values![&*origin])?;
        Ok(origin)
    }

    /// Scores go first, since a replay without its score may be pruned.
    fn games(&mut self, replays_kept: u32) -> Result<(usize, usize)> {
        let score_count = self.each(records::SCORE_COLUMNS, "scores", |sql, row| {
            records::insert_score(sql, &records::read_score(row)?)
        })?;
        let columns = "stamp, id, level, time_ms, content";
        let replay_count = self.each(columns, "replays", |sql, mut row| {
            let stamp = row.integer()?;
            records::insert_replay(sql, &records::read_replay(row)?, stamp)
        })?;
        records::prune_replays(self.target, replays_kept)?;
        Ok((score_count, replay_count))
    }

    fn saved_games(&mut self) -> Result<()> {
        let origin = self.origin()?;
        self.each(saved_games::COLUMNS, "saved_games", |sql, row| {
            saved_games::merge(sql, &origin, row)
        })?;
        let columns = "game, position, content";
        self.each(columns, "saved_moves", saved_games::merge_moves)
            .map(drop)
    }

    fn snapshots(&mut self, kept: u32) -> Result<usize> {
        let columns = "player, stamp, time_ms, content";
        self.each(columns, "snapshots", |sql, mut row| {
            let (player, stamp) = (row.player()?, row.integer()?);
            records::insert_snapshot(sql, player, &records::read_snapshot(row)?, stamp, kept)
        })
    }

    /// Merges every row of a table, a page to a transaction, and returns how many there were.
    fn each(
        &mut self,
        columns: &str,
        table: &str,
        merge: impl Fn(&mut dyn Sql, Row) -> Result<()>,
    ) -> Result<usize> {
        let select = format!(
            "SELECT rowid, {columns} FROM rampart_{table} WHERE rowid > ? ORDER BY rowid LIMIT ?"
        );
        let (mut last, mut count) = (0_i64, 0);
        while !self.mailbox.is_closing() {
            let page = self.source.query(&select, values![last, PAGE_ROW_COUNT])?;
            if page.is_empty() {
                return Ok(count);
            }
            count += page.len();
            transaction(self.target, |sql| {
                page.into_iter().try_for_each(|mut row| {
                    last = row.integer()?;
                    merge(sql, row)
                })
            })?;
        }
        Err(Error::Closed)
    }
}

/// Adds what this file has gained since its last copy, so that play on either side still counts.
fn merge_counter(
    sql: &mut dyn Sql,
    origin: &str,
    conversion: &Conversion,
    mut row: Row,
) -> Result<()> {
    let (player, key, amount) = (row.player()?, row.text()?, row.integer::<i64>()?);
    let select = "SELECT amount FROM rampart_copied WHERE origin = ? AND player = ? AND name = ?";
    let mut earlier = sql.query(select, values![origin, player, &*key])?;
    let copied = earlier.first_mut().map_or(Ok(0), Row::integer::<i64>)?;
    let converted = |amount| (conversion.amount)(&key, amount);
    let mut gain = converted(amount).saturating_sub(converted(copied));
    // One that was ever set may be a deadline or a level, and a sum of those means nothing.
    if gain != 0 && row.integer::<i64>()? != 0 {
        let select = "SELECT amount FROM rampart_counters WHERE player = ? AND name = ?";
        let mut there = sql.query(select, values![player, &*key])?;
        let there = there.first_mut().map_or(Ok(0), Row::integer::<i64>)?;
        gain = converted(amount).saturating_sub(there).max(0);
    }
    players::add(sql, player, &key, gain)?;
    let note = "REPLACE INTO rampart_copied VALUES (?, ?, ?, ?)";
    sql.execute(note, values![origin, player, &*key, amount])?;
    Ok(())
}

/// Each revision is copied once, or a repeat would bring back what was paid and forgotten since.
fn merge_debt(sql: &mut dyn Sql, origin: &str, mut row: Row) -> Result<()> {
    let (player, debt) = (row.player()?, debts::read(row)?);
    let key = format!("debt {} {}", debt.id, debt.revision);
    let note = "INSERT IGNORE INTO rampart_copied VALUES (?, ?, ?, 0)";
    match sql.execute(note, values![origin, player, &*key])? {
        0 => Ok(()),
        _ => debts::merge(sql, player, &debt),
    }
}
