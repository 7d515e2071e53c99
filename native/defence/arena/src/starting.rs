//! Who may start a game for a player: they themselves, an admin, the console or another plugin.

use std::sync::Arc;

use rampart_campaign::{Difficulty, Level};
use rampart_host::{Call, Cx, Outcome, Routes, Sender, text};
use rampart_protocol::{AnswerStart, GameRequested, ReadPlayer, StartOutcome, Uuid};

use crate::queue::Wish;
use crate::session::Opening;
use crate::{Defence, versus};

const OTHERS_PERMISSION: &str = "rampart.td.join.others";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Starter {
    Player,
    /// Like a plugin, it stands in for the player's own permission.
    Admin(Sender),
    Plugin,
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    let join = routes.command("td join [level] [player]", Defence::join);
    join.for_everyone()
        .complete_begun(|defence: &Defence, parameter, begun| {
            let mut names = defence.level_ids(parameter, begun);
            names.extend(
                defence
                    .names_versus(versus::NAME)
                    .then(|| versus::NAME.to_owned()),
            );
            names
        });
    routes.permission(OTHERS_PERMISSION, "Start a game for another player.", false);
    routes.on(Defence::game_requested).everywhere();
}

impl Defence {
    fn join(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let Some(typed) = call.get("level") else {
            self.open_level_menu(cx, call.player()?, Difficulty::Normal);
            return Ok(());
        };
        let player = call.target(cx)?;
        let starter = match call.sender {
            sender if sender == player.into() => Starter::Player,
            sender if cx.permitted(sender, OTHERS_PERMISSION) => Starter::Admin(sender),
            _ => return Err(text!("command.forbidden", permission = OTHERS_PERMISSION)),
        };
        match self.versus_queue_named(typed) {
            Some(size) => self.queue_for(cx, player, size, starter),
            None => self.start_game_for(cx, player, self.level(typed)?.clone(), starter),
        }
        Ok(())
    }

    fn game_requested(&mut self, cx: &mut Cx, request: &GameRequested) {
        match (
            self.level(&request.level),
            self.versus_queue_named(&request.level),
        ) {
            _ if !cx.enabled() => cx.tell(request.player, &text!("command.switched_off")),
            (_, Some(size)) => self.queue_for(cx, request.player, size, Starter::Plugin),
            (Ok(level), _) => {
                self.start_game_for(cx, request.player, level.clone(), Starter::Plugin)
            }
            (Err(_), _) => cx.push(&AnswerStart {
                outcome: StartOutcome::UnknownLevel,
            }),
        }
    }

    /// Starts a game of `level` for this player, or tells them why not. Menus call this too.
    pub(crate) fn start_game(&mut self, cx: &mut Cx, player: Uuid, level: Arc<Level>) {
        self.start_game_for(cx, player, level, Starter::Player);
    }

    fn start_game_for(&mut self, cx: &mut Cx, player: Uuid, level: Arc<Level>, starter: Starter) {
        self.leave_decided_game(cx, player);
        cx.read(
            &ReadPlayer { player },
            move |defence: &mut Self, cx, body| {
                let mut begun = defence.require_safe(cx, player, &body);
                if starter == Starter::Player {
                    begun = begun.and(Self::require_join_permission(cx, player));
                }
                let begun = begun.and_then(|()| defence.begin_game(cx, player, level.clone()));
                if let Err(refusal) = &begun {
                    cx.tell(player, refusal);
                }
                let is_queued = defence
                    .queue
                    .waiting()
                    .any(|it| it.0 == player && it.1.level_id() == level.id);
                let (outcome, news) = match begun {
                    Ok(()) => (StartOutcome::Started, text!("start.started")),
                    Err(_) if is_queued => (StartOutcome::Queued, text!("start.queued")),
                    Err(cause) => (StartOutcome::Refused, text!("start.refused", cause = cause)),
                };
                match starter {
                    Starter::Player => {}
                    Starter::Admin(sender) => {
                        let news = news.with("title", level.name(cx.locale(sender)));
                        cx.tell(sender, &news.with("player", cx.name(player)));
                    }
                    Starter::Plugin => cx.push(&AnswerStart { outcome }),
                }
            },
        );
    }

    /// Puts a player into the queue for matches with this many on a side.
    fn queue_for(&mut self, cx: &mut Cx, player: Uuid, size: u8, starter: Starter) {
        if starter == Starter::Player {
            return self.queue_for_versus(cx, player, size);
        }
        self.leave_decided_game(cx, player);
        cx.read(
            &ReadPlayer { player },
            move |defence: &mut Self, cx, body| {
                let queued = defence
                    .require_safe(cx, player, &body)
                    .and_then(|()| defence.require_no_maintenance(cx, player))
                    .and_then(|()| defence.require_no_match_to_rejoin(player))
                    .and_then(|()| defence.queue_alone(cx, player, size));
                let (outcome, news) = match queued {
                    Ok(()) => (StartOutcome::Queued, text!("start.awaits_opponents")),
                    Err(cause) => {
                        cx.tell(player, &cause);
                        (StartOutcome::Refused, text!("start.refused", cause = cause))
                    }
                };
                if let Starter::Admin(sender) = starter {
                    let news = news.with("title", text!("versus.sign.title", size = size));
                    cx.tell(sender, &news.with("player", cx.name(player)));
                } else {
                    cx.push(&AnswerStart { outcome });
                }
            },
        );
    }

    /// For a player who may join, and is safe and in no game.
    pub(crate) fn begin_game(&mut self, cx: &mut Cx, player: Uuid, level: Arc<Level>) -> Outcome {
        self.require_open(cx, player, &level)?;
        self.claim_arena(cx, player, Wish::Play(level.clone()))?;
        let opening = Opening::played(cx, level);
        self.open_game(cx, player, opening).map(drop)
    }
}
