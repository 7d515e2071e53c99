//! A row of entities that belong to no game, to try a server with.

use rampart_protocol::{Frame, Look, Walk};

use crate::stage::Stage;
use crate::{Numbers, Plot};

/// They all stand at one x, and a block apart southwards from the plot's origin.
#[derive(Debug)]
pub struct Dummies {
    stage: Stage,
    entities: Vec<u32>,
}

impl Dummies {
    pub fn spawn(numbers: &Numbers, plot: Plot, looks: Vec<Look>, out: &mut Frame) -> Self {
        let mut stage = Stage::new(numbers.clone(), None, plot);
        stage.define(&[], out);
        let [x, y, z] = stage.origin;
        let mut entities = Vec::new();
        for (place, look) in looks.into_iter().enumerate() {
            let look = stage.look(look, out);
            entities.push(stage.spawn(look, [x, y, z + place as f32], 0.0, out));
        }
        Self { stage, entities }
    }

    /// Moves them all to so many blocks east of where they spawned.
    pub fn walk(&self, blocks: f32, out: &mut Frame) {
        let [x, _, z] = self.stage.origin;
        for (place, &entity) in self.entities.iter().enumerate() {
            out.push(&Walk {
                entity,
                x: x + blocks,
                z: z + place as f32,
                yaw: 0.0,
            });
        }
    }

    /// As [`crate::Scene::clear`].
    pub fn clear(&self, out: &mut Frame) {
        self.stage.clear(out);
    }

    pub fn close(self, out: &mut Frame) {
        self.stage.close(out);
    }
}
