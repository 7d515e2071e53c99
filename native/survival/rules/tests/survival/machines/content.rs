//! The content file, against the game's ids and with an admin's changes.

use std::collections::BTreeMap;

use rampart_content::{Report, repository_files};
use rampart_survival::gear::Equipment;
use rampart_survival::machines::{FUEL, MachineItem, MachineKind, MachineRules, OUTPUTS, Process};

use super::{EQUIPMENT, RULES, item, machine, pile};

fn with_changes(text: &str) -> Result<MachineRules, String> {
    let (rules, report) = load(text);
    rules.ok_or(report)
}

fn load(text: &str) -> (Option<MachineRules>, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("content")).unwrap();
    std::fs::write(folder.path().join("content/machines.yml"), text).unwrap();
    let (files, mut report) = (
        repository_files!().overridden_by(folder.path()),
        Report::default(),
    );
    let rules = MachineRules::load(&files, &EQUIPMENT, &mut report);
    (rules, report.to_string())
}

#[test]
fn every_vanilla_id_is_real_and_stacks_as_in_the_game() {
    let ids = include_str!("../../../../../../tests/vanilla/ids.tsv").lines();
    let stack_sizes: BTreeMap<_, u32> = ids
        .filter_map(|line| {
            let (id, facts) = line.strip_prefix("item\t")?.split_once("\tstack=")?;
            Some((id, facts.split(' ').next()?.parse().unwrap()))
        })
        .collect();
    let ids = RULES.vanilla_ids();
    assert!(ids.contains("stripped_pale_oak_log") && ids.contains("cauldron"));
    for id in ids
        .into_iter()
        .chain(MachineKind::ALL.map(MachineKind::block))
    {
        let size = RULES.stack_size(&MachineItem::Vanilla(id.into()));
        assert_eq!(stack_sizes.get(id), Some(&size), "{id}");
    }
}

#[test]
fn there_are_three_kinds_of_module_at_seven_levels_each_built_on_the_last() {
    assert_eq!(RULES.modules().len(), 3 * 7);
    for pair in RULES.modules().windows(2).filter(|pair| pair[1].level > 1) {
        assert!(
            pair[1]
                .crafting
                .cost()
                .iter()
                .any(|cost| cost.0.name() == pair[0].id)
        );
    }
}

#[test]
fn an_admin_adds_a_recipe_and_takes_a_fuel_away() {
    let rules = with_changes(
        "\u{feff}Machines:\r\n  Foundry:\r\n    recipes:\r\n      \
         GLASS: {inputs: {'minecraft:sand': '2'}, seconds: 1.5, tier: Stone}\r\n\
         fuel: {oak_log: 0}\r\n",
    )
    .unwrap();
    let glass = rules.model(MachineKind::Foundry).processes.last().unwrap();
    assert_eq!(
        (&glass.product, glass.ticks, glass.level),
        (&item("glass"), 30, 8)
    );
    assert_eq!((glass.inputs[0].0.name(), glass.inputs[0].1), ("sand", 2));
    assert_eq!(rules.fuel_ticks(&item("oak_log")), None);
    assert_eq!(rules.fuel_ticks(&item("birch_log")), Some(300));
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let recipe = |change| format!("machines: {{foundry: {{recipes: {{iron_ingot: {change}}}}}}}");
    let cases = [
        (
            recipe("{seconds: 0}"),
            "foundry.recipes.iron_ingot.seconds: expected 0.05 to 3600",
        ),
        (
            recipe("{tier: irn}"),
            "iron_ingot.tier: unknown tier `irn`; did you mean `iron`?",
        ),
        (
            recipe("{inputs: {raw_iron: 0}}"),
            "iron_ingot.inputs: expected 1 to 6 ingredients",
        ),
        (
            "machines: {foundry: {grid: [BZB]}}".into(),
            "foundry.grid: no ingredient is given",
        ),
        (
            "modules: {kinds: {speed: {percent_per_level: 15}}}".into(),
            "expected 0 to 13, found 15",
        ),
    ];
    for (text, problem) in cases {
        let report = with_changes(&text).unwrap_err();
        assert!(
            report.contains("content/machines.yml") && report.contains(problem),
            "{report}"
        );
    }
}

