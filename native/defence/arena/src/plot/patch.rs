//! The blocks that bring one chunk's scenery up to date, in slices that each take little time.

use rampart_protocol::{BlockRun, BlockRuns, ChunkPos};
use rampart_scenery::{Run, Scenery, columns};

use super::Plot;
use super::scenery_mark::{MIXED, Mark};

const SLICE_BLOCKS: u32 = 256;

pub(super) struct Patch {
    /// For the chunk while it is worked on, and once it is done. `None` if it has no scenery then.
    pub(super) first_mark: Option<Mark>,
    pub(super) last_mark: Option<Mark>,
    /// The next is the last.
    pub(super) slices: Vec<BlockRuns>,
}

impl Patch {
    /// `found` is the chunk's mark. What belongs to the board is never touched.
    pub(super) fn new(
        plot: &Plot,
        scenery: &Scenery,
        chunk: ChunkPos,
        found: Option<Mark>,
    ) -> Self {
        let (local, fingerprint) = (plot.local_chunk(chunk), plot.fingerprint);
        let mut runs = scenery.runs(local);
        let last_mark = mark_of(&runs, fingerprint);
        let mut first_mark = last_mark.clone();
        if let Some(stale) = found.filter(|it| it.fingerprint != fingerprint) {
            let (lowest, highest) = stale.heights.into_inner();
            let air = columns(local).map(|[x, z]| Run {
                at: [x, lowest, z],
                height: highest - lowest + 1,
                state: "air",
            });
            runs = air.chain(runs).collect();
            first_mark = mark_of(&runs, MIXED);
        }
        let mut slices = slice(plot, &runs);
        slices.reverse();
        Self {
            first_mark,
            last_mark,
            slices,
        }
    }
}

fn mark_of(runs: &[Run], fingerprint: u64) -> Option<Mark> {
    let lowest = runs.iter().map(|run| run.at[1]).min()?;
    let highest = runs.iter().map(|run| run.at[1] + run.height - 1).max()?;
    let heights = lowest..=highest;
    Some(Mark {
        fingerprint,
        heights,
    })
}

fn slice(plot: &Plot, runs: &[Run]) -> Vec<BlockRuns> {
    let (mut slices, mut count) = (Vec::new(), SLICE_BLOCKS);
    for column in runs.chunk_by(|one, next| (one.at[0], one.at[2]) == (next.at[0], next.at[2])) {
        let [x, _, z] = column[0].at;
        let (lowest, highest) = plot.reserved(x, z).unwrap_or((i32::MAX, i32::MAX - 1));
        for run in column {
            let (bottom, end) = (run.at[1], run.at[1] + run.height);
            for part in [bottom..end.min(lowest), bottom.max(highest + 1)..end] {
                if part.is_empty() {
                    continue;
                }
                if count >= SLICE_BLOCKS {
                    slices.push(BlockRuns::default());
                    count = 0;
                }
                let slice = slices.last_mut().expect("one was begun");
                let known = slice.states.iter().position(|it| it == run.state);
                let state = known.unwrap_or(slice.states.len()) as u32;
                slice
                    .states
                    .extend(known.is_none().then(|| run.state.to_owned()));
                let (at, height) = (plot.origin.offset(x, part.start, z), part.len() as u32);
                slice.runs.push(BlockRun { at, height, state });
                count += height;
            }
        }
    }
    slices
}
