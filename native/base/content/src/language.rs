//! Language files: a text for each key, in each language.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use crate::colours::codes_to_tags;
use crate::locale::{can_name_language, client_locales, is_client_locale, locale_key};
use crate::{Files, Report, fold, lower};

pub const FALLBACK_LANGUAGE: &str = "en";

#[derive(Debug, Clone, Default)]
pub struct Languages {
    texts: BTreeMap<String, BTreeMap<String, String>>,
    own: Vec<OwnText>,
}

/// A text in force that comes from an admin's file.
#[derive(Debug, Clone)]
pub struct OwnText {
    pub file: String,
    pub language: String,
    pub key: String,
    pub text: String,
}

impl Languages {
    /// Reads `<folder>/<language>.yml` (or `.json`) and every file in `<folder>/<language>/`.
    /// Whatever the admin's files are called, their texts win over the bundled ones.
    ///
    /// Nested keys are joined with dots, and a list of texts is one text of several lines.
    pub fn load(files: &Files, folder: &str, report: &mut Report) -> Self {
        let (defaults, own) = files.split();
        let mut languages = Self::default();
        for (language, path) in sources(&defaults, folder) {
            let texts = languages.texts.entry(language).or_default();
            texts.extend(read(&defaults, &path, report));
        }
        let mut written = Vec::new();
        for (language, file) in sources(&own, folder) {
            if !is_client_locale(&language) {
                let cause = "name it as clients do, such as `de` or `pt_br`";
                let cause = format!("no player has the language `{language}`; {cause}");
                report.warn(&file, "", cause);
            }
            let texts = read(&own, &file, report).into_iter();
            written.extend(texts.map(|(key, text)| OwnText {
                file: file.clone(),
                language: language.clone(),
                key,
                text,
            }));
            languages.texts.entry(language).or_default();
        }
        if !written.is_empty() {
            languages.override_with(written, &defaults, report);
        }
        files.name_unread(folder, report, |path| Some(why_unread(folder, path)));
        languages
    }

    /// For texts that are MiniMessage: their `&` and `§` codes become tags.
    #[must_use]
    pub fn with_colour_tags(mut self) -> Self {
        let texts = self.texts.values_mut().flat_map(BTreeMap::values_mut);
        texts.for_each(codes_to_tags);
        self
    }

    /// The text for a client's locale such as `fr_CA`: its own, else `fr`'s, else English.
    pub fn find(&self, locale: &str, key: &str) -> Option<&str> {
        let (locale, key) = (locale_key(locale), lower(key.trim()));
        let language = locale.split('_').next().unwrap_or_default();
        [locale.as_str(), language, FALLBACK_LANGUAGE]
            .into_iter()
            .find_map(|language| self.texts.get(language)?.get(&key))
            .map(String::as_str)
    }

    /// The language that [`Self::find`] tries first for a client's locale.
    pub fn language_for(&self, locale: &str) -> &str {
        let locale = locale_key(locale);
        let language = locale.split('_').next().unwrap_or_default();
        let known = |name| self.names().find(|&it| it == name);
        let found = known(locale.as_str()).or_else(|| known(language));
        found.unwrap_or(FALLBACK_LANGUAGE)
    }

    /// The names under which a resource pack holds a language.
    pub fn client_locales(language: &str) -> Vec<String> {
        client_locales(language)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.texts.keys().map(String::as_str)
    }

    /// The keys and texts that one language has itself.
    pub fn entries(&self, language: &str) -> impl Iterator<Item = (&str, &str)> {
        let texts = self.texts.get(language).into_iter().flatten();
        texts.map(|(key, text)| (key.as_str(), text.as_str()))
    }

    pub fn own_texts(&self) -> &[OwnText] {
        &self.own
    }

