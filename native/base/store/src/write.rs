//! The changes that can be stored, and their limits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::model::{Profile, Replay, Score, Snapshot, clamped};
use crate::{Debt, GameChange, Renaming, Struck};

/// For keys, names, levels and ids.
pub const KEY_BYTES_MAX: usize = 255;
pub const FACT_BYTES_MAX: usize = 1 << 20;
/// For a replay or a snapshot. It is half of what MariaDB takes in one statement by default.
pub const RECORD_BYTES_MAX: usize = 8 << 20;

/// The names of the variants and fields are part of the journal's format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Write {
    /// Adds to a counter. Additions from several servers all count.
    Add {
        player: Uuid,
        key: String,
        amount: i64,
    },
    /// Replaces a counter, unless it was set later elsewhere. For admins: play should `Add`.
    Set {
        player: Uuid,
        key: String,
        value: i64,
    },
    /// Lifts a counter to a value, unless it is there already. No server's additions are undone.
    Raise {
        player: Uuid,
        key: String,
        value: i64,
    },
    /// Replaces a fact, or removes it with `None`, unless it was set later elsewhere.
    SetFact {
        player: Uuid,
        key: String,
        value: Option<String>,
    },
    /// Notes a player's name. [`Store::join`](crate::Store::join) does so by itself.
    Name {
        player: Uuid,
        name: String,
    },
    /// Names a player who has no name yet. Whoever joins under it has the better claim.
    Introduce {
        player: Uuid,
        name: String,
    },
    /// Enters a game for its level's top ten, and keeps its replay under the score's id.
    Score {
        score: Score,
        replay: String,
    },
    /// Keeps the replay of a game that does not compete.
    Replay(Replay),
    Snapshot {
        player: Uuid,
        snapshot: Snapshot,
    },
    /// Adds new debts. With `once`, only if no server ever did so for that player and key.
    Owe {
        player: Uuid,
        once: Option<String>,
        debts: Vec<Debt>,
    },
    /// Replaces a debt, provided that it is still at the revision `from`.
    ChangeDebt {
        player: Uuid,
        from: i64,
        debt: Debt,
    },
    /// Carries a level's rows over to its new id, for all players. Profiles in memory miss it.
    RenameLevel(Renaming),
    /// Gives a key its value for good, unless any server has done so before.
    Pin {
        key: String,
        value: String,
    },
    /// Takes it off the boards, or puts it back with `None`, unless a server did either later.
    Strike {
        struck: Struck,
        label: Option<String>,
    },
    /// See [`Store::change_game`](crate::Store::change_game).
    Game {
        id: String,
        run: String,
        change: GameChange,
    },
    /// The store's own, at a start after a crash. `ticks` is by the games' ids.
    ReleaseGames {
        run: String,
        ticks: BTreeMap<String, u32>,
    },
}

impl Write {
    /// The player whose profile or debts this changes, if any.
    pub fn profile_owner(&self) -> Option<Uuid> {
        match self {
            Self::Add { player, .. }
            | Self::Set { player, .. }
            | Self::Raise { player, .. }
            | Self::Introduce { player, .. }
            | Self::SetFact { player, .. }
            | Self::Owe { player, .. }
            | Self::ChangeDebt { player, .. }
            | Self::Name { player, .. } => Some(*player),
            Self::Score { .. } | Self::Replay(_) | Self::Snapshot { .. } | Self::RenameLevel(_) => {
                None
            }
            Self::Game { .. } | Self::ReleaseGames { .. } | Self::Pin { .. } => None,
            Self::Strike { .. } => None,
        }
    }

