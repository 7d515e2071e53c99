//! All the scenery of a server: the schematics that its maps name, and the themes' landscapes.

use std::collections::BTreeMap;
use std::sync::Arc;

use rampart_content::{Files, Report, suggest};
use rampart_defence::{Map, SCENERY_FOLDER};

use crate::landscape::Table;
use crate::{HEADROOM, Landscape, Placed, Scenery, Schematic};

/// Scenery that begins further from its board has most likely been given a wrong offset.
const GAP_MAX: i32 = 32;

#[derive(Clone)]
pub struct Library {
    landscapes: Arc<Table>,
    /// By their paths. `None` for one that was refused.
    schematics: BTreeMap<String, Option<Arc<Schematic>>>,
}

impl Library {
    /// With the landscapes, and no schematic yet.
    pub fn load(files: &Files, report: &mut Report) -> Option<Self> {
        Some(Self {
            landscapes: Arc::new(Table::load(files, report)?),
            schematics: BTreeMap::new(),
        })
    }

    /// Reads the schematic that the map of `level` names, if it names one.
    pub fn load_for(&mut self, files: &Files, level: &str, map: &Arc<Map>, report: &mut Report) {
        let Some(path) = map.file.scenery.as_ref().map(|it| &it.file) else {
            return;
        };
        let Some(on_disk) = files.binary(path) else {
            let known = files.list(SCENERY_FOLDER);
            let name = path.rsplit('/').next().unwrap_or(path);
            let like = |name: &str| suggest(name, known.iter().map(String::as_str));
            let meant = like(name).or_else(|| like(&format!("{name}.schem")));
            let mend = meant.map_or_else(String::new, |it| format!("; did you mean `{it}`?"));
            let cause = format!("the map of {level} names it, but there is no such file{mend}");
            return report.error(path, "", cause);
        };
        let read = || Schematic::load(path, &on_disk, report).map(Arc::new);
        let Some(schematic) = self.schematics.entry(path.clone()).or_insert_with(read) else {
            return;
        };
        let place = format!("in {level}");
        let placed = Placed::new(schematic.clone(), map.clone());
        if let Some(gap) = placed
            .as_ref()
            .ok()
            .map(Placed::gap)
            .filter(|&it| it > GAP_MAX)
        {
            let cause = format!(
                "it lies {gap} blocks off the board; the map's offset counts from the board's \
                 north-west corner, and is no place in a world"
            );
            report.warn(path, place.clone(), cause);
        }
        match placed.map(|it| it.cleared_count()) {
            Ok(0) => {}
            Ok(count) => {
                let cause = format!(
                    "the {} blocks above the board's floor are kept clear, which leaves out \
                     {count} of its blocks; if that is not meant, check the map's offset",
                    HEADROOM + 1
                );
                report.warn(path, place, cause);
            }
            Err(cause) => report.error(path, place, cause),
        }
    }

    /// Has `path` stand for this schematic, or for none.
    pub fn set(&mut self, path: &str, schematic: Option<Arc<Schematic>>) {
        self.schematics.insert(path.to_owned(), schematic);
    }

    pub fn schematic(&self, map: &Arc<Map>) -> Option<Scenery> {
        let schematic = self.schematics.get(&map.file.scenery.as_ref()?.file)?;
        let placed = Placed::new(schematic.clone()?, map.clone());
        placed.ok().map(Scenery::Schematic)
    }

    /// `None` unless the map names a theme that has one.
    pub fn landscape(&self, map: &Map) -> Option<Scenery> {
        Landscape::new(&self.landscapes, map).map(Scenery::Landscape)
    }
}
