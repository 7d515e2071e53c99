//! The writer thread. Each round saves what was written, and then answers what was asked.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use uuid::Uuid;

use crate::backlog::Backlog;
use crate::batch::Rescue;
use crate::copy::Copier;
use crate::dossier::Dossier;
use crate::error::{Error, Result};
use crate::held::Held;
use crate::link::Link;
use crate::mailbox::{Mailbox, Request};
use crate::mark::Mark;
use crate::mark_file::MarkFile;
use crate::running_games::RunningGames;
use crate::sql::{Sql, transaction};
use crate::stamp::Stamped;
use crate::{
    Answer, Loss, Profile, Query, Settings, Ticket, debts, pages, pins, players, records,
    saved_games, strikes,
};

const RETRY_DELAY: Duration = Duration::from_secs(1);
/// A server bans a host after a hundred handshakes in a row that fail.
const LOGIN_RETRY_DELAY: Duration = Duration::from_secs(30);
/// To a transaction, when catching up.
const BATCH_COUNT_MAX: usize = 20;
/// Catching up after a long outage pauses this often, so that it holds up no login and no stop.
const DRAIN_TIME_MAX: Duration = Duration::from_secs(3);
const REMINDER_DELAY: Duration = Duration::from_secs(60);

pub(crate) struct Writer {
    link: Link,
    backlog: Backlog,
    marks: MarkFile,
    games: RunningGames,
    held: Held,
    mailbox: Arc<Mailbox>,
    settings: Settings,
    outage: Option<Outage>,
    copier: Copier,
}

struct Outage {
    error: Error,
    retry_at: Instant,
    remind_at: Instant,
}

impl Writer {
    pub(crate) fn new(
        link: Link,
        backlog: Backlog,
        (marks, games): (MarkFile, RunningGames),
        mailbox: Arc<Mailbox>,
        settings: Settings,
        sqlite_path: PathBuf,
    ) -> Self {
        mailbox.witness(backlog.last_stamp());
        mailbox.publish(backlog.write_count(), None);
        Self {
            link,
            backlog,
            marks,
            games,
            held: Held::default(),
            mailbox,
            settings,
            outage: None,
            copier: Copier::new(sqlite_path),
        }
    }

    /// A server that is merely down starts an outage. Any other failure needs an admin.
    pub(crate) fn connect(&mut self) -> Result<()> {
        let left_open = self.games.left_open()?;
        match self.recovering(Self::inspect) {
            Err(error @ Error::Unreachable(_)) => self.fail(error),
            Err(Error::Gone(cause)) => return Err(Error::Login(cause)),
            other => other?,
        }
        if let Some(write) = left_open {
            let (stamp, replaced) = (self.mailbox.next_stamp(), None);
            self.backlog.seal(vec![Stamped {
                stamp,
                write,
                replaced,
            }]);
            // Before the file is written over. A failure is logged if the database fails too.
            let _ = self.backlog.save_to_journal();
        }
        self.publish();
        Ok(())
    }

    pub(crate) fn run(mut self) {
        loop {
            let mut mail = self.mailbox.collect(|| self.games.read_clocks());
            let is_settled = self.outage.is_none() && self.backlog.is_empty();
            if mail.is_empty() && is_settled && self.link.is_quiet() {
                self.games.save();
                continue;
            }
            self.games.follow(mail.clocks);
            self.held.follow(&mail.presences, &mut mail.writes);
            self.backlog.seal(mail.writes);
            if mail.is_closing {
                return self.finish();
            }
            let is_flush = |request: &Request| matches!(request, Request::Flush(_));
            self.save(mail.requests.iter().any(is_flush));
            self.games.save();
            for request in mail.requests {
                self.serve(request);
            }
        }
    }

    fn finish(mut self) {
        // The journal comes first, in case the server is killed while we wait for the database.
        // Whether it failed shows in the counts below.
        let _ = self.backlog.save_to_journal();
        self.save(true);
        let spares = self.held.dossiers();
        if self.outage.is_some() && !spares.is_empty() {
            self.backlog.seal_rescue(Rescue::Spares(spares));
            let _ = self.backlog.save_to_journal();
        }
        let lost_count = self.backlog.unjournalled_write_count();
        let kept_count = self.backlog.write_count() - lost_count;
        if kept_count > 0 {
            tracing::warn!("{kept_count} writes wait in the journal for the next start.");
        }
        if lost_count > 0 {
            tracing::error!("{lost_count} writes are lost: neither database nor disk took them.");
        }
        self.marks.save();
        self.games.save();
        self.copier.wait();
    }

