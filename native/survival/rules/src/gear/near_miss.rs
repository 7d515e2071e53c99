//! A grid that has a recipe's shape, and an ingredient that only passes for the right one.

use super::crafting::{CraftRefusal, CraftingTable};
use super::material::Ingredient;

impl<'a> CraftingTable<'a> {
    /// Such as emeralds for emerald ingots, or the shards that those are built on.
    pub(super) fn near_miss(&self) -> Option<CraftRefusal<'a>> {
        let items = self.items();
        let fits = |wanted: &Ingredient, slot: usize| {
            items[slot].is_some_and(|item| wanted.accepts(item.kind))
        };
        let passes_for = |wanted: &Ingredient, slot: usize| {
            let mut making = self
                .processes
                .iter()
                .filter(|it| it.output == wanted.name());
            let base = self.grid.cells[slot].as_ref().map(|it| &it.material);
            base.is_some_and(|base| wanted.bases().contains(base))
                || making.any(|it| it.inputs.iter().any(|input| fits(&input.0, slot)))
        };
        self.recipes.iter().find_map(|recipe| {
            let placement = recipe.placement_by(&items, passes_for)?;
            let mut slots = placement.slots.into_iter();
            let (slot, cell) = slots.find(|(slot, cell)| !fits(&cell.ingredient, *slot))?;
            Some(CraftRefusal::WrongIngredient { recipe, cell, slot })
        })
    }
}
