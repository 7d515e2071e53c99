use std::collections::BTreeSet;

use rampart_items::{Job, Levels, Waiver};
use rampart_survival::skills::Figure::*;
use rampart_survival::skills::Rarity::*;
use rampart_survival::skills::Skill::*;
use rampart_survival::skills::{Figure, ItemKind, Rarity, Skill, SkillItem, Unmet, Wielded};

use super::{dice, rules};

const LEVELS: [u16; 11] = [1, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200];
const MINUTES: [f64; 5] = [60., 120., 180., 240., 300.];
const SIDES: [f64; 5] = [3., 3., 3., 5., 7.];
const BONE_MEAL: [f64; 5] = [5., 8., 10., 12., 15.];
const SLOWNESS: [f64; 5] = [1., 1., 2., 2., 3.];
const SLOW_SECONDS: [f64; 5] = [1., 1., 1., 1., 2.];

/// Each skill's kinds, job (`None` for any), whether it is active, and its first level.
const SKILLS: [(&str, &str, Option<Job>, bool, u16); 18] = [
    ("mining_frenzy", "pickaxe", Some(Job::MINER), true, 40),
    ("smelting", "pickaxe", Some(Job::MINER), true, 80),
    ("hammer", "pickaxe", None, true, 120),
    ("fracture", "pickaxe", Some(Job::MINER), false, 160),
    ("feller", "axe", Some(Job::LUMBERJACK), true, 40),
    ("roots", "axe", Some(Job::LUMBERJACK), false, 40),
    ("gaias_hand", "axe", Some(Job::LUMBERJACK), true, 100),
    ("leaf_blower", "shears", Some(Job::LUMBERJACK), false, 40),
    ("fertile_touch", "hoe", Some(Job::FARMER), true, 40),
    ("tiller", "hoe", Some(Job::FARMER), true, 60),
    ("planter", "hoe", Some(Job::FARMER), true, 100),
    ("fertiliser", "hoe", Some(Job::FARMER), true, 120),
    ("fertile_harvest", "hoe", Some(Job::FARMER), true, 160),
    ("stunning_blow", "blade", Some(Job::HUNTER), false, 40),
    ("double_drop", "blade bow", None, false, 100),
    ("world_devourer", "blade bow", Some(Job::HUNTER), true, 160),
    ("slowing_arrow", "bow", Some(Job::HUNTER), false, 40),
    ("indestructible", "shield", Some(Job::ADVENTURER), false, 60),
];

const CHANCES: [(Skill, &[f64]); 7] = [
    (Fracture, &[10., 25., 40., 55., 100.]),
    (Roots, &[100.]),
    (FertileHarvest, &[15., 20., 30., 40., 50.]),
    (StunningBlow, &[5., 10., 15., 20., 30.]),
    (DoubleDrop, &[5., 10., 15., 20., 30.]),
    (SlowingArrow, &[3., 6., 9., 12., 18.]),
    (Indestructible, &[10., 12.5, 15., 17.5, 22.5]),
];

