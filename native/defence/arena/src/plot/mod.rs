//! A game's part of the void world, and the blocks that stand in it.

mod looks;
mod pasting;
mod patch;
mod plots;
mod scenery_mark;
mod sightlines;
mod site;
mod turn;
mod world;

use std::sync::Arc;

use rampart_defence::{Map, Point, SQUARE_BLOCKS, Square, Terrain};
use rampart_protocol::{BlockPos, ChunkPos, Fill, Frame};
use rampart_scenery::limits::REACH_MAX;
use rampart_scenery::{HEADROOM, Placed, Scenery};

use crate::content::Content;
pub(crate) use looks::Looks;
use looks::{HEIGHTS, Piece};
pub(crate) use plots::Plots;
pub(crate) use turn::Turn;
pub(crate) use world::{RULES, open_world};

/// The largest board is 384 blocks wide, and its scenery reaches 256 farther on each side.
const SPACING: i32 = 1024;
const PLOTS_PER_ROW: i32 = 32;
/// Plots with scenery have their own numbers, since it stays when their games end.
const FIRST_WITH_SCENERY: u32 = 1 << 16;
/// The height of the top of the floor.
const FLOOR_Y: i32 = 64;
/// How far from the board a player may fly.
const ROAMING_BLOCKS: f64 = 48.0;
const LAMP_EVERY: i32 = 4;

#[derive(Clone)]
pub(crate) struct Plot {
    pub(crate) number: u32,
    pub(crate) world: Arc<str>,
    /// The corner of the board, just above the floor.
    pub(crate) origin: BlockPos,
    map: Arc<Map>,
    looks: Arc<Looks>,
    scenery: Option<Arc<Scenery>>,
    /// Of the scenery, as it stands round this board. 0 without any.
    fingerprint: u64,
}

/// A change to one square during a game.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    TowerBuilt,
    TowerSold,
    ChestOpened,
    Razed,
}

impl Plot {
    /// It gets its place from [`Plots::allot`].
    fn new(content: &Content, map: Arc<Map>) -> Self {
        let landscape = || {
            content
                .scenery
                .landscape(&map)
                .filter(|_| content.settings.landscapes)
        };
        let scenery = content.scenery.schematic(&map).or_else(landscape);
        // The pieces decide which blocks are left to the board.
        let fingerprint = |it: &Scenery| {
            rampart_scenery::fingerprint((it.fingerprint(), content.looks.heights()))
        };
        Self {
            number: 0,
            world: content.world.as_str().into(),
            origin: BlockPos::default(),
            fingerprint: scenery.as_ref().map_or(0, fingerprint),
            scenery: scenery.map(Arc::new),
            looks: content.looks.clone(),
            map,
        }
    }

    /// Bare plots lie south of the world's origin, and those with scenery north of it.
    fn numbered(self, number: u32) -> Self {
        let index = (number % FIRST_WITH_SCENERY) as i32;
        let (column, row) = (index % PLOTS_PER_ROW, index / PLOTS_PER_ROW);
        let row = if number < FIRST_WITH_SCENERY {
            row
        } else {
            -1 - row
        };
        let origin = BlockPos::new(column * SPACING, FLOOR_Y, row * SPACING);
        Self {
            number,
            origin,
            ..self
        }
    }

    /// A point of the world, as seen from the board's corner.
    pub(crate) fn local(&self, [x, y, z]: [f64; 3]) -> Point {
        let origin = self.origin;
        Point::new(
            x - f64::from(origin.x),
            y - f64::from(origin.y),
            z - f64::from(origin.z),
        )
    }

    /// Whether a point of the void world is near enough to the board to belong to its game.
    pub(crate) fn surrounds(&self, point: [f64; 3]) -> bool {
        let (point, (width, depth)) = (self.local(point), self.size());
        let near = |axis, size| (-ROAMING_BLOCKS..size + ROAMING_BLOCKS).contains(&axis);
        let height = f64::from(*HEIGHTS.start())..width.max(depth) + ROAMING_BLOCKS;
        near(point.x, width) && near(point.z, depth) && height.contains(&point.y)
    }

