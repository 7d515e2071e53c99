//! Telling players where they stand: their next goal, and what a level has opened.

mod introduction;
mod wording;

use rampart_host::{Cx, Switch, Text, plain, text};
use rampart_items::{Job, Levels};
use rampart_protocol::Uuid;
use rampart_survival::{Milestone, Openings};

use crate::gear::Gear;
use crate::jobs::{JobLevels, Jobs};
use crate::skills::Skills;
use crate::wording::job_name;
use wording::{milestone, opened_name, summary};

/// How many of the things that a level opens are named before "and 3 more".
const NAMED_IN_A_LINE: usize = 3;
const NAMED_IN_A_MENU: usize = 6;
const NAMED_IN_FULL: usize = 16;

/// Early levels come minutes apart, so of those that open nothing only some recall what is next.
const REMINDER_LEVELS: u16 = 5;

/// The notice that a player's level has changed, or the jobs that they are in.
pub(crate) struct StandingChanged(pub(crate) Uuid);

/// The notice that a player has passed levels that they never had.
pub(crate) struct LevelsReached {
    pub(crate) player: Uuid,
    pub(crate) job: Job,
    pub(crate) from: u16,
    pub(crate) to: u16,
}

pub(crate) struct Guide {
    jobs_switch: Switch,
    levels: JobLevels,
    openings: Openings,
}

impl Guide {
    /// What is switched off opens nothing.
    pub(crate) fn new(jobs: &Jobs, gear: &Gear, skills: &Skills) -> Self {
        let mut openings = Openings::default();
        if jobs.switch.is_on && gear.switch.is_on {
            let gates_vanilla = gear.settings.vanilla_material_gates;
            openings.add_equipment(&gear.rules.equipment, &gear.recipes, gates_vanilla);
        }
        if jobs.switch.is_on && skills.switch.is_on {
            openings.add_skill_items(&skills.rules, jobs.levels.jobs());
        }
        Self {
            jobs_switch: jobs.switch.clone(),
            levels: jobs.levels.clone(),
            openings,
        }
    }

    pub(crate) fn reload(&mut self, cx: &Cx, fresh: Self) {
        for &job in self.levels.jobs() {
            if !fresh.levels.jobs().contains(&job) {
                placeholders(job).iter().for_each(|it| cx.view.withdraw(it));
            }
        }
        *self = fresh;
        cx.players()
            .for_each(|(player, _)| self.publish(cx, player));
    }

