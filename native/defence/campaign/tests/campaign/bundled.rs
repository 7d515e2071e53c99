//! The levels that come with the plugin.

use rampart_content::{Languages, Report, repository_files};
use rampart_defence::Victory;

use crate::{bundled, load};

#[test]
fn they_load_without_a_warning() {
    let (catalogue, report) = load(&repository_files!());
    assert_eq!(report.to_string(), "");
    assert_eq!(catalogue.campaigns()[0].id, "tutorial");
}

#[test]
fn the_tutorial_has_five_goals_and_more_towers_at_each() {
    let catalogue = bundled();
    let levels = &catalogue.campaign("tutorial").unwrap().levels;
    let goals = levels.iter().map(|level| level.setup.goal.victory.id());
    let expected = "destroy_enemy_buildings reach_gold collect_chests defend destroy_building";
    assert_eq!(goals.collect::<Vec<_>>().join(" "), expected);
    assert_eq!(levels[0].setup.starting_gold, 500);
    let tower_counts = levels.iter().map(|level| level.setup.kinds().count());
    assert!(tower_counts.is_sorted_by(|fewer, more| fewer < more));
    assert!(levels.iter().all(|level| !level.steps.is_empty()));
}

#[test]
fn every_goal_is_used() {
    let catalogue = bundled();
    for victory in Victory::ALL {
        let mut goals = catalogue.levels().map(|level| level.setup.goal.victory);
        assert!(goals.any(|goal| goal == victory), "{victory:?}");
    }
}

#[test]
fn three_long_levels_end_in_sudden_death() {
    let catalogue = bundled();
    let map = |id| &catalogue.level(id).unwrap().setup.map;
    for id in ["highlands", "crossroads", "caldera"] {
        let waves = &map(id).waves;
        assert!(waves.last() >= 30 && waves.has_sudden_death(), "{id}");
    }
    let grid = &map("highlands").grid;
    assert_eq!((grid.columns(), grid.rows()), (38, 23));
    assert_eq!(map("crossroads").spawns.len(), 2);
}

#[test]
fn every_text_is_also_in_french() {
    for campaign in bundled().campaigns() {
        let folder = format!("campaigns/{}/lang", campaign.id);
        let texts = Languages::load(&repository_files!(), &folder, &mut Report::default());
        let keys = |language| Vec::from_iter(texts.entries(language).map(|(key, _)| key));
        assert!(!keys("en").is_empty());
        assert_eq!(keys("en"), keys("fr"));
    }
}
