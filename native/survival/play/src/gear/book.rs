//! Which recipes a player's recipe book shows.

use rampart_host::Cx;
use rampart_protocol::{DiscoverRecipes, Uuid};
use rampart_survival::gear::Recipe;

use super::{Gear, GearState};

const REFRESH_TICKS: u64 = 40;

impl Gear {
    /// A player can only discover the recipes that the server has.
    pub(crate) fn refill_books(&mut self, cx: &mut Cx) {
        for player in Vec::from_iter(self.players.keys().copied()) {
            self.players.entry(player).or_default().book_levels = None;
            self.fill_book(cx, player);
        }
    }

    /// Levels and permissions change in many ways, and this notices them all.
    pub(crate) fn refresh_books(&mut self, cx: &mut Cx) {
        if cx.tick().is_multiple_of(REFRESH_TICKS) && self.switch.is_on {
            let is_outdated = |(player, state): &(&Uuid, &GearState)| {
                state.book_levels != Some(self.levels.of(cx, **player))
            };
            let outdated = self.players.iter().filter(is_outdated);
            for player in outdated.map(|(player, _)| *player).collect::<Vec<_>>() {
                self.fill_book(cx, player);
            }
        }
    }

    pub(crate) fn fill_book(&mut self, cx: &mut Cx, player: Uuid) {
        let levels = self.levels.of(cx, player);
        let Some(state) = self.players.get_mut(&player).filter(|_| self.switch.is_on) else {
            return;
        };
        if state.book_levels.replace(levels) == Some(levels) {
            return;
        }
        self.publish_tiers(cx, player);
        let keys = |open: bool| {
            let is_open = |recipe: &Recipe| recipe.gate.is_none_or(|gate| levels.pass(gate));
            let recipes = self.recipes.table.iter().filter(|it| is_open(it) == open);
            recipes.map(|it| format!("rampart:{}", it.id)).collect()
        };
        cx.push(&DiscoverRecipes {
            player,
            shown: keys(true),
            hidden: keys(false),
        });
    }
}
