//! Rampart's own materials, and what a recipe may ask for.

use indexmap::IndexMap;
use rampart_content::{Files, Report, is_vanilla, stack_size};
use rampart_items::{ItemId, STACK_SIZE_MAX};
use serde::Deserialize;

use super::equipment::Equipment;
use super::recipe::{Recipe, RecipeCell};
use super::tier::{Tier, check_tier};
use crate::check::{Check, id_of};

pub(super) const FILE: &str = "content/materials.yml";

#[derive(Debug, Clone, Deserialize)]
pub struct Material {
    #[serde(skip)]
    pub id: String,
    /// The vanilla item that carries it.
    pub base: String,
    /// The id of the tier that it leads to.
    pub tier: String,
    pub(super) recipe: Option<TableRecipe>,
}

/// How a crafting table makes a material.
#[derive(Debug, Clone, Deserialize)]
pub(super) struct TableRecipe {
    grid: Vec<String>,
    pub(super) parts: IndexMap<String, String>,
    amount: Option<u32>,
}

impl Material {
    /// Its recipe at the table, if it has one that can work.
    pub(super) fn crafting(&self, equipment: &Equipment, report: &mut Report) -> Option<Recipe> {
        let entry = self.recipe.as_ref()?;
        let mut check = Check::new(FILE, format!("materials.{}.recipe", self.id), report);
        let cell_of = |letter: char| {
            let mut parts = entry.parts.iter();
            let (_, name) = parts.find(|(key, _)| key.eq_ignore_ascii_case(&letter.to_string()))?;
            let ingredient = equipment.ingredient(name);
            Some(RecipeCell {
                ingredient,
                units: 1,
            })
        };
        let most = stack_size(&self.base).unwrap_or(STACK_SIZE_MAX);
        let amount = check.range("amount", entry.amount.unwrap_or(1), 1..=most);
        let gate = equipment.material_gate(&self.tier);
        let recipe = Recipe::shaped(&self.id, gate, &entry.grid, cell_of);
        let recipe = recipe.map_err(|cause| check.error("grid", cause)).ok()?;
        Some(Recipe { amount, ..recipe })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ingredient {
    /// Any of these vanilla items. `name` is the group's, or the only item's.
    Vanilla { name: String, items: Vec<String> },
    /// One of our items, on the vanilla item `base`.
    Custom { id: String, base: String },
}

impl Ingredient {
    pub fn vanilla(item: &str) -> Self {
        Self::Vanilla {
            name: item.to_owned(),
            items: vec![item.to_owned()],
        }
    }

    pub fn accepts(&self, kind: ItemId) -> bool {
        match (self, kind) {
            (Self::Vanilla { items, .. }, ItemId::Vanilla(item)) => {
                items.iter().any(|accepted| accepted == item)
            }
            (Self::Custom { id, .. }, ItemId::Ours(item)) => id == item,
            _ => false,
        }
    }

    /// The id of the item or of the group.
    pub fn name(&self) -> &str {
        match self {
            Self::Vanilla { name, .. } | Self::Custom { id: name, .. } => name,
        }
    }

    /// The vanilla items that can carry it, which is all that the server's recipes see.
    pub fn bases(&self) -> &[String] {
        match self {
            Self::Vanilla { items, .. } => items,
            Self::Custom { base, .. } => std::slice::from_ref(base),
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
pub(super) struct Materials {
    pub(super) materials: IndexMap<String, Material>,
    groups: IndexMap<String, Vec<String>>,
    pub(super) gated: Gated,
    pub(super) recipes_taking_pieces: Vec<String>,
}

/// Vanilla blocks and recipes, each with the tier whose level it needs.
#[derive(Debug, Clone, Deserialize)]
pub struct Gated {
    pub blocks: IndexMap<String, String>,
    pub recipes: IndexMap<String, String>,
}

impl Materials {
    pub(super) fn load(files: &Files, tiers: &[Tier], report: &mut Report) -> Option<Self> {
        let table: Self = files.table(FILE, report)?;
        let mut materials = IndexMap::new();
        for (id, material) in table.materials {
            let material = Material {
                id: id_of(&id),
                base: id_of(&material.base),
                tier: id_of(&material.tier),
                recipe: material.recipe,
            };
            let mut check = Check::new(FILE, format!("materials.{id}"), report);
            check_tier("tier", &material.tier, tiers, &mut check);
            check.carrier("base", &material.base);
            if material.recipe.is_some() {
                check.recipe_id(&material.id);
            }
            let is_group = table.groups.keys().any(|it| id_of(it) == material.id);
            if is_group || is_vanilla("item", &material.id) {
                let cause = "a vanilla item or a group has this id, so each recipe that names it \
                             now needs this material instead";
                check.warn("", cause);
            }
            materials.insert(material.id.clone(), material);
        }
        let mut groups = IndexMap::new();
        for (name, items) in table.groups {
            if items.is_empty() {
                Check::new(FILE, "groups", report).error(&name, "a group needs an item");
            }
            groups.insert(id_of(&name), items.iter().map(|item| id_of(item)).collect());
        }
        let mut gated = |key: &str, entries: &IndexMap<String, String>| {
            let mut check = Check::new(FILE, key, report);
            let entry = |(id, tier): (&String, &String)| {
                check_tier(id, tier, tiers, &mut check);
                (id_of(id), id_of(tier))
            };
            entries.iter().map(entry).collect()
        };
        let recipes = table.recipes_taking_pieces.iter();
        Some(Self {
            materials,
            groups,
            gated: Gated {
                blocks: gated("gated.blocks", &table.gated.blocks),
                recipes: gated("gated.recipes", &table.gated.recipes),
            },
            recipes_taking_pieces: recipes.map(|recipe| id_of(recipe)).collect(),
        })
    }

    pub(super) fn ingredient(&self, name: &str) -> Ingredient {
        let name = id_of(name);
        match (self.materials.get(&name), self.groups.get(&name)) {
            (Some(material), _) => Ingredient::Custom {
                id: name,
                base: material.base.clone(),
            },
            (None, Some(items)) => Ingredient::Vanilla {
                name,
                items: items.clone(),
            },
            (None, None) => Ingredient::vanilla(&name),
        }
    }
}
