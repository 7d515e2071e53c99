//! `/job`.

mod boost;
mod switching;

use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_items::Job;
use rampart_store::Profile;

use crate::Survival;
use crate::jobs::placeholders::LEADER_COUNT;
use crate::jobs::{self, Jobs, wording};
use crate::wording::job_name;

#[derive(Clone, Copy)]
enum Change {
    SetTotal(i64),
    Add(i64),
}

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.switched_by(jobs::NAME);
    routes.command("job", open).for_everyone();
    routes
        .command("job join <job>", join)
        .for_everyone()
        .complete(ids);
    routes
        .command("job leave <job>", leave)
        .for_everyone()
        .complete(ids);
    routes
        .command("job info [job]", info)
        .for_everyone()
        .complete(ids);
    routes
        .command("job next [job]", next)
        .for_everyone()
        .complete(ids);
    routes.command("job stats <player>", stats).for_everyone();
    routes
        .command("job top [job]", top)
        .for_everyone()
        .complete(ids);
    routes
        .command("job setlevel <player> <job> <level>", set_level)
        .complete(ids);
    routes
        .command("job setxp <player> <job> <xp>", set_xp)
        .complete(ids);
    routes
        .command("job addxp <player> <job> <xp>", add_xp)
        .complete(ids);
    boost::routes(routes);
    switching::routes(routes);
}

fn ids(survival: &Survival, _: &Cx, parameter: &str) -> Vec<String> {
    let jobs = survival
        .jobs
        .levels
        .jobs()
        .iter()
        .filter(|_| parameter == "job");
    jobs.map(|job| job.id().to_owned()).collect()
}

fn open(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    survival.jobs.open_menu(cx, &survival.guide, call.player()?);
    Ok(())
}

fn join(Survival { jobs, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    jobs.set_joined(cx, call.player()?, job_of(jobs, call)?, true)
}

fn leave(Survival { jobs, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    jobs.set_joined(cx, call.player()?, job_of(jobs, call)?, false)
}

fn info(Survival { jobs, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let own = (call.player()).map(|player| cx.player(player).map(|it| it.profile.clone()));
    if call.get("job").is_none() {
        let (name, profile) = (cx.name(call.player()?).to_owned(), own?.unwrap_or_default());
        tell_stats(jobs, cx, call.sender, &Profile { name, ..profile });
        let player = call.player()?;
        for line in jobs
            .factor_lines(cx, player)
            .into_iter()
            .chain(jobs.wages.line(cx, player))
        {
            cx.tell(player, &line);
        }
        return Ok(());
    }
    let job = job_of(jobs, call)?;
    if let Ok(Some(profile)) = own {
        cx.tell(call.sender, &standing(jobs, &profile, job));
    }
    for line in wording::grouped_sources(jobs.table().sources(job).collect()) {
        cx.tell(call.sender, &line);
    }
    Ok(())
}

fn next(Survival { jobs, guide, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let player = call.player()?;
    let lines = match call.get("job") {
        Some(_) => guide.road(cx, player, job_of(jobs, call)?),
        None => guide.overview(cx, player),
    };
    lines.iter().for_each(|line| cx.tell(player, line));
    Ok(())
}

fn stats(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let sender = call.sender;
    cx.with_profile(
        survival,
        (sender, call.word("player")),
        move |survival, cx, _, profile| {
            tell_stats(&survival.jobs, cx, sender, &profile);
        },
    );
    Ok(())
}

fn tell_stats(jobs: &Jobs, cx: &mut Cx, reader: Sender, profile: &Profile) {
    cx.tell(reader, &text!("jobs.stats.title", name = &profile.name));
    for &job in jobs.levels.jobs() {
        cx.tell(reader, &standing(jobs, profile, job));
    }
}

fn standing(jobs: &Jobs, profile: &Profile, job: Job) -> Text {
    let key = match jobs.levels.has_joined(profile, job) {
        true => "jobs.stats.joined",
        false => "jobs.stats.left",
    };
    let progress = jobs.table().curve.progress(jobs.levels.xp(profile, job));
    wording::standing(text!(key), job, progress)
}

fn top(Survival { jobs, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let (asked, count) = match call.get("job") {
        Some(_) => (vec![job_of(jobs, call)?], LEADER_COUNT),
        None => (jobs.levels.jobs().to_vec(), 1),
    };
    let reader = call.sender;
    for job in asked {
        jobs.with_leaders(cx, (job, count), move |jobs, cx, rows| {
            let Some(rows) = rows else {
                return cx.tell(reader, &text!("command.store_failed"));
            };
            cx.tell(reader, &text!("jobs.top.title", job = job_name(job)));
            if rows.is_empty() {
                cx.tell(reader, &text!("jobs.top.empty"));
            }
            for (place, row) in (1_u32..).zip(rows) {
                let level = jobs.table().level(row.value);
                let line = text!("jobs.top.row", place = place, name = row.name);
                cx.tell(reader, &line.with("level", level).with("xp", row.value));
            }
        });
    }
    Ok(())
}

fn set_level(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let curve = survival.jobs.table().curve;
    let level = call.number("level", 1..=curve.level_max)?;
    change(survival, cx, call, Change::SetTotal(curve.total_for(level)))
}

fn set_xp(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let total = call.number("xp", 0..=survival.jobs.table().curve.total_max())?;
    change(survival, cx, call, Change::SetTotal(total))
}

fn add_xp(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let most = survival.jobs.table().curve.total_max();
    change(
        survival,
        cx,
        call,
        Change::Add(call.number("xp", -most..=most)?),
    )
}

fn change(survival: &mut Survival, cx: &mut Cx, call: &Call, change: Change) -> Outcome {
    let (job, sender) = (job_of(&survival.jobs, call)?, call.sender);
    cx.with_profile(
        survival,
        (sender, call.word("player")),
        move |survival, cx, player, profile| {
            let levels = survival.jobs.levels.clone();
            if let Err(gone) = levels.parse(job.id()) {
                return cx.tell(sender, &gone);
            }
            if !levels.are_sure() {
                return cx.tell(sender, &text!("command.store_failed"));
            }
            let (curve, keys) = (levels.table.curve, levels.keys(job));
            let (before, rewarded) = (levels.xp(&profile, job), profile.counter(&keys.rewarded));
            let total = match change {
                Change::SetTotal(total) => {
                    cx.raise_counter(player, &keys.rewarded, curve.level(total).into());
                    levels.set_xp(cx, player, job, total);
                    total
                }
                Change::Add(xp) => {
                    let total = (before + xp).clamp(0, curve.total_max().max(before));
                    levels.move_xp(cx, (player, &profile), job, total);
                    let levels = (rewarded, curve.level(total));
                    let paid = survival.jobs.reward_levels(cx, player, job, levels);
                    survival.follow_levels(cx, player, paid);
                    total
                }
            };
            survival.jobs.publish(cx, player, job);
            survival.guide.publish(cx, player);
            let done = text!("jobs.set", name = profile.name, xp = total);
            cx.tell(sender, &wording::standing(done, job, curve.progress(total)));
        },
    );
    Ok(())
}

fn job_of(jobs: &Jobs, call: &Call) -> Result<Job, Text> {
    jobs.levels.parse(call.word("job"))
}
