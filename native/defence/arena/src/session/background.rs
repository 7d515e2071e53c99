//! Games that run off the main thread, and the batch of packets that they write.
//!
//! A game on packets is lent to the background whenever nothing needs it on the main thread. There
//! it runs a beat's ticks in one go, on the thread that comes for the batch. Whoever fetches a
//! board first runs the ticks that it is behind, so an action always meets the game at the
//! server's tick, and results never depend on which thread ran what.

use std::cell::OnceCell;
use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::Mutex;
use rampart_defence::prefetch;
use rampart_host::Cx;
use rampart_protocol::{Frame, SendBatch};
use rampart_scene::{BEAT_TICKS, Scene};

use super::board::{Board, Outputs};
use crate::hud::Readings;

/// How often the numbers on a screen are looked at.
const READING_BEATS: u64 = 2;

/// Its clones are the same background.
#[derive(Clone, Default)]
pub struct Background(Arc<Mutex<Shared>>);

#[derive(Default)]
struct Shared {
    /// The last server tick that the main thread has ended.
    tick: u64,
    /// No loan is due before this tick.
    due_tick: u64,
    /// The loan at which a round of the games has paused.
    next_loan: Option<usize>,
    loans: Vec<Option<Loan>>,
    reports: Vec<(u64, Report)>,
    batch: Frame,
}

struct Loan {
    game: u64,
    due_tick: u64,
    board: Box<Board>,
}

/// What the main thread is to do for a game.
pub(super) enum Report {
    Readings(Readings),
    /// Fetch the board, which has news or has panicked.
    News,
}

/// A board, wherever it is. Using it fetches it from the background.
pub(crate) struct BoardHandle {
    here: OnceCell<Box<Board>>,
    /// Its place among the loans, while it is not here.
    loan: usize,
    background: Background,
}

impl Background {
    /// Runs the games that are due until `byte_count` bytes of packets wait, and lends them to
    /// `take`. Fewer mean that no game is left. For any thread.
    pub fn take_batch<T>(&self, byte_count: usize, take: impl FnOnce(&[u8]) -> T) -> T {
        let mut shared = self.0.lock();
        shared.run(byte_count);
        let taken = take(shared.batch.bytes());
        shared.batch.clear();
        taken
    }

    /// Ends the main thread's tick, and asks for another thread if there is work for one.
    pub(crate) fn start(&self, cx: &mut Cx) {
        let mut shared = self.0.lock();
        shared.tick = cx.tick();
        if shared.due_tick <= shared.tick || !shared.batch.bytes().is_empty() {
            cx.push(&SendBatch {});
        }
    }

    /// Waits for the last tick's work, or does it if no thread has come, and gives its reports.
    pub(super) fn finish(&self) -> Vec<(u64, Report)> {
        let mut shared = self.0.lock();
        shared.run(usize::MAX);
        std::mem::take(&mut shared.reports)
    }

    /// Takes back the emptied list of [`Self::finish`], so that a steady tick allocates nothing.
    pub(super) fn recycle(&self, reports: Vec<(u64, Report)>) {
        self.0.lock().reports = reports;
    }
}

impl Shared {
    fn run(&mut self, byte_count: usize) {
        let first = match self.next_loan.take() {
            Some(index) => index,
            None if self.due_tick > self.tick => return,
            None => {
                self.due_tick = u64::MAX;
                0
            }
        };
        for index in first..self.loans.len() {
            if self.batch.bytes().len() >= byte_count {
                self.next_loan = Some(index);
                return;
            }
            let [Some(loan), later @ ..] = &mut self.loans[index..] else {
                continue;
            };
            if loan.due_tick <= self.tick {
                let prefetch = |part| prefetch_part(later, self.tick, part);
                let report = loan.run(self.tick, &mut self.batch, prefetch);
                self.reports
                    .extend(report.map(|report| (loan.game, report)));
            }
            self.due_tick = self.due_tick.min(loan.due_tick);
        }
    }
}

/// Has the next games' memory on its way while one runs. Asked for all at once, it would stall
/// the processor, and each game ahead is needed to find the arrays of the one after.
fn prefetch_part(later: &[Option<Loan>], tick: u64, part: u64) {
    let board = |ahead: usize| {
        let loan = later.get(ahead)?.as_ref()?;
        (loan.due_tick <= tick).then_some(&*loan.board)
    };
    match (part, board(0)) {
        (0..BEAT_TICKS, Some(next)) => next.game.prefetch(part),
        (BEAT_TICKS, Some(next)) => {
            next.game.prefetch(part);
            next.first_scenes().iter().for_each(Scene::prefetch);
        }
        (0..=BEAT_TICKS, None) => {}
        _ => {
            board(2).into_iter().for_each(prefetch);
            board(1)
                .into_iter()
                .for_each(|it| prefetch(it.first_scenes()));
        }
    }
}

