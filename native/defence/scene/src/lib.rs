//! What players see and hear of a game: the commands for everything that stands on its board.
//!
//! A [`Scene`] only reads its game, so nothing here can change a result. It sends what changed
//! and what someone is near enough to see, and it does not allocate in a steady tick. Its
//! [`Output`] is the server's entities, which all viewers share, or one viewer's packets.

mod arrows;
mod bodies;
mod budget;
mod clock;
mod crowd;
mod dummies;
mod effects;
mod eye;
mod guides;
mod labels;
mod models;
mod numbers;
mod rehearsal;
mod scene;
mod setting;
mod stage;
mod style;
mod wording;

pub use budget::{Census, MobBudget, TowerOrder};
pub use clock::{BEAT_TICKS, Moment};
pub use dummies::Dummies;
pub use eye::Eye;
pub use guides::Guide;
pub use models::{InstalledModels, Models};
pub use numbers::Numbers;
pub use rehearsal::rehearsal;
pub use scene::Scene;
pub use setting::Setting;
pub use stage::{Output, Plot};
pub use style::Style;
pub use wording::Wording;
