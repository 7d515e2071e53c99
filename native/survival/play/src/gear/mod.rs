//! Equipment on the server: its items and recipes, and what each player wears.

pub(crate) mod advice;
pub(crate) mod artisans;
mod book;
mod flight;
mod hearts;
pub(crate) mod items;
mod loot;
mod namesake;
mod outfit;
mod payment;
mod placeholders;
mod registry;
mod renewal;
pub(crate) mod wording;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use rampart_host::{Cx, Loader, Switch, Text};
use rampart_items::Levels;
use rampart_protocol::{BlockPos, Uuid};
use rampart_survival::RecipeBook;
use rampart_survival::gear::{GearRules, GearSettings, RocketLog};
use rampart_survival::wear::WearRules;

use crate::Survival;
use crate::jobs::JobLevels;

pub(crate) const NAME: &str = "equipment";

pub(crate) struct Gear {
    pub(crate) switch: Switch,
    pub(crate) settings: GearSettings,
    pub(crate) rules: Arc<GearRules>,
    pub(crate) wear: Arc<WearRules>,
    pub(crate) levels: JobLevels,
    pub(crate) recipes: RecipeBook,
    pub(crate) registry: registry::Registry,
    pub(crate) players: BTreeMap<Uuid, GearState>,
    /// Apart from the players' states, since a logout ends no wait.
    rockets: BTreeMap<Uuid, RocketLog>,
    /// The tick until which a Crafter or a furnace that has refused looks for nobody to tell.
    refusing_blocks: BTreeMap<BlockPos, u64>,
}

/// What is remembered of a player until they leave.
#[derive(Default)]
pub(crate) struct GearState {
    /// The last recipe picked in the recipe book.
    pub(crate) chosen_recipe: Option<String>,
    /// The last refusal at a table or an anvil, which ask again at every change.
    last_refusal: Option<Text>,
    /// The refusals of Crafters and furnaces nearby, each of which is told once.
    told_by_blocks: HashSet<Text>,
    /// Tells a refusal that waits whether anything was tried since.
    attempt_count: u64,
    /// What the recipe book was last filled for.
    book_levels: Option<Levels>,
    outfit: outfit::Outfit,
    glide: flight::Glide,
    visit: artisans::Visit,
    /// Of the artisan whose trades are open.
    prices: payment::Prices,
}

/// Players who were here before the plugin keep the game that they know.
pub(crate) fn settings_for_old_server(default: &str) -> String {
    tracing::info!(
        "This server already has players, so vanilla recipes and materials work as before. \
         For the full progression, set equipment.vanilla_recipes to false and \
         equipment.vanilla_material_gates to true in config.yml, then run /rampart reload."
    );
    default
        .replace("vanilla_recipes: false", "vanilla_recipes: true")
        .replace(
            "vanilla_material_gates: true",
            "vanilla_material_gates: false",
        )
}

impl Gear {
    pub(crate) fn new(
        loader: &mut Loader<'_>,
        (rules, settings): (GearRules, GearSettings),
        recipes: RecipeBook,
        wear: &Arc<WearRules>,
        levels: &JobLevels,
    ) -> Self {
        items::fill_catalogue(&rules, &mut loader.catalogue);
        Self {
            switch: loader.core.switch(NAME),
            settings,
            rules: Arc::new(rules),
            wear: wear.clone(),
            levels: levels.clone(),
            recipes,
            registry: registry::Registry::default(),
            players: BTreeMap::new(),
            rockets: BTreeMap::new(),
            refusing_blocks: BTreeMap::new(),
        }
    }

    pub(crate) fn tick(&mut self, cx: &mut Cx) {
        self.update_registry(cx);
        self.refresh_books(cx);
        self.keep_payments_renewed(cx);
    }

    pub(crate) fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        *self = Self {
            registry: std::mem::take(&mut self.registry),
            players: std::mem::take(&mut self.players),
            rockets: std::mem::take(&mut self.rockets),
            ..fresh
        };
        self.register_recipes(cx);
        self.refill_books(cx);
        for &player in self.players.keys() {
            Self::read_outfit(cx, player);
            Self::renew_inventory(cx, player);
        }
    }

    pub(crate) fn stop(&self, cx: &mut Cx) {
        for &player in self.players.keys() {
            self.save_hearts(cx, player);
            outfit::send_bonuses(cx, player, Vec::new());
        }
    }

    pub(crate) fn welcome(&mut self, cx: &mut Cx, player: Uuid) {
        self.players.insert(player, GearState::default());
        self.catch_up(cx, player);
        hearts::restore(cx, player);
        // Other plugins may yet load the inventory.
        cx.after(1, move |_: &mut Survival, cx| {
            Self::renew_inventory(cx, player)
        });
    }

    /// After a join or a change of world.
    pub(crate) fn catch_up(&mut self, cx: &mut Cx, player: Uuid) {
        self.fill_book(cx, player);
        Self::read_outfit(cx, player);
    }

    pub(crate) fn forget(&mut self, cx: &mut Cx, player: Uuid) {
        self.save_hearts(cx, player);
        self.rockets.retain(|_, log| log.still_counts(cx.tick()));
        self.players.remove(&player);
    }

    fn save_hearts(&self, cx: &mut Cx, player: Uuid) {
        if !self.worn_pieces(player).is_empty() {
            hearts::save(cx, player);
        }
    }

    /// For a grid that may only be on its way to another recipe.
    pub(crate) fn refuse_if_left(&mut self, cx: &mut Cx, player: Uuid, reason: Text) {
        const PAUSE_TICKS: u64 = 40;
        let Some(state) = self.players.get_mut(&player) else {
            return;
        };
        state.attempt_count += 1;
        let attempt = Some(state.attempt_count);
        cx.after(PAUSE_TICKS, move |Survival { gear, .. }, cx| {
            if gear.players.get(&player).map(|it| it.attempt_count) == attempt {
                gear.refuse(cx, player, Some(reason));
            }
        });
    }

    /// Tells a refusal once, however often the same items are tried in a row.
    pub(crate) fn refuse(&mut self, cx: &mut Cx, player: Uuid, reason: Option<Text>) {
        let Some(state) = self.players.get_mut(&player) else {
            return;
        };
        state.attempt_count += 1;
        if let Some(fresh) = reason.as_ref().filter(|_| state.last_refusal != reason) {
            cx.tell(player, fresh);
        }
        state.last_refusal = reason;
    }
}
