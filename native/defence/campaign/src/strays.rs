//! Files among the levels and campaigns that nothing reads, each with its likely mend.

use rampart_content::{Files, Report, fold, read_text};

use crate::level::stem;
use crate::{CAMPAIGNS_FOLDER, Campaign, LEVELS_FOLDER};

pub const WAVES_FOLDER: &str = "waves";

/// Only a level of EternalTD has one of these, here as [`fold`] spells them.
pub const ETERNALTD_KEYS: [&str; 3] = ["levelname", "levellocations", "wavesconfigfile"];
pub const ETERNALTD_MEND: &str = "this is an EternalTD level; put it in plugins/EternalTD/levels and \
    run /rampart import eternaltd, or use `rampart import eternaltd FOLDER --data DATA_FOLDER`";

/// For after every level and campaign is read. `is_whole` is false if one was broken, and so may
/// not have come to its wave file.
pub(crate) fn name_all(files: &Files, is_whole: bool, report: &mut Report) {
    files.name_unread(CAMPAIGNS_FOLDER, report, |path| {
        Some(match is_archive(path) {
            true => "unpack it, so that the campaign has a folder here".into(),
            false => {
                "a campaign is a folder with a campaign.json; a lone map goes in levels/".into()
            }
        })
    });
    files.name_unread(LEVELS_FOLDER, report, |path| {
        let (is_nested, is_json) = (path.matches('/').count() > 1, ends_in(path, &["json"]));
        let cause = if is_json && is_nested {
            "only the files directly in levels/ are; move it up, or its folder to campaigns/"
        } else if ends_in(path, &["yml", "yaml"]) && is_of_eternaltd(files, path) {
            ETERNALTD_MEND
        } else if ends_in(path, &["yml", "yaml"]) {
            is_whole.then_some(
                "a level is a .json file, and none in play has this one as its `waves`",
            )?
        } else if is_archive(path) {
            "unpack it"
        } else {
            "a level's name ends in .json; rename or remove it"
        };
        Some(cause.into())
    });
    files.name_unread(WAVES_FOLDER, report, |path| {
        let name = path.split_once('/')?.1;
        is_whole.then(|| format!("no level in play takes it; give one \"waves\": \"{name}\""))
    });
}

/// For a campaign that has loaded.
pub(crate) fn name_in_campaign(files: &Files, folder: &str, report: &mut Report) {
    files.name_unread(folder, report, |path| {
        Some(
            match ends_in(path, &["json", "yml", "yaml"]) {
                true => "no level of campaign.json has it as its `map`, and no map as its `waves`",
                false => "a campaign holds maps, wave files and a folder `lang`; move it out",
            }
            .into(),
        )
    });
}

/// Why a folder without a campaign.json may lack one.
pub(crate) fn campaign_file_mend(files: &Files, folder: &str) -> String {
    let mend = |name: String| {
        if files.exists(&format!("{folder}/{name}/{}", Campaign::FILE_NAME)) {
            return Some(format!("; move `{name}` up to {CAMPAIGNS_FOLDER}/"));
        }
        let is_meant = fold(stem(&name)).starts_with("campa");
        is_meant.then(|| format!("; is `{name}` meant to be it?"))
    };
    let names = files.list(folder).into_iter();
    names.filter_map(mend).take(1).collect()
}

fn is_of_eternaltd(files: &Files, path: &str) -> bool {
    let text = files
        .folder()
        .and_then(|root| read_text(path, &root.join(path)).ok());
    let lines = text.iter().flat_map(|text| text.lines());
    let mut keys = lines.filter_map(|line| line.split_once(':'));
    keys.any(|(key, _)| ETERNALTD_KEYS.contains(&&*fold(key)))
}

fn is_archive(path: &str) -> bool {
    ends_in(path, &["zip", "rar", "7z", "gz", "tar"])
}

fn ends_in(path: &str, extensions: &[&str]) -> bool {
    let path = path.to_lowercase();
    path.rsplit_once('.')
        .is_some_and(|(_, end)| extensions.contains(&end))
}
