//! How a check goes on after a reply or a wait. Whatever was still awaited by a check that has
//! ended is dropped.

use rampart_host::Cx;
use rampart_protocol::{Command, Failure};

use super::Doctor;
use crate::Defence;

impl Doctor {
    /// Wraps the next step of the check under way, so that it is dropped if that has ended.
    pub(super) fn then<T, F: FnOnce(&mut Defence, &mut Cx, T) + Send + 'static>(
        &self,
        step: F,
    ) -> impl FnOnce(&mut Defence, &mut Cx, T) + Send + use<T, F> {
        let turn = self.turn;
        move |defence: &mut Defence, cx: &mut Cx, value: T| {
            if defence.doctor.turn == turn {
                step(defence, cx, value);
            }
        }
    }

    /// The same for a reply. A failure fails the check.
    pub(super) fn unless_failed<T, F: FnOnce(&mut Defence, &mut Cx, T) + Send + 'static>(
        &self,
        step: F,
    ) -> impl FnOnce(&mut Defence, &mut Cx, Result<T, Failure>) + Send + use<T, F> {
        let judge = move |defence: &mut Defence, cx: &mut Cx, reply: Result<T, Failure>| match reply
        {
            Ok(value) => step(defence, cx, value),
            Err(failure) => defence.fail_check(cx, &failure.cause),
        };
        self.then(judge)
    }

    pub(super) fn ask<C: Command>(
        &self,
        cx: &mut Cx,
        command: &C,
        step: impl FnOnce(&mut Defence, &mut Cx, C::Reply) + Send + 'static,
    ) {
        cx.ask(command, self.unless_failed(step));
    }

    pub(super) fn wait(
        &self,
        cx: &mut Cx,
        ticks: u64,
        step: impl FnOnce(&mut Defence, &mut Cx) + Send + 'static,
    ) {
        let then = self.then(|defence, cx, ()| step(defence, cx));
        cx.after(ticks, |defence: &mut Defence, cx| then(defence, cx, ()));
    }

    /// Goes on in the next tick with nothing else ahead in the frame, so that it can be timed.
    pub(super) fn wait_alone(
        &self,
        cx: &mut Cx,
        step: impl FnOnce(&mut Defence, &mut Cx) + Send + 'static,
    ) {
        self.wait(cx, 1, |defence, cx| defence.doctor.when_applied(cx, step));
    }

    pub(super) fn when_applied(
        &self,
        cx: &mut Cx,
        step: impl FnOnce(&mut Defence, &mut Cx) + Send + 'static,
    ) {
        let then = self.then(|defence, cx, ()| step(defence, cx));
        cx.when_applied(|defence, cx| then(defence, cx, ()));
    }
}
