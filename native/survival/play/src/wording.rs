//! The names that all features share.

use rampart_content::is_vanilla;
use rampart_host::{Cx, Markup, Text, text};
use rampart_items::{Gate, Job, Levels};
use rampart_survival::gear::Ingredient;

/// A job that no language file names goes by its id: `gem_cutter` is "Gem cutter".
pub(crate) fn job_name(job: Job) -> Text {
    let name = text!(format!("jobs.name.{}", job.id()));
    if job.is_bundled() {
        return name;
    }
    let words = job.id().replace('_', " ");
    name.otherwise(words[..1].to_uppercase() + &words[1..])
}

/// Any item, ours or vanilla.
pub(crate) fn item_name(cx: &Cx, id: &str) -> Text {
    match cx.catalogue.get(id) {
        Some(entry) => entry.name.clone(),
        // The client has no item name for what places a block of the same id.
        None if is_vanilla("block", id) => vanilla_name("block.minecraft", id),
        None => vanilla_name("item.minecraft", id),
    }
}

/// An item, or a group such as planks.
pub(crate) fn ingredient_name(cx: &Cx, ingredient: &Ingredient) -> Text {
    match ingredient.bases() {
        [_, _, ..] => {
            let words = ingredient.name().replace('_', " ");
            text!(format!("gear.group.{}", ingredient.name())).otherwise(words)
        }
        _ => item_name(cx, ingredient.name()),
    }
}

/// A name that the client translates, or else the id's own words.
pub(crate) fn vanilla_name(family: &str, id: &str) -> Text {
    let id = id.replace(|letter: char| !letter.is_alphanumeric(), "_");
    let words = id.replace('_', " ");
    Text::verbatim(Markup(format!("<lang_or:{family}.{id}:'{words}'>")))
}

/// A number with the reader's decimal mark.
pub(crate) fn decimal(number: impl ToString) -> Text {
    let number = number.to_string();
    match number.split_once('.') {
        Some((whole, fraction)) => text!("gear.decimal", whole = whole, fraction = fraction)
            .with("mark", text!("skills.decimal_mark")),
        None => Text::verbatim(number),
    }
}

pub(crate) fn list(parts: impl Iterator<Item = Text>) -> Text {
    let joined = parts.reduce(|first, next| text!("gear.list", first = first, next = next));
    joined.unwrap_or_else(|| Text::verbatim(""))
}

/// Why a player who does not pass `gate` may not make or mine `what`.
pub(crate) fn locked(what: Text, gate: Gate, levels: &Levels) -> Text {
    text!(
        "gear.refused.level",
        item = what,
        job = job_name(gate.job),
        level = gate.level,
        current = levels.level(gate.job),
    )
}

/// The same, with how to get there.
pub(crate) fn locked_with_advice(what: Text, gate: Gate, levels: &Levels) -> Text {
    advised(locked(what, gate, levels), how_to_rise(levels, gate.job))
}

pub(crate) fn how_to_rise(levels: &Levels, job: Job) -> Text {
    let about = text!(format!("jobs.about.{}", job.id())).otherwise("");
    match levels.has_joined(job) {
        true => text!("guide.rise", about = about, id = job.id()),
        false => text!("guide.join_to_rise", id = job.id()),
    }
}

/// A refusal, and then what to do about it.
pub(crate) fn advised(reason: Text, advice: Text) -> Text {
    text!("guide.advised", reason = reason, advice = advice)
}

/// An item's name, where a click on one of ours opens its page of the codex.
pub(crate) fn linked_item(cx: &Cx, id: &str) -> Text {
    match cx.catalogue.get(id) {
        Some(entry) => text!("guide.link", id = id, item = entry.name.clone()),
        None => item_name(cx, id),
    }
}
