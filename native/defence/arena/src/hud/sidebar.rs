//! The sidebar: redrawn when the phase changes, and in between only the numbers that moved.

use rampart_campaign::Level;
use rampart_defence::{Breed, Element, Group, Phase};
use rampart_host::{Cx, Markup, Text, text};
use rampart_protocol::{SetSidebarNumber, ShowSidebar, SidebarLine, Uuid};

use super::readings::Readings;
use super::subject::{Subject, enemy_name};
use crate::level_menu::wrap_at;

const PREVIEW_GROUPS_MAX: usize = 3;
/// A client shows no more.
const LINES_MAX: usize = 15;
const STEP_LETTERS: usize = 32;

/// With what reads its `{value}`, if it has one.
pub(super) type Line<R> = (Text, Option<fn(&R) -> u64>);

/// A line with a number in it.
struct Counter<R> {
    index: u32,
    gauge: fn(&R) -> u64,
    shown: u64,
}

/// `R` has the numbers that change by themselves.
pub(super) struct Sidebar<R> {
    player: Uuid,
    counters: Vec<Counter<R>>,
}

impl<R> Sidebar<R> {
    pub(super) fn draw(
        cx: &mut Cx,
        player: Uuid,
        (title, content): (&Text, Vec<Line<R>>),
        readings: &R,
    ) -> Self {
        let (mut counters, mut lines) = (Vec::new(), Vec::new());
        for (index, (line, gauge)) in (0..).zip(content) {
            let (text, number) = (cx.render(player, &line), gauge.map(|it| it(readings)));
            lines.push(SidebarLine { text, number });
            counters.extend(gauge.zip(number).map(|(gauge, shown)| Counter {
                index,
                gauge,
                shown,
            }));
        }
        let title = cx.render(player, title);
        cx.push(&ShowSidebar {
            player,
            title,
            lines,
        });
        Self { player, counters }
    }

    pub(super) fn refresh(&mut self, cx: &mut Cx, readings: &R) {
        for counter in &mut self.counters {
            let number = (counter.gauge)(readings);
            if std::mem::replace(&mut counter.shown, number) != number {
                cx.push(&SetSidebarNumber {
                    player: self.player,
                    index: counter.index,
                    number,
                });
            }
        }
    }
}

/// That of an ordinary game.
pub(super) fn draw(cx: &mut Cx, player: Uuid, subject: &Subject<'_>) -> Sidebar<Readings> {
    let readings = Readings {
        share: subject.share.unwrap_or_default(),
        ..Readings::of(subject.game)
    };
    let title = subject.level.name(cx.locale(player));
    let title = text!("td.sidebar.title", title = title);
    Sidebar::draw(
        cx,
        player,
        (&title, lines_of(cx, player, subject)),
        &readings,
    )
}

fn lines_of(cx: &Cx, player: Uuid, subject: &Subject<'_>) -> Vec<Line<Readings>> {
    let game = subject.game;
    let castle = text!("td.sidebar.castle", max = game.map().castle_health);
    let mut lines: Vec<Line<Readings>> = vec![
        (text!("td.sidebar.wave", wave = game.wave().number), None),
        phase_line(subject),
        (text!("td.sidebar.gold"), Some(|it| it.gold)),
    ];
    if subject.share.is_some() {
        lines.push((text!("td.sidebar.share"), Some(|it| it.share)));
    }
    lines.push((castle, Some(|it| it.castle_health.into())));
    lines.push(goal_line(cx.locale(player), subject));
    let mut plain = Vec::new();
    plain.extend((subject.speed > 1).then(|| text!("td.sidebar.speed", speed = subject.speed)));
    plain.extend(game.is_cheating().then(|| text!("td.sidebar.cheat")));
    let (step, before_preview) = (step_lines(cx, player, subject), plain.len());
    if let Some(wave) = game.preview() {
        plain.extend([
            Text::verbatim(""),
            text!("td.sidebar.next", wave = wave.number),
        ]);
        for group in wave.spawning().take(PREVIEW_GROUPS_MAX) {
            plain.extend(group_lines(cx, player, subject.level, group));
        }
        plain.extend(
            wave.breeds()
                .map(|it| text!(format!("td.breed.{}.hint", it.id()))),
        );
    }
    if !step.is_empty() && lines.len() + plain.len() + step.len() > LINES_MAX {
        plain.truncate(before_preview);
    }
    lines.extend(plain.into_iter().chain(step).map(|line| (line, None)));
    lines.truncate(LINES_MAX);
    lines
}

