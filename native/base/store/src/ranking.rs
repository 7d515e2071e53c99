//! Which of a level's scores hold a place, and which are worth keeping.

use std::collections::{BTreeMap, BTreeSet};

use uuid::Uuid;

use crate::model::{SCORES_KEPT, Score};
use crate::{Strike, Struck};

/// Beyond the places, so that a board is full again after a strike.
const RUNNERS_UP_KEPT: usize = 5;
/// Of the scores that one outdoes, so that its players have their next best after a strike.
const FALLBACKS_KEPT: usize = 3;
const RESERVES_KEPT: usize = 3 * SCORES_KEPT;

#[derive(Default)]
pub(crate) struct Ranking {
    /// The best first. No player is in two of them.
    pub(crate) places: Vec<Score>,
    /// Good enough, but one of their players has a better place with another team. They come back
    /// if that team loses it, as when its other player does better alone.
    reserves: Vec<Score>,
    pub(crate) beaten: Vec<Score>,
}

impl Ranking {
    pub(crate) fn of(mut scores: Vec<Score>, strikes: &[Strike]) -> Self {
        let is_struck = |struck: Struck| strikes.iter().any(|it| it.struck == struck);
        scores.retain(|score| !is_struck(Struck::Score(score.id.clone())));
        let has_struck_player = |score: &Score| {
            score
                .players
                .iter()
                .any(|it| is_struck(Struck::Player(it.0)))
        };
        let (hidden, shown) = scores.into_iter().partition(has_struck_player);
        let mut ranking = Self::among(shown);
        ranking.places.truncate(SCORES_KEPT);
        // Struck players go on playing, and only their best are kept for when they are let back.
        ranking.beaten.extend(Self::among(hidden).beaten);
        ranking
    }

    fn among(mut scores: Vec<Score>) -> Self {
        scores.sort_by_cached_key(Score::order);
        let (mut ranking, mut placed) = (Self::default(), BTreeSet::new());
        let mut fallback_counts = BTreeMap::new();
        for score in scores {
            let players = team(&score);
            let mut better = ranking.places.iter().chain(&ranking.reserves);
            let outdoing = better.find(|better| team(better).is_subset(&players));
            if ranking.places.len() == SCORES_KEPT + RUNNERS_UP_KEPT {
                ranking.beaten.push(score);
            } else if let Some(outdoing) = outdoing {
                let count = fallback_counts.entry(outdoing.id.clone()).or_insert(0);
                *count += 1;
                if *count > FALLBACKS_KEPT {
                    ranking.beaten.push(score);
                }
            } else if placed.is_disjoint(&players) {
                placed.extend(players);
                ranking.places.push(score);
            } else if ranking.reserves.len() < RESERVES_KEPT {
                ranking.reserves.push(score);
            } else {
                ranking.beaten.push(score);
            }
        }
        ranking
    }
}

fn team(score: &Score) -> BTreeSet<Uuid> {
    score.players.iter().map(|player| player.0).collect()
}
