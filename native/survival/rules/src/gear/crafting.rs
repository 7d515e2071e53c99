//! What a crafting grid makes.
//!
//! The server matches recipes by base item alone and takes one unit a cell, so each grid is judged
//! again.

use rampart_items::{Gate, Identity, Levels, is_foreign, is_ours};
use rampart_protocol::{Grid, Stack};

use super::equipment::Equipment;
use super::piece::Piece;
use super::recipe::{GridItem, Placement, Recipe, RecipeCell};
use super::settings::GearSettings;
use crate::MachineRecipe;

/// A grid, with all that bears on what it makes.
pub struct CraftingTable<'a> {
    pub equipment: &'a Equipment,
    pub settings: &'a GearSettings,
    pub recipes: &'a [Recipe],
    pub processes: &'a [MachineRecipe],
    /// The ids of the recipes that the server lacks so far, or has in another form.
    pub unregistered: &'a [String],
    /// Whether equipment is switched on in this world.
    pub is_on: bool,
    /// `None` in a Crafter block.
    pub player: Option<CraftingPlayer<'a>>,
    pub grid: &'a Grid,
    /// The items of `grid.cells`.
    pub cells: Vec<Option<Identity<'a>>>,
}

#[derive(Clone, Copy)]
pub struct CraftingPlayer<'a> {
    pub levels: Levels,
    /// The last recipe that they picked in the recipe book.
    pub chosen: Option<&'a str>,
}

