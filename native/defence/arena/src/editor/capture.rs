//! Reads a build out of a world, a few chunks at a time and within each tick's time budget.

use std::collections::VecDeque;

use rampart_host::Cx;
use rampart_protocol::{
    BlockPos, BlockRuns, ChunkPos, Frame, HoldChunks, ReadColumns, ReleaseChunks,
};
use rampart_scenery::{Blocks, chunks_between};

use super::Order;
use crate::Defence;
use crate::plot::Turn;

const CHUNKS_AHEAD: usize = 8;
const PATIENCE_SECONDS: u32 = 30;

pub(super) struct Capture {
    pub(super) order: Order,
    world: String,
    /// The lowest north-west corner, and the opposite one.
    first: BlockPos,
    last: BlockPos,
    pub(super) blocks: Blocks,
    chunks: VecDeque<ChunkPos>,
    /// The next row of the first chunk, from 0 to 15.
    row: i32,
    stalled_ticks: u32,
}

impl Capture {
    pub(super) fn new(order: Order, world: String, [first, last]: [BlockPos; 2]) -> Self {
        let chunks = chunks_between([first.x, first.z], [last.x, last.z]);
        Self {
            blocks: Blocks::new(size([first, last])).expect("the bounds were checked"),
            chunks: chunks.map(|[x, z]| ChunkPos { x, z }).collect(),
            row: first.z & 15,
            stalled_ticks: 0,
            order,
            world,
            first,
            last,
        }
    }

    fn hold(&self, count: usize) -> HoldChunks {
        HoldChunks {
            world: self.world.clone(),
            chunks: self.chunks.iter().copied().take(count).collect(),
        }
    }

    fn release(&self, cx: &mut Cx, count: usize) {
        let HoldChunks { world, chunks } = self.hold(count);
        cx.push(&ReleaseChunks { world, chunks });
    }

    pub(super) fn release_all(&self, cx: &mut Cx) {
        self.release(cx, CHUNKS_AHEAD);
    }

    fn next_row(&self) -> ReadColumns {
        let (x, z) = (self.chunks[0].x * 16, self.chunks[0].z * 16 + self.row);
        ReadColumns {
            world: self.world.clone(),
            from: BlockPos::new(x.max(self.first.x), self.first.y, z),
            to: BlockPos::new((x + 15).min(self.last.x), self.last.y, z),
        }
    }

    fn take(&mut self, cx: &mut Cx, read: &BlockRuns) -> Result<(), String> {
        let states = read.states.iter().map(|state| self.blocks.admit(state));
        let states = states.collect::<Result<Vec<_>, _>>()?;
        for run in &read.runs {
            let at = [
                run.at.x - self.first.x,
                run.at.y - self.first.y,
                run.at.z - self.first.z,
            ];
            if let Some(state) = states[run.state as usize] {
                self.blocks.add(at, run.height as i32, state)?;
            }
        }
        (self.row, self.stalled_ticks) = (self.row + 1, 0);
        if self.row == 16 || self.chunks[0].z * 16 + self.row > self.last.z {
            self.release(cx, 1);
            self.chunks.pop_front();
            self.row = self
                .chunks
                .front()
                .map_or(0, |it| (self.first.z - it.z * 16).max(0));
        }
        Ok(())
    }
}

pub(super) fn size([first, last]: [BlockPos; 2]) -> [i32; 3] {
    [last.x - first.x, last.y - first.y, last.z - first.z].map(|it| it + 1)
}

impl Defence {
    pub(crate) fn capture_builds(&mut self, cx: &mut Cx) {
        let Some(capture) = &mut self.editor.capture else {
            return;
        };
        capture.stalled_ticks += 1;
        if capture.stalled_ticks > PATIENCE_SECONDS * 20 {
            let cause = format!("its chunks were not ready within {PATIENCE_SECONDS} seconds");
            return self.end_capture(cx, Err(cause));
        }
        Turn::begin(cx, Self::capture_step);
    }

    fn capture_step(&mut self, cx: &mut Cx, turn: Turn) {
        let Some(capture) = &self.editor.capture else {
            return;
        };
        if capture.chunks.is_empty() {
            return self.end_capture(cx, Ok(()));
        }
        let (load, row) = (
            |group: &mut Frame| group.push(&capture.hold(CHUNKS_AHEAD)),
            capture.next_row(),
        );
        cx.ask_after(
            load,
            &capture.hold(1),
            move |defence: &mut Self, cx, held| match held {
                Err(failure) => defence.end_capture(cx, Err(failure.cause)),
                Ok(false) => {}
                Ok(true) => cx.ask(&row, move |defence: &mut Self, cx, read| {
                    let Some(capture) = &mut defence.editor.capture else {
                        return;
                    };
                    let taken = read
                        .map_err(|it| it.cause)
                        .and_then(|it| capture.take(cx, &it));
                    match (taken, turn.next(cx)) {
                        (Err(cause), _) => defence.end_capture(cx, Err(cause)),
                        (Ok(()), Some(turn)) => defence.capture_step(cx, turn),
                        (Ok(()), None) => {}
                    }
                }),
            },
        );
    }
}
