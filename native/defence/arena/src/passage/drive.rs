//! The loop of a passage: look, take a step, act, and look again.

use rampart_host::{Cx, text};
use rampart_protocol::{PlayMode, SavePlayer, Uuid};

use super::gifts::announce_home;
use super::look::{Sight, carried, look};
use super::machine::{Act, Hurry, News, Pause, RETRY_TICKS, State, Step, WATCH_TICKS};
use super::records::{HurriedHome, ReturnPoint};
use super::{erase, write};
use crate::Defence;

/// More than any run of steps needs, unless a plugin undoes each of them at once.
const STEPS_MAX: u32 = 40;

impl Defence {
    pub(crate) fn advance_passages(&mut self, cx: &mut Cx) {
        if cx.tick() < self.passages.due_tick {
            return;
        }
        let all = self.passages.all.iter();
        let due_ticks = all.filter_map(|(&player, it)| Some((player, it.due_tick?)));
        let (due, later): (Vec<_>, Vec<_>) = due_ticks.partition(|&(_, at)| at <= cx.tick());
        self.passages.due_tick = later.iter().map(|it| it.1).min().unwrap_or(u64::MAX);
        for (player, _) in due {
            self.advance(cx, player);
        }
    }

    /// Takes all the steps that can be taken now.
    pub(crate) fn advance(&mut self, cx: &mut Cx, player: Uuid) {
        // If a panic cuts the steps short, the next tick takes them up.
        self.passages.wake(cx, player);
        if let Some(passage) = self.passages.all.get_mut(&player)
            && passage.busy_tick.replace(cx.tick()) != Some(cx.tick())
        {
            passage.step_count = 0;
            look(cx, player);
        }
    }

    /// Sets a player who has lost their seat on the way back.
    pub(crate) fn send_home(&mut self, cx: &mut Cx, player: Uuid) {
        if self.passages.is_in_game(player) || self.passages.state(player) == State::Waiting {
            self.hear(player, News::Unseated);
            self.advance(cx, player);
        }
    }

    pub(super) fn hear(&mut self, player: Uuid, news: News) {
        if let Some(trip) = self.passages.trip(player) {
            trip.hear(news);
        }
    }

    pub(super) fn step(&mut self, cx: &mut Cx, sight: Sight) {
        let (player, facts) = (sight.player, self.facts(cx, &sight));
        let Some(passage) = self.passages.all.get_mut(&player) else {
            return;
        };
        let Step { to, act, mut pause } = passage.trip.next(&facts);
        passage.trip.enter(to);
        passage.home = sight.point.as_ref().map(|it| it.place.clone());
        passage.step_count += 1;
        if passage.step_count >= STEPS_MAX && pause == Pause::None {
            pause = Pause::Ticks(RETRY_TICKS);
        }
        passage.due_tick = None;
        match pause {
            Pause::None => self.passages.wake(cx, player),
            Pause::Ticks(ticks) => self.passages.wake_at(player, cx.tick() + ticks),
            Pause::UntilNews => {}
        }
        if let Some(act) = act {
            self.act(cx, act, sight);
        }
        // After all that the act has set off.
        cx.when_applied(move |defence: &mut Self, cx| match pause {
            Pause::None => look(cx, player),
            _ => defence.end_steps(player),
        });
    }

    fn end_steps(&mut self, player: Uuid) {
        if let Some(passage) = self.passages.all.get_mut(&player) {
            passage.busy_tick = None;
        }
    }

    fn act(&mut self, cx: &mut Cx, act: Act, sight: Sight) {
        let player = sight.player;
        match act {
            Act::PutAway => self.put_away(cx, sight, true),
            Act::PutAwayAgain => self.put_away(cx, sight, false),
            Act::Enter => self.enter(cx, player),
            Act::Hover => self.hover(cx, player),
            Act::Stow => Self::stow(cx, player),
            Act::Unstow => Self::unstow(cx, sight),
            Act::KeepGifts => self.keep_gifts(cx, player),
            Act::Equip => self.equip(cx, player),
            Act::Seat => self.seat(cx, player),
            Act::NoteLateness => self.note_lateness(cx, &sight),
            Act::TurnAway(key) => self.turn_away(cx, player, &text!(key)),
            Act::Leave if self.playing(player).is_some() => self.leave(cx, player),
            Act::Leave => self.turn_away(cx, player, &text!("td.join.failed")),
            Act::DropTools => Self::drop_tools(cx, &sight),
            Act::DropLateTools => {
                self.note_lateness(cx, &sight);
                Self::drop_tools(cx, &sight);
            }
            Act::Ground => self.ground(cx, &sight),
            Act::GoHome => self.go_home(cx, sight),
            Act::GoElsewhere => self.go_elsewhere(cx, player),
            Act::Fetch => self.fetch(cx, sight),
            Act::Inspect => self.inspect(cx, &sight),
            Act::Restore => Self::restore(cx, &sight, false),
            Act::RestoreInArenas => Self::restore(cx, &sight, true),
            Act::Welcome => self.hand_over_gifts(cx, player),
            Act::GoOnward => self.go_onward(cx, player),
            Act::Finish => self.finish(cx, &sight),
            Act::ReportUnreadable => self.report_unreadable(cx, &sight),
            Act::KeepForHomeWorld => self.keep_for_home_world(cx, sight),
            Act::ReportWiped => report_wiped(cx, player),
        }
    }

    fn note_lateness(&mut self, cx: &Cx, sight: &Sight) {
        let passage = self.passages.all.get(&sight.player);
        let ticks = passage.map_or(0, |it| cx.tick() - it.moved_tick);
        // In Creative, players can destroy their tools themselves.
        let is_swap = sight.body.mode != PlayMode::Creative;
        if is_swap && ticks >= self.settling_ticks() && ticks <= WATCH_TICKS {
            self.passages.lateness_ticks = ticks;
            tracing::warn!(
                "Another plugin swapped the inventory of {} up to {ticks} ticks after they changed world. \
                 Rampart waits that long until it stops; set defence.settle_ticks to keep it so.",
                cx.name(sight.player)
            );
        }
    }

    fn finish(&mut self, cx: &mut Cx, sight: &Sight) {
        let player = sight.player;
        let hurry = self.passages.trip(player).and_then(|it| it.hurry);
        let stack_count = carried(&sight.contents).count() as u32;
        let has_come_home = sight.point.is_some() && stack_count > 0;
        if has_come_home && hurry == Some(Hurry::Stop) {
            let world = sight.body.place.world.clone();
            cx.push(&write(player, &HurriedHome { world, stack_count }));
        } else if sight.hurried.is_some() && hurry.is_none() {
            cx.push(&erase::<HurriedHome>(player));
        }
        // One who logs in with nothing put away gets here without waiting for other plugins.
        let is_early = hurry.is_none() && cx.tick() < self.settled_tick(player);
        // Before the return point goes, so that after a crash the gifts still come with the rest.
        announce_home(cx, player, is_early && sight.point.is_none());
        if sight.point.is_some() || Self::is_pending(cx, player) {
            cx.push(&erase::<ReturnPoint>(player));
            cx.push(&SavePlayer { player });
            self.note_pending(cx, player, false);
        }
    }
}

/// Giving the things again could double them, since the player may have stored them all.
fn report_wiped(cx: &Cx, player: Uuid) {
    let name = cx.name(player);
    tracing::warn!(
        "The inventory of {name} is empty just after their game. If another plugin has wiped it, \
         raise defence.settle_ticks, and see /rampart snapshots {name}"
    );
}