impl Loan {
    fn run(&mut self, tick: u64, batch: &mut Frame, prefetch: impl Fn(u64)) -> Option<Report> {
        let (board, mark) = (&mut *self.board, batch.mark());
        // Half of the games at each beat, so that the main thread's share is spread.
        let is_read = tick.is_multiple_of(BEAT_TICKS)
            && (tick / BEAT_TICKS + self.game).is_multiple_of(READING_BEATS);
        let ran = catch_unwind(AssertUnwindSafe(|| {
            for part in 0..BEAT_TICKS {
                prefetch(part);
                board.catch_up((tick + part + 1).saturating_sub(BEAT_TICKS));
            }
            prefetch(BEAT_TICKS);
            let server = &mut Frame::default();
            board.show(Outputs { server, batch });
            #[cfg(feature = "drills")]
            assert!(!board.is_drilled, "this is a drill");
            prefetch(BEAT_TICKS + 1);
            self.due_tick = due_tick(board);
            match board.news.is_empty() && !board.is_played_out() {
                true => is_read.then(|| board.read_changes())?.map(Report::Readings),
                false => Some(Report::News),
            }
        }));
        ran.unwrap_or_else(|fault| {
            batch.rewind(mark);
            (board.fault, self.due_tick) = (Some(fault), u64::MAX);
            Some(Report::News)
        })
    }
}

fn due_tick(board: &Board) -> u64 {
    let next = board.now().tick + 1;
    match board.first_scenes().iter().any(Scene::is_hurried) {
        true => next,
        false => next.next_multiple_of(BEAT_TICKS),
    }
}

impl BoardHandle {
    pub(super) fn new(board: Board, background: &Background) -> Self {
        Self {
            here: OnceCell::from(Box::new(board)),
            loan: 0,
            background: background.clone(),
        }
    }

    pub(super) fn is_here(&self) -> bool {
        self.here.get().is_some()
    }

    /// It then stays until the main thread has run its next tick.
    pub(super) fn fetch(&self) {
        self.here.get_or_init(|| self.take_back());
    }

    /// All its scenes must be on packets.
    pub(super) fn lend(&mut self, game: u64) {
        let Some(board) = self.here.take() else {
            return;
        };
        let (mut shared, due_tick) = (self.background.0.lock(), due_tick(&board));
        shared.due_tick = shared.due_tick.min(due_tick);
        let loans = &mut shared.loans;
        self.loan = loans.iter().position(Option::is_none).unwrap_or_else(|| {
            loans.push(None);
            loans.len() - 1
        });
        loans[self.loan] = Some(Loan {
            game,
            due_tick,
            board,
        });
    }

    /// Uses the board where it is. Its game may be up to a beat behind, and must not be changed.
    pub(super) fn visit(&mut self, work: impl FnOnce(&mut Board)) {
        match self.here.get_mut() {
            Some(board) => work(board),
            None => {
                let loan = &mut self.background.0.lock().loans[self.loan];
                work(&mut loan.as_mut().expect("it is not here").board);
            }
        }
    }

    /// Lends `work` the board, and the frames for its scenes' commands.
    pub(super) fn write(&mut self, server: &mut Frame, work: impl FnOnce(&mut Board, Outputs<'_>)) {
        self.fetch();
        let board = self.here.get_mut().expect("it has been fetched");
        let batch = &mut self.background.0.lock().batch;
        let mark = batch.mark();
        if let Err(fault) =
            catch_unwind(AssertUnwindSafe(|| work(board, Outputs { server, batch })))
        {
            // Half a group would garble the packets of every game after it.
            batch.rewind(mark);
            std::panic::resume_unwind(fault);
        }
    }

    fn take_back(&self) -> Box<Board> {
        let mut shared = self.background.0.lock();
        let mut board = shared.loans[self.loan]
            .take()
            .expect("it is not here")
            .board;
        if board.fault.is_none() {
            board.fault = catch_unwind(AssertUnwindSafe(|| board.catch_up(shared.tick))).err();
        }
        board
    }
}

impl Deref for BoardHandle {
    type Target = Board;

    fn deref(&self) -> &Board {
        self.here.get_or_init(|| self.take_back())
    }
}

impl DerefMut for BoardHandle {
    fn deref_mut(&mut self) -> &mut Board {
        self.fetch();
        self.here.get_mut().expect("it has been fetched")
    }
}
