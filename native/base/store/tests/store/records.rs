//! Scores, replays and snapshots.

use rampart_store::{Answer, Feat, Query, RECORD_BYTES_MAX, Replay, Score, Snapshot, Store, Write};
use uuid::Uuid;

use crate::place::{ALEX, Place, STEVE, ask, enter, replay_text, score, top_ids, top_scores};

on_both_backends!(
    a_level_keeps_its_best_ten,
    scores_rank_by_win_wave_castle_and_pace,
    calling_a_wave_never_outranks_fighting_it,
    a_player_holds_one_place,
    a_place_comes_back_when_the_teammate_does_better_alone,
    scores_of_the_first_release_open_whole_and_rank_among_new_ones,
    old_replays_go_unless_they_hold_a_place,
    the_last_snapshots_are_kept,
    the_largest_record_fits,
);

fn a_level_keeps_its_best_ten(place: &Place) {
    let mut store = place.open();
    for wave in [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6] {
        store.write(enter(score(&wave.to_string(), wave)));
    }
    let level = "marsh".to_owned();
    let elsewhere = Score {
        level: level.clone(),
        ..score("elsewhere", 99)
    };
    store.write(enter(elsewhere.clone()));
    let expected = ["12", "11", "10", "9", "8", "7", "6", "5", "4", "3"];
    assert_eq!(top_ids(&mut store), expected);
    let answer = ask(&mut store, Query::TopScores { level });
    assert_eq!(answer, Answer::TopScores(vec![elsewhere]));
}

fn scores_rank_by_win_wave_castle_and_pace(place: &Place) {
    let best_first = [
        ("healthy", true, 10, 20, 900, 1),
        ("quick", true, 10, 5, 500, 1),
        ("slow", true, 12, 5, 800, 1),
        ("equal but later", true, 14, 5, 800, 2),
        ("far", false, 30, 0, 100, 1),
        ("held on", false, 20, 0, 900, 1),
        ("fell fast", false, 20, 0, 800, 1),
    ];
    let mut store = place.open();
    for (id, won, wave, castle_health, ticks, time_ms) in best_first.into_iter().rev() {
        store.write(enter(Score {
            won,
            castle_health,
            ticks,
            time_ms,
            ..score(id, wave)
        }));
    }
    assert_eq!(top_ids(&mut store), best_first.map(|row| row.0));
}

fn calling_a_wave_never_outranks_fighting_it(place: &Place) {
    // The last wave, the last beaten, the kills and leaks since, and the castle.
    let best_first = [
        ("beat it", 5, [5, 0, 0], 1),
        ("killed nine", 5, [4, 9, 1], 0),
        ("killed one", 5, [4, 1, 0], 20),
        ("fell", 5, [4, 0, 3], 0),
        ("leaked", 5, [4, 0, 1], 10),
        ("called", 5, [4, 0, 0], 20),
        ("called, hurt", 5, [4, 0, 0], 19),
    ];
    let mut store = place.open();
    for (id, wave, [beaten_wave, kill_count, leak_count], castle_health) in
        best_first.into_iter().rev()
    {
        store.write(enter(Score {
            feat: Some(Feat {
                beaten_wave,
                kill_count,
                leak_count,
            }),
            castle_health,
            ..score(id, wave)
        }));
    }
    assert_eq!(top_ids(&mut store), best_first.map(|row| row.0));
}

fn enter_team(store: &mut Store, id: &str, wave: u32, team: &[Uuid]) {
    let players = team.iter().map(|&id| (id, "Name".into())).collect();
    store.write(enter(Score {
        players,
        ..score(id, wave)
    }));
}

fn a_player_holds_one_place(place: &Place) {
    let mut store = place.open();
    store.write(enter(score("other", 1)));
    enter_team(&mut store, "alone", 3, &[ALEX]);
    for guest in 10..60 {
        let team = [ALEX, Uuid::from_u128(guest.into())];
        enter_team(&mut store, &guest.to_string(), guest, &team);
    }
    assert_eq!(top_ids(&mut store), ["59", "other"]);
    enter_team(&mut store, "best", 60, &[ALEX]);
    assert_eq!(top_ids(&mut store), ["best", "other"]);
    assert_eq!(
        ["rampart_scores", "rampart_feats"].map(|it| place.row_count(it)),
        [5, 5],
        "with the three next best"
    );
}

