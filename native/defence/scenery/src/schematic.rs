//! A builder's blocks, from a file or from a world.

use std::fs::File;
use std::path::Path;

use rampart_content::Report;

use crate::limits::FILE_BYTES_MAX;
use crate::{Blocks, nbt, sponge};

#[derive(Debug)]
pub struct Schematic {
    pub blocks: Blocks,
    /// Its lowest north-west corner, from where its builder stood when they copied it.
    pub offset: [i32; 3],
    /// These two count what its file holds besides blocks, none of which is used.
    pub(crate) entity_count: usize,
    pub(crate) block_entity_count: usize,
    pub(crate) fingerprint: u64,
}

impl Schematic {
    /// This reads every block, so keep it off the main thread.
    pub fn new(blocks: Blocks, offset: [i32; 3]) -> Self {
        Self {
            fingerprint: blocks.fingerprint(),
            blocks,
            offset,
            entity_count: 0,
            block_entity_count: 0,
        }
    }

    /// Reads the file at `path`, which problems call `name`.
    pub fn load(name: &str, path: &Path, report: &mut Report) -> Option<Self> {
        let read = read_file(path).and_then(|bytes| Self::from_bytes(&bytes));
        let schematic = read.map_err(|cause| report.error(name, "", cause)).ok()?;
        if let Some(ids) = schematic.blocks.unknown() {
            let cause = format!("unknown blocks, left out unless the server has them: {ids}");
            report.warn(name, "", cause);
        }
        let counts = [
            (schematic.entity_count, "entities"),
            (
                schematic.block_entity_count,
                "contents of chests, signs and the like",
            ),
        ];
        let counted = counts.into_iter().filter(|it| it.0 > 0);
        let mut left: Vec<_> = counted
            .map(|(count, what)| format!("{what} ({count})"))
            .collect();
        left.extend(schematic.blocks.tamed());
        if !left.is_empty() {
            let cause = format!(
                "scenery is only looks, so it goes without {}",
                left.join("; ")
            );
            report.warn(name, "", cause);
        }
        Some(schematic)
    }

    /// Takes a Sponge schematic of version 1, 2 or 3.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        sponge::read(bytes)
    }

    /// As a Sponge schematic of version 3. Fails if that could not be read back for its size.
    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        let bytes = sponge::write(self);
        check_length(bytes.len() as u64).map(|()| bytes)
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("cannot be read: {error}");
    let file = File::open(path).map_err(unreadable)?;
    check_length(file.metadata().map_err(unreadable)?.len())?;
    nbt::unpack(file, FILE_BYTES_MAX)
}

fn check_length(bytes: u64) -> Result<(), String> {
    match bytes > FILE_BYTES_MAX {
        true => Err(format!(
            "larger than the limit of {} MiB",
            FILE_BYTES_MAX >> 20
        )),
        false => Ok(()),
    }
}
