//! Counts of items by id, which may go below zero.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::item::MachineSlot;

/// It holds no zeros, so equal counts make equal tallies.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tally(BTreeMap<String, i64>);

impl Tally {
    pub fn of(slots: &[MachineSlot]) -> Self {
        let piles = slots.iter().flatten();
        Self::from_iter(piles.map(|pile| (pile.item.id(), pile.count.into())))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, id: &str) -> i64 {
        self.0.get(id).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, i64)> {
        self.0.iter().map(|(id, &count)| (id.as_str(), count))
    }

    pub fn add(&mut self, id: &str, count: i64) {
        match self.get(id).saturating_add(count) {
            0 => self.0.remove(id),
            sum => self.0.insert(id.to_owned(), sum),
        };
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.iter().chain(other.iter()).collect()
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.iter().chain(other.negated()).collect()
    }

    /// What is above zero, and what is below, both as amounts.
    pub fn split(&self) -> (Self, Self) {
        let is_positive = |entry: &(&str, i64)| entry.1 > 0;
        (
            self.iter().filter(is_positive).collect(),
            self.negated().filter(is_positive).collect(),
        )
    }

    fn negated(&self) -> impl Iterator<Item = (&str, i64)> {
        self.iter().map(|(id, count)| (id, count.saturating_neg()))
    }
}

impl<'a> FromIterator<(&'a str, i64)> for Tally {
    fn from_iter<I: IntoIterator<Item = (&'a str, i64)>>(counts: I) -> Self {
        let mut tally = Self::default();
        for (id, count) in counts {
            tally.add(id, count);
        }
        tally
    }
}