    pub(crate) fn show(&self, at: Square, change: Change, frame: &mut Frame) {
        let pieces = &self.looks.pieces;
        let (old, new) = match change {
            Change::TowerBuilt => (self.piece(at), &pieces.plinth),
            Change::TowerSold => (&pieces.plinth, self.piece(at)),
            Change::ChestOpened => (self.piece(at), &pieces.opened_chest),
            Change::Razed => (self.piece(at), &pieces.ruin),
        };
        // The floor is only ever replaced, so that nobody drops through it.
        let above_floor = self.fills(at, old).filter(|fill| fill.from.y >= FLOOR_Y);
        above_floor.for_each(|fill| {
            frame.push(&Fill {
                block: "air".into(),
                ..fill
            })
        });
        self.fills(at, new).for_each(|fill| frame.push(&fill));
    }

    fn size(&self) -> (f64, f64) {
        let blocks = |squares| f64::from(squares * SQUARE_BLOCKS);
        (
            blocks(self.map.grid.columns()),
            blocks(self.map.grid.rows()),
        )
    }

    /// The squares of the board and of the rim round it, unless scenery stands in for their pieces.
    fn squares(&self) -> impl Iterator<Item = Square> {
        let (columns, rows) = (self.map.grid.columns(), self.map.grid.rows());
        let all =
            (-1..=rows).flat_map(move |row| (-1..=columns).map(move |it| Square::new(it, row)));
        all.filter(|&at| self.has_piece(at))
    }

    fn has_piece(&self, at: Square) -> bool {
        let (columns, rows) = (self.map.grid.columns(), self.map.grid.rows());
        let is_replaced = || self.scenery.as_ref().is_some_and(|it| it.replaces(at));
        (-1..=columns).contains(&at.column) && (-1..=rows).contains(&at.row) && !is_replaced()
    }

    /// The lowest and highest block of a column that scenery leaves to the board.
    fn reserved(&self, x: i32, z: i32) -> Option<(i32, i32)> {
        let at = Square::new(x.div_euclid(SQUARE_BLOCKS), z.div_euclid(SQUARE_BLOCKS));
        let (lowest, highest) = self.has_piece(at).then(|| self.heights(at))?;
        Some((lowest, if self.is_open(at) { HEADROOM } else { highest }))
    }

    fn schematic(&self) -> Option<&Placed> {
        self.scenery.as_ref()?.schematic()
    }

    /// Those of the board and its rim.
    pub(crate) fn chunks(&self) -> impl Iterator<Item = ChunkPos> + use<> {
        let [first, last] = self.chunk_corners();
        (first.z..=last.z).flat_map(move |z| (first.x..=last.x).map(move |x| ChunkPos { x, z }))
    }

    fn has_board_in(&self, chunk: ChunkPos) -> bool {
        let [first, last] = self.chunk_corners();
        (first.x..=last.x).contains(&chunk.x) && (first.z..=last.z).contains(&chunk.z)
    }

    fn chunk_corners(&self) -> [ChunkPos; 2] {
        let past_rim = Square::new(self.map.grid.columns() + 1, self.map.grid.rows() + 1);
        let first = self.corner(Square::new(-1, -1));
        [
            first.chunk(),
            self.corner(past_rim).offset(-1, 0, -1).chunk(),
        ]
    }

    /// Those of its scenery, from where players arrive outwards.
    fn scenery_chunks(&self) -> Vec<ChunkPos> {
        let Some(scenery) = &self.scenery else {
            return Vec::new();
        };
        let (corner, arrival) = (self.origin.chunk(), self.viewpoint().block().chunk());
        let placed = |[x, z]: [i32; 2]| ChunkPos {
            x: corner.x + x,
            z: corner.z + z,
        };
        let mut chunks: Vec<_> = scenery.chunks().into_iter().map(placed).collect();
        chunks.sort_by_key(|it| (it.x - arrival.x).pow(2) + (it.z - arrival.z).pow(2));
        chunks
    }

