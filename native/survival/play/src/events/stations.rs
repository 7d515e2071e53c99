//! Our items at an anvil, which repairs and inlays them, and at every other station, which must not
//! use them up.

use rampart_host::{Cx, Filter, Routes, Text, text};
use rampart_items::{Identity, Levels, is_ours};
use rampart_protocol::{BlockConsuming, Patch, SetAnvilCost, SetResult, StationPreparing};
use rampart_survival::gear::{ANVIL_LEVELS_MAX, INLAYS_KEY, StationRefusal, StationVerdict};

use crate::Survival;
use crate::gear::Gear;
use crate::wording::{advised, item_name};

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.on(preparing).everywhere();
    routes.on(consuming).when([Filter::everywhere().ours()]);
}

fn preparing(Survival { gear, skills, .. }: &mut Survival, cx: &mut Cx, event: &StationPreparing) {
    let (player, inputs) = (
        event.player,
        Vec::from_iter(event.inputs.iter().map(Identity::in_slot)),
    );
    let verdict = gear
        .rules
        .judge_station(&event.station, &inputs, |id| gear.tier_of(cx, id));
    let (result, mut cost) = match (verdict, inputs.first()) {
        (StationVerdict::Repair(repair), Some(Some(left))) => {
            let (damage, count) = (repair.damage_left, repair.scrap_count);
            let cost = SetAnvilCost {
                levels: count,
                items: count,
            };
            (skills.repaired(cx, left, damage), cost)
        }
        (
            StationVerdict::Inlay {
                piece,
                added,
                inlays,
            },
            Some(Some(left)),
        ) => {
            let mut tag = left.tag.clone().expect("a piece has a tag");
            tag.set(INLAYS_KEY, &inlays);
            let cost = SetAnvilCost {
                levels: added.levels,
                items: 1,
            };
            (gear.dressed(cx, piece, left.stack, tag), cost)
        }
        (StationVerdict::Refused(reason), _) => {
            cx.push(&SetResult { result: None });
            let levels = gear.levels.of(cx, player);
            let reason = reason.map(|it| explain(gear, cx, (&levels, &inputs), &it));
            return gear.refuse(cx, player, reason);
        }
        _ => return gear.refuse(cx, player, None),
    };
    // As in vanilla, a new name costs one more level, and a blank one takes the old one off.
    let result = Some(match &event.rename {
        Some(typed) => {
            cost.levels = (cost.levels + 1).min(ANVIL_LEVELS_MAX);
            let name = (!typed.trim().is_empty()).then(|| typed.clone());
            result.patch(Patch::CustomName { name })
        }
        None => result,
    });
    cx.push(&SetResult { result });
    cx.push(&cost);
    gear.refuse(cx, player, None);
}

/// A furnace, a campfire or a brewing stand.
fn consuming(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &BlockConsuming) {
    if is_ours(&event.item) {
        cx.cancel();
        gear.refuse_to_bystanders(cx, event.at, |cx| {
            let item = Identity::of(&event.item);
            let name = item_name(cx, item.our_id().unwrap_or(&event.item.material));
            text!("gear.refused.furnace", item = name)
        });
    }
}

fn explain(
    gear: &Gear,
    cx: &Cx,
    (levels, inputs): (&Levels, &[Option<Identity>]),
    refusal: &StationRefusal,
) -> Text {
    match *refusal {
        StationRefusal::Merging => {
            let mut ours = inputs.iter().flatten().filter_map(Identity::our_id);
            let worn = ours.find(|id| gear.tier_of(cx, id).is_some());
            let advice = worn.map(|id| gear.repair_advice(cx, levels, id));
            advice
                .into_iter()
                .fold(text!("gear.refused.merging"), advised)
        }
        StationRefusal::Undamaged => text!("gear.refused.undamaged"),
        StationRefusal::NotOurs => text!("gear.refused.not_ours"),
        StationRefusal::LeftIsNoPiece => text!("gear.refused.anvil_order"),
        StationRefusal::OnlyLooksRight => text!("gear.refused.only_looks_right"),
        StationRefusal::Smithing => text!("gear.refused.smithing"),
        StationRefusal::Retired => text!("gear.refused.retired"),
        StationRefusal::NotAPiece => text!("gear.refused.not_a_piece"),
        StationRefusal::NeedsScrap(scrap) => {
            let reason = text!("gear.refused.repair", scrap = item_name(cx, &scrap.id));
            advised(reason, gear.origin(cx, levels, &scrap.id))
        }
        StationRefusal::NoFreeSlot { slots } => text!("gear.refused.no_slot", slots = slots),
    }
}
