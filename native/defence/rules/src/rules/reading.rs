//! Reading the rules: the content files, and what a map or a scenario lays over them.

use indexmap::IndexMap;
use rampart_content::{Files, Problem, Report, merge, peek, suggest, typed, vanilla_or_bundled};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{ENEMIES_FILE, Rules, TOWERS_FILE, TowerTable};

/// The keys without a default, which a misspelt id lacks.
#[derive(Deserialize)]
struct Outline {
    cost: Option<Value>,
    material: Option<Value>,
    body: Option<Value>,
}

#[derive(Deserialize)]
struct Outlines {
    towers: IndexMap<String, Outline>,
}

impl Rules {
    pub fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let towers = files.table(TOWERS_FILE, report).and_then(|table| {
            check_outlines((TOWERS_FILE, ""), &table, report)?;
            typed(TOWERS_FILE, "", &table, report)
        });
        let enemies = files.table(ENEMIES_FILE, report);
        let mut rules = Self {
            towers: towers?,
            enemies: enemies?,
        };
        let are_usable = rules.replace_unknown_ids(None, files, (TOWERS_FILE, ""), report);
        let rules = rules.checked((TOWERS_FILE, ""), (ENEMIES_FILE, ""), report);
        rules.filter(|_| are_usable)
    }

    /// These, with the `rules` at `place` of `file` laid over them key by key.
    pub(crate) fn overridden(
        &self,
        own: Value,
        files: &Files,
        (file, place): (&str, &str),
        report: &mut Report,
    ) -> Option<Self> {
        let (mut merged, prefix) = (json!(self), format!("{place}.towers."));
        merge(&mut merged, own);
        check_outlines((file, &prefix), &merged["towers"], report)?;
        let mut rules: Self = typed(file, place, &merged, report)?;
        let are_usable =
            rules.replace_unknown_ids(Some(&self.towers), files, (file, &prefix), report);
        let (mut found, mut inherited) = (Report::default(), Report::default());
        let rules = rules.checked_at((file, place), &mut found);
        if !found.problems().is_empty() {
            self.clone().checked_at((file, place), &mut inherited);
        }
        // What was wrong before has been named in the file that has it.
        for problem in found.problems() {
            if !inherited.problems().contains(problem) {
                report.add(problem.clone());
            }
        }
        rules.filter(|_| are_usable)
    }

    /// These rules, if they are sound. They stand at `place` of `file`.
    pub(crate) fn checked_at(
        self,
        (file, place): (&str, &str),
        report: &mut Report,
    ) -> Option<Self> {
        let [towers, enemies] = ["towers", "enemies"].map(|key| format!("{place}.{key}."));
        self.checked((file, &towers), (file, &enemies), report)
    }

    /// A tool that cannot be made would keep every player out of the game. False if an id that
    /// differs from `former` is unknown, and the bundled table has none to stand in.
    fn replace_unknown_ids(
        &mut self,
        former: Option<&TowerTable>,
        files: &Files,
        (file, prefix): (&str, &str),
        report: &mut Report,
    ) -> bool {
        let mut found = Report::default();
        for (name, tower) in &mut self.towers.towers {
            let former = former.and_then(|table| table.towers.get(name));
            for (key, sort, id, former) in [
                (
                    "material",
                    "item",
                    &mut tower.material,
                    former.map(|it| &it.material),
                ),
                ("body", "entity", &mut tower.body, former.map(|it| &it.body)),
            ] {
                if former != Some(&*id) {
                    let place = format!("towers.{name}.{key}");
                    *id = vanilla_or_bundled(files, (TOWERS_FILE, &place), sort, id, &mut found);
                }
            }
        }
        for problem in found.problems() {
            report.add(Problem {
                file: file.to_owned(),
                place: format!("{prefix}{}", problem.place),
                ..problem.clone()
            });
        }
        !found.has_errors()
    }
}

/// Whatever else is wrong with the table is named when it is read in full.
fn check_outlines((file, prefix): (&str, &str), table: &Value, report: &mut Report) -> Option<()> {
    let Some(Outlines { towers }) = peek(table) else {
        return Some(());
    };
    let missing = |it: &Outline| {
        let keys = [
            ("cost", &it.cost),
            ("material", &it.material),
            ("body", &it.body),
        ];
        keys.into_iter()
            .find(|key| key.1.is_none())
            .map(|key| key.0)
    };
    let whole = towers.iter().filter(|(_, it)| missing(it).is_none());
    for (id, key) in towers
        .iter()
        .filter_map(|(id, it)| Some((id, missing(it)?)))
    {
        let meant = suggest(id, whole.clone().map(|(id, _)| id.as_str()));
        let mend = meant.map_or_else(String::new, |it| format!("; did you mean `{it}`?"));
        let cause = format!("`{key}` is missing: a new tower needs a cost, a material and a body");
        report.error(file, format!("{prefix}towers.{id}"), cause + &mend);
    }
    (whole.count() == towers.len()).then_some(())
}
