//! What a viewer sees stays within half a block of the simulation, beyond the client's own delay.

use std::collections::BTreeMap;

use rampart_defence::{Action, Game, Point, Square, TowerKind};
use rampart_protocol::{Look, Record, Walk};

use rampart_scene::{MobBudget, Output};

use crate::{Theatre, entities, game, is_arrow, is_mob, on_board, packets, setting};

/// A client shows a glide's end 2 ticks after the tick in which it was sent.
const DELAY_TICKS: usize = 2;

const MAZE: [&str; 7] = [
    "S#...#........................",
    ".#.#.#.#####################..",
    "...#...#......................",
    "########..####################",
    "..............................",
    "..............................",
    ".............................C",
];

/// Each is a different mob, so that one which overtakes is not taken for another. At triple speed
/// the fastest covers 9 blocks a second; past that a client's own glide cuts the corners.
const ENEMIES: [&str; 10] = [
    "ZOMBIE:health=400",
    "DROWNED:health=400",
    "WITCH:health=400:resist",
    "CREEPER:health=400:speed=2.2",
    "PHANTOM:health=400:air",
    "HUSK:health=400:fast",
    "SPIDER:health=400:fast",
    "VEX:health=400:fast:air",
    "COW:health=2:speed=1",
    "PIG:health=400:speed=1.5",
];

fn battle(speed: u32, output: Output) -> Theatre {
    let waves = ENEMIES.map(|enemy| format!("wave=1:amount=1:entityType={enemy}"));
    let game = game(&MAZE, &waves.each_ref().map(String::as_str));
    let setting = setting(&game, "en_us");
    let mut theatre = Theatre::of(game, output, setting);
    theatre.now.speed = speed;
    for column in [9, 14, 20] {
        theatre.place(TowerKind::BASIC, column, 6);
    }
    theatre.place(TowerKind::BASIC, 7, 4);
    theatre.place(crate::tower("ice"), 6, 4);
    (0..5).for_each(|_| {
        theatre.act(Action::Upgrade {
            at: Square::new(6, 4),
        })
    });
    theatre.place(TowerKind::BASIC, 29, 0);
    theatre.act(Action::NextWave);
    theatre
}

/// How far `seen` is from the nearest place that a track has passed within the delay.
fn stray(seen: Point, track: &[Point]) -> f64 {
    let recent = &track[track.len().saturating_sub(DELAY_TICKS + 1)..];
    let steps = recent
        .windows(2)
        .flat_map(|pair| (0..20).map(|step| pair[0].towards(pair[1], f64::from(step) / 20.0)));
    let distances = steps
        .chain(recent.last().copied())
        .map(|point| point.distance_squared(seen));
    distances.fold(f64::INFINITY, f64::min).sqrt()
}

/// Plays a wave with a flying viewer and a changing board. Returns each kind's worst stray.
fn worst_strays(speed: u32, output: Output) -> BTreeMap<String, f64> {
    let mut theatre = battle(speed, output);
    let mut tracks = BTreeMap::<_, Vec<Point>>::new();
    let (mut worst, mut ghost_ticks) = (BTreeMap::new(), BTreeMap::new());
    for tick in 0..2400 / speed {
        theatre.watch_from(Point::new(
            45.0 + 60.0 * (f64::from(tick) / 90.0).sin(),
            15.0,
            10.0,
        ));
        let (tower, at) = (
            TowerKind::BARRICADE,
            Square::new(12 + (tick / 50 % 9) as i32, 4),
        );
        if tick % 25 == 0 && theatre.game.act(Action::Sell { at }).is_err() {
            let _ = theatre.game.act(Action::Place { tower, at });
        }
        theatre.tick();
        let living =
            |game: &Game, kind: &str| game.enemies().any(|it| it.group.entry.entity_type == kind);
        for enemy in theatre.game.enemies() {
            let kind = enemy.group.entry.entity_type.clone();
            tracks.entry(kind).or_default().push(enemy.position);
        }
        for entity in theatre.client.entities.values() {
            let Look::Mob { kind, .. } = &entity.look else {
                continue;
            };
            if living(&theatre.game, kind) {
                let worst = worst.entry(kind.clone()).or_insert(0.0);
                *worst = stray(on_board(entity.at), &tracks[kind]).max(*worst);
            } else if tracks.contains_key(kind) {
                let ticks = ghost_ticks.entry(kind.clone()).or_insert(0);
                *ticks += 1;
                assert!(*ticks <= DELAY_TICKS, "the {kind} is a ghost");
            }
        }
    }
    worst
}

