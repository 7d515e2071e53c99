//! An action as a scenario writes it.

use serde::{Deserialize, Serialize};

use crate::{Action, Rules, Square, Targeting};

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Verb {
    Place,
    Upgrade,
    Sell,
    #[default]
    NextWave,
    Target,
    OpenChest,
    Cheat,
    SetWave,
    HoldWaves,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct ActionEntry {
    pub(super) tick: u32,
    #[serde(rename = "do")]
    verb: Verb,
    #[serde(skip_serializing_if = "Option::is_none")]
    tower: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Targeting>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wave: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on: Option<bool>,
}

impl ActionEntry {
    /// The action, or else the key at fault, if one is, and the cause.
    pub(super) fn action(&self, rules: &Rules) -> Result<Action, (&'static str, String)> {
        let missing = |key| ("", format!("`{key}` is missing"));
        let (at, on) = (
            self.at.ok_or_else(|| missing("at")),
            self.on.unwrap_or(true),
        );
        Ok(match self.verb {
            Verb::Place => {
                let tower = rules.kind_named(self.tower.as_ref().ok_or_else(|| missing("tower"))?);
                Action::Place {
                    tower: tower.map_err(|cause| (".tower", cause))?,
                    at: at?,
                }
            }
            Verb::Upgrade => Action::Upgrade { at: at? },
            Verb::Sell => Action::Sell { at: at? },
            Verb::NextWave => Action::NextWave,
            Verb::Target => Action::Target {
                at: at?,
                mode: self.mode.ok_or_else(|| missing("mode"))?,
            },
            Verb::OpenChest => Action::OpenChest { at: at? },
            Verb::Cheat => Action::Cheat { on },
            Verb::SetWave => Action::SetWave {
                wave: self.wave.ok_or_else(|| missing("wave"))?,
            },
            Verb::HoldWaves => Action::HoldWaves { on },
        })
    }

    pub(super) fn new(&(tick, action): &(u32, Action), rules: &Rules) -> Self {
        let mut entry = Self {
            tick,
            ..Self::default()
        };
        match action {
            Action::Place { tower, at } => {
                (entry.verb, entry.at) = (Verb::Place, Some(at));
                entry.tower = Some(rules.id_of(tower).to_owned());
            }
            Action::Upgrade { at } => (entry.verb, entry.at) = (Verb::Upgrade, Some(at)),
            Action::Sell { at } => (entry.verb, entry.at) = (Verb::Sell, Some(at)),
            Action::NextWave => entry.verb = Verb::NextWave,
            Action::Target { at, mode } => {
                (entry.verb, entry.at, entry.mode) = (Verb::Target, Some(at), Some(mode));
            }
            Action::OpenChest { at } => (entry.verb, entry.at) = (Verb::OpenChest, Some(at)),
            Action::Cheat { on } => (entry.verb, entry.on) = (Verb::Cheat, Some(on)),
            Action::SetWave { wave } => (entry.verb, entry.wave) = (Verb::SetWave, Some(wave)),
            Action::HoldWaves { on } => (entry.verb, entry.on) = (Verb::HoldWaves, Some(on)),
        }
        entry
    }
}
