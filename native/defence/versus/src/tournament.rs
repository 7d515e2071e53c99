//! Bots against bots.

use std::ops::Range;
use std::sync::Arc;

use crate::{Bot, BotFigures, Match, MatchSetup, Plan, Side};

/// A whole match, with red's plan and blue's. `seed` picks the sends and the critical hits.
pub fn play_bots(
    setup: &Arc<MatchSetup>,
    plans: [Plan; 2],
    figures: BotFigures,
    seed: u64,
) -> Match {
    let mut played = Match::new(setup.clone(), seed);
    let mut bots = Vec::from_iter(played.seats().zip(0..).map(|(seat, index)| {
        let own_seed = seed.wrapping_mul(4).wrapping_add(index);
        Bot::new(setup, seat, plans[seat.side.index()], figures, own_seed)
    }));
    while played.verdict().is_none() {
        played.clear_events();
        bots.iter_mut().for_each(|bot| bot.play(&mut played));
        played.step();
    }
    played
}

/// How red's plan fared against blue's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub won_count: u32,
    pub drawn_count: u32,
    pub lost_count: u32,
    /// Of all the matches together.
    pub ticks: u64,
}

/// Plays one match for each seed.
pub fn tally(
    setup: &Arc<MatchSetup>,
    plans: [Plan; 2],
    figures: BotFigures,
    seeds: Range<u64>,
) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let played = play_bots(setup, plans, figures, seed);
        tally.ticks += u64::from(played.tick());
        match played.verdict().and_then(|verdict| verdict.winner) {
            Some(Side::Red) => tally.won_count += 1,
            Some(Side::Blue) => tally.lost_count += 1,
            None => tally.drawn_count += 1,
        }
    }
    tally
}
