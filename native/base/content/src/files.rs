//! Where content comes from: the bundled defaults, with an admin's folder laid over them.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::layer::{Embedded, Layer, Sources, on_disk};
use crate::parse::{is_json, parse_own_yaml};
use crate::unread::{ReadLog, is_hidden};
use crate::{Problem, Report, fold, parse_json, parse_own_json, parse_yaml, typed};

/// Paths are relative, with `/` between their parts.
#[derive(Debug, Clone)]
pub struct Files {
    defaults: Option<Arc<Layer>>,
    own: Vec<Layer>,
    /// The folder that a copy was made of, which alone has the files that are not text.
    original: Option<PathBuf>,
    pub(crate) read_log: ReadLog,
}

impl Files {
    pub fn embedded(files: Vec<(String, &'static [u8])>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| {
            let tree = OnceLock::new();
            (path, Embedded { bytes, tree })
        });
        Self::of(Layer::Embedded(files.collect()))
    }

    pub fn defaults_in(folder: impl Into<PathBuf>) -> Self {
        Self::of(Layer::Folder(folder.into()))
    }

    fn of(defaults: Layer) -> Self {
        Self {
            defaults: Some(defaults.into()),
            own: Vec::new(),
            original: None,
            read_log: ReadLog::default(),
        }
    }

    pub fn overridden_by(mut self, folder: impl Into<PathBuf>) -> Self {
        self.own.push(Layer::Folder(folder.into()));
        self.afresh()
    }

    /// With a copy of an admin's files in place of their folder.
    pub fn overridden_by_copy(mut self, copy: Sources) -> Self {
        self.own.push(Layer::Copy(copy.into()));
        self.afresh()
    }

    /// Has [`Self::binary`] look in `folder`, though the texts come from a copy.
    pub fn with_binaries_in(mut self, folder: impl Into<PathBuf>) -> Self {
        self.original = Some(folder.into());
        self
    }

    /// Where an admin's file lies that is not text, such as a schematic. It counts as read.
    pub fn binary(&self, path: &str) -> Option<PathBuf> {
        let file = on_disk(self.folder().or(self.original.as_deref())?, path);
        self.pass_over(path);
        file.is_file().then_some(file)
    }

    /// The defaults alone, and the admin's files alone.
    pub fn split(&self) -> (Self, Self) {
        let (mut defaults, mut own) = (self.clone(), self.clone());
        (defaults.own, own.defaults) = (Vec::new(), None);
        (defaults, own)
    }

    /// The admin's folder.
    pub fn folder(&self) -> Option<&Path> {
        self.own.last()?.root()
    }

    pub fn exists(&self, path: &str) -> bool {
        self.layers().any(|layer| layer.has(path))
    }

    /// Whether a symbolic link takes `path` out of `folder`.
    pub fn links_out(&self, folder: &str, path: &str) -> bool {
        self.layers().filter_map(Layer::root).any(|root| {
            let real = |name| on_disk(root, name).canonicalize().ok();
            let both = real(folder).zip(real(path));
            both.is_some_and(|(folder, path)| !path.starts_with(folder))
        })
    }

    /// The names of the files and folders in `folder`, sorted, without hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let names = self.layers().flat_map(|layer| layer.list(folder));
        let names: BTreeSet<_> = names.filter(|name| !is_hidden(name)).collect();
        names.into_iter().collect()
    }

    /// The admin's copy of a file, or else the default.
    pub fn text(&self, path: &str) -> Result<String, Problem> {
        Ok(self.top_copy(path)?.1)
    }

    /// A JSON or YAML file that stands alone, such as a map: the admin's copy replaces it whole.
    pub fn document<T: DeserializeOwned>(&self, path: &str, report: &mut Report) -> Option<T> {
        let (layer, text) = report.keep(self.top_copy(path))?;
        typed(path, "", &parse(layer, path, &text, report)?, report)
    }

    /// A table: the admin's copy overrides it key by key, so that new keys get their defaults.
    pub fn table<T: DeserializeOwned>(&self, path: &str, report: &mut Report) -> Option<T> {
        let value = self.merged(path, report)?;
        if value.is_null() && !self.exists(path) {
            return report.keep(Err(missing(path)));
        }
        typed(path, "", &value, report)
    }

    /// Every copy of a file as one tree, which is null if there is none. Keys merge, and a list
    /// replaces a list.
    pub fn merged(&self, path: &str, report: &mut Report) -> Option<Value> {
        let mut merged = Value::Null;
        for layer in self.layers() {
            if let Some(text) = report.keep(self.read(layer, path))? {
                merge(&mut merged, parse(layer, path, &text, report)?);
            }
        }
        Some(merged)
    }

    fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.defaults.as_deref().into_iter().chain(&self.own)
    }

    fn top_copy(&self, path: &str) -> Result<(&Layer, String), Problem> {
        for layer in self.layers().rev() {
            if let Some(text) = self.read(layer, path)? {
                return Ok((layer, text));
            }
        }
        Err(missing(path))
    }

    fn read(&self, layer: &Layer, path: &str) -> Result<Option<String>, Problem> {
        let text = layer.text(path);
        match &text {
            _ if layer.root().is_none() || layer.root() != self.folder() => {}
            Ok(None) => {}
            Ok(Some(text)) => self.note_read(path, text),
            Err(problem) => self.pass_over(&problem.file),
        }
        text
    }
}

fn missing(path: &str) -> Problem {
    Problem::error(path, "", "there is no such file")
}

/// The embedded files skip the search for slips, which the tests make on their sources.
fn parse(layer: &Layer, path: &str, text: &str, report: &mut Report) -> Option<Value> {
    match (layer, is_json(path)) {
        (Layer::Embedded(files), is_json) => {
            let parse = if is_json { parse_json } else { parse_yaml };
            report.keep(files[path].tree.get_or_init(|| parse(path, text)).clone())
        }
        (_, true) => parse_own_json(path, text, report),
        (_, false) => parse_own_yaml(path, text, report),
    }
}

/// Lays `over` on `base`: keys merge in any spelling, and any other value replaces.
pub fn merge(base: &mut Value, over: Value) {
    match (base, over) {
        (_, Value::Null) => {}
        (Value::Object(base), Value::Object(over)) => {
            let known: HashMap<_, _> = base.keys().map(|key| (fold(key), key.clone())).collect();
            for (key, value) in over {
                let respelt = known.get(&fold(&key)).filter(|_| !base.contains_key(&key));
                let key = respelt.cloned().unwrap_or(key);
                merge(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (base, over) => *base = over,
    }
}
