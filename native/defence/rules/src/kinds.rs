//! The kinds of tower, and the closed sets that they are made of.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A tower's place in one game's [`crate::Rules`]. Files and other games know it by its id.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TowerKind(pub(crate) u8);

impl TowerKind {
    /// All rules have these two, which lessons and the hotbar rely on.
    pub const BASIC: Self = Self(0);
    pub const BARRICADE: Self = Self(1);

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttackKind {
    /// It flies to its target.
    #[default]
    Arrow,
    /// It hits at once.
    Bolt,
    /// It hits at once, and grows stronger on one target.
    Beam,
}

/// The enemies that an attack can hit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prey {
    #[default]
    All,
    Ground,
    Air,
}

impl Prey {
    #[inline]
    pub fn includes(self, flies: bool) -> bool {
        self == Self::All || flies == (self == Self::Air)
    }
}

/// What a support gives the shooters beside it, or an attack has of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    AttackSpeed,
    Range,
    Beam,
    Splash,
    Slow,
    Crush,
    Critical,
    Bounty,
    Burn,
    Chain,
}

impl Effect {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The others are in whole percents, generators or jumps.
    pub fn is_in_blocks(self) -> bool {
        matches!(self, Self::Range | Self::Splash)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Element {
    #[default]
    None,
    Water,
    Fire,
    Air,
    Earth,
}

impl Element {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn beats(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Water, Self::Fire)
                | (Self::Fire, Self::Air)
                | (Self::Air, Self::Earth)
                | (Self::Earth, Self::Water)
        )
    }
}

/// Whom a tower shoots. Among equals it is always the enemy that spawned first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Targeting {
    /// Keeps its target while it can, then takes the first spawned.
    #[default]
    First,
    /// The shortest way left to the castle, chosen anew for each shot.
    Castle,
    /// The most health left, chosen anew for each shot.
    Strongest,
    /// The nearest to the tower, chosen anew for each shot.
    Nearest,
}

impl Targeting {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The mode after this one, for a tool that cycles through them.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// What makes an enemy call for other towers than the usual.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Breed {
    Shielded,
    Splitter,
    Healer,
    Swarm,
}

impl Breed {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }
}
