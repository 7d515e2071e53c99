//! A campaign's folder: `campaign.json`, a map for each level, and perhaps language files.

use std::sync::Arc;

use rampart_content::{Files, Report, fold, typed, unknown};
use rampart_defence::limits::STARTING_GOLD_MAX;
use rampart_defence::{Goal, Map, Rules, Setup, TowerKind, Victory};
use serde::Deserialize;
use serde_json::Value;

use crate::level::{first_id_from, id_from, is_switched_off, stem};
use crate::{Level, Rewards, Step, Texts, strays, tutorial};

const LEVELS_MAX: usize = 500;

/// Its name and description are as written: show them through `texts`.
#[derive(Debug, Clone)]
pub struct Campaign {
    /// From the name of its folder.
    pub id: String,
    pub name: String,
    pub description: String,
    /// Never empty. They are played in this order.
    pub levels: Vec<Arc<Level>>,
    pub texts: Texts,
    pub(crate) order: i32,
}

#[derive(Deserialize)]
struct CampaignFile {
    name: Option<String>,
    #[serde(default)]
    description: String,
    order: Option<i32>,
    #[serde(rename = "enabled")]
    _enabled: Option<bool>,
    /// Typed one by one, so that a fault in one level does not hide those in the next.
    levels: Vec<Value>,
}

#[derive(Deserialize)]
struct LevelEntry {
    id: Option<String>,
    map: String,
    title: Option<String>,
    #[serde(default)]
    intro: String,
    #[serde(default)]
    outro: String,
    starting_gold: Option<u32>,
    victory: Option<Victory>,
    #[serde(default)]
    victory_value: u32,
    victory_target: Option<String>,
    #[serde(default)]
    unlocked_buildings: Vec<String>,
    #[serde(default)]
    rewards: Value,
    #[serde(default)]
    reward_money: Value,
    #[serde(default)]
    repeat_rewards: Value,
    #[serde(default)]
    rewards_per_difficulty: Value,
    #[serde(default)]
    tutorial: Vec<Step>,
}

impl Campaign {
    pub const FILE_NAME: &str = "campaign.json";
    const ORDER_DEFAULT: i32 = 100;

    /// Reads the campaign in `folder`. `None` if any of it is broken, or if it is switched off.
    pub fn load(
        files: &Files,
        folder: &str,
        (rules, shared): (&Arc<Rules>, &Texts),
        report: &mut Report,
    ) -> Option<Self> {
        let path = &format!("{folder}/{}", Self::FILE_NAME);
        let value: Value = files.document(path, report)?;
        if is_switched_off(&value) {
            return None;
        }
        let file: CampaignFile = typed(path, "", &value, report)?;
        if !(1..=LEVELS_MAX).contains(&file.levels.len()) {
            report.error(
                path,
                "levels",
                format!("there must be 1 to {LEVELS_MAX} levels"),
            );
            return None;
        }
        let folder_name = last_name(folder);
        let id = id_from(folder_name).map_err(|cause| report.error(folder, "", cause));
        let error_count = report.error_count();
        let mut campaign = Self {
            id: id.ok()?,
            name: file.name.unwrap_or_else(|| folder_name.to_owned()),
            description: file.description,
            levels: Vec::new(),
            texts: shared.with_own(files, &format!("{folder}/lang"), report),
            order: file.order.unwrap_or(Self::ORDER_DEFAULT),
        };
        for (key, text) in [
            ("name", &campaign.name),
            ("description", &campaign.description),
        ] {
            campaign.texts.check(path, key, text, report);
        }
        for (index, entry) in file.levels.iter().enumerate() {
            let reader = LevelReader {
                campaign: &campaign,
                files,
                rules,
                folder,
                path,
                place: format!("levels[{index}]"),
            };
            let level = reader.read(entry, report);
            campaign.levels.extend(level.map(Arc::new));
        }
        let is_whole = campaign.levels.len() == file.levels.len();
        if !is_whole || report.error_count() > error_count {
            return None;
        }
        campaign.texts.check_translations(report);
        strays::name_in_campaign(files, folder, report);
        Some(campaign)
    }
}

/// Reads the entry at `place`, which follows the levels that `campaign` has so far.
struct LevelReader<'a> {
    campaign: &'a Campaign,
    files: &'a Files,
    rules: &'a Arc<Rules>,
    folder: &'a str,
    path: &'a str,
    place: String,
}

