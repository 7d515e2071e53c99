//! Recipes, fuel, modules and gates over time.

use std::collections::BTreeSet;

use rampart_survival::gear::Ingredient;
use rampart_survival::machines::MachineKind::{AlloyCrucible, Foundry, ScrapFoundry};
use rampart_survival::machines::{
    FUEL, LoaderLevels, MODULES, OUTPUTS, Status, StoredError, decode, encode,
};

use super::{EQUIPMENT, RULES, count, machine, pile};

const SPEED: usize = MODULES.start;
const YIELD: usize = MODULES.start + 1;
const EFFICIENCY: usize = MODULES.start + 2;
const AGES: u64 = 1_000_000;

#[test]
fn the_foundry_makes_an_ingot_of_each_raw_form_in_ten_seconds() {
    let recipes = [
        ("emerald", "emerald_ingot", 40),
        ("diamond", "cut_diamond", 56),
        ("ancient_debris", "netherite_scrap", 65),
        ("raw_void", "void_ingot", 75),
        ("raw_enderite", "enderite_ingot", 85),
    ];
    for (raw, ingot, level) in recipes {
        let mut foundry = machine(Foundry, &[(2, raw, 2), (FUEL, "coal", 1)]);
        foundry.levels = LoaderLevels {
            miner: level - 1,
            highest: 200,
        };
        let locked = Status::Locked {
            needed: level,
            reached: level - 1,
        };
        assert_eq!(
            (foundry.run(&RULES, AGES), count(&foundry.slots, "coal")),
            (locked, 1)
        );
        foundry.levels.miner = level;
        foundry.run(&RULES, 199);
        assert_eq!(
            (count(&foundry.slots, raw), count(&foundry.slots, ingot)),
            (2, 0)
        );
        foundry.run(&RULES, 1);
        assert_eq!(
            (count(&foundry.slots, raw), count(&foundry.slots, ingot)),
            (1, 1)
        );
    }
}

#[test]
fn the_crucible_alloys_nebulite_in_thirty_seconds_and_gives_the_buckets_back() {
    let piles = [
        (0, "raw_nebulite", 2),
        (1, "enderite_ingot", 2),
        (5, "lava_bucket", 1),
    ];
    let mut crucible = machine(AlloyCrucible, &piles);
    crucible.slots[FUEL] = pile("lava_bucket", 1);
    assert_eq!(
        crucible.run(&RULES, 599),
        Status::Working {
            ticks_done: 599,
            ticks: 600
        }
    );
    assert_eq!(crucible.run(&RULES, 1), Status::NoIngredients);
    let made = [
        (6, "nebulite_ingot", 1),
        (7, "bucket", 1),
        (FUEL, "bucket", 1),
    ];
    let left = [(0, "raw_nebulite", 1), (1, "enderite_ingot", 1)];
    assert_eq!(
        crucible.slots,
        machine(AlloyCrucible, &[&made[..], &left].concat()).slots
    );
}

#[test]
fn each_scrap_has_a_recipe_whose_ingredients_need_no_miner_level() {
    let is_free = |(ingredient, _): &(Ingredient, u32)| {
        matches!(ingredient, Ingredient::Vanilla { .. })
            && !EQUIPMENT.gated().recipes.contains_key(ingredient.name())
    };
    let processes = &RULES.model(ScrapFoundry).processes;
    for scrap in processes.iter().map(|it| &it.product) {
        let mut ways = processes.iter().filter(|it| it.product == *scrap);
        assert!(ways.any(|it| it.inputs.iter().all(is_free)), "{scrap:?}");
    }
}

#[test]
fn the_scrap_foundry_makes_ten_scraps_by_the_highest_job() {
    let scraps = [
        ("copper_ingot", "scrap_copper", 16),
        ("amethyst_shard", "scrap_amethyst", 24),
        ("iron_ingot", "scrap_iron", 32),
        ("emerald_ingot", "scrap_emerald", 40),
        ("gold_ingot", "scrap_golden", 48),
        ("cut_diamond", "scrap_diamond", 56),
        ("netherite_ingot", "scrap_netherite", 65),
        ("void_ingot", "scrap_void", 75),
        ("enderite_ingot", "scrap_enderite", 85),
        ("nebulite_ingot", "scrap_nebulite", 95),
    ];
    let processes = RULES.model(ScrapFoundry).processes.iter();
    let products = BTreeSet::from_iter(processes.map(|it| it.product.id()));
    assert_eq!(products, scraps.map(|it| it.1).into());
    for (material, scrap, level) in scraps {
        let mut foundry = machine(ScrapFoundry, &[(0, material, 1), (FUEL, "coal", 1)]);
        foundry.levels = LoaderLevels {
            miner: 1,
            highest: level - 1,
        };
        assert!(matches!(foundry.run(&RULES, AGES), Status::Locked { .. }));
        foundry.levels.highest = level;
        foundry.run(&RULES, 200);
        assert_eq!(
            (
                count(&foundry.slots, material),
                count(&foundry.slots, scrap)
            ),
            (0, 1)
        );
    }
}

