//! Reading and writing scenario files.

use std::path::Path;
use std::sync::Arc;

use rampart_content::{Files, Report, check_version, merge, parse_own_json, read_text, typed};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Scenario;
use super::actions::ActionEntry;
use super::versions::{SCENARIO_VERSION, former_rules};
use crate::limits::{ACTIONS_MAX, SCENARIO_TICKS_MAX};
use crate::map::{Origin, locate};
use crate::{Action, Goal, Map, MapFile, Rules, Setup, Victory};

#[derive(Serialize, Deserialize)]
struct ScenarioFile {
    version: Option<u32>,
    ticks: u64,
    starting_gold: Option<u64>,
    #[serde(default)]
    seed: u64,
    first_wave: Option<u32>,
    #[serde(default)]
    cheat: bool,
    #[serde(default)]
    victory: Victory,
    #[serde(default)]
    victory_value: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    victory_target: Option<String>,
    #[serde(default)]
    unlocked_buildings: Vec<String>,
    map: Value,
    rules: Option<Value>,
    #[serde(default)]
    actions: Vec<ActionEntry>,
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

impl Scenario {
    /// Reads a scenario on disk. `content` has the rules; a map is looked for beside the
    /// scenario, then from the working folder, then in `content`.
    pub fn load(path: &Path, content: &Files, report: &mut Report) -> Option<Self> {
        let name = path.to_string_lossy();
        let text = report.keep(read_text(&name, path))?;
        let rules = Rules::load(content, report)?;
        let files = content.clone().overridden_by("");
        Self::parse(&name, &text, &rules, &files, report)
    }

    /// Reads the text of the file `name`. Its own `rules` override `rules` key by key.
    pub fn parse(
        name: &str,
        text: &str,
        rules: &Rules,
        files: &Files,
        report: &mut Report,
    ) -> Option<Self> {
        let value = parse_own_json(name, text, report)?;
        check_version(name, &value, SCENARIO_VERSION, report)?;
        Self::from_file(name, typed(name, "", &value, report)?, rules, files, report)
    }

    /// As [`Self::parse`], for what [`Self::to_json`] wrote. It builds no tree of the actions,
    /// which would take twenty times the memory of their text.
    pub fn parse_recording(
        name: &str,
        text: &str,
        rules: &Rules,
        files: &Files,
        report: &mut Report,
    ) -> Option<Self> {
        let file = serde_json::from_str::<ScenarioFile>(text);
        let version = serde_json::from_str::<Versioned>(text).map(|it| it.version);
        check_version(
            name,
            &json!({"version": version.ok()}),
            SCENARIO_VERSION,
            report,
        )?;
        let file = file.map_err(|error| report.error(name, "", error.to_string()));
        Self::from_file(name, file.ok()?, rules, files, report)
    }

    fn from_file(
        name: &str,
        file: ScenarioFile,
        rules: &Rules,
        files: &Files,
        report: &mut Report,
    ) -> Option<Self> {
        if file.ticks > SCENARIO_TICKS_MAX.into() {
            report.error(
                name,
                "ticks",
                format!("more than the limit of {SCENARIO_TICKS_MAX}"),
            );
            return None;
        }
        let (mut map, map_name, prefix) = read_map(name, &file.map, files, report)?;
        let origin = Origin {
            file: &map_name,
            prefix,
        };
        let rules = read_rules(
            name,
            &file,
            (map.rules.take(), origin),
            (rules, files),
            report,
        )?;
        let map = Map::build(map, files, origin, &rules, report);
        let actions = read_actions(name, &file, &rules, report);
        let unlocked = file
            .unlocked_buildings
            .iter()
            .map(|it| rules.kind_named(it));
        let unlocked = Result::from_iter(unlocked)
            .map_err(|cause| report.error(name, "unlocked_buildings", cause));
        let defaults = Setup::new(Arc::new(rules), Arc::new(map?));
        if !defaults.map.is_enabled() {
            report.error(
                name,
                "map",
                "switched off by its `enabled` or its wave file's `isEnabled`",
            );
            return None;
        }
        let setup = Setup {
            goal: Goal {
                victory: file.victory,
                value: file.victory_value,
                target: file.victory_target,
            },
            starting_gold: file.starting_gold.unwrap_or(defaults.starting_gold),
            unlocked: unlocked.ok()?,
            seed: file.seed,
            first_wave: file.first_wave.unwrap_or(defaults.first_wave),
            cheat: file.cheat,
            ..defaults
        };
        setup.check(name, "", report).then_some(Self {
            setup,
            ticks: file.ticks as u32,
            actions: actions?,
        })
    }

