//! The rules, checked through the same scenarios and trace that `rampart simulate` has.

mod breeds;
mod combat;
mod definitions;
mod economy;
mod files;
mod goals;
mod manual;
mod paths;
mod properties;
mod recording;
mod supports;
mod tables;
mod tricks;
mod waves;

use std::sync::LazyLock;

use rampart_content::{Report, repository_files};
use rampart_defence::{Game, Rules, Scenario, TowerKind, trace_line};
use serde_json::{Value, json};

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let mut report = Report::default();
    let rules = Rules::load(&repository_files!(), &mut report);
    assert_eq!(report.to_string(), "");
    rules.unwrap()
});

fn tower(id: &str) -> TowerKind {
    RULES.kind_named(id).unwrap()
}

/// Those that a level offers unless it lists others.
fn eleven() -> [TowerKind; 11] {
    let offered = RULES.kinds().filter(|&kind| !RULES.tower(kind).listed_only);
    Vec::from_iter(offered).try_into().unwrap()
}

/// A tower at [`TOWER`] has free squares all round, and is 6 blocks from the spawn.
const YARD: [&str; 5] = [
    "#S..........C",
    ".............",
    ".............",
    ".............",
    ".............",
];
const TOWER: [i32; 2] = [1, 2];
const AROUND: [[i32; 2]; 8] = [
    [0, 1],
    [1, 1],
    [2, 1],
    [0, 2],
    [2, 2],
    [0, 3],
    [1, 3],
    [2, 3],
];

/// One enemy that stands still and does not die.
const DUMMY: &str = "amount=1:health=8000:speed=0";

/// A scenario being written.
#[derive(Clone)]
struct Sketch(Value);

/// `waves` are entries of wave 1 and zombies, unless they say otherwise.
fn sketch(grid: &[&str], waves: &[&str]) -> Sketch {
    let complete = |entry: &&str| {
        let wave = if entry.contains("wave=") {
            ""
        } else {
            "wave=1:"
        };
        format!("{wave}entityType=ZOMBIE:{entry}")
    };
    let waves: Vec<_> = waves.iter().map(complete).collect();
    Sketch(json!({
        "map": { "grid": grid, "waves": waves },
        // Pinned, so that balancing the game breaks no test of its rules.
        "rules": { "enemies": { "spawn_interval_ticks": 10, "build_ticks": 600 } },
        "starting_gold": 1_000_000_000_000_u64,
        "ticks": 400,
        "actions": [],
    }))
}

/// A Basic Tower with these supports and levels beside it, and a wave from tick 0.
fn duel(supports: &[(&str, u8)], waves: &[&str]) -> Sketch {
    let mut sketch = sketch(&YARD, waves).place(0, "basic", TOWER);
    for (&(tower, level), at) in supports.iter().zip(AROUND) {
        sketch = sketch.place(0, tower, at).upgrade(at, level - 1);
    }
    sketch.wave(0)
}

impl Sketch {
    fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        *key.split('.')
            .fold(&mut self.0, |inner, key| &mut inner[key]) = value.into();
        self
    }

    fn act(mut self, action: Value) -> Self {
        self.0["actions"].as_array_mut().unwrap().push(action);
        self
    }

    fn at(self, tick: u32, verb: &str, at: [i32; 2]) -> Self {
        self.act(json!({ "tick": tick, "do": verb, "at": at }))
    }

    fn place(self, tick: u32, tower: &str, at: [i32; 2]) -> Self {
        self.act(json!({ "tick": tick, "do": "place", "tower": tower, "at": at }))
    }

    fn upgrade(self, at: [i32; 2], times: u8) -> Self {
        (0..times).fold(self, |sketch, _| sketch.at(0, "upgrade", at))
    }

    fn wave(self, tick: u32) -> Self {
        self.act(json!({ "tick": tick, "do": "next_wave" }))
    }

    fn scenario(&self) -> Scenario {
        parse(&self.0.to_string()).unwrap_or_else(|report| panic!("{report}"))
    }

    fn error(&self) -> String {
        parse(&self.0.to_string()).expect_err("the scenario is bad")
    }

    fn game(&self) -> Game {
        self.scenario().play()
    }

    fn trace(&self) -> Trace {
        Trace::of(&self.scenario())
    }
}

fn parse(text: &str) -> Result<Scenario, String> {
    let mut report = Report::default();
    let scenario = Scenario::parse("test.json", text, &RULES, &repository_files!(), &mut report);
    scenario.ok_or_else(|| report.to_string())
}

#[derive(Debug, PartialEq)]
struct Trace(Vec<Value>);

impl Trace {
    fn of(scenario: &Scenario) -> Self {
        let (mut playback, mut lines) = (scenario.playback(), Vec::new());
        while let Some(tick) = playback.advance() {
            let game = playback.game();
            let events = game.events().iter();
            lines.extend(events.filter_map(|event| trace_line(game, tick, event)));
        }
        Self(lines)
    }

    fn only(&self, key: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        Self(
            self.0
                .iter()
                .filter(|line| line[key] == value)
                .cloned()
                .collect(),
        )
    }

    fn values(&self, event: &str, key: &str) -> impl Iterator<Item = Value> {
        self.only("event", event)
            .0
            .into_iter()
            .map(move |line| line[key].clone())
    }

    fn whole(&self, event: &str, key: &str) -> Vec<u64> {
        self.values(event, key)
            .map(|value| value.as_u64().unwrap())
            .collect()
    }

    fn numbers(&self, event: &str, key: &str) -> Vec<f64> {
        self.values(event, key)
            .map(|value| value.as_f64().unwrap())
            .collect()
    }

    fn ticks(&self, event: &str) -> Vec<u64> {
        self.whole(event, "tick")
    }

    fn amounts(&self) -> Vec<f64> {
        self.numbers("damaged", "amount")
    }

    fn refusals(&self) -> Vec<Value> {
        self.values("refused", "reason").collect()
    }
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64]) {
    let is_close = |(a, b): (&f64, &f64)| (a - b).abs() < 1e-9;
    let same = found.len() == expected.len() && found.iter().zip(expected).all(is_close);
    assert!(same, "found {found:?}, expected {expected:?}");
}
