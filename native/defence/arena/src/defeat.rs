//! Tells players why they lost, and lets them try again.

use rampart_campaign::{Difficulty, Mistake};
use rampart_defence::{Outcome, Rules};
use rampart_host::{Cx, Text, text};
use rampart_protocol::Uuid;

use crate::hud::breeds::breed_text;
use crate::session::{Role, Session, Stage};
use crate::{Defence, difficulty_switch};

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
        if self.level.is_preview {
            return;
        }
        let retry = text!("td.defeat.retry", level = &self.level.id);
        let easier = self.easier_offer();
        for member in self.with_role(Role::Builder).filter(|it| it.is_present()) {
            cx.tell(member.player, &retry);
            easier.iter().for_each(|it| cx.tell(member.player, it));
        }
    }

    /// None for a challenge, or for a game that went as far as its level goes.
    fn easier_offer(&self) -> Option<Text> {
        let (level, game) = (&self.level, &self.board.game);
        let is_finished =
            level.finishes_on_leaving() || (!level.can_be_won() && game.wave().sudden_death);
        let easier = match level.difficulty {
            _ if is_finished || level.week().is_some() => return None,
            Difficulty::Easy => return None,
            Difficulty::Normal => Difficulty::Easy,
            Difficulty::Hard => Difficulty::Normal,
        };
        let id = &self.content.catalogue.at(level, easier)?.id;
        let difficulty = difficulty_switch::name(easier);
        Some(text!(
            "td.defeat.easier",
            difficulty = difficulty,
            level = id
        ))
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
        Mistake::WrongPrey { flies: true } => text!("td.defeat.ground_only"),
        Mistake::WrongPrey { flies: false } => text!("td.defeat.air_only"),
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
