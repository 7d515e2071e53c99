//! Files as people save them, read through the crate's front door.

use std::collections::BTreeMap;

use rampart_content::{FILE_BYTES_MAX, Files, Languages, Report, parse_json, parse_yaml, typed};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
struct Tower {
    base_cost: u32,
    element: Element,
    #[serde(default)]
    enabled: bool,
    #[serde(default)]
    tags: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Element {
    Fire,
    DeepWater,
}

const DEFAULT: &[u8] = b"base_cost: 10\nelement: fire\ntags: [a, b]\n";

fn with_admin_copy(path: &str, bytes: &[u8]) -> (Files, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(path);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, bytes).unwrap();
    let defaults = Files::embedded(vec![
        ("tower.yml".into(), DEFAULT),
        ("lang/en/game.yml".into(), b"game: {won: Won, lost: Lost}"),
        ("lang/fr/game.yml".into(), "game: {won: Gagné}".as_bytes()),
    ]);
    (defaults.overridden_by(folder.path()), folder)
}

fn tower(admin_copy: &[u8]) -> (Option<Tower>, String) {
    let (files, _folder) = with_admin_copy("tower.yml", admin_copy);
    let mut report = Report::default();
    (files.table("tower.yml", &mut report), report.to_string())
}

#[test]
fn a_copy_as_people_save_it_reads_like_a_clean_one() {
    let expected = Tower {
        base_cost: 12,
        element: Element::DeepWater,
        enabled: true,
        tags: vec!["c".into()],
    };
    let typed = "\u{feff}Base-Cost: \" 12 \"\r\n\r\nELEMENT: Deep Water\r\nenabled: Yes\r\n\
                 tags:\r\n- c\r\n-\r\n";
    assert_eq!(tower(typed.as_bytes()), (Some(expected), String::new()));
}

#[test]
fn keys_that_the_copy_lacks_keep_their_defaults() {
    for copy in ["", "# all gone\n", "element: fire\nbase_cost:\n"] {
        assert_eq!(tower(copy.as_bytes()).0.unwrap().base_cost, 10, "{copy}");
    }
}

#[test]
fn an_error_names_every_key_and_index_on_its_way() {
    type Pairs = BTreeMap<Element, BTreeMap<u32, Vec<[u32; 2]>>>;
    for (text, place) in [
        ("Deep Water: {7: [[1, x]]}", "pairs.Deep Water.7[0][1]"),
        ("fire: {7: [null, [1, 2, 3]]}", "pairs.fire.7[1]"),
        ("fire: {seven: []}", "pairs.fire"),
        ("ice: {}", "pairs"),
    ] {
        let (value, mut report) = (parse_yaml("a.yml", text).unwrap(), Report::default());
        assert_eq!(typed::<Pairs>("a.yml", "pairs", &value, &mut report), None);
        assert_eq!(report.problems()[0].place, place);
    }
}

#[test]
fn a_misspelt_key_gets_a_suggestion() {
    assert_eq!(
        tower(b"base_cots: 3").1,
        "warning: tower.yml: base_cots: unknown key `base_cots`; did you mean `base_cost`?\n"
    );
}

#[test]
fn an_error_names_file_place_and_cause() {
    let cases: [(&[u8], &str); 6] = [
        (
            b"base_cost: 1,5",
            "base_cost: expected a whole number, found",
        ),
        (
            b"base_cost: 5000000000",
            "base_cost: expected a smaller whole number, found",
        ),
        (
            b"base_cost: -1",
            "base_cost: expected a whole number from 0",
        ),
        (b"element: fier", "element: unknown value `fier`; did you"),
        (b"a: 1\nb: [", "line 2 column"),
        (b"tags: [caf\xe9]", "not UTF-8"),
    ];
    for (copy, expected) in cases {
        let (tower, report) = tower(copy);
        assert_eq!(tower, None);
        let expected = format!("error: tower.yml: {expected}");
        assert!(report.starts_with(&expected), "{report}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let (_, report) = tower(&vec![b' '; FILE_BYTES_MAX as usize + 1]);
    assert_eq!(report, "error: tower.yml: larger than the limit of 8 MiB\n");
}

#[test]
fn a_text_falls_back_to_its_language_and_then_to_english() {
    let (files, _folder) = with_admin_copy(
        "lang/fr_CA.json",
        r#"{"game.bye": ["Bye", "là"]}"#.as_bytes(),
    );
    let languages = Languages::load(&files, "lang", &mut Report::default());
    let find = |key| languages.find("fr_ca", key);
    assert_eq!(find("game.bye"), Some("Bye\nlà"));
    assert_eq!(find("game.won"), Some("Gagné"));
    assert_eq!(find("game.lost"), Some("Lost"));
    assert_eq!(find("game.drawn"), None);
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    for parse in [parse_json, parse_yaml] {
        assert!(parse("deep", &nested(64)).is_ok());
        for depth in [129, 100_000] {
            let problem = parse("deep", &nested(depth)).unwrap_err();
            assert!(problem.to_string().contains("nested too deeply"));
        }
    }
}

#[test]
fn an_error_is_not_repeated_as_a_warning() {
    let (mut first, mut second) = (Report::default(), Report::default());
    first.error("a.yml", "key", "wrong");
    first.warn("a.yml", "key", "wrong");
    second.warn("a.yml", "key", "wrong");
    second.error("a.yml", "key", "wrong");
    for report in [first, second] {
        assert_eq!(report.to_string(), "error: a.yml: key: wrong\n");
    }
}
