//! A level as EternalTD keeps it, and the board that its locations make.

use std::collections::BTreeMap;

use rampart_defence::limits::GRID_SIDE_MAX;
use rampart_defence::{SQUARE_BLOCKS, Square, Terrain};
use serde::Deserialize;

use crate::remark::{Remark, remark};

/// The edge of a Minecraft world.
const COORDINATE_MAX: f64 = 30_000_000.0;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct LevelFile {
    pub(crate) is_enabled: Option<bool>,
    pub(crate) level_name: Option<String>,
    pub(crate) level_description: Vec<String>,
    pub(crate) world_name: Option<String>,
    start_location: Option<Locations>,
    end_location: Option<Locations>,
    level_locations: Option<Locations>,
    pub(crate) waves_config_file: Option<String>,
    /// Only a copy of what the wave file says.
    #[serde(rename = "waveCount")]
    _wave_count: Option<i64>,
    pub(crate) highscore_wave: Option<i64>,
    pub(crate) highscore_player_name: Option<String>,
    pub(crate) environment: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of worldName,x,y,z,yaw,pitch")]
enum Locations {
    One(String),
    Many(Vec<Option<String>>),
}

pub(crate) struct Board {
    /// From the north-west corner. Whatever is not here is wall.
    pub(crate) squares: BTreeMap<Square, Terrain>,
    pub(crate) columns: i32,
    pub(crate) rows: i32,
    /// The block that the level's locations would give for the square [0, 0].
    pub(crate) first: [i32; 3],
}

impl LevelFile {
    pub(crate) fn board(&self, notes: &mut Vec<Remark>) -> Result<Board, Remark> {
        let mut marks = Vec::new();
        for (key, terrain, lines) in [
            ("levelLocations", Terrain::Floor, &self.level_locations),
            ("startLocation", Terrain::Spawn, &self.start_location),
            ("endLocation", Terrain::Castle, &self.end_location),
        ] {
            let lines: Vec<_> = match lines {
                Some(Locations::One(line)) => vec![line],
                Some(Locations::Many(lines)) => lines.iter().flatten().collect(),
                None => Vec::new(),
            };
            if lines.is_empty() {
                return Err(remark!("no_locations", key = key));
            }
            for (index, line) in lines.iter().enumerate() {
                let form = || remark!("bad_location", key = key, index = index, line = line);
                marks.push((terrain, block(line).ok_or_else(form)?));
            }
        }
        let origin = marks[0].1;
        let index = |block: [i32; 3], axis: usize| {
            (block[axis] - origin[axis] + SQUARE_BLOCKS / 2).div_euclid(SQUARE_BLOCKS)
        };
        let [(west, columns), (north, rows)] = [0, 2].map(|axis| {
            let all = || marks.iter().map(|it| index(it.1, axis));
            let first = all().min().unwrap_or_default();
            (first, all().max().unwrap_or_default() - first + 1)
        });
        if columns.max(rows) > GRID_SIDE_MAX as i32 {
            return Err(remark!(
                "too_large",
                columns = columns,
                rows = rows,
                limit = GRID_SIDE_MAX
            ));
        }
        let is_off = |block: [i32; 3]| {
            [0, 2]
                .iter()
                .any(|&it| (block[it] - origin[it]) % SQUARE_BLOCKS != 0)
        };
        let off_count = marks.iter().filter(|it| is_off(it.1)).count();
        if off_count > 0 {
            notes.push(remark!("between_squares", count = off_count));
        }
        if marks.iter().any(|it| (it.1[1] - origin[1]).abs() > 1) {
            notes.push(remark!("several_heights"));
        }
        let square = |block| Square::new(index(block, 0) - west, index(block, 2) - north);
        Ok(Board {
            squares: marks.iter().map(|it| (square(it.1), it.0)).collect(),
            columns,
            rows,
            first: [
                origin[0] + west * SQUARE_BLOCKS,
                origin[1],
                origin[2] + north * SQUARE_BLOCKS,
            ],
        })
    }
}

impl Board {
    pub(crate) fn grid(&self) -> Vec<String> {
        let symbol = |at| self.squares.get(&at).unwrap_or(&Terrain::Wall).symbol();
        let row = |row| {
            (0..self.columns)
                .map(|it| symbol(Square::new(it, row)))
                .collect()
        };
        (0..self.rows).map(row).collect()
    }
}

/// The block of `worldName,x,y,z,yaw,pitch`, which may lack its last two.
fn block(line: &str) -> Option<[i32; 3]> {
    let parts: Vec<_> = line.split(',').collect();
    let (&[_, x, y, z] | &[_, x, y, z, _, _]) = &parts[..] else {
        return None;
    };
    let axis = |typed: &str| {
        let number = typed.trim().parse::<f64>().ok();
        number
            .filter(|it| it.abs() <= COORDINATE_MAX)
            .map(|it| it.floor() as i32)
    };
    Some([axis(x)?, axis(y)?, axis(z)?])
}
