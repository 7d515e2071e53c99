//! What monsters, blocks and chests give.

use garde::Validate;
use indexmap::IndexMap;
use rampart_content::{Files, Report, expected};
use serde::Deserialize;
use wildmatch::WildMatchPattern;

use crate::check::{Check, id_of};

pub(crate) const FILE: &str = "content/loot.yml";

/// An id in which `*` stands for anything. No other letter is special.
pub(super) type Pattern = WildMatchPattern<'*', '\0'>;

/// Each item with its chance.
type Chances = IndexMap<String, f64>;

#[derive(Debug, Clone, Deserialize)]
pub struct Loot {
    pub monsters: Monsters,
    pub blocks: IndexMap<String, Chances>,
    pub chests: IndexMap<String, Chest>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Monsters {
    pub kinds: Vec<String>,
    pub drops: Chances,
}

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Chest {
    /// Patterns of vanilla loot tables.
    pub tables: Vec<String>,
    #[garde(custom(expected(0..=27)))]
    pub rolls: u32,
    #[garde(custom(expected(0.0..=1.0)))]
    pub chance: f64,
    #[garde(dive)]
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Entry {
    /// An id or a pattern.
    pub item: String,
    #[garde(custom(expected(0..=1_000_000)))]
    pub weight: u32,
    /// One number, or the least and the most.
    #[serde(default)]
    amount: Vec<u32>,
    /// Whether a piece or a skill item comes as a lesser one for a finder who has not opened it.
    #[serde(default)]
    pub follows_level: bool,
}

/// What one roll has turned up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Find<'a> {
    /// An id or a pattern.
    pub item: &'a str,
    pub amount: u32,
    pub follows_level: bool,
}

impl Entry {
    fn least_and_most(&self) -> [u32; 2] {
        [self.amount.first(), self.amount.last()].map(|it| *it.unwrap_or(&1))
    }
}

impl Loot {
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let mut loot: Self = files.table(FILE, report)?;
        let mut check = Check::new(FILE, "", report);
        for kind in &mut loot.monsters.kinds {
            *kind = id_of(kind);
        }
        loot.monsters.drops = checked(&loot.monsters.drops, "monsters.drops", &mut check);
        let block = |(block, drops): (&String, &Chances)| {
            let drops = checked(drops, &format!("blocks.{block}"), &mut check);
            (id_of(block), drops)
        };
        loot.blocks = loot.blocks.iter().map(block).collect();
        for (name, chest) in &mut loot.chests {
            chest.prepare(&mut Check::new(FILE, format!("chests.{name}"), report));
        }
        Some(loot)
    }

    /// What to add to the vanilla loot table `table`.
    ///
    /// `roll` gives a number from 0 up to, but not including, 1.
    pub fn roll_chest(&self, table: &str, roll: &mut dyn FnMut() -> f64) -> Vec<Find<'_>> {
        let is_named = |chest: &&Chest| {
            chest
                .tables
                .iter()
                .any(|it| Pattern::new(it).matches(table))
        };
        let mut found = Vec::new();
        for chest in self.chests.values().filter(is_named) {
            found.extend((0..chest.rolls).filter_map(|_| chest.roll(roll)));
        }
        found
    }
}

fn checked(chances: &Chances, key: &str, check: &mut Check) -> Chances {
    let entry = |(item, &chance): (&String, &f64)| {
        check.range(&format!("{key}.{item}"), chance, 0.0..=1.0);
        (id_of(item), chance)
    };
    chances.iter().map(entry).collect()
}

impl Chest {
    fn prepare(&mut self, check: &mut Check) {
        check.ranges("", self);
        for table in &mut self.tables {
            *table = id_of(table);
            if !table.contains(['/', ':', '*']) {
                let cause = format!(
                    "`{table}` is no vanilla loot table: each has a folder, as in \
                     `chests/simple_dungeon`"
                );
                check.warn("tables", cause);
            }
        }
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let (key, [least, most]) = (format!("entries[{index}]"), entry.least_and_most());
            if entry.amount.len() > 2 {
                let cause = "expected a number, or the least and the most, as in [1, 4]";
                check.error(&format!("{key}.amount"), cause);
            }
            check.range(&format!("{key}.amount[0]"), least, 1..=64);
            check.range(&format!("{key}.amount[1]"), most, least..=64);
            entry.item = id_of(&entry.item);
        }
    }

    fn roll(&self, roll: &mut dyn FnMut() -> f64) -> Option<Find<'_>> {
        if roll() >= self.chance {
            return None;
        }
        let weight = |entry: &Entry| f64::from(entry.weight);
        let mut left = roll() * self.entries.iter().map(weight).sum::<f64>();
        let entry = self.entries.iter().find(|entry| {
            left -= weight(entry);
            left < 0.0
        })?;
        let [least, most] = entry.least_and_most();
        let amount = least + (roll() * f64::from(most - least + 1)) as u32;
        Some(Find {
            item: &entry.item,
            amount,
            follows_level: entry.follows_level,
        })
    }
}
