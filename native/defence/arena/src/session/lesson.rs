//! Shows a lesson's step on the board, and helps a player who strays from it.

use rampart_defence::Square;
use rampart_host::{Cx, text};
use rampart_scene::Guide;

use super::Session;
use super::sight::GUIDE_TICKS;

impl Session {
    /// Call it when the step, the towers or the phase have changed.
    pub(crate) fn renew_marks(&mut self) {
        let game = &self.board.game;
        let step = self.tutorial.step().filter(|_| game.outcome().is_none());
        self.marks = step.map(|step| step.marks(game)).unwrap_or_default();
    }

    pub(super) fn show_marks(&mut self, tick: u64) {
        if self.marks.is_empty() || !tick.is_multiple_of(GUIDE_TICKS) {
            return;
        }
        for scene in self.board.scenes.iter_mut().flatten() {
            for &at in &self.marks {
                scene.ask_for(Guide::Mark { at });
            }
        }
    }

    /// A tower has just been built on this square, and the step is still not done.
    pub(super) fn review_placement(&self, cx: &mut Cx, at: Square) {
        let game = &self.board.game;
        let (Some(step), Some(tower)) = (self.tutorial.step(), game.tower_at(at)) else {
            return;
        };
        if step.is_misplaced(game, tower) {
            self.tell_all(cx, &text!("td.lesson.misplaced"));
        }
    }

    /// While waves are held, no gold will come by itself.
    pub(super) fn warn_of_poverty(&self, cx: &mut Cx) {
        let step = self.tutorial.step().filter(|_| self.tutorial.holds_waves());
        if step.is_some_and(|step| step.is_too_dear(&self.board.game)) {
            self.tell_all(cx, &text!("td.lesson.too_dear"));
        }
    }
}
