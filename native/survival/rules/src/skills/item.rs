//! What tells one skill item from another.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ItemKind {
    Blade,
    Bow,
    Shield,
    Pickaxe,
    Axe,
    Shears,
    Hoe,
    Shovel,
    Helmet,
    Chestplate,
    Leggings,
    Boots,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
    Astronomical,
}

impl Rarity {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl ItemKind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Armour has neither skills nor Magnet.
    pub fn is_armour(self) -> bool {
        matches!(
            self,
            Self::Helmet | Self::Chestplate | Self::Leggings | Self::Boots
        )
    }
}

/// Displays as its id: `pickaxe_rare_40`, or `pickaxe_galactic`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SkillItem {
    pub kind: ItemKind,
    pub rarity: Rarity,
    pub level: u16,
    pub galactic: bool,
}

impl SkillItem {
    pub fn new(kind: ItemKind, rarity: Rarity, level: u16) -> Self {
        Self {
            kind,
            rarity,
            level,
            galactic: false,
        }
    }
}

impl fmt::Display for SkillItem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.galactic {
            write!(out, "{}_galactic", self.kind.id())
        } else {
            write!(
                out,
                "{}_{}_{}",
                self.kind.id(),
                self.rarity.id(),
                self.level
            )
        }
    }
}
