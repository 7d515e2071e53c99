//! Looks for strong builds: every small one, and then the best with one more tower, and so on.
//! Each level is also played with all that it offers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rampart_campaign::Level;

use super::trial::{Build, Trial, offered};

/// Up to this size, every build is played on every level.
const EXHAUSTIVE_SIZE: usize = 2;
/// Beyond it, so many of the builds that finish most levels are grown, and each level's best.
const GROWN_COUNT: usize = 3;

pub(super) struct Search<'a> {
    pub(super) levels: &'a [Arc<Level>],
    /// By level, and by the part of a build that it offers.
    trials: BTreeMap<(usize, Build), Trial>,
    /// Those that were played on every level.
    builds: BTreeSet<Build>,
}

impl<'a> Search<'a> {
    pub(super) fn run(levels: &'a [Arc<Level>], size_max: usize) -> Self {
        let mut search = Self {
            levels,
            trials: BTreeMap::new(),
            builds: BTreeSet::new(),
        };
        let towers = Build::from_iter(levels.iter().flat_map(|level| offered(level)));
        let mut stems = vec![Build::new()];
        for size in 1..=size_max {
            let builds = BTreeSet::from_iter(stems.iter().flat_map(|stem| grown(stem, &towers)));
            let mut games = Vec::from_iter(builds.iter().flat_map(|it| search.games_of(it)));
            for (index, level) in levels.iter().enumerate() {
                let best = search.ranking_on(index, size - 1).into_iter().take(1);
                games.extend(
                    best.flat_map(|it| grown(&it.built, &offered(level)))
                        .map(|it| (index, it)),
                );
            }
            search.play(games);
            search.builds.extend(builds);
            let of_size = search.ranking().into_iter().filter(|it| it.len() == size);
            let count = if size < EXHAUSTIVE_SIZE {
                usize::MAX
            } else {
                GROWN_COUNT
            };
            stems = of_size.take(count).cloned().collect();
        }
        search.play(
            levels
                .iter()
                .map(|level| offered(level))
                .enumerate()
                .collect(),
        );
        search
    }

    /// Plays a build on every level, without ranking it.
    pub(super) fn try_out(&mut self, build: &Build) {
        self.play(self.games_of(build));
    }

    /// The builds that finish most levels first, and among equals those that kept more castle.
    pub(super) fn ranking(&self) -> Vec<&Build> {
        let mut builds = Vec::from_iter(&self.builds);
        builds.sort_by_cached_key(|build| {
            let finished = self.trials_of(build).filter(|trial| trial.is_finished);
            let castles = Vec::from_iter(finished.map(|trial| u64::from(trial.castle_health)));
            (
                Reverse((castles.len(), castles.iter().sum::<u64>())),
                build.len(),
            )
        });
        builds
    }

    /// The games of one level with at most so many kinds, the best first, and one for each set of
    /// towers that was built.
    pub(super) fn ranking_on(&self, level: usize, size_max: usize) -> Vec<&Trial> {
        let trials = self
            .trials
            .iter()
            .filter(|((index, build), _)| *index == level && build.len() <= size_max);
        let (trials, mut seen) = (BTreeSet::from_iter(trials.map(|it| it.1)), BTreeSet::new());
        trials
            .into_iter()
            .rev()
            .filter(|it| seen.insert(&it.built))
            .collect()
    }

    /// Of a build that was played on every level, in their order.
    pub(super) fn trials_of(&self, build: &Build) -> impl Iterator<Item = &Trial> {
        self.games_of(build)
            .into_iter()
            .map(|game| &self.trials[&game])
    }

    pub(super) fn game_count(&self) -> usize {
        self.trials.len()
    }

    fn games_of(&self, build: &Build) -> Vec<(usize, Build)> {
        let parts = self.levels.iter().map(|level| &offered(level) & build);
        parts.enumerate().collect()
    }

    /// On every processor.
    fn play(&mut self, mut games: Vec<(usize, Build)>) {
        games.sort();
        games.dedup();
        games.retain(|game| !self.trials.contains_key(game));
        let (levels, next) = (self.levels, AtomicUsize::new(0));
        let work = || {
            let taken = std::iter::from_fn(|| games.get(next.fetch_add(1, Ordering::Relaxed)));
            Vec::from_iter(taken.map(|game| (game.clone(), Trial::play(&levels[game.0], &game.1))))
        };
        let thread_count = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            for thread in Vec::from_iter((0..thread_count).map(|_| scope.spawn(work))) {
                self.trials
                    .extend(thread.join().expect("a game does not panic"));
            }
        });
    }
}

/// The stem with each further tower.
fn grown(stem: &Build, towers: &Build) -> Vec<Build> {
    let with = |tower: &String| stem | &Build::from([tower.clone()]);
    towers.difference(stem).map(with).collect()
}
