//! A player places a block: it stops being natural, and may be a machine or feed one.

use rampart_host::{Cx, Filter, Routes};
use rampart_items::{Identity, ItemId};
use rampart_protocol::{BlockPlaced, BlockPlacing};
use rampart_survival::jobs::JobAction;
use rampart_survival::machines::MachineKind;
use rampart_survival::placed::{Grade, filled_by};

use super::machine_blocks;
use crate::Survival;

pub(super) fn routes(survival: &Survival, routes: &mut Routes<Survival>) {
    routes.on(placing).when([machine_blocks().ours()]);
    routes
        .on(placed)
        .when([Filter::within(&survival.placed.worlds), machine_blocks()]);
    let jobs = &survival.jobs;
    let is_paid = jobs.table().pays_for(JobAction::Place);
    routes
        .on(built)
        .when([Filter::within(&jobs.switch.worlds).only_if(is_paid)]);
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

/// The server also calls it placing when a tool tills, strips or lights a block.
fn built(survival: &mut Survival, cx: &mut Cx, event: &BlockPlaced) {
    let (worker, block) = ((event.player, event.mode), &event.block);
    if event.is_new
        && event.item.as_ref().is_some_and(|it| it.max_damage == 0)
        && survival.jobs.switch.covers(cx.world())
        && survival.jobs.note_placing(cx, worker, block)
    {
        survival.pay(cx, worker, JobAction::Place, &block.block);
    }
}
