//! The rules of survival: content, facts and random numbers go in, and verdicts come out. Nothing
//! here knows of a server, a language or a database.

mod block_state;
mod check;
pub mod gear;
pub mod jobs;
pub mod machines;
mod openings;
pub mod placed;
mod recipe_book;
pub mod skills;
pub mod wear;

pub use check::id_of;
pub use openings::{Milestone, Opened, Openings};
pub use recipe_book::{MachineRecipe, RecipeBook};

pub const TICKS_PER_SECOND: u32 = 20;
