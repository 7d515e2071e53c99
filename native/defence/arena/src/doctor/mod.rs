//! `/rampart doctor`: checks on the live server, one after another and a little in each tick.
//!
//! A check goes on through [`Doctor::ask`] and [`Doctor::wait`], and ends with `end_check`.

mod bout;
mod checks;
mod figures;
mod file;
mod finding;
mod goods;
mod ground;
mod hooks;
mod neighbours;
mod plumbing;
mod sample;
mod settings;
mod steps;
mod trip;

use std::collections::VecDeque;
use std::sync::Arc;

use rampart_defence::Scenario;
use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::{AllowPausing, ChunkPos, Installation};
use rampart_scene::Dummies;

use crate::Defence;
use crate::plot::Plot;
use checks::{CHECKS, Check, Need, Step, TRIP};
use file::File;
use finding::{Finding, Verdict};
pub(crate) use settings::Settings;

const TRIP_WORD: &str = "trip";

#[derive(Default)]
pub(crate) struct Doctor {
    /// Grows whenever a check ends.
    turn: u64,
    run: Option<Run>,
    /// The last whole run since the start or a reload, which a trip adds to.
    last: Option<(Installation, Vec<Finding>)>,
    is_writing: bool,
}

struct Run {
    asker: Sender,
    file: File,
    /// The first is under way.
    checks: VecDeque<Check>,
    check_count: usize,
    installation: Installation,
    findings: Vec<Finding>,
    sample: Option<Arc<Scenario>>,
    plot: Option<Plot>,
    chunks: Vec<ChunkPos>,
    dummies: Option<Dummies>,
    bout: Option<Box<bout::Bout>>,
    cost: Option<bout::Cost>,
    trip: Option<trip::Trip>,
    /// Whether the database may hold the mark that its check writes.
    has_mark: bool,
}

pub(crate) fn routes(routes: &mut Routes<Defence>) {
    let command = routes.command("rampart doctor [trip]", Defence::call_doctor);
    command
        .even_when_off()
        .complete(|_: &Defence, _, _| vec![TRIP_WORD.to_owned()]);
    routes.on_notice(goods::check_recipes);
    routes.on(trip::end_at_death).everywhere();
}

impl Doctor {
    fn run(&mut self) -> &mut Run {
        self.run.as_mut().expect("a check is under way")
    }
}

impl Run {
    /// They are closed only in a later tick, since a panic would drop these commands.
    fn clear_stages(&self, cx: &mut Cx) {
        self.dummies.iter().for_each(|it| it.clear(cx.frame()));
        self.bout.iter().for_each(|it| it.scene.clear(cx.frame()));
    }

    fn close_stages(&mut self, cx: &mut Cx) {
        if let Some(dummies) = self.dummies.take() {
            dummies.close(cx.frame());
        }
        if let Some(bout) = self.bout.take() {
            bout.scene.close(cx.frame());
        }
    }
}

impl Defence {
    fn call_doctor(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        if self.doctor.run.is_some() || self.doctor.is_writing {
            return Err(text!("doctor.busy"));
        }
        let is_trip = match call.get("trip") {
            Some(word) if word.eq_ignore_ascii_case(TRIP_WORD) => call.player().map(|_| true)?,
            Some(_) => return Err(text!("doctor.usage")),
            None => false,
        };
        let last = self.doctor.last.clone().filter(|_| is_trip);
        let mut checks = VecDeque::from_iter(CHECKS.into_iter().filter(|_| last.is_none()));
        checks.extend(is_trip.then_some(TRIP));
        let file = File::new(cx);
        if last.is_none() {
            let file = file.clone();
            cx.background(
                move || file.remove_earlier(),
                |_: &mut Self, _, removed| {
                    if let Err(error) = removed {
                        tracing::warn!("The last {} could not be removed: {error}", file::NAME);
                    }
                },
            );
        }
        let begun = match last {
            Some(_) => text!("doctor.trip.begun"),
            None => text!("doctor.begun"),
        };
        let (installation, findings) = last.unwrap_or_default();
        self.doctor.run = Some(Run {
            asker: call.sender,
            file,
            check_count: checks.len(),
            checks,
            installation,
            findings,
            sample: None,
            plot: None,
            chunks: Vec::new(),
            dummies: None,
            bout: None,
            cost: None,
            trip: None,
            has_mark: false,
        });
        // A paused server ticks no entity, so that nothing could go wrong with one.
        cx.push(&AllowPausing { is_allowed: false });
        cx.tell(call.sender, &begun);
        self.doctor.wait(cx, 1, Self::begin_check);
        Ok(())
    }