#[test]
fn fuel_goes_as_far_as_in_a_furnace_and_none_is_wasted() {
    for (fuel, units, ingots, left) in [("coal", 1, 8, 0), ("oak_log", 2, 3, 0), ("stick", 3, 1, 1)]
    {
        let mut foundry = machine(Foundry, &[(0, "raw_iron", 64), (FUEL, fuel, units)]);
        assert_eq!(foundry.run(&RULES, AGES), Status::NoFuel);
        let found = (
            count(&foundry.slots, "iron_ingot"),
            count(&foundry.slots, fuel),
        );
        assert_eq!(found, (ingots, left), "{fuel}");
    }
}

#[test]
fn each_module_level_saves_eight_percent_or_yields_five() {
    for level in 1..=7 {
        let with = |slot, kind: &str| {
            let module = format!("module_{kind}_{level}");
            machine(
                Foundry,
                &[
                    (0, "raw_iron", 20),
                    (FUEL, "coal_block", 1),
                    (slot, &module, 1),
                ],
            )
        };
        let ticks = 200 - 16 * level;
        assert_eq!(
            with(SPEED, "speed").run(&RULES, 0),
            Status::Working {
                ticks_done: 0,
                ticks
            }
        );
        let (mut rich, mut thrifty) = (with(YIELD, "yield"), with(EFFICIENCY, "efficiency"));
        rich.run(&RULES, AGES);
        assert_eq!(count(&rich.slots, "iron_ingot"), 20 + level);
        thrifty.run(&RULES, AGES);
        assert_eq!(thrifty.heat_ticks(), 16_000 - 20 * ticks);
    }
}

#[test]
fn extra_output_earned_on_copper_never_pays_in_diamonds() {
    let piles = [
        (0, "raw_copper", 2),
        (FUEL, "coal", 1),
        (YIELD, "module_yield_7", 1),
    ];
    let mut foundry = machine(Foundry, &piles);
    foundry.run(&RULES, AGES);
    foundry.slots[0] = pile("diamond", 1);
    foundry.run(&RULES, AGES);
    assert_eq!(count(&foundry.slots, "cut_diamond"), 1);
}

#[test]
fn a_full_machine_waits_and_keeps_its_ingredients() {
    let mut foundry = machine(Foundry, &[(0, "raw_iron", 5), (FUEL, "coal", 1)]);
    foundry.slots[OUTPUTS].fill(pile("gold_ingot", 1));
    foundry.slots[OUTPUTS.start] = pile("iron_ingot", 62);
    assert_eq!(foundry.run(&RULES, AGES), Status::OutputFull);
    assert_eq!(
        (
            count(&foundry.slots, "raw_iron"),
            count(&foundry.slots, "iron_ingot")
        ),
        (3, 64)
    );
}

#[test]
fn one_long_run_equals_many_short_ones() {
    let piles = [
        (0, "raw_gold", 9),
        (1, "emerald", 30),
        (FUEL, "oak_planks", 20),
    ];
    let mut at_once = machine(Foundry, &piles);
    at_once.slots[SPEED] = pile("module_speed_3", 1);
    at_once.slots[YIELD] = pile("module_yield_5", 1);
    let mut stepped = at_once.clone();
    at_once.run(&RULES, 4321);
    for _ in 0..4321 {
        stepped.run(&RULES, 1);
    }
    assert_eq!(stepped, at_once);
    assert_eq!(count(&stepped.slots, "emerald"), 30 - 4321 / 152);
}

#[test]
fn the_first_stored_format_opens_and_a_newer_one_is_refused() {
    let stored = include_bytes!("../../../../../../tests/formats/machines-v1.json");
    let mut machines = decode(stored).unwrap().machines;
    let saved = encode(machines.iter().map(|(at, it)| (*at, it)), Vec::new());
    assert_eq!(decode(&saved).unwrap().machines, machines);
    let (at, foundry) = &mut machines[0];
    foundry.run(&RULES, 50);
    assert_eq!(*at, [3, -12, 15]);
    assert_eq!(
        (
            count(&foundry.slots, "emerald"),
            count(&foundry.slots, "emerald_ingot")
        ),
        (4, 4)
    );
    assert!(matches!(
        decode(br#"{"version": 3, "blocks": 1}"#),
        Err(StoredError::Newer(3))
    ));
    assert!(matches!(
        decode(&stored[..99]),
        Err(StoredError::Damaged(_))
    ));
}
