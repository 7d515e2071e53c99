//! What a wave or a game has come to, for the players' report.

use super::Game;
use crate::{Rules, TowerKind};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    pub leak_count: u32,
    /// From kills, chests and income, and not from sales.
    pub gold: u64,
    /// The health that enemies and strongholds lost, by kind of tower.
    pub(super) damage: Vec<f64>,
}

impl Tally {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            damage: vec![0.0; rules.kinds().count()],
            ..Self::default()
        }
    }

    /// The kinds that dealt any, the greatest first.
    pub fn damage_by_tower(&self) -> Vec<(TowerKind, f64)> {
        let kinds = (0..).map(TowerKind).zip(self.damage.iter().copied());
        let mut dealt = Vec::from_iter(kinds.filter(|&(_, damage)| damage > 0.0));
        dealt.sort_by(|a, b| b.1.total_cmp(&a.1));
        dealt
    }

    pub(super) fn clear(&mut self) {
        (self.leak_count, self.gold) = (0, 0);
        self.damage.fill(0.0);
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.leak_count += other.leak_count;
        self.gold = self.gold.saturating_add(other.gold);
        for (sum, damage) in self.damage.iter_mut().zip(&other.damage) {
            *sum += damage;
        }
    }
}

/// Of the waves that are over.
#[derive(Debug, Clone)]
pub(super) struct PastTallies {
    last: Tally,
    all: Tally,
}

impl PastTallies {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            last: Tally::new(rules),
            all: Tally::new(rules),
        }
    }
}

impl Game {
    /// Of the last wave that was played to its end, with the pause before it.
    pub fn wave_tally(&self) -> &Tally {
        &self.past_tallies.last
    }

    /// Of the whole game so far.
    pub fn tally(&self) -> Tally {
        let mut tally = self.past_tallies.all.clone();
        tally.add(&self.tally);
        tally
    }

    pub(super) fn close_tally(&mut self) {
        self.past_tallies.all.add(&self.tally);
        std::mem::swap(&mut self.past_tallies.last, &mut self.tally);
        self.tally.clear();
    }
}
