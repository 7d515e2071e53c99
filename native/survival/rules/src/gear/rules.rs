//! Every table of equipment.

use indexmap::IndexMap;
use rampart_content::{Files, Report};
use rampart_items::Levels;

use super::artisan::{self, Artisan};
use super::bonus::{Amount, Bonus};
use super::equipment::Equipment;
use super::flight::{self, Flight};
use super::form;
use super::inlay::{self, Inlay};
use super::loot::Loot;
use super::piece::Piece;
use super::set::{self, Set, WornPiece};
use crate::check::Check;
use crate::jobs::JobTable;
use crate::wear::WearRules;

#[derive(Debug, Clone)]
pub struct GearRules {
    pub equipment: Equipment,
    pub inlays: Vec<Inlay>,
    pub sets: Vec<Set>,
    pub loot: Loot,
    pub artisans: Vec<Artisan>,
    flights: IndexMap<String, Flight>,
}

impl GearRules {
    pub fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let equipment = Equipment::load(files, report);
        let inlays = inlay::load(files, report);
        let loot = Loot::load(files, report);
        let artisans = artisan::load(files, report);
        let equipment = equipment?;
        let flights = flight::load(files, &equipment, report);
        let inlays = inlays?;
        for inlay in &inlays {
            let mut check = Check::new(inlay::FILE, &inlay.id, report);
            check.carrier("base", &inlay.base);
            if equipment.has_item(&inlay.id) {
                check.error("", "a material, a piece or a scrap has this id too");
            }
        }
        let rules = Self {
            sets: set::load(files, equipment.tiers(), &inlays, report)?,
            equipment,
            inlays,
            loot: loot?,
            artisans: artisans?,
            flights: flights?,
        };
        rules.check_vanilla_ids(report);
        Some(rules)
    }

    pub fn check_jobs(&self, table: &JobTable, report: &mut Report) {
        for form in self.equipment.forms() {
            if let Err(cause) = table.expect(form.job) {
                report.error(form::FILE, format!("{}.job", form.id), cause);
            }
        }
    }

    /// Pieces last as the rules of durability say.
    pub fn follow(&mut self, wear: &WearRules) {
        let maximum = |base: &str, own| wear.piece_maximum(base, own);
        self.equipment.adjust_durability(maximum);
    }

    pub fn inlay(&self, id: &str) -> Option<&Inlay> {
        self.inlays.iter().find(|inlay| inlay.id == id)
    }

    /// What a piece allows in the air, if it is an elytra.
    pub fn flight(&self, piece: &Piece) -> Option<&Flight> {
        let flight = self.flights.get(&piece.tier);
        flight.filter(|_| piece.form == "elytra")
    }

    /// All that the inlays and sets of an outfit add: for each attribute, at most one flat amount
    /// and one percentage.
    pub fn bonuses(&self, worn: &[WornPiece]) -> Vec<(String, Amount)> {
        let inlays = worn.iter().flat_map(|worn| worn.inlays);
        let inlays = inlays.filter_map(|id| Some(&self.inlay(id)?.bonus));
        let sets = self
            .sets
            .iter()
            .flat_map(|set| set.bonuses(set.count(worn)));
        let mut sums: IndexMap<(String, bool), f64> = IndexMap::new();
        for (attribute, amount) in inlays.chain(sets).flat_map(Bonus::parts) {
            match amount {
                Amount::Flat(flat) => *sums.entry((attribute, false)).or_default() += flat,
                Amount::Percent(percent) => *sums.entry((attribute, true)).or_default() += percent,
            }
        }
        let sum = |((attribute, is_percent), sum)| match is_percent {
            true => (attribute, Amount::Percent(sum)),
            false => (attribute, Amount::Flat(sum)),
        };
        sums.into_iter().map(sum).collect()
    }

    /// The ids or patterns of what a natural block drops besides. A material stays in the ground
    /// until its tier is open.
    pub fn roll_block(
        &self,
        block: &str,
        levels: &Levels,
        roll: &mut dyn FnMut() -> f64,
    ) -> Vec<&str> {
        let is_open = |id: &str| {
            let material = self.equipment.material(id);
            let gate = material.and_then(|it| self.equipment.material_gate(&it.tier));
            gate.is_none_or(|gate| levels.pass(gate))
        };
        let chances = self.loot.blocks.get(block).into_iter().flatten();
        let found = chances.filter(|(id, chance)| is_open(id) && roll() < **chance);
        found.map(|(id, _)| id.as_str()).collect()
    }

    /// The ids or patterns of what a mob that a player killed drops. See [`Loot::roll_chest`].
    pub fn roll_monster(&self, kind: &str, roll: &mut dyn FnMut() -> f64) -> Vec<&str> {
        let is_among = |kinds: &[String]| kinds.iter().any(|listed| listed == kind);
        let monsters = &self.loot.monsters;
        let common = monsters.drops.iter().filter(|_| is_among(&monsters.kinds));
        let organic = self.inlays.iter().filter(|inlay| is_among(&inlay.from));
        common
            .chain(organic.map(|inlay| (&inlay.id, &inlay.chance)))
            .filter(|(_, chance)| roll() < **chance)
            .map(|(item, _)| item.as_str())
            .collect()
    }
}
