//! Which plots are taken, and whose turn it is to be built or cleared.
//!
//! Work counts as done only once the shim has answered it, so what a panic drops is done again.

use std::collections::BTreeMap;
use std::sync::Arc;

use rampart_defence::Map;
use rampart_host::Cx;
use rampart_protocol::{ChunkPos, Failure};

use super::pasting::Pasting;
use super::site::{Phase, Site};
use super::{FIRST_WITH_SCENERY, Plot};
use crate::Defence;
use crate::content::Content;

const PATIENCE_SECONDS: u32 = 30;
/// Twice the most games that may run at once.
const SCENERY_PLOTS: u32 = 2048;

#[derive(Default)]
pub(crate) struct Plots {
    /// Those being loaded, built or cleared, in the order of their turns.
    queue: Vec<Site>,
    /// Those being played in, by number.
    standing: BTreeMap<u32, Site>,
    /// The fingerprint of the scenery that each plot has been given since the start.
    sceneries: BTreeMap<u32, u64>,
    pub(super) pasting: Pasting,
}

impl Plots {
    /// The plot for a game of `map`, which is taken once [`Self::build`] has it.
    ///
    /// A plot that is still being cleared comes first, so that games which begin faster than
    /// others are cleared never take more plots than there are games. Scenery has a place that
    /// follows from its fingerprint, where it is found standing even after a restart.
    pub(crate) fn allot(&self, content: &Content, map: Arc<Map>) -> Plot {
        let plot = Plot::new(content, map);
        let clearing = || {
            self.queue
                .iter()
                .filter(|it| !it.is_awaited())
                .map(|it| &it.plot)
        };
        let is_free = |it: &u32| !self.standing.contains_key(it) && self.place(*it).is_none();
        let number = if let Some(same) = clearing().find(|it| it.fingerprint == plot.fingerprint) {
            Some(same.number)
        } else if plot.scenery.is_none() {
            (0..).find(is_free)
        } else {
            let first = (plot.fingerprint % u64::from(SCENERY_PLOTS)) as u32;
            let number = |step| FIRST_WITH_SCENERY + (first + step) % SCENERY_PLOTS;
            let free = || (0..SCENERY_PLOTS).map(number).filter(is_free);
            let suits = |it: &u32| {
                self.sceneries
                    .get(it)
                    .is_none_or(|&it| it == plot.fingerprint)
            };
            let any = || {
                free()
                    .chain(
                        clearing()
                            .filter(|it| it.scenery.is_some())
                            .map(|it| it.number),
                    )
                    .next()
            };
            free().find(suits).or_else(any)
        };
        plot.numbered(number.expect("games are limited"))
    }

    /// The chunks of scenery that are still to be looked at or pasted.
    pub(crate) fn scenery_chunk_count(&self) -> usize {
        self.pasting.chunk_count()
    }

    /// Has a chunk put right if it holds other scenery than that of the game beside it.
    pub(super) fn check_scenery(&mut self, chunk: ChunkPos, fingerprint: u64) {
        let mut plots = self
            .standing
            .range(FIRST_WITH_SCENERY..)
            .map(|it| &it.1.plot);
        if let Some(plot) = plots.find(|it| it.owns(chunk) && it.fingerprint != fingerprint) {
            self.pasting.add(plot, vec![chunk]);
        }
    }

    pub(crate) fn is_standing(&self, number: u32) -> bool {
        self.standing.contains_key(&number)
    }

    pub(crate) fn taken_count(&self) -> usize {
        self.queue.len() + self.standing.len()
    }

    pub(crate) fn build(&mut self, plot: &Plot) {
        if plot.scenery.is_some() {
            self.sceneries.insert(plot.number, plot.fingerprint);
        }
        let site = match self.dequeue(plot.number) {
            Some(mut site) => {
                site.successor = Some(plot.clone());
                site
            }
            None => Site::new(plot.clone()),
        };
        self.queue.push(site);
    }

    fn clear(&mut self, plot: &Plot) {
        self.pasting.call_off(plot.number);
        self.queue.extend(self.standing.remove(&plot.number));
        if let Some(site) = self.queued(plot.number) {
            (site.phase, site.successor) = (Phase::Clearing, None);
        }
    }

