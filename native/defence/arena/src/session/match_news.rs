//! What a match's events mean outside its boards, up to its result.

use std::collections::BTreeSet;

use rampart_defence::Event;
use rampart_host::{Cx, Text, text};
use rampart_protocol::{AnnounceMatchEnd, MatchEnding, PlaySound, ShowTitle, Uuid};
use rampart_store::{Replay, Write, new_id};
use rampart_versus::{Ending, MatchEvent, Recording, SendKind, Side, Verdict};

use super::play::DuelNews;
use super::{Contest, Session, Stage, Stakes};
use crate::hud::enemy_name;
use crate::plot::Change;
use crate::versus::{LAST_MATCH, RatedMatch, tell_or_keep};

/// How long before the late waves the players are told of them.
const WARNING_TICKS: u32 = 60 * 20;

impl Session {
    pub(super) fn react_to_match(&mut self, cx: &mut Cx) {
        let mut index = 0;
        while let Some(&news) = self.board.game.duel().and_then(|it| it.news.get(index)) {
            match news {
                DuelNews::Board(side, event) => self.on_board_event(cx, side, event),
                DuelNews::Match(event) => self.on_match_event(cx, event),
            }
            index += 1;
        }
        if let Some(duel) = self.board.game.duel_mut() {
            duel.news.clear();
        }
        self.warn_of_late_waves(cx);
    }

    fn on_board_event(&self, cx: &mut Cx, side: Side, event: Event) {
        let (at, change) = match event {
            Event::Placed { at, .. } => (at, Change::TowerBuilt),
            Event::Sold { at, .. } => (at, Change::TowerSold),
            _ => return,
        };
        if let Some(contest) = &self.contest {
            let at = contest.setup.in_arena(side, at);
            self.plot.show(at, change, cx.frame());
        }
    }

    fn on_match_event(&mut self, cx: &mut Cx, event: MatchEvent) {
        match event {
            MatchEvent::Unlocked { send } => self.announce_send(cx, send),
            MatchEvent::LateWave { number } => {
                if number == 1 {
                    let (title, subtitle) = (text!("versus.late.title"), text!("versus.late.hint"));
                    for player in self.present() {
                        cx.tell(player, &text!("versus.late.begun"));
                        show_title(cx, player, &title, &subtitle);
                        play_sound(cx, player, "entity.wither.spawn");
                    }
                }
                self.redraw_huds(cx);
            }
            MatchEvent::Forfeited { seat } => {
                if let Some(name) = self.contest.as_ref().and_then(|it| it.name(seat)) {
                    self.tell_all(cx, &text!("versus.forfeited", player = name));
                }
            }
            MatchEvent::Decided(_) if self.stage == Stage::Playing => self.conclude_match(cx),
            _ => {}
        }
    }

    fn announce_send(&mut self, cx: &mut Cx, kind: SendKind) {
        let Some(setup) = self.contest.as_ref().map(|it| it.setup.clone()) else {
            return;
        };
        let (send, entry) = (setup.figures.send(kind), &setup.enemies_of(kind).entry);
        for player in Vec::from_iter(self.present()) {
            let news = text!("versus.unlocked", price = send.price, income = send.income);
            let name = enemy_name(cx, player, &self.level, entry);
            cx.tell(player, &news.with("name", name));
            play_sound(cx, player, "block.note_block.chime");
            self.renew_send_menu(cx, player);
        }
        self.redraw_huds(cx);
    }

    fn warn_of_late_waves(&mut self, cx: &mut Cx) {
        let tick = self.board.game.tick();
        let Some(contest) = self.contest.as_mut().filter(|it| !it.is_warned) else {
            return;
        };
        let ticks_left = contest.setup.figures.late.wave_tick(0).saturating_sub(tick);
        if ticks_left <= WARNING_TICKS && tick > 0 {
            contest.is_warned = true;
            let seconds = ticks_left.div_ceil(20);
            self.tell_all(cx, &text!("versus.late.soon", seconds = seconds));
            self.redraw_huds(cx);
        }
    }

    /// It has just been decided, or its recording has run out.
    pub(crate) fn conclude_match(&mut self, cx: &mut Cx) {
        for player in self.present() {
            let (title, cause) = (self.match_headline(player), self.match_cause());
            let line = text!("td.result", result = title.clone(), summary = cause.clone());
            cx.tell(player, &line);
            show_title(cx, player, &title, &cause);
            self.sum_up_match(cx, player);
        }
        self.record(cx);
        self.redraw_huds(cx);
    }

    pub(crate) fn match_headline(&self, player: Uuid) -> Text {
        let Some((contest, Some(verdict))) = self.versus().map(|it| (it.0, it.1.verdict())) else {
            return text!("td.watch.over");
        };
        match (verdict.winner, self.seat_of(player)) {
            (None, _) => text!("versus.result.draw"),
            (Some(winner), None) => text!("versus.result.winner", side = contest.side_name(winner)),
            (Some(winner), Some(seat)) if seat.side == winner => text!("versus.result.won"),
            (Some(_), Some(_)) => text!("versus.result.lost"),
        }
    }

