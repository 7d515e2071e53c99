//! Matches that have their players, and wait for an arena and for all of them to be out of danger.

use std::sync::Arc;

use rampart_host::{Cx, Text, text};
use rampart_protocol::{GameEnding, QueueExit, ReadPlayer, Uuid};
use rampart_versus::MatchSetup;

use super::queue::{Party, announce_exit};
use super::{Matchmaking, REVIEW_TICKS};
use crate::Defence;
use crate::session::{Opening, Role, Stakes, play_sound};

pub(super) struct Lineup {
    setup: Arc<MatchSetup>,
    /// Bots play a side that is empty.
    sides: [Vec<Uuid>; 2],
    stakes: Stakes,
    /// Those who have waited longer for an arena. Once they are served, the next is kept for it.
    ahead: Vec<Uuid>,
    /// Once a player has been unable to come: until when the others wait.
    held_until_tick: Option<u64>,
    /// When it is next looked at.
    due_tick: u64,
    is_new: bool,
}

impl Lineup {
    pub(super) fn players(&self) -> impl Iterator<Item = Uuid> {
        self.sides.iter().flatten().copied()
    }
}

/// As they stood in the queue. None for a private match.
fn parties(stakes: &Stakes, size: u8) -> Vec<Party> {
    let Stakes::Rated(parties, _) = stakes else {
        return Vec::new();
    };
    let parties = parties.iter().cloned();
    parties.map(|players| Party { players, size }).collect()
}

impl Matchmaking {
    /// The arenas that are kept for matches.
    pub(crate) fn kept_arena_count(&self) -> usize {
        self.lineups.iter().filter(|it| it.ahead.is_empty()).count()
    }

    pub(super) fn lineup_of(&self, player: Uuid) -> Option<usize> {
        let mut lineups = self.lineups.iter();
        lineups.position(|it| it.players().any(|it| it == player))
    }
}

impl Defence {
    /// Takes its players out of whatever they were waiting for in versus.
    pub(super) fn line_up_privately(
        &mut self,
        cx: &mut Cx,
        setup: Arc<MatchSetup>,
        sides: [Vec<Uuid>; 2],
        stakes: Stakes,
    ) {
        for &player in sides.iter().flatten() {
            if self.leave_versus_queue(cx, player, QueueExit::Left) {
                cx.tell(player, &text!("queue.left"));
            }
        }
        self.line_up(cx, setup, sides, stakes);
    }

    pub(super) fn line_up(
        &mut self,
        cx: &mut Cx,
        setup: Arc<MatchSetup>,
        sides: [Vec<Uuid>; 2],
        stakes: Stakes,
    ) {
        for &player in sides.iter().flatten().filter(|_| stakes.is_rated()) {
            cx.tell(player, &text!("versus.queue.found"));
            play_sound(cx, player, "block.note_block.pling");
        }
        self.versus.revision += 1;
        self.versus.lineups.push(Lineup {
            setup,
            sides,
            stakes,
            ahead: self.queue.players().collect(),
            held_until_tick: None,
            due_tick: 0,
            is_new: true,
        });
    }

    /// True if the player was in one. Those who came from the queue are back at its head.
    pub(super) fn break_up_lineup(&mut self, cx: &mut Cx, leaver: Uuid) -> bool {
        let Some(index) = self.versus.lineup_of(leaver) else {
            return false;
        };
        let lineup = self.versus.lineups.remove(index);
        let parties = parties(&lineup.stakes, lineup.setup.layout.players);
        self.versus.parties.splice(..0, parties);
        self.versus.revision += 1;
        let news = match lineup.stakes.is_rated() {
            true => text!("versus.queue.fell_through"),
            false => text!("versus.called_off", player = cx.name(leaver)),
        };
        super::tell_online(cx, lineup.players().filter(|&it| it != leaver), &news);
        true
    }

