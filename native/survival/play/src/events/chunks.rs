//! A chunk loads, unloads or is saved, with its marks and its machines.

use rampart_host::{Cx, Routes};
use rampart_protocol::{ChunkLoaded, ChunkUnloading, WorldSaving};

use crate::machines::WorldChunk;
use crate::{Survival, jobs, machines, placed};

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.on(loaded).everywhere();
    routes.on(unloading).everywhere();
    routes.on(world_saving).everywhere();
}

fn loaded(survival: &mut Survival, cx: &mut Cx, event: &ChunkLoaded) {
    for stored in &event.data {
        let (chunk, data) = (event.chunk, &stored.data.0);
        match stored.key.as_str() {
            placed::DATA_KEY => survival.placed.load_chunk(cx.world(), chunk, data),
            // The keys come in order, so this follows the chunk's own marks.
            placed::GUARD_KEY => survival.placed.take_over(cx, chunk, data),
            jobs::BUILT_KEY => survival.jobs.built.load_chunk(cx.world(), chunk, data),
            machines::DATA_KEY => {
                survival
                    .machines
                    .load_chunk(cx, WorldChunk::new(cx.world(), chunk), data);
            }
            key => {
                if let Some(place) = key.strip_prefix(machines::HISTORY_KEY_PREFIX) {
                    let area = WorldChunk::new(cx.world(), chunk);
                    survival.machines.load_history(cx, area, place, data);
                }
            }
        }
    }
}

fn unloading(
    Survival {
        jobs,
        placed,
        machines,
        ..
    }: &mut Survival,
    cx: &mut Cx,
    event: &ChunkUnloading,
) {
    placed.forget_chunk(cx.world(), event.chunk);
    jobs.built.forget_chunk(cx.world(), event.chunk);
    machines.unload_chunk(cx, WorldChunk::new(cx.world(), event.chunk));
}

fn world_saving(Survival { machines, .. }: &mut Survival, cx: &mut Cx, _: &WorldSaving) {
    machines.save_world(cx);
}
