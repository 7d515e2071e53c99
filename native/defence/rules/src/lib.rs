//! Tower defence as a deterministic simulation: no server, no clock, no hidden randomness.
//!
//! [`Rules`] and a [`Map`] make a [`Setup`], from which a [`Game`] starts. [`Game::act`] applies
//! what players do, [`Game::step`] runs one tick, and both leave [`Event`]s. A [`Scenario`] is a
//! setup with timed actions, and any game can be recorded as one.

mod action;
pub mod bot;
mod event;
mod field;
mod game;
mod geometry;
mod goal;
mod grid;
mod kinds;
mod labels;
pub mod limits;
mod map;
mod prefetch;
mod rules;
mod scenario;
mod setup;
mod stats;
mod trace;
mod waves;

pub use action::{Action, Refusal};
pub use event::{DamageSource, EnemyId, Event, Target};
pub use field::Field;
pub use game::{Arrow, Enemy, Feat, Game, Motion, Outcome, Phase, Tally, Tower};
pub use geometry::{Point, SQUARE_BLOCKS, Square};
pub use goal::{Goal, Progress, Victory};
pub use grid::{Grid, Terrain};
pub use kinds::{AttackKind, Breed, Effect, Element, Prey, Targeting, TowerKind};
pub use labels::{Label, LabelKind};
pub use map::{
    Chest, ChestEntry, Map, MapFile, SCENERY_FOLDER, SceneryEntry, Stronghold, StrongholdEntry,
    WaveSource,
};
pub use prefetch::prefetch;

pub use rules::{
    Attack, Bonus, BreedRules, Combat, Economy, EnemyRules, Rules, Stalling, TowerRules, TowerTable,
};
pub use scenario::{Playback, SCENARIO_VERSION, Scenario, Script};
pub use setup::{STARTING_GOLD_DEFAULT, Setup};
pub use stats::{Stats, Strike};
pub use trace::trace_line;
pub use waves::{Entry, Group, Wave, WaveFile, WaveMessages, Waves};
