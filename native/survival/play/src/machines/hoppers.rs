//! The hoppers that are known to reach a machine, and whose turn it is.
//!
//! A chunk's hoppers share a turn, so that its machines are written once for all that they move.

use std::collections::BTreeMap;

use rampart_host::Cx;
use rampart_protocol::{Attachment, BlockPos, Face, Port, ReadHoppers};

use super::Machines;
use super::loaded::{WorldBlock, WorldChunk};
use crate::Survival;

/// A minecart takes an item in every tick, and at full speed is under a block for more than two.
pub(super) const CART_PERIOD_TICKS: u32 = 2;
/// How long a hopper is left alone after it was full, refused, or held nothing of use.
const REST_TURNS: u32 = 3;
/// The same for one that feeds a machine at work, which has enough for now.
const LONG_REST_TURNS: u32 = 12;

#[derive(Default)]
pub(super) struct Hoppers {
    chunks: BTreeMap<WorldChunk, Links>,
}

struct Links {
    by_side: BTreeMap<(BlockPos, Face), Link>,
    has_track: bool,
}

struct Link {
    port: Port,
    /// The tick of its last turn, if it moved nothing then.
    rests_since: Option<u64>,
}

impl Hoppers {
    pub(super) fn forget(&mut self, area: &WorldChunk) {
        self.chunks.remove(area);
    }

    pub(super) fn count(&self) -> usize {
        self.chunks.values().map(|it| it.by_side.len()).sum()
    }

    /// `None` wakes it.
    pub(super) fn rest(&mut self, area: &WorldChunk, port: Port, since: Option<u64>) {
        let links = self.chunks.get_mut(area);
        if let Some(link) = links.and_then(|it| it.by_side.get_mut(&(port.at, port.side))) {
            link.rests_since = since;
        }
    }
}

impl Machines {
    pub(super) fn has_hoppers_in(&self, world: &str) -> bool {
        self.settings.hoppers && self.works_in(world)
    }

    /// Replaces what is known of a chunk's hoppers.
    pub(super) fn attach(&mut self, area: &WorldChunk, found: Vec<Attachment>) {
        let mut known = self.hoppers.chunks.remove(area).map(|it| it.by_side);
        let mut by_side = BTreeMap::new();
        for Attachment { port, block } in found {
            let machine = self.loaded.get_in(area, port.at);
            // Nobody knows whose a hopper is.
            let is_barred = port.side == Face::Down && self.settings.placer_only;
            if machine.is_some_and(|it| it.kind.block() == block) && !is_barred {
                let key = (port.at, port.side);
                let earlier = known.as_mut().and_then(|it| it.remove(&key));
                let rests_since = earlier.and_then(|it| it.rests_since);
                by_side.insert(key, Link { port, rests_since });
            }
        }
        if !by_side.is_empty() {
            let has_track = by_side.values().any(|it| it.port.is_track);
            let links = Links { by_side, has_track };
            self.hoppers.chunks.insert(area.clone(), links);
        }
    }

    /// Has the hoppers of a new block found at once, if it is beside a machine.
    pub(crate) fn note_placed(&mut self, cx: &Cx, at: BlockPos, block: &str) {
        if block == "hopper" || block.ends_with("rail") {
            use Face::*;
            for side in [Down, Up, North, South, West, East] {
                let site = WorldBlock::new(cx.world(), at.towards(side));
                if self.loaded.get(&site).is_some() {
                    self.rota.hurry(site.area, cx.tick());
                }
            }
        }
    }

    pub(super) fn run_hoppers(&mut self, cx: &mut Cx) {
        let (tick, rules, hopper_ticks) = (cx.tick(), &self.rules, self.settings.hopper_ticks);
        for (area, links) in &self.hoppers.chunks {
            // Neighbouring chunks get different ticks.
            let clock = tick as i64 + i64::from(area.chunk.x) + 3 * i64::from(area.chunk.z);
            let is_turn = |period: u32| clock % i64::from(period) == 0;
            if !(is_turn(hopper_ticks) || (links.has_track && is_turn(CART_PERIOD_TICKS))) {
                continue;
            }
            let mut ports = Vec::new();
            for &Link { port, rests_since } in links.by_side.values() {
                let period = match port.is_track {
                    true => CART_PERIOD_TICKS,
                    false => hopper_ticks,
                };
                let has_rested = |turns: u32| {
                    rests_since.is_none_or(|it| it + u64::from(turns * period) <= tick)
                };
                if !is_turn(period) || !has_rested(REST_TURNS) {
                    continue;
                }
                let is_needed = match port.side {
                    Face::Down => (self.loaded.current(area, port.at, rules, tick))
                        .is_some_and(|it| it.products(rules).next().is_some()),
                    _ => (self.loaded.get_in(area, port.at))
                        .is_some_and(|it| !it.is_working() || has_rested(LONG_REST_TURNS)),
                };
                if is_needed {
                    ports.push(port);
                }
            }
            if !ports.is_empty() {
                let (world, area) = (area.world.clone(), area.clone());
                cx.read(
                    &ReadHoppers { world, ports },
                    move |Survival { machines, .. }, cx, found| machines.serve(cx, area, &found),
                );
            }
        }
    }
}
