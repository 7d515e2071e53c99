//! The best ratings, in a menu, in the console and as placeholders.

use rampart_host::{Button, Cx, Menu, Routes, Sender, Text, icon, text};
use rampart_protocol::Uuid;
use rampart_store::{Answer, Query, Ranked, SCORES_KEPT, Struck};

use super::ratings;
use crate::Defence;
use crate::scores::medal;

pub(super) const PERMISSION: &str = "rampart.td.versus.top";
const OWN_COLUMN: u32 = 4;

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td versus top", |defence, cx, call| {
            defence.show_leaderboard(cx, call.sender);
            Ok(())
        })
        .for_everyone();
}

/// Goes on with the top ten without those who are struck, or with `None` if the database fails.
fn with_leaderboard(
    cx: &mut Cx,
    then: impl FnOnce(&mut Defence, &mut Cx, Option<Vec<Ranked>>) + Send + 'static,
) {
    cx.query(Query::Strikes, |defence: &mut Defence, cx, answer| {
        let Answer::Strikes(strikes) = answer else {
            return then(defence, cx, None);
        };
        let query = Query::TopCounters {
            key: ratings::LISTED.to_owned(),
            count: (SCORES_KEPT + strikes.len()) as u32,
        };
        cx.query(query, move |defence: &mut Defence, cx, answer| {
            let Answer::TopCounters(mut board) = answer else {
                return then(defence, cx, None);
            };
            let is_struck = |player| strikes.iter().any(|it| it.struck == Struck::Player(player));
            board.retain(|it| !is_struck(it.player));
            board.truncate(SCORES_KEPT);
            then(defence, cx, Some(board));
        });
    });
}

fn describe(key: &'static str, (rank, row): (usize, &Ranked)) -> Text {
    text!(key, rank = rank, player = &row.name, points = row.value)
}

impl Defence {
    pub(crate) fn publish_leaderboard(&self, cx: &mut Cx) {
        let Some(versus) = &self.content.versus else {
            return;
        };
        let points = versus.rating.starting_points;
        cx.view.publish_for_all("td_rating", points);
        with_leaderboard(cx, |_, cx, board| {
            let Some(board) = board else { return };
            for rank in 1..=SCORES_KEPT {
                let row = board.get(rank - 1);
                let (name, points) = (row.map(|it| it.name.clone()), row.map(|it| it.value));
                for (end, value) in [("name", name), ("points", points.map(|it| it.to_string()))] {
                    let key = format!("td_rating_top_{rank}_{end}");
                    cx.view.publish_for_all(&key, value.unwrap_or_default());
                }
            }
        });
    }

    pub(crate) fn show_leaderboard(&self, cx: &mut Cx, reader: Sender) {
        with_leaderboard(cx, move |defence, cx, board| {
            let Some(board) = board else {
                return cx.tell(reader, &text!("top.unavailable"));
            };
            let rows = (1..).zip(&board);
            let Sender::Player(player) = reader else {
                cx.tell(reader, &text!("versus.top.title"));
                rows.for_each(|row| cx.tell(reader, &describe("versus.top.line", row)));
                if board.is_empty() {
                    cx.tell(reader, &text!("versus.top.empty"));
                }
                return;
            };
            let entry = |material, text| Button::inert(icon(material, &cx.render(player, &text)));
            let entries = rows.map(|row| entry(medal(row.0), describe("versus.top.entry", row)));
            let mut entries = Vec::from_iter(entries);
            if entries.is_empty() {
                entries.push(entry("paper", text!("versus.top.empty")));
            }
            let mut menu = Menu::list(cx.render(player, &text!("versus.top.title")), entries);
            let own = icon("name_tag", &defence.describe_own_rating(cx, player));
            menu.footer(OWN_COLUMN, Button::inert(own));
            cx.open_menu(player, menu);
        });
    }

    /// As lines of an item.
    pub(super) fn describe_own_rating(&self, cx: &Cx, player: Uuid) -> String {
        let Some(versus) = &self.content.versus else {
            return cx.render(player, &text!("versus.unavailable"));
        };
        let (points, lacking) = ratings::of(cx, player, &versus.rating);
        let mut lines = vec![text!("versus.rating.own", points = points)];
        lines.extend((lacking > 0).then(|| text!("versus.rating.unranked", count = lacking)));
        Vec::from_iter(lines.iter().map(|line| cx.render(player, line))).join("\n")
    }
}
