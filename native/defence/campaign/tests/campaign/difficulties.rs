//! A difficulty changes the data of a level, and nothing else.

use rampart_campaign::{Access, Autoplay, Catalogue, Difficulty};
use rampart_content::{Report, repository_files};
use rampart_defence::bot::Style;
use rampart_defence::{Game, Rules, Scenario, Setup};

use crate::{bundled, load_texts};

const TABLE: &str = "content/difficulties.yml";

const YARD: &str = r#"{"grid": ["S.......C", "........."], "starting_gold": 100, "castle_health": 9,
  "waves": ["wave=1:entityType=ZOMBIE:amount=2", "wave=2:entityType=ZOMBIE:healthMultiplier=2",
            "wave=3:entityType=ZOMBIE: Health = 10 :speed=3:bounty=4:name=i18n:difficulty.hard"],
  "sudden_death_waves": ["wave=1:entityType=ZOMBIE:health=50"]}"#;

fn table(hard: &str) -> String {
    let rest = "lesson_steps: true, rewards: true";
    format!("easy: {{factors: {{}}, {rest}}}\nhard: {{factors: {{{hard}}}, {rest}}}")
}

fn yard(hard: &str) -> (Catalogue, String) {
    load_texts(&[("levels/yard.json", YARD), (TABLE, &table(hard))])
}

/// Health, speed and bounty in hundredths.
fn enemy(setup: &Setup, wave: u32) -> (f64, f64, u64) {
    let group = &setup.map.waves.wave(wave, &setup.rules.enemies).groups[0];
    (
        group.health,
        group.blocks_per_second,
        group.bounty_hundredths,
    )
}

#[test]
fn factors_scale_computed_and_given_figures_alike() {
    let hard =
        "enemy_health: 2, enemy_speed: 1.5, bounty: 0.5, starting_gold: 0.8, castle_health: 0.3";
    let (catalogue, _) = yard(hard);
    let [normal, hard] = ["yard", " Yard:HARD"].map(|id| &catalogue.level(id).unwrap().setup);

    assert_eq!(enemy(normal, 3), (10.0, 3.0, 400));
    assert_eq!(enemy(hard, 3), (20.0, 4.5, 200));
    for wave in 1..=5 {
        let (health, speed, bounty) = enemy(normal, wave);
        let scaled = enemy(hard, wave);
        assert_eq!((scaled.0, scaled.1), (health * 2.0, speed * 1.5), "{wave}");
        assert_eq!(scaled.2, bounty.div_ceil(2), "{wave}");
    }
    let game = Game::new(hard.clone());
    assert_eq!((game.gold(), game.castle_health()), (80, 3));
}

#[test]
fn a_product_that_is_whole_on_paper_is_whole() {
    let (catalogue, _) = yard("enemy_health: 1.1");
    assert_eq!(
        enemy(&catalogue.level("yard:hard").unwrap().setup, 4).0,
        55.0
    );
}

#[test]
fn a_recording_holds_its_difficulty() {
    let (catalogue, _) = yard("enemy_health: 1.7, enemy_speed: 1.2, castle_health: 0.5");
    let mut autoplay = Autoplay::new(catalogue.level("yard:hard").unwrap(), Style::Careful, 1);
    let game = autoplay.play(4);
    let (files, mut report) = (repository_files!(), Report::default());
    let rules = Rules::load(&files, &mut report).unwrap();

    let read = Scenario::parse("", &game.record().to_json(), &rules, &files, &mut report).unwrap();

    let ending = |game: &Game| (game.castle_health(), game.kill_count(), game.gold());
    assert_eq!(ending(&read.play()), ending(game));
    assert_eq!(enemy(&read.setup, 3), (17.0, 3.6, 400));
    assert_eq!(read.setup.map.castle_health, 5);
}

#[test]
fn every_bundled_level_is_easier_on_easy_and_harder_on_hard() {
    let catalogue = bundled();
    for level in catalogue.levels() {
        let [easy, normal, hard] = Difficulty::ALL.map(|it| catalogue.at(level, it).unwrap());
        assert_eq!((&normal.id, &normal.setup), (&level.id, &level.setup));
        for wave in 1..=level.setup.map.waves.last() {
            let health = [easy, normal, hard].map(|it| enemy(&it.setup, wave).0);
            assert!(health.is_sorted_by(|a, b| a < b), "{} {wave}", level.id);
        }
        assert_eq!((&easy.steps, hard.steps.len()), (&level.steps, 0));
        assert_eq!(easy.setup.goal, level.setup.goal);
    }
}

#[test]
fn a_finish_at_any_difficulty_opens_the_next_level_at_all() {
    let catalogue = bundled();
    let level = |id| catalogue.level(id).unwrap();
    let access = |id| catalogue.access(level(id), |done| done == "frontier/level1:easy");

    assert_eq!(access("frontier/level1:normal"), Access::Finished);
    assert_eq!(access("frontier/level2:hard"), Access::Open);
    assert_eq!(access("frontier/level3:easy"), Access::Locked);
    let next = catalogue.after(level("frontier/level1:hard")).unwrap();
    assert_eq!(next.id, "frontier/level2:hard");
    assert_eq!(
        next.name("fr").0,
        format!("{} (Difficile)", next.text("fr", &next.title).0)
    );
    for unknown in ["meadow:", "meadow:brutal", ":hard", "meadow:hard:easy"] {
        assert!(catalogue.level(unknown).is_none(), "{unknown}");
    }
}

#[test]
fn factors_that_cannot_work_are_named() {
    let (catalogue, report) = yard("starting_gold: 0.05");
    assert!(
        report.contains("yard:hard is left out: starting_gold: "),
        "{report}"
    );
    assert!(catalogue.level("yard:hard").is_none() && catalogue.level("yard:easy").is_some());

    let (catalogue, report) = yard("enemy_health: 0");
    let error = "error: content/difficulties.yml: hard.factors.enemy_health: 0 is not from 0.01";
    assert!(report.contains(error), "{report}");
    assert!(catalogue.level("yard").is_some());
}
