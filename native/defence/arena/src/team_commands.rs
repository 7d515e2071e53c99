//! The commands with which players make up a team, and its host keeps order.

use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::Uuid;

use crate::Defence;
use crate::session::{Departure, Role, Session};

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td invite <player>", Defence::invite)
        .for_everyone();
    routes
        .command("td accept <player>", Defence::accept)
        .for_everyone();
    routes
        .command("td spectate <player>", Defence::spectate)
        .for_everyone();
    routes
        .command("td allow <player>", Defence::allow)
        .for_everyone();
    routes
        .command("td deny <player>", Defence::deny)
        .for_everyone();
    routes
        .command("td kick <player>", Defence::kick)
        .for_everyone();
}

impl Defence {
    fn invite(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (host, guest) = (call.player()?, call.target(cx)?);
        let session = self
            .sessions
            .of_mut(host)
            .ok_or_else(|| text!("td.not_playing"))?;
        let builders: Vec<_> = session
            .with_role(Role::Builder)
            .map(|it| it.player)
            .collect();
        let name = cx.name(guest).to_owned();
        if !builders.contains(&host) {
            return Err(text!("td.only_watching"));
        } else if session.contest.is_some() {
            return Err(text!("versus.no_guests"));
        } else if session.level.week().is_some() {
            return Err(text!("weekly.alone"));
        } else if !session.team.may_invite(host) {
            return Err(text!("td.team.not_host"));
        } else if builders.len() >= session.content.settings.team_size as usize {
            return Err(text!("td.join.game_full"));
        } else if builders.contains(&guest) || session.invited.contains(&guest) {
            return Err(text!("td.invite.already", player = name));
        } else if session.team.is_barred(guest) {
            if session.team.host() != Some(host) {
                return Err(text!("td.team.barred", player = name));
            }
            session.team.set_barred(guest, false);
        }
        session.invited.push(guest);
        let title = session.level.name(cx.locale(guest));
        cx.tell(
            guest,
            &text!("td.invite.received", player = cx.name(host), title = title)
                .with("host", cx.clickable_name(host)),
        );
        cx.tell(host, &text!("td.invite.sent", player = name));
        Ok(())
    }

    fn accept(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        // One who has vanished shows themselves to those whom they invite.
        let has_invited = |&host: &_| {
            let session = self.sessions.of(host);
            session.is_some_and(|it| it.invited.contains(&player))
        };
        let anyone = cx.player_named(Sender::Console, call.word("player"));
        let host = anyone.ok().filter(has_invited);
        if host.is_none()
            && let Some(outcome) = self.accept_any_offer(cx, call)
        {
            return outcome;
        }
        let host = host.map_or_else(|| call.target(cx), Ok)?;
        self.join_game(cx, player, host, Role::Builder);
        Ok(())
    }

    fn spectate(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.join_game(cx, call.player()?, call.target(cx)?, Role::Spectator);
        Ok(())
    }

    fn allow(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.set_trust(cx, call, true)
    }

    fn deny(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.set_trust(cx, call, false)
    }

    fn set_trust(&mut self, cx: &mut Cx, call: &Call, is_trusted: bool) -> Outcome {
        let (session, guest, name) = self.guest_named(cx, call)?;
        if !session.team.has(guest) {
            return Err(text!("td.team.no_builder", player = name));
        }
        session.team.set_trusted(guest, is_trusted);
        session.refresh_huds(cx);
        let key = if is_trusted {
            "td.team.allowed"
        } else {
            "td.team.denied"
        };
        session.tell_all(cx, &text!(key, player = name));
        Ok(())
    }

    fn kick(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (session, guest, name) = self.guest_named(cx, call)?;
        session.invited.retain(|&it| it != guest);
        session.team.set_barred(guest, true);
        session.team.set_trusted(guest, false);
        cx.tell(call.sender, &text!("td.team.removed", player = name));
        if session.member(guest).is_some() {
            cx.tell(guest, &text!("td.team.you_were_removed"));
            self.depart(cx, guest, Departure::ForGood);
        } else {
            session.note_departure(cx, guest, Departure::ForGood);
        }
        Ok(())
    }

    /// The sender's game, which they must host, and the guest or spectator whom they name.
    fn guest_named(&mut self, cx: &Cx, call: &Call) -> Result<(&mut Session, Uuid, String), Text> {
        let (host, typed) = (call.player()?, call.word("player"));
        let session = self.game_of_builder(host)?;
        if session.contest.is_some() {
            return Err(text!("td.refused.not_in_versus"));
        } else if session.team.host() != Some(host) {
            return Err(text!("td.team.not_host"));
        }
        // One who has vanished may watch, and is not given away by this.
        let is_known = |&it: &Uuid| {
            let is_seen = session.member(it).is_some() && cx.sees(call.sender, it);
            is_seen || session.team.has(it) || session.invited.contains(&it)
        };
        let online = cx
            .player_named(Sender::Console, typed)
            .ok()
            .filter(is_known);
        let found = online.map(|it| (it, cx.name(it).to_owned()));
        let found = found.or_else(|| session.team.named(typed));
        match found.filter(|it| !session.team.outranks_host(it.0)) {
            Some((guest, name)) => Ok((session, guest, name)),
            None => Err(text!("td.team.no_guest", player = typed)),
        }
    }
}
