//! Skill items on the server: who has which skill running, and the work that they have queued.

mod advice;
mod arming;
mod conditions;
mod farming;
mod forestry;
mod looks;
mod mastery;
mod mining;
mod sowing;
pub(crate) mod wording;
mod work;
mod worker;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use garde::Validate;
use rampart_content::must_be;
use rampart_host::{ByPlayer, Cx, Loader, Switch, Text, text};
use rampart_protocol::{ReadPlayer, Uuid};
use rampart_survival::gear::GearRules;
use rampart_survival::skills::{SkillItem, SkillRules, Timers, WorkQueue};
use rampart_survival::wear::WearRules;
use serde::Deserialize;

use crate::Survival;
use crate::feedback::show_action_bar;
use crate::jobs::JobLevels;
pub(crate) use conditions::{define_permissions, off_fact};
use looks::Looks;

pub(crate) const NAME: &str = "skills";

#[derive(Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub(crate) struct SkillSettings {
    replace_active: bool,
    #[garde(custom(must_be(0.05..=25.0)))]
    tick_budget_ms: f64,
    messages: Channel,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Channel {
    ActionBar,
    Chat,
}

pub(crate) struct Skills {
    pub(crate) switch: Switch,
    pub(crate) rules: Arc<SkillRules>,
    pub(crate) looks: Arc<Looks>,
    pub(crate) levels: JobLevels,
    wear: Arc<WearRules>,
    settings: SkillSettings,
    players: ByPlayer<SkillState>,
    queue: WorkQueue,
    /// The mastery that the next tick writes on each player's items.
    credits: BTreeMap<Uuid, mastery::Credits>,
    /// Makes Fracture's one roll for each block unguessable.
    fracture_salt: u64,
}

/// What is remembered of a player until they leave.
#[derive(Default)]
pub(crate) struct SkillState {
    pub(crate) timers: Timers,
    /// The share that Mining Frenzy now adds to the player's digging speed.
    frenzy_boost: f64,
    /// One press can arrive as a click on a block and another on air.
    pub(crate) clicked_tick: Option<u64>,
    next_growth_tick: u64,
    next_seed_notice_tick: u64,
    pub(crate) is_dead: bool,
    /// An unbroken skill shield, which has Magnet from there too.
    has_off_hand_shield: bool,
    /// Spares a look at the profile each time that the held item wears.
    last_introduced: Option<SkillItem>,
    /// The tick until which the advice on a refusal is not given again.
    advised: HashMap<(SkillItem, Text), u64>,
}

impl Skills {
    /// A skill item has the stats of a piece, and the catalogue must have the scrap that repairs it.
    pub(crate) fn new(
        loader: &mut Loader<'_>,
        (rules, settings): (SkillRules, SkillSettings),
        gear: &Arc<GearRules>,
        wear: &Arc<WearRules>,
        levels: &JobLevels,
    ) -> Option<Self> {
        let rules = Arc::new(rules);
        let looks = Arc::new(Looks::new(rules.clone(), gear.clone(), loader)?);
        looks.enter_in(&mut loader.catalogue);
        Some(Self {
            switch: loader.core.switch(NAME),
            rules,
            looks,
            levels: levels.clone(),
            wear: wear.clone(),
            settings,
            players: ByPlayer::default(),
            queue: WorkQueue::default(),
            credits: BTreeMap::new(),
            fracture_salt: 0,
        })
    }

    pub(crate) fn start(&mut self, cx: &mut Cx) {
        self.fracture_salt = cx.random_seed();
    }

    pub(crate) fn tick(&mut self, cx: &mut Cx) {
        self.run_timers(cx);
        // In this order, so that the work sees each tool with all the points that it has earned.
        self.write_all_credits(cx);
        self.start_work(cx);
    }

    pub(crate) fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        self.stop(cx);
        *self = Self {
            players: std::mem::take(&mut self.players),
            fracture_salt: self.fracture_salt,
            ..fresh
        };
        for &player in self.players.keys() {
            self.refresh_inventory(cx, player);
        }
    }

    pub(crate) fn stop(&mut self, cx: &mut Cx) {
        for player in Vec::from_iter(self.players.keys().copied()) {
            self.note_time(cx, player);
            self.wind_down(cx, player);
        }
    }

    pub(crate) fn status(&self, cx: &Cx) -> Text {
        let players = self.players.values();
        let running = players.filter_map(|it| it.timers.active(cx.now_ms()));
        text!(
            "skills.status",
            active = running.count(),
            waiting = self.queue.len()
        )
    }

    pub(crate) fn state(&mut self, player: Uuid) -> &mut SkillState {
        self.players.entry(player).or_default()
    }

    pub(crate) fn welcome(&mut self, cx: &mut Cx, player: Uuid) {
        self.players.insert(player, SkillState::default());
        self.restore_timers(cx, player);
        self.refresh_inventory(cx, player);
    }

    pub(crate) fn forget(&mut self, cx: &mut Cx, player: Uuid) {
        self.note_time(cx, player);
        self.wind_down(cx, player);
        self.players.shift_remove(&player);
    }

    /// A death ends the running active, whose cooldown then starts.
    pub(crate) fn note_death(&mut self, cx: &mut Cx, player: Uuid) {
        self.state(player).is_dead = true;
        self.interrupt(cx, player);
        self.abandon_work(cx, player);
        // Another plugin may yet cancel the death, and then no respawn follows.
        cx.after(1, move |_: &mut Survival, cx| {
            cx.read(
                &ReadPlayer { player },
                move |Survival { skills, .. }, _, body| {
                    skills.state(player).is_dead = body.dead;
                },
            );
        });
    }

    /// Leaves nothing under way for a player. Their timers run on.
    pub(crate) fn wind_down(&mut self, cx: &mut Cx, player: Uuid) {
        self.set_frenzy_boost(cx, player, 0.0);
        self.abandon_work(cx, player);
        if let Some(credits) = self.credits.remove(&player) {
            credits.write(cx, player);
        }
    }

    /// Says nothing in an arena, whose own action bar it would hide.
    pub(crate) fn say(&self, cx: &mut Cx, player: Uuid, text: &Text) {
        if cx
            .player(player)
            .is_none_or(|it| it.world == cx.core.arena_world())
        {
            return;
        }
        match self.settings.messages {
            Channel::Chat => cx.tell(player, text),
            Channel::ActionBar => show_action_bar(cx, player, text),
        }
    }
}
