//! Versus on a server: how players come to a match, and what it does to their rating.
//!
//! The queue, an accepted challenge and practice each make a line-up, which becomes a session once
//! it has an arena. `session/contest.rs` takes over from there.

mod leaderboard;
mod lineups;
mod menu;
mod offers;
mod queue;
mod ratings;
mod returning;
mod sends;
mod watching;

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_content::unknown;
use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::Uuid;
use rampart_versus::{MatchSetup, Plan, Versus};

use crate::Defence;
use crate::content::Content;
use crate::session::Stakes;
use lineups::Lineup;
pub(crate) use queue::{SIZES, size_named};
pub(crate) use ratings::{Footing, RatedMatch};
pub(crate) use watching::LAST_MATCH;

/// What commands take in place of a level's id, unless a level has it.
pub(crate) const NAME: &str = "versus";
/// With the map's id, it is the level of a match and of its replay. No other id has a dot.
const LEVEL_PREFIX: &str = "versus.";
const PRACTICE_PERMISSION: &str = "rampart.td.versus.practice";
/// It mixes towers and sends, and is beaten more easily than `adaptive`.
const PRACTICE_PLAN: Plan = Plan::Even;
/// How often those who wait are looked at.
const REVIEW_TICKS: u64 = 10;

#[derive(Default)]
pub(crate) struct Matchmaking {
    /// The first come first. Those of a line-up are no longer here.
    parties: Vec<queue::Party>,
    /// The oldest first.
    lineups: Vec<Lineup>,
    offers: offers::Offers,
    ratings: ratings::Ratings,
    /// Grows whenever someone begins or ends waiting.
    revision: u64,
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    menu::routes(routes);
    queue::routes(routes);
    offers::routes(routes);
    routes
        .command("td versus practice [map] [bot]", Defence::practise_as_typed)
        .for_everyone()
        .complete(|defence: &Defence, _, name| match name {
            "map" => {
                let setups = defence.content.versus.iter().flat_map(|it| &it.setups);
                setups.map(|it| it.id.clone()).collect()
            }
            _ => Plan::ALL.map(|it| it.id().to_owned()).into(),
        });
    leaderboard::routes(routes);
    sends::routes(routes);
    ratings::routes(routes);
    returning::routes(routes);
}

/// Whether this is the id of a match's level.
pub(crate) fn is_match(level: &str) -> bool {
    level.starts_with(LEVEL_PREFIX)
}

/// For menus and signs, which lead to what a command does.
fn require_permission(cx: &Cx, player: Uuid, permission: &str) -> Outcome {
    match cx.permitted(player, permission) {
        _ if !cx.enabled() => Err(text!("command.switched_off")),
        true => Ok(()),
        false => Err(text!("command.forbidden", permission = permission)),
    }
}

impl Matchmaking {
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }
}

impl Content {
    pub(crate) fn versus(&self) -> Result<&Versus, Text> {
        let versus = self.versus.as_ref();
        versus.ok_or_else(|| text!("versus.unavailable"))
    }

    /// The maps with this many players on a side. There is at least one.
    pub(crate) fn versus_maps(&self, size: u8) -> Result<Vec<&Arc<MatchSetup>>, Text> {
        let setups = self.versus()?.setups.iter();
        let maps = Vec::from_iter(setups.filter(|it| it.layout.players == size));
        match maps.is_empty() {
            true => Err(text!("versus.no_map", size = size)),
            false => Ok(maps),
        }
    }

    fn random_versus_map(&self, cx: &mut Cx, size: u8) -> Result<Arc<MatchSetup>, Text> {
        let maps = self.versus_maps(size)?;
        Ok(maps[(cx.random_seed() % maps.len() as u64) as usize].clone())
    }

    /// The texts and the towers of a match, in the form that tools and scenes take.
    pub(crate) fn match_level(&self, setup: &MatchSetup) -> Arc<Level> {
        let texts = self.catalogue.texts().clone();
        let mut level = Level::of_map(setup.id.clone(), setup.board.clone(), texts);
        level.id = format!("{LEVEL_PREFIX}{}", setup.id);
        Arc::new(level)
    }
}

impl Defence {
    /// For every tick.
    pub(crate) fn advance_versus(&mut self, cx: &mut Cx) {
        self.advance_ratings(cx);
        if cx.tick().is_multiple_of(REVIEW_TICKS) {
            self.review_offers(cx);
            self.review_versus_queue(cx);
        }
        self.advance_lineups(cx);
    }

    /// Whether a word that stands for a level means versus.
    pub(crate) fn names_versus(&self, typed: &str) -> bool {
        typed.eq_ignore_ascii_case(NAME) && self.level(typed).is_err()
    }

    /// The size of the queue that a word in place of a level means: `versus`, or a queue's id.
    pub(crate) fn versus_queue_named(&self, typed: &str) -> Option<u8> {
        let by_id = |&size: &u8| typed.eq_ignore_ascii_case(&queue::queue_id(size));
        (1..=2)
            .find(by_id)
            .or(self.names_versus(typed).then_some(1))
    }

    /// Runs `then` for a player who may enter a match, and tells them of any refusal.
    fn when_free(
        &mut self,
        cx: &mut Cx,
        (player, permission): (Uuid, &'static str),
        then: impl FnOnce(&mut Self, &mut Cx) -> Outcome + Send + 'static,
    ) {
        self.leave_decided_game(cx, player);
        self.when_safe(cx, player, move |defence, cx| {
            require_permission(cx, player, permission)?;
            defence.require_no_maintenance(cx, player)?;
            defence.require_no_match_to_rejoin(player)?;
            then(defence, cx)
        });
    }

    fn practise_as_typed(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, versus) = (call.player()?, self.content.versus()?);
        let refusal = |cause: String| text!("versus.unknown", cause = cause);
        let setup = call.get("map").map(|typed| versus.setup_named(typed));
        let setup = setup.transpose().map_err(refusal)?.cloned();
        let plan = call.get("bot").map_or(Ok(PRACTICE_PLAN), |typed| {
            let mut plans = Plan::ALL.into_iter();
            let plan = plans.find(|it| it.id().eq_ignore_ascii_case(typed));
            plan.ok_or_else(|| refusal(unknown("bot", typed, Plan::ALL.map(Plan::id))))
        })?;
        self.practise(cx, player, setup, plan);
        Ok(())
    }

    fn practise(&mut self, cx: &mut Cx, player: Uuid, map: Option<Arc<MatchSetup>>, plan: Plan) {
        self.when_free(cx, (player, PRACTICE_PERMISSION), move |defence, cx| {
            let content = &defence.content;
            let any = |_| content.random_versus_map(cx, 1);
            let setup = map.ok_or(()).or_else(any)?;
            let sides = [vec![player], Vec::new()];
            defence.line_up_privately(cx, setup, sides, Stakes::Practice(plan));
            Ok(())
        });
    }
}
