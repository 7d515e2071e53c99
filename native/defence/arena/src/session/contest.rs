//! Who plays a versus match: their seats, their moves, and their coming and going.

use std::sync::Arc;

use rampart_defence::{Game, SQUARE_BLOCKS};
use rampart_host::{Cx, Outcome, Text, text};
use rampart_protocol::{AnnounceMatchStart, MatchFacts, Place, Uuid};
use rampart_versus::{Match, MatchSetup, Move, Plan, Refusal, Seat, Side};

use super::{Departure, Member, Role, Session, Stage};
use crate::versus::{Footing, tell_or_keep};

pub(crate) struct Contest {
    pub(crate) stakes: Stakes,
    pub(crate) setup: Arc<MatchSetup>,
    /// By side and seat. Bots have none.
    pub(super) names: [Vec<String>; 2],
    /// None in a recording.
    pub(crate) contenders: Vec<Contender>,
    /// Whether the late waves are near, and the players have been told.
    pub(super) is_warned: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Stakes {
    /// With the parties as they stood in the queue.
    Rated(Vec<Vec<Uuid>>, Footing),
    Friendly,
    Practice(Plan),
}

pub(crate) struct Contender {
    pub(crate) player: Uuid,
    pub(crate) seat: Seat,
    /// While they are away: when they forfeit.
    grace_end_tick: Option<u64>,
    /// The number of the menu of sends that they were last shown.
    pub(crate) send_menu: Option<u32>,
}

impl Stakes {
    pub(crate) fn is_rated(&self) -> bool {
        matches!(self, Self::Rated(..))
    }

    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Rated(..) => "rated",
            Self::Friendly => "friendly",
            Self::Practice(_) => "practice",
        }
    }
}

impl Contest {
    pub(super) fn new(
        setup: Arc<MatchSetup>,
        stakes: Stakes,
        (sides, names): (&[Vec<Uuid>; 2], [Vec<String>; 2]),
    ) -> Self {
        let of_side = |side: Side| {
            let players = sides[side.index()].iter().zip(0..);
            players.map(move |(&player, index)| Contender {
                player,
                seat: Seat {
                    side,
                    player: index,
                },
                grace_end_tick: None,
                send_menu: None,
            })
        };
        Self {
            stakes,
            setup,
            names,
            contenders: Side::BOTH.into_iter().flat_map(of_side).collect(),
            is_warned: false,
        }
    }

    pub(crate) fn contender(&self, player: Uuid) -> Option<&Contender> {
        self.contenders.iter().find(|it| it.player == player)
    }

    pub(crate) fn contender_mut(&mut self, player: Uuid) -> Option<&mut Contender> {
        self.contenders.iter_mut().find(|it| it.player == player)
    }

    pub(crate) fn side_name(&self, side: Side) -> Text {
        match &self.names[side.index()][..] {
            [] => text!("versus.bot"),
            names => Text::verbatim(names.join(", ")),
        }
    }

    pub(super) fn name(&self, seat: Seat) -> Option<&String> {
        self.names[seat.side.index()].get(usize::from(seat.player))
    }

    /// Whoever is nearest to forfeiting, with the tick at which they do.
    pub(super) fn absentee(&self) -> Option<(Seat, u64)> {
        let all = self.contenders.iter();
        let absent = all.filter_map(|it| Some((it.seat, it.grace_end_tick?)));
        absent.min_by_key(|it| it.1)
    }

    pub(super) fn facts(&self, game: u64) -> MatchFacts {
        let [red, blue] = Side::BOTH.map(|side| {
            let players = self.contenders.iter().filter(|it| it.seat.side == side);
            players.map(|it| it.player).collect()
        });
        MatchFacts {
            game,
            map: self.setup.id.clone(),
            red,
            blue,
            is_rated: self.stakes.is_rated(),
        }
    }
}

impl Session {
    pub(crate) fn versus(&self) -> Option<(&Contest, &Match)> {
        Some((self.contest.as_deref()?, &self.board.game.duel()?.played))
    }

