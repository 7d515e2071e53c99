//! The saved games that this run has open, and how far each has come, in a file of the server's own.
//!
//! After a crash, the next start lets go of them at those ticks, so that a crash turns back no
//! time. Time passes in every game, so noting it takes no write to the database and no allocation.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::journal::Versioned;
use crate::mailbox::Mailbox;
use crate::{GameChange, Write};

const FILE_NAME: &str = "running-games.json";
const VERSION: i64 = 1;

/// A saved game that this run has open. Dropping it lets go of the game, however that comes about.
pub struct OpenGame {
    pub(crate) ticks: Arc<AtomicU32>,
    pub(crate) id: String,
    pub(crate) run: String,
    pub(crate) mailbox: Arc<Mailbox>,
}

impl OpenGame {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// For any thread. The moves of earlier ticks must have been written. It is saved within
    /// about half a second.
    #[inline]
    pub fn set_ticks(&self, ticks: u32) {
        self.ticks.store(ticks, Ordering::Relaxed);
    }

    /// Has the ticks saved at once.
    pub fn hurry(&self) {
        self.mailbox.hurry();
    }
}

impl Drop for OpenGame {
    fn drop(&mut self) {
        let (id, run) = (self.id.clone(), self.run.clone());
        let ticks = self.ticks.load(Ordering::Relaxed);
        let change = GameChange::Release { ticks };
        // Once the store has closed, the next start does it.
        let _ = self.mailbox.write(Write::Game { id, run, change });
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: i64,
    run: String,
    ticks: BTreeMap<String, u32>,
}

pub(crate) struct RunningGames {
    /// The file and its draft. `None` for a store in memory.
    paths: Option<(PathBuf, PathBuf)>,
    clocks: BTreeMap<String, Arc<AtomicU32>>,
    saved: Saved,
    is_stale: bool,
    is_failing: bool,
    buffer: Vec<u8>,
}

impl RunningGames {
    pub(crate) fn new(folder: Option<&Path>, run: String) -> Self {
        let path = folder.map(|folder| folder.join(FILE_NAME));
        Self {
            paths: path.map(|path| (path.clone(), path.with_extension("draft"))),
            clocks: BTreeMap::new(),
            saved: Saved {
                version: VERSION,
                run,
                ticks: BTreeMap::new(),
            },
            is_stale: false,
            is_failing: false,
            buffer: Vec::new(),
        }
    }

    pub(crate) fn run(&self) -> &str {
        &self.saved.run
    }

    /// The write that lets go of what the last run left open. The next save forgets that.
    pub(crate) fn left_open(&mut self) -> Result<Option<Write>> {
        let Some((path, _)) = &self.paths else {
            return Ok(None);
        };
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            other => other.map_err(|error| Error::file(path, error))?,
        };
        if let Ok(versioned) = serde_json::from_slice::<Versioned>(&bytes) {
            versioned.check(path, VERSION)?;
        }
        self.is_stale = true;
        let saved = serde_json::from_slice(&bytes).inspect_err(|error| {
            tracing::warn!("{FILE_NAME} is damaged, so the games in it cannot be resumed: {error}");
        });
        let release = |Saved { run, ticks, .. }| Write::ReleaseGames { run, ticks };
        Ok(saved.ok().map(release))
    }

    /// Call it before the writes that open these games are saved.
    pub(crate) fn follow(&mut self, clocks: Vec<(String, Arc<AtomicU32>)>) {
        if clocks.is_empty() {
            return;
        }
        for (id, clock) in clocks {
            self.saved.ticks.entry(id.clone()).or_default();
            self.clocks.insert(id, clock);
        }
        self.is_stale = true;
        self.save();
    }

    /// Call it just before the mail is taken, which then has every write that these ticks follow.
    pub(crate) fn read_clocks(&mut self) {
        self.clocks.retain(|id, clock| {
            let is_open = Arc::strong_count(clock) > 1;
            let ticks = clock.load(Ordering::Relaxed);
            let saved = self
                .saved
                .ticks
                .get_mut(id)
                .expect("each clock has its entry");
            self.is_stale |= std::mem::replace(saved, ticks) != ticks || !is_open;
            if !is_open {
                self.saved.ticks.remove(id);
            }
            is_open
        });
    }

    pub(crate) fn save(&mut self) {
        let Some((path, draft)) = self.paths.as_ref().filter(|_| self.is_stale) else {
            return;
        };
        self.buffer.clear();
        serde_json::to_writer(&mut self.buffer, &self.saved).expect("ids and ticks are plain JSON");
        let written = match self.clocks.is_empty() {
            true => fs::remove_file(path).or_else(|error| match error.kind() {
                ErrorKind::NotFound => Ok(()),
                _ => Err(error),
            }),
            false => write(path, draft, &self.buffer),
        };
        if let (Err(error), false) = (&written, self.is_failing) {
            tracing::warn!("{FILE_NAME} cannot be written, so a crash may lose games: {error}");
        }
        (self.is_stale, self.is_failing) = (written.is_err(), written.is_err());
    }
}

fn write(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(draft, path)
}
