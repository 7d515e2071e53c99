//! Towers that a file defines.

use rampart_content::{Report, repository_files};
use rampart_defence::{Rules, Scenario};
use serde_json::{Value, json};

use crate::recording::FIXTURE;
use crate::{DUMMY, Sketch, TOWER, Trace, YARD, assert_close, parse, sketch};

const SNIPER: &str = "towers:
  sniper: {cost: 60, material: crossbow, body: pillager, attack: {kind: arrow, damage: 8, range: 24, interval_ticks: 100}}";

fn defined(keys: Value) -> Value {
    let mut tower = json!({"cost": 60, "material": "crossbow", "body": "pillager"});
    rampart_content::merge(&mut tower, keys);
    tower
}

/// The tower `own` with these keys at [`TOWER`], and a wave from tick 0.
fn own(keys: Value, waves: &[&str]) -> Sketch {
    let sketch = sketch(&YARD, waves).with("rules.towers.towers.own", defined(keys));
    sketch.place(0, "own", TOWER).wave(0)
}

pub(crate) fn content(towers: &str) -> Rules {
    let files = repository_files!()
        .overridden_by_copy([("content/towers.yml".into(), towers.into())].into());
    let mut report = Report::default();
    let rules = Rules::load(&files, &mut report);
    assert_eq!(report.to_string(), "");
    rules.unwrap()
}

fn parse_by(rules: &Rules, text: &str) -> Scenario {
    let mut report = Report::default();
    let scenario = Scenario::parse("a", text, rules, &repository_files!(), &mut report);
    scenario.unwrap_or_else(|| panic!("{report}"))
}

#[test]
fn a_tower_of_the_content_shoots_by_its_own_figures_and_its_recording_stands_alone() {
    // 21 and 27 blocks from the spawn.
    let game = sketch(&YARD, &[DUMMY])
        .place(0, "Sniper", [8, 0])
        .place(0, "sniper", [10, 1]);
    let game = game
        .with("starting_gold", 500)
        .wave(0)
        .at(250, "upgrade", [8, 0]);
    let scenario = parse_by(&content(SNIPER), &game.0.to_string());
    let trace = Trace::of(&scenario);
    assert_eq!(trace.values("placed", "tower").next().unwrap(), "sniper");
    assert_eq!(trace.whole("placed", "gold"), [440, 380]);
    assert_eq!(trace.ticks("shot"), [0, 100, 200, 300]);
    assert_close(&trace.amounts(), &[8.0, 8.0, 8.0, 16.0]);
    let recording = scenario.play().record().to_json();
    assert_eq!(Trace::of(&parse(&recording).unwrap()), trace);
}

#[test]
fn no_key_that_the_content_gains_reaches_a_recording() {
    let changed = content(
        "towers: {basic: {attack: {damage: 90, effects: {slow: 50}}}, barricade: {income: 5}, sugar: {attack: {}}}",
    );
    let newest = crate::duel(&[("sugar", 1), ("barricade", 1)], &["amount=3"]);
    for text in [FIXTURE, &newest.game().record().to_json()] {
        assert_eq!(
            Trace::of(&parse_by(&changed, text)),
            Trace::of(&parse(text).unwrap())
        );
    }
}

#[test]
fn a_table_of_the_first_release_keeps_its_meaning() {
    let rules = content(
        "{combat: {damage: 3, interval_ticks: 20}, towers: {sugar: {bonus: 100}, basic: {element: fire}}}",
    );
    let duel = crate::duel(&[("barricade", 1)], &[&format!("{DUMMY}:element=air")]);
    let game = duel.place(15, "sugar", [2, 3]).with("ticks", 41);
    let trace = Trace::of(&parse_by(&rules, &game.0.to_string()));
    assert_eq!(trace.ticks("shot"), [0, 15, 25, 35]);
    assert_close(&trace.amounts(), &[3.0; 4]);
}

