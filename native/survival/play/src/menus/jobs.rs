//! The menu of `/job`: each job with its switch below it, and what earns XP in each.

use rampart_host::{Button, Cx, Menu, icon, text};
use rampart_items::Job;
use rampart_protocol::Uuid;
use rampart_survival::jobs::Source;

use crate::Survival;
use crate::guide::Guide;
use crate::jobs::{Jobs, wording};
use crate::wording::job_name;

const ROW: u32 = 9;

/// Each job's slot, with room below for its switch, and the rows that the menu needs. Jobs are
/// centred, so an even number of them leaves the middle column free.
fn layout(job_count: u32) -> (Vec<u32>, u32) {
    let line_count = job_count.div_ceil(ROW);
    let margin = u32::from(line_count < 3);
    let slot = |index: u32| {
        let (line, place) = (index / ROW, index % ROW);
        let width = (job_count - line * ROW).min(ROW);
        let gap = u32::from(width.is_multiple_of(2) && place >= width / 2);
        (margin + 2 * line) * ROW + (ROW - width) / 2 + place + gap
    };
    (
        (0..job_count).map(slot).collect(),
        2 * (line_count + margin),
    )
}

impl Jobs {
    pub(crate) fn open_menu(&self, cx: &mut Cx, guide: &Guide, player: Uuid) {
        let (table, levels) = (self.table(), self.levels.of(cx, player));
        let (slots, row_count) = layout(table.jobs().len() as u32);
        let mut menu = Menu::new(cx.render(player, &text!("jobs.menu.title")), row_count);
        let notes = self
            .factor_lines(cx, player)
            .into_iter()
            .chain(self.wages.line(cx, player));
        let notes = String::from_iter(notes.map(|line| format!("\n{}", cx.render(player, &line))));
        for (&job, slot) in table.jobs().iter().zip(slots) {
            let progress = table.curve.progress(self.levels.xp_of(cx, player, job));
            let card = text!(
                "jobs.menu.job",
                about = text!(format!("jobs.about.{}", job.id())).otherwise("")
            );
            let mut card = cx.render(player, &wording::standing(card, job, progress));
            for line in guide.card_lines(cx, player, job) {
                card += &format!("\n{}", cx.render(player, &line));
            }
            card += &notes;
            let explain =
                move |it: &mut Survival, cx: &mut Cx, _| it.jobs.open_sources(cx, player, job);
            menu.set(slot, Button::new(icon(table.icon(job), &card), explain));

            let joins = !levels.has_joined(job);
            let (dye, key) = match joins {
                true => ("gray_dye", "jobs.menu.join"),
                false => ("lime_dye", "jobs.menu.leave"),
            };
            let switch = move |it: &mut Survival, cx: &mut Cx, _| {
                it.jobs.toggle(cx, &it.guide, player, (job, joins))
            };
            menu.set(
                slot + ROW,
                Button::new(icon(dye, &cx.render(player, &text!(key))), switch),
            );
        }
        cx.open_menu(player, menu);
    }

    fn toggle(&self, cx: &mut Cx, guide: &Guide, player: Uuid, (job, joins): (Job, bool)) {
        let permission = if joins {
            "rampart.job.join"
        } else {
            "rampart.job.leave"
        };
        let outcome = match cx.permitted(player, permission) {
            true => (self.levels.parse(job.id()))
                .and_then(|job| self.set_joined(cx, player, job, joins)),
            false => Err(text!("command.forbidden", permission = permission)),
        };
        match outcome {
            Ok(()) => self.open_menu(cx, guide, player),
            Err(refusal) => cx.tell(player, &refusal),
        }
    }

    /// Crops and mobs are not items, so each action has one icon that lists what it pays for.
    fn open_sources(&self, cx: &mut Cx, player: Uuid, job: Job) {
        const LINES_MAX: usize = 15;
        if let Err(gone) = self.levels.parse(job.id()) {
            return cx.tell(player, &gone);
        }
        let sources: Vec<_> = self.levels.table.sources(job).collect();
        let by_action = sources.chunk_by(|a, b| a.action == b.action);
        let title = cx.render(player, &job_name(job));
        let card = |sources: &[Source<'_>]| {
            let lines = sources
                .iter()
                .map(|&source| cx.render(player, &wording::source(source)));
            let lines: Vec<_> = [title.clone()].into_iter().chain(lines).collect();
            Button::inert(icon("paper", &lines.join("\n")))
        };
        let cards = by_action
            .flat_map(|sources| sources.chunks(LINES_MAX))
            .map(card)
            .collect();
        let mut menu = Menu::list(title, cards);
        let back = icon("oak_door", &cx.render(player, &text!("menu.back")));
        menu.footer(
            4,
            Button::new(back, move |Survival { jobs, guide, .. }, cx, _| {
                jobs.open_menu(cx, guide, player)
            }),
        );
        cx.open_menu(player, menu);
    }
}
