//! A player hits, blocks or kills: damage, World Devourer, Stunning Blow, Slowing Arrow, The
//! Indestructible, and the XP and mastery of a fight. Artisans take no part.

use rampart_host::{Cx, Filter, Routes};
use rampart_items::Identity;
use rampart_protocol::{
    AddPotionEffect, HitBlocked, Hurt, MobDisturbing, MobFacts, MobKilled, PlayMode,
    PlayerAttacking, SetDamage, Uuid,
};
use rampart_survival::jobs::JobAction;
use rampart_survival::skills::{
    BROKEN_DAMAGE, Figure, ItemKind, Skill, Slowness, Wielded, earns_mastery,
};
use rampart_survival::wear::WearAction;

use crate::Survival;
use crate::gear::artisans::artisan_id;
use crate::jobs::Share;

/// An admin's `/kill` and the void remove even an artisan.
const FINAL_DAMAGE: [&str; 2] = ["kill", "void"];

pub(super) fn routes(survival: &Survival, routes: &mut Routes<Survival>) {
    let Survival {
        wear,
        jobs,
        gear,
        skills,
        ..
    } = survival;
    let [jobs, gear, skills] =
        [&jobs.switch, &gear.switch, &skills.switch].map(|it| Filter::within(&it.worlds));
    let costs = Filter::within(&wear.switch.worlds).only_if(wear.watches_actions);
    routes
        .on(attacking)
        .when([costs, gear.clone().ours(), skills.clone().ours()]);
    routes.on(hit_blocked).when([jobs.clone(), skills.clone()]);
    routes.on(mob_killed).when([jobs, skills, gear]);
    routes
        .on(mob_disturbing)
        .when([Filter::everywhere().subjects(["villager"])]);
}

fn attacking(survival: &mut Survival, cx: &mut Cx, event: &PlayerAttacking) {
    let (player, weapon) = (event.player, Identity::in_slot(&event.weapon));
    if !event.ranged {
        let (wear, held) = (&mut survival.wear, event.weapon.as_ref());
        wear.note_action(player, WearAction::Hit);
        wear.charge_if_unreported(cx, (player, event.mode), held, WearAction::Hit);
    }
    let Survival { gear, skills, .. } = &*survival;
    let Some(weapon) = weapon else { return };
    let piece = gear.rules.equipment.identify(&weapon);
    let damage = match (piece, skills.rules.identify(&weapon)) {
        (Some(piece), _) if event.ranged && gear.switch.covers(cx.world()) => {
            event.damage * piece.stats.arrow_damage.unwrap_or(1.0)
        }
        // A returned hit is the player's too, and sets off nothing further.
        (_, Some(held)) if skills.switch.covers(cx.world()) && !cx.caused_by::<Hurt>() => {
            strike_with_skills(survival, cx, event, &held)
        }
        _ => return,
    };
    if damage != event.damage {
        cx.push(&SetDamage { damage });
    }
}

/// Slows a hostile mob by chance, and gives the damage of the hit.
fn strike_with_skills(
    Survival { jobs, skills, .. }: &Survival,
    cx: &mut Cx,
    event: &PlayerAttacking,
    held: &Wielded,
) -> f64 {
    let (player, target) = (event.player, &event.target);
    let (slowing, mut factor) = match (held.item.kind, event.ranged) {
        (_, false) if held.broken => return event.damage.min(BROKEN_DAMAGE),
        (ItemKind::Blade, false) => (Skill::StunningBlow, 1.0),
        (ItemKind::Bow, true) => (Skill::SlowingArrow, skills.looks.arrow_damage(held.item)),
        _ => return event.damage,
    };
    if skills.rules.targets.is_boss(&target.kind, &target.tags)
        && let Some(rank) = skills.working(cx, player, held, Skill::WorldDevourer)
    {
        factor *= 1.0 + rank.share(Figure::Bonus);
    }
    if jobs.table().is_hostile(target)
        && let Some(rank) = skills.triggered(cx, player, held, slowing)
    {
        let Slowness { ticks, amplifier } = Slowness::of(rank);
        cx.push(&AddPotionEffect {
            target: target.id,
            effect: "slowness".to_owned(),
            ticks,
            amplifier,
        });
    }
    event.damage * factor
}

fn hit_blocked(survival: &mut Survival, cx: &mut Cx, event: &HitBlocked) {
    let (player, table) = (event.player, survival.jobs.table());
    let Some(mob) = event.attacker.as_ref().filter(|mob| table.is_hostile(mob)) else {
        return;
    };
    let share = share_of(survival, cx, (player, event.mode), JobAction::Block, mob);
    if share != Share::NONE
        && survival.jobs.switch.covers(cx.world())
        && survival.jobs.start_shield_pause(cx, player)
    {
        survival.pay_share(
            cx,
            (player, event.mode),
            (JobAction::Block, &mob.kind),
            share,
        );
    }
    let skills = &mut survival.skills;
    // A guardian's spikes answer a returned hit, and must not be answered in turn.
    if !skills.switch.covers(cx.world()) || cx.caused_by::<Hurt>() {
        return;
    }
    let shield = skills.rules.in_slot(&event.shield);
    if share.comes_up(cx) {
        skills.credit_armour(player);
        shield
            .iter()
            .for_each(|shield| skills.credit(cx, player, shield));
    }
    if let Some(rank) =
        shield.and_then(|it| skills.triggered(cx, player, &it, Skill::Indestructible))
    {
        cx.push(&Hurt {
            target: mob.id,
            by: player,
            damage: event.blocked * rank.share(Figure::Reflected),
        });
    }
}

fn mob_killed(survival: &mut Survival, cx: &mut Cx, event: &MobKilled) {
    let (player, mob) = (event.player, &event.mob);
    let share = share_of(survival, cx, (player, event.mode), JobAction::Kill, mob);
    survival.pay_share(
        cx,
        (player, event.mode),
        (JobAction::Kill, &mob.kind),
        share,
    );
    let Survival { jobs, skills, .. } = survival;
    if skills.switch.covers(cx.world()) && earns_mastery(event, jobs.table()) && share.comes_up(cx)
    {
        let weapon = skills.rules.in_slot(&event.weapon);
        skills.credit_armour(player);
        if let Some(weapon) = weapon.filter(|it| it.item.kind.masters_kill(event)) {
            skills.credit(cx, player, &weapon);
        }
    }
}

/// Counts a fight on the mob's spot. One from a spawner is worth nothing anywhere.
fn share_of(
    Survival { jobs, .. }: &mut Survival,
    cx: &mut Cx,
    fighter: (Uuid, PlayMode),
    action: JobAction,
    mob: &MobFacts,
) -> Share {
    if jobs.table().is_paid_spawn(&mob.spawn_reason) {
        return jobs.work_at(cx, fighter, action, mob.at);
    }
    jobs.explain_unpaid(cx, fighter, (action, &mob.kind), "spawner");
    Share::NONE
}

fn mob_disturbing(_: &mut Survival, cx: &mut Cx, event: &MobDisturbing) {
    let is_final = event
        .damage
        .as_deref()
        .is_some_and(|it| FINAL_DAMAGE.contains(&it));
    if artisan_id(&event.mob).is_some() && !is_final {
        cx.cancel();
    }
}
