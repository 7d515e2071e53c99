//! One playable level.

use std::sync::Arc;

use rampart_content::{Authored, Files, Report, fold, lower, peek, typed};
use rampart_defence::{Map, MapFile, Rules, Setup, Victory};
use serde::Deserialize;
use serde_json::Value;

use crate::{Difficulty, Rewards, Step, Texts, Week};

const ID_LETTERS_MAX: usize = 48;

/// Its texts are as their author wrote them, and may be empty: show them through [`Level::text`].
#[derive(Debug, Clone)]
pub struct Level {
    /// `meadow`, or `tutorial/level1` in a campaign, with `:easy` or `:hard` unless it is Normal.
    /// Progress and scores are kept under it.
    pub id: String,
    pub difficulty: Difficulty,
    /// The id that the first release gave it. It differs if a name has an accent apart from its
    /// letter, as macOS writes it: `café` was `cafe_`.
    pub(crate) first_id: Option<String>,
    pub campaign: Option<String>,
    pub title: String,
    /// A line for menus.
    pub description: String,
    /// The name of a weekly challenge's twist, which `description` then explains.
    pub twist: String,
    pub intro: String,
    pub outro: String,
    /// Ready to play, once it is given a seed. A weekly challenge has its seed.
    pub setup: Setup,
    pub rewards: Rewards,
    pub steps: Arc<[Step]>,
    pub texts: Texts,
    /// From the editor, and in no file. A game of it is not saved, and finishes nothing.
    pub is_preview: bool,
}

/// The keys of a file in `levels/` that are no part of its map, and so of no recorded game.
#[derive(Deserialize)]
struct LevelKeys {
    #[serde(default)]
    rewards: Value,
    #[serde(default)]
    reward_money: Value,
    #[serde(default)]
    repeat_rewards: Value,
    #[serde(default)]
    rewards_per_difficulty: Value,
}

impl Level {
    /// One of this level's texts, wave messages or enemy names, for a client locale.
    pub fn text(&self, locale: &str, written: &str) -> Authored {
        self.texts.resolve(locale, written)
    }

    /// Its title, with what sets it apart: Easy, Hard, or being the weekly challenge.
    pub fn name(&self, locale: &str) -> Authored {
        let title = self.text(locale, &self.title);
        let key = match self.difficulty {
            _ if self.week().is_some() => "i18n:weekly.name".to_owned(),
            Difficulty::Normal => return title,
            other => format!("i18n:difficulty.{}", other.id()),
        };
        Authored(format!("{} ({})", title.0, self.text(locale, &key).0))
    }

    /// The week whose challenge it is.
    pub fn week(&self) -> Option<Week> {
        Week::of_level(&self.id)
    }

    /// Its id on Normal.
    pub fn base_id(&self) -> &str {
        self.id.split_once(':').map_or(&self.id, |(base, _)| base)
    }

    /// Whether a player finishes it by leaving it, since it cannot be won.
    pub fn finishes_on_leaving(&self) -> bool {
        self.setup.goal.victory == Victory::Free
    }

    /// A level without story or rewards, named after its map or else its id.
    pub fn of_map(id: String, setup: Setup, texts: Texts) -> Self {
        let map = &setup.map.file;
        Self {
            title: map.name.clone().unwrap_or_else(|| id.clone()),
            description: map.description.clone().unwrap_or_default(),
            id,
            difficulty: Difficulty::Normal,
            first_id: None,
            campaign: None,
            twist: String::new(),
            intro: String::new(),
            outro: String::new(),
            setup,
            rewards: Rewards::default(),
            steps: Arc::default(),
            texts,
            is_preview: false,
        }
    }

    /// Reads the stand-alone level at `path`. `None` if it is broken or switched off.
    pub fn load(
        files: &Files,
        path: &str,
        (rules, texts): (&Arc<Rules>, &Texts),
        report: &mut Report,
    ) -> Option<Self> {
        let id = id_from(stem(path)).map_err(|cause| report.error(path, "", cause));
        let mut value: Value = files.document(path, report)?;
        if is_switched_off(&value) {
            return None;
        }
        let keys: Option<LevelKeys> = typed(path, "", &take_level_keys(&mut value), report);
        let file: MapFile = typed(path, "", &value, report)?;
        let map = Map::from_file(file, files, path, rules, report).filter(Map::is_enabled)?;
        let setup = Setup::new(Arc::clone(rules), Arc::new(map));
        let keys = keys?;
        let level = Self {
            rewards: Rewards::read(
                (path, ""),
                [
                    &keys.rewards,
                    &keys.reward_money,
                    &keys.repeat_rewards,
                    &keys.rewards_per_difficulty,
                ],
                report,
            ),
            first_id: first_id_from(stem(path)).ok(),
            ..Self::of_map(id.ok()?, setup, texts.clone())
        };
        texts.check(path, "name", &level.title, report);
        texts.check(path, "description", &level.description, report);
        level.check_wave_texts(path, "", report);
        level.setup.check_level(path, "", report).then_some(level)
    }

    pub(crate) fn check_wave_texts(&self, file: &str, place: &str, report: &mut Report) {
        let towers = self.setup.kinds().map(|kind| self.setup.rules.tower(kind));
        let of_towers = towers.flat_map(|it| it.name.iter().chain(&it.description));
        for text in self
            .setup
            .map
            .wave_texts()
            .chain(of_towers.map(String::as_str))
        {
            self.texts.check(file, place, text, report);
        }
    }

    pub(crate) fn check_rewards(&self, file: &str, place: &str, report: &mut Report) {
        if !self.rewards.is_empty() && self.finishes_on_leaving() {
            report.warn(file, place, "never given, since this level cannot be won");
        }
    }

    /// False for free play, and for waves that end in sudden death.
    pub fn can_be_won(&self) -> bool {
        match self.setup.goal.victory {
            Victory::Free => false,
            Victory::ClearWaves => !self.setup.map.waves.has_sudden_death(),
            _ => true,
        }
    }
}

fn take_level_keys(file: &mut Value) -> Value {
    let Value::Object(keys) = file else {
        return Value::Null;
    };
    let is_level_key = |key: &str| {
        matches!(
            &*fold(key),
            "rewards" | "rewardmoney" | "repeatrewards" | "rewardsperdifficulty"
        )
    };
    let entries = std::mem::take(keys).into_iter();
    let (taken, kept) = entries.partition(|(key, _)| is_level_key(key));
    *keys = kept;
    Value::Object(taken)
}

/// `{"enabled": false}` is enough to hide a bundled level or campaign, so it is read first.
pub(crate) fn is_switched_off(file: &Value) -> bool {
    #[derive(Deserialize)]
    struct Switch {
        enabled: Option<bool>,
    }
    let switch: Option<Switch> = peek(file);
    switch.is_some_and(|switch| switch.enabled == Some(false))
}

/// The name of a file, without its folder and its extension.
pub(crate) fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A name as one word of a command: in lower case, with `_` for spaces and signs.
pub fn id_from(name: &str) -> Result<String, String> {
    as_word(&lower(name.trim()))
}

/// As [`id_from`] was in the first release, which took an accent on its own for a sign.
pub(crate) fn first_id_from(name: &str) -> Result<String, String> {
    as_word(&name.trim().to_lowercase())
}

fn as_word(name: &str) -> Result<String, String> {
    if !(1..=ID_LETTERS_MAX).contains(&name.chars().count()) {
        return Err(format!("an id has 1 to {ID_LETTERS_MAX} letters: `{name}`"));
    }
    let is_foreign = |letter: char| !letter.is_alphanumeric() && letter != '-';
    Ok(name.replace(is_foreign, "_"))
}
