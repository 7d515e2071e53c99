//! Fuel from a hopper in the next chunk.
//!
//! Paper saves chunks at different times, so a crash may leave the same fuel in both, or in neither.
//! Each chunk therefore counts all that it has seen cross, and the machine gets only what makes the
//! two counts equal. They are kept even when the machine is broken, since no write reaches both.

use rampart_host::Cx;
use rampart_protocol::{BlockPos, ReadBlocks};
use rampart_survival::machines::{CRASH_GAP_MAX, MachinePile};

use super::Machines;
use super::blocks::UNLOADED;
use super::loaded::{Border, WorldChunk};
use crate::Survival;

impl Machines {
    /// How many the machine has had that a crash gave back to the hopper. `None` if the hopper's
    /// chunk can keep no count.
    pub(super) fn owed_across(&self, area: &WorldChunk, border: Border, id: &str) -> Option<u32> {
        let far = border.far_side(area);
        let [received, given] = [area, &far].map(|it| self.loaded.tally(it, border).get(id));
        let owed = u64::try_from(received.saturating_sub(given)).ok();
        let owed = owed.filter(|&it| it <= CRASH_GAP_MAX).unwrap_or(0);
        (!self.loaded.is_sealed(&far)).then_some(owed as u32)
    }

    /// Counts what has left the hopper, and gives the chunk that this changed.
    pub(super) fn give_across(
        &mut self,
        area: &WorldChunk,
        border: Border,
        pile: &MachinePile,
    ) -> WorldChunk {
        let far = border.far_side(area);
        let mut given = self.loaded.tally(&far, border);
        given.add(pile.item.id(), pile.count.into());
        self.loaded.set_tally(&far, border, given);
        far
    }

    /// Both chunks must be loaded. Tells whether the machine's has changed.
    pub(super) fn balance(&mut self, cx: &Cx, area: &WorldChunk, border: Border) -> bool {
        let far = border.far_side(area);
        let [given, before] = [&far, area].map(|it| self.loaded.tally(it, border));
        let mut received = before.clone();
        if !self.loaded.is_sealed(&far)
            && let Some(machine) = self
                .loaded
                .current(area, border.machine, &self.rules, cx.tick())
        {
            machine.balance(&self.rules, &given, &mut received);
            let gaps = given.minus(&before);
            if gaps
                .iter()
                .any(|(_, gap)| gap.unsigned_abs() > CRASH_GAP_MAX)
            {
                let (BlockPos { x, y, z }, world) = (border.machine, &area.world);
                tracing::warn!(
                    "The machine at {x} {y} {z} in {world} and its hopper are in chunks from \
                     different times. Each keeps the fuel that it has"
                );
            }
        }
        let has_changed = received != before;
        if has_changed {
            self.loaded.set_tally(area, border, received);
        }
        has_changed
    }

    /// Makes good what a crash has left on either side, for the machines of a chunk.
    pub(super) fn check_borders(&self, cx: &mut Cx, area: &WorldChunk) {
        let uneven = self.loaded.uneven_borders(area);
        if uneven.is_empty() {
            return;
        }
        // A chunk without a count may also be one that is not loaded.
        let (world, area) = (area.world.clone(), area.clone());
        let at = uneven.iter().map(|border| border.hopper).collect();
        cx.read(
            &ReadBlocks { world, at },
            move |Survival { machines, .. }, cx, found| {
                let mut has_changed = false;
                for (border, hopper) in uneven.into_iter().zip(found) {
                    if hopper.block != UNLOADED && machines.balance(cx, &area, border) {
                        let Machines { loaded, rules, .. } = machines;
                        loaded.start(&area, border.machine, rules, cx.tick());
                        has_changed = true;
                    }
                }
                if has_changed {
                    machines.save_together(cx, [area]);
                }
            },
        );
    }
}
