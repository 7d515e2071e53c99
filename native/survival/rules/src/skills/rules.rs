//! Which skills an item has, at what rank, and whether they work for its holder.

use rampart_content::{Files, Report};
use rampart_items::{Identity, Levels};
use rampart_protocol::Stack;

use super::item::SkillItem;
use super::item_table::ItemTable;
use super::skill::Skill;
use super::skill_table::SkillTable;
use super::targets::Targets;

/// The key, in an item's tag, of its mastery points.
pub const MASTERY_KEY: &str = "mastery";

#[derive(Debug, Clone)]
pub struct SkillRules {
    pub items: ItemTable,
    pub skills: SkillTable,
    pub targets: Targets,
}

/// Why a skill that an item carries does not work for its holder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unmet {
    Absent,
    Broken,
    JobNotJoined,
    LevelTooLow,
}

/// A skill item in a player's hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wielded {
    pub item: SkillItem,
    pub mastery_points: u32,
    pub broken: bool,
}

impl Wielded {
    /// Broken armour is still worn, without its stats. Anything else broken cannot be used.
    pub fn is_unusable(&self) -> bool {
        self.broken && !self.item.kind.is_armour()
    }
}

impl SkillRules {
    pub fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let errors_before = report.error_count();
        let items = ItemTable::load(files, report);
        let skills = SkillTable::load(files, report);
        let targets = Targets::load(files, report);
        let rules = Self {
            items: items?,
            skills: skills?,
            targets: targets?,
        };
        (report.error_count() == errors_before).then_some(rules)
    }

    /// `None` unless it is a skill item.
    pub fn identify(&self, item: &Identity) -> Option<Wielded> {
        let (tag, stack) = (item.tag.as_ref()?, item.stack);
        let wears = stack.max_damage > 1 && !stack.unbreakable;
        Some(Wielded {
            item: self.items.parse(&tag.id)?,
            mastery_points: tag.get(MASTERY_KEY).unwrap_or(0),
            broken: wears && points_to_spare(stack) == 0,
        })
    }

    /// For an event whose item no other feature reads.
    pub fn in_slot(&self, slot: &Option<Stack>) -> Option<Wielded> {
        self.identify(&Identity::in_slot(slot)?)
    }

    /// The highest rank that `skill` reaches on `item`, if the item carries it.
    pub fn rank_max(&self, item: SkillItem, skill: Skill) -> Option<u8> {
        let carried =
            skill.kinds().contains(&item.kind) && item.level >= self.skills.appears(skill);
        let rank_max = self.items.rank_max(item).min(self.skills.rank_count(skill));
        (carried && rank_max > 0).then_some(rank_max)
    }

    /// The skills of an item, each with its highest rank.
    pub fn skills_of(&self, item: SkillItem) -> impl Iterator<Item = (Skill, u8)> {
        let with_rank = move |skill| Some((skill, self.rank_max(item, skill)?));
        Skill::ALL.into_iter().filter_map(with_rank)
    }

    /// The rank that `skill` has reached on an item of this mastery.
    pub fn rank(&self, item: SkillItem, mastery: u16, skill: Skill) -> Option<u8> {
        let rank_max = self.rank_max(item, skill)?;
        Some(rank_max.min(self.items.rank(item, mastery)))
    }

    /// The skills of an item of this mastery, each with the rank that it has reached.
    pub fn ranks(&self, item: SkillItem, mastery: u16) -> impl Iterator<Item = (Skill, u8)> {
        let reached = self.items.rank(item, mastery);
        self.skills_of(item)
            .map(move |(skill, rank_max)| (skill, rank_max.min(reached)))
    }

    pub fn mastery(&self, wielded: &Wielded) -> u16 {
        self.items.mastery.level(wielded.mastery_points.into())
    }

    /// How many of `earned` mastery points an item takes. Broken armour takes none.
    pub fn mastery_gain(&self, wielded: &Wielded, earned: u32) -> u32 {
        let room = self.items.mastery.total_max() - i64::from(wielded.mastery_points);
        match wielded.broken && wielded.item.kind.is_armour() {
            true => 0,
            false => room.clamp(0, earned.into()) as u32,
        }
    }

    /// Checks every condition but arming and permissions.
    pub fn usable_rank(
        &self,
        wielded: &Wielded,
        skill: Skill,
        levels: impl FnOnce() -> Levels,
    ) -> Result<u8, Unmet> {
        let mastery = self.mastery(wielded);
        let rank = self
            .rank(wielded.item, mastery, skill)
            .ok_or(Unmet::Absent)?;
        match levels().for_skill(self.skills.jobs(skill)) {
            _ if wielded.broken => Err(Unmet::Broken),
            None => Err(Unmet::JobNotJoined),
            Some(level) if level < wielded.item.level.into() => Err(Unmet::LevelTooLow),
            Some(_) => Ok(rank),
        }
    }
}

/// A skill item is never lost: it stops at its last point, and does nothing until it is repaired.
pub fn points_to_spare(stack: &Stack) -> u32 {
    stack.max_damage.saturating_sub(stack.damage + 1)
}

/// The damage that leaves a skill item as worn under another maximum. The change neither breaks it
/// nor repairs it.
pub fn damage_under(stack: &Stack, maximum: u32) -> u32 {
    if points_to_spare(stack) == 0 {
        return maximum.saturating_sub(1);
    }
    let share = (u64::from(stack.damage) * u64::from(maximum)).div_ceil(stack.max_damage.into());
    share.min(maximum.saturating_sub(2).into()) as u32
}
