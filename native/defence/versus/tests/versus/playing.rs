use rampart_defence::{Action, Outcome};
use rampart_versus::{Ending, Match, Move, Refusal, Seat, Side, Verdict};
use serde_json::{Value, json};

use crate::{sketch, trace};

fn send(tick: u32, side: &str, send: &str) -> Value {
    json!({"tick": tick, "side": side, "do": "send", "send": send})
}

fn forfeit(tick: u32, side: &str, player: u8) -> Value {
    json!({"tick": tick, "side": side, "player": player, "do": "forfeit"})
}

/// The values under `keys` of each event with this name.
fn events(changes: Value, name: &str, keys: &[&str]) -> Value {
    let lines = trace(&sketch(changes)).into_iter();
    let named = lines.filter(|line| line["event"] == name);
    let values = |line: Value| Value::from_iter(keys.iter().map(|&key| line[key].clone()));
    named.map(values).collect()
}

/// With the ticks that it took.
fn ending(changes: Value) -> (Option<Side>, Ending, u32) {
    let played = sketch(changes).play();
    let Verdict { winner, ending } = played.verdict().unwrap();
    (winner, ending, played.tick())
}

#[test]
fn a_send_costs_gold_raises_the_income_and_walks_the_other_board() {
    let played = sketch(json!({"ticks": 200, "actions": [send(0, "red", "runt")]})).play();
    let figures = Side::BOTH.map(|side| {
        let board = played.board(side);
        (board.gold(), played.income(side), board.castle_health())
    });
    assert_eq!(figures, [(100 - 10 + 2 * 11, 11, 3), (100 + 2 * 10, 10, 2)]);
}

#[test]
fn a_sleeping_tower_shoots_a_send_at_once_and_earns_its_bounty() {
    let place = json!({"tick": 0, "side": "blue", "do": "place", "tower": "basic", "at": [1, 0]});
    let file = json!({"ticks": 90, "actions": [place, send(47, "red", "runt")]});
    assert_eq!(events(file.clone(), "shot", &["tick"]), json!([[47]]));
    let killed = events(file, "killed", &["side", "gold"]);
    assert_eq!(killed, json!([["blue", 100 - 10 + 4]]));
}

#[test]
fn sends_unlock_on_time_and_come_through_the_gate_one_by_one() {
    let actions = [39, 40, 40, 40].map(|tick| send(tick, "red", "pack"));
    let file = json!({"ticks": 90, "actions": actions});
    let refused = events(file.clone(), "refused", &["tick", "reason"]);
    assert_eq!(refused, json!([[39, "send_locked"], [40, "gate_full"]]));
    assert_eq!(
        events(file.clone(), "unlocked", &["send"]),
        json!([["pack"]])
    );
    assert_eq!(
        events(file, "spawned", &["tick"]),
        json!([[40], [50], [60], [70]])
    );
}

#[test]
fn a_send_needs_the_gold() {
    let actions = [send(0, "red", "runt")];
    let file = json!({"ticks": 1, "figures": {"starting_gold": 9}, "actions": actions});
    assert_eq!(
        events(file, "refused", &["reason"]),
        json!([["not_enough_gold"]])
    );
}

#[test]
fn nobody_calls_a_wave_or_cheats() {
    let mut played = Match::new(sketch(json!({})).setup, 0);
    let (side, player) = (Side::Red, 0);
    let [cheat, hold] = [Action::Cheat { on: true }, Action::HoldWaves { on: true }];
    for action in [Action::NextWave, Action::SetWave { wave: 2 }, cheat, hold] {
        let made = played.act(Seat { side, player }, Move::Build(action));
        assert_eq!(made, Err(Refusal::NotInVersus));
    }
    assert!(played.record().moves.is_empty());
}

#[test]
fn the_side_whose_castle_falls_loses_and_two_that_fall_together_draw() {
    let attack = |side| [0, 10, 20].map(|tick| send(tick, side, "runt"));
    let played = sketch(json!({"actions": attack("blue")})).play();
    let outcomes = Side::BOTH.map(|side| played.board(side).outcome());
    assert_eq!(outcomes, [Some(Outcome::Lost), Some(Outcome::Won)]);
    assert_eq!(played.verdict().unwrap().winner, Some(Side::Blue));
    let both = [attack("red"), attack("blue")].concat();
    assert_eq!(
        ending(json!({"actions": both})),
        (None, Ending::Castle, played.tick())
    );
}

#[test]
fn the_late_waves_are_the_same_on_both_boards_and_grow() {
    assert_eq!(
        events(json!({}), "spawned", &["tick", "side", "health"]),
        json!([
            [400, "red", 2.0],
            [400, "blue", 2.0],
            [500, "red", 6.0],
            [500, "blue", 6.0]
        ])
    );
}

#[test]
fn after_the_late_waves_health_decides_and_then_income() {
    let on_time = |winner| (winner, Ending::Time, 600);
    assert_eq!(ending(json!({})), on_time(None));
    // A send of the last tick raises the income, and never arrives.
    let richer = [send(599, "red", "runt"), send(599, "red", "runt")];
    assert_eq!(ending(json!({"actions": richer})), on_time(Some(Side::Red)));
    let actions = [&richer[..], &[send(0, "blue", "runt")]].concat();
    let file = json!({"figures": {"castle_health": 9}, "actions": actions});
    assert_eq!(ending(file), on_time(Some(Side::Blue)));
}

#[test]
fn a_side_forfeits_once_all_its_players_have() {
    let alone = json!({"actions": [forfeit(7, "red", 1)]});
    assert_eq!(ending(alone), (Some(Side::Blue), Ending::Forfeit, 8));
    let both = json!({"actions": [forfeit(7, "red", 1), forfeit(7, "blue", 1)]});
    assert_eq!(ending(both), (None, Ending::Forfeit, 8));
    let actions = [
        forfeit(7, "blue", 1),
        send(8, "blue", "runt"),
        forfeit(50, "blue", 2),
    ];
    let pair = json!({"map": {"players": 2}, "actions": actions});
    assert_eq!(
        events(pair.clone(), "refused", &["reason"]),
        json!([["not_playing"]])
    );
    assert_eq!(ending(pair), (Some(Side::Red), Ending::Forfeit, 51));
}

#[test]
fn partners_share_their_gold_and_each_has_a_gate() {
    let mut actions = [(); 3].map(|()| send(0, "red", "runt"));
    actions[2]["player"] = 2.into();
    let file = json!({"ticks": 11, "map": {"players": 2}, "actions": actions});
    let played = sketch(file.clone()).play();
    assert_eq!(played.board(Side::Red).gold(), 2 * 100 - 3 * 10);
    assert_eq!(played.income(Side::Red), 2 * 10 + 3);
    assert_eq!(played.board(Side::Red).castle_health(), 2 * 3);
    assert_eq!(events(file, "spawned", &["tick"]), json!([[0], [0], [10]]));
}
