//! A theme's landscape round any board. A chunk's blocks are worked out only when it is pasted.

mod ground;
mod layout;
mod table;

use std::sync::Arc;

use indexmap::IndexMap;
use rampart_defence::{Map, SQUARE_BLOCKS, Square};

use crate::taming::State;
use crate::{Run, chunks_between, columns};
use ground::{APRON, DEPTH_MAX, Ground, SHORE_MAX};
use layout::{Area, Kind, Stamp};
pub(crate) use table::Table;
use table::{RELIEF_MAX, SHAPE_BOUNDS, Theme};

/// Raise it when the same table and map give other blocks, so that servers paste them afresh.
const GENERATION: u32 = 1;
/// Each cell of this width has one prop at most.
const PROP_CELL: i32 = 6;
const PLANT_PERCENT: u32 = 14;
const LAYER_COUNT: usize = (DEPTH_MAX + RELIEF_MAX + *SHAPE_BOUNDS[1].end() + 1) as usize;

/// A column from its lowest block up.
type Layers<'a> = [Option<&'a str>; LAYER_COUNT];

pub struct Landscape {
    table: Arc<Table>,
    /// The state of each block name. `None` for air.
    blocks: IndexMap<String, Option<String>>,
    plants: Vec<String>,
    ground: Ground,
    gates: Vec<Square>,
    stamps: Vec<Stamp>,
    pub(crate) fingerprint: u64,
}

impl Landscape {
    pub(crate) fn new(table: &Arc<Table>, map: &Map) -> Option<Self> {
        let theme = &table.themes[table.theme_index(map.file.theme.as_deref()?)?];
        let (mut stamps, gates) = layout::buildings(table, &map.grid);
        let letters = map.file.grid.iter().flat_map(|row| row.bytes());
        let ground = Ground {
            seed: letters.fold(0, |seed: u64, it| {
                seed.wrapping_mul(31).wrapping_add(it.into())
            }),
            relief: theme.relief,
            board: Area::of(&map.grid),
            buildings: stamps.iter().map(|it| it.area).collect(),
        };
        stamps.extend(props(table, theme, &ground));
        let named = table.themes[0].blocks.iter().chain(&theme.blocks);
        let blocks = named.map(|(name, state)| (name.clone(), tame(state)));
        let shapes = (&table.castle, &table.portal, table.props.as_slice());
        let looks = (shapes, &table.themes[0], theme);
        Some(Self {
            fingerprint: crate::fingerprint((GENERATION, looks, &map.file.grid)),
            blocks: blocks.collect(),
            plants: theme.plants.iter().filter_map(|it| tame(it)).collect(),
            table: table.clone(),
            ground,
            gates,
            stamps,
        })
    }

    pub(crate) fn has_gate(&self, at: Square) -> bool {
        self.gates.contains(&at)
    }

    pub(crate) fn chunks(&self) -> Vec<[i32; 2]> {
        let stamps = self.stamps.iter().map(|it| it.area.grown(APRON));
        let areas = stamps.chain([self.ground.board.grown(SHORE_MAX)]);
        let mut chunks = Vec::from_iter(areas.flat_map(|it| chunks_between(it.0, it.1)));
        chunks.sort_unstable();
        chunks.dedup();
        chunks
    }

