//! All of a player's rows, with their stamps: enough to put them back into a database.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::clamped;
use crate::stamp::{Dated, EARLIEST_STAMP, Stamped};
use crate::{Debt, Profile, Write};

/// The names of the fields are part of the journal's format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dossier {
    pub(crate) name: Dated<String>,
    pub(crate) counters: BTreeMap<String, Dated<i64>>,
    pub(crate) facts: BTreeMap<String, Dated<Option<String>>>,
    /// The token of each.
    pub(crate) claims: BTreeMap<String, String>,
    /// By id.
    #[serde(default)]
    pub(crate) debts: BTreeMap<String, Debt>,
    /// What `/rampart copy` has brought of the above, by the file's origin and then by name.
    /// Were the rest put back without it, the next copy would add all that again.
    #[serde(default)]
    pub(crate) copied: BTreeMap<String, BTreeMap<String, i64>>,
}

impl Dossier {
    /// `None` if it would be blank.
    pub(crate) fn profile(&self) -> Option<Profile> {
        let (counters, facts) = (self.counters.iter(), self.facts.iter());
        let profile = Profile {
            name: self.name.value.clone(),
            counters: counters.map(|(key, it)| (key.clone(), it.value)).collect(),
            facts: facts
                .filter_map(|(key, it)| Some((key.clone(), it.value.clone()?)))
                .collect(),
        };
        (profile != Profile::default()).then_some(profile)
    }

    pub(crate) fn last_stamp(&self) -> i64 {
        let counters = self.counters.values().map(|it| it.stamp);
        let facts = self.facts.values().map(|it| it.stamp);
        let debts = self.debts.values().map(|it| it.stamp);
        counters
            .chain(facts)
            .chain(debts)
            .fold(self.name.stamp, i64::max)
    }

    /// Does what the write will do to the stored rows.
    pub(crate) fn apply(&mut self, stamped: &Stamped) {
        let stamp = stamped.stamp;
        match &stamped.write {
            Write::Add { key, amount, .. } => {
                let counter = self.counters.entry(key.clone()).or_default();
                counter.value = clamped(counter.value + clamped(*amount));
            }
            Write::Set { key, value, .. } => {
                let counter = self.counters.entry(key.clone()).or_default();
                let replaced = stamped.replaced.filter(|it| it.stamp == counter.stamp);
                let gain = replaced.map_or(0, |it| clamped(counter.value - it.value).max(0));
                counter.raise(Dated::new(clamped(clamped(*value) + gain), stamp));
            }
            Write::Raise { key, value, .. } => {
                let new = Dated::new(clamped(*value), stamp);
                let counter = self.counters.entry(key.clone()).or_insert(new);
                if counter.value < new.value {
                    *counter = Dated::new(new.value, stamp.max(counter.stamp));
                }
            }
            Write::Introduce { name, .. } if self.name.stamp == 0 => {
                self.name = Dated::new(name.clone(), EARLIEST_STAMP);
            }
            Write::SetFact { key, value, .. } => {
                let fact = self.facts.entry(key.clone()).or_default();
                fact.raise(Dated::new(value.clone(), stamp));
            }
            Write::Name { name, .. } => self.name.raise(Dated::new(name.clone(), stamp)),
            Write::Owe { once, debts, .. } => {
                if !self.has_claimed(once.as_deref()) {
                    self.claims
                        .extend(once.clone().zip(Some(stamp.to_string())));
                    debts.iter().for_each(|debt| self.merge_debt(debt));
                }
            }
            Write::ChangeDebt { from, debt, .. } => {
                if self.debts.get(&debt.id).map(|it| it.revision) == Some(*from) {
                    self.merge_debt(debt);
                }
            }
            Write::Score { .. }
            | Write::Introduce { .. }
            | Write::Replay(_)
            | Write::Snapshot { .. }
            | Write::Game { .. }
            | Write::ReleaseGames { .. }
            | Write::Pin { .. }
            | Write::Strike { .. }
            | Write::RenameLevel(_) => {}
        }
    }

    /// Keeps the greater of each row, so that merging twice, or from two servers, doubles nothing.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.name.raise(other.name.clone());
        for (key, &counter) in &other.counters {
            self.counters
                .entry(key.clone())
                .or_insert(counter)
                .raise(counter);
        }
        for (key, fact) in &other.facts {
            self.facts
                .entry(key.clone())
                .or_default()
                .raise(fact.clone());
        }
        self.claims.extend(other.claims.clone());
        other.debts.values().for_each(|debt| self.merge_debt(debt));
        for (origin, amounts) in &other.copied {
            let own = self.copied.entry(origin.clone()).or_default();
            for (key, &amount) in amounts {
                let own = own.entry(key.clone()).or_insert(amount);
                *own = amount.max(*own);
            }
        }
    }

    pub(crate) fn has_claimed(&self, key: Option<&str>) -> bool {
        key.is_some_and(|key| self.claims.contains_key(key))
    }

    fn merge_debt(&mut self, debt: &Debt) {
        if self.debts.get(&debt.id).map(|it| it.revision) < Some(debt.revision) {
            self.debts.insert(debt.id.clone(), debt.clone());
        }
    }
}