#[test]
fn a_scenarios_rules_lie_over_its_maps() {
    let game = sketch(&YARD, &[DUMMY]).with(
        "map.rules.towers.towers.own",
        defined(json!({"attack": {"damage": 7}})),
    );
    let game = game
        .with("rules.towers.towers.own.cost", 5)
        .with("starting_gold", 5);
    let game = game.place(0, "own", TOWER).wave(0).with("ticks", 30);
    assert_close(&game.trace().amounts(), &[7.0]);
    assert_eq!(
        Trace::of(&parse(&game.game().record().to_json()).unwrap()),
        game.trace()
    );
}

#[test]
fn a_tower_that_is_listed_only_needs_its_level_to_name_it() {
    let game = own(json!({"listed_only": true}), &[DUMMY]);
    assert_eq!(game.trace().refusals(), ["locked"]);
    assert_eq!(
        game.with("unlocked_buildings", json!(["own"]))
            .game()
            .towers()
            .len(),
        1
    );
}

#[test]
fn a_support_gives_each_of_its_effects_unless_the_shooter_ignores_it() {
    let lens = json!({"effect": "slow", "bonus": 30, "element": "water", "more_effects": [{"effect": "attack_speed", "bonus": 100}]});
    let with_lens = |ignores: Value| {
        let game = own(
            json!({"element": "earth", "attack": {"kind": "bolt", "ignores": ignores}}),
            &[&format!("{DUMMY}:element=water")],
        );
        let game = game.with("rules.towers.towers.lens", defined(lens.clone()));
        game.place(0, "lens", [2, 2]).with("ticks", 41).trace()
    };
    let all = with_lens(json!([]));
    assert_eq!(all.ticks("damaged"), [0, 20, 40]);
    assert_close(&all.amounts(), &[1.0; 3]);
    assert_close(&all.numbers("slowed", "share"), &[0.3; 3]);
    let none = with_lens(json!(["slow", "attack_speed"]));
    assert_close(&none.amounts(), &[1.5; 2]);
    assert!(none.ticks("slowed").is_empty());
}

#[test]
fn an_attack_and_its_splash_hit_only_their_prey() {
    for (targets, hit) in [
        ("ground", vec![1, 3]),
        ("air", vec![2]),
        ("all", vec![1, 2, 3]),
    ] {
        let attack =
            json!({"kind": "bolt", "damage": 5, "targets": targets, "effects": {"splash": 9}});
        let game = own(
            json!({"attack": attack}),
            &[DUMMY, &format!("{DUMMY}:air"), DUMMY],
        );
        let trace = game.with("ticks", 60).trace();
        let last = trace.only("tick", *trace.ticks("damaged").last().unwrap());
        assert_eq!(last.whole("damaged", "enemy"), hit);
        assert_close(&last.amounts(), &vec![5.0; hit.len()]);
    }
}

#[test]
fn a_chain_jumps_to_new_enemies_and_weakens() {
    let attack = json!({"kind": "bolt", "damage": 10, "effects": {"chain": 2}});
    let trace = own(json!({"attack": attack}), &["amount=4:health=99:speed=0"]).trace();
    assert_close(&trace.only("tick", 0).amounts(), &[10.0]);
    assert_eq!(trace.only("tick", 40).whole("damaged", "enemy"), [1, 2, 3]);
    assert_close(&trace.only("tick", 40).amounts(), &[10.0, 8.0, 6.4]);
}

#[test]
fn income_is_paid_for_whole_waves_and_ends_the_refund() {
    let game = own(
        json!({"income": 9, "income_per_upgrade": 4}),
        &["amount=1:speed=20"],
    );
    let game = game.with("victory", "free").with("starting_gold", 1000);
    let game = game
        .place(5, "own", [5, 3])
        .at(6, "upgrade", TOWER)
        .at(50, "sell", [5, 3])
        .wave(60);
    assert_eq!(game.trace().whole("earned", "gold"), [640 + 9, 709 + 13]);
    assert_eq!(
        (game.game().wave_tally().gold, game.game().tally().gold),
        (13, 22)
    );
    let quick = own(json!({"income": 9}), &["amount=1:speed=20"]).with("victory", "free");
    assert_eq!(
        quick
            .with("starting_gold", 60)
            .at(50, "sell", TOWER)
            .game()
            .gold(),
        9 + 45
    );
}

