//! A map that is ready to play.

mod file;
mod scenery;

use std::sync::Arc;

use rampart_content::{Files, Report, check_ranges, suggest};

pub(crate) use file::locate;
pub use file::{ChestEntry, MapFile, StrongholdEntry, WaveSource};
pub use scenery::{SCENERY_FOLDER, SceneryEntry};

use crate::limits::HEALTH_MAX;
use crate::waves::{BASE_AMOUNT_DEFAULT, WaveList, parse_list};
use crate::{EnemyRules, Field, Grid, Rules, Square, Terrain, Waves};

const STRONGHOLD_KIND_DEFAULT: &str = "stronghold";

#[derive(Debug, Clone, PartialEq)]
pub struct Map {
    /// The map as written, with its wave file copied in.
    pub file: MapFile,
    pub grid: Grid,
    pub castle_health: u32,
    /// Spawns and strongholds, row by row. Enemies come from each in turn.
    pub spawns: Vec<Square>,
    pub strongholds: Vec<Stronghold>,
    pub chests: Vec<Chest>,
    pub waves: Waves,
    /// The ways across the empty board, which are also those of flying enemies.
    pub open_field: Field,
    /// The content with its own `rules` laid over it, if it has any.
    pub rules: Option<Arc<Rules>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Stronghold {
    pub at: Square,
    /// As the map spells it, such as `GOBLIN_TENT`.
    pub kind: String,
    /// Razed at 0.
    pub health: f64,
    pub health_max: f64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chest {
    pub at: Square,
    pub gold: u64,
    pub opened: bool,
}

/// Where a map is written: its file, and what leads to its keys there, such as `map.`.
#[derive(Clone, Copy)]
pub(crate) struct Origin<'a> {
    pub(crate) file: &'a str,
    pub(crate) prefix: &'a str,
}

impl Origin<'_> {
    pub(crate) fn place(self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    fn refuse<T>(self, key: &str, cause: &str, report: &mut Report) -> Option<T> {
        report.error(self.file, self.place(key), cause);
        None
    }
}

impl Map {
    /// Reads the map file at `path`.
    pub fn load(files: &Files, path: &str, rules: &Rules, report: &mut Report) -> Option<Self> {
        Self::from_file(files.document(path, report)?, files, path, rules, report)
    }

    /// Checks a map that is, or will be, saved at `path`. Its wave file and its scenery may not
    /// lie outside the map's folder, `waves/` or `scenery/`.
    pub fn from_file(
        mut file: MapFile,
        files: &Files,
        path: &str,
        rules: &Rules,
        report: &mut Report,
    ) -> Option<Self> {
        let origin = Origin {
            file: path,
            prefix: "",
        };
        let waves = match &file.waves {
            WaveSource::File(name) => Some(("waves", name)),
            WaveSource::Entries(_) => None,
        };
        let scenery = file.scenery.as_ref().map(|it| ("scenery.file", &it.file));
        for (key, name) in waves.into_iter().chain(scenery) {
            let name = name.trim();
            let climbs = name.split(['/', '\\']).any(|part| part == "..");
            if climbs || name.starts_with(['/', '\\']) || name.contains(':') {
                let cause = format!("`{name}` leaves the map's folder");
                return origin.refuse(key, &cause, report);
            }
        }
        if let Some(scenery) = &mut file.scenery {
            scenery.locate(files, path);
        }
        Self::build(file, files, origin, rules, report)
    }

    pub fn is_enabled(&self) -> bool {
        self.file.enabled != Some(false)
    }

    /// The messages of its waves, and the names of its enemies.
    pub fn wave_texts(&self) -> impl Iterator<Item = &str> {
        let (file, waves) = (&self.file, &self.waves);
        let entries = waves.listed.values().chain(waves.sudden_death.values());
        let names = entries.flatten().filter_map(|entry| entry.name.as_deref());
        names.chain(file.prewave_messages.all().chain(file.wave_messages.all()))
    }

