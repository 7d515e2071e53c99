use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rampart_content::{Languages, Report};
use rampart_scenery::Schematic;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rampart;

const LEVEL: &str = "\
isEnabled: true
levelName: '&aIsle'
levelDescription:
- '&7Windy.'
- 'Best: $highscoreWave by $highscorePlayer'
worldName: isle
startLocation:
- isle,1.5,65.0,1.5,0.0,0.0
endLocation:
- isle,10.5,65.0,1.5,0.0,0.0
levelLocations:
- isle,4.5,65.0,4.5,0.0,0.0
- isle,1.5,65.0,1.5,0.0,0.0
- isle,4.5,65.0,1.5,0.0,0.0
- isle,7.5,65.0,1.5,0.0,0.0
wavesConfigFile: tide.yml
waveCount: -1
highscoreWave: 0
highscorePlayerName: no one
environment: NORMAL
";
const WAVES: &str = "# Mine.\nwaveEntities:\n- wave=1:entityType=DROWNED:fast\n";
const REGION: &[u8] = include_bytes!("../../../../tests/worlds/isle.mca");

/// EternalTD's folder is `from`, and ours is `to`.
struct Folders(TempDir);

impl Folders {
    fn new(level: &str) -> Self {
        let folders = Self(tempfile::tempdir().unwrap());
        folders.write("from/levels/isle.yml", level);
        folders.write("from/waves/tide.yml", WAVES);
        folders
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    fn map(&self, id: &str) -> Value {
        serde_json::from_slice(&self.read(&format!("to/levels/{id}.json"))).unwrap()
    }

    /// Whether it succeeded, and all that it printed. A word that starts with `@` is a path.
    fn run(&self, line: &str) -> (bool, String) {
        let root = format!("{}/", self.0.path().display());
        let words: Vec<_> = line.split(' ').map(|it| it.replace('@', &root)).collect();
        let output = rampart(&Vec::from_iter(words.iter().map(String::as_str)));
        let printed = String::from_utf8([output.stdout, output.stderr].concat());
        (output.status.success(), printed.unwrap())
    }

    fn import(&self) -> (bool, String) {
        self.run("import eternaltd @from --data @to")
    }
}

#[test]
fn a_level_becomes_a_valid_map_and_a_second_run_keeps_the_admins_edits() {
    let folders = Folders::new(LEVEL);
    let (is_done, printed) = folders.import();
    assert!(
        is_done && printed.contains("no folder worlds/isle"),
        "{printed}"
    );
    let expected = json!({
        "name": "&aIsle", "description": "&7Windy.", "theme": "meadow",
        "grid": ["S..C", "#.##"], "waves": "tide.yml",
    });
    assert_eq!(folders.map("isle"), expected);
    assert_eq!(folders.read("to/waves/tide.yml"), WAVES.as_bytes());
    assert!(folders.run("check @to").1.contains("valid, 0 warnings"));

    let edited = WAVES.replace("fast", "boss");
    folders.write("to/waves/tide.yml", &edited);
    let (is_done, printed) = folders.import();
    assert!(
        is_done && printed.ends_with("0 imported, 2 already there, 0 refused\n"),
        "{printed}"
    );
    assert_eq!(folders.read("to/waves/tide.yml"), edited.as_bytes());
    assert_eq!(folders.read("from/levels/isle.yml"), LEVEL.as_bytes());
}

#[test]
fn names_that_are_taken_hide_neither_bundled_files_nor_the_admins() {
    let folders = Folders::new(LEVEL);
    folders.write("from/levels/Meadow.yml", LEVEL.replace("tide", "highlands"));
    folders.write("from/waves/highlands.yml", WAVES);
    folders.write("to/waves/tide.yml", "mine");
    assert!(folders.import().0);
    assert_eq!(
        folders.map("meadow_eternaltd")["waves"],
        "highlands_eternaltd.yml"
    );
    assert_eq!(folders.map("isle")["waves"], "tide_eternaltd.yml");
    assert_eq!(folders.read("to/waves/tide.yml"), b"mine");
}

#[test]
fn no_file_is_passed_over_in_an_older_folder_or_for_sharing_a_name() {
    let folders = Folders::new(LEVEL);
    folders.write("from/Levels/cove.yml", LEVEL);
    folders.write("from/levels/more/Isle.yml", LEVEL);
    folders.write("from/NPCs/guide.yml", "name: Guide");
    let (is_done, printed) = folders.import();
    for line in [
        "cove.yml: imported as levels/cove.json",
        "isle.yml has the id `isle` too; rename one",
        "NPCs/guide.yml: not imported: Rampart has NPCs of its own",
        "3 imported, 0 already there, 1 refused",
    ] {
        assert!(!is_done && printed.contains(line), "{printed}");
    }
}

#[test]
fn every_remark_of_the_import_has_a_text() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../defence/import/src");
    let languages = Languages::load(&rampart_defaults::files(), "lang", &mut Report::default());
    let mut used = BTreeSet::new();
    for file in fs::read_dir(source).unwrap() {
        let code = fs::read_to_string(file.unwrap().path()).unwrap();
        let calls = code.split("remark!(").skip(1);
        used.extend(calls.map(|it| it.split('"').nth(1).unwrap().to_owned()));
    }
    let keys = languages.entries("en").map(|it| it.0);
    let written = keys.filter_map(|it| it.strip_prefix("import.remark."));
    assert_eq!(used, written.map(str::to_owned).collect());
}

