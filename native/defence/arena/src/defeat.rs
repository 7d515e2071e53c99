//! Tells players why they lost, and lets them try again.

use rampart_campaign::Mistake;
use rampart_defence::{Outcome, Rules};
use rampart_host::{Cx, Text, text};
use rampart_protocol::Uuid;

use crate::Defence;
use crate::hud::breeds::breed_text;
use crate::session::{Role, Session, Stage};

impl Session {
    /// Says nothing unless the game is lost.
    pub(crate) fn explain_defeat(&self, cx: &mut Cx) {
        let game = &self.board.game;
        if game.outcome() != Some(Outcome::Lost) {
            return;
        }
        if game.castle_health() == 0 {
            let (wave, leaks) = (game.wave().number, game.leak_count());
            self.tell_all(cx, &text!("td.defeat.fell", wave = wave, leaks = leaks));
        }
        for mistake in Mistake::of(game) {
            self.tell_all(cx, &advice(mistake, game.rules()));
        }
        let retry = text!("td.defeat.retry", level = &self.level.id);
        for member in self.with_role(Role::Builder).filter(|it| it.is_present()) {
            cx.tell(member.player, &retry);
        }
    }
}

impl Defence {
    /// The links to retry and to go on are clicked while the result is still on show.
    pub(crate) fn leave_decided_game(&mut self, cx: &mut Cx, player: Uuid) {
        let stage = self.sessions.of(player).map(|session| session.stage);
        if matches!(stage, Some(Stage::Over { .. })) {
            self.leave(cx, player);
        }
    }
}

fn advice(mistake: Mistake, rules: &Rules) -> Text {
    match mistake {
        Mistake::OutOfTime => text!("td.defeat.out_of_time"),
        Mistake::NoShooter => text!("td.defeat.no_shooter"),
        Mistake::SuddenDeath => text!("td.defeat.sudden_death"),
        Mistake::Flyers => text!("td.defeat.flyers"),
        Mistake::OutOfReach { tower_count } => text!("td.defeat.out_of_reach", count = tower_count),
        Mistake::Breed(breed) => breed_text("defeat", breed, rules),
        Mistake::Armour => text!("td.defeat.armour"),
        Mistake::NoSiege => text!("td.defeat.no_siege"),
        Mistake::ClosedChests { chest_count } => text!("td.defeat.chests", count = chest_count),
        Mistake::UnspentGold { gold } => text!("td.defeat.unspent_gold", gold = gold),
        Mistake::NoMaze => text!("td.defeat.no_maze"),
        Mistake::Outgunned => text!("td.defeat.outgunned"),
    }
}