    /// A file that needs no other, and that plays the same whatever becomes of the content.
    pub fn to_json(&self) -> String {
        let (setup, rules) = (&self.setup, &*self.setup.rules);
        let file = ScenarioFile {
            version: Some(SCENARIO_VERSION),
            ticks: self.ticks.into(),
            starting_gold: Some(setup.starting_gold),
            seed: setup.seed,
            first_wave: Some(setup.first_wave),
            cheat: setup.cheat,
            victory: setup.goal.victory,
            victory_value: setup.goal.value,
            victory_target: setup.goal.target.clone(),
            unlocked_buildings: Vec::from_iter(
                setup.unlocked.iter().map(|&it| rules.id_of(it).into()),
            ),
            map: json!(setup.map.file),
            rules: Some(json!(rules)),
            actions: self
                .actions
                .iter()
                .map(|it| ActionEntry::new(it, rules))
                .collect(),
        };
        serde_json::to_string(&file).expect("a scenario is plain data")
    }
}

/// The content, then what the version needs, then the map's rules, then the scenario's. Rules that
/// are whole, as a recording's are, take nothing from the content: it may have gained keys since.
fn read_rules(
    name: &str,
    file: &ScenarioFile,
    (of_map, origin): (Option<Value>, Origin),
    (content, files): (&Rules, &Files),
    report: &mut Report,
) -> Option<Rules> {
    let former = former_rules(file.version.unwrap_or(SCENARIO_VERSION));
    let (mut alone, mut found) = (former.clone(), Report::default());
    merge(&mut alone, file.rules.clone().unwrap_or_default());
    if let Some(whole) =
        typed::<Rules>(name, "rules", &alone, &mut found).filter(|_| of_map.is_none())
    {
        report.add_all(&found);
        return whole.checked_at((name, "rules"), report);
    }
    let layers = [
        (Some(former), (name, "rules")),
        (of_map, (origin.file, &origin.place("rules"))),
        (file.rules.clone(), (name, "rules")),
    ];
    let mut rules = content.clone();
    for (layer, place) in layers {
        if let Some(layer) = layer.filter(|layer| !layer.is_null()) {
            rules = rules.overridden(layer, files, place, report)?;
        }
    }
    Some(rules)
}

/// With the name of its file, and what leads to its keys there.
fn read_map(
    name: &str,
    map: &Value,
    files: &Files,
    report: &mut Report,
) -> Option<(MapFile, String, &'static str)> {
    let Value::String(path) = map else {
        return Some((typed(name, "map", map, report)?, name.to_owned(), "map."));
    };
    let Some(path) = locate(files, name, path, &[""]) else {
        report.error(name, "map", format!("there is no map file `{path}`"));
        return None;
    };
    Some((files.document(&path, report)?, path, ""))
}

fn read_actions(
    name: &str,
    file: &ScenarioFile,
    rules: &Rules,
    report: &mut Report,
) -> Option<Vec<(u32, Action)>> {
    if file.actions.len() > ACTIONS_MAX {
        report.error(
            name,
            "actions",
            format!("more than the limit of {ACTIONS_MAX}"),
        );
        return None;
    }
    let mut actions = Vec::new();
    for (index, entry) in file.actions.iter().enumerate() {
        match entry.action(rules) {
            Ok(action) => actions.push((entry.tick, action)),
            Err((key, cause)) => {
                report.error(name, format!("actions[{index}]{key}"), cause);
                return None;
            }
        }
    }
    actions.sort_by_key(|&(tick, _)| tick);
    if let Some((tick, _)) = actions.last().filter(|last| u64::from(last.0) > file.ticks) {
        let cause = format!("tick {tick} is never reached in {} ticks", file.ticks);
        report.warn(name, "actions", cause);
    }
    Some(actions)
}
