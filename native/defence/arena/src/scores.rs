//! `/td top`: the top ten of each level and difficulty, in a menu, in the console and as placeholders.

use std::sync::Arc;

use rampart_campaign::{Difficulty, Level};
use rampart_host::{Button, Call, Cx, Menu, Outcome, Routes, Sender, Text, icon, text};
use rampart_protocol::{Gesture, Uuid};
use rampart_store::{Answer, Query, SCORES_KEPT, Score};

use crate::{Defence, replays, versus, watching};

pub(crate) const PERMISSION: &str = "rampart.td.top";
const REFRESH_TICKS: u64 = 1200;

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    let command = routes.command("td top [level]", Defence::top);
    command
        .for_everyone()
        .complete_begun(Defence::boards_and_places);
}

impl Defence {
    fn top(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        match call.get("level") {
            Some(typed) if self.names_versus(typed) => self.show_leaderboard(cx, call.sender),
            Some(typed) => show(cx, call.sender, self.level(typed)?.clone()),
            None => {
                let player = call.player().map_err(|_| text!("top.which_level"))?;
                let levels = self.content.catalogue.levels().cloned().collect();
                self.choose_top_ten(cx, player, levels, Difficulty::Normal);
            }
        }
        Ok(())
    }

    /// As [`Self::levels_and_places`], for the commands that take versus too.
    pub(crate) fn boards_and_places(&self, name: &str, begun: &str) -> Vec<String> {
        let mut words = self.levels_and_places(name, begun);
        words.extend((name == "level").then(|| versus::NAME.to_owned()));
        words
    }

    /// Completes `<level> <place>`.
    pub(crate) fn levels_and_places(&self, name: &str, begun: &str) -> Vec<String> {
        match name {
            "level" => self.level_ids(name, begun),
            _ => (1..=SCORES_KEPT).map(|place| place.to_string()).collect(),
        }
    }

    /// Goes on with the score that a command names by `<level> [place]`, or tells its sender why not.
    pub(crate) fn with_score_named(
        &self,
        cx: &mut Cx,
        call: &Call,
        then: impl FnOnce(&mut Self, &mut Cx, Arc<Level>, &Score) + Send + 'static,
    ) -> Outcome {
        let (sender, level) = (call.sender, self.level(call.word("level"))?.clone());
        let place = match call.get("place") {
            Some(_) => call.number("place", 1..=SCORES_KEPT)?,
            None => 1,
        };
        let query = Query::TopScores {
            level: level.id.clone(),
        };
        cx.query(query, move |defence: &mut Self, cx, answer| {
            let Answer::TopScores(scores) = answer else {
                return cx.tell(sender, &text!("top.unavailable"));
            };
            let Some(score) = scores.get(place - 1) else {
                let title = level.name(cx.locale(sender));
                return cx.tell(
                    sender,
                    &text!("td.watch.no_place", place = place, title = title),
                );
            };
            then(defence, cx, level, score);
        });
        Ok(())
    }

    fn choose_top_ten(
        &self,
        cx: &mut Cx,
        player: Uuid,
        levels: Vec<Arc<Level>>,
        difficulty: Difficulty,
    ) {
        let buttons = self
            .at_difficulty(&levels, difficulty)
            .cloned()
            .map(|level| {
                let label = text!("top.level", title = level.name(cx.locale(player)));
                let item = icon("paper", &cx.render(player, &label));
                Button::new(item, move |_: &mut Self, cx, _| {
                    show(cx, player.into(), level.clone());
                })
            });
        let mut menu = Menu::list(cx.render(player, &text!("top.choose")), buttons.collect());
        self.add_difficulty_switch(cx, (player, &mut menu), difficulty, move |it, cx, next| {
            it.choose_top_ten(cx, player, levels.clone(), next);
        });
        self.add_weekly_button(cx, player, &mut menu);
        self.add_ratings_button(cx, player, &mut menu);
        cx.open_menu(player, menu);
    }

    /// Publishes every level's top ten, now and whenever other servers may have changed it.
    pub(crate) fn keep_scores_published(&mut self, cx: &mut Cx) {
        self.publish_scores(cx);
        if cx.store.is_shared() {
            cx.after(REFRESH_TICKS, Self::keep_scores_published);
        }
    }

    pub(crate) fn publish_scores(&self, cx: &mut Cx) {
        if cx.enabled() {
            let levels = self.content.catalogue.levels_at_all_difficulties();
            levels.for_each(|level| publish(cx, &level.id));
            self.publish_leaderboard(cx);
        }
    }
}

