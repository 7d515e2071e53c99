//! The acts on a player's items. Each changes the inventory and its record in one group.

use rampart_host::{Cx, text};
use rampart_protocol::{
    Bytes, CloseView, Contents, Failure, Frame, LoadInventory, PlayMode, ReadStoredInventory,
    SavePlayer, SetFlight, SetHeldSlot, Slot, SlotChange, StoreInventory, Uuid, WriteSlots,
};

use super::look::{Sight, carried};
use super::records::{ArenaInventory, Record, ReturnPoint, SNAPSHOT_BYTES_MAX, Snapshot, Things};
use super::travel::own_flight;
use super::{erase, write};
use crate::Defence;
use crate::tools::Tool;

/// The slots of an inventory that a closing view hands its items back to.
const STORAGE_SLOTS: usize = 36;
const CHEST_ROW_SLOTS: usize = 9;

impl Defence {
    pub(super) fn put_away(&mut self, cx: &mut Cx, sight: Sight, is_first: bool) {
        let player = sight.player;
        // Another plugin's menu may put the inventory right as it closes, so closing comes first,
        // unless it would drop something. Then it follows the emptying, and all is kept as gifts.
        // Gifts may come back in Survival, so what was made in Creative is left to drop.
        let close = |group: &mut Frame| {
            if sight.body.mode == PlayMode::Creative || !may_spill(&sight.contents) {
                group.push(&CloseView { player });
            }
        };
        let body = sight.body.clone();
        let earlier = sight.point.clone().filter(|_| !is_first);
        let flight = match earlier.as_ref().map(|it| it.things) {
            Some(Things::InHand(flight)) => flight,
            _ => body.flight,
        };
        let point = earlier.unwrap_or_else(|| ReturnPoint::new(body.place, body.mode));
        let point = point.with(Things::PutAway);
        let store = move |defence: &mut Self, cx: &mut Cx, stored: Result<Bytes, _>| match stored {
            Ok(inventory) if inventory.0.len() <= SNAPSHOT_BYTES_MAX => {
                let snapshot = Snapshot {
                    held_slot: body.held_slot,
                    flight,
                    inventory,
                };
                swap_for_records(cx, player, (snapshot, point), is_first);
            }
            Ok(_) if is_first => defence.turn_away(cx, player, &text!("td.join.too_much")),
            Ok(_) => defence.fail(cx, player, "the inventory holds too much data"),
            Err(Failure { cause, .. }) => defence.fail(cx, player, &cause),
        };
        cx.ask_after(close, &StoreInventory { player }, store);
    }

    pub(super) fn stow(cx: &mut Cx, player: Uuid) {
        cx.ask(
            &StoreInventory { player },
            move |defence: &mut Self, cx, stored| match stored {
                Ok(inventory) => attempt(cx, player, |group| {
                    group.push(&write(player, &ArenaInventory(inventory)));
                    group.push(&load(player, None));
                }),
                Err(failure) => defence.fail(cx, player, &failure.cause),
            },
        );
    }

    pub(super) fn unstow(cx: &mut Cx, sight: Sight) {
        let (player, inventory) = (sight.player, sight.stowed.map(|it| it.0));
        attempt(cx, player, |group| {
            group.push(&load(player, inventory));
            group.push(&erase::<ArenaInventory>(player));
        });
    }

    pub(super) fn keep_gifts(&mut self, cx: &mut Cx, player: Uuid) {
        self.empty_hands(cx, player, move |defence, cx, emptied| {
            if let Err(cause) = emptied {
                defence.fail(cx, player, &cause);
            }
        });
    }

    pub(super) fn drop_tools(cx: &mut Cx, sight: &Sight) {
        let tools = carried(&sight.contents).filter(|(_, it)| Tool::is_one(it));
        let changes = tools.map(|(slot, it)| SlotChange::replace(slot, Some(it), None));
        let (player, changes) = (sight.player, changes.collect());
        attempt(cx, player, |it| it.push(&WriteSlots { player, changes }));
    }

    pub(super) fn equip(&mut self, cx: &mut Cx, player: Uuid) {
        let changes = self.tools_for(cx, player);
        attempt(cx, player, |group| {
            group.push(&WriteSlots { player, changes });
            group.push(&SetHeldSlot { player, slot: 0 });
        });
        self.hover(cx, player);
    }

