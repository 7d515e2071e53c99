mod guide;
mod jobs;
mod machines;
mod pieces;
mod skills;
mod skills_manual;
mod supplies;

use rampart_host::Feature;

const FEATURES: &[Feature] = &[Feature::of::<rampart_play::Survival>()];
