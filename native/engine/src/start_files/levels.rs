//! A broken level or campaign goes back to its last valid version alone, and holds up no other
//! change.

use std::path::Path;

use rampart_content::{Files, Report, Severity, Sources};
use rampart_host::Loaded;

use crate::{FEATURES, last_valid};

/// `loaded`, with what it has left out taken from the copy, as far as that has it.
pub(super) fn with_last_valid(loaded: Loaded, defaults: &Files, folder: &Path) -> Loaded {
    let mended = || {
        let broken = Some(broken_parts(&loaded)).filter(|parts| !parts.is_empty())?;
        let mixed = mix(&loaded.sources, &last_valid::read(folder).ok()?, &broken)?;
        let files = defaults
            .clone()
            .overridden_by_copy(mixed.clone())
            .with_binaries_in(folder);
        let mut mended = Loaded::read(&files, FEATURES, &mut Report::default())?;
        mended.sources = mixed;
        Some(mended)
    };
    mended().unwrap_or(loaded)
}

pub(super) fn is_left_out(file: &str, loaded: &Loaded) -> bool {
    broken_parts(loaded).contains(&part_of(file))
}

/// `None` if the copy has nothing to offer.
fn mix(live: &Sources, copy: &Sources, broken: &[&str]) -> Option<Sources> {
    let mut mixed = live.clone();
    for part in broken {
        let is_inside = |path: &str| Path::new(path).starts_with(part);
        let earlier = Vec::from_iter(copy.iter().filter(|(path, _)| is_inside(path)));
        if !earlier.is_empty() {
            mixed.retain(|path, _| !is_inside(path));
        }
        // A broken level has not come to its wave file, or has lost it.
        let is_wanted = |path: &str| earlier.iter().any(|(_, text)| names_wave_file(text, path));
        let waves = copy.iter().filter(|(path, _)| is_wanted(path));
        for (path, text) in earlier.iter().copied().chain(waves) {
            mixed.entry(path.clone()).or_insert_with(|| text.clone());
        }
    }
    (mixed != *live).then_some(mixed)
}

fn broken_parts(loaded: &Loaded) -> Vec<&str> {
    let problems = loaded.left_out.problems().iter();
    let errors = problems.filter(|problem| problem.severity == Severity::Error);
    errors.map(|error| part_of(&error.file)).collect()
}

/// A campaign's files only make sense together.
fn part_of(path: &str) -> &str {
    match path.match_indices('/').nth(1) {
        Some((end, _)) if path.starts_with("campaigns/") => &path[..end],
        _ => path,
    }
}

fn names_wave_file(map: &str, path: &str) -> bool {
    let name = path.strip_prefix("waves/").or(path.strip_prefix("levels/"));
    name.is_some_and(|name| map.contains(&format!("{name}\"")))
}
