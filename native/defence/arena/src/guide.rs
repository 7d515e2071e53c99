//! The guide book.

use rampart_campaign::Level;
use rampart_defence::Breed;
use rampart_host::{Cx, text};
use rampart_protocol::{OpenBook, Uuid};

use crate::hud::breeds::breed_text;
use crate::tower_texts::{tower_effect, tower_name};

const CHAPTERS: [&str; 6] = ["start", "tools", "supports", "enemies", "rage", "together"];

/// The chapters, then a page for each tower of this level, and one for each breed of enemy.
pub(crate) fn open(cx: &mut Cx, player: Uuid, level: &Level) {
    let setup = &level.setup;
    let turns = setup.rules.enemies.stalling.turns_to_enrage;
    let chapters = CHAPTERS.into_iter().filter(|&it| it != "rage" || turns > 0);
    let chapters = chapters.map(|chapter| text!(format!("td.guide.{chapter}"), turns = turns));
    let towers = setup.kinds().map(|kind| {
        text!(
            "td.guide.tower",
            name = tower_name(cx, player, level, kind),
            effect = tower_effect(cx, player, level, kind)
        )
        .with("cost", setup.rules.tower(kind).cost)
    });
    let breeds = Breed::ALL.map(|breed| breed_text("page", breed, &setup.rules));
    let pages = chapters.chain(towers).chain(breeds);
    let pages = pages.map(|page| cx.render(player, &page)).collect();
    cx.push(&OpenBook { player, pages });
}
