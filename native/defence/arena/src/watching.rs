//! Watching a game of a top ten in an arena, and the two items that control it.

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_host::{Call, Cx, Outcome, Routes, icon, text};
use rampart_protocol::{Clicked, Expect, ItemTag, Slot, SlotChange, Uuid};
use rampart_store::{Answer, Query, Score};

use crate::queue::Wish;
use crate::session::{Opening, Session};
use crate::{Defence, scores, tools};

pub(crate) const PERMISSION: &str = "rampart.td.watch";

/// No tower's id has a dot.
const PAUSE: &str = "remote.pause";
const SPEED: &str = "remote.speed";

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    let command = routes.command("td watch <level> [place]", Defence::watch_place);
    command
        .for_everyone()
        .complete_begun(Defence::boards_and_places);
}

/// The changes that give an empty inventory the controls.
pub(crate) fn hand_out(cx: &Cx, player: Uuid) -> Vec<SlotChange> {
    let change = |(index, (id, material)): (u32, (&str, &str))| {
        let item = icon(material, &cx.render(player, &text!(format!("td.{id}"))));
        let tag = ItemTag::new(&format!("{}{id}", tools::PREFIX));
        SlotChange {
            slot: Slot::Inventory { index },
            expect: Expect::Anything,
            put: Some(item.patch(tag.patch())),
        }
    };
    (0..)
        .zip([(PAUSE, "clock"), (SPEED, "feather")])
        .map(change)
        .collect()
}

impl Defence {
    fn watch_place(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        if self.names_versus(call.word("level")) {
            return self.watch_match(cx, call.player()?, call.get("place"));
        }
        let ticket = self.loads.request(call.player()?);
        self.with_score_named(cx, call, move |defence, cx, level, score| {
            if !ticket.is_over() {
                defence.watch_game(cx, ticket.player, level, score);
            }
        })
    }

    /// Plays this game to the player, or tells them why not. Menus call this too.
    pub(crate) fn watch_game(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        level: Arc<Level>,
        score: &Score,
    ) {
        let score = score.clone();
        self.leave_decided_game(cx, player);
        self.when_safe(cx, player, move |defence, cx| {
            if !cx.permitted(player, PERMISSION) {
                return Err(text!("command.forbidden", permission = PERMISSION));
            } else if defence.challenges.is_secret(&level.id) {
                return Err(text!("weekly.secret"));
            }
            defence.load_recording(cx, player, level, score)
        });
    }

    /// For a player who may watch it, and is safe and in no game.
    pub(crate) fn load_recording(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        level: Arc<Level>,
        score: Score,
    ) -> Outcome {
        let (id, players) = (score.id.clone(), scores::names(&score));
        self.claim_arena(cx, player, Wish::Watch(level.clone(), score))?;
        let (ticket, query) = (self.loads.begin(player)?, Query::Replay { id: id.clone() });
        ticket.query(cx, query, move |defence, cx, ticket, answer| {
            let Answer::Replay(replay) = answer else {
                return Err(text!("top.unavailable"));
            };
            let replay = replay.ok_or_else(|| text!("replay.unknown", id = &id))?;
            defence.finish_load(cx, (ticket, id), move |content, _| {
                let scenario = content.read_recording("its replay", &replay.text)?;
                Ok(Opening::watched(&level, players, scenario.into_script()))
            });
            Ok(())
        });
        Ok(())
    }
}

impl Session {
    /// A click of the player who controls a recording.
    pub(crate) fn control_recording(&mut self, cx: &mut Cx, click: &Clicked) -> Outcome {
        let tag = click.held.as_ref().and_then(ItemTag::of);
        let id = tag
            .as_ref()
            .and_then(|it| it.id.strip_prefix(tools::PREFIX));
        match id.filter(|_| click.right && self.admit_click(click.player, cx.tick())) {
            Some(PAUSE) => self.toggle_pause(cx),
            Some(SPEED) => self.cycle_speed(cx),
            _ => Ok(()),
        }
    }
}
