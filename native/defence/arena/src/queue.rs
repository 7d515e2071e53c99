//! Who gets the next arena. Played, resumed and watched games all ask here, and are served in turn.
//!
//! A waiting player keeps their things and goes about freely: their passage begins with their game.

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::{
    AnnounceQueueJoin, AnnounceQueueLeave, PlayerQuit, QueueExit, ReadPlayer, ShowActionBar, Uuid,
};
use rampart_store::Score;

use crate::{Defence, versus};

/// An action bar fades after about three seconds.
pub(crate) const REMINDER_TICKS: u64 = 40;
const RETRY_TICKS: u64 = 10;

/// What a player wants an arena for.
#[derive(Clone)]
pub(crate) enum Wish {
    Play(Arc<Level>),
    Resume(Arc<Level>),
    Watch(Arc<Level>, Score),
    /// With the id of its replay.
    WatchMatch(String),
}

/// The first come first. As many as there are free arenas have one kept for them.
#[derive(Default)]
pub(crate) struct Queue(Vec<Entry>);

struct Entry {
    player: Uuid,
    wish: Wish,
    turn: Turn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// With the place that they were last shown.
    Waiting { shown: Option<usize> },
    /// Their turn has come while they were hurt, dead or elsewhere.
    Held { until_tick: u64 },
    /// They wait no more, and keep their arena while their game is being loaded.
    Served,
}

impl Wish {
    /// A match's map is not known until its replay is read.
    fn level(&self) -> Option<&Level> {
        match self {
            Self::Play(level) | Self::Resume(level) | Self::Watch(level, _) => Some(level),
            Self::WatchMatch(_) => None,
        }
    }

    pub(crate) fn level_id(&self) -> String {
        self.level().map_or(versus::NAME, |it| &it.id).to_owned()
    }

    fn title(&self, locale: &str) -> Text {
        let title = self.level().map(|it| Text::verbatim(it.name(locale)));
        title.unwrap_or_else(|| text!("versus.replay"))
    }
}

impl Queue {
    pub(crate) fn waiting(&self) -> impl Iterator<Item = (Uuid, &Wish)> {
        let waiting = self.0.iter().filter(|it| it.turn != Turn::Served);
        waiting.map(|it| (it.player, &it.wish))
    }

    /// Those too whose game is being loaded.
    pub(crate) fn players(&self) -> impl Iterator<Item = Uuid> {
        self.0.iter().map(|it| it.player)
    }

    /// From 1.
    pub(crate) fn place_of(&self, player: Uuid) -> Option<usize> {
        Some(self.waiting().position(|it| it.0 == player)? + 1)
    }

    fn index(&self, player: Uuid) -> Option<usize> {
        self.0.iter().position(|it| it.player == player)
    }
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td queue", |defence, cx, call| {
            defence.tell_place(cx, call.player()?)
        })
        .for_everyone();
    routes
        .command("td queue leave", Defence::give_up_place)
        .for_everyone()
        .even_when_off();
    let quit = |defence: &mut Defence, cx: &mut Cx, event: &PlayerQuit| {
        defence.leave_queue(cx, event.player, QueueExit::Left);
    };
    routes.on(quit).everywhere();
}

impl Defence {
    /// Those that are neither in use nor kept for a match.
    pub(crate) fn free_arena_count(&self) -> usize {
        let kept_count = self.versus.kept_arena_count();
        self.unused_arena_count().saturating_sub(kept_count)
    }

    pub(crate) fn unused_arena_count(&self) -> usize {
        (self.content.settings.games_max as usize).saturating_sub(self.sessions.iter().len())
    }

    /// Keeps an arena for the player, or else refuses and gives them a place in the queue. One who
    /// has a place keeps it for the new wish.
    pub(crate) fn claim_arena(&mut self, cx: &mut Cx, player: Uuid, wish: Wish) -> Outcome {
        self.require_no_maintenance(cx, player)?;
        self.require_no_match_to_rejoin(player)?;
        let (was_waiting, count) = (
            self.queue.place_of(player).is_some(),
            self.queue.waiting().count(),
        );
        let index = self.queue.index(player).unwrap_or(self.queue.0.len());
        let (is_served, level) = (index < self.free_arena_count(), wish.level_id());
        let turn = match is_served {
            true => Turn::Served,
            false if was_waiting || count < self.content.settings.queue_max as usize => {
                Turn::Waiting { shown: None }
            }
            false => return Err(text!("td.join.server_full")),
        };
        let entry = Entry { player, wish, turn };
        match self.queue.0.get_mut(index) {
            Some(earlier) => *earlier = entry,
            None => self.queue.0.push(entry),
        }
        match self.queue.place_of(player) {
            None if was_waiting => announce_exit(cx, player, level, QueueExit::Served),
            Some(place) if !was_waiting => cx.push(&AnnounceQueueJoin {
                player,
                level,
                place: place as u32,
            }),
            _ => {}
        }
        is_served
            .then_some(())
            .ok_or_else(|| text!("td.join.server_full"))
    }

    /// True if they were waiting, for an arena or for a match.
    pub(crate) fn leave_queue(&mut self, cx: &mut Cx, player: Uuid, exit: QueueExit) -> bool {
        let awaited_match = self.leave_versus_queue(cx, player, exit);
        let entry = self
            .queue
            .index(player)
            .map(|index| self.queue.0.remove(index));
        let Some(entry) = entry.filter(|it| it.turn != Turn::Served) else {
            return awaited_match;
        };
        announce_exit(cx, player, entry.wish.level_id(), exit);
        true
    }

