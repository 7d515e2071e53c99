//! A medal for each level and difficulty that a player has finished without an admin's help.

use std::sync::Arc;

use rampart_campaign::{Catalogue, Difficulty, Level};
use rampart_host::{Cx, Text, text};
use rampart_protocol::{AnnounceMedal, Uuid};

use crate::difficulty_switch::name;
use crate::progress::has_finished_unaided;

/// Free play has none, since it is finished by leaving it.
fn has(cx: &Cx, player: Uuid, level: &Level, difficulty: Difficulty) -> bool {
    let id = difficulty.level_id(level.base_id());
    !level.finishes_on_leaving() && has_finished_unaided(cx, player, &id)
}

fn medal(difficulty: Difficulty) -> Text {
    text!(format!("medal.{}", difficulty.id()))
}

/// Call it before the finish is counted.
pub(crate) fn announce(cx: &mut Cx, player: Uuid, level: &Level, catalogue: &Catalogue) {
    if level.finishes_on_leaving() || has(cx, player, level, level.difficulty) {
        return;
    }
    let title = level.name(cx.locale(player));
    let earned = text!("medal.earned", medal = medal(level.difficulty));
    cx.tell(player, &earned.with("title", title));
    cx.push(&AnnounceMedal {
        player,
        level: level.base_id().to_owned(),
        difficulty: level.difficulty.id().to_owned(),
    });
    let harder = level.difficulty.harder();
    let harder = harder.filter(|&it| !has(cx, player, level, it));
    if let Some(harder) = harder.and_then(|it| catalogue.at(level, it)) {
        let offer = text!("medal.harder", difficulty = name(harder.difficulty));
        cx.tell(player, &offer.with("level", &harder.id));
    }
}

/// For a level's entry in a menu.
pub(crate) fn lines(cx: &Cx, player: Uuid, level: &Level) -> Vec<Text> {
    if level.finishes_on_leaving() {
        return vec![text!("medal.free_play")];
    }
    let line = |difficulty| match has(cx, player, level, difficulty) {
        true => text!("medal.held", medal = medal(difficulty)),
        false => text!("medal.lacking"),
    };
    let lines = Difficulty::ALL.map(|it| line(it).with("difficulty", name(it)));
    lines.into()
}

/// For a campaign's entry in a menu.
pub(crate) fn tally(cx: &Cx, player: Uuid, levels: &[Arc<Level>]) -> Text {
    let held: usize = counts(cx, player, levels).iter().sum();
    let with_medals = levels.iter().filter(|it| !it.finishes_on_leaving());
    let count = with_medals.count() * Difficulty::ALL.len();
    text!("medal.tally", held = held, count = count)
}

/// The placeholders `<prefix>_medals` and `<prefix>_medals_<difficulty>`.
pub(crate) fn publish(cx: &Cx, player: Uuid, prefix: &str, levels: &[Arc<Level>]) {
    let (counts, key) = (counts(cx, player, levels), format!("{prefix}_medals"));
    cx.view.publish(player, &key, counts.iter().sum::<usize>());
    for (difficulty, count) in Difficulty::ALL.into_iter().zip(counts) {
        let key = format!("{key}_{}", difficulty.id());
        cx.view.publish(player, &key, count);
    }
}

fn counts(cx: &Cx, player: Uuid, levels: &[Arc<Level>]) -> [usize; 3] {
    Difficulty::ALL.map(|difficulty| {
        let held = levels.iter().filter(|it| has(cx, player, it, difficulty));
        held.count()
    })
}
