//! A player's trip to the bot's game, which they watch as they would any recording.

use rampart_host::{Cx, Outcome, Sender, Text, text};
use rampart_protocol::{Contents, PlayerDied, ReadContents, ReadPlayer, Stack, Uuid};

use super::{Doctor, Finding, Verdict, ground, sample};
use crate::Defence;
use crate::session::Opening;
use crate::tools::Tool;

const BOARD_CHECK: &str = "board";
/// By then the first towers stand.
const BOARD_TICKS: u64 = 100;
/// How long a plugin that swaps inventories late is waited for.
const LATE_TICKS: u64 = 100;
const LOOK_TICKS: u64 = 5;

type Slots = Vec<Option<Stack>>;

pub(super) struct Trip {
    player: Uuid,
    game: u64,
    /// As last seen before they left.
    inventory: Slots,
    /// What their cursor and their open view held then, which its closing may add to a slot.
    loose: Vec<Stack>,
    world: String,
    has_left: bool,
    /// Whether the way to the board failed, rather than that they gave it up.
    was_turned_away: bool,
    arrival_tick: Option<u64>,
}

impl Trip {
    /// Sends the player home, if they are still in its game.
    pub(super) fn call_off(&self, defence: &mut Defence, cx: &mut Cx) {
        if self.is_seated(defence) {
            defence.leave(cx, self.player);
        }
    }

    fn is_seated(&self, defence: &Defence) -> bool {
        let session = defence.sessions.of(self.player);
        session.is_some_and(|it| it.id == self.game)
    }
}

impl Doctor {
    fn trip_of(&mut self, player: Uuid) -> Option<&mut Trip> {
        let trip = self.run.as_mut()?.trip.as_mut();
        trip.filter(|it| it.player == player)
    }

    pub(crate) fn note_refusal(&mut self, player: Uuid, refusal: &Text) {
        if let Some(trip) = self.trip_of(player) {
            trip.was_turned_away |= *refusal == text!("td.join.failed");
        }
    }
}

/// What a death drops is no loss of ours, and to restore it would double it.
pub(super) fn end_at_death(defence: &mut Defence, cx: &mut Cx, event: &PlayerDied) {
    if defence.doctor.trip_of(event.player).is_some() {
        defence.end_check(cx, Verdict::Warn, text!("doctor.trip.left"));
    }
}

pub(super) fn begin(defence: &mut Defence, cx: &mut Cx) {
    sample::load(defence, cx, |defence, cx| {
        let Sender::Player(player) = super::reader(cx, defence.doctor.run().asker) else {
            return defence.end_check(cx, Verdict::Warn, text!("doctor.trip.left"));
        };
        let doctor = &defence.doctor;
        doctor.ask(cx, &ReadPlayer { player }, move |defence, cx, body| {
            let safe = defence.require_safe(cx, player, &body);
            if let Err(refusal) = safe.and_then(|()| open(defence, cx, player)) {
                cx.tell(player, &refusal);
                return defence.end_check(cx, Verdict::Warn, text!("doctor.trip.refused"));
            }
            follow(defence, cx);
        });
    });
}

fn open(defence: &mut Defence, cx: &mut Cx, player: Uuid) -> Outcome {
    defence.require_no_match_to_rejoin(player)?;
    if defence.passages.is_away(player) {
        return Err(text!("td.join.in_game"));
    } else if defence.versus.is_waiting(player) || defence.queue.place_of(player).is_some() {
        return Err(text!("doctor.trip.queued"));
    } else if defence.queue.players().count() >= defence.free_arena_count() {
        // It takes no arena from those who wait for one.
        return Err(text!("td.join.server_full"));
    }
    let (sample, level) = (sample::loaded(defence), sample::level(defence));
    let opening = Opening::watched(&level, "Rampart".into(), sample.into_script());
    let game = defence.open_game(cx, player, opening)?.id;
    defence.doctor.run().trip = Some(Trip {
        player,
        game,
        inventory: Slots::new(),
        loose: Vec::new(),
        world: String::new(),
        has_left: false,
        was_turned_away: false,
        arrival_tick: None,
    });
    Ok(())
}

/// Looks at the player in each tick, until they are home.
fn follow(defence: &mut Defence, cx: &mut Cx) {
    let player = trip(defence).player;
    let Some(world) = cx.player(player).map(|it| it.world.to_string()) else {
        return defence.end_check(cx, Verdict::Warn, text!("doctor.trip.left"));
    };
    let doctor = &defence.doctor;
    doctor.ask(
        cx,
        &ReadContents { player },
        move |defence, cx, contents| {
            let game = defence.sessions.of(player).map(|it| it.id);
            let is_away = defence.passages.is_away(player);
            let trip = trip(defence);
            let is_seated = game == Some(trip.game);
            trip.has_left |= is_away;
            if !trip.has_left {
                (trip.inventory, trip.world) = (contents.inventory.clone(), world.clone());
                trip.loose = loose(&contents).cloned().collect();
            }
            if game.is_some() && !is_seated {
                return defence.end_check(cx, Verdict::Warn, text!("doctor.trip.left"));
            } else if !is_seated && !is_away {
                return judge(defence, cx, &contents.inventory, &world);
            }
            defence.doctor.wait(cx, 1, follow);
            if defence.playing(player).is_some() {
                show_round(defence, cx, player);
            }
        },
    );
}

