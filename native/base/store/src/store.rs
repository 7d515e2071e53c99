//! The handles that the rest of the plugin holds.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use uuid::Uuid;

use crate::backlog::Backlog;
use crate::error::{Error, Result};
use crate::link::Link;
use crate::mailbox::{Mailbox, Request, Round};
use crate::mark_file::MarkFile;
use crate::model::new_token;
use crate::running_games::RunningGames;
use crate::sql::sqlite;
use crate::sql::sqlite_file::SqliteFile;
use crate::writer::Writer;
use crate::{
    Answer, Backend, Converter, GameChange, OpenGame, Profile, Query, Reader, Settings, Ticket,
    Write,
};

const LOAD_TIMEOUT: Duration = Duration::from_secs(5);

/// The main thread's handle. Only opening, [`flush`](Self::flush) and closing block.
pub struct Store {
    mailbox: Arc<Mailbox>,
    thread: Option<JoinHandle<()>>,
    /// Tells this run from every other, of any server.
    run: String,
    last_ticket: u64,
    refreshes: Vec<Refresh>,
    #[cfg(feature = "in-memory")]
    answers_at_once: bool,
    is_shared: bool,
    write_count: u64,
    /// The count of writes at [`Self::begin`], until the commit.
    begun_at: Option<u64>,
}

/// A profile query under way, and the writes that came too late for its answer.
struct Refresh {
    ticket: Ticket,
    round: Round,
    /// Unknown for a query by name.
    player: Option<Uuid>,
    missed: Vec<Write>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Status {
    /// Writes that the database does not have yet.
    pub pending_write_count: usize,
    /// Whether the last attempt to save failed.
    pub is_failing: bool,
    /// Since the store was opened, even if all is well again.
    pub last_error: Option<Error>,
    /// Since the store was opened.
    pub loss: Option<Loss>,
}

/// The database was deleted, emptied or replaced.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loss {
    pub cause: String,
    /// Whether all of it was written again, rather than only what was in memory and the journal.
    pub is_made_good: bool,
}

impl Store {
    /// Refuses a corrupt or newer database or journal, and a login that cannot work. A MariaDB
    /// that is only unreachable is an outage like any other, and the store opens.
    pub fn open(mut settings: Settings, data_folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(data_folder).map_err(|error| Error::file(data_folder, error))?;
        if let Some(authority) = settings.mariadb.authority() {
            settings.mariadb.tls_ca = data_folder.join(authority);
        }
        let backlog = Backlog::open(data_folder)?;
        let marks = MarkFile::open(data_folder, &settings)?;
        let path = data_folder.join(sqlite::FILE_NAME);
        let link = match settings.backend {
            Backend::Sqlite => Link::Sqlite(SqliteFile::open(&path, marks.mark().is_some())?),
            Backend::Mariadb => Link::Mariadb(settings.mariadb.clone(), None),
        };
        let games = RunningGames::new(Some(data_folder), new_token());
        Self::start(link, backlog, (marks, games), settings, path)
    }

    /// A store for tests, which keeps nothing. Each answer is ready when `ask` returns.
    #[cfg(feature = "in-memory")]
    pub fn in_memory() -> Self {
        let start = |connection| {
            let (link, backlog) = (Link::Memory(connection), Backlog::in_memory());
            let files = (MarkFile::in_memory(), RunningGames::new(None, new_token()));
            Self::start(link, backlog, files, Settings::default(), PathBuf::new())
        };
        let store = crate::sql::sqlite::in_memory().and_then(start);
        let mut store = store.expect("a database in memory needs nothing from outside");
        (store.answers_at_once, store.is_shared) = (true, true);
        store
    }

    fn start(
        link: Link,
        backlog: Backlog,
        files: (MarkFile, RunningGames),
        settings: Settings,
        path: PathBuf,
    ) -> Result<Self> {
        let mailbox = Arc::<Mailbox>::default();
        let is_shared = settings.backend == Backend::Mariadb;
        let run = files.1.run().to_owned();
        let mut writer = Writer::new(link, backlog, files, mailbox.clone(), settings, path);
        writer.connect()?;
        let thread = thread::Builder::new().name("rampart-store".into());
        let thread = thread.spawn(move || writer.run());
        Ok(Self {
            mailbox,
            thread: Some(thread.expect("the system can start a thread")),
            run,
            last_ticket: 0,
            refreshes: Vec::new(),
            #[cfg(feature = "in-memory")]
            answers_at_once: false,
            is_shared,
            write_count: 0,
            begun_at: None,
        })
    }

    /// Whether someone else may write to it too: another server, or a test.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// How many writes this handle has been given.
    pub fn write_count(&self) -> u64 {
        self.write_count
    }

    /// The writes from now until [`Self::commit`] are saved all together or not at all.
    pub fn begin(&mut self) {
        self.begun_at.get_or_insert(self.write_count);
    }

    pub fn commit(&mut self) {
        if self.begun_at.take().is_some_and(|at| at < self.write_count) {
            self.mailbox.hold(false);
        }
    }

    /// Later than any stamp that this store has given or read.
    pub fn stamp(&self) -> i64 {
        self.mailbox.next_stamp()
    }

    /// Queues a write. One that is over a size limit is logged and shows in the status.
    pub fn write(&mut self, write: Write) {
        if self.begun_at == Some(self.write_count) {
            self.mailbox.hold(true);
        }
        self.write_count += 1;
        let is_awaited = !self.refreshes.is_empty() && write.profile_owner().is_some();
        let copy = is_awaited.then(|| write.clone());
        let queued = write.check_limits();
        match (queued.and_then(|()| self.mailbox.write(write)), copy) {
            (Ok(round), Some(write)) => {
                for refresh in &mut self.refreshes {
                    refresh.note(round, &write);
                }
            }
            (Ok(_), None) => {}
            (Err(error), _) => {
                tracing::error!("A write was refused: {error}");
                self.mailbox.note_error(error);
            }
        }
    }

