//! `/td replay`: a recorded game, from the database to a scenario file and a web page.
//!
//! An export plays the whole game again. So one runs at a time, on a thread of its own, and each
//! asker has one place in the queue.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rampart_campaign::{Level, Texts};
use rampart_content::FALLBACK_LANGUAGE;
use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_store::{Answer, Query, Replay};

use crate::content::Content;
use crate::{Defence, versus};

pub(crate) const PERMISSION: &str = "rampart.td.replay";
const FOLDER: &str = "replays";

/// With the recording and the game itself, this keeps an export under 64 MiB.
const FILM_BYTES_MAX: usize = 32 << 20;

/// With its level, if the server still has that.
type Recorded = (Replay, Option<Arc<Level>>);

#[derive(Default)]
pub(crate) struct Exports {
    /// Each asker with the id of their replay. The first is under way.
    queue: VecDeque<(Sender, String)>,
    is_stopping: Arc<AtomicBool>,
}

impl Exports {
    /// The server's stop waits for the thread, which must not play on for minutes.
    pub(crate) fn stop(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes.command("td replay [id]", Defence::replay);
}

impl Defence {
    fn replay(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let last_game = || cx.view.look_up(call.player().ok()?, "td_last_game");
        let id = call.get("id").map(str::to_lowercase).or_else(last_game);
        let id = id.filter(|id| !id.is_empty());
        self.export_replay(cx, call.sender, &id.ok_or_else(|| text!("replay.which"))?);
        Ok(())
    }

    pub(crate) fn export_replay(&mut self, cx: &mut Cx, asker: Sender, id: &str) {
        // The id becomes the name of a file.
        if !id.chars().all(|letter| letter.is_ascii_alphanumeric()) {
            return cx.tell(asker, &text!("replay.unknown", id = id));
        }
        let queue = &mut self.exports.queue;
        if let Some((_, pending)) = queue.iter().find(|(other, _)| *other == asker) {
            return cx.tell(asker, &text!("replay.busy", id = pending));
        }
        queue.push_back((asker, id.to_owned()));
        match queue.len() - 1 {
            0 => self.start_export(cx),
            ahead => cx.tell(asker, &text!("replay.queued", id = id, count = ahead)),
        }
    }

    fn start_export(&self, cx: &mut Cx) {
        let Some((asker, id)) = self.exports.queue.front().cloned() else {
            return;
        };
        let query = Query::Replay { id: id.clone() };
        cx.query(query, move |defence: &mut Self, cx, answer| match answer {
            Answer::Replay(Some(replay))
                if asker != Sender::Console && defence.challenges.is_secret(&replay.level) =>
            {
                defence.finish_export(cx, text!("weekly.secret"));
            }
            Answer::Replay(Some(replay)) => {
                let level = defence.level(&replay.level).ok().cloned();
                let content = Arc::clone(&defence.content);
                let is_stopping = Arc::clone(&defence.exports.is_stopping);
                let folder = cx.data_folder().join(FOLDER);
                let work = move || save(&content, &folder, (replay, level), &is_stopping);
                cx.background(work, Self::finish_export);
            }
            Answer::Replay(None) => defence.finish_export(cx, text!("replay.unknown", id = id)),
            _ => defence.finish_export(cx, text!("top.unavailable")),
        });
    }

    fn finish_export(&mut self, cx: &mut Cx, news: Text) {
        if let Some((asker, _)) = self.exports.queue.pop_front() {
            cx.tell(asker, &news);
        }
        self.start_export(cx);
    }
}

/// Gives what to tell the asker.
fn save(content: &Content, folder: &Path, game: Recorded, is_stopping: &AtomicBool) -> Text {
    let file = format!("{FOLDER}/{}", game.0.id);
    // Else a panic would leave the queue waiting for ever.
    let written = catch_unwind(AssertUnwindSafe(|| {
        write(content, folder, game, is_stopping)
    }));
    match written.unwrap_or_else(|_| Err(io::Error::other("see the server's log"))) {
        Ok(None) => text!("replay.saved", file = file),
        Ok(Some(tick)) => text!("replay.cut", file = file, minutes = tick / (60 * 20)),
        Err(error) => text!("replay.failed", file = file, cause = error.to_string()),
    }
}

/// Gives the tick at which the page ends, if the whole game is too much for it.
fn write(
    content: &Content,
    folder: &Path,
    (replay, known): Recorded,
    is_stopping: &AtomicBool,
) -> io::Result<Option<u32>> {
    let Replay {
        id, level, text, ..
    } = replay;
    let name = format!("{id}.json");
    fs::create_dir_all(folder)?;
    fs::write(folder.join(&name), &text)?;
    let is_stopping = || is_stopping.load(Ordering::Relaxed);
    let go_on = |held_bytes| held_bytes <= FILM_BYTES_MAX && !is_stopping();
    // Only a finished page gets its name, or replaces an earlier one.
    let draft = folder.join("unfinished.part");
    let cut_tick = if versus::is_match(&level) {
        let recording = content.read_match(&name, &text).map_err(io::Error::other)?;
        drop(text);
        let (level, page) = (content.match_level(&recording.setup), File::create(&draft)?);
        rampart_replay::write_match_page(&recording, &level.title, &level.texts, page, go_on)?
    } else {
        let scenario = content.read_recording(&name, &text);
        let scenario = scenario.map_err(io::Error::other)?;
        drop(text);
        let no_texts = Texts::default();
        let (title, texts) = match &known {
            Some(known) => (known.name(FALLBACK_LANGUAGE).0, &known.texts),
            None => (level, &no_texts),
        };
        rampart_replay::write_page(&scenario, &title, texts, File::create(&draft)?, go_on)?
    };
    if cut_tick.is_some() && is_stopping() {
        tracing::info!("The export of the replay {id} was given up, since Rampart is stopping.");
        fs::remove_file(draft)?;
    } else {
        fs::rename(draft, folder.join(name).with_extension("html"))?;
    }
    Ok(cut_tick)
}
