//! Text to a tree of values, and that tree to a typed struct.

use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::Value;
use serde_saphyr::{Error as YamlError, Options, UserMessageFormatter};

use crate::as_typed::keep_as_typed;
use crate::children::Child;
use crate::lenient::{Lenient, Notes};
use crate::place::Place;
use crate::report::Warnings;
use crate::tree::Tree;
use crate::{Problem, Report};

const TOO_DEEP: &str = "nested too deeply: keep to 64 levels";

pub(crate) fn is_json(path: &str) -> bool {
    path.to_lowercase().ends_with(".json")
}

/// For a file of Rampart's own.
pub fn parse_json(file: &str, text: &str) -> Result<Value, Problem> {
    serde_json_lenient::from_str(text).map_err(|error| json_problem(file, &error))
}

/// For a file of Rampart's own.
pub fn parse_yaml(file: &str, text: &str) -> Result<Value, Problem> {
    let tree = serde_saphyr::from_str_with_options(text, yaml_options());
    tree.map_err(|error| yaml_problem(file, &error))
}

/// For an admin's file. It may have comments and trailing commas.
pub fn parse_own_json(file: &str, text: &str, report: &mut Report) -> Option<Value> {
    let warnings = Warnings::default();
    let mut parser = serde_json_lenient::Deserializer::from_str(text);
    let tree = Tree::root(&warnings).deserialize(&mut parser);
    let tree = tree.and_then(|tree| parser.end().map(|()| tree));
    warn_all(file, warnings, report);
    report.keep(tree.map_err(|error| json_problem(file, &error)))
}

/// For an admin's file, whose texts may lack the quotes that they need.
pub(crate) fn parse_own_yaml(file: &str, text: &str, report: &mut Report) -> Option<Value> {
    let warnings = Warnings::default();
    let text = keep_as_typed(text, &warnings);
    let tree = serde_saphyr::with_deserializer_from_str_with_options(&text, yaml_options(), |it| {
        Tree::root(&warnings).deserialize(it)
    });
    warn_all(file, warnings, report);
    report.keep(tree.map_err(|error| yaml_problem(file, &error)))
}

fn yaml_options() -> Options {
    serde_saphyr::options! {
        // Else a text such as `no` or `y` would stop being a text.
        strict_booleans: true,
        // Else `!Run for it` would lose its first word.
        reject_unsupported_tags: true,
        with_snippet: false,
    }
}

fn json_problem(file: &str, error: &serde_json_lenient::Error) -> Problem {
    let place = format!("line {} column {}", error.line(), error.column());
    let cause = error.to_string().replace(&format!(" at {place}"), "");
    match cause.starts_with("recursion limit") {
        true => Problem::error(file, place, TOO_DEEP),
        false => Problem::error(file, place, cause),
    }
}

fn yaml_problem(file: &str, error: &YamlError) -> Problem {
    let place = error.location().map_or_else(String::new, |at| {
        format!("line {} column {}", at.line(), at.column())
    });
    let depth = ["recursion limit", "budget breached: Depth"];
    if depth.iter().any(|it| error.to_string().starts_with(it)) {
        return Problem::error(file, place, TOO_DEEP);
    }
    let cause = error.render_with_formatter(&UserMessageFormatter);
    let cause = cause.rsplit_once(" at line ").map_or(&*cause, |cut| cut.0);
    let mend = match error {
        YamlError::DuplicateMappingKey { .. } => "; keep one, or merge them",
        YamlError::MultipleDocuments { .. } => "; remove the line `---`",
        YamlError::Budget { .. } => "",
        _ => "; indent with spaces, and put a text that has signs in quotes",
    };
    Problem::error(file, place, format!("{cause}{mend}"))
}

fn warn_all(file: &str, warnings: Warnings, report: &mut Report) {
    for (place, cause) in warnings.into_inner() {
        report.warn(file, place, cause);
    }
}

/// Reads `value`, which stands at the key path `place` of `file`, as a `T`.
///
/// Keys and enum names match in any letter case, quoted numbers are numbers, empty list entries
/// are skipped, a lone value is a list of one, and an unknown key is a warning with a suggestion.
/// Serde's `flatten`, `untagged` and `tag` attributes hide the expected names, so the types that
/// use them get none of this.
pub fn typed<T: DeserializeOwned>(
    file: &str,
    place: &str,
    value: &Value,
    report: &mut Report,
) -> Option<T> {
    let notes = Notes::default();
    let read = Lenient::new(value, Place::Root(place), &notes).read(PhantomData);
    warn_all(file, notes.warnings, report);
    let place = notes.error_place.into_inner().unwrap_or_default();
    report.keep(read.map_err(|error| Problem::error(file, place, error)))
}

/// Reads a few keys of `value` ahead of the rest. What is wrong is left to the full reading.
pub fn peek<T: DeserializeOwned>(value: &Value) -> Option<T> {
    let notes = Notes {
        passes_over_keys: true,
        ..Notes::default()
    };
    let reader = Lenient::new(value, Place::Root(""), &notes);
    reader.read(PhantomData).ok()
}

/// Refuses a file whose `version` is above `newest`. It is done first, since a newer format may
/// differ in any other key.
pub fn check_version(file: &str, value: &Value, newest: u32, report: &mut Report) -> Option<()> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match peek(value) {
        Some(Versioned { version }) if version > newest => {
            let limit = format!("this release reads up to version {newest}");
            let cause = format!("version {version} is from a newer Rampart; {limit}");
            report.error(file, "version", cause);
            None
        }
        _ => Some(()),
    }
}

/// As [`typed`], but what cannot be read is only a warning. An absent value is `None` too.
pub fn typed_or_skipped<T: DeserializeOwned>(
    file: &str,
    place: &str,
    value: &Value,
    report: &mut Report,
) -> Option<T> {
    let mut own = Report::default();
    let read = typed::<Option<T>>(file, place, value, &mut own);
    let (errors, warnings) = own.problems().split_at(own.error_count());
    errors
        .iter()
        .for_each(|it| report.skip(file, &it.place, &it.cause));
    warnings.iter().for_each(|it| report.add(it.clone()));
    read.flatten()
}
