//! Tiers and their scrap.

use garde::Validate;
use indexmap::IndexMap;
use rampart_content::{Files, Report, expected, unknown};
use serde::Deserialize;

use crate::check::{Check, id_of};

pub(super) const FILE: &str = "content/tiers.yml";

/// The highest job level, and so the highest gate that anyone could pass.
pub(super) const LEVEL_MAX: u32 = 200;

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Tier {
    #[serde(skip)]
    pub id: String,
    /// From 1.
    #[serde(skip)]
    pub number: u32,
    /// The level that opens the tier's material and scrap.
    #[garde(custom(expected(1..=LEVEL_MAX)))]
    pub level: u32,
    #[garde(inner(custom(expected(1..=LEVEL_MAX))))]
    piece_level: Option<u32>,
    /// `#rrggbb`.
    pub colour: String,
    /// A name for [`Equipment::ingredient`](super::Equipment::ingredient).
    pub material: String,
    #[garde(custom(expected(1..=64)))]
    pub units_per_cell: u32,
    pub tool_base: String,
    pub armour_base: String,
    pub harvests_as: Harvest,
    #[garde(custom(expected(1..=1_000_000)))]
    pub tool_durability: u32,
    #[garde(custom(expected(1..=1000)))]
    pub armour_factor: u32,
    #[garde(custom(expected(0.1..=1000.0)))]
    pub mining_speed: f64,
    #[garde(custom(expected(0..=9)))]
    pub inlay_slots: usize,
    #[garde(dive)]
    pub scrap: Scrap,
    converts_vanilla_items: Option<bool>,
    /// By form, the figures that replace those of its lists.
    #[serde(default)]
    pub(super) figures: IndexMap<String, IndexMap<String, f64>>,
    /// Whether it comes from an admin's file, so that the bundled lists have nothing for it.
    #[serde(skip)]
    pub(super) is_added: bool,
}

/// The vanilla tool whose blocks a tier can harvest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harvest {
    Wooden,
    Stone,
    Iron,
    Diamond,
}

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Scrap {
    /// `scrap_<tier>`.
    #[serde(skip)]
    pub id: String,
    pub base: String,
    /// The durability that one scrap restores.
    #[garde(custom(expected(1..=1_000_000)))]
    pub points: u32,
    /// Whether the scrap foundry makes it; the others are only found.
    pub craftable: bool,
}

impl Tier {
    /// The level that opens the tier's pieces.
    pub fn piece_level(&self) -> u32 {
        self.piece_level.unwrap_or(self.level)
    }

    /// Whether a vanilla item of this tier may be turned into its piece.
    pub(crate) fn converts_vanilla_items(&self) -> bool {
        self.converts_vanilla_items.unwrap_or(true)
    }

    pub(super) fn figure(&self, form: &str, name: &str) -> Option<f64> {
        let (_, figures) = self.figures.iter().find(|(id, _)| id_of(id) == form)?;
        let found = figures.iter().find(|(id, _)| id_of(id) == name);
        found.map(|(_, &figure)| figure)
    }

    fn check(&self, check: &mut Check) {
        check.ranges("", self);
        check.recipe_id(&self.id);
        check.carrier("scrap.base", &self.scrap.base);
        if self.id == "galactic" {
            check.error(
                "",
                "the galactic skill items have these ids; choose another",
            );
        }
        let is_hex = |digits: &str| digits.len() == 6 && u32::from_str_radix(digits, 16).is_ok();
        if !self.colour.strip_prefix('#').is_some_and(is_hex) {
            check.error("colour", "expected a colour in quotes, such as \"#3ddc6f\"");
        }
    }
}

impl Harvest {
    /// The vanilla block tag of what such a tool breaks without a drop.
    pub fn incorrect_blocks_tag(self) -> &'static str {
        match self {
            Self::Wooden => "incorrect_for_wooden_tool",
            Self::Stone => "incorrect_for_stone_tool",
            Self::Iron => "incorrect_for_iron_tool",
            Self::Diamond => "incorrect_for_diamond_tool",
        }
    }
}

pub(super) fn load(files: &Files, report: &mut Report) -> Option<Vec<Tier>> {
    let table: IndexMap<String, Tier> = files.table(FILE, report)?;
    let bundled = files.split().0.merged(FILE, report).unwrap_or_default();
    let mut tiers: Vec<Tier> = Vec::new();
    for (id, mut tier) in table {
        tier.id = id_of(&id);
        tier.is_added = bundled.get(&id).is_none();
        tier.colour = tier.colour.trim().to_lowercase();
        tier.tool_base = id_of(&tier.tool_base);
        tier.armour_base = id_of(&tier.armour_base);
        tier.scrap.id = format!("scrap_{}", tier.id);
        tier.scrap.base = id_of(&tier.scrap.base);
        tier.check(&mut Check::new(FILE, id, report));
        // An added tier goes where its level puts it, but never first.
        let below = tiers.iter().rposition(|it| it.level <= tier.level);
        let place = match tier.is_added {
            true => tiers.len().min(below.unwrap_or(0) + 1),
            false => tiers.len(),
        };
        tiers.insert(place, tier);
    }
    for (tier, number) in tiers.iter_mut().zip(1..) {
        tier.number = number;
    }
    Some(tiers)
}

/// The tier that a file names under `key`, or else an error.
pub(crate) fn check_tier<'a>(
    key: &str,
    typed: &str,
    tiers: &'a [Tier],
    check: &mut Check,
) -> Option<&'a Tier> {
    let found = tiers.iter().find(|tier| tier.id == id_of(typed));
    if found.is_none() {
        let known = tiers.iter().map(|tier| tier.id.as_str());
        check.error(key, unknown("tier", typed, known));
    }
    found
}
