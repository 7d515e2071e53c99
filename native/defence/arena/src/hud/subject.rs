//! What a HUD is drawn from.

use rampart_campaign::{Level, Tutorial};
use rampart_defence::{Entry, Game};
use rampart_host::{Argument, Cx, Markup};
use rampart_protocol::Uuid;

pub(crate) struct Subject<'a> {
    pub(crate) game: &'a Game,
    /// Game ticks in one server tick.
    pub(crate) speed: u32,
    pub(crate) level: &'a Level,
    pub(crate) tutorial: &'a Tutorial,
    /// False for one who only watches.
    pub(crate) may_build: bool,
    /// What the reader may spend, if they are held to a share of the gold.
    pub(crate) share: Option<u64>,
}

/// The name that the map gives an enemy, or else the client's own name for its kind.
pub(crate) fn enemy_name(cx: &Cx, reader: Uuid, level: &Level, entry: &Entry) -> Argument {
    match &entry.name {
        Some(name) => level.text(cx.locale(reader), name).into(),
        None => Markup(format!("<lang:entity.minecraft.{}>", entry.entity_type)).into(),
    }
}
