mod bundled;
mod defeats;
mod difficulties;
mod files;
mod lessons;
mod manual;
mod mazes;
mod obedience;
mod play;
mod schemas;
mod weekly;

use std::sync::{Arc, LazyLock};

use rampart_campaign::Catalogue;
use rampart_content::{Files, Report, repository_files};
use rampart_defence::{Rules, TowerKind};
use serde_json::{Value, json};

static RULES: LazyLock<Arc<Rules>> =
    LazyLock::new(|| Arc::new(Rules::load(&repository_files!(), &mut Report::default()).unwrap()));

fn tower(id: &str) -> TowerKind {
    RULES.kind_named(id).unwrap()
}

fn load(files: &Files) -> (Catalogue, Report) {
    let mut report = Report::default();

    let catalogue = Catalogue::load(files, &RULES, &mut report);
    (catalogue, report)
}

fn bundled() -> Catalogue {
    load(&repository_files!()).0
}

/// Loads a data folder that holds these files, the difficulties, and nothing else.
fn load_texts(texts: &[(&str, &str)]) -> (Catalogue, String) {
    let folder = tempfile::tempdir().unwrap();
    let table = "content/difficulties.yml";
    let bundled = repository_files!().text(table).unwrap();
    for (name, text) in [(table, &*bundled)].iter().chain(texts) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let (catalogue, report) = load(&Files::defaults_in(folder.path()));
    (catalogue, report.to_string())
}

/// With a stronghold and a chest, so that it suits every goal.
const MAP: &str = r#"{
  "grid": ["F........C", "..........", "$........."],
  "strongholds": [{"at": [0, 0], "type": "GOBLIN_TENT"}],
  "waves": ["wave=1:entityType=ZOMBIE:amount=3"]
}"#;

/// Loads the campaign `north`, whose folder has `MAP` as a.json and b.json.
fn load_levels(levels: Value) -> (Catalogue, String) {
    let campaign = json!({"levels": levels}).to_string();
    load_texts(&[
        ("campaigns/north/campaign.json", &campaign),
        ("campaigns/north/a.json", MAP),
        ("campaigns/north/b.json", MAP),
    ])
}