#[test]
fn squares_are_three_blocks_wide_on_both_sides_of_zero() {
    let level =
        "{wavesConfigFile: tide, startLocation: 'w,-5,9,-1,0,0', endLocation: 'w,1,9,2,0,0',
        levelLocations: ['w,-2,9,-1,0,0', 'w,-2,9,2,0,0'], environment: NETHER, isEnabled: false}";
    let folders = Folders::new(level);
    assert!(folders.import().0);
    let map = folders.map("isle");
    assert_eq!(map["grid"], json!(["S.#", "#.C"]));
    assert_eq!(
        (&map["theme"], &map["enabled"]),
        (&json!("volcano"), &json!(false))
    );
}

#[test]
fn each_refusal_names_its_cause_and_the_other_files_are_imported() {
    for (old, new, cause) in [
        ("- isle,7.5,65.0,1.5,0.0,0.0\n", "", "no path leads"),
        (
            "isle,7.5,65.0",
            "isle,east,65.0",
            "levelLocations[3]: expected worldName,x,y,z",
        ),
        ("isle,7.5,", "isle,29000000,", "the limit is 128"),
        ("tide.yml", "../levels/isle.yml", "is not in waves/"),
        ("levelName: '", "levelName: [['", "line"),
    ] {
        let folders = Folders::new(&LEVEL.replace(old, new));
        folders.write("from/levels/more/good.yml", LEVEL);
        let (is_done, printed) = folders.import();
        assert!(!is_done && printed.contains(cause), "{printed}");
        assert!(
            printed.contains("2 imported, 0 already there, 1 refused"),
            "{printed}"
        );
    }
    let folders = Folders::new(LEVEL);
    let (is_done, printed) = folders.run("import eternaltd @from --data @from/new");
    assert!(!is_done && printed.contains("never changes"), "{printed}");
    assert!(!Path::exists(&folders.0.path().join("from/new")));
}

#[test]
fn the_world_lines_up_whichever_block_of_a_square_the_locations_name() {
    let corners = LEVEL
        .replace("1.5", "0")
        .replace("4.5", "3")
        .replace("7.5", "6");
    for level in [
        LEVEL.to_owned(),
        corners.replace("10.5", "9").replace("65.0", "64"),
    ] {
        let folders = Folders::new(&level);
        folders.write("from/worlds/isle/region/r.0.0.mca", REGION);
        let (is_done, printed) = folders.import();
        assert!(
            is_done && printed.contains("without command_block"),
            "{printed}"
        );
        assert_eq!(
            folders.map("isle")["scenery"],
            json!({"file": "isle.schem", "offset": [0, -1, 0]})
        );
        let blocks = Schematic::from_bytes(&folders.read("to/scenery/isle.schem"))
            .unwrap()
            .blocks;
        assert_eq!((blocks.size(), blocks.count()), ([15, 5, 10], 12 * 6 + 1));
        assert_eq!(blocks.state([14, 4, 9]), Some("oak_log[axis=x]"));
        assert!(folders.run("check @to").1.contains("valid, 0 warnings"));
    }
}

#[test]
fn a_damaged_world_is_named_and_its_level_imported_without_it() {
    let folders = Folders::new(LEVEL);
    folders.write("from/worlds/isle/region/r.0.0.mca", &REGION[..8220]);
    let (is_done, printed) = folders.import();
    assert!(
        is_done && printed.contains("r.0.0.mca, chunk 0, 0: it is damaged"),
        "{printed}"
    );
    assert_eq!(folders.map("isle")["scenery"], Value::Null);
}

#[test]
fn check_points_to_the_import_and_names_faults_of_scenery() {
    let folders = Folders::new(LEVEL);
    let (is_valid, printed) = folders.run("check @from/levels/isle.yml");
    assert!(
        !is_valid && printed.contains("rampart import eternaltd"),
        "{printed}"
    );

    folders.write("from/worlds/isle/region/r.0.0.mca", REGION);
    folders.import();
    let map = folders.map("isle");
    for (scenery, cause) in [
        (json!({"file": "isel.schem"}), "did you mean `isle.schem`?"),
        (json!({"file": "../isle.schem"}), "leaves the map's folder"),
        (
            json!({"file": "isle.schem", "offset": [0, i32::MAX, 0]}),
            "within -128 to 255",
        ),
    ] {
        let mut map = map.clone();
        map["scenery"] = scenery;
        folders.write("to/levels/isle.json", map.to_string());
        let (is_valid, printed) = folders.run("check @to");
        assert!(!is_valid && printed.contains(cause), "{printed}");
    }
}
