//! The Sponge schematic format: gzip round NBT, with a palette and a varint for each block.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use fastnbt::{ByteArray, IntArray};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::limits::UNPACKED_BYTES_MAX;
use crate::nbt::{self, Compound};
use crate::{Blocks, Schematic};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Minecraft 1.21.11.
const DATA_VERSION: i32 = 4671;
const FOREIGN: &str = "not a Sponge schematic; save it as a .schem with WorldEdit 7 or later";

type Palette = BTreeMap<String, i32>;

/// Up to version 2 these are in the root. Version 3 nests them, and its blocks once more.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Tags {
    schematic: Option<Compound<Box<Tags>>>,
    version: Option<i32>,
    width: i16,
    height: i16,
    length: i16,
    offset: Option<IntArray>,
    metadata: Compound<Metadata>,
    blocks: Option<Compound<Box<Tags>>>,
    palette: Palette,
    #[serde(alias = "BlockData")]
    data: Option<ByteArray>,
    #[serde(alias = "TileEntities")]
    block_entities: Vec<IgnoredAny>,
    entities: Vec<IgnoredAny>,
    /// Only in Litematica's files, which have a version too.
    regions: Option<IgnoredAny>,
}

/// Before version 3, WorldEdit keeps the offset here, and the place in its world in `Offset`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    #[serde(rename = "WEOffsetX")]
    x: i32,
    #[serde(rename = "WEOffsetY")]
    y: i32,
    #[serde(rename = "WEOffsetZ")]
    z: i32,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Schematic, String> {
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Err(FOREIGN.into());
    }
    let mut root: Tags = nbt::parse(&nbt::unpack(GzDecoder::new(bytes), UNPACKED_BYTES_MAX)?)?;
    let tags = root.schematic.take().map_or(root, |nested| *nested.0);
    let Metadata { x, y, z } = tags.metadata.0;
    let (held, offset) = match tags.version.ok_or(FOREIGN)? {
        1 | 2 => (&tags, [x, y, z]),
        3 => {
            let offset = tags.offset.as_deref().unwrap_or(&[0; 3]).try_into();
            let offset = offset.map_err(|_| "it is damaged: its offset is not three numbers")?;
            (&*tags.blocks.as_ref().ok_or("it has no blocks")?.0, offset)
        }
        _ if tags.regions.is_some() => return Err(FOREIGN.into()),
        version => {
            return Err(format!(
                "its version is {version}; save it as version 2 or 3"
            ));
        }
    };
    let size = [tags.width, tags.height, tags.length].map(|it| i32::from(it as u16));
    let mut blocks = Blocks::new(size)?;
    let data = held.data.as_ref().ok_or("it has no blocks")?;
    decode(&held.palette, data, &mut blocks)?;
    Ok(Schematic {
        entity_count: tags.entities.len(),
        block_entity_count: held.block_entities.len(),
        ..Schematic::new(blocks, offset)
    })
}

fn decode(palette: &Palette, data: &[i8], blocks: &mut Blocks) -> Result<(), String> {
    let mut states = HashMap::new();
    for (state, &index) in palette {
        states.insert(index as u32, blocks.admit(state)?);
    }
    let [width, height, length] = blocks.size();
    let (mut bytes, mut last) = (data.iter().map(|&byte| byte as u8), None);
    for (y, z) in (0..height).flat_map(|y| (0..length).map(move |z| (y, z))) {
        for x in 0..width {
            let index = varint(&mut bytes).ok_or("it is damaged: its blocks end too soon")?;
            let state = match last {
                Some((same, state)) if same == index => state,
                _ => *states
                    .get(&index)
                    .ok_or_else(|| format!("it is damaged: its palette has no entry {index}"))?,
            };
            last = Some((index, state));
            if let Some(state) = state {
                blocks.add([x, y, z], 1, state)?;
            }
        }
    }
    match bytes.next() {
        Some(_) => Err("it is damaged: it has more blocks than its size holds".into()),
        None => Ok(()),
    }
}

fn varint(bytes: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut value = 0;
    for shift in [0, 7, 14, 21, 28] {
        let byte = bytes.next()?;
        value |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(value);
        }
    }
    None
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Written {
    version: i32,
    data_version: i32,
    width: i16,
    height: i16,
    length: i16,
    offset: IntArray,
    blocks: WrittenBlocks,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct WrittenBlocks {
    palette: Palette,
    data: ByteArray,
}

pub(crate) fn write(Schematic { blocks, offset, .. }: &Schematic) -> Vec<u8> {
    let [width, height, length] = blocks.size();
    let mut data = Vec::new();
    for (y, z) in (0..height).flat_map(|y| (0..length).map(move |z| (y, z))) {
        for x in 0..width {
            let mut index = blocks.number([x, y, z]).map_or(0, |state| state + 1);
            while index >= 0x80 {
                data.push((index | 0x80) as i8);
                index >>= 7;
            }
            data.push(index as i8);
        }
    }
    let in_full = |state: &str| match state.contains(':') {
        true => state.to_owned(),
        false => format!("minecraft:{state}"),
    };
    let states = ["air"].into_iter().chain(blocks.states()).map(in_full);
    let written = Written {
        version: 3,
        data_version: DATA_VERSION,
        width: width as i16,
        height: height as i16,
        length: length as i16,
        offset: IntArray::new(offset.to_vec()),
        blocks: WrittenBlocks {
            palette: states.zip(0..).collect(),
            data: ByteArray::new(data),
        },
    };
    let tree = fastnbt::to_bytes(&BTreeMap::from([("Schematic", written)]));
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(&tree.expect("each field has a tag"));
    packed
        .and_then(|()| packer.finish())
        .expect("it is written to memory")
}
