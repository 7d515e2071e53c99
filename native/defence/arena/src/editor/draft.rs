//! A level being marked out on the ground of a world, at the scale at which it will be played.

use std::collections::BTreeMap;

use rampart_defence::limits::GRID_SIDE_MAX;
use rampart_defence::{SQUARE_BLOCKS, Square, Terrain};
use rampart_host::{Text, text};
use rampart_protocol::BlockPos;
use rampart_scenery::limits::check_size;

use super::capture::size;

const UNDO_MAX: usize = 20;

#[derive(Debug, Clone, Default)]
pub(super) struct Draft {
    now: Marks,
    before: Vec<Marks>,
}

#[derive(Debug, Clone, Default)]
struct Marks {
    /// The first block that was marked, which is the middle of the square [0, 0].
    origin: Option<BlockPos>,
    /// All but the walls, each with the height at which it was marked.
    squares: BTreeMap<Square, (Terrain, i32)>,
    /// Of an area that waits for its other corner.
    corner: Option<(Terrain, BlockPos)>,
    /// Up to two opposite corners of the build.
    bounds: Vec<BlockPos>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Marked {
    Corner,
    Squares(usize),
    /// Nothing was marked, since the level would have passed the limit.
    TooLarge,
}

impl Draft {
    /// Floor and walls are areas, marked by two opposite corners. The rest take one square.
    pub(super) fn mark(&mut self, terrain: Terrain, block: BlockPos) -> Marked {
        let mut marks = self.now.clone();
        let marked = marks.mark(terrain, block);
        if marked != Marked::TooLarge {
            self.adopt(marks);
        }
        marked
    }

    /// Gives the size of the build once it has two corners. A third begins it again.
    pub(super) fn mark_bounds(&mut self, block: BlockPos) -> Result<Option<[i32; 3]>, String> {
        let mut marks = self.now.clone();
        marks.bounds = match marks.bounds[..] {
            [other] => vec![other, block],
            _ => vec![block],
        };
        let size = marks.build().map(size);
        size.map_or(Ok(()), check_size)?;
        self.adopt(marks);
        Ok(size)
    }

    /// The build's lowest north-west corner and the opposite one. Fails if only one is marked.
    pub(super) fn bounds(&self) -> Result<Option<[BlockPos; 2]>, Text> {
        match self.now.bounds.len() {
            1 => Err(text!("editor.missing", what = super::BOUNDS.0)),
            _ => Ok(self.now.build()),
        }
    }

    /// The board's north-west corner, just above the height at which most of it was marked.
    pub(super) fn board_corner(&self) -> Option<BlockPos> {
        let (origin, (first, _)) = self
            .now
            .origin
            .zip(bounds(self.now.squares.keys().copied()))?;
        let mut heights: Vec<_> = self.now.squares.values().map(|it| it.1).collect();
        heights.sort_unstable();
        let floor = heights.chunk_by(i32::eq).max_by_key(|alike| alike.len())?[0];
        let [x, z] = [first.column, first.row].map(|it| it * SQUARE_BLOCKS - SQUARE_BLOCKS / 2);
        Some(BlockPos::new(origin.x + x, floor + 1, origin.z + z))
    }

    /// The likely slip in a build's bounds: both corners on the ground, or away from the board.
    pub(super) fn doubt_about_bounds(&self) -> Option<Text> {
        let [first, last] = self.now.build()?;
        let is_inside = |(_, at): &(Terrain, BlockPos)| {
            (first.x..=last.x).contains(&at.x) && (first.z..=last.z).contains(&at.z)
        };
        if !self.outline().iter().all(is_inside) {
            return Some(text!("editor.bounds_aside"));
        }
        let floor_y = self.board_corner().map_or(first.y, |it| it.y - 1);
        (last.y <= floor_y).then(|| text!("editor.bounds_flat"))
    }

    fn adopt(&mut self, marks: Marks) {
        self.before.push(std::mem::replace(&mut self.now, marks));
        self.before
            .drain(..self.before.len().saturating_sub(UNDO_MAX));
    }

    /// False if there is nothing to take back.
    pub(super) fn undo(&mut self) -> bool {
        self.before.pop().map(|marks| self.now = marks).is_some()
    }

    /// As a map file has them, north first. Whatever is unmarked within them is wall.
    pub(super) fn rows(&self) -> Vec<String> {
        let Some((first, last)) = bounds(self.now.squares.keys().copied()) else {
            return Vec::new();
        };
        let symbol = |at| {
            self.now
                .squares
                .get(&at)
                .map_or(Terrain::Wall, |it| it.0)
                .symbol()
        };
        let row = |row| (first.column..=last.column).map(move |it| symbol(Square::new(it, row)));
        (first.row..=last.row).map(|it| row(it).collect()).collect()
    }

