//! The button that turns a menu of levels to the next difficulty.

use rampart_campaign::{Difficulty, Factors};
use rampart_host::{Button, Cx, Menu, Text, icon, text};
use rampart_protocol::Uuid;

use crate::Defence;

const COLUMN: u32 = 4;

pub(crate) fn name(difficulty: Difficulty) -> Text {
    text!(format!("difficulty.{}", difficulty.id()))
}

impl Defence {
    /// `reopen` shows the same menu at another difficulty.
    pub(crate) fn add_difficulty_switch(
        &self,
        cx: &Cx,
        (player, menu): (Uuid, &mut Menu),
        shown: Difficulty,
        reopen: impl Fn(&Self, &mut Cx, Difficulty) + Send + Sync + 'static,
    ) {
        let next = shown.harder().unwrap_or(Difficulty::Easy);
        let mut lines = vec![text!("difficulty.switch", difficulty = name(shown))];
        lines.extend(changes(self.content.catalogue.factors(shown)));
        let catalogue = &self.content.catalogue;
        let mut lessons =
            self.at_difficulty(catalogue.levels().filter(|it| !it.steps.is_empty()), shown);
        if lessons.next().is_some_and(|it| it.steps.is_empty()) {
            lines.push(text!("difficulty.no_steps"));
        }
        lines.push(text!("difficulty.click", difficulty = name(next)));
        let last = next.harder().unwrap_or(Difficulty::Easy);
        lines.push(text!("difficulty.click_again", difficulty = name(last)));
        let lines = Vec::from_iter(lines.iter().map(|line| cx.render(player, line)));
        let material = match shown {
            Difficulty::Easy => "wooden_sword",
            Difficulty::Normal => "iron_sword",
            Difficulty::Hard => "netherite_sword",
        };
        let turn = move |defence: &mut Self, cx: &mut Cx, _| reopen(defence, cx, next);
        menu.footer(COLUMN, Button::new(icon(material, &lines.join("\n")), turn));
    }
}

/// A line for each figure that differs from the level's own.
fn changes(factors: Factors) -> impl Iterator<Item = Text> {
    let figures = [
        ("difficulty.enemy_health", factors.enemy_health),
        ("difficulty.enemy_speed", factors.enemy_speed),
        ("difficulty.bounty", factors.bounty),
        ("difficulty.starting_gold", factors.starting_gold),
        ("difficulty.castle_health", factors.castle_health),
    ];
    let changed = figures.into_iter().filter(|&(_, factor)| factor != 1.0);
    changed.map(|(key, factor)| text!(key, percent = (factor * 100.0).round()))
}
