//! What a chunk says of the scenery in it.
//!
//! A chunk is saved with its data, so this is true of whichever save outlasts a crash: the mark is
//! set before the first block, and the seal after the last.

use std::ops::RangeInclusive;

use rampart_protocol::{Bytes, ChunkPos, ReadChunkData, Wire, WriteChunkData};
use rampart_scenery::limits::HEIGHTS;

pub(super) const MARK_KEY: &str = "scenery";
const SEAL_KEY: &str = "scenery_whole";
const VERSION: u16 = 1;
/// The fingerprint of a chunk that may hold blocks of two sceneries.
pub(super) const MIXED: u64 = 0;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) fingerprint: u64,
    /// From the top of the floor.
    pub(super) heights: RangeInclusive<i32>,
}

impl Mark {
    /// One that cannot be read may stand for anything at any height.
    pub(super) fn decode(Bytes(bytes): &Bytes) -> Self {
        let read = || {
            let (version, rest) = bytes.split_first_chunk()?;
            let (fingerprint, rest) = rest.split_first_chunk()?;
            let (lowest, highest) = rest.split_first_chunk()?;
            let [lowest, highest] = [*lowest, highest.try_into().ok()?].map(i32::from_le_bytes);
            let is_sound = HEIGHTS.contains(&lowest) && HEIGHTS.contains(&highest);
            (u16::from_le_bytes(*version) == VERSION && is_sound).then_some(Self {
                fingerprint: u64::from_le_bytes(*fingerprint),
                heights: lowest..=highest,
            })
        };
        read().unwrap_or(Self {
            fingerprint: MIXED,
            heights: HEIGHTS,
        })
    }

    fn encode(&self) -> Bytes {
        let (lowest, highest) = (
            self.heights.start().to_bytes(),
            self.heights.end().to_bytes(),
        );
        Bytes(
            [
                VERSION.to_bytes(),
                self.fingerprint.to_bytes(),
                lowest,
                highest,
            ]
            .concat(),
        )
    }
}

pub(super) fn read_mark(world: &str, chunk: ChunkPos) -> ReadChunkData {
    let (world, key) = (world.into(), MARK_KEY.into());
    ReadChunkData { world, chunk, key }
}

/// The seal is a copy of the mark.
pub(super) fn read_seal(world: &str, chunk: ChunkPos) -> ReadChunkData {
    let (world, key) = (world.into(), SEAL_KEY.into());
    ReadChunkData { world, chunk, key }
}

pub(super) fn write_mark(world: &str, chunk: ChunkPos, mark: Option<&Mark>) -> WriteChunkData {
    write(read_mark(world, chunk), mark)
}

pub(super) fn write_seal(world: &str, chunk: ChunkPos, mark: Option<&Mark>) -> WriteChunkData {
    write(read_seal(world, chunk), mark)
}

fn write(
    ReadChunkData { world, chunk, key }: ReadChunkData,
    mark: Option<&Mark>,
) -> WriteChunkData {
    let data = mark.map(Mark::encode);
    WriteChunkData {
        world,
        chunk,
        key,
        data,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &[u8] = include_bytes!("../../../../../tests/formats/scenery-mark-v1.bin");

    #[test]
    fn the_first_format_opens() {
        let mark = Mark {
            fingerprint: 7,
            heights: -3..=20,
        };
        assert_eq!(Mark::decode(&Bytes(FIXTURE.into())), mark);
        assert_eq!(mark.encode().0, FIXTURE);
    }

    #[test]
    fn a_newer_mark_has_its_whole_chunk_emptied() {
        let newer = Mark::decode(&Bytes([&[2], &FIXTURE[1..]].concat()));
        assert_eq!((newer.fingerprint, newer.heights), (MIXED, -128..=255));
    }
}
