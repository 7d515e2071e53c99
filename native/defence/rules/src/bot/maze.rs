//! The plan of a maze: parallel walls whose gaps are at alternate ends.

use std::collections::BTreeSet;

use crate::{Field, Game, Map, Square, Terrain};

/// A lane, a wall, and a row of towers beside the wall.
const WALL_SPACING: i32 = 3;
const WALLS_MAX: usize = 8;

#[derive(Debug, Clone)]
pub(super) struct Maze {
    /// In the order in which to build them: from the middle outwards.
    walls: Vec<Vec<Square>>,
    /// The enemies' ways once all walls stand. A tower anywhere else cuts nobody off.
    lanes: BTreeSet<Square>,
}

impl Maze {
    pub(super) fn without_walls(map: &Map) -> Self {
        Self::of(map, Vec::new())
    }

    /// Tries walls across and along the map at every offset, and keeps the longest way.
    pub(super) fn plan(map: &Map) -> Self {
        let offsets = (0..WALL_SPACING).flat_map(|offset| [(offset, false), (offset, true)]);
        let plans = offsets.flat_map(|(offset, upright)| {
            [0, 1].map(|parity| close(map, lines(map, upright, offset, parity)))
        });
        let best = plans.max_by_key(|walls| shortest_way(map, &walls.concat()));
        Self::of(map, prune(map, best.unwrap_or_default()))
    }

    fn of(map: &Map, walls: Vec<Vec<Square>>) -> Self {
        let field = Field::new(&map.grid, walls.concat());
        let lanes = map.spawns.iter().flat_map(|&spawn| field.path(spawn));
        Self {
            lanes: lanes.collect(),
            walls,
        }
    }

    pub(super) fn is_lane(&self, at: Square) -> bool {
        self.lanes.contains(&at)
    }

    pub(super) fn squares_to_lane(&self, at: Square) -> Option<u32> {
        let distance = |lane: &Square| lane.column.abs_diff(at.column) + lane.row.abs_diff(at.row);
        self.lanes.iter().map(distance).min()
    }

    /// The squares that the first unfinished wall lacks.
    pub(super) fn next_wall(&self, game: &Game) -> Vec<Square> {
        let mut missing = self.walls.iter().map(|wall| {
            let squares = wall.iter().copied();
            Vec::from_iter(squares.filter(|&at| game.tower_at(at).is_none()))
        });
        missing.find(|wall| !wall.is_empty()).unwrap_or_default()
    }
}

/// The floor of every third column or row near the middle, each from the other end than the last.
fn lines(map: &Map, upright: bool, offset: i32, parity: i32) -> Vec<Vec<Square>> {
    let line_of = |at: Square| if upright { at.column } else { at.row };
    let way: Vec<_> = map.open_field.path(map.spawns[0]).collect();
    let middle = line_of(way[way.len() * 3 / 5]);
    let count = line_of(Square::new(map.grid.columns(), map.grid.rows()));
    let mut numbers: Vec<_> = (offset..count).step_by(WALL_SPACING as usize).collect();
    numbers.sort_by_key(|number| (number - middle).abs());
    let line = |number: i32| {
        let floor = map.grid.squares_of(Terrain::Floor);
        let mut line: Vec<_> = floor.filter(|&at| line_of(at) == number).collect();
        if number / WALL_SPACING % 2 == parity {
            line.reverse();
        }
        line
    };
    numbers.into_iter().take(WALLS_MAX).map(line).collect()
}

/// Keeps each square that still leaves every spawn a way, so a wall's gap is where it ends.
fn close(map: &Map, mut walls: Vec<Vec<Square>>) -> Vec<Vec<Square>> {
    let mut blocked = Vec::new();
    for wall in &mut walls {
        wall.retain(|&at| {
            blocked.push(at);
            let is_open = shortest_way(map, &blocked).is_some();
            blocked.truncate(blocked.len() - usize::from(!is_open));
            is_open
        });
    }
    walls
}

/// Drops the squares that make the way no longer.
fn prune(map: &Map, mut walls: Vec<Vec<Square>>) -> Vec<Vec<Square>> {
    let mut blocked = walls.concat();
    let length = shortest_way(map, &blocked);
    for wall in walls.iter_mut().rev() {
        wall.retain(|&at| {
            blocked.retain(|&other| other != at);
            let is_needed = shortest_way(map, &blocked) < length;
            blocked.extend(is_needed.then_some(at));
            is_needed
        });
    }
    walls
}

/// Of all the spawns' ways. `None` if one of them is cut off.
fn shortest_way(map: &Map, blocked: &[Square]) -> Option<u16> {
    let field = Field::new(&map.grid, blocked.iter().copied());
    map.spawns.iter().map(|&spawn| field.steps(spawn)).min()?
}
