//! A job's id. `content/jobs.yml` says which jobs there are.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use rampart_content::{fold, vanilla_id};
use serde::{Deserialize, Serialize};

/// As many as the menu of `/job` can show.
pub const JOB_COUNT_MAX: usize = 27;

/// Reading one from a file does not show that it exists: ask the table of jobs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Job(Id);

/// Behind an alias, serde does not try to borrow it from the file.
type Id = &'static str;

impl Job {
    pub const MINER: Self = Self("miner");
    pub const LUMBERJACK: Self = Self("lumberjack");
    pub const FARMER: Self = Self("farmer");
    pub const HUNTER: Self = Self("hunter");
    pub const FISHER: Self = Self("fisher");
    pub const ADVENTURER: Self = Self("adventurer");

    /// Those that every server has.
    pub const BUNDLED: [Self; 6] = [
        Self::MINER,
        Self::LUMBERJACK,
        Self::FARMER,
        Self::HUNTER,
        Self::FISHER,
        Self::ADVENTURER,
    ];

    /// The word for this job in commands, content and stored profiles.
    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn is_bundled(self) -> bool {
        Self::BUNDLED.contains(&self)
    }

    /// The one of `jobs` that `typed` names, in any spelling.
    pub fn among(jobs: &[Self], typed: &str) -> Option<Self> {
        let typed = fold(typed);
        jobs.iter().copied().find(|job| fold(job.0) == typed)
    }
}

/// For content only: each new id is kept for good, so that a job is as cheap to copy as a number.
impl From<String> for Job {
    fn from(typed: String) -> Self {
        static IDS: Mutex<BTreeSet<Id>> = Mutex::new(BTreeSet::new());
        Self::among(&Self::BUNDLED, &typed).unwrap_or_else(|| {
            let id = vanilla_id(&typed);
            let mut ids = IDS.lock().unwrap_or_else(PoisonError::into_inner);
            let id = ids.get(&*id).copied().unwrap_or_else(|| id.leak());
            ids.insert(id);
            Self(id)
        })
    }
}
