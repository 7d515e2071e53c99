//! The tiers, forms, pieces and materials, read and checked as one.

use indexmap::IndexMap;
use rampart_content::{Files, Report};
use rampart_items::{Gate, Identity, Job};

use super::form::{self, Form};
use super::material::{self, Gated, Ingredient, Material, Materials};
use super::piece::Piece;
use super::recipe::Recipe;
use super::tier::{self, Tier};
use crate::check::{Check, id_of};

#[derive(Debug, Clone)]
pub struct Equipment {
    tiers: Vec<Tier>,
    forms: Vec<Form>,
    pieces: IndexMap<String, Piece>,
    materials: Materials,
    material_recipes: Vec<Recipe>,
}

impl Equipment {
    pub fn load(files: &Files, report: &mut Report) -> Option<Self> {
        // A report keeps a problem once, so only a fresh one tells whether this load found any.
        let mut own = Report::default();
        let equipment = Self::read(files, &mut own);
        for problem in own.problems() {
            report.add(problem.clone());
        }
        equipment.filter(|_| !own.has_errors())
    }

    fn read(files: &Files, report: &mut Report) -> Option<Self> {
        let tiers = tier::load(files, report)?;
        let materials = Materials::load(files, &tiers, report);
        let forms = form::load(files, &tiers, report)?;
        let materials = materials.filter(|_| !report.has_errors())?;
        let mut pieces = IndexMap::new();
        for form in &forms {
            for tier in &tiers[form.first_tier_number as usize - 1..] {
                match Piece::new(form, tier, &tiers, &materials) {
                    Ok(piece) => drop(pieces.insert(piece.id.clone(), piece)),
                    Err(cause) => Check::new(form::FILE, &form.id, report).error("grid", cause),
                }
            }
        }
        let mut equipment = Self {
            tiers,
            forms,
            pieces,
            materials,
            material_recipes: Vec::new(),
        };
        let recipes = equipment.materials();
        equipment.material_recipes = recipes
            .filter_map(|it| it.crafting(&equipment, report))
            .collect();
        equipment.check_additions(report);
        Some(equipment)
    }

    /// What an admin adds must not hide what is there, nor be hidden by it.
    fn check_additions(&self, report: &mut Report) {
        let twin = |recipe: &Recipe| {
            let other = self
                .recipes()
                .find(|it| it.id != recipe.id && it.has_grid_of(recipe))?;
            let (own, other) = (&recipe.id, &other.id);
            Some(format!(
                "`{own}` has the grid of `{other}`, so only one of them can be crafted"
            ))
        };
        for tier in self.tiers.iter().filter(|tier| tier.is_added) {
            let mut pieces = self.pieces().filter(|it| it.tier == tier.id);
            if let Some(cause) = pieces.find_map(|it| twin(&it.recipe)) {
                Check::new(tier::FILE, &tier.id, report).warn("material", cause);
            }
        }
        let mut check = Check::new(material::FILE, "materials", report);
        for recipe in &self.material_recipes {
            twin(recipe)
                .into_iter()
                .for_each(|cause| check.warn(&recipe.id, cause));
        }
        for Material { id, .. } in self.materials() {
            if self.piece(id).is_some() || self.tier_of_scrap(id).is_some() {
                check.error(id, "a piece or a scrap has this id; choose another");
            }
        }
    }

    /// Whether a piece, a scrap or a material has this id.
    pub(crate) fn has_item(&self, id: &str) -> bool {
        self.piece(id).is_some() || self.tier_of_scrap(id).is_some() || self.material(id).is_some()
    }

    /// For the crafting table, pieces first.
    pub fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        let pieces = self.pieces().map(|piece| &piece.recipe);
        pieces.chain(&self.material_recipes)
    }

    /// `maximum` gives a piece's durability from its base and from its tier's own figure.
    pub(crate) fn adjust_durability(&mut self, maximum: impl Fn(&str, u32) -> u32) {
        for Piece { stats, .. } in self.pieces.values_mut() {
            stats.durability = maximum(&stats.base, stats.durability);
        }
    }

    /// Lowest first. Each holds its scrap.
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    pub fn tier(&self, id: &str) -> Option<&Tier> {
        self.tiers.iter().find(|tier| tier.id == id)
    }

    pub fn tier_of(&self, piece: &Piece) -> &Tier {
        &self.tiers[piece.tier_number as usize - 1]
    }

    /// The highest tier whose pieces are open at a job level.
    pub fn tier_open_at(&self, level: u32) -> &Tier {
        let open = self.tiers.iter().rfind(|tier| tier.piece_level() <= level);
        open.unwrap_or(&self.tiers[0])
    }

    /// The tier that the scrap `id` repairs.
    pub fn tier_of_scrap(&self, id: &str) -> Option<&Tier> {
        self.tiers.iter().find(|tier| tier.scrap.id == id)
    }

    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    /// Form by form, each from its lowest tier.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.values()
    }

    pub fn piece(&self, id: &str) -> Option<&Piece> {
        self.pieces.get(id)
    }

    /// The piece that an item is.
    pub fn identify(&self, item: &Identity) -> Option<&Piece> {
        self.piece(item.our_id()?)
    }

    pub fn piece_of(&self, form: &str, tier: &Tier) -> Option<&Piece> {
        self.piece(&format!("{form}_{}", tier.id))
    }

    /// The piece that a vanilla item stands for: that of its own material, or else the lowest.
    pub fn piece_on(&self, base: &str) -> Option<&Piece> {
        let carried = || self.pieces().filter(|piece| piece.stats.base == base);
        let namesake = carried().find(|piece| base.split('_').next() == Some(&piece.tier));
        namesake.or_else(|| carried().next())
    }

    pub fn gated(&self) -> &Gated {
        &self.materials.gated
    }

    /// The gate on mining or making the material of the tier `id`.
    pub fn material_gate(&self, id: &str) -> Option<Gate> {
        let (job, level) = (Job::MINER, self.tier(id)?.level);
        Some(Gate { job, level })
    }

    /// The Miner level that a vanilla block needs, where materials are gated.
    pub fn block_gate(&self, block: &str) -> Option<Gate> {
        self.material_gate(self.gated().blocks.get(block)?)
    }

    pub(crate) fn takes_pieces(&self, vanilla_recipe: &str) -> bool {
        let mut recipes = self.materials.recipes_taking_pieces.iter();
        recipes.any(|recipe| recipe == vanilla_recipe)
    }

    pub fn material(&self, id: &str) -> Option<&Material> {
        self.materials.materials.get(id)
    }

    pub fn materials(&self) -> impl Iterator<Item = &Material> {
        self.materials.materials.values()
    }

    /// What a name in a recipe stands for: a material, a scrap, a group, or else a vanilla item.
    pub fn ingredient(&self, name: &str) -> Ingredient {
        match self.tier_of_scrap(&id_of(name)) {
            Some(tier) => Ingredient::Custom {
                id: tier.scrap.id.clone(),
                base: tier.scrap.base.clone(),
            },
            None => self.materials.ingredient(name),
        }
    }
}
