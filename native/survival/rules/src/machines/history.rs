//! What went in and out of the machines that have stood at one place.
//!
//! A running machine writes nothing here. What it used and made is worked out at the next entry, as
//! the change in its contents that hands and hoppers do not account for.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::machine::Machine;
use super::rules::MachineKind;
use super::stored::{StoredError, check_version};
use super::tally::Tally;

const VERSION: u32 = 1;
const ENTRIES_MAX: usize = 60;
/// One player's clicks within this time are one entry, so that they push no others out.
const VISIT_MS: i64 = 10 * 60_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    version: u32,
    /// The contents at the last entry. `None` if no machine was known to stand here.
    held: Option<Tally>,
    entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// When it ended.
    pub time_ms: i64,
    pub deed: Deed,
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub gained: Tally,
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub lost: Tally,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Placed(Doer, MachineKind),
    /// The machine is older than its history.
    Found,
    Handled(Doer),
    Hauled,
    Worked,
    Broken(Doer),
    /// Its block went without a player's break.
    Replaced,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doer {
    pub id: Uuid,
    pub name: String,
}

impl Default for History {
    fn default() -> Self {
        Self {
            version: VERSION,
            held: None,
            entries: Vec::new(),
        }
    }
}

impl History {
    pub fn decode(bytes: &[u8]) -> Result<Self, StoredError> {
        check_version(bytes, VERSION)?;
        Ok(serde_json::from_slice(bytes)?)
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("it is plain data")
    }

    /// The oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Notes what hoppers and work have done to a machine since the last entry.
    pub fn catch_up(&mut self, time_ms: i64, machine: &Machine) {
        let now = Tally::of(&machine.slots);
        self.add(time_ms, Deed::Hauled, &machine.hauled);
        match self.held.replace(now.clone()) {
            Some(held) => {
                let change = now.minus(&held).minus(&machine.hauled);
                self.add(time_ms, Deed::Worked, &change);
            }
            None => self.add(time_ms, Deed::Found, &now),
        }
    }

    /// Notes a deed that turns the machine `before` into the one `after`, whose count of what
    /// hoppers have moved begins anew.
    pub fn note(
        &mut self,
        time_ms: i64,
        deed: Deed,
        before: Option<&Machine>,
        after: Option<&mut Machine>,
    ) {
        match before {
            Some(machine) => self.catch_up(time_ms, machine),
            None => self.held = None,
        }
        let was = self.held.take().unwrap_or_default();
        if let Some(machine) = after {
            machine.hauled = Tally::default();
            self.held = Some(Tally::of(&machine.slots));
        }
        let change = self.held.clone().unwrap_or_default().minus(&was);
        self.add(time_ms, deed, &change);
    }

    fn add(&mut self, time_ms: i64, deed: Deed, change: &Tally) {
        let goes_on = matches!(deed, Deed::Handled(_) | Deed::Hauled | Deed::Worked);
        if change.is_empty() && (goes_on || deed == Deed::Found) {
            return;
        }
        let (mut gained, mut lost) = change.split();
        if goes_on && let Some(index) = self.earlier_part(time_ms, &deed) {
            let earlier = self.entries.remove(index);
            (gained, lost) = (gained.plus(&earlier.gained), lost.plus(&earlier.lost));
        }
        self.entries.push(Entry {
            time_ms,
            deed,
            gained,
            lost,
        });
        let excess = self.entries.len().saturating_sub(ENTRIES_MAX);
        self.entries.drain(..excess);
    }

    /// A recent entry of the same deed, unless the machine was placed or broken since.
    fn earlier_part(&self, time_ms: i64, deed: &Deed) -> Option<usize> {
        let latest_first = self.entries.iter().enumerate().rev();
        let mut recent = latest_first.take_while(|(_, it)| {
            matches!(it.deed, Deed::Handled(_) | Deed::Hauled | Deed::Worked)
                && time_ms.saturating_sub(it.time_ms) < VISIT_MS
        });
        recent.find(|(_, it)| it.deed == *deed).map(|it| it.0)
    }
}
