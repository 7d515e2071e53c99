//! What a player holds, wears or handles: vanilla items are converted or refitted, ours are brought
//! up to date, and inlays and sets are counted.

use rampart_host::{Cx, Filter, Routes};
use rampart_items::Identity;
use rampart_protocol::{
    EquipmentChanged, ItemsHandled, ReplaceItems, ResumeDigs, Slot, SlotChange, Worn, WriteSlots,
};
use rampart_survival::skills::Skill;

use crate::Survival;
use crate::gear::Gear;
use crate::wear::REFITTED_MARK;

pub(super) fn routes(Survival { wear, gear, .. }: &Survival, routes: &mut Routes<Survival>) {
    routes.on(changed).when([
        Filter::everywhere().ours(),
        Filter::everywhere().marked(REFITTED_MARK),
        Filter::within(&wear.switch.worlds).subjects(wear.rules.changed_maxima()),
        Filter::within(&gear.switch.worlds).only_if(gear.settings.convert_vanilla_items),
    ]);
    routes
        .on(handled)
        .when([Filter::within(&gear.switch.worlds).ours()]);
}

fn handled(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &ItemsHandled) {
    let renewed = |stack| gear.renewed(cx, &Identity::of(stack));
    let items = event.items.iter().map(renewed).collect();
    cx.push(&ReplaceItems { items });
}

fn changed(
    Survival {
        wear, gear, skills, ..
    }: &mut Survival,
    cx: &mut Cx,
    event: &EquipmentChanged,
) {
    let (player, slot, item) = (event.player, event.slot, Identity::in_slot(&event.item));
    let is_gear_on = gear.switch.covers(cx.world());
    match &event.item {
        Some(stack) if is_gear_on && gear.converted(cx, stack).is_some() => {
            Gear::convert_inventory(cx, player);
        }
        Some(stack) => wear.refit(cx, player, slot, stack),
        None => {}
    }
    if is_gear_on {
        gear.note_worn(cx, player, slot, item.as_ref());
        if let Some(put) = item.as_ref().and_then(|it| gear.renewed(cx, it)) {
            let slot = Slot::Equipment { slot };
            let changes = vec![SlotChange::replace(slot, event.item.as_ref(), Some(put))];
            // If another plugin has changed the slot meanwhile, that change has its own event.
            cx.ask(&WriteSlots { player, changes }, |_: &mut Survival, _, _| {});
        }
    }

    let held = item.as_ref().and_then(|it| skills.rules.identify(it));
    // It may have broken, been repaired, or come out of a chest after a change of content.
    if let (Some(held), Some(tag)) = (&held, item.and_then(|it| it.tag))
        && skills.looks.is_outdated(held, &tag)
    {
        skills.refresh_equipment(player);
    }
    if let Some(held) = held.filter(|it| !it.broken) {
        skills.introduce(cx, player, held.item);
    }
    if slot == Worn::OffHand {
        skills.note_off_hand(player, held);
    }
    let has_frenzy = |held| {
        skills
            .working(cx, player, &held, Skill::MiningFrenzy)
            .is_some()
    };
    match slot {
        Worn::MainHand if held.is_some_and(has_frenzy) => cx.push(&ResumeDigs { player }),
        Worn::MainHand => skills.set_frenzy_boost(cx, player, 0.0),
        _ => {}
    }
}
