//! Grids, repair, sets, flight and loot.

use rampart_items::ItemId;
use rampart_survival::gear::Amount::{Flat, Percent};
use rampart_survival::gear::{Find, GridItem, Repair, Rocket, RocketLog, WornPiece};

use super::{equipment, rulebook};

/// `i` is `iron` iron ingots, `s` a stick, `e` an emerald ingot and `p` its vanilla base.
fn grid(cells: &str, iron: u32) -> Vec<Option<GridItem<'static>>> {
    let cell = |letter| {
        let (kind, amount) = match letter {
            'i' => (ItemId::Vanilla("iron_ingot"), iron),
            's' => (ItemId::Vanilla("stick"), 64),
            'e' => (ItemId::Ours("emerald_ingot"), 2),
            'p' => (ItemId::Vanilla("prismarine_shard"), 2),
            _ => return None,
        };
        Some(GridItem { kind, amount })
    };
    cells.replace('/', "").chars().map(cell).collect()
}

#[test]
fn a_recipe_is_found_anywhere_in_the_grid_and_mirrored() {
    let equipment = equipment();
    let crafts = |id: &str, cells, iron| {
        let placement = equipment
            .piece(id)
            .unwrap()
            .recipe
            .placement(&grid(cells, iron));
        placement.map(|placement| placement.craft_count)
    };
    assert_eq!(crafts("axe_iron", "ii./is./.s.", 2), Some(1));
    assert_eq!(crafts("axe_iron", ".ii/.si/.s.", 7), Some(3));
    assert_eq!(crafts("axe_iron", "ii./is./.s.", 1), Some(0));
    assert_eq!(crafts("axe_iron", "ii./is./.ss", 2), None);
    assert_eq!(crafts("axe_iron", "ii/is", 2), None);
    assert_eq!(crafts("axe_iron", ".../.../...", 2), None);
    assert_eq!(crafts("sword_emerald", "..e/..e/..s", 0), Some(1));
    assert_eq!(crafts("sword_emerald", "..e/..p/..s", 0), None);
}

#[test]
fn scrap_repairs_by_its_points_and_none_is_wasted() {
    let equipment = equipment();
    let repair = |damage, offered| {
        let repair = equipment
            .tier("iron")
            .unwrap()
            .scrap
            .repair(damage, offered);
        repair.map(
            |Repair {
                 scrap_count,
                 damage_left,
             }| (scrap_count, damage_left),
        )
    };
    assert_eq!(repair(200, 1), Some((1, 137)));
    assert_eq!(repair(126, 64), Some((2, 0)));
    assert_eq!(repair(127, 64), Some((3, 0)));
    assert_eq!(repair(0, 64), None);
    assert_eq!(repair(63 * 50, 64), Some((39, 63 * 11)));
}

#[test]
fn every_tier_and_at_least_two_special_sets_have_steps_from_two_to_six() {
    let sets = rulebook().sets;
    let special_count = sets.iter().filter(|set| set.inlay.is_some()).count();
    assert!(special_count >= 2);
    assert_eq!(sets.len() - special_count, 12);
    for set in sets {
        assert!(set.steps.keys().eq(&[2, 3, 4, 5, 6]), "{}", set.id);
    }
}

#[test]
fn inlays_and_the_steps_of_sets_add_up() {
    let rulebook = rulebook();
    let tendon = ["ender_tendon".to_owned()];
    let worn = |id, inlays| WornPiece {
        piece: rulebook.equipment.piece(id).unwrap(),
        inlays,
    };
    assert_eq!(
        rulebook.bonuses(&[worn("boots_iron", &[]), worn("helmet_void", &[])]),
        []
    );
    let outfit = [
        worn("boots_iron", &tendon),
        worn("leggings_iron", &[]),
        worn("sword_iron", &[]),
        worn("helmet_void", &tendon),
    ];
    let expected = [
        ("movement_speed", Percent(4.0)),
        ("knockback_resistance", Flat(0.05)),
        ("armor", Flat(1.0)),
        ("sneaking_speed", Flat(0.15)),
    ];
    let expected = expected.map(|(id, amount)| (id.to_owned(), amount));
    assert_eq!(rulebook.bonuses(&outfit), expected);
}

#[test]
fn each_elytra_takes_the_rockets_of_its_tier() {
    let rulebook = rulebook();
    // A rocket is tried at every second of twelve; these are the seconds at which one fires.
    let fired = |tier: &str, share: f64| {
        let piece = rulebook.equipment.piece(&format!("elytra_{tier}"));
        let flight = rulebook.flight(piece.unwrap()).unwrap();
        let mut log = RocketLog::default();
        let fires = |second: &u64| {
            flight.fire_rocket(&mut log, second * 20) == Rocket::Fires { boost: share }
        };
        (0..12).filter(fires).collect::<Vec<_>>()
    };
    assert_eq!(fired("copper", 0.0), [0; 0]);
    assert_eq!(fired("amethyst", 0.0), [0; 0]);
    assert_eq!(fired("iron", 0.5), [0, 10]);
    assert_eq!(fired("emerald", 0.5), [0, 1, 10, 11]);
    assert_eq!(fired("golden", 0.5), [0, 1, 6, 7]);
    for tier in ["diamond", "netherite", "void", "enderite", "nebulite"] {
        assert_eq!(fired(tier, 1.0).len(), 12);
    }
}

#[test]
fn the_perks_of_the_last_elytras_accumulate() {
    let rulebook = rulebook();
    for piece in rulebook.equipment.pieces() {
        let tier = piece.tier_number;
        let perks = rulebook.flight(piece);
        let perks = perks.map(|at| (at.free_descent, at.lift > 0.0, at.soft_landing));
        let expected = (piece.form == "elytra").then_some((tier >= 9, tier >= 11, tier >= 12));
        assert_eq!(perks, expected, "{}", piece.id);
    }
}

/// Spreads evenly from 0 to 1, so that frequencies settle quickly.
fn golden_rolls() -> impl FnMut() -> f64 {
    let mut last = 0.0;
    move || {
        last = (last + 0.618_033_988_749_895) % 1.0;
        last
    }
}

#[test]
fn two_in_a_hundred_monsters_drop_scrap_and_one_an_organic_material() {
    let rulebook = rulebook();
    let mut roll = golden_rolls();
    let mut kill = |kind| -> Vec<_> {
        let kills = (0..20_000).flat_map(|_| rulebook.roll_monster(kind, &mut roll));
        kills.collect()
    };
    let drops = kill("spider");
    let count = |start| drops.iter().filter(|id| id.starts_with(start)).count();
    assert!((380..=420).contains(&count("scrap_")));
    assert!((180..=220).contains(&count("venom_gland")));
    assert_eq!(count("scrap_") + count("venom_gland"), drops.len());
    assert_eq!(kill("cow"), [""; 0]);
}

#[test]
fn a_chest_gives_the_entries_of_its_own_table() {
    let loot = rulebook().loot;
    let house = "chests/village/village_plains_house";
    for (roll, item, amount) in [(0.0, "scrap_wooden", 1), (0.39, "scrap_stone", 2)] {
        let find = Find {
            item,
            amount,
            follows_level: false,
        };
        assert_eq!(loot.roll_chest(house, &mut || roll), [find; 2]);
    }
    assert_eq!(loot.roll_chest(house, &mut || 0.4), []);
    assert_eq!(
        loot.roll_chest("chests/ancient_city_ice_box", &mut || 0.0),
        []
    );
}