    pub(super) fn inspect(&mut self, cx: &mut Cx, sight: &Sight) {
        let Some(snapshot) = sight.readable_snapshot() else {
            return;
        };
        let (player, bytes) = (sight.player, snapshot.inventory.clone());
        let is_recovery = self.passages.trip(player).is_some_and(|it| it.is_recovery);
        let is_held = |index: usize| matches!(sight.contents.inventory.get(index), Some(Some(_)));
        let held: Vec<_> = (0..sight.contents.inventory.len()).map(is_held).collect();
        cx.push(&CloseView { player });
        cx.ask(
            &ReadStoredInventory { bytes },
            move |defence: &mut Self, cx, kept| {
                let kept = match kept {
                    Ok(kept) => kept,
                    Err(failure) => return defence.fail(cx, player, &failure.cause),
                };
                // A plugin that missed their leaving has loaded its own copy of what the snapshot holds.
                let slots = (0..).zip(kept).zip(held).filter(|it| is_recovery && it.1);
                for (index, item) in slots.filter_map(|((index, item), _)| Some((index, item?))) {
                    let copy = SlotChange::replace(Slot::Inventory { index }, Some(&item), None);
                    let changes = vec![copy];
                    cx.ask(&WriteSlots { player, changes }, |_: &mut Self, _, _| {});
                }
            },
        );
    }

    pub(super) fn restore(cx: &mut Cx, sight: &Sight, in_arenas: bool) {
        let Some(snapshot) = sight.readable_snapshot() else {
            return;
        };
        let (player, flight, slot) = (sight.player, own_flight(sight), snapshot.held_slot);
        // The inventory goes last: were it restored and the record not erased, it would be doubled.
        attempt(cx, player, |group| {
            group.push(&SetFlight { player, flight });
            group.push(&SetHeldSlot { player, slot });
            group.push(&load(player, Some(snapshot.inventory.clone())));
            group.push(&erase::<Snapshot>(player));
            if let Some(point) = sight.point.clone() {
                let things = match in_arenas {
                    true => Things::InHand(snapshot.flight),
                    false => Things::PutAway,
                };
                group.push(&write(player, &point.with(things)));
            }
        });
    }

    /// The snapshot stays as it is. Each login tries it again.
    pub(super) fn report_unreadable(&mut self, cx: &mut Cx, sight: &Sight) {
        let player = sight.player;
        let failure = self.passages.trip(player).and_then(|it| it.failure.take());
        let cause = sight.snapshot.clone().and_then(Result::err).or(failure);
        let (name, cause) = (cx.name(player), cause.unwrap_or_default());
        tracing::error!(
            "The snapshot of {name} cannot be restored, and is kept: {cause}. \
             See /rampart snapshots {name}"
        );
        cx.tell(player, &text!("td.restore_failed"));
        cx.push(&erase::<ReturnPoint>(player));
        cx.push(&SavePlayer { player });
        self.note_pending(cx, player, true);
        self.hand_over_gifts(cx, player);
    }

    pub(super) fn keep_for_home_world(&mut self, cx: &mut Cx, sight: Sight) {
        let (player, Some(point)) = (sight.player, sight.point) else {
            return;
        };
        let (name, world) = (cx.name(player), &point.place.world);
        tracing::warn!(
            "{name} cannot be taken back to the world {world}, so their things are kept until they \
             enter it. To give them where they are, see /rampart snapshots {name}"
        );
        cx.tell(player, &text!("td.kept_for_world", world = world));
        cx.push(&write(player, &point.with(Things::KeptForHome)));
        cx.push(&SavePlayer { player });
    }

    fn fail(&mut self, cx: &Cx, player: Uuid, cause: &str) {
        if let Some(trip) = self.passages.trip(player) {
            tracing::warn!(
                "The items of {} could not be moved: {cause}",
                cx.name(player)
            );
            trip.failure = Some(cause.to_owned());
        }
    }
}

fn swap_for_records(cx: &mut Cx, player: Uuid, records: (Snapshot, ReturnPoint), is_first: bool) {
    let (snapshot, point) = records;
    let swap = |group: &mut Frame| {
        group.push(&write(player, &point));
        group.push(&write(player, &snapshot));
        group.push(&load(player, None));
    };
    let copy = is_first.then(|| snapshot.clone());
    cx.group(swap, move |defence: &mut Defence, cx, swapped| {
        if let Err(failure) = swapped {
            cx.push(&erase::<Snapshot>(player));
            return defence.fail(cx, player, &failure.cause);
        }
        cx.push(&CloseView { player });
        if let Some(snapshot) = copy {
            defence.archive(cx, player, snapshot.encode());
            defence.note_pending(cx, player, true);
        }
    });
}

/// Whether the open view may hold more than the inventory has room for. A chest keeps its own.
fn may_spill(contents: &Contents) -> bool {
    let is_chest = contents.top.len().is_multiple_of(CHEST_ROW_SLOTS);
    let inputs = contents.top.iter().flatten().filter(|_| !is_chest);
    let storage = contents.inventory.iter().take(STORAGE_SLOTS);
    inputs.chain(&contents.cursor).count() > storage.filter(|it| it.is_none()).count()
}

fn load(player: Uuid, bytes: Option<Bytes>) -> LoadInventory {
    LoadInventory { player, bytes }
}

/// Applies a group, and notes for the machine why it failed.
fn attempt(cx: &mut Cx, player: Uuid, fill: impl FnOnce(&mut Frame)) {
    cx.group(fill, move |defence: &mut Defence, cx, result| {
        if let Err(failure) = result {
            defence.fail(cx, player, &failure.cause);
        }
    });
}
