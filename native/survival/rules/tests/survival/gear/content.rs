//! The content files: their vanilla ids, and what an admin is told about a wrong one.

use std::fs;

use rampart_content::{Report, repository_files};
use rampart_survival::gear::{GearRules, Ingredient};

fn load_with(file: &str, text: &str) -> (Option<GearRules>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("content")).unwrap();
    fs::write(folder.path().join("content").join(file), text).unwrap();
    let files = repository_files!().overridden_by(folder.path());
    let mut report = Report::default();
    (GearRules::load(&files, &mut report), report.to_string())
}

#[test]
fn an_override_is_read_as_its_author_meant_it() {
    let text = "\u{feff}Iron:\r\n  Material: ' Minecraft:Iron Block'\r\n  units-per-cell: '1'\r\n";
    let (rulebook, problems) = load_with("tiers.yml", text);
    assert_eq!(problems, "");
    let equipment = rulebook.unwrap().equipment;
    let cost = equipment.piece("boots_iron").unwrap().recipe.cost();
    assert_eq!(cost, [(&Ingredient::vanilla("iron_block"), 4)]);
}

#[test]
fn a_wrong_override_is_named_with_its_place_and_cause() {
    let cases = [
        (
            "tiers.yml",
            "iron: {armour_factor: 0}",
            "iron.armour_factor: expected 1 to 1000",
        ),
        (
            "tiers.yml",
            "iron: {colour: grey}",
            "iron.colour: expected a colour",
        ),
        (
            "forms.yml",
            "mace: {first_tier: irn}",
            "mace.first_tier: unknown tier `irn`; did",
        ),
        (
            "forms.yml",
            "axe: {grid: [XQ]}",
            "axe.grid: no ingredient is given for the letter `Q`",
        ),
        (
            "forms.yml",
            "axe: {grid: [XX, S]}",
            "axe.grid: expected up to 3 rows of the same",
        ),
        (
            "forms.yml",
            "bow: {arrow_damage: []}",
            "bow.arrow_damage: expected 1 or 12 figures",
        ),
        (
            "sets.yml",
            "materials: {iron: {7: {luck: 1}}}",
            "materials.iron.7: expected 2 to 6",
        ),
        (
            "sets.yml",
            "special: {sapper: {inlay: sac}}",
            "special.sapper.inlay: unknown inlay",
        ),
        (
            "inlays.yml",
            "blast_sac: {bonus: {luck: lots}}",
            "blast_sac.bonus.luck: expected an",
        ),
        (
            "elytra.yml",
            "iron: {rockets: {count: 0}}",
            "iron.rockets.count: expected 1 to 100",
        ),
        (
            "loot.yml",
            "blocks: {stone: {flint: 5}}",
            "blocks.stone.flint: expected 0 to 1",
        ),
    ];
    for (file, text, expected) in cases {
        let (_, problems) = load_with(file, text);
        let expected = format!("error: content/{file}: {expected}");
        assert!(problems.starts_with(&expected), "{problems}");
    }
}

/// The default content loads with no warning at all, so each of its vanilla ids is real.
#[test]
fn a_misspelt_vanilla_id_gets_a_warning_and_a_suggestion() {
    let cases = [
        ("tiers.yml", "iron: {material: iron_ingo}", "iron_ingot"),
        ("tiers.yml", "iron: {tool_base: diamond.}", "diamond_sword"),
        ("forms.yml", "bow: {parts: {T: strng}}", "string"),
        ("forms.yml", "helmet: {attributes: {armour: [1]}}", "armor"),
        (
            "sets.yml",
            "materials: {iron: {2: {max_helth: 1}}}",
            "max_health",
        ),
        ("inlays.yml", "blast_sac: {from: [creper]}", "creeper"),
        ("loot.yml", "blocks: {end_ston: {flint: 1}}", "end_stone"),
    ];
    for (file, text, meant) in cases {
        let (_, problems) = load_with(file, text);
        assert!(
            problems.starts_with(&format!("warning: content/{file}: ")),
            "{problems}"
        );
        assert!(
            problems.contains(&format!("did you mean `{meant}`?\n")),
            "{problems}"
        );
    }
}

#[test]
fn a_row_that_can_never_apply_gets_a_warning() {
    let chest = "chests: {mine: {tables: [simple_dungon], rolls: 1, chance: 1, entries: []}}";
    for (file, text, warning) in [
        (
            "loot.yml",
            chest,
            "`simple_dungon` is no vanilla loot table",
        ),
        (
            "elytra.yml",
            "stone: {boost: 1}",
            "stone: this tier has no elytra",
        ),
    ] {
        let (rules, report) = load_with(file, text);
        assert!(rules.is_some() && report.contains(warning), "{report}");
    }
}

fn tier(id: &str, level: u32, material: &str, rest: &str) -> String {
    format!(
        "{id}: {{level: {level}, colour: '#8899aa', material: {material}, units_per_cell: 1, \
         tool_base: iron, armour_base: iron, harvests_as: iron, tool_durability: 400, \
         armour_factor: 18, mining_speed: 6, inlay_slots: 1, \
         scrap: {{base: iron_nugget, points: 90, craftable: true}}, {rest}}}\n"
    )
}

