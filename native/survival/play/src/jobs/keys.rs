//! The names of each job's counters and placeholders. Every gain of XP needs them, so they are
//! spelt once.

use rampart_items::Job;

pub(super) const POINTS_PREFIX: &str = "jobs.xp.";
pub(super) const PARTS_PREFIX: &str = "jobs.xp_parts.";

#[derive(Debug)]
pub(crate) struct Keys {
    pub(super) job: Job,
    /// The counters of a player's [`StoredXp`](rampart_survival::jobs::StoredXp).
    pub(super) points: String,
    pub(super) parts: String,
    /// The counter of XP that was earned while the player's level could not be read.
    pub(super) waiting: String,
    /// The counter of the highest level whose rewards a player has been owed, or was set past.
    pub(crate) rewarded: String,
    pub(super) placeholders: [String; 5],
}

impl Keys {
    pub(super) fn of(job: Job) -> Self {
        let id = job.id();
        let names = ["level", "xp", "xp_needed", "xp_total", "joined"];
        Self {
            job,
            points: format!("{POINTS_PREFIX}{id}"),
            parts: format!("{PARTS_PREFIX}{id}"),
            waiting: format!("jobs.xp_waiting.{id}"),
            rewarded: format!("jobs.rewarded.{id}"),
            placeholders: names.map(|name| format!("job_{id}_{name}")),
        }
    }
}
