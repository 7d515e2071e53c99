//! The acts on a player's place and flight.

use rampart_host::Cx;
use rampart_protocol::{
    Flight, Place, PlayMode, ReadSpawn, ResetFall, SavePlayer, SetFlight, Teleport, Uuid,
};

use super::look::Sight;
use super::records::{ReturnPoint, Things};
use super::write;
use crate::Defence;

/// The game's own.
const FLIGHT_SPEED: f32 = 0.1;

impl Defence {
    pub(super) fn enter(&mut self, cx: &mut Cx, player: Uuid) {
        if let Some(to) = self.sessions.of(player).map(|it| it.viewpoint(player)) {
            cx.push(&SavePlayer { player });
            self.teleport(cx, player, to, "into an arena");
        }
    }

    pub(super) fn hover(&self, cx: &mut Cx, player: Uuid) {
        if let Some(session) = self.sessions.of(player) {
            let flight = Flight {
                allowed: true,
                flying: true,
                speed: session.content.controls.flight_speed,
            };
            cx.push(&SetFlight { player, flight });
        }
    }

    pub(super) fn ground(&self, cx: &mut Cx, sight: &Sight) {
        let (player, world, own) = (sight.player, &sight.body.place.world, own_flight(sight));
        let is_home = sight
            .point
            .as_ref()
            .is_none_or(|it| it.place.world == *world);
        let flight = match is_home || *world == self.content.world {
            true => own,
            false => flight_of_mode(sight.body.mode, own.speed),
        };
        cx.push(&ResetFall { player });
        cx.push(&SetFlight { player, flight });
    }

    pub(super) fn go_home(&mut self, cx: &mut Cx, sight: Sight) {
        let (player, here) = (sight.player, sight.body.place);
        let (Some(trip), Some(point)) = (self.passages.trip(player), sight.point) else {
            return;
        };
        if std::mem::take(&mut trip.stays) && here.world != self.content.world {
            trip.onward.get_or_insert(here);
        }
        let nearby = trip.onward.take_if(|it| it.world == point.place.world);
        self.teleport(
            cx,
            player,
            nearby.unwrap_or(point.place),
            "back from a game",
        );
    }

    pub(super) fn go_elsewhere(&mut self, cx: &mut Cx, player: Uuid) {
        let onward = self.passages.trip(player).and_then(|it| it.onward.take());
        let world = cx.server().main_world.clone();
        cx.read(
            &ReadSpawn { world },
            move |defence: &mut Self, cx, spawn| {
                defence.teleport(cx, player, onward.unwrap_or(spawn), "back from a game");
            },
        );
    }

    /// What is loaded there is then brought home like things that were given back there.
    pub(super) fn fetch(&mut self, cx: &mut Cx, sight: Sight) {
        let (player, body, world) = (sight.player, sight.body, self.content.world.clone());
        if sight.point.is_none() {
            let point = ReturnPoint::new(body.place, body.mode).with(Things::InHand(body.flight));
            cx.push(&write(player, &point));
        }
        if self.passages.trip(player).is_some_and(|it| it.tries == 0) {
            let name = cx.name(player);
            tracing::info!(
                "Taking {name} to the arenas and back, since another plugin may have filed their \
                 things there. If those stay missing, see /rampart snapshots {name}"
            );
        }
        cx.ask(
            &ReadSpawn { world },
            move |defence: &mut Self, cx, spawn| match spawn {
                Ok(to) => defence.teleport(cx, player, to, "to the arenas, for their things,"),
                Err(_) => _ = defence.count_try(player),
            },
        );
    }

    pub(super) fn go_onward(&mut self, cx: &mut Cx, player: Uuid) {
        if let Some(trip) = self.passages.trip(player)
            && let Some(to) = trip.onward.take()
        {
            trip.tries = 0;
            cx.push(&SavePlayer { player });
            self.teleport(cx, player, to, "that ended their game");
        }
    }

    /// How many tries that makes.
    fn count_try(&mut self, player: Uuid) -> Option<u32> {
        let trip = self.passages.trip(player)?;
        trip.tries = trip.tries.saturating_add(1);
        Some(trip.tries)
    }

    /// Only the first refusal is logged.
    fn teleport(&mut self, cx: &mut Cx, player: Uuid, to: Place, purpose: &'static str) {
        let Some(is_first) = self.count_try(player).map(|count| count == 1) else {
            return;
        };
        cx.push(&ResetFall { player });
        cx.ask(&Teleport { player, to }, move |_: &mut Self, cx, moved| {
            if let Some(failure) = moved.err().filter(|_| is_first) {
                let (name, cause) = (cx.name(player), failure.cause);
                tracing::warn!("The teleport of {name} {purpose} was refused: {cause}");
            }
        });
    }
}

/// The flight that they came with, unless it went with a game mode that they no longer have.
pub(super) fn own_flight(sight: &Sight) -> Flight {
    let (mode, kept) = (sight.body.mode, sight.readable_snapshot());
    let by_mode = flight_of_mode(mode, kept.map_or(FLIGHT_SPEED, |it| it.flight.speed));
    let has_new_mode = sight
        .point
        .as_ref()
        .is_some_and(|it| it.has_other_mode(mode));
    let kept = kept.map(|it| it.flight).filter(|_| !has_new_mode);
    kept.filter(|it| it.allowed).unwrap_or(by_mode)
}

fn flight_of_mode(mode: PlayMode, speed: f32) -> Flight {
    Flight {
        allowed: matches!(mode, PlayMode::Creative | PlayMode::Spectator),
        flying: mode == PlayMode::Spectator,
        speed,
    }
}