#[test]
fn added_tiers_stand_where_their_levels_put_them_with_the_figures_of_the_tier_below() {
    let text = [
        tier("star", 130, "nether_star", ""),
        tier(
            "quartz",
            110,
            "quartz",
            "figures: {Sword: {Attack Damage: 12}}",
        ),
        tier("flint", 4, "flint", ""),
    ];
    let (rules, problems) = load_with("tiers.yml", &text.concat());
    assert_eq!(problems, "");
    let rules = rules.unwrap();
    let piece = |id: &str| rules.equipment.piece(id).unwrap();
    for (id, number, damage) in [
        ("sword_wooden", 1, 4.0),
        ("sword_flint", 2, 4.0),
        ("sword_stone", 3, 5.0),
        ("sword_nebulite", 13, 11.0),
        ("sword_quartz", 14, 12.0),
        ("sword_star", 15, 12.0),
        ("trident_star", 15, 12.0),
    ] {
        let found = (
            piece(id).tier_number,
            piece(id).stats.attributes["attack_damage"],
        );
        assert_eq!(found, (number, damage), "{id}");
    }
    assert!(rules.equipment.piece("elytra_flint").is_none());
    assert!(rules.flight(piece("elytra_star")).unwrap().soft_landing);
}

#[test]
fn a_slip_in_an_added_tier_or_material_is_named() {
    let material = |id, rest| format!("materials: {{{id}: {{base: brick, tier: iron, {rest}}}}}");
    for (file, text, expected) in [
        (
            "tiers.yml",
            tier("tin", 9, "iron_ingot", ""),
            "`sword_tin` has the grid of `sword_iron`",
        ),
        (
            "tiers.yml",
            tier("tin", 9, "flint", "figures: {swrod: {a: 1}}"),
            "unknown form `swrod`",
        ),
        (
            "tiers.yml",
            tier("tin", 9, "flint", "figures: {bow: {luck: 1}}"),
            "unknown figure `luck`",
        ),
        (
            "materials.yml",
            material("axe_iron", ""),
            "a piece or a scrap has this id",
        ),
        (
            "materials.yml",
            material("tin", "recipe: {grid: [AB], parts: {A: coal}}"),
            "materials.tin.recipe.grid: no ingredient is given for the letter `B`",
        ),
        (
            "materials.yml",
            material("tin", "recipe: {grid: [A], parts: {A: cole}, amount: 65}"),
            "materials.tin.recipe.amount: expected 1 to 64",
        ),
    ] {
        let (_, problems) = load_with(file, &text);
        assert!(problems.contains(expected), "{expected}: {problems}");
    }
}

/// The server would refuse each of these, and with it all the other recipes.
#[test]
fn a_recipe_that_no_server_takes_is_an_error() {
    let (rules, problems) = load_with("tiers.yml", &tier("Acier trempé", 9, "flint", ""));
    assert!(rules.is_none() && problems.contains("trempé: the id of what is crafted takes only"));
    for (id, base, part, expected) in [
        ("étain", "brick", "coal", "materials.étain: the id of what"),
        ("tin", "brick", "air", "write a dot for an empty cell"),
        ("tin", "air", "coal", "tin.base: `air` cannot carry"),
        ("tin", "snowball", "coal", "amount: expected 1 to 16"),
    ] {
        let recipe = format!("{{grid: [A], parts: {{A: {part}}}, amount: 20}}");
        let text = format!("materials: {{{id}: {{base: {base}, tier: iron, recipe: {recipe}}}}}");
        let (rules, problems) = load_with("materials.yml", &text);
        assert!(rules.is_none() && problems.contains(expected), "{problems}");
    }
}

#[test]
fn a_material_that_hides_an_item_or_can_be_lost_is_named() {
    for (id, base, expected) in [
        ("blast_sac", "brick", "error: content/inlays.yml: blast_sac"),
        ("copper_ingot", "brick", "now needs this material instead"),
        ("planks", "brick", "now needs this material instead"),
        ("tin", "iron_block", "`iron_block` can be placed or used"),
        ("tin", "shears", "`shears` can be placed or used"),
    ] {
        let text = format!("materials: {{{id}: {{base: {base}, tier: iron}}}}");
        let (_, problems) = load_with("materials.yml", &text);
        assert!(problems.contains(expected), "{expected}: {problems}");
    }
}

#[test]
fn a_chests_amount_may_be_one_number() {
    let text = "chests: {mine: {tables: [a/b], rolls: 1, chance: 1, \
                entries: [{item: flint, weight: 1, amount: 3}]}}";
    let loot = load_with("loot.yml", text).0.unwrap().loot;
    for roll in [0.0, 0.99] {
        assert_eq!(loot.roll_chest("a/b", &mut || roll)[0].amount, 3);
    }
}
