//! From marks to a level: its map is checked, its build captured, and both are previewed or saved.

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_content::Report;
use rampart_defence::{MapFile, SceneryEntry, Terrain, WaveSource};
use rampart_host::{Call, Cx, Outcome, Text, text};
use rampart_protocol::Uuid;
use rampart_scenery::{Blocks, Schematic};

use super::capture::Capture;
use super::{MARKS, saving};
use crate::Defence;
use crate::loading::Ticket;

const WAVES_DEFAULT: &str = "highlands.yml";

/// A level as it was marked when the admin asked for it.
#[derive(Clone)]
pub(super) struct Order {
    pub(super) player: Uuid,
    pub(super) id: String,
    pub(super) map: MapFile,
    /// A save has none, since it leads to no game and `/td quit` must not stop it.
    pub(super) preview: Option<Ticket>,
}

impl Defence {
    pub(super) fn save_level(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.order_level(cx, call, false)
    }

    pub(super) fn preview_level(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.order_level(cx, call, true)
    }

    fn order_level(&mut self, cx: &mut Cx, call: &Call, is_preview: bool) -> Outcome {
        let player = call.player()?;
        let project = self.editor.project(player)?;
        let mut map = MapFile {
            name: Some(project.name.clone()),
            grid: project.draft.rows(),
            waves: WaveSource::File(call.get("waves").unwrap_or(WAVES_DEFAULT).to_owned()),
            ..MapFile::default()
        };
        let has = |terrain: Terrain| map.grid.iter().any(|row| row.contains(terrain.symbol()));
        let mut needed = MARKS.iter().filter(|it| it.1 != Terrain::Wall);
        if let Some((word, ..)) = needed.find(|it| !has(it.1)) {
            return Err(text!("editor.missing", what = *word));
        }
        let id = project.id.clone();
        let build = project.world.clone().zip(project.draft.bounds()?);
        if let Some(((_, [first, _]), corner)) = build.as_ref().zip(project.draft.board_corner()) {
            map.scenery = Some(SceneryEntry {
                file: format!("{id}.schem"),
                offset: Some([first.x - corner.x, first.y - corner.y, first.z - corner.z]),
            });
        }
        let order = Order {
            player,
            id,
            map,
            preview: is_preview.then(|| self.loads.request(player)),
        };
        let Some((world, bounds)) = build else {
            self.finish_level(cx, order, None);
            return Ok(());
        };
        // A capture is long, so whatever else can go wrong is found first.
        let (content, folder) = (Arc::clone(&self.content), cx.data_folder().to_owned());
        let check = move || saving::check(&content, &folder, &order).map(|_| order);
        cx.background(
            check,
            move |defence: &mut Self, cx, checked| match checked {
                Err(refusal) => cx.tell(player, &refusal),
                Ok(_) if defence.editor.capture.is_some() => cx.tell(player, &text!("editor.busy")),
                Ok(order) => {
                    cx.tell(player, &text!("editor.capturing"));
                    defence.editor.capture = Some(Capture::new(order, world, bounds));
                }
            },
        );
        Ok(())
    }

    pub(super) fn end_capture(&mut self, cx: &mut Cx, ending: Result<(), String>) {
        let Some(capture) = self.editor.capture.take() else {
            return;
        };
        capture.release_all(cx);
        let player = capture.order.player;
        if let Err(cause) = ending {
            return cx.tell(player, &text!("editor.not_captured", cause = cause));
        }
        if let Some(blocks) = capture.blocks.tamed() {
            cx.tell(player, &text!("editor.tamed", blocks = blocks));
        }
        self.finish_level(cx, capture.order, Some(capture.blocks));
    }

    fn finish_level(&mut self, cx: &mut Cx, order: Order, blocks: Option<Blocks>) {
        let (content, folder) = (Arc::clone(&self.content), cx.data_folder().to_owned());
        let (player, preview) = (order.player, order.preview.clone());
        let is_preview = preview.is_some();
        let finish = move || {
            let offset = order.map.scenery.as_ref().and_then(|it| it.offset);
            let schematic = blocks
                .zip(offset)
                .map(|it| Arc::new(Schematic::new(it.0, it.1)));
            let finish = if is_preview {
                saving::preview
            } else {
                saving::save
            };
            finish(&content, &folder, &order, schematic.as_ref()).map(|level| (level, schematic))
        };
        cx.background(finish, move |defence: &mut Self, cx, finished| {
            let (level, schematic) = match finished {
                _ if preview.is_some_and(|it| it.is_over()) => return,
                Ok(finished) => finished,
                Err(refusal) => return cx.tell(player, &refusal),
            };
            let content = Arc::make_mut(&mut defence.content);
            if let Some(entry) = &level.setup.map.file.scenery {
                content.scenery.set(&entry.file, schematic);
            }
            let news = match is_preview {
                true => text!("editor.previewing"),
                false => saved(&level),
            };
            cx.tell(player, &news);
            if is_preview {
                return defence.start_game(cx, player, Arc::new(level));
            }
            let mut report = Report::default();
            content.catalogue.add(level, &mut report);
            for problem in report.problems() {
                tracing::warn!("{problem}");
            }
            defence.forget_project(player);
        });
    }

    pub(super) fn forget_project(&mut self, player: Uuid) {
        self.editor.projects.remove(&player);
        let scenery = &mut Arc::make_mut(&mut self.content).scenery;
        scenery.set(&saving::preview_path(player), None);
    }
}

fn saved(level: &Level) -> Text {
    match &level.setup.map.file.scenery {
        Some(entry) => text!(
            "editor.saved_both",
            level = &level.id,
            scenery = &entry.file
        ),
        None => text!("editor.saved", level = &level.id),
    }
}
