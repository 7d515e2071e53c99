//! Every level of a server, and which of them a player may enter.

use std::collections::BTreeMap;
use std::sync::Arc;

use rampart_content::{Files, Report, lower, variant_named};
use rampart_defence::Rules;

use crate::difficulty::Difficulties;
use crate::{Campaign, Difficulty, Factors, FormerIds, Level, Texts, former_ids, id_from, strays};

pub const CAMPAIGNS_FOLDER: &str = "campaigns";
pub const LEVELS_FOLDER: &str = "levels";

#[derive(Debug, Clone, Default)]
pub struct Catalogue {
    campaigns: Vec<Campaign>,
    stand_alone: Vec<Arc<Level>>,
    former_ids: FormerIds,
    texts: Texts,
    /// Absent if their file is broken.
    difficulties: Option<Difficulties>,
    /// The levels on Easy and Hard, by their ids.
    variants: BTreeMap<String, Arc<Level>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Locked,
    Open,
    /// It may be played again.
    Finished,
}

impl Catalogue {
    /// A broken campaign or level is reported and left out, and the others are kept.
    pub fn load(files: &Files, rules: &Arc<Rules>, report: &mut Report) -> Self {
        let error_count = report.error_count();
        let context = (rules, &Texts::load(files, report));
        let mut catalogue = Self {
            texts: context.1.clone(),
            ..Self::default()
        };
        let mut owners = BTreeMap::new();
        for folder in paths_in(files, CAMPAIGNS_FOLDER) {
            // A stray file or a closed folder is named further down.
            let is_empty = files.list(&folder).is_empty();
            if files.exists(&folder) || is_empty {
                continue;
            }
            if !files.exists(&format!("{folder}/{}", Campaign::FILE_NAME)) {
                let mend = strays::campaign_file_mend(files, &folder);
                let cause = format!("left out, since it has no campaign.json{mend}");
                report.warn(&folder, "", cause);
            } else if let Some(campaign) = Campaign::load(files, &folder, context, report)
                && claim(&mut owners, &campaign.id, &folder, report)
            {
                catalogue.campaigns.push(campaign);
            }
            files.pass_over(&folder);
        }
        owners.clear();
        for path in paths_in(files, LEVELS_FOLDER) {
            if path.to_lowercase().ends_with(".json")
                && let Some(level) = Level::load(files, &path, context, report)
                && claim(&mut owners, &level.id, &path, report)
            {
                catalogue.stand_alone.push(Arc::new(level));
            }
        }
        let levels = Vec::from_iter(catalogue.levels().cloned());
        catalogue.former_ids = former_ids::find(files, &levels);
        catalogue.sort_stand_alone();
        strays::name_all(files, report.error_count() == error_count, report);
        catalogue.campaigns.sort_by_key(|campaign| campaign.order);
        catalogue.difficulties = Difficulties::load(files, report);
        for level in &levels {
            catalogue.add_variants(level, report);
        }
        catalogue
    }

    /// Adds a stand-alone level, in place of any that has its id.
    pub fn add(&mut self, level: Level, report: &mut Report) {
        self.add_variants(&level, report);
        self.stand_alone.retain(|other| other.id != level.id);
        self.stand_alone.push(Arc::new(level));
        self.sort_stand_alone();
    }

    fn add_variants(&mut self, level: &Level, report: &mut Report) {
        let table = self.difficulties.iter();
        for variant in table.flat_map(|it| it.variants(level, report)) {
            self.variants.insert(variant.id.clone(), Arc::new(variant));
        }
    }

    fn sort_stand_alone(&mut self) {
        let rank = |level: &Arc<Level>| (level.setup.map.waves.last(), level.id.clone());
        self.stand_alone.sort_by_cached_key(rank);
    }

    /// By their `order`, then by the names of their folders.
    pub fn campaigns(&self) -> &[Campaign] {
        &self.campaigns
    }

    /// The shortest first.
    pub fn stand_alone(&self) -> &[Arc<Level>] {
        &self.stand_alone
    }

