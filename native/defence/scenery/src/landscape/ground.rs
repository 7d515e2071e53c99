//! The island that a board lies in: level near the rim and the buildings, with hills beyond.

use super::layout::Area;

/// How far the land reaches from the rim, at least and at most.
const SHORE_MIN: f32 = 17.0;
pub(super) const SHORE_MAX: i32 = 27;
/// The land round a building.
pub(super) const APRON: i32 = 6;
pub(super) const DEPTH_MAX: i32 = 9;

pub(super) struct Ground {
    pub(super) seed: u64,
    pub(super) relief: i32,
    pub(super) board: Area,
    pub(super) buildings: Vec<Area>,
}

pub(super) struct Column {
    pub(super) bottom: i32,
    pub(super) top: i32,
    pub(super) is_pool: bool,
    /// The distance to the nearest of the rim, a building and the shore.
    pub(super) room: f32,
}

impl Ground {
    /// `None` on the board, and beyond the shore.
    pub(super) fn column(&self, at: [i32; 2]) -> Option<Column> {
        let to_rim = Some(self.board.distance(at)).filter(|&it| it > 0.0)?;
        let to_buildings = self.buildings.iter().map(|it| it.distance(at));
        let to_building = to_buildings.fold(f32::MAX, f32::min);
        let shore = SHORE_MIN + (SHORE_MAX as f32 - SHORE_MIN) * self.noise(at, 13, 1);
        let apron = APRON as f32 * (0.5 + 0.5 * self.noise(at, 5, 2));
        let inland = Some((shore - to_rim).max(apron - to_building)).filter(|&it| it > 0.0)?;
        let open = to_rim.min(to_building);
        let rise = ease((open - 2.0) / 12.0) * ease(inland / 7.0 + 0.2);
        let hill = 0.75 * self.noise(at, 17, 3) + 0.25 * self.noise(at, 6, 4);
        let height = (self.relief as f32 * rise * ease(1.7 * hill - 0.45)).round() as i32;
        let depth = (inland * 0.6).min(4.0) + 3.0 * self.noise(at, 3, 5) * ease(inland / 4.0);
        let room = open.min(inland);
        Some(Column {
            bottom: -2 - depth as i32,
            top: height - 1,
            is_pool: height == 0 && hill + 0.6 / room < 0.36 && room > 3.0,
            room,
        })
    }

    /// A number that depends on nothing but the seed, the place and `salt`.
    pub(super) fn dice(&self, [x, z]: [i32; 2], salt: u64) -> u32 {
        let place = u64::from(x as u32) << 32 | u64::from(z as u32);
        let mut mixed = (place ^ self.seed).wrapping_add(salt.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        for _ in 0..2 {
            mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        }
        (mixed >> 32) as u32
    }

    /// From 0 to 1, and smooth over `scale` blocks.
    pub(super) fn noise(&self, at: [i32; 2], scale: i32, salt: u64) -> f32 {
        let [x, z] = at.map(|it| it.div_euclid(scale));
        let [east, south] = at.map(|it| ease(it.rem_euclid(scale) as f32 / scale as f32));
        let corner = |x, z| self.dice([x, z], salt) as f32 / u32::MAX as f32;
        let row = |z| corner(x, z) * (1.0 - east) + corner(x + 1, z) * east;
        row(z) * (1.0 - south) + row(z + 1) * south
    }
}

/// An S curve from 0 to 1.
fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
