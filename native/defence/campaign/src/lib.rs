//! The levels that can be played: campaigns and stand-alone maps, their texts, tutorials and
//! rewards, and which of them a player has unlocked. Nothing here knows of a server.

mod autoplay;
mod campaign;
mod catalogue;
mod challenge;
mod defeat;
mod difficulty;
mod factors;
mod former_ids;
mod level;
mod moves;
mod rewards;
mod strays;
mod texts;
mod tutorial;
mod twist;
mod week;
mod weekly;

pub use autoplay::Autoplay;
pub use campaign::Campaign;
pub use catalogue::{Access, CAMPAIGNS_FOLDER, Catalogue, LEVELS_FOLDER};
pub use challenge::Challenge;
pub use defeat::Mistake;
pub use difficulty::Difficulty;
pub use factors::Factors;
pub use former_ids::FormerIds;
pub use level::{Level, id_from};
pub use rewards::Rewards;
pub use strays::{ETERNALTD_KEYS, ETERNALTD_MEND, WAVES_FOLDER};
pub use texts::Texts;
pub use tutorial::{Area, Condition, Step, Tutorial};
pub use twist::Twist;
pub use week::Week;
pub use weekly::Weekly;
