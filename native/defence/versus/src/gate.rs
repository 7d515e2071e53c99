//! Enemies that wait to come onto a board, one after the other.

use std::collections::VecDeque;

use rampart_defence::Game;

#[derive(Debug, Clone)]
pub(crate) struct Gate {
    /// Groups of the board's wave.
    waiting: VecDeque<u16>,
    /// Of the first of them.
    entered_count: u32,
    due_tick: u32,
}

impl Gate {
    pub(crate) fn new(waiting_max: u32) -> Self {
        Self {
            waiting: VecDeque::with_capacity(waiting_max as usize),
            entered_count: 0,
            due_tick: 0,
        }
    }

    pub(crate) fn waiting_count(&self) -> u32 {
        self.waiting.len() as u32
    }

    pub(crate) fn add(&mut self, group: u16) {
        self.waiting.push_back(group);
    }

    /// Lets the next enemy in, if it is due.
    pub(crate) fn feed(&mut self, board: &mut Game) {
        let Some(&index) = self.waiting.front() else {
            return;
        };
        if board.tick() < self.due_tick || !board.let_in(index) {
            return;
        }
        let group = &board.wave().groups[usize::from(index)];
        self.due_tick = board.tick() + group.interval_ticks;
        self.entered_count += 1;
        if self.entered_count == group.amount {
            self.entered_count = 0;
            self.waiting.pop_front();
        }
    }
}
