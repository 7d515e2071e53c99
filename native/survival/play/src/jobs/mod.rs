//! Jobs on the server: paying XP, and what follows from it.

mod bar;
mod boosts;
mod built;
mod common;
mod farms;
mod keys;
mod levels;
mod loops;
mod multipliers;
mod paying;
pub(crate) mod placeholders;
mod rewards;
pub(crate) mod switching;
mod wages;
pub(crate) mod wording;
mod xp;

use std::collections::BTreeMap;
use std::sync::Arc;

use garde::Validate;
use rampart_content::must_be;
use rampart_host::{ByPlayer, Cx, Loader, Outcome, Switch, text};
use rampart_items::{JOB_COUNT_MAX, Job};
use rampart_protocol::{PlayMode, Uuid};
use rampart_survival::TICKS_PER_SECOND;
use rampart_survival::jobs::{Boost, JobTable, LevelReward};
use rampart_survival::skills::SkillRules;
use serde::Deserialize;

use crate::wording::job_name;
pub(crate) use built::BUILT_KEY;
pub(crate) use common::EVERYONE;
pub(crate) use farms::Share;
pub(crate) use levels::{BYPASS_GATES, JobLevels};

pub(crate) const NAME: &str = "jobs";

#[derive(Deserialize, Validate)]
pub(crate) struct JobSettings {
    #[garde(custom(must_be(1..=JOB_COUNT_MAX)))]
    pub(crate) joined_max: usize,
    #[garde(skip)]
    boss_bar_seconds: u16,
    #[garde(dive)]
    money: wages::WageSettings,
    #[garde(skip)]
    multipliers: multipliers::Multipliers,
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
    common: common::Common,
    /// The running boosts of each online player who has any, as they were told of them.
    boosts: ByPlayer<Vec<Boost>>,
    pub(crate) multipliers: multipliers::Multipliers,
    /// In millionths of a point.
    xp_fractions: BTreeMap<(Uuid, Job), i64>,
    pub(crate) wages: wages::Wages,
    farms: farms::Farms,
    loops: loops::Loops,
    pub(crate) built: built::BuiltPlaces,
    switching: switching::Switching,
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
            common: common::Common::default(),
            boosts: ByPlayer::default(),
            multipliers: settings.multipliers.checked(loader),
            xp_fractions: BTreeMap::new(),
            wages: wages::Wages::new(settings.money),
            farms: farms::Farms::default(),
            loops: loops::Loops::default(),
            built: built::BuiltPlaces::default(),
            switching: switching::Switching::load(loader, &levels.table),
        }
    }

    pub(crate) fn table(&self) -> &JobTable {
        &self.levels.table
    }

    pub(crate) fn tick(&mut self, cx: &mut Cx) {
        self.show_gains(cx);
        self.reread_common(cx);
        self.farms.tick(cx);
        if self.switch.is_on {
            self.refresh_leaders(cx);
            self.count_boosts_down(cx);
            self.wages.tick(cx);
        }
    }

    /// For a player who has joined, or whose profile has come late or changed.
    pub(crate) fn catch_up(&mut self, cx: &mut Cx, player: Uuid) -> Paid {
        self.levels.settle_waiting_xp(cx, player);
        self.levels.apply_limit(cx, player);
        self.publish_all(cx, player);
        self.review_boosts(cx, player);
        self.wages.catch_up(cx, player);
        self.farms.catch_up(cx, player);
        self.reward_all(cx, player)
    }

    pub(crate) fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        for job in self.levels.jobs().to_vec() {
            if !fresh.levels.jobs().contains(&job) {
                self.withdraw(cx, job);
            }
        }
        fresh
            .levels
            .stored_curve
            .set(self.levels.stored_curve.get());
        (self.switch, self.levels, self.rewards) = (fresh.switch, fresh.levels, fresh.rewards);
        (self.skill_items, self.multipliers) = (fresh.skill_items, fresh.multipliers);
        self.boss_bar_ticks = fresh.boss_bar_ticks;
        self.wages.reload(fresh.wages);
        self.switching.reload(fresh.switching);
        self.gains.values_mut().for_each(bar::Gain::forget_text);
        for player in Vec::from_iter(cx.players().map(|(player, _)| player)) {
            self.levels.apply_limit(cx, player);
            self.publish_all(cx, player);
            self.review_boosts(cx, player);
        }
        if self.switch.is_on {
            self.publish_leaders(cx);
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

    pub(crate) fn stop(&mut self, cx: &mut Cx) {
        self.farms.save_all(cx);
        self.gains.keys().for_each(|&player| bar::hide(cx, player));
    }

    pub(crate) fn forget(&mut self, cx: &mut Cx, player: Uuid) {
        self.next_block_ticks.retain(|_, tick| *tick > cx.tick());
        self.xp_fractions.retain(|&(owner, _), _| owner != player);
        self.boosts.swap_remove(&player);
        self.wages.forget(player);
        self.farms.forget(cx, player);
        self.loops.forget(player);
        if self.gains.shift_remove(&player).is_some() {
            bar::hide(cx, player);
        }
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

fn is_working(mode: PlayMode) -> bool {
    matches!(mode, PlayMode::Survival | PlayMode::Adventure)
}