const FIGURES: [(Skill, Figure, [f64; 5]); 30] = [
    (MiningFrenzy, BreakTicks, [6., 5., 4., 3., 1.]),
    (MiningFrenzy, Seconds, MINUTES),
    (Smelting, Seconds, MINUTES),
    (Hammer, Side, [3.; 5]),
    (Hammer, Seconds, [7., 9., 11., 12., 13.]),
    (Feller, Radius, [2.; 5]),
    (Feller, Height, [10., 13., 17., 20., 50.]),
    (Feller, Seconds, [10., 15., 20., 25., 30.]),
    (GaiasHand, Radius, [2., 3., 4., 5., 6.]),
    (GaiasHand, BoneMeal, BONE_MEAL),
    (GaiasHand, Seconds, MINUTES),
    (LeafBlower, Leaves, [25., 50., 75., 100., 150.]),
    (FertileTouch, Side, SIDES),
    (FertileTouch, Seconds, MINUTES),
    (Tiller, Side, SIDES),
    (Tiller, Seconds, MINUTES),
    (Planter, Side, SIDES),
    (Planter, Seconds, MINUTES),
    (Fertiliser, Side, SIDES),
    (Fertiliser, BoneMeal, BONE_MEAL),
    (Fertiliser, Seconds, MINUTES),
    (FertileHarvest, BoneMeal, [1., 1., 2., 2., 3.]),
    (FertileHarvest, Seconds, MINUTES),
    (StunningBlow, Slowness, SLOWNESS),
    (StunningBlow, SlowSeconds, SLOW_SECONDS),
    (WorldDevourer, Bonus, [20., 35., 50., 65., 90.]),
    (WorldDevourer, Seconds, [5., 7., 9., 11., 16.]),
    (SlowingArrow, Slowness, SLOWNESS),
    (SlowingArrow, SlowSeconds, SLOW_SECONDS),
    (Indestructible, Reflected, [20., 22.5, 25., 27.5, 32.5]),
];

fn ranks_by_level(rarity: Rarity) -> [u8; 11] {
    match rarity {
        Common => [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2],
        Uncommon => [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3],
        Rare | Epic | Legendary => [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4],
        Astronomical => [0, 0, 2, 2, 2, 3, 3, 3, 4, 4, 5],
    }
}

#[test]
fn there_are_792_items_and_each_id_leads_back_to_its_item() {
    let items = rules().items;
    let ids: BTreeSet<_> = items.all().map(|item| item.to_string()).collect();
    assert_eq!(ids.len(), 792);
    for item in items
        .all()
        .chain(ItemKind::ALL.map(|kind| items.galactic(kind)))
    {
        assert_eq!(items.parse(&item.to_string()), Some(item));
    }
}

#[test]
fn skills_have_their_order_jobs_and_type() {
    let table = rules().skills;
    for (skill, (id, _, job, active, _)) in Skill::ALL.into_iter().zip(SKILLS) {
        assert_eq!((skill.id(), skill.is_active()), (id, active));
        assert_eq!(
            table.jobs(skill),
            job.map_or(Job::BUNDLED.to_vec(), |job| vec![job])
        );
    }
}

#[test]
fn every_item_carries_the_skills_of_its_kind_rarity_and_level() {
    let rules = rules();
    for item in rules.items.all() {
        let column = LEVELS
            .iter()
            .position(|&level| level == item.level)
            .unwrap();
        let rank = ranks_by_level(item.rarity)[column];
        let expected: Vec<_> = SKILLS
            .iter()
            .filter(|(_, kinds, ..)| kinds.split(' ').any(|kind| kind == item.kind.id()))
            .filter(|(.., first_level)| rank > 0 && item.level >= *first_level)
            .map(|&(id, ..)| (id, if id == "roots" { 1 } else { rank }))
            .collect();
        let carried: Vec<_> = rules
            .skills_of(item)
            .map(|(it, rank)| (it.id(), rank))
            .collect();
        assert_eq!(carried, expected, "{item}");
    }
}

#[test]
fn a_galactic_piece_has_the_skills_of_a_legendary_40() {
    let rules = rules();
    let skills = |kind| {
        rules
            .skills_of(rules.items.galactic(kind))
            .collect::<Vec<_>>()
    };
    assert_eq!(skills(ItemKind::Pickaxe), [(MiningFrenzy, 1)]);
    assert_eq!(skills(ItemKind::Axe), [(Feller, 1), (Roots, 1)]);
    assert_eq!(skills(ItemKind::Shovel), []);
}

