//! Loading all content, whole, before any of it is used.

use std::any::Any;

use rampart_content::{Files, Languages, Report, Sources, typed, unknown};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::config::{General, read_tree};
use crate::module::{Running, routes_of};
use crate::{
    CONFIG_FILE, Catalogue, CommandForms, CommandRoute, Core, Feature, NamedWorld, Speech,
};

/// What a module loads with.
pub struct Loader<'a> {
    pub files: &'a Files,
    pub report: &'a mut Report,
    /// The problems of content that can be left out, such as one campaign. A start goes on
    /// without it, whereas a reload is refused.
    pub left_out: Report,
    pub core: Core,
    /// Every feature's items, once those that make items have loaded.
    pub catalogue: Catalogue,
    pub speech: Speech,
    pub forms: CommandForms,
    config: Value,
}

/// Everything that a start or a reload puts in force.
pub struct Loaded {
    /// The admin's files that it came from.
    pub sources: Sources,
    pub left_out: Report,
    pub core: Core,
    pub catalogue: Catalogue,
    pub speech: Speech,
    pub(crate) modules: Vec<Box<dyn Running>>,
}

impl Loader<'_> {
    /// One top-level section of config.yml.
    pub fn settings<T: DeserializeOwned>(&mut self, section: &str) -> Option<T> {
        typed(CONFIG_FILE, section, &self.config[section], self.report)
    }

    /// Has the worlds that config.yml names at `place` checked against those of the server.
    pub fn expect_worlds(&mut self, place: &str, names: &[String]) {
        self.core.named_worlds.extend(NamedWorld::all(place, names));
    }
}

impl Loaded {
    /// `None` if `report` has gained an error.
    pub fn read(files: &Files, features: &[Feature], report: &mut Report) -> Option<Self> {
        let files = &files.afresh();
        let config = read_tree(files, report);
        let general: Option<General> = typed(CONFIG_FILE, "general", &config["general"], report);
        let modules = typed(CONFIG_FILE, "modules", &config["modules"], report)?;
        let general = general?;
        check_world_name(&general.arena_world, report);
        let languages = Languages::load(files, "lang", report);
        check_language(&languages, &general.language, report);
        let speech = Speech::new(languages, &general.language);
        let mut loader = Loader {
            files,
            report,
            left_out: Report::default(),
            core: Core::new(general, modules),
            catalogue: Catalogue::default(),
            speech,
            forms: CommandForms::of(features),
            config,
        };
        let mut modules = Vec::from_iter(features.iter().map(|_| None));
        for makes_items in [true, false] {
            let slots = features.iter().zip(&mut modules);
            for (feature, module) in slots.filter(|it| it.0.makes_items == makes_items) {
                *module = (feature.load)(&mut loader);
            }
        }
        let modules: Option<Vec<_>> = modules.into_iter().collect();
        let Some(modules) = modules.filter(|_| !loader.report.has_errors()) else {
            loader.report.add_all(&loader.left_out);
            return None;
        };
        Some(Self {
            sources: files.take_sources(),
            left_out: loader.left_out,
            core: loader.core,
            catalogue: loader.catalogue,
            speech: loader.speech,
            modules,
        })
    }

    /// As [`Self::read`], but content that would be left out is an error too.
    pub fn read_whole(files: &Files, features: &[Feature], report: &mut Report) -> Option<Self> {
        let loaded = Self::read(files, features, report)?;
        report.add_all(&loaded.left_out);
        (!report.has_errors()).then_some(loaded)
    }

    pub fn module<M: Any>(&self) -> Option<&M> {
        let mut modules = self.modules.iter();
        modules.find_map(|module| (&**module as &dyn Any).downcast_ref())
    }

    /// Each command's usage, what it does, and its permission.
    pub fn commands(&self) -> Vec<[String; 3]> {
        let table = routes_of(&self.modules);
        let describe = |command: &CommandRoute| {
            let help = self.speech.render("en", &command.help());
            [command.usage(), help, command.permission.clone()]
        };
        table.commands.iter().map(describe).collect()
    }

    pub fn permissions(&self) -> Vec<rampart_protocol::PermissionSpec> {
        routes_of(&self.modules).permission_specs(&self.speech)
    }
}

fn check_world_name(name: &str, report: &mut Report) {
    let plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-');
    if name.is_empty() || !name.chars().all(plain) {
        let cause = "a world's name takes small letters, digits, `_` and `-`";
        report.error(CONFIG_FILE, "general.arena_world", cause);
    }
}

fn check_language(languages: &Languages, typed: &str, report: &mut Report) {
    let typed = typed.trim().to_lowercase();
    let first = |name: &str| name.split(['_', '-']).next().map(String::from);
    if !languages.names().any(|name| first(name) == first(&typed)) {
        let cause = unknown("language", &typed, languages.names());
        report.warn(CONFIG_FILE, "general.language", cause);
    }
}
