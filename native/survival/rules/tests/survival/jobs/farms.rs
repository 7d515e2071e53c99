use rampart_protocol::BlockPos;
use rampart_survival::jobs::{Gaze, JobAction, Spots, Work};

use super::table::table;

const FORMAT_1: &str = include_str!("../../../../../../tests/formats/job-spots-v1.json");
const HOUR_MS: i64 = 3_600_000;

fn work(action: JobAction, x: i32, now_ms: i64) -> Work<'static> {
    let (world, at) = ("world", BlockPos::new(x, 64, 0));
    Work {
        action,
        world,
        at,
        now_ms,
    }
}

#[test]
fn three_thousand_actions_on_a_spot_earn_under_a_fifth_at_any_pace() {
    use JobAction::{Block, Break, Brew, Catch, Enchant, Harvest, Kill};
    let table = table();
    for action in [Kill, Block, Catch, Break, Harvest, Brew, Enchant] {
        for seconds in [0, 1, 10, 30] {
            let mut spots = Spots::default();
            let earn = |turn: i64| {
                spots.count(table.farms(), &work(action, 0, turn * seconds * 1000), 1.0)
            };
            let earned: f64 = (0..3000).map(earn).sum();
            assert!(
                (200.0..600.0).contains(&earned),
                "{action:?}, {seconds} s: {earned}"
            );
        }
    }
}

#[test]
fn hunting_round_one_camp_every_day_loses_nothing() {
    let (table, mut spots) = (table(), Spots::default());
    for day in 0..30 {
        for kill in 0..150 {
            let work = work(
                JobAction::Kill,
                kill % 20,
                day * 24 * HOUR_MS + i64::from(kill) * 4000,
            );
            assert_eq!(spots.count(table.farms(), &work, 1.0), 1.0);
        }
    }
}

#[test]
fn only_rest_makes_a_farm_fresh() {
    let (table, mut spots) = (table(), Spots::default());
    let mut kill = |x, now_ms| spots.count(table.farms(), &work(JobAction::Kill, x, now_ms), 1.0);
    for turn in 0..1000 {
        kill(turn % 20, 0);
        assert_eq!(kill(1000 + turn * 100, 0), 1.0);
    }
    assert_eq!(
        [kill(5, 0), kill(5, 4 * HOUR_MS), kill(5, 28 * HOUR_MS)],
        [0.0, 0.5, 1.0]
    );
}

#[test]
fn spent_plants_and_other_work_push_no_farm_out_of_memory() {
    let (table, mut spots) = (table(), Spots::default());
    let mut count = |action, x| spots.count(table.farms(), &work(action, x, 0), 1.0);
    for turn in 0..31 * 20 {
        count(JobAction::Harvest, turn % 31);
    }
    let fight = |_| count(JobAction::Block, 0) + count(JobAction::Kill, 0);
    assert!((0..3000).map(fight).sum::<f64>() < 600.0);
}

#[test]
fn ten_minutes_of_work_with_a_still_head_are_unattended_and_a_mere_pause_is_not() {
    let (table, mut gaze) = (table(), Gaze::default());
    (0..1000).for_each(|_| gaze.note(30.0, 100));
    for _ in 0..120 {
        assert!(gaze.attends(table.farms()));
        gaze.note(30.0, 100);
    }
    assert!(!gaze.attends(table.farms()));
    gaze.note(30.5, 100);
    assert!(gaze.attends(table.farms()));
}

#[test]
fn format_1_opens_and_a_newer_one_does_not() {
    let (table, mut spots) = (table(), Spots::default());
    assert!(!spots.restore(&FORMAT_1.replace("n\":1", "n\":2")));
    assert!(spots.restore(FORMAT_1));
    assert_eq!(
        spots.count(table.farms(), &work(JobAction::Kill, 0, 0), 1.0),
        0.5
    );
    assert_eq!(
        spots.take_news().unwrap(),
        FORMAT_1.trim().replace("250", "251")
    );
    assert_eq!(spots.take_news(), None);
}
