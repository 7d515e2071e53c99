//! The figures in force, and what follows from them for one item.

use indexmap::IndexMap;
use rampart_content::{Files, Report, is_same_name, unknown};
use rampart_protocol::Stack;
use serde::Deserialize;

use super::changes::{WearChanges, check_table};
use super::table::WearTable;
use crate::check::Check;

const CONTENT: &str = "content/durability.yml";
const CONFIG: &str = "config.yml";

/// The `durability` section of config.yml.
#[derive(Debug, Clone, Deserialize)]
pub struct WearSettings {
    pub rule_set: String,
    #[serde(default)]
    pub overrides: WearChanges,
    #[serde(default)]
    pub warn_at_percent: Vec<f64>,
}

#[derive(Deserialize)]
struct Content {
    vanilla: WearTable,
    rule_sets: IndexMap<String, WearChanges>,
}

#[derive(Debug, Clone)]
pub struct WearRules {
    vanilla: WearTable,
    chosen: WearTable,
    warn_at_percent: Vec<f64>,
}

/// What matters to the wear of one item.
#[derive(Debug, Clone, Copy, Default)]
pub struct Condition<'a> {
    pub material: &'a str,
    /// The item's own maximum, which a custom item does not share with its material.
    pub maximum: u32,
    pub damage: u32,
    pub unbreaking: u32,
    pub unbreakable: bool,
}

/// A new maximum for a vanilla item, and the damage that leaves it as worn as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refit {
    /// `None` for its material's own.
    pub maximum: Option<u32>,
    pub damage: u32,
}

impl<'a> From<&'a Stack> for Condition<'a> {
    fn from(stack: &'a Stack) -> Self {
        Self {
            material: &stack.material,
            maximum: stack.max_damage,
            damage: stack.damage,
            unbreaking: stack.enchantment_level("unbreaking"),
            unbreakable: stack.unbreakable,
        }
    }
}

impl Condition<'_> {
    pub fn points_left(&self) -> u32 {
        self.maximum.saturating_sub(self.damage)
    }

    pub fn wears(&self) -> bool {
        self.maximum > 0 && !self.unbreakable
    }
}

impl WearRules {
    pub fn load(files: &Files, settings: &WearSettings, report: &mut Report) -> Option<Self> {
        let errors_before = report.error_count();
        let content: Content = files.table(CONTENT, report)?;
        let vanilla = content.vanilla.indexed();
        check_table(&vanilla, &mut Check::new(CONTENT, "vanilla", report));
        let mut chosen = None;
        for (name, changes) in &content.rule_sets {
            let (mut table, place) = (vanilla.clone(), &format!("rule_sets.{name}"));
            changes.apply(&mut table, &mut Check::new(CONTENT, place, report));
            if is_same_name(name, &settings.rule_set) {
                chosen = Some(table);
            }
        }
        let Some(mut chosen) = chosen else {
            let known = content.rule_sets.keys().map(String::as_str);
            let cause = unknown("rule set", &settings.rule_set, known);
            report.error(CONFIG, "durability.rule_set", cause);
            return None;
        };
        let check = &mut Check::new(CONFIG, "durability.overrides", report);
        settings.overrides.apply(&mut chosen, check);
        let warn_at_percent = settings.warn_at_percent.clone();
        if let Some(wrong) = warn_at_percent
            .iter()
            .find(|at| !(0.0..100.0).contains(*at))
        {
            let cause = format!("expected percentages below 100, found {wrong}");
            report.error(CONFIG, "durability.warn_at_percent", cause);
        }
        (report.error_count() == errors_before).then_some(Self {
            vanilla,
            chosen,
            warn_at_percent,
        })
    }

    /// The chosen rule set with the admin's overrides.
    pub fn table(&self) -> &WearTable {
        &self.chosen
    }

    /// What the server does by itself.
    pub fn vanilla(&self) -> &WearTable {
        &self.vanilla
    }

    /// Turns what the server is about to take for a use into what the chosen rules take.
    ///
    /// The server has `taken` points left of `vanilla_cost` after its own Unbreaking rolls, and
    /// says nothing when none are left. Scaling, not rolling again, keeps the average right.
    ///
    /// `roll` draws a number from 0 up to, but not including, 1.
    pub fn rescale(
        &self,
        item: &Condition,
        taken: u32,
        (vanilla_cost, chosen_cost): (u32, u32),
        roll: impl FnOnce() -> f64,
    ) -> u32 {
        let mean = |table: &WearTable, cost| {
            f64::from(cost) * (1.0 - table.spared_share(item.material, item.unbreaking))
        };
        let (vanilla, chosen) = (
            mean(&self.vanilla, vanilla_cost),
            mean(&self.chosen, chosen_cost),
        );
        if vanilla == chosen || vanilla == 0.0 {
            return taken;
        }
        let scaled = f64::from(taken) * chosen / vanilla;
        let points = scaled as u32 + u32::from(roll() < scaled.fract());
        points.min(self.usable_points(item))
    }

