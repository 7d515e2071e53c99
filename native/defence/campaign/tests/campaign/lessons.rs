//! Tutorial steps against a real game.

use rampart_campaign::Tutorial;
use rampart_defence::{Action, Game, Square, TowerKind};
use serde_json::json;

use crate::load_levels;

fn place(tower: TowerKind, column: i32, row: i32) -> Action {
    let at = Square::new(column, row);
    Action::Place { tower, at }
}

#[test]
fn each_step_waits_for_its_own_deed() {
    let steps = json!([
        {"text": "1", "until": "build", "count": 2},
        {"text": "2", "until": "build", "tower": "ice"},
        {"text": "3", "until": "sell"},
        {"text": "4", "until": "siege"},
        {"text": "5", "until": "upgrade"},
        {"text": "6", "until": "path", "count": 11},
        {"text": "7", "until": "wave"},
        {"text": "8", "until": "chest"},
    ]);
    let (catalogue, _) = load_levels(json!([{"map": "a.json", "tutorial": steps}]));
    let level = catalogue.level("north/a").unwrap();
    let (mut game, mut tutorial) = (Game::new(level.setup.clone()), Tutorial::new(&level.steps));
    let at = Square::new;
    let deeds = [
        (place(TowerKind::BASIC, 8, 2), 1),
        (place(TowerKind::BARRICADE, 9, 2), 1),
        (Action::Sell { at: at(9, 2) }, 1),
        (place(TowerKind::BASIC, 7, 2), 2),
        (place(crate::tower("ice"), 4, 2), 2),
        (place(crate::tower("ice"), 6, 2), 3),
        (Action::Sell { at: at(4, 2) }, 4),
        (place(TowerKind::BASIC, 1, 2), 5),
        (Action::Upgrade { at: at(6, 2) }, 5),
        (Action::Upgrade { at: at(1, 2) }, 6),
        (place(TowerKind::BARRICADE, 3, 0), 7),
        (Action::NextWave, 8),
        (Action::OpenChest { at: at(0, 2) }, 9),
    ];
    for (action, step) in deeds {
        game.act(action).unwrap();
        tutorial.observe(&game);
        game.clear_events();
        assert_eq!(tutorial.position(), (step, 8), "{action:?}");
        assert_eq!(tutorial.holds_waves(), step < 7);
    }
    assert_eq!(tutorial.step(), None);
}

#[test]
fn a_step_that_cannot_be_done_is_refused() {
    let steps = [
        (
            json!({"text": "", "until": "build", "tower": "ice"}),
            "not in unlocked_buildings",
        ),
        (
            json!({"text": "", "until": "build", "count": 11}),
            "costs 110 gold",
        ),
        (
            json!({"text": "", "until": "chest", "count": 2}),
            "the map has 1 chests",
        ),
        (
            json!({"text": "", "until": "path", "count": 99}),
            "only 27 squares",
        ),
    ];
    for (step, cause) in steps {
        let (_, report) = load_levels(json!([{
            "map": "a.json", "starting_gold": 100, "unlocked_buildings": ["basic"],
            "tutorial": [step],
        }]));
        assert!(
            report.contains("levels[0].tutorial[0]: ") && report.contains(cause),
            "{report}"
        );
    }
}

#[test]
fn only_what_is_built_in_a_steps_areas_counts() {
    let areas = json!([{"from": [5, 2], "to": [4, 2]}, {"from": [8, 1]}]);
    let step = json!({"text": "", "until": "build", "count": 2, "areas": areas});
    let (catalogue, _) = load_levels(json!([{"map": "a.json", "tutorial": [step]}]));
    let level = catalogue.level("north/a").unwrap();
    let (mut game, tutorial) = (Game::new(level.setup.clone()), Tutorial::new(&level.steps));
    game.act(place(TowerKind::BASIC, 3, 2)).unwrap();
    game.act(place(TowerKind::BASIC, 4, 2)).unwrap();

    let step = tutorial.step().unwrap();
    assert_eq!(tutorial.progress(&game).unwrap().done, 1);
    let misplaced = game.towers().iter().map(|it| step.is_misplaced(&game, it));
    assert_eq!(Vec::from_iter(misplaced), [true, false]);
    assert_eq!(step.marks(&game), [Square::new(8, 1), Square::new(5, 2)]);
}

#[test]
fn a_square_that_would_close_the_way_is_not_marked() {
    let areas = json!([{"from": [4, 0], "to": [4, 2]}]);
    let step = json!({"text": "", "until": "build", "count": 2, "areas": areas});
    let (catalogue, _) = load_levels(json!([{"map": "a.json", "tutorial": [step]}]));
    let level = catalogue.level("north/a").unwrap();
    let mut game = Game::new(level.setup.clone());
    game.act(place(TowerKind::BARRICADE, 4, 0)).unwrap();
    assert_eq!(level.steps[0].marks(&game).len(), 2);
    game.act(place(TowerKind::BARRICADE, 4, 1)).unwrap();
    assert_eq!(level.steps[0].marks(&game), []);
}

#[test]
fn areas_that_do_not_suit_the_map_are_named_and_ignored() {
    let far = json!([{"from": [8, 1], "to": [40, 1]}]);
    for (until, count) in [("build", 3), ("siege", 1), ("wave", 1)] {
        let step = json!({"text": "", "until": until, "count": count, "areas": far});
        let (catalogue, report) = load_levels(json!([{"map": "a.json", "tutorial": [step]}]));
        assert!(report.contains("tutorial[0].areas: ignored"), "{report}");
        assert_eq!(catalogue.level("north/a").unwrap().steps[0].areas, []);
    }
}
