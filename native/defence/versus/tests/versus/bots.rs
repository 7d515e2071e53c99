use rampart_defence::Action;
use rampart_versus::{Move, Plan, Side, play_bots};

use crate::{VERSUS, parse};

#[test]
fn neither_only_sending_nor_only_building_is_the_best_plan() {
    for setup in &VERSUS.setups {
        for pure in [Plan::Builder, Plan::Sender] {
            let played = play_bots(setup, [pure, Plan::Adaptive], VERSUS.bot, 0);
            let winner = played.verdict().unwrap().winner;
            assert_eq!(winner, Some(Side::Blue), "{} {pure:?}", setup.id);
            let moves = played.record().moves;
            let sends = |side: Side| {
                let own = moves.iter().filter(move |it| it.1.side == side);
                own.map(|it| matches!(it.2, Move::Send(_)))
            };
            assert!(sends(Side::Red).count() > 20);
            assert!(sends(Side::Red).all(|sends| sends == (pure == Plan::Sender)));
            assert!(sends(Side::Blue).any(|it| it) && sends(Side::Blue).any(|it| !it));
        }
    }
}

#[test]
fn a_match_of_bots_replays_from_its_file_to_the_same_end() {
    let played = play_bots(
        &VERSUS.setups[1],
        [Plan::Even, Plan::Adaptive],
        VERSUS.bot,
        3,
    );
    let again = parse(&played.record().to_json()).unwrap().play();
    assert_eq!(again.record(), played.record());
    assert_eq!(again.verdict(), played.verdict());
    // Partners must not keep selling and rebuilding each other's walls.
    let moves = played.record().moves;
    let is_sale = |it: &&(_, _, Move)| matches!(it.2, Move::Build(Action::Sell { .. }));
    assert!(moves.iter().filter(is_sale).count() < 300);
    for side in Side::BOTH {
        assert_eq!(again.board(side).tally(), played.board(side).tally());
    }
}
