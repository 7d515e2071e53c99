//! Each way to lose is told for what it is.

use rampart_campaign::Mistake;
use rampart_defence::{Action, Game, Outcome, Square, TowerKind};
use serde_json::{Value, json};

use crate::load_texts;

const GIANTS: &str = "wave=1:entityType=ZOMBIE:amount=3:health=500";

/// Loses a game with Basic Towers on these squares, and with `spare` gold left.
fn lose(victory: &str, wave: &str, squares: &[[i32; 2]], spare: usize) -> Vec<Mistake> {
    lose_with("all", victory, wave, squares, spare)
}

/// The same, with Basic Towers that have these `targets`.
fn lose_with(
    targets: &str,
    victory: &str,
    wave: &str,
    squares: &[[i32; 2]],
    spare: usize,
) -> Vec<Mistake> {
    let mut grid = vec!["............"; 8];
    (grid[0], grid[7]) = ("F..........C", "$...........");
    let rules = json!({"towers": {"towers": {"basic": {"attack": {"targets": targets}}}}});
    let map = json!({"grid": grid, "castle_health": 1, "waves": [wave], "rules": rules});
    let gold = Value::from(squares.len() * 10 + spare);
    let campaign =
        json!({"levels": [{"map": "a.json", "victory": victory, "starting_gold": gold}]});
    let (catalogue, report) = load_texts(&[
        ("campaigns/north/campaign.json", &campaign.to_string()),
        ("campaigns/north/a.json", &map.to_string()),
    ]);
    let mut game = Game::new(catalogue.level("north/a").expect(&report).setup.clone());
    for &[column, row] in squares {
        let (tower, at) = (TowerKind::BASIC, Square::new(column, row));
        game.act(Action::Place { tower, at }).unwrap();
    }
    game.act(Action::NextWave).unwrap();
    (0..3000).for_each(|_| game.step());
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    Mistake::of(&game)
}

#[test]
fn towers_that_cannot_aim_at_the_wave_are_named() {
    let flyers = &format!("{GIANTS}:air");
    let lose = |targets, wave: &str| lose_with(targets, "free", wave, &[[8, 0]], 0);
    assert_eq!(lose("ground", flyers), [Mistake::WrongPrey { flies: true }]);
    assert_eq!(lose("air", GIANTS), [Mistake::WrongPrey { flies: false }]);
    assert_eq!(lose("air", flyers), [Mistake::Outgunned]);
}

#[test]
fn the_gravest_mistakes_are_named() {
    use Mistake::*;
    let (beside, across, afar) = (&[[8, 1]], &[[8, 0]], &[[8, 6]]);
    let (flyers, armoured) = (&format!("{GIANTS}:air"), &GIANTS.replace("=1:", "=10:"));
    assert_eq!(lose("free", GIANTS, &[], 100), [NoShooter]);
    assert_eq!(lose("free", GIANTS, beside, 0), [NoMaze]);
    assert_eq!(lose("free", GIANTS, across, 0), [Outgunned]);
    assert_eq!(lose("free", GIANTS, across, 70), [UnspentGold { gold: 70 }]);
    assert_eq!(
        lose("free", GIANTS, afar, 0),
        [OutOfReach { tower_count: 1 }, NoMaze]
    );
    assert_eq!(lose("free", flyers, afar, 0)[0], Flyers);
    assert_eq!(lose("free", armoured, across, 0), [Armour]);
    assert_eq!(
        lose("destroy_enemy_buildings", GIANTS, across, 0),
        [NoSiege]
    );
    assert_eq!(
        lose("collect_chests", GIANTS, across, 0),
        [ClosedChests { chest_count: 1 }]
    );
}
