use rampart_content::{Report, repository_files};
use rampart_defence::{Outcome, Scenario};

use crate::{RULES, Trace, duel, parse};

pub(crate) const FIXTURE: &str = include_str!("../../../../../tests/formats/replay-v1.json");
const FIXTURE_3: &str = include_str!("../../../../../tests/formats/replay-v3.json");
const FIXTURE_2: &str = include_str!("../../../../../tests/formats/replay-v2.json");

#[test]
fn a_recording_plays_the_same_after_the_content_changes() {
    let played = duel(&[("obsidian", 5), ("napalm", 1)], &["amount=5"]).with("ticks", 900);
    let text = played.game().record().to_json();
    let mut changed = RULES.clone();
    changed.towers.combat.damage = 50.0;
    changed.enemies.eye_heights.clear();
    let mut report = Report::default();
    let replay = Scenario::parse(
        "replay.json",
        &text,
        &changed,
        &repository_files!(),
        &mut report,
    );
    assert_eq!(report.to_string(), "");
    assert_eq!(Trace::of(&replay.unwrap()), played.trace());
}

/// The fixture was recorded by the first release, whose ending it must keep.
#[test]
fn a_recording_of_version_one_keeps_its_ending() {
    let game = parse(FIXTURE).unwrap().play();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(
        (
            game.tick(),
            game.kill_count(),
            game.gold(),
            game.castle_health()
        ),
        (1376, 6, 404, 8)
    );
}

/// Two gates are switched until the one enemy is enraged, and walks through a Barricade.
#[test]
fn a_recording_of_version_two_keeps_its_ending() {
    let trace = Trace::of(&parse(FIXTURE_2).unwrap());
    assert_eq!(trace.ticks("enraged"), [795]);
    assert_eq!(trace.ticks("lost"), [794 + 254]);
}

/// A tower of the map's own, and the five further ones, against every breed.
#[test]
fn a_recording_of_version_three_keeps_its_ending() {
    let game = parse(FIXTURE_3).unwrap().play();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    // 3 splitters with 2 offspring each, a swarm of 5 and 2 flyers, and one Market's income.
    assert_eq!((game.kill_count(), game.gold(), game.tick()), (16, 18, 276));
}

#[test]
fn a_newer_recording_is_refused() {
    let error = parse(r#"{"version": 4, "ticks": "changed"}"#).unwrap_err();
    assert!(
        error.contains("version: version 4 is from a newer Rampart"),
        "{error}"
    );
}

#[test]
fn a_game_that_is_saved_an_action_at_a_time_keeps_its_ending() {
    let (mut game, mut script) = parse(FIXTURE).unwrap().into_script();
    let mut saved = game.record();
    while !script.is_played_out(&game) {
        script.play_tick(&mut game);
        saved
            .add_actions(&game.actions_to_json(saved.actions.len()))
            .unwrap();
    }
    saved.ticks = game.tick();
    let rebuilt = saved.play();
    assert_eq!((rebuilt.tick(), rebuilt.gold()), (1376, 404));
    assert_eq!(rebuilt.outcome(), Some(Outcome::Won));
}
