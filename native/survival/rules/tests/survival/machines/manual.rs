//! The tables of docs/players/machines.md.

use rampart_survival::gear::Ingredient;
use rampart_survival::machines::MachineKind;
use rampart_testkit::Page;

use super::{RULES, item};

#[test]
fn the_manual_has_the_figures_of_the_content() {
    let mut page = Page::open("players/machines.md");
    let machines = MachineKind::ALL.map(|kind| {
        let cost = RULES.model(kind).crafting.cost();
        [code(kind.id()), code(kind.block()), amounts(cost)]
    });
    page.table("machines", &["Machine", "Block", "Crafted from"], machines);

    let recipes = MachineKind::ALL.into_iter().flat_map(|kind| {
        RULES.model(kind).processes.iter().map(move |process| {
            let inputs = amounts(process.inputs.iter().map(|input| (&input.0, input.1)));
            let (product, level) = (code(process.product.id()), process.level.to_string());
            [
                code(kind.id()),
                product,
                inputs,
                seconds(process.ticks),
                level,
            ]
        })
    });
    page.table(
        "recipes",
        &["Machine", "Product", "From", "Seconds", "Level"],
        recipes,
    );

    let fuels = "lava_bucket coal_block dried_kelp_block blaze_rod coal charcoal stick bamboo";
    let fuel = |id| [code(id), seconds(RULES.fuel_ticks(&item(id)).unwrap())];
    page.table("fuel", &["Fuel", "Seconds"], fuels.split(' ').map(fuel));

    let modules = (1..=7).map(|level| {
        let modules: Vec<_> = RULES
            .modules()
            .iter()
            .filter(|it| it.level == level)
            .collect();
        let crafting = &modules[0].crafting;
        let mut row = vec![level.to_string(), code(crafting.cost()[0].0.name())];
        row.push(crafting.gate.unwrap().level.to_string());
        row.extend(modules.iter().map(|module| format!("{}%", module.percent)));
        row
    });
    let heading = [
        "Level",
        "Material",
        "Miner level",
        "Less time",
        "More output",
        "Less fuel",
    ];
    page.table("modules", &heading, modules);
    page.check();
}

fn code(id: &str) -> String {
    format!("`{id}`")
}

fn seconds(ticks: u32) -> String {
    (f64::from(ticks) / 20.0).to_string()
}

fn amounts<'a>(amounts: impl IntoIterator<Item = (&'a Ingredient, u32)>) -> String {
    let amount = |(what, count): (&Ingredient, u32)| format!("{count} {}", code(what.name()));
    amounts
        .into_iter()
        .map(amount)
        .collect::<Vec<_>>()
        .join(", ")
}
