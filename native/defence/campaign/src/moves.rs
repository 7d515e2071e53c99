//! The clicks that a step asks for. The board marks their squares, and the obedient bot picks
//! among them, so the two cannot differ.

use std::collections::BTreeSet;

use rampart_defence::{Action, Field, Game, Phase, Refusal, Square, Terrain, TowerKind};

use crate::{Condition, Step};

/// Each is a search of the whole board.
const PROBES_MAX: usize = 256;
/// Each is particles for every viewer.
const MARKS_MAX: usize = 64;

impl Step {
    /// Each click that would bring the step nearer, affordable or not.
    pub fn moves(&self, game: &Game) -> Vec<Action> {
        let standing = game.towers().iter().filter(|it| self.covers(it.at));
        match self.until {
            Condition::Build | Condition::Siege => {
                placements(game, self.tower, |at| self.counts_on(game, at))
            }
            Condition::Upgrade => {
                let of_kind = standing.filter(|tower| tower.kind == self.tower);
                // A second upgrade costs as much as four first ones.
                let lowest = of_kind.clone().map(|tower| tower.level).min();
                let cheapest = of_kind.filter(|tower| Some(tower.level) == lowest);
                cheapest.map(|it| Action::Upgrade { at: it.at }).collect()
            }
            Condition::Sell => standing.map(|it| Action::Sell { at: it.at }).collect(),
            Condition::Path => self.walls(game),
            Condition::Chest | Condition::AllChests if game.phase() != Phase::Initial => {
                self.looting(game)
            }
            Condition::Wave | Condition::Chest | Condition::AllChests => vec![Action::NextWave],
        }
    }

    /// The squares to show. For Next Wave, they are where it will come from.
    pub fn marks(&self, game: &Game) -> Vec<Square> {
        let mut marks = Vec::new();
        for action in self.moves(game) {
            match action {
                Action::Place { at, .. }
                | Action::Upgrade { at }
                | Action::Sell { at }
                | Action::OpenChest { at } => marks.push(at),
                _ if game.phase() != Phase::Wave => marks.extend(game.spawns()),
                _ => {}
            }
        }
        let way = way(game, game.field());
        marks.sort_by_cached_key(|at| !at.neighbours().any(|it| way.contains(&it)));
        marks.truncate(MARKS_MAX);
        marks
    }

    /// Whether gold is all that keeps the player from going on.
    pub fn is_too_dear(&self, game: &Game) -> bool {
        let moves = self.moves(game);
        let is_too_dear = |&action: &Action| game.check(action) == Err(Refusal::NotEnoughGold);
        !moves.is_empty() && moves.iter().all(is_too_dear)
    }

    /// On its areas while they have room, and else in the enemies' way.
    fn walls(&self, game: &Game) -> Vec<Action> {
        let kind = match game.setup().is_unlocked(TowerKind::BARRICADE) {
            true => TowerKind::BARRICADE,
            false => self.tower,
        };
        let planned = placements(game, kind, |at| !self.areas.is_empty() && self.covers(at));
        if !planned.is_empty() {
            return planned;
        }
        let way = way(game, game.field());
        placements(game, kind, |at| way.contains(&at))
    }

    /// Opens the chests that have a tower, and else builds one beside another.
    fn looting(&self, game: &Game) -> Vec<Action> {
        let closed = game.chests().iter().filter(|chest| !chest.opened);
        let openings = closed.clone().map(|it| Action::OpenChest { at: it.at });
        let openings = Vec::from_iter(openings.filter(|&it| game.check(it).is_ok()));
        if !openings.is_empty() {
            return openings;
        }
        let beside = BTreeSet::from_iter(closed.flat_map(|chest| chest.at.neighbours()));
        let mut kinds = std::iter::once(self.tower).chain(game.rules().kinds());
        let kind = kinds.find(|&kind| game.setup().is_unlocked(kind));
        placements(game, kind.unwrap_or(self.tower), |at| beside.contains(&at))
    }
}

/// The squares that enemies cross in this field.
pub(crate) fn way(game: &Game, field: &Field) -> BTreeSet<Square> {
    let spawns = game.spawns().iter();
    spawns.flat_map(|&spawn| field.path(spawn)).collect()
}

/// On the wanted squares that are free, and leave the enemies a way.
fn placements(game: &Game, tower: TowerKind, is_wanted: impl Fn(Square) -> bool) -> Vec<Action> {
    let way = way(game, game.field());
    let floor = game.map().grid.squares_of(Terrain::Floor);
    let free = floor.filter(|&at| game.tower_at(at).is_none() && is_wanted(at));
    let (in_the_way, aside): (Vec<_>, Vec<_>) = free.partition(|at| way.contains(at));
    let passable = in_the_way.into_iter().take(PROBES_MAX).filter(|&at| {
        let field = game.field_with(Some(at));
        game.spawns().iter().all(|&it| field.steps(it).is_some())
    });
    let squares = aside.into_iter().chain(passable);
    squares.map(|at| Action::Place { tower, at }).collect()
}
