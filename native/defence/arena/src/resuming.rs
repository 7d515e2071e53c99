//! `/td resume`: back into a team's game that still runs, or into a saved one.
//! `/td discard` gives that up.

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_content::Authored;
use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::{PlayerJoined, Uuid};
use rampart_store::{Answer, GameChange, Query, SavedGame};

use crate::Defence;
use crate::loading::Ticket;
use crate::queue::Wish;
use crate::session::{Departure, Opening, Role, Session, Stage};

const PERMISSION: &str = "rampart.td.resume";

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes.command("td resume", Defence::resume).for_everyone();
    routes
        .command("td discard", Defence::discard_saved_game)
        .for_everyone();
    routes.on(Defence::offer_resume).everywhere();
}

/// Goes on with the title of the player's saved game, if they have one that this server can play.
fn with_saved_level(
    cx: &mut Cx,
    player: Uuid,
    then: impl FnOnce(&mut Defence, &mut Cx, Authored) + Send + 'static,
) {
    cx.query(
        Query::SavedGame(player),
        move |defence: &mut Defence, cx, answer| {
            if let Answer::SavedGame(Some(saved)) = answer
                && let Some(title) = defence.title_to_resume(cx, player, &saved)
            {
                then(defence, cx, title);
            }
        },
    );
}

impl Defence {
    fn offer_resume(&mut self, cx: &mut Cx, event: &PlayerJoined) {
        let player = event.player;
        match self.game_to_rejoin(player) {
            _ if !cx.enabled() || !cx.permitted(player, PERMISSION) => {}
            _ if self.match_to_rejoin(player).is_some() => {}
            Some(session) => {
                let title = session.level.name(cx.locale(player));
                cx.tell(player, &text!("td.resume.team_waits", title = title));
            }
            None => with_saved_level(cx, player, move |defence, cx, title| {
                if defence.sessions.of(player).is_none() && !defence.loads.has(player) {
                    cx.tell(player, &text!("td.resume.waits", title = title));
                }
            }),
        }
    }

    /// For a player who has become a builder. Their first move in a game that they have started
    /// replaces the saved one, so they are warned.
    pub(crate) fn heed_saved_game(cx: &mut Cx, player: Uuid) {
        let query = Query::SavedGame(player);
        cx.query(query, move |defence: &mut Self, cx, answer| {
            let Answer::SavedGame(Some(saved)) = answer else {
                return;
            };
            let title = defence.title_to_resume(cx, player, &saved);
            let session = defence.sessions.of_mut(player);
            let Some(session) = session.filter(|it| !it.is_saved_as(&saved.id)) else {
                return;
            };
            session.heed_other_save(player, title.as_ref().map(|it| Authored(it.0.clone())));
            let is_founder = session.team.host().is_none() || session.team.is_founder(player);
            let is_at_stake =
                is_founder && !session.level.is_preview && !session.is_saved_for(player);
            if let Some(title) = title.filter(|_| is_at_stake) {
                cx.tell(player, &text!("td.resume.at_stake", title = title));
            }
        });
    }

    /// `None` unless the player could resume it here.
    fn title_to_resume(&self, cx: &Cx, player: Uuid, saved: &SavedGame) -> Option<Authored> {
        let may_resume = cx.player(player).is_some() && cx.permitted(player, PERMISSION);
        let level = self.level_to_resume(cx, player, &saved.level).ok();
        Some(level.filter(|_| may_resume)?.name(cx.locale(player)))
    }

    fn discard_saved_game(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        if self
            .sessions
            .of(player)
            .is_some_and(|it| it.is_saved_for(player))
        {
            return Err(text!("td.join.in_game"));
        }
        let (ticket, query) = (self.loads.begin(player)?, Query::SavedGame(player));
        ticket.query(cx, query, move |defence, cx, _, answer| {
            let id = match answer {
                Answer::SavedGame(saved) => saved.ok_or_else(|| text!("td.resume.none"))?.id,
                _ => return Err(text!("top.unavailable")),
            };
            let running = defence.sessions.iter().find(|it| it.is_saved_as(&id));
            match running
                .map(|it| it.id)
                .and_then(|it| defence.sessions.get_mut(it))
            {
                Some(session) => session.note_departure(cx, player, Departure::ForGood),
                None => {
                    cx.store.change_game(&id, GameChange::Take);
                    cx.store.change_game(&id, GameChange::End);
                }
            }
            defence.loads.cancel(player);
            cx.query(
                Query::SavedGame(player),
                move |defence: &mut Self, cx, answer| {
                    defence.confirm_discard(cx, player, &answer);
                },
            );
            Ok(())
        });
        Ok(())
    }

