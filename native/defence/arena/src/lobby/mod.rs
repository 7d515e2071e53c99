//! The signs and NPCs from which players join a game.
//!
//! Only `lobby.json` remembers them. The shim shows them wherever their chunks are loaded.

mod commands;
mod file;
mod target;

use std::collections::BTreeMap;

use rampart_content::hitbox;
use rampart_host::{Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::{
    BlockPos, FixtureClicked, FixtureFailed, FixtureSpared, MendFixtures, Place, ShowNpc, ShowSign,
    Uuid,
};

use crate::Defence;
use file::{Body, FILE, Fixture, Layout, Saver};

const MEND_TICKS: u64 = 20;
/// One click comes as several events, and a held button as one every four ticks.
const CLICK_TICKS: u64 = 10;

#[derive(Default)]
pub(crate) struct Lobby {
    layout: Layout,
    /// Why the file could not be read. It is then left as it is.
    fault: Option<String>,
    saver: Saver,
    clicked_ticks: BTreeMap<Uuid, u64>,
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    commands::routes(routes);
    routes.on(Defence::fixture_clicked).everywhere();
    routes
        .on(|_, cx, event: &FixtureSpared| {
            if cx.permitted(event.player, commands::REMOVE_PERMISSION) {
                cx.tell(event.player, &text!("lobby.spared", number = event.fixture));
            }
        })
        .everywhere();
    routes
        .on(|_, _, FixtureFailed { fixture, cause }| {
            tracing::warn!("Number {fixture} of /td lobby list cannot be shown: {cause}");
        })
        .everywhere();
}

impl Lobby {
    /// For the start, when the disk may be read.
    pub(crate) fn read(&mut self, cx: &Cx) {
        match Layout::read(cx.data_folder()) {
            Ok(layout) => self.layout = layout,
            Err(cause) => {
                tracing::error!(
                    "{FILE} cannot be read, so there are no signs or NPCs: {cause}. Mend or delete it, and restart."
                );
                self.fault = Some(cause);
            }
        }
        if self.closure().is_some() {
            tracing::warn!("The arenas are closed for maintenance. /td open opens them.");
        }
    }

    /// While the arenas are closed: the reason, which may be empty.
    pub(crate) fn closure(&self) -> Option<&str> {
        self.layout.closed.as_deref()
    }

    pub(crate) fn set_closure(&mut self, cx: &mut Cx, reason: Option<String>, sender: Sender) {
        self.layout.closed = reason;
        match self.require_file() {
            Ok(()) => self.save(cx, sender, None),
            Err(refusal) => cx.tell(sender, &refusal),
        }
    }

    /// For every tick.
    pub(crate) fn mend(&self, cx: &mut Cx) {
        if !self.layout.fixtures.is_empty() && cx.tick().is_multiple_of(MEND_TICKS) {
            cx.push(&MendFixtures {});
        }
    }

    fn require_file(&self) -> Outcome {
        let fault = self.fault.as_ref();
        fault.map_or(Ok(()), |cause| {
            Err(text!("lobby.unreadable", cause = cause))
        })
    }

    /// Tells the sender `done` once it is on the disk.
    fn save(&mut self, cx: &mut Cx, sender: Sender, done: Option<Text>) {
        let job = self.saver.job(cx.data_folder().to_owned(), &self.layout);
        cx.background(job, move |_: &mut Defence, cx, saved| {
            let failure = saved
                .err()
                .map(|error| text!("lobby.unsaved", cause = error.to_string()));
            if let Some(news) = failure.or(done) {
                cx.tell(sender, &news);
            }
        });
    }
}

impl Defence {
    /// Shows those whose lines have changed.
    pub(crate) fn show_fixtures(&mut self, cx: &mut Cx) {
        for index in 0..self.lobby.layout.fixtures.len() {
            let lines = self.fixture_lines(cx, &self.lobby.layout.fixtures[index]);
            self.lobby.layout.fixtures[index].show(cx, lines);
        }
    }

    /// A sign is the same for everyone, whereas an NPC speaks each viewer's language.
    fn fixture_lines(&self, cx: &Cx, fixture: &Fixture) -> Vec<String> {
        let line = |(index, part): (usize, &str)| {
            // What reads well on wood is too dark over a head.
            let styled = |style: &str, locale: &str| {
                let line = self.describe_target(cx, locale, &fixture.target)[index].clone();
                text!(format!("lobby.line.{style}.{part}"), line = line)
            };
            let speech = &cx.speech;
            match fixture.body {
                Body::Sign { .. } => speech.for_server(&styled("on_sign", speech.server_locale())),
                Body::Npc { .. } => speech.for_entities(|locale| styled("on_npc", locale)),
            }
        };
        let parts = ["heading", "title", "load", "action"];
        parts.into_iter().enumerate().map(line).collect()
    }

    /// After a panic, which may have dropped the commands that showed it.
    pub(crate) fn redraw_lobby(&mut self) {
        self.lobby
            .layout
            .fixtures
            .iter_mut()
            .for_each(|it| it.lines.clear());
        self.census = None;
    }

    fn fixture_clicked(&mut self, cx: &mut Cx, click: &FixtureClicked) {
        let (player, lobby) = (click.player, &mut self.lobby);
        lobby
            .clicked_ticks
            .retain(|_, tick| cx.tick() < *tick + CLICK_TICKS);
        if lobby.clicked_ticks.insert(player, cx.tick()).is_some() {
            return;
        }
        let fixture = lobby
            .layout
            .fixtures
            .iter()
            .find(|it| it.number == click.fixture);
        if let Some(target) = fixture.map(|it| it.target.clone())
            && let Err(refusal) = self.follow_target(cx, player, &target, click.sneaking)
        {
            cx.tell(player, &refusal);
        }
    }
}

impl Fixture {
    fn show(&mut self, cx: &mut Cx, lines: Vec<String>) {
        if lines == self.lines {
            return;
        }
        self.lines.clone_from(&lines);
        let (fixture, world) = (self.number, self.world.clone());
        match &self.body {
            &Body::Sign { at: [x, y, z] } => cx.push(&ShowSign {
                fixture,
                world,
                at: BlockPos { x, y, z },
                lines,
            }),
            Body::Npc { mob, at, yaw } => cx.push(&ShowNpc {
                fixture,
                at: Place {
                    yaw: *yaw,
                    ..Place::new(&world, *at)
                },
                kind: mob.clone(),
                height: hitbox(mob).map_or(2.0, |[_, height]| height),
                lines,
            }),
        }
    }
}
