//! Keeps each member's HUD up with the game.

use rampart_host::Cx;
use rampart_protocol::Uuid;
use rampart_versus::Side;

use super::Session;
use crate::hud::{Hud, MatchSubject, Readings, Subject};

impl Session {
    pub(crate) fn draw_hud(&self, cx: &mut Cx, player: Uuid) -> Box<Hud> {
        if let Some((contest, played)) = self.versus() {
            let subject = MatchSubject {
                played,
                level: &self.level,
                names: Side::BOTH.map(|side| contest.side_name(side)),
                side: self.seat_of(player).map(|it| it.side),
                is_late_near: contest.is_warned,
                speed: self.board.speed,
            };
            return Box::new(Hud::draw_match(cx, player, &subject));
        }
        let subject = Subject {
            game: &self.board.game,
            speed: self.board.speed,
            level: &self.level,
            tutorial: &self.tutorial,
            may_build: self.has_builder(player),
            share: self.team.share(player, self.board.game.gold()),
        };
        Box::new(Hud::draw(cx, player, &subject))
    }

    /// For a change that is more than a number.
    pub(crate) fn redraw_huds(&mut self, cx: &mut Cx) {
        (0..self.members.len()).for_each(|index| self.redraw_hud(cx, index));
        self.refresh_huds(cx);
        self.show_banners(cx);
    }

    fn redraw_hud(&mut self, cx: &mut Cx, index: usize) {
        if let Some(old) = &mut self.members[index].hud {
            old.hide_meters(cx);
            self.members[index].hud = Some(self.draw_hud(cx, self.members[index].player));
        }
    }

    pub(crate) fn refresh_huds(&mut self, cx: &mut Cx) {
        if let Some(duel) = self.board.game.duel() {
            let huds = self.members.iter_mut().filter_map(|it| it.hud.as_mut());
            return huds.for_each(|hud| hud.show_match(cx, &duel.played));
        }
        let readings = self.board.read();
        // A guest may have been trusted, or have become the host.
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let has_share = self.team.share(member.player, readings.gold).is_some();
            if member
                .hud
                .as_ref()
                .is_some_and(|it| it.shows_share != has_share)
            {
                self.redraw_hud(cx, index);
            }
        }
        self.show_readings(cx, &readings);
        let step = self.tutorial.progress(&self.board.game);
        let step = step.map(|it| it.done as f64 / it.needed.max(1) as f64);
        for hud in self.members.iter_mut().filter_map(|it| it.hud.as_mut()) {
            hud.show_step(cx, step);
        }
    }

    pub(crate) fn show_readings(&mut self, cx: &mut Cx, readings: &Readings) {
        let mut readings = *readings;
        for member in &mut self.members {
            if let Some(hud) = &mut member.hud {
                readings.share = self
                    .team
                    .share(member.player, readings.gold)
                    .unwrap_or_default();
                hud.show_readings(cx, &readings);
            }
        }
    }
}
