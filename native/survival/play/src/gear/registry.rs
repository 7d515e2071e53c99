//! The server's copy of the table's recipes.
//!
//! At each change of one, Paper reads every online player's advancements again and sends them the
//! whole recipe book. So only a new grid counts as a change, never new looks or stats, and with
//! players online the changes are few and spread out.

use std::collections::BTreeMap;

use rampart_host::{Cx, ListedRecipe, RecipesListed};
use rampart_protocol::{Base, ChangeRecipes, Ingredient, RecipeSpec};
use rampart_survival::gear::Recipe;

use super::{Gear, items};
use crate::Survival;

/// The pause after some changes. Together they may cost one resent book for each of its ticks.
const PAUSE_TICKS: usize = 40;

#[derive(Default)]
pub(crate) struct Registry {
    /// What the server has, by id.
    patterns: BTreeMap<String, Pattern>,
    /// The ids of those that it lacks, has in another form, or should no longer have.
    outdated: Vec<String>,
    resume_tick: u64,
}

/// All that the server's matching sees of a recipe.
#[derive(PartialEq)]
struct Pattern {
    shape: Vec<String>,
    ingredients: Vec<Ingredient>,
}

impl Registry {
    pub(crate) fn outdated(&self) -> &[String] {
        &self.outdated
    }

    pub(crate) fn list(&self) -> RecipesListed {
        let listed = |(key, pattern): (&String, &Pattern)| {
            let cells = pattern.ingredients.iter().map(|it| it.materials.clone());
            ListedRecipe {
                key: key.clone(),
                cells: cells.collect(),
            }
        };
        RecipesListed(self.patterns.iter().map(listed).collect())
    }
}

impl Gear {
    /// For when the server has dropped them all.
    pub(crate) fn register_recipes_anew(&mut self, cx: &mut Cx) {
        self.registry = Registry::default();
        self.register_recipes(cx);
    }

    /// Finds what the server must be told, after the content has changed.
    pub(crate) fn register_recipes(&mut self, cx: &mut Cx) {
        let known = &self.registry.patterns;
        let dropped = known.keys().filter(|id| self.wanted(id).is_none());
        let table = self.recipes.table.iter().filter(|_| self.switch.is_on);
        let changed = table.filter(|it| known.get(&it.id) != Some(&pattern(it)));
        self.registry.outdated = dropped.chain(changed.map(|it| &it.id)).cloned().collect();
        self.update_registry(cx);
    }

    /// A recipe that nobody online has opened waits until someone has, or until all have left.
    pub(crate) fn update_registry(&mut self, cx: &mut Cx) {
        if self.registry.outdated.is_empty() || cx.tick() < self.registry.resume_tick {
            return;
        }
        let levels: Vec<_> = self
            .players
            .keys()
            .map(|&it| self.levels.of(cx, it))
            .collect();
        let (mut due, mut resend_count) = (Vec::new(), 0);
        for id in &self.registry.outdated {
            let (is_known, wanted) = (self.registry.patterns.contains_key(id), self.wanted(id));
            let gate = wanted.and_then(|it| it.gate).filter(|_| !is_known);
            if gate.is_some_and(|gate| !levels.iter().any(|it| it.pass(gate))) && !levels.is_empty()
            {
                continue;
            }
            let cost = levels.len() * (usize::from(is_known) + usize::from(wanted.is_some()));
            if resend_count + cost > PAUSE_TICKS && !due.is_empty() {
                break;
            }
            resend_count += cost;
            due.push(id.clone());
        }
        if !levels.is_empty() {
            self.registry.resume_tick = cx.tick() + resend_count.max(PAUSE_TICKS) as u64;
        }
        self.update_recipes(cx, &due);
    }

    /// Brings these recipes up to date at once.
    pub(crate) fn update_recipes(&mut self, cx: &mut Cx, ids: &[String]) {
        if ids.is_empty() {
            return;
        }
        let (mut removed, mut added) = (Vec::new(), Vec::new());
        for id in ids {
            if let Some(recipe) = self.wanted(id).cloned() {
                added.push(spec(cx, &recipe));
                self.registry.patterns.insert(id.clone(), pattern(&recipe));
            } else {
                self.registry.patterns.remove(id);
                removed.push(id.clone());
            }
        }
        self.registry.outdated.retain(|id| !ids.contains(id));
        let pieces = self.rules.equipment.pieces();
        let twins = pieces.filter(|piece| piece.same_grid_as_vanilla);
        let command = ChangeRecipes {
            removed,
            added,
            // The table's own rules choose between a piece and its vanilla twin.
            outranked: Vec::from_iter(twins.map(|it| format!("minecraft:{}", it.stats.base))),
        };
        let mut retry = command.clone();
        cx.ask(&command, move |Survival { gear, .. }, cx, reply| {
            // The server takes all or none, and one misspelt item must not cost them all.
            if let Err(failure) = reply {
                let unknown = retry.added.extract_if(.., |it| !names_only_known_items(it));
                retry.removed.extend(unknown.map(|it| it.key));
                let cause = failure.cause;
                tracing::warn!("Recipes that name an unknown item are left out: {cause}");
                cx.push(&retry);
            }
            gear.refill_books(cx);
        });
    }

    fn wanted(&self, id: &str) -> Option<&Recipe> {
        self.recipes.making(id).filter(|_| self.switch.is_on)
    }
}

fn pattern(recipe: &Recipe) -> Pattern {
    let symbols = || ('a'..).zip(&recipe.cells);
    let letters: Vec<char> = symbols()
        .map(|(symbol, cell)| if cell.is_some() { symbol } else { ' ' })
        .collect();
    let ingredients = symbols().filter_map(|(symbol, cell)| {
        Some(Ingredient {
            symbol: symbol.to_string(),
            materials: cell.as_ref()?.ingredient.bases().to_vec(),
        })
    });
    Pattern {
        shape: Vec::from_iter(letters.chunks(recipe.width).map(String::from_iter)),
        ingredients: ingredients.collect(),
    }
}

fn spec(cx: &Cx, recipe: &Recipe) -> RecipeSpec {
    let Pattern { shape, ingredients } = pattern(recipe);
    RecipeSpec {
        key: recipe.id.clone(),
        shape,
        ingredients,
        result: items::make(cx, &recipe.id).amount(recipe.amount),
    }
}

fn names_only_known_items(recipe: &RecipeSpec) -> bool {
    let is_known = |item: &String| rampart_content::is_vanilla("item", item);
    let mut ingredients = recipe.ingredients.iter().flat_map(|it| &it.materials);
    let makes_known = matches!(&recipe.result.base, Base::New { material } if is_known(material));
    makes_known && ingredients.all(is_known)
}
