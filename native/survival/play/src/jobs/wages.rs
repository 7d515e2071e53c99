//! The money that actions earn. It adds up in the player's profile, which a crash does not lose,
//! and leaves it as one reward from time to time.

use garde::Validate;
use rampart_content::must_be;
use rampart_host::{ByPlayer, Cx, Text, text};
use rampart_protocol::{HasEconomy, Uuid};
use rampart_rewards::{Part, Prize, Reward, owe_routine};
use rampart_survival::TICKS_PER_SECOND;
use serde::Deserialize;

use super::{NAME, wording};
use crate::Survival;

/// Counters hold millionths, and whole hundredths are paid.
const UNIT: f64 = 1e6;
const CENT: i64 = 10_000;

const UNPAID_COUNTER: &str = "jobs.wages.unpaid";
const TODAY_COUNTER: &str = "jobs.wages.today";
/// The day that [`TODAY_COUNTER`] is for, counted from 1970.
const DAY_COUNTER: &str = "jobs.wages.day";

const HOUR_MS: i64 = 3_600_000;
const DAY_MS: i64 = 24 * HOUR_MS;

#[derive(Clone, Copy, Deserialize, Validate)]
pub(crate) struct WageSettings {
    #[garde(custom(must_be(1..=3600)))]
    pay_seconds: u32,
    #[garde(custom(must_be(0.0..=1e12)))]
    daily_limit: f64,
    #[garde(custom(must_be(0..=23)))]
    day_starts_utc: u8,
}

pub(crate) struct Wages {
    settings: WageSettings,
    /// Those who have earned money during this visit, or came with some.
    earners: ByPlayer<Earner>,
    /// The day for which the placeholders were published.
    day: i64,
}

#[derive(Default)]
struct Earner {
    due_tick: Option<u64>,
    /// A payment waits for an economy, and the next ones are not split off until there is one.
    lacks_economy: bool,
    /// The day on which they were told of the limit.
    told_day: i64,
}

impl Wages {
    pub(super) fn new(settings: WageSettings) -> Self {
        Self {
            settings,
            earners: ByPlayer::default(),
            day: 0,
        }
    }

    pub(super) fn reload(&mut self, fresh: Self) {
        self.settings = fresh.settings;
    }

    pub(super) fn forget(&mut self, player: Uuid) {
        self.earners.swap_remove(&player);
    }

    /// For what an earlier visit left unpaid.
    pub(super) fn catch_up(&mut self, cx: &Cx, player: Uuid) {
        if cx.counter(player, UNPAID_COUNTER) >= CENT {
            self.schedule(cx, player);
        }
        self.publish(cx, player);
    }

    pub(super) fn earn(&mut self, cx: &mut Cx, player: Uuid, money: f64) {
        let (day, is_loaded) = (
            self.today(cx),
            cx.player(player).is_some_and(|it| it.profile_loaded),
        );
        if is_loaded && cx.counter(player, DAY_COUNTER) != day {
            cx.set_counter(player, DAY_COUNTER, day);
            cx.set_counter(player, TODAY_COUNTER, 0);
        }
        let room = self
            .limit()
            .map_or(i64::MAX, |it| it - cx.counter(player, TODAY_COUNTER));
        let earned = ((money * UNIT).round() as i64).min(room);
        if earned > 0 {
            cx.add_to_counter(player, UNPAID_COUNTER, earned);
            cx.add_to_counter(player, TODAY_COUNTER, earned);
            self.schedule(cx, player);
            self.publish(cx, player);
        }
        let earner = self.earners.entry(player).or_default();
        if earned >= room && std::mem::replace(&mut earner.told_day, day) != day {
            let left = wording::duration(DAY_MS - self.clock_ms(cx).rem_euclid(DAY_MS));
            let limit = self.settings.daily_limit;
            cx.tell(
                player,
                &text!("jobs.wages.limit_reached", limit = limit, left = left),
            );
        }
    }

    /// What the player has earned today, if there is anything to say.
    pub(crate) fn line(&self, cx: &Cx, player: Uuid) -> Option<Text> {
        let amount = self.earned_today(cx, player);
        match self.limit() {
            Some(_) => Some(text!(
                "jobs.wages.today_of",
                amount = amount,
                limit = self.settings.daily_limit
            )),
            None => (amount > 0.0).then(|| text!("jobs.wages.today", amount = amount)),
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Cx) {
        if self.day != self.today(cx) {
            self.day = self.today(cx);
            cx.players()
                .for_each(|(player, _)| self.publish(cx, player));
        }
        for (&player, earner) in &mut self.earners {
            if earner.due_tick.take_if(|tick| *tick <= cx.tick()).is_some() {
                cx.read(
                    &HasEconomy {},
                    move |Survival { jobs, .. }, cx, has_economy| {
                        jobs.wages.pay(cx, player, has_economy);
                    },
                );
            }
        }
    }

    /// If two servers pay the same sum, the counter goes below 0, and later work makes up for it.
    fn pay(&mut self, cx: &mut Cx, player: Uuid, has_economy: bool) {
        let Some(earner) = self.earners.get_mut(&player) else {
            return;
        };
        if earner.lacks_economy && !has_economy {
            return self.schedule(cx, player);
        }
        let amount = cx.counter(player, UNPAID_COUNTER) / CENT * CENT;
        if amount > 0 {
            earner.lacks_economy = !has_economy;
            cx.add_to_counter(player, UNPAID_COUNTER, -amount);
            let part = Part {
                news: Some(text!("jobs.wages.paid")),
                ..Prize::Money(amount as f64 / UNIT).into()
            };
            let reward = Reward {
                source: text!("jobs.wages.source"),
                module: NAME,
                once: None,
                parts: vec![part],
                finale: None,
            };
            owe_routine(cx, player, reward);
        }
    }

    fn schedule(&mut self, cx: &Cx, player: Uuid) {
        let tick = cx.tick() + u64::from(self.settings.pay_seconds * TICKS_PER_SECOND);
        self.earners
            .entry(player)
            .or_default()
            .due_tick
            .get_or_insert(tick);
    }

    fn limit(&self) -> Option<i64> {
        Some((self.settings.daily_limit * UNIT).round() as i64).filter(|&limit| limit > 0)
    }

    fn clock_ms(&self, cx: &Cx) -> i64 {
        cx.now_ms() - i64::from(self.settings.day_starts_utc) * HOUR_MS
    }

    fn today(&self, cx: &Cx) -> i64 {
        self.clock_ms(cx).div_euclid(DAY_MS)
    }

    fn earned_today(&self, cx: &Cx, player: Uuid) -> f64 {
        match cx.counter(player, DAY_COUNTER) == self.today(cx) {
            true => (cx.counter(player, TODAY_COUNTER) / CENT) as f64 / 100.0,
            false => 0.0,
        }
    }

    fn publish(&self, cx: &Cx, player: Uuid) {
        cx.view
            .publish(player, "job_money_today", self.earned_today(cx, player));
    }
}
