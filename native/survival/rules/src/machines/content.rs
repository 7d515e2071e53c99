//! Reads and checks `content/machines.yml`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rampart_content::{Files, Report, stack_size};
use rampart_items::{Gate, Job, STACK_SIZE_MAX};
use serde::Deserialize;

use super::item::MachineItem;
use super::machine::INPUTS;
use super::rules::{Boost, LevelOf, MachineKind, MachineRules, Model, Process, Upgrade};
use crate::TICKS_PER_SECOND;
use crate::check::{Check, id_of};
use crate::gear::{Equipment, Ingredient, Recipe, RecipeCell, Tier, check_tier};

const FILE: &str = "content/machines.yml";
const WOOD: &str = "<wood>";
const SECONDS_MAX: f64 = 3600.0;
const FUEL_TICKS_MAX: u32 = 1_000_000;
/// Keeps a machine from working in no time or on no fuel.
const SAVING_PERCENT_MAX: u32 = 95;
const YIELD_PERCENT_MAX: u32 = 1000;

#[derive(Deserialize)]
struct Table {
    machines: BTreeMap<MachineKind, MachineEntry>,
    modules: Modules,
    fuel: IndexMap<String, u32>,
    woods: Vec<String>,
    remainders: IndexMap<String, String>,
    stack_sizes: IndexMap<String, u32>,
}

#[derive(Deserialize)]
struct MachineEntry {
    grid: Vec<String>,
    ingredients: IndexMap<String, String>,
    level_of: LevelOf,
    #[serde(default)]
    recipes: IndexMap<String, ProcessEntry>,
    scrap: Option<ScrapEntry>,
}

#[derive(Deserialize)]
struct ProcessEntry {
    inputs: IndexMap<String, u32>,
    seconds: f64,
    tier: String,
}

#[derive(Deserialize)]
struct ScrapEntry {
    units: u32,
    seconds: f64,
    /// By tier, a second set of ingredients.
    #[serde(default)]
    also_from: IndexMap<String, IndexMap<String, u32>>,
}

#[derive(Deserialize)]
struct Modules {
    kinds: BTreeMap<Boost, ModuleKind>,
    grid: Vec<String>,
    first_core: String,
    levels: Vec<String>,
}

#[derive(Deserialize)]
struct ModuleKind {
    percent_per_level: u32,
    part: String,
    base: String,
}

impl MachineRules {
    pub fn load(files: &Files, equipment: &Equipment, report: &mut Report) -> Option<Self> {
        let errors_before = report.error_count();
        let table: Table = files.table(FILE, report)?;
        let models = table.machines.iter().filter_map(|(&kind, entry)| {
            let check = &mut Check::new(FILE, format!("machines.{}", kind.id()), report);
            Some((kind, entry.model(kind, equipment, check)?))
        });
        let models: BTreeMap<_, _> = models.collect();
        let modules = table
            .modules
            .upgrades(equipment, &mut Check::new(FILE, "modules", report));
        let check = &mut Check::new(FILE, "", report);
        let mut rules = Self {
            models,
            modules,
            fuel_ticks: table.fuel_ticks(check),
            remainders: BTreeMap::new(),
            stack_sizes: BTreeMap::new(),
        };
        rules.stack_sizes = rules.small_stacks(equipment, &table);
        for (id, &size) in &table.stack_sizes {
            check.range(&format!("stack_sizes.{id}"), size, 1..=STACK_SIZE_MAX);
            check.vanilla_item("stack_sizes", &id_of(id));
            rules.stack_sizes.insert(id_of(id), size);
        }
        for (id, remainder) in &table.remainders {
            // A fuel's remainder takes its place in the fuel slot.
            if rules.stack_sizes.get(&id_of(id)) != Some(&1) {
                check.error(&format!("remainders.{id}"), "it needs a stack size of 1");
            }
            check.vanilla_item(&format!("remainders.{id}"), &id_of(remainder));
            rules.remainders.insert(id_of(id), id_of(remainder));
        }
        rules.check_against(equipment, check);
        let is_whole = rules.models.len() == MachineKind::ALL.len();
        (is_whole && report.error_count() == errors_before).then_some(rules)
    }

    /// What an admin adds to the equipment must not hide a machine or a module.
    fn check_against(&self, equipment: &Equipment, check: &mut Check) {
        for recipe in self.crafting() {
            let id = &recipe.id;
            if equipment.has_item(id) {
                check.error(id, "a material or a piece has this id too");
            } else if let Some(twin) = equipment.recipes().find(|it| it.has_grid_of(recipe)) {
                let cause = format!(
                    "`{}` has its grid, so only one of them can be crafted",
                    twin.id
                );
                check.warn(id, cause);
            }
        }
    }

