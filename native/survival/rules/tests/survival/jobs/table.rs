use rampart_content::{Report, repository_files};
use rampart_items::Job;
use rampart_survival::jobs::{JobAction, JobTable, Progress};

const IDS: &str = include_str!("../../../../../../tests/vanilla/ids.tsv");

pub(crate) fn load(admins_copy: &str) -> (Option<JobTable>, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("content")).unwrap();
    std::fs::write(folder.path().join("content/jobs.yml"), admins_copy).unwrap();
    let mut report = Report::default();
    let table = JobTable::load(
        &repository_files!().overridden_by(folder.path()),
        &mut report,
    );
    (table, report.to_string())
}

pub(crate) fn table() -> JobTable {
    let (table, problems) = load("");
    assert_eq!(problems, "");
    table.unwrap()
}

fn xp(table: &JobTable, action: JobAction, subject: &str) -> Vec<(&'static str, u32)> {
    let pays = table.earnings(action, subject).iter();
    pays.map(|pay| (pay.job.id(), pay.xp)).collect()
}

fn facts(kind: &str, id: &str) -> &'static str {
    let row = IDS
        .lines()
        .find_map(|row| row.strip_prefix(&format!("{kind}\t{id}\t")));
    row.unwrap_or_else(|| panic!("no {kind} {id}"))
}

#[test]
fn each_level_costs_50_plus_10_a_level_up_to_200() {
    let (table, mut total) = (table(), 0);
    for level in 1..200 {
        assert_eq!(table.level(total), level);
        total += 50 + 10 * i64::from(level);
        assert_eq!(table.level(total - 1), level);
    }
    assert_eq!(
        [-5, total, i64::MAX].map(|xp| table.level(xp)),
        [1, 200, 200]
    );
    assert_eq!(
        table.curve.progress(75),
        Progress {
            level: 2,
            earned: 15,
            needed: 70
        }
    );
    assert_eq!(table.curve.progress(total + 9).share(), 1.0);
}

#[test]
fn an_entry_that_can_never_pay_gets_a_warning() {
    let (table, warnings) = load("jobs: {miner: {xp: {break: {stnoe: 1, wheat: 1}}}}");
    assert!(table.is_some());
    assert!(warnings.contains("jobs.miner.xp.break: unknown block `stnoe`; did you mean `stone`?"));
    assert!(warnings.contains("`wheat` never pays here"), "{warnings}");
}

#[test]
fn a_crop_is_ripe_at_its_last_vanilla_age() {
    let table = table();
    for crop in table.subjects(JobAction::Harvest) {
        let age = facts("block", crop)
            .split(' ')
            .find_map(|fact| fact.strip_prefix("max_age="));
        let age: u32 = age.unwrap().parse().unwrap();
        let at = |age| table.is_ripe(crop, &format!("minecraft:{crop}[age={age},half=lower]"));
        assert_eq!((at(age - 1), at(age)), (Some(false), Some(true)), "{crop}");
    }
    assert_eq!(table.is_ripe("melon", "minecraft:melon"), None);
}

#[test]
fn the_hostiles_are_the_38_and_the_parched() {
    let expected = "zombie zombie_villager husk drowned zombified_piglin skeleton stray bogged \
        wither_skeleton creeper spider cave_spider slime magma_cube enderman endermite silverfish \
        witch pillager vindicator evoker illusioner ravager vex blaze ghast hoglin zoglin piglin \
        piglin_brute guardian elder_guardian shulker phantom breeze creaking warden wither parched";
    let table = table();
    assert_eq!(
        (table.hostiles().len(), expected.split(' ').count()),
        (39, 39)
    );
    for mob in expected.split(' ') {
        facts("entity", mob);
        assert!(table.hostiles().contains(mob), "{mob}");
    }
}

#[test]
fn an_admin_adds_changes_and_removes_entries_in_any_spelling() {
    let copy = "jobs: {Miner: {xp: {break: {STONE: 0, 'minecraft:Mud': '2', Coal Ore: 9}}}}";
    let table = load(copy).0.unwrap();
    let earnings = ["stone", "mud", "coal_ore"].map(|id| xp(&table, JobAction::Break, id));
    assert_eq!(earnings, [vec![], vec![("miner", 2)], vec![("miner", 9)]]);
}