impl LevelReader<'_> {
    fn read(&self, entry: &Value, report: &mut Report) -> Option<Level> {
        let mut entry: LevelEntry = typed(self.path, &self.place, entry, report)?;
        let texts = &self.campaign.texts;
        let title = entry.title.as_deref().unwrap_or_default();
        for (key, text) in [
            ("title", title),
            ("intro", &entry.intro),
            ("outro", &entry.outro),
        ] {
            texts.check(self.path, &self.key(key), text, report);
        }
        let id = self.keep("id", self.id(&entry), report);
        let place = (self.path, &*self.key(""));
        let rewards = Rewards::read(
            place,
            [
                &entry.rewards,
                &entry.reward_money,
                &entry.repeat_rewards,
                &entry.rewards_per_difficulty,
            ],
            report,
        );
        let setup = self.setup(&entry, report)?;
        for (index, step) in entry.tutorial.iter_mut().enumerate() {
            let place = self.key(&format!("tutorial[{index}].text"));
            texts.check(self.path, &place, &step.text, report);
            self.keep(
                &format!("tutorial[{index}].tower"),
                step.find_tower(&setup.rules),
                report,
            )?;
            if let Err(cause) = step.check_areas(&setup) {
                let place = self.key(&format!("tutorial[{index}].areas"));
                report.warn(self.path, &place, format!("ignored, since {cause}"));
                step.areas.clear();
            }
        }
        if let Err((index, cause)) = tutorial::check(&entry.tutorial, &setup) {
            return self.keep(&format!("tutorial[{index}]"), Err(cause), report);
        }
        let plain = Level::of_map(stem(&entry.map).to_owned(), setup, texts.clone());
        let level = Level {
            id: id?,
            first_id: self.first_id(&entry),
            campaign: Some(self.campaign.id.clone()),
            title: entry.title.unwrap_or(plain.title),
            intro: entry.intro,
            outro: entry.outro,
            rewards,
            steps: entry.tutorial.into(),
            ..plain
        };
        level.check_rewards(self.path, &self.key("rewards"), report);
        level.check_wave_texts(self.path, &self.key("map"), report);
        Some(level)
    }

    fn id(&self, entry: &LevelEntry) -> Result<String, String> {
        let levels = &self.campaign.levels;
        let is_free = |id: &String| levels.iter().all(|level| level.id != *id);
        self.free_id(entry, id_from, is_free)
    }

    fn first_id(&self, entry: &LevelEntry) -> Option<String> {
        let levels = &self.campaign.levels;
        let is_free = |id: &String| levels.iter().all(|it| it.first_id.as_ref() != Some(id));
        self.free_id(entry, first_id_from, is_free).ok()
    }

    /// The default is the map's name, so that adding a level moves nobody's progress to another.
    fn free_id(
        &self,
        entry: &LevelEntry,
        id_from: fn(&str) -> Result<String, String>,
        is_free: impl Fn(&String) -> bool,
    ) -> Result<String, String> {
        let own = id_from(entry.id.as_deref().unwrap_or(stem(&entry.map)));
        let own = own.or_else(|cause| entry.id.as_ref().map_or(Ok("level".into()), |_| Err(cause)));
        let id = format!("{}/{}", id_from(last_name(self.folder))?, own?);
        match entry.id {
            _ if is_free(&id) => Ok(id),
            Some(_) => Err(format!("an earlier level already has the id `{id}`")),
            None => {
                let mut numbered = (2..).map(|number| format!("{id}-{number}"));
                Ok(numbered.find(is_free).expect("the numbers never end"))
            }
        }
    }

    fn setup(&self, entry: &LevelEntry, report: &mut Report) -> Option<Setup> {
        let path = self.keep("map", self.map_path(&entry.map), report)?;
        let map = Map::load(self.files, &path, self.rules, report)?;
        if !map.is_enabled() {
            let cause = "is switched off by its `enabled` or its wave file's `isEnabled`";
            return self.keep("map", Err(format!("`{}` {cause}", entry.map)), report);
        }
        let defaults = Setup::new(Arc::clone(self.rules), Arc::new(map));
        let unlocked = self.keep("unlocked_buildings", towers(entry, &defaults.rules), report);
        let setup = Setup {
            goal: Goal {
                victory: entry.victory.unwrap_or(Victory::Free),
                value: entry.victory_value.into(),
                target: entry.victory_target.clone(),
            },
            starting_gold: entry
                .starting_gold
                .map_or(defaults.starting_gold, u64::from),
            unlocked: unlocked?,
            ..defaults
        };
        if setup.starting_gold > STARTING_GOLD_MAX {
            let cause = format!("must be at most {STARTING_GOLD_MAX}");
            return self.keep("starting_gold", Err(cause), report);
        }
        let is_sound = setup.check_level(self.path, &self.key(""), report);
        is_sound.then_some(setup)
    }

    fn map_path(&self, written: &str) -> Result<String, String> {
        let written = written.trim();
        let leaves = || format!("`{written}` leaves the campaign's folder");
        if written.starts_with(['/', '\\']) || written.contains(':') {
            return Err(leaves());
        }
        let mut parts = Vec::new();
        for part in written.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop().ok_or_else(leaves)?),
                name => parts.push(name),
            }
        }
        let path = format!("{}/{}", self.folder, parts.join("/"));
        if self.files.links_out(self.folder, &path) {
            return Err(leaves());
        }
        if self.files.exists(&path) {
            return Ok(path);
        }
        let names = self.files.list(self.folder);
        let maps = names.iter().map(String::as_str);
        let maps =
            maps.filter(|&name| fold(name).ends_with(".json") && name != Campaign::FILE_NAME);
        Err(unknown("map file", written, maps))
    }

    fn key(&self, key: &str) -> String {
        format!("{}.{key}", self.place)
    }

    fn keep<T>(&self, key: &str, result: Result<T, String>, report: &mut Report) -> Option<T> {
        let noted = result.map_err(|cause| report.error(self.path, self.key(key), cause));
        noted.ok()
    }
}

fn last_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn towers(entry: &LevelEntry, rules: &Rules) -> Result<Vec<TowerKind>, String> {
    let names = entry.unlocked_buildings.iter();
    names
        .filter(|name| !name.trim().is_empty())
        .map(|name| rules.kind_named(name))
        .collect()
}
