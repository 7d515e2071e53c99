//! Importing and exporting levels. Files are read and written in the background, and the database
//! is asked for one page of players at a time, so that neither a tick nor a login waits for long.

mod export;
mod import;
mod report;

use std::path::{Component, Path};
use std::sync::Arc;

use rampart_host::{Cx, Loader, Sender, Text, text};
use rampart_survival::jobs::JobTable;
use rampart_switching::Mapping;

use super::{JobLevels, Jobs};
pub(crate) use export::Export;
pub(crate) use import::Import;
pub(super) use import::warn_of_unfinished;

const FOLDER: &str = "imports";
const PAGE_SIZE: usize = 200;

pub(super) struct Switching {
    mapping: Arc<Mapping>,
    /// A run holds a copy, which even a panic drops.
    turn: Arc<()>,
}

/// What an import and an export both have.
struct Run {
    sender: Sender,
    /// As they were at the start, whatever is reloaded meanwhile.
    levels: JobLevels,
    _turn: Arc<()>,
}

impl Switching {
    pub(super) fn load(loader: &mut Loader<'_>, table: &JobTable) -> Self {
        let level_max = table.curve.level_max;
        let mapping = Mapping::load(loader.files, table.jobs(), level_max, loader.report);
        Self {
            mapping: Arc::new(mapping),
            turn: Arc::default(),
        }
    }

    pub(super) fn reload(&mut self, fresh: Self) {
        self.mapping = fresh.mapping;
    }
}

impl Run {
    fn begin(jobs: &Jobs, sender: Sender) -> Result<Self, Text> {
        if Arc::strong_count(&jobs.switching.turn) > 1 {
            return Err(text!("jobs.import.busy"));
        }
        if !jobs.levels.are_sure() {
            return Err(text!("command.store_failed"));
        }
        Ok(Self {
            sender,
            levels: jobs.levels.clone(),
            _turn: jobs.switching.turn.clone(),
        })
    }

    /// The console stands in for an admin who has left.
    fn tell(&self, cx: &mut Cx, text: &Text) {
        match self.sender {
            Sender::Player(player) if cx.player(player).is_some() => cx.tell(player, text),
            _ => cx.tell(Sender::Console, text),
        }
    }
}

/// A typed path within the folder, which it cannot leave.
fn file_name(typed: &str) -> Result<String, Text> {
    let name = typed.trim_matches('"');
    let name = name.strip_prefix(&format!("{FOLDER}/")).unwrap_or(name);
    let is_inside = Path::new(name)
        .components()
        .all(|it| matches!(it, Component::Normal(_)));
    match is_inside && !name.is_empty() {
        true => Ok(name.to_owned()),
        false => Err(text!("jobs.import.outside", file = typed)),
    }
}
