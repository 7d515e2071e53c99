//! What a builder may do to the board, and whose towers and gold those are.
//!
//! The gold is one heap. A guest's purse only caps what they take from it: an equal share of what
//! was there when they came, and of all that comes in while they are here.

use rampart_defence::{Action, Game, Square};
use rampart_host::{Outcome, Text, text};
use rampart_protocol::Uuid;
use rampart_versus::Move;
use serde::{Deserialize, Serialize};

use super::Session;
use super::team::Team;
use crate::clicks::refusal_text;

/// The names of the fields are part of a saved game's format.
#[derive(Serialize, Deserialize)]
pub(super) struct GuestTower {
    at: Square,
    builder: Uuid,
    /// By its builder.
    paid: u64,
    /// Whether someone else has upgraded it.
    is_shared: bool,
}

impl Session {
    /// Does it as a builder's part in the game, and gives the gold that it cost or brought.
    pub(crate) fn act_for(&mut self, player: Uuid, action: Action) -> Result<u64, Text> {
        if let Some(seat) = self.seat_of(player) {
            return self.make_move(seat, Move::Build(action));
        }
        self.check_right(player, action)?;
        let game = self.board.game.ordinary_mut()?;
        self.team.share_out_income(game);
        let gold = game.act(action).map_err(refusal_text)?;
        self.team.note_action(player, action, gold, game);
        self.cut_countdown();
        Ok(gold)
    }

    /// Passes what the rules refuse, since their reason is the better one.
    pub(crate) fn check_right(&self, player: Uuid, action: Action) -> Outcome {
        if self.is_paused() {
            return Err(text!("td.pause.refused"));
        }
        let (team, game) = (&self.team, &self.board.game);
        let host = team.host().filter(|&host| host != player);
        let host = host.and_then(|host| team.builder(host));
        let guest = team.builder(player).filter(|it| !it.is_trusted);
        let (Some(host), Some(guest)) = (host, guest) else {
            return Ok(());
        };
        let purse = guest.purse + team.income_each(game.gold());
        let refusal = match (action, game.check(action)) {
            (Action::Sell { at } | Action::Target { at, .. }, Ok(_))
                if team.builder_at(at) != player =>
            {
                text!("td.team.not_yours")
            }
            (Action::Sell { at }, Ok(_)) if team.guest_tower(at).is_some_and(|it| it.is_shared) => {
                text!("td.team.shared_tower")
            }
            (Action::Place { .. } | Action::Upgrade { .. }, Ok(price))
                if price > purse && !game.is_cheating() =>
            {
                text!("td.team.over_share", gold = purse)
            }
            _ => return Ok(()),
        };
        Err(refusal.with("host", &host.name))
    }
}

impl Team {
    /// Call it before the gold is spent, and before anyone comes or goes.
    pub(super) fn share_out_income(&mut self, game: &Game) {
        let share = self.income_each(game.gold());
        for builder in self.builders.iter_mut().filter(|it| it.is_seated()) {
            builder.purse += share;
        }
        self.gold_seen = game.gold();
    }

    /// For a newcomer. The others' purses shrink to make room.
    pub(super) fn make_purse(&mut self, game: &Game) -> u64 {
        let count = self.seated().count() as u64 + 1;
        for builder in self.builders.iter_mut().filter(|it| it.is_seated()) {
            builder.purse -= builder.purse / count;
        }
        game.gold() / count
    }

    /// What a guest may spend of the team's `gold`. `None` for anyone who has no such limit.
    pub(super) fn share(&self, player: Uuid, gold: u64) -> Option<u64> {
        let guest = self.builder(player)?;
        let is_held = guest.is_seated() && !guest.is_trusted && self.host() != Some(player);
        is_held.then(|| (guest.purse + self.income_each(gold)).min(gold))
    }

    fn income_each(&self, gold: u64) -> u64 {
        gold.saturating_sub(self.gold_seen) / self.seated().count().max(1) as u64
    }

    fn note_action(&mut self, player: Uuid, action: Action, gold: u64, game: &Game) {
        match action {
            Action::Place { at, .. } | Action::Upgrade { at } => {
                if matches!(action, Action::Place { .. }) && !self.is_founder(player) {
                    self.guest_towers.push(GuestTower {
                        at,
                        builder: player,
                        paid: 0,
                        is_shared: false,
                    });
                }
                self.note_purchase(player, at, gold);
            }
            Action::Sell { at } => self.note_sale(at, gold),
            Action::NextWave => return self.change(player, |it| it.has_called_wave = true),
            // A chest's gold is income.
            _ => return,
        }
        self.gold_seen = game.gold();
    }

    fn note_purchase(&mut self, player: Uuid, at: Square, price: u64) {
        match self.guest_towers.iter_mut().find(|it| it.at == at) {
            Some(tower) if tower.builder == player => tower.paid = tower.paid.saturating_add(price),
            Some(tower) => tower.is_shared = true,
            None => {}
        }
        self.change(player, |builder| {
            builder.has_built = true;
            builder.spent = builder.spent.saturating_add(price);
            builder.purse = builder.purse.saturating_sub(price);
        });
    }

    /// The refund is its builder's, whoever sells it, so that building and selling adds to no part.
    fn note_sale(&mut self, at: Square, value: u64) {
        let refund = self.guest_tower(at).map_or(value, |it| it.paid.min(value));
        self.change(self.builder_at(at), |builder| {
            builder.spent = builder.spent.saturating_sub(refund);
            builder.purse += refund;
        });
        self.guest_towers.retain(|it| it.at != at);
    }

    fn guest_tower(&self, at: Square) -> Option<&GuestTower> {
        self.guest_towers.iter().find(|it| it.at == at)
    }

    fn builder_at(&self, at: Square) -> Uuid {
        self.guest_tower(at)
            .map_or(self.builders[0].player, |it| it.builder)
    }
}
