//! The machines' and modules' own items, and items in general to and from the server's form.

use std::sync::Arc;

use rampart_host::{Catalogue, Cx, ItemEntry, Speech, Text, text};
use rampart_items::{Identity, ItemId};
use rampart_protocol::{ItemSpec, ItemTag, Patch};
use rampart_survival::machines::{
    MachineItem, MachineKind, MachinePile, MachineRules, MachineSlot,
};

use crate::gear::items::{lore, stand_in};

pub(crate) fn fill_catalogue(rules: &MachineRules, catalogue: &mut Catalogue) {
    for kind in MachineKind::ALL {
        let lore = text!(format!("machines.lore.{}", kind.id()));
        catalogue.add(entry(kind.id(), kind.block(), machine_name(kind), lore));
    }
    for module in rules.modules() {
        let name = text!(
            format!("machines.name.{}", module.boost.id()),
            level = module.level
        );
        let lore = text!(
            format!("machines.lore.{}", module.boost.id()),
            percent = module.percent
        );
        catalogue.add(entry(&module.id, &module.base, name, lore));
    }
}

fn entry(id: &str, material: &str, name: Text, line: Text) -> ItemEntry {
    let finish = move |item: ItemSpec, speech: &Speech| {
        item.patch(lore(speech, std::slice::from_ref(&line)))
            .patch(Patch::Glint { glint: true })
    };
    ItemEntry {
        id: id.into(),
        material: material.into(),
        name,
        tier: None,
        finish: Arc::new(finish),
    }
}

pub(crate) fn machine_name(kind: MachineKind) -> Text {
    text!(format!("machines.name.{}", kind.id()))
}

/// A stack counts as its id only if a new item of that id would be just the same.
pub(crate) fn pile_of(cx: &Cx, rules: &MachineRules, seen: &Identity) -> MachineSlot {
    let is_bare = |id| seen.tag == Some(ItemTag::new(id)) && cx.catalogue.get(id).is_some();
    let item = match seen.id() {
        ItemId::Vanilla(id) => Some(MachineItem::Vanilla(id.into())),
        ItemId::Ours(id) => is_bare(id).then(|| MachineItem::Custom(id.into())),
    };
    let stack = seen.stack;
    let item = item.filter(|item| stack.plain && stack.max_stack == rules.stack_size(item));
    item.unwrap_or(MachineItem::Unique).times(stack.amount)
}

/// `None` for an item that machines leave alone.
pub(crate) fn spec_of(cx: &Cx, pile: &MachinePile) -> Option<ItemSpec> {
    let spec = match &pile.item {
        MachineItem::Vanilla(id) => Some(ItemSpec::new(id)),
        MachineItem::Custom(id) => cx.make_item(id).or_else(|| Some(stand_in(cx, id))),
        MachineItem::Unique => None,
    };
    spec.map(|spec| spec.amount(pile.count))
}
