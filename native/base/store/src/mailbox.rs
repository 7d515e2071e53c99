//! All that the threads share. No lock is ever held across disk or network work.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parking_lot::{Condvar, Mutex};
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::stamp::Stamped;
use crate::writer::Writer;
use crate::{Answer, Converter, Loss, Profile, Query, Status, Ticket, Write};

/// The additions of one tick are saved together.
const GATHER_TIME: Duration = Duration::from_millis(50);
/// With no mail, the writer still looks at the database this often.
const IDLE_TIME: Duration = Duration::from_millis(500);

/// How many times the writer has collected its mail.
pub(crate) type Round = u64;

/// It sends its outcome itself.
pub(crate) type Reading = Box<dyn FnOnce(&mut Writer) + Send>;

pub(crate) enum Request {
    Query(Ticket, Query),
    Load(Uuid, Sender<Result<Profile>>),
    Read(Reading),
    /// Dropping the sender tells the caller that its turn has come.
    Flush(Sender<()>),
}

#[derive(Default)]
pub(crate) struct Mail {
    /// Who has joined (true) or left, in order.
    pub(crate) presences: Vec<(Uuid, bool)>,
    pub(crate) writes: Vec<Stamped>,
    pub(crate) requests: Vec<Request>,
    /// Of the games that have been opened, by their ids.
    pub(crate) clocks: Vec<(String, Arc<AtomicU32>)>,
    pub(crate) is_closing: bool,
}

impl Mail {
    pub(crate) fn is_empty(&self) -> bool {
        self.presences.is_empty()
            && self.writes.is_empty()
            && self.requests.is_empty()
            && self.clocks.is_empty()
            && !self.is_closing
    }
}

#[derive(Default)]
struct Inbox {
    mail: Mail,
    round: Round,
    is_urgent: bool,
    /// The mail is the first part of writes that belong together.
    is_held: bool,
    /// Writes that the writer has taken and not yet saved.
    taken_count: usize,
    last_error: Option<Error>,
    is_failing: bool,
    loss: Option<Loss>,
}

#[derive(Default)]
pub(crate) struct Mailbox {
    inbox: Mutex<Inbox>,
    wake: Condvar,
    released: Condvar,
    answers: Mutex<VecDeque<(Ticket, Answer)>>,
    has_answers: AtomicBool,
    last_stamp: AtomicI64,
    pub(crate) converter: Mutex<Option<Converter>>,
}

impl Mailbox {
    /// Returns the round in which the writer will take it.
    pub(crate) fn write(&self, write: Write) -> Result<Round> {
        let is_urgent = !matches!(write, Write::Add { .. });
        self.post(is_urgent, |mail| {
            mail.writes.push(Stamped {
                stamp: self.next_stamp(),
                write,
                replaced: None,
            });
        })
    }

    /// While this is on, the writer collects nothing.
    pub(crate) fn hold(&self, is_held: bool) {
        self.inbox.lock().is_held = is_held;
        if !is_held {
            self.released.notify_one();
        }
    }

    pub(crate) fn next_stamp(&self) -> i64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        self.witness(now.unwrap_or_default().as_micros() as i64);
        self.last_stamp.fetch_add(1, Ordering::Relaxed) + 1
    }

    pub(crate) fn note_presence(&self, player: Uuid, is_online: bool) {
        // A closed store holds nobody.
        let _ = self.post(false, |mail| mail.presences.push((player, is_online)));
    }

    pub(crate) fn follow_clock(&self, id: String, ticks: Arc<AtomicU32>) {
        // A closed store opens no game.
        let _ = self.post(true, |mail| mail.clocks.push((id, ticks)));
    }

    /// Has the writer make a round now, with or without mail.
    pub(crate) fn hurry(&self) {
        let _ = self.post(true, |_| {});
    }

    /// Later writes get later stamps than this one, even if its server's clock is ahead of ours.
    pub(crate) fn witness(&self, stamp: i64) {
        self.last_stamp.fetch_max(stamp, Ordering::Relaxed);
    }

    /// Returns its round. The answer includes the writes of that round, and none of a later one.
    pub(crate) fn request(&self, request: Request) -> Result<Round> {
        self.post(true, |mail| mail.requests.push(request))
    }

    pub(crate) fn close(&self) {
        // A second close has nothing to do.
        let _ = self.post(true, |mail| mail.is_closing = true);
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.inbox.lock().mail.is_closing
    }

    fn post(&self, is_urgent: bool, change: impl FnOnce(&mut Mail)) -> Result<Round> {
        let mut inbox = self.inbox.lock();
        if inbox.mail.is_closing {
            return Err(Error::Closed);
        }
        let is_first = inbox.mail.is_empty();
        change(&mut inbox.mail);
        inbox.is_urgent |= is_urgent;
        if is_urgent || is_first {
            self.wake.notify_one();
        }
        Ok(inbox.round)
    }

    /// Waits until something is urgent or additions have gathered long enough. Nothing can be
    /// posted between `just_before` and the taking of the mail.
    pub(crate) fn collect(&self, just_before: impl FnOnce()) -> Mail {
        let mut inbox = self.inbox.lock();
        let is_idle = |inbox: &mut Inbox| inbox.mail.is_empty() && !inbox.is_urgent;
        self.wake.wait_while_for(&mut inbox, is_idle, IDLE_TIME);
        let can_wait = |inbox: &mut Inbox| !inbox.is_urgent;
        self.wake.wait_while_for(&mut inbox, can_wait, GATHER_TIME);
        self.released.wait_while(&mut inbox, |inbox| inbox.is_held);
        just_before();
        inbox.is_urgent = false;
        inbox.round += 1;
        let mail = mem::take(&mut inbox.mail);
        inbox.mail.is_closing = mail.is_closing;
        inbox.taken_count += mail.writes.len();
        mail
    }

    pub(crate) fn answer(&self, ticket: Ticket, answer: Result<Answer>) {
        let mut answers = self.answers.lock();
        answers.push_back((ticket, answer.unwrap_or_else(Answer::Failed)));
        self.has_answers.store(true, Ordering::Release);
    }

    pub(crate) fn next_answer(&self) -> Option<(Ticket, Answer)> {
        if !self.has_answers.load(Ordering::Acquire) {
            return None;
        }
        let mut answers = self.answers.lock();
        self.has_answers.store(answers.len() > 1, Ordering::Release);
        answers.pop_front()
    }

    /// The writer's account of itself after each round.
    pub(crate) fn publish(&self, unsaved_count: usize, failure: Option<&Error>) {
        let mut inbox = self.inbox.lock();
        inbox.taken_count = unsaved_count;
        inbox.is_failing = failure.is_some();
        if let Some(error) = failure {
            inbox.last_error = Some(error.clone());
        }
    }

    pub(crate) fn note_error(&self, error: Error) {
        self.inbox.lock().last_error = Some(error);
    }

    /// A loss for good stays in the status, whatever is made good after it.
    pub(crate) fn note_loss(&self, loss: Loss) {
        let told = &mut self.inbox.lock().loss;
        if !loss.is_made_good || told.as_ref().is_none_or(|it| it.is_made_good) {
            *told = Some(loss);
        }
    }

    pub(crate) fn status(&self) -> Status {
        let inbox = self.inbox.lock();
        Status {
            pending_write_count: inbox.taken_count + inbox.mail.writes.len(),
            is_failing: inbox.is_failing,
            last_error: inbox.last_error.clone(),
            loss: inbox.loss.clone(),
        }
    }
}
