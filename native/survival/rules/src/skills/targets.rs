//! `content/skill-targets.yml`: the blocks, mobs and items that skills act on.

use std::num::NonZeroU32;

use indexmap::{IndexMap, IndexSet};
use rampart_content::{Files, Report, VanillaId, check_vanilla};
use serde::Deserialize;

const FILE: &str = "content/skill-targets.yml";

#[derive(Debug, Clone, Deserialize)]
pub struct Targets {
    pub ores: IndexSet<VanillaId>,
    pub smelted: IndexMap<VanillaId, VanillaId>,
    pub pooled: IndexMap<VanillaId, Pooled>,
    /// By the block that is harvested.
    pub crops: IndexMap<VanillaId, Crop>,
    pub spared: IndexSet<VanillaId>,
    pub tillable: IndexSet<VanillaId>,
    /// By trunk.
    pub trees: IndexMap<VanillaId, Tree>,
    tree_soil: IndexSet<VanillaId>,
    pub tree_leaves_min: usize,
    pub foliage: IndexSet<VanillaId>,
    pub bosses: IndexSet<VanillaId>,
    pub boss_tags: Vec<String>,
    pub mob_drops: IndexSet<VanillaId>,
    pub hoarders: IndexSet<VanillaId>,
}

/// What Smelting makes of a drop that comes in small parts.
#[derive(Debug, Clone, Deserialize)]
pub struct Pooled {
    pub count: NonZeroU32,
    pub into: VanillaId,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Crop {
    pub seed: VanillaId,
    /// The block that the seed makes. Loading fills it in.
    #[serde(default)]
    pub plant: VanillaId,
    pub soil: IndexSet<VanillaId>,
    #[serde(default)]
    pub fruit: bool,
    #[serde(default)]
    pub on_side: bool,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Tree {
    pub sapling: VanillaId,
    pub leaves: IndexSet<VanillaId>,
    #[serde(default)]
    pub soil: IndexSet<VanillaId>,
    pub dead_soil: Option<VanillaId>,
}

impl Targets {
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let mut targets: Self = files.table(FILE, report)?;
        for (block, crop) in targets
            .crops
            .iter_mut()
            .filter(|(_, crop)| crop.plant.is_empty())
        {
            crop.plant = block.clone();
        }
        for tree in targets
            .trees
            .values_mut()
            .filter(|tree| tree.soil.is_empty())
        {
            tree.soil = targets.tree_soil.clone();
        }
        targets.check_ids(report);
        Some(targets)
    }

    fn check_ids(&self, report: &mut Report) {
        let mut check = |place: &str, kind: &str, ids: &mut dyn Iterator<Item = &VanillaId>| {
            ids.for_each(|id| check_vanilla(report, FILE, place, kind, id));
        };
        for (place, kind, ids) in [
            ("ores", "block", &self.ores),
            ("spared", "block", &self.spared),
            ("tillable", "block", &self.tillable),
            ("foliage", "block", &self.foliage),
            ("bosses", "entity", &self.bosses),
            ("mob_drops", "item", &self.mob_drops),
            ("hoarders", "entity", &self.hoarders),
        ] {
            check(place, kind, &mut ids.iter());
        }
        check(
            "smelted",
            "item",
            &mut self.smelted.keys().chain(self.smelted.values()),
        );
        for (part, pooled) in &self.pooled {
            check("pooled", "item", &mut [part, &pooled.into].into_iter());
        }
        for (block, crop) in &self.crops {
            check(
                "crops",
                "block",
                &mut crop.soil.iter().chain([block, &crop.plant]),
            );
            check("crops", "item", &mut [&crop.seed].into_iter());
        }
        for (log, tree) in &self.trees {
            let blocks = tree.soil.iter().chain(&tree.leaves).chain(&tree.dead_soil);
            check("trees", "block", &mut blocks.chain([log, &tree.sapling]));
        }
    }

    pub fn is_boss(&self, mob: &str, tags: &[String]) -> bool {
        let listed = |tag: &String| self.boss_tags.iter().any(|it| it.eq_ignore_ascii_case(tag));
        self.bosses.contains(mob) || tags.iter().any(listed)
    }
}
