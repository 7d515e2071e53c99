//! Wave files, which Rampart reads as they are. They are checked, and copied with their comments.

use std::collections::BTreeMap;

use rampart_campaign::WAVES_FOLDER;
use rampart_content::{Files, Report, Sources};
use rampart_defence::WaveFile;

use crate::remark::{Remark, errors, remark, warnings};
use crate::target::SUFFIX;
use crate::{Entry, Fate, Import, check_name, paths_in, stem};

/// Bukkit's former names of mobs.
const RENAMED: [(&str, &str); 3] = [
    ("=MUSHROOM_COW", "=MOOSHROOM"),
    ("=SNOWMAN", "=SNOW_GOLEM"),
    ("=PIG_ZOMBIE", "=ZOMBIFIED_PIGLIN"),
];

/// The files that levels have brought along, by their paths in the source.
#[derive(Default)]
pub(crate) struct Waves(BTreeMap<String, Entry>);

impl Import<'_> {
    /// The path in the source of the file that a level calls `name`.
    pub(crate) fn find_waves(&self, name: &str) -> Result<String, Remark> {
        let wanted = name.trim().to_lowercase();
        let is_it = |path: &String| {
            let path = path.to_lowercase();
            path.ends_with(&format!("/{wanted}")) || stem(&path) == wanted
        };
        let found = paths_in(self.source_folder, WAVES_FOLDER)
            .into_iter()
            .find(is_it);
        found.ok_or_else(|| remark!("waves_missing", name = name))
    }

    /// Imports a level's wave file, and gives its name in our `waves/`.
    pub(crate) fn bring_waves(&mut self, file: &str) -> Result<String, Remark> {
        if !self.waves.0.contains_key(file) {
            let entry = self.import_waves(file, true);
            self.waves.0.insert(file.to_owned(), entry);
        }
        match &self.waves.0[file].fate {
            Fate::Imported(path) | Fate::Kept(path) => Ok(path[WAVES_FOLDER.len() + 1..].into()),
            Fate::Refused(_) | Fate::LeftBehind(_) => Err(remark!("waves_refused", file = file)),
        }
    }

    /// For after the levels.
    pub(crate) fn wave_entry(&mut self, file: String) -> Entry {
        let brought = self.waves.0.remove(&file);
        brought.unwrap_or_else(|| self.import_waves(&file, false))
    }

    fn import_waves(&self, file: &str, is_needed: bool) -> Entry {
        let mut notes = Vec::new();
        let text = self.read_waves(file, &mut notes);
        let fate = text.and_then(|text| self.write_waves(file, &text, is_needed));
        let (file, fate) = (file.to_owned(), fate.unwrap_or_else(Fate::Refused));
        if !matches!(fate, Fate::Imported(_)) {
            notes.clear();
        } else if !is_needed {
            notes.push(remark!("waves_unused"));
        }
        Entry { file, fate, notes }
    }

    fn read_waves(&self, file: &str, notes: &mut Vec<Remark>) -> Result<String, Remark> {
        check_name(file)?;
        let mut text = self.source.text(file).map_err(|problem| problem.cause)?;
        for (old, new) in RENAMED {
            let [old, new] = [old, new].map(|name| format!("entityType{name}"));
            if text.contains(&old) {
                text = text.replace(&old, &new);
                notes.push(remark!("mob_renamed", old = old, new = new));
            }
        }
        let copy = Sources::from([(file.to_owned(), text.clone())]);
        let (files, mut report) = (Files::embedded(Vec::new()), Report::default());
        let read = WaveFile::load(
            &files.overridden_by_copy(copy),
            file,
            &self.rules.enemies,
            &mut report,
        );
        notes.extend(warnings(&report));
        read.map(|_| text).ok_or_else(|| errors(&report).into())
    }

    /// A file of its name with another text may be the admin's own, or an earlier import that they
    /// have edited. So a second one is written only for a level that needs it.
    fn write_waves(&self, file: &str, text: &str, is_needed: bool) -> Result<Fate, Remark> {
        let target = &self.target;
        let paths = ["", SUFFIX].map(|end| format!("{WAVES_FOLDER}/{}{end}.yml", stem(file)));
        if let Some(path) = paths.iter().find(|it| target.holds(it, text.as_bytes())) {
            return Ok(Fate::Kept(path.clone()));
        }
        for path in paths.iter().filter(|it| !target.bundled.exists(it)) {
            if !target.files.exists(path) {
                target.create(path, text.as_bytes())?;
                return Ok(Fate::Imported(path.clone()));
            } else if !is_needed {
                return Ok(Fate::Kept(path.clone()));
            }
        }
        Err(remark!("waves_taken", path = paths[1]))
    }
}
