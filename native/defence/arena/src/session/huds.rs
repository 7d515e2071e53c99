//! Keeps each member's HUD up with the game.

use rampart_host::Cx;
use rampart_protocol::Uuid;

use super::Session;
use crate::hud::{Hud, Readings, Subject};

impl Session {
    pub(crate) fn draw_hud(&self, cx: &mut Cx, player: Uuid) -> Box<Hud> {
        let subject = Subject {
            game: &self.board.game,
            speed: self.board.speed,
            level: &self.level,
            tutorial: &self.tutorial,
        };
        Box::new(Hud::draw(cx, player, &subject))
    }

    /// For a change that is more than a number.
    pub(crate) fn redraw_huds(&mut self, cx: &mut Cx) {
        for index in 0..self.members.len() {
            if let Some(old) = &mut self.members[index].hud {
                old.hide_meters(cx);
                self.members[index].hud = Some(self.draw_hud(cx, self.members[index].player));
            }
        }
        self.refresh_huds(cx);
        self.show_banners(cx);
    }

    pub(crate) fn refresh_huds(&mut self, cx: &mut Cx) {
        let readings = self.board.read();
        self.show_readings(cx, &readings);
        let step = self.tutorial.progress(&self.board.game);
        let step = step.map(|it| it.done as f64 / it.needed.max(1) as f64);
        for hud in self.members.iter_mut().filter_map(|it| it.hud.as_mut()) {
            hud.show_step(cx, step);
        }
    }

    pub(crate) fn show_readings(&mut self, cx: &mut Cx, readings: &Readings) {
        for hud in self.members.iter_mut().filter_map(|it| it.hud.as_mut()) {
            hud.show_readings(cx, readings);
        }
    }
}
