//! The id of a vanilla block, item, mob or biome, however an admin typed it.

use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use crate::{Files, Report, unknown};

/// Rows of a kind, an id and its facts.
pub(crate) static TABLE: &str = include_str!("../../../../tests/vanilla/ids.tsv");

/// Each kind, such as `block`, with each of its ids in Minecraft 1.21.11.
static KNOWN: LazyLock<BTreeSet<(&str, &str)>> = LazyLock::new(|| {
    let rows = TABLE.lines();
    rows.filter_map(|row| row.split('\t').next().zip(row.split('\t').nth(1)))
        .collect()
});

/// Spelt as the server does: `minecraft:Oak Log` and `OAK_LOG` are both `oak_log`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "String")]
pub struct VanillaId(String);

impl From<String> for VanillaId {
    fn from(typed: String) -> Self {
        Self(vanilla_id(&typed))
    }
}

impl Deref for VanillaId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for VanillaId {
    fn borrow(&self) -> &str {
        &self.0
    }
}

pub fn vanilla_id(typed: &str) -> String {
    let is_plain = |letter: u8| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_');
    if typed.bytes().all(is_plain) {
        return typed.to_owned();
    }
    let lower = typed.to_lowercase();
    let mut id = lower.trim();
    // The server would drop a namespace that was left, even an empty one, and so find an id that
    // we had not checked.
    while let Some(("minecraft" | "", rest)) = id.split_once(':') {
        id = rest.trim_start();
    }
    id.replace([' ', '-'], "_")
}

pub fn is_vanilla(kind: &str, id: &str) -> bool {
    KNOWN.contains(&(kind, id))
}

/// Warns of an id that Minecraft 1.21.11 lacks. It is no error, since a later one may have it.
pub fn check_vanilla(report: &mut Report, file: &str, place: &str, kind: &str, id: &str) {
    if !is_vanilla(kind, id) {
        report.warn(file, place, unknown_id(kind, id));
    }
}

/// These need a wall, an owner or a profile. A client drops them without it, or disconnects.
const DEPENDENT_ENTITIES: [&str; 6] = [
    "fishing_bobber",
    "glow_item_frame",
    "item_frame",
    "leash_knot",
    "painting",
    "player",
];

/// For an id that a game or a menu cannot do without. If Minecraft 1.21.11 lacks it, the one that
/// the bundled `file` has at the key path `place` stands in.
pub fn vanilla_or_bundled(
    files: &Files,
    (file, place): (&str, &str),
    kind: &str,
    typed: &str,
    report: &mut Report,
) -> String {
    let id = vanilla_id(typed);
    let cause = match &*id {
        "air" => "`air` cannot be seen or held".to_owned(),
        it if kind == "entity" && DEPENDENT_ENTITIES.contains(&it) => {
            format!("`{id}` cannot stand by itself")
        }
        _ if is_vanilla(kind, &id) => return id,
        _ => unknown_id(kind, &id),
    };
    let bundled: Option<Value> = files.split().0.table(file, report);
    let pointer = format!("/{}", place.replace('.', "/"));
    let bundled = bundled.as_ref().and_then(|tree| tree.pointer(&pointer));
    let Some(bundled) = bundled.and_then(Value::as_str) else {
        report.error(file, place, cause);
        return id;
    };
    report.warn(file, place, format!("{cause} (`{bundled}` stands in)"));
    vanilla_id(bundled)
}

fn unknown_id(kind: &str, id: &str) -> String {
    let known = KNOWN.iter().filter(|row| row.0 == kind).map(|row| row.1);
    unknown(kind, id, known)
}
