//! The rating: Elo's, with a limit on what one player can ever take from another.
//!
//! Points only pass between two opponents, and what has passed between them stays within
//! `pair_points_max` either way. So no number of arranged matches gains more than that.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use garde::Validate;
use rampart_content::within;
use serde::Deserialize;

use crate::Side;

/// The lead in points that makes a player ten times as likely to win as to lose.
const TENFOLD_POINTS: f64 = 400.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Validate)]
pub struct RatingRules {
    #[garde(custom(within(0..=100_000)))]
    pub starting_points: i32,
    /// The most that one match moves a rating.
    #[garde(custom(within(1..=1000)))]
    pub match_points_max: i32,
    #[garde(custom(within(1..=10_000)))]
    pub pair_points_max: i32,
    /// The different opponents that a player must have met to be listed.
    #[garde(custom(within(1..=1000)))]
    pub opponents_min: u32,
}

/// All that the rating knows of a player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing<Id> {
    pub points: i32,
    /// By opponent, the points won from them less those lost to them.
    pub taken: BTreeMap<Id, i32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contender<Id> {
    pub id: Id,
    pub standing: Standing<Id>,
    /// One who forfeits loses to each opponent who does not, whatever a partner makes of it.
    pub has_left: bool,
}

impl RatingRules {
    pub fn newcomer<Id>(&self) -> Standing<Id> {
        Standing {
            points: self.starting_points,
            taken: BTreeMap::new(),
        }
    }

    /// How many more different opponents a player must meet for a place on the leaderboard.
    pub fn opponents_lacking(&self, met_count: u32) -> u32 {
        self.opponents_min.saturating_sub(met_count)
    }

    /// Brings the standings of red's players and blue's up to date with a match.
    pub fn rate<Id: Ord + Clone>(
        &self,
        [reds, blues]: [&mut [Contender<Id>]; 2],
        winner: Option<Side>,
    ) {
        let lead = mean_points(reds) - mean_points(blues);
        let expected = 1.0 / (1.0 + libm::pow(10.0, -lead / TENFOLD_POINTS));
        let stake = f64::from(self.match_points_max) / reds.len().max(blues.len()) as f64;
        for red in reds {
            for blue in &mut *blues {
                let score = match (red.has_left.cmp(&blue.has_left), winner) {
                    (Ordering::Less, _) | (Ordering::Equal, Some(Side::Red)) => 1.0,
                    (Ordering::Greater, _) | (Ordering::Equal, Some(Side::Blue)) => 0.0,
                    (Ordering::Equal, None) => 0.5,
                };
                let earned = (stake * (score - expected)).round() as i32;
                let taken = red.standing.taken.get(&blue.id).copied().unwrap_or(0);
                // A limit that has been lowered since stops further gains, and takes nothing back.
                let room = |taken: i32| (self.pair_points_max - taken).max(0);
                let points = earned.clamp(-room(-taken), room(taken));
                red.standing.take(&blue.id, points);
                blue.standing.take(&red.id, -points);
            }
        }
    }
}

impl<Id: Ord + Clone> Standing<Id> {
    fn take(&mut self, from: &Id, points: i32) {
        self.points += points;
        *self.taken.entry(from.clone()).or_default() += points;
    }
}

fn mean_points<Id>(side: &[Contender<Id>]) -> f64 {
    let points = side.iter().map(|it| f64::from(it.standing.points));
    points.sum::<f64>() / side.len() as f64
}
