//! Texts on what players of different languages see at once: items and entities.
//!
//! Each run of words that differs between languages becomes a translatable component, whose
//! fallback is the server's wording. Paper translates an entity's for each viewer, but never an
//! item's: those are left to the resource pack.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use rampart_content::escape;
use rampart_protocol::digest;

use super::{Speech, Text};
use crate::markup::{Parts, quoted, translatable};

/// The shim's `ViewerLanguage` translates it from its arguments, which are languages and words.
const VIEWER_KEY: &str = "rampart.by_language";

/// By language and key, the words that a resource pack must hold.
pub type Phrases = BTreeMap<String, BTreeMap<String, String>>;

/// Items are made again and again from the same texts.
#[derive(Debug, Default)]
pub(super) struct ItemTexts {
    made: HashMap<Text, String>,
    phrases: Phrases,
}

impl Speech {
    /// The same for everyone, so that items stack, unless it is for [`Self::pictured_for`].
    pub fn for_items(&self, text: &Text) -> String {
        if let Some(viewer) = &self.viewer {
            return self.render(viewer, text);
        }
        let ItemTexts { made, phrases } = &mut *self.item_texts.lock();
        if let Some(known) = made.get(text) {
            return known.clone();
        }
        let markup = self.woven(
            |locale| self.render(locale, text),
            |fallback, wordings| {
                let key = phrase_key(wordings);
                for &(language, words) in wordings {
                    let own = phrases.entry(language.to_owned()).or_default();
                    own.insert(key.clone(), words.to_owned());
                }
                translatable(&key, fallback)
            },
        );
        made.insert(text.clone(), markup.clone());
        markup
    }

    /// For an entity's name. `text` is given each language.
    pub fn for_entities(&self, text: impl Fn(&str) -> Text) -> String {
        self.woven(
            |locale| self.render(locale, &text(locale)),
            |fallback, wordings| {
                let argument = |&(language, words): &(&str, &str)| {
                    format!(":{}:{}", quoted(language), quoted(&escape(words)))
                };
                let arguments = String::from_iter(wordings.iter().map(argument));
                format!("<lang_or:{VIEWER_KEY}:{}{arguments}>", quoted(fallback))
            },
        )
    }

    /// For items that are only pictures in the menu of one who reads `locale`.
    #[must_use]
    pub fn pictured_for(&self, locale: &str) -> Self {
        let language = |locale| self.languages.language_for(locale);
        let differs = language(locale) != language(&self.server_locale);
        Self {
            viewer: differs.then(|| locale.into()),
            ..self.clone()
        }
    }

    pub fn is_for_pictures(&self) -> bool {
        self.viewer.is_some()
    }

    /// The phrases of all that `make` words for items, and of nothing else.
    pub(crate) fn phrases_of(&self, make: impl FnOnce(&Self)) -> Phrases {
        let fresh = Self {
            item_texts: Arc::default(),
            ..self.clone()
        };
        make(&fresh);
        std::mem::take(&mut fresh.item_texts.lock().phrases)
    }

    /// The server's wording, with `tag` for each run that is not the same in all languages. A
    /// language whose text has other tags has no runs to match, and gets the server's.
    fn woven(
        &self,
        render: impl Fn(&str) -> String,
        mut tag: impl FnMut(&str, &[(&str, &str)]) -> String,
    ) -> String {
        let own = render(&self.server_locale);
        let own = Parts::of(&own);
        let others = Vec::from_iter(self.languages.names().map(|it| (it, render(it))));
        let others = Vec::from_iter(others.iter().map(|(it, text)| (*it, Parts::of(text))));
        let mut markup = String::new();
        for (index, run) in own.runs.iter().enumerate() {
            let wordings = Vec::from_iter(others.iter().map(|(language, parts)| {
                let parts = if parts.tags == own.tags { parts } else { &own };
                (*language, parts.runs[index].as_str())
            }));
            markup += &match wordings.iter().all(|(_, words)| words == run) {
                true => escape(run),
                false => tag(run, &wordings),
            };
            markup += own.tags.get(index).copied().unwrap_or_default();
        }
        markup
    }
}

/// Made of the words themselves, so that an outdated pack never shows the wrong ones.
fn phrase_key(wordings: &[(&str, &str)]) -> String {
    let bytes = wordings.iter().flat_map(|it| it.1.bytes().chain([0]));
    format!("rampart.{:016x}", digest(&bytes.collect::<Vec<_>>()))
}

#[cfg(test)]
mod tests {
    /// Items store it. The value is FNV-1a of each wording and a zero byte.
    #[test]
    fn a_phrase_keeps_its_key() {
        let key = super::phrase_key(&[("en", "Copper"), ("fr", "Cuivre")]);
        assert_eq!(key, "rampart.be9e04aefcd3f662");
    }
}
