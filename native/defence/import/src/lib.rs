//! Turns EternalTD's levels, waves and worlds into Rampart's.
//!
//! The source is only read, and no file is ever replaced, so an import can be run again.

mod level;
mod level_file;
mod region;
mod remark;
mod target;
mod waves;
mod world;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rampart_campaign::{LEVELS_FOLDER, WAVES_FOLDER};
use rampart_content::{Files, Report};
use rampart_defence::Rules;

pub use region::copy_chunk;
pub use remark::Remark;
use remark::{errors, remark};
use target::Target;

const NPCS_FOLDER: &str = "npcs";

/// What became of one of the source's files.
#[derive(Debug)]
pub struct Entry {
    /// Its path in the source.
    pub file: String,
    pub fate: Fate,
    /// What was left behind or changed.
    pub notes: Vec<Remark>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fate {
    /// As the file at this path in the data folder.
    Imported(String),
    /// This file is there already, and has not been touched.
    Kept(String),
    /// For this cause.
    Refused(Remark),
    /// It is of a kind that no import takes.
    LeftBehind(Remark),
}

impl Entry {
    /// How many were imported, kept and refused.
    pub fn count(entries: &[Self]) -> [usize; 3] {
        let mut counts = [0; 3];
        for entry in entries {
            match entry.fate {
                Fate::Imported(_) => counts[0] += 1,
                Fate::Kept(_) => counts[1] += 1,
                Fate::Refused(_) => counts[2] += 1,
                Fate::LeftBehind(_) => {}
            }
        }
        counts
    }
}

/// An import under way.
struct Import<'a> {
    source: Files,
    source_folder: &'a Path,
    target: Target<'a>,
    rules: Arc<Rules>,
    waves: waves::Waves,
    /// The source's file that has each level's id.
    owners: BTreeMap<String, String>,
}

/// Imports EternalTD's folder `source` into the plugin's folder `data`, where `bundled` are the
/// default files. Fails, with nothing written, if either folder is unfit.
pub fn import_eternaltd(source: &Path, data: &Path, bundled: &Files) -> Result<Vec<Entry>, Remark> {
    let folder = source.display();
    if !source.is_dir() {
        return Err(remark!("no_folder", folder = folder));
    }
    let [levels, waves, npcs] =
        [LEVELS_FOLDER, WAVES_FOLDER, NPCS_FOLDER].map(|it| paths_in(source, it));
    if levels.is_empty() && waves.is_empty() {
        return Err(remark!("no_files", folder = folder));
    }
    let target = Target::new(data, bundled);
    if target.lies_in(source) {
        return Err(remark!(
            "lies_in_source",
            data = data.display(),
            folder = folder
        ));
    }
    let mut report = Report::default();
    let rules = Rules::load(&target.files, &mut report);
    let rules = rules.ok_or_else(|| remark!("own_files_broken", cause = errors(&report)))?;
    let mut import = Import {
        source: Files::defaults_in(source),
        source_folder: source,
        target,
        rules: Arc::new(rules),
        waves: waves::Waves::default(),
        owners: BTreeMap::new(),
    };
    let mut entries = Vec::new();
    for file in levels {
        let mut notes = Vec::new();
        let fate = check_name(&file).and_then(|()| import.level(&file, &mut notes));
        let fate = fate.unwrap_or_else(Fate::Refused);
        entries.push(Entry { file, fate, notes });
    }
    entries.extend(waves.into_iter().map(|file| import.wave_entry(file)));
    entries.extend(npcs.into_iter().map(|file| Entry {
        file,
        fate: Fate::LeftBehind(remark!("npc")),
        notes: Vec::new(),
    }));
    Ok(entries)
}

/// The files in a folder of the source. Older releases of EternalTD have `Levels` and `NPCs`.
fn paths_in(source: &Path, folder: &str) -> Vec<String> {
    let names = Files::defaults_in(source).list("").into_iter();
    let spellings = names.filter(|it| it.eq_ignore_ascii_case(folder) && source.join(it).is_dir());
    spellings.flat_map(|it| paths_under(source, it)).collect()
}

fn paths_under(source: &Path, path: String) -> Vec<String> {
    const DEPTH_MAX: usize = 8;
    if path.split('/').count() == DEPTH_MAX || !source.join(&path).is_dir() {
        return vec![path];
    }
    let names = Files::defaults_in(source).list(&path).into_iter();
    names
        .flat_map(|name| paths_under(source, format!("{path}/{name}")))
        .collect()
}

fn check_name(path: &str) -> Result<(), Remark> {
    let path = path.to_lowercase();
    match path.ends_with(".yml") || path.ends_with(".yaml") {
        true => Ok(()),
        false => Err(remark!("not_yml")),
    }
}

/// A file's name, without its folder and its extension.
fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
