//! What players hold, speak and are given, in a game and out of one.

use rampart_host::{Cx, Filter, ProfileChanged, Routes};
use rampart_protocol::{
    EquipmentChanged, ItemAppearing, LocaleChanged, PlayerJoined, Slot, SlotChange, TakeLooseItem,
    Uuid, Worlds, Worn, WriteSlots,
};
use rampart_rewards::DeliveryDue;

use crate::session::Session;
use crate::tools::Tool;
use crate::{Defence, progress};

pub(crate) fn routes(routes: &mut Routes<Defence>, world: &str) {
    let arenas = || Worlds::Only {
        names: vec![world.to_owned()],
    };
    routes
        .on(|defence, cx, event: &PlayerJoined| defence.take_up_profile(cx, event.player))
        .everywhere();
    routes
        .on(Defence::equipped)
        .when([Filter::everywhere().ours()]);
    routes.on_notice(|defence, _, due: &DeliveryDue| {
        due.hold_back(
            defence.passages.is_away(due.player),
            defence.settled_tick(due.player),
        );
    });
    routes.on(Defence::changed_locale).only_in(arenas());
    routes.on(Defence::item_appearing).only_in(arenas());
    routes.on(Defence::wipe_stale_chunk).only_in(arenas());
    routes.on_notice(|defence, cx, &ProfileChanged(player)| defence.take_up_profile(cx, player));
}

impl Defence {
    fn take_up_profile(&mut self, cx: &mut Cx, player: Uuid) {
        progress::publish(cx, player, &self.content.catalogue);
        self.publish_rating(cx, player);
        self.move_old_rewards(cx, player);
    }

    fn equipped(&mut self, cx: &mut Cx, event: &EquipmentChanged) {
        let (player, item) = (event.player, event.item.as_ref());
        if item.is_some_and(Tool::is_one) && !self.passages.is_in_game(player) {
            // Another plugin, such as an auction house, has carried it out of a game.
            let change = SlotChange::replace(Slot::Equipment { slot: event.slot }, item, None);
            let remove = WriteSlots {
                player,
                changes: vec![change],
            };
            cx.ask(&remove, |_: &mut Self, _, _| {});
        } else if event.slot == Worn::MainHand
            && let Ok(session) = self.game_of_builder(player)
        {
            let tool = item.and_then(|it| Tool::of(it, &session.level.setup.rules));
            session.watch(cx, player, tool);
            if tool.is_none() {
                // A plugin may have taken them all.
                self.passages.wake(cx, player);
            }
        }
    }

    fn changed_locale(&mut self, cx: &mut Cx, event: &LocaleChanged) {
        if let Some(session) = self.sessions.of_mut(event.player) {
            session.redraw_huds(cx);
            self.redraw_for(cx, event.player);
        }
    }

    /// Nothing can be picked up in an arena, so what a plugin drops there is kept as a gift.
    fn item_appearing(&mut self, cx: &mut Cx, event: &ItemAppearing) {
        if Tool::is_one(&event.item) {
            return cx.cancel();
        }
        let (at, entity) = ([event.at.x, event.at.y, event.at.z], event.entity);
        let session = self.sessions.iter().find(|it| it.plot.surrounds(at));
        let arriving = |it: &Session| {
            let mut members = it.members.iter().map(|member| member.player);
            members.find(|&player| self.passages.is_in_game(player))
        };
        let nearest = session.and_then(|it| it.nearest_to(at).or_else(|| arriving(it)));
        // When the end of a game is announced, its last player is still on the way home.
        let Some(player) = nearest.or_else(|| self.passages.leaver(cx)) else {
            return;
        };
        // Only then can an item that is merely for show be told from a real one.
        cx.after(1, move |_: &mut Self, cx| {
            if cx.player(player).is_some() {
                cx.read(
                    &TakeLooseItem { entity },
                    move |defence: &mut Self, cx, item| {
                        if let Some(item) = item {
                            defence.keep_gift(cx, player, &item);
                        }
                    },
                );
            }
        });
    }
}
