//! `content/jobs.yml`: the level curve, and the XP of each action.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use rampart_content::{Files, Report, VanillaId, check_vanilla, unknown, vanilla_or_bundled};
use rampart_items::{JOB_COUNT_MAX, Job};
use rampart_protocol::MobFacts;
use serde::Deserialize;
use serde_json::Value;

use super::FILE;
use super::action::{JobAction, Pay, Source};
use super::curve::Curve;
use super::farms::FarmRules;
use super::listing::{Listing, OTHER};
use super::reward::LevelReward;
use crate::block_state::age;

#[derive(Debug, Clone, Deserialize)]
struct Document {
    curve: Curve,
    jobs: IndexMap<Job, Listing>,
    hostiles: IndexSet<VanillaId>,
    block_pause_seconds: u16,
    ripe_ages: IndexMap<VanillaId, u32>,
    unpaid_spawns: IndexSet<VanillaId>,
    farms: FarmRules,
    rewards: Value,
    #[serde(default)]
    extra_rewards: Value,
}

type Earnings = Vec<Pay>;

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

    fn check_added_jobs(&self, report: &mut Report) {
        if self.jobs.len() > JOB_COUNT_MAX {
            report.error(
                FILE,
                "jobs",
                format!("expected {JOB_COUNT_MAX} jobs at most"),
            );
        }
        for (&job, listing) in self.jobs.iter().filter(|it| !it.0.is_bundled()) {
            listing.check_added(job, report);
        }
    }

    fn check_ids(&self, report: &mut Report) {
        for (&job, listing) in &self.jobs {
            listing.check(job, |id| self.ripe_ages.contains_key(id), report);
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
        document.farms.check(report);
        for job in Job::BUNDLED
            .into_iter()
            .filter(|job| !jobs.contains_key(job))
        {
            report.error(FILE, "jobs", format!("`{}` is missing", job.id()));
        }
        let mut by_action = HashMap::<JobAction, HashMap<VanillaId, Earnings>>::new();
        for (action, subject) in jobs.values().flat_map(Listing::entries) {
            let pays = jobs.iter().map(|(&job, it)| it.pay(job, action, subject));
            let subjects = by_action.entry(action).or_default();
            subjects.insert(subject.clone(), pays.filter(Pay::is_any).collect());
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

    /// What each job pays for an action on a block, mob, item or biome.
    pub fn earnings(&self, action: JobAction, subject: &str) -> &[Pay] {
        self.entry(action, subject).map_or(&[], |(_, pays)| pays)
    }

    /// The name under which `subject` pays, if it does: its own, or `other`.
    pub fn paid_as(&self, action: JobAction, subject: &str) -> Option<&str> {
        let (name, pays) = self.entry(action, subject)?;
        (!pays.is_empty()).then_some(name)
    }

    fn entry(&self, action: JobAction, subject: &str) -> Option<(&VanillaId, &Earnings)> {
        let subjects = self.by_action.get(&action)?;
        (subjects.get_key_value(subject)).or_else(|| subjects.get_key_value(OTHER))
    }

    /// Everything that pays in one job, in the file's order.
    pub fn sources(&self, job: Job) -> impl Iterator<Item = Source<'_>> {
        let listing = &self.document.jobs[&job];
        let sources = listing.entries().map(move |(action, id)| Source {
            action,
            subject: (**id != *OTHER).then_some(&**id),
            pay: listing.pay(job, action, id),
        });
        sources.filter(|it| it.pay.is_any())
    }

    pub fn farms(&self) -> &FarmRules {
        &self.document.farms
    }

    pub fn icon(&self, job: Job) -> &str {
        &self.document.jobs[&job].icon
    }

    /// Everything that the action pays for by name.
    pub fn subjects(&self, action: JobAction) -> impl Iterator<Item = &str> {
        let entries = self.document.jobs.values().flat_map(Listing::entries);
        entries.filter(move |it| it.0 == action).map(|it| &**it.1)
    }

    /// Whether any job lists the action.
    pub fn pays_for(&self, action: JobAction) -> bool {
        self.by_action.contains_key(&action)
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
