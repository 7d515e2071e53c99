//! Names what an admin put in the plugin's folder, and no feature has a use for.

use std::fs;
use std::path::Path;

use rampart_content::{Files, Report, fold, suggest};
use rampart_host::{CONFIG_FILE, Core, Cx, Loader, Module};

use crate::data_folder::{self, EDITED_ENDING, REFERENCE};
use crate::own_texts;

/// Where content is read from. The loaders of the first four name their own strays.
pub const CONTENT_FOLDERS: [&str; 7] = [
    "campaigns",
    "levels",
    "waves",
    "lang",
    "content",
    "pack",
    "scenery",
];

pub(crate) struct Survey;

impl Module for Survey {
    const NAME: &'static str = "survey";

    fn load(loader: &mut Loader<'_>) -> Option<Self> {
        let texts = loader.speech.languages().own_texts();
        let is_whole = !loader.report.has_errors() && !loader.left_out.has_errors();
        own_texts::check(loader.files, texts, is_whole, loader.report);
        name_strays(loader.files, is_whole, loader.report);
        Some(Self)
    }

    fn start(&mut self, cx: &mut Cx) {
        let worlds = cx.core.named_worlds().to_vec();
        if worlds.is_empty() {
            return;
        }
        // By the first tick, other plugins have loaded their worlds.
        cx.after(1, |_: &mut Self, cx| {
            cx.check_worlds(worlds, Report::default(), |_: &mut Self, _, report| {
                let problems = report.problems().iter();
                problems.for_each(|problem| tracing::warn!("{problem}"));
            });
        });
    }
}

fn name_strays(files: &Files, is_whole_with_levels: bool, report: &mut Report) {
    let Some(root) = files.folder() else { return };
    let (defaults, own) = files.split();
    // A loader that met an error may have stopped before it came to a file.
    let is_whole = !report.has_errors();
    for path in data_folder::changed_references(root, &defaults) {
        let live = path.trim_end_matches(EDITED_ENDING);
        let cause = format!("not read: {REFERENCE}/ is only to copy from; move it to {live}");
        report.warn(&format!("{REFERENCE}/{path}"), "", cause);
    }
    for name in own.list("") {
        if data_folder::is_written_by_rampart(&name) {
            files.pass_over(&name);
        } else if root.join(&name).is_dir() && !is_read_from(root, &name) {
            report.warn(&name, "", format!("not read: {}", folder_mend(&name)));
            files.pass_over(&name);
        }
    }
    for folder in CONTENT_FOLDERS {
        files.name_unread(folder, report, |path| match folder {
            "content" if !defaults.exists(path) => Some(file_mend(path, &defaults)),
            "scenery" if is_whole_with_levels => Some(scenery_mend(path)),
            "pack" if is_whole => Some(art_mend(path, &defaults)),
            _ => None,
        });
    }
    files.name_unread("", report, |path| Some(file_mend(path, &defaults)));
}

/// Some systems find `Levels` when asked for `levels`.
fn is_read_from(root: &Path, name: &str) -> bool {
    let real = |name| root.join(name).canonicalize().ok();
    let mut known = CONTENT_FOLDERS.into_iter().chain([CONFIG_FILE]);
    known.any(|known| known.eq_ignore_ascii_case(name) && real(known) == real(name))
}

fn folder_mend(name: &str) -> String {
    let meant = CONTENT_FOLDERS
        .into_iter()
        .find(|it| fold(name).starts_with(it));
    match meant.or_else(|| suggest(name, CONTENT_FOLDERS)) {
        _ if name == "config" => format!("settings belong in {CONFIG_FILE}"),
        Some(meant) => format!("Rampart has no such folder; did you mean `{meant}`?"),
        None => format!("only {} are; move it out", CONTENT_FOLDERS.join(", ")),
    }
}

/// For a file at the top or under `content`.
fn file_mend(path: &str, defaults: &Files) -> String {
    let stem = |name: &str| fold(name.split('.').next().unwrap_or_default());
    let name = path.rsplit('/').next().unwrap_or(path);
    if stem(name).starts_with("config") {
        return format!("the settings are read from {CONFIG_FILE} alone; move these there");
    }
    if name.to_lowercase().ends_with(".schem") {
        return "schematics belong in scenery/".to_owned();
    }
    let tables = defaults.list("content");
    let stems = tables.iter().filter_map(|it| it.strip_suffix(".yml"));
    let is_table = Path::new(path).parent() == Some(Path::new("content"));
    match suggest(&stem(name), stems) {
        Some(meant) if is_table => format!("no table has this name; did you mean `{meant}.yml`?"),
        Some(meant) => format!("did you mean `content/{meant}.yml`?"),
        None if is_table => format!("no table has this name; {REFERENCE}/content has them all"),
        None => "levels belong in levels/, wave files in waves/, texts in lang/ and tables in \
                 content/; move or remove it"
            .to_owned(),
    }
}

fn scenery_mend(path: &str) -> String {
    let name = path.split_once('/').map_or(path, |it| it.1);
    format!("no level in play takes it; give one \"scenery\": {{\"file\": \"{name}\"}}")
}

fn art_mend(path: &str, defaults: &Files) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    let drawings = defaults.list("pack/art").into_iter();
    let known = drawings
        .map(|it| format!("art/{it}"))
        .chain(["palette.yml".into()]);
    let known = Vec::from_iter(known);
    let typed = [name.to_owned(), format!("art/{name}")];
    let meant = |typed: &String| suggest(typed, known.iter().map(String::as_str));
    let same = typed
        .iter()
        .find(|it| known.contains(it))
        .map(String::as_str);
    match same.or_else(|| typed.iter().rev().find_map(meant)) {
        Some(meant) if format!("pack/{meant}") != path => format!("did you mean `pack/{meant}`?"),
        _ => "no item takes it; a drawing is pack/art/<item or form>.txt".to_owned(),
    }
}

/// Without a server to ask, the worlds are those saved beside its `plugins` folder.
pub(crate) fn check_saved_worlds(data_folder: &Path, core: &Core, report: &mut Report) {
    let plugins = data_folder.parent().filter(|it| it.ends_with("plugins"));
    let Some(server) = plugins.and_then(Path::parent) else {
        return;
    };
    let inside = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let name = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let mut known = Vec::new();
    for level in inside(server).filter(|it| it.path().join("level.dat").is_file()) {
        known.push(name(&level));
        // From Minecraft 26 on, the other worlds lie inside the main one.
        for space in inside(&level.path().join("dimensions")) {
            known.extend(inside(&space.path()).map(|world| match &*name(&world) {
                "the_nether" => format!("{}_nether", name(&level)),
                "the_end" => format!("{}_the_end", name(&level)),
                key if name(&space) == "minecraft" => key.to_owned(),
                key => format!("{}_{key}", name(&space)),
            }));
        }
    }
    known.sort();
    for named in core.named_worlds().iter().filter(|_| !known.is_empty()) {
        if !known.iter().any(|it| it.eq_ignore_ascii_case(&named.name)) {
            named.warn_of_absence(&known, report);
        }
    }
}