pub enum CraftVerdict<'a> {
    /// None of our business.
    Untouched,
    /// The server matched a recipe of ours where the vanilla one, which makes this, applies.
    Vanilla(&'a str),
    Ours(&'a Recipe, Placement<'a>),
    /// It would be ours, if the server had this recipe yet.
    Unregistered(&'a str),
    Refused(CraftRefusal<'a>),
}

pub enum CraftRefusal<'a> {
    /// Two worn items, of which one is ours.
    Merging,
    /// One of our items in a vanilla recipe.
    NotVanilla,
    /// A vanilla recipe that is off, with the piece that replaces it.
    Replaced(&'a Piece),
    /// Another plugin's items among the ingredients.
    Marked(&'a Recipe),
    /// What lies in `slot` only passes for the ingredient of `cell`.
    WrongIngredient {
        recipe: &'a Recipe,
        cell: &'a RecipeCell,
        slot: usize,
    },
    /// Equipment is off in this world.
    SwitchedOff,
    /// A Crafter would make this item, and has no levels.
    NeedsPlayer(&'a str),
    Locked {
        item: &'a str,
        gate: Gate,
    },
    ShortOfUnits {
        recipe: &'a Recipe,
        cell: &'a RecipeCell,
        missing: u32,
    },
}

impl<'a> CraftingTable<'a> {
    pub fn judge(&self) -> CraftVerdict<'a> {
        let (grid, has_ours) = (self.grid, self.our_items().next().is_some());
        let key = grid.recipe.as_deref().unwrap_or_default();
        if key.is_empty() && !(has_ours && (grid.repair || grid.result.is_some())) {
            return self.judge_unmatched();
        }
        let server_chose_ours = key.starts_with("rampart:");
        let vanilla_key = key.strip_prefix("minecraft:").unwrap_or_default();
        let replacement = self.equipment.piece_on(vanilla_key);
        let is_our_grid = server_chose_ours || has_ours || replacement.is_some();
        if (is_our_grid || self.chosen().is_some())
            && let Some((recipe, placement)) = self.find_recipe()
        {
            if self.has_foreign_items() && is_our_grid {
                return self.judge_marked(recipe, server_chose_ours);
            }
            // Another recipe of the same grid wins, unless the player asked for ours.
            if !self.has_foreign_items() && (is_our_grid || self.chosen() == Some(&recipe.id)) {
                return self.judge_ours(recipe, placement, server_chose_ours);
            }
        }
        if server_chose_ours || (has_ours && !self.may_use_our_item(vanilla_key)) {
            return CraftVerdict::Refused(match has_ours {
                true if grid.repair => CraftRefusal::Merging,
                // The recipe book takes scrap for the nuggets that it is built on.
                true if !vanilla_key.is_empty() => CraftRefusal::NotVanilla,
                _ if !self.is_on => CraftRefusal::SwitchedOff,
                _ => self.near_miss().unwrap_or(CraftRefusal::NotVanilla),
            });
        }
        match replacement.filter(|_| self.is_on && !self.settings.vanilla_recipes) {
            Some(piece) => CraftVerdict::Refused(CraftRefusal::Replaced(piece)),
            None => self.judge_vanilla(vanilla_key),
        }
    }

    /// Whether the result slot shows a piece that no piece in the grid accounts for.
    pub fn is_stale(&self, result: Option<&Identity>) -> bool {
        let piece = result.and_then(|it| self.equipment.identify(it));
        piece.is_some() && self.our_items().next().is_none()
    }

    fn judge_vanilla(&self, key: &'a str) -> CraftVerdict<'a> {
        let tier = self.equipment.gated().recipes.get(key);
        let tier = tier.filter(|_| self.is_on && self.settings.vanilla_material_gates);
        let gate = tier.and_then(|tier| self.equipment.material_gate(tier));
        match self.player {
            None if gate.is_some() => CraftVerdict::Refused(CraftRefusal::NeedsPlayer(key)),
            Some(player) => locked(key, gate, player.levels)
                .map_or(CraftVerdict::Untouched, CraftVerdict::Refused),
            None => CraftVerdict::Untouched,
        }
    }

    /// After a reload, a grid may be laid out before its recipe's turn has come.
    fn judge_unmatched(&self) -> CraftVerdict<'a> {
        if !self.is_on || self.has_foreign_items() {
            return CraftVerdict::Untouched;
        }
        let found = self.find_recipe();
        // Another plugin may have put in a result of its own.
        if found.is_none()
            && self.grid.result.is_none()
            && let Some(reason) = self.near_miss()
        {
            return CraftVerdict::Refused(reason);
        }
        let found = found.filter(|it| self.unregistered.contains(&it.0.id));
        match found.map(|(recipe, placement)| self.judge_ours(recipe, placement, false)) {
            Some(CraftVerdict::Ours(recipe, _)) => CraftVerdict::Unregistered(&recipe.id),
            Some(refused @ CraftVerdict::Refused(_)) => refused,
            _ => CraftVerdict::Untouched,
        }
    }

    /// A grid that would make `recipe`, if another plugin's items were those that carry them.
    fn judge_marked(&self, recipe: &'a Recipe, server_chose_ours: bool) -> CraftVerdict<'a> {
        // That plugin may have put its own result in.
        let is_theirs = |it: &Stack| !is_ours(it) && (server_chose_ours || !it.plain);
        if self.our_items().next().is_none() && self.grid.result.as_ref().is_some_and(is_theirs) {
            return CraftVerdict::Untouched;
        }
        match self.vanilla_twin(recipe) {
            Some(base) if server_chose_ours => CraftVerdict::Vanilla(base),
            Some(_) => CraftVerdict::Untouched,
            None => CraftVerdict::Refused(match self.is_on {
                true => CraftRefusal::Marked(recipe),
                false => CraftRefusal::SwitchedOff,
            }),
        }
    }

    fn judge_ours(
        &self,
        recipe: &'a Recipe,
        placement: Placement<'a>,
        server_chose_ours: bool,
    ) -> CraftVerdict<'a> {
        let short = placement
            .shortfall
            .map(|(cell, missing)| CraftRefusal::ShortOfUnits {
                recipe,
                cell,
                missing,
            });
        let verdict = match self.player {
            _ if !self.is_on => CraftVerdict::Refused(CraftRefusal::SwitchedOff),
            None => CraftVerdict::Refused(CraftRefusal::NeedsPlayer(&recipe.id)),
            Some(player) => match locked(&recipe.id, recipe.gate, player.levels).or(short) {
                None => CraftVerdict::Ours(recipe, placement),
                Some(reason) => CraftVerdict::Refused(reason),
            },
        };
        match (self.vanilla_twin(recipe), verdict) {
            (Some(_), ours @ CraftVerdict::Ours(..)) if self.chosen() == Some(&recipe.id) => ours,
            (Some(base), _) if server_chose_ours => CraftVerdict::Vanilla(base),
            (Some(_), _) => CraftVerdict::Untouched,
            (None, verdict) => verdict,
        }
    }

    /// What the same grid makes in vanilla, where that recipe is on.
    fn vanilla_twin(&self, recipe: &Recipe) -> Option<&'a str> {
        let piece = self.equipment.piece(&recipe.id)?;
        let is_on = self.settings.vanilla_recipes || !self.is_on;
        (piece.same_grid_as_vanilla && is_on).then_some(piece.stats.base.as_str())
    }

    fn chosen(&self) -> Option<&'a str> {
        self.player?.chosen.filter(|_| self.is_on)
    }

    /// Whether more items would make the grid one of our recipes.
    pub fn may_be_unfinished(&self) -> bool {
        let items = self.items();
        self.recipes.iter().any(|recipe| recipe.continues(&items))
    }

    pub(super) fn items(&self) -> Vec<Option<GridItem<'_>>> {
        Vec::from_iter(self.cells.iter().map(|cell| {
            let (kind, amount) = cell.as_ref().map(|it| (it.id(), it.stack.amount))?;
            Some(GridItem { kind, amount })
        }))
    }

    fn find_recipe(&self) -> Option<(&'a Recipe, Placement<'a>)> {
        let items = self.items();
        let mut recipes = self.recipes.iter();
        recipes.find_map(|recipe| Some((recipe, recipe.placement(&items)?)))
    }

    /// Dyes and banners keep the item that they decorate, and a few recipes take a piece.
    fn may_use_our_item(&self, vanilla_key: &str) -> bool {
        let [item] = Vec::from_iter(self.our_items())[..] else {
            return false;
        };
        let (stack, equipment) = (item.stack, self.equipment);
        let is_kept = |it: &Stack| it.data == stack.data && it.material == stack.material;
        let is_taken = equipment.identify(item).is_some() && equipment.takes_pieces(vanilla_key);
        !self.grid.repair
            && stack.max_damage > 0
            && (is_taken || self.grid.result.as_ref().is_some_and(is_kept))
    }

    fn our_items(&self) -> impl Iterator<Item = &Identity<'a>> {
        self.cells.iter().flatten().filter(|it| is_ours(it.stack))
    }

    fn has_foreign_items(&self) -> bool {
        self.grid.cells.iter().flatten().any(is_foreign)
    }
}

fn locked(item: &str, gate: Option<Gate>, levels: Levels) -> Option<CraftRefusal<'_>> {
    let gate = gate.filter(|&gate| !levels.pass(gate))?;
    Some(CraftRefusal::Locked { item, gate })
}