    /// Of one who builds in a match.
    pub(crate) fn seat_of(&self, player: Uuid) -> Option<Seat> {
        let contender = self.contest.as_ref()?.contender(player)?;
        self.has_builder(player).then_some(contender.seat)
    }

    pub(crate) fn side_of(&self, player: Uuid) -> Side {
        self.seat_of(player).map_or(Side::Red, |it| it.side)
    }

    /// The game in which this player builds.
    pub(crate) fn game_of(&self, player: Uuid) -> &Game {
        self.board.game.of(self.side_of(player))
    }

    /// The sides of a match face each other, each from behind its own board.
    pub(crate) fn viewpoint(&self, player: Uuid) -> Place {
        match self.seat_of(player) {
            Some(seat) => self.plot.viewpoint_from_edge(seat.side == Side::Red),
            None => self.plot.viewpoint(),
        }
    }

    /// The x, y and z of the corner of a side's board.
    pub(crate) fn corner(&self, side: Side) -> [i32; 3] {
        let row = self.contest.as_ref().map(|it| it.setup.first_row(side));
        let origin = self.plot.origin;
        [
            origin.x,
            origin.y,
            origin.z + row.unwrap_or(0) * SQUARE_BLOCKS,
        ]
    }

    /// Such a match goes on, whoever leaves it. Its countdown is no time to pick one's opponents.
    pub(crate) fn is_match_under_way(&self) -> bool {
        let is_played = self.contest.is_some() && !self.kind.is_watched();
        is_played && self.stage == Stage::Playing && self.was_entered
    }

    /// Whether it is a match that is off if this player leaves now.
    pub(crate) fn hinges_on(&self, player: Uuid) -> bool {
        let is_over = matches!(self.stage, Stage::Over { .. });
        self.seat_of(player).is_some() && !is_over && !self.is_match_under_way()
    }

    /// Whether it is a match that keeps a seat for this player, who is away.
    pub(crate) fn awaits_return_of(&self, player: Uuid) -> bool {
        let contender = self.contest.as_ref().and_then(|it| it.contender(player));
        contender.is_some_and(|it| it.grace_end_tick.is_some())
            && self.is_match_under_way()
            && !self.has_builder(player)
    }

    /// Nobody sets the pace of a match against other players.
    pub(super) fn require_own_pace(&self) -> Outcome {
        match &self.contest {
            Some(contest) if contest.contenders.len() > 1 => Err(text!("versus.fixed_pace")),
            _ => Ok(()),
        }
    }

    /// Gives the gold that it cost or brought.
    pub(crate) fn make_move(&mut self, seat: Seat, wanted: Move) -> Result<u64, Text> {
        if self.is_paused() {
            return Err(text!("td.pause.refused"));
        }
        let duel = self.board.game.duel_mut().expect("it has seats");
        duel.played.act(seat, wanted).map_err(|refusal| {
            let text = text!(format!("td.refused.{}", refusal.id()));
            match (refusal, wanted) {
                (Refusal::SendLocked, Move::Send(kind)) => {
                    let first_tick = duel.played.setup().figures.send(kind).first_tick();
                    text.with("seconds", (first_tick - duel.played.tick()).div_ceil(20))
                }
                _ => text,
            }
        })
    }

    /// For a builder who has just been shown the boards. The last to come starts the countdown.
    pub(crate) fn admit_contender(&mut self, cx: &mut Cx, player: Uuid) {
        let Some(contest) = &mut self.contest else {
            return;
        };
        if let Some(contender) = contest.contender_mut(player) {
            contender.grace_end_tick = None;
        }
        let (count, facts) = (contest.contenders.len(), contest.facts(self.id));
        let here = self.with_role(Role::Builder).filter(|it| it.is_present());
        if !self.was_entered && here.count() == count {
            self.was_entered = true;
            self.start_countdown(cx);
            cx.push(&AnnounceMatchStart { facts });
        }
    }

