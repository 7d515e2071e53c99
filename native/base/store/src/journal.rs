//! The batches that the database has not taken yet, on disk: one line of JSON each.

use std::collections::VecDeque;
use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::batch::Batch;
use crate::error::{Error, Result};

const FILE_NAME: &str = "pending-writes.jsonl";
const VERSION: i64 = 10;

#[derive(Serialize, Deserialize)]
struct Line<T> {
    version: i64,
    batch: T,
}

#[derive(Deserialize)]
pub(crate) struct Versioned {
    version: i64,
}

impl Versioned {
    pub(crate) fn check(&self, path: &Path, known: i64) -> Result<()> {
        if self.version <= known {
            return Ok(());
        }
        Err(Error::Newer {
            what: path.display().to_string(),
            found: self.version,
            known,
        })
    }
}

pub(crate) struct Journal {
    path: PathBuf,
    /// Where the last whole line ends. Anything beyond was torn by a crash or a full disk.
    length: u64,
}

impl Journal {
    pub(crate) fn open(folder: &Path) -> Result<(Self, VecDeque<Batch>)> {
        let path = folder.join(FILE_NAME);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other.map_err(|error| Error::file(&path, error))?,
        };
        let mut batches = VecDeque::new();
        let mut length = 0;
        for (number, line) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
            if !line.ends_with(b"\n") {
                tracing::warn!("The last line of {FILE_NAME} was cut short, and is left out.");
                break;
            }
            batches.push_back(read_line(&path, number, line)?);
            length += line.len() as u64;
        }
        Ok((Self { path, length }, batches))
    }

    pub(crate) fn append(&mut self, batch: &Batch) -> Result<()> {
        let version = VERSION;
        let mut line = serde_json::to_vec(&Line { version, batch }).expect("writes are plain JSON");
        line.push(b'\n');
        self.write_at_end(&line)
            .map_err(|error| Error::file(&self.path, error))?;
        self.length += line.len() as u64;
        Ok(())
    }

    fn write_at_end(&self, line: &[u8]) -> io::Result<()> {
        let mut options = OpenOptions::new();
        let mut file = options.write(true).create(true).open(&self.path)?;
        file.set_len(self.length.min(file.metadata()?.len()))?;
        file.seek(SeekFrom::End(0))?;
        file.write_all(line)?;
        file.sync_all()
    }

    /// Whether someone has deleted or shortened the file, which must then be written afresh.
    pub(crate) fn restart_if_cut(&mut self) -> bool {
        let is_cut = fs::metadata(&self.path).map_or_else(
            |error| error.kind() == ErrorKind::NotFound && self.length > 0,
            |file| file.len() < self.length,
        );
        if is_cut {
            tracing::warn!("{FILE_NAME} was deleted or cut short, and is written again.");
            self.length = 0;
        }
        is_cut
    }

    /// Call once every batch is applied. If the file stays, replaying it changes nothing.
    pub(crate) fn clear(&mut self) {
        if self.length > 0 && fs::remove_file(&self.path).is_ok() {
            self.length = 0;
        }
    }
}

fn read_line(path: &Path, number: usize, line: &[u8]) -> Result<Batch> {
    let corrupt = |error| Error::corrupt(format!("line {number} of {}", path.display()), error);
    let versioned: Versioned = serde_json::from_slice(line).map_err(corrupt)?;
    versioned.check(path, VERSION)?;
    let line: Line<Batch> = serde_json::from_slice(line).map_err(corrupt)?;
    Ok(line.batch)
}
