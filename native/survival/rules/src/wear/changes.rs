//! How a rule set, or an admin's overrides, differ from the table beneath them.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use rampart_content::{is_same_name, unknown};
use serde::Deserialize;

use super::action::WearAction;
use super::table::{Armour, ItemWear, Protection, ShieldCost, Unbreaking, WearTable};
use crate::check::{Check, id_of};

const MAXIMUM: RangeInclusive<u32> = 1..=1_000_000;
const COST: RangeInclusive<u32> = 0..=10_000;
/// The server spends on the next repair whatever a rate below its own would leave unspent.
const MENDING_POINTS: RangeInclusive<u32> = 2..=1000;
const DAMAGE: RangeInclusive<f64> = 0.1..=1000.0;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct WearChanges {
    maxima: IndexMap<String, u32>,
    /// By kind or by item; an item's own entry wins.
    wear: IndexMap<String, IndexMap<WearAction, u32>>,
    armour: ArmourChanges,
    shield: ShieldChanges,
    mending_points_per_xp: Option<u32>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
struct ArmourChanges {
    damage_per_point: Option<f64>,
    harmless_wear: Option<u32>,
    spared_by: Option<Vec<String>>,
    unbreaking: Option<Unbreaking>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
struct ShieldChanges {
    strong_from: Option<f64>,
    weak: Option<ShieldCost>,
    strong: Option<ShieldCost>,
}

/// The table beneath all rule sets is held to the same ranges.
pub(super) fn check_table(table: &WearTable, check: &mut Check) {
    for (name, kind) in table.kinds() {
        for (id, &maximum) in &kind.maxima {
            check.range(&format!("kinds.{name}.maxima.{id}"), maximum, MAXIMUM);
        }
        for (action, &cost) in &kind.wear {
            check.range(&format!("kinds.{name}.wear.{}", action.id()), cost, COST);
        }
    }
    let (damage, points) = (table.armour.damage_per_point, table.mending_points_per_xp);
    check.range("armour.damage_per_point", damage, DAMAGE);
    check.range("mending_points_per_xp", points, MENDING_POINTS);
}

impl WearChanges {
    pub(crate) fn apply(&self, table: &mut WearTable, check: &mut Check) {
        self.apply_maxima(table, check);
        self.apply_wear(table, check);
        let (armour, shield) = (&mut table.armour, &mut table.shield);
        if let Some(damage) = self.armour.damage_per_point {
            armour.damage_per_point = check.range("armour.damage_per_point", damage, DAMAGE);
        }
        if let Some(cost) = self.armour.harmless_wear {
            armour.harmless_wear = check.range("armour.harmless_wear", cost, COST);
        }
        if let Some(types) = &self.armour.spared_by {
            set_spared(armour, types, check);
        }
        armour.unbreaking = self.armour.unbreaking.unwrap_or(armour.unbreaking);
        if let Some(damage) = self.shield.strong_from {
            shield.strong_from = check.range("shield.strong_from", damage, 0.0..=*DAMAGE.end());
        }
        shield.weak = self.shield.weak.unwrap_or(shield.weak);
        shield.strong = self.shield.strong.unwrap_or(shield.strong);
        if let Some(points) = self.mending_points_per_xp {
            let points = check.range("mending_points_per_xp", points, MENDING_POINTS);
            table.mending_points_per_xp = points;
        }
    }

    fn apply_maxima(&self, table: &mut WearTable, check: &mut Check) {
        for (typed, &maximum) in &self.maxima {
            let key = format!("maxima.{typed}");
            match table.items.iter_mut().find(|(id, _)| same(id, typed)) {
                Some((_, item)) if item.guard == Some(Protection::Animal) => {
                    check.error(&key, "only what a player holds or wears can change");
                }
                Some((_, item)) => item.maximum = check.range(&key, maximum, MAXIMUM),
                None => {
                    let known = table.items.keys().map(String::as_str);
                    check.error(&key, unknown("item", typed, known));
                }
            }
        }
    }

    fn apply_wear(&self, table: &mut WearTable, check: &mut Check) {
        let is_kind = |typed: &str| table.kinds.keys().any(|kind| same(kind, typed));
        let (kinds, items): (Vec<_>, Vec<_>) = self.wear.iter().partition(|row| is_kind(row.0));
        for (typed, costs) in kinds.into_iter().chain(items) {
            let mut found = false;
            for (id, item) in &mut table.items {
                if same(id, typed) || same(&item.kind, typed) {
                    found = true;
                    set_costs(item, &format!("wear.{typed}"), costs, check);
                }
            }
            if !found {
                let known = table.kinds.keys().chain(table.items.keys());
                let cause = unknown("kind or item", typed, known.map(String::as_str));
                check.error(&format!("wear.{typed}"), cause);
            }
        }
    }
}

fn set_costs(
    item: &mut ItemWear,
    place: &str,
    costs: &IndexMap<WearAction, u32>,
    check: &mut Check,
) {
    for (&action, &cost) in costs {
        let key = format!("{place}.{}", action.id());
        if action.suits_any_item() || item.wear.contains_key(&action) {
            item.wear.insert(action, check.range(&key, cost, COST));
        } else {
            check.error(&key, format!("no {} is used for this action", item.kind));
        }
    }
}

/// An unknown type is only a warning, since data packs add their own.
fn set_spared(armour: &mut Armour, types: &[String], check: &mut Check) {
    armour.worn_by.append(&mut armour.spared_by);
    for typed in types {
        let name = match armour.worn_by.iter().find(|known| same(known, typed)) {
            Some(known) => known.clone(),
            None => {
                let known = armour.worn_by.iter().map(String::as_str);
                check.warn("armour.spared_by", unknown("damage type", typed, known));
                id_of(typed)
            }
        };
        armour.spared_by.push(name);
    }
    armour
        .worn_by
        .retain(|name| !armour.spared_by.contains(name));
}

fn same(id: &str, typed: &str) -> bool {
    is_same_name(id, &id_of(typed))
}