    /// Whom this player plays against. Empty for anyone but a builder in a match.
    pub(super) fn opposition(&self, player: Uuid) -> Text {
        let Some((contest, seat)) = self.contest.as_ref().zip(self.seat_of(player)) else {
            return Text::verbatim("");
        };
        let rivals = contest.side_name(seat.side.other());
        text!("versus.welcome.subtitle", rivals = rivals)
    }

    /// The name of its level, and for a match that of its map and of its sides.
    pub(crate) fn title(&self, locale: &str) -> Text {
        let title = self.level.name(locale);
        let Some(contest) = &self.contest else {
            return Text::verbatim(title);
        };
        let [red, blue] = Side::BOTH.map(|side| contest.side_name(side));
        text!("versus.title", title = title, red = red, blue = blue)
    }

    pub(super) fn greet_in_match(&self, cx: &mut Cx, player: Uuid) {
        let (Some((contest, played)), Some(seat)) = (self.versus(), self.seat_of(player)) else {
            return cx.tell(player, &text!("td.spectator_welcome"));
        };
        if played.tick() > 0 {
            return cx.tell(player, &text!("versus.back"));
        }
        let rivals = contest.side_name(seat.side.other());
        let stakes = format!("versus.welcome.{}", contest.stakes.id());
        let seconds = contest.setup.figures.income_seconds;
        cx.tell(player, &text!(stakes, rivals = rivals));
        let other_seat = Seat {
            player: 1 - seat.player,
            ..seat
        };
        if let Some(partner) = contest.name(other_seat) {
            cx.tell(player, &text!("versus.welcome.partner", player = partner));
        }
        cx.tell(player, &text!("versus.welcome.build"));
        cx.tell(player, &text!("versus.welcome.send", seconds = seconds));
        cx.tell(player, &text!("versus.welcome.leave"));
    }

    pub(crate) fn leave_match(&mut self, cx: &mut Cx, member: &Member, departure: Departure) {
        let (player, seconds) = (member.player, self.content.settings.versus_grace_seconds);
        if member.role != Role::Builder || !self.is_match_under_way() {
            return;
        } else if departure == Departure::ForGood {
            return self.forfeit(cx, player);
        }
        let contest = self.contest.as_mut().expect("it is a match");
        let contender = contest.contender_mut(player).expect("they build in it");
        let end_tick = cx.tick() + u64::from(seconds) * 20;
        let end_tick = *contender.grace_end_tick.get_or_insert(end_tick);
        let seconds = end_tick.saturating_sub(cx.tick()) / 20;
        cx.tell(player, &text!("versus.away", seconds = seconds));
        self.show_banners(cx);
    }

    pub(crate) fn forfeit(&mut self, cx: &mut Cx, player: Uuid) {
        let contest = self.contest.as_mut();
        let Some(contender) = contest.and_then(|it| it.contender_mut(player)) else {
            return;
        };
        contender.grace_end_tick = None;
        let seat = contender.seat;
        self.go_on(cx);
        self.cut_countdown();
        if self.make_move(seat, Move::Forfeit).is_ok() {
            tell_or_keep(cx, player, text!("versus.you_forfeited"));
        }
        self.show_banners(cx);
    }

    /// Has those forfeit who have been away too long. True if the match is to be closed instead.
    pub(super) fn keep_grace(&mut self, cx: &mut Cx) -> bool {
        let Some(contest) = &self.contest else {
            return false;
        };
        if self.stage != Stage::Playing {
            return self.members.is_empty();
        } else if contest.absentee().is_none() {
            return false;
        }
        let is_late = |it: &&Contender| {
            it.grace_end_tick.is_some_and(|end| end <= cx.tick()) && !self.has_builder(it.player)
        };
        match contest.contenders.iter().find(is_late).map(|it| it.player) {
            // When everybody is gone, the fault is likely the network's.
            Some(_) if self.with_role(Role::Builder).next().is_none() => return true,
            Some(player) => self.forfeit(cx, player),
            None if cx.tick().is_multiple_of(20) => self.show_banners(cx),
            None => {}
        }
        false
    }
}
