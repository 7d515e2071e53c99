//! Sending home those who are in an arena and do nothing.
//!
//! It is an interruption like a lost connection: the game stays saved as it stands.

use rampart_host::{Cx, Routes, text};
use rampart_protocol::{CommandAttempted, ShowTitle, Uuid, Worlds};

use crate::Defence;
use crate::session::Member;

const MINUTE_TICKS: u64 = 60 * 20;
const CHECK_TICKS: u64 = 20;

pub(crate) fn routes(routes: &mut Routes<Defence>, world: &str) {
    let typed = |defence: &mut Defence, cx: &mut Cx, event: &CommandAttempted| {
        if let Some(member) = defence.member_mut(event.player) {
            member.active_tick = cx.tick();
        }
    };
    let names = vec![world.to_owned()];
    routes.on(typed).only_in(Worlds::Only { names });
}

impl Defence {
    /// For every tick. Whoever is sent home has had the whole notice, even after a reload.
    pub(crate) fn send_idlers_home(&mut self, cx: &mut Cx) {
        let minutes = self.content.settings.idle_minutes;
        if minutes == 0 || !cx.tick().is_multiple_of(CHECK_TICKS) {
            return;
        }
        let (now, limit) = (cx.tick(), u64::from(minutes) * MINUTE_TICKS);
        let notice = MINUTE_TICKS.min(limit / 2);
        let is_due = |member: &&Member| match member.warned_tick > member.last_sign_of_life() {
            true => now >= member.warned_tick + notice,
            false => now >= member.last_sign_of_life() + limit - notice,
        };
        let members = self.sessions.iter().flat_map(|it| &it.members);
        let due = members.filter(|it| it.is_present()).filter(is_due);
        for player in Vec::from_iter(due.map(|it| it.player)) {
            match self.member_mut(player) {
                Some(member) if member.warned_tick > member.last_sign_of_life() => {
                    self.turn_away(
                        cx,
                        player,
                        &text!("moderation.idle.home", minutes = minutes),
                    );
                }
                Some(member) => {
                    member.warned_tick = now;
                    warn(cx, player, notice / 20);
                }
                None => {}
            }
        }
    }

    fn member_mut(&mut self, player: Uuid) -> Option<&mut Member> {
        self.sessions.of_mut(player)?.member_mut(player)
    }
}

impl Member {
    fn last_sign_of_life(&self) -> u64 {
        self.active_tick.max(self.clicked_tick.unwrap_or(0))
    }
}

fn warn(cx: &mut Cx, player: Uuid, seconds: u64) {
    cx.tell(player, &text!("moderation.idle.warning", seconds = seconds));
    let [title, subtitle] = ["moderation.idle.title", "moderation.idle.subtitle"]
        .map(|key| cx.render(player, &text!(key)));
    cx.push(&ShowTitle {
        player,
        title,
        subtitle,
    });
}
