//! A crafting grid is laid out or taken from. The server takes one unit a cell, so the core does
//! the crafts of its own recipes itself.

use rampart_host::{Cx, Routes, Text, text};
use rampart_items::{Identity, top_slots};
use rampart_protocol::{
    CountCrafts, CraftPreparing, CraftTaking, CrafterCrafting, Gesture, Grid, ItemSpec,
    ReadContents, SetResult, SlotChange, Uuid, WriteSlots,
};
use rampart_survival::gear::{
    CraftRefusal, CraftVerdict, CraftingPlayer, CraftingTable, Placement, craft,
};

use crate::Survival;
use crate::gear::advice::requirements;
use crate::gear::{Gear, items};
use crate::wording::{advised, ingredient_name, item_name, locked_with_advice};

/// Our items stay ours, and our recipes are registered, in every world.
pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.on(preparing).everywhere();
    routes.on(taking).everywhere();
    routes.on(crafter_crafting).everywhere();
}

fn preparing(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &CraftPreparing) {
    let (player, grid) = (event.player, &event.grid);
    let table = table(gear, cx, grid, Some(player));
    let verdict = table.judge();
    let is_on_the_way = match verdict {
        // Raw iron in the shape of a helmet may be on its way to a block of it.
        CraftVerdict::Refused(CraftRefusal::WrongIngredient { .. }) => true,
        CraftVerdict::Refused(_) => table.may_be_unfinished(),
        _ => false,
    };
    let (result, reason) = match verdict {
        CraftVerdict::Untouched => return gear.refuse(cx, player, None),
        CraftVerdict::Unregistered(id) => {
            let ids = [id.to_owned()];
            gear.update_recipes(cx, &ids);
            return cx.after(1, move |_: &mut Survival, cx| rematch(cx, player));
        }
        // Another plugin has forbidden this craft.
        CraftVerdict::Vanilla(_) | CraftVerdict::Ours(..) if grid.result.is_none() => return,
        CraftVerdict::Vanilla(base) => (Some(ItemSpec::new(base)), None),
        CraftVerdict::Ours(recipe, _) => (
            Some(items::make(cx, &recipe.id).amount(recipe.amount)),
            None,
        ),
        CraftVerdict::Refused(reason) => (None, Some(explain(gear, cx, &table, &reason))),
    };
    cx.push(&SetResult { result });
    // What our own craft leaves in the grid is not an attempt of the player's.
    match reason {
        _ if cx.caused_by::<WriteSlots>() => {}
        Some(reason) if is_on_the_way => gear.refuse_if_left(cx, player, reason),
        reason => gear.refuse(cx, player, reason),
    }
}

fn taking(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &CraftTaking) {
    let table = table(gear, cx, &event.grid, Some(event.player));
    let result = Identity::in_slot(&event.grid.result);
    match table.judge() {
        // The result may have been prepared under another verdict, such as before a reload.
        CraftVerdict::Untouched | CraftVerdict::Vanilla(_) if !table.is_stale(result.as_ref()) => {
            return;
        }
        // Another plugin may have changed the result, or taken it away to forbid the craft.
        CraftVerdict::Ours(recipe, placement)
            if result.as_ref().and_then(Identity::our_id) == Some(&recipe.id) =>
        {
            // Until then it stays uncancelled, for the plugins that count crafts.
            if event.is_last {
                cx.cancel();
            }
            return craft_ours(cx, event.clone(), &placement, recipe.amount);
        }
        CraftVerdict::Refused(reason) => cx.tell(event.player, &explain(gear, cx, &table, &reason)),
        _ => {}
    }
    cx.cancel();
}

/// A Crafter has no levels, so it makes nothing of ours.
fn crafter_crafting(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &CrafterCrafting) {
    let table = table(gear, cx, &event.grid, None);
    match table.judge() {
        CraftVerdict::Untouched | CraftVerdict::Unregistered(_) => {}
        CraftVerdict::Vanilla(base) => cx.push(&SetResult {
            result: Some(ItemSpec::new(base)),
        }),
        CraftVerdict::Ours(..) => cx.cancel(),
        CraftVerdict::Refused(reason) => {
            cx.cancel();
            let reason = match reason {
                CraftRefusal::Replaced(piece) => CraftRefusal::NeedsPlayer(&piece.id),
                reason => reason,
            };
            let reason = explain(gear, cx, &table, &reason);
            gear.refuse_to_bystanders(cx, event.at, |_| reason);
        }
    }
}

