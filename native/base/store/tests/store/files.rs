//! The files in the data folder: released formats, damaged ones, and the settings.

use std::fs;

use rampart_content::{Report, repository_files};
use rampart_store::{
    Answer, Debt, Error, Feat, Profile, Query, Settings, Snapshot, Standing, Store,
};
use serde_json::json;

use crate::place::{
    ALEX, JOURNAL, Place, STEVE, add, ask, claim, debts, profile, replay_text, top_ids, top_scores,
    xp,
};

const DATABASE_1: &[u8] = include_bytes!("../../../../../tests/formats/database-v1.db");
const DATABASE_2: &[u8] = include_bytes!("../../../../../tests/formats/database-v2.db");
const DATABASE_3: &[u8] = include_bytes!("../../../../../tests/formats/database-v3.db");
const JOURNAL_1: &str = include_str!("../../../../../tests/formats/journal-v1.jsonl");
const JOURNAL_2: &str = include_str!("../../../../../tests/formats/journal-v2.jsonl");
const JOURNAL_3: &str = include_str!("../../../../../tests/formats/journal-v3.jsonl");
const JOURNAL_4: &str = include_str!("../../../../../tests/formats/journal-v4.jsonl");
const JOURNAL_5: &str = include_str!("../../../../../tests/formats/journal-v5.jsonl");
const JOURNAL_6: &str = include_str!("../../../../../tests/formats/journal-v6.jsonl");
const MARK_1: &str = include_str!("../../../../../tests/formats/database-mark-v1.json");
const MARK: &str = "database-mark.json";

fn holding(name: &str, bytes: impl AsRef<[u8]>) -> Place {
    let place = Place::sqlite();
    fs::write(place.folder().join(name), bytes).unwrap();
    place
}

/// Opening must fail and leave the file as it was.
fn refusal(name: &str, bytes: &[u8]) -> Error {
    let place = holding(name, bytes);
    let error = Store::open(Settings::default(), place.folder()).err();
    assert!(fs::read(place.folder().join(name)).unwrap() == bytes);
    error.expect("it is refused")
}

/// Both fixtures hold the same story, with one write of each kind.
fn assert_holds_the_fixture(store: &mut Store) {
    let expected = Profile {
        name: "Alex".into(),
        counters: [("level".into(), 3), ("xp".into(), 120)].into(),
        facts: [("job".into(), "miner".into())].into(),
    };
    assert_eq!(profile(store, ALEX), expected);
    assert_eq!(top_ids(store), ["0123456789ab"]);
    assert_eq!(replay_text(store, "0123456789ab").unwrap(), "won");
    assert_eq!(replay_text(store, "ba9876543210").unwrap(), "left");
    let snapshot = Snapshot {
        time_ms: 1_700_000_000_000,
        bytes: vec![0, 1, 255],
    };
    let answer = ask(store, Query::Snapshots(ALEX));
    assert_eq!(answer, Answer::Snapshots(vec![snapshot]));
}

#[test]
fn the_first_database_format_opens() {
    let place = holding("rampart.db", DATABASE_1);
    let mut store = place.open();
    assert_holds_the_fixture(&mut store);
    assert!(!claim(&mut store, ALEX, "reward"));
}

#[test]
fn the_first_journal_format_opens() {
    assert_holds_the_fixture(&mut holding(JOURNAL, JOURNAL_1).open());
}

#[test]
fn the_second_journal_format_opens() {
    let place = holding(JOURNAL, JOURNAL_2);
    fs::write(place.folder().join(MARK), MARK_1).unwrap();
    let mut store = place.open();
    let expected = Profile {
        name: "Alex".into(),
        counters: [("level".into(), 8), ("xp".into(), 120)].into(),
        facts: [("job".into(), "miner".into())].into(),
    };
    assert_eq!(profile(&mut store, ALEX), expected);
    assert_eq!(profile(&mut store, STEVE).counter("xp"), 7);
    assert!(!claim(&mut store, ALEX, "reward"));
}

#[test]
fn the_second_database_format_and_the_third_journal_format_open() {
    let expected = Debt {
        id: "00000000000a".into(),
        stamp: 1_700_000_000_000_020,
        revision: 4_294_967_297,
        standing: Standing::Doubtful,
        content: "changed".into(),
    };
    for place in [
        holding("rampart.db", DATABASE_2),
        holding(JOURNAL, JOURNAL_3),
    ] {
        let mut store = place.open();
        assert!(!claim(&mut store, ALEX, "reward"));
        assert_eq!(debts(&mut store, ALEX), std::slice::from_ref(&expected));
    }
}

#[test]
fn the_fourth_journal_format_opens() {
    let place = holding(JOURNAL, JOURNAL_4);
    assert_eq!(xp(&mut place.open()), 120);
    assert_eq!(place.row_count("rampart_copied WHERE amount = 100"), 1);
}