/// Sets the placeholders `td_top_<level>_<rank>_name` and `_wave`: empty for a free place.
pub(crate) fn publish(cx: &mut Cx, level: &str) {
    let level = level.to_owned();
    cx.query(
        Query::TopScores {
            level: level.clone(),
        },
        move |defence: &mut Defence, cx, answer| {
            let prefix = defence.challenges.board_prefix(&level);
            let (Answer::TopScores(scores), Some(prefix)) = (answer, prefix) else {
                return;
            };
            for rank in 1..=SCORES_KEPT {
                let score = scores.get(rank - 1);
                let wave = score.map(|score| score.wave.to_string());
                for (end, value) in [("name", score.map(names)), ("wave", wave)] {
                    let key = format!("{prefix}_{rank}_{end}");
                    cx.view.publish_for_all(&key, value.unwrap_or_default());
                }
            }
        },
    );
}

/// Leads to the top ten of any of these levels. `None` for a player who may not see them.
pub(crate) fn button(
    cx: &Cx,
    player: Uuid,
    levels: Vec<Arc<Level>>,
    difficulty: Difficulty,
) -> Option<Button> {
    let item = icon("gold_ingot", &cx.render(player, &text!("top.button")));
    let choose = move |defence: &mut Defence, cx: &mut Cx, _| {
        defence.choose_top_ten(cx, player, levels.clone(), difficulty);
    };
    let is_permitted = cx.permitted(player, PERMISSION);
    is_permitted.then(|| Button::new(item, choose))
}

pub(crate) fn show(cx: &mut Cx, reader: Sender, level: Arc<Level>) {
    let query = Query::TopScores {
        level: level.id.clone(),
    };
    cx.query(query, move |defence: &mut Defence, cx, answer| {
        let Answer::TopScores(scores) = answer else {
            return cx.tell(reader, &text!("top.unavailable"));
        };
        let title = level.name(cx.locale(reader));
        let (heading, ranked) = (text!("top.title", title = &title), (1..).zip(&scores));
        match reader {
            _ if scores.is_empty() => cx.tell(reader, &text!("top.empty", title = title)),
            Sender::Player(player) => {
                let buttons =
                    ranked.map(|(rank, score)| entry(defence, cx, player, &level, rank, score));
                let menu = Menu::list(cx.render(player, &heading), buttons.collect());
                cx.open_menu(player, menu);
            }
            Sender::Console => {
                cx.tell(reader, &heading);
                ranked
                    .for_each(|(rank, score)| cx.tell(reader, &describe("top.line", rank, score)));
            }
        }
    });
}

/// The item that shows a place.
pub(crate) fn medal(rank: usize) -> &'static str {
    const MEDALS: [&str; 3] = ["gold_block", "iron_block", "copper_block"];
    MEDALS.get(rank - 1).unwrap_or(&"stone")
}

fn entry(
    defence: &Defence,
    cx: &Cx,
    player: Uuid,
    level: &Arc<Level>,
    rank: usize,
    score: &Score,
) -> Button {
    let material = medal(rank);
    let mut description = cx.render(player, &describe("top.entry", rank, score));
    if let Some(feat) = score.feat.filter(|_| !score.won) {
        let feat = text!("top.feat", wave = feat.beaten_wave, kills = feat.kill_count);
        description = format!("{description}\n{}", cx.render(player, &feat));
    }
    if defence.challenges.is_secret(&score.level) {
        let hint = cx.render(player, &text!("weekly.hidden"));
        return Button::inert(icon(material, &format!("{description}\n{hint}")));
    }
    let [may_export, may_watch] =
        [replays::PERMISSION, watching::PERMISSION].map(|it| cx.permitted(player, it));
    let hints: &[&str] = match (may_export, may_watch) {
        (false, false) => return Button::inert(icon(material, &description)),
        (false, true) => &["top.watch"],
        (true, false) => &["top.export"],
        (true, true) => &["top.export", "top.watch_too"],
    };
    for &hint in hints {
        description = format!("{description}\n{}", cx.render(player, &text!(hint)));
    }
    let (level, score) = (level.clone(), score.clone());
    Button::new(
        icon(material, &description),
        move |defence: &mut Defence, cx, click| {
            cx.close_menu(player);
            match may_export && !(may_watch && click.gesture == Gesture::Right) {
                true => defence.export_replay(cx, player.into(), &score.id),
                false => defence.watch_game(cx, player, level.clone(), &score),
            }
        },
    )
}

fn describe(key: &'static str, rank: usize, score: &Score) -> Text {
    let seconds = score.ticks / 20;
    let result = if score.won { "top.won" } else { "top.reached" };
    text!(key, rank = rank, players = names(score), id = &score.id)
        .with("result", text!(result, wave = score.wave))
        .with("castle", score.castle_health)
        .with("time", crate::minutes_and_seconds(seconds))
}

pub(crate) fn names(score: &Score) -> String {
    let names = score.players.iter().map(|(_, name)| name.as_str());
    Vec::from_iter(names).join(", ")
}
