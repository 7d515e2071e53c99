use std::fs;

use rampart_content::{Files, Report, repository_files};
use rampart_defence::{Map, Rules, Scenario};
use serde_json::json;

use crate::{DUMMY, RULES, Trace, parse, sketch};

const WAVE_FILE: &str = "\u{feff}isEnabled: true\r
baseMobAmount: 7\r
waveEntities:\r
- wave=1:entityType=ZOMBIE:healthMultiplier=1.0\r
-\r
- ' Wave = 2 : entitytype = minecraft:Wither Skeleton : BOSS '\r
suddenDeathWaveEntities:\r
- wave=1:entityType=BLAZE\r
prewaveMessages:\r
- { wave: 2, message: Brace }\r
waveMessages:\r
- 1: [Here, they come]\r
";

fn load(files: &[(&str, &str)]) -> Result<Map, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut report = Report::default();
    let map = Map::load(
        &Files::defaults_in(folder.path()),
        files[0].0,
        &RULES,
        &mut report,
    );
    map.ok_or_else(|| report.to_string())
}

const MAP: (&str, &str) = ("levels/a.json", r#"{"grid": ["S.C"], "waves": "w.yml"}"#);

#[test]
fn a_wave_file_is_read_beside_the_map_or_from_the_waves_folder() {
    let map = load(&[MAP, ("levels/w.yml", WAVE_FILE)]).unwrap();
    assert_eq!(map, load(&[MAP, ("waves/w.yml", WAVE_FILE)]).unwrap());
    let group = |wave| map.waves.wave(wave, &RULES.enemies).groups.remove(0);
    assert_eq!((group(1).amount, group(2).amount), (7, 1));
    let mobs = [2, 3, 4].map(|wave| group(wave).entry.entity_type.clone());
    assert_eq!(mobs, ["wither_skeleton", "blaze", "blaze"]);
    assert!(map.file.prewave_messages.of(2).eq(["Brace"]));
    assert!(map.file.wave_messages.of(1).eq(["Here", "they come"]));
    assert!(map.is_enabled());
}

#[test]
fn a_wave_file_can_switch_its_maps_off() {
    let off = WAVE_FILE.replace("isEnabled: true", "isEnabled: false");
    assert!(!load(&[MAP, ("waves/w.yml", &off)]).unwrap().is_enabled());
}

#[test]
fn a_fault_in_a_wave_file_is_reported_there() {
    let bad = WAVE_FILE.replace("BLAZE", "BLAZ");
    assert_eq!(
        load(&[MAP, ("waves/w.yml", &bad)]).unwrap_err(),
        "error: waves/w.yml: suddenDeathWaveEntities[0]: entityType: unknown mob `BLAZ`; \
         did you mean `blaze`?\n"
    );
    assert!(
        load(&[MAP])
            .unwrap_err()
            .contains("levels/a.json: waves: there is no wave file")
    );
}

#[test]
fn a_wave_file_may_not_leave_the_folder() {
    for name in [
        "../w.yml",
        "/w.yml",
        "a/../../w.yml",
        "..\\w.yml",
        "C:w.yml",
    ] {
        let map = json!({ "grid": ["S.C"], "waves": name }).to_string();
        let error = load(&[("levels/a.json", &map), ("w.yml", WAVE_FILE)]).unwrap_err();
        assert!(error.contains("leaves the map's folder"), "{error}");
    }
}

#[test]
fn a_scenario_finds_its_map_beside_itself() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("w.yml", WAVE_FILE);
    write("map.json", MAP.1);
    for map in ["map.json".into(), folder.path().join("map.json")] {
        write("game.json", &json!({ "map": map, "ticks": 5 }).to_string());
        let (path, mut report) = (folder.path().join("game.json"), Report::default());
        let scenario = Scenario::load(&path, &repository_files!(), &mut report).unwrap();
        assert_eq!(
            (
                scenario.setup.starting_gold,
                scenario.setup.map.waves.last()
            ),
            (500, 2)
        );
    }
}

#[test]
fn a_scenario_typed_loosely_plays_like_a_clean_one() {
    let clean = r#"{"map": {"grid": ["S..C", "...."], "waves": ["wave=1:entityType=ZOMBIE"]},
        "ticks": 99, "actions": [{"tick": 0, "do": "place", "tower": "gold_mine", "at": [1, 1]},
        {"tick": 1, "do": "next_wave"}]}"#;
    let loose = r#"{"Map": {"GRID": [" s..c ", "", "...."], "waves": ["", "WAVE=1:entitytype=zombie:"]},
        "ticks": "99", "actions": [{"tick": 1.0, "do": "Next Wave"},
        {"tick": 0, "do": "PLACE", "tower": "Gold-Mine", "at": ["1", 1]}]}"#;
    assert_eq!(
        Trace::of(&parse(loose).unwrap()),
        Trace::of(&parse(clean).unwrap())
    );
}

