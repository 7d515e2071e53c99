//! How large scenery may be.

use std::ops::RangeInclusive;

pub const FILE_BYTES_MAX: u64 = 32 << 20;
pub const UNPACKED_BYTES_MAX: u64 = 160 << 20;
pub const SIDE_MAX: i32 = 512;
pub const HEIGHT_MAX: i32 = 384;
/// Air included.
pub const VOLUME_MAX: i64 = 64_000_000;
pub const BLOCKS_MAX: u64 = 16_000_000;
/// Minecraft has about half as many.
pub const STATES_MAX: usize = 65_535;
/// How far from the board it may reach, so that it never meets a neighbour's.
pub const REACH_MAX: i32 = 256;
/// Those of the arenas' world, from the top of the floor.
pub const HEIGHTS: RangeInclusive<i32> = -128..=255;

/// Why a box of this width, height and length is refused.
pub fn check_size([width, height, length]: [i32; 3]) -> Result<(), String> {
    let size = format!("{width} by {height} by {length} blocks");
    if width.min(height).min(length) < 1 {
        Err(format!("it is empty: {size}"))
    } else if width.max(length) > SIDE_MAX || height > HEIGHT_MAX {
        Err(format!(
            "{size} is larger than the limit of {SIDE_MAX} by {HEIGHT_MAX} by {SIDE_MAX}"
        ))
    } else if i64::from(width * length) * i64::from(height) > VOLUME_MAX {
        let limit = VOLUME_MAX / 1_000_000;
        Err(format!("{size} is more than the limit of {limit} million"))
    } else {
        Ok(())
    }
}
