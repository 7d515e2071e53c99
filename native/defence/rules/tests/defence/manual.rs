use rampart_defence::{Effect, TowerKind};
use rampart_testkit::Page;

use crate::RULES;

#[test]
fn the_players_page_has_the_real_prices() {
    let row = |kind: TowerKind| {
        let tower = RULES.tower(kind);
        let bonus = |amount: f64| {
            let unit = match tower.effect {
                None => return String::new(),
                Some(Effect::Range | Effect::Splash) => " blocks",
                Some(Effect::Beam) => " generator",
                _ => "%",
            };
            format!("{amount}{unit}")
        };
        [
            format!("`{}`", RULES.id_of(kind)),
            tower.cost.to_string(),
            tower.material.replace('_', " "),
            tower.element.id().to_owned(),
            bonus(tower.bonus),
            bonus(tower.bonus_per_upgrade),
        ]
    };
    let mut page = Page::open("players/towers.md");
    let heading = [
        "Tower",
        "Gold",
        "Item",
        "Element",
        "Bonus",
        "Each upgrade adds",
    ];
    page.table("towers", &heading, crate::eleven().map(row));
    let further = RULES.kinds().filter(|&kind| RULES.tower(kind).listed_only);
    page.table(
        "further-towers",
        &["Tower", "Gold", "Item", "Figures"],
        further.map(further_row),
    );
    page.check();
}

fn further_row(kind: TowerKind) -> [String; 4] {
    let (tower, combat) = (RULES.tower(kind), &RULES.towers.combat);
    let figures = match &tower.attack {
        Some(attack) => {
            let seconds = f64::from(attack.interval_ticks(combat, false)) / 20.0;
            let (damage, range) = (attack.damage(combat), attack.range(combat));
            let effects = attack
                .effects
                .iter()
                .map(|(effect, amount)| format!(", {} {amount}", effect.id()));
            format!(
                "{damage} damage every {seconds} s, within {range} blocks{}",
                String::from_iter(effects)
            )
        }
        None => format!(
            "{} gold a wave, and {} more for each upgrade",
            tower.income, tower.income_per_upgrade
        ),
    };
    [
        format!("`{}`", RULES.id_of(kind)),
        tower.cost.to_string(),
        tower.material.replace('_', " "),
        figures,
    ]
}

#[test]
fn the_example_of_own_towers_loads() {
    let page = include_str!("../../../../../docs/admins/own-towers.md");
    let example = page
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("yaml")
        .unwrap();
    assert_eq!(
        crate::definitions::content(example).kinds().count(),
        RULES.kinds().count() + 2
    );
}

#[test]
fn the_examples_of_a_map_and_a_scenario_play() {
    let example = |page: &'static str| {
        let rest = page.split("```json\n").nth(1).unwrap();
        rest.split("```").next().unwrap()
    };
    let map = example(include_str!("../../../../../docs/admins/maps.md"));
    let map = crate::parse(&format!(r#"{{"ticks": 1, "map": {map}}}"#)).unwrap();
    assert_eq!(map.setup.map.strongholds[0].kind, "GOBLIN_TENT");
    let scenario = example(include_str!("../../../../../docs/admins/scenarios.md"));
    assert_eq!(crate::parse(scenario).unwrap().play().towers().len(), 0);
}
