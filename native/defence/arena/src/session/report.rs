//! The line that sums up a wave or a game: leaks, gold, and damage by tower.

use rampart_defence::Tally;
use rampart_host::{Argument, Cx, Markup, text};
use rampart_protocol::Uuid;

use super::Session;
use crate::tower_texts::{decimal, tower_name};

/// The rest are added up, so that the report stays short.
const TOWERS_MAX: usize = 5;

impl Session {
    pub(crate) fn report_wave(&self, cx: &mut Cx, player: Uuid) {
        self.report(cx, player, "td.report.wave", self.board.game.wave_tally());
    }

    /// Says nothing of a game in which no wave has come.
    pub(crate) fn report_game(&self, cx: &mut Cx, player: Uuid) {
        if self.board.game.wave().number > 0 {
            self.report(cx, player, "td.report.game", &self.board.game.tally());
        }
    }

    fn report(&self, cx: &mut Cx, player: Uuid, key: &'static str, tally: &Tally) {
        let entry = |name: Argument, damage: f64| {
            let damage = if damage < 10.0 {
                (damage * 10.0).round() / 10.0
            } else {
                damage.round()
            };
            cx.render(
                player,
                &text!("td.report.tower", name = name, damage = decimal(damage)),
            )
        };
        let dealt = tally.damage_by_tower();
        let named = dealt.iter().take(TOWERS_MAX);
        let named =
            named.map(|&(kind, damage)| entry(tower_name(cx, player, &self.level, kind), damage));
        let others = dealt
            .iter()
            .skip(TOWERS_MAX)
            .map(|it| it.1)
            .reduce(|a, b| a + b);
        let others = others.map(|damage| entry(text!("td.report.others").into(), damage));
        let damage = match Vec::from_iter(named.chain(others)).join(", ") {
            towers if towers.is_empty() => text!("td.report.no_damage"),
            towers => text!("td.report.damage", towers = Markup(towers)),
        };
        let line = text!(
            key,
            leaks = tally.leak_count,
            gold = tally.gold,
            damage = damage
        );
        cx.tell(player, &line);
    }
}
