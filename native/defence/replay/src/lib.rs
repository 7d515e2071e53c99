//! A game as an animated web page that needs no other file and no network.
//!
//! The game is played here, and the page only draws the film of it.

mod film;
mod reel;
mod track;

use std::io::{self, BufWriter, Write};

use rampart_campaign::Texts;
use rampart_content::FALLBACK_LANGUAGE;
use rampart_defence::Scenario;
use rampart_versus::{Recording, Side};

const SCRIPT: &str = concat!(
    include_str!("page/timeline.js"),
    include_str!("page/sprites.js"),
    include_str!("page/scene.js"),
    include_str!("page/player.js"),
);

/// Writes the page, in English. `title` and the enemies' names may be keys of `texts`.
///
/// Now and then `go_on` is told the bytes of memory that the film holds. If it says no, the page
/// ends there, and that tick is returned.
pub fn write_page(
    scenario: &Scenario,
    title: &str,
    texts: &Texts,
    out: impl Write,
    go_on: impl FnMut(usize) -> bool,
) -> io::Result<Option<u32>> {
    let title = texts.resolve(FALLBACK_LANGUAGE, title).plain();
    write_round_films(out, |out| {
        out.write_all(b"const film = ")?;
        let cut_tick = film::shoot(scenario.playback(), &title, texts, out, go_on)?;
        out.write_all(b";\nconst films = [film];\n")?;
        Ok(cut_tick)
    })
}

/// As [`write_page`], with both boards of a match. The page ends with the shorter film.
pub fn write_match_page(
    recording: &Recording,
    title: &str,
    texts: &Texts,
    out: impl Write,
    mut go_on: impl FnMut(usize) -> bool,
) -> io::Result<Option<u32>> {
    let title = texts.resolve(FALLBACK_LANGUAGE, title).plain();
    write_round_films(out, |out| {
        let reel = |side| (recording.playback(), side);
        out.write_all(b"const films = [")?;
        let red = film::shoot(reel(Side::Red), &title, texts, out, &mut go_on)?;
        out.write_all(b",")?;
        let blue = film::shoot(reel(Side::Blue), &title, texts, out, &mut go_on)?;
        out.write_all(b"];\n")?;
        Ok(red.into_iter().chain(blue).min())
    })
}

fn write_round_films<W: Write>(
    out: W,
    write_films: impl FnOnce(&mut BufWriter<W>) -> io::Result<Option<u32>>,
) -> io::Result<Option<u32>> {
    let page = include_str!("page/page.html").replace("/*STYLE*/", include_str!("page/page.css"));
    let (head, tail) = page
        .split_once("/*SCRIPT*/")
        .expect("the page has a script");
    let mut out = BufWriter::new(out);
    out.write_all(head.as_bytes())?;
    let cut_tick = write_films(&mut out)?;
    write!(out, "{SCRIPT}{tail}")?;
    out.flush()?;
    Ok(cut_tick)
}
