//! Jobs on the server: paying XP, and what follows from it.

mod bar;
mod keys;
mod levels;
pub(crate) mod placeholders;
mod rewards;
pub(crate) mod wording;

use std::collections::BTreeMap;
use std::sync::Arc;

use garde::Validate;
use rampart_content::must_be;
use rampart_host::{ByPlayer, Cx, Loader, Outcome, Switch, text};
use rampart_items::{JOB_COUNT_MAX, Job};
use rampart_protocol::{PlayMode, Uuid};
use rampart_survival::TICKS_PER_SECOND;
use rampart_survival::jobs::{JobAction, JobTable, LevelReward};
use rampart_survival::skills::SkillRules;
use serde::Deserialize;

use crate::wording::job_name;
pub(crate) use levels::{BYPASS_GATES, JobLevels};

pub(crate) const NAME: &str = "jobs";

#[derive(Deserialize, Validate)]
pub(crate) struct JobSettings {
    #[garde(custom(must_be(1..=JOB_COUNT_MAX)))]
    pub(crate) joined_max: usize,
    #[garde(skip)]
    boss_bar_seconds: u16,
}

pub(crate) struct Jobs {
    pub(crate) switch: Switch,
    pub(crate) levels: JobLevels,
    /// The table's, without what can never work.
    rewards: Vec<LevelReward>,
    /// What levels and finds draw from; `None` while skills are switched off.
    skill_items: Option<Arc<SkillRules>>,
    boss_bar_ticks: u64,
    gains: ByPlayer<bar::Gain>,
    /// The tick from which each player's blocked hits pay again.
    next_block_ticks: BTreeMap<Uuid, u64>,
    /// The store's count of writes when the leaders were last read.
    leaders_write_count: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Paid {
    Nothing,
    Xp,
    /// The XP made a level that the player never had.
    NewLevel,
}

impl Jobs {
    /// The catalogue must be whole, since rewards name items.
    pub(crate) fn new(
        loader: &mut Loader<'_>,
        settings: &JobSettings,
        levels: &JobLevels,
        skill_items: Option<Arc<SkillRules>>,
    ) -> Self {
        Self {
            switch: loader.core.switch(NAME),
            rewards: rewards::workable(&levels.table, loader),
            levels: levels.clone(),
            skill_items,
            boss_bar_ticks: u64::from(settings.boss_bar_seconds) * u64::from(TICKS_PER_SECOND),
            gains: ByPlayer::default(),
            next_block_ticks: BTreeMap::new(),
            leaders_write_count: None,
        }
    }

    pub(crate) fn table(&self) -> &JobTable {
        &self.levels.table
    }

    pub(crate) fn tick(&mut self, cx: &mut Cx) {
        self.show_gains(cx);
        if self.switch.is_on {
            self.refresh_leaders(cx);
        }
    }

    pub(crate) fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        for job in self.levels.jobs().to_vec() {
            if !fresh.levels.jobs().contains(&job) {
                self.withdraw(cx, job);
            }
        }
        *self = Self {
            gains: std::mem::take(&mut self.gains),
            next_block_ticks: std::mem::take(&mut self.next_block_ticks),
            ..fresh
        };
        self.gains.values_mut().for_each(bar::Gain::forget_text);
        for player in Vec::from_iter(cx.players().map(|(player, _)| player)) {
            self.levels.apply_limit(cx, player);
            self.publish_all(cx, player);
        }
    }

    /// Takes a job that a reload removes off the screens. Its counters stay in the store.
    fn withdraw(&mut self, cx: &mut Cx, job: Job) {
        self.gains.retain(|&player, gain| {
            if gain.job == job {
                bar::hide(cx, player);
            }
            gain.job != job
        });
        self.unpublish(cx, job);
    }

    pub(crate) fn stop(&self, cx: &mut Cx) {
        self.gains.keys().for_each(|&player| bar::hide(cx, player));
    }

    pub(crate) fn forget(&mut self, cx: &mut Cx, player: Uuid) {
        self.next_block_ticks.retain(|_, tick| *tick > cx.tick());
        if self.gains.shift_remove(&player).is_some() {
            bar::hide(cx, player);
        }
    }

    /// Pays an action in each job that lists it and that the player has joined.
    pub(crate) fn pay(
        &mut self,
        cx: &mut Cx,
        (player, mode): (Uuid, PlayMode),
        action: JobAction,
        subject: &str,
    ) -> Paid {
        let (table, mut paid) = (self.levels.table.clone(), Paid::Nothing);
        let is_working = matches!(mode, PlayMode::Survival | PlayMode::Adventure);
        for &(job, xp) in table.earnings(action, subject) {
            let profile = cx.player(player).map(|it| &it.profile);
            if is_working && profile.is_some_and(|it| self.levels.has_joined(it, job)) {
                paid = paid.max(self.gain(cx, player, job, xp));
            }
        }
        paid
    }

    /// A shield pays at most once in each pause. True if it does now.
    pub(crate) fn start_shield_pause(&mut self, cx: &Cx, player: Uuid) -> bool {
        let is_over = self.next_block_ticks.get(&player) <= Some(&cx.tick());
        if is_over {
            let pause = u32::from(self.table().block_pause_seconds()) * TICKS_PER_SECOND;
            self.next_block_ticks
                .insert(player, cx.tick() + u64::from(pause));
        }
        is_over
    }

    /// At the highest level XP stops, and finds go on.
    fn gain(&mut self, cx: &mut Cx, player: Uuid, job: Job, xp: u32) -> Paid {
        let (curve, before) = (self.table().curve, self.levels.xp_of(cx, player, job));
        let gained = (curve.total_max() - before).clamp(0, xp.into());
        if gained > 0 {
            cx.add_to_counter(player, &self.levels.keys(job).xp, gained);
            self.note_gain(cx, player, job, gained);
        }
        let level = curve.level(before + gained);
        let paid = self.reward(cx, player, job, level);
        self.roll_find(cx, player, job, (level, xp));
        paid
    }

    pub(crate) fn set_joined(&self, cx: &mut Cx, player: Uuid, job: Job, joins: bool) -> Outcome {
        let loaded = cx.player(player).filter(|player| player.profile_loaded);
        let profile = &loaded.ok_or(text!("command.store_failed"))?.profile;
        let mut jobs = self.levels.joined(profile);
        let count = self.levels.joined_max.unwrap_or(usize::MAX);
        let about = |key| text!(key, job = job_name(job));
        match (joins, jobs.contains(&job)) {
            (true, true) => return Err(about("jobs.already_joined")),
            (false, false) => return Err(about("jobs.not_joined")),
            (true, false) if jobs.len() >= count => {
                return Err(text!("jobs.too_many", count = count));
            }
            (true, false) => jobs.push(job),
            (false, true) => jobs.retain(|&other| other != job),
        }
        self.levels.set_joined(cx, player, &jobs);
        cx.tell(
            player,
            &about(if joins { "jobs.joined" } else { "jobs.left" }),
        );
        self.publish(cx, player, job);
        Ok(())
    }
}