    fn save(&mut self, is_forced: bool) {
        let is_due = |outage: &Outage| is_forced || outage.retry_at <= Instant::now();
        if self.outage.is_some() {
            // The next failed retry tries the journal again, and logs what is wrong with it.
            let _ = self.backlog.save_to_journal();
        }
        if self.outage.as_ref().is_none_or(is_due) {
            match self.recovering(Self::drain) {
                Err(error) => self.fail(error),
                Ok(()) if !self.backlog.is_empty() => {}
                Ok(()) if self.outage.take().is_some() => {
                    tracing::info!("The database works again, and every write is saved.");
                }
                Ok(()) => {}
            }
        }
        self.publish();
    }

    fn drain(&mut self) -> Result<()> {
        if self.backlog.is_empty() {
            self.inspect()?;
        }
        let started = Instant::now();
        while !self.backlog.is_empty() {
            if started.elapsed() > DRAIN_TIME_MAX {
                // What stays behind is only at risk if the server stops, which reports it.
                let _ = self.backlog.save_to_journal();
                return Ok(());
            }
            self.apply_oldest()?;
        }
        Ok(())
    }

    /// The check shares the writes' transaction, so that they never cover up a loss.
    fn apply_oldest(&mut self) -> Result<()> {
        let is_late = self.outage.is_some() || self.backlog.is_journalled();
        let batches = self.backlog.oldest(BATCH_COUNT_MAX);
        let apply = |sql: &mut dyn Sql| {
            Mark::renew(sql, self.marks.mark())?;
            for batch in &batches {
                batch.apply(sql, &self.settings, is_late)?;
            }
            Mark::take(sql, batches.last().map_or("", |batch| &batch.writer))
        };
        let mark = self.link.run(|sql| transaction(sql, apply))?;
        self.backlog.remove_oldest(batches.len());
        self.marks.set(mark);
        Ok(())
    }

    fn inspect(&mut self) -> Result<()> {
        let mark = self.link.run(|sql| Mark::renew(sql, self.marks.mark()))?;
        self.marks.set(mark);
        Ok(())
    }

    /// Does `work` again after a loss has been dealt with.
    fn recovering(&mut self, work: fn(&mut Self) -> Result<()>) -> Result<()> {
        // Twice, since a file that was written again may still fall short of the mark.
        for _ in 0..2 {
            match work(self) {
                Err(Error::Gone(cause)) => self.recover(cause)?,
                other => return other,
            }
        }
        work(self)
    }

    fn recover(&mut self, cause: String) -> Result<()> {
        let repaired = self.link.repair();
        let is_made_good = repaired == Ok(true);
        if is_made_good {
            tracing::error!("The database was written again, and nothing is lost: {cause}");
        } else {
            // Without a mark, either the database was never seen or this loss is already known.
            let mark = self.marks.forget();
            if mark.is_none() && (repaired.is_err() || self.outage.is_some()) {
                return repaired.map(drop);
            }
            let count = self.queue_rescue(mark);
            tracing::error!(
                "The database has lost data: {cause}. The waiting writes, and the progress of the \
                 {count} players in memory, are being put back. The rest needs a backup."
            );
        }
        self.mailbox.note_loss(Loss {
            cause,
            is_made_good,
        });
        repaired.map(drop)
    }

    /// Queues what memory holds behind the waiting writes, which it includes. If the database is
    /// still unusable, it reaches the journal as they do. Returns the number of players.
    fn queue_rescue(&mut self, mark: Option<Mark>) -> usize {
        let is_echo = |mark: Mark| self.link.run(|sql| mark.hears_alarm(sql)) == Ok(true);
        if !mark.is_some_and(is_echo) {
            let stamp = self.mailbox.next_stamp();
            self.backlog.seal_rescue(Rescue::Alarm { stamp });
        }
        let mut dossiers = self.backlog.spares();
        for (player, held) in self.held.dossiers() {
            dossiers.entry(player).or_default().merge(&held);
        }
        let count = dossiers.len();
        for (player, dossier) in dossiers {
            self.backlog.seal_rescue(Rescue::Player { player, dossier });
        }
        count
    }

    fn fail(&mut self, error: Error) {
        let now = Instant::now();
        let mut remind_at = self.outage.as_ref().map_or(now, |outage| outage.remind_at);
        let journalled = self.backlog.save_to_journal();
        if remind_at <= now {
            remind_at = now + REMINDER_DELAY;
            let count = self.backlog.write_count();
            tracing::error!("Saving failed, and is being retried ({count} writes wait): {error}");
            if let Err(error) = journalled {
                tracing::error!("Those writes would not survive a restart: {error}");
            }
        }
        let delay = match error {
            Error::Login(_) if !self.link.is_connected() => LOGIN_RETRY_DELAY,
            _ => RETRY_DELAY,
        };
        self.outage = Some(Outage {
            error,
            retry_at: now + delay,
            remind_at,
        });
    }

