//! Random matches, played again with the sides exchanged.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use rampart_defence::{Action, Square, Targeting};
use rampart_versus::{Match, MatchSetup, Move, Recording, Seat, Side};
use serde_json::json;

use crate::sketch;

fn timed_move(setup: &MatchSetup) -> impl Strategy<Value = (u32, Seat, Move)> + use<> {
    let at = || (0..4, 0..3).prop_map(|(column, row)| Square::new(column, row));
    let tower = prop::sample::select(setup.board.unlocked.clone());
    let mode = prop::sample::select(Targeting::ALL.to_vec());
    let wanted = prop_oneof![
        10 => prop::sample::select(Vec::from_iter(setup.figures.send_kinds())).prop_map(Move::Send),
        8 => (tower, at()).prop_map(|(tower, at)| Move::Build(Action::Place { tower, at })),
        2 => at().prop_map(|at| Move::Build(Action::Upgrade { at })),
        2 => at().prop_map(|at| Move::Build(Action::Sell { at })),
        1 => (at(), mode).prop_map(|(at, mode)| Move::Build(Action::Target { at, mode })),
        1 => Just(Move::Forfeit),
    ];
    let seat = (prop::sample::select(&Side::BOTH), 0..setup.layout.players);
    let seat = seat.prop_map(|(side, player)| Seat { side, player });
    // Few ticks, so that the sides often move in the same one.
    ((0..15u32).prop_map(|turn| turn * 40), seat, wanted)
}

/// In each tick, red's moves come before blue's.
fn in_order(mut recording: Recording) -> Recording {
    recording.moves.sort_by_key(|it| (it.0, it.1.side.index()));
    recording
}

fn state(played: &Match, side: Side) -> impl PartialEq + std::fmt::Debug + use<> {
    let board = played.board(side);
    let figures = (board.gold(), board.castle_health(), played.income(side));
    (board.events().to_vec(), figures, board.outcome())
}

/// Gives the winner and the ending, in words.
fn play_both_ways(recording: &Recording) -> String {
    let mut swapped = recording.clone();
    for (_, seat, _) in &mut swapped.moves {
        seat.side = seat.side.other();
    }
    let swapped = in_order(swapped);
    let (mut one, mut other) = (recording.playback(), swapped.playback());
    while let Some(tick) = one.advance() {
        assert_eq!(other.advance(), Some(tick));
        for side in Side::BOTH {
            assert_eq!(
                state(one.played(), side),
                state(other.played(), side.other())
            );
        }
    }
    let [one, other] = [one, other].map(|it| it.played().verdict().expect("every match ends"));
    assert_eq!(
        (one.winner.map(Side::other), one.ending),
        (other.winner, other.ending)
    );
    format!("{:?} {:?}", one.winner, one.ending)
}

#[test]
fn swapping_the_sides_actions_swaps_the_result() {
    let seen = RefCell::new(BTreeSet::new());
    for players in [1, 2] {
        let empty =
            sketch(json!({"map": {"players": players}, "figures": {"castle_health": 8 / players}}));
        let moves = prop::collection::vec(timed_move(&empty.setup), 0..60);
        let mut runner = TestRunner::new(ProptestConfig {
            cases: 100,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        });
        let checked = runner.run(&(moves, any::<u64>()), |(moves, seed)| {
            let recording = in_order(Recording {
                moves,
                seed,
                ..empty.clone()
            });
            seen.borrow_mut().insert(play_both_ways(&recording));
            Ok(())
        });
        checked.unwrap();
    }
    for side in ["Red", "Blue"] {
        for ending in ["Castle", "Forfeit", "Time"] {
            assert!(
                seen.borrow().contains(&format!("Some({side}) {ending}")),
                "{seen:?}"
            );
        }
    }
}
