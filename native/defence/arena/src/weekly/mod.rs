//! The weekly challenge: which one is on, and what happens when its week ends.
//!
//! The first server to need a week's challenge draws it and pins it in the database. Every server
//! plays what it reads back.

mod menu;
mod prizes;

use std::sync::Arc;

use rampart_campaign::{Challenge, Level, Week};
use rampart_content::{Report, fold};
use rampart_host::{Cx, Outcome, Text, text};
use rampart_protocol::{AnnounceWeeklyStart, GameEnding, Uuid};
use rampart_store::{Answer, Query, Write};

use crate::session::Session;
use crate::{Defence, scores};
pub(crate) use menu::{describe, routes};
pub(crate) use prizes::{credit, prizes};

const MINUTE_MS: i64 = 60_000;
/// Those who are playing are warned so many minutes before the end.
const WARNING_MINUTES: [i64; 3] = [30, 10, 1];
/// What commands call this week's challenge, and the last one.
pub(crate) const NAMES: [&str; 2] = ["weekly", "weekly:last"];

#[derive(Default)]
pub(crate) struct Challenges {
    /// The clock's, unless the database shows that a later one has begun.
    week: Week,
    current: Option<Pinned>,
    last: Option<Pinned>,
    /// The next whole minute.
    due_ms: i64,
    /// False until the database has answered about this week.
    is_known: bool,
    /// The places of the weeks before this one have been paid.
    paid_before: Week,
}

struct Pinned {
    text: String,
    /// `None` if this server cannot read it.
    level: Option<Arc<Level>>,
}

impl Challenges {
    fn levels(&self) -> [Option<&Arc<Level>>; 2] {
        [&self.current, &self.last].map(|it| it.as_ref()?.level.as_ref())
    }

    /// Whether the games of the level with this id may not be watched or exported yet.
    pub(crate) fn is_secret(&self, level: &str) -> bool {
        Week::of_level(level).is_some_and(|week| week >= self.week)
    }

    /// How the placeholders of a level's top ten begin. Older challenges have none.
    pub(crate) fn board_prefix(&self, level: &str) -> Option<String> {
        match Week::of_level(level).map(|week| self.week.0 - week.0) {
            None => Some(format!("td_top_{level}")),
            Some(0) => Some("td_weekly_top".into()),
            Some(1) => Some("td_weekly_last_top".into()),
            Some(_) => None,
        }
    }
}

/// Days, hours and minutes, with the last minute counted as a whole one.
fn time_left(cx: &Cx, week: Week) -> [i64; 3] {
    let minutes = minutes_left(cx, week);
    [minutes / (24 * 60), minutes / 60 % 24, minutes % 60]
}

fn minutes_left(cx: &Cx, week: Week) -> i64 {
    (week.end_ms() - cx.now_ms() + MINUTE_MS - 1).max(0) / MINUTE_MS
}

impl Defence {
    /// For every tick.
    pub(crate) fn follow_the_week(&mut self, cx: &mut Cx) {
        if cx.now_ms() < self.challenges.due_ms {
            return;
        }
        self.challenges.due_ms = (cx.now_ms() / MINUTE_MS + 1) * MINUTE_MS;
        let week = Week::at(cx.now_ms());
        if week > self.challenges.week {
            return self.begin_week(cx, week);
        }
        if !self.challenges.is_known || cx.store.is_shared() {
            self.read_challenges(cx);
        }
        self.publish_time_left(cx);
        self.pay_places(cx);
        let minutes = minutes_left(cx, self.challenges.week);
        if WARNING_MINUTES.contains(&minutes) {
            for session in self.games_of_the_week() {
                session.tell_all(cx, &text!("weekly.ending", minutes = minutes));
            }
        }
    }

    /// For a start and a reload. The texts of what is pinned may have changed.
    pub(crate) fn take_up_challenges(&mut self, cx: &mut Cx) {
        let pinned = [self.challenges.current.take(), self.challenges.last.take()];
        [self.challenges.current, self.challenges.last] =
            pinned.map(|it| self.read_pin(None, it.map(|it| it.text)));
        let week = Week::at(cx.now_ms());
        if week > self.challenges.week {
            return self.begin_week(cx, week);
        }
        self.challenges.is_known = false;
        self.publish_challenge(cx);
        self.read_challenges(cx);
    }

    /// Games end with their week, and count as they stand: after it, the best can be copied.
    fn begin_week(&mut self, cx: &mut Cx, week: Week) {
        for id in Vec::from_iter(self.games_of_the_week().map(|it| it.id)) {
            if let Some(session) = self.sessions.get_mut(id) {
                session.tell_all(cx, &text!("weekly.ended"));
                session.end_save(cx);
            }
            self.close(cx, id, GameEnding::Abandoned);
        }
        let challenges = &mut self.challenges;
        let is_next = week == challenges.week.plus(1);
        challenges.last = challenges.current.take().filter(|_| is_next);
        (challenges.week, challenges.is_known) = (week, false);
        self.publish_challenge(cx);
        self.read_challenges(cx);
    }

    fn games_of_the_week(&self) -> impl Iterator<Item = &Session> {
        let week = Some(self.challenges.week);
        self.sessions
            .iter()
            .filter(move |it| it.level.week() == week)
    }

    fn is_weekly_on(&self) -> bool {
        self.content.weekly.as_ref().is_some_and(|it| it.is_enabled)
    }

