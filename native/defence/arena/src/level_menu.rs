//! The menu of levels.

use std::sync::Arc;

use rampart_campaign::{Access, Difficulty, Level};
use rampart_content::Authored;
use rampart_defence::Victory;
use rampart_host::{Button, Cx, Markup, Menu, Text, icon, text};
use rampart_protocol::Uuid;

use crate::progress::has_finished;
use crate::{Defence, medals, scores};

const SCORES_COLUMN: u32 = 5;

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
        self.add_versus_button(cx, player, &mut menu);
        let levels = self.content.catalogue.levels().cloned().collect();
        if let Some(scores) = scores::button(cx, player, levels, difficulty) {
            menu.footer(SCORES_COLUMN, scores);
        }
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
            // Finished, but at another difficulty.
            Access::Finished if !has_finished(cx, player, &level.id) => ("map", "td.menu.open"),
            Access::Finished => ("emerald", "td.menu.finished"),
        };
        let (locale, grid) = (cx.locale(player), &level.setup.map.grid);
        // The medals are a part of the state, so that they show in an admin's own text too.
        let state = [goal(locale, level)]
            .into_iter()
            .chain(medals::lines(cx, player, level))
            .chain([text!(key)]);
        let state = Vec::from_iter(state.map(|line| cx.render(player, &line)));
        let about = self.place_in_campaign(locale, level);
        let about = about.unwrap_or(Text::verbatim(wrap(level.text(locale, &level.description))));
        let description = text!("td.menu.level", state = Markup(state.join("\n")))
            .with("title", level.name(locale))
            .with("description", about)
            .with("columns", grid.columns())
            .with("rows", grid.rows());
        let level = level.clone();
        let item = icon(material, &cx.render(player, &description));
        Button::new(item, move |defence: &mut Self, cx, click| {
            cx.close_menu(click.player);
            defence.start_game(cx, click.player, level.clone());
        })
    }

    /// For a campaign's level that has no description.
    fn place_in_campaign(&self, locale: &str, level: &Level) -> Option<Text> {
        let id = level.campaign.as_deref();
        let id = id.filter(|_| level.description.is_empty())?;
        let campaign = self.content.catalogue.campaign(id)?;
        let mut levels = campaign.levels.iter();
        let number = levels.position(|it| it.id == level.base_id())? + 1;
        let name = campaign.texts.resolve(locale, &campaign.name);
        let place = text!("campaign.place", name = name, number = number);
        Some(place.with("count", campaign.levels.len()))
    }
}

fn goal(locale: &str, level: &Level) -> Text {
    let (goal, waves) = (&level.setup.goal, &level.setup.map.waves);
    let key = match goal.victory {
        Victory::ClearWaves if waves.has_sudden_death() => "sudden_death",
        victory => victory.id(),
    };
    let target = goal.target.as_deref().unwrap_or_default();
    let seconds = goal.value.div_ceil(20);
    text!(format!("campaign.goal.{key}"), waves = waves.last())
        .with("gold", goal.value)
        .with("time", crate::minutes_and_seconds(seconds))
        .with("target", level.texts.stronghold_name(locale, target))
}

/// Breaks a text into lines, since an item's lore never wraps.
pub(crate) fn wrap(text: Authored) -> Authored {
    wrap_at(40, text)
}

pub(crate) fn wrap_at(letters_max: usize, text: Authored) -> Authored {
    let (mut wrapped, mut letters) = (String::new(), 0);
    for word in text.split_whitespace() {
        let length = Authored(word.into()).plain().chars().count();
        if letters + length > letters_max && letters > 0 {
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
