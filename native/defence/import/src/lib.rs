//! Turns EternalTD's levels, waves and worlds into Rampart's.
//!
//! The source is only read, and no file is ever replaced, so an import can be run again.

mod level;
mod level_file;
mod region;
mod target;
mod waves;
mod world;

use std::path::Path;
use std::sync::Arc;

use rampart_campaign::{LEVELS_FOLDER, WAVES_FOLDER};
use rampart_content::{Files, Report};
use rampart_defence::Rules;

use target::Target;

/// What became of one of the source's files.
#[derive(Debug)]
pub struct Entry {
    /// Its path in the source.
    pub file: String,
    pub fate: Fate,
    /// What was left behind or changed.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fate {
    /// As the file at this path in the data folder.
    Imported(String),
    /// This file is there already, and has not been touched.
    Kept(String),
    /// For this cause.
    Refused(String),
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
}

/// Imports EternalTD's folder `source` into the plugin's folder `data`, where `bundled` are the
/// default files. Fails, with nothing written, if either folder is unfit.
pub fn import_eternaltd(source: &Path, data: &Path, bundled: &Files) -> Result<Vec<Entry>, String> {
    let name = source.display();
    if !source.is_dir() {
        return Err(format!("{name}: there is no such folder"));
    }
    let files = Files::defaults_in(source);
    if files.list(LEVELS_FOLDER).is_empty() && files.list(WAVES_FOLDER).is_empty() {
        return Err(format!(
            "{name}: it has no files in levels/ or waves/; expected EternalTD's own folder"
        ));
    }
    let target = Target::new(data, bundled);
    if target.lies_in(source) {
        return Err(format!(
            "{}: it lies in {name}, which an import never changes",
            data.display()
        ));
    }
    let mut report = Report::default();
    let rules = Rules::load(&target.files, &mut report);
    let rules =
        rules.ok_or_else(|| format!("mend Rampart's own files first: {}", errors(&report)))?;
    let mut import = Import {
        source: files,
        source_folder: source,
        target,
        rules: Arc::new(rules),
        waves: waves::Waves::default(),
    };
    let mut entries = Vec::new();
    for file in import.paths_in(LEVELS_FOLDER) {
        let mut notes = Vec::new();
        let fate = check_name(&file).and_then(|()| import.level(&file, &mut notes));
        let fate = fate.unwrap_or_else(Fate::Refused);
        entries.push(Entry { file, fate, notes });
    }
    for file in import.paths_in(WAVES_FOLDER) {
        entries.push(import.wave_entry(file));
    }
    Ok(entries)
}

impl Import<'_> {
    /// The files in a folder of the source, and in the folders within it.
    fn paths_in(&self, folder: &str) -> Vec<String> {
        const DEPTH_MAX: usize = 8;
        let names = self.source.list(folder).into_iter();
        let inside = |path: String| match path.split('/').count() < DEPTH_MAX {
            true if self.source_folder.join(&path).is_dir() => self.paths_in(&path),
            _ => vec![path],
        };
        names
            .flat_map(|name| inside(format!("{folder}/{name}")))
            .collect()
    }
}

fn check_name(path: &str) -> Result<(), String> {
    let path = path.to_lowercase();
    match path.ends_with(".yml") || path.ends_with(".yaml") {
        true => Ok(()),
        false => Err("it is not a .yml file".into()),
    }
}

/// A file's name, without its folder and its extension.
fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn errors(report: &Report) -> String {
    lines(&report.problems()[..report.error_count()]).join("; ")
}

fn warnings(report: &Report) -> Vec<String> {
    lines(&report.problems()[report.error_count()..])
}

/// Without the file's name, which its entry gives.
fn lines(problems: &[rampart_content::Problem]) -> Vec<String> {
    let line = |it: &rampart_content::Problem| match &*it.place {
        "" => it.cause.clone(),
        place => format!("{place}: {}", it.cause),
    };
    problems.iter().map(line).collect()
}
