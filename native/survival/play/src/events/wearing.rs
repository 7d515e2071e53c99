//! An item wears or mends: what it costs, the warnings, and a skill item's last point.

use rampart_host::{Cx, Filter, Routes, text};
use rampart_items::{Identity, is_ours};
use rampart_protocol::{
    ArmourProtecting, BlowLanding, ItemDispensing, ItemMending, ItemWearing, LowerItem,
    MobItemWearing, MobTakingItem, ScaleProtection, SetWear,
};
use rampart_survival::skills::{ItemKind, points_to_spare, protection_left};

use super::ours_on_last_point;
use crate::Survival;
use crate::feedback::play_sound;

/// Under vanilla's own rules, nothing crosses until an item is nearly worn out.
pub(super) fn routes(Survival { wear, gear, .. }: &Survival, routes: &mut Routes<Survival>) {
    let (rules, durability) = (&wear.rules, || Filter::within(&wear.switch.worlds));
    let warned = rules
        .first_warning_percent()
        .map(|it| durability().worn_to(it));
    let needed = [
        durability().only_if(!rules.is_vanilla()),
        Filter::within(&gear.switch.worlds)
            .subjects(["elytra"])
            .ours(),
        ours_on_last_point(),
    ];
    routes.on(wearing).when(needed.into_iter().chain(warned));
    routes.on(mob_wearing).when([ours_on_last_point()]);
    routes.on(mob_taking).when([Filter::everywhere().ours()]);
    routes
        .on(dispensing)
        .when([ours_on_last_point().subjects(["dispenser"])]);
    routes.on(protecting).when([ours_on_last_point()]);
    routes
        .on(blow_landing)
        .when([durability().only_if(rules.changes_blow_costs())]);
    routes.on(mending).when([
        durability().only_if(rules.changes_mending()),
        Filter::everywhere().ours().only_if(!gear.settings.mending),
    ]);
}

fn wearing(
    Survival {
        wear, gear, skills, ..
    }: &mut Survival,
    cx: &mut Cx,
    event: &ItemWearing,
) {
    let (player, item) = (event.player, Identity::of(&event.item));
    let flight = gear
        .flight(&item)
        .filter(|_| gear.switch.covers(cx.world()));
    if flight.is_some_and(|it| it.free_descent) && event.vertical_speed < 0.0 {
        return cx.cancel();
    }
    let mut points = event.wear;
    let is_wear_on = wear.switch.covers(cx.world());
    if is_wear_on {
        points = wear.points_for(cx, event);
    }
    if let Some(held) = skills.rules.identify(&item)
        && points >= points_to_spare(item.stack)
    {
        points = points_to_spare(item.stack);
        // Only raising a broken shield is refused, so one that is up would go on blocking.
        if held.item.kind == ItemKind::Shield {
            cx.push(&LowerItem { player });
        }
        if !held.broken {
            play_sound(cx, player, "entity.item.break", (0.8, 1.0));
            let advice =
                gear.repair_advice(cx, &gear.levels.of(cx, player), &held.item.to_string());
            cx.tell(
                player,
                &text!(
                    "guide.skills.refused",
                    reason = text!("skills.broken"),
                    advice = advice
                ),
            );
            skills.refresh_equipment(player);
        }
        if points == 0 {
            return cx.cancel();
        }
    } else if is_wear_on {
        wear.warn_if_due(cx, player, &item, points);
    }
    if points != event.wear {
        cx.push(&SetWear { points });
    }
}

fn mob_wearing(Survival { skills, .. }: &mut Survival, cx: &mut Cx, event: &MobItemWearing) {
    if skills.rules.identify(&Identity::of(&event.item)).is_some() {
        match event.wear.min(points_to_spare(&event.item)) {
            0 => cx.cancel(),
            points => cx.push(&SetWear { points }),
        }
    }
}

/// The sun wears out the helmet of an undead mob, and no event tells of it.
fn mob_taking(Survival { skills, .. }: &mut Survival, cx: &mut Cx, event: &MobTakingItem) {
    let held = skills.rules.identify(&Identity::of(&event.item));
    if held.is_some_and(|it| it.item.kind == ItemKind::Helmet) {
        cx.cancel();
    }
}

/// Shears are the only kind that a dispenser wears, by one point a use.
fn dispensing(Survival { skills, .. }: &mut Survival, cx: &mut Cx, event: &ItemDispensing) {
    let held = skills.rules.identify(&Identity::of(&event.item));
    if held.is_some_and(|it| it.broken && it.item.kind == ItemKind::Shears) {
        cx.cancel();
    }
}

fn protecting(Survival { skills, .. }: &mut Survival, cx: &mut Cx, event: &ArmourProtecting) {
    let share = protection_left(&event.damage_type, &event.worn, |piece| {
        let held = skills.rules.identify(&Identity::of(piece));
        held.is_some_and(|it| it.broken)
    });
    if share < 1.0 {
        cx.push(&ScaleProtection { share });
    }
}

fn blow_landing(Survival { wear, .. }: &mut Survival, cx: &mut Cx, event: &BlowLanding) {
    wear.take_blow(cx, event.clone());
}

/// Unless `equipment.mending` allows it, only scrap repairs our items.
fn mending(Survival { wear, gear, .. }: &mut Survival, cx: &mut Cx, event: &ItemMending) {
    if is_ours(&event.item) && !gear.settings.mending {
        cx.cancel();
    } else if wear.rules.changes_mending() && wear.switch.covers(cx.world()) {
        let points = wear.rules.mend_instead(event.item.damage, event.repair);
        cx.push(&SetWear { points });
    }
}