    /// The blocks to show: the waiting corner, the landmarks, and then the edge of the floor.
    pub(super) fn outline(&self) -> Vec<(Terrain, BlockPos)> {
        let (squares, origin) = (&self.now.squares, self.now.origin.unwrap_or_default());
        let shown = squares.iter().filter(|&(at, &(terrain, _))| {
            terrain != Terrain::Floor || at.neighbours().any(|it| !squares.contains_key(&it))
        });
        let shown = shown.map(|(at, &(terrain, y))| {
            let (x, z) = (at.column * SQUARE_BLOCKS, at.row * SQUARE_BLOCKS);
            (terrain, BlockPos::new(origin.x + x, y, origin.z + z))
        });
        let mut shown: Vec<_> = shown.collect();
        shown.sort_by_key(|&(terrain, _)| terrain == Terrain::Floor);
        self.now.corner.into_iter().chain(shown).collect()
    }
}

impl Marks {
    fn build(&self) -> Option<[BlockPos; 2]> {
        let &[a, b] = &self.bounds[..] else {
            return None;
        };
        let corner = |pick: fn(i32, i32) -> i32| {
            BlockPos::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z))
        };
        Some([corner(i32::min), corner(i32::max)])
    }

    fn mark(&mut self, terrain: Terrain, block: BlockPos) -> Marked {
        let origin = *self.origin.get_or_insert(block);
        let other = match self.corner.take() {
            _ if !matches!(terrain, Terrain::Floor | Terrain::Wall) => block,
            Some((begun, corner)) if begun == terrain => corner,
            _ => {
                self.corner = Some((terrain, block));
                return Marked::Corner;
            }
        };
        let index = |blocks: i32| (blocks + SQUARE_BLOCKS / 2).div_euclid(SQUARE_BLOCKS);
        let corners =
            [other, block].map(|it| Square::new(index(it.x - origin.x), index(it.z - origin.z)));
        let whole = bounds(self.squares.keys().copied().chain(corners));
        let side =
            whole.map(|(first, last)| (last.column - first.column).max(last.row - first.row));
        if side >= Some(GRID_SIDE_MAX as i32) {
            return Marked::TooLarge;
        }
        let (first, last) = bounds(corners.into_iter()).expect("there are two");
        let row = |row| (first.column..=last.column).map(move |column| Square::new(column, row));
        let area: Vec<_> = (first.row..=last.row).flat_map(row).collect();
        for &at in &area {
            match terrain {
                Terrain::Wall => self.squares.remove(&at),
                // A wider floor leaves the spawns and exits on it, unless it is aimed at one alone.
                Terrain::Floor if area.len() > 1 && self.squares.contains_key(&at) => None,
                _ => self.squares.insert(at, (terrain, block.y)),
            };
        }
        Marked::Squares(area.len())
    }
}

/// The north-west and south-east corners of the rectangle round these squares.
fn bounds(squares: impl Iterator<Item = Square>) -> Option<(Square, Square)> {
    squares.map(|at| (at, at)).reduce(|(first, last), (at, _)| {
        let first = Square::new(first.column.min(at.column), first.row.min(at.row));
        (
            first,
            Square::new(last.column.max(at.column), last.row.max(at.row)),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mark(draft: &mut Draft, terrain: Terrain, x: i32, z: i32) -> Marked {
        draft.mark(terrain, BlockPos::new(x, 64, z))
    }

    #[test]
    fn squares_are_three_blocks_wide_in_every_direction_from_the_first() {
        let mut draft = Draft::default();
        mark(&mut draft, Terrain::Spawn, 1, 1);
        assert_eq!(mark(&mut draft, Terrain::Floor, 2, 2), Marked::Corner);
        assert_eq!(mark(&mut draft, Terrain::Floor, -7, -1), Marked::Squares(8));
        mark(&mut draft, Terrain::Castle, -10, 0);
        assert_eq!(draft.rows(), ["#....", "C...S"]);
        mark(&mut draft, Terrain::Wall, -2, 1);
        mark(&mut draft, Terrain::Wall, -3, 2);
        assert_eq!(draft.rows(), ["#....", "C..#S"]);
        assert!(draft.undo());
        assert_eq!(draft.rows(), ["#....", "C...S"]);
    }

    #[test]
    fn a_mark_past_the_limit_changes_nothing() {
        let mut draft = Draft::default();
        mark(&mut draft, Terrain::Floor, 0, 0);
        assert_eq!(
            mark(&mut draft, Terrain::Floor, 29_000_000, 0),
            Marked::TooLarge
        );
        assert_eq!(
            mark(&mut draft, Terrain::Floor, 128 * 3, 0),
            Marked::TooLarge
        );
        assert_eq!(
            mark(&mut draft, Terrain::Floor, 127 * 3, 0),
            Marked::Squares(128)
        );
    }
}
