//! A schematic in its place round a board, and which of the two gives each square its look.

use std::sync::Arc;

use rampart_content::is_vanilla;
use rampart_defence::{Map, SQUARE_BLOCKS, Square, Terrain};

use crate::limits::{HEIGHTS, REACH_MAX};
use crate::{HEADROOM, Run, Schematic, chunks_between, columns};

pub struct Placed {
    schematic: Arc<Schematic>,
    /// Its lowest north-west corner.
    first: [i32; 3],
    map: Arc<Map>,
    /// Whether the builder has laid out the board too, and not only what is round it.
    has_board: bool,
    pub(crate) fingerprint: u64,
}

impl Placed {
    /// Fails if it would reach too far from the board.
    pub fn new(schematic: Arc<Schematic>, map: Arc<Map>) -> Result<Self, String> {
        let given = map.file.scenery.as_ref().and_then(|it| it.offset);
        let first = given.unwrap_or(schematic.offset);
        let [width, length] = [map.grid.columns(), map.grid.rows()].map(|it| it * SQUARE_BLOCKS);
        let round = |side: i32| -REACH_MAX..=side - 1 + REACH_MAX;
        for (axis, range) in [round(width), HEIGHTS, round(length)]
            .into_iter()
            .enumerate()
        {
            let last = first[axis].saturating_add(schematic.blocks.size()[axis] - 1);
            if !range.contains(&first[axis]) || !range.contains(&last) {
                let (name, from) = (["x", "y", "z"][axis], first[axis]);
                let (least, most) = range.into_inner();
                return Err(format!(
                    "the scenery would lie at {name} = {from} to {last} from the board's corner, \
                     and must keep within {least} to {most}"
                ));
            }
        }
        let mut placed = Self {
            fingerprint: crate::fingerprint((schematic.fingerprint, first, &map.file.grid)),
            schematic,
            first,
            map,
            has_board: false,
        };
        let floor = || placed.map.grid.squares_of(Terrain::Floor);
        let laid_count = floor().filter(|&at| placed.has_in_middle(at, -1)).count();
        placed.has_board = laid_count * 2 > floor().count();
        Ok(placed)
    }

    /// `None` for air.
    pub fn state(&self, at: [i32; 3]) -> Option<&str> {
        let inside = [0, 1, 2].map(|axis| at[axis] - self.first[axis]);
        self.schematic.blocks.state(inside)
    }

    /// The builder's block for the floor of a square that takes towers.
    pub fn floor(&self, x: i32, z: i32) -> Option<&str> {
        let is_known = |state: &&str| is_vanilla("block", state.split('[').next().unwrap_or(state));
        self.state([x, -1, z]).filter(is_known)
    }

    pub fn column(&self, x: i32, z: i32) -> impl Iterator<Item = Run<'_>> {
        let runs = self
            .schematic
            .blocks
            .column(x - self.first[0], z - self.first[2]);
        runs.map(move |run| Run {
            at: [x, run.at[1] + self.first[1], z],
            ..run
        })
    }

    /// How many of its blocks are left out, since they are where towers stand and enemies fly.
    pub fn cleared_count(&self) -> i32 {
        let overlap = |run: Run| (run.at[1] + run.height).min(HEADROOM + 1) - run.at[1].max(0);
        let floor = self
            .map
            .grid
            .squares_of(Terrain::Floor)
            .flat_map(columns_of);
        let runs = floor.flat_map(|[x, z]| self.column(x, z));
        runs.map(|run| overlap(run).max(0)).sum()
    }

    /// The blocks between it and the board's floor, along the axis that has the most.
    pub(crate) fn gap(&self) -> i32 {
        let (grid, size) = (&self.map.grid, self.schematic.blocks.size());
        let [width, length] = [grid.columns(), grid.rows()].map(|it| it * SQUARE_BLOCKS);
        let floor = [0..width, -1..0, 0..length].into_iter();
        let gaps = floor.zip(self.first).zip(size);
        let gaps =
            gaps.map(|((floor, first), size)| (first - floor.end).max(floor.start - first - size));
        gaps.fold(0, i32::max)
    }

    pub(crate) fn chunks(&self) -> Vec<[i32; 2]> {
        let ([x, _, z], [width, _, length]) = (self.first, self.schematic.blocks.size());
        let is_used = |&chunk: &_| columns(chunk).any(|[x, z]| self.column(x, z).next().is_some());
        let touched = chunks_between([x, z], [x + width - 1, z + length - 1]);
        touched.filter(is_used).collect()
    }

    pub(crate) fn runs(&self, chunk: [i32; 2]) -> Vec<Run<'_>> {
        columns(chunk)
            .flat_map(|[x, z]| self.column(x, z))
            .collect()
    }

    /// Players must be able to tell the squares apart, so flat ground gets Rampart's own piece.
    pub(crate) fn replaces(&self, at: Square) -> bool {
        let has_floor = self.has_in_middle(at, -1);
        let is_built_on = || {
            let mut runs = columns_of(at).flat_map(|[x, z]| self.column(x, z));
            runs.any(|run| run.at[1] <= HEADROOM && run.at[1] + run.height > 0)
        };
        match self.map.grid.terrain(at) {
            None => self.has_board || has_floor || is_built_on(),
            Some(Terrain::Wall) => is_built_on() || (self.has_board && !has_floor),
            Some(Terrain::Spawn | Terrain::Castle) => has_floor && is_built_on(),
            Some(Terrain::Floor | Terrain::Chest | Terrain::Stronghold) => false,
        }
    }

    fn has_in_middle(&self, at: Square, y: i32) -> bool {
        let [x, z] = [at.column, at.row].map(|it| it * SQUARE_BLOCKS + SQUARE_BLOCKS / 2);
        self.state([x, y, z]).is_some()
    }
}

fn columns_of(at: Square) -> impl Iterator<Item = [i32; 2]> {
    let [x, z] = [at.column, at.row].map(|it| it * SQUARE_BLOCKS);
    (0..SQUARE_BLOCKS.pow(2)).map(move |it| [x + it % SQUARE_BLOCKS, z + it / SQUARE_BLOCKS])
}
