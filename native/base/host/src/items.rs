//! The catalogue of every feature's items.

use std::sync::Arc;

use indexmap::IndexMap;
use rampart_content::fold;
use rampart_protocol::{ItemSpec, ItemTag, Patch, Uuid};

use crate::{Cx, Phrases, Speech, Text};

type Finish = dyn Fn(ItemSpec, &Speech) -> ItemSpec + Send + Sync;
type Lines = dyn Fn() -> Vec<Text> + Send + Sync;

#[derive(Clone)]
pub struct ItemEntry {
    pub id: String,
    /// The vanilla item that it is built on.
    pub material: String,
    pub name: Text,
    /// The equipment tier, from 1, whose scrap repairs it.
    pub tier: Option<u32>,
    /// Adds lore, stats and state to a new item that has its name and its bare tag already.
    pub finish: Arc<Finish>,
}

#[derive(Clone, Default)]
pub struct Catalogue {
    entries: IndexMap<String, ItemEntry>,
    models: IndexMap<String, String>,
    later_lines: Vec<Arc<Lines>>,
}

impl Catalogue {
    pub fn add(&mut self, entry: ItemEntry) {
        self.entries.insert(entry.id.clone(), entry);
    }

    /// Names lines that no new item has, and that the resource pack must translate too.
    pub fn add_later_lines(&mut self, lines: impl Fn() -> Vec<Text> + Send + Sync + 'static) {
        self.later_lines.push(Arc::new(lines));
    }

    /// All that can be written on items, in every language.
    pub fn phrases(&self, speech: &Speech) -> Phrases {
        speech.phrases_of(|speech| {
            for id in self.entries.keys() {
                self.make(id, speech);
            }
            for line in self.later_lines.iter().flat_map(|lines| lines()) {
                speech.for_items(&line);
            }
        })
    }

    /// Gives an item a model of the resource pack. Without one it looks like its material.
    pub fn set_model(&mut self, id: &str, model: String) {
        self.models.insert(id.to_owned(), model);
    }

    pub fn model(&self, id: &str) -> Option<&str> {
        self.models.get(id).map(String::as_str)
    }

    pub fn get(&self, id: &str) -> Option<&ItemEntry> {
        self.entries.get(id)
    }

    /// The entry whose id someone typed, in any letter case.
    pub fn find(&self, typed: &str) -> Option<&ItemEntry> {
        let folded = fold(typed);
        self.get(typed)
            .or_else(|| self.entries().find(|entry| fold(&entry.id) == folded))
    }

    pub fn entries(&self) -> impl Iterator<Item = &ItemEntry> {
        self.entries.values()
    }

    /// One new item, which is the same whoever gets it.
    pub fn make(&self, id: &str, speech: &Speech) -> Option<ItemSpec> {
        let entry = self.get(id)?;
        let mut item = ItemSpec::new(&entry.material)
            .patch(Patch::Name {
                text: speech.for_items(&entry.name),
            })
            .patch(ItemTag::new(id).patch());
        if let Some(model) = self.model(id) {
            item = item.patch(Patch::Model {
                model: Some(model.to_owned()),
            });
        }
        Some((entry.finish)(item, speech))
    }
}

impl Cx {
    pub fn make_item(&self, id: &str) -> Option<ItemSpec> {
        self.catalogue.make(id, &self.speech)
    }

    /// An item to look at in a menu, in that player's language.
    pub fn picture_item(&self, player: Uuid, id: &str) -> Option<ItemSpec> {
        let speech = self.speech.pictured_for(self.locale(player));
        self.catalogue.make(id, &speech)
    }
}
