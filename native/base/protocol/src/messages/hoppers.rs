//! Hoppers, droppers and hopper minecarts at a block that is no container, and that the server's
//! own therefore pass over. The shim listens to no hopper: the core asks about those that it needs.

use crate::{BlockPos, Face, ItemSpec, Stack, Uuid};

records! {
    /// A side of the block `at`.
    #[derive(Copy, Eq)]
    Port {
        at: BlockPos,
        side: Face,
        /// Whether minecarts pass there.
        is_track: bool,
    }

    /// `block` is what stands at the port's place.
    Attachment { port: Port, block: String }

    HopperFacts { port: Port, cart: Option<Uuid>, slots: Vec<Option<Stack>> }

    /// Items that leave or enter one slot of the hopper, dropper or minecart at a port.
    Haul {
        port: Port,
        cart: Option<Uuid>,
        slot: u32,
        item: ItemSpec,
        /// Whether they leave the slot, for the port's block.
        is_inward: bool,
    }
}

area! {
    Hopper = 14;
    events {
        /// A dropper is about to drop one of `item`. Subject: `block`, which it faces.
        /// Verdict: `Cancel`.
        DropperFiring { port: Port, block: String, slot: u32, item: Stack }
    }
    commands {
        /// The hoppers that point at these blocks or stand under them, and the rails or hopper
        /// minecarts under them. Loads no chunk.
        FindHoppers { world: String, at: Vec<BlockPos> } -> Vec<Attachment>;
        /// Leaves out those that are gone or locked, and those that have nothing to bring.
        ReadHoppers { world: String, ports: Vec<Port> } -> Vec<HopperFacts>;
        /// Fires the server's move event for each, and replies which went through. Moves nothing.
        MayHaul { world: String, hauls: Vec<Haul> } -> Vec<bool>;
        /// Changes each slot that still has the items or the room, and replies which did.
        ApplyHauls { world: String, hauls: Vec<Haul> } -> Vec<bool>;
    }
}
