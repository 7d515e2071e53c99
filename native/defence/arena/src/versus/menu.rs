//! `/td versus`: every way into a match, in one menu.

use rampart_host::{Button, Cx, Markup, Menu, Routes, Text, icon, text};
use rampart_protocol::{QueueExit, Uuid};

use super::{leaderboard, offers, practice, queue};
use crate::Defence;

const PERMISSION: &str = "rampart.td.versus";
/// In the menus of levels and of top tens.
const FOOTER_COLUMN: u32 = 6;

/// For whom players are being chosen. Each choice adds the next.
#[derive(Clone, Copy)]
enum Purpose {
    Pair,
    Single,
    Double,
}

/// Its slot, its item, its text, and the permission of the command that does the same.
type Entry = (u32, &'static str, Text, &'static str);
type Action = fn(&mut Defence, &mut Cx, Uuid);

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td versus", |defence, cx, call| {
            defence.content.versus()?;
            defence.open_versus_menu(cx, call.player()?);
            Ok(())
        })
        .for_everyone();
}

fn add(cx: &Cx, (player, menu): (Uuid, &mut Menu), entry: Entry, action: Action) {
    let (slot, material, text, permission) = entry;
    if cx.permitted(player, permission) {
        let act = move |defence: &mut Defence, cx: &mut Cx, _| {
            cx.close_menu(player);
            action(defence, cx, player);
        };
        let item = icon(material, &cx.render(player, &text));
        menu.set(slot, Button::new(item, act));
    }
}

impl Purpose {
    /// The titles of the menus that choose the others.
    fn steps(self) -> &'static [&'static str] {
        match self {
            Self::Pair => &["versus.choose.partner"],
            Self::Single => &["versus.choose.rival"],
            Self::Double => &[
                "versus.choose.partner",
                "versus.choose.rival",
                "versus.choose.second_rival",
            ],
        }
    }
}

impl Defence {
    /// Leads from the menu of levels to that of versus.
    pub(crate) fn add_versus_button(&self, cx: &Cx, player: Uuid, menu: &mut Menu) {
        if self.content.versus.is_some() && cx.permitted(player, PERMISSION) {
            let label = cx.render(player, &text!("versus.menu.button"));
            let open = move |it: &mut Self, cx: &mut Cx, _| it.open_versus_menu(cx, player);
            menu.footer(FOOTER_COLUMN, Button::new(icon("goat_horn", &label), open));
        }
    }

    /// Leads from the menu of top tens to the ratings.
    pub(crate) fn add_ratings_button(&self, cx: &Cx, player: Uuid, menu: &mut Menu) {
        if self.content.versus.is_some() && cx.permitted(player, leaderboard::PERMISSION) {
            let label = cx.render(player, &text!("versus.top.button"));
            let open = move |it: &mut Self, cx: &mut Cx, _| it.show_leaderboard(cx, player.into());
            menu.footer(FOOTER_COLUMN, Button::new(icon("goat_horn", &label), open));
        }
    }

    fn open_versus_menu(&self, cx: &mut Cx, player: Uuid) {
        let mut menu = Menu::new(cx.render(player, &text!("versus.menu.title")), 3);
        for (entry, action) in self.versus_entries(cx, player) {
            add(cx, (player, &mut menu), entry, action);
        }
        let rules = icon("book", &cx.render(player, &text!("versus.menu.rules")));
        menu.set(4, Button::inert(rules));
        cx.open_menu(player, menu);
    }

    fn versus_entries(&self, cx: &Cx, player: Uuid) -> Vec<(Entry, Action)> {
        let waiting = |key, size| text!(key, count = self.versus.queued(size).count());
        let rating = Markup(self.describe_own_rating(cx, player));
        let top = text!("versus.menu.top", rating = rating);
        let practice = text!("versus.menu.practice");
        let (queue, challenge) = (queue::PERMISSION, offers::CHALLENGE_PERMISSION);
        let mut entries: Vec<(Entry, Action)> = vec![(
            (22, "gold_ingot", top, leaderboard::PERMISSION),
            |it, cx, player| {
                it.show_leaderboard(cx, player.into());
            },
        )];
        if self.content.versus_maps(1).is_ok() {
            let (single, dare) = (
                waiting("versus.menu.single", 1),
                text!("versus.menu.challenge"),
            );
            entries.push(((9, "iron_sword", single, queue), |it, cx, player| {
                it.queue_for_versus(cx, player, 1);
            }));
            entries.push(((14, "paper", dare, challenge), |it, cx, player| {
                it.choose_players(cx, Purpose::Single, vec![player]);
            }));
            entries.push((
                (17, "target", practice, practice::PERMISSION),
                |_, cx, player| Self::choose_bot(cx, player),
            ));
        }
        if self.content.versus_maps(2).is_ok() {
            let (double, pair) = (waiting("versus.menu.double", 2), text!("versus.menu.pair"));
            let dare = text!("versus.menu.double_challenge");
            entries.push(((10, "diamond_sword", double, queue), |it, cx, player| {
                it.queue_for_versus(cx, player, 2);
            }));
            entries.push(((11, "lead", pair, queue), |it, cx, player| {
                it.choose_players(cx, Purpose::Pair, vec![player]);
            }));
            entries.push(((15, "map", dare, challenge), |it, cx, player| {
                it.choose_players(cx, Purpose::Double, vec![player]);
            }));
        }
        if self.versus.is_waiting(player) {
            let leave = text!("versus.menu.leave");
            entries.push(((18, "barrier", leave, PERMISSION), |it, cx, player| {
                if it.leave_versus_queue(cx, player, QueueExit::Left) {
                    cx.tell(player, &text!("queue.left"));
                }
            }));
        }
        entries
    }

    /// `chosen` begins with the player who chooses.
    fn choose_players(&mut self, cx: &mut Cx, purpose: Purpose, mut chosen: Vec<Uuid>) {
        let player = chosen[0];
        let Some(&title) = purpose.steps().get(chosen.len() - 1) else {
            cx.close_menu(player);
            let rivals = chosen.split_off(match purpose {
                Purpose::Single => 1,
                Purpose::Pair | Purpose::Double => 2,
            });
            return self.offer(cx, [chosen, rivals]);
        };
        let others = cx.players_seen_by(player.into());
        let others = others.filter(|it| !chosen.contains(&it.0));
        let buttons = Vec::from_iter(others.map(|(other, online)| {
            let label = text!("versus.choose.player", player = &online.name);
            let item = icon("player_head", &cx.render(player, &label));
            let chosen = [&chosen[..], &[other]].concat();
            Button::new(item, move |defence: &mut Self, cx, _| {
                defence.choose_players(cx, purpose, chosen.clone());
            })
        }));
        if buttons.is_empty() {
            cx.close_menu(player);
            return cx.tell(player, &text!("versus.choose.nobody"));
        }
        let menu = Menu::list(cx.render(player, &text!(title)), buttons);
        cx.open_menu(player, menu);
    }
}
