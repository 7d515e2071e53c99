//! `content/jobs.yml`: the level curve, and the XP of each action.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use rampart_content::{
    Files, Report, VanillaId, check_vanilla, suggest, unknown, vanilla_or_bundled,
};
use rampart_items::{JOB_COUNT_MAX, Job};
use rampart_protocol::MobFacts;
use serde::Deserialize;
use serde_json::Value;
use strum::IntoStaticStr;

use super::FILE;
use super::curve::Curve;
use super::reward::LevelReward;
use crate::block_state::age;

/// In an action's list, the entry for whatever the list does not name.
const OTHER: &str = "other";

const ID_LENGTH_MAX: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum JobAction {
    /// Breaking a natural block.
    Break,
    /// Breaking a ripe crop, whoever planted it.
    Harvest,
    /// Killing a mob that came from no spawner.
    Kill,
    /// Fishing an item up.
    Catch,
    /// Entering a biome for the first time.
    Discover,
    /// Being the first to open a loot chest.
    Loot,
    /// Stopping a hostile mob's hit with a shield.
    Block,
}

impl JobAction {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, Deserialize)]
struct Listing {
    #[serde(default)]
    icon: VanillaId,
    #[serde(default)]
    xp: IndexMap<JobAction, IndexMap<VanillaId, u32>>,
}

#[derive(Debug, Clone, Deserialize)]
struct Document {
    curve: Curve,
    jobs: IndexMap<Job, Listing>,
    hostiles: IndexSet<VanillaId>,
    block_pause_seconds: u16,
    ripe_ages: IndexMap<VanillaId, u32>,
    unpaid_spawns: IndexSet<VanillaId>,
    rewards: Value,
    #[serde(default)]
    extra_rewards: Value,
}

type Earnings = Vec<(Job, u32)>;

#[derive(Debug, Clone)]
pub struct JobTable {
    pub curve: Curve,
    jobs: Vec<Job>,
    document: Document,
    rewards: Vec<LevelReward>,
    by_action: HashMap<JobAction, HashMap<VanillaId, Earnings>>,
}

impl Document {
    fn read_rewards(&self, files: &Files, report: &mut Report) -> Vec<LevelReward> {
        let level_max = self.curve.level_max;
        let bundled = files.split().0.merged(FILE, report).unwrap_or_default();
        let (bundled, unheard) = (&bundled["rewards"], &mut Report::default());
        let defaults = LevelReward::read_all("rewards", bundled, level_max, unheard);
        let mut rewards = match self.rewards == *bundled {
            true => defaults.clone(),
            false => LevelReward::read_all("rewards", &self.rewards, level_max, report),
        };
        let is_dropped = |default: &&LevelReward| !rewards.iter().any(|it| it.is_like(default));
        let dropped: Vec<_> = defaults
            .iter()
            .filter(is_dropped)
            .map(LevelReward::to_string)
            .collect();
        if !dropped.is_empty() {
            let cause = format!(
                "replaces the default rewards, so these are not given: {}. To add to them, write \
                 `extra_rewards` instead",
                dropped.join("; ")
            );
            report.warn(FILE, "rewards", cause);
        }
        rewards.extend(LevelReward::read_all(
            "extra_rewards",
            &self.extra_rewards,
            level_max,
            report,
        ));
        let jobs = Vec::from_iter(self.jobs.keys().copied());
        rewards.retain_mut(|reward| reward.keep_jobs(&jobs, report));
        rewards
    }

    /// A misspelt job must not pass for a new one.
    fn check_added_jobs(&self, report: &mut Report) {
        if self.jobs.len() > JOB_COUNT_MAX {
            report.error(
                FILE,
                "jobs",
                format!("expected {JOB_COUNT_MAX} jobs at most"),
            );
        }
        for (job, listing) in self.jobs.iter().filter(|it| !it.0.is_bundled()) {
            let (id, place) = (job.id(), format!("jobs.{}", job.id()));
            let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
            if !(1..=ID_LENGTH_MAX).contains(&id.len()) || !id.chars().all(is_plain) {
                let cause = format!(
                    "a job's id is 1 to {ID_LENGTH_MAX} of a to z, digits and `_`; its name goes \
                     in a language file"
                );
                report.error(FILE, place, cause);
            } else if listing.icon.is_empty() || listing.xp.is_empty() {
                let meant = suggest(id, Job::BUNDLED.map(Job::id));
                let hint = meant.map_or_else(String::new, |it| format!("; did you mean `{it}`?"));
                report.error(
                    FILE,
                    place,
                    format!("a new job needs `icon` and `xp`{hint}"),
                );
            }
        }
    }

