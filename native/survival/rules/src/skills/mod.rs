//! Skill items, their 18 skills, and Magnet.

mod area;
mod combat;
mod earning;
mod farming;
mod forestry;
mod item;
mod item_table;
mod mastery;
mod mining;
mod protection;
mod rules;
mod skill;
mod skill_table;
mod targets;
mod timers;
mod work;

pub use area::{Flood, square};
pub use combat::{BROKEN_DAMAGE, Slowness, earns_mastery};
pub use earning::{find, rewards};
pub use farming::{FARMLAND, Replanting, grown_wart};
pub use forestry::{Growth, TreeSurvey, unstripped};
pub use item::{ItemKind, Rarity, SkillItem};
pub use item_table::ItemTable;
pub use mining::{fracture_roll, frenzy_boost, is_mined};
pub use protection::protection_left;
pub use rules::{MASTERY_KEY, SkillRules, Unmet, Wielded, damage_under, points_to_spare};
pub use skill::{Figure, Skill};
pub use skill_table::{Rank, SkillTable};
pub use targets::{Crop, Targets, Tree};
pub use timers::{Active, ArmingRefusal, Deadlines, Timers};
pub use work::{BreakTarget, Step, WorkQueue};