fn table<'a>(gear: &'a Gear, cx: &Cx, grid: &'a Grid, player: Option<Uuid>) -> CraftingTable<'a> {
    let standing = |player| CraftingPlayer {
        levels: gear.levels.of(cx, player),
        chosen: gear
            .players
            .get(&player)
            .and_then(|it| it.chosen_recipe.as_deref()),
    };
    CraftingTable {
        equipment: &gear.rules.equipment,
        settings: &gear.settings,
        recipes: &gear.recipes.table,
        processes: &gear.recipes.processes,
        unregistered: gear.registry.outdated(),
        is_on: gear.switch.covers(cx.world()),
        player: player.map(standing),
        grid,
        cells: grid.cells.iter().map(Identity::in_slot).collect(),
    }
}

/// Refuses a click that would make nothing, and crafts once other plugins have seen it.
fn craft_ours(cx: &mut Cx, click: CraftTaking, placement: &Placement, amount: u32) {
    let units = Vec::from_iter(
        placement
            .slots
            .iter()
            .map(|(slot, cell)| (*slot, cell.units)),
    );
    let (player, craft_count) = (click.player, placement.craft_count);
    cx.read(
        &ReadContents { player },
        move |_: &mut Survival, cx, contents| match (
            craft(&click, &contents, (&units, craft_count), amount),
            &click.grid.result,
        ) {
            (Some((1.., _)), Some(_)) if !click.is_last => {}
            (Some((count @ 1.., changes)), Some(result)) => cx.frame().group(0, |group| {
                let result = result.spec();
                group.push(&WriteSlots { player, changes });
                group.push(&CountCrafts {
                    player,
                    result,
                    count,
                });
            }),
            (Some(_), _) if !matches!(click.gesture, Gesture::Left | Gesture::Right) => {
                cx.cancel();
                cx.tell(player, &text!("gear.refused.no_room"));
            }
            _ => cx.cancel(),
        },
    );
}

/// Writes a cell of the open grid as it is, which has the server look for a recipe again.
fn rematch(cx: &mut Cx, player: Uuid) {
    cx.read(
        &ReadContents { player },
        move |_: &mut Survival, cx, view| {
            let mut cells = top_slots(&view.top).skip(1);
            if let Some((slot, Some(item))) = cells.find(|(_, item)| item.is_some()) {
                let changes = vec![SlotChange::replace(slot, Some(item), Some(item.spec()))];
                cx.push(&WriteSlots { player, changes });
            }
        },
    );
}

fn explain(gear: &Gear, cx: &Cx, table: &CraftingTable, refusal: &CraftRefusal) -> Text {
    let levels = table.player.map(|it| it.levels);
    let levels = &levels.unwrap_or_else(|| gear.levels.of(cx, Uuid::nil()));
    match *refusal {
        CraftRefusal::Merging => {
            let mut ours = table.cells.iter().flatten().filter_map(Identity::our_id);
            let advice = ours.next().map(|id| gear.repair_advice(cx, levels, id));
            advice
                .into_iter()
                .fold(text!("gear.refused.merging"), advised)
        }
        CraftRefusal::NotVanilla => text!("gear.refused.not_vanilla"),
        CraftRefusal::SwitchedOff => text!("gear.refused.switched_off"),
        CraftRefusal::NeedsPlayer(id) => text!("gear.refused.crafter", item = item_name(cx, id)),
        CraftRefusal::Replaced(piece) => {
            let reason = text!("gear.refused.vanilla_recipe", id = &piece.id);
            let reason = advised(reason, requirements(cx, levels, &piece.recipe));
            gear.with_origins(
                cx,
                levels,
                reason,
                piece.recipe.cost().iter().map(|it| it.0),
            )
        }
        CraftRefusal::Marked(recipe) => {
            text!("gear.refused.marked", item = item_name(cx, &recipe.id))
        }
        CraftRefusal::WrongIngredient { recipe, cell, slot } => {
            let item = table.cells[slot].as_ref().expect("the slot was matched");
            let reason = text!(
                "gear.refused.wrong_ingredient",
                offered = item_name(cx, item.our_id().unwrap_or(&item.stack.material)),
                wanted = ingredient_name(cx, &cell.ingredient),
            );
            let reason = advised(reason, requirements(cx, levels, recipe));
            gear.with_origins(cx, levels, reason, [&cell.ingredient])
        }
        CraftRefusal::Locked { item, gate } => {
            locked_with_advice(item_name(cx, item), gate, levels)
        }
        CraftRefusal::ShortOfUnits {
            recipe,
            cell,
            missing,
        } => {
            let reason = text!(
                "gear.refused.units",
                item = item_name(cx, &recipe.id),
                units = cell.units,
                material = ingredient_name(cx, &cell.ingredient),
                missing = missing,
            );
            advised(reason, text!("guide.stack_them"))
        }
    }
}
