//! One match, and the order of things within its tick.
//!
//! Neither side is ever first. A move changes only its own side, what passes between the sides
//! passes in the step, and the verdict is given once both boards have run.

use std::cmp::Ordering;
use std::sync::Arc;

use rampart_defence::{Action, Game, Outcome, Refusal as BoardRefusal, Setup};
use strum::IntoStaticStr;

use crate::gate::Gate;
use crate::{MOVES_MAX, MatchSetup, Move, Recording, Refusal, Seat, SendKind, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Castle,
    Forfeit,
    /// Both castles outlasted the late waves. The healthier wins, or else the higher income.
    Time,
}

/// What happened beyond the boards, whose games have their own events.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MatchEvent {
    Sent {
        seat: Seat,
        send: SendKind,
    },
    Refused {
        seat: Seat,
        reason: Refusal,
    },
    Forfeited {
        seat: Seat,
    },
    Paid {
        side: Side,
        income: u64,
    },
    Unlocked {
        send: SendKind,
    },
    /// The first has the number 1.
    LateWave {
        number: u32,
    },
    Decided(Verdict),
}

#[derive(Debug, Clone)]
struct Player {
    /// Onto the other side's board. Each player has one, so that none holds up a partner.
    gate: Gate,
    left_tick: Option<u32>,
    move_count: u32,
}

#[derive(Debug, Clone)]
struct Camp {
    players: Vec<Player>,
    /// Onto its own board.
    late_gate: Gate,
    income: u64,
    sent_count: u32,
}

/// The moves of a tick come first, through [`Match::act`], and then its [`Match::step`]. Events
/// pile up, here and in both games, until [`Match::clear_events`].
#[derive(Debug, Clone)]
pub struct Match {
    setup: Arc<MatchSetup>,
    boards: [Game; 2],
    camps: [Camp; 2],
    late_wave_count: u32,
    verdict: Option<Verdict>,
    events: Vec<MatchEvent>,
    history: Vec<(u32, Seat, Move)>,
}

impl Match {
    /// Both boards draw their critical hits from the same `seed`.
    pub fn new(setup: Arc<MatchSetup>, seed: u64) -> Self {
        let (figures, player_count) = (&setup.figures, setup.layout.players);
        let board = || Setup {
            seed,
            ..setup.board.clone()
        };
        let player = |_| Player {
            gate: Gate::new(figures.waiting_max),
            left_tick: None,
            move_count: 0,
        };
        Self {
            boards: Side::BOTH.map(|_| Game::fed(board(), setup.wave.clone())),
            camps: Side::BOTH.map(|_| Camp {
                players: (0..player_count).map(player).collect(),
                late_gate: Gate::new(figures.late.waves),
                income: u64::from(figures.starting_income) * u64::from(player_count),
                sent_count: 0,
            }),
            late_wave_count: 0,
            verdict: None,
            events: Vec::with_capacity(64),
            history: Vec::new(),
            setup,
        }
    }

    /// The gold that a move would cost or bring, if it is allowed now. Changes nothing.
    pub fn check(&self, seat: Seat, wanted: Move) -> Result<u64, Refusal> {
        if self.verdict.is_some() {
            return Err(Refusal::Board(BoardRefusal::GameOver));
        }
        let player = self.player(seat).filter(|it| it.left_tick.is_none());
        let (player, board) = (player.ok_or(Refusal::NotPlaying)?, self.board(seat.side));
        match wanted {
            Move::Forfeit => Ok(0),
            _ if player.move_count >= MOVES_MAX => {
                Err(Refusal::Board(BoardRefusal::TooManyActions))
            }
            Move::Build(
                action @ (Action::Place { .. }
                | Action::Upgrade { .. }
                | Action::Sell { .. }
                | Action::Target { .. }),
            ) => board.check(action).map_err(Refusal::Board),
            Move::Build(_) => Err(Refusal::NotInVersus),
            Move::Send(kind) => {
                let send = self.setup.figures.send(kind);
                if self.tick() < send.first_tick() {
                    Err(Refusal::SendLocked)
                } else if board.gold() < send.price.into() {
                    Err(Refusal::Board(BoardRefusal::NotEnoughGold))
                } else if player.gate.waiting_count() >= self.setup.figures.waiting_max {
                    Err(Refusal::GateFull)
                } else {
                    Ok(send.price.into())
                }
            }
        }
    }

    /// Checks a move, then applies and records it. Returns what [`Self::check`] does.
    pub fn act(&mut self, seat: Seat, wanted: Move) -> Result<u64, Refusal> {
        let gold = self.check(seat, wanted).inspect_err(|&reason| {
            self.events.push(MatchEvent::Refused { seat, reason });
        })?;
        self.history.push((self.tick(), seat, wanted));
        let board = &mut self.boards[seat.side.index()];
        let camp = &mut self.camps[seat.side.index()];
        let player = &mut camp.players[usize::from(seat.player)];
        player.move_count += 1;
        match wanted {
            Move::Build(action) => return board.act(action).map_err(Refusal::Board),
            Move::Send(send) => {
                board.debit(gold);
                player.gate.add(send.0);
                camp.income += u64::from(self.setup.figures.send(send).income);
                camp.sent_count += 1;
                self.events.push(MatchEvent::Sent { seat, send });
            }
            Move::Forfeit => {
                player.left_tick = Some(board.tick());
                self.events.push(MatchEvent::Forfeited { seat });
            }
        }
        Ok(gold)
    }

