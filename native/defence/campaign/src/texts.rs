//! Texts that may stand for a translation: `i18n:KEY`.

use std::sync::Arc;

use rampart_content::{Authored, FALLBACK_LANGUAGE, Files, Languages, Report, unknown};
use rampart_defence::{Rules, TowerKind};

const PREFIX: &str = "i18n:";

/// A campaign's own language files, and behind them the plugin's.
#[derive(Debug, Clone, Default)]
pub struct Texts {
    own: Arc<Languages>,
    shared: Arc<Languages>,
}

impl Texts {
    /// The plugin's language files alone.
    pub fn load(files: &Files, report: &mut Report) -> Self {
        Self {
            own: Arc::default(),
            shared: Arc::new(Languages::load(files, "lang", report)),
        }
    }

    /// These, behind the language files of a campaign in `folder`.
    pub fn with_own(&self, files: &Files, folder: &str, report: &mut Report) -> Self {
        Self {
            own: Arc::new(Languages::load(files, folder, report)),
            shared: Arc::clone(&self.shared),
        }
    }

    /// What a player with this client locale reads.
    ///
    /// `i18n:KEY` is the text in their language, else in English, else the key.
    pub fn resolve(&self, locale: &str, written: &str) -> Authored {
        let text = key_of(written).map_or(written, |key| self.find(locale, key).unwrap_or(key));
        Authored(text.to_owned())
    }

    /// The text `strongholds.<type>`, or else the type in words: `GOBLIN_TENT` is "Goblin tent".
    pub fn stronghold_name(&self, locale: &str, kind: &str) -> Authored {
        if key_of(kind).is_some() {
            return self.resolve(locale, kind);
        }
        let words = kind.to_lowercase().replace('_', " ");
        let key = format!("strongholds.{}", words.replace(' ', "_"));
        if let Some(name) = self.find(locale, &key) {
            return Authored(name.to_owned());
        }
        capitalised(&words)
    }

    /// Its `name`, or the text `td.tower.<id>.name`, or else its id in words.
    pub fn tower_name(&self, locale: &str, rules: &Rules, kind: TowerKind) -> Authored {
        let id = rules.id_of(kind);
        match (
            &rules.tower(kind).name,
            self.find(locale, &format!("td.tower.{id}.name")),
        ) {
            (Some(written), _) => self.resolve(locale, written),
            (None, Some(name)) => Authored(name.to_owned()),
            (None, None) => capitalised(&id.replace('_', " ")),
        }
    }

    /// Warns of a key that English readers, and so all without a translation, would see bare.
    pub(crate) fn check(&self, file: &str, place: &str, written: &str, report: &mut Report) {
        if let Some(key) = key_of(written)
            && self.find(FALLBACK_LANGUAGE, key).is_none()
        {
            let cause = format!("no English text has the key `{key}`, so players may see the key");
            report.warn(file, place, cause);
        }
    }

    /// Warns of each translation whose key English lacks, which is most often a slip.
    pub(crate) fn check_translations(&self, report: &mut Report) {
        for own in self.own.own_texts() {
            if !own.key.starts_with("strongholds.")
                && self.find(FALLBACK_LANGUAGE, &own.key).is_none()
            {
                let english = self.own.entries(FALLBACK_LANGUAGE).map(|(key, _)| key);
                report.warn(
                    &own.file,
                    &own.key,
                    unknown("English key", &own.key, english),
                );
            }
        }
    }

    fn find(&self, locale: &str, key: &str) -> Option<&str> {
        let own = self.own.find(locale, key);
        own.or_else(|| self.shared.find(locale, key))
    }
}

fn capitalised(words: &str) -> Authored {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    Authored(first.chain(letters).collect())
}

fn key_of(written: &str) -> Option<&str> {
    let (prefix, key) = written.trim().split_at_checked(PREFIX.len())?;
    prefix.eq_ignore_ascii_case(PREFIX).then(|| key.trim())
}
