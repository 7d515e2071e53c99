//! A player's jobs and levels, as their stored profile has them.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use rampart_host::{Cx, text};
use rampart_items::{Job, Levels, Waiver};
use rampart_protocol::Uuid;
use rampart_store::Profile;
use rampart_survival::jobs::JobTable;

use crate::wording::{job_name, list};

/// The ids of the joined jobs, with commas between them. Absent until the player chooses.
const JOINED_FACT: &str = "jobs.joined";

/// The limit under which the player was told that some of their jobs are suspended.
const LIMIT_TOLD_FACT: &str = "jobs.limit_told";

/// The permission that passes every level gate.
pub(crate) const BYPASS_GATES: &str = "rampart.gear.bypass";

/// Every gain of XP reads both, so they are spelt once.
static COUNTERS: LazyLock<[[String; 2]; Job::ALL.len()]> = LazyLock::new(|| {
    Job::ALL.map(|job| ["xp", "rewarded"].map(|name| format!("jobs.{name}.{}", job.id())))
});

/// The counter of all the XP that a player has earned in a job.
pub(crate) fn xp_counter(job: Job) -> &'static str {
    &COUNTERS[job as usize][0]
}

/// The counter of the highest level whose rewards a player has been owed, or was set past.
pub(crate) fn rewarded_counter(job: Job) -> &'static str {
    &COUNTERS[job as usize][1]
}

/// Reads players' levels, for every feature that has a gate.
#[derive(Debug, Clone)]
pub(crate) struct JobLevels {
    pub(crate) table: Arc<JobTable>,
    pub(crate) joined_max: usize,
    are_jobs_on: bool,
}

impl JobLevels {
    pub(crate) fn new(table: JobTable, joined_max: usize, are_jobs_on: bool) -> Self {
        Self {
            table: Arc::new(table),
            joined_max,
            are_jobs_on,
        }
    }

    /// A player who is offline has joined nothing, and has level 1.
    pub(crate) fn of(&self, cx: &Cx, player: Uuid) -> Levels {
        self.in_jobs(cx, player, &Job::ALL)
    }

    /// For a skill, which every block asks about: the other jobs are not read, and count as left.
    pub(crate) fn in_jobs(&self, cx: &Cx, player: Uuid, jobs: &[Job]) -> Levels {
        let profile = cx.player(player).map(|it| &it.profile);
        let profile = |job| profile.filter(|_| jobs.contains(&job));
        let waiver = match self.are_jobs_on {
            false => Waiver::Everything,
            true if cx.permitted(player, BYPASS_GATES) => Waiver::Gates,
            true => Waiver::Nothing,
        };
        let level =
            |job| profile(job).map_or(1, |it| self.table.level(it.counter(xp_counter(job))));
        let has_joined = |job| profile(job).is_some_and(|it| self.has_joined(it, job));
        Levels::new(level, has_joined, waiver)
    }

    /// If the limit was lowered, the jobs that were joined first are kept.
    pub(crate) fn has_joined(&self, profile: &Profile, job: Job) -> bool {
        match profile.fact(JOINED_FACT) {
            Some(ids) => ids
                .split(',')
                .take(self.joined_max)
                .any(|id| id == job.id()),
            None => self.joined_max >= Job::ALL.len(),
        }
    }

    /// In the order in which they were joined.
    pub(crate) fn joined(&self, profile: &Profile) -> Vec<Job> {
        let mut jobs = profile
            .fact(JOINED_FACT)
            .map_or_else(|| Job::ALL.to_vec(), parse_jobs);
        jobs.retain(|&job| self.has_joined(profile, job));
        jobs
    }

    /// Tells a player, once, which jobs a lowered limit leaves them. One who has worked without ever
    /// choosing was in all of them, and keeps their best.
    pub(crate) fn apply_limit(&self, cx: &mut Cx, player: Uuid) {
        if !self.are_jobs_on || !cx.player(player).is_some_and(|it| it.profile_loaded) {
            return;
        }
        let xp = |job| cx.counter(player, xp_counter(job));
        let mut jobs = match cx.fact(player, JOINED_FACT) {
            Some(ids) => parse_jobs(ids),
            None if self.joined_max < Job::ALL.len() && Job::ALL.map(xp) != [0; _] => {
                let mut jobs = Job::ALL.to_vec();
                jobs.sort_by_key(|&job| Reverse(xp(job)));
                Self::set_joined(cx, player, &jobs);
                jobs
            }
            None => return,
        };
        let limit = (jobs.len() > self.joined_max).then(|| self.joined_max.to_string());
        if cx.fact(player, LIMIT_TOLD_FACT) == limit.as_deref() {
            return;
        }
        if limit.is_some() {
            jobs.truncate(self.joined_max);
            let kept = list(jobs.into_iter().map(job_name));
            cx.tell(
                player,
                &text!("jobs.limited", count = self.joined_max, jobs = kept),
            );
        }
        cx.set_fact(player, LIMIT_TOLD_FACT, limit);
    }

    pub(crate) fn set_joined(cx: &mut Cx, player: Uuid, jobs: &[Job]) {
        let ids: Vec<_> = jobs.iter().map(|job| job.id()).collect();
        cx.set_fact(player, JOINED_FACT, Some(ids.join(",")));
    }
}

fn parse_jobs(ids: &str) -> Vec<Job> {
    ids.split(',').filter_map(Job::parse).collect()
}
