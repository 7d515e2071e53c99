//! One tick's share of a long job on blocks.

use rampart_host::Cx;

/// A reply may nest in the frame of the last, and frames go only 64 deep.
const STEPS_MAX: u32 = 24;

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    end_nanos: i64,
    step_count: u32,
}

impl Turn {
    pub(crate) fn begin(cx: &Cx, millis: u32) -> Self {
        Self {
            end_nanos: cx.nanos() + i64::from(millis) * 1_000_000,
            step_count: 0,
        }
    }

    /// After one step, if there is time for another.
    pub(crate) fn next(self, cx: &Cx) -> Option<Self> {
        let step_count = self.step_count + 1;
        let has_time = step_count < STEPS_MAX && cx.nanos() < self.end_nanos;
        has_time.then_some(Self { step_count, ..self })
    }
}
