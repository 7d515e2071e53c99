//! The void world that holds the plots, and the marks on the chunks that are built on.
//!
//! The server saves each chunk when it likes, its mark with its blocks. A mark is set before the
//! first block and erased after the last, so whatever a crash leaves behind is marked.

use rampart_host::Cx;
use rampart_protocol::{
    BlockPos, Bytes, ChunkLoaded, ChunkPos, Fill, Forbid, Frame, GameRuleValue, Happening,
    OpenVoidWorld, ReadChunkData, RemoveSavedEntities, Wire, WriteChunkData,
};

use super::looks::HEIGHTS;
use super::scenery_mark::{self, Mark};
use super::{FLOOR_Y, Plot};
use crate::Defence;

const MARK_KEY: &str = "arena";
const MARK_VERSION: u16 = 1;
const NOON: u32 = 6000;

pub(crate) const RULES: [(&str, &str); 10] = [
    ("advance_time", "false"),
    ("advance_weather", "false"),
    ("spawn_mobs", "false"),
    ("spawn_phantoms", "false"),
    ("spawn_patrols", "false"),
    ("spawn_wandering_traders", "false"),
    ("mob_griefing", "false"),
    ("random_tick_speed", "0"),
    ("keep_inventory", "true"),
    // Hunger stands still, so healing would be free.
    ("natural_health_regeneration", "false"),
];

const FORBIDDEN: [Happening; 14] = [
    Happening::BlockEdit,
    Happening::BlockChange,
    Happening::Explosion,
    Happening::Damage,
    Happening::Hunger,
    Happening::ItemDrop,
    Happening::ItemPickup,
    Happening::ItemUse,
    Happening::EntityUse,
    Happening::Spawn,
    Happening::MobBehaviour,
    Happening::ForeignInventory,
    Happening::Crafting,
    Happening::Advancement,
];

/// The commands that open the arenas' world and seal it.
pub(crate) fn open_world(world: &str, group: &mut Frame) {
    let rule = |(rule, value): (&str, &str)| GameRuleValue {
        rule: rule.into(),
        value: value.into(),
    };
    group.push(&OpenVoidWorld {
        world: world.into(),
        rules: RULES.map(rule).into(),
        time_of_day: NOON,
    });
    group.push(&Forbid {
        world: world.into(),
        happenings: FORBIDDEN.into(),
    });
}

impl Defence {
    /// A mark of this very run may be stale too: the save that followed its clearing may have failed.
    pub(crate) fn wipe_stale_chunk(&mut self, cx: &mut Cx, loaded: &ChunkLoaded) {
        let (world, chunk) = (&self.content.world, loaded.chunk);
        let is_marked = loaded.data.iter().any(|it| it.key == MARK_KEY);
        if is_marked && !self.plots.has_claimed(chunk) {
            wipe(cx, world, chunk);
            remove_entities(cx, world, chunk);
            unmark(cx, world, chunk);
        }
        if let Some(found) = loaded
            .data
            .iter()
            .find(|it| it.key == scenery_mark::MARK_KEY)
        {
            self.plots
                .check_scenery(chunk, Mark::decode(&found.data).fingerprint);
        }
    }
}

/// Empties a held chunk of whatever was left in it, and marks it.
pub(super) fn claim(cx: &mut Cx, plot: &Plot, chunk: ChunkPos) {
    let (world, fingerprint) = (&*plot.world, plot.fingerprint);
    if plot.scenery.is_some() {
        let name = plot.world.clone();
        // Pasting never touches the board's blocks, so other scenery must be gone from them now.
        let read = scenery_mark::read_mark(world, chunk);
        cx.read(&read, move |_: &mut Defence, cx, mark| {
            if mark.is_some_and(|it| Mark::decode(&it).fingerprint != fingerprint) {
                wipe(cx, &name, chunk);
            }
        });
    }
    let (key, name) = (MARK_KEY.to_owned(), world.to_owned());
    let read = ReadChunkData {
        world: world.into(),
        chunk,
        key,
    };
    cx.read(&read, move |_: &mut Defence, cx, mark| {
        if mark.is_some() {
            wipe(cx, &name, chunk);
        }
    });
    // Entities are saved apart from blocks, so the mark says nothing of them.
    remove_entities(cx, world, chunk);
    let mark = [MARK_VERSION.to_bytes(), cx.server().seed.to_bytes()].concat();
    write_mark(cx, world, chunk, Some(Bytes(mark)));
}

pub(super) fn unmark(cx: &mut Cx, world: &str, chunk: ChunkPos) {
    write_mark(cx, world, chunk, None);
}

fn write_mark(cx: &mut Cx, world: &str, chunk: ChunkPos, data: Option<Bytes>) {
    cx.push(&WriteChunkData {
        world: world.into(),
        chunk,
        key: MARK_KEY.into(),
        data,
    });
}

/// Scenery loses the same heights, and so its seal.
fn wipe(cx: &mut Cx, world: &str, chunk: ChunkPos) {
    cx.push(&scenery_mark::write_seal(world, chunk, None));
    let corner = BlockPos::new(chunk.x << 4, FLOOR_Y, chunk.z << 4);
    cx.push(&Fill {
        world: world.into(),
        from: corner.offset(0, *HEIGHTS.start(), 0),
        to: corner.offset(15, *HEIGHTS.end(), 15),
        block: "air".into(),
    });
}

fn remove_entities(cx: &mut Cx, world: &str, chunk: ChunkPos) {
    let world = world.into();
    cx.push(&RemoveSavedEntities { world, chunk });
}
