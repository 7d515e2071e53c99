//! The checks of the arenas' world, and of a plot from its building to its unloading.

use rampart_defence::SQUARE_BLOCKS;
use rampart_host::{Cx, text};
use rampart_protocol::{
    BlockFacts, CountLoadedChunks, Place, ReadBlocks, ReadEntitiesNear, ReadWorldSettings,
    WorldSettings,
};

use super::{Verdict, sample};
use crate::Defence;
use crate::plot::{self, Plot, RULES};

const POLL_TICKS: u64 = 5;
/// From the corner of the doctor's board to beyond its far side.
const REACH_BLOCKS: u32 = 48;

pub(super) fn check_world(defence: &mut Defence, cx: &mut Cx) {
    let world = defence.content.world.clone();
    let read = ReadWorldSettings {
        world: world.clone(),
        rules: RULES.map(|it| it.0.to_owned()).into(),
    };
    let judge = |defence: &mut Defence, cx: &mut Cx, found: WorldSettings| {
        let pairs = RULES.iter().zip(&found.rule_values);
        let changed = pairs.filter(|(wanted, value)| wanted.1 != *value);
        let changed = Vec::from_iter(changed.map(|((rule, value), _)| format!("{rule} {value}")));
        let (verdict, text) = match changed.is_empty() {
            _ if !found.is_auto_saved => (Verdict::Fail, text!("doctor.world.unsaved")),
            true => (Verdict::Pass, text!("doctor.world.passed")),
            false => {
                let text = text!("doctor.world.rules", rules = changed.join(", "));
                (Verdict::Warn, text)
            }
        };
        defence.end_check(cx, verdict, text);
    };
    let then = defence.doctor.unless_failed(judge);
    cx.ask_after(|group| plot::open_world(&world, group), &read, then);
}

pub(super) fn check_plot(defence: &mut Defence, cx: &mut Cx) {
    sample::load(defence, cx, |defence, cx| {
        let map = sample::loaded(defence).setup.map;
        let plot = defence.plots.allot(&defence.content, map);
        defence.plots.build(&plot);
        let run = defence.doctor.run();
        (run.chunks, run.plot) = (plot.chunks().collect(), Some(plot));
        await_board(defence, cx);
    });
}

fn await_board(defence: &mut Defence, cx: &mut Cx) {
    let plot = board(defence);
    if !defence.plots.is_standing(plot.number) {
        return defence.doctor.wait(cx, 1, await_board);
    }
    // The middle of a square of bare floor.
    let floor = plot.origin.offset(SQUARE_BLOCKS + 1, -1, 1);
    let read = ReadBlocks {
        world: plot.world.to_string(),
        at: vec![floor],
    };
    let count = count_loaded(defence);
    let wanted = count.chunks.len();
    defence.doctor.ask(cx, &count, move |defence, cx, loaded| {
        defence.doctor.ask(cx, &read, move |defence, cx, blocks| {
            let is_air = |it: &BlockFacts| it.block == "air" || it.block == "void_air";
            if loaded as usize != wanted || blocks.iter().any(is_air) {
                let floor = &blocks[0].block;
                let cause = format!("{loaded} of {wanted} chunks are loaded; the floor is {floor}");
                return defence.fail_check(cx, &cause);
            }
            let text = text!("doctor.plot.passed", chunks = wanted);
            defence.end_check(cx, Verdict::Pass, text);
        });
    });
}

pub(super) fn check_unloading(defence: &mut Defence, cx: &mut Cx) {
    let number = board(defence).number;
    defence.clear_doctors_plot(cx);
    await_unloading(defence, cx, number);
}

fn await_unloading(defence: &mut Defence, cx: &mut Cx, number: u32) {
    if defence.sessions.iter().any(|it| it.plot.number == number) {
        return defence.end_check(cx, Verdict::Warn, text!("doctor.unloading.taken"));
    }
    let count = count_loaded(defence);
    defence.doctor.ask(cx, &count, move |defence, cx, loaded| {
        if loaded == 0 {
            return defence.end_check(cx, Verdict::Pass, text!("doctor.unloading.passed"));
        }
        let again = move |defence: &mut Defence, cx: &mut Cx| await_unloading(defence, cx, number);
        defence.doctor.wait(cx, POLL_TICKS, again);
    });
}

fn count_loaded(defence: &mut Defence) -> CountLoadedChunks {
    CountLoadedChunks {
        world: defence.content.world.clone(),
        chunks: defence.doctor.run().chunks.clone(),
    }
}

/// For a check that needs it.
pub(super) fn board(defence: &mut Defence) -> Plot {
    let plot = defence.doctor.run().plot.clone();
    plot.expect("the check is skipped without it")
}

pub(super) fn entities_on(plot: &Plot) -> ReadEntitiesNear {
    let corner = [plot.origin.x, plot.origin.y, plot.origin.z];
    ReadEntitiesNear {
        at: Place::new(&plot.world, corner.map(f64::from)),
        reach: REACH_BLOCKS,
    }
}

pub(super) fn scene_plot(plot: &Plot) -> rampart_scene::Plot {
    rampart_scene::Plot {
        world: plot.world.to_string(),
        origin: [plot.origin.x, plot.origin.y, plot.origin.z].map(|axis| axis as f32),
    }
}

impl Defence {
    pub(super) fn clear_doctors_plot(&mut self, cx: &mut Cx) {
        if let Some(plot) = self.doctor.run().plot.take() {
            self.clear_plot(cx, &plot);
        }
    }

    /// The plot with this number cannot be built.
    pub(crate) fn fail_doctors_plot(&mut self, cx: &mut Cx, number: u32, cause: &str) {
        let plot = self.doctor.run.as_ref().and_then(|it| it.plot.as_ref());
        if plot.is_some_and(|it| it.number == number) {
            self.fail_check(cx, cause);
        }
    }
}
