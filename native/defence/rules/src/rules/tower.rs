//! One kind of tower, as a file defines it. It may shoot, support, earn, or only stand in the way.

use std::collections::BTreeMap;

use garde::Validate;
use rampart_content::within;
use serde::{Deserialize, Serialize};

use super::{Combat, TICKS_MAX};
use crate::{AttackKind, Effect, Element, Prey};

pub(super) const BONUS_MAX: f64 = 1000.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct TowerRules {
    #[garde(custom(within(0..=10_000_000)))]
    pub cost: u32,
    /// The item that places the tower.
    pub material: String,
    /// The entity that stands on its square.
    pub body: String,
    /// As its author typed it: a text, or `i18n:KEY`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Offered only by a level that names it.
    #[serde(default)]
    pub listed_only: bool,
    #[serde(default)]
    pub element: Element,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[garde(dive)]
    pub attack: Option<Attack>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    #[serde(default)]
    #[garde(custom(within(0.0..=BONUS_MAX)))]
    pub bonus: f64,
    #[serde(default)]
    #[garde(custom(within(0.0..=BONUS_MAX)))]
    pub bonus_per_upgrade: f64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[garde(dive)]
    pub more_effects: Vec<Bonus>,
    /// The gold that it pays after each wave that it has stood through.
    #[serde(default)]
    #[garde(custom(within(0..=10_000_000)))]
    pub income: u32,
    #[serde(default)]
    #[garde(custom(within(0..=10_000_000)))]
    pub income_per_upgrade: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) model: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accessory: Option<String>,
}

/// A figure that it lacks is that of [`Combat`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Attack {
    #[serde(default)]
    pub kind: AttackKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[garde(inner(custom(within(0.001..=1e9))))]
    damage: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[garde(inner(custom(within(1.0..=100.0))))]
    damage_factor_per_upgrade: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[garde(inner(custom(within(0.01..=1000.0))))]
    range: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[garde(inner(custom(within(1..=TICKS_MAX))))]
    interval_ticks: Option<u32>,
    #[serde(default)]
    pub targets: Prey,
    /// The tower's own unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub element: Option<Element>,
    /// What it has without any support.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub effects: BTreeMap<Effect, f64>,
    /// What no support can give it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ignores: Vec<Effect>,
    /// The item in its body's hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<String>,
}

/// One effect of a support.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Bonus {
    pub effect: Effect,
    #[garde(custom(within(0.0..=BONUS_MAX)))]
    pub bonus: f64,
    #[serde(default)]
    #[garde(custom(within(0.0..=BONUS_MAX)))]
    pub bonus_per_upgrade: f64,
}

impl TowerRules {
    pub fn shoots(&self) -> bool {
        self.attack.is_some()
    }

    pub fn is_support(&self) -> bool {
        self.bonuses().next().is_some()
    }

    pub fn earns(&self) -> bool {
        self.income > 0 || self.income_per_upgrade > 0
    }

    /// It only stands in the way, so there is nothing to upgrade.
    pub fn is_wall(&self) -> bool {
        !(self.shoots() || self.is_support() || self.earns())
    }

    /// What it gives each shooter beside it.
    pub fn bonuses(&self) -> impl Iterator<Item = Bonus> {
        let first = self.effect.map(|effect| Bonus {
            effect,
            bonus: self.bonus,
            bonus_per_upgrade: self.bonus_per_upgrade,
        });
        first.into_iter().chain(self.more_effects.iter().copied())
    }

    pub fn gives(&self, effect: Effect) -> bool {
        self.bonuses().any(|bonus| bonus.effect == effect)
    }

    /// Whether it does anything for that tower when it stands beside it.
    pub fn helps(&self, shooter: &Self) -> bool {
        let takes = |attack: &Attack| self.bonuses().any(|it| attack.takes(it.effect));
        shooter.attack.as_ref().is_some_and(takes)
    }

    pub fn income_at(&self, level: u8) -> u64 {
        let upgrade_count = u64::from(level.saturating_sub(1));
        u64::from(self.income) + u64::from(self.income_per_upgrade) * upgrade_count
    }
}

impl Attack {
    pub fn damage(&self, combat: &Combat) -> f64 {
        self.damage.unwrap_or(combat.damage)
    }

    pub fn damage_factor_per_upgrade(&self, combat: &Combat) -> f64 {
        self.damage_factor_per_upgrade
            .unwrap_or(combat.damage_factor_per_upgrade)
    }

    pub fn range(&self, combat: &Combat) -> f64 {
        self.range.unwrap_or(combat.range)
    }

    /// Before any bonus. An attack that a support turns into a beam takes the beam's pace.
    pub fn interval_ticks(&self, combat: &Combat, is_beam: bool) -> u32 {
        match (self.kind, is_beam) {
            (AttackKind::Beam, _) => self.interval_ticks.unwrap_or(combat.beam_interval_ticks),
            (_, true) => combat.beam_interval_ticks,
            (_, false) => self.interval_ticks.unwrap_or(combat.interval_ticks),
        }
    }

    pub fn takes(&self, effect: Effect) -> bool {
        !self.ignores.contains(&effect)
    }
}

impl Bonus {
    pub fn at(&self, level: u8) -> f64 {
        self.bonus + self.bonus_per_upgrade * f64::from(level.saturating_sub(1))
    }
}
