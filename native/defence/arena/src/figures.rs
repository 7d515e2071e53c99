//! Whether towers, enemies and labels are packets or entities, and why.

use rampart_host::{Cx, Routes, Text, text};
use rampart_protocol::{
    Connect, PacketSupport, PacketsFailed, ReadClientBrand, ReadPacketSupport, Uuid, ViewerCaughtUp,
};
use rampart_scene::{MobBudget, Numbers};

use crate::Defence;
use crate::content::Preference;
use crate::session::Client;

/// A client drops its entities as it changes world, and Paper may hold that packet back for a tick.
const ARRIVAL_TICKS: u64 = 2;
/// By then the server knows whether a player who could not be reached had hung up.
const RETRY_TICKS: u64 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Choice {
    Packets { version: String },
    Entities(Reason),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Reason {
    Chosen,
    NoLibrary { is_wanted: bool },
    UnknownVersion { version: String },
    Mismatch { library: u32, server: u32 },
    Failed { cause: String },
}

pub(crate) struct Figures {
    /// Absent until the shim has answered.
    choice: Option<Choice>,
    pub(crate) numbers: Numbers,
    pub(crate) budget: MobBudget,
    last_connection: u32,
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes
        .on(|defence, cx, failure: &PacketsFailed| defence.give_up_packets(cx, &failure.cause))
        .everywhere();
    routes.on(Defence::caught_up).everywhere();
}

/// Shows the board to a player who has just arrived.
pub(crate) fn admit_viewer(cx: &mut Cx, player: Uuid) {
    cx.read(
        &ReadClientBrand { player },
        move |defence: &mut Defence, cx, brand| {
            let Some(session) = defence.sessions.of_mut(player) else {
                return;
            };
            let member = session.member_mut(player).expect("it is their game");
            member.client = Some(client_of(player, brand.as_deref()));
            match defence.figures.are_packets() {
                true => cx.after(ARRIVAL_TICKS, move |it: &mut Defence, cx| {
                    it.connect(cx, player)
                }),
                false => session.arrange_scenes(cx, &defence.figures),
            }
        },
    );
}

/// Geyser names itself. Floodgate's ids begin with zeros, which holds behind any proxy too.
fn client_of(player: Uuid, brand: Option<&str>) -> Client {
    let is_geyser = brand.is_some_and(|brand| brand.to_lowercase().contains("geyser"));
    match is_geyser || player.as_u64_pair().0 == 0 {
        true => Client::Bedrock,
        false => Client::Java,
    }
}

impl Choice {
    pub(crate) fn of(support: Option<PacketSupport>, preference: Preference) -> Self {
        let Some(support) = support else {
            let is_wanted = preference == Preference::Packets;
            return Self::Entities(Reason::NoLibrary { is_wanted });
        };
        let (library, server) = (support.library_protocol, support.server_protocol);
        let version = support.server_version;
        if !support.known_protocols.contains(&server) {
            Self::Entities(Reason::UnknownVersion { version })
        } else if library != server {
            Self::Entities(Reason::Mismatch { library, server })
        } else {
            Self::Packets { version }
        }
    }
}

impl Figures {
    pub(crate) fn new(mobs_max: u32) -> Self {
        Self {
            choice: None,
            numbers: Numbers::default(),
            budget: MobBudget::new(mobs_max),
            last_connection: 0,
        }
    }

    pub(crate) fn are_packets(&self) -> bool {
        matches!(self.choice, Some(Choice::Packets { .. }))
    }

    /// Why packets were given up, if they were.
    pub(crate) fn failure(&self) -> Option<&str> {
        match &self.choice {
            Some(Choice::Entities(Reason::Failed { cause })) => Some(cause),
            _ => None,
        }
    }

    pub(crate) fn status(&self) -> Text {
        let reason = match &self.choice {
            Some(Choice::Packets { version }) => {
                return text!("td.status.figures.packets", version = version);
            }
            Some(Choice::Entities(reason)) => reason,
            None => &Reason::NoLibrary { is_wanted: false },
        };
        text!("td.status.figures.entities", reason = reason.text())
            .with("mobs", self.budget.mob_count())
            .with("max", self.budget.max())
            .with("stand_ins", self.budget.stand_in_count())
    }
}

impl Reason {
    pub(crate) fn text(&self) -> Text {
        let key = |name| Text::new(format!("td.status.figures.{name}"));
        match self {
            Self::Chosen => key("chosen"),
            Self::NoLibrary { .. } => key("no_library"),
            Self::UnknownVersion { version } => key("unknown_version").with("version", version),
            Self::Mismatch { library, server } => key("mismatch")
                .with("library", *library)
                .with("server", *server),
            Self::Failed { cause } => key("failed").with("cause", cause),
        }
    }
}

impl Defence {
    /// At the start and at each reload. Running games change over.
    pub(crate) fn choose_figures(&mut self, cx: &mut Cx) {
        let mobs_max = self.content.settings.mobs_max;
        if mobs_max != self.figures.budget.max() {
            self.figures.budget = MobBudget::new(mobs_max);
            self.redraw_all(cx);
        }
        if self.content.settings.figures == Preference::Entities {
            return self.adopt(cx, Choice::Entities(Reason::Chosen));
        }
        cx.ask(
            &ReadPacketSupport {},
            |defence: &mut Self, cx, support| match support {
                Ok(support) => {
                    defence.adopt(cx, Choice::of(support, defence.content.settings.figures))
                }
                Err(failure) => {
                    let cause = failure.cause;
                    defence.adopt(cx, Choice::Entities(Reason::Failed { cause }));
                }
            },
        );
    }

    /// Draws a game's scenes afresh.
    pub(crate) fn redraw(&mut self, cx: &mut Cx, game: u64) {
        let Some(session) = self.sessions.get_mut(game) else {
            return;
        };
        session.close_scenes(cx);
        session
            .members
            .iter_mut()
            .for_each(|it| it.connection = None);
        session.arrange_scenes(cx, &self.figures);
        let players: Vec<_> = session.present().collect();
        players
            .into_iter()
            .for_each(|player| self.connect(cx, player));
    }

    /// Draws afresh the scene that a player has to themselves, if they have one.
    pub(crate) fn redraw_for(&mut self, cx: &mut Cx, player: Uuid) {
        let member = self
            .sessions
            .of_mut(player)
            .and_then(|it| it.member_mut(player));
        if member.and_then(|it| it.connection.take()).is_some() {
            self.connect(cx, player);
        }
    }

    fn redraw_all(&mut self, cx: &mut Cx) {
        let games = self.sessions.ids();
        let mut enemy_count = 0;
        // All give up their mobs before any takes new ones.
        for &game in &games {
            let session = self.sessions.get_mut(game).expect("it was just listed");
            session.close_scenes(cx);
            enemy_count += session
                .board
                .game
                .all()
                .map(|it| it.enemy_count() as u32)
                .sum::<u32>();
        }
        self.figures.budget.expect(enemy_count);
        games.into_iter().for_each(|game| self.redraw(cx, game));
    }

    fn adopt(&mut self, cx: &mut Cx, choice: Choice) {
        if self.figures.choice.as_ref() == Some(&choice) {
            return;
        }
        match &choice {
            Choice::Packets { .. } | Choice::Entities(Reason::Chosen) => {}
            Choice::Entities(Reason::NoLibrary { is_wanted: false }) => {}
            Choice::Entities(_) if !cx.enabled() => {}
            Choice::Entities(reason) => {
                let reason = cx.speech.for_server(&reason.text());
                tracing::warn!("Towers and enemies are shown as server entities: {reason}");
            }
        }
        let were_packets = self.figures.are_packets();
        self.figures.choice = Some(choice);
        if self.figures.are_packets() != were_packets {
            self.redraw_all(cx);
        }
    }

    fn give_up_packets(&mut self, cx: &mut Cx, cause: &str) {
        if self.figures.are_packets() {
            let cause = cause.to_owned();
            self.adopt(cx, Choice::Entities(Reason::Failed { cause }));
        }
    }

    fn caught_up(&mut self, cx: &mut Cx, event: &ViewerCaughtUp) {
        let mut members = self.sessions.iter().flat_map(|it| &it.members);
        let member = members.find(|it| it.connection == Some(event.connection));
        let player = member.map(|it| it.player);
        drop(members);
        if let Some(player) = player {
            self.redraw_for(cx, player);
        }
    }

    /// Opens a connection and its scene for a viewer who has neither.
    fn connect(&mut self, cx: &mut Cx, player: Uuid) {
        self.try_to_connect(cx, player, false);
    }

    fn try_to_connect(&mut self, cx: &mut Cx, player: Uuid, is_retry: bool) {
        let Some(session) = self.sessions.of_mut(player) else {
            return;
        };
        let member = session.member_mut(player).expect("it is their game");
        if !self.figures.are_packets() || member.client.is_none() || member.connection.is_some() {
            return;
        }
        self.figures.last_connection += 1;
        let (connection, game) = (self.figures.last_connection, session.id);
        cx.ask(
            &Connect { connection, player },
            move |defence: &mut Self, cx, connected| {
                match connected {
                    Ok(()) => {}
                    Err(failure) if is_retry => return defence.give_up_packets(cx, &failure.cause),
                    Err(_) => {
                        return cx.after(RETRY_TICKS, move |it: &mut Self, cx| {
                            it.try_to_connect(cx, player, true)
                        });
                    }
                }
                let session = defence.sessions.of_mut(player).filter(|it| it.id == game);
                if let Some(session) = session.filter(|_| defence.figures.are_packets()) {
                    session
                        .member_mut(player)
                        .expect("it is their game")
                        .connection = Some(connection);
                    session.arrange_scenes(cx, &defence.figures);
                }
            },
        );
    }
}
