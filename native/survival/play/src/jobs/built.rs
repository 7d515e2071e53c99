//! Keeps, with each chunk, the places where anyone has built for pay.
//!
//! A place pays once. That stops a loop in which a friend, a piston or a blast takes the block away.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rampart_host::Cx;
use rampart_protocol::{BlockPos, Bytes, ChunkPos, WriteChunkData};
use rampart_survival::placed::{ChunkMarks, Grade};

pub(crate) const BUILT_KEY: &str = "built_on";

/// The loaded chunks that have any, by world. `None` is a chunk whose record cannot be read: no place
/// there is new, and its bytes are left alone.
#[derive(Default)]
pub(crate) struct BuiltPlaces(BTreeMap<String, HashMap<ChunkPos, Option<ChunkMarks>>>);

impl BuiltPlaces {
    pub(crate) fn load_chunk(&mut self, world: &str, chunk: ChunkPos, data: &[u8]) {
        let marks = ChunkMarks::decode(data).inspect_err(|error| {
            let ChunkPos { x, z } = chunk;
            tracing::warn!(
                "The record of building in chunk {x}, {z} of {world} is {error}. \
                 Placing a block there earns nothing."
            );
        });
        let chunks = self.0.entry(world.to_owned()).or_default();
        chunks.insert(chunk, marks.ok());
    }

    pub(crate) fn forget_chunk(&mut self, world: &str, chunk: ChunkPos) {
        if let Some(chunks) = self.0.get_mut(world) {
            chunks.remove(&chunk);
        }
    }

    /// Notes a place of the event's world. True the first time.
    pub(super) fn build_on(&mut self, cx: &mut Cx, at: BlockPos) -> bool {
        let (world, chunk) = (cx.world().to_owned(), at.chunk());
        let record = self.0.entry(world.clone()).or_default().entry(chunk);
        let Some(marks) = record.or_insert_with(|| Some(ChunkMarks::default())) else {
            return false;
        };
        let is_new = marks.mark(at, Grade::UNKNOWN);
        if is_new {
            cx.push(&WriteChunkData {
                world,
                chunk,
                key: BUILT_KEY.to_owned(),
                data: Some(Bytes(marks.encode())),
            });
        }
        is_new
    }
}
