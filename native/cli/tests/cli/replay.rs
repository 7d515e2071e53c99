use serde_json::{Value, json};

use crate::rampart;

fn page(scenario: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let [file, html] = ["game.json", "new/game.html"].map(|name| folder.path().join(name));
    std::fs::write(&file, scenario).unwrap();
    let output = rampart(&[
        "replay",
        file.to_str().unwrap(),
        "--html",
        html.to_str().unwrap(),
    ]);
    assert!(output.status.success(), "{output:?}");
    std::fs::read_to_string(html).unwrap()
}

fn film(page: &str) -> Value {
    let mut lines = page.lines();
    let line = lines.find_map(|line| line.strip_prefix("const film = "));
    serde_json::from_str(line.unwrap().trim_end_matches(';')).unwrap()
}

fn scenario(name: &str) -> String {
    let wave = format!("wave=1:entityType=HUSK:amount=1:health=9:speed=6:name={name}");
    let map = json!({"name": name, "grid": ["S..", "..C"], "waves": [wave]});
    let place = json!({"tick": 0, "do": "place", "tower": "basic", "at": [0, 1]});
    let actions = json!([place, {"tick": 10, "do": "next_wave"}]);
    json!({"map": map, "ticks": 600, "actions": actions}).to_string()
}

#[test]
fn the_film_keeps_only_what_changes() {
    let film = film(&page(&scenario("Gate")));
    assert_eq!(film["gold"], json!([0, 500, 0, 490]));
    assert_eq!(film["wave"], json!([0, 0, 10, 1]));
    assert_eq!(film["castle"], json!([0, 20, 40, 19]));
    // A square in 10 ticks: two east, then south until the tick before it is in.
    assert_eq!(
        film["enemies"][0][1],
        json!([10, 50, 50, 20, 250, 50, 9, 250, 140])
    );
    assert_eq!(film["towers"][0]["volleys"], json!([10, 0, 1, 0]));
}

#[test]
fn names_stay_text_and_nothing_is_fetched() {
    let name = "</script><!--/*STYLE*/";
    let page = page(&scenario(name));
    assert_eq!(film(&page)["title"], name);
    assert_eq!(film(&page)["breeds"][0]["name"], name);
    assert_eq!(page.matches("</script>").count(), 1);
    for mark in ["<!--", "innerHTML", "http:", "https:", " src="] {
        assert!(!page.contains(mark), "{mark}");
    }
}

#[test]
fn the_obedient_bots_seed_picks_its_squares_and_its_plan_replays_to_a_win() {
    let obey = |level, seed| rampart(&["plan", level, "--style", "obedient", "--seed", seed]);
    let [first, again, other] = ["1", "1", "2"].map(|seed| obey("tutorial/level1", seed).stdout);
    let actions = |plan| serde_json::from_slice::<Value>(plan).unwrap()["actions"].take();
    assert_eq!(first, again);
    assert_ne!(actions(&first), actions(&other));
    let page = page(std::str::from_utf8(&first).unwrap());
    assert_eq!(film(&page)["outcome"], "won");
    assert!(
        obey("meadow", "1")
            .stderr
            .ends_with(b"No step of this level calls a wave\n")
    );
}

#[test]
fn the_bots_plan_replays_to_a_win_in_a_small_page() {
    let plan = rampart(&["plan", "frontier/level3"]);
    assert!(plan.stderr.starts_with(b"Won in wave"));
    let page = page(&String::from_utf8(plan.stdout).unwrap());
    assert_eq!(film(&page)["outcome"], "won");
    assert!(film(&page)["ticks"].as_u64().unwrap() > 10_000 && page.len() < 300_000);
}

#[test]
fn the_bot_plays_with_a_twist() {
    let plan = rampart(&["plan", "meadow", "--twist", "inheritance", "--waves", "1"]);
    let plan: Value = serde_json::from_slice(&plan.stdout).unwrap();
    assert_eq!(plan["starting_gold"], 5 * 250);
}

#[test]
fn a_difficulty_is_a_flag_or_a_suffix() {
    let plan = |words: &[&str]| rampart(&[&["plan", "--waves", "1"], words].concat());
    let hard = plan(&["meadow", "--difficulty", "Hard"]).stdout;
    assert_eq!(hard, plan(&["meadow:hard"]).stdout);
    let health = |plan: &[u8]| {
        let plan: Value = serde_json::from_slice(plan).unwrap();
        plan["rules"]["enemies"]["health"].as_f64().unwrap()
    };
    assert!(health(&hard) > health(&plan(&["meadow"]).stdout));
    let error = String::from_utf8(plan(&["meadow", "--difficulty", "hrad"]).stderr).unwrap();
    assert!(error.contains("did you mean `hard`?"), "{error}");
}

#[test]
fn bad_input_is_refused_and_the_scenario_is_never_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, scenario("Gate")).unwrap();
    assert_eq!(
        rampart(&["replay", path, "--html", path]).status.code(),
        Some(1)
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), scenario("Gate"));
    let error = String::from_utf8(rampart(&["plan", "medow"]).stderr).unwrap();
    assert!(error.contains("did you mean `meadow`?"), "{error}");
}
