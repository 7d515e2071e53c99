//! One level becomes a map, with its waves and its scenery.

use rampart_campaign::{LEVELS_FOLDER, id_from};
use rampart_content::{Report, fold};
use rampart_defence::{Map, MapFile, SCENERY_FOLDER, SceneryEntry, WaveSource};

use crate::level_file::{Board, LevelFile};
use crate::target::{SUFFIX, map_with_id};
use crate::{Fate, Import, errors, stem, warnings, world};

impl Import<'_> {
    pub(crate) fn level(&mut self, file: &str, notes: &mut Vec<String>) -> Result<Fate, String> {
        let (mut id, mut told) = (id_from(stem(file))?, Vec::new());
        if map_with_id(&self.target.bundled, LEVELS_FOLDER, &id).is_some() {
            told.push(format!(
                "Rampart has a level `{id}`, so this one is `{id}{SUFFIX}`"
            ));
            id += SUFFIX;
        }
        if let Some(path) = map_with_id(&self.target.files, LEVELS_FOLDER, &id) {
            return Ok(Fate::Kept(path));
        }
        let (path, mut report) = (format!("{LEVELS_FOLDER}/{id}.json"), Report::default());
        let level = self.source.document::<Option<LevelFile>>(file, &mut report);
        let level = level.ok_or_else(|| errors(&report))?.ok_or("it is empty")?;
        told.extend(warnings(&report));
        let board = level.board(&mut told)?;
        let waves = level.waves_config_file.as_ref();
        let waves = self.find_waves(waves.ok_or("it has no `wavesConfigFile`")?)?;
        let mut map = MapFile {
            grid: board.grid(),
            waves: WaveSource::File(self.bring_waves(&waves)?),
            ..describe(&level, &mut told)
        };
        let files = &self.target.files;
        let checked = Map::from_file(map.clone(), files, &path, &self.rules, &mut report);
        if !checked.ok_or_else(|| errors(&report))?.is_enabled() {
            told.push("it is switched off, as it was in EternalTD".into());
        }
        match self.scenery(&level, &board, &id, &mut told) {
            Ok(scenery) => map.scenery = Some(scenery),
            Err(cause) => told.push(format!("its world is left behind: {cause}")),
        }
        let text = serde_json::to_string_pretty(&map).expect("a map is plain data") + "\n";
        self.target.create(&path, text.as_bytes())?;
        *notes = told;
        Ok(Fate::Imported(path))
    }

    fn scenery(
        &self,
        level: &LevelFile,
        board: &Board,
        id: &str,
        notes: &mut Vec<String>,
    ) -> Result<SceneryEntry, String> {
        let regions = world::find_regions(self.source_folder, level)?;
        let mut told = Vec::new();
        let schematic = world::capture(&regions, board, &mut told)?;
        let (file, bytes) = (format!("{id}.schem"), schematic.to_bytes()?);
        let path = format!("{SCENERY_FOLDER}/{file}");
        if !self.target.holds(&path, &bytes) {
            self.target.create(&path, &bytes)?;
        }
        notes.push(format!(
            "its world is now {path}, without entities or the contents of chests and signs"
        ));
        notes.extend(told);
        let offset = Some(schematic.offset);
        Ok(SceneryEntry { file, offset })
    }
}

/// All of a map but its board and its waves.
fn describe(level: &LevelFile, notes: &mut Vec<String>) -> MapFile {
    let lines = level.level_description.iter().map(|line| line.trim());
    let (scores, lines): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains("$highscore"));
    if !scores.is_empty() {
        notes.push("the description's lines on the high score are left behind".into());
    }
    if let Some(wave) = level.highscore_wave.filter(|&wave| wave > 0) {
        let player = level.highscore_player_name.as_deref().unwrap_or("no one");
        notes.push(format!(
            "the high score is left behind: wave {wave}, by {player}"
        ));
    }
    let environment = level.environment.as_deref().unwrap_or("NORMAL");
    if fold(environment) != "normal" {
        notes.push(format!(
            "the sky of {environment} is left behind: every arena has daylight"
        ));
    }
    let theme = if fold(environment) == "nether" {
        "volcano"
    } else {
        "meadow"
    };
    MapFile {
        name: level.level_name.clone(),
        description: Some(lines.join(" ")).filter(|it| !it.trim().is_empty()),
        theme: Some(theme.into()),
        enabled: level.is_enabled.filter(|is_enabled| !is_enabled),
        ..MapFile::default()
    }
}
