//! Versus on a server: how players come to a match, and what it does to their rating.
//!
//! The queue, an accepted challenge and practice each make a line-up, which becomes a session once
//! it has an arena. `session/contest.rs` takes over from there.

mod leaderboard;
mod lineups;
mod menu;
mod missed;
mod offers;
mod practice;
mod queue;
mod ratings;
mod returning;
mod sends;
mod watching;

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_host::{Cx, Outcome, Routes, Text, text};
use rampart_protocol::Uuid;
use rampart_versus::{MatchSetup, Versus};

use crate::Defence;
use crate::content::Content;
use lineups::Lineup;
pub(crate) use missed::tell_or_keep;
pub(crate) use queue::{SIZES, size_named};
pub(crate) use ratings::{Footing, RatedMatch};
pub(crate) use watching::LAST_MATCH;

/// What commands take in place of a level's id, unless a level has it.
pub(crate) const NAME: &str = "versus";
/// With the map's id, it is the level of a match and of its replay. No other id has a dot.
const LEVEL_PREFIX: &str = "versus.";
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
    missed: missed::MissedNews,
    /// Grows whenever someone begins or ends waiting.
    revision: u64,
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    menu::routes(routes);
    queue::routes(routes);
    offers::routes(routes);
    practice::routes(routes);
    missed::routes(routes);
    leaderboard::routes(routes);
    sends::routes(routes);
    ratings::routes(routes);
    returning::routes(routes);
}

/// Whether this is the id of a match's level.
pub(crate) fn is_match(level: &str) -> bool {
    level.starts_with(LEVEL_PREFIX)
}

/// The refusal of a word that is none of `known`.
fn not_on_offer<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Text {
    let known = Vec::from_iter(known).join(", ");
    text!("versus.unknown", typed = typed, known = known)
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
}

fn tell_online(cx: &mut Cx, players: impl Iterator<Item = Uuid>, news: &Text) {
    for player in players {
        if cx.player(player).is_some() {
            cx.tell(player, news);
        }
    }
}
