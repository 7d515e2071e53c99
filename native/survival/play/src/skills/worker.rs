//! Looking at the world for one player's step of area work.

use rampart_host::Cx;
use rampart_protocol::{BlockFacts, BlockPos, Dig, ReadBlocks, ReadDig, Uuid};
use rampart_survival::skills::Skill;

use super::Skills;
use crate::Survival;

#[derive(Clone)]
pub(super) struct Worker {
    pub(super) player: Uuid,
    pub(super) world: String,
}

impl Worker {
    pub(super) fn read(
        self,
        cx: &mut Cx,
        at: Vec<BlockPos>,
        then: impl FnOnce(&mut Survival, &mut Cx, Self, Vec<BlockFacts>) + Send + 'static,
    ) {
        let world = self.world.clone();
        cx.read(&ReadBlocks { world, at }, |survival, cx, blocks| {
            then(survival, cx, self, blocks)
        });
    }

    /// Goes on with the block at `at`, provided that the player's hand still has `skill`.
    pub(super) fn with_tool(
        self,
        cx: &mut Cx,
        (skill, at): (Skill, BlockPos),
        then: impl FnOnce(&mut Survival, &mut Cx, Self, Dig) + Send + 'static,
    ) {
        let player = self.player;
        cx.read(
            &ReadDig { player, at },
            move |survival: &mut Survival, cx, dig| {
                if survival.skills.still_holds(cx, player, &dig, skill) {
                    then(survival, cx, self, dig);
                }
            },
        );
    }
}

impl Skills {
    pub(super) fn still_holds(&self, cx: &Cx, player: Uuid, dig: &Dig, skill: Skill) -> bool {
        let held = self.rules.in_slot(&dig.tool);
        held.is_some_and(|held| self.usable_rank(cx, player, &held, skill).is_ok())
    }
}
