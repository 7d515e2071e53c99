//! The store's journal, and the texts in its rows that features read.

use std::time::Duration;

use rampart_host::Sender;
use rampart_store::{Debt, GameChange, Settings, Standing, Store, Write, new_id};

use crate::bench::on_shared_bench;
use crate::files::{fixtures, folder_with};
use crate::{Parser, Seeds};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("journal", journal, || fixtures(&["journal"])),
    Parser("reward", reward, reward_seeds),
    Parser("team", team, || fixtures(&["saved-team"])),
];

const BEGINNING: &str = r#"{"version": 3, "ticks": 0, "map": {"grid": ["S...C"],
    "waves": ["wave=1:entityType=ZOMBIE"]}}"#;

/// Its writes go into a new SQLite file. A store that has opened must open again.
fn journal(input: &[u8]) -> bool {
    let folder = folder_with([("pending-writes.jsonl", input)]);
    let open = || Store::open(Settings::default(), folder.path()).map(|store| store.flush());
    let opens = open().is_ok();
    if opens {
        open().expect("it has opened before");
    }
    opens
}

/// An admin lists it, has it paid, and drops it.
fn reward(input: &[u8]) -> bool {
    on_shared_bench(|bench, player| {
        let store = &mut bench.cx().store;
        let debts = vec![Debt {
            id: new_id(),
            stamp: store.stamp(),
            revision: 0,
            standing: Standing::Owed,
            content: String::from_utf8_lossy(input).into(),
        }];
        let once = None;
        store.write(Write::Owe {
            player,
            once,
            debts,
        });
        let answers = ["Ada", "retry Ada all", "drop Ada all"].map(|words| {
            let mut lines = bench.command(Sender::Console, &format!("rampart rewards {words}"));
            bench.tick(2);
            lines.extend(bench.chat());
            lines.concat()
        });
        !answers[0].contains("left as it is")
    })
}

fn reward_seeds() -> Seeds {
    let file = fixtures(&["rewards"]).concat();
    let lines = file.split_inclusive(|&byte| byte == b'\n');
    lines.map(Vec::from).collect()
}

/// Its player resumes a saved game with this team.
fn team(input: &[u8]) -> bool {
    on_shared_bench(|bench, player| {
        let store = &mut bench.cx().store;
        let game = store.open_game(new_id());
        let (level, beginning) = ("meadow".into(), BEGINNING.into());
        store.change_game(
            game.id(),
            GameChange::Begin {
                player,
                level,
                beginning,
            },
        );
        let (ticks, state, moves) = (0, String::from_utf8_lossy(input).into(), None);
        store.change_game(
            game.id(),
            GameChange::Advance {
                ticks,
                state,
                moves,
            },
        );
        drop(game);
        let mut chat = bench.command(player, "td resume").concat();
        // Another thread reads the game.
        while !chat.contains("being built") && !chat.contains("<red>") {
            std::thread::sleep(Duration::from_micros(50));
            bench.tick(1);
            chat = bench.chat().concat();
        }
        // No chunk loads, so it is called off.
        bench.tick(3);
        chat.contains("being built")
    })
}
