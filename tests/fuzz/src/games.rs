//! Scenarios, saved games, weekly challenges and matches. One that is valid plays, and its
//! recording plays the same.

use rampart_campaign::Challenge;
use rampart_content::Report;
use rampart_defence::{Game, Scenario};
use rampart_versus::{Match, Recording, Side};

use crate::files::{CATALOGUE, DEFAULTS, RULES, fixtures, parts, samples};
use crate::{Parser, Seeds, seeds};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("scenario", scenario, scenario_seeds),
    Parser("saved-game", saved_game, || {
        let beginning = format!(r#"{{"version": 3, "ticks": 300, "map": {MAP}}}"#);
        seeds(&[&format!("{beginning}\0{ACTIONS}")])
    }),
    Parser("weekly", challenge, || fixtures(&["weekly"])),
    Parser("match", versus, match_seeds),
];

/// Long enough for a wave to spawn and be shot at.
const TICKS_MAX: u32 = 300;

const MAP: &str = r#"{"grid": ["S...C", ".....", "....."],
    "waves": ["wave=1:entityType=ZOMBIE:amount=2:fast"]}"#;
const ACTIONS: &str = r#"[{"tick": 0, "do": "place", "tower": "basic", "at": [2, 2]},
    {"tick": 1, "do": "next_wave"}]"#;

fn scenario(input: &[u8]) -> bool {
    let (text, mut report) = (String::from_utf8_lossy(input), Report::default());
    let scenario = Scenario::parse("game.json", &text, &RULES, &DEFAULTS, &mut report);
    scenario.map(play_twice).is_some()
}

fn scenario_seeds() -> Seeds {
    let mut all = fixtures(&["replay"]);
    let campaigns = DEFAULTS.list("campaigns").into_iter();
    let maps = campaigns.flat_map(|it| samples(&format!("resources/campaigns/{it}"), &["level"]));
    all.extend(maps.chain([MAP.into()]).map(|map| {
        let map = String::from_utf8_lossy(&map);
        format!(r#"{{"ticks": 300, "map": {map}, "actions": {ACTIONS}}}"#).into_bytes()
    }));
    all
}

/// Its beginning, and then lists of actions.
fn saved_game(input: &[u8]) -> bool {
    let mut parts = parts(input).map(String::from_utf8_lossy);
    let Ok(mut scenario) = recording(&parts.next().unwrap_or_default()) else {
        return false;
    };
    let is_whole = parts.all(|list| scenario.add_actions(&list).is_ok());
    is_whole.then(|| play_twice(scenario)).is_some()
}

fn challenge(input: &[u8]) -> bool {
    Challenge::read(&String::from_utf8_lossy(input), &RULES, &CATALOGUE).is_ok()
}

fn recording(text: &str) -> Result<Scenario, Report> {
    let mut report = Report::default();
    Scenario::parse_recording("game.json", text, &RULES, &DEFAULTS, &mut report).ok_or(report)
}

fn play_twice(mut scenario: Scenario) {
    scenario.ticks = scenario.ticks.min(TICKS_MAX);
    let game = scenario.play();
    let replay = recording(&game.record().to_json()).unwrap_or_else(|report| panic!("{report}"));
    let state = |game: &Game| (game.gold(), game.outcome());
    assert_eq!(state(&replay.play()), state(&game));
}

fn versus(input: &[u8]) -> bool {
    let parse = |text: &str| {
        let mut report = Report::default();
        Recording::parse("match.json", text, &DEFAULTS, &mut report).ok_or(report)
    };
    let Ok(mut recording) = parse(&String::from_utf8_lossy(input)) else {
        return false;
    };
    recording.ticks = recording.ticks.min(TICKS_MAX);
    let played = recording.play();
    let replay = parse(&played.record().to_json()).unwrap_or_else(|report| panic!("{report}"));
    let state = |it: &Match| {
        let gold = [Side::Red, Side::Blue].map(|side| it.board(side).gold());
        (gold, it.verdict())
    };
    assert_eq!(state(&replay.play()), state(&played));
    true
}

/// The fixture with its first moves, and with ever more left to the content.
fn match_seeds() -> Seeds {
    let text = String::from_utf8_lossy(&fixtures(&["match"])[0]).into_owned();
    let mut tree = rampart_content::parse_json("", &text).expect("it is JSON");
    let actions = tree["actions"].as_array_mut().expect("it is a list");
    actions.truncate(12);
    let mut all = vec![tree.to_string().into_bytes()];
    for key in ["rules", "figures", "map"] {
        tree[key].take();
        all.push(tree.to_string().into_bytes());
    }
    all
}
