//! Scenery goes up round a board while its game runs, the nearest chunks first, and is left standing.
//!
//! Each game looks at every chunk's seal, and pastes only where that is missing. A step counts as
//! done only once the shim has answered it, so what a panic drops is done again.

use std::collections::{BTreeSet, VecDeque};

use rampart_host::Cx;
use rampart_protocol::{
    Bytes, ChunkPos, Command, Frame, HoldChunks, ReleaseChunks, RemoveSavedEntities, SetBlocks,
};

use super::patch::Patch;
use super::scenery_mark::{Mark, read_mark, read_seal, write_mark, write_seal};
use super::{Plot, Turn};
use crate::Defence;

/// This many of a plot's chunks load while the first of them is worked on.
const CHUNKS_AHEAD: usize = 8;

#[derive(Default)]
pub(super) struct Pasting {
    /// In the order of their turns.
    jobs: VecDeque<Job>,
    /// The chunks of jobs that were called off.
    unwanted: Vec<ReleaseChunks>,
    /// The states that the log has named.
    refused: BTreeSet<String>,
}

struct Job {
    plot: Plot,
    chunks: VecDeque<ChunkPos>,
    /// For the first chunk, once its mark is set.
    patch: Option<Patch>,
}

impl Pasting {
    pub(super) fn add(&mut self, plot: &Plot, chunks: Vec<ChunkPos>) {
        match self
            .jobs
            .iter_mut()
            .find(|it| it.plot.number == plot.number)
        {
            Some(job) => {
                let is_new = |chunk: &ChunkPos| !job.chunks.contains(chunk);
                let new: Vec<_> = chunks.into_iter().filter(is_new).collect();
                job.chunks.extend(new);
            }
            None if chunks.is_empty() => {}
            None => self.jobs.push_back(Job {
                plot: plot.clone(),
                chunks: chunks.into(),
                patch: None,
            }),
        }
    }

    pub(super) fn call_off(&mut self, number: u32) {
        let place = self.jobs.iter().position(|it| it.plot.number == number);
        let job = place.and_then(|place| self.jobs.remove(place));
        self.unwanted
            .extend(job.map(|job| job.release(CHUNKS_AHEAD)));
    }

    pub(super) fn chunk_count(&self) -> usize {
        self.jobs.iter().map(|job| job.chunks.len()).sum()
    }
}

impl Job {
    fn hold(&self, count: usize) -> HoldChunks {
        HoldChunks {
            world: self.plot.world.to_string(),
            chunks: self.chunks.iter().copied().take(count).collect(),
        }
    }

    /// A plugin has one ticket on a chunk, so those of the board are left to its site.
    fn release(&self, count: usize) -> ReleaseChunks {
        let HoldChunks { world, mut chunks } = self.hold(count);
        chunks.retain(|&chunk| !self.plot.has_board_in(chunk));
        ReleaseChunks { world, chunks }
    }
}

impl Defence {
    /// Lets go of the chunks that were loading for games which have ended.
    pub(super) fn release_scenery(&mut self, cx: &mut Cx) {
        for release in self.plots.pasting.unwanted.clone() {
            cx.ask(&release.clone(), move |defence: &mut Self, _, _| {
                defence.plots.pasting.unwanted.retain(|it| *it != release);
            });
        }
    }

    pub(crate) fn paste_scenery(&mut self, cx: &mut Cx) {
        self.release_scenery(cx);
        let pasting = &mut self.plots.pasting;
        if !pasting.jobs.is_empty() {
            pasting.jobs.rotate_left(1);
            Turn::begin(cx, Self::paste_step);
        }
    }

    fn paste_on(&mut self, cx: &mut Cx, turn: Turn) {
        if let Some(turn) = turn.next(cx) {
            self.paste_step(cx, turn);
        }
    }

