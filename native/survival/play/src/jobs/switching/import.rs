//! An import: read the file, find whom its names mean, raise the levels, and report.
//!
//! A page's levels are saved together with the marks that keep their rewards from being paid, and
//! raising twice is raising once. So an import that is cut short is finished by running it again.

use std::fs;
use std::path::Path;

use rampart_host::{Cx, Outcome, ProfileChanged, Sender, Text, text};
use rampart_protocol::Uuid;
use rampart_store::{Answer, Bearer, Page, Profile, Query, Write};
use rampart_switching::{Cause, Levels, Mapping, Plan};

use super::{FOLDER, PAGE_SIZE, Run, file_name, report};
use crate::Survival;
use crate::jobs::{EVERYONE, Jobs, Paid};
use crate::wording::job_name;

/// The name of the file whose import has begun to write, and has not ended.
const UNFINISHED_FACT: &str = "jobs.unfinished_import";
const PROGRESS_PERIOD_TICKS: u64 = 200;
const LISTED_FILES_MAX: usize = 20;

pub(crate) struct Import {
    run: Run,
    file: String,
    is_preview: bool,
    /// It loses its players page by page.
    plan: Plan,
    counts: Counts,
    progress_tick: u64,
}

#[derive(Default)]
struct Counts {
    players_seen: usize,
    players_raised: usize,
    levels_raised: usize,
    levels_kept: usize,
}

pub(in crate::jobs) fn warn_of_unfinished(common: &Profile) {
    if let Some(file) = common.fact(UNFINISHED_FACT) {
        tracing::warn!(
            "An import of job levels has not ended. Unless another server is still at it, finish \
             it with: /job import {file}"
        );
    }
}

impl Import {
    pub(crate) fn start(
        jobs: &mut Jobs,
        cx: &mut Cx,
        sender: Sender,
        typed: &str,
        is_preview: bool,
    ) -> Outcome {
        let (file, run) = (file_name(typed)?, Run::begin(jobs, sender)?);
        let (folder, mapping) = (
            cx.data_folder().join(FOLDER),
            jobs.switching.mapping.clone(),
        );
        let name = file.clone();
        cx.background(
            move || read(&folder, &name, &mapping),
            move |_: &mut Survival, cx, plan| match plan {
                Ok(plan) => {
                    let (counts, progress_tick) = (Counts::default(), 0);
                    Self {
                        run,
                        file,
                        is_preview,
                        plan,
                        counts,
                        progress_tick,
                    }
                    .find_players(cx);
                }
                Err(refusal) => run.tell(cx, &refusal),
            },
        );
        Ok(())
    }

    fn find_players(mut self, cx: &mut Cx) {
        let rows = &mut self.plan.namesakes;
        let page = rows.split_off(rows.len().saturating_sub(PAGE_SIZE));
        if page.is_empty() {
            self.mark_unfinished(cx, true);
            return self.next_page(cx);
        }
        let names = page.iter().map(|row| row.name.clone()).collect();
        cx.query(
            Query::Bearers(names),
            move |_: &mut Survival, cx, answer| {
                let Answer::Bearers(bearers) = answer else {
                    return self.give_up(cx);
                };
                for (row, bearer) in page.into_iter().zip(bearers) {
                    let player = match bearer {
                        Bearer::One(player) => Ok(player),
                        Bearer::Nobody => Err(Cause::UnknownName),
                        Bearer::Several => Err(Cause::AmbiguousName),
                    };
                    self.plan.settle(row, player);
                }
                self.find_players(cx);
            },
        );
    }

    /// The last page is empty, and its answer shows that all before it is saved.
    fn next_page(mut self, cx: &mut Cx) {
        self.tell_progress(cx);
        let players = std::iter::from_fn(|| self.plan.players.pop_first());
        let (players, wanted): (Vec<_>, Vec<_>) = players.take(PAGE_SIZE).unzip();
        let (page, keys) = (Page::Of(players), self.run.levels.xp_keys());
        cx.query(
            Query::Counters { page, keys },
            move |survival: &mut Survival, cx, answer| {
                let Answer::Counters(stored) = answer else {
                    return self.give_up(cx);
                };
                if stored.is_empty() {
                    survival.jobs.publish_leaders(cx);
                    return self.finish(cx);
                }
                for ((player, profile), levels) in stored.iter().zip(wanted) {
                    if self.raise(cx, (*player, profile), levels) && cx.player(*player).is_some() {
                        cx.announce_stored(ProfileChanged(*player));
                        survival.follow_levels(cx, *player, Paid::NewLevel);
                    }
                }
                self.next_page(cx);
            },
        );
    }

