//! `/td queue versus`: who waits for opponents, and who meets whom.

use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::{AnnounceQueueJoin, AnnounceQueueLeave, QueueExit, ShowActionBar, Uuid};

use super::{Footing, LEVEL_PREFIX, Matchmaking, ratings, tell_online};
use crate::Defence;
use crate::queue::REMINDER_TICKS;
use crate::session::Stakes;

pub(super) const PERMISSION: &str = "rampart.td.queue.versus";
/// As they are typed, for one and for two players on a side.
pub(crate) const SIZES: [&str; 2] = ["1v1", "2v2"];

/// A player, or two friends who are to share a side.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Party {
    pub(super) players: Vec<Uuid>,
    /// Of a side.
    pub(super) size: u8,
}

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td queue versus [size] [player]", Defence::queue_as_typed)
        .for_everyone()
        .complete(|_: &Defence, _, _| SIZES.map(str::to_owned).into());
}

pub(crate) fn size_named(typed: &str) -> Result<u8, Text> {
    let found = (1..).zip(SIZES).find(|it| it.1.eq_ignore_ascii_case(typed));
    let size = found.map(|it| it.0);
    size.ok_or_else(|| text!("versus.unknown_size", typed = typed))
}

/// What the Java API gives as the level of this queue.
pub(super) fn queue_id(size: u8) -> String {
    format!("{LEVEL_PREFIX}{size}v{size}")
}

pub(super) fn announce_exit(cx: &mut Cx, player: Uuid, size: u8, exit: QueueExit) {
    if cx.player(player).is_some() {
        cx.view.publish(player, "td_versus_queue_place", 0);
        let level = queue_id(size);
        cx.push(&AnnounceQueueLeave {
            player,
            level,
            exit,
        });
    }
}

/// The parties of the first two sides that are full, by their places.
fn first_two_sides(parties: &[Party], size: u8) -> Option<[Vec<usize>; 2]> {
    let (mut full, mut lone) = (Vec::new(), None);
    for (index, party) in parties.iter().enumerate().filter(|it| it.1.size == size) {
        if party.players.len() == usize::from(size) {
            full.push(vec![index]);
        } else if let Some(earlier) = lone.take() {
            full.push(vec![earlier, index]);
        } else {
            lone = Some(index);
        }
    }
    full.truncate(2);
    full.try_into().ok()
}

impl Matchmaking {
    /// Those who wait for opponents in matches of this size, the first come first.
    pub(crate) fn queued(&self, size: u8) -> impl Iterator<Item = Uuid> {
        let parties = self.parties.iter().filter(move |it| it.size == size);
        parties.flat_map(|it| it.players.iter().copied())
    }

    /// Those too who only lack an arena.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = Uuid> {
        let queued = self.parties.iter().flat_map(|it| &it.players).copied();
        let lined_up = self.lineups.iter().flat_map(|it| it.players());
        lined_up.chain(queued)
    }

    pub(crate) fn is_waiting(&self, player: Uuid) -> bool {
        self.waiting().any(|it| it == player)
    }

    fn party_of(&self, player: Uuid) -> Option<usize> {
        let mut parties = self.parties.iter();
        parties.position(|it| it.players.contains(&player))
    }

    /// `key` with the player's place, if they wait for opponents.
    fn describe_place(&self, key: &'static str, player: Uuid) -> Option<Text> {
        let size = self.parties[self.party_of(player)?].size;
        let place = self.queued(size).position(|it| it == player)? + 1;
        let text = text!(key, size = size, place = place);
        Some(text.with("count", self.queued(size).count()))
    }

    /// For a player who waits.
    pub(crate) fn describe_wait(&self, player: Uuid) -> Text {
        let place = self.describe_place("versus.queue.place", player);
        place.unwrap_or_else(|| text!("versus.queue.no_arena"))
    }
}

