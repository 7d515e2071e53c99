//! The counts and tables of pieces and scraps.

use rampart_items::Job;
use rampart_survival::gear::{Ingredient, Piece};

use super::equipment;

const TIERS: [&str; 12] = [
    "wooden",
    "stone",
    "copper",
    "amethyst",
    "iron",
    "emerald",
    "golden",
    "diamond",
    "netherite",
    "void",
    "enderite",
    "nebulite",
];
const LEVELS: [u32; 12] = [1, 8, 16, 24, 32, 40, 48, 56, 65, 75, 85, 95];

fn column<T>(form: &str, cell: impl Fn(&Piece) -> T) -> Vec<T> {
    let equipment = equipment();
    let pieces = equipment.pieces().filter(|piece| piece.form == form);
    pieces.map(cell).collect()
}

#[test]
fn seventeen_forms_make_191_pieces() {
    let equipment = equipment();
    assert_eq!(equipment.forms().len(), 17);
    assert_eq!(equipment.pieces().count(), 191);
    let combat = "sword spear bow crossbow helmet chestplate leggings boots shield";
    let rows = [
        (combat, Job::HUNTER, 1, 1),
        ("pickaxe shovel", Job::MINER, 1, 1),
        ("axe", Job::LUMBERJACK, 1, 1),
        ("hoe", Job::FARMER, 1, 1),
        ("fishing_rod", Job::FISHER, 1, 1),
        ("elytra", Job::HUNTER, 3, 16),
        ("mace", Job::HUNTER, 4, 24),
        ("trident", Job::HUNTER, 9, 65),
    ];
    for (forms, job, first_tier, entry_level) in rows {
        for form in forms.split(' ') {
            for (index, tier) in TIERS.iter().enumerate() {
                let piece = equipment.piece(&format!("{form}_{tier}"));
                let level = match index + 1 {
                    number if number < first_tier => None,
                    number if number == first_tier => Some(entry_level),
                    9 => Some(67),
                    _ => Some(LEVELS[index]),
                };
                let gate = piece.map(|piece| (piece.gate.job, piece.gate.level));
                assert_eq!(gate, level.map(|level| (job, level)), "{form}_{tier}");
            }
        }
    }
}

#[test]
fn each_tier_has_its_scrap_and_the_first_two_have_no_recipe() {
    let points = [15, 33, 48, 55, 63, 150, 250, 391, 508, 650, 825, 1050];
    let equipment = equipment();
    assert_eq!(equipment.tiers().len(), 12);
    for (index, tier) in equipment.tiers().iter().enumerate() {
        assert_eq!(tier.scrap.id, format!("scrap_{}", TIERS[index]));
        assert_eq!(
            (tier.level, tier.scrap.points),
            (LEVELS[index], points[index])
        );
        assert_eq!(tier.scrap.craftable, index >= 2);
    }
}

#[test]
fn a_tier_cell_takes_one_two_or_three_units() {
    let equipment = equipment();
    let cost = |id: &str| {
        let cost = equipment.piece(id).unwrap().recipe.cost();
        let part = |(item, units): &(&Ingredient, u32)| format!("{units} {}", item.name());
        cost.iter().map(part).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(cost("pickaxe_amethyst"), "3 amethyst_shard, 2 stick");
    assert_eq!(cost("pickaxe_iron"), "6 iron_ingot, 2 stick");
    assert_eq!(cost("sword_diamond"), "4 cut_diamond, 1 stick");
    assert_eq!(cost("chestplate_netherite"), "24 netherite_ingot");
    assert_eq!(cost("shield_wooden"), "5 planks, 1 iron_ingot");
    assert_eq!(cost("shield_iron"), "11 iron_ingot");
    assert_eq!(
        cost("mace_emerald"),
        "4 emerald_ingot, 1 heavy_core, 2 breeze_rod"
    );
    assert_eq!(
        cost("trident_nebulite"),
        "9 nebulite_ingot, 2 prismarine_shard"
    );
    assert_eq!(cost("elytra_copper"), "4 copper_ingot, 3 phantom_membrane");
}

#[test]
fn stats_follow_the_tier_table() {
    let durability = [
        59, 131, 190, 220, 250, 600, 1000, 1561, 2031, 2600, 3300, 4200,
    ];
    assert_eq!(column("axe", |piece| piece.stats.durability), durability);
    let damage = [4., 5., 5., 5.5, 6., 6.25, 6.5, 7., 8., 9., 10., 11.];
    assert_eq!(
        column("sword", |piece| piece.stats.attributes["attack_damage"]),
        damage
    );
    let speed = [2., 4., 5., 5.5, 6., 6.5, 7., 8., 9., 10., 11., 12.];
    assert_eq!(
        column("pickaxe", |piece| piece.stats.mining.clone().unwrap().speed),
        speed
    );
    let armour = ["helmet", "chestplate", "leggings", "boots"]
        .map(|form| column(form, |piece| piece.stats.attributes["armor"]));
    let full_sets: Vec<f64> = (0..12)
        .map(|tier| armour.iter().map(|form| form[tier]).sum())
        .collect();
    assert_eq!(
        full_sets,
        [7., 9., 10., 12., 15., 16., 18., 20., 20., 20., 20., 20.]
    );
    assert_eq!(
        column("elytra", |piece| piece.stats.durability)[..2],
        [432, 432 * 13 / 11]
    );
}

#[test]
fn no_stat_falls_from_one_tier_to_the_next() {
    for form in equipment().forms() {
        for pair in column(&form.id, |piece| piece.stats.clone()).windows(2) {
            assert!(pair[0].durability < pair[1].durability, "{}", form.id);
            assert!(pair[0].arrow_damage <= pair[1].arrow_damage, "{}", form.id);
            for (attribute, &lower) in &pair[0].attributes {
                // Heavier spears are slower, as in vanilla.
                let is_exempt = form.id == "spear" && attribute == "attack_speed";
                assert!(
                    is_exempt || lower <= pair[1].attributes[attribute],
                    "{}",
                    form.id
                );
            }
        }
    }
}
