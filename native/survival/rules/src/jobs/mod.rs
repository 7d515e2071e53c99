//! Jobs: what earns XP and money, the levels that XP makes, and what a level brings.

mod action;
mod boost;
mod curve;
mod farms;
mod first_curve;
mod listing;
mod origin;
mod reward;
mod scale;
mod table;

pub use action::{JobAction, Pay, Source};
pub use boost::{BOOST_DAYS_MAX, BOOST_FACTORS, Boost, boost_factor, parse_duration, parse_factor};
pub use curve::{Curve, Progress};
pub use farms::{FarmRules, Gaze, Spots, Work, can_regrow};
pub use origin::Origin;
pub use reward::LevelReward;
pub use scale::{Scale, StoredCurve, StoredXp};
pub use table::JobTable;

pub const FILE: &str = "content/jobs.yml";
