//! What is on a player's screen during a game.

mod action_bar;
pub(crate) mod breeds;
mod match_sidebar;
mod readings;
mod sidebar;
mod subject;
mod template;

use rampart_defence::{Game, Square};
use rampart_host::{Cx, text};
use rampart_protocol::{Bar, BarTint, HideSidebar, SetBossBar, Uuid};
use rampart_versus::{Match, Side};

use crate::tools::Tool;
use action_bar::ActionBar;
use match_sidebar::MatchReadings;
pub(crate) use match_sidebar::MatchSubject;
pub(crate) use readings::Readings;
use sidebar::Sidebar;
pub(crate) use sidebar::group_lines;
pub(crate) use subject::{Subject, enemy_name};

const BOSS_BAR: &str = "td_boss";
const STEP_BAR: &str = "td_step";

pub(crate) struct Hud {
    action_bar: ActionBar,
    panel: Panel,
    boss: Meter,
    step: Meter,
    /// Whether the sidebar has a line for a guest's share of the gold.
    pub(crate) shows_share: bool,
}

enum Panel {
    Game(Sidebar<Readings>),
    /// With the side that comes first in its readings.
    Match(Sidebar<MatchReadings>, Side),
}

/// A boss bar that is sent only when it has visibly moved.
struct Meter {
    command: SetBossBar,
    /// The bar, while it is not shown.
    hidden: Option<Bar>,
}

impl Hud {
    pub(crate) const REFRESH_TICKS: u64 = 5;

    pub(crate) fn draw(cx: &mut Cx, player: Uuid, subject: &Subject<'_>) -> Self {
        let groups = &subject.game.wave().groups;
        let boss = groups.iter().find(|group| group.entry.boss);
        let boss = boss.map(|it| enemy_name(cx, player, subject.level, &it.entry));
        let boss = boss.map(|name| text!("td.boss", name = name));
        let (number, count) = subject.tutorial.position();
        let step = text!("td.tutorial.bar", number = number, count = count);
        let boss = boss
            .map(|text| cx.render(player, &text))
            .unwrap_or_default();
        Self {
            action_bar: ActionBar::new(cx, player),
            panel: Panel::Game(sidebar::draw(cx, player, subject)),
            boss: Meter::new(player, BOSS_BAR, boss, BarTint::Red),
            step: Meter::new(player, STEP_BAR, cx.render(player, &step), BarTint::Green),
            shows_share: subject.share.is_some(),
        }
    }

    pub(crate) fn draw_match(cx: &mut Cx, player: Uuid, subject: &MatchSubject<'_>) -> Self {
        let sidebar = match_sidebar::draw(cx, player, subject);
        Self {
            action_bar: ActionBar::new(cx, player),
            panel: Panel::Match(sidebar, subject.side.unwrap_or(Side::Red)),
            boss: Meter::new(player, BOSS_BAR, String::new(), BarTint::Red),
            step: Meter::new(player, STEP_BAR, String::new(), BarTint::Green),
            shows_share: false,
        }
    }

    pub(crate) fn erase(mut self, cx: &mut Cx) {
        self.hide_meters(cx);
        cx.push(&HideSidebar {
            player: self.boss.command.player,
        });
    }

    pub(crate) fn show_price(&mut self, cx: &mut Cx, game: &Game, held: Tool, aim: Option<Square>) {
        self.action_bar.show(cx, game, held, aim);
    }

    pub(crate) fn hide_price(&mut self, cx: &mut Cx) {
        self.action_bar.hide(cx);
    }

    pub(crate) fn show_readings(&mut self, cx: &mut Cx, readings: &Readings) {
        if let Panel::Game(sidebar) = &mut self.panel {
            sidebar.refresh(cx, readings);
            self.boss.show(cx, readings.boss_health_share);
        }
    }

    pub(crate) fn show_match(&mut self, cx: &mut Cx, played: &Match) {
        if let Panel::Match(sidebar, side) = &mut self.panel {
            sidebar.refresh(cx, &MatchReadings::of(played, *side));
        }
    }

    /// How much of the tutorial's step is done, if there is one.
    pub(crate) fn show_step(&mut self, cx: &mut Cx, share: Option<f64>) {
        self.step.show(cx, share);
    }

    pub(crate) fn hide_meters(&mut self, cx: &mut Cx) {
        self.boss.show(cx, None);
        self.step.show(cx, None);
    }
}

impl Meter {
    fn new(player: Uuid, key: &str, text: String, colour: BarTint) -> Self {
        let command = SetBossBar {
            player,
            key: key.to_owned(),
            bar: None,
        };
        Self {
            command,
            hidden: Some(Bar {
                text,
                numbers: Vec::new(),
                progress: 0.0,
                colour,
            }),
        }
    }

    fn show(&mut self, cx: &mut Cx, share: Option<f64>) {
        let progress = share.map(|share| ((share * 100.0).ceil() / 100.0).clamp(0.0, 1.0) as f32);
        if progress == self.command.bar.as_ref().map(|bar| bar.progress) {
            return;
        }
        let bar = self.command.bar.take().or(self.hidden.take());
        match progress {
            Some(progress) => self.command.bar = bar.map(|bar| Bar { progress, ..bar }),
            None => self.hidden = bar,
        }
        cx.push(&self.command);
    }
}
