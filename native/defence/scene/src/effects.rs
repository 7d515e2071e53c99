//! Particles and sounds, within a game's allowance.

use rampart_protocol::{DefineEffect, Frame, PlayEffect};

use crate::Style;
use crate::stage::{Spot, Stage, distance_squared, shifted};
use crate::style::Cue;

/// How many ticks' allowance can be saved up.
const BURST_TICKS: u32 = 10;
const BEAM_SPACING_BLOCKS: f32 = 1.25;
const BEAM_POINTS_MAX: u32 = 16;
/// A beam takes at most one of this many shares of the allowance that is left.
const BEAM_SHARES: u32 = 3;

#[derive(Debug)]
pub(crate) struct Effects {
    /// One bit for each effect that the style has.
    defined: u64,
    allowance: u32,
    per_tick: u32,
    distance_squared: f32,
}

impl Effects {
    pub(crate) fn new(style: &Style, out: &mut Frame) -> Self {
        let mut defined = 0;
        for (effect, definition) in style.definitions() {
            defined |= 1 << effect;
            out.push(&DefineEffect { effect, definition });
        }
        Self {
            defined,
            allowance: 0,
            per_tick: style.effects_per_tick.into(),
            distance_squared: style.effect_distance.powi(2),
        }
    }

    #[inline]
    pub(crate) fn save_up(&mut self, ticks: u32) {
        let earned = self.per_tick * ticks.min(BURST_TICKS);
        self.allowance = (self.allowance + earned).min(self.per_tick * BURST_TICKS);
    }

    /// Small touches wait for this, so that they never crowd out a beam or a death.
    #[inline]
    pub(crate) fn has_plenty(&self) -> bool {
        self.allowance * 2 > self.per_tick * BURST_TICKS
    }

    #[inline]
    pub(crate) fn spend(&mut self, count: u32) -> bool {
        let left = self.allowance.checked_sub(count);
        self.allowance = left.unwrap_or(self.allowance);
        left.is_some()
    }

    #[inline]
    pub(crate) fn is_near(&self, stage: &Stage, spot: Spot) -> bool {
        stage.remoteness(spot) <= self.distance_squared
    }

    /// For what is rare and matters, wherever it is and whatever the allowance.
    #[inline]
    pub(crate) fn play(&self, stage: &Stage, cue: Cue, [x, y, z]: Spot, out: &mut Frame) {
        let (stage, first) = (stage.number, cue as u32 * 2);
        for effect in [first, first + 1] {
            if self.defined >> effect & 1 == 1 {
                out.push_packed(&PlayEffect {
                    stage,
                    effect,
                    x,
                    y,
                    z,
                });
            }
        }
    }

    /// For the battle: only near someone, and only within the allowance.
    #[inline]
    pub(crate) fn offer(&mut self, stage: &Stage, cue: Cue, spot: Spot, out: &mut Frame) {
        if self.is_near(stage, spot) && self.spend(self.cost(cue)) {
            self.play(stage, cue, spot, out);
        }
    }

    pub(crate) fn offer_ray(
        &mut self,
        stage: &Stage,
        cue: Cue,
        from: Spot,
        to: Spot,
        out: &mut Frame,
    ) {
        let length = distance_squared(from, to).sqrt();
        // Many beams share the allowance by thinning out, so that no tower looks idle.
        let share = (self.allowance / BEAM_SHARES).clamp(1, BEAM_POINTS_MAX);
        let count = ((length / BEAM_SPACING_BLOCKS) as u32).clamp(1, share);
        let (stage, effect) = (stage.number, cue as u32 * 2);
        if self.defined >> effect & 1 == 1 && self.spend(count) {
            let step = [0, 1, 2].map(|axis| (to[axis] - from[axis]) / count as f32);
            let mut point = 0;
            out.push_run(count, || {
                point += 1;
                let [x, y, z] = shifted(from, step, point as f32);
                PlayEffect {
                    stage,
                    effect,
                    x,
                    y,
                    z,
                }
            });
        }
    }

    fn cost(&self, cue: Cue) -> u32 {
        let both = (self.defined >> (cue as u32 * 2)) as u32;
        (both & 1) + (both >> 1 & 1)
    }
}