#[test]
fn an_unknown_item_gets_a_warning_and_stays_usable() {
    let (rules, report) = load(
        "machines: {foundry: {ingredients: {F: furnce}, recipes: {void_ingot: {inputs: \
         {raw_viod: 1}}, glas: {inputs: {snad: 1}, seconds: 1, tier: stone}}}}\n\
         modules: {first_core: redston, kinds: {speed: {part: sugr, base: flnt}}}\n\
         fuel: {coall: 100}\nremainders: {lava_bucket: buckt}\nstack_sizes: {eg: 16}",
    );
    for warning in [
        "foundry.ingredients.F: unknown item `furnce`; did you mean `furnace`?",
        "foundry.recipes: unknown item `glas`",
        "recipes.glas.inputs: unknown item `snad`",
        "recipes.void_ingot.inputs: unknown item `raw_viod`",
        "modules.first_core: unknown item `redston`",
        "speed.part: unknown item `sugr`",
        "speed.base: unknown item `flnt`",
        "fuel: unknown item `coall`",
        "remainders.lava_bucket: unknown item `buckt`",
        "stack_sizes: unknown item `eg`",
    ] {
        assert!(report.contains(warning), "{warning} in {report}");
    }
    assert_eq!(rules.unwrap().fuel_ticks(&item("coall")), Some(100));
}

#[test]
fn an_added_recipe_stacks_its_items_as_the_game_does_and_gives_buckets_back() {
    let rules = with_changes(
        "machines: {foundry: {recipes: {ender_pearl: \
         {inputs: {snowball: 20, water_bucket: 1}, seconds: 1, tier: stone}}}}",
    )
    .unwrap();
    let ids = ["ender_pearl", "snowball", "water_bucket"];
    assert_eq!(ids.map(|id| rules.stack_size(&item(id))), [16, 16, 1]);
    let piles = [
        (0, "snowball", 16),
        (1, "snowball", 4),
        (2, "water_bucket", 1),
        (OUTPUTS.start, "ender_pearl", 16),
        (FUEL, "coal", 1),
    ];
    let mut foundry = machine(MachineKind::Foundry, &piles);
    foundry.run(&rules, 20);
    let made = [("ender_pearl", 16), ("ender_pearl", 1), ("bucket", 1)];
    assert_eq!(foundry.slots[OUTPUTS][..3], made.map(|(id, n)| pile(id, n)));
}

#[test]
fn nothing_that_a_machine_makes_leads_back_to_its_ingredients() {
    let all = MachineKind::ALL.map(|kind| &RULES.model(kind).processes);
    let processes = Vec::from_iter(all.into_iter().flatten());
    let takes = |process: &Process, id: &str| process.inputs.iter().any(|it| it.0.name() == id);
    for start in &processes {
        let mut made = vec![start.product.id()];
        // A chain that is longer than the list of recipes has gone round.
        for _ in &processes {
            let next = (processes.iter()).filter(|it| made.iter().any(|id| takes(it, id)));
            made = next.map(|it| it.product.id()).collect();
        }
        assert_eq!(made, [""; 0], "from {}", start.product.id());
    }
    let grids = EQUIPMENT.recipes().chain(RULES.crafting());
    let cells = grids.flat_map(|it| it.cost()).map(|it| it.0);
    let inputs = processes.iter().flat_map(|it| &it.inputs).map(|it| &it.0);
    for ingredient in cells.chain(inputs) {
        assert!(EQUIPMENT.tier_of_scrap(ingredient.name()).is_none());
    }
}

#[test]
fn an_added_material_stacks_as_its_base_and_hides_no_machine() {
    let with_material = |entry: &str| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("content")).unwrap();
        let text = format!("materials: {{{entry}}}");
        std::fs::write(folder.path().join("content/materials.yml"), text).unwrap();
        let files = repository_files!().overridden_by(folder.path());
        let mut report = Report::default();
        let equipment = Equipment::load(&files, &mut report).unwrap();
        let rules = MachineRules::load(&files, &equipment, &mut report);
        (rules, report.to_string())
    };
    let (rules, report) = with_material(
        "tin: {base: snowball, tier: iron, recipe: \
         {grid: [BBB, CFC, BBB], parts: {B: tool_stone, C: copper_ingot, F: furnace}}}",
    );
    let tin = MachineItem::Custom("tin".into());
    assert_eq!(rules.unwrap().stack_size(&tin), 16);
    assert!(report.contains("foundry: `tin` has its grid"), "{report}");
    let (rules, report) = with_material("foundry: {base: brick, tier: iron}");
    assert!(rules.is_none() && report.contains("foundry: a material or a piece has this id"));
}
