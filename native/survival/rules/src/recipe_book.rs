//! Every recipe, of equipment and of machines.

use rampart_items::Job;

use crate::TICKS_PER_SECOND;
use crate::gear::{Equipment, Ingredient, Recipe};
use crate::machines::{LevelOf, MachineKind, MachineRules};

#[derive(Debug, Clone)]
pub struct RecipeBook {
    /// For the crafting table, pieces first.
    pub table: Vec<Recipe>,
    pub processes: Vec<MachineRecipe>,
}

/// What a machine makes, as the codex shows it.
#[derive(Debug, Clone)]
pub struct MachineRecipe {
    /// The catalogue id of the machine.
    pub machine: String,
    pub inputs: Vec<(Ingredient, u32)>,
    /// A catalogue id or a vanilla item.
    pub output: String,
    pub seconds: f64,
    /// The job whose level opens it; the highest job if `None`.
    pub job: Option<Job>,
    pub level: u32,
}

impl RecipeBook {
    /// `machines` is `None` while they are switched off.
    pub fn new(equipment: &Equipment, machines: Option<&MachineRules>) -> Self {
        let others = machines.into_iter().flat_map(MachineRules::crafting);
        let mut processes = Vec::new();
        for (kind, model) in machines
            .iter()
            .flat_map(|it| MachineKind::ALL.map(|kind| (kind, it.model(kind))))
        {
            processes.extend(model.processes.iter().map(|process| MachineRecipe {
                machine: kind.id().to_owned(),
                inputs: process.inputs.clone(),
                output: process.product.id().to_owned(),
                seconds: f64::from(process.ticks) / f64::from(TICKS_PER_SECOND),
                job: (model.level_of == LevelOf::Miner).then_some(Job::MINER),
                level: process.level,
            }));
        }
        Self {
            table: equipment.recipes().chain(others).cloned().collect(),
            processes,
        }
    }

    pub fn making(&self, id: &str) -> Option<&Recipe> {
        self.table.iter().find(|recipe| recipe.id == id)
    }
}
