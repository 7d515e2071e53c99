//! A player starts to dig: Fracture and Mining Frenzy set how long it takes.

use rampart_host::{Cx, Filter, Routes};
use rampart_protocol::{BreakAtOnce, DiggingStarted, SkipLikeDigs};
use rampart_survival::skills::{Figure, Skill, frenzy_boost, is_mined};

use crate::Survival;

pub(super) fn routes(Survival { skills, .. }: &Survival, routes: &mut Routes<Survival>) {
    routes
        .on(started)
        .when([Filter::within(&skills.switch.worlds).ours()]);
}

fn started(Survival { skills, .. }: &mut Survival, cx: &mut Cx, event: &DiggingStarted) {
    let (player, block) = (event.player, &event.block);
    let Some(held) = skills.rules.in_slot(&event.tool) else {
        return;
    };
    if !is_mined(event) {
        return skills.set_frenzy_boost(cx, player, 0.0);
    }
    let frenzy = skills.working(cx, player, &held, Skill::MiningFrenzy);
    let ticks = frenzy.map(|rank| rank.value(Figure::BreakTicks));
    if ticks == Some(1.0) || skills.fractures(cx, player, &held, block) {
        cx.push(&BreakAtOnce {});
    }
    let boost = ticks.map_or(0.0, |it| {
        frenzy_boost(it, event.speed, skills.frenzy_boost(player))
    });
    skills.set_frenzy_boost(cx, player, boost);
    // The next such block needs the same boost, until a skill is armed or the tool changes. An ore
    // needs more, for Fracture, and an armed Frenzy that does not work may do so at any time.
    let is_settled = ticks.is_some() || !skills.is_frenzy_armed(cx, player);
    if is_settled && !skills.rules.targets.is_ore(&block.block) {
        cx.push(&SkipLikeDigs {});
    }
}
