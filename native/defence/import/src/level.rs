//! One level becomes a map, with its waves and its scenery.

use rampart_campaign::{LEVELS_FOLDER, id_from};
use rampart_content::{Report, fold};
use rampart_defence::{Map, MapFile, SCENERY_FOLDER, SceneryEntry, WaveSource};

use crate::level_file::{Board, LevelFile};
use crate::remark::{Remark, errors, remark, warnings};
use crate::target::{SUFFIX, map_with_id};
use crate::{Fate, Import, stem, world};

impl Import<'_> {
    pub(crate) fn level(&mut self, file: &str, notes: &mut Vec<Remark>) -> Result<Fate, Remark> {
        let (mut id, mut told) = (id_from(stem(file))?, Vec::new());
        if map_with_id(&self.target.bundled, LEVELS_FOLDER, &id).is_some() {
            told.push(remark!("renamed", id = id, suffix = SUFFIX));
            id += SUFFIX;
        }
        let owner = self.owners.entry(id.clone()).or_insert_with(|| file.into());
        if owner != file {
            return Err(remark!("same_id", file = owner, id = id));
        }
        if let Some(path) = map_with_id(&self.target.files, LEVELS_FOLDER, &id) {
            return Ok(Fate::Kept(path));
        }
        let (path, mut report) = (format!("{LEVELS_FOLDER}/{id}.json"), Report::default());
        let level = self.source.document::<Option<LevelFile>>(file, &mut report);
        let level = level
            .ok_or_else(|| errors(&report))?
            .ok_or(remark!("empty"))?;
        told.extend(warnings(&report));
        let board = level.board(&mut told)?;
        let waves = level.waves_config_file.as_ref();
        let waves = self.find_waves(waves.ok_or(remark!("no_waves"))?)?;
        let mut map = MapFile {
            grid: board.grid(),
            waves: WaveSource::File(self.bring_waves(&waves)?),
            ..describe(&level, &mut told)
        };
        let files = &self.target.files;
        let checked = Map::from_file(map.clone(), files, &path, &self.rules, &mut report);
        if !checked.ok_or_else(|| errors(&report))?.is_enabled() {
            told.push(remark!("switched_off"));
        }
        match self.scenery(&level, &board, &id, &mut told) {
            Ok(scenery) => map.scenery = Some(scenery),
            Err(cause) => told.extend([remark!("world_left"), cause]),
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
        notes: &mut Vec<Remark>,
    ) -> Result<SceneryEntry, Remark> {
        let regions = world::find_regions(self.source_folder, level)?;
        let mut told = Vec::new();
        let schematic = world::capture(&regions, board, &mut told)?;
        let (file, bytes) = (format!("{id}.schem"), schematic.to_bytes()?);
        let path = format!("{SCENERY_FOLDER}/{file}");
        if !self.target.holds(&path, &bytes) {
            self.target.create(&path, &bytes)?;
        }
        notes.push(remark!("world_captured", path = path));
        notes.extend(told);
        let offset = Some(schematic.offset);
        Ok(SceneryEntry { file, offset })
    }
}

/// All of a map but its board and its waves.
fn describe(level: &LevelFile, notes: &mut Vec<Remark>) -> MapFile {
    let lines = level.level_description.iter().map(|line| line.trim());
    let (scores, lines): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains("$highscore"));
    if !scores.is_empty() {
        notes.push(remark!("score_lines"));
    }
    if let Some(wave) = level.highscore_wave.filter(|&wave| wave > 0) {
        let player = level.highscore_player_name.as_deref().unwrap_or("no one");
        notes.push(remark!("score", wave = wave, player = player));
    }
    let environment = level.environment.as_deref().unwrap_or("NORMAL");
    if fold(environment) != "normal" {
        notes.push(remark!("sky", environment = environment));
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