    /// Of two texts for one key, a changed one wins over a copy of the bundled one, then one in a
    /// file with a bundled name over one in what may be its backup, then the later.
    fn override_with(&mut self, mut written: Vec<OwnText>, defaults: &Files, report: &mut Report) {
        let bundled = self.entries(FALLBACK_LANGUAGE);
        let keys: HashMap<_, _> = bundled.map(|(key, _)| (fold(key), key)).collect();
        for own in &mut written {
            if self.find(FALLBACK_LANGUAGE, &own.key).is_none()
                && let Some(&key) = keys.get(&fold(&own.key))
            {
                own.key = key.to_owned();
            }
        }
        written.sort_by_cached_key(|own| {
            let is_changed = self.find(&own.language, &own.key) != Some(&own.text);
            (is_changed, defaults.exists(&own.file))
        });
        let mut winners = BTreeMap::new();
        for own in written.into_iter().rev() {
            let place = (own.language.clone(), own.key.clone());
            let winner = winners.entry(place).or_insert_with(|| own.clone());
            if winner.text != own.text {
                let cause = format!("not used, since {} has this key too; keep one", winner.file);
                report.warn(&own.file, &own.key, cause);
            }
        }
        for ((language, key), own) in winners {
            let texts = self.texts.entry(language).or_default();
            texts.insert(key, own.text.clone());
            self.own.push(own);
        }
    }
}

/// Each language file's language and path.
fn sources(files: &Files, folder: &str) -> Vec<(String, String)> {
    let mut sources = Vec::new();
    for name in files.list(folder) {
        let path = format!("{folder}/{name}");
        let (language, paths) = match table_stem(&name).filter(|_| files.exists(&path)) {
            Some(stem) => (stem, vec![path]),
            None => {
                let inside = files.list(&path).into_iter();
                let tables = inside.filter(|file| table_stem(file).is_some());
                let paths = tables.map(|file| format!("{path}/{file}"));
                (&*name, paths.collect())
            }
        };
        if can_name_language(language) {
            sources.extend(paths.into_iter().map(|path| (locale_key(language), path)));
        }
    }
    sources
}

fn table_stem(name: &str) -> Option<&str> {
    let (stem, end) = name.rsplit_once('.')?;
    matches!(&*end.to_lowercase(), "yml" | "yaml" | "json").then_some(stem)
}

fn why_unread(folder: &str, path: &str) -> String {
    let inside = path.strip_prefix(folder).unwrap_or(path);
    let parts = Vec::from_iter(inside.split('/').skip(1));
    match (table_stem(path), &parts[..]) {
        (None, _) => "a language file's name ends in .yml or .json; rename or remove it".into(),
        (_, [language, _, _, ..]) => {
            format!("a language has no folders of its own; move it up to {folder}/{language}/")
        }
        _ => {
            let name = parts.first().copied().unwrap_or_default();
            format!("`{name}` names no language as `de` or `pt_br` do; rename or remove it")
        }
    }
}

fn read(files: &Files, path: &str, report: &mut Report) -> Vec<(String, String)> {
    let mut texts = Vec::new();
    if let Some(tree) = files.merged(path, report) {
        flatten(path, "", &tree, &mut texts, report);
    }
    texts
}

fn flatten(
    file: &str,
    key: &str,
    value: &Value,
    texts: &mut Vec<(String, String)>,
    report: &mut Report,
) {
    let lines = match value {
        Value::Null => return,
        Value::Object(map) => {
            for (name, value) in map {
                let key = format!("{key}.{}", lower(name.trim()));
                flatten(file, key.trim_start_matches('.'), value, texts, report);
            }
            return;
        }
        _ if key.is_empty() => return report.error(file, "", "expected keys with their texts"),
        Value::Array(lines) => lines.as_slice(),
        line => std::slice::from_ref(line),
    };
    match lines.iter().map(line_text).collect::<Option<Vec<_>>>() {
        Some(lines) => texts.push((key.to_owned(), lines.join("\n"))),
        None => report.error(file, key, "expected a text; put the line in quotes"),
    }
}

fn line_text(line: &Value) -> Option<String> {
    match line {
        Value::String(text) => Some(text.clone()),
        Value::Null => Some(String::new()),
        Value::Number(_) | Value::Bool(_) => Some(line.to_string()),
        Value::Array(_) | Value::Object(_) => None,
    }
}