    fn confirm_discard(&mut self, cx: &mut Cx, player: Uuid, answer: &Answer) {
        let news = match answer {
            Answer::SavedGame(None) => {
                if let Some(session) = self.sessions.of_mut(player) {
                    session.forget_other_save(player);
                }
                text!("td.resume.discarded")
            }
            Answer::SavedGame(Some(_)) => text!("td.resume.elsewhere"),
            _ => text!("top.unavailable"),
        };
        cx.tell(player, &news);
    }

    fn resume(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        if let Some(session) = self.game_led_by(player).ok().filter(|it| it.is_paused()) {
            session.go_on(cx);
            return Ok(());
        }
        self.leave_decided_game(cx, player);
        self.when_safe(cx, player, move |defence, cx| {
            defence.resume_game(cx, player)
        });
        Ok(())
    }

    /// For a player who is safe and in no game.
    pub(crate) fn resume_game(&mut self, cx: &mut Cx, player: Uuid) -> Outcome {
        if self.rejoin_match(cx, player) {
            return Ok(());
        } else if let Some(id) = self.game_to_rejoin(player).map(|it| it.id) {
            self.require_no_maintenance(cx, player)?;
            return self.take_seat(cx, id, player, Role::Builder);
        }
        let ticket = self.loads.begin(player)?;
        ticket.query(
            cx,
            Query::SavedGame(player),
            |it, cx, ticket, answer| match answer {
                Answer::SavedGame(Some(saved)) => it.take_saved_game(cx, ticket, saved),
                Answer::SavedGame(None) => Err(text!("td.resume.none")),
                _ => Err(text!("top.unavailable")),
            },
        );
        Ok(())
    }

    /// The latest running game that the player was torn from.
    fn game_to_rejoin(&self, player: Uuid) -> Option<&Session> {
        let is_open = |it: &&Session| !matches!(it.stage, Stage::Over { .. });
        let games = self.sessions.iter().filter(is_open);
        games.filter(|it| it.team.may_rejoin(player)).last()
    }

    /// The id has the difficulty, or the week of a challenge.
    fn level_to_resume(&self, cx: &Cx, player: Uuid, id: &str) -> Result<&Arc<Level>, Text> {
        let level = self
            .content
            .catalogue
            .level(id)
            .map(Ok)
            .or_else(|| self.challenge_named(id));
        let level = level.unwrap_or_else(|| Err(text!("td.resume.no_level", level = id)))?;
        self.require_running_week(cx, player, level).map(|()| level)
    }

    fn take_saved_game(&mut self, cx: &mut Cx, ticket: Ticket, saved: SavedGame) -> Outcome {
        let SavedGame { id, level } = saved;
        // It stays saved, since another server may have the level, or this one get it back.
        let level = self.level_to_resume(cx, ticket.player, &level)?.clone();
        if self.sessions.iter().any(|it| it.is_saved_as(&id)) {
            return Err(text!("td.resume.none"));
        }
        self.claim_arena(cx, ticket.player, Wish::Resume(level.clone()))?;
        self.loads
            .keep_open(&ticket, cx.store.open_game(id.clone()));
        cx.store.change_game(&id, GameChange::Take);
        let query = Query::GameContent { id: id.clone() };
        ticket.query(cx, query, move |defence, cx, ticket, answer| {
            let saved = match answer {
                Answer::GameContent(saved) => saved.ok_or_else(|| text!("td.resume.elsewhere"))?,
                _ => return Err(text!("top.unavailable")),
            };
            defence.finish_load(cx, (ticket, id), move |content, ticket| {
                Opening::resumed(content, &level, &saved, || ticket.is_over())
            });
            Ok(())
        });
        Ok(())
    }
}