impl Defence {
    fn queue_as_typed(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, size) = (call.player()?, call.get("size").map_or(Ok(1), size_named)?);
        match call.get("player") {
            None => self.queue_for_versus(cx, player, size),
            Some(_) if size == 1 => return Err(text!("versus.queue.no_partner")),
            Some(_) => self.offer(cx, [vec![player, call.target(cx)?], Vec::new()]),
        }
        Ok(())
    }

    /// Or tells them why not.
    pub(crate) fn queue_for_versus(&mut self, cx: &mut Cx, player: Uuid, size: u8) {
        self.when_free(cx, (player, PERMISSION), move |defence, cx| {
            defence.queue_alone(cx, player, size)
        });
    }

    /// For a player who may enter a match. One who waits there already is told their place.
    pub(crate) fn queue_alone(&mut self, cx: &mut Cx, player: Uuid, size: u8) -> Outcome {
        let waits = self.versus.queued(size).any(|it| it == player);
        if waits || self.versus.lineup_of(player).is_some() {
            cx.tell(player, &self.versus.describe_wait(player));
            return Ok(());
        }
        let players = vec![player];
        self.queue_party(cx, Party { players, size })
    }

    pub(super) fn queue_party(&mut self, cx: &mut Cx, party: Party) -> Outcome {
        self.content.versus_maps(party.size)?;
        for &player in &party.players {
            self.leave_versus_queue(cx, player, QueueExit::Left);
        }
        self.versus.parties.push(party.clone());
        self.welcome_party(cx, &party);
        self.pair_up(cx);
        Ok(())
    }

    /// Puts parties whose match has fallen through back at the head of the queue.
    pub(super) fn requeue(&mut self, cx: &mut Cx, parties: Vec<Party>) {
        self.versus.parties.splice(..0, parties.iter().cloned());
        parties.iter().for_each(|it| self.welcome_party(cx, it));
    }

    fn welcome_party(&mut self, cx: &mut Cx, party: &Party) {
        self.versus.revision += 1;
        for &player in &party.players {
            cx.tell(player, &self.versus.describe_wait(player));
            let ahead = self.versus.queued(party.size).position(|it| it == player);
            cx.push(&AnnounceQueueJoin {
                player,
                level: queue_id(party.size),
                place: ahead.unwrap_or(0) as u32 + 1,
            });
        }
    }

    /// True if they were waiting. A friend who queued with them leaves too.
    pub(crate) fn leave_versus_queue(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        exit: QueueExit,
    ) -> bool {
        let was_lined_up = self.break_up_lineup(cx, player);
        let Some(index) = self.versus.party_of(player) else {
            return was_lined_up;
        };
        let party = self.versus.parties.remove(index);
        self.versus.revision += 1;
        let partners = party.players.iter().copied().filter(|&it| it != player);
        tell_online(cx, partners, &text!("versus.queue.partner_left"));
        for &member in &party.players {
            announce_exit(cx, member, party.size, exit);
        }
        true
    }

    pub(super) fn review_versus_queue(&mut self, cx: &mut Cx) {
        if self.versus.waiting().next().is_none() {
            return;
        }
        // A panic may have cut a quit short.
        let gone = self.versus.waiting().filter(|&it| cx.player(it).is_none());
        for player in Vec::from_iter(gone) {
            self.leave_versus_queue(cx, player, QueueExit::Left);
        }
        if !cx.enabled() {
            self.empty_queue(cx, &text!("command.switched_off"));
        }
        self.pair_up(cx);
        if cx.tick().is_multiple_of(REMINDER_TICKS) {
            for player in self.versus.waiting() {
                let place = self.versus.describe_place("versus.queue.bar", player);
                let bar = place.unwrap_or_else(|| text!("versus.queue.arena_bar"));
                let text = cx.render(player, &bar);
                cx.push(&ShowActionBar { player, text });
            }
        }
    }

    fn pair_up(&mut self, cx: &mut Cx) {
        for size in [1, 2] {
            while let Some(places) = first_two_sides(&self.versus.parties, size) {
                let map = self.content.random_versus_map(cx, size);
                match map.and_then(|setup| Ok((setup, self.content.versus()?.rating))) {
                    Ok((setup, rules)) => {
                        let (sides, parties) = self.take_sides(cx, places);
                        let footing = Footing::of(cx, rules, &sides.concat());
                        self.line_up(cx, setup, sides, Stakes::Rated(parties, footing));
                    }
                    // A reload has taken the maps away.
                    Err(refusal) => {
                        for player in Vec::from_iter(self.versus.queued(size)) {
                            self.drop_from_queue(cx, player, &refusal);
                        }
                    }
                }
            }
        }
    }

    /// Gives the players of each side, and their parties.
    fn take_sides(&mut self, cx: &Cx, places: [Vec<usize>; 2]) -> ([Vec<Uuid>; 2], Vec<Vec<Uuid>>) {
        let (parties, mut taken) = (&mut self.versus.parties, places.concat());
        let players = |index: &usize| parties[*index].players.clone();
        let mut sides = places.map(|side| Vec::from_iter(side.iter().flat_map(players)));
        // Of four strangers, the best plays with the weakest.
        if taken.len() == 4 {
            let mut all = sides.concat();
            all.sort_by_key(|&it| ratings::gain(cx, it));
            sides = [vec![all[0], all[3]], vec![all[1], all[2]]];
        }
        taken.sort_unstable();
        let found = taken.iter().map(players).collect();
        for &index in taken.iter().rev() {
            parties.remove(index);
        }
        (sides, found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn queue(parties: &[(u8, usize)]) -> Vec<Party> {
        let party = |&(size, count): &(u8, usize)| Party {
            players: vec![Uuid::nil(); count],
            size,
        };
        parties.iter().map(party).collect()
    }

    #[test]
    fn the_first_two_of_a_size_meet() {
        let parties = queue(&[(1, 1), (2, 1), (1, 1), (1, 1)]);
        assert_eq!(first_two_sides(&parties, 1), Some([vec![0], vec![2]]));
        assert_eq!(first_two_sides(&parties, 2), None);
    }

    #[test]
    fn friends_are_never_parted() {
        let sides = |parties: &[_]| first_two_sides(&queue(parties), 2);
        let (lone, pair) = ((2, 1), (2, 2));
        assert_eq!(sides(&[lone, pair]), None);
        assert_eq!(sides(&[lone, pair, pair]), Some([vec![1], vec![2]]));
        assert_eq!(sides(&[lone, pair, lone]), Some([vec![1], vec![0, 2]]));
    }
}
