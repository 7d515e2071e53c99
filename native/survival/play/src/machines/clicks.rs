//! Carrying out a transfer in a machine's menu.
//!
//! The server never moves an item to or from a menu. Each click is worked out on what the machine
//! and the player hold at that moment, and the machine changes only once the player's slots have.

use indexmap::IndexSet;
use rampart_host::{Cx, Text, text};
use rampart_items::Identity;
use rampart_protocol::{Contents, ReadContents, Slot, SlotChange, Uuid, WriteSlots};
use rampart_survival::machines::{Deed, MachineKind, Misfit, Pockets, Transfer};

use super::Machines;
use super::blocks::drop_pile;
use super::histories::doer;
use super::items::{pile_of, spec_of};
use crate::Survival;
use crate::wording::{ingredient_name, list};

pub(crate) fn begin_transfer(cx: &mut Cx, player: Uuid, menu: u32, transfer: Transfer) {
    cx.read(
        &ReadContents { player },
        move |Survival { machines, .. }, cx, seen| {
            machines.carry_out(cx, (player, menu), &transfer, &seen);
        },
    );
}

impl Machines {
    fn carry_out(
        &mut self,
        cx: &mut Cx,
        (player, menu): (Uuid, u32),
        transfer: &Transfer,
        seen: &Contents,
    ) {
        let Some(site) = self.viewed(player, menu) else {
            return;
        };
        let Some((machine, _)) = self.loaded.settle(&site, &self.rules, cx.tick()) else {
            return;
        };
        let pile = |stack: &Option<_>| pile_of(cx, &self.rules, &Identity::in_slot(stack)?);
        let before = Pockets {
            inventory: seen.inventory.iter().map(pile).collect(),
            cursor: pile(&seen.cursor),
        };
        let (untouched, mut machine, mut after) =
            (machine.clone(), machine.clone(), before.clone());
        let thrown = transfer.apply(&self.rules, &mut machine, &mut after);
        let Some(changes) = changes(cx, seen, &before, &after) else {
            return;
        };
        match &thrown {
            None if changes.is_empty() => {
                if let Some(misfit) = transfer.misfit(&self.rules, &untouched, &before) {
                    cx.tell(player, &self.explain(cx, untouched.kind, misfit));
                }
                return;
            }
            Some(pile) if spec_of(cx, pile).is_none() => return,
            _ => {}
        }
        if machine.is_loaded_since(&untouched) {
            self.hand_over(cx, &mut machine, player);
        }
        cx.read(
            &WriteSlots { player, changes },
            move |Survival { machines, .. }, cx, ()| {
                let deed = Deed::Handled(doer(cx, player));
                machines.note(cx, &site, deed, (Some(&untouched), Some(&mut machine)));
                machines
                    .loaded
                    .put(&site, machine, &machines.rules, cx.tick());
                machines.save(cx, &site.area);
                if let Some(pile) = thrown {
                    drop_pile(cx, &site.area.world, site.at.offset(0, 1, 0), &pile);
                }
                machines.redraw_all(cx, &site);
            },
        );
    }

    fn explain(&self, cx: &Cx, kind: MachineKind, misfit: Misfit) -> Text {
        let inputs = self
            .rules
            .model(kind)
            .processes
            .iter()
            .flat_map(|it| &it.inputs);
        let names = IndexSet::<Text>::from_iter(inputs.map(|it| ingredient_name(cx, &it.0)));
        let key = match misfit {
            Misfit::NoIngredient => "machines.misfit.ingredient",
            Misfit::Useless => "machines.misfit.useless",
            Misfit::NoFuel => return text!("machines.misfit.fuel"),
            Misfit::AmongProducts => return text!("machines.misfit.product"),
            Misfit::NoModule(boost) => {
                let slot = text!(format!("machines.menu.{}", boost.id()));
                return text!("machines.misfit.module", slot = slot);
            }
        };
        text!(key, ingredients = list(names.into_iter()))
    }
}

/// The writes that take a player's slots from `before` to `after`; `None` if one cannot be made.
fn changes(cx: &Cx, seen: &Contents, before: &Pockets, after: &Pockets) -> Option<Vec<SlotChange>> {
    let inventory = (0..seen.inventory.len()).map(|at| {
        let slot = Slot::Inventory { index: at as u32 };
        (
            slot,
            &seen.inventory[at],
            &before.inventory[at],
            &after.inventory[at],
        )
    });
    let cursor = (Slot::Cursor, &seen.cursor, &before.cursor, &after.cursor);
    let changed = inventory
        .chain([cursor])
        .filter(|(_, _, before, after)| before != after);
    let changes = changed.map(|(slot, stack, before, after)| {
        let put = match (stack, before, after) {
            (_, _, None) => None,
            (Some(stack), Some(was), Some(is)) if was.item == is.item => {
                Some(stack.spec().amount(is.count))
            }
            (_, _, Some(pile)) => Some(spec_of(cx, pile)?),
        };
        Some(SlotChange::replace(slot, stack.as_ref(), put))
    });
    changes.collect()
}