    pub(crate) fn empty_queue(&mut self, cx: &mut Cx, reason: &Text) {
        let waiting = self.queue.waiting().map(|it| it.0);
        for player in Vec::from_iter(waiting.chain(self.versus.waiting())) {
            self.drop_from_queue(cx, player, reason);
        }
    }

    pub(crate) fn drop_from_queue(&mut self, cx: &mut Cx, player: Uuid, reason: &Text) -> bool {
        let was_waiting = self.leave_queue(cx, player, QueueExit::Dropped);
        if was_waiting {
            cx.tell(player, reason);
            cx.tell(player, &text!("queue.dropped"));
        }
        was_waiting
    }

    pub(crate) fn give_up_place(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        if !self.leave_queue(cx, player, QueueExit::Left) {
            return Err(text!("queue.not_waiting"));
        }
        cx.tell(player, &text!("queue.left"));
        Ok(())
    }

    pub(crate) fn tell_place(&self, cx: &mut Cx, player: Uuid) -> Outcome {
        if self.versus.is_waiting(player) {
            cx.tell(player, &self.versus.describe_wait(player));
            if self.queue.place_of(player).is_none() {
                return Ok(());
            }
        }
        let found = (1_usize..)
            .zip(self.queue.waiting())
            .find(|(_, it)| it.0 == player);
        let (place, (_, wish)) = found.ok_or_else(|| text!("queue.not_waiting"))?;
        let title = wish.title(cx.locale(player));
        let line = text!(
            "queue.place",
            place = place,
            count = self.queue.waiting().count()
        );
        cx.tell(player, &line.with("title", title));
        Ok(())
    }

    /// For every tick.
    pub(crate) fn advance_queue(&mut self, cx: &mut Cx) {
        if self.queue.0.is_empty() {
            return;
        }
        if !cx.enabled() {
            self.empty_queue(cx, &text!("command.switched_off"));
        }
        let is_pending = |it: &Entry| it.turn != Turn::Served || self.loads.has(it.player);
        // A panic may have cut a quit short.
        self.queue
            .0
            .retain(|it| is_pending(it) && cx.player(it.player).is_some());
        let (free_count, mut place) = (self.free_arena_count(), 0);
        for (index, entry) in self.queue.0.iter_mut().enumerate() {
            place += usize::from(entry.turn != Turn::Served);
            match entry.turn {
                Turn::Served => {}
                _ if index >= free_count => entry.show_place(cx, place),
                Turn::Held { .. } if !cx.tick().is_multiple_of(RETRY_TICKS) => {}
                _ => call_up(cx, entry.player),
            }
        }
    }

    fn serve(&mut self, cx: &mut Cx, index: usize) {
        let entry = &mut self.queue.0[index];
        entry.turn = Turn::Served;
        let (player, wish) = (entry.player, entry.wish.clone());
        let id = wish.level_id();
        cx.tell(player, &text!("queue.served"));
        let outcome = match wish {
            Wish::Play(level) if level.is_preview => self.begin_game(cx, player, level),
            // A reload may have changed the level meanwhile, or taken it away.
            Wish::Play(_) => {
                let level = self.level(&id).cloned();
                level.and_then(|level| self.begin_game(cx, player, level))
            }
            Wish::Resume(_) => self.resume_game(cx, player),
            Wish::Watch(level, score) => self.load_recording(cx, player, level, score),
            Wish::WatchMatch(replay) => self.load_match(cx, player, replay),
        };
        if let Err(refusal) = outcome {
            cx.tell(player, &refusal);
        }
        announce_exit(cx, player, id, QueueExit::Served);
    }

    fn hold_turn(&mut self, cx: &mut Cx, index: usize, obstacle: &Text) {
        let (entry, seconds) = (
            &mut self.queue.0[index],
            self.content.settings.queue_turn_seconds,
        );
        let player = entry.player;
        match entry.turn {
            Turn::Held { until_tick } if cx.tick() < until_tick => {}
            Turn::Held { .. } => drop(self.drop_from_queue(cx, player, obstacle)),
            _ => {
                let until_tick = cx.tick() + u64::from(seconds) * 20;
                entry.turn = Turn::Held { until_tick };
                cx.tell(player, &text!("queue.held", seconds = seconds));
                cx.tell(player, obstacle);
            }
        }
    }
}

impl Entry {
    fn show_place(&mut self, cx: &mut Cx, place: usize) {
        let (player, shown) = (self.player, Some(place));
        let before = std::mem::replace(&mut self.turn, Turn::Waiting { shown });
        if before == self.turn && !cx.tick().is_multiple_of(REMINDER_TICKS) {
            return;
        }
        let title = self.wish.title(cx.locale(player));
        if before == (Turn::Waiting { shown: None }) {
            let joined = text!("queue.joined", place = place, title = title.clone());
            cx.tell(player, &joined);
        }
        let text = cx.render(player, &text!("queue.bar", place = place, title = title));
        cx.push(&ShowActionBar { player, text });
    }
}

fn call_up(cx: &mut Cx, player: Uuid) {
    cx.read(
        &ReadPlayer { player },
        move |defence: &mut Defence, cx, body| {
            let Some(index) = defence
                .queue
                .place_of(player)
                .and(defence.queue.index(player))
            else {
                return;
            };
            match defence.require_safe(cx, player, &body) {
                Ok(()) => defence.serve(cx, index),
                Err(obstacle) => defence.hold_turn(cx, index, &obstacle),
            }
        },
    );
}

fn announce_exit(cx: &mut Cx, player: Uuid, level: String, exit: QueueExit) {
    cx.view.publish(player, "td_queue_place", 0);
    cx.push(&AnnounceQueueLeave {
        player,
        level,
        exit,
    });
}
