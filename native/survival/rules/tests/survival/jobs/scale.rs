use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rampart_survival::jobs::{Curve, Scale, StoredCurve, StoredXp};

const FORMAT_1: &str = include_str!("../../../../../../tests/formats/job-curve-v1.json");
const STEEP: StoredCurve = StoredCurve {
    base: 100,
    per_level: 25,
};

fn curves() -> impl Strategy<Value = Curve> {
    let costs = prop_oneof![1..200_u32, 1..=u32::MAX];
    (2..=10_000_u16, costs.clone(), costs).prop_map(|(level_max, base, per_level)| Curve {
        level_max,
        base,
        per_level,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_new_curve_keeps_the_level_and_its_share(old in curves(), current in curves(), at in 0.0..1.0) {
        let points = (old.total_max() as f64 * at * at * at) as i64;
        let scale = Scale { stored: StoredCurve::of(old), current };
        let (before, after) = (old.progress(points), current.progress(scale.total(StoredXp { points, parts: 0 })));
        prop_assert_eq!(after.level, before.level.min(current.level_max));
        if after.needed > 0 {
            let lost = (before.share() - after.share()) * after.needed as f64;
            prop_assert!((-0.1..1.1).contains(&lost), "{} XP", lost);
        }
    }

    #[test]
    fn every_point_of_xp_is_stored(current in curves(), at in 0.0..1.0) {
        let scale = Scale { stored: StoredCurve::STANDARD, current };
        let total = (current.total_max() as f64 * at) as i64;
        for total in [0, total, total + 1, current.total_max()] {
            prop_assert_eq!(scale.total(scale.store(total)), total);
        }
    }
}

#[test]
fn rewarded_levels_tell_by_which_curve_old_xp_was_counted() {
    // Level 10 begins at 900 XP on the standard curve, and at 2,025 on the steep one.
    let demoted = (10, 40);
    assert_eq!(
        StoredCurve::behind(STEEP, &[(950, 10), demoted]),
        StoredCurve::STANDARD
    );
    assert_eq!(StoredCurve::behind(STEEP, &[(2100, 10), demoted]), STEEP);
    assert_eq!(StoredCurve::behind(STEEP, &[(90, 0)]), STEEP);
    // Nobody; XP that an admin added while the player was away; a level that both curves give.
    for unclear in [&[][..], &[(9975, 0)], &[(30, 0)]] {
        assert_eq!(StoredCurve::behind(STEEP, unclear), StoredCurve::STANDARD);
    }
}

#[test]
fn a_curve_that_is_no_longer_in_the_files_is_found_from_its_players() {
    for (base, per_level) in [(100, 25), (0, 40), (500, 0), (12_000, 1500), (55, 12)] {
        let old = Curve {
            level_max: 200,
            base,
            per_level,
        };
        let player = |turn: i64| {
            let xp = old.total_max() / 1000 * turn * turn / 3600 * 997;
            (xp, i64::from(old.level(xp)))
        };
        let demoted = [(10, 40), (500, 90)];
        let players = Vec::from_iter((1..=60).map(player).chain(demoted));
        for now in [
            StoredCurve::STANDARD,
            StoredCurve {
                base: 7,
                per_level: 3,
            },
        ] {
            assert_eq!(StoredCurve::behind(now, &players), StoredCurve::of(old));
        }
    }
}

#[test]
fn levels_that_an_admin_has_reset_suggest_no_curve() {
    let all_to_ten = Vec::from_iter((20..60).map(|rewarded| (900, rewarded)));
    let regrown = Vec::from_iter((1..60).map(|it| (it * 7919 % 5000, 20 + it)));
    for players in [all_to_ten, regrown, vec![(900, 40); 50]] {
        let standard = StoredCurve::STANDARD;
        assert_eq!(StoredCurve::behind(standard, &players), standard);
    }
}

#[test]
fn points_go_to_another_database_as_the_same_level_and_share() {
    // Half of level 10, which costs 350 and 150.
    assert_eq!(STEEP.points_under(StoredCurve::STANDARD, 2200), 975);
    assert_eq!(StoredCurve::STANDARD.points_under(STEEP, 975), 2200);
}

#[test]
fn format_1_opens_and_a_newer_one_does_not() {
    assert_eq!(StoredCurve::decode(FORMAT_1), Some(STEEP));
    assert_eq!(STEEP.encode(), FORMAT_1.trim());
    assert_eq!(
        StoredCurve::decode(&FORMAT_1.replace("n\":1", "n\":2")),
        None
    );
}