    pub(crate) fn build(
        mut file: MapFile,
        files: &Files,
        origin: Origin,
        rules: &Rules,
        report: &mut Report,
    ) -> Option<Self> {
        let own_rules = match file.rules.take() {
            Some(own) => {
                Some(rules.overridden(own, files, (origin.file, &origin.place("rules")), report)?)
            }
            None => None,
        };
        let rules = &own_rules.as_ref().unwrap_or(rules).enemies;
        let grid = Grid::parse(origin.file, &origin.place("grid"), &file.grid, report);
        let waves = read_waves(&mut file, files, origin, rules, report);
        let grid = grid?;
        let open_field = Field::new(&grid, []);
        let spawns = read_spawns(&grid, &open_field, origin, report);
        let strongholds = read_strongholds(&file, &grid, origin, rules, report);
        let chests = read_chests(&file, &grid, origin, rules, report);
        if file.castle_health == Some(0) {
            return origin.refuse("castle_health", "must be at least 1", report);
        }
        Some(Self {
            castle_health: file.castle_health.unwrap_or(rules.castle_health),
            spawns: spawns?,
            strongholds: strongholds?,
            chests: chests?,
            waves: waves?,
            file,
            grid,
            open_field,
            rules: own_rules.map(Arc::new),
        })
    }
}

fn read_waves(
    file: &mut MapFile,
    files: &Files,
    origin: Origin,
    rules: &EnemyRules,
    report: &mut Report,
) -> Option<Waves> {
    let lines = match file.waves.clone() {
        WaveSource::Entries(lines) => lines,
        WaveSource::File(name) => {
            let Some(path) = locate(files, origin.file, &name, &["waves/"]) else {
                let known = files.list("waves");
                let meant = suggest(&name, known.iter().map(String::as_str));
                let mend = meant.map_or_else(String::new, |it| format!("; did you mean `{it}`?"));
                let cause =
                    format!("there is no wave file `{name}` beside this file or in waves/{mend}");
                return origin.refuse("waves", &cause, report);
            };
            file.take_in(files, &path, rules, report)?;
            return read_waves(file, files, origin, rules, report);
        }
    };
    let [waves, sudden] = ["waves", "sudden_death_waves"].map(|key| origin.place(key));
    let listed = parse_list((origin.file, &waves), &lines, rules, report);
    let sudden_death = parse_list(
        (origin.file, &sudden),
        &file.sudden_death_waves,
        rules,
        report,
    );
    check_ranges(
        file,
        origin.file,
        origin.prefix.trim_end_matches('.'),
        report,
    )
    .then_some(())?;
    check_waves((origin.file, &waves), listed.as_ref()?, report)?;
    for (key, messages) in [
        ("prewave_messages", &mut file.prewave_messages),
        ("wave_messages", &mut file.wave_messages),
    ] {
        messages.report_dropped(origin.file, &origin.place(key), report);
        if let Some(wave) = messages.skipped_wave(listed.as_ref()?) {
            let cause = format!("the message of wave {wave} is never told: no entry has that wave");
            report.warn(origin.file, origin.place(key), cause);
        }
    }
    Some(Waves {
        listed: listed?,
        sudden_death: sudden_death?,
        base_amount: file.base_amount.unwrap_or(BASE_AMOUNT_DEFAULT),
    })
}

fn check_waves((file, place): (&str, &str), list: &WaveList, report: &mut Report) -> Option<()> {
    if list.is_empty() {
        report.error(file, place, "there must be at least one wave entry");
        return None;
    }
    let mut pairs = list.keys().zip(list.keys().skip(1));
    if let Some((before, after)) = pairs.find(|&(before, after)| before + 1 != *after) {
        let cause = format!("wave {} has no entry: wave {after} comes next", before + 1);
        report.warn(file, place, cause);
    }
    Some(())
}

fn read_spawns(
    grid: &Grid,
    field: &Field,
    origin: Origin,
    report: &mut Report,
) -> Option<Vec<Square>> {
    let spawning =
        |(at, terrain)| matches!(terrain, Terrain::Spawn | Terrain::Stronghold).then_some(at);
    let spawns: Vec<_> = grid.squares().filter_map(spawning).collect();
    let cause = if spawns.is_empty() {
        "there is no spawn: mark one with S, or a stronghold with F".to_owned()
    } else if grid.squares_of(Terrain::Castle).next().is_none() {
        "there is no castle: mark one with C".to_owned()
    } else if let Some(at) = spawns.iter().find(|&&at| field.steps(at).is_none()) {
        format!("no path leads from the spawn at {at} to the castle")
    } else {
        return Some(spawns);
    };
    origin.refuse("grid", &cause, report)
}

fn read_strongholds(
    file: &MapFile,
    grid: &Grid,
    origin: Origin,
    rules: &EnemyRules,
    report: &mut Report,
) -> Option<Vec<Stronghold>> {
    let squares: Vec<_> = file.strongholds.iter().map(|entry| entry.at).collect();
    let key = "strongholds";
    let described = match_entries(grid, Terrain::Stronghold, &squares, (origin, key), report)?;
    let stronghold = |(at, index): (Square, Option<usize>)| {
        let entry = index.map(|index| &file.strongholds[index]);
        let health = entry.and_then(|entry| entry.health);
        let health = health.unwrap_or(rules.stronghold_health);
        if !(0.001..=HEALTH_MAX).contains(&health) {
            let key = format!("{key}[{}].health", index.unwrap_or_default());
            return origin.refuse(&key, "must be from 0.001 to 1e30", report);
        }
        let kind = entry.and_then(|entry| entry.kind.as_deref()).map(str::trim);
        let kind = kind.filter(|kind| !kind.is_empty());
        Some(Stronghold {
            at,
            kind: kind.unwrap_or(STRONGHOLD_KIND_DEFAULT).to_owned(),
            health,
            health_max: health,
        })
    };
    described.into_iter().map(stronghold).collect()
}

fn read_chests(
    file: &MapFile,
    grid: &Grid,
    origin: Origin,
    rules: &EnemyRules,
    report: &mut Report,
) -> Option<Vec<Chest>> {
    let squares: Vec<_> = file.chests.iter().map(|entry| entry.at).collect();
    let described = match_entries(grid, Terrain::Chest, &squares, (origin, "chests"), report)?;
    let chest = |(at, index): (Square, Option<usize>)| {
        let gold = index.and_then(|index| file.chests[index].gold);
        Chest {
            at,
            gold: gold.unwrap_or(rules.chest_gold).into(),
            opened: false,
        }
    };
    Some(described.into_iter().map(chest).collect())
}

/// Each square of one terrain, with the index of the entry that describes it.
fn match_entries(
    grid: &Grid,
    terrain: Terrain,
    entries: &[Square],
    (origin, key): (Origin, &str),
    report: &mut Report,
) -> Option<Vec<(Square, Option<usize>)>> {
    let mut described = std::collections::BTreeMap::new();
    for (index, &at) in entries.iter().enumerate() {
        let cause = if grid.terrain(at) != Some(terrain) {
            format!("the grid has no {} at {at}", terrain.symbol())
        } else if described.insert(at, index).is_some() {
            format!("{at} is described twice")
        } else {
            continue;
        };
        return origin.refuse(&format!("{key}[{index}].at"), &cause, report);
    }
    let squares = grid.squares_of(terrain);
    Some(
        squares
            .map(|at| (at, described.get(&at).copied()))
            .collect(),
    )
}
