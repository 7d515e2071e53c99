//! Where a player starts and what they aim at, which scenery must never get in the way of.

use rampart_defence::{SQUARE_BLOCKS, Square, Terrain};
use rampart_protocol::{BlockPos, Place, Sighting};

use super::Plot;

/// A player's height, and a block to spare.
const CLEARANCE: f64 = 3.0;

impl Plot {
    /// Above the board's southern half, looking north and down at it, from under any roof.
    pub(crate) fn viewpoint(&self) -> Place {
        self.place_above(0.75, 180.0)
    }

    /// The same near its northern or southern edge, looking across.
    pub(crate) fn viewpoint_from_edge(&self, is_northern: bool) -> Place {
        match is_northern {
            true => self.place_above(0.05, 0.0),
            false => self.place_above(0.95, 180.0),
        }
    }

    fn place_above(&self, share_of_depth: f64, yaw: f32) -> Place {
        let (width, depth) = self.size();
        let (mut x, mut z) = (width / 2.0, depth * share_of_depth);
        let mut height = (depth * 0.4).clamp(12.0, 20.0);
        if let Some(schematic) = self.schematic() {
            let open = self.map.grid.squares().filter(|it| self.is_open(it.0));
            let distance = |at: &Square| (at.centre().x - x).hypot(at.centre().z - z);
            let nearest = open
                .map(|it| it.0)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            if let Some(centre) = nearest.map(Square::centre) {
                (x, z) = (centre.x, centre.z);
            }
            let clear = rampart_scenery::HEADROOM + 1;
            let mut above = schematic.column(x as i32, z as i32);
            if let Some(roof) = above.find(|run| run.at[1] + run.height > clear) {
                height = height.min(f64::from(roof.at[1].max(clear)) - CLEARANCE);
            }
        }
        let corner = [self.origin.x, self.origin.y, self.origin.z].map(f64::from);
        let place = Place::new(
            &self.world,
            [corner[0] + x, corner[1] + height, corner[2] + z],
        );
        Place {
            yaw,
            pitch: 55.0,
            ..place
        }
    }

    /// The square that a player aims at. Their look goes through scenery, down to the floor.
    pub(crate) fn aimed_square(&self, sighting: &Sighting, reach: u32) -> Option<Square> {
        let hit = sighting
            .aim
            .filter(|&block| self.scenery.is_none() || self.is_board(block));
        let at = match hit {
            Some(block) => Square::under(self.local([block.x, block.y, block.z].map(f64::from))),
            None if self.scenery.is_none() => return None,
            None => {
                let mut point = self.local([sighting.x, sighting.y, sighting.z]);
                let [yaw, pitch] =
                    [sighting.yaw, sighting.pitch].map(|it| f64::from(it).to_radians());
                let distance = point.y / pitch.sin();
                if !(0.0..=f64::from(reach)).contains(&distance) {
                    return None;
                }
                point.x -= yaw.sin() * pitch.cos() * distance;
                point.z += yaw.cos() * pitch.cos() * distance;
                Square::under(point)
            }
        };
        self.map.grid.terrain(at).map(|_| at)
    }

    /// Whether a schematic has gone up all round a player's head.
    pub(crate) fn buries(&self, eye: [f64; 3]) -> bool {
        let Some(schematic) = self.schematic() else {
            return false;
        };
        let eye = self.local(eye);
        let [x, y, z] = [eye.x, eye.y, eye.z].map(|it| it.floor() as i32);
        let is_solid = |[x, y, z]: [i32; 3]| {
            let is_firm = |state: &str| !state.starts_with("water") && !state.starts_with("lava");
            schematic.state([x, y, z]).is_some_and(is_firm)
                && !self.is_board(self.origin.offset(x, y, z))
        };
        let around = [
            [x, y, z],
            [x, y + 1, z],
            [x - 1, y, z],
            [x + 1, y, z],
            [x, y, z - 1],
            [x, y, z + 1],
        ];
        around.into_iter().all(is_solid)
    }

    fn is_board(&self, block: BlockPos) -> bool {
        let [x, y, z] = [
            block.x - self.origin.x,
            block.y - self.origin.y,
            block.z - self.origin.z,
        ];
        let at = Square::new(x.div_euclid(SQUARE_BLOCKS), z.div_euclid(SQUARE_BLOCKS));
        let is_within = |(lowest, highest)| (lowest..=highest).contains(&y);
        self.map.grid.terrain(at).is_some() && self.reserved(x, z).is_some_and(is_within)
    }

    /// Whether scenery keeps clear of the air above it.
    pub(super) fn is_open(&self, at: Square) -> bool {
        self.map
            .grid
            .terrain(at)
            .is_some_and(|it| it != Terrain::Wall)
            && self.has_piece(at)
    }
}
