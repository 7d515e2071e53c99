//! Schematics and region files. NBT is fed unpacked, since no mutation gets past a checksum.

use std::io::Write;

use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use rampart_import::copy_chunk;
use rampart_scenery::{Blocks, Schematic};

use crate::files::{folder_with, samples};
use crate::{Parser, Seeds};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("schematic", schematic, schematic_seeds),
    Parser("chunk", chunk, chunk_seeds),
    Parser("region", region, || samples("tests/worlds", &["isle"])),
];

const SECTOR_BYTES: usize = 4096;
/// The method by which a region holds a chunk as it is.
const UNPACKED: u8 = 3;

/// What opens must open with the same blocks once it is saved.
fn schematic(input: &[u8]) -> bool {
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    let packed = packer.write_all(input).and_then(|()| packer.finish());
    let Ok(read) = Schematic::from_bytes(&packed.expect("it is written to memory")) else {
        return false;
    };
    let again = read.to_bytes().and_then(|it| Schematic::from_bytes(&it));
    let again = again.expect("what was saved opens");
    let [width, height, length] = read.blocks.size();
    assert_eq!(again.offset, read.offset);
    for index in 0..width * height * length {
        let at = [
            index % width,
            index / width % height,
            index / width / height,
        ];
        assert_eq!(again.blocks.state(at), read.blocks.state(at));
    }
    true
}

fn schematic_seeds() -> Seeds {
    let palette = nbt!({
        "minecraft:air": 0,
        "minecraft:cobblestone_wall[east=true,up=true]": 1,
        "chest[facing=east]{Items:[]}": 2,
        "minecraft:spawner": 300,
    });
    let data = ByteArray::new(vec![0, 1, 1, 2, 0, 0, -84, 2, 0]);
    let second = nbt!({
        "Version": 2, "Width": 2_i16, "Height": 2_i16, "Length": 2_i16,
        "Metadata": {"WEOffsetX": -1, "WEOffsetY": -2, "WEOffsetZ": -3},
        "Palette": palette.clone(), "BlockData": data.clone(), "TileEntities": [{"Id": "chest"}],
    });
    let third = nbt!({"Schematic": {
        "Version": 3, "Width": 2_i16, "Height": 2_i16, "Length": 2_i16,
        "Offset": IntArray::new(vec![-1, -2, -3]), "Entities": [{"Pos": [0.5, 1.0]}],
        "Blocks": {"Palette": palette, "Data": data},
    }});
    encoded(&[second, third])
}

/// As the only chunk of a region.
fn chunk(input: &[u8]) -> bool {
    let mut header = [0; SECTOR_BYTES];
    header[2] = 1;
    let length = (input.len() as u32 + 1).to_be_bytes();
    region(&[&header[..], &length, &[UNPACKED], input].concat())
}

fn chunk_seeds() -> Seeds {
    let log = nbt!({"Name": "minecraft:oak_log", "Properties": {"axis": "x"}});
    let palette = nbt!([{"Name": "minecraft:air"}, log.clone()]);
    let data = LongArray::new(vec![0x0101; 256]);
    encoded(&[
        nbt!({"DataVersion": 4671, "sections": [{"Y": 4_i8, "block_states": {"palette": [log]}}]}),
        nbt!({"DataVersion": 2586, "Level": {
            "Sections": [{"Y": 4_i8, "Palette": palette, "BlockStates": data}],
        }}),
    ])
}

fn region(input: &[u8]) -> bool {
    let folder = folder_with([("r.0.0.mca", input)]);
    let mut blocks = Blocks::new([12, 40, 12]).expect("it is small");
    copy_chunk(folder.path(), [0, 0], [2, 60, 2], &mut blocks).is_ok() && blocks.trimmed().is_some()
}

fn encoded(trees: &[Value]) -> Seeds {
    let encode = |tree| fastnbt::to_bytes(tree).expect("each field has a tag");
    trees.iter().map(encode).collect()
}