    /// How many more times, on average, an item can do its usual action; `None` if for ever. For
    /// armour and shields, the points of wear that they can take.
    pub fn uses_left(&self, item: &Condition) -> Option<u32> {
        let usual = self.chosen.costs(item.material).next();
        let cost = usual.map_or(1, |(_, cost)| cost);
        if !item.wears() || cost == 0 {
            return None;
        }
        let usable = self.usable_points(item);
        let lost_share = 1.0 - self.chosen.spared_share(item.material, item.unbreaking);
        // The last use needs only one point.
        let plain = usable.div_ceil(cost);
        let enchanted = (f64::from(usable) / (f64::from(cost) * lost_share)).round() as u32;
        Some(plain.max(enchanted))
    }

    /// The points that Mending restores with `xp` to an item that has lost `damage`.
    pub fn mend(&self, damage: u32, xp: u32) -> u32 {
        xp.saturating_mul(self.chosen.mending_points_per_xp)
            .min(damage)
    }

    /// The same where the server is about to restore `repair` points.
    pub fn mend_instead(&self, damage: u32, repair: u32) -> u32 {
        self.mend(damage, repair.div_ceil(self.vanilla.mending_points_per_xp))
    }

    /// How a vanilla item has to change to have the chosen maximum; `marked` if it was refitted.
    ///
    /// An item that has some other maximum got it from another plugin, and keeps it.
    pub fn refit(&self, item: &Condition, marked: bool) -> Option<Refit> {
        let vanilla = self.vanilla.maximum(item.material)?;
        let chosen = self.chosen.maximum(item.material)?;
        let maximum = (chosen != vanilla).then_some(chosen);
        let is_foreign = !marked && ![vanilla, chosen].contains(&item.maximum);
        if is_foreign || item.maximum == 0 || (item.maximum, marked) == (chosen, maximum.is_some())
        {
            return None;
        }
        let damage = (u64::from(item.damage) * u64::from(chosen)).div_ceil(item.maximum.into());
        Some(Refit {
            maximum,
            damage: damage.min((chosen - 1).into()) as u32,
        })
    }

    /// The maximum of a piece that is built on `material` and that its tier gives `own`.
    ///
    /// A piece follows its base where it is that very item, as an iron pickaxe is, and where one
    /// base carries all tiers, as the crossbow does.
    pub fn piece_maximum(&self, material: &str, own: u32) -> u32 {
        let (Some(vanilla), Some(chosen)) = (
            self.vanilla.items.get(material),
            self.chosen.maximum(material),
        ) else {
            return own;
        };
        if own != vanilla.maximum && self.vanilla.kinds[&vanilla.kind].maxima.len() > 1 {
            return own;
        }
        (f64::from(own) * f64::from(chosen) / f64::from(vanilla.maximum))
            .round()
            .max(1.0) as u32
    }

    pub fn switched_off(&self) -> Self {
        let (vanilla, chosen) = (self.vanilla.clone(), self.vanilla.clone());
        Self {
            vanilla,
            chosen,
            warn_at_percent: Vec::new(),
        }
    }

    pub fn is_vanilla(&self) -> bool {
        self.vanilla == self.chosen
    }

    pub fn changes_action_costs(&self) -> bool {
        let mut items = self.vanilla.maxima();
        items.any(|(id, _)| !self.vanilla.costs(id).eq(self.chosen.costs(id)))
    }

    pub fn changes_blow_costs(&self) -> bool {
        self.vanilla.armour != self.chosen.armour || self.vanilla.shield != self.chosen.shield
    }

    pub fn changes_mending(&self) -> bool {
        self.vanilla.mending_points_per_xp != self.chosen.mending_points_per_xp
    }

    /// The vanilla items whose maximum is not the server's.
    pub fn changed_maxima(&self) -> impl Iterator<Item = &str> {
        let maxima = self.chosen.maxima();
        let changed = maxima.filter(|&(id, max)| self.vanilla.maximum(id) != Some(max));
        changed.map(|(id, _)| id)
    }

    /// The share of an item's points at which its owner is first warned.
    pub fn first_warning_percent(&self) -> Option<f64> {
        self.warn_at_percent.iter().copied().reduce(f64::max)
    }

    /// Whether losing `points` takes an item past one of the marks at which its owner is warned.
    pub fn warns(&self, item: &Condition, points: u32) -> bool {
        let (before, after) = (
            item.points_left(),
            item.points_left().saturating_sub(points),
        );
        let mark = |percent: &f64| ((f64::from(item.maximum) * percent / 100.0) as u32).max(1);
        let passed = |mark| before > mark && after <= mark;
        after > 0 && self.warn_at_percent.iter().map(mark).any(passed)
    }

    fn usable_points(&self, item: &Condition) -> u32 {
        let entry = self.chosen.items.get(item.material);
        let kept = entry.is_some_and(|entry| entry.keeps_last_point);
        item.points_left().saturating_sub(kept.into())
    }
}