    /// The stand-alone levels, then those of each campaign, on Normal.
    pub fn levels(&self) -> impl Iterator<Item = &Arc<Level>> {
        let in_campaigns = self.campaigns.iter().flat_map(|campaign| &campaign.levels);
        self.stand_alone.iter().chain(in_campaigns)
    }

    /// Each level at each of its difficulties.
    pub fn levels_at_all_difficulties(&self) -> impl Iterator<Item = &Arc<Level>> {
        self.levels().chain(self.variants.values())
    }

    /// The same level at that difficulty, if it is offered.
    pub fn at(&self, level: &Level, difficulty: Difficulty) -> Option<&Arc<Level>> {
        let id = difficulty.level_id(level.base_id());
        let on_normal = || self.levels().find(|it| it.id == id);
        self.variants.get(&id).or_else(on_normal)
    }

    pub fn factors(&self, difficulty: Difficulty) -> Factors {
        let table = self.difficulties.as_ref();
        table
            .and_then(|it| it.factors(difficulty))
            .unwrap_or_default()
    }

    /// The plugin's own language files.
    pub fn texts(&self) -> &Texts {
        &self.texts
    }

    pub fn former_ids(&self) -> &FormerIds {
        &self.former_ids
    }

    /// The level with this id or former id, in any letter case, and perhaps a difficulty after a colon.
    pub fn level(&self, typed: &str) -> Option<&Arc<Level>> {
        if let Some((base, suffix)) = typed.split_once(':') {
            return self.at(self.level(base)?, variant_named("", suffix).ok()?);
        }
        let id = lower(typed.trim());
        let with = |id: &String| self.levels().find(|level| level.id == *id);
        with(&id).or_else(|| with(self.former_ids.get(typed).or(self.former_ids.get(&id))?))
    }

    /// The campaign with this id, in any letter case.
    pub fn campaign(&self, typed: &str) -> Option<&Campaign> {
        let id = id_from(typed).ok()?;
        self.campaigns.iter().find(|campaign| campaign.id == id)
    }

    /// The level that must be finished before this one opens.
    pub fn before(&self, level: &Level) -> Option<&Arc<Level>> {
        let (levels, index) = self.place_of(level)?;
        levels.get(index.checked_sub(1)?)
    }

    /// The level that finishing this one opens, at the same difficulty.
    pub fn after(&self, level: &Level) -> Option<&Arc<Level>> {
        let (levels, index) = self.place_of(level)?;
        let next = levels.get(index + 1)?;
        self.at(next, level.difficulty).or(Some(next))
    }

    /// `has_finished` says whether the player has finished the level with an id. A finish
    /// at any difficulty opens the next level at all of them.
    pub fn access(&self, level: &Level, has_finished: impl Fn(&str) -> bool) -> Access {
        let is_passed = |level: &Level| {
            let mut ids = Difficulty::ALL
                .iter()
                .map(|it| it.level_id(level.base_id()));
            ids.any(|id| has_finished(&id))
        };
        match self.before(level) {
            _ if is_passed(level) => Access::Finished,
            Some(before) if !is_passed(before) => Access::Locked,
            _ => Access::Open,
        }
    }

    fn place_of(&self, level: &Level) -> Option<(&[Arc<Level>], usize)> {
        let levels = &self.campaign(level.campaign.as_deref()?)?.levels;
        let index = levels
            .iter()
            .position(|other| other.id == level.base_id())?;
        Some((levels, index))
    }
}

fn paths_in(files: &Files, folder: &'static str) -> impl Iterator<Item = String> {
    let names = files.list(folder).into_iter();
    names.map(move |name| format!("{folder}/{name}"))
}

/// Two names that differ only in case or signs would share their players' progress.
fn claim(owners: &mut BTreeMap<String, String>, id: &str, path: &str, report: &mut Report) -> bool {
    let owner = owners.entry(id.into()).or_insert_with(|| path.into());
    if owner != path {
        report.error(
            path,
            "",
            format!("{owner} already has the id `{id}`; rename one"),
        );
    }
    owner == path
}
