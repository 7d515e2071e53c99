//! A player's jobs and levels, as their stored profile has them.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::IndexSet;
use rampart_host::{Cx, Text, text};
use rampart_items::{Job, Levels, Waiver};
use rampart_protocol::Uuid;
use rampart_store::Profile;
use rampart_survival::jobs::JobTable;

use super::keys::Keys;
use super::xp::CurveCell;
use crate::guide::StandingChanged;
use crate::wording::{job_name, list};

/// The ids of the joined jobs, with commas between them. Absent until the player chooses.
const JOINED_FACT: &str = "jobs.joined";

/// The added jobs that the player has left. Without a limit they are in the others, even those
/// that came after their last choice.
const LEFT_FACT: &str = "jobs.left";

/// The limit under which the player was told that some of their jobs are suspended.
const LIMIT_TOLD_FACT: &str = "jobs.limit_told";

/// The permission that passes every level gate.
pub(crate) const BYPASS_GATES: &str = "rampart.gear.bypass";

/// Reads players' levels, for every feature that has a gate.
#[derive(Debug, Clone)]
pub(crate) struct JobLevels {
    pub(crate) table: Arc<JobTable>,
    /// `None` if a player may hold every job.
    pub(crate) joined_max: Option<usize>,
    keys: Arc<[Keys]>,
    pub(super) stored_curve: CurveCell,
    are_jobs_on: bool,
}

impl JobLevels {
    pub(crate) fn new(table: JobTable, joined_max: usize, are_jobs_on: bool) -> Self {
        // The default, in every config.yml, means "all" however many jobs are added.
        let is_limit = joined_max != Job::BUNDLED.len() && joined_max < table.jobs().len();
        Self {
            joined_max: is_limit.then_some(joined_max),
            keys: table.jobs().iter().copied().map(Keys::of).collect(),
            table: Arc::new(table),
            stored_curve: CurveCell::default(),
            are_jobs_on,
        }
    }

    pub(crate) fn jobs(&self) -> &[Job] {
        self.table.jobs()
    }

    /// The job that someone has typed, or what to tell them.
    pub(crate) fn parse(&self, typed: &str) -> Result<Job, Text> {
        let ids = || Vec::from_iter(self.jobs().iter().map(|job| job.id())).join(", ");
        let job = Job::among(self.jobs(), typed);
        job.ok_or_else(|| text!("jobs.unknown", typed = typed, jobs = ids()))
    }

    /// Panics on a job that the table lacks, which one that has waited out a reload may be.
    pub(crate) fn keys(&self, job: Job) -> &Keys {
        let keys = self.keys.iter().find(|it| it.job == job);
        keys.expect("the job is in the table")
    }

    /// A player who is offline has joined nothing, and has level 1.
    pub(crate) fn of(&self, cx: &Cx, player: Uuid) -> Levels {
        self.in_jobs(cx, player, self.jobs())
    }

    /// For a skill, which every block asks about: the other jobs are not read, and count as left.
    pub(crate) fn in_jobs(&self, cx: &Cx, player: Uuid, jobs: &[Job]) -> Levels {
        let profile = cx.player(player).map(|it| &it.profile);
        let waiver = match self.are_jobs_on {
            false => Waiver::Everything,
            true if cx.permitted(player, BYPASS_GATES) => Waiver::Gates,
            true => Waiver::Nothing,
        };
        let level = |job| profile.map_or(1, |it| self.table.level(self.xp(it, job)));
        let has_joined = |job| profile.is_some_and(|it| self.has_joined(it, job));
        Levels::new(jobs, level, has_joined, waiver)
    }

    /// If the limit was lowered, the jobs that were joined first are kept.
    pub(crate) fn has_joined(&self, profile: &Profile, job: Job) -> bool {
        match (self.joined_max, profile.fact(JOINED_FACT)) {
            (None, None) => true,
            (None, _) if !job.is_bundled() => !ids(profile, LEFT_FACT).any(|id| id == job.id()),
            (limit, _) => {
                (self.chosen(profile).take(limit.unwrap_or(usize::MAX))).any(|it| it == job)
            }
        }
    }

    /// In the order in which they were joined, without those that no longer exist.
    fn chosen(&self, profile: &Profile) -> impl Iterator<Item = Job> {
        ids(profile, JOINED_FACT).filter_map(|id| self.with_id(id))
    }

    fn with_id(&self, id: &str) -> Option<Job> {
        self.jobs().iter().copied().find(|job| job.id() == id)
    }

    /// In the order in which they were joined.
    pub(crate) fn joined(&self, profile: &Profile) -> Vec<Job> {
        let all = IndexSet::<Job>::from_iter(self.chosen(profile).chain(self.jobs().to_vec()));
        all.into_iter()
            .filter(|&job| self.has_joined(profile, job))
            .collect()
    }

    /// Tells a player, once, which jobs a lowered limit leaves them. One who has worked without ever
    /// choosing was in all of them, and keeps their best.
    pub(crate) fn apply_limit(&self, cx: &mut Cx, player: Uuid) {
        let online = cx.player(player).filter(|it| it.profile_loaded);
        let Some(profile) = online.filter(|_| self.are_jobs_on).map(|it| &it.profile) else {
            return;
        };
        let xp = |&job: &Job| self.xp(profile, job);
        let mut jobs = match profile.fact(JOINED_FACT) {
            Some(_) => Vec::from_iter(self.chosen(profile)),
            None if self.joined_max.is_some() && self.jobs().iter().any(|job| xp(job) != 0) => {
                let mut jobs = self.jobs().to_vec();
                jobs.sort_by_key(|job| Reverse(xp(job)));
                self.set_joined(cx, player, &jobs);
                jobs
            }
            None => return,
        };
        let count = self.joined_max.filter(|&count| jobs.len() > count);
        let limit = count.map(|count| count.to_string());
        if cx.fact(player, LIMIT_TOLD_FACT) == limit.as_deref() {
            return;
        }
        if let Some(count) = count {
            jobs.truncate(count);
            let kept = list(jobs.into_iter().map(job_name));
            cx.tell(player, &text!("jobs.limited", count = count, jobs = kept));
        }
        cx.set_fact(player, LIMIT_TOLD_FACT, limit);
    }

    /// What the player chose about a job that was removed is kept, for the day that it is back.
    pub(crate) fn set_joined(&self, cx: &mut Cx, player: Uuid, jobs: &[Job]) {
        let added = self.jobs().iter().filter(|job| !job.is_bundled());
        let left = Vec::from_iter(added.copied().filter(|job| !jobs.contains(job)));
        for (fact, jobs) in [(JOINED_FACT, jobs), (LEFT_FACT, &left)] {
            let stored = cx
                .player(player)
                .into_iter()
                .flat_map(|it| ids(&it.profile, fact));
            let mut ids = Vec::from_iter(jobs.iter().map(|job| job.id()));
            ids.extend(stored.filter(|id| self.with_id(id).is_none()));
            let ids = ids.join(",");
            cx.set_fact(player, fact, Some(ids));
        }
        cx.announce(StandingChanged(player));
    }
}

fn ids<'a>(profile: &'a Profile, fact: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    profile.fact(fact).unwrap_or_default().split_terminator(',')
}
