//! The data folder that an import adds to.

use std::path::Path;

use rampart_campaign::id_from;
use rampart_content::{Files, create_file};

use crate::remark::{Remark, remark};
use crate::stem;

/// It ends a name that is taken by a file that is not the import's.
pub(crate) const SUFFIX: &str = "_eternaltd";

pub(crate) struct Target<'a> {
    folder: &'a Path,
    pub(crate) bundled: Files,
    /// The admin's over the bundled ones.
    pub(crate) files: Files,
}

impl<'a> Target<'a> {
    pub(crate) fn new(folder: &'a Path, bundled: &Files) -> Self {
        Self {
            folder,
            bundled: bundled.clone(),
            files: bundled.clone().overridden_by(folder),
        }
    }

    pub(crate) fn lies_in(&self, source: &Path) -> bool {
        let whole = std::path::absolute(self.folder).unwrap_or_default();
        let existing = whole.ancestors().find_map(|it| it.canonicalize().ok());
        let both = existing.zip(source.canonicalize().ok());
        both.is_some_and(|(existing, source)| existing.starts_with(source))
    }

    pub(crate) fn create(&self, path: &str, bytes: &[u8]) -> Result<(), Remark> {
        let created = create_file(&self.folder.join(path), bytes);
        created.map_err(|error| remark!("unwritten", path = path, cause = error))
    }

    pub(crate) fn holds(&self, path: &str, bytes: &[u8]) -> bool {
        std::fs::read(self.folder.join(path)).is_ok_and(|old| old == bytes)
    }
}

/// The path of the map in `folder` that has this id, however its name is spelt.
pub(crate) fn map_with_id(files: &Files, folder: &str, id: &str) -> Option<String> {
    let is_it = |name: &String| {
        name.to_lowercase().ends_with(".json") && id_from(stem(name)).is_ok_and(|it| it == id)
    };
    let name = files.list(folder).into_iter().find(is_it)?;
    Some(format!("{folder}/{name}"))
}
