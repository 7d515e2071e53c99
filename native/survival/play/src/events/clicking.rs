//! A right click or a swap of hands: opening a machine, visiting an artisan, and choosing, arming
//! or using a skill.

use rampart_host::{Cx, Filter, Routes, text};
use rampart_items::Identity;
use rampart_protocol::{Clicked, DenyItemUse, HandsSwapped, ItemUsing, MobClicked};
use rampart_survival::machines::MachineKind;
use rampart_survival::skills::{ItemKind, Wielded};

use super::{machine_blocks, ours_on_last_point};
use crate::Survival;
use crate::gear::Gear;
use crate::gear::artisans::artisan_id;
use crate::skills::Skills;

pub(super) fn routes(Survival { gear, skills, .. }: &Survival, routes: &mut Routes<Survival>) {
    // Where skills are off, a player who tries to arm one is told so.
    let our_items = Filter::everywhere().ours().subjects(["right"]);
    routes.on(clicked).when([machine_blocks(), our_items]);
    routes
        .on(hands_swapped)
        .when([Filter::within(&skills.switch.worlds).ours()]);
    routes.on(item_using).when([ours_on_last_point()]);
    routes
        .on(mob_clicked)
        .when([Filter::within(&gear.switch.worlds), ours_on_last_point()]);
}

fn clicked(
    Survival {
        gear,
        machines,
        skills,
        ..
    }: &mut Survival,
    cx: &mut Cx,
    event: &Clicked,
) {
    if !event.right {
        return;
    }
    // Sneaking with an item builds against a machine, as it does against a chest.
    let uses_block = !(event.block_denied || (event.sneaking && event.held.is_some()));
    if let Some(block) = event.block.as_ref().filter(|_| uses_block)
        && MachineKind::has_block(&block.block)
    {
        match machines.open(cx, event.player, block) {
            Ok(false) => {}
            Ok(true) => return cx.cancel(),
            Err(reason) => {
                cx.tell(event.player, &reason);
                return cx.cancel();
            }
        }
    }
    let held = skills.rules.in_slot(&event.held);
    if let Some(held) = held.filter(|it| !it.item.kind.is_armour()) {
        use_skill_item(skills, gear, cx, event, &held);
    }
}

/// A click uses the running skill, and a sneaking one also arms the chosen active.
fn use_skill_item(skills: &mut Skills, gear: &Gear, cx: &mut Cx, event: &Clicked, held: &Wielded) {
    let is_repeat = skills.state(event.player).clicked_tick.replace(cx.tick()) == Some(cx.tick());
    let targets = &skills.rules.targets;
    if is_repeat
        || event
            .block
            .as_ref()
            .is_some_and(|it| targets.takes_the_click(it))
    {
        return;
    }
    if !skills.switch.covers(cx.world()) {
        let mut carried = skills.rules.skills_of(held.item);
        if event.sneaking && carried.any(|(skill, _)| skill.is_active()) {
            skills.say(cx, event.player, &text!("skills.off_here"));
        }
        return;
    }
    match held.item.kind {
        ItemKind::Hoe => skills.use_hoe(cx, event, held),
        ItemKind::Axe => skills.call_on_gaia(cx, event, held),
        _ => {}
    }
    if event.sneaking {
        skills.arm(cx, gear, event.player, held);
    }
}

/// While sneaking, it chooses among the item's actives.
fn hands_swapped(Survival { skills, .. }: &mut Survival, cx: &mut Cx, event: &HandsSwapped) {
    let held = skills.rules.in_slot(&event.held);
    if event.sneaking && held.is_some_and(|held| skills.choose_next(cx, event.player, &held)) {
        cx.cancel();
    }
}

fn item_using(Survival { gear, skills, .. }: &mut Survival, cx: &mut Cx, event: &ItemUsing) {
    let held = skills.rules.identify(&Identity::of(&event.item));
    if let Some(held) = held.filter(Wielded::is_unusable) {
        skills.refuse_broken(cx, gear, event.player, held.item);
        cx.push(&DenyItemUse {});
    }
}

fn mob_clicked(Survival { gear, skills, .. }: &mut Survival, cx: &mut Cx, event: &MobClicked) {
    let held = skills.rules.in_slot(&event.held);
    if let Some(id) = artisan_id(&event.mob).filter(|_| gear.switch.covers(cx.world())) {
        cx.cancel();
        gear.visit_artisan(cx, event.player, (event.mob.id, id), &skills.rules.items);
    } else if let Some(held) =
        held.filter(|it| it.item.kind == ItemKind::Shears && it.is_unusable())
    {
        cx.cancel();
        skills.refuse_broken(cx, gear, event.player, held.item);
    }
}
