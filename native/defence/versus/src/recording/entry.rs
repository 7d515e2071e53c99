//! A move as a file writes it.

use rampart_defence::{Action, Square, Targeting};
use serde::{Deserialize, Serialize};

use crate::{MatchSetup, Move, Seat, Side};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Verb {
    Place,
    Upgrade,
    Sell,
    Target,
    Send,
    Forfeit,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct MoveEntry {
    tick: u32,
    side: Side,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u8>,
    #[serde(rename = "do")]
    verb: Verb,
    #[serde(skip_serializing_if = "Option::is_none")]
    tower: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Targeting>,
    #[serde(skip_serializing_if = "Option::is_none")]
    send: Option<String>,
}

impl MoveEntry {
    /// The move with its tick and seat, or else the cause.
    pub(super) fn read(&self, setup: &MatchSetup) -> Result<(u32, Seat, Move), String> {
        let missing = |key| format!("`{key}` is missing");
        let at = self.at.ok_or_else(|| missing("at"));
        let wanted = match self.verb {
            Verb::Place => {
                let tower = self.tower.as_ref().ok_or_else(|| missing("tower"))?;
                let tower = setup.board.rules.kind_named(tower)?;
                Move::Build(Action::Place { tower, at: at? })
            }
            Verb::Upgrade => Move::Build(Action::Upgrade { at: at? }),
            Verb::Sell => Move::Build(Action::Sell { at: at? }),
            Verb::Target => {
                let mode = self.mode.ok_or_else(|| missing("mode"))?;
                Move::Build(Action::Target { at: at?, mode })
            }
            Verb::Send => {
                let send = self.send.as_ref().ok_or_else(|| missing("send"))?;
                Move::Send(setup.figures.send_named(send)?)
            }
            Verb::Forfeit => Move::Forfeit,
        };
        let (number, count) = (self.player.unwrap_or(1), setup.layout.players);
        if !(1..=count).contains(&number) {
            return Err(format!(
                "there is no player {number}: this map has {count} on a side"
            ));
        }
        let (side, player) = (self.side, number - 1);
        Ok((self.tick, Seat { side, player }, wanted))
    }

    /// `None` for a move that no match allows.
    pub(super) fn new(&(tick, seat, made): &(u32, Seat, Move), setup: &MatchSetup) -> Option<Self> {
        let entry = |verb, at| Self {
            tick,
            side: seat.side,
            player: (seat.player > 0).then_some(seat.player + 1),
            verb,
            tower: None,
            at,
            mode: None,
            send: None,
        };
        Some(match made {
            Move::Build(Action::Place { tower, at }) => Self {
                tower: Some(setup.board.rules.id_of(tower).to_owned()),
                ..entry(Verb::Place, Some(at))
            },
            Move::Build(Action::Upgrade { at }) => entry(Verb::Upgrade, Some(at)),
            Move::Build(Action::Sell { at }) => entry(Verb::Sell, Some(at)),
            Move::Build(Action::Target { at, mode }) => Self {
                mode: Some(mode),
                ..entry(Verb::Target, Some(at))
            },
            Move::Build(_) => return None,
            Move::Send(kind) => Self {
                send: Some(setup.figures.id_of(kind).to_owned()),
                ..entry(Verb::Send, None)
            },
            Move::Forfeit => entry(Verb::Forfeit, None),
        })
    }
}
