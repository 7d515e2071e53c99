use serde_json::{Value, json};

use crate::rampart;

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_bots_match_is_checked_simulated_and_filmed() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["match.json", "match.html"].map(|name| folder.path().join(name));
    let [file, html] = paths.each_ref().map(|path| path.to_str().unwrap());
    let played = rampart(&["versus", "gorge", "--red", "sender"]);
    let headline = text(played.stderr);
    assert!(headline.starts_with("Blue won after "), "{headline}");
    std::fs::write(file, played.stdout).unwrap();

    assert!(text(rampart(&["check", file]).stdout).ends_with("valid, 0 warnings\n"));
    assert!(text(rampart(&["simulate", file]).stdout).starts_with(&headline));
    let trace = text(rampart(&["simulate", file, "--trace"]).stdout);
    let last: Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
    assert_eq!([&last["event"], &last["winner"]], ["decided", "blue"]);

    assert!(rampart(&["replay", file, "--html", html]).status.success());
    let page = std::fs::read_to_string(html).unwrap();
    let line = page
        .lines()
        .find_map(|it| it.strip_prefix("const films = "));
    let films: Value = serde_json::from_str(line.unwrap().trim_end_matches(';')).unwrap();
    assert_eq!(
        [&films[0]["outcome"], &films[1]["outcome"]],
        ["lost", "won"]
    );
    assert_eq!(films[0]["title"], "Gorge");
    assert_eq!(films[0]["towers"], json!([]));
    assert_ne!(films[1]["towers"], json!([]));
}

#[test]
fn a_fault_in_the_admins_table_fails_the_check_of_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("content")).unwrap();
    let table = folder.path().join("content/versus.yml");
    std::fs::write(&table, "figures: {castle_health: 0}").unwrap();
    for path in [folder.path(), &table] {
        let error = text(rampart(&["check", path.to_str().unwrap()]).stderr);
        assert!(
            error.contains("content/versus.yml: figures.castle_health"),
            "{error}"
        );
    }
}