#[test]
fn a_wrong_table_is_refused_with_its_place_and_cause() {
    for (copy, cause) in [
        ("curve: {level_max: 0}", "curve.level_max: must be from 1"),
        ("jobs: {minor: {icon: dirt}}", "did you mean `miner`?"),
        (
            "jobs: {builder: {xp: {place: {other: 1}}}}",
            "jobs.builder: a new job needs `icon`",
        ),
        (
            "jobs: {'a,b': {icon: dirt, xp: {place: {other: 1}}}}",
            "a job's id is 1 to 32 of",
        ),
        (
            "jobs: {miner: {money: {break: {stone: -1}}}}",
            "jobs.miner.money.break.stone: must be from 0",
        ),
        ("farms: {rest_hours: 0}", "farms.rest_hours: must be from"),
    ] {
        let (table, problems) = load(copy);
        assert!(table.is_none() && problems.contains(cause), "{problems}");
    }
}

#[test]
fn a_reward_that_can_never_work_is_named_and_skipped() {
    for (entry, cause) in [
        ("{money: 5}", "extra_rewards[0]: expected either `level`"),
        (
            "{level: 201, money: 5}",
            "extra_rewards[0]: no level is above 200",
        ),
        (
            "{level: 3, jobs: [builder], money: 5}",
            "extra_rewards[0].jobs: unknown job `builder`",
        ),
        ("{level: 3, money: lots}", "extra_rewards[0].money: "),
        (
            "{level: 3, money: -5}",
            "extra_rewards[0].money: must be from 0",
        ),
        (
            "{every: 1, items: {dirt: 0}}",
            "extra_rewards[0].items.dirt: must be from 1",
        ),
    ] {
        let (table, problems) = load(&format!("extra_rewards: [{entry}, {{level: 3, money: 1}}]"));
        assert!(
            problems.starts_with("warning") && problems.contains(cause),
            "{problems}"
        );
        let table = table.unwrap();
        let rewards = || {
            table
                .rewards()
                .iter()
                .filter(|it| it.applies(Job::MINER, 3))
        };
        assert_eq!(rewards().map(|it| it.money).sum::<f64>(), 11.0);
        assert!(rewards().all(|it| it.items.is_empty()));
    }
}

#[test]
fn extra_rewards_add_and_rewards_replace_with_a_warning() {
    let (table, problems) = load("extra_rewards: [{level: 100, xp_levels: 3}]");
    assert_eq!((table.unwrap().rewards().len(), &*problems), (5, ""));

    let (table, problems) = load("rewards: [{every: 5, xp_levels: 1}, {every: 1, money: 10}]");
    assert_eq!(table.unwrap().rewards().len(), 2);
    let dropped =
        "given: every 10: money 250, experience_bottle 8; every 50: money 2500, diamond 3.";
    assert!(
        problems.contains(dropped) && problems.contains("extra_rewards"),
        "{problems}"
    );
}

#[test]
fn an_unknown_biome_gets_a_warning_and_still_pays() {
    let (table, report) = load("jobs: {adventurer: {xp: {discover: {plians: 3, desert: 4}}}}");
    assert!(
        report.contains("unknown biome `plians`; did you mean `plains`?"),
        "{report}"
    );
    assert!(!report.contains("`desert`"), "{report}");
    let earnings = [("adventurer", 3)];
    assert_eq!(xp(&table.unwrap(), JobAction::Discover, "plians"), earnings);
}

#[test]
fn other_stands_for_what_that_list_does_not_name_whatever_other_lists_do() {
    let (table, problems) = load(
        "jobs: {Stone Cutter: {icon: stone, xp: {break: {other: 2}}, money: {break: {mud: 0.5}}}}",
    );
    let table = table.unwrap();
    assert_eq!(problems, "");
    assert_eq!(
        xp(&table, JobAction::Break, "stone"),
        [("miner", 1), ("stone_cutter", 2)]
    );
    let pay = |block| table.earnings(JobAction::Break, block)[0];
    assert_eq!(
        (pay("mud").xp, pay("mud").money, pay("sand").money),
        (2, 0.5, 0.0)
    );
}

#[test]
fn the_menu_limits_the_number_of_jobs() {
    let with = |count| {
        let added =
            (0..count).map(|it| format!("  j{it}: {{icon: dirt, xp: {{place: {{other: 1}}}}}}\n"));
        load(&format!("jobs:\n{}", String::from_iter(added)))
    };
    assert_eq!(with(21).0.unwrap().jobs().len(), 27);
    assert!(with(22).1.contains("expected 27 jobs at most"));
}