    /// Of all that a machine may hold, what the game does not stack to 64.
    fn small_stacks(&self, equipment: &Equipment, table: &Table) -> BTreeMap<String, u32> {
        let emptied = table
            .remainders
            .iter()
            .flat_map(|(full, left)| [full, left]);
        let emptied = Vec::from_iter(emptied.map(|it| id_of(it)));
        let named = (self.vanilla_ids().into_iter()).chain(emptied.iter().map(String::as_str));
        let materials = equipment.materials().map(|it| (&it.id, &it.base));
        let scraps = (equipment.tiers().iter()).map(|it| (&it.scrap.id, &it.scrap.base));
        let modules = self.modules.iter().map(|it| (&it.id, &it.base));
        let own = materials.chain(scraps).chain(modules);
        let bases = (named.map(|id| (id, id))).chain(own.map(|(id, base)| (&**id, &**base)));
        let sizes = bases.filter_map(|(id, base)| Some((id.to_owned(), stack_size(base)?)));
        sizes.filter(|it| it.1 != STACK_SIZE_MAX).collect()
    }
}

impl Table {
    /// An admin's entries come last, so they win over a wood's; 0 ticks takes a fuel away.
    fn fuel_ticks(&self, check: &mut Check) -> BTreeMap<String, u32> {
        let mut fuel_ticks = BTreeMap::<String, _>::new();
        for (typed, &ticks) in &self.fuel {
            check.range(&format!("fuel.{typed}"), ticks, 0..=FUEL_TICKS_MAX);
            let id = id_of(typed);
            if id.contains(WOOD) {
                let ids = self.woods.iter().map(|wood| id.replace(WOOD, &id_of(wood)));
                fuel_ticks.extend(ids.map(|id| (id, ticks)));
            } else {
                fuel_ticks.insert(id, ticks);
            }
        }
        for id in fuel_ticks.keys() {
            check.vanilla_item("fuel", id);
        }
        fuel_ticks.retain(|_, ticks| *ticks > 0);
        fuel_ticks
    }
}

impl MachineEntry {
    fn model(&self, kind: MachineKind, equipment: &Equipment, check: &mut Check) -> Option<Model> {
        let mut processes = Vec::new();
        for (product, entry) in &self.recipes {
            let key = format!("recipes.{product}");
            check_item("recipes", product, equipment, check);
            for input in entry.inputs.keys() {
                check_item(&format!("{key}.inputs"), input, equipment, check);
            }
            processes.extend(entry.process(product, &key, equipment, check));
        }
        if let Some(scrap) = &self.scrap {
            processes.extend(scrap.processes(equipment, check));
        }
        for (letter, name) in &self.ingredients {
            check_item(&format!("ingredients.{letter}"), name, equipment, check);
        }
        let ingredient = |letter: char| {
            let mut entries = self.ingredients.iter();
            let entry = entries.find(|(key, _)| key.eq_ignore_ascii_case(&letter.to_string()));
            Some(equipment.ingredient(entry?.1))
        };
        Some(Model {
            crafting: shaped(kind.id(), None, &self.grid, ingredient, check)?,
            level_of: self.level_of,
            processes,
        })
    }
}

impl ScrapEntry {
    fn processes(&self, equipment: &Equipment, check: &mut Check) -> Vec<Process> {
        let craftable = equipment.tiers().iter().filter(|tier| tier.scrap.craftable);
        let of_material = craftable.map(|tier| {
            let inputs = IndexMap::from([(tier.material.clone(), self.units)]);
            (tier, "scrap".to_owned(), inputs)
        });
        let mut recipes = Vec::from_iter(of_material);
        for (typed, inputs) in &self.also_from {
            let key = format!("scrap.also_from.{typed}");
            if inputs.values().any(|&count| count > 0)
                && let Some(tier) = check_tier("scrap.also_from", typed, equipment.tiers(), check)
                && tier.scrap.craftable
            {
                for input in inputs.keys() {
                    check_item(&key, input, equipment, check);
                }
                recipes.push((tier, key, inputs.clone()));
            }
        }
        recipes.sort_by_key(|(tier, ..)| tier.level);
        let process = |(tier, key, inputs): (&Tier, String, _)| {
            let entry = ProcessEntry {
                inputs,
                seconds: self.seconds,
                tier: tier.id.clone(),
            };
            entry.process(&tier.scrap.id, &key, equipment, check)
        };
        recipes.into_iter().filter_map(process).collect()
    }
}