fn show_round(defence: &mut Defence, cx: &mut Cx, player: Uuid) {
    let seconds = defence.content.doctor.trip_seconds;
    match cx.tick() - *trip(defence).arrival_tick.get_or_insert(cx.tick()) {
        0 => cx.tell(player, &text!("doctor.board.sights", seconds = seconds)),
        BOARD_TICKS => check_board(defence, cx, player),
        ticks if ticks >= u64::from(seconds) * 20 => defence.leave(cx, player),
        _ => {}
    }
}

/// Only the player can tell what their client draws. This is whether it was given anything to.
fn check_board(defence: &mut Defence, cx: &mut Cx, player: Uuid) {
    let session = defence.playing(player).expect("they are watching it");
    let is_connected = session
        .member(player)
        .is_some_and(|it| it.connection.is_some());
    let read = ground::entities_on(&session.plot);
    defence.doctor.ask(cx, &read, move |defence, cx, entities| {
        let (verdict, key) = match defence.figures.are_packets() {
            true if is_connected => (Verdict::Pass, "doctor.board.packets"),
            false if defence.figures.failure().is_some() => (Verdict::Fail, "doctor.board.unsent"),
            true => (Verdict::Fail, "doctor.board.unsent"),
            false if entities.is_empty() => (Verdict::Fail, "doctor.board.empty"),
            false => (Verdict::Pass, "doctor.board.entities"),
        };
        let (id, text) = (BOARD_CHECK, text!(key));
        defence.note_finding(cx, Finding { id, verdict, text });
    });
}

/// One who leaves before the first towers stand must not take the board for checked.
fn note_unseen_board(defence: &mut Defence, cx: &mut Cx) {
    let (id, verdict, text) = (BOARD_CHECK, Verdict::Warn, text!("doctor.board.unseen"));
    let is_checked = defence.doctor.run().findings.iter().any(|it| it.id == id);
    if trip(defence).arrival_tick.is_some() && !is_checked {
        defence.note_finding(cx, Finding { id, verdict, text });
    }
}

fn judge(defence: &mut Defence, cx: &mut Cx, inventory: &Slots, world: &str) {
    note_unseen_board(defence, cx);
    let trip = trip(defence);
    let count = changed_slot_count(trip, inventory);
    let (verdict, text) = if count > 0 {
        (Verdict::Fail, text!("doctor.trip.changed", count = count))
    } else if trip.arrival_tick.is_none() && trip.was_turned_away {
        (Verdict::Fail, text!("doctor.trip.turned_away"))
    } else if trip.arrival_tick.is_none() {
        (Verdict::Warn, text!("doctor.trip.refused"))
    } else if trip.world != world {
        (Verdict::Warn, text!("doctor.trip.elsewhere"))
    } else {
        let last_tick = cx.tick() + LATE_TICKS;
        return watch_at_home(defence, cx, last_tick);
    };
    defence.end_check(cx, verdict, text);
}

/// They may use and move their things by now, so only the loss of all counts. That is what a late
/// plugin does, since it loads the empty hands with which they left.
fn watch_at_home(defence: &mut Defence, cx: &mut Cx, last_tick: u64) {
    let is_empty = |slots: &Slots| slots.iter().all(Option::is_none);
    let Trip {
        player,
        ref inventory,
        ref world,
        ..
    } = *trip(defence);
    let is_there = cx.player(player).is_some_and(|it| *it.world == **world);
    let had_nothing = is_empty(inventory);
    if had_nothing || !is_there || defence.passages.is_in_game(player) || cx.tick() >= last_tick {
        return defence.end_check(cx, Verdict::Pass, text!("doctor.trip.passed"));
    }
    let doctor = &defence.doctor;
    doctor.ask(
        cx,
        &ReadContents { player },
        move |defence, cx, contents| {
            if is_empty(&contents.inventory) && loose(&contents).next().is_none() {
                return defence.end_check(cx, Verdict::Fail, text!("doctor.trip.emptied"));
            }
            let again = move |it: &mut Defence, cx: &mut Cx| watch_at_home(it, cx, last_tick);
            defence.doctor.wait(cx, LOOK_TICKS, again);
        },
    );
}

fn loose(contents: &Contents) -> impl Iterator<Item = &Stack> {
    contents.top.iter().flatten().chain(&contents.cursor)
}

/// A gift or a reward may have filled an empty slot meanwhile, but no tool may.
fn changed_slot_count(trip: &Trip, after: &Slots) -> usize {
    let kind = |stack: &Stack| Stack {
        handle: 0,
        amount: 1,
        ..stack.clone()
    };
    let is_kept = |before: &Stack, after: &Stack| {
        let loose = trip.loose.iter().filter(|it| kind(it) == kind(before));
        let most = before.amount + loose.map(|it| it.amount).sum::<u32>();
        kind(after) == kind(before) && (before.amount..=most).contains(&after.amount)
    };
    let is_changed = |(before, after): &(&Option<Stack>, &Option<Stack>)| match before {
        Some(before) => !after.as_ref().is_some_and(|it| is_kept(before, it)),
        None => after.as_ref().is_some_and(Tool::is_one),
    };
    trip.inventory.iter().zip(after).filter(is_changed).count()
}

fn trip(defence: &mut Defence) -> &mut Trip {
    let trip = defence.doctor.run().trip.as_mut();
    trip.expect("it is under way")
}
