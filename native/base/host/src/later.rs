//! Work that waits: for the shim's reply, for a tick, or for the database.
//!
//! Each closure is called with the module that was running when it was handed in. The shim replies
//! before the Bukkit event's listener returns, so a reply's closure can still give a verdict, and
//! the item handles of that event still hold. Neither is true after a tick.

use std::any::Any;
use std::collections::BTreeMap;

use rampart_protocol::{Command, Failure, Frame, Reply, Wire};
use rampart_store::{Answer, Query, Ticket};

use crate::Cx;

type Work<T> = Box<dyn FnOnce(&mut dyn Any, &mut Cx, T) + Send>;

pub(crate) struct Waiting<T> {
    pub(crate) module: usize,
    /// The opcode of the event during which it was handed in.
    pub(crate) event: u16,
    pub(crate) work: Work<T>,
    serial: u64,
}

#[derive(Default)]
pub(crate) struct Later {
    serial: u64,
    pub(crate) replies: BTreeMap<u32, Waiting<Reply>>,
    /// By tick, then serial.
    timers: BTreeMap<(u64, u64), Waiting<()>>,
    pub(crate) answers: Vec<(Ticket, Waiting<Answer>)>,
}

impl Later {
    /// A token that is never 0.
    pub(crate) fn token(&mut self) -> u32 {
        self.serial += 1;
        (self.serial % u64::from(u32::MAX)) as u32 + 1
    }

    pub(crate) fn mark(&self) -> u64 {
        self.serial
    }

    pub(crate) fn rewind(&mut self, mark: u64) {
        self.replies.retain(|_, waiting| waiting.serial <= mark);
        self.timers.retain(|_, waiting| waiting.serial <= mark);
        self.answers.retain(|(_, waiting)| waiting.serial <= mark);
    }

    pub(crate) fn due(&mut self, tick: u64) -> Option<Waiting<()>> {
        let first = self.timers.first_entry()?;
        (first.key().0 <= tick).then(|| first.remove())
    }
}

impl Cx {
    fn waiting<T>(&mut self, work: Work<T>) -> Waiting<T> {
        self.later.serial += 1;
        Waiting {
            module: self.module,
            event: self.event,
            work,
            serial: self.later.serial,
        }
    }

    /// Applies `command`, and goes on with its reply or its failure.
    pub fn ask<M: Any, C: Command>(
        &mut self,
        command: &C,
        then: impl FnOnce(&mut M, &mut Self, Result<C::Reply, Failure>) + Send + 'static,
    ) {
        self.ask_after(|_| {}, command, then);
    }

    /// Like [`Self::ask`], for when a failure, such as a player who has left, ends the matter.
    pub fn read<M: Any, C: Command>(
        &mut self,
        command: &C,
        then: impl FnOnce(&mut M, &mut Self, C::Reply) + Send + 'static,
    ) {
        self.ask(command, |module, cx, reply| {
            if let Ok(reply) = reply {
                then(module, cx, reply);
            }
        });
    }

    /// Applies what `before` pushes and then `last` as one group, and goes on with `last`'s reply.
    pub fn ask_after<M: Any, C: Command>(
        &mut self,
        before: impl FnOnce(&mut Frame),
        last: &C,
        then: impl FnOnce(&mut M, &mut Self, Result<C::Reply, Failure>) + Send + 'static,
    ) {
        let fill = |group: &mut Frame| {
            before(group);
            group.push(last);
        };
        self.send_group(fill, |module, cx, reply| {
            let value = || C::Reply::from_bytes(&reply.value.0).expect("both sides are generated");
            then(
                own(module),
                cx,
                reply.failure.clone().map_or_else(|| Ok(value()), Err),
            );
        });
    }

    /// Applies what `fill` pushes until a command fails, and goes on with how that went.
    ///
    /// For a group whose end does not matter, use `cx.frame().group(0, fill)`.
    pub fn group<M: Any>(
        &mut self,
        fill: impl FnOnce(&mut Frame),
        then: impl FnOnce(&mut M, &mut Self, Result<(), Failure>) + Send + 'static,
    ) {
        self.send_group(fill, |module, cx, reply| {
            then(own(module), cx, reply.failure.map_or(Ok(()), Err));
        });
    }

    /// Goes on in this event, once the server has applied the frame so far. The replies to that
    /// part, and all that they send, come first.
    pub fn when_applied<M: Any>(&mut self, then: impl FnOnce(&mut M, &mut Self) + Send + 'static) {
        self.group(|_| {}, |module, cx, _| then(module, cx));
    }

    /// A group with the bare reply, for helpers that do not know which module runs them.
    pub fn send_group(
        &mut self,
        fill: impl FnOnce(&mut Frame),
        then: impl FnOnce(&mut dyn Any, &mut Self, Reply) + Send + 'static,
    ) {
        let token = self.later.token();
        let waiting = self.waiting(Box::new(then));
        self.later.replies.insert(token, waiting);
        self.frame.group(token, fill);
    }

    /// Goes on in a later tick; 1 is the next. Never, if the plugin stops first.
    pub fn after<M: Any>(
        &mut self,
        ticks: u64,
        then: impl FnOnce(&mut M, &mut Self) + Send + 'static,
    ) {
        self.after_any(ticks, |module, cx| then(own(module), cx));
    }

    pub(crate) fn after_any(
        &mut self,
        ticks: u64,
        then: impl FnOnce(&mut dyn Any, &mut Self) + Send + 'static,
    ) {
        let work: Work<()> = Box::new(|module, cx, ()| then(module, cx));
        let waiting = self.waiting(work);
        let key = (self.tick + ticks.max(1), waiting.serial);
        self.later.timers.insert(key, waiting);
    }

    /// Goes on in the tick in which the database has answered.
    pub fn query<M: Any>(
        &mut self,
        query: Query,
        then: impl FnOnce(&mut M, &mut Self, Answer) + Send + 'static,
    ) {
        self.query_any(query, |module, cx, answer| then(own(module), cx, answer));
    }

    pub(crate) fn query_any(
        &mut self,
        query: Query,
        then: impl FnOnce(&mut dyn Any, &mut Self, Answer) + Send + 'static,
    ) {
        let waiting = self.waiting(Box::new(then));
        self.later.answers.push((self.store.ask(query), waiting));
    }
}

/// The module that a stored handler belongs to.
pub(crate) fn own<M: Any>(module: &mut dyn Any) -> &mut M {
    let module = module.downcast_mut();
    module.expect("a handler takes the module that registered it")
}
