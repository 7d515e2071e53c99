//! Who plays, what they can do, and why they sometimes cannot.

use rampart_defence::Action;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::SendKind;

/// For each player, so that a recording stays within the size of a file.
pub const MOVES_MAX: u32 = 15_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    Red,
    Blue,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// In English, for the command line and the web page.
    pub fn name(self) -> &'static str {
        ["Red", "Blue"][self.index()]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seat {
    pub side: Side,
    /// Within the side, from 0.
    pub player: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Places, upgrades, sells or retargets a tower of one's own side.
    Build(Action),
    Send(SendKind),
    /// Leaves for good. A side that all have left loses as the tick ends.
    Forfeit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    /// One that any game may give.
    Board(rampart_defence::Refusal),
    /// Calling waves, cheating and the like.
    NotInVersus,
    /// The player has left, or the map has no such seat.
    NotPlaying,
    SendLocked,
    GateFull,
}

impl Refusal {
    pub fn id(self) -> &'static str {
        match self {
            Self::Board(refusal) => refusal.id(),
            own => own.into(),
        }
    }
}