    /// All plots load at once, and one has blocks set.
    pub(crate) fn advance(&mut self, cx: &mut Cx) {
        let needs_blocks =
            |site: &&Site| site.phase != Phase::Loading && !site.is_cleared() && !site.is_built();
        let waiting = self.queue.iter().filter(needs_blocks);
        let turn = waiting.min_by_key(|site| !site.is_awaited());
        let turn = turn.map(|site| site.plot.number);
        for site in &mut self.queue {
            let number = site.plot.number;
            if site.is_cleared() {
                cx.ask(&site.release(), move |defence: &mut Defence, _, _| {
                    defence.plots.free(number);
                });
            } else if site.phase == Phase::Loading || site.is_built() || turn == Some(number) {
                site.stalled_ticks += 1;
                // Asked in each turn, since the world may have been unloaded.
                cx.ask(&site.hold(), move |defence: &mut Defence, cx, held| {
                    defence.work_on(cx, number, held);
                });
            }
        }
    }

    pub(super) fn has_claimed(&self, chunk: ChunkPos) -> bool {
        let mut sites = self.queue.iter().chain(self.standing.values());
        sites.any(|site| site.has_claimed(chunk))
    }

    /// True if the plot now stands. That is a tick after its last blocks, since letting players in
    /// costs as much again.
    fn note_steps(&mut self, number: u32, step_count: usize) -> bool {
        let Some(site) = self.queued(number) else {
            return false;
        };
        let is_built = site.is_built();
        (site.step_count, site.stalled_ticks) = (step_count, 0);
        if is_built && let Some(site) = self.dequeue(number) {
            self.pasting.add(&site.plot, site.plot.scenery_chunks());
            self.standing.insert(number, site);
        }
        is_built
    }

    fn free(&mut self, number: u32) {
        let Some(place) = self.place(number) else {
            return;
        };
        match self.queue[place].successor.take() {
            Some(plot) => self.queue[place] = Site::new(plot),
            None => drop(self.queue.remove(place)),
        }
    }

    fn place(&self, number: u32) -> Option<usize> {
        self.queue.iter().position(|it| it.plot.number == number)
    }

    fn queued(&mut self, number: u32) -> Option<&mut Site> {
        self.place(number).map(|place| &mut self.queue[place])
    }

    fn dequeue(&mut self, number: u32) -> Option<Site> {
        self.place(number).map(|place| self.queue.remove(place))
    }
}

impl Defence {
    /// Takes down as much of the board as was built, and then frees the plot.
    pub(crate) fn clear_plot(&mut self, cx: &mut Cx, plot: &Plot) {
        self.plots.clear(plot);
        self.release_scenery(cx);
    }

    fn work_on(&mut self, cx: &mut Cx, number: u32, held: Result<bool, Failure>) {
        // Its game may have ended since the question was asked.
        let Some(site) = self.plots.queued(number).filter(|it| !it.is_cleared()) else {
            return;
        };
        match held {
            Err(failure) => self.give_up(cx, number, &failure.cause),
            _ if site.stalled_ticks > PATIENCE_SECONDS * 20 => {
                let cause = format!("its chunks were not ready within {PATIENCE_SECONDS} seconds");
                self.give_up(cx, number, &cause);
            }
            Ok(false) => {}
            Ok(true) if site.phase == Phase::Loading => site.load_more(),
            Ok(true) => {
                let step_count = site.work(cx, self.content.settings.blocks_per_tick);
                cx.when_applied(move |defence: &mut Self, cx| {
                    if defence.plots.note_steps(number, step_count) {
                        defence.open_doors(cx, number);
                    }
                });
            }
        }
    }

    /// What stands stays marked, and is wiped when its chunk is next loaded or claimed.
    fn give_up(&mut self, cx: &mut Cx, number: u32, cause: &str) {
        let site = self.plots.queued(number).expect("it was being worked on");
        site.step_count = 0;
        if site.phase == Phase::Clearing {
            return tracing::warn!("An arena will be cleared when it is next used: {cause}");
        }
        tracing::warn!("An arena could not be built, so its game was called off: {cause}");
        self.call_off(cx, number);
        self.fail_doctors_plot(cx, number, cause);
    }
}
