//! The database's copies of snapshots, which only an admin's command ever restores.

use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::{
    Bytes, CloseView, Frame, LoadInventory, ReadPlayerData, ReadStoredInventory, SavePlayer,
    StoreInventory, Uuid,
};
use rampart_store::{self as store, Answer, Query, Write};

use super::machine::News;
use super::records::{Record, ReturnPoint, Snapshot};
use super::{erase, write};
use crate::Defence;

const PENDING_LISTED_MAX: u32 = 200;
const RETRY_TICKS: u64 = 200;

/// A counter that is 1 from a player's leaving for an arena of this server until their things are home.
fn pending_key(cx: &Cx) -> String {
    format!("td.snapshot_pending.{}", cx.server().id)
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    let list = "rampart snapshots <player>";
    routes
        .command(list, Defence::list_snapshots)
        .even_when_off();
    let restore = "rampart snapshots restore <player> <number>";
    routes
        .command(restore, Defence::restore_snapshot)
        .even_when_off();
}

impl Defence {
    pub(super) fn archive(&mut self, cx: &mut Cx, player: Uuid, record: Bytes) {
        let snapshot = store::Snapshot {
            time_ms: cx.now_ms(),
            bytes: record.0,
        };
        cx.store.write(Write::Snapshot { player, snapshot });
    }

    pub(super) fn is_pending(cx: &Cx, player: Uuid) -> bool {
        cx.counter(player, &pending_key(cx)) != 0
    }

    pub(super) fn note_pending(&mut self, cx: &mut Cx, player: Uuid, is_pending: bool) {
        cx.set_counter(player, &pending_key(cx), is_pending.into());
        self.read_pending(cx);
    }

    pub(crate) fn read_pending(&mut self, cx: &mut Cx) {
        let query = Query::TopCounters {
            key: pending_key(cx),
            count: PENDING_LISTED_MAX,
        };
        cx.query(query, |defence: &mut Self, cx, answer| {
            let passages = &mut defence.passages;
            if let Answer::TopCounters(players) = answer {
                passages.pending = Some(players.into_iter().map(|it| it.name).collect());
                return;
            }
            passages.pending = None;
            if !std::mem::replace(&mut passages.will_read_pending, true) {
                cx.after(RETRY_TICKS, |defence: &mut Self, cx| {
                    defence.passages.will_read_pending = false;
                    defence.read_pending(cx);
                });
            }
        });
    }

    fn list_snapshots(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (sender, typed) = (call.sender, call.word("player"));
        let name = typed.to_owned();
        cx.with_profile(self, (sender, typed), move |_, cx, player, _| {
            with_snapshots(cx, sender, player, move |_, cx, snapshots| {
                let title = text!("td.snapshots.title", player = name);
                cx.tell(sender, &title.with("count", snapshots.len()));
                for (number, stored) in (1..).zip(snapshots) {
                    describe(cx, sender, number, &stored);
                }
            });
        });
        Ok(())
    }

    fn restore_snapshot(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (sender, player) = (call.sender, call.target(cx)?);
        let number: usize = call.number("number", 1..=100)?;
        with_snapshots(cx, sender, player, move |defence, cx, snapshots| {
            let stored = snapshots.get(number - 1);
            let refusal = match stored.map(|stored| Snapshot::decode(&stored.bytes)) {
                _ if defence.passages.is_away(player) => text!("td.snapshots.in_game"),
                Some(Ok(snapshot)) if !defence.passages.has_things(player) => {
                    return release(cx, sender, player, snapshot);
                }
                Some(Ok(snapshot)) => return swap_inventory(cx, sender, player, snapshot),
                Some(Err(error)) => unreadable(number, &error.to_string()),
                None => text!("td.snapshots.no_such", number = number),
            };
            cx.tell(sender, &refusal);
        });
        Ok(())
    }
}

