//! Recipes and workstations.
//!
//! A recipe of ours is `rampart:<key>` and a vanilla one `minecraft:<key>`.

use crate::{BlockPos, Gesture, ItemSpec, PlayMode, Stack, Uuid};

records! {
    /// Any of `materials` fits, whatever is on it: the core checks data and amounts.
    Ingredient { symbol: String, materials: Vec<String> }

    /// `result` is only what the recipe book shows: a grid's comes from `SetResult`.
    RecipeSpec { key: String, shape: Vec<String>, ingredients: Vec<Ingredient>, result: ItemSpec }

    Grid {
        /// 4 or 9 cells, row by row. Cell `n` is `Slot::Top { index: n + 1 }`.
        cells: Vec<Option<Stack>>,
        recipe: Option<String>,
        /// Whether the server reads it as the merging of two worn items.
        repair: bool,
        result: Option<Stack>,
    }
}

area! {
    Crafting = 11;
    events {
        /// Verdict: `SetResult`.
        CraftPreparing { player: Uuid, grid: Grid }
        /// A click on the result, before anything moves. Unless it is cancelled it comes twice, and
        /// `is_last` once other plugins have seen it. Verdict: `Cancel`.
        CraftTaking { player: Uuid, grid: Grid, gesture: Gesture, key: i32, is_last: bool }
        /// Verdicts: `Cancel`, `SetResult` (never with `None`).
        CrafterCrafting { at: BlockPos, grid: Grid }
        /// A click in the recipe book. Verdict: `Cancel`.
        RecipeChosen { player: Uuid, recipe: String, all: bool }
        /// Subject: `station`, which is `anvil`, `grindstone`, `smithing` or another inventory
        /// type. Verdicts: `SetResult`, `SetAnvilCost`.
        StationPreparing {
            player: Uuid,
            station: String,
            inputs: Vec<Option<Stack>>,
            /// What is typed in an anvil, unless the left item has that name already.
            rename: Option<String>,
        }
        /// A furnace, campfire or brewing stand is about to use up `item`, as input or as fuel.
        /// Item: `item`. Verdict: `Cancel`.
        BlockConsuming { at: BlockPos, item: Stack }
        /// A click or a drag in a brewing stand's menu.
        StandTended { player: Uuid, mode: PlayMode, at: BlockPos }
        /// A stand has used up one `ingredient`, and no plugin has cancelled it.
        Brewed { at: BlockPos, ingredient: String }
        /// The table at `at` has enchanted an item of this material, and no plugin has cancelled it.
        ItemEnchanted { player: Uuid, mode: PlayMode, at: BlockPos, item: String }
        /// A grindstone has used up an enchanted item of this material.
        ItemDisenchanted { player: Uuid, item: String }
    }
    commands {
        /// Builds every recipe, saves the players, and then removes and adds ours. Any other
        /// recipe that fits the same grid as one of `added` keeps winning, but for `outranked`.
        ChangeRecipes { removed: Vec<String>, added: Vec<RecipeSpec>, outranked: Vec<String> }
        /// Tells the statistics and other plugins of `count` crafts that the core did itself.
        CountCrafts { player: Uuid, result: ItemSpec, count: u32 }
        /// Shows and hides recipes in the player's recipe book.
        DiscoverRecipes { player: Uuid, shown: Vec<String>, hidden: Vec<String> }
        /// Verdict.
        SetResult { result: Option<ItemSpec> }
        /// Verdict: the levels to pay, and how many of the right-hand stack go.
        SetAnvilCost { levels: u32, items: u32 }
    }
}
