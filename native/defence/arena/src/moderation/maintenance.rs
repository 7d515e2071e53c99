//! Closing this server's arenas, and opening them again.

use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::{AnnounceMaintenance, GameEnding, Uuid};

use super::log_deed;
use crate::Defence;

const BYPASS_PERMISSION: &str = "rampart.td.when_closed";

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes.command("td close [reason...]", Defence::close_arenas);
    routes.command("td close now [reason...]", Defence::clear_arenas);
    routes.command("td open", Defence::open_arenas);
    routes.permission(
        BYPASS_PERMISSION,
        "Play while the arenas are closed.",
        false,
    );
}

impl Defence {
    pub(crate) fn require_no_maintenance(&self, cx: &Cx, player: Uuid) -> Outcome {
        let notice = self
            .closure_notice()
            .filter(|_| !cx.permitted(player, BYPASS_PERMISSION));
        notice.map_or(Ok(()), Err)
    }

    pub(super) fn closure_notice(&self) -> Option<Text> {
        self.lobby.closure().map(notice)
    }

    fn close_arenas(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.shut_doors(cx, call);
        let count = self.sessions.iter().len();
        cx.tell(call.sender, &text!("maintenance.closing", count = count));
        Ok(())
    }

    /// Games stay saved, as at a stop of the server.
    fn clear_arenas(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.shut_doors(cx, call);
        self.loads.cancel_all(cx);
        let games = self.sessions.ids();
        cx.tell(
            call.sender,
            &text!("maintenance.cleared", count = games.len()),
        );
        games
            .into_iter()
            .for_each(|id| self.close(cx, id, GameEnding::Abandoned));
        Ok(())
    }

    fn shut_doors(&mut self, cx: &mut Cx, call: &Call) {
        let (was_open, earlier) = (self.lobby.closure().is_none(), self.lobby.closure());
        let reason = call
            .get("reason")
            .or(earlier)
            .unwrap_or_default()
            .to_owned();
        let notice = notice(&reason);
        self.lobby.set_closure(cx, Some(reason), call.sender);
        self.empty_queue(cx, &notice);
        self.sessions.iter().for_each(|it| it.tell_all(cx, &notice));
        log_deed(cx, call.sender, "closed the arenas");
        if was_open {
            cx.push(&AnnounceMaintenance { is_closed: true });
        }
    }

    fn open_arenas(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.lobby
            .closure()
            .ok_or_else(|| text!("maintenance.not_closed"))?;
        self.lobby.set_closure(cx, None, call.sender);
        log_deed(cx, call.sender, "opened the arenas");
        cx.tell(call.sender, &text!("maintenance.opened"));
        cx.push(&AnnounceMaintenance { is_closed: false });
        Ok(())
    }
}

fn notice(reason: &str) -> Text {
    match reason {
        "" => text!("maintenance.closed"),
        _ => text!("maintenance.closed_for", reason = reason),
    }
}
