//! What admins do to running games: listing, visiting and stopping them.

pub(crate) mod idleness;
mod maintenance;
mod strikes;

use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::{GameEnding, Uuid};

use crate::Defence;
use crate::session::{Role, Session, Stage};

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td games", Defence::list_games)
        .even_when_off();
    routes.command("td visit <player>", Defence::visit);
    routes
        .command("td stop <player>", Defence::stop_game)
        .even_when_off();
    maintenance::routes(routes);
    strikes::routes(routes);
}

/// Leaves a trace of what a player did as an admin.
fn log_deed(cx: &Cx, sender: Sender, deed: &str) {
    if let Sender::Player(admin) = sender {
        tracing::info!("{} {deed}.", cx.name(admin));
    }
}

impl Defence {
    fn list_games(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (count, max) = (self.sessions.iter().len(), self.content.settings.games_max);
        let mut lines = vec![text!("moderation.games", count = count, max = max)];
        for session in self.sessions.iter() {
            let key = match self.challenges.is_secret(&session.level.id) {
                true => "moderation.secret_game",
                false if session.contest.is_some() => "versus.game",
                false => "moderation.game",
            };
            lines.push(describe(cx, call.sender, key, session));
        }
        let waiting = Vec::from_iter(self.queue.waiting().map(|it| cx.name(it.0)));
        if !waiting.is_empty() {
            lines.push(text!("moderation.waiting", players = waiting.join(", ")));
        }
        let waiting = Vec::from_iter(self.versus.waiting().map(|it| cx.name(it)));
        if !waiting.is_empty() {
            lines.push(text!("versus.admin_waiting", players = waiting.join(", ")));
        }
        lines.extend(self.closure_notice());
        lines.iter().for_each(|line| cx.tell(call.sender, line));
        Ok(())
    }

    /// Neither a full game, its host nor maintenance keeps an admin out.
    fn visit(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (admin, player) = (call.player()?, call.target(cx)?);
        let id = self.game_to_visit(cx, player)?;
        if self
            .sessions
            .of(admin)
            .is_some_and(|it| it.id != id && is_spectator(it, admin))
        {
            self.leave(cx, admin);
        }
        self.when_safe(cx, admin, move |defence, cx| {
            let id = defence.game_to_visit(cx, player)?;
            defence.enrol(cx, id, admin, Role::Spectator);
            Ok(())
        });
        Ok(())
    }

    fn game_to_visit(&self, cx: &Cx, player: Uuid) -> Result<u64, Text> {
        match self.sessions.of(player) {
            Some(session) if self.challenges.is_secret(&session.level.id) => {
                Err(text!("weekly.secret"))
            }
            Some(session) => Ok(session.id),
            None => Err(text!("td.join.no_game", player = cx.name(player))),
        }
    }

    fn stop_game(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, notice) = (call.target(cx)?, text!("moderation.stopped_you"));
        let name = cx.name(player).to_owned();
        let reason = text!("moderation.unqueued_you");
        let was_waiting = self.drop_from_queue(cx, player, &reason) | self.loads.withdraw(player);
        let game = self.sessions.of(player).map(|it| it.id);
        let game = game.or_else(|| self.match_to_rejoin(player));
        let news = match game.and_then(|id| self.sessions.get_mut(id)) {
            None if was_waiting => "moderation.unqueued",
            None => return Err(text!("td.join.no_game", player = name)),
            Some(session) if is_spectator(session, player) => {
                self.turn_away(cx, player, &text!("moderation.sent_you_home"));
                "moderation.sent_home"
            }
            Some(session) => {
                session
                    .members
                    .iter()
                    .for_each(|it| cx.tell(it.player, &notice));
                // A game that is stuck may panic at any of these, and must close all the same.
                drop(cx.guard(|cx| session.settle(cx)));
                drop(cx.guard(|cx| session.record(cx)));
                drop(cx.guard(|cx| session.end_save(cx)));
                let id = session.id;
                self.close(cx, id, GameEnding::Abandoned);
                "moderation.stopped"
            }
        };
        log_deed(cx, call.sender, &format!("used /td stop on {name}"));
        cx.tell(call.sender, &text!(news, player = name));
        Ok(())
    }
}

fn is_spectator(session: &Session, player: Uuid) -> bool {
    session
        .member(player)
        .is_some_and(|it| it.role == Role::Spectator)
}

fn describe(cx: &Cx, reader: Sender, key: &'static str, session: &Session) -> Text {
    let leaders = session
        .members
        .iter()
        .filter(|it| it.role != Role::Spectator);
    let leaders = Vec::from_iter(leaders.map(|it| it.player));
    let names = Vec::from_iter(leaders.iter().map(|&it| cx.name(it)));
    let state = match session.stage {
        Stage::Building => "building",
        Stage::Over { .. } => "over",
        Stage::Playing if session.kind.is_watched() => "recording",
        Stage::Playing if session.is_paused() => "paused",
        Stage::Playing => "playing",
    };
    let first = leaders.first().map(|&it| cx.clickable_name(it));
    let (game, title) = (&session.board.game, session.title(cx.locale(reader)));
    text!(key, players = names.join(", "), title = title)
        .with("state", text!(format!("moderation.state.{state}")))
        .with("wave", game.wave().number)
        .with("minutes", game.tick() / (60 * 20))
        .with("spectators", session.with_role(Role::Spectator).count())
        .with("player", first.unwrap_or_default())
}