    pub(crate) fn runs(&self, chunk: [i32; 2]) -> Vec<Run<'_>> {
        let mut cells: Vec<_> = columns(chunk).map(|at| self.land(at)).collect();
        let area = Area(chunk.map(|it| it * 16), chunk.map(|it| it * 16 + 15));
        for stamp in self.stamps.iter().filter(|it| it.area.meets(area)) {
            self.stamp(stamp, area, &mut cells);
        }
        let mut runs = Vec::new();
        for ([x, z], layers) in columns(chunk).zip(&cells) {
            let mut y = -DEPTH_MAX;
            for alike in layers.chunk_by(|lower, upper| lower == upper) {
                let (at, height) = ([x, y, z], alike.len() as i32);
                runs.extend(alike[0].map(|state| Run { at, height, state }));
                y += height;
            }
        }
        runs
    }

    fn land(&self, at: [i32; 2]) -> Layers<'_> {
        let mut layers = [None; LAYER_COUNT];
        let mut set = |y: i32, state| layers[(y + DEPTH_MAX) as usize] = state;
        let [column, row] = at.map(|it| it.div_euclid(SQUARE_BLOCKS));
        if self.has_gate(Square::new(column, row)) {
            (-4..-1).for_each(|y| set(y, self.block("rock")));
            set(-1, self.block("road"));
        } else if let Some(land) = self.ground.column(at) {
            let rock = self.block("rock");
            (land.bottom..land.top).for_each(|y| set(y, rock));
            set(land.top - 1, self.block("soil"));
            let surface = match land.is_pool {
                true => "pool",
                false if self.ground.noise(at, 4, 6) > 0.72 => "patch",
                false => "ground",
            };
            set(land.top, self.block(surface));
            if surface == "ground" && self.ground.dice(at, 7) % 100 < PLANT_PERCENT {
                let plant = pick(&self.plants, self.ground.dice(at, 8));
                set(land.top + 1, plant.map(String::as_str));
            }
        }
        layers
    }

    fn stamp<'a>(&'a self, stamp: &Stamp, chunk: Area, cells: &mut [Layers<'a>]) {
        for part in stamp.kind.shape(&self.table) {
            let state = self.block(&part.block);
            let [across, up, back] = part.spans.map(|it| (it[0]..=it[1]).step_by(it[2] as usize));
            for across in across.flat_map(|it| [it, -it]) {
                for at in back.clone().map(|back| stamp.column(across, back)) {
                    if chunk.distance(at) > 0.0 || self.ground.board.distance(at) == 0.0 {
                        continue;
                    }
                    let layers = &mut cells[((at[1] & 15) * 16 + (at[0] & 15)) as usize];
                    for y in up.clone() {
                        layers[(stamp.at[1] + y + DEPTH_MAX) as usize] = state;
                    }
                }
            }
        }
    }

    fn block(&self, name: &str) -> Option<&str> {
        self.blocks.get(name)?.as_deref()
    }
}

/// Trees, rocks and the like, wherever there is room for one.
fn props(table: &Table, theme: &Theme, ground: &Ground) -> Vec<Stamp> {
    let Area(first, last) = ground.board.grown(SHORE_MAX);
    let cells = |axis: usize| (first[axis]..last[axis]).step_by(PROP_CELL as usize);
    let prop = |cell: [i32; 2]| {
        let shift = |salt| (ground.dice(cell, salt) % (PROP_CELL as u32 - 1)) as i32;
        let [x, z] = [cell[0] + shift(9), cell[1] + shift(10)];
        let land = ground
            .column([x, z])
            .filter(|it| it.room > 3.5 && !it.is_pool)?;
        let index = table
            .props
            .get_index_of(pick(&theme.props, ground.dice(cell, 11))?)?;
        let back = *pick(&[[0, 1], [1, 0], [0, -1], [-1, 0]], ground.dice(cell, 12))?;
        let is_due = ground.dice(cell, 13) % 100 < theme.prop_percent;
        is_due.then(|| Stamp::new(table, Kind::Prop(index), [x, land.top + 1, z], back))
    };
    let all = cells(1).flat_map(|z| cells(0).map(move |x| [x, z]));
    all.filter_map(prop).collect()
}

fn pick<T>(choices: &[T], dice: u32) -> Option<&T> {
    choices.get((dice as usize).checked_rem(choices.len())?)
}

/// `None` for air.
fn tame(written: &str) -> Option<String> {
    let state = State::parse(written);
    let state = state.stand_in().unwrap_or(state);
    (!state.is_air()).then(|| state.text())
}
