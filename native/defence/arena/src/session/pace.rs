//! Whether a game's time runs, and how fast.

use rampart_host::{Cx, Outcome, text};
use rampart_protocol::AnnouncePause;

use super::{Role, Session, Stage};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Running,
    /// A resumed or watched game, or a match, stands still until its players have arrived.
    Awaiting,
    /// And then for a moment, or until they act.
    Countdown {
        until_tick: u64,
    },
    /// Nothing on the board can be changed, or a pause would buy a rank with time to click.
    Paused {
        /// When it gives up its arena.
        until_tick: u64,
    },
}

impl Session {
    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.pace, Pace::Paused { .. })
    }

    pub(crate) fn toggle_pause(&mut self, cx: &mut Cx) -> Outcome {
        self.require_own_pace()?;
        if self.stage != Stage::Playing {
            return Err(text!("td.refused.game_over"));
        } else if self.is_paused() {
            self.go_on(cx);
            return Ok(());
        } else if self.with_role(Role::Builder).count() > 1 {
            return Err(text!("td.pause.not_alone"));
        }
        let ticks = u64::from(self.content.settings.pause_minutes_max) * 60 * 20;
        let until_tick = cx.tick() + ticks;
        self.set_pace(cx, Pace::Paused { until_tick });
        self.tell_all(cx, &text!("td.pause.on"));
        Ok(())
    }

    /// Ends a pause, if there is one.
    pub(crate) fn go_on(&mut self, cx: &mut Cx) {
        if self.is_paused() {
            self.set_pace(cx, Pace::Running);
            self.tell_all(cx, &text!("td.pause.off"));
        }
    }

    pub(crate) fn set_speed(&mut self, cx: &mut Cx, speed: u32) -> Outcome {
        self.require_own_pace()?;
        self.board.speed = speed;
        self.tell_all(cx, &text!("td.speed", speed = speed));
        self.redraw_huds(cx);
        Ok(())
    }

    pub(crate) fn cycle_speed(&mut self, cx: &mut Cx) -> Outcome {
        self.set_speed(cx, self.board.speed % self.content.settings.speed_max + 1)
    }

    /// A builder or the watcher has just been seated.
    pub(crate) fn start_countdown(&mut self, cx: &mut Cx) {
        if self.pace == Pace::Awaiting {
            let until_tick = cx.tick() + u64::from(self.content.settings.countdown_seconds) * 20;
            self.set_pace(cx, Pace::Countdown { until_tick });
        }
    }

    /// Else leaving and resuming would be a pause in which one can build.
    pub(super) fn cut_countdown(&mut self) {
        if let Pace::Countdown { until_tick } = &mut self.pace {
            *until_tick = 0;
        }
    }

    /// True if a pause has lasted too long.
    pub(super) fn keep_pace(&mut self, cx: &mut Cx) -> bool {
        match self.pace {
            Pace::Countdown { until_tick } if until_tick <= cx.tick() => {
                self.set_pace(cx, Pace::Running);
            }
            Pace::Countdown { .. } => self.show_banners(cx),
            Pace::Paused { until_tick } if until_tick <= cx.tick() => {
                let minutes = self.content.settings.pause_minutes_max;
                self.tell_all(cx, &text!("td.pause.too_long", minutes = minutes));
                return true;
            }
            _ => {}
        }
        false
    }

    fn set_pace(&mut self, cx: &mut Cx, pace: Pace) {
        let is_paused = matches!(pace, Pace::Paused { .. });
        if is_paused != self.is_paused() && !self.kind.is_watched() && self.contest.is_none() {
            let game = self.facts();
            cx.push(&AnnouncePause { game, is_paused });
        }
        self.board.stands_still = pace != Pace::Running;
        self.pace = pace;
        self.show_banners(cx);
    }
}
