//! A short game of the bot's. Its recording holds its own rules, so no content changes its ending.

use std::sync::Arc;

use rampart_campaign::Level;
use rampart_defence::{Game, Outcome, Scenario};
use rampart_host::Cx;

use super::Step;
use crate::Defence;

const RECORDING: &str = include_str!("sample.json");

/// How it has ended wherever it was played.
const ENDING: Ending = Ending {
    outcome: Some(Outcome::Won),
    tick: 802,
    kill_count: 32,
    gold: 89,
};

#[derive(Debug, PartialEq, Eq)]
struct Ending {
    outcome: Option<Outcome>,
    tick: u32,
    kill_count: u32,
    gold: u64,
}

/// Goes on once the run has it, which another thread reads.
pub(super) fn load(defence: &mut Defence, cx: &mut Cx, step: Step) {
    if defence.doctor.run().sample.is_some() {
        return step(defence, cx);
    }
    let content = Arc::clone(&defence.content);
    let read = move || content.read_recording("the doctor's game", RECORDING);
    let then = move |defence: &mut Defence, cx: &mut Cx, read: Result<Scenario, String>| match read
    {
        Ok(sample) => {
            defence.doctor.run().sample = Some(Arc::new(sample));
            step(defence, cx);
        }
        Err(cause) => defence.fail_check(cx, &cause),
    };
    cx.background(read, defence.doctor.then(then));
}

/// For a check that follows [`load`].
pub(super) fn loaded(defence: &mut Defence) -> Scenario {
    let sample = defence.doctor.run().sample.as_deref();
    sample.expect("it has been loaded").clone()
}

/// The same as a level.
pub(super) fn level(defence: &mut Defence) -> Level {
    let texts = defence.content.catalogue.texts().clone();
    Level::of_map("doctor".into(), loaded(defence).setup, texts)
}

pub(super) fn compare_ending(game: &Game) -> Result<(), String> {
    let ending = Ending {
        outcome: game.outcome(),
        tick: game.tick(),
        kill_count: game.kill_count(),
        gold: game.gold(),
    };
    match ending == ENDING {
        true => Ok(()),
        false => Err(format!("it came to {ending:?} instead of {ENDING:?}")),
    }
}

#[cfg(test)]
mod tests {
    use rampart_content::{Report, repository_files};
    use rampart_defence::Rules;

    use super::*;

    #[test]
    fn only_the_recorded_game_has_the_known_ending() {
        let (files, report) = (repository_files!(), &mut Report::default());
        let rules = Rules::load(&files, report).unwrap();
        let mut sample = Scenario::parse_recording("", RECORDING, &rules, &files, report).unwrap();
        assert_eq!(compare_ending(&sample.play()), Ok(()));

        sample.setup.starting_gold += 1;
        assert!(compare_ending(&sample.play()).is_err());
    }
}
