use rampart_defence::{Square, Stats, TowerKind};

use crate::{AROUND, DUMMY, RULES, TOWER, YARD, assert_close, duel, sketch};

fn stats(supports: &[(TowerKind, u8)]) -> Stats {
    Stats::new(&RULES, (TowerKind::BASIC, 1), supports).unwrap()
}

#[test]
fn each_support_gives_its_base_and_its_increments() {
    let at_level = |level| stats(&crate::eleven().map(|kind| (kind, level)));
    let (first, third) = (at_level(1), at_level(3));
    assert_eq!([first.speed_percent, third.speed_percent], [10, 30]);
    assert_eq!([first.range, third.range], [11.5, 14.5]);
    assert_eq!(
        [first.warm_up_ticks, third.warm_up_ticks],
        [Some(60), Some(54)]
    );
    let (first, third) = (first.strike, third.strike);
    assert_eq!([first.splash_radius, third.splash_radius], [2.0, 3.0]);
    assert_eq!([first.slow_percent, third.slow_percent], [5, 15]);
    assert_eq!([first.crush_percent, third.crush_percent], [20, 40]);
    assert_eq!([first.critical_percent, third.critical_percent], [5, 15]);
    assert_eq!([first.gold_percent, third.gold_percent], [10, 30]);
    assert_eq!([first.burn_percent, third.burn_percent], [10, 30]);
}

#[test]
fn contributions_add_up_and_are_then_capped() {
    assert_eq!(
        stats(&[(crate::tower("explosion"), 1); 2])
            .strike
            .splash_radius,
        4.0
    );
    assert_eq!(
        stats(&[(crate::tower("crusher"), 1); 6])
            .strike
            .crush_percent,
        100
    );
    assert_eq!(
        stats(&[(crate::tower("obsidian"), 4); 6])
            .strike
            .critical_percent,
        100
    );
    assert_eq!(
        stats(&[(crate::tower("napalm"), 4); 3]).strike.burn_percent,
        100
    );
    assert_eq!(
        stats(&[(crate::tower("beam"), 4); 8]).warm_up_ticks,
        Some(1)
    );
}

#[test]
fn only_the_eight_neighbours_count_and_at_once() {
    let range = |sketch: crate::Sketch| sketch.game().stats(Square::new(1, 2)).unwrap().range;
    let lone = || {
        sketch(&YARD, &[DUMMY])
            .with("ticks", 0)
            .place(0, "basic", TOWER)
    };
    for at in AROUND {
        assert_eq!(range(lone().place(0, "spyglass", at)), 11.5);
        assert_eq!(range(lone().place(0, "spyglass", at).upgrade(at, 1)), 13.0);
        assert_eq!(
            range(lone().place(0, "spyglass", at).at(0, "sell", at)),
            10.0
        );
    }
    assert_eq!(range(lone().place(0, "spyglass", [3, 2])), 10.0);
}

#[test]
fn sugar_shortens_the_interval_down_to_one_tick() {
    let interval = |supports: &[_]| duel(supports, &[DUMMY]).trace().ticks("shot")[1];
    for (level, ticks) in [(1, 36), (2, 33), (3, 30), (6, 25), (10, 20)] {
        assert_eq!(interval(&[("sugar", level)]), ticks);
    }
    assert_eq!(interval(&[("beam", 1)]), 5);
    assert_eq!(interval(&[("beam", 1), ("sugar", 1)]), 4);
    assert_eq!(
        interval(&[("beam", 1), ("sugar", 15), ("sugar", 15), ("sugar", 15)]),
        1
    );
}

#[test]
fn a_beam_charges_from_an_eighth_to_three_times() {
    for (level, warm_up) in [(1, 60.0), (3, 54.0)] {
        let trace = duel(&[("beam", level)], &[DUMMY]).with("ticks", 75).trace();
        let curve = |shot| 24_f64.powf((f64::from(shot) * 5.0 / warm_up).min(1.0)) / 8.0;
        assert_close(&trace.amounts(), &(0..15).map(curve).collect::<Vec<_>>());
        assert_eq!(trace.ticks("damaged"), trace.ticks("shot"));
        assert_eq!([trace.amounts()[0], trace.amounts()[12]], [0.125, 3.0]);
    }
}

#[test]
fn a_new_target_resets_the_charge() {
    let trace = duel(&[("beam", 1)], &["amount=2:health=20:speed=0"]).trace();
    assert_eq!(trace.only("enemy", 2).amounts()[0], 0.125);
}

