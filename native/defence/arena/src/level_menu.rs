//! The menu of levels.

use std::sync::Arc;

use rampart_campaign::{Access, Difficulty, Level};
use rampart_content::Authored;
use rampart_host::{Button, Cx, Markup, Menu, icon, text};
use rampart_protocol::Uuid;

use crate::{Defence, medals};

impl Defence {
    pub(crate) fn open_level_menu(&self, cx: &mut Cx, player: Uuid, difficulty: Difficulty) {
        let levels = self.at_difficulty(self.content.catalogue.levels(), difficulty);
        let buttons = levels
            .map(|level| self.level_button(cx, player, level))
            .collect();
        let title = cx.render(player, &text!("td.menu.title"));
        let mut menu = Menu::list(title, buttons);
        self.add_difficulty_switch(cx, (player, &mut menu), difficulty, move |it, cx, next| {
            it.open_level_menu(cx, player, next);
        });
        self.add_weekly_button(cx, player, &mut menu);
        cx.open_menu(player, menu);
    }

    /// Those of these levels that are offered at that difficulty.
    pub(crate) fn at_difficulty<'a>(
        &self,
        levels: impl IntoIterator<Item = &'a Arc<Level>>,
        difficulty: Difficulty,
    ) -> impl Iterator<Item = &Arc<Level>> {
        let (levels, catalogue) = (levels.into_iter(), &self.content.catalogue);
        levels.filter_map(move |level| catalogue.at(level, difficulty))
    }

    /// A level as locked, open or finished for this player, with their medals. A click starts it.
    pub(crate) fn level_button(&self, cx: &Cx, player: Uuid, level: &Arc<Level>) -> Button {
        let (material, key) = match self.access(cx, player, level) {
            Access::Locked => ("iron_bars", "td.menu.locked"),
            Access::Open => ("map", "td.menu.open"),
            Access::Finished => ("emerald", "td.menu.finished"),
        };
        let (locale, grid) = (cx.locale(player), &level.setup.map.grid);
        // The medals are a part of the state, so that they show in an admin's own text too.
        let state = medals::lines(cx, player, level)
            .into_iter()
            .chain([text!(key)]);
        let state = Vec::from_iter(state.map(|line| cx.render(player, &line)));
        let description = text!("td.menu.level", state = Markup(state.join("\n")))
            .with("title", level.name(locale))
            .with("description", wrap(level.text(locale, &level.description)))
            .with("columns", grid.columns())
            .with("rows", grid.rows());
        let level = level.clone();
        let item = icon(material, &cx.render(player, &description));
        Button::new(item, move |defence: &mut Self, cx, click| {
            cx.close_menu(click.player);
            defence.start_game(cx, click.player, level.clone());
        })
    }
}

/// Breaks a text into lines, since an item's lore never wraps.
pub(crate) fn wrap(text: Authored) -> Authored {
    const LINE_LETTERS: usize = 40;
    let (mut wrapped, mut letters) = (String::new(), 0);
    for word in text.split_whitespace() {
        let length = Authored(word.into()).plain().chars().count();
        if letters + length > LINE_LETTERS && letters > 0 {
            letters = 0;
            wrapped.push('\n');
        } else if letters > 0 {
            wrapped.push(' ');
        }
        letters += length + 1;
        wrapped.push_str(word);
    }
    Authored(wrapped)
}
