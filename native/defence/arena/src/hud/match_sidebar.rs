//! The sidebar of a versus match.

use rampart_campaign::Level;
use rampart_host::{Cx, Text, text};
use rampart_protocol::Uuid;
use rampart_versus::{Match, SendKind, Side};

use super::enemy_name;
use super::sidebar::{Line, Sidebar};

pub(crate) struct MatchSubject<'a> {
    pub(crate) played: &'a Match,
    pub(crate) level: &'a Level,
    /// Red's, then blue's.
    pub(crate) names: [Text; 2],
    /// `None` for one who only watches.
    pub(crate) side: Option<Side>,
    pub(crate) is_late_near: bool,
    pub(crate) speed: u32,
}

pub(super) struct MatchReadings {
    /// The reader's own side first, or else red.
    sides: [SideReadings; 2],
    pay_seconds: u64,
    unlock_seconds: u64,
    /// Until the next late wave, or after the last until the end.
    late_seconds: u64,
}

struct SideReadings {
    castle_health: u64,
    gold: u64,
    income: u64,
    enemy_count: u64,
}

impl MatchReadings {
    pub(super) fn of(played: &Match, first: Side) -> Self {
        let (figures, tick) = (&played.setup().figures, played.tick());
        let seconds_until = |due: u32| u64::from(due.saturating_sub(tick).div_ceil(20));
        let unlock_tick = next_send(played).map_or(0, |it| figures.send(it).first_tick());
        Self {
            sides: [first, first.other()].map(|side| SideReadings {
                castle_health: played.board(side).castle_health().into(),
                gold: played.board(side).gold(),
                income: played.income(side),
                enemy_count: played.board(side).enemy_count() as u64,
            }),
            pay_seconds: seconds_until((tick + 1).next_multiple_of(figures.income_ticks())),
            unlock_seconds: seconds_until(unlock_tick),
            late_seconds: seconds_until(figures.late.wave_tick(played.late_wave_count())),
        }
    }
}

/// The one that unlocks next.
fn next_send(played: &Match) -> Option<SendKind> {
    let figures = &played.setup().figures;
    let first_tick = |kind: &SendKind| figures.send(*kind).first_tick();
    let to_come = played.tick() + 1..figures.ticks_max();
    let kinds = figures.send_kinds();
    let locked = kinds.filter(|kind| to_come.contains(&first_tick(kind)));
    locked.min_by_key(first_tick)
}

pub(super) fn draw(cx: &mut Cx, player: Uuid, subject: &MatchSubject) -> Sidebar<MatchReadings> {
    let mut lines = match subject.side {
        Some(side) => contender_lines(subject, side),
        None => spectator_lines(subject),
    };
    lines.push((Text::verbatim(""), None));
    match subject.played.verdict() {
        Some(_) => lines.push((text!("td.sidebar.over"), None)),
        None => lines.extend(outlook_lines(cx, player, subject)),
    }
    let title = subject.level.name(cx.locale(player));
    let readings = MatchReadings::of(subject.played, subject.side.unwrap_or(Side::Red));
    let title = text!("versus.sidebar.title", title = title);
    Sidebar::draw(cx, player, (&title, lines), &readings)
}

fn contender_lines(subject: &MatchSubject, side: Side) -> Vec<Line<MatchReadings>> {
    let (setup, rivals) = (subject.played.setup(), &subject.names[side.other().index()]);
    let castle = |key| text!(key, max = setup.board.map.castle_health);
    let seconds = setup.figures.income_seconds;
    vec![
        (
            castle("versus.sidebar.own_castle"),
            Some(|it| it.sides[0].castle_health),
        ),
        (text!("td.sidebar.gold"), Some(|it| it.sides[0].gold)),
        (
            text!("versus.sidebar.own_income", seconds = seconds),
            Some(|it| it.sides[0].income),
        ),
        (
            text!("versus.sidebar.enemies"),
            Some(|it| it.sides[0].enemy_count),
        ),
        (Text::verbatim(""), None),
        (text!("versus.sidebar.rivals", side = rivals.clone()), None),
        (
            castle("versus.sidebar.other_castle"),
            Some(|it| it.sides[1].castle_health),
        ),
        (
            text!("versus.sidebar.other_income"),
            Some(|it| it.sides[1].income),
        ),
    ]
}

fn spectator_lines(subject: &MatchSubject) -> Vec<Line<MatchReadings>> {
    let max = subject.played.setup().board.map.castle_health;
    let castle = || text!("td.sidebar.castle", max = max);
    let income = || text!("versus.sidebar.income");
    let [red, blue] = subject.names.clone();
    vec![
        (text!("versus.sidebar.red", side = red), None),
        (castle(), Some(|it| it.sides[0].castle_health)),
        (income(), Some(|it| it.sides[0].income)),
        (Text::verbatim(""), None),
        (text!("versus.sidebar.blue", side = blue), None),
        (castle(), Some(|it| it.sides[1].castle_health)),
        (income(), Some(|it| it.sides[1].income)),
    ]
}

/// What is to come.
fn outlook_lines(cx: &Cx, player: Uuid, subject: &MatchSubject) -> Vec<Line<MatchReadings>> {
    let (setup, count) = (subject.played.setup(), subject.played.late_wave_count());
    let mut lines: Vec<Line<MatchReadings>> =
        vec![(text!("versus.sidebar.pay"), Some(|it| it.pay_seconds))];
    if let Some(kind) = next_send(subject.played) {
        let name = enemy_name(cx, player, subject.level, &setup.enemies_of(kind).entry);
        let line = text!("versus.sidebar.unlock", name = name);
        lines.push((line, Some(|it| it.unlock_seconds)));
    }
    let late = match count {
        0 => text!("versus.sidebar.late_near"),
        _ if count == setup.figures.late.waves => text!("versus.sidebar.end"),
        _ => text!("versus.sidebar.late_wave", number = count + 1),
    };
    lines.push(match subject.is_late_near {
        true => (late, Some(|it| it.late_seconds)),
        false => (
            text!("versus.sidebar.late_far"),
            Some(|it| it.late_seconds.div_ceil(60)),
        ),
    });
    if subject.speed > 1 {
        lines.push((text!("td.sidebar.speed", speed = subject.speed), None));
    }
    if subject.side.is_some() {
        lines.push((text!("versus.sidebar.hint"), None));
    }
    lines
}