    fn check_ids(&self, report: &mut Report) {
        for (job, listing) in &self.jobs {
            let job = format!("jobs.{}", job.id());
            for (action, subjects) in &listing.xp {
                let kind = match action {
                    JobAction::Break | JobAction::Harvest => "block",
                    JobAction::Kill | JobAction::Block => "entity",
                    JobAction::Catch => "item",
                    JobAction::Discover => "biome",
                    JobAction::Loot => continue,
                };
                let place = format!("{job}.xp.{}", action.id());
                for id in subjects.keys().map(|id| &**id).filter(|&id| id != OTHER) {
                    check_vanilla(report, FILE, &place, kind, id);
                    let has_age = self.ripe_ages.contains_key(id);
                    if kind == "block" && has_age != (*action == JobAction::Harvest) {
                        let cause = format!(
                            "`{id}` never pays here: `harvest` is for the blocks of `ripe_ages`, \
                             and `break` for all others"
                        );
                        report.warn(FILE, &place, cause);
                    }
                }
            }
        }
        for id in &self.hostiles {
            check_vanilla(report, FILE, "hostiles", "entity", id);
        }
        for id in self.ripe_ages.keys() {
            check_vanilla(report, FILE, "ripe_ages", "block", id);
        }
    }
}

impl JobTable {
    pub fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let mut document: Document = files.table(FILE, report)?;
        let errors_before = report.error_count();
        document.check_added_jobs(report);
        if report.error_count() > errors_before {
            return None;
        }
        for (job, Listing { icon, .. }) in &mut document.jobs {
            let place = format!("jobs.{}.icon", job.id());
            *icon = vanilla_or_bundled(files, (FILE, &place), "item", icon, report).into();
        }
        let (curve, jobs) = (document.curve, &document.jobs);
        let rewards = document.read_rewards(files, report);
        document.check_ids(report);
        curve.check(FILE, "curve", report);
        for job in Job::BUNDLED
            .into_iter()
            .filter(|job| !jobs.contains_key(job))
        {
            report.error(FILE, "jobs", format!("`{}` is missing", job.id()));
        }
        let mut by_action = HashMap::<JobAction, HashMap<VanillaId, Earnings>>::new();
        for (&job, listing) in jobs {
            for (&action, subjects) in &listing.xp {
                for (subject, &xp) in subjects {
                    let earnings = by_action.entry(action).or_default().entry(subject.clone());
                    earnings.or_default().extend((xp > 0).then_some((job, xp)));
                }
            }
        }
        (report.error_count() == errors_before).then_some(Self {
            curve,
            jobs: jobs.keys().copied().collect(),
            document,
            rewards,
            by_action,
        })
    }

    /// The bundled jobs, and then the admin's in the file's order.
    pub fn jobs(&self) -> &[Job] {
        &self.jobs
    }

    /// For a job that another file names. The error is the cause to report.
    pub fn expect(&self, job: Job) -> Result<(), String> {
        match self.jobs.contains(&job) {
            true => Ok(()),
            false => Err(unknown("job", job.id(), self.jobs.iter().map(|it| it.id()))),
        }
    }

    /// The level that a job's total XP makes.
    pub fn level(&self, total_xp: i64) -> u16 {
        self.curve.level(total_xp)
    }

    /// The jobs that pay for an action on a block, mob, item or biome, and how much XP.
    pub fn earnings(&self, action: JobAction, subject: &str) -> &[(Job, u32)] {
        let subjects = self.by_action.get(&action);
        let earnings = subjects.and_then(|all| all.get(subject).or_else(|| all.get(OTHER)));
        earnings.map_or(&[], Vec::as_slice)
    }

    /// Everything that pays in one job, in the file's order. `None` stands for anything else.
    pub fn sources(&self, job: Job) -> impl Iterator<Item = (JobAction, Option<&str>, u32)> {
        let actions = self.document.jobs[&job].xp.iter();
        actions.flat_map(|(&action, subjects)| {
            let paid = subjects.iter().filter(|(_, xp)| **xp > 0);
            paid.map(move |(id, &xp)| (action, (**id != *OTHER).then_some(&**id), xp))
        })
    }

    pub fn icon(&self, job: Job) -> &str {
        &self.document.jobs[&job].icon
    }

    /// Everything that the action pays for by name.
    pub fn subjects(&self, action: JobAction) -> impl Iterator<Item = &str> {
        let lists = self
            .document
            .jobs
            .values()
            .filter_map(move |job| job.xp.get(&action));
        lists.flat_map(IndexMap::keys).map(|id| &**id)
    }

    /// Whether the action also pays for what it does not name.
    pub fn pays_for_anything(&self, action: JobAction) -> bool {
        self.subjects(action).any(|id| id == OTHER)
    }

    pub fn hostiles(&self) -> &IndexSet<VanillaId> {
        &self.document.hostiles
    }

    pub fn is_hostile(&self, mob: &MobFacts) -> bool {
        self.document.hostiles.contains(mob.kind.as_str())
    }

    /// Whether a crop, with block data such as `wheat[age=7]`, is ripe. `None` if it has no age.
    pub fn is_ripe(&self, block: &str, state: &str) -> Option<bool> {
        let ripe_age = *self.document.ripe_ages.get(block)?;
        Some(age(state) >= Some(ripe_age))
    }

    pub fn block_pause_seconds(&self) -> u16 {
        self.document.block_pause_seconds
    }

    pub fn is_paid_spawn(&self, spawn_reason: &str) -> bool {
        !self.document.unpaid_spawns.contains(spawn_reason)
    }

    pub fn rewards(&self) -> &[LevelReward] {
        &self.rewards
    }
}