    /// Does to its owner's profile in memory what it does to the stored one.
    pub fn apply_to(&self, profile: &mut Profile) {
        match self {
            Self::Add { key, amount, .. } => {
                let sum = clamped(profile.counter(key)) + clamped(*amount);
                profile.counters.insert(key.clone(), clamped(sum));
            }
            Self::Set { key, value, .. } => {
                profile.counters.insert(key.clone(), clamped(*value));
            }
            Self::Raise { key, value, .. } => {
                let counter = profile.counters.entry(key.clone()).or_insert(i64::MIN);
                *counter = clamped(*value).max(*counter);
            }
            Self::Introduce { name, .. } if profile.name.is_empty() => {
                profile.name.clone_from(name);
            }
            Self::Introduce { .. } => {}
            Self::SetFact { key, value, .. } => {
                match value {
                    Some(value) => profile.facts.insert(key.clone(), value.clone()),
                    None => profile.facts.remove(key),
                };
            }
            Self::Name { name, .. } => profile.name.clone_from(name),
            Self::Score { .. } | Self::Replay(_) | Self::Snapshot { .. } | Self::Strike { .. } => {}
            Self::Owe { .. } | Self::ChangeDebt { .. } | Self::RenameLevel(_) => {}
            Self::Game { .. } | Self::ReleaseGames { .. } | Self::Pin { .. } => {}
        }
    }

    /// A write that no database can take would hold up all those behind it for ever.
    pub(crate) fn check_limits(&self) -> Result<()> {
        let game = |id: &str, level: &str, replay: &str| {
            check_key(id)?;
            check_key(level)?;
            check("a replay", replay.len(), RECORD_BYTES_MAX)
        };
        let check_debt = |debt: &Debt| {
            check_key(&debt.id).and(check("a debt", debt.content.len(), FACT_BYTES_MAX))
        };
        match self {
            Self::Owe { once, debts, .. } => {
                once.as_deref().map_or(Ok(()), check_key)?;
                debts.iter().try_for_each(check_debt)
            }
            Self::ChangeDebt { debt, .. } => check_debt(debt),
            Self::RenameLevel(it) => {
                let names = [&it.level, &it.counter, &it.claim];
                names.into_iter().flatten().try_for_each(|it| check_key(it))
            }
            Self::Add { key, .. } | Self::Set { key, .. } | Self::Raise { key, .. } => {
                check_key(key)
            }
            Self::SetFact { key, value, .. } => {
                check_key(key)?;
                let bytes = value.as_ref().map_or(0, String::len);
                check("a fact", bytes, FACT_BYTES_MAX)
            }
            Self::Pin { key, value } => {
                check_key(key).and(check("a pin", value.len(), FACT_BYTES_MAX))
            }
            Self::Strike { struck, label } => {
                let bytes = label.as_ref().map_or(0, String::len);
                check_key(&struck.key()).and(check("a strike", bytes, FACT_BYTES_MAX))
            }
            Self::Name { name, .. } | Self::Introduce { name, .. } => {
                check_key(name).and(check_key(&name.to_lowercase()))
            }
            Self::Score { score, replay } => game(&score.id, &score.level, replay),
            Self::Replay(replay) => game(&replay.id, &replay.level, &replay.text),
            Self::Game { id, change, .. } => match change {
                GameChange::Begin {
                    level, beginning, ..
                } => game(id, level, beginning),
                GameChange::Advance { state, moves, .. } => {
                    let bytes = state.len() + moves.as_ref().map_or(0, |it| it.text.len());
                    check("a saved game", bytes, RECORD_BYTES_MAX)
                }
                _ => check_key(id),
            },
            Self::ReleaseGames { .. } => Ok(()),
            Self::Snapshot { snapshot, .. } => {
                check("a snapshot", snapshot.bytes.len(), RECORD_BYTES_MAX)
            }
        }
    }
}

fn check_key(key: &str) -> Result<()> {
    check("a key", key.len(), KEY_BYTES_MAX)
}

fn check(what: &'static str, bytes: usize, bytes_max: usize) -> Result<()> {
    if bytes <= bytes_max {
        return Ok(());
    }
    Err(Error::TooLarge {
        what,
        bytes,
        bytes_max,
    })
}
