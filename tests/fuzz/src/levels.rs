//! A campaign's files, and EternalTD's.

use std::sync::LazyLock;

use rampart_campaign::{Campaign, Level, Texts};
use rampart_content::Report;
use rampart_import::{Fate, import_eternaltd};

use crate::files::{DEFAULTS, RULES, folder_with, over, parts};
use crate::{Parser, Seeds, seeds};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("campaign", campaign, campaign_seeds),
    Parser("eternaltd", eternaltd, || {
        seeds(&[&format!("{LEVEL}\0{WAVES}")])
    }),
];

const CAMPAIGN_FILES: [&str; 4] = [
    "campaigns/mine/campaign.json",
    "campaigns/mine/level1.json",
    "campaigns/mine/waves.yml",
    "campaigns/mine/lang/en.yml",
];
const LEVEL: &str = "\
isEnabled: true
levelName: '&aIsle'
levelDescription:
- 'Best: $highscoreWave'
worldName: isle
startLocation:
- isle,1.5,65.0,1.5,0.0,0.0
endLocation: isle,10.5,65.0,1.5
levelLocations:
- isle,4.5,65.0,1.5,0.0,0.0
- isle,7.5,65.0,1.5,0.0,0.0
wavesConfigFile: tide.yml
highscoreWave: 3
environment: NORMAL
";
const WAVES: &str = "\
waveEntities:
- wave=1:entityType=DROWNED:amount=3:fast
- wave=2:entityType=ZOMBIE:health=4.5
";

static TEXTS: LazyLock<Texts> = LazyLock::new(|| Texts::load(&DEFAULTS, &mut Report::default()));

fn campaign(input: &[u8]) -> bool {
    let files = over(&DEFAULTS, CAMPAIGN_FILES.into_iter().zip(parts(input)));
    let mut report = Report::default();
    Campaign::load(&files, "campaigns/mine", (&RULES, &TEXTS), &mut report).is_some()
}

/// Each bundled campaign cut down to its first level, and a small one with a wave file.
fn campaign_seeds() -> Seeds {
    let mut all = Vec::new();
    for name in DEFAULTS.list("campaigns") {
        let text = |file| DEFAULTS.text(&format!("campaigns/{name}/{file}"));
        let text = |file| text(file).expect("it is bundled");
        let mut tree = rampart_content::parse_json("", &text("campaign.json")).expect("it is JSON");
        let levels = tree["levels"].as_array_mut().expect("it is a list");
        levels.truncate(1);
        let map = text("level1.json");
        all.push(format!("{tree}\0{map}\0{WAVES}\0name: '&aMine'").into_bytes());
    }
    let campaign = r#"{"name": "i18n:name", "levels": [{"map": "level1.json"}]}"#;
    let map = r#"{"grid": ["S.$C", "F..#"], "waves": "waves.yml"}"#;
    all.push(format!("{campaign}\0{map}\0{WAVES}\0name: '&aMine'").into_bytes());
    all
}

/// A level and its waves. What the import writes must load.
fn eternaltd(input: &[u8]) -> bool {
    let paths = ["from/levels/isle.yml", "from/waves/tide.yml"];
    let folder = folder_with(paths.into_iter().zip(parts(input)));
    let [from, to] = ["from", "to"].map(|it| folder.path().join(it));
    let entries = import_eternaltd(&from, &to, &DEFAULTS).expect("both folders are fit");
    let Fate::Imported(path) = &entries[0].fate else {
        return false;
    };
    let (files, mut report) = (DEFAULTS.clone().overridden_by(to), Report::default());
    Level::load(&files, path, (&RULES, &TEXTS), &mut report);
    assert!(!report.has_errors(), "{report}");
    true
}
