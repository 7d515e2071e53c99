//! A level's world as scenery. Its files are read as they lie: to load it would change them.

use std::path::{Path, PathBuf};

use rampart_content::fold;
use rampart_defence::{SQUARE_BLOCKS, Terrain};
use rampart_scenery::limits::SIDE_MAX;
use rampart_scenery::{Blocks, Schematic, chunks_between};

use crate::level_file::{Board, LevelFile};
use crate::region;
use crate::remark::{Remark, remark};

/// How much is taken round the board, below its locations and above them.
const MARGIN: i32 = 160;
const DEPTH: i32 = 80;
const HEIGHT: i32 = 160;

/// The folder of the world's region files.
pub(crate) fn find_regions(source: &Path, level: &LevelFile) -> Result<PathBuf, Remark> {
    let name = level
        .world_name
        .as_deref()
        .ok_or(remark!("no_world_name"))?
        .trim();
    if name.contains(['/', '\\', ':']) || name == ".." {
        return Err(remark!("world_outside", name = name));
    }
    // Minecraft 26 has moved them.
    let (old, new) = match &*fold(level.environment.as_deref().unwrap_or_default()) {
        "nether" => ("DIM-1", "dimensions/minecraft/the_nether"),
        "theend" => ("DIM1", "dimensions/minecraft/the_end"),
        _ => ("", "dimensions/minecraft/overworld"),
    };
    let world = source.join("worlds").join(name);
    let mut folders = [old, new, ""]
        .into_iter()
        .map(|it| world.join(it).join("region"));
    let found = folders.find(|it| it.is_dir());
    found.ok_or_else(|| remark!("no_world", name = name))
}

pub(crate) fn capture(
    regions: &Path,
    board: &Board,
    notes: &mut Vec<Remark>,
) -> Result<Schematic, Remark> {
    let [(west, width), (north, length)] = [board.columns, board.rows].map(|squares| {
        let margin = MARGIN.min((SIDE_MAX - squares * SQUARE_BLOCKS) / 2);
        (margin, squares * SQUARE_BLOCKS + 2 * margin)
    });
    let (size, marked) = ([width, DEPTH + HEIGHT, length], [west, DEPTH, north]);
    let first = [0, 1, 2].map(|axis| board.first[axis] - marked[axis]);
    let mut blocks = Blocks::new(size)?;
    for chunk in chunks_between(
        [first[0], first[2]],
        [first[0] + width - 1, first[2] + length - 1],
    ) {
        region::copy_chunk(regions, chunk, first, &mut blocks)?;
    }
    let corner = find_corner(&blocks, board, marked).ok_or(remark!("no_floor"))?;
    if let Some(ids) = blocks.tamed() {
        notes.push(remark!("tamed", blocks = ids));
    }
    let (blocks, start) = blocks.trimmed().expect("it has a floor");
    if (0..3).any(|axis| start[axis] == 0 || start[axis] + blocks.size()[axis] == size[axis]) {
        notes.push(remark!(
            "cut",
            margin = west.min(north),
            depth = DEPTH,
            height = HEIGHT
        ));
    }
    Ok(Schematic::new(
        blocks,
        [0, 1, 2].map(|axis| start[axis] - corner[axis]),
    ))
}

/// The board's north-west corner, just above its floor, given the block `marked` of that square.
///
/// EternalTD's manual does not say which block of a square a location names. So this takes the
/// reading that finds most open floor, and among equals the block above the square's middle.
fn find_corner(blocks: &Blocks, board: &Board, marked: [i32; 3]) -> Option<[i32; 3]> {
    let open_count = |[x, y, z]: [i32; 3]| {
        let floor = board.squares.iter().filter(|it| *it.1 != Terrain::Wall);
        let columns = floor.flat_map(|(at, _)| {
            let [x, z] = [x + at.column * SQUARE_BLOCKS, z + at.row * SQUARE_BLOCKS];
            (0..SQUARE_BLOCKS.pow(2))
                .map(move |it| (x + it % SQUARE_BLOCKS, z + it / SQUARE_BLOCKS))
        });
        let is_solid = |x, y, z| blocks.state([x, y, z]).is_some();
        columns
            .filter(|&(x, z)| is_solid(x, y - 1, z) && !is_solid(x, y, z))
            .count()
    };
    let mut best = (0, None);
    for y in [0, 1, -1] {
        for (x, z) in [-1, 0, -2]
            .into_iter()
            .flat_map(|x| [-1, 0, -2].map(|z| (x, z)))
        {
            let corner = [marked[0] + x, marked[1] + y, marked[2] + z];
            let count = open_count(corner);
            if count > best.0 {
                best = (count, Some(corner));
            }
        }
    }
    best.1
}