#[test]
fn bad_input_is_named_by_file_place_and_cause() {
    let good = || sketch(&["S.C"], &[DUMMY]);
    let grid = |rows: &[&str]| sketch(rows, &[DUMMY]);
    let entry = |keys: &str| sketch(&["S.C"], &[keys]);
    let wide = format!("S{}C", ".".repeat(127));
    let cases = [
        (
            grid(&["S.C", ".."]),
            "map.grid[1]: this row has 2 squares, but the first has 3",
        ),
        (
            grid(&["SxC"]),
            "map.grid[0]: unknown square `x` in column 1",
        ),
        (grid(&["..C"]), "map.grid: there is no spawn"),
        (grid(&["S.."]), "map.grid: there is no castle"),
        (
            grid(&["S#C"]),
            "map.grid: no path leads from the spawn at [0, 0]",
        ),
        (grid(&[]), "map.grid: the grid has 0 columns"),
        (
            grid(&[&wide]),
            "map.grid: the grid has 129 columns and 1 rows; the limit",
        ),
        (
            sketch(&["S.C"], &[]),
            "map.waves: there must be at least one",
        ),
        (
            entry("helth=3"),
            "map.waves[0]: unknown key `helth`; did you mean `health`?",
        ),
        (
            entry("health=NaN"),
            "map.waves[0]: health: expected a number",
        ),
        (
            entry("speed=-1"),
            "map.waves[0]: speed: expected a number from 0 to 1000, found `-1`",
        ),
        (
            entry("amount=10001"),
            "map.waves[0]: amount: expected a whole number from 1 to 10000",
        ),
        (
            entry("amount=1:amount=2"),
            "map.waves[0]: `amount` is given twice",
        ),
        (
            entry("boss=maybe"),
            "map.waves[0]: boss: expected true or false",
        ),
        (
            entry("element=wood"),
            "map.waves[0]: element: unknown element `wood`",
        ),
        (
            good().with("map.waves", json!(["wave=1"])),
            "map.waves[0]: `entityType=` is missing",
        ),
        (
            good().with("map.castle_health", 0),
            "map.castle_health: must be at least 1",
        ),
        (
            good().with("map.chests", json!([{ "at": [1, 0] }])),
            "map.chests[0].at: the grid has no $",
        ),
        (
            good().with("map", "none.json"),
            "map: there is no map file `none.json`",
        ),
        (
            good().with("ticks", 100_000_001),
            "ticks: more than the limit",
        ),
        (
            good().with("first_wave", 2),
            "first_wave: the map has no wave 2",
        ),
        (
            good().place(0, "basik", [1, 0]),
            "actions[0].tower: unknown tower `basik`; did you mean `basic`?",
        ),
        (
            good().act(json!({ "tick": 0, "do": "sell" })),
            "actions[0]: `at` is missing",
        ),
        (
            good().with("rules.enemies.build_ticks", 0),
            "rules.enemies.build_ticks: 0 is not from",
        ),
    ];
    for (sketch, message) in cases {
        let error = sketch.error();
        assert!(
            error.starts_with(&format!("error: test.json: {message}")),
            "{error}"
        );
    }
}

#[test]
fn an_admins_table_overrides_key_by_key_and_is_checked() {
    let load = |text: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("content")).unwrap();
        fs::write(folder.path().join("content/towers.yml"), text).unwrap();
        let mut report = Report::default();
        let rules = Rules::load(
            &repository_files!().overridden_by(folder.path()),
            &mut report,
        );
        rules.ok_or_else(|| report.to_string())
    };
    let rules = load("towers: { Basic: { cost: 12, body: STRAY } }").unwrap();
    let basic = rules.tower(rampart_defence::TowerKind::BASIC);
    assert_eq!(
        (basic.cost, &*basic.body, &*basic.material),
        (12, "stray", "arrow")
    );
    assert_eq!(
        load("combat: { interval_ticks: 0 }").unwrap_err(),
        "error: content/towers.yml: combat.interval_ticks: 0 is not from 1 to 72000\n"
    );
}
