//! The checks that each kind of entity spawns, moves and goes, and of what a move costs.

use std::time::{Duration, Instant};

use rampart_host::{Cx, text};
use rampart_protocol::{Frame, Look, NearEntity};
use rampart_scene::Dummies;

use super::{Step, Verdict, ground};
use crate::Defence;

/// Long enough for a plugin or the server to undo what was done.
const SETTLE_TICKS: u64 = 10;
const STRIDE_BLOCKS: f32 = 3.0;
const TIMED_MOB_COUNT: usize = 10;
const MOVES_PER_MOB_AND_TICK: usize = 5;
const TIMED_TICKS: usize = 40;
/// Above the board's walls and castle.
const HOVER_BLOCKS: f32 = 12.0;

fn mob() -> Look {
    Look::Mob {
        kind: "zombie".into(),
        scale: 1.0,
        flies: false,
    }
}

fn looks() -> Vec<Look> {
    let material = || "arrow".to_owned();
    vec![
        mob(),
        Look::Label,
        Look::Stand {
            material: material(),
        },
        Look::Icon {
            material: material(),
            scale: 1.0,
            glide_ticks: 3,
        },
        Look::ItemDisplay {
            material: material(),
            scale: 1.0,
            turn: 0.0,
            tilt: 0.0,
            glide_ticks: 3,
        },
    ]
}

pub(super) fn check_figures(defence: &mut Defence, cx: &mut Cx) {
    spawn(defence, cx, looks(), |defence, cx| {
        dummies(defence).walk(STRIDE_BLOCKS, cx.frame());
        let moved = ("moving", looks().len(), STRIDE_BLOCKS);
        expect(defence, cx, moved, |defence, cx| {
            dummies(defence).clear(cx.frame());
            expect(defence, cx, ("removal", 0, 0.0), |defence, cx| {
                let text = text!("doctor.figures.passed", kinds = looks().len());
                defence.end_check(cx, Verdict::Pass, text);
            });
        });
    });
}

pub(super) fn time_moves(defence: &mut Defence, cx: &mut Cx) {
    spawn(defence, cx, vec![mob(); TIMED_MOB_COUNT], |defence, cx| {
        time_round(defence, cx, Vec::new());
    });
}

fn time_round(defence: &mut Defence, cx: &mut Cx, mut times: Vec<Duration>) {
    if times.len() == TIMED_TICKS {
        times.sort_unstable();
        let move_count = (TIMED_MOB_COUNT * MOVES_PER_MOB_AND_TICK) as f64;
        let micros = times[TIMED_TICKS / 2].as_secs_f64() * 1e6 / move_count;
        let (verdict, key) = match micros <= f64::from(defence.content.doctor.move_micros_max) {
            true => (Verdict::Pass, "doctor.moves.passed"),
            false => (Verdict::Warn, "doctor.moves.slow"),
        };
        return defence.end_check(cx, verdict, text!(key, micros = format!("{micros:.1}")));
    }
    defence.doctor.wait_alone(cx, |defence, cx| {
        let began = Instant::now();
        let then = defence.doctor.unless_failed(move |defence, cx, ()| {
            times.push(began.elapsed());
            time_round(defence, cx, times);
        });
        let dummies = dummies(defence);
        let walk = |group: &mut Frame| {
            (0..MOVES_PER_MOB_AND_TICK).for_each(|step| dummies.walk(step as f32 / 4.0, group));
        };
        cx.group(walk, then);
    });
}

/// Goes on once the server has them all.
fn spawn(defence: &mut Defence, cx: &mut Cx, looks: Vec<Look>, step: Step) {
    let count = looks.len();
    raise(defence, looks, cx.frame());
    expect(defence, cx, ("spawning", count, 0.0), step);
}

fn raise(defence: &mut Defence, looks: Vec<Look>, out: &mut Frame) {
    let mut plot = ground::scene_plot(&ground::board(defence));
    plot.origin[1] += HOVER_BLOCKS;
    let dummies = Dummies::spawn(&defence.figures.numbers, plot, looks, out);
    defence.doctor.run().dummies = Some(dummies);
}

/// Goes on once a model has stood, moved and gone. It need be no entity, so only errors and
/// leftovers show.
pub(super) fn try_model(defence: &mut Defence, cx: &mut Cx, model: String, step: Step) {
    let gone = defence.doctor.unless_failed(move |defence, cx, ()| {
        expect(defence, cx, ("removal", 0, 0.0), step);
    });
    let stood = defence.doctor.unless_failed(|defence, cx, ()| {
        defence.doctor.wait(cx, SETTLE_TICKS, |defence, cx| {
            let go = |group: &mut Frame| {
                dummies(defence).walk(STRIDE_BLOCKS, group);
                dummies(defence).clear(group);
            };
            cx.group(go, gone);
        });
    });
    cx.group(
        |group| raise(defence, vec![Look::Model { model }], group),
        stood,
    );
}

fn dummies(defence: &mut Defence) -> &Dummies {
    let dummies = defence.doctor.run().dummies.as_ref();
    dummies.expect("they have spawned")
}

/// Goes on if the board has just so many entities, so many blocks east of its corner.
fn expect(
    defence: &mut Defence,
    cx: &mut Cx,
    (deed, count, blocks): (&'static str, usize, f32),
    step: Step,
) {
    defence.doctor.wait(cx, SETTLE_TICKS, move |defence, cx| {
        let read = ground::entities_on(&ground::board(defence));
        let x = read.at.x + f64::from(blocks);
        defence.doctor.ask(cx, &read, move |defence, cx, found| {
            match compare(&found, count, x) {
                Ok(()) => step(defence, cx),
                Err(cause) => defence.fail_check(cx, &format!("after their {deed}, {cause}")),
            }
        });
    });
}

fn compare(found: &[NearEntity], count: usize, x: f64) -> Result<(), String> {
    if found.len() != count {
        Err(format!("there are {} entities, not {count}", found.len()))
    } else if found.iter().any(|it| (it.x - x).abs() > 0.1) {
        Err("an entity is out of its place".into())
    } else if found.iter().any(|it| it.is_saved) {
        Err("an entity would be saved with the world".into())
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entity_that_is_missing_left_over_unmoved_or_saved_fails() {
        let one = |x, is_saved| [NearEntity { x, is_saved }];
        assert!(compare(&one(3.0, false), 1, 3.0).is_ok());
        assert!(compare(&[], 1, 3.0).is_err());
        assert!(compare(&one(3.0, false), 0, 3.0).is_err());
        assert!(compare(&one(0.0, false), 1, 3.0).is_err());
        assert!(compare(&one(3.0, true), 1, 3.0).is_err());
    }
}
