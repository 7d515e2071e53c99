//! The rating: Elo's, with a limit on what one opponent can ever be worth.
//!
//! A player's gain from all the matches against one opponent stays within `pair_points_max`. That
//! counts what the opponent's partners lose too, or a friend could throw matches at strangers' cost.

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
    /// By opponent, the points won less those lost, in all matches against them.
    pub taken: BTreeMap<Id, i32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contender<Id> {
    pub id: Id,
    pub standing: Standing<Id>,
    /// One who forfeits loses to each opponent who stays longer, whatever a partner makes of it.
    pub left_tick: Option<u32>,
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
        let lead = self.strength(reds) - self.strength(blues);
        let expected = 1.0 / (1.0 + libm::pow(10.0, -lead / TENFOLD_POINTS));
        let stake = f64::from(self.match_points_max) / reds.len().max(blues.len()) as f64;
        let ids = |side: &[Contender<Id>]| Vec::from_iter(side.iter().map(|it| it.id.clone()));
        let (red_ids, blue_ids) = (ids(reds), ids(blues));
        let stay = |it: &Contender<Id>| it.left_tick.unwrap_or(u32::MAX);
        for red in reds {
            for blue in &mut *blues {
                let score = match (stay(red).cmp(&stay(blue)), winner) {
                    (Ordering::Greater, _) | (Ordering::Equal, Some(Side::Red)) => 1.0,
                    (Ordering::Less, _) | (Ordering::Equal, Some(Side::Blue)) => 0.0,
                    (Ordering::Equal, None) => 0.5,
                };
                let earned = (stake * (score - expected)).round() as i32;
                let points = earned.clamp(
                    -self.room(&blue.standing, &red_ids),
                    self.room(&red.standing, &blue_ids),
                );
                red.standing.take(&blue_ids, points);
                blue.standing.take(&red_ids, -points);
            }
        }
    }

    /// The side's mean, unless a partner is far weaker: that one may have lost on purpose.
    fn strength<Id>(&self, side: &[Contender<Id>]) -> f64 {
        let points = side.iter().map(|it| f64::from(it.standing.points));
        let mean = points.clone().sum::<f64>() / side.len() as f64;
        let least = points.map(|it| it - f64::from(self.pair_points_max));
        least.fold(mean, f64::max)
    }

    /// What a player may still gain against these. A limit that has been lowered takes nothing back.
    fn room<Id: Ord>(&self, standing: &Standing<Id>, opponents: &[Id]) -> i32 {
        let taken = |id| standing.taken.get(id).copied().unwrap_or(0);
        let most = opponents.iter().map(taken).max().unwrap_or(0);
        (self.pair_points_max - most).max(0)
    }
}

impl<Id: Ord + Clone> Standing<Id> {
    fn take(&mut self, opponents: &[Id], points: i32) {
        self.points += points;
        for opponent in opponents {
            *self.taken.entry(opponent.clone()).or_default() += points;
        }
    }
}
