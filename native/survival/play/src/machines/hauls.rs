//! Moving items between a machine and a hopper, a dropper or a minecart.
//!
//! A move is planned, put to other plugins, checked again since those may have done anything, and
//! made in the hopper. Only then does the machine change, and its chunk is written in the same
//! tick, so no save can fall between the two.

use std::collections::{BTreeMap, BTreeSet};

use rampart_host::Cx;
use rampart_items::{Identity, Pile};
use rampart_protocol::{ApplyHauls, DropperFiring, Face, Haul, HopperFacts, MayHaul, Port, Stack};
use rampart_survival::machines::{MachinePile, MachineSlot};

use super::Machines;
use super::blocks::drop_pile;
use super::hoppers::CART_PERIOD_TICKS;
use super::items::{pile_of, spec_of};
use super::loaded::{Border, WorldChunk};
use crate::Survival;

/// What the server is to do, and the same items as the machine knows them.
type Move = (Haul, MachinePile);

impl Machines {
    /// Gives each of a chunk's hoppers its turn.
    pub(super) fn serve(&mut self, cx: &mut Cx, area: WorldChunk, hoppers: &[HopperFacts]) {
        let mut moves = Vec::new();
        for hopper in hoppers {
            // A move that is made wakes it again.
            self.hoppers.rest(&area, hopper.port, Some(cx.tick()));
            let (port, amount) = (hopper.port, self.settings.hopper_amount);
            moves.extend(match port.side {
                Face::Down if port.is_track => self.pull(cx, &area, hopper, CART_PERIOD_TICKS),
                Face::Down => self.pull(cx, &area, hopper, amount),
                _ => (0..).zip(&hopper.slots).find_map(|(slot, stack)| {
                    self.push(cx, &area, port, (slot, stack.as_ref()?), amount)
                }),
            });
        }
        ask_other_plugins(cx, area, moves);
    }

    /// Tells whether the dropper faces a machine, and so must drop nothing.
    pub(crate) fn feed_from(&mut self, cx: &mut Cx, dropper: &DropperFiring) -> bool {
        let (port, area) = (
            dropper.port,
            WorldChunk::new(cx.world(), dropper.port.at.chunk()),
        );
        let machine = self.loaded.get_in(&area, port.at);
        let faces_one = machine.is_some_and(|it| it.kind.block() == dropper.block)
            && self.has_hoppers_in(&area.world);
        if faces_one {
            let planned = self.push(cx, &area, port, (dropper.slot, &dropper.item), 1);
            ask_other_plugins(cx, area, Vec::from_iter(planned));
        }
        faces_one
    }

    fn push(
        &mut self,
        cx: &Cx,
        area: &WorldChunk,
        port: Port,
        (slot, stack): (u32, &Stack),
        amount: u32,
    ) -> Option<Move> {
        let Pile { item, count } = pile_of(cx, &self.rules, &Identity::of(stack))?;
        let machine = self.loaded.current(area, port.at, &self.rules, cx.tick())?;
        let fitting = machine.room_for(&self.rules, port.side, &item).min(amount);
        let owed = match Border::at(port) {
            _ if fitting == 0 => return None,
            Some(border) => self.owed_across(area, border, item.id())?,
            None => 0,
        };
        let pile = item.times(fitting.max(owed).min(count))?;
        let haul = Haul {
            port,
            cart: None,
            slot,
            item: stack.spec().amount(pile.count),
            is_inward: true,
        };
        Some((haul, pile))
    }

