//! What wins a game.

use rampart_content::is_same_name;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Stronghold;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Victory {
    /// Never won: it ends when its players leave, or with the castle.
    Free,
    DestroyEnemyBuildings,
    SurviveTicks,
    ReachGold,
    DestroyBuilding,
    Defend,
    CollectChests,
    /// The goal outside campaigns: beat the last wave. With sudden death there is none.
    #[default]
    ClearWaves,
}

impl Victory {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::SurviveTicks | Self::Defend)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Goal {
    pub victory: Victory,
    /// Ticks for `survive_ticks` and `defend`, gold for `reach_gold`.
    pub value: u64,
    /// The type of stronghold for `destroy_building`. All of that type must fall.
    pub target: Option<String>,
}

impl Goal {
    /// The keys that are given, though this kind of victory has no use for them.
    pub(crate) fn unused_keys(&self) -> impl Iterator<Item = &'static str> {
        use Victory::{Defend, DestroyBuilding, ReachGold, SurviveTicks};
        let takes_value = matches!(self.victory, SurviveTicks | Defend | ReachGold);
        let has_target = self.target.as_ref().is_some_and(|it| !it.trim().is_empty());
        let value = (self.value > 0 && !takes_value).then_some("victory_value");
        let target = (has_target && self.victory != DestroyBuilding).then_some("victory_target");
        value.into_iter().chain(target)
    }

    pub fn wants_razed(&self, stronghold: &Stronghold) -> bool {
        match (self.victory, &self.target) {
            (Victory::DestroyBuilding, Some(target)) => is_same_name(target, &stronghold.kind),
            (victory, _) => victory == Victory::DestroyEnemyBuildings,
        }
    }
}

/// In the goal's own unit: ticks, gold, strongholds, chests or waves. `needed` is 0 for a game
/// without end, in which `done` counts waves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub needed: u64,
}