/// Goes on with the player's snapshots, the latest first.
fn with_snapshots(
    cx: &mut Cx,
    sender: Sender,
    player: Uuid,
    then: impl FnOnce(&mut Defence, &mut Cx, Vec<store::Snapshot>) + Send + 'static,
) {
    cx.query(
        Query::Snapshots(player),
        move |defence, cx, answer| match answer {
            Answer::Snapshots(snapshots) => then(defence, cx, snapshots),
            _ => cx.tell(sender, &text!("command.store_failed")),
        },
    );
}

fn describe(cx: &mut Cx, sender: Sender, number: usize, stored: &store::Snapshot) {
    let minutes = (cx.now_ms() - stored.time_ms).max(0) / 60_000;
    let bytes = match Snapshot::decode(&stored.bytes) {
        Ok(snapshot) => snapshot.inventory,
        Err(error) => return cx.tell(sender, &unreadable(number, &error.to_string())),
    };
    cx.ask(
        &ReadStoredInventory { bytes },
        move |_: &mut Defence, cx, slots| {
            let line = match slots {
                Ok(slots) => text!("td.snapshots.line", number = number)
                    .with("hours", minutes / 60)
                    .with("minutes", minutes % 60)
                    .with(
                        "items",
                        slots.iter().flatten().map(|it| it.amount).sum::<u32>(),
                    ),
                Err(failure) => unreadable(number, &failure.cause),
            };
            cx.tell(sender, &line);
        },
    );
}

/// Puts `chosen` in the place of withheld or unfetched things, to come back where the player is.
fn release(cx: &mut Cx, sender: Sender, player: Uuid, chosen: Snapshot) {
    let bytes = chosen.inventory.clone();
    cx.ask(
        &ReadStoredInventory { bytes },
        move |_: &mut Defence, cx, readable| {
            if let Err(failure) = readable {
                return cx.tell(sender, &text!("td.snapshots.failed", cause = failure.cause));
            }
            let key = Snapshot::KEY.into();
            cx.ask(
                &ReadPlayerData { player, key },
                move |defence: &mut Defence, cx, withheld| {
                    // A later release may be able to read it.
                    if let Some(withheld) =
                        withheld.ok().flatten().filter(|it| *it != chosen.encode())
                    {
                        defence.archive(cx, player, withheld);
                    }
                    cx.push(&write(player, &chosen));
                    cx.push(&erase::<ReturnPoint>(player));
                    cx.tell(
                        sender,
                        &text!("td.snapshots.released", player = cx.name(player)),
                    );
                    defence.hear(player, News::Released);
                    defence.advance(cx, player);
                },
            );
        },
    );
}

/// What the player carries now becomes their latest snapshot, so that this can be undone.
fn swap_inventory(cx: &mut Cx, sender: Sender, player: Uuid, chosen: Snapshot) {
    let close = |group: &mut Frame| group.push(&CloseView { player });
    cx.ask_after(
        close,
        &StoreInventory { player },
        move |_: &mut Defence, cx, carried| {
            let Ok(inventory) = carried else {
                return cx.tell(sender, &text!("command.failed"));
            };
            let carried = Snapshot {
                inventory,
                ..chosen
            };
            let load = |group: &mut Frame| {
                group.push(&LoadInventory {
                    player,
                    bytes: Some(chosen.inventory),
                });
                group.push(&SavePlayer { player });
            };
            cx.group(
                load,
                move |defence: &mut Defence, cx, loaded| match loaded {
                    Ok(()) => {
                        defence.archive(cx, player, carried.encode());
                        cx.tell(
                            sender,
                            &text!("td.snapshots.restored", player = cx.name(player)),
                        );
                    }
                    Err(failure) => {
                        cx.tell(sender, &text!("td.snapshots.failed", cause = failure.cause))
                    }
                },
            );
        },
    );
}

fn unreadable(number: usize, cause: &str) -> Text {
    text!("td.snapshots.unreadable", number = number, cause = cause)
}
