//! The machines of one chunk, as the JSON that is saved with it.
//!
//! The shim's guard finds machines in this text too: see its class `Ours`.

use serde::{Deserialize, Serialize};

use super::machine::Machine;
use super::tally::Tally;

const VERSION: u32 = 2;

/// A machine with its place. Each x and z counts from the chunk's own corner.
type Placed<M> = ([i32; 3], M);

#[derive(Debug, thiserror::Error)]
pub enum StoredError {
    #[error("they were saved by a newer Rampart, in format {0}")]
    Newer(u32),
    #[error("their data is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredChunk<M = Machine> {
    version: u32,
    pub machines: Vec<Placed<M>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub borders: Vec<StoredBorder>,
}

/// All the fuel that has passed from a hopper to a machine, of which only one is in this chunk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredBorder {
    pub machine: [i32; 3],
    pub hopper: [i32; 3],
    pub fuel: Tally,
}

pub fn encode<'a>(
    machines: impl Iterator<Item = Placed<&'a Machine>>,
    borders: Vec<StoredBorder>,
) -> Vec<u8> {
    let chunk = StoredChunk {
        version: VERSION,
        machines: machines.collect(),
        borders,
    };
    serde_json::to_vec(&chunk).expect("a machine holds only items that have an id")
}

pub fn decode(bytes: &[u8]) -> Result<StoredChunk, StoredError> {
    check_version(bytes, VERSION)?;
    Ok(serde_json::from_slice(bytes)?)
}

pub(super) fn check_version(bytes: &[u8], latest: u32) -> Result<(), StoredError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_slice::<Header>(bytes)?.version {
        newer if newer > latest => Err(StoredError::Newer(newer)),
        _ => Ok(()),
    }
}