    fn next(&self, levels: &Levels, job: Job) -> Option<Milestone<'_>> {
        self.openings.next(&self.levels.table, levels, job)
    }

    /// Fills in what [`milestone`] does, and `{xp}` with what is still to earn.
    fn ahead(&self, cx: &Cx, player: Uuid, key: &'static str, next: &Milestone) -> Text {
        let needed = self.levels.table.curve.total_for(next.level);
        let xp = needed - self.levels.xp_of(cx, player, next.job);
        milestone(cx, key, next, NAMED_IN_A_LINE).with("xp", xp)
    }

    fn has_no_job(&self, levels: &Levels) -> bool {
        !self.levels.jobs().iter().any(|&job| levels.has_joined(job))
    }

    /// `None` once everything is open.
    pub(crate) fn goal_line(&self, cx: &Cx, player: Uuid) -> Option<Text> {
        let levels = self.levels.of(cx, player);
        if self.has_no_job(&levels) {
            return Some(text!("guide.join_first"));
        }
        let goal = self.openings.goal(&self.levels.table, &levels)?;
        Some(self.ahead(cx, player, "guide.goal", &goal))
    }

    /// The goal, and then what each other job opens next.
    pub(crate) fn overview(&self, cx: &Cx, player: Uuid) -> Vec<Text> {
        let levels = self.levels.of(cx, player);
        let goal = self.openings.goal(&self.levels.table, &levels);
        let others = self
            .levels
            .jobs()
            .iter()
            .filter_map(|&job| self.next(&levels, job));
        let others = others.filter(|it| Some(it) != goal.as_ref()).map(|next| {
            let key = match levels.has_joined(next.job) {
                true => "guide.other",
                false => "guide.other_left",
            };
            self.ahead(cx, player, key, &next)
        });
        let first = self
            .goal_line(cx, player)
            .unwrap_or(text!("guide.all_open"));
        [first].into_iter().chain(others).collect()
    }

    /// A job's next milestones, each with all that it opens.
    pub(crate) fn road(&self, cx: &Cx, player: Uuid, job: Job) -> Vec<Text> {
        const MILESTONE_COUNT: usize = 3;
        let levels = self.levels.of(cx, player);
        let from = (job, levels.level(job) as u16);
        let ahead = self.openings.above(&self.levels.table, &levels, from);
        let line = |next| milestone(cx, "guide.step", &next, NAMED_IN_FULL);
        let mut lines = Vec::from_iter(ahead.take(MILESTONE_COUNT).map(line));
        if lines.is_empty() {
            lines.push(text!("guide.nothing_ahead", job = job_name(job)));
        }
        lines
    }

    /// For a job's card in the menu, whose lines do not wrap.
    pub(crate) fn card_lines(&self, cx: &Cx, player: Uuid, job: Job) -> Vec<Text> {
        let levels = self.levels.of(cx, player);
        let Some(next) = self.next(&levels, job) else {
            return Vec::new();
        };
        let goal = self.openings.goal(&self.levels.table, &levels);
        let key = match goal.is_some_and(|it| it.job == job) {
            true => "guide.card.goal",
            false => "guide.card.next",
        };
        let mut lines = vec![Text::verbatim(""), self.ahead(cx, player, key, &next)];
        let named = next.opened.iter().take(NAMED_IN_A_MENU);
        lines.extend(named.map(|it| text!("guide.card.thing", thing = opened_name(cx, it))));
        if let count @ 1.. = next.opened.len().saturating_sub(NAMED_IN_A_MENU) {
            lines.push(text!("guide.card.more", count = count));
        }
        lines
    }

    /// What the new levels have opened, and what the job opens next.
    pub(crate) fn tell_opened(&self, cx: &mut Cx, reached: &LevelsReached) {
        let &LevelsReached {
            player,
            job,
            from,
            to,
        } = reached;
        let levels = self.levels.of(cx, player);
        let passed = self
            .openings
            .above(&self.levels.table, &levels, (job, from));
        let mut passed = Vec::from_iter(passed.take_while(|it| it.level <= to));
        // After a leap, the best comes first.
        passed.reverse();
        let opened = Vec::from_iter(passed.into_iter().flat_map(|it| it.opened));
        if !opened.is_empty() {
            let things = summary(cx, &opened, NAMED_IN_FULL);
            cx.tell(player, &text!("guide.opened", things = things));
        }
        let is_due = !opened.is_empty() || from / REMINDER_LEVELS < to / REMINDER_LEVELS;
        if let Some(next) = self.next(&levels, job).filter(|_| is_due) {
            cx.tell(player, &self.ahead(cx, player, "guide.next", &next));
        }
    }

    pub(crate) fn publish(&self, cx: &Cx, player: Uuid) {
        if cx.player(player).is_none() {
            return;
        }
        let levels = self.levels.of(cx, player);
        let words = |key, next: Option<&Milestone>| {
            let text = next.map(|next| milestone(cx, key, next, 1));
            text.map_or_else(String::new, |it| plain(&cx.render(player, &it)))
        };
        let goal = self.openings.goal(&self.levels.table, &levels);
        let goal = match self.jobs_switch.is_on && self.has_no_job(&levels) {
            true => plain(&cx.render(player, &text!("guide.placeholder.join_first"))),
            false => words("guide.placeholder.goal", goal.as_ref()),
        };
        cx.view.publish(player, "job_goal", goal);
        for &job in self.levels.jobs() {
            let ([things_key, level_key], next) = (placeholders(job), self.next(&levels, job));
            let things = words("guide.placeholder.next", next.as_ref());
            cx.view.publish(player, &things_key, things);
            let level = next.map(|it| it.level.to_string());
            cx.view
                .publish(player, &level_key, level.unwrap_or_default());
        }
    }
}

fn placeholders(job: Job) -> [String; 2] {
    ["next", "next_level"].map(|name| format!("job_{}_{name}", job.id()))
}
