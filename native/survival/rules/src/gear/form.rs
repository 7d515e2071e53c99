//! Forms, and the stats that a form has at a tier.

use indexmap::IndexMap;
use rampart_content::{Files, Report, unknown};
use rampart_items::Job;
use rampart_protocol::Worn;
use serde::Deserialize;

use super::tier::{self, Harvest, LEVEL_MAX, Tier, check_tier};
use crate::check::{Check, id_of};

pub(super) const FILE: &str = "content/forms.yml";
const ARROW_DAMAGE: &str = "arrow_damage";

#[derive(Debug, Clone, Deserialize)]
pub struct Form {
    #[serde(skip)]
    pub id: String,
    pub job: Job,
    pub slot: PieceSlot,
    /// The number of the lowest tier that has this form.
    #[serde(skip)]
    pub first_tier_number: u32,
    first_tier: Option<String>,
    pub(super) entry_level: Option<u32>,
    /// The tier of an owned vanilla item that is converted, if not that of its material.
    pub(super) converts_to: Option<String>,
    base: String,
    pub grid: Vec<String>,
    #[serde(default)]
    pub(super) grid_at: IndexMap<String, Vec<String>>,
    #[serde(default)]
    pub parts: IndexMap<String, String>,
    #[serde(default)]
    pub(super) same_grid_as_vanilla: Vec<String>,
    durability: Durability,
    mines: Option<String>,
    #[serde(default)]
    attributes: IndexMap<String, Vec<f64>>,
    arrow_damage: Option<Vec<f64>>,
}

