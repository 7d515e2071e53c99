//! Back into a match that keeps one's seat: by itself after a login, or by `/td resume`.

use rampart_host::{Cx, Outcome, Routes, text};
use rampart_protocol::{PlayerJoined, ReadPlayer, Uuid};

use super::REVIEW_TICKS;
use crate::Defence;
use crate::session::Role;

pub(super) fn routes(routes: &mut Routes<Defence>) {
    let joined = |defence: &mut Defence, cx: &mut Cx, event: &PlayerJoined| {
        if defence.match_to_rejoin(event.player).is_some() {
            cx.tell(event.player, &text!("versus.returning"));
            recall(cx, event.player);
        }
    };
    routes.on(joined).everywhere();
}

/// Tries until they are out of danger, have left again, or have forfeited.
fn recall(cx: &mut Cx, player: Uuid) {
    cx.after(REVIEW_TICKS, move |defence: &mut Defence, cx| {
        if defence.match_to_rejoin(player).is_none() || cx.player(player).is_none() {
            return;
        }
        cx.read(
            &ReadPlayer { player },
            move |defence: &mut Defence, cx, body| match defence.require_safe(cx, player, &body) {
                Ok(()) => drop(defence.rejoin_match(cx, player)),
                Err(_) => recall(cx, player),
            },
        );
    });
}

impl Defence {
    pub(crate) fn match_to_rejoin(&self, player: Uuid) -> Option<u64> {
        let mut sessions = self.sessions.iter();
        let session = sessions.find(|it| it.awaits_return_of(player));
        session.map(|it| it.id)
    }

    pub(crate) fn require_no_match_to_rejoin(&self, player: Uuid) -> Outcome {
        match self.match_to_rejoin(player) {
            Some(_) => Err(text!("versus.still_running")),
            None => Ok(()),
        }
    }

    /// For a player who is safe and in no game. False if no match keeps their seat.
    pub(crate) fn rejoin_match(&mut self, cx: &mut Cx, player: Uuid) -> bool {
        let id = self.match_to_rejoin(player);
        id.map(|id| self.enrol(cx, id, player, Role::Builder))
            .is_some()
    }

    /// False if no match keeps their seat.
    pub(crate) fn give_up_match(&mut self, cx: &mut Cx, player: Uuid) -> bool {
        let session = self.match_to_rejoin(player);
        let session = session.and_then(|id| self.sessions.get_mut(id));
        session.map(|it| it.forfeit(cx, player)).is_some()
    }
}
