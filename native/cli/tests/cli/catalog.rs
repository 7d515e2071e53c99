//! `rampart catalog`.

use serde_json::{Value, json};

use crate::rampart;

fn rows(table: &str) -> Vec<Value> {
    serde_json::from_slice(&rampart(&["catalog", table, "--json"]).stdout).unwrap()
}

fn fields(rows: &[Value], id: &str, keys: &[&str]) -> Value {
    let row = rows.iter().find(|row| row["id"] == id).unwrap();
    keys.iter().map(|key| row[key].clone()).collect()
}

#[test]
fn pieces_are_listed_with_their_gates_and_costs() {
    let rows = rows("pieces");
    assert_eq!(rows.len(), 191);
    let piece = |id| fields(&rows, id, &["form", "tier", "level", "units_per_cell"]);
    assert_eq!(piece("pickaxe_amethyst"), json!(["pickaxe", 4, 24, 1]));
    assert_eq!(piece("fishing_rod_iron"), json!(["fishing_rod", 5, 32, 2]));
    assert_eq!(piece("helmet_netherite"), json!(["helmet", 9, 67, 3]));
}

#[test]
fn scraps_are_listed_with_their_levels() {
    let rows = rows("scraps");
    assert_eq!(rows.len(), 12);
    let scrap = |id| fields(&rows, id, &["tier", "level", "craftable"]);
    assert_eq!(scrap("scrap_stone"), json!([2, 8, false]));
    assert_eq!(scrap("scrap_netherite"), json!([9, 65, true]));
}

#[test]
fn skill_items_are_listed_with_their_highest_ranks() {
    let rows = rows("items");
    assert_eq!(rows.len(), 792);
    let item = |id| fields(&rows, id, &["kind", "rarity", "level", "skills"]);
    let skills = json!({"mining_frenzy": 3, "smelting": 3, "hammer": 3, "fracture": 3});
    assert_eq!(
        item("pickaxe_rare_160"),
        json!(["pickaxe", "rare", 160, skills])
    );
    assert_eq!(item("axe_common_100"), json!(["axe", "common", 100, {}]));
}

#[test]
fn durability_is_listed_by_the_rule_set_of_the_data_folder() {
    let crossbow = |rows: &[Value]| fields(rows, "crossbow", &["max", "wear"]);
    let current = rows("durability");
    assert_eq!(current.len(), 84);
    assert_eq!(crossbow(&current), json!([465, {"arrow": 1, "rocket": 3}]));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("config.yml"),
        "durability: {rule_set: classic}",
    )
    .unwrap();
    let data = folder.path().to_str().unwrap();
    let output = rampart(&["catalog", "durability", "--json", "--data", data]);
    let classic: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(crossbow(&classic)[0], 326);

    let output = rampart(&["catalog", "pieces", "--json", "--data", data]);
    let pieces: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(fields(&pieces, "crossbow_wooden", &["durability"])[0], 326);
}

#[test]
fn without_json_a_table_is_printed_in_columns() {
    let text = String::from_utf8(rampart(&["catalog", "Scraps"]).stdout).unwrap();
    let start = "id               tier  level  craftable  points\n\
                 scrap_wooden     1     1      false      15\n";
    assert!(text.starts_with(start), "{text}");
}

#[test]
fn wrong_content_is_refused_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("content")).unwrap();
    std::fs::write(folder.path().join("content/tiers.yml"), "iron: {level: 0}").unwrap();
    let output = rampart(&[
        "catalog",
        "pieces",
        "--data",
        folder.path().to_str().unwrap(),
    ]);
    assert_eq!(output.status.code(), Some(1));
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.starts_with("error: content/tiers.yml: iron.level: expected 1 to 200"));
}
