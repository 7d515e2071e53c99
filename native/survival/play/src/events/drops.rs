//! What mobs, loot chests, villagers and End ships yield: pieces for vanilla gear, finds, Double
//! Drop and Magnet. A block's drops are in `breaking.rs`.

use std::collections::BTreeSet;

use rampart_host::{Cx, Filter, Routes};
use rampart_items::{Drops, is_ours};
use rampart_protocol::{
    CollectDrops, EmptyFrame, FrameGenerated, ItemsYielded, LootGenerating, MobDropping, Opener,
    ReplaceItems, SetDrops,
};
use rampart_survival::gear::is_own_drop;
use rampart_survival::jobs::JobAction;
use rampart_survival::skills::Skill;

use crate::Survival;

/// Where vanilla recipes are off, the elytra is crafted and never found.
const ELYTRA: &str = "elytra";

pub(super) fn routes(survival: &Survival, routes: &mut Routes<Survival>) {
    let Survival {
        jobs, gear, skills, ..
    } = survival;
    let equipment = || Filter::within(&gear.switch.worlds);
    routes
        .on(mob_dropping)
        .when([equipment(), Filter::within(&skills.switch.worlds)]);
    routes
        .on(loot_generating)
        .when([equipment(), Filter::within(&jobs.switch.worlds)]);
    let pieces = gear.rules.equipment.pieces();
    let bases = equipment().subjects(BTreeSet::from_iter(pieces.map(|it| &it.stats.base)));
    routes
        .on(items_yielded)
        .when([bases.only_if(!gear.settings.vanilla_recipes)]);
    let elytra = equipment().subjects([ELYTRA]);
    routes
        .on(frame_generated)
        .when([elytra.only_if(!gear.settings.vanilla_recipes)]);
}

fn mob_dropping(
    Survival {
        jobs, gear, skills, ..
    }: &mut Survival,
    cx: &mut Cx,
    event: &MobDropping,
) {
    let (kind, mut drops) = (event.mob.kind.as_str(), Drops::of(&event.drops));
    let weapon = skills.rules.in_slot(&event.weapon);
    let wielder = event
        .killer
        .zip(weapon)
        .filter(|_| skills.switch.covers(cx.world()));
    if gear.switch.covers(cx.world()) {
        if kind == "shulker" && !gear.settings.vanilla_recipes {
            drops.remove(|it| it.material == ELYTRA && !is_ours(it));
        }
        if jobs.table().is_hostile(&event.mob) {
            drops.replace(|it| {
                let piece = gear.found_as(cx, event.killer, it);
                piece.filter(|_| is_own_drop(event, &it.material, &skills.rules.targets))
            });
        }
        if let Some(killer) = event.killer
            && jobs.table().is_paid_spawn(&event.mob.spawn_reason)
            && (jobs.share_at(cx, killer, JobAction::Kill, event.mob.at)).comes_up(cx)
        {
            gear.add_monster_finds(cx, kind, &mut drops);
        }
    }
    if let Some((player, held)) = &wielder
        && let Some(rank) = skills.working(cx, *player, held, Skill::DoubleDrop)
    {
        skills
            .rules
            .targets
            .double_loot(event, rank, &mut drops, || cx.random());
    }
    if let Some(drops) = drops.changed() {
        cx.push(&SetDrops { drops });
    }
    if let Some(player) = event.killer
        && skills.has_magnet(cx, player, weapon.as_ref())
    {
        cx.push(&CollectDrops { player });
    }
}

fn loot_generating(survival: &mut Survival, cx: &mut Cx, event: &LootGenerating) {
    if let Some(Opener { player, mode }) = event.opener {
        survival.pay(cx, (player, mode), JobAction::Loot, &event.table);
    }
    let mut drops = Drops::of(&event.loot);
    if survival.gear.switch.covers(cx.world()) {
        let (gear, finder) = (&survival.gear, event.opener.as_ref().map(|it| it.player));
        drops.replace(|it| gear.found_as(cx, finder, it));
        let skill_items = &survival.skills.rules.items;
        gear.add_chest_finds(cx, &event.table, finder, skill_items, &mut drops);
    }
    if let Some(drops) = drops.changed() {
        cx.push(&SetDrops { drops });
    }
}

fn items_yielded(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &ItemsYielded) {
    let piece = |stack| gear.found_as(cx, event.player, stack);
    let items = event.items.iter().map(piece).collect();
    cx.push(&ReplaceItems { items });
}

fn frame_generated(_: &mut Survival, cx: &mut Cx, event: &FrameGenerated) {
    if event.item.material == ELYTRA {
        cx.push(&EmptyFrame { frame: event.frame });
    }
}
