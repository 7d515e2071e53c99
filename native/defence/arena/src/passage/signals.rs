//! The server's events that bear on a passage: logins, deaths, teleports, and the plugin's stop.

use rampart_host::{Cx, Routes, text};
use rampart_protocol::{
    KeepInventory, ModeChanged, PlayerDied, PlayerHurt, PlayerJoined, PlayerQuit, PlayerRespawned,
    Teleport, Teleporting, Uuid, WorldChanged,
};

use super::Passage;
use super::look::spot;
use super::machine::{Hurry, News, State};
use crate::Defence;

/// That of `/td visit`.
const VISIT_PERMISSION: &str = "rampart.td.visit";

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes
        .on(|defence, cx, event: &PlayerJoined| defence.logged_in(cx, event.player))
        .everywhere();
    routes.on(Defence::quit).everywhere();
    routes.on(Defence::died).everywhere();
    routes
        .on(|defence, cx, event: &PlayerRespawned| defence.unsettle(cx, event.player))
        .everywhere();
    routes
        .on(|defence, cx, event: &ModeChanged| defence.unsettle(cx, event.player))
        .everywhere();
    routes.on(Defence::teleporting).everywhere();
    routes.on(Defence::changed_world).everywhere();
    routes.on(|defence, cx, event: &PlayerHurt| {
        let calm_ticks = u64::from(defence.content.settings.seconds_after_damage) * 20;
        let hurt_until = &mut defence.passages.hurt_until;
        hurt_until.retain(|_, tick| *tick > cx.tick());
        hurt_until.insert(event.player, cx.tick() + calm_ticks);
    });
}

impl Defence {
    /// Call this before the games are closed, and [`Self::resume_passages`] after.
    pub(crate) fn hurry_passages(&mut self) {
        for passage in self.passages.all.values_mut() {
            (passage.trip.hurry, passage.busy_tick) = (Some(Hurry::Stop), None);
        }
    }

    /// Takes up every passage from where it stands.
    pub(crate) fn resume_passages(&mut self, cx: &mut Cx) {
        for player in cx.players().map(|(id, _)| id).collect::<Vec<_>>() {
            match self.passages.all.contains_key(&player) {
                true => self.advance(cx, player),
                false => self.logged_in(cx, player),
            }
        }
    }

    /// The panic may have cut a quit short, or come between a player's return and their gifts.
    pub(crate) fn recover_passages(&mut self, cx: &mut Cx) {
        self.passages.all.retain(|&it, _| cx.player(it).is_some());
        self.resume_passages(cx);
        for player in self.passages.all.keys().copied() {
            cx.when_applied(move |defence: &mut Self, cx| {
                if defence.passages.has_things(player) {
                    defence.hand_over_gifts(cx, player);
                }
            });
        }
    }

    fn logged_in(&mut self, cx: &mut Cx, player: Uuid) {
        let passage = Passage {
            moved_tick: cx.tick(),
            ..Passage::default()
        };
        self.passages.all.insert(player, passage);
        self.hear(player, News::LoggedIn);
        self.advance(cx, player);
    }

    fn quit(&mut self, cx: &mut Cx, event: &PlayerQuit) {
        let player = event.player;
        if let Some(trip) = self.passages.trip(player) {
            trip.hurry = Some(Hurry::Quit);
        }
        self.leave(cx, player);
        self.advance(cx, player);
        cx.when_applied(move |defence: &mut Self, _| {
            defence.passages.all.remove(&player);
        });
    }

    /// Their things come back after the respawn.
    fn died(&mut self, cx: &mut Cx, event: &PlayerDied) {
        let player = event.player;
        if self.passages.state(player).is_under_way() {
            cx.push(&KeepInventory {});
        }
        self.leave(cx, player);
        self.advance(cx, player);
    }

    /// Other plugins may now swap their inventory, or change their flight.
    fn unsettle(&mut self, cx: &mut Cx, player: Uuid) {
        if let Some(passage) = self.passages.all.get_mut(&player) {
            passage.moved_tick = cx.tick();
            if passage.trip.state != State::Free {
                self.passages.wake(cx, player);
            }
        }
    }

    fn changed_world(&mut self, cx: &mut Cx, event: &WorldChanged) {
        let player = event.player;
        self.unsettle(cx, player);
        if !cx.caused_by::<Teleport>() {
            self.hear(player, News::Moved);
        }
        if self.passages.is_in_game(player) {
            self.advance(cx, player);
        }
    }

    fn teleporting(&mut self, cx: &mut Cx, event: &Teleporting) {
        let (player, to) = (event.player, &event.to);
        let state = self.passages.state(player);
        if state == State::Playing {
            self.passages.wake(cx, player);
        }
        if cx.caused_by::<Teleport>() {
            return;
        }
        let home = self
            .passages
            .all
            .get(&player)
            .and_then(|it| it.home.clone());
        let home = home.filter(|_| state.is_under_way());
        if to.world == self.content.world {
            return self.led_into_arenas(cx, event, home.is_some());
        }
        let Some(home) = home else { return };
        if to.world == cx.world() {
            return self.hear(player, News::Moved);
        }
        if to.world == home.world && matches!(state, State::Playing | State::Displaced) {
            self.hear(player, News::LedHome);
            return self.advance(cx, player);
        }
        // Their things come back first, in the world that those came from.
        cx.cancel();
        let to = if cx.enabled_in(&to.world) { to } else { &home };
        self.hear(player, News::Detained(to.clone()));
        if state.is_in_game() {
            self.passages.wake(cx, player);
        }
    }

    fn led_into_arenas(&mut self, cx: &mut Cx, event: &Teleporting, is_under_way: bool) {
        let player = event.player;
        if self.passages.is_in_game(player) {
            let game = self.sessions.of(player);
            if game.is_some_and(|it| !it.plot.surrounds(spot(&event.to))) {
                self.hear(player, News::LedOffPlot);
            }
        } else if is_under_way {
            // An anti-cheat may take the way home for a cheat, and set them back.
            if cx.world() != self.content.world {
                cx.cancel();
            }
        } else if !cx.permitted(player, VISIT_PERMISSION) {
            // Such as `/back`: it would be a refuge from survival, or a fall into the void.
            cx.cancel();
            cx.tell(player, &text!("td.no_visits"));
        }
    }
}
