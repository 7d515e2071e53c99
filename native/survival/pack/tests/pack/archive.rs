//! What is in the zip.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};
use std::sync::LazyLock;

use rampart_content::{Files, Report, repository_files};
use rampart_host::Phrases;
use rampart_pack::{Archive, Pack};
use rampart_survival::gear::GearRules;
use serde_json::Value;

use crate::with_files;

type Entries = BTreeMap<String, Vec<u8>>;

static BUNDLED: LazyLock<Archive> =
    LazyLock::new(|| load(&repository_files!()).archive(&Phrases::new()));
static ENTRIES: LazyLock<Entries> = LazyLock::new(|| unzip(&BUNDLED));

const SWORD: &str = include_str!("../../../../../resources/pack/art/sword.txt");

fn load(files: &Files) -> Pack {
    let mut report = Report::default();
    let pack = Pack::load(files, &mut report);
    assert_eq!(report.to_string(), "");
    pack.unwrap()
}

fn unzip(archive: &Archive) -> Entries {
    let mut zip = zip::ZipArchive::new(Cursor::new(&archive.bytes)).unwrap();
    let names: Vec<_> = zip
        .file_names()
        .map(|name| name.unwrap().into_owned())
        .collect();
    let read = |name: String| {
        let mut bytes = Vec::new();
        zip.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
        (name, bytes)
    };
    names.into_iter().map(read).collect()
}

fn json(entries: &Entries, path: &str) -> Value {
    serde_json::from_slice(&entries[&format!("assets/rampart/{path}.json")]).unwrap()
}

fn pixels(png: &[u8]) -> Vec<[u8; 4]> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

fn texture(entries: &Entries, name: &str) -> Vec<[u8; 4]> {
    pixels(&entries[&format!("assets/rampart/textures/item/{name}.png")])
}

/// The names that a file refers to in our namespace.
fn references(file: &Value) -> BTreeSet<String> {
    let text = file.to_string();
    let names = text
        .split('"')
        .filter_map(|it| it.strip_prefix("rampart:item/"));
    names.map(String::from).collect()
}

#[test]
fn every_item_has_a_look_of_its_own_and_every_file_is_used() {
    let rulebook = GearRules::load(&repository_files!(), &mut Report::default()).unwrap();
    let equipment = &rulebook.equipment;
    let ids = (equipment.pieces().map(|piece| &piece.id))
        .chain(equipment.tiers().iter().map(|tier| &tier.scrap.id))
        .chain(equipment.materials().map(|material| &material.id))
        .chain(rulebook.inlays.iter().map(|inlay| &inlay.id));
    let (mut icons, mut used) = (BTreeSet::new(), BTreeSet::from(["pack.mcmeta".to_owned()]));
    for id in ids {
        assert!(icons.insert(texture(&ENTRIES, id)), "{id} has a double");
        used.insert(format!("assets/rampart/items/{id}.json"));
        for model in references(&json(&ENTRIES, &format!("items/{id}"))) {
            used.insert(format!("assets/rampart/models/item/{model}.json"));
            for name in references(&json(&ENTRIES, &format!("models/item/{model}"))) {
                assert_eq!(texture(&ENTRIES, &name).len(), 16 * 16);
                used.insert(format!("assets/rampart/textures/item/{name}.png"));
            }
        }
    }
    assert_eq!(used, ENTRIES.keys().cloned().collect());
}

#[test]
fn items_are_held_as_their_vanilla_kind_is() {
    for (model, parent) in [
        ("sword_void", "handheld"),
        ("mace_void", "handheld_mace"),
        ("fishing_rod_void_cast", "handheld_rod"),
        ("bow_void_pulling_2", "bow"),
        ("crossbow_void_firework", "crossbow"),
        ("spear_void_in_hand", "spear_in_hand"),
        ("shield_void_blocking", "shield_blocking"),
        ("helmet_void", "generated"),
    ] {
        let found = &json(&ENTRIES, &format!("models/item/{model}"))["parent"];
        assert_eq!(*found, format!("minecraft:item/{parent}"));
    }
    let mut held = texture(&ENTRIES, "spear_void_in_hand");
    held.chunks_mut(16).for_each(<[_]>::reverse);
    assert_eq!(held, texture(&ENTRIES, "spear_void"));
}

#[test]
fn a_bow_is_drawn_at_the_pace_of_a_vanilla_one() {
    let bow = &json(&ENTRIES, "items/bow_iron")["model"];
    assert_eq!(bow["property"], "minecraft:using_item");
    assert_eq!(bow["on_false"]["model"], "rampart:item/bow_iron");
    let stages = &bow["on_true"];
    assert_eq!(stages["property"], "minecraft:use_duration");
    assert_eq!(stages["scale"], 0.05);
    assert_eq!(stages["entries"][0]["threshold"], 0.65);
    assert_eq!(stages["entries"][1]["threshold"], 0.9);
    let last = &stages["entries"][1]["model"]["model"];
    assert_eq!(last, "rampart:item/bow_iron_pulling_2");
}

#[test]
fn the_zip_is_the_same_each_time_and_however_a_drawing_was_saved() {
    let saved = format!(
        "\u{feff}{}\r\n",
        SWORD.to_uppercase().replace('\n', " \r\n")
    );
    let (_folder, files) = with_files(&[("pack/art/sword.txt", &saved)]);
    assert!(load(&files).archive(&Phrases::new()).bytes == BUNDLED.bytes);
}

#[test]
fn an_admins_colours_and_items_are_followed() {
    let materials = "materials: {tin_ingot: {base: brick, tier: iron}, \
        dust: {base: sugar, tier: iron}}";
    let (_folder, files) = with_files(&[
        ("content/tiers.yml", "iron: {colour: '#123456'}"),
        ("content/materials.yml", materials),
    ]);
    let entries = unzip(&load(&files).archive(&Phrases::new()));
    for name in ["sword_iron", "scrap_iron", "tin_ingot", "dust"] {
        assert!(
            texture(&entries, name).contains(&[0x12, 0x34, 0x56, 255]),
            "{name}"
        );
    }
}

#[test]
fn a_faulty_drawing_is_reported_with_its_line() {
    for (text, problem) in [
        (
            SWORD.replacen('.', "", 1),
            "line 1: expected 16 characters, found 15",
        ),
        (
            SWORD.replacen('.', "?", 1),
            "line 1: `?` is not in pack/palette.yml",
        ),
        (SWORD[17..].to_owned(), "expected 16 rows, found 15"),
    ] {
        let (_folder, files) = with_files(&[("pack/art/sword.txt", &text)]);
        let mut report = Report::default();
        assert!(Pack::load(&files, &mut report).is_none());
        let expected = format!("error: pack/art/sword.txt: {problem}\n");
        assert_eq!(report.to_string(), expected);
    }
}

#[test]
fn the_contact_sheet_in_the_docs_is_current() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../docs/images/resource-pack.png"
    );
    assert!(
        std::fs::read(path).unwrap() == load(&repository_files!()).contact_sheet(),
        "run: cargo run -p rampart -- pack target/pack.zip --sheet docs/images/resource-pack.png"
    );
}
