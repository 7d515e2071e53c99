//! Why a machine does not take what a player offers it.

use super::item::MachineSlot;
use super::machine::{FUEL, INPUTS, MODULES, Machine, SLOT_COUNT};
use super::rules::{Boost, MachineRules};
use super::transfer::{Pockets, Spot, Transfer};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misfit {
    NoIngredient,
    NoFuel,
    NoModule(Boost),
    /// Nothing can be put where the products come out.
    AmongProducts,
    /// Of a shift-click: no slot takes such an item.
    Useless,
}

impl Transfer {
    /// For a transfer that has moved nothing. `None` if it offered nothing, or only lacked room.
    pub fn misfit(
        &self,
        rules: &MachineRules,
        machine: &Machine,
        pockets: &Pockets,
    ) -> Option<Misfit> {
        let refuses = |slot, offered: &MachineSlot| {
            let pile = offered.as_ref();
            pile.is_some_and(|pile| machine.capacity(rules, slot, &pile.item) == 0)
        };
        let (slot, offered) = match *self {
            Self::Click { slot, .. } => (slot, &pockets.cursor),
            Self::Swap { slot, pocket } => (slot, &pockets.inventory[pocket]),
            Self::Spread { ref spots, .. } => match *spots.first()? {
                Spot::Machine(slot) => (slot, &pockets.cursor),
                Spot::Inventory(_) => return None,
            },
            Self::Send(Spot::Inventory(pocket)) => {
                let is_useless = (0..SLOT_COUNT).all(|it| refuses(it, &pockets.inventory[pocket]));
                return is_useless.then_some(Misfit::Useless);
            }
            _ => return None,
        };
        refuses(slot, offered).then(|| match slot {
            FUEL => Misfit::NoFuel,
            _ if INPUTS.contains(&slot) => Misfit::NoIngredient,
            _ if MODULES.contains(&slot) => Misfit::NoModule(Boost::ALL[slot - MODULES.start]),
            _ => Misfit::AmongProducts,
        })
    }
}
