//! Which work fits which item, and so earns it mastery.

use rampart_protocol::{BlockBroken, MobKilled, PlayMode};

use super::item::ItemKind;
use super::targets::Targets;
use crate::jobs::Origin;

impl Targets {
    /// A block that the tool is made for and harvests, or that its skills are made for.
    pub fn masters_block(&self, kind: ItemKind, broken: &BlockBroken, origin: Origin) -> bool {
        let block = broken.block.block.as_str();
        let is_dug = broken.suited && broken.harvestable && broken.block.hardness > 0.0;
        let fits = match kind {
            ItemKind::Pickaxe | ItemKind::Axe | ItemKind::Shovel => is_dug,
            ItemKind::Shears => is_dug || self.foliage.contains(block),
            ItemKind::Hoe => is_dug || self.crops.contains_key(block),
            _ => false,
        };
        fits && origin.is_earned() && broken.mode != PlayMode::Creative
    }
}

impl ItemKind {
    /// A tool is no weapon, and a bow is no club.
    pub fn masters_kill(self, kill: &MobKilled) -> bool {
        self == Self::Blade || (self == Self::Bow && !kill.melee)
    }
}
