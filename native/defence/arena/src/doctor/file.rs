//! `doctor.txt` on disk, where only a run that has ended leaves one.

use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use parking_lot::Mutex;
use rampart_content::replace_file;
use rampart_host::Cx;

pub(super) const NAME: &str = "doctor.txt";

/// One run's, for other threads to work on.
#[derive(Clone)]
pub(super) struct File {
    path: PathBuf,
    is_written: Arc<Mutex<bool>>,
}

impl File {
    pub(super) fn new(cx: &Cx) -> Self {
        let (path, is_written) = (cx.data_folder().join(NAME), Arc::default());
        Self { path, is_written }
    }

    /// After a crash, an earlier run's file would be taken for this one's.
    pub(super) fn remove_earlier(&self) -> io::Result<()> {
        // A run that is stopped at once may get here first.
        let is_written = self.is_written.lock();
        match *is_written || !self.path.exists() {
            true => Ok(()),
            false => fs::remove_file(&self.path),
        }
    }

    pub(super) fn write(&self, content: &str) -> io::Result<()> {
        let mut is_written = self.is_written.lock();
        *is_written = true;
        replace_file(&self.path, content.as_bytes())
    }
}
