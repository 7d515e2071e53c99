//! Events, commands and their encoding. The shim's side of each is generated from these.
//!
//! The shim sends an [`Envelope`] and one [`Event`]. The core answers with a [`Frame`] of
//! [`Command`]s, which the shim applies once the call has returned. The core learns what became of
//! a group of commands, and reads the world, through a [`Reply`] event.

#[macro_use]
mod define;
mod frame;
mod messages;
pub mod schema;
mod tag;
mod wire;

pub use frame::{Frame, GROUP_OPCODE, Mark, Packed, RUN_FLAG, Record};
pub use messages::*;
pub use tag::ItemTag;
pub use uuid::Uuid;
pub use wire::{Bytes, Reader, Wire, WireError, digest};

/// Something that happened on the server.
pub trait Event: Wire + 'static {
    const OPCODE: u16;
}

/// Something for the shim to do. It fails if what it names is gone or the server refuses.
pub trait Command: Wire {
    const OPCODE: u16;
    type Reply: Wire + 'static;
}
