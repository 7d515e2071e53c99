//! `/td edit`: an admin marks out a level in any world, and saves it as a map file.
//!
//! Marks are made where the admin looks and shown as particles, so no block is ever changed.

mod draft;
mod saving;

use std::collections::BTreeMap;
use std::sync::Arc;

use rampart_campaign::id_from;
use rampart_content::Report;
use rampart_defence::limits::GRID_SIDE_MAX;
use rampart_defence::{MapFile, Terrain, WaveSource};
use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::{BlockPos, ReadAim, ShowParticles, Uuid};

use crate::Defence;
use draft::{Draft, Marked};

const REACH_BLOCKS: u32 = 300;
const DRAW_TICKS: u64 = 15;
const DRAWN_MAX: usize = 600;
const WAVES_DEFAULT: &str = "highlands.yml";

/// The word for each kind of mark, and the particle that shows it.
const MARKS: [(&str, Terrain, &str); 4] = [
    ("floor", Terrain::Floor, "happy_villager"),
    ("wall", Terrain::Wall, "smoke"),
    ("spawn", Terrain::Spawn, "witch"),
    ("exit", Terrain::Castle, "end_rod"),
];

/// Each admin's level in the making. It waits for them if they leave the server.
#[derive(Default)]
pub(crate) struct Editor(BTreeMap<Uuid, Project>);

struct Project {
    id: String,
    name: String,
    /// Of the first mark.
    world: Option<String>,
    draft: Draft,
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    routes.command("td edit new <name...>", Defence::new_level);
    let mark = routes.command("td edit mark <what>", Defence::mark);
    mark.complete(|_: &Defence, _, _| MARKS.map(|(word, ..)| word.to_owned()).into());
    routes.command("td edit undo", Defence::undo_mark);
    routes.command("td edit save [waves]", Defence::save_level);
    routes.command("td edit cancel", Defence::cancel_level);
}

impl Defence {
    fn new_level(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, name) = (call.player()?, call.word("name").to_owned());
        let id = id_from(&name).map_err(|_| text!("editor.bad_name"))?;
        if self.content.catalogue.level(&id).is_some() {
            return Err(text!("editor.taken", level = id));
        }
        // Marks are never thrown away unasked, so a second name only renames the level.
        let (news, world, draft) = match self.editor.0.remove(&player) {
            Some(project) => ("editor.renamed", project.world, project.draft),
            None => ("editor.begun", None, Draft::default()),
        };
        cx.tell(player, &text!(news, name = &name));
        let project = Project {
            id,
            name,
            world,
            draft,
        };
        self.editor.0.insert(player, project);
        Ok(())
    }

    fn mark(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, typed) = (call.player()?, call.word("what"));
        self.editor.project(player)?;
        let known = MARKS.iter().find(|it| it.0.eq_ignore_ascii_case(typed));
        let &(_, terrain, _) = known.ok_or_else(|| text!("editor.unknown_mark"))?;
        let reach = REACH_BLOCKS;
        cx.read(
            &ReadAim { player, reach },
            move |defence: &mut Self, cx, aim| {
                let world = cx.player(player).map(|it| it.world.clone());
                let project = defence.editor.project(player);
                let (Ok(news) | Err(news)) = project.and_then(|it| it.mark(terrain, aim, world));
                cx.tell(player, &news);
            },
        );
        Ok(())
    }

    fn undo_mark(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        if !self.editor.project(player)?.draft.undo() {
            return Err(text!("editor.nothing_to_undo"));
        }
        cx.tell(player, &text!("editor.undone"));
        Ok(())
    }

    fn cancel_level(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        self.editor.project(player)?;
        self.editor.0.remove(&player);
        cx.tell(player, &text!("editor.cancelled"));
        Ok(())
    }

    fn save_level(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let player = call.player()?;
        let project = self.editor.project(player)?;
        let map = MapFile {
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
        let (id, content) = (project.id.clone(), Arc::clone(&self.content));
        let folder = cx.data_folder().to_owned();
        let save = move || saving::save(&content, &folder, &id, map);
        cx.background(save, move |defence: &mut Self, cx, saved| match saved {
            Ok(level) => {
                cx.tell(player, &text!("editor.saved", level = &level.id));
                defence.editor.0.remove(&player);
                let mut report = Report::default();
                let catalogue = &mut Arc::make_mut(&mut defence.content).catalogue;
                catalogue.add(level, &mut report);
                for problem in report.problems() {
                    tracing::warn!("{problem}");
                }
            }
            Err(refusal) => cx.tell(player, &refusal),
        });
        Ok(())
    }
}

impl Editor {
    fn project(&mut self, player: Uuid) -> Result<&mut Project, Text> {
        let project = self.0.get_mut(&player);
        project.ok_or_else(|| text!("editor.not_editing"))
    }

    pub(crate) fn draw(&self, cx: &mut Cx) {
        if !cx.tick().is_multiple_of(DRAW_TICKS) {
            return;
        }
        for (&player, project) in &self.0 {
            let is_there =
                |world: &&String| cx.player(player).is_some_and(|it| it.world == **world);
            let Some(world) = project.world.as_ref().filter(is_there) else {
                continue;
            };
            for (terrain, block) in project.draft.outline().into_iter().take(DRAWN_MAX) {
                let mark = MARKS.iter().find(|it| it.1 == terrain);
                cx.push(&ShowParticles {
                    at: block.offset(0, 1, 0).centre(world),
                    particle: mark.expect("only these are marked").2.to_owned(),
                    count: if terrain == Terrain::Floor { 2 } else { 12 },
                    spread: 0.3,
                });
            }
        }
    }
}

impl Project {
    fn mark(
        &mut self,
        terrain: Terrain,
        aim: Option<BlockPos>,
        world: Option<String>,
    ) -> Result<Text, Text> {
        let block = aim.ok_or_else(|| text!("editor.aim"))?;
        if let Some(first) = self.world.as_ref().filter(|_| self.world != world) {
            return Err(text!("editor.other_world", world = first));
        }
        self.world = world;
        match self.draft.mark(terrain, block) {
            Marked::Corner => Ok(text!("editor.corner")),
            Marked::TooLarge => Err(text!("editor.too_large", limit = GRID_SIDE_MAX)),
            Marked::Squares(count) => {
                let rows = self.draft.rows();
                let columns = rows.first().map_or(0, String::len);
                Ok(text!(
                    "editor.marked",
                    count = count,
                    columns = columns,
                    rows = rows.len()
                ))
            }
        }
    }
}
