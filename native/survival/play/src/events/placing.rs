//! A player places a block: it stops being natural, and may be a machine or feed one.

use rampart_host::{Cx, Filter, Routes};
use rampart_items::{Identity, ItemId};
use rampart_protocol::{BlockPlaced, BlockPlacing};
use rampart_survival::machines::MachineKind;
use rampart_survival::placed::{Grade, filled_by};

use super::machine_blocks;
use crate::Survival;

pub(super) fn routes(survival: &Survival, routes: &mut Routes<Survival>) {
    routes.on(placing).when([machine_blocks().ours()]);
    routes
        .on(placed)
        .when([Filter::within(&survival.placed.worlds), machine_blocks()]);
}

fn placing(Survival { machines, .. }: &mut Survival, cx: &mut Cx, event: &BlockPlacing) {
    let item = Identity::in_slot(&event.item);
    if MachineKind::has_block(&event.block.block)
        && let Some(ItemId::Ours(id)) = item.as_ref().map(Identity::id)
        && let Err(reason) = machines.may_place(cx, event.block.at, MachineKind::of_item(id))
    {
        cx.cancel();
        cx.tell(event.player, &reason);
    }
}

fn placed(
    Survival {
        placed, machines, ..
    }: &mut Survival,
    cx: &mut Cx,
    event: &BlockPlaced,
) {
    placed.mark(cx, filled_by(event), Grade::of(&event.block.block));
    machines.note_placed(cx, event.block.at, &event.block.block);
    if event.is_new && MachineKind::has_block(&event.block.block) {
        let item = Identity::in_slot(&event.item);
        let kind = item.and_then(|it| MachineKind::of_item(it.our_id()?));
        machines.place(cx, event.player, event.block.at, kind);
    }
}