fn a_place_comes_back_when_the_teammate_does_better_alone(place: &Place) {
    let mut store = place.open();
    enter_team(&mut store, "steve", 3, &[STEVE]);
    enter_team(&mut store, "pair", 4, &[ALEX, STEVE]);
    assert_eq!(top_ids(&mut store), ["pair"]);
    enter_team(&mut store, "alex", 5, &[ALEX]);
    assert_eq!(top_ids(&mut store), ["alex", "steve"]);
}

fn scores_of_the_first_release_open_whole_and_rank_among_new_ones(place: &Place) {
    drop(place.open());
    place.execute("DROP TABLE rampart_feats");
    place.execute("DROP TABLE rampart_debts");
    place.execute("DELETE FROM rampart_schema WHERE version > 1");
    let old = [("fell", 0), ("left", 20)].map(|(id, castle_health)| {
        let score = Score {
            feat: None,
            castle_health,
            ..score(id, 5)
        };
        let players = serde_json::to_string(&score.players).unwrap();
        let row = format!("'{id}', 'meadow', '{players}', 0, 5, {castle_health}, 1000, 5");
        place.execute(&format!("INSERT INTO rampart_scores VALUES ({row})"));
        score
    });

    let mut store = place.open();

    assert_eq!(top_scores(&mut store), old);
    store.write(enter(score("further", 6)));
    store.write(enter(score("less far", 4)));
    assert_eq!(top_ids(&mut store), ["further", "fell", "left", "less far"]);
    assert_eq!(store.status().loss, None);
}

fn old_replays_go_unless_they_hold_a_place(place: &Place) {
    let mut settings = place.settings.clone();
    settings.replays_kept = 2;
    let mut store = Store::open(settings, place.folder()).unwrap();
    store.write(enter(score("top", 9)));
    for id in ["first", "second", "third"] {
        store.write(Write::Replay(Replay {
            id: id.into(),
            level: "meadow".into(),
            time_ms: 7,
            text: id.into(),
        }));
    }
    assert_eq!(replay_text(&mut store, "top").unwrap(), "replay of top");
    assert_eq!(replay_text(&mut store, "first"), None);
    assert_eq!(replay_text(&mut store, "second").unwrap(), "second");
    assert_eq!(replay_text(&mut store, "third").unwrap(), "third");
}

fn the_last_snapshots_are_kept(place: &Place) {
    let snapshot = |number: u8| Snapshot {
        time_ms: number.into(),
        bytes: vec![0, 255, number],
    };
    let mut store = place.open();
    for (player, number) in [(STEVE, 0)].into_iter().chain((1..=7).map(|it| (ALEX, it))) {
        let snapshot = snapshot(number);
        store.write(Write::Snapshot { player, snapshot });
    }
    let expected = Answer::Snapshots([7, 6, 5, 4, 3].map(snapshot).into());
    assert_eq!(ask(&mut store, Query::Snapshots(ALEX)), expected);
    let expected = Answer::Snapshots(vec![snapshot(0)]);
    assert_eq!(ask(&mut store, Query::Snapshots(STEVE)), expected);
}

fn the_largest_record_fits(place: &Place) {
    let mut store = place.open();
    for (id, size) in [("over", RECORD_BYTES_MAX + 1), ("fits", RECORD_BYTES_MAX)] {
        let (score, replay) = (score(id, 1), "x".repeat(size));
        store.write(Write::Score { score, replay });
    }
    assert_eq!(
        replay_text(&mut store, "fits").unwrap().len(),
        RECORD_BYTES_MAX
    );
    assert_eq!(replay_text(&mut store, "over"), None);
    assert!(store.status().last_error.is_some());
}