fn outputs() -> [Output; 2] {
    [entities(&MobBudget::new(u32::MAX)), packets()]
}

#[test]
fn no_enemy_strays_more_than_half_a_block_at_any_game_speed() {
    for speed in 1..=3 {
        for output in outputs() {
            let worst = worst_strays(speed, output.clone());
            assert_eq!(worst.len(), ENEMIES.len(), "every kind was seen");
            assert!(
                worst.values().all(|&stray| stray <= 0.5),
                "{worst:?} at {speed}x on {output:?}"
            );
        }
    }
}

/// An arrow flies a block a tick, and hits from the square root of 1.5 blocks.
#[test]
fn every_arrow_flies_from_its_bow_to_its_target_however_short_the_way() {
    for (column, output) in [1, 3]
        .into_iter()
        .flat_map(|it| outputs().map(|to| (it, to)))
    {
        let game = game(
            &["S...C", "....."],
            &["wave=1:entityType=HUSK:amount=1:health=99:speed=0"],
        );
        let setting = setting(&game, "en_us");
        let mut theatre = Theatre::of(game, output, setting);
        theatre.place(TowerKind::BASIC, column, 1);
        theatre.act(Action::NextWave);
        let mut flights = BTreeMap::<_, Vec<Point>>::new();
        // Shots are 40 ticks apart, so three of them fall on each tick of a beat.
        for _ in 0..110 {
            theatre.tick();
            for arrow in theatre.client.matching(is_arrow) {
                flights
                    .entry(arrow.serial)
                    .or_default()
                    .push(on_board(arrow.at));
            }
        }
        let (bow, eyes) = (
            Square::new(column, 1).centre().raised(1.5),
            Point::new(1.5, 1.74, 1.5),
        );
        assert_eq!(flights.len(), 3);
        for flight in flights.values() {
            assert!(flight[0].distance_squared(bow) < 1.01, "{flight:?}");
            assert!(
                flight.last().unwrap().distance_squared(eyes) < 1.51,
                "{flight:?}"
            );
            assert!(flight.len() as f64 <= bow.distance_squared(eyes).sqrt() + 3.0);
        }
    }
}

fn lane(viewer_x: f64) -> Theatre {
    let lane = format!("S{}C", ".".repeat(60));
    let mut theatre = Theatre::new(
        &[&lane],
        &["wave=1:entityType=ZOMBIE:amount=1:speed=2"],
        "en",
    );
    theatre.watch_from(Point::new(viewer_x, 0.0, 0.0));
    theatre.act(Action::NextWave);
    theatre.tick();
    theatre
}

#[test]
fn moves_thin_out_with_distance_and_stop_out_of_sight() {
    let moves = |viewer_x| {
        lane(viewer_x)
            .run(60)
            .iter()
            .filter_map(Record::get::<Walk>)
            .count()
    };
    assert_eq!([10.0, 50.0, 100.0].map(moves), [20, 10, 0]);
}

#[test]
fn an_enemy_is_there_before_it_comes_into_sight_and_goes_when_nobody_watches() {
    let mut theatre = lane(100.0);
    assert!(theatre.client.entities.is_empty());
    // It sets out 98.5 blocks from the viewer, at a tenth of a block a tick.
    theatre.run(344);
    assert_eq!(theatre.client.matching(is_mob).len(), 1);
    theatre.scene.set_viewers(&[], &mut theatre.frame);
    theatre.tick();
    assert!(theatre.client.entities.is_empty());
}
