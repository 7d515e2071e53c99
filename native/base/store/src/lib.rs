//! What outlives the server: players' progress and rewards, scores, replays, saved games and
//! snapshots.
//!
//! The main thread only queues. One writer thread seals the queued writes into numbered batches,
//! applies each exactly once, and answers the queries that were asked after them. A batch that
//! the database does not take waits in a journal on disk, across restarts, until it does.
//! The writer also checks that the database still has what it saved, and puts back what it can.

mod backlog;
mod batch;
mod copy;
mod debts;
mod dossier;
mod error;
mod held;
mod journal;
mod link;
mod mailbox;
mod mark;
mod mark_file;
mod model;
mod owners;
mod pages;
mod pins;
mod players;
mod query;
mod ranking;
mod records;
mod renaming;
mod running_games;
mod saved_games;
mod schema;
mod settings;
mod sql;
mod stamp;
mod store;
mod strikes;
mod units;
mod write;
mod writer;

pub use debts::{CLOSED_DEBTS_KEPT, Debt, ROUTINE_DEBT_PREFIX, Standing, Unpaid};
pub use error::Error;
pub use model::{COUNTER_MAX, Feat, Profile, Ranked, Replay, SCORES_KEPT, Score, Snapshot, new_id};
pub use owners::{EVERYONE, is_player};
pub use pages::{Bearer, Page};
pub use query::{Answer, Copied, Query, Ticket};
pub use renaming::Renaming;
pub use running_games::OpenGame;
pub use saved_games::{GameChange, GameContent, Moves, SavedGame};
pub use settings::{Backend, Server, Settings, Tls};
pub use store::{Loader, Loss, Status, Store};
pub use strikes::{Strike, Struck};
pub use units::{Conversion, Converter, Reader};
pub use write::{FACT_BYTES_MAX, KEY_BYTES_MAX, RECORD_BYTES_MAX, Write};
