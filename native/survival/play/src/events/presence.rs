//! A player joins, leaves, changes world, dies or respawns. These hold whatever the switches say.

use rampart_host::{Cx, ProfileChanged, Routes};
use rampart_protocol::{
    LocaleChanged, ModeChanged, PlayerDied, PlayerJoined, PlayerQuit, PlayerRespawned, Uuid,
    WorldChanged,
};

use crate::Survival;
use crate::gear::Gear;
use crate::guide::{Guide, LevelsReached, StandingChanged};
use crate::wear::Wear;

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.on(joined).everywhere();
    routes.on(quit).everywhere();
    routes.on(changed_world).everywhere();
    routes.on(changed_mode).everywhere();
    routes.on(changed_language).everywhere();
    routes.on(died).everywhere();
    routes.on(respawned).everywhere();
    routes.on_notice(profile_changed);
    routes.on_notice(standing_changed);
    routes.on_notice(levels_reached);
}

fn joined(survival: &mut Survival, cx: &mut Cx, &PlayerJoined { player, .. }: &PlayerJoined) {
    catch_up_with_levels(survival, cx, player);
    survival.gear.welcome(cx, player);
    survival.skills.welcome(cx, player);
}

/// It has come late from the database, or another server has changed it.
fn profile_changed(survival: &mut Survival, cx: &mut Cx, &ProfileChanged(player): &ProfileChanged) {
    catch_up_with_levels(survival, cx, player);
    survival.skills.restore_timers(cx, player);
}

fn catch_up_with_levels(survival: &mut Survival, cx: &mut Cx, player: Uuid) {
    let paid = survival.jobs.catch_up(cx, player);
    survival.follow_levels(cx, player, paid);
    survival.guide.publish(cx, player);
    Guide::introduce_if_new(cx, player);
}

fn standing_changed(
    survival: &mut Survival,
    cx: &mut Cx,
    &StandingChanged(player): &StandingChanged,
) {
    survival.guide.publish(cx, player);
}

fn levels_reached(survival: &mut Survival, cx: &mut Cx, reached: &LevelsReached) {
    survival.guide.tell_opened(cx, reached);
}

fn quit(survival: &mut Survival, cx: &mut Cx, &PlayerQuit { player }: &PlayerQuit) {
    survival.jobs.forget(cx, player);
    survival.gear.forget(cx, player);
    survival.machines.forget(cx, player);
    survival.skills.forget(cx, player);
}

fn changed_world(survival: &mut Survival, cx: &mut Cx, event: &WorldChanged) {
    survival.gear.catch_up(cx, event.player);
    Wear::refit_equipment(cx, event.player);
    // Another world may have an inventory of its own, which must not reach the machine.
    survival.machines.close_menu(cx, event.player);
    survival.skills.wind_down(cx, event.player);
    Guide::introduce_if_new(cx, event.player);
}

fn changed_mode(_: &mut Survival, cx: &mut Cx, event: &ModeChanged) {
    Guide::introduce_if_new(cx, event.player);
}

fn changed_language(survival: &mut Survival, cx: &mut Cx, event: &LocaleChanged) {
    survival.gear.publish_tiers(cx, event.player);
    survival.jobs.reword_bar(event.player);
    survival.guide.publish(cx, event.player);
}

fn died(survival: &mut Survival, cx: &mut Cx, &PlayerDied { player }: &PlayerDied) {
    survival.skills.note_death(cx, player);
}

fn respawned(survival: &mut Survival, cx: &mut Cx, &PlayerRespawned { player }: &PlayerRespawned) {
    Gear::read_outfit(cx, player);
    survival.skills.state(player).is_dead = false;
}
