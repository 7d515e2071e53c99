//! Leaving a game, and its end.

use rampart_defence::Outcome;
use rampart_host::{Cx, text};
use rampart_protocol::{AnnounceGameEnd, GameEnding, Uuid, Watch};
use rampart_store::{Feat, Replay, Score, Write, new_id};

use crate::session::{Departure, Member, Role, Session, Stage, show_title};
use crate::{Defence, progress, scores};

/// The placeholders of a player who is in no game.
const IDLE_PLACEHOLDERS: [(&str, &str); 3] = [("td_level", ""), ("td_wave", "0"), ("td_board", "")];

impl Defence {
    pub(crate) fn publish_idle(&self, cx: &mut Cx) {
        for (key, value) in IDLE_PLACEHOLDERS.into_iter().chain([("td_last_game", "")]) {
            cx.view.publish_for_all(key, value);
        }
    }

    /// As [`Self::depart`], for a player who has not asked to leave.
    pub(crate) fn leave(&mut self, cx: &mut Cx, player: Uuid) {
        self.depart(cx, player, Departure::Interrupted);
    }

    /// Takes a player out of any game, and sends them home. The last who is no spectator closes it,
    /// unless it is a match that has yet to be decided.
    pub(crate) fn depart(&mut self, cx: &mut Cx, player: Uuid, departure: Departure) {
        self.loads.cancel(player);
        let (mut deserted, mut called_off) = (None, None);
        // Its end may have come in the background, and must be credited before they go.
        if let Some(session) = self.sessions.of_mut(player) {
            drop(cx.guard(|cx| session.settle(cx)));
            drop(cx.guard(|cx| session.save(cx)));
            called_off = session.hinges_on(player).then_some(session.id);
        }
        if let Some(session) = self.sessions.of_mut(player)
            && !session.is_match_under_way()
            && session
                .members
                .iter()
                .all(|it| it.player == player || it.role == Role::Spectator)
        {
            drop(cx.guard(|cx| session.record(cx)));
            deserted = Some((session.id, session.ending()));
        }
        if let Some((session, member)) = self.sessions.strike_off(player) {
            if member.is_present() {
                session.tell_all(cx, &text!("td.team.left", player = cx.name(player)));
            }
            let host = session.team.host();
            session.see_off(cx, member, departure);
            if let Some(new_host) = session.team.host().filter(|_| host == Some(player)) {
                session.tell_all(cx, &text!("td.team.new_host", player = cx.name(new_host)));
                session.explain_unsaved(cx);
            }
            session.arrange_scenes(cx, &self.figures);
        }
        self.send_home(cx, player);
        if let Some(id) = called_off {
            self.call_off_match(cx, id, player);
        } else if let Some((id, ending)) = deserted {
            self.close(cx, id, ending);
        }
    }

    /// Sends everyone home, and takes down the scene and the arena.
    pub(crate) fn close(&mut self, cx: &mut Cx, id: u64, ending: GameEnding) {
        let Some(mut session) = self.sessions.remove(id) else {
            return;
        };
        // A game that has panicked may do so again, and its players must get home all the same.
        drop(cx.guard(|cx| session.settle(cx)));
        drop(cx.guard(|cx| session.save(cx)));
        drop(cx.guard(|cx| session.record(cx)));
        let ending = match session.ending() {
            GameEnding::Abandoned => ending,
            decided => decided,
        };
        for member in std::mem::take(&mut session.members) {
            let player = member.player;
            if ending == GameEnding::Abandoned && member.role != Role::Watcher {
                cx.tell(player, &text!("td.closed"));
            }
            drop(cx.guard(|cx| session.see_off(cx, member, Departure::Interrupted)));
            self.send_home(cx, player);
        }
        self.clear_plot(cx, &session.plot);
        session.close_scenes(cx);
    }
}

impl Session {
    pub(crate) fn ending(&self) -> GameEnding {
        match self.board.game.outcome() {
            Some(Outcome::Won) => GameEnding::Won,
            Some(Outcome::Lost) => GameEnding::Lost,
            None => GameEnding::Abandoned,
        }
    }

    /// The game has just been won or lost, or its recording has run out.
    pub(crate) fn conclude(&mut self, cx: &mut Cx) {
        if self.contest.is_some() {
            return self.conclude_match(cx);
        }
        // Before anything is earned, and in the same write.
        self.end_save(cx);
        let title = text!(match self.ending() {
            GameEnding::Won => "td.title.won",
            GameEnding::Lost => "td.title.lost",
            GameEnding::Abandoned => "td.watch.over",
        });
        let summary = text!("td.title.summary", waves = self.board.game.cleared_count())
            .with("kills", self.board.game.kill_count());
        self.tell_all(
            cx,
            &text!(
                "td.result",
                result = title.clone(),
                summary = summary.clone()
            ),
        );
        for player in self.present() {
            show_title(cx, player, &title, &summary);
        }
        for member in self.members.iter().filter(|it| it.is_present()) {
            self.credit(cx, member);
        }
        self.record(cx);
        self.redraw_huds(cx);
        if !self.kind.is_watched() {
            self.explain_defeat(cx);
        }
    }

