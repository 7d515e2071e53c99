//! Unfinished games, which one server at a time has open.

use std::fs;

use rampart_store::{Answer, Error, GameChange, GameContent, Moves, Query, Store};
use tempfile::TempDir;
use uuid::Uuid;

use crate::copy::{copy, moving_to};
use crate::place::{ALEX, JOURNAL, Place, STEVE, ask};

on_both_backends!(
    a_game_is_open_on_one_server_at_a_time,
    a_new_game_replaces_the_last_even_where_that_is_open,
    a_crashed_server_lets_go_of_its_games_as_far_as_they_had_come,
    games_are_dropped_after_their_days,
);

const RUNNING: &str = "running-games.json";

fn begin(store: &mut Store, player: Uuid, id: &str) {
    let (level, beginning) = ("meadow".into(), "map".into());
    let change = GameChange::Begin {
        player,
        level,
        beginning,
    };
    store.change_game(id, change);
    advance(store, id, 0, 10);
}

fn moves(position: u32) -> Moves {
    let text = format!("move {position}");
    Moves { position, text }
}

fn advance(store: &mut Store, id: &str, position: u32, ticks: u32) {
    let change = GameChange::Advance {
        ticks,
        state: "team".into(),
        moves: Some(moves(position)),
    };
    store.change_game(id, change);
    store.flush();
}

fn change(store: &mut Store, id: &str, change: GameChange) {
    store.change_game(id, change);
    store.flush();
}

fn release(store: &Store, id: &str, ticks: u32) {
    store.open_game(id.into()).set_ticks(ticks);
    store.flush();
}

fn take(store: &mut Store, id: &str) -> Option<GameContent> {
    store.change_game(id, GameChange::Take);
    match ask(store, Query::GameContent { id: id.into() }) {
        Answer::GameContent(content) => content,
        other => panic!("{other:?}"),
    }
}

fn saved_id(store: &mut Store, player: Uuid) -> Option<String> {
    match ask(store, Query::SavedGame(player)) {
        Answer::SavedGame(game) => game.map(|it| it.id),
        other => panic!("{other:?}"),
    }
}

fn content(move_count: u32, ticks: u32) -> Option<GameContent> {
    Some(GameContent {
        beginning: "map".into(),
        moves: (0..move_count).map(moves).collect(),
        state: "team".into(),
        ticks,
    })
}

fn a_game_is_open_on_one_server_at_a_time(place: &Place) {
    let (mut old, mut new) = (place.open(), place.open());
    begin(&mut old, ALEX, "a");
    assert_eq!(take(&mut new, "a"), None);
    advance(&mut new, "a", 5, 99);
    change(&mut new, "a", GameChange::End);
    release(&new, "a", 99);
    assert_eq!(take(&mut new, "a"), None);

    advance(&mut old, "a", 1, 20);
    release(&old, "a", 25);
    assert_eq!(take(&mut new, "a"), content(2, 25));
    assert_eq!(take(&mut old, "a"), None);

    change(&mut new, "a", GameChange::End);
    assert_eq!(saved_id(&mut old, ALEX), None);
    assert_eq!(place.row_count("rampart_saved_moves"), 0);
    assert_eq!(old.status().loss, None);
}

fn a_new_game_replaces_the_last_even_where_that_is_open(place: &Place) {
    let (mut old, mut new) = (place.open(), place.open());
    begin(&mut old, ALEX, "a");
    begin(&mut new, ALEX, "b");
    advance(&mut old, "a", 1, 20);
    change(&mut old, "a", GameChange::End);
    assert_eq!(saved_id(&mut new, ALEX).unwrap(), "b");
    assert_eq!(place.row_count("rampart_saved_moves"), 1);
}

fn a_crashed_server_lets_go_of_its_games_as_far_as_they_had_come(place: &Place) {
    let mut crashing = place.open();
    let open = crashing.open_game("a".into());
    begin(&mut crashing, ALEX, "a");
    open.set_ticks(77);
    crashing.close();
    let elsewhere = TempDir::new().unwrap();
    fs::rename(place.folder().join(RUNNING), elsewhere.path().join(RUNNING)).unwrap();
    let mut other = place.open();
    begin(&mut other, STEVE, "b");
    assert_eq!(take(&mut other, "a"), None);

    fs::rename(elsewhere.path().join(RUNNING), place.folder().join(RUNNING)).unwrap();
    let mut restarted = place.open();
    assert_eq!(take(&mut restarted, "b"), None);
    assert_eq!(take(&mut other, "a"), content(1, 77));
    assert!(!place.folder().join(RUNNING).exists());
}

fn games_are_dropped_after_their_days(place: &Place) {
    let mut store = place.open();
    begin(&mut store, ALEX, "a");
    for (days, expected) in [(29, Some("a".to_owned())), (2, None)] {
        let micros = days * 86_400_000_000_i64;
        place.execute(&format!(
            "UPDATE rampart_saved_games SET stamp = stamp - {micros}"
        ));
        begin(&mut store, STEVE, &format!("b{days}"));
        assert_eq!(saved_id(&mut store, ALEX), expected);
    }
}

#[cfg_attr(feature = "mariadb-tests", test)]
fn a_second_copy_does_not_bring_back_a_finished_game() {
    let network = Place::mariadb();
    let local = moving_to(&network);
    let (mut store, mut shared) = (local.open(), network.open());
    begin(&mut store, ALEX, "a");
    release(&store, "a", 0);
    copy(&mut store);
    assert_eq!(take(&mut shared, "a"), content(1, 10));
    change(&mut shared, "a", GameChange::End);
    copy(&mut store);
    assert_eq!(saved_id(&mut shared, ALEX), None);
    assert_eq!(network.row_count("rampart_saved_moves"), 0);
}

/// Each fixture has the game open in one run, which the list of running games names.
#[test]
fn the_first_formats_of_saved_games_open() {
    let database = include_bytes!("../../../../../tests/formats/database-v4.db");
    let journal = include_bytes!("../../../../../tests/formats/journal-v7.jsonl");
    let running = include_bytes!("../../../../../tests/formats/running-games-v1.json");
    for (name, bytes) in [("rampart.db", &database[..]), (JOURNAL, journal)] {
        let place = Place::sqlite();
        fs::write(place.folder().join(name), bytes).unwrap();
        fs::write(place.folder().join(RUNNING), running).unwrap();
        assert_eq!(take(&mut place.open(), "00000000000a"), content(1, 77));
    }
}

#[test]
fn a_damaged_list_of_running_games_is_replaced_and_a_newer_one_refused() {
    let place = Place::sqlite();
    fs::write(place.folder().join(RUNNING), "").unwrap();
    drop(place.open());
    assert!(!place.folder().join(RUNNING).exists());
    fs::write(place.folder().join(RUNNING), "{\"version\":2}").unwrap();
    let error = Store::open(place.settings.clone(), place.folder()).err();
    assert!(
        matches!(error, Some(Error::Newer { found: 2, .. })),
        "{error:?}"
    );
}