#[test]
fn the_third_database_format_and_the_sixth_journal_format_open() {
    let expected = Feat {
        beaten_wave: 6,
        kill_count: 4,
        leak_count: 3,
    };
    for place in [
        holding("rampart.db", DATABASE_3),
        holding(JOURNAL, JOURNAL_6),
    ] {
        assert_eq!(top_scores(&mut place.open())[0].feat, Some(expected));
    }
}

#[test]
fn the_first_mark_format_opens() {
    let place = holding(MARK, MARK_1);
    fs::write(place.folder().join("rampart.db"), DATABASE_1).unwrap();
    let loss = place.open().status().loss.unwrap();
    assert!(loss.cause.contains("lacks this server's last writes"));
}

#[test]
fn a_database_from_before_there_were_marks_is_no_loss() {
    assert_eq!(holding("rampart.db", DATABASE_1).open().status().loss, None);
}

#[test]
fn a_damaged_mark_is_replaced_and_a_newer_one_refused() {
    let place = holding(MARK, "");
    assert_eq!(place.open().status().loss, None);
    assert!(
        fs::read_to_string(place.folder().join(MARK))
            .unwrap()
            .contains("rampart.db")
    );
    let error = refusal(MARK, b"{\"version\":2}");
    assert!(matches!(error, Error::Newer { found: 2, .. }), "{error:?}");
}

#[test]
fn a_new_database_has_a_write_ahead_log() {
    let place = Place::sqlite();
    place.open();
    let file = place.sqlite_file();
    let mode = file.query_row("PRAGMA journal_mode", [], |row| row.get::<_, String>(0));
    assert_eq!(mode.unwrap(), "wal");
}

#[test]
fn a_corrupt_database_is_refused_and_left_untouched() {
    let middle = DATABASE_1.len() / 2;
    let mut overwritten = DATABASE_1.to_vec();
    overwritten[middle..].fill(0xAB);
    for bytes in [
        &b"not a database, though long enough to be read as one".repeat(9)[..],
        &DATABASE_1[..middle],
        &overwritten,
    ] {
        let error = refusal("rampart.db", bytes);
        assert!(matches!(error, Error::Corrupt { .. }), "{error:?}");
    }
}

#[test]
fn a_corrupt_or_newer_journal_is_refused_and_left_untouched() {
    let error = refusal(JOURNAL, format!("{JOURNAL_1}nonsense\n").as_bytes());
    assert!(error.to_string().starts_with("line 3 of "), "{error}");
    let error = refusal(JOURNAL, b"{\"version\":99,\"other\":[]}\n");
    assert!(matches!(error, Error::Newer { found: 99, .. }), "{error:?}");
}

#[test]
fn a_journal_cut_short_by_a_crash_gives_its_whole_lines() {
    let torn = &JOURNAL_1[..JOURNAL_1.len() - 20];
    assert_eq!(xp(&mut holding(JOURNAL, torn).open()), 100);
}

/// How far the writer gets before each pause depends on the disk, and must not show.
#[test]
fn a_long_journal_is_worked_off_across_logins_and_restarts() {
    let line = |number| {
        let write = json!({"stamp": number, "write": add(ALEX, "xp", 1)});
        let batch = json!({"writer": "earlier", "number": number, "writes": [write]});
        format!("{}\n", json!({"version": 1, "batch": batch}))
    };
    let place = holding(JOURNAL, (1..=500).map(line).collect::<String>());
    for restart_count in 1..=2 {
        let mut store = place.open();
        store.write(add(ALEX, "xp", 1));
        assert_eq!(xp(&mut store), 500 + restart_count);
    }
}

#[test]
fn the_bundled_settings_are_the_defaults() {
    #[derive(serde::Deserialize)]
    struct Section {
        store: Settings,
    }
    let mut report = Report::default();
    let section = repository_files!().table::<Section>("config/store.yml", &mut report);
    let mut settings = section.unwrap().store;
    settings.validate("config.yml", &mut report);
    assert_eq!(settings, Settings::default());
    assert_eq!(report.to_string(), "");

    settings.snapshots_kept = 0;
    settings.validate("config.yml", &mut report);
    let expected = "error: config.yml: store.snapshots_kept: must be from 1 to 100\n";
    assert_eq!(report.to_string(), expected);
}

#[test]
fn the_password_stays_out_of_logs() {
    let mut settings = Settings::default();
    settings.mariadb.password = "hunter2".into();
    assert!(!format!("{settings:?}").contains("hunter2"));
}

#[test]
fn a_journal_of_version_5_renames_a_level() {
    let place = holding(JOURNAL, JOURNAL_5);
    let profile = profile(&mut place.open(), ALEX);
    assert_eq!(profile.counter("td.finished.café/a"), 2);
}