    /// Stores the replay and the score, and tells other plugins. Only the first call does so.
    pub(crate) fn record(&mut self, cx: &mut Cx) {
        let ticks_left = self.content.settings.seconds_after_game * 20;
        let was = std::mem::replace(&mut self.stage, Stage::Over { ticks_left });
        if was != Stage::Playing || !self.was_entered || self.kind.is_watched() {
            return;
        } else if self.contest.is_some() {
            return self.record_match(cx);
        }
        let (game, id, level) = (&self.board.game, new_id(), self.level.id.clone());
        let (time_ms, text) = (cx.now_ms(), game.record().to_json());
        for player in self.present() {
            cx.view.publish(player, "td_last_game", &id);
        }
        let (players, feat) = (self.ranked_players(), game.feat());
        cx.store.write(if !self.is_ranked() || players.is_empty() {
            Write::Replay(Replay {
                id,
                level,
                time_ms,
                text,
            })
        } else {
            let score = Score {
                id,
                level,
                players,
                won: self.ending() == GameEnding::Won,
                wave: game.wave().number,
                feat: Some(Feat {
                    beaten_wave: feat.beaten_wave,
                    kill_count: feat.kill_count,
                    leak_count: feat.leak_count,
                }),
                castle_health: game.castle_health().into(),
                ticks: game.clock(),
                time_ms,
            };
            Write::Score {
                score,
                replay: text,
            }
        });
        scores::publish(cx, &self.level.id);
        cx.push(&AnnounceGameEnd {
            game: self.facts(),
            ending: self.ending(),
        });
    }

    fn see_off(&mut self, cx: &mut Cx, mut member: Member, departure: Departure) {
        let player = member.player;
        match self.contest {
            Some(_) => self.leave_match(cx, &member, departure),
            None => self.leave_team(cx, &member, departure),
        }
        member.show_banner(cx, None);
        if let Some(hud) = member.hud {
            hud.erase(cx);
            cx.push(&Watch {
                player,
                period: 0,
                reach: 0,
            });
            for (key, value) in IDLE_PLACEHOLDERS {
                cx.view.publish(player, key, value);
            }
        }
    }

    fn leave_team(&mut self, cx: &mut Cx, member: &Member, departure: Departure) {
        let player = member.player;
        let is_early = member.is_present() && self.board.game.outcome().is_none();
        if is_early && member.role == Role::Builder && departure == Departure::ForGood {
            self.report_game(cx, player);
        }
        if is_early && self.credit(cx, member) {
            self.team.note_credit(player);
        }
        if member.role == Role::Builder {
            self.note_departure(cx, player, departure);
            if member.is_present() && self.is_saved_for(player) {
                cx.tell(player, &text!("td.resume.kept"));
            }
        }
    }

    /// Saves at once, so that what they were credited with is never owed again.
    pub(crate) fn note_departure(&mut self, cx: &mut Cx, player: Uuid, departure: Departure) {
        self.team.unseat(player, departure, &self.board.game);
        if departure == Departure::ForGood && self.is_saved_for(player) {
            self.end_save(cx);
        }
        self.save(cx);
    }

    /// Gives a member what their part in the game has earned, as it ends or as they leave.
    /// True if that has finished the level for them.
    fn credit(&self, cx: &mut Cx, member: &Member) -> bool {
        if self.kind.is_watched() || self.level.is_preview {
            return false;
        }
        let (game, level) = (&self.board.game, &self.level);
        // An endless level counts as beaten once its sudden death is reached.
        let is_beaten = match level.can_be_won() {
            true => game.outcome() == Some(Outcome::Won),
            false => !level.finishes_on_leaving() && game.wave().sudden_death,
        };
        let is_finished = is_beaten || level.finishes_on_leaving();
        if is_finished {
            self.tell_story(cx, member.player, &level.outro);
        }
        if member.role != Role::Builder || self.team.is_credited(member.player) {
            return false;
        }
        if let Some(reason) = self.shortfall(member.player) {
            if is_finished || self.is_ranked() {
                cx.tell(member.player, &reason);
            }
            return false;
        }
        if is_finished {
            let catalogue = &self.content.catalogue;
            progress::finish(cx, member.player, (level, game.is_assisted()), catalogue);
        }
        if is_beaten && !game.is_assisted() {
            progress::owe_rewards(cx, member.player, level, &self.content);
        }
        is_finished
    }

    fn is_ranked(&self) -> bool {
        !self.board.game.is_assisted() && self.board.game.wave().number > 0
    }
}