impl ProcessEntry {
    fn process(
        &self,
        product: &str,
        key: &str,
        equipment: &Equipment,
        check: &mut Check,
    ) -> Option<Process> {
        check.range(&format!("{key}.seconds"), self.seconds, 0.05..=SECONDS_MAX);
        // A count of 0 lets an admin's copy drop an ingredient of the default recipe.
        let inputs = self.inputs.iter().filter(|(_, count)| **count > 0);
        let inputs: Vec<_> = inputs
            .map(|(name, &n)| (equipment.ingredient(name), n))
            .collect();
        if !(1..=INPUTS.len()).contains(&inputs.len()) {
            let cause = format!("expected 1 to {} ingredients", INPUTS.len());
            check.error(&format!("{key}.inputs"), cause);
        }
        for (ingredient, count) in &inputs {
            check.range(
                &format!("{key}.inputs.{}", ingredient.name()),
                *count,
                1..=STACK_SIZE_MAX,
            );
        }
        let product = match equipment.ingredient(product) {
            Ingredient::Custom { id, .. } => MachineItem::Custom(id.into()),
            Ingredient::Vanilla { items, .. } => {
                MachineItem::Vanilla(items.first()?.as_str().into())
            }
        };
        Some(Process {
            product,
            inputs,
            ticks: (self.seconds * f64::from(TICKS_PER_SECOND)).round() as u32,
            level: check_tier(&format!("{key}.tier"), &self.tier, equipment.tiers(), check)?.level,
        })
    }
}

impl Modules {
    fn upgrades(&self, equipment: &Equipment, check: &mut Check) -> Vec<Upgrade> {
        check.range("levels", self.levels.len(), 1..=10);
        let tiers = self
            .levels
            .iter()
            .map(|typed| check_tier("levels", typed, equipment.tiers(), check));
        let tiers: Vec<_> = tiers.flatten().collect();
        check_item("first_core", &self.first_core, equipment, check);
        let mut upgrades = Vec::new();
        for (&boost, kind) in &self.kinds {
            let place = format!("kinds.{}", boost.id());
            check_item(&format!("{place}.part"), &kind.part, equipment, check);
            check.vanilla_item(&format!("{place}.base"), &id_of(&kind.base));
            check.carrier(&format!("{place}.base"), &id_of(&kind.base));
            let top = if boost == Boost::Yield {
                YIELD_PERCENT_MAX
            } else {
                SAVING_PERCENT_MAX
            };
            let key = format!("kinds.{}.percent_per_level", boost.id());
            check.range(
                &key,
                kind.percent_per_level,
                0..=top / tiers.len().max(1) as u32,
            );
            let mut core = equipment.ingredient(&self.first_core);
            for (level, tier) in (1..).zip(&tiers) {
                let (id, base) = (format!("module_{}_{level}", boost.id()), id_of(&kind.base));
                let ingredient = |letter: char| match letter.to_ascii_uppercase() {
                    'M' => Some(equipment.ingredient(&tier.material)),
                    'P' => Some(equipment.ingredient(&kind.part)),
                    'C' => Some(core.clone()),
                    _ => None,
                };
                let gate = Some(Gate {
                    job: Job::MINER,
                    level: tier.level,
                });
                let Some(crafting) = shaped(&id, gate, &self.grid, ingredient, check) else {
                    break;
                };
                core = Ingredient::Custom {
                    id: id.clone(),
                    base: base.clone(),
                };
                let percent = kind.percent_per_level.saturating_mul(level);
                upgrades.push(Upgrade {
                    id,
                    boost,
                    level,
                    percent,
                    base,
                    crafting,
                });
            }
        }
        upgrades
    }
}

/// A name that is none of our materials must be the game's.
fn check_item(key: &str, name: &str, equipment: &Equipment, check: &mut Check) {
    if let Ingredient::Vanilla { items, .. } = equipment.ingredient(name) {
        items.iter().for_each(|id| check.vanilla_item(key, id));
    }
}

fn shaped(
    id: &str,
    gate: Option<Gate>,
    grid: &[String],
    ingredient_of: impl Fn(char) -> Option<Ingredient>,
    check: &mut Check,
) -> Option<Recipe> {
    let cell = |letter| {
        ingredient_of(letter).map(|ingredient| RecipeCell {
            ingredient,
            units: 1,
        })
    };
    Recipe::shaped(id, gate, grid, cell)
        .map_err(|cause| check.error("grid", cause))
        .ok()
}
