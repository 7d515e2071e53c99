//! `/td edit`: an admin marks out a level in any world, and saves it as a map file, with the
//! build round it as its scenery.
//!
//! Marks are made where the admin looks and shown as particles, so no block is ever changed.

mod capture;
mod draft;
mod finishing;
mod saving;

use std::collections::BTreeMap;

use rampart_campaign::id_from;
use rampart_defence::Terrain;
use rampart_defence::limits::GRID_SIDE_MAX;
use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_protocol::{BlockPos, Place, ReadAim, ShowParticles, Sighting, Uuid};

use crate::Defence;
use capture::Capture;
use draft::{Draft, Marked};
use finishing::Order;

const REACH_BLOCKS: u32 = 300;
const DRAW_TICKS: u64 = 15;
const DRAWN_MAX: usize = 600;
/// The word for a corner of the build, and the particle that shows its box.
const BOUNDS: (&str, &str) = ("bounds", "flame");
/// The particles on each edge of that box.
const EDGE_POINTS: i32 = 12;

/// The word for each kind of mark, and the particle that shows it.
const MARKS: [(&str, Terrain, &str); 4] = [
    ("floor", Terrain::Floor, "happy_villager"),
    ("wall", Terrain::Wall, "smoke"),
    ("spawn", Terrain::Spawn, "witch"),
    ("exit", Terrain::Castle, "end_rod"),
];

#[derive(Default)]
pub(crate) struct Editor {
    /// Each admin's level in the making. It waits for them if they leave the server.
    projects: BTreeMap<Uuid, Project>,
    /// One at a time, since a plugin has one ticket on a chunk.
    capture: Option<Capture>,
}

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
    mark.complete(|_: &Defence, _, _| {
        let words = MARKS.iter().map(|it| it.0).chain([BOUNDS.0]);
        words.map(str::to_owned).collect()
    });
    routes.command("td edit undo", Defence::undo_mark);
    routes.command("td edit preview [waves]", Defence::preview_level);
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
        let (news, world, draft) = match self.editor.projects.remove(&player) {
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
        self.editor.projects.insert(player, project);
        Ok(())
    }

    fn mark(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, typed) = (call.player()?, call.word("what"));
        self.editor.project(player)?;
        let known = MARKS.iter().find(|it| it.0.eq_ignore_ascii_case(typed));
        let terrain = known.map(|it| it.1);
        if terrain.is_none() && !BOUNDS.0.eq_ignore_ascii_case(typed) {
            return Err(text!("editor.unknown_mark"));
        }
        let reach = REACH_BLOCKS;
        cx.read(
            &ReadAim { player, reach },
            move |defence: &mut Self, cx, sighting| {
                let world = cx.player(player).map(|it| it.world.clone());
                let project = defence.editor.project(player);
                let (Ok(news) | Err(news)) =
                    project.and_then(|it| it.mark(terrain, &sighting, world));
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
        self.forget_project(player);
        if let Some(capture) = self.editor.capture.take_if(|it| it.order.player == player) {
            capture.release_all(cx);
        }
        cx.tell(player, &text!("editor.cancelled"));
        Ok(())
    }
}

impl Editor {
    fn project(&mut self, player: Uuid) -> Result<&mut Project, Text> {
        let project = self.projects.get_mut(&player);
        project.ok_or_else(|| text!("editor.not_editing"))
    }

    pub(crate) fn draw(&self, cx: &mut Cx) {
        if !cx.tick().is_multiple_of(DRAW_TICKS) {
            return;
        }
        for (&player, project) in &self.projects {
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
            for block in project
                .draft
                .bounds()
                .ok()
                .flatten()
                .into_iter()
                .flat_map(edges)
            {
                cx.push(&ShowParticles {
                    at: block.centre(world),
                    particle: BOUNDS.1.to_owned(),
                    count: 1,
                    spread: 0.0,
                });
            }
        }
    }
}

/// Points along the twelve edges of a box.
fn edges(corners: [BlockPos; 2]) -> impl Iterator<Item = BlockPos> {
    let [first, last] = corners.map(|it| [it.x, it.y, it.z]);
    let point = move |index: i32| {
        let (edge, step) = (index / EDGE_POINTS, index % EDGE_POINTS);
        let mut steps = [
            step,
            edge % 2 * (EDGE_POINTS - 1),
            edge / 2 % 2 * (EDGE_POINTS - 1),
        ];
        steps.rotate_right(edge as usize / 4);
        let [x, y, z] =
            [0, 1, 2].map(|it| first[it] + (last[it] - first[it]) * steps[it] / (EDGE_POINTS - 1));
        BlockPos::new(x, y, z)
    };
    (0..12 * EDGE_POINTS).map(point)
}

impl Project {
    /// Without a terrain, it marks a corner of the bounds.
    fn mark(
        &mut self,
        terrain: Option<Terrain>,
        sighting: &Sighting,
        world: Option<String>,
    ) -> Result<Text, Text> {
        // A build's corners are mostly in the open air.
        let head = Place::new("", [sighting.x, sighting.y, sighting.z]).block();
        let block = sighting.aim.or(terrain.is_none().then_some(head));
        let block = block.ok_or_else(|| text!("editor.aim"))?;
        if let Some(first) = self.world.as_ref().filter(|_| self.world != world) {
            return Err(text!("editor.other_world", world = first));
        }
        self.world = world;
        let Some(terrain) = terrain else {
            let marked = self.draft.mark_bounds(block);
            return match marked.map_err(|cause| text!("editor.bad_bounds", cause = cause))? {
                Some([x, y, z]) => {
                    let size = text!("editor.bounds", width = x, height = y, length = z);
                    Ok(match self.draft.doubt_about_bounds() {
                        Some(doubt) => doubt.with("size", size),
                        None => size,
                    })
                }
                None => Ok(text!("editor.corner")),
            };
        };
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