    /// Call it before a game is begun or taken.
    pub fn open_game(&self, id: String) -> OpenGame {
        let ticks = Arc::<AtomicU32>::default();
        self.mailbox.follow_clock(id.clone(), ticks.clone());
        let (run, mailbox) = (self.run.clone(), self.mailbox.clone());
        OpenGame {
            ticks,
            id,
            run,
            mailbox,
        }
    }

    /// Queues a change to a saved game, in the name of this run.
    pub fn change_game(&mut self, id: &str, change: GameChange) {
        let (id, run) = (id.to_owned(), self.run.clone());
        self.write(Write::Game { id, run, change });
    }

    /// Notes the player's name, and keeps their rows in memory in case the database loses them.
    pub fn join(&mut self, player: Uuid, name: &str) {
        self.mailbox.note_presence(player, true);
        let name = name.to_owned();
        self.write(Write::Name { player, name });
    }

    pub fn leave(&mut self, player: Uuid) {
        self.mailbox.note_presence(player, false);
    }

    /// Queues a query, which sees every earlier write. It gets one answer, unless the store closes.
    pub fn ask(&mut self, query: Query) -> Ticket {
        self.last_ticket += 1;
        let ticket = Ticket(self.last_ticket);
        let (is_refresh, player) = match query {
            Query::Profile(player) => (true, Some(player)),
            Query::ProfileByName(_) => (true, None),
            _ => (false, None),
        };
        match self.mailbox.request(Request::Query(ticket, query)) {
            Ok(round) if is_refresh => self.refreshes.push(Refresh {
                ticket,
                round,
                player,
                missed: Vec::new(),
            }),
            Ok(_) => {}
            Err(error) => self.mailbox.answer(ticket, Err(error)),
        }
        #[cfg(feature = "in-memory")]
        if self.answers_at_once {
            self.flush();
        }
        ticket
    }

    /// The next answer that is ready. When there is none, this is one atomic read.
    pub fn poll(&mut self) -> Option<(Ticket, Answer)> {
        let (ticket, mut answer) = self.mailbox.next_answer()?;
        if let Some(index) = self.refreshes.iter().position(|it| it.ticket == ticket) {
            self.refreshes.swap_remove(index).complete(&mut answer);
        }
        Some((ticket, answer))
    }

    /// For every later [`Query::CopyToMariadb`].
    pub fn convert_copies(&self, converter: Converter) {
        *self.mailbox.converter.lock() = Some(converter);
    }

    pub fn loader(&self) -> Loader {
        Loader(self.mailbox.clone())
    }

    pub fn status(&self) -> Status {
        self.mailbox.status()
    }

    /// Blocks until the writer has had one try at the earlier writes, and each earlier query
    /// its turn. For tests and tools, never for the tick.
    pub fn flush(&self) {
        self.mailbox.hold(false);
        let (done, wait) = mpsc::channel();
        if self.mailbox.request(Request::Flush(done)).is_ok() {
            let _ = wait.recv();
        }
    }

    /// Saves every write, to the journal if need be, and ends the writer. Dropping does the same.
    pub fn close(&mut self) {
        self.commit();
        self.mailbox.close();
        if self.thread.take().is_some_and(|it| it.join().is_err()) {
            tracing::error!("The store's writer panicked, and its last writes may be lost.");
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

impl Refresh {
    fn note(&mut self, round: Round, write: &Write) {
        if round > self.round && (self.player.is_none() || self.player == write.profile_owner()) {
            self.missed.push(write.clone());
        }
    }

    fn complete(self, answer: &mut Answer) {
        let Answer::Profile(found) = answer else {
            return;
        };
        if found.is_none() && !self.missed.is_empty() {
            *found = self.player.map(|player| (player, Profile::default()));
        }
        if let Some((player, profile)) = found {
            let is_theirs = |write: &&Write| write.profile_owner() == Some(*player);
            for write in self.missed.iter().filter(is_theirs) {
                write.apply_to(profile);
            }
        }
    }
}

/// Reads for threads that may wait, such as those that handle logins.
#[derive(Clone)]
pub struct Loader(Arc<Mailbox>);

impl Loader {
    /// The profile, with every earlier write of this server in it. It waits five seconds at most,
    /// and writes nothing, since the player may never join.
    pub fn load(&self, player: Uuid) -> Result<Profile> {
        self.wait(|reply| Request::Load(player, reply))
    }

    /// Runs `work` after every earlier write, and waits as long as [`Self::load`].
    pub fn read<T: Send + 'static>(
        &self,
        work: impl Fn(Reader<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.wait(|reply| {
            Request::Read(Box::new(move |writer| {
                // The caller may have stopped waiting.
                let _ = reply.send(writer.read(|sql| work(Reader(sql))));
            }))
        })
    }

    fn wait<T>(&self, request: impl FnOnce(mpsc::Sender<Result<T>>) -> Request) -> Result<T> {
        let (reply, outcome) = mpsc::channel();
        self.0.request(request(reply))?;
        match outcome.recv_timeout(LOAD_TIMEOUT) {
            Ok(outcome) => outcome,
            Err(mpsc::RecvTimeoutError::Timeout) => Err(Error::TimedOut),
            Err(mpsc::RecvTimeoutError::Disconnected) => Err(Error::Closed),
        }
    }
}
