//! Shields, splitters, healers and swarms.

use serde_json::json;

use crate::{DUMMY, TOWER, YARD, assert_close, duel, sketch};

#[test]
fn a_shield_stops_its_hits_whole_with_their_slows_and_burns() {
    let game = duel(
        &[("ice", 1), ("napalm", 1)],
        &[&format!("{DUMMY}:shield=3")],
    );
    let trace = game.upgrade(TOWER, 5).with("ticks", 140).trace();
    assert_eq!(trace.whole("blocked", "shield"), [2, 1, 0]);
    assert_close(&trace.amounts(), &[32.0 * 0.9]);
    assert_eq!(trace.ticks("slowed").len(), 1);
}

#[test]
fn a_beam_does_nothing_until_something_else_has_broken_the_shield() {
    let game = duel(&[("beam", 1)], &[&format!("{DUMMY}:shield=1")]);
    assert!(game.trace().amounts().is_empty());
    let trace = game.place(100, "basic", [3, 0]).trace();
    let broken_tick = trace.only("shield", 0).ticks("blocked")[0];
    assert!(broken_tick > 100);
    assert_eq!(trace.ticks("damaged")[0], broken_tick.next_multiple_of(5));
}

#[test]
fn offspring_leave_one_by_one_from_where_the_splitter_fell_and_pay_nothing() {
    let game = duel(&[], &["amount=1:health=1:speed=2:bounty=7:split=3"]);
    let fell = game.trace().ticks("killed")[0];
    let game = game
        .with("starting_gold", 10)
        .at(fell as u32 + 1, "sell", TOWER);
    let trace = game.trace();
    assert_eq!(trace.ticks("spawned"), [0, fell, fell, fell]);
    assert_close(&trace.numbers("spawned", "health"), &[1.0, 0.5, 0.5, 0.5]);
    // 33 blocks in all: 0.1 a tick until it fell, and 0.125 from there.
    let first = fell + ((330 - fell) * 4).div_ceil(5);
    assert_eq!(trace.ticks("leaked"), [first, first + 5, first + 10]);
    let fought = duel(
        &[("sugar", 4)],
        &["amount=1:health=1:speed=0:bounty=7:split=2"],
    );
    assert_eq!(
        fought
            .with("starting_gold", 1710)
            .trace()
            .whole("killed", "gold"),
        [7; 3]
    );
}

#[test]
fn healers_do_not_add_up_and_none_heals_itself() {
    let heals = |waves: &[&str]| {
        let game = duel(&[], waves).with("rules.towers.combat.damage", 60);
        game.with("ticks", 41).trace().numbers("healed", "amount")
    };
    let (wounded, healer) = (
        "amount=1:health=100:speed=0",
        "amount=2:health=8:speed=0:healer",
    );
    assert_close(&heals(&[wounded, healer]), &[25.0, 25.0]);
    assert_close(&heals(&[&format!("{wounded}:healer"), wounded]), &[]);
    // Ticks 20 and 40 find this healer 3 and 9 blocks away.
    assert_close(&heals(&[wounded, "amount=1:speed=6:healer"]), &[25.0]);
}

#[test]
fn a_swarm_is_five_times_as_many_as_close_and_pays_the_same() {
    let game = duel(
        &[("explosion", 1)],
        &["amount=2:health=0.5:speed=0:bounty=10:swarm"],
    );
    let trace = game.with("starting_gold", 50).trace();
    assert_eq!(trace.ticks("spawned"), [0, 2, 4, 6, 8, 10, 12, 14, 16, 18]);
    assert_close(&trace.numbers("spawned", "health"), &[0.15; 10]);
    assert_eq!(trace.whole("killed", "gold").last(), Some(&20));
}

#[test]
fn a_shield_or_a_split_needs_its_number() {
    for (entry, cause) in [
        ("shield", "shield: expected a whole number from 1 to 10000"),
        ("split=9", "split: expected a whole number from 1 to 8"),
    ] {
        assert!(sketch(&YARD, &[entry]).error().contains(cause));
    }
}

#[test]
fn the_further_towers_are_offered_only_where_a_level_names_them() {
    for tower in ["longbow", "bombard", "skyguard", "storm_coil", "market"] {
        let game = sketch(&YARD, &[DUMMY]).place(0, tower, TOWER);
        assert_eq!(game.trace().refusals(), ["locked"]);
        assert!(
            game.with("unlocked_buildings", json!([tower]))
                .trace()
                .refusals()
                .is_empty()
        );
    }
}
