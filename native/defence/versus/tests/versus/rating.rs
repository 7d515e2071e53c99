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
        left_tick: None,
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
    four[0].left_tick = Some(100);
    let expected = [984, 1016, 1000, 1000];
    assert_eq!(rate(&mut four.clone(), Some(Side::Red)), expected);
    // It is the same if the other side gives up later.
    (four[2].left_tick, four[3].left_tick) = (Some(200), Some(300));
    assert_eq!(rate(&mut four, Some(Side::Red)), expected);
}

#[test]
fn a_friend_who_throws_matches_among_strangers_is_worth_the_limit() {
    let [mut farmer, mut friend] = players::<2>();
    for round in 1..=200 {
        let [mut partner, mut victim] = players::<2>();
        (partner.id, victim.id) = (2 * round, 2 * round + 1);
        let mut four = [farmer, partner, victim, friend];
        rate(&mut four, Some(Side::Red));
        [farmer, _, _, friend] = four;
        assert!(farmer.standing.points <= 1060);
        // Handing points back makes room for no more than was handed back.
        if round % 10 == 0 && round < 100 {
            let mut two = [farmer, friend];
            rate(&mut two, Some(Side::Blue));
            [farmer, friend] = two;
        }
    }
    assert_eq!(farmer.standing.points, 1060);
}

#[test]
fn a_partner_who_has_lost_on_purpose_makes_no_win_worth_much_more() {
    let mut four = players::<4>();
    four[1].standing.points = 200;
    // As for a side that is 60 behind, not 400: 2 × 16 × 0.585.
    assert_eq!(rate(&mut four, Some(Side::Red)), [1018, 218, 982, 982]);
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
            four.iter_mut().for_each(|it| it.left_tick = (it.id == leaver).then_some(1));
            let winner = [None, Some(Side::Blue)].get(result).copied();
            let points = rate(&mut four, winner.unwrap_or(Some(Side::Red)));
            prop_assert_eq!(points.iter().sum::<i32>(), 4000);
            for standing in four.iter().map(|it| &it.standing) {
                prop_assert!(standing.taken.values().all(|taken| *taken <= 60));
                // Each match counts for both opponents.
                let counted = standing.taken.values().sum::<i32>();
                prop_assert_eq!(2 * (standing.points - 1000), counted);
            }
        }
    }
}
