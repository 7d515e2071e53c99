use std::collections::BTreeSet;

use rampart_items::{Job, Levels, Waiver};
use rampart_survival::skills::{ItemKind, Rarity, find, rewards};

use super::{dice, rules};

#[test]
fn each_item_level_passed_rewards_each_kind_of_the_job_with_a_rarity_that_has_skills() {
    let items = rules().items;
    let earned = rewards(&items, Job::HUNTER, (20, 61), dice(1));
    let kinds_and_levels: Vec<_> = earned.iter().map(|item| (item.kind, item.level)).collect();
    let expected = [
        (ItemKind::Blade, 40),
        (ItemKind::Bow, 40),
        (ItemKind::Blade, 60),
        (ItemKind::Bow, 60),
    ];
    assert_eq!(kinds_and_levels, expected);
    assert!(earned.iter().all(|item| item.rarity >= Rarity::Rare));
    assert_eq!(rewards(&items, Job::HUNTER, (40, 59), dice(1)), []);
}

#[test]
fn work_can_turn_up_all_792_items_and_the_12_galactic_pieces() {
    let (items, mut roll) = (rules().items, dice(2));
    let mut found = BTreeSet::new();
    for (job, &level) in Job::BUNDLED
        .iter()
        .flat_map(|job| items.levels.iter().map(move |l| (job, l)))
    {
        found.extend((0..1500).filter_map(|_| find(&items, *job, (level, 4000), &mut roll)));
    }
    assert_eq!(found.len(), 792 + 12);
}

#[test]
fn finds_come_once_in_4000_xp_and_suit_the_level() {
    let (items, mut roll) = (rules().items, dice(3));
    let tries = (0..100_000).filter_map(|_| find(&items, Job::MINER, (39, 40), &mut roll));
    let found: Vec<_> = tries.collect();
    assert!((900..1100).contains(&found.len()), "{}", found.len());
    assert!(found.iter().all(|item| item.level == 20));
}

#[test]
fn loot_comes_down_to_the_level_of_the_job_that_earns_it() {
    let items = rules().items;
    let level = |job| if job == Job::MINER { 45 } else { 39 };
    let levels = Levels::new(&Job::BUNDLED, level, |_| true, Waiver::Nothing);
    let found = |id, levels| {
        items
            .within_reach(items.parse(id).unwrap(), levels)
            .to_string()
    };
    for (named, given) in [
        ("pickaxe_epic_60", "pickaxe_epic_40"),
        ("pickaxe_rare_20", "pickaxe_rare_20"),
        ("pickaxe_galactic", "pickaxe_galactic"),
        ("blade_epic_60", "blade_epic_20"),
        ("blade_galactic", "blade_legendary_20"),
    ] {
        assert_eq!(found(named, Some(&levels)), given);
    }
    assert_eq!(found("pickaxe_epic_60", None), "pickaxe_epic_1");
}
