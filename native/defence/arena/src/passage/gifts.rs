//! Items that other plugins give a player during a game.

use rampart_host::Cx;
use rampart_protocol::{
    CloseView, Expect, Frame, LoadInventory, ReadContents, Slot, SlotChange, Stack, Uuid,
    WriteSlots,
};
use rampart_rewards::{CameHome, keep_gifts};

use super::look::carried;
use crate::Defence;
use crate::tools::Tool;

impl Defence {
    /// Removes all that the player carries: tools vanish, and the rest joins their gifts.
    pub(crate) fn empty_hands(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        then: impl FnOnce(&mut Self, &mut Cx, Result<(), String>) + Send + 'static,
    ) {
        // The view closes last: with a full inventory, closing drops the cursor and the grid.
        cx.ask(
            &ReadContents { player },
            move |defence: &mut Self, cx, contents| {
                let contents = match contents {
                    Ok(contents) => contents,
                    Err(failure) => return then(defence, cx, Err(failure.cause)),
                };
                let slots = carried(&contents).map(|(slot, _)| slot);
                let outside = slots.filter(|it| !matches!(it, Slot::Inventory { .. }));
                let changes = outside.map(emptied).collect();
                let items = carried(&contents).map(|(_, item)| item);
                let gifts = items.filter(|it| !Tool::is_one(it)).map(Stack::spec);
                let remove = move |group: &mut Frame| {
                    group.push(&WriteSlots { player, changes });
                    group.push(&LoadInventory {
                        player,
                        bytes: None,
                    });
                    group.push(&CloseView { player });
                };
                keep_gifts(cx, player, gifts.collect(), remove, then);
            },
        );
    }

    /// Keeps an item that did not fit in the player's inventory.
    pub(crate) fn keep_gift(&mut self, cx: &mut Cx, player: Uuid, item: &Stack) {
        keep_gifts(
            cx,
            player,
            vec![item.spec()],
            |_| {},
            move |defence: &mut Self, cx, kept| match kept {
                Ok(()) if defence.passages.has_things(player) => {
                    defence.hand_over_gifts(cx, player)
                }
                Ok(()) => {}
                Err(cause) => tracing::error!("An item for {} is lost: {cause}", cx.name(player)),
            },
        );
    }

    pub(super) fn hand_over_gifts(&mut self, cx: &mut Cx, player: Uuid) {
        announce_home(cx, player, false);
    }
}

pub(super) fn announce_home(cx: &mut Cx, player: Uuid, must_settle: bool) {
    let home = CameHome {
        player,
        must_settle,
    };
    // From a reply, so that they are handed over before the commands that follow this call.
    cx.when_applied(move |_: &mut Defence, cx| cx.announce(home));
}

fn emptied(slot: Slot) -> SlotChange {
    SlotChange {
        slot,
        expect: Expect::Anything,
        put: None,
    }
}