    fn match_cause(&self) -> Text {
        let Some((contest, Some(verdict))) = self.versus().map(|it| (it.0, it.1.verdict())) else {
            return Text::verbatim("");
        };
        let Some(winner) = verdict.winner else {
            return text!("versus.cause.draw");
        };
        let key = match verdict.ending {
            Ending::Castle => "versus.cause.castle",
            Ending::Forfeit => "versus.cause.forfeit",
            Ending::Time => "versus.cause.time",
        };
        text!(key, loser = contest.side_name(winner.other()))
    }

    fn sum_up_match(&self, cx: &mut Cx, player: Uuid) {
        let Some((contest, played)) = self.versus() else {
            return;
        };
        for side in Side::BOTH {
            let line = text!("versus.result.side", side = contest.side_name(side))
                .with("castle", played.board(side).castle_health())
                .with("income", played.income(side))
                .with("sent", played.sent_count(side))
                .with("kills", played.board(side).kill_count());
            cx.tell(player, &line);
        }
        if let (Some(seat), Some(verdict)) = (self.seat_of(player), played.verdict()) {
            let sound = match verdict.winner == Some(seat.side) {
                true => "ui.toast.challenge_complete",
                false => "block.beacon.deactivate",
            };
            play_sound(cx, player, sound);
        }
    }

    /// Stores the replay, has the match rated if it was decided, and tells other plugins.
    pub(crate) fn record_match(&self, cx: &mut Cx) {
        let Some((contest, played)) = self.versus() else {
            return;
        };
        self.tell_absent_contenders(cx, contest);
        if played.tick() > 0 {
            self.store_replay(cx, played.record());
        }
        match RatedMatch::of(self) {
            Some(decided) => cx.announce_stored(decided),
            None if contest.stakes.is_rated() => self.tell_all(cx, &text!("versus.unrated")),
            None => {}
        }
        let ending = match played.verdict() {
            None => MatchEnding::CalledOff,
            Some(Verdict { winner, .. }) => match winner {
                None => MatchEnding::Draw,
                Some(Side::Red) => MatchEnding::RedWon,
                Some(Side::Blue) => MatchEnding::BlueWon,
            },
        };
        let facts = contest.facts(self.id);
        cx.push(&AnnounceMatchEnd { facts, ending });
    }

    /// Those who have left, or are away, learn how it ended too.
    fn tell_absent_contenders(&self, cx: &mut Cx, contest: &Contest) {
        for player in contest.contenders.iter().map(|it| it.player) {
            if self.present().all(|it| it != player) {
                let news = match self.board.game.outcome() {
                    Some(_) => text!("td.result", result = self.match_headline(player))
                        .with("summary", self.match_cause()),
                    None => text!("versus.result.undecided"),
                };
                tell_or_keep(cx, player, news);
            }
        }
    }

    fn store_replay(&self, cx: &mut Cx, recording: Recording) {
        let Some(contest) = &self.contest else { return };
        let (id, names) = (new_id(), contest.names.clone());
        let contenders = contest.contenders.iter().map(|it| it.player);
        for player in BTreeSet::from_iter(contenders.chain(self.present())) {
            cx.set_fact(player, LAST_MATCH, Some(id.clone()));
            if cx.player(player).is_some() {
                cx.view.publish(player, "td_last_game", &id);
            }
            if self.board.game.outcome().is_some() {
                let replay = text!("versus.result.replay", id = &id);
                let links = match contest.command_to_play_again(cx, player) {
                    Some(again) => text!("versus.result.links", again = again, replay = replay),
                    None => replay,
                };
                tell_or_keep(cx, player, links);
            }
        }
        let replay = Replay {
            id,
            level: self.level.id.clone(),
            time_ms: cx.now_ms(),
            text: Recording { names, ..recording }.to_json(),
        };
        cx.store.write(Write::Replay(replay));
    }
}

impl Contest {
    /// `None` for a spectator.
    fn command_to_play_again(&self, cx: &Cx, player: Uuid) -> Option<String> {
        let (side, size) = (self.contender(player)?.seat.side, self.setup.layout.players);
        let rival = self.contenders.iter().find(|it| it.seat.side != side);
        let rival = rival
            .map(|it| it.player)
            .filter(|&it| cx.player(it).is_some());
        Some(match (&self.stakes, rival) {
            (Stakes::Rated(..), _) => format!("/td queue versus {size}v{size}"),
            (Stakes::Practice(plan), _) => {
                format!("/td versus practice {} {}", self.setup.id, plan.id())
            }
            (Stakes::Friendly, Some(rival)) if size == 1 => {
                format!("/td versus challenge {}", cx.clickable_name(rival))
            }
            (Stakes::Friendly, _) => "/td versus".to_owned(),
        })
    }
}

pub(crate) fn show_title(cx: &mut Cx, player: Uuid, title: &Text, subtitle: &Text) {
    let (title, subtitle) = (cx.render(player, title), cx.render(player, subtitle));
    cx.push(&ShowTitle {
        player,
        title,
        subtitle,
    });
}

pub(crate) fn play_sound(cx: &mut Cx, player: Uuid, sound: &str) {
    cx.push(&PlaySound {
        player,
        sound: sound.to_owned(),
        volume: 0.6,
        pitch: 1.0,
    });
}
