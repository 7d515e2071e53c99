//! The console commands and the money that a win earns.

use rampart_content::{Report, must_be, typed_or_skipped};
use serde_json::Value;

const MONEY_MAX: f64 = 1e9;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rewards {
    /// The file that they are written in.
    pub file: String,
    /// As written, each after its place in the file. Only a server can tell which may work.
    pub commands: Vec<(String, String)>,
    /// Paid through Vault.
    pub money: f64,
    /// Whether every win earns them, and not just a player's first.
    pub repeat: bool,
    /// Whether the first win at each difficulty earns them, and not just the first at any.
    pub per_difficulty: bool,
}

impl Rewards {
    /// `prefix` leads to the keys in `file`, such as `levels[2].`. What cannot be read is skipped,
    /// so that the level stays playable.
    pub(crate) fn read(
        (file, prefix): (&str, &str),
        [commands, money, repeat, per_difficulty]: [&Value; 4],
        report: &mut Report,
    ) -> Self {
        let place = |key: &str| format!("{prefix}{key}");
        let written: Vec<Value> = match commands {
            Value::Array(lines) => lines.clone(),
            other => typed_or_skipped(file, &place("rewards"), other, report).unwrap_or_default(),
        };
        let mut commands = Vec::new();
        for (index, line) in written.iter().enumerate() {
            let place = place(&format!("rewards[{index}]"));
            let line: Option<String> = typed_or_skipped(file, &place, line, report);
            commands.extend(
                line.filter(|it| !it.trim().is_empty())
                    .map(|it| (place, it)),
            );
        }
        let money = typed_or_skipped(file, &place("reward_money"), money, report);
        let mut money = money.unwrap_or_default();
        if let Err(cause) = must_be(0.0..=MONEY_MAX)(&money, &()) {
            report.skip(file, place("reward_money"), cause);
            money = 0.0;
        }
        let mut flag = |key, value| typed_or_skipped(file, &place(key), value, report);
        Self {
            file: file.to_owned(),
            commands,
            money,
            repeat: flag("repeat_rewards", repeat).unwrap_or_default(),
            per_difficulty: flag("rewards_per_difficulty", per_difficulty).unwrap_or_default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.commands.is_empty() && self.money == 0.0
    }
}