/// A lesson's step stays here, since it fades from the chat in ten seconds.
fn step_lines(cx: &Cx, player: Uuid, subject: &Subject<'_>) -> Vec<Text> {
    let Some(step) = subject.tutorial.step() else {
        return Vec::new();
    };
    let text = subject.level.text(cx.locale(player), &step.text);
    let text = cx.render(player, &Text::verbatim(wrap_at(STEP_LETTERS, text)));
    let line = |line: &str| text!("td.sidebar.step", line = Markup(line.to_owned()));
    let gap = Text::verbatim("");
    [gap].into_iter().chain(text.lines().map(line)).collect()
}

fn phase_line(subject: &Subject<'_>) -> Line<Readings> {
    match subject.game.phase() {
        Phase::Initial if !subject.may_build => (text!("td.sidebar.awaited"), None),
        Phase::Initial => (text!("td.sidebar.initial"), None),
        Phase::Building { .. } => (
            text!("td.sidebar.building"),
            Some(|it| it.seconds_left.into()),
        ),
        Phase::Wave => (text!("td.sidebar.enemies"), Some(|it| it.enemies_left)),
        Phase::Over(_) => (text!("td.sidebar.over"), None),
    }
}

fn goal_line(locale: &str, subject: &Subject<'_>) -> Line<Readings> {
    let (game, texts) = (subject.game, &subject.level.texts);
    let (victory, needed) = (game.setup().goal.victory, game.progress().needed);
    let goal = if needed == 0 { "endless" } else { victory.id() };
    let target = game.setup().goal.target.as_deref().unwrap_or_default();
    let target = texts.stronghold_name(locale, target);
    let line = text!(format!("td.sidebar.goal.{goal}"), target = target);
    let needed = needed.div_ceil(Readings::goal_unit(victory));
    (line.with("needed", needed), Some(|it| it.goal_done))
}

/// How many of which enemy, and what they are like.
pub(crate) fn group_lines(cx: &Cx, player: Uuid, level: &Level, group: &Group) -> [Text; 2] {
    let entry = &group.entry;
    let flags = [
        (entry.boss, "boss"),
        (entry.air, "air"),
        (entry.fast, "fast"),
        (entry.resist, "resist"),
        (entry.horde, "horde"),
        (entry.treasure, "treasure"),
        (group.armour > 0.0, "armour"),
    ];
    let flags = flags.into_iter().filter(|&(is_set, _)| is_set);
    let element = entry.element != Element::None;
    let element = element.then(|| format!("td.element.{}", entry.element.id()));
    let breeds = Breed::ALL.into_iter().filter(|&breed| entry.is(breed));
    let breeds = breeds.map(|breed| format!("td.breed.{}.trait", breed.id()));
    let traits = flags
        .map(|(_, flag)| format!("td.trait.{flag}"))
        .chain(breeds)
        .chain(element);
    let traits = traits.map(|key| text!(key, hits = entry.shield, count = entry.split));
    let traits = String::from_iter(traits.map(|it| format!(" {}", cx.render(player, &it))));
    let name = enemy_name(cx, player, level, entry);
    [
        text!("td.sidebar.group", amount = group.amount, name = name),
        text!(
            "td.sidebar.traits",
            health = group.health.ceil(),
            traits = Markup(traits)
        ),
    ]
}
