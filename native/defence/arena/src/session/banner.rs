//! The bar at the top of the screen: a pause, a countdown, a recording, a guest's part, or
//! the state of a match.

use rampart_host::{Cx, Text, text};
use rampart_protocol::{Bar, BarTint, SetBossBar, Uuid};

use super::pace::Pace;
use super::{Kind, Member, Role, Session, Stage};

const KEY: &str = "td_banner";

impl Session {
    /// Sends those that have changed.
    pub(crate) fn show_banners(&mut self, cx: &mut Cx) {
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let bar = self.banner(cx, member).map(|(text, progress, colour)| Bar {
                text: cx.render(member.player, &text),
                numbers: Vec::new(),
                progress: progress.clamp(0.0, 1.0) as f32,
                colour,
            });
            self.members[index].show_banner(cx, bar);
        }
    }

    fn banner(&self, cx: &Cx, member: &Member) -> Option<(Text, f64, BarTint)> {
        if !member.is_present() || self.stage != Stage::Playing {
            return None;
        }
        match (self.pace, &self.kind) {
            (Pace::Paused { .. }, _) => Some((text!("td.banner.paused"), 1.0, BarTint::Red)),
            (Pace::Countdown { until_tick }, _) => {
                let seconds = until_tick.saturating_sub(cx.tick()).div_ceil(20);
                let share =
                    seconds as f64 / f64::from(self.content.settings.countdown_seconds.max(1));
                Some((
                    text!("td.banner.countdown", seconds = seconds),
                    share,
                    BarTint::Green,
                ))
            }
            (_, Kind::Watched { players }) => {
                let text = text!("td.banner.recording", players = players);
                Some((text, self.board.share_played(), BarTint::Green))
            }
            _ if self.contest.is_some() => self.match_banner(cx),
            _ if member.role == Role::Builder => self.part_banner(member.player),
            _ => None,
        }
    }

    fn match_banner(&self, cx: &Cx) -> Option<(Text, f64, BarTint)> {
        let (contest, played) = self.versus()?;
        if self.pace == Pace::Awaiting {
            return Some((text!("versus.banner.gathering"), 1.0, BarTint::Green));
        } else if let Some((seat, end_tick)) = contest.absentee() {
            let seconds = end_tick.saturating_sub(cx.tick()).div_ceil(20);
            let grace = f64::from(self.content.settings.versus_grace_seconds.max(1));
            let text = text!("versus.banner.absent", player = contest.name(seat)?);
            return Some((
                text.with("seconds", seconds),
                seconds as f64 / grace,
                BarTint::Green,
            ));
        }
        let (number, count) = (played.late_wave_count(), contest.setup.figures.late.waves);
        let text = text!("versus.banner.late", number = number, count = count);
        (number > 0).then(|| (text, f64::from(number) / f64::from(count), BarTint::Red))
    }

    fn part_banner(&self, player: Uuid) -> Option<(Text, f64, BarTint)> {
        let (spent, needed) = self.lacking_part(player)?;
        let text = text!("td.banner.part", spent = spent, needed = needed);
        Some((text, spent as f64 / needed as f64, BarTint::Green))
    }
}

impl Member {
    pub(crate) fn show_banner(&mut self, cx: &mut Cx, bar: Option<Bar>) {
        if self.banner != bar {
            self.banner.clone_from(&bar);
            let (player, key) = (self.player, KEY.to_owned());
            cx.push(&SetBossBar { player, key, bar });
        }
    }
}
