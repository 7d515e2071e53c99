//! The blocks that a resumed game had changed, which its new arena lacks.

use rampart_defence::{Game, Square};
use rampart_host::Cx;

use super::Session;
use crate::plot::Change;

/// About as many as a square's piece has.
const SQUARE_BLOCKS: u32 = 20;

/// The squares that are no longer as the map has them.
pub(super) fn changed_squares(game: &Game) -> Vec<Square> {
    let towers = game.towers().iter().map(|it| it.at);
    let chests = game.chests().iter().map(|it| it.at);
    let all = towers
        .chain(chests)
        .chain(game.strongholds().iter().map(|it| it.at));
    all.filter(|&at| change_on(game, at).is_some()).collect()
}

impl Session {
    /// Sets a tick's share of them.
    pub(super) fn show_traces(&mut self, cx: &mut Cx) {
        let count = (self.content.settings.blocks_per_tick / SQUARE_BLOCKS) as usize;
        for at in self.traces.drain(self.traces.len().saturating_sub(count)..) {
            if let Some(change) = change_on(&self.board.game, at) {
                self.plot.show(at, change, cx.frame());
            }
        }
    }
}

fn change_on(game: &Game, at: Square) -> Option<Change> {
    if game.tower_at(at).is_some() {
        Some(Change::TowerBuilt)
    } else if game.chests().iter().any(|it| it.at == at && it.opened) {
        Some(Change::ChestOpened)
    } else {
        let mut strongholds = game.strongholds().iter();
        strongholds
            .any(|it| it.at == at && it.health <= 0.0)
            .then_some(Change::Razed)
    }
}
