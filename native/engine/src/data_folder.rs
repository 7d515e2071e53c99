//! What Rampart itself writes in the plugin's folder.

use std::fs;
use std::io;
use std::path::Path;
use std::time::SystemTime;

use rampart_content::{Files, replace_file};
use rampart_host::{CONFIG_FILE, default_config};
use rampart_protocol::Started;
use walkdir::WalkDir;

use crate::FEATURES;

/// Every file and folder that Rampart makes at the top of its own. A `*` ends a family of names.
const WRITTEN: [&str; 14] = [
    REFERENCE,
    "config.yml.draft",
    "imports",
    "natives",
    "replays",
    "rampart.*",
    "database-mark.*",
    "doctor.txt*",
    "last-valid-files.*",
    "lobby.json*",
    "pending-writes.*",
    "resource-pack.zip*",
    "reward-runs.*",
    "running-games.*",
];

/// A copy of the bundled content, for admins to copy from. Nothing reads it.
pub(crate) const REFERENCE: &str = "defaults";
const REFERENCE_FOLDERS: [&str; 6] = ["campaigns", "content", "lang", "levels", "schemas", "waves"];
/// Under this ending, a start keeps a reference file that an admin has edited.
pub(crate) const EDITED_ENDING: &str = ".edited";
/// Written last, so that whatever is newer is an admin's work.
const REFERENCE_NOTE_FILE: &str = "README.txt";
const REFERENCE_NOTE: &str = "\
These are Rampart's bundled files. They are only here to be read, and each start rewrites them.
To change one, copy it to the same path one folder up, such as content/towers.yml.
";

pub(crate) fn is_written_by_rampart(name: &str) -> bool {
    WRITTEN.iter().any(|own| match own.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == *own,
    })
}

/// True at the very first start.
pub(crate) fn prepare(folder: &Path, defaults: &Files, server: &Started) -> io::Result<bool> {
    fs::create_dir_all(folder)?;
    let config = folder.join(CONFIG_FILE);
    let is_first = !config.exists() && !config.is_symlink();
    if is_first {
        let text = default_config(defaults, FEATURES, server).map_err(io::Error::other)?;
        replace_file(&config, text.as_bytes())?;
    }
    if let Err(error) = write_reference(&folder.join(REFERENCE), defaults) {
        tracing::warn!("The folder {REFERENCE} could not be written: {error}");
    }
    Ok(is_first)
}

/// The paths, within the reference, of the files that an admin has edited or added there.
pub(crate) fn changed_references(folder: &Path, defaults: &Files) -> Vec<String> {
    let folder = folder.join(REFERENCE);
    let is_shown =
        |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let walk = WalkDir::new(&folder).min_depth(1).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(is_shown).flatten();
    let written = modified(&folder.join(REFERENCE_NOTE_FILE));
    let changed = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&folder).ok()?;
        let path = path.to_string_lossy().replace('\\', "/");
        let is_changed = match defaults.exists(&path) {
            true => {
                is_newer(entry.path(), written) && !holds(entry.path(), &defaults.text(&path).ok()?)
            }
            false => entry.file_type().is_file() && path != REFERENCE_NOTE_FILE,
        };
        is_changed.then_some(path)
    };
    entries.filter_map(changed).collect()
}

fn write_reference(folder: &Path, defaults: &Files) -> io::Result<()> {
    let note = folder.join(REFERENCE_NOTE_FILE);
    let (written, mut is_renewed) = (modified(&note), !holds(&note, REFERENCE_NOTE));
    let mut paths = Vec::from(REFERENCE_FOLDERS.map(String::from));
    fs::create_dir_all(folder)?;
    while let Some(path) = paths.pop() {
        let file = folder.join(&path);
        if !defaults.exists(&path) {
            fs::create_dir_all(file)?;
            let inside = defaults.list(&path).into_iter();
            paths.extend(inside.map(|name| format!("{path}/{name}")));
            continue;
        }
        let text = defaults.text(&path).map_err(io::Error::other)?;
        // Rewriting a file makes the disk wait, and most starts change none.
        if !holds(&file, &text) {
            if is_newer(&file, written) {
                fs::rename(&file, folder.join(path + EDITED_ENDING))?;
            }
            fs::write(file, text)?;
            is_renewed = true;
        }
    }
    match is_renewed {
        true => fs::write(note, REFERENCE_NOTE),
        false => Ok(()),
    }
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read(path).is_ok_and(|old| old == text.as_bytes())
}

fn is_newer(path: &Path, than: Option<SystemTime>) -> bool {
    than.is_some() && modified(path) > than
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
