//! The foundry, the alloy crucible and the scrap foundry.

mod content;
mod hauling;
mod history;
mod item;
mod machine;
mod misfit;
mod rules;
mod stored;
mod tally;
mod transfer;

pub use hauling::CRASH_GAP_MAX;
pub use history::{Deed, Doer, Entry, History};
pub use item::{MachineItem, MachinePile, MachineSlot};
pub use machine::{FUEL, INPUTS, LoaderLevels, MODULES, Machine, OUTPUTS, SLOT_COUNT, Status};
pub use misfit::Misfit;
pub use rules::{Boost, LevelOf, MachineKind, MachineRules, Model, Process, Upgrade};
pub use stored::{StoredBorder, StoredChunk, StoredError, decode, encode};
pub use tally::Tally;
pub use transfer::{Pockets, Spot, Transfer};
