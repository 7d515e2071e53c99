//! What the challenge pays: for finishing it, and for a place once its week is over.

use rampart_campaign::{Level, Week, Weekly};
use rampart_host::{Cx, Loader, Module, Text, text};
use rampart_protocol::{AnnounceWeeklyFinish, Uuid};
use rampart_rewards::{Part, Prize, Reward, owe};
use rampart_store::{Answer, Query, Score, Write};

use super::MINUTE_MS;
use crate::content::{Content, WeeklyPrizes};
use crate::{Defence, progress};

/// A counter: the last week whose challenge the player finished.
const FINISHED: &str = "td.weekly.finished";
/// By then the games that other servers closed at the week's end are on the board.
const PAY_DELAY_MS: i64 = 5 * MINUTE_MS;
/// A server that was off for longer leaves older places unpaid.
const WEEKS_OWED_MAX: i64 = 8;

/// What can work of the rewards for finishing, and of those for each place.
pub(crate) fn prizes(weekly: &Weekly, loader: &mut Loader<'_>) -> WeeklyPrizes {
    let mut check = |rewards| progress::checked_prizes(rewards, loader);
    WeeklyPrizes {
        finish: check(&weekly.rewards),
        places: weekly.places.iter().map(check).collect(),
    }
}

/// The player has finished that week's challenge, without an admin's help.
pub(crate) fn credit(cx: &mut Cx, player: Uuid, week: Week, content: &Content) {
    if cx.counter(player, FINISHED) != week.0 {
        let level = week.level_id();
        cx.push(&AnnounceWeeklyFinish { player, level });
    }
    cx.set_counter(player, FINISHED, week.0);
    let (once, source) = (
        format!("td.weekly.{}.finish", week.0),
        text!("weekly.title"),
    );
    let finale = text!("weekly.rewarded");
    owe(
        cx,
        player,
        reward(&content.weekly_prizes.finish, once, [source, finale]),
    );
}

fn reward(prizes: &[Prize], once: String, [source, finale]: [Text; 2]) -> Reward {
    Reward {
        source,
        module: Defence::NAME,
        once: Some(once),
        parts: prizes.iter().cloned().map(Part::from).collect(),
        finale: Some(finale),
    }
}

/// For the menu: what is to be won, and whether the player has finished.
pub(super) fn lines(cx: &Cx, player: Uuid, level: &Level, content: &Content) -> Vec<Text> {
    let is_finished = level.week() == Some(Week(cx.counter(player, FINISHED)));
    let WeeklyPrizes { finish, places } = &content.weekly_prizes;
    let count = places
        .iter()
        .rposition(|it| !it.is_empty())
        .map(|it| it + 1);
    let lines = [
        (!is_finished && !finish.is_empty()).then(|| text!("weekly.pays_finish")),
        count.map(|count| text!("weekly.pays_places", count = count)),
        Some(text!(if is_finished {
            "td.menu.finished"
        } else {
            "td.menu.open"
        })),
    ];
    lines.into_iter().flatten().collect()
}

impl Defence {
    /// Pays the places of the weeks that are over, unless a server has done so.
    pub(super) fn pay_places(&mut self, cx: &mut Cx) {
        let (is_on, challenges) = (self.is_weekly_on(), &mut self.challenges);
        let week = challenges.week;
        let is_due = cx.now_ms() >= week.start_ms() + PAY_DELAY_MS;
        if !(is_on && is_due && challenges.is_known) || challenges.paid_before == week {
            return;
        }
        challenges.paid_before = week;
        let weeks = Vec::from_iter((1..=WEEKS_OWED_MAX).map(|it| week.plus(-it)));
        let keys = weeks.iter().copied().map(paid_key).collect();
        cx.query(Query::Pins(keys), |defence: &mut Self, cx, answer| {
            let Answer::Pins(marks) = answer else {
                return defence.challenges.paid_before = Week::default();
            };
            for (week, _) in weeks.into_iter().zip(marks).filter(|it| it.1.is_none()) {
                let query = Query::TopScores {
                    level: week.level_id(),
                };
                cx.query(query, move |defence: &mut Self, cx, answer| match answer {
                    Answer::TopScores(scores) => defence.pay_board(cx, week, &scores),
                    _ => defence.challenges.paid_before = Week::default(),
                });
            }
        });
    }

    /// The mark is written even if nothing is paid, so that rewards added later start afresh.
    fn pay_board(&self, cx: &mut Cx, week: Week, scores: &[Score]) {
        if scores.is_empty() {
            return;
        }
        for ((place, score), prizes) in (1..).zip(scores).zip(&self.content.weekly_prizes.places) {
            for &(player, _) in &score.players {
                let texts =
                    ["weekly.place", "weekly.place_rewarded"].map(|key| text!(key, place = place));
                owe(
                    cx,
                    player,
                    reward(prizes, format!("td.weekly.{}.place", week.0), texts),
                );
            }
        }
        let (key, value) = (paid_key(week), String::new());
        cx.store.write(Write::Pin { key, value });
    }
}

fn paid_key(week: Week) -> String {
    format!("{}:paid", week.level_id())
}
