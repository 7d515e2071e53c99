//! The guide book.

use rampart_campaign::Level;
use rampart_defence::Breed;
use rampart_host::{Cx, text};
use rampart_protocol::{OpenBook, Uuid};

use crate::hud::breeds::breed_text;
use crate::tower_texts::{tower_effect, tower_name};
use crate::versus;

const CHAPTERS: [&str; 8] = [
    "start", "tools", "supports", "enemies", "rage", "together", "breaks", "medals",
];
const VERSUS_CHAPTERS: [&str; 7] = [
    "versus", "sending", "supports", "enemies", "rage", "late", "forfeit",
];
/// A client cuts off whatever a page has beyond these.
const PAGE_LINES: usize = 14;
const PAGE_PIXELS: usize = 114;

/// The chapters, then a page for each tower of this level, and one for each breed of enemy.
pub(crate) fn open(cx: &mut Cx, player: Uuid, level: &Level) {
    let setup = &level.setup;
    let turns = setup.rules.enemies.stalling.turns_to_enrage;
    let chapters: &[&str] = match versus::is_match(&level.id) {
        true => &VERSUS_CHAPTERS,
        false => &CHAPTERS,
    };
    let chapters = chapters.iter().filter(|&&it| it != "rage" || turns > 0);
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
    let pages = pages
        .flat_map(|page| paginate(&cx.render(player, &page)))
        .collect();
    cx.push(&OpenBook { player, pages });
}

/// Goes on, under the same heading, on as many pages as a text needs. It breaks between lines.
fn paginate(markup: &str) -> Vec<String> {
    let mut lines = markup.split('\n');
    let heading = lines.next().unwrap_or_default();
    let (mut pages, mut page, mut used) = (Vec::new(), heading.to_owned(), height(heading));
    for line in lines {
        if used + height(line) > PAGE_LINES {
            pages.push(std::mem::replace(&mut page, format!("{heading}\n")));
            used = height(heading) + 1;
        }
        used += height(line);
        page.extend(["\n", line]);
    }
    pages.push(page);
    pages
}

/// The lines that a client wraps this one into.
fn height(markup: &str) -> usize {
    let bold = usize::from(markup.contains("<bold>"));
    let parts = markup.split('<');
    let plain = String::from_iter(parts.map(|it| it.split_once('>').map_or(it, |it| it.1)));
    let (mut count, mut pixels) = (1, 0);
    for word in plain.split(' ') {
        let length: usize = word.chars().map(|it| width(it) + bold).sum();
        if pixels > 0 && pixels + length > PAGE_PIXELS {
            (count, pixels) = (count + 1, 0);
        }
        pixels += length + width(' ');
    }
    count
}

/// In the default font, with the gap after it.
fn width(letter: char) -> usize {
    match letter {
        '!' | '\'' | ',' | '.' | ':' | ';' | 'i' => 2,
        'l' => 3,
        ' ' | '(' | ')' | 'I' | 't' => 4,
        'f' | 'k' => 5,
        _ => 6,
    }
}