    /// Runs one tick: the gates, both boards, what falls due with the next tick, and the verdict.
    pub fn step(&mut self) {
        if self.verdict.is_some() {
            return;
        }
        self.call_late_wave();
        for side in Side::BOTH {
            let board = &mut self.boards[side.index()];
            for player in &mut self.camps[side.other().index()].players {
                player.gate.feed(board);
            }
            self.camps[side.index()].late_gate.feed(board);
            board.step();
        }
        match self.judge() {
            Some(verdict) => self.end(verdict),
            None => self.pay_and_unlock(),
        }
    }

    fn call_late_wave(&mut self) {
        if self.tick() == self.setup.figures.late.wave_tick(self.late_wave_count) {
            let group = self.setup.late_group(self.late_wave_count);
            for camp in &mut self.camps {
                camp.late_gate.add(group);
            }
            self.late_wave_count += 1;
            let number = self.late_wave_count;
            self.events.push(MatchEvent::LateWave { number });
        }
    }

    fn pay_and_unlock(&mut self) {
        let (figures, tick) = (&self.setup.figures, self.tick());
        if tick.is_multiple_of(figures.income_ticks()) {
            for side in Side::BOTH {
                let income = self.camps[side.index()].income;
                self.boards[side.index()].credit(income);
                self.events.push(MatchEvent::Paid { side, income });
            }
        }
        for send in figures.send_kinds() {
            if figures.send(send).first_tick() == tick {
                self.events.push(MatchEvent::Unlocked { send });
            }
        }
    }

    /// A castle that falls counts before a forfeit of the same tick: its game is lost by then.
    fn judge(&self) -> Option<Verdict> {
        let [red, blue] = Side::BOTH.map(|side| {
            let (camp, health) = (&self.camps[side.index()], self.board(side).castle_health());
            let stays = camp.players.iter().any(|it| it.left_tick.is_none());
            (stays, health, camp.income)
        });
        let (ending, order) = if red.1 == 0 || blue.1 == 0 {
            (Ending::Castle, red.1.cmp(&blue.1))
        } else if !red.0 || !blue.0 {
            (Ending::Forfeit, red.0.cmp(&blue.0))
        } else if self.tick() >= self.setup.figures.ticks_max() {
            (Ending::Time, red.cmp(&blue))
        } else {
            return None;
        };
        let winner = match order {
            Ordering::Greater => Some(Side::Red),
            Ordering::Less => Some(Side::Blue),
            Ordering::Equal => None,
        };
        Some(Verdict { winner, ending })
    }

    fn end(&mut self, verdict: Verdict) {
        for side in Side::BOTH {
            self.boards[side.index()].decide(match verdict.winner == Some(side) {
                true => Outcome::Won,
                false => Outcome::Lost,
            });
        }
        self.verdict = Some(verdict);
        self.events.push(MatchEvent::Decided(verdict));
    }

    fn player(&self, seat: Seat) -> Option<&Player> {
        let players = &self.camps[seat.side.index()].players;
        players.get(usize::from(seat.player))
    }

    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    /// The game that a side defends, which also holds its gold. After a draw, both are lost.
    pub fn board(&self, side: Side) -> &Game {
        &self.boards[side.index()]
    }

    /// The tick that runs next.
    pub fn tick(&self) -> u32 {
        self.boards[0].tick()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let player_count = self.setup.layout.players;
        let of_side = move |side| (0..player_count).map(move |player| Seat { side, player });
        Side::BOTH.into_iter().flat_map(of_side)
    }

    pub fn income(&self, side: Side) -> u64 {
        self.camps[side.index()].income
    }

    /// The sends that a side has bought.
    pub fn sent_count(&self, side: Side) -> u32 {
        self.camps[side.index()].sent_count
    }

    /// A player's sends that have not wholly come through the gate.
    pub fn waiting_count(&self, seat: Seat) -> u32 {
        self.player(seat).map_or(0, |it| it.gate.waiting_count())
    }

    /// The tick in which a player forfeited.
    pub fn left_tick(&self, seat: Seat) -> Option<u32> {
        self.player(seat)?.left_tick
    }

    /// The late waves that have been called.
    pub fn late_wave_count(&self) -> u32 {
        self.late_wave_count
    }

    pub fn events(&self) -> &[MatchEvent] {
        &self.events
    }

    pub fn clear_events(&mut self) {
        self.events.clear();
        self.boards.iter_mut().for_each(Game::clear_events);
    }

    /// The match so far, which replays to this very state.
    pub fn record(&self) -> Recording {
        Recording {
            setup: self.setup.clone(),
            seed: self.boards[0].setup().seed,
            ticks: self.tick(),
            moves: self.history.clone(),
            names: Default::default(),
        }
    }
}
