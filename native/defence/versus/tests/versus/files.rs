use rampart_content::{Files, Sources};
use rampart_testkit::Page;
use rampart_versus::{Ending, SendKind, Side, VERSUS_FILE};
use serde_json::{Value, json};

use crate::{FILES, VERSUS, load, parse};

const FIXTURE: &str = include_str!("../../../../../tests/formats/match-v1.json");

fn with_own(table: &str) -> Files {
    let copy = Sources::from([(VERSUS_FILE.to_owned(), table.to_owned())]);
    FILES.clone().overridden_by_copy(copy)
}

#[test]
fn a_match_of_the_first_format_ends_as_it_did() {
    let played = parse(FIXTURE).unwrap().play();
    let verdict = played.verdict().unwrap();
    assert_eq!(
        (verdict.winner, verdict.ending),
        (Some(Side::Red), Ending::Forfeit)
    );
    let figures = Side::BOTH.map(|side| {
        let board = played.board(side);
        (
            board.castle_health(),
            board.gold(),
            played.income(side),
            board.kill_count(),
        )
    });
    assert_eq!(
        (played.tick(), figures),
        (4501, [(60, 236, 167, 206), (57, 312, 297, 77)])
    );
}

#[test]
fn a_recording_takes_nothing_from_the_content() {
    let own = "figures: {castle_health: 1, sends: {cow: \
               {from_seconds: 0, price: 1, income: 1, enemy: entityType=COW}}}";
    let report = &mut Default::default();
    let read = rampart_versus::Recording::parse("match.json", FIXTURE, &with_own(own), report);
    assert_eq!(read, parse(FIXTURE).ok());
    let read = read.unwrap();
    assert_eq!(parse(&read.to_json()).unwrap(), read);
}

#[test]
fn a_fault_in_a_match_is_named() {
    let act = |action: Value| json!({"versus": "gorge", "actions": [action]});
    for (file, cause) in [
        (json!({"versus": "george"}), "did you mean `gorge`?"),
        (
            json!({"versus": [], "version": 2}),
            "version 2 is from a newer Rampart",
        ),
        (
            json!({"versus": "gorge", "figures": {"income_seconds": 0}}),
            "figures.income_seconds: 0 is not from 1",
        ),
        (
            act(json!({"tick": 0, "side": "red", "do": "send", "send": "zombi"})),
            "actions[0]: unknown send `zombi`; did you mean `zombie`?",
        ),
        (
            act(json!({"tick": 0, "side": "red", "player": 2, "do": "forfeit"})),
            "there is no player 2",
        ),
        (
            act(json!({"tick": 0, "side": "red", "do": "sell"})),
            "`at` is missing",
        ),
    ] {
        let error = parse(&file.to_string()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_fault_in_the_table_is_named() {
    for (own, cause) in [
        (
            "figures: {sends: {bee: {price: 0}}}",
            "figures.sends.bee.price: 0 is not",
        ),
        (
            "figures: {late: {waves: 0}}",
            "figures.late.waves: 0 is not",
        ),
        (
            "figures: {late: {enemy: entityType=ZOMBY}}",
            "figures.late.enemy: entityType: unknown mob",
        ),
        (
            "figures: {towers: [basic, market]}",
            "`market` pays when a wave ends",
        ),
        (
            "figures: {towers: [barricade]}",
            "another tower that shoots",
        ),
        (
            "maps: {gorge: {players: 3}}",
            "maps.gorge.players: 3 is not",
        ),
        (
            "maps: {gorge: {grid: ['S#C']}}",
            "maps.gorge.grid: no path leads",
        ),
        ("maps: {gorge: {grid: [S$C]}}", "no chest"),
        (
            "maps: {mine: {players: 1, grid: ['...', '.#.', 'S.C', '...', '...']}}",
            "maps.mine.grid: rows 2 and 4 differ",
        ),
        (
            "rating: {pair_points_max: 0}",
            "rating.pair_points_max: 0 is not",
        ),
    ] {
        let error = load(&with_own(own)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_bundled_maps_seat_one_and_two() {
    assert!(VERSUS.setups.iter().map(|it| it.layout.players).eq([1, 2]));
}

#[test]
fn the_page_has_the_real_sends_and_its_example_plays() {
    let setup = &VERSUS.setups[0];
    let row = |kind: SendKind| {
        let (send, group) = (setup.figures.send(kind), setup.enemies_of(kind));
        [
            format!("`{}`", setup.figures.id_of(kind)),
            format!("{}:{:02}", send.from_seconds / 60, send.from_seconds % 60),
            send.price.to_string(),
            format!("+{}", send.income),
            format!("{} × {}", group.amount, group.health),
        ]
    };
    let mut page = Page::open("players/versus.md");
    let heading = ["Send", "From", "Gold", "Income", "Enemies × health"];
    page.table("sends", &heading, setup.figures.send_kinds().map(row));
    page.check();
    let text = include_str!("../../../../../docs/admins/versus.md");
    let example = text.split("```json\n").nth(1).unwrap().split("```").next();
    let played = parse(example.unwrap()).unwrap().play();
    assert_eq!(played.verdict().unwrap().ending, Ending::Forfeit);
    assert_eq!(played.sent_count(Side::Blue), 1);
}
