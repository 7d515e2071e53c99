//! One tick's share of a long job on blocks.

use rampart_host::Cx;

use crate::Defence;

/// A reply may nest in the frame of the last, and frames go only 64 deep.
const STEPS_MAX: u32 = 24;

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    end_nanos: i64,
    step_count: u32,
}

impl Turn {
    /// It waits for the frame's earlier replies. One of them may end the job, and would release
    /// its chunks before a hold that was already in the frame.
    pub(crate) fn begin(cx: &mut Cx, first_step: fn(&mut Defence, &mut Cx, Self)) {
        cx.when_applied(move |defence: &mut Defence, cx| {
            let millis = defence.content.settings.scenery_ms_per_tick;
            let turn = Self {
                end_nanos: cx.nanos() + i64::from(millis) * 1_000_000,
                step_count: 0,
            };
            first_step(defence, cx, turn);
        });
    }

    /// After one step, if there is time for another.
    pub(crate) fn next(self, cx: &Cx) -> Option<Self> {
        let step_count = self.step_count + 1;
        let has_time = step_count < STEPS_MAX && cx.nanos() < self.end_nanos;
        has_time.then_some(Self { step_count, ..self })
    }
}
