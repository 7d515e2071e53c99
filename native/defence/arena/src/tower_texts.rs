//! A tower's name and what it does, in words. A tower without texts of its own is described from
//! its figures.

use rampart_campaign::Level;
use rampart_defence::{Attack, AttackKind, Bonus, Combat, Prey, TowerKind, TowerRules};
use rampart_host::{Argument, Cx, Markup, Text, text};
use rampart_protocol::Uuid;

use crate::level_menu::wrap;

const TICKS_PER_SECOND: f64 = 20.0;

pub(crate) fn tower_name(cx: &Cx, reader: Uuid, level: &Level, kind: TowerKind) -> Argument {
    let rules = &level.setup.rules;
    let written = written(cx, reader, rules.id_of(kind), "name");
    match written.filter(|_| rules.tower(kind).name.is_none()) {
        Some(name) => name.into(),
        None => level
            .texts
            .tower_name(cx.locale(reader), rules, kind)
            .into(),
    }
}

/// Several lines.
pub(crate) fn tower_effect(cx: &Cx, reader: Uuid, level: &Level, kind: TowerKind) -> Markup {
    let rules = &level.setup.rules;
    let (tower, combat) = (rules.tower(kind), &rules.towers.combat);
    let written = written(cx, reader, rules.id_of(kind), "effect");
    let mut lines = Vec::new();
    match (&tower.description, written) {
        (None, Some(written)) => {
            lines.push(with_figures(written, tower, combat));
            lines.extend(tower.more_effects.iter().map(bonus_line));
        }
        (description, _) => {
            let description = description
                .iter()
                .map(|it| level.text(cx.locale(reader), it));
            lines.extend(description.map(|it| Text::verbatim(wrap(it))));
            lines.extend(own_lines(tower, combat));
        }
    }
    lines.extend(tower.attack.iter().flat_map(attack_traits));
    let lines = Vec::from_iter(lines.iter().map(|line| cx.render(reader, line)));
    Markup(lines.join("\n"))
}

pub(crate) fn seconds(ticks: u32) -> Argument {
    decimal(f64::from(ticks) / TICKS_PER_SECOND)
}

/// With the reader's decimal mark, as on a tower's label.
pub(crate) fn decimal(number: f64) -> Argument {
    let digits = number.to_string();
    let Some((whole, fraction)) = digits.split_once('.') else {
        return digits.into();
    };
    let text = text!("td.decimal", whole = whole, fraction = fraction);
    text.with("mark", text!("scene.decimal_mark")).into()
}

/// The text that a language file has for this tower.
fn written(cx: &Cx, reader: Uuid, id: &str, part: &str) -> Option<Text> {
    let key = format!("td.tower.{id}.{part}");
    cx.speech.languages().find(cx.locale(reader), &key)?;
    Some(text!(key))
}

fn own_lines(tower: &TowerRules, combat: &Combat) -> impl Iterator<Item = Text> {
    let keys = [
        (tower.shoots(), "td.does.shoot"),
        (tower.earns(), "td.does.earn"),
        (tower.is_wall(), "td.does.block"),
        (tower.is_support(), "td.does.support"),
    ];
    let keys = keys.into_iter().filter(|&(applies, _)| applies);
    let lines = keys.map(|(_, key)| with_figures(text!(key), tower, combat));
    lines.chain(tower.bonuses().map(|it| bonus_line(&it)))
}

fn bonus_line(it: &Bonus) -> Text {
    let effect = text!(
        format!("td.effect.{}", it.effect.id()),
        bonus = decimal(it.bonus)
    );
    match it.bonus_per_upgrade > 0.0 {
        true => text!(
            "td.does.grow",
            effect = effect,
            step = decimal(it.bonus_per_upgrade)
        ),
        false => effect,
    }
}

fn attack_traits(attack: &Attack) -> impl Iterator<Item = Text> {
    let beam = (attack.kind == AttackKind::Beam).then(|| text!("td.does.beam"));
    let prey = match attack.targets {
        Prey::All => None,
        Prey::Ground => Some(text!("td.does.ground_only")),
        Prey::Air => Some(text!("td.does.air_only")),
    };
    let effects = attack.effects.iter().filter(|(_, amount)| **amount > 0.0);
    let effects =
        effects.map(|(it, &bonus)| text!(format!("td.effect.{}", it.id()), bonus = decimal(bonus)));
    let ignored = attack.ignores.iter().map(|it| {
        let effect = text!(format!("td.effect_name.{}", it.id()));
        text!("td.does.ignore", effect = effect)
    });
    beam.into_iter().chain(effects).chain(prey).chain(ignored)
}

fn with_figures(text: Text, tower: &TowerRules, combat: &Combat) -> Text {
    let attack = tower.attack.as_ref();
    let interval_ticks =
        attack.map_or(combat.interval_ticks, |it| it.interval_ticks(combat, false));
    let growth = attack.map_or(combat.damage_factor_per_upgrade, |it| {
        it.damage_factor_per_upgrade(combat)
    });
    text.with("bonus", decimal(tower.bonus))
        .with("step", decimal(tower.bonus_per_upgrade))
        .with(
            "damage",
            decimal(attack.map_or(combat.damage, |it| it.damage(combat))),
        )
        .with("growth", decimal(growth))
        .with(
            "range",
            decimal(attack.map_or(combat.range, |it| it.range(combat))),
        )
        .with("interval", seconds(interval_ticks))
        .with("income", tower.income)
        .with("income_step", tower.income_per_upgrade)
        .with("beam_interval", seconds(combat.beam_interval_ticks))
        .with("charge", seconds(combat.beam_warm_up_ticks))
        .with("charged", decimal(combat.beam_charged_factor))
        .with("splash", decimal(1.0 / combat.splash_factor))
        .with("slow", seconds(combat.slow_ticks))
        .with("slow_max", u32::from(combat.slow_percent_max))
        .with("critical", decimal(combat.critical_factor))
}
