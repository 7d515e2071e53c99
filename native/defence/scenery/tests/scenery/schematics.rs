use std::io::Write;

use fastnbt::{ByteArray, IntArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use rampart_scenery::{Blocks, Schematic};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn file(tree: &Value) -> Vec<u8> {
    gzip(&fastnbt::to_bytes(tree).unwrap())
}

/// Index 300 is the varint `AC 02`.
const DATA: [i8; 9] = [0, 1, 0, 0, 0, 0, -84, 2, 0];

/// With `state` at 0, 1, 1, and stone at 1, 0, 0.
fn version_2(state: &str, width: i16, data: &[i8]) -> Vec<u8> {
    let palette = [("minecraft:air", 0), ("minecraft:stone", 1), (state, 300)];
    let palette = Value::Compound(palette.map(|it| (it.0.to_owned(), Value::Int(it.1))).into());
    file(&nbt!({
        "Version": 2, "Width": width, "Height": 2_i16, "Length": 2_i16,
        "Offset": IntArray::new(vec![5000, 64, 5000]),
        "Metadata": {"WEOffsetX": -1, "WEOffsetY": -2, "WEOffsetZ": -3},
        "Palette": palette, "BlockData": ByteArray::new(data.to_vec()),
    }))
}

#[test]
fn both_versions_give_the_same_blocks_and_offset() {
    let version_3 = file(&nbt!({"Schematic": {
        "Version": 3, "Width": 2_i16, "Height": 2_i16, "Length": 2_i16,
        "Offset": IntArray::new(vec![-1, -2, -3]),
        "Entities": [{"Id": "minecraft:creeper"}],
        "Blocks": {
            "Palette": {"minecraft:air": 0, "minecraft:stone": 1, "minecraft:wheat[age=3]": 300},
            "Data": ByteArray::new(DATA.to_vec()),
        },
    }}));
    for bytes in [version_2("minecraft:wheat[age=3]", 2, &DATA), version_3] {
        let Schematic { blocks, offset, .. } = Schematic::from_bytes(&bytes).unwrap();
        assert_eq!((blocks.count(), offset), (2, [-1, -2, -3]));
        assert_eq!(blocks.state([1, 0, 0]), Some("stone"));
        assert_eq!(blocks.state([0, 1, 1]), Some("wheat[age=3]"));
    }
}

#[test]
fn no_spelling_brings_in_a_block_that_acts_and_old_ones_are_renewed() {
    for (written, pasted) in [
        ("minecraft:chain_command_block[facing=up]", None),
        (" Minecraft:COMMAND_BLOCK{Command:\"op x\"}", None),
        (
            "chest[facing=east]{Items:[{id:diamond}]}",
            Some("chest[facing=east]"),
        ),
        ("minecraft:spawner", Some("iron_bars")),
        ("minecraft:minecraft:spawner", Some("iron_bars")),
        (":spawner", Some("iron_bars")),
        ("minecraft:\tspawner", Some("iron_bars")),
        ("minecraft:end_gateway", Some("black_concrete")),
        ("minecraft:grass", Some("short_grass")),
        (
            "cobblestone_wall[east=true,up=true]",
            Some("cobblestone_wall[east=low,up=true]"),
        ),
    ] {
        let blocks = Schematic::from_bytes(&version_2(written, 2, &DATA))
            .unwrap()
            .blocks;
        assert_eq!((blocks.state([0, 1, 1]), blocks.unknown()), (pasted, None));
    }
}

#[test]
fn a_damaged_or_oversized_file_is_refused_with_its_cause() {
    let whole = version_2("dirt", 2, &DATA);
    let nested = gzip(&[10, 0, 1, b'a'].repeat(200_000));
    let endless_array = gzip(&[10, 0, 0, 7, 0, 1, b'a', 0x7f, 0xff, 0xff, 0xff]);
    let before_sponge = file(&nbt!({"Materials": "Alpha", "Blocks": ByteArray::new(vec![1])}));
    for (bytes, cause) in [
        (Vec::new(), "not a Sponge schematic"),
        (before_sponge, "not a Sponge schematic"),
        (
            file(&nbt!({"Version": 6, "Regions": {}})),
            "not a Sponge schematic",
        ),
        (
            file(&nbt!({"Schematic": {"Version": 4}})),
            "its version is 4",
        ),
        (whole[..whole.len() - 9].to_vec(), "damaged"),
        (version_2("dirt", 2, &DATA[..7]), "end too soon"),
        (version_2("dirt", 2, &[0; 9]), "more blocks than"),
        (version_2("dirt", 2, &[9; 8]), "no entry 9"),
        (
            version_2("dirt", -1, &DATA),
            "65535 by 2 by 2 blocks is larger",
        ),
        (version_2("dirt", 0, &[]), "empty"),
        (nested, "nested more than 64"),
        (endless_array, "damaged"),
    ] {
        let refusal = Schematic::from_bytes(&bytes).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_list_is_refused_wherever_a_compound_belongs() {
    // Past the three numbers that the metadata has room for, these would read as nested tags.
    let numbers = vec![i32::from_be_bytes([10, 0, 1, b'a']); 200_000];
    for key in ["Metadata", "Schematic", "Blocks"] {
        let refusal = Schematic::from_bytes(&file(&nbt!({key: numbers.clone()}))).unwrap_err();
        assert!(refusal.contains("expected a compound"), "{refusal}");
    }
}

#[test]
fn no_changed_byte_makes_the_reader_panic() {
    let mut tags = Vec::new();
    let packed = version_2("dirt", 2, &DATA);
    std::io::copy(&mut flate2::read::GzDecoder::new(&packed[..]), &mut tags).unwrap();
    let mut refused_count = 0;
    for (index, byte) in (0..tags.len()).flat_map(|it| [0, 9, 0xff].map(|byte| (it, byte))) {
        let mut changed = tags.clone();
        changed[index] = byte;
        refused_count += usize::from(Schematic::from_bytes(&gzip(&changed)).is_err());
    }
    assert!(refused_count > tags.len());
}

#[test]
fn what_is_written_is_read_back_with_more_states_than_a_byte_holds() {
    let mut blocks = Blocks::new([20, 3, 15]).unwrap();
    let state = |index: i32| format!("note_block[note={index}]");
    for index in 0..300 {
        let number = blocks.admit(&state(index)).unwrap().unwrap();
        blocks.add([index % 20, 1, index / 20], 2, number).unwrap();
    }
    let read =
        Schematic::from_bytes(&Schematic::new(blocks, [4, -5, 6]).to_bytes().unwrap()).unwrap();
    assert_eq!((read.offset, read.blocks.count()), ([4, -5, 6], 600));
    for index in 0..300 {
        assert_eq!(
            read.blocks.state([index % 20, 2, index / 20]),
            Some(&*state(index))
        );
    }
}
