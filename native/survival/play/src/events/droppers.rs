//! A dropper fires at a machine. Hoppers have no event: see `machines/hoppers.rs`.

use rampart_host::{Cx, Routes};
use rampart_protocol::DropperFiring;

use super::machine_blocks;
use crate::Survival;

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.on(firing).when([machine_blocks()]);
}

fn firing(Survival { machines, .. }: &mut Survival, cx: &mut Cx, event: &DropperFiring) {
    if machines.feed_from(cx, event) {
        cx.cancel();
    }
}
