//! An opponent to practise against. Of the other side it knows only the income.

use std::cmp::Reverse;
use std::collections::VecDeque;

use garde::Validate;
use rampart_content::within;
use rampart_defence::bot::Defender;
use rampart_defence::{Action, Wave};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::{Match, MatchSetup, Move, Seat, SendKind, TICKS_PER_SECOND};

/// How long before an enemy can come the bot starts to build against it.
const FORESIGHT_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// The payments that the other side is feared to save up for one attack.
const SAVED_PAYMENT_COUNT: u64 = 2;
/// It picks by chance among this many of the dearest sends that it can pay for.
const CHOICE_COUNT: usize = 3;
/// After it has found nothing to buy, so that saving costs little thought.
const REST_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Validate)]
pub struct BotFigures {
    #[garde(custom(within(1..=1200)))]
    pub click_ticks: u32,
    /// How many times over the adaptive plan wants to kill the attack that it fears.
    #[garde(custom(within(0.0..=100.0)))]
    pub margin: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Plan {
    /// Builds until it can stop what the other side can afford, and sends with the rest.
    Adaptive,
    /// Spends as much on sends as on towers.
    Even,
    /// Never sends.
    Builder,
    /// Never builds.
    Sender,
}

impl Plan {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone)]
pub struct Bot {
    seat: Seat,
    plan: Plan,
    figures: BotFigures,
    defender: Defender,
    random: SplitMix64,
    /// The rest of a purchase that takes several clicks.
    pending: VecDeque<Action>,
    due_tick: u32,
    tower_gold: u64,
    send_gold: u64,
}

impl Bot {
    pub fn new(setup: &MatchSetup, seat: Seat, plan: Plan, figures: BotFigures, seed: u64) -> Self {
        Self {
            seat,
            plan,
            figures,
            defender: Defender::new(&setup.board.map),
            random: SplitMix64::seed_from_u64(seed),
            pending: VecDeque::new(),
            due_tick: 0,
            tower_gold: 0,
            send_gold: 0,
        }
    }

    /// Call it before each step. Between two clicks it only compares the time.
    pub fn play(&mut self, played: &mut Match) {
        if played.tick() < self.due_tick {
            return;
        }
        let click = self.choose(played);
        let made = click.and_then(|click| Some((click, played.act(self.seat, click).ok()?)));
        self.due_tick = played.tick() + self.figures.click_ticks;
        match made {
            Some((Move::Send(_), price)) => self.send_gold += price,
            // The square is filled at once, before an enemy or a partner takes it.
            Some((Move::Build(Action::Sell { .. }), _)) => {
                self.due_tick = played.tick();
                self.play(played);
            }
            Some((_, price)) => self.tower_gold += price,
            None => self.due_tick += REST_TICKS,
        }
    }

    fn choose(&mut self, played: &Match) -> Option<Move> {
        if let Some(click) = self.next_pending(played) {
            return Some(click);
        }
        let margin = match self.plan {
            Plan::Sender => return self.choose_send(played),
            Plan::Even if self.send_gold < self.tower_gold && self.has_room(played) => {
                return self.choose_send(played);
            }
            Plan::Adaptive if self.has_room(played) => self.margin(played),
            Plan::Adaptive | Plan::Even | Plan::Builder => f64::INFINITY,
        };
        let (board, feared) = (played.board(self.seat.side), self.feared(played));
        match self.defender.purchase(board, feared, margin) {
            Some(clicks) => {
                self.pending = clicks.into();
                self.next_pending(played)
            }
            None if self.plan == Plan::Builder => None,
            None => self.choose_send(played),
        }
    }

    /// The less is left of its castle, the more careful it gets.
    fn margin(&self, played: &Match) -> f64 {
        let board = played.board(self.seat.side);
        let (full, left) = (board.map().castle_health, board.castle_health());
        self.figures.margin * f64::from(full) / f64::from(left.max(1))
    }

    /// Passes over a square that an enemy stands on: a later purchase fills it.
    fn next_pending(&mut self, played: &Match) -> Option<Move> {
        let mut clicks = std::iter::from_fn(|| self.pending.pop_front().map(Move::Build));
        clicks.find(|&click| played.check(self.seat, click).is_ok())
    }

    fn has_room(&self, played: &Match) -> bool {
        played.waiting_count(self.seat) < played.setup().figures.waiting_max
    }

    fn choose_send(&mut self, played: &Match) -> Option<Move> {
        let is_allowed = |kind| played.check(self.seat, Move::Send(kind)).is_ok();
        let sends = dearest_first(played.setup(), is_allowed);
        let count = sends.len().clamp(1, CHOICE_COUNT) as u64;
        let chosen = sends.get((self.random.next_u64() % count) as usize);
        chosen.copied().map(Move::Send)
    }

    /// The match's wave, with an amount only for the enemies to build against.
    fn feared(&self, played: &Match) -> Wave {
        let (setup, soon) = (played.setup(), played.tick() + FORESIGHT_TICKS);
        let (figures, mut wave) = (&setup.figures, setup.wave.clone());
        let gold = played.income(self.seat.side.other()) * SAVED_PAYMENT_COUNT;
        let price = |kind| u64::from(figures.send(kind).price);
        let mut sends = dearest_first(setup, |kind| figures.send(kind).first_tick() <= soon);
        let dear_count = sends.iter().filter(|&&kind| price(kind) > gold).count();
        // It may be saving for one that it cannot pay for yet.
        sends.drain(..dear_count.saturating_sub(1));
        let flier = sends.iter().find(|&&it| setup.enemies_of(it).entry.air);
        let is_late = figures.late.wave_tick(0) <= soon;
        let feared = sends.iter().take(if is_late { 1 } else { 2 }).chain(flier);
        wave.groups.iter_mut().for_each(|group| group.amount = 0);
        let count_max = figures.waiting_max * u32::from(setup.layout.players);
        for &kind in feared {
            let count = (gold / price(kind)).clamp(1, count_max.into()) as u32;
            let amount = setup.enemies_of(kind).amount.saturating_mul(count);
            wave.groups[usize::from(kind.0)].amount = amount;
        }
        if is_late {
            let next = played.late_wave_count().min(figures.late.waves - 1);
            let index = usize::from(setup.late_group(next));
            wave.groups[index].amount = setup.wave.groups[index].amount;
        }
        wave
    }
}

fn dearest_first(setup: &MatchSetup, is_wanted: impl Fn(SendKind) -> bool) -> Vec<SendKind> {
    let mut sends = Vec::from_iter(setup.figures.send_kinds().filter(|&kind| is_wanted(kind)));
    sends.sort_by_key(|&kind| Reverse(setup.figures.send(kind).price));
    sends
}