    fn publish(&self) {
        let failure = self.outage.as_ref().map(|outage| &outage.error);
        self.mailbox.publish(self.backlog.write_count(), failure);
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Query(ticket, query) => {
                if let Some(answer) = self.answer(ticket, query).transpose() {
                    self.mailbox.answer(ticket, answer);
                }
            }
            Request::Load(player, reply) => {
                // The login may have stopped waiting.
                let _ = reply.send(self.profile(player).map(Option::unwrap_or_default));
            }
            Request::Read(reading) => reading(self),
            Request::Flush(done) => drop(done),
        }
    }

    /// `None` if the answer is sent from elsewhere.
    fn answer(&mut self, ticket: Ticket, query: Query) -> Result<Option<Answer>> {
        Ok(Some(match query {
            Query::Profile(player) => Answer::Profile(Some(player).zip(self.profile(player)?)),
            Query::ProfileByName(name) => match self
                .read(|sql| players::Bearers::of(sql, &name))?
                .meant_by(&name)
            {
                Ok(Some(player)) => return self.answer(ticket, Query::Profile(player)),
                Ok(None) => Answer::Profile(None),
                Err(spellings) => Answer::Spellings(spellings),
            },
            Query::Spellings(name) => Answer::Spellings(
                self.read(|sql| players::Bearers::of(sql, &name))?
                    .spellings(),
            ),
            Query::Bearers(names) => Answer::Bearers(self.read(|sql| pages::bearers(sql, &names))?),
            Query::Counters { page, keys } => {
                Answer::Counters(self.read(|sql| pages::counters(sql, &page, &keys))?)
            }
            Query::TopCounters { key, count } => {
                Answer::TopCounters(self.read(|sql| players::top(sql, &key, count))?)
            }
            Query::TopScores { level } => {
                Answer::TopScores(self.read(|sql| records::top_scores(sql, &level))?)
            }
            Query::Replay { id } => Answer::Replay(self.read(|sql| records::replay(sql, &id))?),
            Query::SavedGame(player) => {
                Answer::SavedGame(self.read(|sql| saved_games::of(sql, player))?)
            }
            Query::GameContent { id } => {
                let run = self.games.run().to_owned();
                Answer::GameContent(self.read(|sql| saved_games::content(sql, &id, &run))?)
            }
            Query::Pins(keys) => Answer::Pins(self.read(|sql| pins::read(sql, &keys))?),
            Query::Strikes => Answer::Strikes(self.read(strikes::all)?),
            Query::Snapshots(player) => {
                Answer::Snapshots(self.read(|sql| records::snapshots(sql, player))?)
            }
            Query::Debts(player) => {
                self.check_saved()?;
                let mut debts =
                    self.load(player, |it| Vec::from_iter(it.debts.values().cloned()))?;
                debts.sort_by_key(|debt| debt.stamp);
                Answer::Debts(debts)
            }
            Query::Unpaid { count } => Answer::Unpaid(self.read(|sql| debts::unpaid(sql, count))?),
            Query::CopyToMariadb => {
                self.check_saved()?;
                self.copier.start(ticket, &self.settings, &self.mailbox)?;
                return Ok(None);
            }
        }))
    }

    /// Fails at once in an outage, when an answer would miss earlier writes.
    pub(crate) fn read<T>(&mut self, work: impl Fn(&mut dyn Sql) -> Result<T>) -> Result<T> {
        self.check_saved()?;
        let result = self.link.run(work);
        self.watch(result)
    }

    fn profile(&mut self, player: Uuid) -> Result<Option<Profile>> {
        self.load(player, Dossier::profile)
    }

    /// Reads all of a player's rows, keeps them in memory, and gives a part of them.
    fn load<T>(&mut self, player: Uuid, part: fn(&Dossier) -> T) -> Result<T> {
        if !self.link.is_connected() {
            self.check_saved()?;
        }
        let result = self.link.run(|sql| {
            let mut dossier = players::dossier(sql, player)?;
            self.backlog.overlay(sql, player, &mut dossier)?;
            // What an emptied database answers must never replace what memory holds.
            Mark::renew(sql, self.marks.mark())?;
            Ok(dossier)
        });
        let dossier = self.watch(result)?;
        self.mailbox.witness(dossier.last_stamp());
        let part = part(&dossier);
        self.held.replace(player, dossier);
        Ok(part)
    }

    fn check_saved(&self) -> Result<()> {
        match &self.outage {
            Some(outage) => Err(outage.error.clone()),
            None if self.backlog.is_empty() => Ok(()),
            None => Err(Error::CatchingUp),
        }
    }

    /// Starts an outage if a read lost the connection, so that those behind it don't each wait.
    fn watch<T>(&mut self, result: Result<T>) -> Result<T> {
        match &result {
            // The next round finds it too, and deals with it.
            Err(Error::Gone(_)) => {}
            Err(error) if !self.link.is_connected() => {
                self.fail(error.clone());
                self.publish();
            }
            Err(error) => tracing::error!("Reading from the database failed: {error}"),
            Ok(_) => {}
        }
        result
    }
}
