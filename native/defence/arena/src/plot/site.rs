//! One plot's way from unloaded chunks to an arena, and back.

use rampart_defence::Square;
use rampart_host::Cx;
use rampart_protocol::{ChunkPos, Fill, HoldChunks, ReleaseChunks};

use super::{Plot, world};

/// A large board's chunks are asked for in turns, since each may have to be wiped as it comes.
const CHUNKS_AT_ONCE: usize = 16;
/// What claiming a chunk is counted as, in blocks.
const CLAIM_COST: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Loading,
    Building,
    Clearing,
}

/// Its steps claim each chunk, then build each square. Clearing undoes them from the last.
pub(super) struct Site {
    pub(super) plot: Plot,
    pub(super) phase: Phase,
    /// The plot of a game that waits for this one to be cleared.
    pub(super) successor: Option<Plot>,
    /// How many steps stand in the world.
    pub(super) step_count: usize,
    /// How many ticks it has had its turn without getting on.
    pub(super) stalled_ticks: u32,
    chunks: Vec<ChunkPos>,
    squares: Vec<Square>,
    asked_count: usize,
}

impl Site {
    pub(super) fn new(plot: Plot) -> Self {
        let chunks: Vec<_> = plot.chunks().collect();
        Self {
            phase: Phase::Loading,
            successor: None,
            step_count: 0,
            stalled_ticks: 0,
            asked_count: chunks.len().min(CHUNKS_AT_ONCE),
            chunks,
            squares: plot.squares().collect(),
            plot,
        }
    }

    pub(super) fn is_awaited(&self) -> bool {
        self.phase != Phase::Clearing || self.successor.is_some()
    }

    pub(super) fn is_built(&self) -> bool {
        self.phase == Phase::Building && self.step_count == self.last_step_count()
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.phase == Phase::Clearing && self.step_count == 0
    }

    pub(super) fn has_claimed(&self, chunk: ChunkPos) -> bool {
        let mut claimed = self.chunks.iter().take(self.step_count);
        claimed.any(|&it| it == chunk)
    }

    pub(super) fn hold(&self) -> HoldChunks {
        let (world, chunks) = self.asked();
        HoldChunks { world, chunks }
    }

    pub(super) fn release(&self) -> ReleaseChunks {
        let (world, chunks) = self.asked();
        ReleaseChunks { world, chunks }
    }

    /// Goes on once all the chunks asked for so far are held.
    pub(super) fn load_more(&mut self) {
        if self.asked_count == self.chunks.len() {
            self.phase = Phase::Building;
        }
        self.asked_count = self.chunks.len().min(self.asked_count + CHUNKS_AT_ONCE);
        self.stalled_ticks = 0;
    }

    /// Sets about `block_count` blocks. Gives what `step_count` is once they are set.
    pub(super) fn work(&self, cx: &mut Cx, block_count: u32) -> usize {
        let (mut count, mut spent) = (self.step_count, 0);
        while spent < block_count {
            match self.phase {
                Phase::Building if count < self.last_step_count() => {
                    spent += self.take_step(cx, count);
                    count += 1;
                }
                Phase::Clearing if count > 0 => {
                    count -= 1;
                    spent += self.undo_step(cx, count);
                }
                _ => break,
            }
        }
        count
    }

    /// Gives the step's cost in blocks.
    fn take_step(&self, cx: &mut Cx, step: usize) -> u32 {
        let Some(at) = self.square(step) else {
            world::claim(cx, &self.plot, self.chunks[step]);
            return CLAIM_COST;
        };
        let fills = self.plot.fills(at, self.plot.piece(at));
        fills.map(|it| fill(cx, &it)).sum()
    }

    fn undo_step(&self, cx: &mut Cx, step: usize) -> u32 {
        let Some(at) = self.square(step) else {
            world::unmark(cx, &self.plot.world, self.chunks[step]);
            return 1;
        };
        fill(cx, &self.plot.clearing(at))
    }

    fn square(&self, step: usize) -> Option<Square> {
        Some(self.squares[step.checked_sub(self.chunks.len())?])
    }

    fn last_step_count(&self) -> usize {
        self.chunks.len() + self.squares.len()
    }

    fn asked(&self) -> (String, Vec<ChunkPos>) {
        let chunks = &self.chunks[..self.asked_count];
        (self.plot.world.to_string(), chunks.to_vec())
    }
}

/// Gives its volume.
fn fill(cx: &mut Cx, fill: &Fill) -> u32 {
    cx.push(fill);
    let Fill { from, to, .. } = fill;
    ((to.x - from.x + 1) * (to.y - from.y + 1) * (to.z - from.z + 1)) as u32
}
