//! The tables of docs/admins/durability.md.

use rampart_testkit::Page;

use super::current;

#[test]
fn the_manual_has_the_figures_of_the_content() {
    let (rules, mut page) = (current(), Page::open("admins/durability.md"));
    let table = rules.table();
    let kinds = table.kinds().map(|(name, kind)| {
        let material = |id: &str| id.trim_end_matches(name).replace('_', " ");
        let maxima = kind
            .maxima
            .iter()
            .map(|(id, max)| format!("{}{max}", material(id)));
        let wear = kind
            .wear
            .iter()
            .map(|(action, cost)| format!("`{}` {cost}", action.id()));
        let wear = if kind.guard.is_some() {
            "By the blow".into()
        } else {
            list(wear)
        };
        [format!("`{name}`"), list(maxima), wear]
    });
    page.table(
        "kinds",
        &["Kind", "Maximum", "Points for each action"],
        kinds,
    );
    let spared = table
        .sparing_damage()
        .iter()
        .map(|name| format!("`{name}`"));
    page.table("spared", &["Damage types"], [[list(spared)]]);
    let chances = (1..=3).map(|level| {
        let chance = |item| format!("{:.1}%", 100.0 * table.spared_share(item, level));
        [level.to_string(), chance("iron_axe"), chance("iron_boots")]
    });
    page.table("unbreaking", &["Level", "Tools", "Armour"], chances);
    page.check();
}

fn list(entries: impl Iterator<Item = String>) -> String {
    entries.collect::<Vec<_>>().join(", ")
}
