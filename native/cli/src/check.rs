//! `rampart check`: the verdict that a server would give, without a server.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rampart_campaign::{
    CAMPAIGNS_FOLDER, Campaign, ETERNALTD_KEYS, ETERNALTD_MEND, LEVELS_FOLDER, Level, Rewards,
    Texts, WAVES_FOLDER,
};
use rampart_content::{Files, Report, fold};
use rampart_defence::{Rules, Scenario, WaveFile};
use rampart_engine::{CONTENT_FOLDERS, FEATURES};
use rampart_host::{CommandForms, Loaded};
use rampart_rewards::LineCheck;
use rampart_scenery::{Library, Schematic};
use serde_json::Value;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The plugin's data folder, a campaign's folder, a map, a wave file, a scenario, a versus
    /// match or a schematic
    path: PathBuf,
}

pub(crate) fn run(arguments: &Arguments) -> crate::Outcome {
    let typed = arguments.path.display();
    let path = arguments.path.canonicalize();
    let path = path.map_err(|error| format!("error: {typed}: cannot be read: {error}"))?;
    let report = check(&path).ok_or_else(|| {
        let expected = "the plugin's data folder, a campaign's folder (with campaign.json), \
                        a map, a wave file or a scenario";
        format!("error: {typed}: expected {expected}")
    })?;
    let (errors, all) = (report.error_count(), report.problems().len());
    let counts = [(errors, "error"), (all - errors, "warning")];
    let [errors, warnings] = counts.map(|(count, noun)| match count {
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    });
    if report.has_errors() {
        return Err(format!("{report}{typed}: {errors}, {warnings}").into());
    }
    eprint!("{report}");
    println!("{typed}: valid, {warnings}");
    Ok(())
}

/// What can be checked on its own.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Campaign,
    Map,
    Waves,
    /// Or a versus match.
    Scenario,
    Schematic,
    EternalTdLevel,
}

fn check(path: &Path) -> Option<Report> {
    let parent = path.parent()?;
    if path.join(Campaign::FILE_NAME).is_file() {
        return check_part(path, Part::Campaign);
    }
    if path.ends_with(Campaign::FILE_NAME) {
        return check_part(parent, Part::Campaign);
    }
    if let Some(part) = part_of(path) {
        return check_part(path, part);
    }
    let is_config = path.is_file() && path.file_stem()?.eq_ignore_ascii_case("config");
    let data = if is_config {
        Some(parent)
    } else if path.is_dir() && is_data_folder(path) && !is_content_folder(path) {
        Some(path)
    } else {
        let mut above = path.ancestors().take(3);
        if let Some(campaign) = above.find(|it| it.join(Campaign::FILE_NAME).is_file()) {
            return check_part(campaign, Part::Campaign);
        }
        data_folder_above(path)
    };
    let files = over_defaults(data?);
    Some(rampart_engine::check(&files))
}

/// Tells a file by its keys, and one that has none of them by its place and name.
fn part_of(path: &Path) -> Option<Part> {
    let name = path.file_name().filter(|_| path.is_file())?.to_str()?;
    let folder = path.parent()?;
    if folder.ancestors().take(2).any(|it| it.ends_with("lang")) {
        return None;
    }
    // Those of other tools too, which are told how to become ours.
    if [".schem", ".schematic", ".litematic"]
        .iter()
        .any(|it| fold(name).ends_with(it))
    {
        return Some(Part::Schematic);
    }
    let tree: Option<Value> = Files::defaults_in(folder).document(name, &mut Report::default());
    let keys = tree.iter().filter_map(Value::as_object).flatten();
    let mut parts = keys.filter_map(|(key, _)| match &*fold(key) {
        "grid" => Some(Part::Map),
        key if ETERNALTD_KEYS.contains(&key) => Some(Part::EternalTdLevel),
        "waveentities" => Some(Part::Waves),
        "map" | "ticks" | "versus" => Some(Part::Scenario),
        _ => None,
    });
    parts
        .next()
        .or_else(|| match &*fold(&path.extension()?.to_string_lossy()) {
            _ if folder.ends_with(WAVES_FOLDER) => Some(Part::Waves),
            _ if folder.ends_with("content") || folder.ends_with("pack") => None,
            "json" => Some(Part::Map),
            // Whatever it is meant to be, it cannot be read.
            "yml" | "yaml" if tree.is_none() && !fold(name).starts_with("config.") => {
                Some(Part::Waves)
            }
            _ => None,
        })
}

