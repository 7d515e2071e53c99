//! Versus: two games of tower defence that send each other enemies, as one deterministic
//! simulation.
//!
//! [`Versus`] is the content, and holds a [`MatchSetup`] for each map. A [`Match`] starts from one:
//! [`Match::act`] applies a player's [`Move`], and [`Match::step`] runs a tick of both boards. Any
//! match can be written as a [`Recording`].

mod bot;
mod content;
mod figures;
mod gate;
mod moves;
mod play;
mod rating;
mod recording;
mod setup;
mod tournament;
mod trace;

pub use bot::{Bot, BotFigures, Plan};
pub use content::{VERSUS_FILE, Versus};
pub use figures::{Figures, LateFigures, SendFigures, SendKind};
pub use moves::{MOVES_MAX, Move, Refusal, Seat, Side};
pub use play::{Ending, Match, MatchEvent, Verdict};
pub use rating::{Contender, RatingRules, Standing};
pub use recording::{MatchPlayback, MatchScript, RECORDING_VERSION, Recording};
pub use setup::{Layout, MatchSetup};
pub use tournament::{Tally, play_bots, tally};
pub use trace::trace_lines;

pub const TICKS_PER_SECOND: u32 = 20;
