//! Which handler gets which event, notice and chat command.

use std::any::{Any, TypeId};
use std::marker::PhantomData;

use rampart_protocol::{Event, PermissionSpec, Worlds};

use crate::later::own;
use crate::{Call, CommandRoute, Cx, Filter, Outcome, Speech, Switch};

type EventHandler = Box<dyn Fn(&mut dyn Any, &mut Cx, &[u8]) + Send>;
type NoticeHandler = Box<dyn Fn(&mut dyn Any, &mut Cx, &dyn Any) + Send>;

/// Handlers run in the engine's order of modules, then in the order that they are named here.
pub struct Routes<M> {
    module: usize,
    /// The key under `modules` in config.yml that switches the next commands.
    switch: &'static str,
    pub(crate) table: Table,
    marker: PhantomData<M>,
}

#[derive(Default)]
pub(crate) struct Table {
    pub(crate) events: Vec<EventRoute>,
    pub(crate) notices: Vec<NoticeRoute>,
    pub(crate) commands: Vec<CommandRoute>,
    permissions: Vec<PermissionSpec>,
}

pub struct EventRoute {
    pub(crate) module: usize,
    pub(crate) opcode: u16,
    /// An event is handled if any of them lets it in.
    pub(crate) filters: Vec<Filter>,
    pub(crate) handler: EventHandler,
    /// Whether the module's switches in config.yml choose the worlds.
    switched: bool,
}

pub(crate) struct NoticeRoute {
    pub(crate) module: usize,
    pub(crate) kind: TypeId,
    pub(crate) handler: NoticeHandler,
}

impl<M: Any> Routes<M> {
    pub(crate) fn new(module: usize, switch: &'static str, table: Table) -> Self {
        let marker = PhantomData;
        Self {
            module,
            switch,
            table,
            marker,
        }
    }

    /// Handles an event in the worlds where the module is switched on, which no arena is. Joins,
    /// quits and whatever else keeps a module's state right want [`EventRoute::everywhere`].
    pub fn on<E: Event>(&mut self, handler: fn(&mut M, &mut Cx, &E)) -> &mut EventRoute {
        self.table.events.push(EventRoute {
            module: self.module,
            opcode: E::OPCODE,
            filters: Vec::new(),
            handler: Box::new(move |module, cx, fields| match E::from_bytes(fields) {
                Ok(event) => handler(own(module), cx, &event),
                Err(error) => tracing::error!("Event {} cannot be read: {error}", E::OPCODE),
            }),
            switched: true,
        });
        self.table.events.last_mut().expect("it was just pushed")
    }

    /// Handles what a module gives to [`Cx::announce`].
    pub fn on_notice<N: Any>(&mut self, handler: fn(&mut M, &mut Cx, &N)) {
        self.table.notices.push(NoticeRoute {
            module: self.module,
            kind: TypeId::of::<N>(),
            handler: Box::new(move |module, cx, notice| {
                let notice = notice.downcast_ref().expect("notices are routed by type");
                handler(own(module), cx, notice);
            }),
        });
    }

    /// A chat command such as `job set <player> <job> [level]`; `<text...>` takes the rest.
    ///
    /// That one needs the permission `rampart.job.set`, which operators have, and its line of
    /// help is the text `help.job.set`. A bare `job` is `rampart.job.use` and `help.job.use`.
    pub fn command(
        &mut self,
        usage: &'static str,
        handler: fn(&mut M, &mut Cx, &Call) -> Outcome,
    ) -> &mut CommandRoute {
        let commands = &mut self.table.commands;
        commands.push(CommandRoute::new(self.module, self.switch, usage, handler));
        commands.last_mut().expect("it was just pushed")
    }

    /// For a module with several switches: names the one that the next commands follow.
    pub fn switched_by(&mut self, switch: &'static str) {
        self.switch = switch;
    }

    /// A permission for [`Cx::permitted`], besides those of the commands.
    pub fn permission(&mut self, node: &str, description: &str, for_everyone: bool) {
        let (node, description) = (node.to_owned(), description.to_owned());
        self.table.permissions.push(PermissionSpec {
            node,
            description,
            for_everyone,
            is_perk: false,
        });
    }

    /// A permission that operators do not have by themselves.
    pub fn perk(&mut self, node: &str, description: &str) {
        self.table.permissions.push(PermissionSpec {
            node: node.to_owned(),
            description: description.to_owned(),
            for_everyone: false,
            is_perk: true,
        });
    }
}

impl EventRoute {
    /// In every world, and even while the module is switched off.
    pub fn everywhere(&mut self) {
        self.when([Filter::everywhere()]);
    }

    /// In these worlds, whatever the module's switches say.
    pub fn only_in(&mut self, worlds: Worlds) {
        self.when([Filter::within(&worlds)]);
    }

    /// Whenever one of these lets the event in, whatever the module's switches say.
    pub fn when(&mut self, filters: impl IntoIterator<Item = Filter>) {
        let is_needed = |filter: &Filter| *filter.worlds() != Worlds::NONE;
        self.filters = filters.into_iter().filter(is_needed).collect();
        self.switched = false;
    }
}

impl Table {
    /// `switches` are the modules', in their order.
    pub(crate) fn apply_switches(&mut self, switches: &[Switch]) {
        for route in self.events.iter_mut().filter(|route| route.switched) {
            route.filters = vec![Filter::within(&switches[route.module].worlds)];
        }
    }

    pub(crate) fn permission_specs(&self, speech: &Speech) -> Vec<PermissionSpec> {
        let of_commands = self.commands.iter().map(|command| PermissionSpec {
            node: command.permission.clone(),
            description: speech.render("en", &command.help()),
            for_everyone: command.for_everyone,
            is_perk: false,
        });
        let mut specs: Vec<_> = of_commands.chain(self.permissions.clone()).collect();
        specs.sort_by(|a, b| a.node.cmp(&b.node));
        specs.dedup_by(|a, b| a.node == b.node);
        specs
    }
}
