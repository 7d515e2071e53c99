//! Where a viewer is, and how things fall on their screen.

use rampart_protocol::Place;

use crate::stage::Spot;

const EYE_HEIGHT: f64 = 1.62;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Eye {
    /// In the world.
    pub at: [f32; 3],
    pub yaw: f32,
    pub pitch: f32,
}

impl Eye {
    /// Of a player whose feet are there.
    pub fn standing_at(place: &Place) -> Self {
        Self {
            at: [place.x, place.y + EYE_HEIGHT, place.z].map(|axis| axis as f32),
            yaw: place.yaw,
            pitch: place.pitch,
        }
    }
}

/// An eye with its axes worked out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Camera {
    pub(crate) at: Spot,
    pub(crate) forward: Spot,
    pub(crate) up: Spot,
    right: Spot,
}

impl From<Eye> for Camera {
    fn from(eye: Eye) -> Self {
        let (yaw_sine, yaw_cosine) = eye.yaw.to_radians().sin_cos();
        let (dip, level) = eye.pitch.to_radians().sin_cos();
        Self {
            at: eye.at,
            forward: [-yaw_sine * level, -dip, yaw_cosine * level],
            up: [-yaw_sine * dip, level, yaw_cosine * dip],
            right: [-yaw_cosine, 0.0, -yaw_sine],
        }
    }
}

impl Camera {
    /// How far right, up and ahead a place is.
    pub(crate) fn locate(&self, spot: Spot) -> Spot {
        [self.right, self.up, self.forward]
            .map(|axis| (0..3).map(|it| (spot[it] - self.at[it]) * axis[it]).sum())
    }
}
