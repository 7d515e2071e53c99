//! What stands round a board: a builder's schematic, or a landscape that is made to fit the map.
//!
//! Places count from the board's north-west corner, and the floor's blocks are at height -1.
//! Nothing here knows of a server, and nothing here reaches the rules of a game.

mod blocks;
mod landscape;
mod library;
pub mod limits;
pub mod nbt;
mod placed;
mod schematic;
mod sponge;
mod taming;

use std::hash::{DefaultHasher, Hash, Hasher};

use rampart_defence::Square;

pub use blocks::{Blocks, Run};
pub use landscape::Landscape;
pub use library::Library;
pub use placed::Placed;
pub use schematic::Schematic;

/// The highest block that is kept clear above the squares that take towers.
pub const HEADROOM: i32 = 9;

pub enum Scenery {
    Schematic(Placed),
    Landscape(Landscape),
}

impl Scenery {
    /// Differs between any two that look different.
    pub fn fingerprint(&self) -> u64 {
        match self {
            Self::Schematic(placed) => placed.fingerprint,
            Self::Landscape(landscape) => landscape.fingerprint,
        }
    }

    /// The x and z of the chunks that may hold its blocks.
    pub fn chunks(&self) -> Vec<[i32; 2]> {
        match self {
            Self::Schematic(placed) => placed.chunks(),
            Self::Landscape(landscape) => landscape.chunks(),
        }
    }

    pub fn runs(&self, chunk: [i32; 2]) -> Vec<Run<'_>> {
        match self {
            Self::Schematic(placed) => placed.runs(chunk),
            Self::Landscape(landscape) => landscape.runs(chunk),
        }
    }

    /// Whether it takes the place of the piece that a square of the board or its rim would get.
    pub fn replaces(&self, at: Square) -> bool {
        match self {
            Self::Schematic(placed) => placed.replaces(at),
            Self::Landscape(landscape) => landscape.has_gate(at),
        }
    }

    pub fn schematic(&self) -> Option<&Placed> {
        match self {
            Self::Schematic(placed) => Some(placed),
            Self::Landscape(_) => None,
        }
    }
}

/// It may change with the compiler, which only has scenery pasted once more.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The x and z of each column of a chunk.
pub fn columns([x, z]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    (0..256).map(move |index| [x * 16 + index % 16, z * 16 + index / 16])
}

/// The chunks that a rectangle of blocks touches. Both corners are in it.
pub fn chunks_between(first: [i32; 2], last: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    let row = move |z| (first[0] >> 4..=last[0] >> 4).map(move |x| [x, z]);
    (first[1] >> 4..=last[1] >> 4).flat_map(row)
}
