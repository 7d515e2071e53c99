//! `/job boost`, `/job unboost` and `/job boosts`.

use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::Uuid;
use rampart_store::Profile;
use rampart_survival::jobs::{BOOST_DAYS_MAX, BOOST_FACTORS, parse_duration, parse_factor};

use crate::Survival;
use crate::jobs::{EVERYONE, Jobs, wording};

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.command("job boosts", list).for_everyone();
    routes
        .command("job boost <factor> <duration> [player]", start)
        .complete(examples);
    routes.command("job unboost [player]", end);
}

fn examples(_: &Survival, _: &Cx, parameter: &str) -> Vec<String> {
    let words = match parameter {
        "factor" => ["1.5", "2", "3"],
        _ => ["30m", "2h", "2d"],
    };
    words.map(String::from).into()
}

fn list(Survival { jobs, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let mut lines = match call.player() {
        Ok(player) => jobs.factor_lines(cx, player),
        Err(_) => Vec::from_iter(
            jobs.boosts_in(cx, None)
                .iter()
                .map(|it| wording::boost(cx, it)),
        ),
    };
    if lines.is_empty() {
        lines.push(text!("jobs.boost.none"));
    }
    lines.iter().for_each(|line| cx.tell(call.sender, line));
    Ok(())
}

fn start(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let (typed, (min, max)) = (call.word("factor"), BOOST_FACTORS.into_inner());
    let refusal = || text!("jobs.boost.bad_factor", typed = typed, min = min, max = max);
    let factor = parse_factor(typed).ok_or_else(refusal)?;
    let typed = call.word("duration");
    let refusal = || {
        text!(
            "jobs.boost.bad_duration",
            typed = typed,
            days = BOOST_DAYS_MAX
        )
    };
    let duration_ms = parse_duration(typed).ok_or_else(refusal)?;
    for_owner(survival, cx, call, move |jobs, cx, owner| {
        let boost = jobs.start_boost(cx, owner, factor, duration_ms);
        let left = wording::duration(boost.ends_ms - cx.now_ms());
        text!("jobs.boost.started", factor = boost.factor, left = left)
    });
    Ok(())
}

fn end(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    for_owner(survival, cx, call, |jobs, cx, owner| {
        text!("jobs.boost.stopped", count = jobs.end_boosts(cx, owner))
    });
    Ok(())
}

/// Acts on the boosts of the player whom the command names, or else on everyone's, and tells the
/// sender the result, with `{who}` filled in.
fn for_owner(
    survival: &mut Survival,
    cx: &mut Cx,
    call: &Call,
    act: impl FnOnce(&mut Jobs, &mut Cx, (Uuid, &Profile)) -> Text + Send + 'static,
) {
    let sender = call.sender;
    let Some(name) = call.get("player") else {
        let profile = survival.jobs.common_profile();
        let done = act(&mut survival.jobs, cx, (EVERYONE, &profile));
        return cx.tell(sender, &done.with("who", text!("jobs.boost.everyone")));
    };
    cx.with_profile(
        survival,
        (sender, name),
        move |survival, cx, player, profile| {
            let done = act(&mut survival.jobs, cx, (player, &profile));
            cx.tell(sender, &done.with("who", profile.name));
        },
    );
}
