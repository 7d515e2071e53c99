//! Machines as blocks: placed, opened, broken, and kept from whatever would move or destroy them.

use rampart_host::{Cx, Routes, Text, text};
use rampart_protocol::{BlockFacts, BlockPos, ClickedBlock, DropItems, MayBreak, ReadBlocks, Uuid};
use rampart_survival::machines::{Deed, Machine, MachineItem, MachineKind, MachinePile};

use super::Machines;
use super::histories::doer;
use super::items::spec_of;
use super::loaded::{MACHINES_PER_CHUNK_MAX, WorldBlock, WorldChunk};
use crate::Survival;
use crate::feedback::show_action_bar;
use crate::wording::advised;

/// What a block of an unloaded chunk reads as.
pub(crate) const UNLOADED: &str = "void_air";
const USE_ANY: &str = "rampart.machines.use_any";

/// The player who breaks a machine.
pub(crate) struct Breaker {
    pub(crate) player: Uuid,
    /// In Creative, only its contents drop.
    pub(crate) drops_machine: bool,
}

pub(crate) fn define_permissions(routes: &mut Routes<Survival>) {
    routes.permission(USE_ANY, "Open and break machines that others placed", false);
}

impl Machines {
    /// For one of our items that would stand as a machine's block. `kind` is the machine that it is.
    pub(crate) fn may_place(
        &self,
        cx: &Cx,
        at: BlockPos,
        kind: Option<MachineKind>,
    ) -> Result<(), Text> {
        let area = WorldChunk::new(cx.world(), at.chunk());
        if !self.works_in(&area.world) {
            let advice = text!("machines.place_elsewhere");
            Err(advised(text!("machines.wrong_world"), advice))
        } else if self.loaded.is_sealed(&area) || kind.is_none() {
            // An item of a later release would stand as a plain block, and be lost.
            Err(text!("machines.sealed"))
        } else if self.loaded.machines_in(&area).count() >= MACHINES_PER_CHUNK_MAX {
            Err(text!("machines.chunk_full", count = MACHINES_PER_CHUNK_MAX))
        } else {
            Ok(())
        }
    }

    /// For any new block that a machine could be built on. `kind` is the machine that it is.
    pub(crate) fn place(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        at: BlockPos,
        kind: Option<MachineKind>,
    ) {
        let site = WorldBlock::new(cx.world(), at);
        // A machine still on record here lost its block to a command or a world editor.
        self.dismantle(cx, &site, None);
        if let Some(kind) = kind.filter(|_| !self.loaded.is_sealed(&site.area)) {
            let levels = self.levels_of(cx, player).unwrap_or_default();
            let mut machine = Machine::new(kind, player, levels);
            let deed = Deed::Placed(doer(cx, player), kind);
            self.note(cx, &site, deed, (None, Some(&mut machine)));
            self.rota.hurry(site.area.clone(), cx.tick());
            self.loaded.put(&site, machine, &self.rules, cx.tick());
            self.save(cx, &site.area);
        }
    }

    /// Opens the machine that a player has clicked, and tells whether there is one.
    pub(crate) fn open(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        block: &ClickedBlock,
    ) -> Result<bool, Text> {
        let site = WorldBlock::new(cx.world(), block.at);
        match self.loaded.get(&site) {
            None if self.loaded.is_sealed(&site.area) => Err(text!("machines.sealed")),
            None => Ok(false),
            Some(machine) if machine.kind.block() != block.block => {
                self.dismantle(cx, &site, None);
                Ok(false)
            }
            Some(_) if !self.works_in(&site.area.world) => {
                show_action_bar(cx, player, &text!("machines.take_elsewhere"));
                Err(text!("machines.wrong_world"))
            }
            Some(machine) => {
                self.may_use(cx, player, machine)?;
                Self::open_unless_guarded(cx, player, site);
                Ok(true)
            }
        }
    }

