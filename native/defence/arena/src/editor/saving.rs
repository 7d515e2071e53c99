//! An order becomes a level and its files. This touches the disk, and so runs off the main thread.

use std::path::Path;
use std::sync::Arc;

use rampart_campaign::{LEVELS_FOLDER, Level, Texts};
use rampart_content::{Files, Report, Severity, create_file};
use rampart_defence::{Map, SCENERY_FOLDER, Setup};
use rampart_host::{Text, text};
use rampart_protocol::Uuid;
use rampart_scenery::{Placed, Schematic};

use super::Order;
use crate::content::Content;

/// The map, if it can be played and no file is in its way.
pub(super) fn check(content: &Content, data_folder: &Path, order: &Order) -> Result<Map, Text> {
    let (files, mut report) = (&live_files(content, data_folder), Report::default());
    let map = Map::from_file(
        order.map.clone(),
        files,
        &map_path(order),
        &content.rules,
        &mut report,
    );
    let map = map.ok_or_else(|| unplayable(&report))?;
    let schematic = map.file.scenery.as_ref().map(|it| &it.file);
    if order.preview.is_some() {
        Ok(map)
    } else if files.exists(&map_path(order)) {
        Err(text!("editor.taken", level = &order.id))
    } else if let Some(path) = schematic.filter(|it| files.exists(it)) {
        Err(text!("editor.file_taken", file = path))
    } else {
        Ok(map)
    }
}

/// A level that is in no file, and is played with the cheat on, so that it ranks nowhere.
pub(super) fn preview(
    content: &Content,
    data_folder: &Path,
    order: &Order,
    schematic: Option<&Arc<Schematic>>,
) -> Result<Level, Text> {
    let mut map = check(content, data_folder, order)?;
    if let Some(entry) = &mut map.file.scenery {
        entry.file = preview_path(order.player);
    }
    let map = fitted(map, schematic)?;
    let setup = Setup {
        cheat: true,
        ..Setup::new(Arc::clone(&content.rules), map)
    };
    let texts = Texts::load(&live_files(content, data_folder), &mut Report::default());
    let mut level = Level::of_map(order.id.clone(), setup, texts);
    level.is_preview = true;
    Ok(level)
}

/// What an admin's previewed build is known by.
pub(super) fn preview_path(player: Uuid) -> String {
    format!("preview of {player}")
}

/// Writes the files, and reads the map back as any other level is read.
pub(super) fn save(
    content: &Content,
    data_folder: &Path,
    order: &Order,
    schematic: Option<&Arc<Schematic>>,
) -> Result<Level, Text> {
    fitted(check(content, data_folder, order)?, schematic)?;
    let write = |path: &str, bytes: Result<Vec<u8>, String>| {
        let create =
            |it: Vec<u8>| create_file(&data_folder.join(path), &it).map_err(|it| it.to_string());
        let written = bytes.and_then(create);
        written.map_err(|cause| text!("editor.failed", file = path, cause = cause))
    };
    let (path, beside) = (
        map_path(order),
        format!("{SCENERY_FOLDER}/{}.schem", order.id),
    );
    if let Some(schematic) = schematic {
        write(&beside, schematic.to_bytes())?;
    }
    let text = serde_json::to_string_pretty(&order.map).expect("a map is plain data") + "\n";
    let written = write(&path, Ok(text.into_bytes()));
    if written.is_err() && schematic.is_some() {
        // It would be in the way of the next try.
        drop(std::fs::remove_file(data_folder.join(beside)));
    }
    written?;
    let (files, mut report) = (&live_files(content, data_folder), Report::default());
    let texts = Texts::load(files, &mut report);
    let level = Level::load(files, &path, (&content.rules, &texts), &mut report);
    level.ok_or_else(|| unplayable(&report))
}

fn fitted(map: Map, schematic: Option<&Arc<Schematic>>) -> Result<Arc<Map>, Text> {
    let map = Arc::new(map);
    let placed = schematic.map(|it| Placed::new(it.clone(), map.clone()));
    placed
        .transpose()
        .map_err(|cause| text!("editor.unplayable", cause = cause))?;
    Ok(map)
}

/// The content may come from a copy of the last valid files, which lacks the new one.
fn live_files(content: &Content, data_folder: &Path) -> Files {
    content.files.split().0.overridden_by(data_folder)
}

fn map_path(order: &Order) -> String {
    format!("{LEVELS_FOLDER}/{}.json", order.id)
}

fn unplayable(report: &Report) -> Text {
    let problems = report.problems().iter();
    let errors = problems.filter(|problem| problem.severity == Severity::Error);
    let causes: Vec<_> = errors.map(|error| error.cause.as_str()).collect();
    text!("editor.unplayable", cause = causes.join("; "))
}
