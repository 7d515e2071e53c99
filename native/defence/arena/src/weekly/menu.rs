//! `/td weekly`: the challenge, its twist, the time left and its boards.

use rampart_campaign::Level;
use rampart_content::Authored;
use rampart_host::{Button, Call, Cx, Menu, Outcome, Routes, Sender, Text, icon, text};
use rampart_protocol::Uuid;

use super::{prizes, time_left};
use crate::level_menu::wrap;
use crate::{Defence, scores};

pub(super) const PERMISSION: &str = "rampart.td.weekly";
const FOOTER_COLUMN: u32 = 2;
const PLAY_SLOT: u32 = 2;
/// This week's board, and the last one's.
const BOARDS: [(u32, &str, &str); 2] = [
    (5, "gold_ingot", "weekly.top"),
    (6, "iron_ingot", "weekly.last_top"),
];

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes.command("td weekly", Defence::weekly).for_everyone();
}

/// The twist and the time left. Nothing for a level that is no challenge.
pub(crate) fn describe(cx: &Cx, reader: Sender, level: &Level) -> Vec<Text> {
    terms(cx, reader, level, std::convert::identity)
}

/// `fit` breaks the description into lines, where nothing else does.
fn terms(cx: &Cx, reader: Sender, level: &Level, fit: fn(Authored) -> Authored) -> Vec<Text> {
    let Some(week) = level.week() else {
        return Vec::new();
    };
    let read = |written| level.text(cx.locale(reader), written);
    let [days, hours, minutes] = time_left(cx, week);
    vec![
        text!("weekly.twist", name = read(&level.twist)),
        text!("weekly.effect", description = fit(read(&level.description))),
        text!("weekly.left", days = days, hours = hours, minutes = minutes),
    ]
}

impl Defence {
    fn weekly(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        if let Sender::Player(player) = call.sender {
            return self.open_weekly_menu(cx, player);
        }
        for line in summary(cx, call.sender, self.challenge()?) {
            cx.tell(call.sender, &line);
        }
        Ok(())
    }

    /// Leads from a menu of levels to the challenge, if there is one for this player.
    pub(crate) fn add_weekly_button(&self, cx: &Cx, player: Uuid, menu: &mut Menu) {
        let level = self.challenge().ok();
        let Some(level) = level.filter(|_| cx.permitted(player, PERMISSION)) else {
            return;
        };
        let mut lines = summary(cx, player.into(), level);
        lines.push(text!("weekly.open"));
        let item = icon("clock", &render(cx, player, &lines));
        let open = move |defence: &mut Self, cx: &mut Cx, _| {
            if let Err(refusal) = defence.open_weekly_menu(cx, player) {
                cx.tell(player, &refusal);
            }
        };
        menu.footer(FOOTER_COLUMN, Button::new(item, open));
    }

    fn open_weekly_menu(&self, cx: &mut Cx, player: Uuid) -> Outcome {
        let level = self.challenge()?.clone();
        let mut menu = Menu::new(cx.render(player, &text!("weekly.title")), 1);
        let mut lines = summary(cx, player.into(), &level);
        lines.push(text!("weekly.rules"));
        lines.extend(prizes::lines(cx, player, &level, &self.content));
        let item = icon("clock", &render(cx, player, &lines));
        let play = move |defence: &mut Self, cx: &mut Cx, _| {
            cx.close_menu(player);
            defence.start_game(cx, player, level.clone());
        };
        menu.set(PLAY_SLOT, Button::new(item, play));
        for ((slot, material, key), level) in BOARDS.into_iter().zip(self.challenges.levels()) {
            if let Some(level) = level.filter(|_| cx.permitted(player, scores::PERMISSION)) {
                let label = text!(key, title = level.text(cx.locale(player), &level.title));
                let (item, level) = (icon(material, &cx.render(player, &label)), level.clone());
                let show = move |_: &mut Self, cx: &mut Cx, _| {
                    scores::show(cx, player.into(), level.clone());
                };
                menu.set(slot, Button::new(item, show));
            }
        }
        cx.open_menu(player, menu);
        Ok(())
    }
}

fn summary(cx: &Cx, reader: Sender, level: &Level) -> Vec<Text> {
    let title = level.text(cx.locale(reader), &level.title);
    let mut lines = vec![text!("weekly.heading", title = title)];
    lines.extend(terms(cx, reader, level, wrap));
    lines
}

fn render(cx: &Cx, player: Uuid, lines: &[Text]) -> String {
    Vec::from_iter(lines.iter().map(|line| cx.render(player, line))).join("\n")
}