    /// Whether it wrote anything.
    fn raise(
        &mut self,
        cx: &mut Cx,
        (player, profile): (Uuid, &Profile),
        mut wanted: Levels,
    ) -> bool {
        let (levels, count) = (&self.run.levels, wanted.by_job.len());
        wanted
            .by_job
            .retain(|&job, level| *level > levels.table.level(levels.xp(profile, job)));
        self.counts.players_seen += 1;
        self.counts.players_raised += usize::from(!wanted.by_job.is_empty());
        self.counts.levels_raised += wanted.by_job.len();
        self.counts.levels_kept += count - wanted.by_job.len();
        if self.is_preview || wanted.by_job.is_empty() {
            return false;
        }
        if let Some(name) = wanted.name.filter(|_| profile.name.is_empty()) {
            cx.store.write(Write::Introduce { player, name });
        }
        for (job, level) in wanted.by_job {
            levels.raise_level(cx, player, job, level);
            if cx.player(player).is_some() {
                cx.tell(
                    player,
                    &text!("jobs.import.yours", job = job_name(job), level = level),
                );
            }
        }
        true
    }

    fn tell_progress(&mut self, cx: &mut Cx) {
        let (done, left) = (self.counts.players_seen, self.plan.players.len());
        if left > PAGE_SIZE && cx.tick() >= self.progress_tick {
            self.progress_tick = cx.tick() + PROGRESS_PERIOD_TICKS;
            let line = text!("jobs.import.progress", file = &self.file, done = done);
            self.run.tell(cx, &line.with("all", done + left));
        }
    }

    fn mark_unfinished(&self, cx: &mut Cx, is_unfinished: bool) {
        if !self.is_preview {
            cx.set_fact(
                EVERYONE,
                UNFINISHED_FACT,
                is_unfinished.then(|| self.file.clone()),
            );
        }
    }

    fn give_up(self, cx: &mut Cx) {
        self.run
            .tell(cx, &text!("jobs.import.cut_short", file = &self.file));
    }

    fn finish(self, cx: &mut Cx) {
        self.mark_unfinished(cx, false);
        let Self {
            run,
            file,
            is_preview,
            plan,
            counts,
            ..
        } = self;
        let key = if is_preview {
            "jobs.import.previewed"
        } else {
            "jobs.import.done"
        };
        let summary = text!(key, file = &file, raised = counts.levels_raised)
            .with("players", counts.players_raised)
            .with("kept", counts.levels_kept);
        let reader = report::Reader {
            speech: cx.speech.clone(),
            locale: cx.locale(run.sender).to_owned(),
        };
        let (folder, level_max) = (
            cx.data_folder().join(FOLDER),
            run.levels.table.curve.level_max,
        );
        cx.background(
            move || report::write(plan, (&folder, &file), level_max, &reader),
            move |_: &mut Survival, cx, lines: Vec<Text>| {
                lines
                    .iter()
                    .chain([&summary])
                    .for_each(|line| run.tell(cx, line));
            },
        );
    }
}

fn read(folder: &Path, file: &str, mapping: &Mapping) -> Result<Plan, Text> {
    let path = folder.join(file);
    if path.is_file() {
        return rampart_switching::read(&path, mapping).map_err(|it| report::refusal(it, file));
    }
    // So that the admin finds the folder that the message names.
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let unreadable = |error: std::io::Error| {
        text!(
            "jobs.import.unreadable",
            file = file,
            cause = error.to_string()
        )
    };
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let mut names = Vec::from_iter(entries.map_err(unreadable)?.flatten().map(name));
    names.retain(|name| !name.ends_with(report::REPORT_ENDING));
    names.sort();
    names.truncate(LISTED_FILES_MAX);
    Err(match names.is_empty() {
        true => text!("jobs.import.no_files", file = file),
        false => text!("jobs.import.no_file", file = file, files = names.join(", ")),
    })
}
