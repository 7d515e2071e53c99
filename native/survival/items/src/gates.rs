//! Level gates: what a player's job levels open.

use crate::{JOB_COUNT_MAX, Job};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gate {
    pub job: Job,
    pub level: u32,
}

/// One player's standing in every job. Leaving a job keeps its level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Levels {
    standings: [Option<Standing>; JOB_COUNT_MAX],
    waiver: Waiver,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Standing {
    job: Job,
    level: u16,
    has_joined: bool,
}

/// What needs no level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Waiver {
    Nothing,
    /// Crafting, mining and smelting, by a permission.
    Gates,
    /// Skills too, since with jobs switched off nobody could ever gain a level.
    Everything,
}

impl Levels {
    /// Any job but `jobs` counts as left, at level 1.
    pub fn new(
        jobs: &[Job],
        level: impl Fn(Job) -> u16,
        has_joined: impl Fn(Job) -> bool,
        waiver: Waiver,
    ) -> Self {
        let mut standings = [None; JOB_COUNT_MAX];
        for (standing, &job) in standings.iter_mut().zip(jobs) {
            *standing = Some(Standing {
                job,
                level: level(job),
                has_joined: has_joined(job),
            });
        }
        Self { standings, waiver }
    }

    fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().map_while(Option::as_ref)
    }

    pub fn level(&self, job: Job) -> u32 {
        let standing = self.standings().find(|it| it.job == job);
        standing.map_or(1, |it| it.level.into())
    }

    pub fn highest(&self) -> u32 {
        self.standings().map(|it| it.level).fold(1, u16::max).into()
    }

    pub fn has_joined(&self, job: Job) -> bool {
        self.standings().any(|it| it.job == job && it.has_joined)
    }

    pub fn pass_every_gate(&self) -> bool {
        self.waiver != Waiver::Nothing
    }

    pub fn pass(&self, gate: Gate) -> bool {
        self.pass_every_gate() || self.level(gate.job) >= gate.level
    }

    /// For a gate that any job opens.
    pub fn any_reaches(&self, level: u32) -> bool {
        self.pass_every_gate() || self.highest() >= level
    }

    /// The level that counts for a skill of these jobs; `None` if the player has joined none.
    pub fn for_skill(&self, jobs: &[Job]) -> Option<u32> {
        if self.waiver == Waiver::Everything {
            return Some(u32::MAX);
        }
        let joined = jobs.iter().filter(|&&job| self.has_joined(job));
        joined.map(|&job| self.level(job)).max()
    }
}
