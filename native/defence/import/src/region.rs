//! Minecraft's region files, with chunks as it has saved them since 1.16.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use fastnbt::LongArray;
use flate2::read::{GzDecoder, ZlibDecoder};
use rampart_scenery::Blocks;
use rampart_scenery::nbt::{self, Compound};
use serde::Deserialize;

const SECTOR_BYTES: u64 = 4096;
const CHUNK_BYTES_MAX: u64 = 32 << 20;

/// Before it, a block's bits could span two longs.
const DATA_VERSION_1_16: i32 = 2566;

/// Until 1.18, the sections were in `Level`, and had the last two fields of [`Section`].
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Chunk {
    data_version: Option<i32>,
    level: Option<Compound<Box<Chunk>>>,
    #[serde(default, alias = "sections")]
    sections: Vec<Compound<Section>>,
}

#[derive(Deserialize)]
struct Section {
    #[serde(rename = "Y")]
    y: i8,
    block_states: Option<Compound<States>>,
    #[serde(rename = "Palette")]
    palette: Option<Vec<Compound<State>>>,
    #[serde(rename = "BlockStates")]
    data: Option<LongArray>,
}

#[derive(Deserialize)]
struct States {
    palette: Vec<Compound<State>>,
    /// Absent if the palette has one entry.
    data: Option<LongArray>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct State {
    name: String,
    #[serde(default)]
    properties: BTreeMap<String, String>,
}

/// Adds a chunk to `blocks`, whose lowest north-west corner is at `first` in the world.
pub fn copy_chunk(
    folder: &Path,
    [x, z]: [i32; 2],
    first: [i32; 3],
    blocks: &mut Blocks,
) -> Result<(), String> {
    let name = format!("r.{}.{}.mca", x >> 5, z >> 5);
    let named = |cause| format!("{name}, chunk {x}, {z}: {cause}");
    let read = read_packed(&folder.join(&name), (z & 31) * 32 + (x & 31));
    let Some((method, packed)) = read.map_err(|error| named(format!("cannot be read: {error}")))?
    else {
        return Ok(());
    };
    let mut sections = sections(method, packed).map_err(named)?;
    sections.sort_by_key(|section| section.y);
    sections.dedup_by_key(|section| section.y);
    for Section {
        y,
        block_states,
        palette,
        data,
    } in sections
    {
        let block_states = block_states
            .map(|it| it.0)
            .or(palette.map(|palette| States { palette, data }));
        let corner = [
            x * 16 - first[0],
            i32::from(y) * 16 - first[1],
            z * 16 - first[2],
        ];
        if let Some(states) = block_states.filter(|_| (-15..blocks.size()[1]).contains(&corner[1]))
        {
            states.copy(corner, blocks).map_err(named)?;
        }
    }
    Ok(())
}

/// How a chunk is packed, and its bytes. `None` if it was never saved.
fn read_packed(path: &Path, index: i32) -> io::Result<Option<(u8, impl Read + use<>)>> {
    let mut file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    if file.metadata()?.len() == 0 {
        return Ok(None);
    }
    let (mut location, mut length, mut method) = ([0; 4], [0; 4], [0]);
    file.seek(SeekFrom::Start(index as u64 * 4))?;
    file.read_exact(&mut location)?;
    let sector = u32::from_be_bytes(location) >> 8;
    if sector == 0 {
        return Ok(None);
    }
    file.seek(SeekFrom::Start(u64::from(sector) * SECTOR_BYTES))?;
    file.read_exact(&mut length)?;
    file.read_exact(&mut method)?;
    let length = u32::from_be_bytes(length).saturating_sub(1);
    Ok(Some((method[0], file.take(length.into()))))
}

fn sections(method: u8, packed: impl Read) -> Result<Vec<Section>, String> {
    let bytes = match method {
        1 => nbt::unpack(GzDecoder::new(packed), CHUNK_BYTES_MAX)?,
        2 => nbt::unpack(ZlibDecoder::new(packed), CHUNK_BYTES_MAX)?,
        3 => nbt::unpack(packed, CHUNK_BYTES_MAX)?,
        _ => {
            return Err(
                "it is packed with LZ4 or kept in a file of its own, and is not read".into(),
            );
        }
    };
    let chunk: Chunk = nbt::parse(&bytes)?;
    if chunk.data_version < Some(DATA_VERSION_1_16) {
        return Err("it was saved before Minecraft 1.16".into());
    }
    let sections = chunk.level.map_or(chunk.sections, |level| level.0.sections);
    Ok(sections.into_iter().map(|it| it.0).collect())
}

impl States {
    fn copy(&self, [x, y, z]: [i32; 3], blocks: &mut Blocks) -> Result<(), String> {
        let admitted = self.palette.iter().map(|it| blocks.admit(&it.0.text()));
        let states = admitted.collect::<Result<Vec<_>, _>>()?;
        if states.iter().all(Option::is_none) {
            return Ok(());
        }
        // An entry has four bits at least, and never spans two longs.
        let bits = states.len().next_power_of_two().ilog2().max(4) as usize;
        let entry = |index: usize| match self.data.as_ref().filter(|_| states.len() > 1) {
            Some(data) => {
                let long = *data.get(index / (64 / bits))? as u64;
                states.get((long >> (index % (64 / bits) * bits)) as usize & ((1 << bits) - 1))
            }
            None => states.first(),
        };
        for index in 0..4096 {
            let state =
                entry(index as usize).ok_or("it is damaged: a block is not in its palette")?;
            if let Some(state) = *state {
                blocks.add(
                    [x + index % 16, y + index / 256, z + index / 16 % 16],
                    1,
                    state,
                )?;
            }
        }
        Ok(())
    }
}

impl State {
    fn text(&self) -> String {
        let pairs = self
            .properties
            .iter()
            .map(|(key, value)| format!("{key}={value}"));
        format!("{}[{}]", self.name, Vec::from_iter(pairs).join(","))
    }
}

#[cfg(test)]
mod tests {
    use fastnbt::nbt;

    use super::*;

    #[test]
    fn a_list_is_refused_wherever_a_compound_belongs() {
        for chunk in [
            nbt!({"Level": [1]}),
            nbt!({"sections": [[1]]}),
            nbt!({"sections": [{"block_states": [1]}]}),
            nbt!({"sections": [{"block_states": {"palette": [["stone"]]}}]}),
            nbt!({"Sections": [{"Palette": [["stone"]]}]}),
        ] {
            let bytes = fastnbt::to_bytes(&chunk).unwrap();
            let refusal = sections(3, &bytes[..]).err().unwrap();
            assert!(refusal.contains("expected a compound"), "{refusal}");
        }
    }
}
