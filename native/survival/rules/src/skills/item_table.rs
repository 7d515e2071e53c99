//! `content/skill-items.yml`: the levels and rarities, mastery, and how items are earned.

use std::collections::BTreeMap;

use garde::Validate;
use rampart_content::{Files, Report, check_ranges, must_be};
use rampart_items::{Gate, Job, Levels};
use serde::Deserialize;

use super::item::{ItemKind, Rarity, SkillItem};
use crate::jobs::{Curve, JobTable};

const FILE: &str = "content/skill-items.yml";
const LEVEL_COUNT_MAX: usize = 45;

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct ItemTable {
    pub levels: Vec<u16>,
    pub mastery: Curve,
    pub(super) rarities: BTreeMap<Rarity, RarityRow>,
    galactic: Galactic,
    earned_by: BTreeMap<Job, Vec<ItemKind>>,
    pub shears_durability: u16,
    pub reward_rarity_min: Rarity,
    pub xp_per_find: u32,
    #[garde(custom(must_be(0.0..=100.0)))]
    pub galactic_finds: f64,
}

#[derive(Debug, Clone, Deserialize)]
pub(super) struct RarityRow {
    ranks: BTreeMap<u16, u8>,
    durability: u16,
    pub(super) weight: u16,
}

#[derive(Debug, Clone, Deserialize)]
struct Galactic {
    rarity: Rarity,
    level: u16,
}

impl ItemTable {
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let mut table: Self = files.table(FILE, report)?;
        table.levels.sort_unstable();
        table.levels.dedup();
        if !(1..=LEVEL_COUNT_MAX).contains(&table.levels.len()) || table.levels[0] == 0 {
            let cause = format!("expected 1 to {LEVEL_COUNT_MAX} levels, each of 1 or more");
            report.error(FILE, "levels", cause);
        }
        table.mastery.check(FILE, "mastery", report);
        for rarity in Rarity::ALL {
            if !table.rarities.contains_key(&rarity) {
                report.error(FILE, "rarities", format!("`{}` is missing", rarity.id()));
            }
        }
        check_ranges(&table, FILE, "", report);
        Some(table)
    }

    pub fn check_jobs(&self, table: &JobTable, report: &mut Report) {
        let jobs = self.earned_by.keys();
        for cause in jobs.filter_map(|&job| table.expect(job).err()) {
            report.skip(FILE, "earned_by", cause);
        }
    }

    /// Every item but the galactic pieces.
    pub fn all(&self) -> impl Iterator<Item = SkillItem> {
        let pairs = ItemKind::ALL
            .into_iter()
            .flat_map(|kind| Rarity::ALL.map(|rarity| (kind, rarity)));
        pairs.flat_map(|(kind, rarity)| {
            self.levels
                .iter()
                .map(move |&level| SkillItem::new(kind, rarity, level))
        })
    }

    pub fn with_galactic(&self) -> impl Iterator<Item = SkillItem> {
        self.all()
            .chain(ItemKind::ALL.map(|kind| self.galactic(kind)))
    }

    pub fn galactic(&self, kind: ItemKind) -> SkillItem {
        let Galactic { rarity, level } = self.galactic;
        SkillItem {
            kind,
            rarity,
            level,
            galactic: true,
        }
    }

    /// Takes any level, so that an item outlives its level's removal from the list.
    pub fn parse(&self, id: &str) -> Option<SkillItem> {
        let (kind, rest) = id.split_once('_')?;
        if rest == "galactic" {
            return Some(self.galactic(kind.parse().ok()?));
        }
        let (rarity, level) = rest.split_once('_')?;
        let level = level.parse().ok()?;
        Some(SkillItem::new(
            kind.parse().ok()?,
            rarity.parse().ok()?,
            level,
        ))
    }

    /// The highest rank of the item's skills; 0 if its rarity has none at its level.
    pub fn rank_max(&self, item: SkillItem) -> u8 {
        let mut steps = self.rarities[&item.rarity].ranks.range(..=item.level);
        steps.next_back().map_or(0, |(_, &rank)| rank)
    }

    /// The mastery at which `rank` opens on an item whose highest rank is `rank_max`.
    pub fn mastery_for(&self, rank: u8, rank_max: u8) -> u16 {
        let steps_done = u32::from(self.mastery.level_max) * u32::from(rank.saturating_sub(1));
        let steps = u32::from(rank_max.saturating_sub(1)).max(1);
        (steps_done / steps).max(1) as u16
    }

    pub fn rank(&self, item: SkillItem, mastery: u16) -> u8 {
        let rank_max = self.rank_max(item);
        let reached = |rank: &u8| self.mastery_for(*rank, rank_max) <= mastery;
        (1..=rank_max).rfind(reached).unwrap_or(0)
    }

    /// The uses of an item whose equipment tier lasts `tier_durability`.
    pub fn durability(&self, rarity: Rarity, tier_durability: u32) -> u32 {
        let percent = 100 + u64::from(self.rarities[&rarity].durability);
        (u64::from(tier_durability) * percent / 100).min(i32::MAX as u64) as u32
    }

    pub fn kinds_earned_by(&self, job: Job) -> &[ItemKind] {
        self.earned_by.get(&job).map_or(&[], Vec::as_slice)
    }

    /// Whether `level` is reached in a job that earns the kind, or in any job if none does.
    pub fn is_open(&self, kind: ItemKind, level: u32, levels: &Levels) -> bool {
        let earners = self.earned_by.iter().filter(|it| it.1.contains(&kind));
        let open = earners.map(|(&job, _)| levels.pass(Gate { job, level }));
        open.reduce(|one, other| one || other)
            .unwrap_or_else(|| levels.any_reaches(level))
    }

    /// `limit` at the highest item level that is open, up to its own, or else at the lowest.
    pub fn within_reach(&self, limit: SkillItem, levels: Option<&Levels>) -> SkillItem {
        let is_open =
            |level: u16| levels.is_some_and(|it| self.is_open(limit.kind, level.into(), it));
        if is_open(limit.level) {
            return limit;
        }
        let open = (self.levels.iter()).rfind(|&&level| level < limit.level && is_open(level));
        SkillItem::new(limit.kind, limit.rarity, *open.unwrap_or(&self.levels[0]))
    }
}
