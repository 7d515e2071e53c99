mod bots;
mod fairness;
mod files;
mod playing;
mod rating;

use std::sync::{Arc, LazyLock};

use rampart_content::{Files, Report, merge, repository_files};
use rampart_defence::Rules;
use rampart_versus::{Recording, Versus, trace_lines};
use serde_json::{Value, json};

static FILES: LazyLock<Files> = LazyLock::new(|| repository_files!());
static VERSUS: LazyLock<Versus> = LazyLock::new(|| load(&FILES).unwrap());

/// An error is the report, which may have no more than a warning.
fn load(files: &Files) -> Result<Versus, String> {
    let mut report = Report::default();
    let rules = Arc::new(Rules::load(files, &mut report).unwrap());
    let versus = Versus::load(files, &rules, &mut report);
    let versus = versus.filter(|_| report.problems().is_empty());
    versus.ok_or_else(|| report.to_string())
}

fn parse(text: &str) -> Result<Recording, String> {
    let mut report = Report::default();
    let recording = Recording::parse("match.json", text, &FILES, &mut report);
    recording.ok_or_else(|| report.to_string())
}

/// A short match with round figures, and `changes` laid over it. A runt takes 30 ticks to cross.
fn sketch(changes: Value) -> Recording {
    let send = |from_seconds: u32, price: u32, income: u32, enemy: &str| json!({"from_seconds": from_seconds, "price": price, "income": income, "enemy": enemy});
    let mut file = json!({
        "versus": "sketch",
        "map": {"players": 1, "grid": ["....", "S..C", "...."]},
        "figures": {
            "starting_gold": 100,
            "starting_income": 10,
            "income_seconds": 5,
            "castle_health": 3,
            "waiting_max": 2,
            "towers": ["basic", "barricade", "obsidian", "explosion"],
            "sends": {
                "runt": send(0, 10, 1, "entityType=ZOMBIE:health=1:speed=6:bounty=4"),
                "pack": send(2, 20, 3, "entityType=SLIME:amount=2:health=2:speed=3:split=2"),
            },
            "late": {
                "from_seconds": 20,
                "waves": 2,
                "wave_seconds": 5,
                "health_factor": 3,
                "enemy": "entityType=BEE:health=2:speed=6:air:bounty=0",
            },
        },
    });
    merge(&mut file, changes);
    parse(&file.to_string()).unwrap()
}

fn trace(recording: &Recording) -> Vec<Value> {
    let (mut playback, mut lines) = (recording.playback(), Vec::new());
    while let Some(tick) = playback.advance() {
        lines.extend(trace_lines(playback.played(), tick));
    }
    lines
}
