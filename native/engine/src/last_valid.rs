//! The copy of an admin's files as they last were in force, for a start that finds them broken.
//!
//! It holds their texts and none of the bundled ones, so a later release lays it over its own
//! defaults and checks it by its own rules.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rampart_content::{Problem, Severity, Sources, replace_private_file};
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};

pub(crate) const FILE_NAME: &str = "last-valid-files.json";
const VERSION: u32 = 1;

/// Two reloads may overlap, and there is one draft.
static WRITING: Mutex<()> = Mutex::new(());

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unusable {
    #[error("there is no copy of earlier valid files yet")]
    Absent,
    #[error("{FILE_NAME} is from a newer Rampart (format {0})")]
    Newer(u32),
    #[error("{FILE_NAME} is damaged")]
    Damaged,
    #[error("{FILE_NAME} cannot be read: {0}")]
    Unreadable(io::Error),
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Saved<F> {
    version: u32,
    /// Of `files` as compact JSON. A changed digit would otherwise pass for a valid setting.
    sha1: String,
    files: F,
}

pub(crate) fn read(folder: &Path) -> Result<Sources, Unusable> {
    let bytes = fs::read(folder.join(FILE_NAME)).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Unusable::Absent,
        _ => Unusable::Unreadable(error),
    })?;
    // The parser's own message may quote the file, which holds a password.
    let header: Header = serde_json::from_slice(&bytes).map_err(|_| Unusable::Damaged)?;
    if header.version > VERSION {
        return Err(Unusable::Newer(header.version));
    }
    let saved = serde_json::from_slice::<Saved<Sources>>(&bytes).ok();
    let whole = saved.filter(|saved| saved.sha1 == digest(&saved.files));
    whole.map(|saved| saved.files).ok_or(Unusable::Damaged)
}

/// Fails with a warning, and then leaves the earlier copy as it is.
pub(crate) fn write(folder: &Path, files: &Sources) -> Result<(), Problem> {
    let _only_writer = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    match read(folder) {
        Ok(earlier) if earlier == *files => return Ok(()),
        Err(Unusable::Newer(_)) => {
            let cause = "is from a newer Rampart, and is left as it is; delete it, so that \
                         this one can keep a copy of your files";
            return Err(warning(cause));
        }
        Err(Unusable::Damaged) => tracing::warn!("{FILE_NAME} is damaged, and is written afresh."),
        _ => {}
    }
    let saved = Saved {
        version: VERSION,
        sha1: digest(files),
        files,
    };
    let bytes = serde_json::to_vec_pretty(&saved).expect("texts are plain data");
    // config.yml holds the database's password.
    replace_private_file(&folder.join(FILE_NAME), &bytes).map_err(|error| {
        warning(&format!(
            "cannot be written: {error}; a start with broken files will not find these to run on"
        ))
    })
}

fn digest(files: &Sources) -> String {
    let bytes = serde_json::to_vec(files).expect("texts are plain data");
    format!("{:x}", Sha1::digest(bytes))
}

fn warning(cause: &str) -> Problem {
    Problem {
        severity: Severity::Warning,
        ..Problem::error(FILE_NAME, "", cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../../tests/formats/last-valid-files-v1.json");

    fn folder_with(copy: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE_NAME), copy).unwrap();
        folder
    }

    fn files() -> Sources {
        Sources::from([
            ("config.yml".into(), "defence: {games_max: 7}\n".into()),
            ("lang/fr.yml".into(), "td: {not_playing: Déjà}\n".into()),
        ])
    }

    #[test]
    fn the_first_format_opens() {
        assert_eq!(read(folder_with(FIXTURE).path()).unwrap(), files());
    }

    #[test]
    fn a_cut_or_altered_copy_is_not_used_and_is_written_afresh() {
        let altered = FIXTURE.replace("games_max: 7", "games_max: 3");
        for damaged in ["", &FIXTURE[..FIXTURE.len() / 2], &altered] {
            let folder = folder_with(damaged);
            assert!(matches!(read(folder.path()), Err(Unusable::Damaged)));
            write(folder.path(), &files()).unwrap();
            assert_eq!(read(folder.path()).unwrap(), files());
        }
    }

    #[test]
    fn a_newer_copy_is_neither_used_nor_replaced() {
        let newer = r#"{"version": 2, "archive": "other"}"#;
        let folder = folder_with(newer);
        assert!(matches!(read(folder.path()), Err(Unusable::Newer(2))));
        let problem = write(folder.path(), &files()).unwrap_err();
        assert_eq!(problem.severity, Severity::Warning);
        let left = fs::read_to_string(folder.path().join(FILE_NAME)).unwrap();
        assert_eq!(left, newer);
    }

    #[test]
    fn a_write_that_fails_leaves_the_earlier_copy() {
        let folder = folder_with(FIXTURE);
        fs::create_dir(folder.path().join("last-valid-files.json.draft")).unwrap();
        let problem = write(folder.path(), &Sources::new()).unwrap_err();
        assert!(problem.cause.starts_with("cannot be written"), "{problem}");
        assert_eq!(read(folder.path()).unwrap(), files());
    }

    #[cfg(unix)]
    #[test]
    fn only_its_owner_can_read_it() {
        use std::os::unix::fs::PermissionsExt;
        let folder = folder_with(FIXTURE);
        write(folder.path(), &Sources::new()).unwrap();
        let copy = folder.path().join(FILE_NAME).metadata().unwrap();
        assert_eq!(copy.permissions().mode() & 0o077, 0);
    }
}
