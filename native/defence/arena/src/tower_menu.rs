//! The menu of a level's towers, for a level that has more of them than an inventory has slots.

use std::ops::Range;

use rampart_defence::TowerKind;
use rampart_host::{Button, Cx, Menu, text};
use rampart_protocol::{Contents, ReadContents, SetHeldSlot, Slot, SlotChange, Uuid, WriteSlots};

use crate::Defence;
use crate::session::Session;
use crate::tools::Tool;

/// Those of the hotbar that no tool starts in.
const FREE_SLOTS: Range<u32> = 3..6;

impl Session {
    pub(crate) fn open_tower_menu(&self, cx: &mut Cx, player: Uuid) {
        let id = self.id;
        let button = |kind| {
            let icon = self
                .content
                .controls
                .icon(cx, player, Tool::Tower(kind), &self.level);
            Button::new(icon, move |_: &mut Defence, cx, _| {
                cx.close_menu(player);
                cx.read(
                    &ReadContents { player },
                    move |defence: &mut Defence, cx, contents| {
                        if let Some(session) = defence
                            .game_of_builder(player)
                            .ok()
                            .filter(|it| it.id == id)
                        {
                            session.hand_tower(cx, player, kind, &contents);
                        }
                    },
                );
            })
        };
        let buttons = self.level.setup.kinds().map(button).collect();
        let title = cx.render(player, &text!("td.more_towers.title"));
        cx.open_menu(player, Menu::list(title, buttons));
    }

    /// It takes the place of another tower if it must, since the menu gives that one back.
    fn hand_tower(&self, cx: &mut Cx, player: Uuid, kind: TowerKind, contents: &Contents) {
        let held = |index: u32| contents.inventory.get(index as usize)?.as_ref();
        let tool = |index| held(index).and_then(|it| Tool::of(it, &self.level.setup.rules));
        let mut slots = FREE_SLOTS.filter(|&index| held(index).is_none());
        let mut towers = FREE_SLOTS.filter(|&index| matches!(tool(index), Some(Tool::Tower(_))));
        let Some(index) = slots.next().or_else(|| towers.next_back()) else {
            return cx.tell(player, &text!("td.more_towers.no_room"));
        };
        let item = self
            .content
            .controls
            .item(cx, player, Tool::Tower(kind), &self.level);
        let changes = vec![SlotChange::replace(
            Slot::Inventory { index },
            held(index),
            Some(item),
        )];
        cx.push(&WriteSlots { player, changes });
        cx.push(&SetHeldSlot {
            player,
            slot: index,
        });
    }
}