    fn begin_check(&mut self, cx: &mut Cx) {
        self.doctor.run().close_stages(cx);
        let run = self.doctor.run();
        let Some(&check) = run.checks.front() else {
            return self.end_run(cx);
        };
        let obstacle = match check.needs {
            Need::Arenas | Need::Board if !cx.enabled() => Some("doctor.switched_off"),
            Need::Board if run.plot.is_none() => Some("doctor.no_board"),
            _ => None,
        };
        if let Some(key) = obstacle {
            return self.end_check(cx, Verdict::Warn, text!(key));
        }
        let settings = &self.content.doctor;
        let visit_seconds = settings.trip_seconds * u32::from(check.id == TRIP.id);
        let seconds = settings.patience_seconds + visit_seconds;
        self.doctor
            .wait(cx, u64::from(seconds) * 20, move |it, cx| {
                it.fail_check(cx, &format!("it had not ended after {seconds} seconds"));
            });
        (check.begin)(self, cx);
    }

    /// A cause may name a path, an address or a player, so it goes to the log and not to the file.
    fn fail_check(&mut self, cx: &mut Cx, cause: &str) {
        let id = self.doctor.run().checks[0].id;
        tracing::warn!("The doctor's check `{id}` failed: {cause}");
        let advice = text!(format!("doctor.{id}.failed"));
        self.end_check(cx, Verdict::Fail, text!("doctor.logged", advice = advice));
    }

    fn end_check(&mut self, cx: &mut Cx, verdict: Verdict, text: Text) {
        let id = self.doctor.run().checks[0].id;
        self.note_finding(cx, Finding { id, verdict, text });
        self.doctor.turn += 1;
        self.doctor.run().checks.pop_front();
        self.tidy_check(cx);
        self.doctor.wait(cx, 1, Self::begin_check);
    }

    fn note_finding(&mut self, cx: &mut Cx, finding: Finding) {
        let run = self.doctor.run();
        let number = (run.check_count - run.checks.len() + 1).min(run.check_count);
        let line = text!("doctor.progress", number = number, count = run.check_count);
        let line = match run.check_count {
            1 => finding.line(),
            _ => line.with("finding", finding.line()),
        };
        cx.tell(reader(cx, run.asker), &line);
        run.findings.push(finding);
    }

    /// Takes away all that a check may have left, but for the board, which several share.
    fn tidy_check(&mut self, cx: &mut Cx) {
        let run = self.doctor.run();
        run.clear_stages(cx);
        if std::mem::take(&mut run.has_mark) {
            plumbing::write_mark(cx, None);
        }
        if let Some(trip) = run.trip.take() {
            trip.call_off(self, cx);
        }
        if self
            .doctor
            .run()
            .plot
            .as_ref()
            .is_some_and(|it| !self.plots.is_standing(it.number))
        {
            self.clear_doctors_plot(cx);
        }
    }

    /// At a stop, a reload or a contained fault. What was found so far is still written, but a
    /// run that has not ended is no pass.
    pub(crate) fn interrupt_doctor(&mut self, cx: &mut Cx, is_fault: bool) {
        if self.doctor.run.is_some() {
            let text = match is_fault {
                true => text!("doctor.run.faulted"),
                false => text!("doctor.run.interrupted"),
            };
            let (id, verdict) = ("run", Verdict::Fail);
            self.note_finding(cx, Finding { id, verdict, text });
            self.end_run(cx);
        }
        self.doctor.last = None;
    }

    fn end_run(&mut self, cx: &mut Cx) {
        self.doctor.turn += 1;
        self.tidy_check(cx);
        self.clear_doctors_plot(cx);
        let mut run = self.doctor.run.take().expect("it is being ended");
        run.close_stages(cx);
        cx.push(&AllowPausing { is_allowed: true });
        let content = finding::file(&cx.speech, &run.installation, &run.findings);
        let summary = finding::summary(&run.findings).with("file", file::NAME);
        let (asker, mut findings, count) = (run.asker, run.findings, run.check_count);
        let offers_trip = asker != Sender::Console && cx.enabled() && count == CHECKS.len();
        let offers_trip = offers_trip && run.checks.is_empty();
        findings.retain(|finding| CHECKS.iter().any(|it| it.id == finding.id));
        self.doctor.last = Some((run.installation, findings));
        self.doctor.is_writing = true;
        let write = move || run.file.write(&content);
        cx.background(write, move |defence: &mut Self, cx, written| {
            defence.doctor.is_writing = false;
            let reader = reader(cx, asker);
            match written {
                Ok(()) => cx.tell(reader, &summary),
                Err(error) => {
                    let cause = error.to_string();
                    cx.tell(
                        reader,
                        &text!("doctor.unwritten", file = file::NAME, cause = cause),
                    );
                }
            }
            if offers_trip && reader == asker {
                cx.tell(reader, &text!("doctor.trip.offer"));
            }
        });
    }
}

/// The console takes over from a player who has left.
fn reader(cx: &Cx, asker: Sender) -> Sender {
    match asker {
        Sender::Player(player) if cx.player(player).is_none() => Sender::Console,
        asker => asker,
    }
}
