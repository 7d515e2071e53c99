//! The whole plugin as the bridge sees it: its features, its start, and a frame for each event.

mod admin;
mod data_folder;
#[cfg(feature = "drills")]
mod drills;
mod engine;
mod features;
mod import;
mod last_valid;
mod own_texts;
mod start_files;
mod survey;
mod tick_cost;
mod unmended;

use rampart_content::{Files, Report};
use rampart_host::Loaded;

pub use engine::{Engine, Readers};
pub use features::FEATURES;
pub use survey::CONTENT_FOLDERS;

/// What the command line shows of survival.
pub mod survival {
    pub use rampart_pack::Pack;
    pub use rampart_play::wear_rules_in_force;
    pub use rampart_survival::{gear, skills};
}

/// The verdict that `/rampart reload` would give on these files.
pub fn check(files: &Files) -> Report {
    let mut report = Report::default();
    let loaded = Loaded::read_whole(files, FEATURES, &mut report);
    if let Some((folder, loaded)) = files.folder().zip(loaded) {
        survey::check_saved_worlds(folder, &loaded.core, &mut report);
    }
    report
}
