//! mcMMO's `mcmmo.users`: a player a line, with colons between the fields.

use crate::plan::Planner;
use crate::row::{Cause, Place, Row};

/// The field of each skill's level. Lines from before a skill was added end before its field.
const SKILLS: [(&str, usize); 17] = [
    ("mining", 1),
    ("woodcutting", 5),
    ("repair", 7),
    ("unarmed", 8),
    ("herbalism", 9),
    ("excavation", 10),
    ("archery", 11),
    ("swords", 12),
    ("axes", 13),
    ("acrobatics", 14),
    ("taming", 24),
    ("fishing", 34),
    ("alchemy", 39),
    ("crossbows", 46),
    ("tridents", 48),
    ("maces", 53),
    ("spears", 56),
];
const UUID_FIELD: usize = 41;

/// What it writes for a player whose name has passed to another.
const NO_NAME: &str = "_INVALID_OLD_USERNAME_";

pub(crate) fn is_its_file(text: &str) -> bool {
    let is_players =
        |line: &str| line.matches(':').count() >= UUID_FIELD && !line.contains([',', ';', '\t']);
    text.starts_with("# mcMMO Database") || text.lines().take(10).any(is_players)
}

pub(crate) fn read(text: &str, planner: &mut Planner<'_>) {
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let fields = Vec::from_iter(line.split(':').map(str::trim));
        let row = Row {
            place: Place::Line(number),
            uuid: fields.get(UUID_FIELD).copied().unwrap_or_default(),
            name: if fields[0].starts_with(NO_NAME) {
                ""
            } else {
                fields[0]
            },
            job: "",
            level: "",
        };
        if fields.len() <= UUID_FIELD {
            planner.remark(row.remark(Cause::ShortLine, &fields.len().to_string()));
        } else if let Err(remark) = row.player() {
            planner.remark(remark);
        } else {
            for (job, index) in SKILLS {
                // Every skill starts at 0.
                if let Some(&level) = fields.get(index).filter(|it| !matches!(**it, "" | "0")) {
                    planner.take(Row { job, level, ..row });
                }
            }
        }
    }
}
