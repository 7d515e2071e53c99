//! A player picks a recipe in the book, and it is laid out with all its units.

use rampart_host::{Cx, Filter, Routes, Text, text};
use rampart_items::Levels;
use rampart_protocol::{ReadContents, RecipeChosen, ResourcesReloaded, WriteSlots};
use rampart_survival::gear::{GridLayout, Ingredient};

use crate::Survival;
use crate::gear::Gear;
use crate::gear::advice::amount;
use crate::wording::{item_name, list, locked_with_advice};

pub(super) fn routes(Survival { gear, .. }: &Survival, routes: &mut Routes<Survival>) {
    routes
        .on(chosen)
        .when([Filter::within(&gear.switch.worlds)]);
    routes.on(resources_reloaded).everywhere();
}

fn chosen(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &RecipeChosen) {
    let RecipeChosen { player, all, .. } = *event;
    let (id, is_ours) = match event.recipe.split_once(':') {
        Some(("rampart", id)) => (Some(id), true),
        // A vanilla recipe that is off stands for the piece that replaces it.
        Some(("minecraft", base)) if !gear.settings.vanilla_recipes => {
            let piece = gear.rules.equipment.piece_on(base);
            (piece.map(|piece| piece.id.as_str()), false)
        }
        _ => (None, false),
    };
    let recipe = id.and_then(|id| gear.recipes.making(id)).cloned();
    if let Some(state) = gear.players.get_mut(&player) {
        state.chosen_recipe = recipe.as_ref().map(|recipe| recipe.id.clone());
    }
    let Some(recipe) = recipe else { return };
    let (name, levels) = (item_name(cx, &recipe.id), gear.levels.of(cx, player));
    if let Some(gate) = recipe.gate.filter(|&gate| !levels.pass(gate)) {
        cx.cancel();
        return cx.tell(player, &locked_with_advice(name, gate, &levels));
    }
    cx.read(
        &ReadContents { player },
        move |Survival { gear, .. }, cx, contents| {
            let Some(layout) = GridLayout::open_for(&recipe, &contents) else {
                // The result and the four cells of a player's own grid.
                if contents.top.len() == 5 {
                    cx.cancel();
                    cx.tell(player, &text!("gear.refused.small_grid", item = name));
                }
                return;
            };
            let missing = layout.missing();
            // Left to itself, the server draws the recipe's outline in the grid.
            if missing.is_empty() || !is_ours {
                cx.cancel();
            }
            if !missing.is_empty() {
                cx.tell(player, &still_needed(gear, cx, &levels, name, &missing));
            } else if let Some(changes) = layout.lay_out(all) {
                cx.push(&WriteSlots { player, changes });
            } else {
                cx.tell(player, &text!("gear.refused.no_layout"));
            }
        },
    );
}

/// What a recipe lacks, and where our own materials come from.
fn still_needed(
    gear: &Gear,
    cx: &Cx,
    levels: &Levels,
    item: Text,
    missing: &[(&Ingredient, u32)],
) -> Text {
    let amounts = list(missing.iter().map(|&(it, count)| amount(cx, it, count)));
    let reason = text!("gear.refused.ingredients", item = item, missing = amounts);
    gear.with_origins(cx, levels, reason, missing.iter().map(|it| it.0))
}

/// A reload of data packs drops every plugin's recipes.
fn resources_reloaded(Survival { gear, .. }: &mut Survival, cx: &mut Cx, _: &ResourcesReloaded) {
    gear.register_recipes_anew(cx);
}
