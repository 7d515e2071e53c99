//! Scores and players that are taken off the boards.

use rampart_store::{Answer, Query, Score, Store, Struck, Write};
use uuid::Uuid;

use crate::place::{Place, ask, enter, replay_text, score, top_ids};

const JOURNAL_9: &str = include_str!("../../../../../tests/formats/journal-v9.jsonl");
const CHEAT: Uuid = Uuid::from_u128(7);

on_both_backends!(
    the_next_score_moves_up_and_a_lifted_strike_restores_all,
    a_players_next_best_takes_the_place_of_a_struck_score,
    a_struck_player_is_on_no_board_of_any_server,
    a_score_that_arrives_after_its_strike_stays_off,
);

fn strike(store: &mut Store, struck: Struck, is_struck: bool) {
    let label = is_struck.then(|| "label".to_owned());
    store.write(Write::Strike { struck, label });
}

fn by(players: &[Uuid], id: &str, wave: u32) -> Score {
    Score {
        players: players.iter().map(|&it| (it, "Name".to_owned())).collect(),
        ..score(id, wave)
    }
}

fn the_next_score_moves_up_and_a_lifted_strike_restores_all(place: &Place) {
    let mut store = place.open();
    for wave in 1..=11 {
        store.write(enter(score(&wave.to_string(), wave)));
    }
    strike(&mut store, Struck::Score("11".into()), true);
    assert_eq!(
        top_ids(&mut store),
        ["10", "9", "8", "7", "6", "5", "4", "3", "2", "1"]
    );
    assert_eq!(replay_text(&mut store, "11").unwrap(), "replay of 11");

    strike(&mut store, Struck::Score("11".into()), false);
    assert_eq!(
        top_ids(&mut store),
        ["11", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
    );
    assert_eq!(ask(&mut store, Query::Strikes), Answer::Strikes(Vec::new()));
}

fn a_players_next_best_takes_the_place_of_a_struck_score(place: &Place) {
    let mut store = place.open();
    for wave in [2, 4, 1, 90, 3] {
        store.write(enter(by(&[CHEAT], &wave.to_string(), wave)));
    }
    assert_eq!(top_ids(&mut store), ["90"]);
    for (struck, next) in [("90", "4"), ("4", "3"), ("3", "2")] {
        strike(&mut store, Struck::Score(struck.into()), true);
        assert_eq!(top_ids(&mut store), [next]);
    }
    strike(&mut store, Struck::Score("2".into()), true);
    assert!(top_ids(&mut store).is_empty(), "only three are kept");
}

fn a_struck_player_is_on_no_board_of_any_server(place: &Place) {
    let (mut first, mut second, friend) = (place.open(), place.open(), Uuid::from_u128(8));
    first.write(enter(by(&[friend], "alone", 3)));
    first.write(enter(by(&[CHEAT, friend], "together", 9)));
    strike(&mut first, Struck::Player(CHEAT), true);
    assert_eq!(top_ids(&mut first), ["alone"]);

    second.write(enter(by(&[CHEAT], "later", 20)));
    assert_eq!(top_ids(&mut second), ["alone"]);
    for level in ["meadow:hard", "weekly:2922"].map(str::to_owned) {
        let mut elsewhere = by(&[CHEAT], &level, 20);
        elsewhere.level.clone_from(&level);
        second.write(enter(elsewhere));
        let board = ask(&mut second, Query::TopScores { level });
        assert_eq!(board, Answer::TopScores(Vec::new()));
    }

    strike(&mut first, Struck::Player(CHEAT), false);
    assert_eq!(top_ids(&mut first), ["later", "alone"]);
}

fn a_score_that_arrives_after_its_strike_stays_off(place: &Place) {
    let (mut first, mut second) = (place.open(), place.open());
    strike(&mut first, Struck::Score("late".into()), true);
    first.flush();
    second.write(enter(by(&[CHEAT], "late", 9)));
    second.write(enter(by(&[CHEAT], "honest", 2)));
    assert_eq!(top_ids(&mut second), ["honest"]);
}

#[test]
fn a_journal_of_version_9_strikes_and_an_older_write_lifts_nothing() {
    let place = Place::sqlite();
    let mut store = place.open();
    for score in [
        score("9", 9),
        score("8", 8),
        by(&[CHEAT], "7", 7),
        score("6", 6),
    ] {
        store.write(enter(score));
    }
    strike(&mut store, Struck::Score("8".into()), true);
    drop(store);
    std::fs::write(place.folder().join("pending-writes.jsonl"), JOURNAL_9).unwrap();
    assert_eq!(top_ids(&mut place.open()), ["6"]);
}
