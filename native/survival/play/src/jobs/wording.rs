//! The texts that the bar, the menu and the commands share.

use rampart_content::is_vanilla;
use rampart_host::{Argument, Cx, Markup, Text, text};
use rampart_items::Job;
use rampart_survival::jobs::{Boost, JobAction, Progress, Source};

use crate::wording::{job_name, list};

/// Fills in `{job}`, `{level}` and `{progress}`.
pub(crate) fn standing(text: Text, job: Job, at: Progress) -> Text {
    standing_with(text, job, at, at.earned)
}

/// The same with something else in place of the XP earned in the level.
pub(crate) fn standing_with(
    text: Text,
    job: Job,
    at: Progress,
    earned: impl Into<Argument>,
) -> Text {
    let progress = match at.needed {
        0 => text!("jobs.progress_done"),
        needed => text!("jobs.progress", earned = earned, needed = needed),
    };
    text.with("job", job_name(job))
        .with("level", at.level)
        .with("progress", progress)
}

/// A line such as "Break Stone +1 XP".
pub(crate) fn source(source: Source<'_>) -> Text {
    paid_for(source, subject_name(source))
}

/// A line for all that an action pays alike. The best come last, where a chat keeps them in view.
pub(crate) fn grouped_sources(mut sources: Vec<Source<'_>>) -> Vec<Text> {
    let rank = |it: &Source<'_>| (it.pay.xp, it.pay.money.to_bits(), it.subject.is_none());
    let mut lines = Vec::new();
    for of_action in sources.chunk_by_mut(|a, b| a.action == b.action) {
        of_action.sort_by_key(rank);
        for alike in of_action.chunk_by(|a, b| rank(a) == rank(b)) {
            let subjects = list(alike.iter().copied().map(subject_name));
            lines.push(paid_for(alike[0], subjects));
        }
    }
    lines
}

fn paid_for(Source { action, pay, .. }: Source<'_>, subject: Text) -> Text {
    let action = text!(format!("jobs.action.{}", action.id()), subject = subject);
    let line = text!("jobs.source", action = action, xp = pay.xp);
    match pay.money > 0.0 {
        true => text!("jobs.wages.beside_xp", line = line, amount = pay.money),
        false => line,
    }
}

/// The player's own client names vanilla things.
fn subject_name(
    Source {
        action, subject, ..
    }: Source<'_>,
) -> Text {
    match (action, subject) {
        (_, None) => text!(format!("jobs.other.{}", action.id())),
        (JobAction::Break | JobAction::Harvest | JobAction::Place, Some(id)) => {
            client_name("block", id)
        }
        (JobAction::Kill | JobAction::Block, Some(id)) => client_name("entity", id),
        // The client has no item name for what places a block of the same id.
        (JobAction::Catch | JobAction::Brew | JobAction::Enchant, Some(id)) => client_name(
            if is_vanilla("block", id) {
                "block"
            } else {
                "item"
            },
            id,
        ),
        (JobAction::Discover, Some(id)) => biome(id),
        (JobAction::Loot, Some(table)) => Text::verbatim(table),
    }
}

pub(crate) fn boost(cx: &Cx, boost: &Boost) -> Text {
    let key = match boost.is_for_all {
        true => "jobs.boost.for_all",
        false => "jobs.boost.own",
    };
    text!(
        key,
        factor = boost.factor,
        left = duration(boost.ends_ms - cx.now_ms())
    )
}

/// To the next minute, or to the hour from two days on.
pub(crate) fn duration(ms: i64) -> Text {
    match (ms + 59_999) / 60_000 {
        minutes @ ..60 => text!("jobs.time.minutes", minutes = minutes),
        minutes @ ..=2880 => text!(
            "jobs.time.hours",
            hours = minutes / 60,
            minutes = minutes % 60
        ),
        minutes => text!(
            "jobs.time.days",
            days = minutes / 1440,
            hours = minutes / 60 % 24
        ),
    }
}

/// A factor as it is shown.
pub(super) fn rounded(factor: f64) -> f64 {
    (factor * 100.0).round() / 100.0
}

pub(crate) fn biome(id: &str) -> Text {
    client_name("biome", id)
}

fn client_name(kind: &str, id: &str) -> Text {
    let is_plain = id
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if is_plain {
        Text::verbatim(Markup(format!("<lang:{kind}.minecraft.{id}>")))
    } else {
        Text::verbatim(id)
    }
}
