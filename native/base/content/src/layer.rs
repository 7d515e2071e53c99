//! One source of files: those in the program, a folder on disk, or a copy of one in memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::Problem;

/// The largest file that is read at all.
pub const FILE_BYTES_MAX: u64 = 8 << 20;

/// The texts of an admin's files, by their paths.
pub type Sources = BTreeMap<String, String>;

#[derive(Debug, Clone)]
pub(crate) enum Layer {
    Embedded(BTreeMap<String, Embedded>),
    Folder(PathBuf),
    Copy(Arc<Sources>),
}

#[derive(Debug, Clone)]
pub(crate) struct Embedded {
    pub(crate) bytes: &'static [u8],
    /// Parsing is most of a load's work, and these bytes never change.
    pub(crate) tree: OnceLock<Result<Value, Problem>>,
}

impl Layer {
    pub(crate) fn root(&self) -> Option<&Path> {
        match self {
            Self::Embedded(_) | Self::Copy(_) => None,
            Self::Folder(root) => Some(root),
        }
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        match self {
            Self::Embedded(files) => files.contains_key(path),
            Self::Folder(root) => on_disk(root, path).is_file(),
            Self::Copy(files) => files.contains_key(path),
        }
    }

    /// `None` only if the file is surely not here.
    pub(crate) fn text(&self, path: &str) -> Result<Option<String>, Problem> {
        match self {
            Self::Embedded(files) => {
                let file = files.get(path);
                file.map(|it| decode(path, it.bytes)).transpose()
            }
            Self::Folder(root) if self.has(path) => read_text(path, &on_disk(root, path)).map(Some),
            Self::Folder(root) => obstacle(root, path).map_or(Ok(None), Err),
            Self::Copy(files) => Ok(files.get(path).cloned()),
        }
    }

    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        match self {
            Self::Embedded(files) => names_in(folder, files.keys()),
            Self::Copy(files) => names_in(folder, files.keys()),
            Self::Folder(root) => std::fs::read_dir(root.join(folder))
                .into_iter()
                .flatten()
                .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
                .collect(),
        }
    }
}

fn names_in<'a>(folder: &str, paths: impl Iterator<Item = &'a String>) -> Vec<String> {
    paths
        .filter_map(|path| Path::new(path).strip_prefix(folder).ok()?.iter().next())
        .map(|name| name.to_string_lossy().into_owned())
        .collect()
}

/// Where `path` lies. A name typed in a file has its accents joined, and one from macOS has not.
pub(crate) fn on_disk(root: &Path, path: &str) -> PathBuf {
    if path.is_ascii() || root.join(path).exists() {
        return root.join(path);
    }
    Path::new(path).iter().fold(root.into(), |folder, part| {
        let part = part.to_string_lossy();
        let forms = [part.to_string(), part.nfc().collect(), part.nfd().collect()];
        let mut paths = forms.iter().map(|form| folder.join(form));
        let found = paths.find(|path| path.exists());
        found.unwrap_or_else(|| folder.join(&*part))
    })
}

/// What may hide a file at `path`: a broken link, a closed folder, or a folder in its place.
fn obstacle(root: &Path, path: &str) -> Option<Problem> {
    let ends = path.match_indices('/').map(|(end, _)| end);
    let mut folder = ".";
    for part in ends.chain([path.len()]).map(|end| &path[..end]) {
        let place = root.join(part);
        match (place.metadata(), place.is_symlink()) {
            (Ok(_), _) => folder = part,
            (Err(error), true) => return Some(unreadable(part, &error)),
            (Err(error), false) => {
                let is_closed = error.kind() == ErrorKind::PermissionDenied;
                return is_closed.then(|| unreadable(folder, &error));
            }
        }
    }
    let cause = "is a folder or a device, where a file is expected; remove it";
    Some(Problem::error(path, "", cause))
}

pub(crate) fn unreadable(name: &str, error: &io::Error) -> Problem {
    let mend = "check its owner, its permissions and any link that leads to it";
    Problem::error(name, "", format!("cannot be read: {error}; {mend}"))
}

/// The text of a file on disk, which problems call `name`.
pub fn read_text(name: &str, path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(FILE_BYTES_MAX + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::error(name, "", format!("cannot be read: {error}")))?;
    decode(name, &bytes)
}

fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() as u64 > FILE_BYTES_MAX {
        let cause = format!("larger than the limit of {} MiB", FILE_BYTES_MAX >> 20);
        return Err(Problem::error(name, "", cause));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed {
        return Ok(text.into_owned());
    }
    let is_sound = |line: &&str| !line.contains(char::REPLACEMENT_CHARACTER);
    let line = text.lines().take_while(is_sound).count() + 1;
    let cause = format!("not UTF-8 in line {line}; save it as UTF-8");
    Err(Problem::error(name, "", cause))
}