    fn paste_step(&mut self, cx: &mut Cx, turn: Turn) {
        let Some(job) = self.plots.pasting.jobs.front() else {
            return;
        };
        let (world, chunk) = (&*job.plot.world, job.chunks[0]);
        let Some(patch) = &job.patch else {
            let load = |group: &mut Frame| group.push(&job.hold(CHUNKS_AHEAD));
            return job.ask(cx, load, &job.hold(1), move |defence, cx, is_held| {
                if is_held {
                    defence.check_seal(cx, turn);
                }
            });
        };
        let Some(blocks) = patch.slices.last().cloned() else {
            let mark = patch.last_mark.as_ref();
            let unmix = |group: &mut Frame| group.push(&write_mark(world, chunk, mark));
            return job.ask(
                cx,
                unmix,
                &write_seal(world, chunk, mark),
                move |defence, cx, ()| {
                    defence.finish_chunk(cx, turn);
                },
            );
        };
        let set = SetBlocks {
            world: world.into(),
            blocks,
        };
        job.ask(
            cx,
            |_| {},
            &set,
            move |defence, cx, refused| {
                let pasting = &mut defence.plots.pasting;
                for state in refused
                    .into_iter()
                    .filter(|it| pasting.refused.insert(it.clone()))
                {
                    tracing::warn!(
                        "Scenery goes without the block {state}, which this server does not know."
                    );
                }
                if let Some(patch) = &mut pasting.jobs[0].patch {
                    patch.slices.pop();
                }
                defence.paste_on(cx, turn);
            },
        );
    }

    fn check_seal(&mut self, cx: &mut Cx, turn: Turn) {
        let job = &self.plots.pasting.jobs[0];
        let (world, chunk) = (job.plot.world.clone(), job.chunks[0]);
        job.ask(
            cx,
            |_| {},
            &read_seal(&world, chunk),
            move |defence, cx, seal| {
                let job = &defence.plots.pasting.jobs[0];
                if seal.is_some_and(|it| Mark::decode(&it).fingerprint == job.plot.fingerprint) {
                    return defence.finish_chunk(cx, turn);
                }
                job.ask(
                    cx,
                    |_| {},
                    &read_mark(&world, chunk),
                    move |defence, cx, mark| {
                        defence.begin_chunk(cx, turn, mark);
                    },
                );
            },
        );
    }

    fn begin_chunk(&mut self, cx: &mut Cx, turn: Turn, mark: Option<Bytes>) {
        let job = &self.plots.pasting.jobs[0];
        let (plot, chunk) = (&job.plot, job.chunks[0]);
        let scenery = plot.scenery.as_ref().expect("it has a job");
        let patch = Patch::new(plot, scenery, chunk, mark.as_ref().map(Mark::decode));
        let prepare = |group: &mut Frame| {
            group.push(&write_seal(&plot.world, chunk, None));
            // The board's chunks were emptied when they were claimed.
            if !plot.has_board_in(chunk) {
                let world = plot.world.to_string();
                group.push(&RemoveSavedEntities { world, chunk });
            }
        };
        let mark = write_mark(&plot.world, chunk, patch.first_mark.as_ref());
        job.ask(cx, prepare, &mark, move |defence, cx, ()| {
            defence.plots.pasting.jobs[0].patch = Some(patch);
            defence.paste_on(cx, turn);
        });
    }

    fn finish_chunk(&mut self, cx: &mut Cx, turn: Turn) {
        let job = &self.plots.pasting.jobs[0];
        job.ask(
            cx,
            |_| {},
            &job.release(1),
            move |defence, cx, ()| {
                let jobs = &mut defence.plots.pasting.jobs;
                jobs[0].patch = None;
                jobs[0].chunks.pop_front();
                jobs.retain(|job| !job.chunks.is_empty());
                defence.paste_on(cx, turn);
            },
        );
    }
}

impl Job {
    /// Goes on only if it is still this job's turn, and gives the job up if a command fails.
    fn ask<C: Command>(
        &self,
        cx: &mut Cx,
        before: impl FnOnce(&mut Frame),
        last: &C,
        then: impl FnOnce(&mut Defence, &mut Cx, C::Reply) + Send + 'static,
    ) {
        let number = self.plot.number;
        cx.ask_after(before, last, move |defence: &mut Defence, cx, reply| {
            let pasting = &mut defence.plots.pasting;
            match reply {
                _ if pasting
                    .jobs
                    .front()
                    .is_none_or(|it| it.plot.number != number) => {}
                Ok(reply) => then(defence, cx, reply),
                Err(failure) => {
                    let cause = failure.cause;
                    tracing::warn!("An arena's scenery will be finished in its next game: {cause}");
                    pasting.call_off(number);
                }
            }
        });
    }
}
