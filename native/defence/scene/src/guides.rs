//! Drawings in particles that help a player to build. They fade, so the caller repeats them.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use rampart_defence::{Game, Point, Square, Terrain, TowerKind};
use rampart_protocol::Frame;

use crate::Scene;
use crate::style::Cue;

const HEIGHT: f64 = 0.3;
/// Clear of what stands on the square.
const RAISED_MARK_HEIGHT: f64 = 2.8;
const RING_POINTS: u32 = 40;
const PATH_POINTS_MAX: usize = 120;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guide {
    /// The range of a tower of this kind on a square, built or not, if it shoots.
    Range { at: Square, tower: TowerKind },
    /// The paths from every spawn, as they would be with a tower on `planned`. A path that such a
    /// tower would cut off is not drawn.
    Path { planned: Option<Square> },
    /// A square on which a lesson's step is to be done.
    Mark { at: Square },
}

impl Scene {
    pub(crate) fn draw(&self, game: &Game, guide: Guide, out: &mut Frame) {
        match guide {
            Guide::Range { at, tower } => self.draw_range(game, at, tower, out),
            Guide::Path { planned } => self.draw_path(game, planned, out),
            Guide::Mark { at } => self.draw_mark(game, at, out),
        }
    }

    fn draw_mark(&self, game: &Game, at: Square, out: &mut Frame) {
        let is_bare =
            game.tower_at(at).is_none() && game.map().grid.terrain(at) == Some(Terrain::Floor);
        let height = if is_bare { HEIGHT } else { RAISED_MARK_HEIGHT };
        let spot = self.stage.spot(at.centre().raised(height));
        self.effects.play(&self.stage, Cue::Mark, spot, out);
    }

    fn draw_range(&self, game: &Game, at: Square, tower: TowerKind, out: &mut Frame) {
        let Some(stats) = game.stats_if_built(at, (tower, 1)) else {
            return;
        };
        let (range, centre) = (stats.range, at.centre());
        for point in 0..RING_POINTS {
            let (sine, cosine) = (TAU * f64::from(point) / f64::from(RING_POINTS)).sin_cos();
            let point = Point::new(centre.x + range * cosine, HEIGHT, centre.z + range * sine);
            self.effects
                .play(&self.stage, Cue::Range, self.stage.spot(point), out);
        }
    }

    fn draw_path(&self, game: &Game, planned: Option<Square>, out: &mut Frame) {
        let field = game.field_with(planned);
        let mut squares = BTreeSet::new();
        for &spawn in game.spawns() {
            // Paths that meet go on together.
            field.path(spawn).all(|square| squares.insert(square));
        }
        let spots = squares
            .iter()
            .map(|at| self.stage.spot(at.centre().raised(HEIGHT)));
        let mut spots: Vec<_> = spots
            .map(|spot| (self.stage.remoteness(spot), spot))
            .collect();
        spots.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, spot) in spots.into_iter().take(PATH_POINTS_MAX) {
            self.effects.play(&self.stage, Cue::Path, spot, out);
        }
    }
}
