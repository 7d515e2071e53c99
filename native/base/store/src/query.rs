//! What can be asked of the store, and what it answers.

use uuid::Uuid;

use crate::{
    Bearer, Debt, Error, GameContent, Page, Profile, Ranked, Replay, SavedGame, Score, Snapshot,
    Strike, Unpaid,
};

/// Pairs an [`Answer`] with its [`Query`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticket(pub(crate) u64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Query {
    /// The answer includes every write that this store took up to the moment it is polled, so it
    /// can replace a profile in memory. That is how to catch up with another server's writes.
    Profile(Uuid),
    /// As `Profile`, for the player who bears this name, in any letter case. Where that could be
    /// several, the answer is their `Spellings`.
    ProfileByName(String),
    /// Those of a name that each belong to a player of their own, as in offline mode.
    Spellings(String),
    /// Who bears each of these names, as for `ProfileByName`.
    Bearers(Vec<String>),
    /// The names and these counters of many players. It fails unless the database has every
    /// earlier write.
    Counters {
        page: Page,
        keys: Vec<String>,
    },
    /// The highest values of a counter. Values of 0 or less are left out.
    TopCounters {
        key: String,
        count: u32,
    },
    TopScores {
        level: String,
    },
    Replay {
        id: String,
    },
    /// The value of each of these keys, where it has one.
    Pins(Vec<String>),
    Strikes,
    SavedGame(Uuid),
    /// Ask after [`GameChange::Take`](crate::GameChange): there is none unless this run has it open.
    GameContent {
        id: String,
    },
    Snapshots(Uuid),
    /// A player's open debts and the last closed ones. It fails unless the database has every
    /// earlier write, so the answer shows whether a [`Write::ChangeDebt`](crate::Write) took effect.
    Debts(Uuid),
    Unpaid {
        count: u32,
    },
    /// Merges the data folder's SQLite file into the MariaDB of the settings, whichever of the
    /// two is in use. A repeat brings only what is new.
    CopyToMariadb,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// `None` for a player of whom nothing is stored.
    Profile(Option<(Uuid, Profile)>),
    Spellings(Vec<String>),
    Bearers(Vec<Bearer>),
    /// One for each player of the page, in the order of their ids.
    Counters(Vec<(Uuid, Profile)>),
    /// The highest first.
    TopCounters(Vec<Ranked>),
    /// The best first.
    TopScores(Vec<Score>),
    Replay(Option<Replay>),
    Pins(Vec<Option<String>>),
    /// The latest first.
    Strikes(Vec<Strike>),
    SavedGame(Option<SavedGame>),
    GameContent(Option<GameContent>),
    /// The newest first.
    Snapshots(Vec<Snapshot>),
    /// By their stamps.
    Debts(Vec<Debt>),
    Unpaid(Unpaid),
    Copied(Copied),
    Failed(Error),
}

/// How much the SQLite file held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Copied {
    pub player_count: usize,
    pub score_count: usize,
    pub replay_count: usize,
    pub snapshot_count: usize,
}
