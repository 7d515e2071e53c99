use rampart_content::variant_named;
use rampart_defence::{Element, LabelKind, Stats, TowerKind};

use crate::RULES;

#[test]
fn each_tower_has_its_cost_material_body_and_element() {
    let table = [
        ("basic", 10, "arrow", "skeleton", Element::None),
        ("barricade", 3, "oak_fence", "iron_golem", Element::None),
        ("sugar", 20, "sugar", "sheep", Element::Air),
        ("spyglass", 20, "spyglass", "phantom", Element::None),
        ("beam", 40, "beacon", "guardian", Element::Air),
        ("explosion", 40, "tnt", "creeper", Element::Earth),
        ("ice", 40, "snowball", "polar_bear", Element::Water),
        ("crusher", 40, "shield", "piglin_brute", Element::Earth),
        ("obsidian", 20, "obsidian", "enderman", Element::Earth),
        ("gold_mine", 100, "gold_ore", "villager", Element::None),
        ("napalm", 40, "blaze_powder", "blaze", Element::Fire),
    ];
    let found = crate::eleven().map(|kind| {
        let tower = RULES.tower(kind);
        (
            RULES.id_of(kind),
            tower.cost,
            &*tower.material,
            &*tower.body,
            tower.element,
        )
    });
    assert_eq!(found, table);
}

#[test]
fn armour_and_models_follow_the_level_and_keep_the_last() {
    let armour = [1, 2, 3, 4, 5, 6, 7].map(|level| RULES.armour_tier(level).unwrap_or("none"));
    assert_eq!(
        armour.join(" "),
        "none leather iron golden diamond netherite netherite"
    );
    let tiers = "stone gold diamond emerald netherite redstone redstone";
    for (level, tier) in (1..).zip(tiers.split(' ')) {
        assert_eq!(
            RULES.model(TowerKind::BASIC, level),
            format!("rampart_basic_{tier}")
        );
        assert_eq!(
            RULES.model(TowerKind::BARRICADE, level),
            "rampart_barricade"
        );
    }
}

#[test]
fn every_id_is_one_that_minecraft_has() {
    let known = include_str!("../../../../../tests/vanilla/ids.tsv");
    let check = |kind: &str, id: &str| {
        let is_it = |line: &str| line.split('\t').take(2).eq([kind, id]);
        assert!(known.lines().any(is_it), "{kind} {id}");
    };
    for tower in RULES.kinds().map(|kind| RULES.tower(kind)) {
        check("item", &tower.material);
        check("entity", &tower.body);
    }
    for tier in (2..=6).filter_map(|level| RULES.armour_tier(level)) {
        check("item", &format!("{tier}_helmet"));
    }
    RULES
        .enemies
        .eye_heights
        .keys()
        .for_each(|mob| check("entity", mob));
}

fn labels(level: u8, supports: &[(TowerKind, u8)]) -> Vec<(LabelKind, f64)> {
    let labels = Stats::new(&RULES, (TowerKind::BASIC, level), supports)
        .unwrap()
        .labels(&RULES);
    labels.map(|label| (label.kind, label.value)).collect()
}

#[test]
fn a_lone_tower_shows_only_damage_and_attack_speed() {
    let expected = [(LabelKind::Damage, 1.0), (LabelKind::AttackSpeed, 2.0)];
    assert_eq!(labels(1, &[]), expected);
    assert_eq!(
        labels(1, &[(TowerKind::BARRICADE, 1), (TowerKind::BASIC, 3)]),
        expected
    );
}

#[test]
fn every_support_adds_its_lines() {
    let supports = crate::eleven().map(|kind| (kind, 1));
    let values = [
        4.0, 0.2, 1.5, 10.0, 3.0, 0.25, 3.0, 2.0, 1.0, 5.0, 5.0, 0.8, 10.0, 5.0, 10.0,
    ];
    let expected: Vec<_> = LabelKind::ALL.into_iter().zip(values).collect();
    assert_eq!(labels(3, &supports), expected);
    assert!(labels(3, &[(crate::tower("beam"), 1)]).contains(&(LabelKind::BeamDamage, 12.0)));
}

#[test]
fn a_name_is_read_in_any_spelling_and_an_unknown_one_lists_the_rest() {
    assert_eq!(
        RULES.kind_named("Gold Mine").map(|it| RULES.id_of(it)),
        Ok("gold_mine")
    );
    assert_eq!(
        variant_named::<Element>("element", "plasma").unwrap_err(),
        "unknown element `plasma`; expected one of none, water, fire, air, earth"
    );
}