    /// The first product that the hopper has room for, into the first slot that takes it.
    fn pull(&self, cx: &Cx, area: &WorldChunk, hopper: &HopperFacts, amount: u32) -> Option<Move> {
        let held = |stack: &Option<Stack>| pile_of(cx, &self.rules, &Identity::in_slot(stack)?);
        let held: Vec<MachineSlot> = hopper.slots.iter().map(held).collect();
        let machine = self.loaded.get_in(area, hopper.port.at)?;
        machine.products(&self.rules).find_map(|product| {
            let stack_size = self.rules.stack_size(&product.item);
            let room = |slot: &MachineSlot| match slot {
                None => stack_size,
                Some(it) if it.item == product.item => stack_size.saturating_sub(it.count),
                Some(_) => 0,
            };
            let slot = held.iter().position(|it| room(it) > 0)?;
            let count = amount.min(product.count).min(room(&held[slot]));
            let pile = product.item.times(count)?;
            let item = match &hopper.slots[slot] {
                Some(stack) => stack.spec().amount(count),
                None => spec_of(cx, &pile)?,
            };
            let haul = Haul {
                port: hopper.port,
                cart: hopper.cart,
                slot: slot as u32,
                item,
                is_inward: false,
            };
            Some((haul, pile))
        })
    }

    /// Makes the moves that the machines can still take part in, all together.
    fn make(&mut self, cx: &mut Cx, area: WorldChunk, mut moves: Vec<Move>) {
        let mut trials = BTreeMap::new();
        moves.retain(
            |(
                Haul {
                    port, is_inward, ..
                },
                pile,
            )| {
                let copy = || self.loaded.get_in(&area, port.at).cloned();
                let Some(trial) = trials.entry(port.at).or_insert_with(copy) else {
                    return false;
                };
                if !is_inward {
                    return trial.release(&self.rules, pile);
                }
                let room = trial.room_for(&self.rules, port.side, &pile.item);
                let fits = room >= pile.count || (room > 0 && Border::at(*port).is_some());
                if fits {
                    trial.receive(&self.rules, port.side, pile);
                }
                fits
            },
        );
        if !moves.is_empty() {
            let (world, hauls) = (area.world.clone(), hauls_of(&moves));
            cx.read(
                &ApplyHauls { world, hauls },
                move |Survival { machines, .. }, cx, done| {
                    machines.follow(cx, area, chosen(moves, done));
                },
            );
        }
    }

    /// Does to the machines what was done to their hoppers.
    fn follow(&mut self, cx: &mut Cx, area: WorldChunk, moves: Vec<Move>) {
        let (mut borders, mut changed) = (Vec::new(), BTreeSet::new());
        for (
            Haul {
                port, is_inward, ..
            },
            pile,
        ) in &moves
        {
            self.hoppers.rest(&area, *port, None);
            if let Some(border) = Border::at(*port) {
                changed.insert(self.give_across(&area, border, pile));
                borders.push(border);
                continue;
            }
            let stray = match self.loaded.current(&area, port.at, &self.rules, cx.tick()) {
                Some(machine) if *is_inward => machine.receive(&self.rules, port.side, pile),
                Some(machine) => {
                    machine.release(&self.rules, pile);
                    None
                }
                None => is_inward.then(|| pile.clone()),
            };
            if let Some(pile) = stray {
                drop_pile(cx, &area.world, port.at.offset(0, 1, 0), &pile);
            }
        }
        for border in borders {
            self.balance(cx, &area, border);
        }
        for (haul, _) in &moves {
            self.loaded
                .start(&area, haul.port.at, &self.rules, cx.tick());
        }
        if !moves.is_empty() {
            changed.insert(area);
            self.save_together(cx, changed);
        }
    }
}

fn ask_other_plugins(cx: &mut Cx, area: WorldChunk, moves: Vec<Move>) {
    if !moves.is_empty() {
        let (world, hauls) = (area.world.clone(), hauls_of(&moves));
        cx.read(
            &MayHaul { world, hauls },
            move |Survival { machines, .. }, cx, allowed| {
                machines.make(cx, area, chosen(moves, allowed));
            },
        );
    }
}

fn hauls_of(moves: &[Move]) -> Vec<Haul> {
    moves.iter().map(|(haul, _)| haul.clone()).collect()
}

fn chosen(moves: Vec<Move>, answers: Vec<bool>) -> Vec<Move> {
    let answered = moves.into_iter().zip(answers);
    answered.filter_map(|(it, yes)| yes.then_some(it)).collect()
}
