//! What hoppers may put in a machine and take out of it: as with a furnace, ingredients from above,
//! fuel from any other side, and products and empty buckets from below.

use std::ops::Range;

use rampart_items::{stow, take};
use rampart_protocol::Face;

use super::item::{MachineItem, MachinePile, MachineSlot};
use super::machine::{FUEL, INPUTS, Machine, OUTPUTS};
use super::rules::MachineRules;
use super::tally::Tally;

/// More than a hopper moves between two autosaves. Chunks whose counts differ by more were not
/// parted by a crash: one is from a backup, or was generated anew.
pub const CRASH_GAP_MAX: u64 = 1024;

impl Machine {
    /// How many more of `item` a hopper at `side` may bring.
    ///
    /// An ingredient gets one stack, so that it leaves room for the rest of its recipe. One
    /// whose recipes are all locked gets nothing.
    pub fn room_for(&self, rules: &MachineRules, side: Face, item: &MachineItem) -> u32 {
        let stack_size = rules.stack_size(item);
        let limit = match side {
            Face::Up => {
                let processes = rules.model(self.kind).processes.iter();
                let open = processes.filter(|it| it.level <= self.level(rules));
                let inputs = open.flat_map(|it| &it.inputs).filter(|it| item.is(&it.0));
                inputs.map(|it| it.1.max(stack_size)).max()
            }
            _ => rules.fuel_ticks(item).map(|_| stack_size),
        };
        let (mut held, mut space) = (0, 0);
        for slot in &self.slots[inlet(side)] {
            match slot {
                None => space += stack_size,
                Some(pile) if pile.item == *item => {
                    held += pile.count;
                    space += stack_size.saturating_sub(pile.count);
                }
                Some(_) => {}
            }
        }
        limit.unwrap_or(0).saturating_sub(held).min(space)
    }

    /// Gives back what does not fit.
    pub fn receive(&mut self, rules: &MachineRules, side: Face, pile: &MachinePile) -> MachineSlot {
        let (mut rest, limit) = (Some(pile.clone()), rules.stack_size(&pile.item));
        stow(&mut rest, &mut self.slots, inlet(side), limit);
        let count = pile.count - rest.as_ref().map_or(0, |rest| rest.count);
        self.hauled.add(pile.item.id(), count.into());
        rest
    }

    /// What a hopper below may take, in the order in which it tries.
    pub fn products(&self, rules: &MachineRules) -> impl Iterator<Item = &MachinePile> {
        self.outlets(rules).flat_map(|slot| &self.slots[slot])
    }

    /// Takes a product out of one slot, and tells whether there was that much.
    pub fn release(&mut self, rules: &MachineRules, pile: &MachinePile) -> bool {
        let holds = |held: &MachinePile| held.item == pile.item && held.count >= pile.count;
        let found = (self.outlets(rules)).find(|&at| self.slots[at].as_ref().is_some_and(holds));
        if let Some(slot) = found {
            take(&mut self.slots[slot], pile.count);
            self.hauled.add(pile.item.id(), -i64::from(pile.count));
        }
        found.is_some()
    }

    /// Brings the fuel that the machine has `received` from a hopper in another chunk as near as
    /// it can to what that hopper has `given`.
    ///
    /// Each chunk is saved with its own tally, so after a crash they differ by just what was lost
    /// or doubled. Fuel that is owed and already burnt is made up by the hopper's next items.
    pub fn balance(&mut self, rules: &MachineRules, given: &Tally, received: &mut Tally) {
        for (id, gap) in given.minus(received).iter() {
            let item = MachineItem::Vanilla(id.into());
            let size = gap.unsigned_abs();
            if size > CRASH_GAP_MAX {
                received.add(id, gap);
            } else if gap > 0 {
                let count = self.room_for(rules, Face::North, &item).min(size as u32);
                if let Some(pile) = item.times(count) {
                    self.receive(rules, Face::North, &pile);
                    received.add(id, count.into());
                }
            } else if self.slots[FUEL].as_ref().is_some_and(|it| it.item == item) {
                let taken = take(&mut self.slots[FUEL], size as u32).map_or(0, |it| it.count);
                received.add(id, -i64::from(taken));
                self.hauled.add(id, -i64::from(taken));
            }
        }
    }

    fn outlets(&self, rules: &MachineRules) -> impl Iterator<Item = usize> + use<> {
        let spent = self.slots[FUEL].as_ref();
        let spent = spent.filter(|pile| rules.fuel_ticks(&pile.item).is_none());
        OUTPUTS.chain(spent.map(|_| FUEL))
    }
}

fn inlet(side: Face) -> Range<usize> {
    match side {
        Face::Up => INPUTS,
        _ => FUEL..FUEL + 1,
    }
}
