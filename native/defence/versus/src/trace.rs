//! Events as the lines of `rampart simulate --trace`.

use rampart_defence::trace_line;
use serde_json::{Value, json};

use crate::{Match, MatchEvent, Seat, Side};

/// The lines for the events that `played` holds: those of each board, then its own.
pub fn trace_lines(played: &Match, tick: u32) -> impl Iterator<Item = Value> {
    let of_board = move |side: Side| {
        let game = played.board(side);
        game.events().iter().filter_map(move |event| {
            let mut line = trace_line(game, tick, event)?;
            line["side"] = side.id().into();
            Some(line)
        })
    };
    let own = played.events().iter();
    let own = own.map(move |&event| own_line(played, tick, event));
    Side::BOTH.into_iter().flat_map(of_board).chain(own)
}

fn own_line(played: &Match, tick: u32, event: MatchEvent) -> Value {
    let figures = &played.setup().figures;
    let by = |name: &str, Seat { side, player }| {
        let number = u32::from(player) + 1;
        json!({"tick": tick, "event": name, "side": side, "player": number})
    };
    let with = |mut line: Value, key: &str, value: &str| {
        line[key] = value.into();
        line
    };
    match event {
        MatchEvent::Sent { seat, send } => with(by("sent", seat), "send", figures.id_of(send)),
        MatchEvent::Refused { seat, reason } => with(by("refused", seat), "reason", reason.id()),
        MatchEvent::Forfeited { seat } => by("forfeited", seat),
        MatchEvent::Paid { side, income } => {
            json!({"tick": tick, "event": "paid", "side": side, "income": income})
        }
        MatchEvent::Unlocked { send } => {
            json!({"tick": tick, "event": "unlocked", "send": figures.id_of(send)})
        }
        MatchEvent::LateWave { number } => {
            json!({"tick": tick, "event": "late_wave", "wave": number})
        }
        MatchEvent::Decided(verdict) => {
            let ending: &str = verdict.ending.into();
            json!({"tick": tick, "event": "decided", "winner": verdict.winner, "ending": ending})
        }
    }
}
