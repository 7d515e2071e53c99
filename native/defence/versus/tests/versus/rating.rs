use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rampart_versus::{Contender, RatingRules, Side};

const RULES: RatingRules = RatingRules {
    starting_points: 1000,
    match_points_max: 32,
    pair_points_max: 60,
    opponents_min: 5,
};

fn players<const N: usize>() -> [Contender<usize>; N] {
    std::array::from_fn(|id| Contender {
        id,
        standing: RULES.newcomer(),
        has_left: false,
    })
}

/// The first half are red. Gives the points afterwards.
fn rate<const N: usize>(players: &mut [Contender<usize>; N], winner: Option<Side>) -> [i32; N] {
    RULES.rate(players.split_at_mut(N / 2).into(), winner);
    players.each_ref().map(|it| it.standing.points)
}

#[test]
fn a_match_moves_points_as_elo_does() {
    assert_eq!(rate(&mut players(), Some(Side::Red)), [1016, 984]);
    assert_eq!(rate(&mut players(), None), [1000, 1000]);
    assert_eq!(
        rate(&mut players(), Some(Side::Blue)),
        [984, 984, 1016, 1016]
    );
    // 400 points ahead is ten to one: 32 / 11 for a win, and ten times that for a loss.
    let mut uneven = players::<2>();
    uneven[0].standing.points = 1400;
    assert_eq!(rate(&mut uneven.clone(), Some(Side::Red)), [1403, 997]);
    assert_eq!(rate(&mut uneven, Some(Side::Blue)), [1371, 1029]);
}

#[test]
fn one_who_leaves_loses_though_the_partner_wins() {
    let mut four = players::<4>();
    four[0].has_left = true;
    assert_eq!(rate(&mut four, Some(Side::Red)), [984, 1016, 1000, 1000]);
}

#[test]
fn a_thousand_wins_over_a_friend_earn_the_limit_and_no_rank() {
    let mut friends = players::<2>();
    for _ in 0..1000 {
        // The friend wins the points back elsewhere, to be worth beating again.
        friends[1].standing.points = 2000;
        rate(&mut friends, Some(Side::Red));
    }
    assert_eq!(friends[0].standing.points, 1060);
    assert_eq!(lacking(&friends[0]), 4);
}

#[test]
fn five_opponents_earn_a_rank() {
    let mut pair = players::<2>();
    for opponent in 1..=5 {
        assert_ne!(lacking(&pair[0]), 0);
        pair[1].id = opponent;
        rate(&mut pair, None);
    }
    assert_eq!(lacking(&pair[0]), 0);
}

fn lacking<Id>(player: &Contender<Id>) -> u32 {
    RULES.opponents_lacking(player.standing.taken.len() as u32)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_run_of_matches_makes_points_or_passes_the_limit(
        matches in prop::collection::vec((0..4usize, 0..8usize, 0..8usize), 0..200),
    ) {
        let mut four = players::<4>();
        for (swapped, result, leaver) in matches {
            four.swap(1, swapped);
            four.iter_mut().for_each(|it| it.has_left = it.id == leaver);
            let winner = [None, Some(Side::Blue)].get(result).copied();
            let points = rate(&mut four, winner.unwrap_or(Some(Side::Red)));
            prop_assert_eq!(points.iter().sum::<i32>(), 4000);
            for standing in four.iter().map(|it| &it.standing) {
                prop_assert!(standing.taken.values().all(|taken| taken.abs() <= 60));
                prop_assert_eq!(standing.points, 1000 + standing.taken.values().sum::<i32>());
            }
        }
    }
}