#[test]
fn ranks_open_at_their_mastery_steps() {
    let rules = rules();
    let steps: [(Rarity, u16, &[u16]); 5] = [
        (Rare, 40, &[1]),
        (Rare, 100, &[1, 100]),
        (Rare, 160, &[1, 50, 100]),
        (Rare, 200, &[1, 33, 66, 100]),
        (Astronomical, 200, &[1, 25, 50, 75, 100]),
    ];
    for (rarity, level, steps) in steps {
        let axe = SkillItem::new(ItemKind::Axe, rarity, level);
        for mastery in 1..=100 {
            let rank = steps.iter().filter(|&&step| step <= mastery).count() as u8;
            assert_eq!(
                rules.rank(axe, mastery, Feller),
                Some(rank),
                "{axe} at {mastery}"
            );
            assert_eq!(rules.rank(axe, mastery, Roots), Some(1));
        }
    }
}

#[test]
fn mastery_runs_from_1_to_100_in_21780_points() {
    let mastery = rules().items.mastery;
    let levels = [0, 23, 24, 21_779, 21_780, 99_999].map(|points| mastery.level(points));
    assert_eq!(levels, [1, 1, 2, 99, 100, 100]);
}

#[test]
fn every_rank_has_its_figures() {
    let table = rules().skills;
    let column = |skill, figure| -> Vec<f64> {
        (1..=table.rank_count(skill))
            .map(|rank| table.at(skill, rank).value(figure))
            .collect()
    };
    for (skill, figure, values) in FIGURES {
        assert_eq!(column(skill, figure), values, "{skill:?} {figure:?}");
    }
    for (skill, chances) in CHANCES {
        assert_eq!(column(skill, Chance), chances, "{skill:?}");
    }
    for skill in Skill::ALL.into_iter().filter(|skill| skill.is_active()) {
        assert_eq!(column(skill, CooldownSeconds), [60., 55., 50., 45., 40.]);
    }
}

#[test]
fn chances_come_up_as_often_as_they_say() {
    const ROLLS: usize = 20_000;
    let (table, mut roll) = (rules().skills, dice(7));
    for (skill, chances) in CHANCES {
        for (rank, chance) in (1..).zip(chances) {
            let hits = (0..ROLLS)
                .filter(|_| table.at(skill, rank).succeeds(roll()))
                .count();
            let share = chance / 100.0;
            let deviation = (ROLLS as f64 * share * (1.0 - share)).sqrt();
            let off_by = (hits as f64 - share * ROLLS as f64).abs();
            assert!(off_by <= 4.0 * deviation, "{skill:?} {rank}: {hits}");
        }
    }
}

#[test]
fn a_skill_needs_a_whole_item_that_carries_it_and_a_joined_job_of_its_level() {
    let rules = rules();
    let whole = Wielded {
        item: SkillItem::new(ItemKind::Pickaxe, Rare, 120),
        mastery_points: 0,
        broken: false,
    };
    let broken = Wielded {
        broken: true,
        ..whole
    };
    let with = |wielded, skill, joined: Job, level| {
        let levels = || {
            Levels::new(
                &Job::BUNDLED,
                |_| level,
                |job| job == joined,
                Waiver::Nothing,
            )
        };
        rules.usable_rank(wielded, skill, levels)
    };
    assert_eq!(with(&whole, Smelting, Job::MINER, 120), Ok(1));
    assert_eq!(with(&whole, Smelting, Job::MINER, 200), Ok(1));
    assert_eq!(
        with(&whole, Smelting, Job::MINER, 119),
        Err(Unmet::LevelTooLow)
    );
    assert_eq!(
        with(&whole, Smelting, Job::FISHER, 200),
        Err(Unmet::JobNotJoined)
    );
    assert_eq!(with(&whole, Hammer, Job::FISHER, 120), Ok(1));
    assert_eq!(with(&whole, Fracture, Job::MINER, 200), Err(Unmet::Absent));
    assert_eq!(with(&broken, Smelting, Job::MINER, 200), Err(Unmet::Broken));
}

#[test]
fn each_rarity_step_adds_a_tenth_of_the_durability() {
    let items = rules().items;
    let uses = Rarity::ALL.map(|rarity| items.durability(rarity, 600));
    assert_eq!(uses, [600, 660, 720, 780, 840, 900]);
}
