//! The texts that items, messages and menus share.

use rampart_host::{Text, text};
use rampart_survival::skills::{Figure, ItemKind, Rank, Rarity, Skill, SkillItem};

use crate::wording::decimal;

/// A text whose `{skill}` is filled in.
pub(crate) fn about(key: &'static str, skill: Skill) -> Text {
    text!(key, skill = skill_name(skill))
}

pub(crate) fn skill_name(skill: Skill) -> Text {
    text!(format!("skills.name.{}", skill.id()))
}

pub(crate) fn kind_name(kind: ItemKind) -> Text {
    text!(format!("skills.kind.{}", kind.id()))
}

pub(crate) fn rarity_name(rarity: Rarity) -> Text {
    text!(format!("skills.rarity.{}", rarity.id()))
}

pub(crate) fn coloured(rarity: &str, text: Text) -> Text {
    text!(format!("skills.colour.{rarity}"), text = text)
}

pub(crate) fn item_name(item: SkillItem) -> Text {
    let rarity = if item.galactic {
        "galactic"
    } else {
        item.rarity.id()
    };
    let name = text!(
        "skills.item.name",
        kind = kind_name(item.kind),
        level = item.level
    );
    coloured(
        rarity,
        name.with("rarity", text!(format!("skills.rarity.{rarity}"))),
    )
}

/// A skill's name, with `note` beside it.
pub(crate) fn heading(skill: Skill, note: Text) -> Text {
    let key = if skill.is_active() {
        "skills.item.active"
    } else {
        "skills.item.passive"
    };
    about(key, skill).with("rank", note)
}

/// What a skill does at a rank.
pub fn effect_text(skill: Skill, rank: Rank<'_>) -> Text {
    with_figures(text!(format!("skills.effect.{}", skill.id())), skill, rank)
}

/// The lines under a skill's name: what it does, and for an active, how long.
pub(crate) fn effect(skill: Skill, rank: Rank<'_>) -> Vec<Text> {
    let effect = text!("skills.item.effect", effect = effect_text(skill, rank));
    let timing = || with_figures(text!("skills.item.timing"), skill, rank);
    [effect]
        .into_iter()
        .chain(skill.is_active().then(timing))
        .collect()
}

fn with_figures(text: Text, skill: Skill, rank: Rank<'_>) -> Text {
    let fill = |text: Text, &figure: &Figure| match (figure, rank.value(figure)) {
        (Figure::BreakTicks, ticks) => text.with("break_seconds", decimal(ticks / 20.0)),
        (Figure::Slowness, level) => text.with(figure.id(), numeral(level as usize)),
        (_, value) => text.with(figure.id(), decimal(value)),
    };
    skill.figures().iter().fold(text, fill)
}

/// An effect's level, as the game writes it.
fn numeral(level: usize) -> String {
    let roman = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"].get(level - 1);
    roman.map_or_else(|| level.to_string(), |&roman| roman.to_owned())
}