#[test]
fn a_splash_deals_a_quarter_to_all_in_its_radius_and_no_separate_hit() {
    let waves = [DUMMY, DUMMY, "amount=1:health=99:speed=0:air=true"];
    let hit = |supports: &[_]| duel(supports, &waves).trace().only("tick", 45);
    let small = hit(&[("explosion", 4)]);
    assert_eq!(small.whole("damaged", "enemy"), [1, 2]);
    assert_eq!(small.amounts(), [0.25, 0.25]);
    let wide = hit(&[("explosion", 1), ("explosion", 1), ("ice", 1)]);
    assert_eq!(wide.whole("damaged", "enemy"), [1, 2, 3]);
    assert_eq!(wide.whole("slowed", "enemy"), [1, 2, 3]);
}

#[test]
fn a_slow_lasts_five_seconds() {
    let leak = |wave: &str| {
        let sketch = duel(&[("ice", 10), ("beam", 1)], &[wave]).at(1, "sell", TOWER);
        let trace = sketch.trace();
        (trace.numbers("slowed", "share"), trace.ticks("leaked")[0])
    };
    // 33 blocks take 330 ticks, and 100 ticks at half speed lose 50.
    assert_eq!(leak("amount=1:health=99:speed=2"), (vec![0.5], 380));
    assert_eq!(
        leak("amount=1:health=99:speed=2:resist=true"),
        (vec![], 330)
    );
}

#[test]
fn a_weaker_slow_neither_replaces_nor_renews_a_stronger() {
    let strong = duel(&[("ice", 2), ("beam", 1)], &[DUMMY]).at(6, "sell", TOWER);
    let weak = strong
        .place(0, "basic", [3, 1])
        .place(0, "ice", [4, 1])
        .with("ticks", 130);
    let trace = weak.trace();
    // The stronger is renewed in tick 5 and ends in 105; the weaker hits in 6, 46, 86 and 126.
    assert_eq!(trace.ticks("slowed"), [0, 5, 126]);
    assert_eq!(trace.numbers("slowed", "share"), [0.1, 0.1, 0.05]);
}

const ARMOURED: &str = "wave=10:boss=true:health=160:speed=0";

#[test]
fn an_absorbed_hit_does_not_slow_but_its_burn_does() {
    let play = |supports: &[_]| {
        let sketch = duel(supports, &[ARMOURED]).with("first_wave", 10);
        sketch.at(1, "sell", TOWER).trace()
    };
    let absorbed = play(&[("ice", 1)]);
    assert!(absorbed.amounts().is_empty() && absorbed.ticks("slowed").is_empty());
    let burnt = play(&[("ice", 1), ("napalm", 3)]);
    assert_eq!(burnt.ticks("slowed"), [65, 125, 185]);
    assert_close(&burnt.amounts(), &[0.1; 3]);
}

#[test]
fn a_crusher_wears_armour_down_before_it_counts() {
    let trace = duel(&[("crusher", 3)], &[ARMOURED])
        .with("first_wave", 10)
        .with("ticks", 250)
        .trace();
    // 2 armour loses 0.4 a hit: 1.6, 1.2, 0.8, 0.4, 0.
    assert_close(&trace.amounts(), &[0.2, 0.6, 1.0, 1.0, 1.0]);
}

#[test]
fn each_hit_burns_in_three_pulses_of_its_own() {
    let trace = duel(&[("napalm", 3)], &[DUMMY])
        .at(41, "sell", TOWER)
        .trace();
    assert_close(&trace.only("source", "hit").amounts(), &[0.7; 2]);
    let burns = trace.only("source", "burn");
    assert_eq!(burns.ticks("damaged"), [65, 105, 125, 165, 185, 225]);
    assert_close(&burns.amounts(), &[0.1; 6]);
}

#[test]
fn a_burn_ends_with_its_enemy_and_rounding_leaves_none_alive() {
    let waves = ["amount=1:health=1:speed=0", "amount=1:health=1:speed=0"];
    let once = duel(&[("napalm", 1)], &waves).at(1, "sell", TOWER).trace();
    assert_eq!(once.ticks("killed"), [185]);
    let twice = duel(&[("napalm", 1)], &waves).at(41, "sell", TOWER).trace();
    assert_eq!(twice.ticks("damaged"), [5, 45]);
}

#[test]
fn criticals_deal_half_as_much_again_at_their_chance() {
    let supports = [("obsidian", 5), ("beam", 10), ("beam", 11)];
    let play = |seed: u64| {
        let sketch = duel(&supports, &["amount=1:health=1e9:speed=0"]).with("seed", seed);
        sketch.with("ticks", 10_005).trace().amounts().split_off(1)
    };
    let amounts = play(1);
    assert!(amounts.iter().all(|amount| [3.0, 4.5].contains(amount)));
    let critical_count = amounts.iter().filter(|&&amount| amount == 4.5).count();
    assert!(
        (440..560).contains(&critical_count),
        "{critical_count} of 2000"
    );
    assert_eq!(amounts, play(1));
    assert_ne!(amounts, play(2));
}
