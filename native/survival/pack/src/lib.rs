//! The optional resource pack: one drawing for each form, coloured for each tier.

mod archive;
mod drawing;
mod image;
mod look;
mod module;
mod pack;
mod palette;
mod sheet;

pub use archive::Archive;
pub use module::ResourcePack;
pub use pack::Pack;
