//! A map as its file has it.

use garde::Validate;
use rampart_content::{Files, Report, check_ranges, must_be};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::limits::AMOUNT_MAX;
use crate::waves::{WaveFile, parse_list};
use crate::{EnemyRules, SceneryEntry, Square, WaveMessages};

/// Only `grid` and `waves` are required.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct MapFile {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// The look of the arena.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// What stands round the board. The rules never look at it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenery: Option<SceneryEntry>,
    /// A map that is switched off is valid, but nobody can join it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    pub grid: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub castle_health: Option<u32>,
    /// For a game whose campaign or scenario names none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starting_gold: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub strongholds: Vec<StrongholdEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chests: Vec<ChestEntry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[garde(inner(custom(must_be(1..=AMOUNT_MAX))))]
    pub base_amount: Option<u32>,
    pub waves: WaveSource,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sudden_death_waves: Vec<String>,
    #[serde(default, skip_serializing_if = "WaveMessages::is_empty")]
    pub prewave_messages: WaveMessages,
    #[serde(default, skip_serializing_if = "WaveMessages::is_empty")]
    pub wave_messages: WaveMessages,
    /// Laid over the content. A map that is ready to play has them in [`crate::Map::rules`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Value>,
}

/// Details for an `F` of the grid.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StrongholdEntry {
    pub at: Square,
    #[serde(rename = "type", default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub health: Option<f64>,
}

/// Details for a `$` of the grid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChestEntry {
    pub at: Square,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gold: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum WaveSource {
    Entries(Vec<String>),
    /// The name of a wave file, beside the map or in `waves/`.
    File(String),
}

impl Default for WaveSource {
    fn default() -> Self {
        Self::Entries(Vec::new())
    }
}

impl TryFrom<Value> for WaveSource {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let line = |(index, line)| match line {
            Value::String(line) => Ok(line),
            Value::Null => Ok(String::new()),
            other => Err(format!(
                "entry {index} should be a text such as \"wave=1:entityType=ZOMBIE\", not {other}"
            )),
        };
        match value {
            Value::String(name) => Ok(Self::File(name)),
            Value::Array(lines) => {
                let lines = lines.into_iter().enumerate().map(line);
                lines.collect::<Result<_, _>>().map(Self::Entries)
            }
            _ => Err("expected a list of wave entries or the name of a wave file".to_owned()),
        }
    }
}

impl From<WaveSource> for Value {
    fn from(source: WaveSource) -> Self {
        match source {
            WaveSource::Entries(lines) => lines.into(),
            WaveSource::File(name) => name.into(),
        }
    }
}

impl WaveFile {
    /// Its entries are read here as well as in a map, so that a fault is named where it is written.
    pub fn load(
        files: &Files,
        path: &str,
        rules: &EnemyRules,
        report: &mut Report,
    ) -> Option<Self> {
        let mut file: Self = files.document(path, report)?;
        for (key, messages) in [
            ("prewaveMessages", &mut file.prewave_messages),
            ("waveMessages", &mut file.wave_messages),
        ] {
            messages.report_dropped(path, key, report);
        }
        let listed = parse_list((path, "waveEntities"), &file.wave_entities, rules, report);
        let place = (path, "suddenDeathWaveEntities");
        parse_list(place, &file.sudden_death_wave_entities, rules, report)?;
        super::check_waves((path, "waveEntities"), &listed?, report)?;
        check_ranges(&file, path, "", report).then_some(file)
    }
}

impl MapFile {
    /// Copies in the wave file at `path`, so that the map stands alone. The map's own keys win.
    pub(super) fn take_in(
        &mut self,
        files: &Files,
        path: &str,
        rules: &EnemyRules,
        report: &mut Report,
    ) -> Option<()> {
        let file = WaveFile::load(files, path, rules, report)?;
        self.waves = WaveSource::Entries(file.wave_entities);
        self.base_amount = self.base_amount.or(file.base_mob_amount);
        if file.is_enabled == Some(false) {
            self.enabled = Some(false);
        }
        if self.sudden_death_waves.is_empty() {
            self.sudden_death_waves = file.sudden_death_wave_entities;
        }
        self.prewave_messages.extend(file.prewave_messages);
        self.wave_messages.extend(file.wave_messages);
        Some(())
    }
}

/// The path of the file that `from` calls `name`: beside it, or else in one of `folders`.
pub(crate) fn locate(files: &Files, from: &str, name: &str, folders: &[&str]) -> Option<String> {
    let name = name.trim().replace('\\', "/");
    let name = name.trim_start_matches("./");
    let beside = from.rfind(['/', '\\']).map_or("", |end| &from[..=end]);
    let is_absolute = std::path::Path::new(name).is_absolute();
    let first = if is_absolute { "" } else { beside };
    let folders = std::iter::once(&first).chain(folders);
    let mut paths = folders.map(|folder| format!("{folder}{name}"));
    paths.find(|path| files.exists(path))
}
