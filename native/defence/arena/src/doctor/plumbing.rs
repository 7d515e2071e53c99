//! The checks of the native library and of the database.

use rampart_host::{Cx, text};
use rampart_protocol::{Bytes, Echo, ReadInstallation};
use rampart_store::{Answer, EVERYONE, Error, Query, Write, new_id};

use super::Verdict;
use crate::Defence;

const ECHO_KIB: usize = 256;
const RETRY_TICKS: u64 = 10;

pub(super) fn check_library(defence: &mut Defence, cx: &mut Cx) {
    let doctor = &defence.doctor;
    doctor.ask(cx, &ReadInstallation {}, |defence, cx, installation| {
        defence.doctor.run().installation = installation;
        let bytes = Bytes(echo_bytes());
        defence.doctor.ask(
            cx,
            &Echo { bytes },
            |defence, cx, back| match compare_echo(&back.0) {
                Ok(()) => {
                    let text = text!("doctor.library.passed", size = ECHO_KIB);
                    defence.end_check(cx, Verdict::Pass, text);
                }
                Err(cause) => defence.fail_check(cx, cause),
            },
        );
    });
}

/// Every value of a byte, in an order that shifts from one round to the next.
fn echo_bytes() -> Vec<u8> {
    Vec::from_iter((0..ECHO_KIB << 10).map(|index| (index + index / 256) as u8))
}

fn compare_echo(back: &[u8]) -> Result<(), &'static str> {
    match back == echo_bytes() {
        true => Ok(()),
        false => Err("bytes came back changed from Java"),
    }
}

pub(super) fn check_database(defence: &mut Defence, cx: &mut Cx) {
    let mark = new_id();
    defence.doctor.run().has_mark = true;
    write_mark(cx, Some(mark.clone()));
    await_saving(defence, cx, mark);
}

pub(super) fn write_mark(cx: &mut Cx, value: Option<String>) {
    let (player, key) = (EVERYONE, mark_key(cx));
    cx.store.write(Write::SetFact { player, key, value });
}

/// Each server of a network has its own.
fn mark_key(cx: &Cx) -> String {
    format!("doctor.{}", cx.server().id)
}

/// A profile's answer includes what is not saved yet, whereas this query fails until all is.
fn await_saving(defence: &mut Defence, cx: &mut Cx, mark: String) {
    let then = defence.doctor.then(|defence, cx, answer| match answer {
        Answer::Failed(Error::CatchingUp) => {
            let retry = |defence: &mut Defence, cx: &mut Cx| await_saving(defence, cx, mark);
            defence.doctor.wait(cx, RETRY_TICKS, retry);
        }
        Answer::Failed(error) => defence.fail_check(cx, &error.to_string()),
        _ => read_mark(defence, cx, mark),
    });
    cx.query(Query::Debts(EVERYONE), then);
}

fn read_mark(defence: &mut Defence, cx: &mut Cx, mark: String) {
    let then = defence.doctor.then(move |defence, cx, answer| {
        let has_lost = cx.store.status().loss.is_some_and(|it| !it.is_made_good);
        let key = match cx.store.is_shared() {
            true => "doctor.database.shared",
            false => "doctor.database.local",
        };
        match compare_mark(answer, &mark_key(cx), &mark) {
            Err(cause) => defence.fail_check(cx, &cause),
            Ok(()) if has_lost => {
                defence.end_check(cx, Verdict::Warn, text!("doctor.database.lost"));
            }
            Ok(()) => defence.end_check(cx, Verdict::Pass, text!(key)),
        }
    });
    cx.query(Query::Profile(EVERYONE), then);
}

fn compare_mark(answer: Answer, key: &str, mark: &str) -> Result<(), String> {
    match answer {
        Answer::Profile(Some((_, it))) if it.facts.get(key).is_some_and(|it| it == mark) => Ok(()),
        Answer::Failed(error) => Err(error.to_string()),
        _ => Err("what was written did not come back".into()),
    }
}

#[cfg(test)]
mod tests {
    use rampart_store::Profile;

    use super::*;

    #[test]
    fn an_echo_that_is_cut_or_changed_fails() {
        let mut bytes = echo_bytes();
        assert!(compare_echo(&bytes).is_ok());
        assert!(compare_echo(&bytes[1..]).is_err());
        bytes[70_000] ^= 1;
        assert!(compare_echo(&bytes).is_err());
    }

    #[test]
    fn a_database_that_fails_forgets_or_has_an_older_mark_fails() {
        let mut profile = Profile::default();
        profile.facts.insert("key".into(), "old".into());
        let answer = Answer::Profile(Some((EVERYONE, profile)));
        assert!(compare_mark(answer.clone(), "key", "old").is_ok());
        for answer in [
            answer,
            Answer::Profile(None),
            Answer::Failed(Error::TimedOut),
        ] {
            assert!(compare_mark(answer, "key", "new").is_err());
        }
    }
}
