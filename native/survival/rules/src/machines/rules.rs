//! What machines there are, and their recipes, modules and fuels.

use std::collections::{BTreeMap, BTreeSet};

use rampart_items::STACK_SIZE_MAX;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::item::MachineItem;
use crate::gear::{Ingredient, Recipe};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum MachineKind {
    Foundry,
    AlloyCrucible,
    ScrapFoundry,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Boost {
    Speed,
    Yield,
    Efficiency,
}

/// Which of its loader's levels opens a machine's recipes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelOf {
    Miner,
    Highest,
}

#[derive(Debug, Clone)]
pub struct MachineRules {
    pub(super) models: BTreeMap<MachineKind, Model>,
    pub(super) modules: Vec<Upgrade>,
    pub(super) fuel_ticks: BTreeMap<String, u32>,
    pub(super) remainders: BTreeMap<String, String>,
    pub(super) stack_sizes: BTreeMap<String, u32>,
}

/// All that the machines of one kind share.
#[derive(Debug, Clone)]
pub struct Model {
    pub crafting: Recipe,
    pub level_of: LevelOf,
    pub processes: Vec<Process>,
}

/// One recipe of a machine, which makes one `product`.
#[derive(Debug, Clone)]
pub struct Process {
    pub product: MachineItem,
    pub inputs: Vec<(Ingredient, u32)>,
    pub ticks: u32,
    pub level: u32,
}

/// One module of one level.
#[derive(Debug, Clone)]
pub struct Upgrade {
    pub id: String,
    pub boost: Boost,
    pub level: u32,
    pub percent: u32,
    /// The vanilla item that carries it.
    pub base: String,
    pub crafting: Recipe,
}

impl MachineKind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The id of its item.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Its block. Machines that stand in worlds depend on it, so it is not content.
    ///
    /// None of these blocks ticks or holds items, so the server's own hoppers pass them over.
    pub fn block(self) -> &'static str {
        match self {
            Self::Foundry => "smithing_table",
            Self::AlloyCrucible => "lodestone",
            Self::ScrapFoundry => "grindstone",
        }
    }

    pub fn has_block(block: &str) -> bool {
        Self::ALL.iter().any(|kind| kind.block() == block)
    }

    pub fn of_item(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }
}

impl Boost {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl MachineRules {
    pub fn model(&self, kind: MachineKind) -> &Model {
        &self.models[&kind]
    }

    /// Every vanilla item that the content names.
    pub fn vanilla_ids(&self) -> BTreeSet<&str> {
        let processes = self.models.values().flat_map(|model| &model.processes);
        let inputs = processes
            .clone()
            .flat_map(|it| &it.inputs)
            .map(|input| &input.0);
        let cells = self.crafting().flat_map(Recipe::cost).map(|cost| cost.0);
        let products = processes.filter_map(|process| match &process.product {
            MachineItem::Vanilla(id) => Some(&**id),
            MachineItem::Custom(_) | MachineItem::Unique => None,
        });
        let ids = inputs.chain(cells).flat_map(Ingredient::bases);
        let ids = ids
            .chain(self.fuel_ticks.keys())
            .chain(self.remainders.values());
        ids.map(String::as_str).chain(products).collect()
    }

    /// Tells whether any machine made it.
    pub fn drop_product(&mut self, product: &MachineItem) -> bool {
        let dropped = self.models.values_mut().map(|model| {
            let making = model.processes.extract_if(.., |it| it.product == *product);
            making.count()
        });
        dropped.sum::<usize>() > 0
    }

    /// Kind by kind, each from level 1.
    pub fn modules(&self) -> &[Upgrade] {
        &self.modules
    }

    pub fn module(&self, item: &MachineItem) -> Option<&Upgrade> {
        let MachineItem::Custom(id) = item else {
            return None;
        };
        self.modules.iter().find(|module| *module.id == **id)
    }

    /// The table recipes of the machines and modules.
    pub fn crafting(&self) -> impl Iterator<Item = &Recipe> {
        let machines = self.models.values().map(|model| &model.crafting);
        machines.chain(self.modules.iter().map(|module| &module.crafting))
    }

    pub fn fuel_ticks(&self, item: &MachineItem) -> Option<u32> {
        vanilla_entry(&self.fuel_ticks, item).copied()
    }

    pub fn remainder(&self, item: &MachineItem) -> Option<MachineItem> {
        vanilla_entry(&self.remainders, item).map(|id| MachineItem::Vanilla(id.as_str().into()))
    }

    /// 0 for an item that machines leave alone.
    pub fn stack_size(&self, item: &MachineItem) -> u32 {
        match self.stack_sizes.get(item.id()) {
            Some(&size) => size,
            None if *item == MachineItem::Unique => 0,
            None => STACK_SIZE_MAX,
        }
    }
}

fn vanilla_entry<'a, T>(table: &'a BTreeMap<String, T>, item: &MachineItem) -> Option<&'a T> {
    match item {
        MachineItem::Vanilla(id) => table.get(&**id),
        MachineItem::Custom(_) | MachineItem::Unique => None,
    }
}
