mod clicks;
mod content;
mod hoppers;
mod manual;
mod work;

use std::sync::LazyLock;

use rampart_content::{Report, repository_files};
use rampart_survival::gear::{Equipment, Ingredient};
use rampart_survival::machines::{
    LoaderLevels, Machine, MachineItem, MachineKind, MachineRules, MachineSlot,
};
use uuid::Uuid;

static EQUIPMENT: LazyLock<Equipment> =
    LazyLock::new(|| Equipment::load(&repository_files!(), &mut Report::default()).unwrap());

static RULES: LazyLock<MachineRules> = LazyLock::new(|| {
    let mut report = Report::default();
    let rules = MachineRules::load(&repository_files!(), &EQUIPMENT, &mut report);
    assert_eq!(report.to_string(), "");
    rules.unwrap()
});

fn item(id: &str) -> MachineItem {
    let is_material = matches!(EQUIPMENT.ingredient(id), Ingredient::Custom { .. });
    match id {
        "unique" => MachineItem::Unique,
        _ if is_material || id.starts_with("module_") => MachineItem::Custom(id.into()),
        _ => MachineItem::Vanilla(id.into()),
    }
}

fn pile(id: &str, count: u32) -> MachineSlot {
    item(id).times(count)
}

/// A machine whose placer passes every gate, with these piles in these slots.
fn machine(kind: MachineKind, piles: &[(usize, &str, u32)]) -> Machine {
    let mut machine = Machine::new(kind, Uuid::nil(), LoaderLevels::UNLIMITED);
    for &(slot, id, count) in piles {
        machine.slots[slot] = pile(id, count);
    }
    machine
}

fn count(slots: &[MachineSlot], id: &str) -> u32 {
    let piles = slots.iter().flatten().filter(|pile| pile.item.id() == id);
    piles.map(|pile| pile.count).sum()
}