    /// For a match whose players have not all arrived. It costs nobody anything.
    pub(crate) fn call_off_match(&mut self, cx: &mut Cx, id: u64, leaver: Uuid) {
        let Some(session) = self.sessions.get_mut(id) else {
            return;
        };
        let news = text!("versus.called_off", player = cx.name(leaver));
        for member in &session.members {
            cx.tell(member.player, &news);
        }
        let contest = session.contest.iter();
        let all = contest.flat_map(|it| parties(&it.stakes, it.setup.layout.players));
        let mut parties = Vec::from_iter(all);
        parties.retain(|party| party.players.iter().all(|&it| session.has_builder(it)));
        self.close(cx, id, GameEnding::Abandoned);
        if self.lobby.closure().is_none() {
            self.requeue(cx, parties);
        }
    }

    pub(super) fn advance_lineups(&mut self, cx: &mut Cx) {
        let mut unused_count = self.unused_arena_count();
        for lineup in &mut self.versus.lineups {
            let queue = &self.queue;
            lineup
                .ahead
                .retain(|&it| queue.players().any(|at| at == it));
            let is_new = std::mem::take(&mut lineup.is_new);
            if lineup.ahead.is_empty() && unused_count > 0 {
                unused_count -= 1;
                if lineup.due_tick <= cx.tick() {
                    lineup.due_tick = cx.tick() + REVIEW_TICKS;
                    call_up(cx, lineup.players().collect(), 0);
                }
            } else if is_new && queue.players().count() >= unused_count {
                for player in lineup.players() {
                    cx.tell(player, &text!("versus.queue.no_arena"));
                }
            }
        }
    }

    fn hold_lineup(&mut self, cx: &mut Cx, index: usize, player: Uuid, obstacle: &Text) {
        let seconds = self.content.settings.queue_turn_seconds;
        let lineup = &mut self.versus.lineups[index];
        match lineup.held_until_tick {
            Some(until_tick) if cx.tick() < until_tick => {}
            Some(_) => drop(self.drop_from_queue(cx, player, obstacle)),
            None => {
                lineup.held_until_tick = Some(cx.tick() + u64::from(seconds) * 20);
                let news = text!("versus.held", player = cx.name(player), seconds = seconds);
                lineup.players().for_each(|it| cx.tell(it, &news));
                cx.tell(player, obstacle);
            }
        }
    }

    fn open_match(&mut self, cx: &mut Cx, index: usize) {
        let lineup = self.versus.lineups.remove(index);
        self.versus.revision += 1;
        let (size, is_rated) = (lineup.setup.layout.players, lineup.stakes.is_rated());
        let players = Vec::from_iter(lineup.players());
        let line = (lineup.setup, &lineup.sides, lineup.stakes);
        let opening = Opening::contested(cx, &self.content, line);
        let id = self.add_session(cx, opening);
        for &player in &players {
            self.enrol(cx, id, player, Role::Builder);
        }
        for &player in players.iter().filter(|_| is_rated) {
            announce_exit(cx, player, size, QueueExit::Served);
        }
    }
}

/// Looks at each player in turn, from the one at `place`, and opens the match if all can come.
fn call_up(cx: &mut Cx, players: Vec<Uuid>, place: usize) {
    let player = players[place];
    cx.read(
        &ReadPlayer { player },
        move |defence: &mut Defence, cx, body| {
            let is_it = |&it: &usize| defence.versus.lineups[it].players().eq(players.clone());
            let Some(index) = defence.versus.lineup_of(player).filter(is_it) else {
                return;
            };
            let safe = defence.require_safe(cx, player, &body);
            match safe.and_then(|()| defence.require_no_maintenance(cx, player)) {
                Err(obstacle) => defence.hold_lineup(cx, index, player, &obstacle),
                Ok(()) if place + 1 < players.len() => call_up(cx, players, place + 1),
                Ok(()) if defence.unused_arena_count() > 0 => defence.open_match(cx, index),
                Ok(()) => {}
            }
        },
    );
}
