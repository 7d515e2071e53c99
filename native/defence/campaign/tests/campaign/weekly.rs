//! The weekly challenge: its weeks, its twists, its draw and its stored form.

use std::collections::BTreeSet;
use std::sync::Arc;

use rampart_campaign::{Catalogue, Challenge, Level, Week, Weekly};
use rampart_content::{Report, repository_files};
use rampart_defence::{Element, Rules};

const FIXTURE: &str = include_str!("../../../../../tests/formats/weekly-v1.json");
/// From Monday 29 December 2025.
const WEEK: Week = Week(2922);

const YARD: &str = r#"{"name": "Yard", "grid": ["S.......C", "........."], "starting_gold": 100,
  "waves": ["wave=1:entityType=ZOMBIE:amount=30:health=8", "",
            "wave=2:entityType=ZOMBIE:amount=2:element=water"]}"#;

struct Server {
    rules: Arc<Rules>,
    catalogue: Catalogue,
    weekly: Option<Weekly>,
    report: Report,
}

/// With the level `yard`, and this as the admin's content/weekly.yml.
fn server(table: &str) -> Server {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in [("content/weekly.yml", table), ("levels/yard.json", YARD)] {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let files = repository_files!().overridden_by(folder.path());
    let mut report = Report::default();
    let rules = Arc::new(Rules::load(&files, &mut report).unwrap());
    let catalogue = Catalogue::load(&files, &rules, &mut report);
    let weekly = Weekly::load(&files, &rules, &catalogue, &mut report);
    Server {
        rules,
        catalogue,
        weekly,
        report,
    }
}

impl Server {
    fn draw(&mut self, week: Week) -> String {
        let weekly = self.weekly.as_ref().unwrap();
        weekly
            .draw(week, &self.catalogue, &mut self.report)
            .unwrap()
            .to_json()
    }

    fn read(&self, text: &str) -> Result<Level, String> {
        Challenge::read(text, &self.rules, &self.catalogue)
    }
}

#[test]
fn a_week_runs_from_monday_at_midnight_in_utc() {
    let monday_ms = 1_766_966_400_000;
    assert_eq!(Week::at(monday_ms - 1), WEEK.plus(-1));
    assert_eq!((Week::at(monday_ms), WEEK.start_ms()), (WEEK, monday_ms));
    assert_eq!(WEEK.end_ms(), monday_ms + 7 * 86_400_000);
    assert_eq!(Week::of_level(&WEEK.level_id()), Some(WEEK));
    assert_eq!(Week::of_level("weekly:hard"), None);
}

#[test]
fn each_bundled_twist_meets_each_level_before_a_pair_comes_again() {
    let mut server = server("levels: [meadow, caldera]");
    let (mut pairs, mut seeds) = (BTreeSet::new(), BTreeSet::new());
    for week in 0..14 {
        let text = server.draw(WEEK.plus(week));
        let level = server.read(&text).unwrap();
        pairs.insert((level.title, level.twist));
        seeds.insert(level.setup.seed);
    }
    assert_eq!((pairs.len(), seeds.len()), (2 * 7, 14));
    assert_eq!(server.draw(WEEK), server.draw(WEEK));
    assert_eq!(server.report.to_string(), "");
}

#[test]
fn a_twist_changes_enemies_towers_rules_and_figures() {
    let server = server(
        "twists: {own: {name: Own, enemies: [horde, element=fire], unlocked_buildings: [Basic, ice],
           rules: {towers: {economy: {sell_percent: 10}}}, factors: {enemy_health: 3}}}",
    );
    let twist = server.weekly.as_ref().unwrap().twist("OWN").unwrap();
    let setup = twist
        .apply(&server.catalogue.level("yard").unwrap().setup)
        .unwrap();

    let [first, second] = [1, 2].map(|it| setup.map.waves.wave(it, &setup.rules.enemies));
    assert_eq!((first.groups[0].amount, first.groups[0].health), (60, 12.0));
    let elements = [first, second].map(|it| it.groups[0].entry.element);
    assert_eq!(elements, [Element::Fire, Element::Water]);
    assert_eq!(setup.unlocked.len(), 2);
    assert_eq!(setup.rules.towers.economy.sell_percent, 10);
}

#[test]
fn faults_are_named_where_they_are_written() {
    let server = server(
        "levels: [medow]
twists:
  a: {name: A, enemies: [hord]}
  b: {name: B, rules: {towers: {economy: {sell_percent: 900}}}}
  c: {name: C, unlocked_buildings: [ice_cream]}
  d: {name: 'i18n:nothing', factors: {bounty: 0}}",
    );
    let report = server.report.to_string();
    for expected in [
        "warning: content/weekly.yml: levels[0]: unknown level `medow`; did you mean `meadow`?",
        "error: content/weekly.yml: twists.a.enemies: unknown key `hord`; did you mean `horde`?",
        "error: content/weekly.yml: twists.b.rules.towers.economy.sell_percent: 900 is not",
        "error: content/weekly.yml: twists.c.unlocked_buildings",
        "error: content/weekly.yml: twists.d.factors.bounty: 0 is not",
        "warning: content/weekly.yml: twists.d.name: no English text",
    ] {
        assert!(report.contains(expected), "{expected} in {report}");
    }
    assert!(server.weekly.is_none());
}

#[test]
fn a_twist_that_does_not_suit_its_level_gives_way_to_the_next() {
    // It is the first of eight twists, and so that of every eighth week.
    let mut server = server("{levels: [yard], twists: {a: {name: A, unlocked_buildings: [ice]}}}");
    let text = server.draw(Week(2920));
    assert_ne!(server.read(&text).unwrap().twist, "A");
    let report = server.report.to_string();
    assert!(
        report.contains("twists.a: does not suit yard: "),
        "{report}"
    );
}

#[test]
fn a_stored_challenge_needs_neither_its_level_nor_its_twist() {
    let server = server("");
    let level = server.read(FIXTURE).unwrap();
    assert_eq!((level.week(), level.setup.seed), (Some(WEEK), 77));
    assert_eq!(level.name("fr").0, "Old Yard (Défi de la semaine)");
    assert_eq!((&*level.twist, level.setup.starting_gold), ("Rich", 900));

    let newer = server.read(r#"{"version": 2}"#).unwrap_err();
    assert_eq!(newer, "version 2 is from a newer Rampart");
}
