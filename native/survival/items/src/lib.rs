//! What all of survival's rules agree on: what an item is, how items move among slots, and which
//! levels open what.

mod drops;
mod gates;
mod identity;
mod job;
mod pile;
mod slots;
mod stock;

pub use drops::Drops;
pub use gates::{Gate, Levels, Waiver};
pub use identity::{Identity, ItemId, is_foreign, is_ordinary, is_ours};
pub use job::{JOB_COUNT_MAX, Job};
pub use pile::{Pile, pour, stow, take};
pub use slots::{
    BACKPACK, HOTBAR, OFF_HAND, STACK_SIZE_MAX, STORAGE, inventory_slots, rewrites, top_slots,
};
pub use stock::Stock;
