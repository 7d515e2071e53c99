//! Paying an action: its XP, its money and its chance of a find, in each job that lists it.

use rampart_host::Cx;
use rampart_items::Job;
use rampart_protocol::{PlayMode, Uuid};
use rampart_survival::TICKS_PER_SECOND;
use rampart_survival::jobs::{JobAction, Pay};

use super::{Jobs, Paid, Share, is_working};
use crate::guide::StandingChanged;

impl Jobs {
    pub(crate) fn pay(
        &mut self,
        cx: &mut Cx,
        (player, mode): (Uuid, PlayMode),
        (action, subject): (JobAction, &str),
        share: Share,
    ) -> Paid {
        let table = self.levels.table.clone();
        let pays = table.earnings(action, subject);
        if pays.is_empty() || !is_working(mode) || share == Share::NONE {
            return Paid::Nothing;
        }
        let (mut paid, mut money) = (Paid::Nothing, 0.0);
        let factor = self.factor(cx, player) * share.0;
        for pay in pays.iter().filter(|_| factor > 0.0) {
            if self.has_joined(cx, player, pay.job) {
                paid = paid.max(self.gain(cx, player, pay, (factor, share)));
                money += pay.money * factor;
            }
        }
        if money > 0.0 {
            self.wages.earn(cx, player, money);
        }
        paid
    }

    /// Gives the reason for which an action earns nothing, to a player whom it would have paid.
    pub(crate) fn explain_unpaid(
        &mut self,
        cx: &mut Cx,
        worker: (Uuid, PlayMode),
        deed: (JobAction, &str),
        reason: &'static str,
    ) {
        if self.would_pay(cx, worker, deed) {
            self.explain(cx, worker.0, reason);
        }
    }

    pub(super) fn would_pay(
        &self,
        cx: &Cx,
        (player, mode): (Uuid, PlayMode),
        (action, subject): (JobAction, &str),
    ) -> bool {
        let pays = self.table().earnings(action, subject);
        is_working(mode)
            && self.switch.covers(cx.world())
            && pays.iter().any(|it| self.has_joined(cx, player, it.job))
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

    /// The player's boosts and multipliers together.
    pub(super) fn factor(&self, cx: &Cx, player: Uuid) -> f64 {
        let multipliers = &self.multipliers;
        self.boost_factor(cx, player)
            * multipliers.by_permission(cx, player)
            * multipliers.by_world(cx, player)
    }

    fn has_joined(&self, cx: &Cx, player: Uuid, job: Job) -> bool {
        cx.player(player)
            .is_some_and(|it| self.levels.has_joined(&it.profile, job))
    }

    /// At the highest level XP stops, and finds go on. No boost makes those more likely.
    fn gain(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        pay: &Pay,
        (factor, share): (f64, Share),
    ) -> Paid {
        let (job, xp) = (pay.job, self.whole_xp(player, pay, factor));
        let (gained, total) = self.levels.gain_xp(cx, player, job, xp);
        if gained > 0 {
            self.note_gain(cx, player, job, gained);
        }
        let level = self.table().level(total);
        if total - gained < self.table().curve.total_for(level) {
            cx.announce(StandingChanged(player));
        }
        let paid = self.reward(cx, player, job, level);
        if share.comes_up(cx) {
            self.roll_find(cx, player, job, (level, pay.xp));
        }
        paid
    }

    /// Fractions are carried, so that half as much again counts on a block that pays 1.
    fn whole_xp(&mut self, player: Uuid, pay: &Pay, factor: f64) -> i64 {
        const PARTS: i64 = 1_000_000;
        if factor == 1.0 {
            return pay.xp.into();
        }
        let carried = self.xp_fractions.entry((player, pay.job)).or_default();
        let parts =
            carried.saturating_add((f64::from(pay.xp) * factor * PARTS as f64).round() as i64);
        *carried = parts % PARTS;
        parts / PARTS
    }
}
