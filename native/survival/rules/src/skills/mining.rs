//! Mining Frenzy, Fracture, Smelting and Hammer.

use std::hash::{DefaultHasher, Hash, Hasher};

use rampart_items::Drops;
use rampart_protocol::{BlockPos, Dig, DiggingStarted, Stack};

use super::targets::Targets;
use crate::block_state::is_air;

/// Whether the pickaxe is the right tool, and can break the block at all.
pub fn is_mined(dig: &DiggingStarted) -> bool {
    dig.suited && dig.harvestable && dig.block.hardness >= 0.0 && dig.speed > 0.0
}

/// Mining Frenzy: the share to add to a player's speed for a block to take `ticks`. It never slows.
/// `speed` is the share of the block that they dig in a tick, with `present_boost`.
pub fn frenzy_boost(ticks: f64, speed: f32, present_boost: f64) -> f64 {
    let unboosted = f64::from(speed) / (1.0 + present_boost);
    // A little over, so that rounding never costs a further tick.
    (1.002 / (ticks * unboosted) - 1.0).max(0.0)
}

/// Fracture: the same for every click on one block, so that clicking again does not roll again.
pub fn fracture_roll(salt: u64, at: BlockPos) -> f64 {
    let mut hasher = DefaultHasher::new();
    (salt, at).hash(&mut hasher);
    (hasher.finish() >> 11) as f64 / (1_u64 << 53) as f64
}

impl Targets {
    pub fn is_ore(&self, block: &str) -> bool {
        self.ores.contains(block)
    }

    /// Smelting: only what an ore drops, and nothing under Silk Touch.
    pub fn smelt(&self, block: &str, pickaxe: &Stack, drops: &mut Drops) {
        if self.is_ore(block) && pickaxe.enchantment_level("silk_touch") == 0 {
            drops.turn_into(|material| self.smelted.get(material).map(|it| &**it));
            for (part, pooled) in &self.pooled {
                drops.pool(part, pooled.count.get(), &pooled.into);
            }
        }
    }

    /// Hammer: whatever the pickaxe harvests, however hard.
    pub(super) fn hammer_takes(&self, dig: &Dig) -> bool {
        let block = dig.block.block.as_str();
        // The server calls these harvestable, though no player can dig at them.
        let is_empty =
            is_air(block) || matches!(block, "void_air" | "water" | "lava" | "bubble_column");
        dig.harvestable && !is_empty && !self.spared.contains(block)
    }
}