    fn read_challenges(&self, cx: &mut Cx) {
        if cx.enabled() && self.is_weekly_on() {
            self.ask_for_challenges(cx, true);
        }
    }

    fn ask_for_challenges(&self, cx: &mut Cx, may_draw: bool) {
        let week = self.challenges.week;
        let keys = [-1, 0, 1].map(|it| week.plus(it).level_id()).into();
        cx.query(Query::Pins(keys), move |it: &mut Self, cx, answer| {
            // After a failure, the next minute asks again.
            if let Answer::Pins(pins) = answer
                && let Ok(pins) = pins.try_into()
                && it.challenges.week == week
            {
                it.take_pins(cx, pins, may_draw);
            }
        });
    }

    fn take_pins(
        &mut self,
        cx: &mut Cx,
        [last, current, next]: [Option<String>; 3],
        may_draw: bool,
    ) {
        let week = self.challenges.week;
        if next.is_some() {
            // This clock is behind another server's, or was set back. An ended week stays so.
            return self.begin_week(cx, week.plus(1));
        }
        if current.is_none() && may_draw {
            // A database that was emptied gets back what memory holds.
            let held = self.challenges.current.as_ref().map(|it| it.text.clone());
            // A draw that failed would fail again, until a reload.
            let draw = || (!self.challenges.is_known).then(|| self.draw_challenge(week))?;
            if let Some(value) = held.or_else(draw) {
                let key = week.level_id();
                cx.store.write(Write::Pin { key, value });
                return self.ask_for_challenges(cx, false);
            }
        }
        let held = (self.challenges.current.take(), self.challenges.last.take());
        let is_new = held.0.is_none();
        self.challenges.current = self.read_pin(held.0, current);
        if is_new && self.challenge().is_ok() {
            let (level, end_ms) = (week.level_id(), week.end_ms());
            cx.push(&AnnounceWeeklyStart { level, end_ms });
        }
        self.challenges.last = self.read_pin(held.1, last);
        self.challenges.is_known = true;
        self.publish_challenge(cx);
        self.pay_places(cx);
    }

    fn draw_challenge(&self, week: Week) -> Option<String> {
        let (weekly, mut report) = (self.content.weekly.as_ref()?, Report::default());
        let challenge = weekly.draw(week, &self.content.catalogue, &mut report);
        for problem in report.problems() {
            tracing::warn!("{problem}");
        }
        Some(challenge?.to_json())
    }

    fn read_pin(&self, held: Option<Pinned>, stored: Option<String>) -> Option<Pinned> {
        let text = stored?;
        held.filter(|it| it.text == text).or_else(|| {
            let level = Challenge::read(&text, &self.content.rules, &self.content.catalogue);
            let level = level.inspect_err(|cause| {
                tracing::error!("A weekly challenge cannot be played on this server: {cause}");
            });
            let level = level.ok().map(Arc::new);
            Some(Pinned { text, level })
        })
    }

    /// This week's challenge, or why there is none.
    pub(crate) fn challenge(&self) -> Result<&Arc<Level>, Text> {
        match self.challenges.levels() {
            _ if !self.is_weekly_on() => Err(text!("weekly.none")),
            [Some(level), _] => Ok(level),
            _ if self.challenges.is_known => Err(text!("weekly.none")),
            _ => Err(text!("top.unavailable")),
        }
    }

    /// This week's challenge or the last, by its name or its id. `None` if it is no such word.
    pub(crate) fn challenge_named(&self, typed: &str) -> Option<Result<&Arc<Level>, Text>> {
        let (typed, now) = (fold(typed), self.challenges.week);
        let by_name = NAMES.iter().position(|&name| name == typed);
        let age = by_name.map(|it| it as i64);
        let age = age.or_else(|| Some(now.0.saturating_sub(Week::of_level(&typed)?.0)))?;
        Some(match age {
            0 => self.challenge(),
            1 => self.challenges.levels()[1].ok_or_else(|| text!("weekly.no_last")),
            _ => Err(text!("weekly.over")),
        })
    }

    /// Refuses a game of a challenge that is over. Any other level passes.
    pub(crate) fn require_running_week(&self, cx: &Cx, player: Uuid, level: &Level) -> Outcome {
        match level.week() {
            None => Ok(()),
            Some(_) if !cx.permitted(player, menu::PERMISSION) => {
                Err(text!("command.forbidden", permission = menu::PERMISSION))
            }
            Some(week) if week != self.challenges.week => Err(text!("weekly.over")),
            Some(_) => self.challenge().map(drop),
        }
    }

    pub(crate) fn publish_challenge(&self, cx: &mut Cx) {
        let (level, locale) = (self.challenge().ok(), cx.speech.server_locale());
        let plain = |written: fn(&Level) -> &str| {
            let text = level.map(|it| it.text(locale, written(it)).plain());
            text.unwrap_or_default()
        };
        cx.view
            .publish_for_all("td_weekly_level", plain(|it| &it.title));
        cx.view
            .publish_for_all("td_weekly_twist", plain(|it| &it.twist));
        self.publish_time_left(cx);
        if cx.enabled() {
            for week in [0, -1].map(|it| self.challenges.week.plus(it)) {
                scores::publish(cx, &week.level_id());
            }
        }
    }

    fn publish_time_left(&self, cx: &Cx) {
        let keys = ["td_weekly_days", "td_weekly_hours", "td_weekly_minutes"];
        for (key, count) in keys.into_iter().zip(time_left(cx, self.challenges.week)) {
            cx.view.publish_for_all(key, count);
        }
    }
}