    fn local_chunk(&self, chunk: ChunkPos) -> [i32; 2] {
        let corner = self.origin.chunk();
        [chunk.x - corner.x, chunk.z - corner.z]
    }

    /// Whether any scenery of this plot, and so of no other, can reach a chunk.
    fn owns(&self, chunk: ChunkPos) -> bool {
        let reach = -REACH_MAX..SPACING - REACH_MAX;
        self.local_chunk(chunk)
            .iter()
            .all(|it| reach.contains(&(it * 16)))
    }

    fn corner(&self, at: Square) -> BlockPos {
        self.origin
            .offset(at.column * SQUARE_BLOCKS, 0, at.row * SQUARE_BLOCKS)
    }

    /// What stands on a square when a game begins.
    fn piece(&self, at: Square) -> &Piece {
        let (pieces, sum) = (&self.looks.pieces, at.column + at.row);
        match self.map.grid.terrain(at) {
            None if (sum + 2) % LAMP_EVERY == 0 => &pieces.lamp,
            None => &pieces.rim,
            Some(Terrain::Floor) if sum % 2 == 0 => &pieces.floor,
            Some(Terrain::Floor) => &pieces.other_floor,
            Some(Terrain::Wall) => &pieces.wall,
            Some(Terrain::Spawn) => &pieces.spawn,
            Some(Terrain::Castle) => &pieces.castle,
            Some(Terrain::Chest) => &pieces.chest,
            Some(Terrain::Stronghold) => {
                let stronghold = self.map.strongholds.iter().find(|it| it.at == at);
                self.looks.stronghold(stronghold.map_or("", |it| &it.kind))
            }
        }
    }

    /// The lowest and highest block that a square's pieces fill, at any point of a game.
    fn heights(&self, at: Square) -> (i32, i32) {
        let (pieces, first) = (&self.looks.pieces, self.piece(at));
        let later = match self.map.grid.terrain(at) {
            Some(Terrain::Floor) => &pieces.plinth,
            Some(Terrain::Chest) => &pieces.opened_chest,
            Some(Terrain::Stronghold) => &pieces.ruin,
            _ => first,
        };
        (first.from.min(later.from), first.top().max(later.top()))
    }

    fn clearing(&self, at: Square) -> Fill {
        let ((lowest, highest), reach) = (self.heights(at), SQUARE_BLOCKS - 1);
        Fill {
            world: self.world.to_string(),
            from: self.corner(at).offset(0, lowest, 0),
            to: self.corner(at).offset(reach, highest, reach),
            block: "air".into(),
        }
    }

    /// One fill for each layer that is all one block, and one for each block of the others.
    fn fills(&self, at: Square, piece: &Piece) -> impl Iterator<Item = Fill> + use<> {
        let theme = self.map.file.theme.as_deref().unwrap_or_default();
        let is_bare_floor = self.map.grid.terrain(at) == Some(Terrain::Floor)
            && std::ptr::eq(piece, self.piece(at));
        let mut fills = Vec::new();
        for (height, layer) in (piece.from..).zip(piece.layers()) {
            let builders = self.schematic().filter(|_| is_bare_floor && height == -1);
            let built = |index: usize| {
                let [x, z] = [
                    at.column * 3 + index as i32 % 3,
                    at.row * 3 + index as i32 / 3,
                ];
                builders.and_then(|schematic| schematic.floor(x, z))
            };
            let is_whole =
                (0..layer.len()).all(|it| layer[it] == layer[0] && built(it) == built(0));
            let (count, reach) = if is_whole {
                (1, SQUARE_BLOCKS - 1)
            } else {
                (layer.len(), 0)
            };
            for (index, &symbol) in (0..).zip(&layer[..count]) {
                let from = self.corner(at).offset(index % 3, height, index / 3);
                let (world, to) = (self.world.to_string(), from.offset(reach, 0, reach));
                let block = built(index as usize).map(str::to_owned);
                let block = block.or_else(|| self.looks.block(theme, symbol));
                fills.extend(block.map(|block| Fill {
                    world,
                    from,
                    to,
                    block,
                }));
            }
        }
        fills.into_iter()
    }
}
