//! Tells players what a breed of enemy does, and what beats it.

use rampart_defence::{Breed, Game, Rules};
use rampart_host::{Cx, Text, text};
use rampart_protocol::Uuid;

use crate::tower_texts::seconds;

/// `frame` is `preview`, `page` or `defeat`.
pub(crate) fn breed_text(frame: &str, breed: Breed, rules: &Rules) -> Text {
    let figures = &rules.enemies.breeds;
    let part = |part| text!(format!("td.breed.{}.{part}", breed.id()));
    let does = part("does").with("seconds", seconds(figures.heal_ticks));
    text!(format!("td.breed.{frame}"), name = part("name"))
        .with("does", does.with("percent", figures.heal_percent))
        .with("answer", part("answer"))
}

/// Explains the breeds of the wave `next` that the wave `last` did not have.
pub(crate) fn preview(cx: &mut Cx, player: Uuid, game: &Game, last: Option<u32>, next: u32) {
    let wave = |number| game.map().waves.wave(number, &game.rules().enemies);
    let last = last.map(wave).unwrap_or_default();
    for breed in wave(next).breeds().filter(|&breed| !last.has(breed)) {
        cx.tell(player, &breed_text("preview", breed, game.rules()));
    }
}
