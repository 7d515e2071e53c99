//! The names of what levels open.

use rampart_host::{Cx, Text, text};
use rampart_survival::{Milestone, Opened};

use crate::skills::wording::{kind_name, skill_name};
use crate::wording::{item_name, job_name, linked_item, list};

/// Fills in `{job}`, `{id}`, `{level}` and `{things}`.
pub(super) fn milestone(cx: &Cx, key: &'static str, it: &Milestone, named_max: usize) -> Text {
    text!(
        key,
        job = job_name(it.job),
        id = it.job.id(),
        level = it.level
    )
    .with("things", summary(cx, &it.opened, named_max))
}

pub(super) fn summary(cx: &Cx, opened: &[&Opened], named_max: usize) -> Text {
    let kind = |opened: &&Opened| match opened {
        Opened::SkillItem(kind) => Some(kind_name(*kind)),
        _ => None,
    };
    let named = &opened[..named_max.min(opened.len())];
    let runs = named.chunk_by(|a, b| kind(a).is_some() && kind(b).is_some());
    let things = list(runs.map(|run| match run {
        [one] => opened_name(cx, one),
        _ => text!(
            "guide.skill_items",
            kinds = list(run.iter().filter_map(kind))
        ),
    }));
    match opened.len().saturating_sub(named_max) {
        0 => things,
        count => text!("guide.and_more", things = things, count = count),
    }
}

pub(super) fn opened_name(cx: &Cx, opened: &Opened) -> Text {
    match opened {
        Opened::Item(id) => linked_item(cx, id),
        Opened::Product { machine, id } => text!(
            "guide.product",
            item = linked_item(cx, id),
            machine = item_name(cx, machine)
        ),
        Opened::SkillItem(kind) => text!("guide.skill_item", kind = kind_name(*kind)),
        Opened::Skill(skill) => text!("guide.skill", skill = skill_name(*skill)),
    }
}
