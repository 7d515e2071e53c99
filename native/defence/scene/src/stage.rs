//! One game's place in the world, its entity numbers, and who is watching.

use rampart_defence::Point;
use rampart_protocol::{
    ClearStage, DefineLook, DefineStage, Frame, Look, Move, Remove, Spawn, Uuid,
};

use crate::budget::Share;
use crate::numbers::BLOCK_ENTITIES;
use crate::{MobBudget, Numbers};

/// A place in the world.
pub(crate) type Spot = [f32; 3];

#[derive(Debug, Clone, PartialEq)]
pub struct Plot {
    pub world: String,
    /// The corner of the square `[0, 0]` with the least x and z, on top of the floor.
    pub origin: [f32; 3],
}

/// Where a scene's commands go.
#[derive(Debug, Clone)]
pub enum Output {
    /// To entities of the server's, which all viewers share.
    Entities { numbers: Numbers, budget: MobBudget },
    /// To one viewer's client, as a group of a batch. Scenes that share a connection share its
    /// numbers, and are closed together.
    Packets { connection: u32, numbers: Numbers },
}

#[derive(Debug)]
pub(crate) struct Stage {
    pub(crate) number: u32,
    pub(crate) origin: Spot,
    /// Where those who watch are, to a few blocks.
    pub(crate) viewers: Vec<Spot>,
    /// Absent where mobs cost the server nothing.
    pub(crate) share: Option<Share>,
    free: Vec<u32>,
    blocks: Vec<u32>,
    defined_looks: Vec<u32>,
    world: String,
    numbers: Numbers,
}

impl Stage {
    pub(crate) fn new(numbers: Numbers, share: Option<Share>, plot: Plot) -> Self {
        Self {
            number: numbers.take_stage(),
            origin: plot.origin,
            viewers: Vec::with_capacity(4),
            share,
            free: Vec::new(),
            blocks: Vec::new(),
            defined_looks: Vec::new(),
            world: plot.world,
            numbers,
        }
    }

    pub(crate) fn define(&self, viewers: &[Uuid], out: &mut Frame) {
        out.push(&DefineStage {
            stage: self.number,
            world: self.world.clone(),
            viewers: viewers.to_vec(),
        });
    }

    pub(crate) fn clear(&self, out: &mut Frame) {
        out.push(&ClearStage { stage: self.number });
    }

    pub(crate) fn close(self, out: &mut Frame) {
        self.clear(out);
        self.numbers.give_back(self.number, &self.blocks);
    }

    #[inline]
    pub(crate) fn spot(&self, point: Point) -> Spot {
        let [x, y, z] = self.origin;
        [x + point.x as f32, y + point.y as f32, z + point.z as f32]
    }

    /// The squared distance to the nearest viewer. Infinite without one.
    #[inline]
    pub(crate) fn remoteness(&self, spot: Spot) -> f32 {
        match self.viewers[..] {
            [eyes] => distance_squared(eyes, spot),
            _ => self.remoteness_of_many(spot),
        }
    }

    fn remoteness_of_many(&self, spot: Spot) -> f32 {
        let distances = self
            .viewers
            .iter()
            .map(|&eyes| distance_squared(eyes, spot));
        distances.fold(f32::INFINITY, f32::min)
    }

    /// Each stage defines the looks that it uses, since another's commands may have been dropped.
    pub(crate) fn look(&mut self, definition: Look, out: &mut Frame) -> u32 {
        let look = self.numbers.look_number(&definition);
        if !self.defined_looks.contains(&look) {
            self.defined_looks.push(look);
            out.push(&DefineLook { look, definition });
        }
        look
    }

    /// The first of a block of entity numbers that the caller hands out itself.
    pub(crate) fn take_block(&mut self) -> u32 {
        let first = self.numbers.take_block();
        self.blocks.push(first);
        first
    }

    pub(crate) fn spawn(&mut self, look: u32, spot: Spot, yaw: f32, out: &mut Frame) -> u32 {
        if self.free.is_empty() {
            let first = self.take_block();
            self.free
                .reserve(self.blocks.len() * BLOCK_ENTITIES as usize);
            self.free.extend((first..first + BLOCK_ENTITIES).rev());
        }
        let entity = self.free.pop().expect("a block was just taken");
        self.spawn_as(entity, look, spot, yaw, out);
        entity
    }

    pub(crate) fn spawn_as(&self, entity: u32, look: u32, spot: Spot, yaw: f32, out: &mut Frame) {
        let ([x, y, z], stage) = (spot, self.number);
        out.push(&Spawn {
            entity,
            stage,
            look,
            x,
            y,
            z,
            yaw,
        });
    }

    /// For an entity from [`Stage::spawn`].
    pub(crate) fn remove(&mut self, entity: u32, out: &mut Frame) {
        out.push(&Remove { entity });
        self.free.push(entity);
    }
}

#[inline]
pub(crate) fn send_move(entity: u32, [x, y, z]: Spot, [yaw, pitch]: [f32; 2], out: &mut Frame) {
    out.push_packed(&Move {
        entity,
        x,
        y,
        z,
        yaw,
        pitch,
    });
}

#[inline]
pub(crate) fn shifted(from: Spot, step: Spot, times: f32) -> Spot {
    [0, 1, 2].map(|axis| from[axis] + step[axis] * times)
}

#[inline]
pub(crate) fn distance_squared(from: Spot, to: Spot) -> f32 {
    let [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    x * x + y * y + z * z
}

/// The yaw and pitch of something at `from` that faces `to`.
pub(crate) fn facing(from: Spot, to: Spot) -> [f32; 2] {
    let [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    [degrees(-x, z), degrees(-y, (x * x + z * z).sqrt())]
}

/// `atan2` to a third of a degree. A packet carries an angle to 1.4 degrees.
fn degrees(opposite: f32, adjacent: f32) -> f32 {
    let (rise, run) = (opposite.abs(), adjacent.abs());
    let slope = rise.min(run) / rise.max(run).max(f32::MIN_POSITIVE);
    let octant = slope * (45.0 + 15.64 * (1.0 - slope));
    let quadrant = if rise > run { 90.0 - octant } else { octant };
    (if adjacent < 0.0 {
        180.0 - quadrant
    } else {
        quadrant
    })
    .copysign(opposite)
}

#[cfg(test)]
mod tests {
    #[test]
    fn angles_are_right_to_a_third_of_a_degree() {
        for angle in -179..180 {
            let (sine, cosine) = (angle as f32).to_radians().sin_cos();
            assert!(
                (super::degrees(sine, cosine) - angle as f32).abs() < 0.34,
                "{angle}"
            );
        }
    }
}
