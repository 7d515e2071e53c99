use rampart_defence::{Action, Refusal, Square, TowerKind};
use serde_json::json;

use crate::{DUMMY, RULES, Sketch, TOWER, YARD, duel, sketch};

fn yard(gold: u64) -> Sketch {
    sketch(&YARD, &[DUMMY]).with("starting_gold", gold)
}

/// 1000 gold, and this many barricades placed in tick 0.
fn fenced(count: i32) -> Sketch {
    let mut grid = vec!["S........C"];
    grid.extend([".........."; 9]);
    let start = sketch(&grid, &[DUMMY]).with("starting_gold", 1000);
    (0..count).fold(start, |sketch, index| {
        sketch.place(0, "barricade", [index % 10, 1 + index / 10])
    })
}

#[test]
fn the_surcharge_follows_its_table() {
    let table = [
        (0, 14, 0),
        (15, 19, 1),
        (20, 29, 2),
        (30, 39, 3),
        (40, 49, 4),
        (50, 59, 6),
        (60, 69, 7),
        (70, 79, 8),
    ];
    let gold = fenced(80).trace().whole("placed", "gold");
    for (first, last, surcharge) in table {
        for count in first..=last {
            let before = if count == 0 { 1000 } else { gold[count - 1] };
            assert_eq!(before - gold[count], 3 + surcharge, "with {count} towers");
        }
    }
    assert_eq!(RULES.surcharge(250), 30);
}

#[test]
fn the_surcharge_is_announced_at_each_multiple_of_fifteen() {
    let notices = [0, 14, 15, 16, 20, 30].map(|count| fenced(count).game().surcharge_notice());
    assert_eq!(notices, [None, None, Some(1), None, None, Some(3)]);
}

#[test]
fn an_upgrade_costs_four_times_the_last_without_surcharge() {
    let trace = fenced(20)
        .place(0, "basic", [5, 5])
        .upgrade([5, 5], 3)
        .trace();
    // 15 barricades at 3, 5 at 4, and the tower at 12.
    assert_eq!(trace.whole("placed", "gold").last(), Some(&923));
    assert_eq!(trace.whole("upgraded", "gold"), [883, 723, 83]);
}

#[test]
fn a_barricade_cannot_be_upgraded() {
    assert_eq!(
        fenced(1).upgrade([0, 1], 1).trace().refusals(),
        ["not_upgradable"]
    );
}

#[test]
fn an_early_sale_refunds_only_the_placement() {
    let sold = |tick| {
        let built = yard(100).place(10, "basic", TOWER).at(11, "upgrade", TOWER);
        built.at(tick, "sell", TOWER).trace().whole("sold", "gold")
    };
    assert_eq!(sold(109), [50 + 10]);
    assert_eq!(sold(110), [50 + 30]);
}

#[test]
fn a_sale_counts_the_surcharge() {
    let gain = |count, tick| {
        let before = fenced(count).game().gold();
        fenced(count).at(tick, "sell", [5, 2]).game().gold() - before
    };
    // The sixteenth cost 4. Later, 75% of 3 + 2 with twenty standing, and of 3 + 6 with fifty.
    assert_eq!([gain(20, 99), gain(20, 100), gain(50, 100)], [4, 3, 6]);
    assert_eq!(
        fenced(15).at(100, "sell", [0, 1]).game().gold(),
        1000 - 45 + 3
    );
    assert_eq!(
        yard(10)
            .place(0, "basic", TOWER)
            .at(100, "sell", TOWER)
            .game()
            .gold(),
        7
    );
}

#[test]
fn cheat_mode_needs_the_gold_but_takes_none() {
    let built = yard(40)
        .with("cheat", true)
        .place(0, "basic", TOWER)
        .upgrade(TOWER, 2);
    let trace = built
        .clone()
        .place(0, "gold_mine", [5, 2])
        .at(99, "sell", TOWER)
        .trace();
    assert_eq!(trace.whole("placed", "gold"), [40]);
    assert_eq!(trace.whole("upgraded", "gold"), [40]);
    assert_eq!(trace.refusals(), ["not_enough_gold", "not_enough_gold"]);
    assert_eq!(trace.whole("sold", "gold"), [40]);
    assert_eq!(built.at(100, "sell", TOWER).game().gold(), 70);
}

#[test]
fn cheating_once_marks_the_game() {
    let cheat = |tick, on| json!({ "tick": tick, "do": "cheat", "on": on });
    let game = yard(40).act(cheat(1, true)).act(cheat(2, false)).game();
    assert!(game.is_assisted() && !game.is_cheating());
    assert!(!yard(40).game().is_assisted());
}

#[test]
fn fractions_of_gold_are_carried() {
    let wave = "amount=10:health=1:speed=0:bounty=1";
    let sketch = duel(&[("gold_mine", 1)], &[wave]).with("starting_gold", 110);
    assert_eq!(
        sketch.trace().whole("killed", "gold"),
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 11]
    );
}

#[test]
fn a_burn_that_kills_pays_the_mine_too() {
    let wave = "amount=1:health=0.92:speed=0:bounty=100";
    let sketch = duel(&[("gold_mine", 2), ("napalm", 1)], &[wave]).with("starting_gold", 550);
    assert_eq!(
        sketch.at(20, "sell", TOWER).trace().whole("killed", "gold"),
        [10 + 120]
    );
}

#[test]
fn upgrades_stop_at_the_gold_without_overflow() {
    let sketch = yard(1_000_000_000_000_000)
        .with("cheat", true)
        .place(0, "basic", TOWER);
    let game = sketch.upgrade(TOWER, 200).at(100, "sell", TOWER).game();
    assert_eq!(game.gold(), 1_000_000_000_000_000);
}

#[test]
fn a_check_changes_nothing() {
    let game = yard(10).game();
    let place = |tower| Action::Place {
        tower,
        at: Square::new(1, 2),
    };
    assert_eq!(game.check(place(TowerKind::BASIC)), Ok(10));
    assert_eq!(
        game.check(place(crate::tower("sugar"))),
        Err(Refusal::NotEnoughGold)
    );
    assert!(game.towers().is_empty() && game.record().actions.is_empty());
}
