//! The names of each job's counters and placeholders. Every gain of XP needs them, so they are
//! spelt once.

use rampart_items::Job;

#[derive(Debug)]
pub(crate) struct Keys {
    pub(super) job: Job,
    /// The counter of all the XP that a player has earned.
    pub(crate) xp: String,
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
            xp: format!("jobs.xp.{id}"),
            rewarded: format!("jobs.rewarded.{id}"),
            placeholders: names.map(|name| format!("job_{id}_{name}")),
        }
    }
}
