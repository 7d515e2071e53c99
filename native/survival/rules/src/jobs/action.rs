//! What a job can pay for, and what it pays.

use rampart_items::Job;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// The names are stored, with the spots where a player has worked.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum JobAction {
    /// Breaking a natural block.
    Break,
    /// Breaking a ripe crop, whoever planted it.
    Harvest,
    /// Killing a mob that came from no spawner.
    Kill,
    /// Fishing an item up.
    Catch,
    /// Entering a biome for the first time.
    Discover,
    /// Being the first to open a loot chest.
    Loot,
    /// Stopping a hostile mob's hit with a shield.
    Block,
    /// Placing a block where none has paid before.
    Place,
    /// Brewing with an ingredient, in a stand that was tended by hand.
    Brew,
    /// Enchanting an item at a table.
    Enchant,
}

/// What one action earns in one job.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pay {
    pub job: Job,
    pub xp: u32,
    pub money: f64,
}

/// A line of what a job pays for. No `subject` stands for anything else.
#[derive(Debug, Clone, Copy)]
pub struct Source<'a> {
    pub action: JobAction,
    pub subject: Option<&'a str>,
    pub pay: Pay,
}

impl JobAction {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The kind of vanilla id that its list names. Loot tables are not checked.
    pub(super) fn subject_kind(self) -> Option<&'static str> {
        match self {
            Self::Break | Self::Harvest | Self::Place => Some("block"),
            Self::Kill | Self::Block => Some("entity"),
            Self::Catch | Self::Brew | Self::Enchant => Some("item"),
            Self::Discover => Some("biome"),
            Self::Loot => None,
        }
    }
}

impl Pay {
    pub(super) fn is_any(&self) -> bool {
        self.xp > 0 || self.money > 0.0
    }
}
