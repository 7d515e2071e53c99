//! Looking in on machines that nobody touches: for new hoppers, for the levels of whoever loaded
//! them, and for what a crash has left at a chunk's border.
//!
//! Commands and world editors set hoppers with no event, so chunks are looked at in turn.

use std::collections::{BTreeSet, VecDeque};

use foldhash::HashSet;
use rampart_host::Cx;
use rampart_protocol::FindHoppers;

use super::Machines;
use super::loaded::WorldChunk;
use crate::Survival;

const PERIOD_TICKS_MIN: u64 = 20;
const MACHINES_PER_TICK: usize = 8;
/// For chunks that have just loaded or changed.
const URGENT_MACHINES_PER_TICK: usize = 100;

#[derive(Default)]
pub(super) struct Rota {
    urgent: BTreeSet<WorldChunk>,
    /// Each with the first tick at which it may have its turn.
    queue: VecDeque<(u64, WorldChunk)>,
    queued: HashSet<WorldChunk>,
    next_turn_tick: u64,
}

impl Rota {
    /// Has a chunk looked at soon, and then in turn for as long as it has machines.
    pub(super) fn hurry(&mut self, area: WorldChunk, tick: u64) {
        if self.queued.insert(area.clone()) {
            let turn = (tick + PERIOD_TICKS_MIN, area.clone());
            self.queue.push_back(turn);
        }
        self.urgent.insert(area);
    }

    pub(super) fn hurry_all(&mut self) {
        self.urgent.extend(self.queued.iter().cloned());
    }

    fn due(&mut self, tick: u64) -> Option<WorldChunk> {
        let is_due = self.queue.front()?.0.max(self.next_turn_tick) <= tick;
        is_due.then(|| self.queue.pop_front())?.map(|it| it.1)
    }
}

impl Machines {
    pub(super) fn survey_some(&mut self, cx: &mut Cx) {
        let (tick, mut count) = (cx.tick(), 0);
        while count < URGENT_MACHINES_PER_TICK
            && let Some(area) = self.rota.urgent.pop_first()
        {
            count += self.survey(cx, &area);
        }
        while let Some(area) = self.rota.due(tick) {
            match self.survey(cx, &area) {
                0 => drop(self.rota.queued.remove(&area)),
                count => {
                    self.rota.next_turn_tick = tick + count.div_ceil(MACHINES_PER_TICK) as u64;
                    self.rota.queue.push_back((tick + PERIOD_TICKS_MIN, area));
                }
            }
        }
    }

    /// Gives the number of the chunk's machines.
    fn survey(&mut self, cx: &mut Cx, area: &WorldChunk) -> usize {
        let mut at = Vec::from_iter(self.loaded.machines_in(area).map(|(at, _)| at));
        let count = at.len();
        if count == 0 {
            self.hoppers.forget(area);
            return 0;
        }
        if !self.has_hoppers_in(&area.world) {
            at.clear();
        }
        let (world, area) = (area.world.clone(), area.clone());
        cx.read(
            &FindHoppers { world, at },
            move |Survival { machines, .. }, cx, found| {
                machines.attach(&area, found);
                machines.follow_loaders(cx, &area);
                machines.check_borders(cx, &area);
            },
        );
        count
    }
}