#[test]
fn the_tally_has_each_kinds_hits_and_burns() {
    let game = own(
        json!({"attack": {"damage": 6, "interval_ticks": 900, "effects": {"burn": 50}}}),
        &[DUMMY],
    );
    let game = game.place(0, "basic", [2, 1]).game();
    let [(first, most), (second, least)] = game.tally().damage_by_tower()[..] else {
        panic!("two kinds have hit");
    };
    assert_eq!(
        [first, second].map(|it| game.rules().id_of(it)),
        ["basic", "own"]
    );
    assert_close(&[most, least], &[10.0, 6.0]);
}

#[test]
fn a_bad_definition_is_named_by_place_and_cause() {
    let cases = [
        (json!({"cost": -1}), ".cost: expected a whole number"),
        (
            json!({"material": "crosbow"}),
            ".material: unknown item `crosbow`; did you mean `crossbow`?",
        ),
        (
            json!({"body": "painting"}),
            ".body: `painting` cannot stand by itself",
        ),
        (
            json!({"attack": {"kind": "laser"}}),
            ".attack.kind: unknown value `laser`; expected one of arrow, bolt, beam",
        ),
        (
            json!({"attack": {"damage": -8}}),
            ".attack.damage: -8 is not from",
        ),
        (
            json!({"attack": {"interval_ticks": 0}}),
            ".attack.interval_ticks: 0 is not from 1",
        ),
        (
            json!({"attack": {"effects": {"chain": 1.5}}}),
            ".attack.effects.chain: must be a whole number",
        ),
        (
            json!({"effect": "slo"}),
            ".effect: unknown value `slo`; did you mean `slow`?",
        ),
        (
            json!({"effect": "slow", "bonus": 1, "more_effects": [{"effect": "slow", "bonus": 2}]}),
            ": the effect `slow` is given twice",
        ),
    ];
    for (keys, message) in cases {
        let error = own(keys, &[DUMMY]).error();
        assert!(
            error.contains(&format!(
                "error: test.json: rules.towers.towers.own{message}"
            )),
            "{error}"
        );
    }
    let named = |id: &str, tower| {
        sketch(&YARD, &[DUMMY])
            .with("map.rules.towers.towers", json!({id: tower}))
            .error()
    };
    assert_eq!(
        named("basik", json!({"cost": 5})),
        "error: test.json: map.rules.towers.towers.basik: `material` is missing: a new tower needs a cost, a material and a body; did you mean `basic`?\n"
    );
    assert!(named("sell", defined(Value::Null)).contains("is the id of a tool"));
    assert!(named("<b>", defined(Value::Null)).contains("letters, digits and `_`"));
    let many = Value::from_iter((0..64).map(|it| (format!("t{it}"), defined(Value::Null))));
    let error = sketch(&YARD, &[DUMMY])
        .with("rules.towers.towers", many)
        .error();
    assert!(
        error.contains("more towers than the limit of 64"),
        "{error}"
    );
}

#[test]
fn a_map_is_blamed_for_its_own_towers_alone() {
    let idle = "towers: {idle: {cost: 5, material: stone, body: cow, effect: slow}}";
    let files =
        repository_files!().overridden_by_copy([("content/towers.yml".into(), idle.into())].into());
    let rules = Rules::load(&files, &mut Report::default()).unwrap();
    let towers = json!({"towers": {"own": defined(json!({"effect": "burn"}))}});
    let map = json!({
        "grid": ["S.C"],
        "waves": ["wave=1:entityType=ZOMBIE"],
        "rules": {"towers": towers},
    });
    let (text, mut report) = (json!({"map": map, "ticks": 1}), Report::default());
    Scenario::parse("a", &text.to_string(), &rules, &files, &mut report).unwrap();
    let causes = Vec::from_iter(report.problems().iter().map(|it| &it.cause));
    assert_eq!(causes, ["its `burn` does nothing without a `bonus`"]);
}
