//! A map's key `scenery`.

use rampart_content::Files;
use serde::{Deserialize, Serialize};

pub const SCENERY_FOLDER: &str = "scenery";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneryEntry {
    /// The name of a schematic, beside the map or in `scenery/`. In a level's map, its whole path.
    pub file: String,
    /// Its lowest north-west corner, from that of the board just above the floor. By default, the
    /// offset that the schematic has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<[i32; 3]>,
}

impl SceneryEntry {
    /// Turns the name into a path. A missing file is no fault of the map, which plays without it.
    pub(super) fn locate(&mut self, files: &Files, map_path: &str) {
        let name = self.file.trim().replace('\\', "/");
        let name = name.trim_start_matches("./");
        let folder = map_path.rfind('/').map_or("", |end| &map_path[..=end]);
        let beside = format!("{folder}{name}");
        let shared = format!("{SCENERY_FOLDER}/");
        self.file = match files.binary(&beside) {
            Some(_) => beside,
            None => format!("{shared}{}", name.strip_prefix(&shared).unwrap_or(name)),
        };
    }
}
