//! What only a running feature reads: command lines, `lobby.json`, players' data and the config.

use std::cell::Cell;
use std::rc::Rc;

use rampart_content::Report;
use rampart_host::{Loaded, Sender};
use rampart_protocol::{Bytes, CompletionAsked, ReadPlayerData, Uuid};
use rampart_testkit::Bench;

use crate::bench::{FEATURES, bench, on_shared_bench};
use crate::files::{DEFAULTS, fixtures, folder_with, over, samples, sections};
use crate::{Parser, Seeds, pick, picking};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("commands", commands, command_seeds),
    Parser("lobby", lobby, || fixtures(&["lobby"])),
    Parser("player-data", player_data, player_data_seeds),
    Parser("settings", settings, settings_seeds),
];

/// The commands with these words look beyond the bench, or take a path.
const UNTYPED: [&str; 3] = ["doctor", "import", "export"];

/// Each key, and how the names of its fixtures start.
const PLAYER_DATA: [(&str, &str); 7] = [
    ("snapshot", "snapshot"),
    ("return_point", "return-point"),
    ("arena_inventory", "arena-inventory"),
    ("hurried_home", "hurried-home"),
    ("receipts", "receipts"),
    ("health", "health"),
    ("gifts", "gifts"),
];
const SETTINGS: [&str; 4] = [
    "config.yml",
    "content/arenas.yml",
    "content/controls.yml",
    "content/doctor.yml",
];

fn commands(input: &[u8]) -> bool {
    let input = String::from_utf8_lossy(input);
    let is_typed = |line: &&str| !UNTYPED.iter().any(|it| line.to_lowercase().contains(it));
    let lines = input.lines().filter(is_typed);
    on_shared_bench(|bench, player| lines.filter(|it| type_line(bench, player, it)).count() > 0)
}

/// A player completes and types it, and then the console does. False if it gets no answer.
fn type_line(bench: &mut Bench, player: Uuid, line: &str) -> bool {
    let mut words = Vec::from_iter(line.split(' ').map(str::to_owned));
    let command = words.remove(0);
    // The server passes on no other command.
    if !["td", "campaign", "job", "gear", "skill", "stuff", "rampart"].contains(&&*command) {
        return false;
    }
    bench.send(Some(player), &CompletionAsked { command, words });
    bench.command(player, line);
    let at_once = bench.command(Sender::Console, line);
    bench.tick(1);
    !at_once.is_empty() || !bench.chat().is_empty()
}

/// Each command's usage, with plausible arguments and with extreme ones.
fn command_seeds() -> Seeds {
    let loaded = Loaded::read(&DEFAULTS, FEATURES, &mut Report::default());
    let commands = loaded.expect("the defaults are valid").commands();
    let line = |usage: &str, other| {
        let words = usage[1..].split(' ');
        let words = words.map(|word| match word.trim_matches(['<', '>', '[', ']', '.']) {
            fixed if fixed == word => word,
            "player" => "Bob",
            "job" => "miner",
            "level" if usage.starts_with("/td") => "meadow",
            "duration" => "1h30m",
            _ => other,
        });
        Vec::from_iter(words).join(" ") + "\n"
    };
    let seed = |[usage, ..]: &[String; 3]| {
        let others = ["2", "-2147483648", "9223372036854775807", "<b>é"];
        String::from_iter(others.map(|other| line(usage, other))).into_bytes()
    };
    commands.iter().map(seed).collect()
}

fn lobby(input: &[u8]) -> bool {
    let folder = folder_with([("lobby.json", input)]);
    let mut bench = bench(folder.path());
    bench.join("Ada");
    bench.tick(21);
    let listed = bench.command(Sender::Console, "td lobby list");
    bench.command(Sender::Console, "td lobby remove 1");
    listed.iter().any(|line| line.contains("world"))
}

/// A player joins with these bytes under one key. False if nothing asks for them.
fn player_data(input: &[u8]) -> bool {
    let Some((&(key, _), data)) = pick(&PLAYER_DATA, input) else {
        return false;
    };
    let unread = Rc::new(Cell::new(Some(Bytes(data.to_vec()))));
    let held = unread.clone();
    on_shared_bench(|bench, _| {
        bench.answer(move |it: ReadPlayerData| Ok((it.key == key).then(|| held.take()).flatten()));
        bench.join("Cy");
        // Gifts wait until other plugins have had their time.
        bench.tick(12);
        unread.take().is_none()
    })
}

fn player_data_seeds() -> Seeds {
    let keys = PLAYER_DATA.into_iter().enumerate();
    keys.flat_map(|(index, (_, start))| picking(index, fixtures(&[start])))
        .collect()
}

fn settings(input: &[u8]) -> bool {
    pick(&SETTINGS, input).is_some_and(|(&path, text)| {
        let files = over(&DEFAULTS, [(path, text)]);
        !rampart_engine::check(&files).has_errors()
    })
}

fn settings_seeds() -> Seeds {
    let seeds = |(index, path)| {
        let bundled = DEFAULTS.text(path).map(String::into_bytes);
        let text = bundled.unwrap_or_else(|_| samples("resources/config", &[""]).concat());
        picking(index, sections(&text))
    };
    SETTINGS.into_iter().enumerate().flat_map(seeds).collect()
}