    /// A machine's block is no container, so a land claim may let anyone click it. None lets a
    /// stranger break it.
    fn open_unless_guarded(cx: &mut Cx, player: Uuid, site: WorldBlock) {
        let at = site.at;
        cx.read(
            &MayBreak { player, at },
            move |Survival { machines, .. }, cx, allowed| match allowed
                || cx.permitted(player, USE_ANY)
            {
                true => machines.open_menu(cx, player, site),
                false => cx.tell(player, &text!("machines.guarded")),
            },
        );
    }

    /// Tells whether the block that a player is about to break is a machine.
    pub(crate) fn may_break(
        &self,
        cx: &Cx,
        player: Uuid,
        block: &BlockFacts,
    ) -> Result<bool, Text> {
        if !MachineKind::has_block(&block.block) {
            return Ok(false);
        }
        let site = WorldBlock::new(cx.world(), block.at);
        match self
            .loaded
            .get(&site)
            .filter(|it| it.kind.block() == block.block)
        {
            None if self.loaded.is_sealed(&site.area) => Err(text!("machines.sealed")),
            None => Ok(false),
            Some(machine) => self.may_use(cx, player, machine).map(|()| true),
        }
    }

    fn may_use(&self, cx: &Cx, player: Uuid, machine: &Machine) -> Result<(), Text> {
        let is_open = !self.settings.placer_only || machine.placer == player;
        match is_open || cx.permitted(player, USE_ANY) {
            true => Ok(()),
            false => Err(text!("machines.not_yours")),
        }
    }

    /// Whether a machine is, or in a sealed chunk may be, at this place.
    pub(crate) fn guards(&self, cx: &Cx, at: BlockPos) -> bool {
        let site = WorldBlock::new(cx.world(), at);
        self.loaded.get(&site).is_some() || self.loaded.is_sealed(&site.area)
    }

    /// Drops the machines of a chunk whose blocks were replaced without any event.
    pub(crate) fn check_blocks(&self, cx: &mut Cx, area: WorldChunk) {
        let at = self.loaded.machines_in(&area).map(|(at, _)| at).collect();
        let world = area.world;
        cx.read(
            &ReadBlocks {
                world: world.clone(),
                at,
            },
            move |Survival { machines, .. }, cx, found| {
                for found in found.iter().filter(|found| found.block != UNLOADED) {
                    let site = WorldBlock::new(&world, found.at);
                    if machines
                        .loaded
                        .get(&site)
                        .is_some_and(|it| it.kind.block() != found.block)
                    {
                        machines.dismantle(cx, &site, None);
                    }
                }
            },
        );
    }

    /// Drops what the machine at `site` holds, if there is one.
    pub(crate) fn dismantle(&mut self, cx: &mut Cx, site: &WorldBlock, by: Option<Breaker>) {
        let Some(machine) = self.loaded.remove(site, &self.rules, cx.tick()) else {
            return;
        };
        self.close_menus(cx, |viewed| viewed == site);
        self.save(cx, &site.area);
        let deed = match &by {
            Some(it) => Deed::Broken(doer(cx, it.player)),
            None => Deed::Replaced,
        };
        self.note(cx, site, deed, (Some(&machine), None));
        self.prune_histories(cx, &site.area);
        let drops_itself = by.is_none_or(|it| it.drops_machine);
        let itself = MachineItem::Custom(machine.kind.id().into()).times(drops_itself.into());
        for pile in machine.slots.iter().chain([&itself]).flatten() {
            drop_pile(cx, &site.area.world, site.at, pile);
        }
    }
}

/// One command for each pile, so that one that fails takes no other with it.
pub(crate) fn drop_pile(cx: &mut Cx, world: &str, at: BlockPos, pile: &MachinePile) {
    let (id, count) = (pile.item.id(), pile.count);
    match spec_of(cx, pile) {
        Some(item) => cx.push(&DropItems {
            at: at.centre(world),
            items: vec![item],
        }),
        None => tracing::warn!("A machine held {count} of `{id}`, which the content no longer has"),
    }
}
