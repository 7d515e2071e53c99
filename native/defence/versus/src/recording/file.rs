//! Reading and writing the file of a match.

use std::sync::Arc;

use rampart_content::{Files, Report, check_version, fold, merge, parse_own_json, peek, typed};
use rampart_defence::{Rules, SCENARIO_VERSION, Scenario};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Recording;
use super::entry::MoveEntry;
use crate::setup::Ingredients;
use crate::{Figures, Layout, MOVES_MAX, MatchSetup, Versus};

/// The format that this release writes, and the newest that it reads.
pub const RECORDING_VERSION: u32 = 1;
/// Those of four players, each with a forfeit.
const ACTIONS_MAX: usize = 4 * (MOVES_MAX as usize + 1);

#[derive(Serialize, Deserialize)]
struct MatchFile {
    version: Option<u32>,
    /// The id of a map, which the content must have unless `map` is given.
    versus: String,
    ticks: Option<u32>,
    #[serde(default)]
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<[Vec<String>; 2]>,
    map: Option<Layout>,
    figures: Option<Value>,
    /// The version of scenarios that `rules` are of.
    rules_version: Option<u32>,
    rules: Option<Value>,
    #[serde(default)]
    actions: Vec<MoveEntry>,
}

impl Recording {
    /// Whether this is the text of a match, and not of a scenario.
    pub fn is_in(text: &str) -> bool {
        let tree = parse_own_json("", text, &mut Report::default());
        let mut keys = tree.iter().filter_map(Value::as_object).flatten();
        keys.any(|(key, _)| fold(key) == "versus")
    }

    /// Reads the text of the file `name`. What it leaves out is taken from the content in `files`.
    pub fn parse(name: &str, text: &str, files: &Files, report: &mut Report) -> Option<Self> {
        let tree = parse_own_json(name, text, report)?;
        check_version(name, &tree, RECORDING_VERSION, report)?;
        let file: MatchFile = typed(name, "", &tree, report)?;
        if file.actions.len() > ACTIONS_MAX {
            let cause = format!("more than the limit of {ACTIONS_MAX}");
            report.error(name, "actions", cause);
            return None;
        }
        let setup = read_setup(name, &file, files, report)?;
        let moves = file.actions.iter().enumerate().map(|(index, entry)| {
            let refuse = |cause| report.error(name, format!("actions[{index}]"), cause);
            entry.read(&setup).map_err(refuse).ok()
        });
        let mut moves: Vec<_> = Option::from_iter(moves)?;
        moves.sort_by_key(|it| it.0);
        let ticks = file
            .ticks
            .unwrap_or(u32::MAX)
            .min(setup.figures.ticks_max());
        if let Some((tick, ..)) = moves.last().filter(|last| last.0 > ticks) {
            let cause = format!("tick {tick} is never reached in {ticks} ticks");
            report.warn(name, "actions", cause);
        }
        Some(Self {
            setup: Arc::new(setup),
            seed: file.seed,
            ticks,
            moves,
            names: file.names.unwrap_or_default(),
        })
    }

    /// A file that plays the same whatever becomes of the content's figures and maps.
    pub fn to_json(&self) -> String {
        let setup = &*self.setup;
        let entries = self.moves.iter().filter_map(|it| MoveEntry::new(it, setup));
        let file = MatchFile {
            version: Some(RECORDING_VERSION),
            versus: setup.id.clone(),
            ticks: Some(self.ticks),
            seed: self.seed,
            names: Some(self.names.clone()).filter(|it| it.iter().any(|side| !side.is_empty())),
            map: Some(setup.layout.clone()),
            figures: Some(json!(setup.figures)),
            rules_version: Some(SCENARIO_VERSION),
            rules: Some(json!(*setup.board.rules)),
            actions: entries.collect(),
        };
        serde_json::to_string(&file).expect("a match is plain data")
    }
}

/// Figures that are whole, as a recording's are, take nothing from the content: it may have gained
/// sends since.
fn read_setup(
    name: &str,
    file: &MatchFile,
    files: &Files,
    report: &mut Report,
) -> Option<MatchSetup> {
    let content_rules = Arc::new(Rules::load(files, report)?);
    let rules = read_rules(name, file, &content_rules, files, report)?;
    let own = file.figures.clone().unwrap_or_default();
    let is_whole = peek::<Figures>(&own).is_some();
    let (mut figures, mut layout) = (Value::Null, file.map.clone());
    if !is_whole || layout.is_none() {
        let content = Versus::load(files, &content_rules, report)?;
        if layout.is_none() {
            let named = content.setup_named(&file.versus);
            let named = named.map_err(|cause| report.error(name, "versus", cause));
            layout = Some(named.ok()?.layout.clone());
        }
        if !is_whole {
            figures = json!(content.setups.first()?.figures);
        }
    }
    merge(&mut figures, own);
    let figures: Figures = typed(name, "figures", &figures, report)?;
    let ingredients = Ingredients::new(&figures, &rules, name, report)?;
    ingredients.set_up((&file.versus, &layout?), files, (name, "map"), report)
}

/// They are read as those of an empty scenario, so that one table brings all old rules up to date.
fn read_rules(
    name: &str,
    file: &MatchFile,
    content: &Rules,
    files: &Files,
    report: &mut Report,
) -> Option<Arc<Rules>> {
    let map = json!({"grid": ["SC"], "waves": ["wave=1:entityType=zombie"]});
    let scenario =
        json!({"version": file.rules_version, "ticks": 0, "map": map, "rules": file.rules});
    let scenario = Scenario::parse(name, &scenario.to_string(), content, files, report)?;
    Some(scenario.setup.rules)
}
