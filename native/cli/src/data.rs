//! The option `--data`: a plugin's folder, whose content is laid over the defaults.

use std::path::Path;

use rampart_content::{Files, Report, Severity, read_text};
use rampart_defence::{Rules, Scenario};
use rampart_versus::Recording;
use serde_json::{Value, json};

/// The content, and the warnings that a server would give on it, such as of a file that is not
/// read. Its errors show only where a command needs the file.
pub(crate) fn content(data: Option<&Path>) -> Result<(Files, Report), String> {
    let (bundled, mut report) = (rampart_defaults::files(), Report::default());
    let Some(folder) = data else {
        return Ok((bundled, report));
    };
    if !folder.is_dir() {
        let folder = folder.display();
        return Err(format!("error: {folder}: there is no such folder"));
    }
    let files = bundled.overridden_by(folder);
    for problem in rampart_engine::check(&files).problems() {
        if problem.severity == Severity::Warning {
            report.add(problem.clone());
        }
    }
    Ok((files, report))
}

/// The match in this file, if it has the key of one. An error is the whole report.
pub(crate) fn versus_match(
    path: &Path,
    files: &Files,
    report: &mut Report,
) -> Result<Option<Recording>, String> {
    let name = path.to_string_lossy();
    let text = read_text(&name, path).ok();
    let Some(text) = text.filter(|text| Recording::is_in(text)) else {
        return Ok(None);
    };
    let recording = Recording::parse(&name, &text, files, report);
    recording.map(Some).ok_or_else(|| report.to_string())
}

/// Reads a scenario, and warns where its own `rules` leave a change in the data folder unused.
pub(crate) fn scenario(path: &Path, files: &Files, report: &mut Report) -> Option<Scenario> {
    let scenario = Scenario::load(path, files, report)?;
    let Some(folder) = files.folder() else {
        return Some(scenario);
    };
    let [bundled, own] = [&files.split().0, files].map(|it| json!(Rules::load(it, report)));
    let mut lost = Vec::new();
    overridden(
        "",
        [&bundled, &own, &json!(*scenario.setup.rules)],
        &mut lost,
    );
    for (place, own, played) in lost {
        let cause = format!(
            "{played} is played, not the {own} of {}; remove `rules` to play by that folder",
            folder.display()
        );
        report.warn(&path.to_string_lossy(), format!("rules{place}"), cause);
    }
    Some(scenario)
}

/// Collects each value that the admin has changed and that is not the one played.
fn overridden(place: &str, trees: [&Value; 3], lost: &mut Vec<(String, String, String)>) {
    let [bundled, own, played] = trees;
    match own.as_object() {
        Some(keys) => {
            for key in keys.keys() {
                overridden(&format!("{place}.{key}"), trees.map(|it| &it[key]), lost);
            }
        }
        None if own != bundled && own != played => {
            lost.push((place.into(), own.to_string(), played.to_string()));
        }
        None => {}
    }
}