/// Where a piece must be for its stats to count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceSlot {
    /// The main hand.
    Hand,
    EitherHand,
    Head,
    Chest,
    Legs,
    Feet,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Durability {
    Tool,
    Armour(u32),
    Scaled(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Stats {
    /// The vanilla item that carries the piece.
    pub base: String,
    pub slot: PieceSlot,
    pub durability: u32,
    /// Vanilla attribute ids with the figures that a tooltip shows; none is zero.
    pub attributes: IndexMap<String, f64>,
    pub mining: Option<Mining>,
    /// Multiplies the damage of what it shoots.
    pub arrow_damage: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mining {
    /// The vanilla block tag of what it mines fast, such as `mineable/pickaxe`.
    pub blocks_tag: String,
    pub speed: f64,
    pub harvests_as: Harvest,
}

impl PieceSlot {
    /// A tool counts towards a set in either hand.
    pub fn counts_in(self, worn: Worn) -> bool {
        match worn {
            Worn::MainHand | Worn::OffHand => matches!(self, Self::Hand | Self::EitherHand),
            _ => self.worn() == worn,
        }
    }

    /// Where its attributes apply.
    pub fn worn(self) -> Worn {
        match self {
            Self::Hand | Self::EitherHand => Worn::MainHand,
            Self::Head => Worn::Head,
            Self::Chest => Worn::Chest,
            Self::Legs => Worn::Legs,
            Self::Feet => Worn::Feet,
        }
    }
}

impl Stats {
    /// What the item must add to each attribute: its figure, less what a bare player has.
    pub fn modifiers(&self) -> impl Iterator<Item = (&str, f64)> {
        self.attributes.iter().map(|(attribute, figure)| {
            let bare = match attribute.as_str() {
                "attack_damage" => 1.0,
                "attack_speed" => 4.0,
                _ => 0.0,
            };
            (attribute.as_str(), figure - bare)
        })
    }
}

impl Form {
    /// `tier` must be one that has this form.
    pub(super) fn stats(&self, tier: &Tier, tiers: &[Tier]) -> Stats {
        let ladder = &tiers[self.first_tier_number as usize - 1..];
        let (first, step) = (&ladder[0], (tier.number - self.first_tier_number) as usize);
        let at_tier = |name: &str, figures: &[f64]| self.figure((name, figures), ladder, step);
        let attributes = self.attributes.iter();
        let attributes = attributes.map(|(id, figures)| (id_of(id), at_tier(&id_of(id), figures)));
        let base = self.base.replace("{tool}", &tier.tool_base);
        Stats {
            base: base.replace("{armour}", &tier.armour_base),
            slot: self.slot,
            durability: match self.durability {
                Durability::Tool => tier.tool_durability,
                Durability::Armour(points) => points * tier.armour_factor,
                Durability::Scaled(points) => {
                    (points * tier.armour_factor / first.armour_factor).max(1)
                }
            },
            attributes: attributes.filter(|(_, figure)| *figure != 0.0).collect(),
            mining: self.mines.as_ref().map(|family| Mining {
                blocks_tag: format!("mineable/{}", id_of(family)),
                speed: tier.mining_speed,
                harvests_as: tier.harvests_as,
            }),
            arrow_damage: self
                .arrow_damage
                .as_deref()
                .map(|it| at_tier(ARROW_DAMAGE, it)),
        }
    }

    /// At one `step` of the tiers that have this form. A list need not know of added tiers, which
    /// then have the figure of the tier below.
    fn figure(&self, (name, figures): (&str, &[f64]), ladder: &[Tier], step: usize) -> f64 {
        match ladder[step].figure(&self.id, name) {
            Some(own) => own,
            None if figures.len() == ladder.len() => figures[step],
            None if ladder[step].is_added && step > 0 => {
                self.figure((name, figures), ladder, step - 1)
            }
            None => figures[bundled_count(&ladder[..step]).min(figures.len() - 1)],
        }
    }

    fn figure_names(&self) -> Vec<String> {
        let arrows = self.arrow_damage.iter().map(|_| ARROW_DAMAGE.to_owned());
        self.attributes
            .keys()
            .map(|id| id_of(id))
            .chain(arrows)
            .collect()
    }

    fn check(&self, tiers: &[Tier], check: &mut Check) {
        let first = self.first_tier.iter().map(|tier| ("first_tier", tier));
        let first = first.chain(self.converts_to.iter().map(|tier| ("converts_to", tier)));
        let grids = self.grid_at.keys().map(|tier| ("grid_at", tier));
        let same = self.same_grid_as_vanilla.iter();
        for (key, id) in (first.chain(grids)).chain(same.map(|id| ("same_grid_as_vanilla", id))) {
            check_tier(key, id, tiers, check);
        }
        check.range("entry_level", self.entry_level.unwrap_or(1), 1..=LEVEL_MAX);
        if let Durability::Armour(points) | Durability::Scaled(points) = self.durability {
            check.range("durability", points, 1..=100_000);
        }
        const FAMILIES: [&str; 4] = ["pickaxe", "shovel", "axe", "hoe"];
        let is_unknown = |family: &&String| !FAMILIES.contains(&id_of(family).as_str());
        if let Some(family) = self.mines.as_ref().filter(is_unknown) {
            check.error("mines", unknown("family", family, FAMILIES));
        }
        let ladder = &tiers[self.first_tier_number as usize - 1..];
        let tier_count = ladder.len();
        let attributes = self.attributes.iter();
        let lists = attributes.map(|(id, figures)| (format!("attributes.{id}"), figures));
        let arrows = self
            .arrow_damage
            .iter()
            .map(|list| (ARROW_DAMAGE.into(), list));
        for (key, figures) in lists.chain(arrows) {
            if figures.is_empty()
                || ![1, tier_count, bundled_count(ladder)].contains(&figures.len())
            {
                let found = figures.len();
                check.error(
                    &key,
                    format!("expected 1 or {tier_count} figures, found {found}"),
                );
            }
            for &figure in figures {
                check.range(&key, figure, 0.0..=1024.0);
            }
        }
    }
}

fn bundled_count(tiers: &[Tier]) -> usize {
    tiers.iter().filter(|tier| !tier.is_added).count()
}

/// The `figures` of a tier name forms, and what those have.
fn check_figures(tier: &Tier, forms: &[Form], check: &mut Check) {
    for (id, figures) in &tier.figures {
        let Some(form) = forms.iter().find(|form| form.id == id_of(id)) else {
            let known = forms.iter().map(|form| form.id.as_str());
            check.error("figures", unknown("form", id, known));
            continue;
        };
        let known = form.figure_names();
        for (name, &figure) in figures {
            check.range(&format!("figures.{id}.{name}"), figure, 0.0..=1024.0);
            if !known.contains(&id_of(name)) {
                let cause = unknown("figure", name, known.iter().map(String::as_str));
                check.error(&format!("figures.{id}"), cause);
            }
        }
    }
}

pub(super) fn load(files: &Files, tiers: &[Tier], report: &mut Report) -> Option<Vec<Form>> {
    let table: IndexMap<String, Form> = files.table(FILE, report)?;
    let forms = table.into_iter().map(|(id, mut form)| {
        form.id = id_of(&id);
        form.base = id_of(&form.base);
        let first = form.first_tier.as_deref().map(id_of);
        let first = tiers.iter().find(|tier| Some(&tier.id) == first.as_ref());
        form.first_tier_number = first.map_or(1, |tier| tier.number);
        form.converts_to = form.converts_to.as_deref().map(id_of);
        let check = &mut Check::new(FILE, id, report);
        check.recipe_id(&form.id);
        form.check(tiers, check);
        form
    });
    let forms = Vec::from_iter(forms);
    for tier in tiers {
        check_figures(tier, &forms, &mut Check::new(tier::FILE, &tier.id, report));
    }
    Some(forms)
}
