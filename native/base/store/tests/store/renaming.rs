//! A level whose id has changed.

use rampart_store::{Answer, EVERYONE, Query, Renaming, Score, Store, Write};

use crate::copy::{copy, moving_to};
use crate::place::{ALEX, Place, STEVE, add, ask, claim, enter, fact, profile, score};

on_both_backends!(
    all_is_carried_over_once_though_three_servers_do_it,
    what_the_new_id_has_already_stays,
    a_later_bearer_of_the_old_id_keeps_its_rows,
    an_id_that_was_kept_is_never_renamed,
);

const OLD: &str = "cafe_/a";
const NEW: &str = "café/a";

fn rename(from: &str, to: &str) -> Write {
    let keys = |kind| [from, to].map(|level| format!("{kind}{level}"));
    Write::RenameLevel(Renaming {
        level: keys(""),
        counter: keys("finished."),
        claim: keys("owed."),
    })
}

/// Alex finishes the level, is paid, and enters its top ten.
fn win(store: &mut Store, level: &str, game: &str, wave: u32) {
    store.write(add(ALEX, &format!("finished.{level}"), 1));
    store.write(enter(Score {
        level: level.into(),
        players: vec![(ALEX, "Alex".into())],
        ..score(game, wave)
    }));
    assert!(claim(store, ALEX, &format!("owed.{level}")));
}

fn finished(store: &mut Store, level: &str) -> i64 {
    profile(store, ALEX).counter(&format!("finished.{level}"))
}

fn top(store: &mut Store, level: &str) -> Vec<String> {
    let level = level.into();
    let Answer::TopScores(scores) = ask(store, Query::TopScores { level }) else {
        panic!("no scores");
    };
    scores.into_iter().map(|score| score.id).collect()
}

fn assert_carried_over(store: &mut Store) {
    assert!(finished(store, NEW) > 0);
    assert_eq!(top(store, NEW), ["game"]);
    let replay = ask(store, Query::Replay { id: "game".into() });
    assert!(matches!(replay, Answer::Replay(Some(it)) if it.level == NEW));
    assert!(!claim(store, ALEX, &format!("owed.{NEW}")));
    assert!(claim(store, STEVE, &format!("owed.{NEW}")));
}

fn all_is_carried_over_once_though_three_servers_do_it(place: &Place) {
    let mut stores = [place.open(), place.open(), place.open()];
    win(&mut stores[0], OLD, "game", 3);
    // In a LIKE, the old id would match this one.
    win(&mut stores[0], "cafes/a", "other", 4);
    for store in &mut stores {
        store.write(rename(OLD, NEW));
    }
    drop(stores);
    let mut store = place.open();
    store.write(rename(OLD, NEW));
    assert_carried_over(&mut store);
    assert_eq!(finished(&mut store, NEW), 1);
    assert_eq!(top(&mut store, "cafes/a"), ["other"]);
}

fn what_the_new_id_has_already_stays(place: &Place) {
    let mut store = place.open();
    win(&mut store, OLD, "game", 3);
    win(&mut store, NEW, "worse", 2);
    store.write(add(ALEX, &format!("finished.{NEW}"), 4));
    store.write(rename(OLD, NEW));
    assert_carried_over(&mut store);
    assert_eq!(finished(&mut store, NEW), 5);
}

fn a_later_bearer_of_the_old_id_keeps_its_rows(place: &Place) {
    let mut store = place.open();
    store.write(rename(OLD, NEW));
    win(&mut store, OLD, "game", 3);
    assert_renaming_does_nothing(&mut store);
}

fn an_id_that_was_kept_is_never_renamed(place: &Place) {
    let mut store = place.open();
    win(&mut store, OLD, "game", 3);
    store.write(rename(OLD, OLD));
    assert_renaming_does_nothing(&mut store);
}

fn assert_renaming_does_nothing(store: &mut Store) {
    store.write(rename(OLD, NEW));
    assert_eq!((finished(store, OLD), finished(store, NEW)), (1, 0));
    assert_eq!(top(store, OLD), ["game"]);
    assert!(claim(store, ALEX, &format!("owed.{NEW}")));
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_file_that_is_copied_after_the_renaming_is_renamed_too() {
    let network = Place::mariadb();
    let local = moving_to(&network);
    let (mut store, mut shared) = (local.open(), network.open());
    win(&mut store, OLD, "game", 3);
    shared.write(rename(OLD, NEW));
    // Renamings share their owner with the facts that features keep for everyone.
    for side in [&mut store, &mut shared] {
        side.write(fact(EVERYONE, "jobs.curve_checked", Some("1")));
    }
    assert!(top(&mut shared, NEW).is_empty());
    copy(&mut store);
    assert_carried_over(&mut shared);
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn what_was_copied_before_the_renaming_is_renamed_too() {
    let network = Place::mariadb();
    let local = moving_to(&network);
    let mut store = local.open();
    win(&mut store, OLD, "game", 3);
    copy(&mut store);
    store.write(rename(OLD, NEW));
    copy(&mut store);
    assert_carried_over(&mut network.open());
}
