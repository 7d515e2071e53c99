//! Random play on a small board, with the invariants checked in every tick.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rampart_defence::{Action, Enemy, Event, Game, Phase, Square, Targeting, Terrain, TowerKind};

use crate::{parse, sketch};

const GRID: [&str; 5] = [
    "S.....#...",
    "..#.......",
    "F...$....C",
    "......#...",
    "S.........",
];
const WAVES: [&str; 5] = [
    "amount=3:health=2:speed=4:split=3:shield=1",
    "amount=8:health=6:speed=3:element=fire",
    "amount=4:health=9:speed=7:air",
    "wave=2:amount=9:health=30:speed=1.37",
    "wave=2:boss:health=90:speed=5:resist",
];

fn action() -> impl Strategy<Value = Action> {
    let at = || (0..10, 0..5).prop_map(|(column, row)| Square::new(column, row));
    let tower = prop_oneof![
        Just(TowerKind::BASIC),
        prop::sample::select(Vec::from_iter(crate::RULES.kinds()))
    ];
    let mode = prop::sample::select(Targeting::ALL.to_vec());
    prop_oneof![
        6 => (tower, at()).prop_map(|(tower, at)| Action::Place { tower, at }),
        2 => at().prop_map(|at| Action::Upgrade { at }),
        2 => at().prop_map(|at| Action::Sell { at }),
        1 => (at(), mode).prop_map(|(at, mode)| Action::Target { at, mode }),
        1 => Just(Action::NextWave),
    ]
}

fn check_board(game: &Game) {
    let walking = game
        .enemies()
        .filter(|enemy| !enemy.group.entry.air && !enemy.is_enraged);
    let squares = walking.map(|enemy| Square::under(enemy.position));
    for square in squares.chain(game.spawns().iter().copied()) {
        assert!(game.field().steps(square).is_some(), "{square} is cut off");
        assert!(game.tower_at(square).is_none());
        assert_ne!(game.map().grid.terrain(square), Some(Terrain::Wall));
    }
}

/// However towers sleep, none that is ready lets an enemy in range go unshot.
fn check_no_tower_dozes(game: &Game, shots: &[(Square, u32)]) {
    for tower in game.towers().iter().filter(|_| game.phase() == Phase::Wave) {
        let Some(stats) = game.stats(tower.at) else {
            continue;
        };
        let is_recent = |&(at, tick): &(Square, u32)| {
            // It may have taken over the wait of a tower that was sold.
            (at == tower.at || tick < tower.placed_tick)
                && tick + stats.interval_ticks >= game.tick()
        };
        let in_range = |enemy: Enemy| {
            stats.strike.prey.includes(enemy.group.entry.air)
                && tower.at.centre().distance_squared(enemy.position) <= stats.range * stats.range
        };
        assert!(shots.iter().rev().any(is_recent) || !game.enemies().any(in_range));
    }
}

fn step(game: &mut Game, shots: &mut Vec<(Square, u32)>) {
    let before: Vec<_> = game
        .enemies()
        .map(|enemy| (enemy.id, enemy.position, enemy.health))
        .collect();
    let tick = game.tick();
    game.clear_events();
    game.step();
    for event in game.events() {
        match *event {
            Event::Shot { at, .. } => shots.push((at, tick)),
            Event::Damaged { amount, .. } => assert!(amount > 0.0),
            _ => {}
        }
    }
    for (id, position, health) in before {
        let Some(enemy) = game.enemy(id) else {
            continue;
        };
        let walked = position.distance_squared(enemy.position).sqrt();
        assert!(
            walked <= enemy.group.blocks_per_second / 20.0 + 1e-6,
            "it jumped {walked}"
        );
        assert!(enemy.health > 0.0 && enemy.health <= health);
    }
    check_board(game);
    check_no_tower_dozes(game, shots);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_play_keeps_the_invariants_and_replays(
        seed: u64,
        moves in prop::collection::vec((0..25_u32, action()), 20..90),
    ) {
        let start = sketch(&GRID, &WAVES).with("victory", "free").with("seed", seed);
        let ids = Vec::from_iter(crate::RULES.kinds().map(|kind| crate::RULES.id_of(kind)));
let start = start.with("unlocked_buildings", ids);
        let mut game = start.with("starting_gold", 2500).with("ticks", 0).game();
        let mut shots = Vec::new();
        for (wait, action) in moves {
            (0..wait).for_each(|_| step(&mut game, &mut shots));
            let (gold, quote) = (game.gold(), game.check(action));
            prop_assert_eq!(game.act(action), quote);
            prop_assert_eq!(game.gold().abs_diff(gold), quote.unwrap_or(0));
            check_board(&game);
        }
        let replayed = parse(&game.record().to_json()).unwrap().play();
        let state = |game: &Game| {
            let enemies: Vec<_> = game.enemies().map(|enemy| format!("{enemy:?}")).collect();
            (game.tick(), game.gold(), game.phase(), game.towers().to_vec(), enemies)
        };
        prop_assert_eq!(state(&replayed), state(&game));
    }

    #[test]
    fn no_wave_entry_panics(entry in "(wave=[0-9]{1,6}:|[a-zA-Z]{3,7}=?[-0-9e.é]{0,5}:?){0,5}") {
        if let Ok(scenario) = parse(&sketch(&GRID, &[&entry]).wave(0).0.to_string()) {
            prop_assert!(scenario.play().tick() > 0);
        }
    }
}
