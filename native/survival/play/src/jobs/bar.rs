//! The boss bar that shows a gain of XP.

use rampart_host::{Cx, Markup, text};
use rampart_items::Job;
use rampart_protocol::{Bar, BarTint, SetBossBar, Uuid};

use super::{Jobs, wording};

const BAR_KEY: &str = "job";

/// A fast miner gains XP in every tick, and nobody reads that fast.
const REDRAW_TICKS: u64 = 5;

/// The XP of one stretch of work in one job.
pub(super) struct Gain {
    pub(super) job: Job,
    xp: i64,
    last_tick: u64,
    is_drawn: bool,
    next_draw_tick: u64,
    /// The bar's text without its numbers, and the level that it is for.
    text: Option<(u16, String)>,
}

impl Gain {
    pub(super) fn forget_text(&mut self) {
        self.text = None;
    }
}

impl Jobs {
    pub(super) fn note_gain(&mut self, cx: &Cx, player: Uuid, job: Job, xp: i64) {
        let gain = self.gains.entry(player).or_insert(Gain {
            job,
            xp: 0,
            last_tick: 0,
            is_drawn: true,
            next_draw_tick: 0,
            text: None,
        });
        let unpublished = (gain.job != job && !gain.is_drawn).then_some(gain.job);
        if gain.job != job {
            (gain.job, gain.xp, gain.text) = (job, 0, None);
        }
        (gain.xp, gain.last_tick, gain.is_drawn) = (gain.xp + xp, cx.tick(), false);
        if let Some(job) = unpublished {
            self.publish(cx, player, job);
        }
    }

    /// After a change of the player's language or boosts.
    pub(crate) fn reword_bar(&mut self, player: Uuid) {
        self.gains.entry(player).and_modify(Gain::forget_text);
    }

    pub(super) fn show_gains(&mut self, cx: &mut Cx) {
        let (mut gains, tick) = (std::mem::take(&mut self.gains), cx.tick());
        gains.retain(|&player, gain| {
            if !gain.is_drawn && tick >= gain.next_draw_tick {
                (gain.is_drawn, gain.next_draw_tick) = (true, tick + REDRAW_TICKS);
                self.draw(cx, player, gain);
            }
            let is_over = gain.is_drawn && tick > gain.last_tick + self.boss_bar_ticks;
            if is_over {
                hide(cx, player);
            }
            !is_over
        });
        self.gains = gains;
    }

    /// The bar and the placeholders.
    fn draw(&self, cx: &mut Cx, player: Uuid, gain: &mut Gain) {
        let (job, total) = (gain.job, self.levels.xp_of(cx, player, gain.job));
        let progress = self.table().curve.progress(total);
        gain.text.take_if(|(level, _)| *level != progress.level);
        match gain.text {
            Some(_) => self.publish_xp(cx, player, job, (total, progress.earned)),
            None => self.publish(cx, player, job),
        }
        let (_, text) = gain.text.get_or_insert_with(|| {
            let [xp, earned] = ["{0}", "{1}"].map(|mark| Markup(mark.to_owned()));
            let text = wording::standing_with(text!("jobs.bar", xp = xp), job, progress, earned);
            let text = match wording::rounded(self.boost_factor(cx, player)) {
                1.0 => text,
                factor => text!("jobs.boost.bar", bar = text, factor = factor),
            };
            (progress.level, cx.render(player, &text))
        });
        if self.boss_bar_ticks == 0 {
            return;
        }
        let bar = Bar {
            text: text.clone(),
            numbers: vec![gain.xp as u64, progress.earned as u64],
            progress: progress.share() as f32,
            colour: BarTint::Green,
        };
        show(cx, player, Some(bar));
    }
}

pub(super) fn hide(cx: &mut Cx, player: Uuid) {
    show(cx, player, None);
}

fn show(cx: &mut Cx, player: Uuid, bar: Option<Bar>) {
    let key = BAR_KEY.to_owned();
    cx.push(&SetBossBar { player, key, bar });
}