fn is_data_folder(path: &Path) -> bool {
    let names = Files::defaults_in(path).list("");
    let has_any = |known: &[&str]| names.iter().any(|name| known.contains(&&*fold(name)));
    // Beside maps, `lang` is that of a campaign which lacks its campaign.json.
    let has_maps = names.iter().any(|name| name.ends_with(".json"));
    has_any(&["config.yml", "config.yaml", "rampart.db", "content"])
        || has_any(&[CAMPAIGNS_FOLDER, LEVELS_FOLDER])
        || (has_any(&["lang", "pack", WAVES_FOLDER]) && !has_maps)
}

fn is_content_folder(path: &Path) -> bool {
    CONTENT_FOLDERS.iter().any(|name| path.ends_with(name))
}

/// The data folder in whose `levels`, `lang` or the like `path` lies.
fn data_folder_above(path: &Path) -> Option<&Path> {
    let inner = path.ancestors().take(3).filter(|it| is_content_folder(it));
    // An admin may call a folder of levels `pack`, too.
    let holds_levels = |it: &Path| it.ends_with(LEVELS_FOLDER) || it.ends_with(CAMPAIGNS_FOLDER);
    let mut outer = inner.filter_map(Path::parent);
    outer.find(|data| is_data_folder(data) && !holds_levels(data))
}

/// In a data folder, that folder's rules apply to it, and it gets that folder's warnings.
fn check_part(path: &Path, part: Part) -> Option<Report> {
    let installed = data_folder_above(path.parent()?);
    let root = installed.or(path.parent())?;
    let name = path
        .strip_prefix(root)
        .ok()?
        .to_string_lossy()
        .replace('\\', "/");
    let files = over_defaults(root);
    let content = installed.map_or_else(rampart_defaults::files, over_defaults);
    let mut report = Report::default();
    let Some(rules) = Rules::load(&content, &mut report).map(Arc::new) else {
        return Some(report);
    };
    let mut texts = Texts::load(&content, &mut report);
    if part == Part::Map && path.with_file_name(Campaign::FILE_NAME).is_file() {
        let own = Path::new(&name).with_file_name("lang");
        texts = texts.with_own(&files, &own.to_string_lossy(), &mut report);
    }
    let context = (&rules, &texts);
    let is_playable = match part {
        Part::Campaign => Campaign::load(&files, &name, context, &mut report)
            .map(|campaign| check_levels(&campaign.levels, [&files, &content], &mut report))
            .is_some(),
        Part::Map => Level::load(&files, &name, context, &mut report)
            .map(|level| check_levels(&[level.into()], [&files, &content], &mut report))
            .is_some(),
        Part::Waves => WaveFile::load(&files, &name, &rules.enemies, &mut report).is_some(),
        Part::Scenario => match crate::data::versus_match(path, &content, &mut report) {
            Ok(None) => Scenario::load(path, &content, &mut report).is_some(),
            read => read.is_ok(),
        },
        Part::Schematic => Schematic::load(&name, path, &mut report).is_some(),
        Part::EternalTdLevel => {
            report.error(&name, "", ETERNALTD_MEND);
            return Some(report);
        }
    };
    if !is_playable && !report.has_errors() {
        report.warn(&name, "enabled", "switched off, so nobody can play it");
    }
    // A wave file is often checked before any map takes it.
    if installed.is_some() && part != Part::Waves {
        for problem in rampart_engine::check(&content).problems() {
            if Path::new(&problem.file).starts_with(&name) {
                report.add(problem.clone());
            }
        }
    }
    Some(report)
}

/// `files` hold the levels, and `content` is what they are played by.
fn check_levels(levels: &[Arc<Level>], [files, content]: [&Files; 2], report: &mut Report) {
    if let Some(mut scenery) = Library::load(content, report) {
        for level in levels {
            scenery.load_for(files, &level.id, &level.setup.map, report);
        }
    }
    check_rewards(levels, content, report);
}

fn check_rewards(levels: &[Arc<Level>], content: &Files, report: &mut Report) {
    let Some(loaded) = Loaded::read(content, FEATURES, &mut Report::default()) else {
        return;
    };
    let forms = &CommandForms::of(FEATURES);
    for Rewards { file, commands, .. } in levels.iter().map(|it| &it.rewards) {
        let mut check = LineCheck {
            catalogue: &loaded.catalogue,
            forms,
            report,
            file,
        };
        for (place, line) in commands {
            check.prize(place, line);
        }
    }
}

fn over_defaults(folder: &Path) -> Files {
    rampart_defaults::files().overridden_by(folder)
}
