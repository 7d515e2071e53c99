//! `/td watch versus`: a recorded match, played again in an arena.

use rampart_content::Report;
use rampart_host::{Cx, Outcome, text};
use rampart_protocol::Uuid;
use rampart_store::{Answer, Query};
use rampart_versus::Recording;

use super::is_match;
use crate::Defence;
use crate::content::Content;
use crate::queue::Wish;
use crate::session::Opening;

/// The fact with the id of the last match that a player played or spectated.
pub(crate) const LAST_MATCH: &str = "versus.last_match";

impl Content {
    /// Not for the main thread.
    pub(crate) fn read_match(&self, name: &str, text: &str) -> Result<Recording, String> {
        let mut report = Report::default();
        let recording = Recording::parse(name, text, &self.files, &mut report);
        recording.ok_or_else(|| report.to_string())
    }
}

impl Defence {
    /// Without an id, it is the player's last match.
    pub(crate) fn watch_match(&mut self, cx: &mut Cx, player: Uuid, id: Option<&str>) -> Outcome {
        let last = || cx.fact(player, LAST_MATCH).map(str::to_owned);
        let id = id.map(str::to_lowercase).or_else(last);
        let id = id.ok_or_else(|| text!("versus.which_match"))?;
        self.content.versus()?;
        self.leave_decided_game(cx, player);
        self.when_safe(cx, player, move |defence, cx| {
            defence.load_match(cx, player, id)
        });
        Ok(())
    }

    /// For a player who may watch it, and is safe and in no game.
    pub(crate) fn load_match(&mut self, cx: &mut Cx, player: Uuid, id: String) -> Outcome {
        self.claim_arena(cx, player, Wish::WatchMatch(id.clone()))?;
        let (ticket, query) = (self.loads.begin(player)?, Query::Replay { id: id.clone() });
        ticket.query(cx, query, move |defence, cx, ticket, answer| {
            let Answer::Replay(replay) = answer else {
                return Err(text!("top.unavailable"));
            };
            let replay = replay.filter(|it| is_match(&it.level));
            let replay = replay.ok_or_else(|| text!("versus.no_such_match", id = &id))?;
            defence.finish_load(cx, (ticket, id), move |content, _| {
                let recording = content.read_match("its replay", &replay.text)?;
                Ok(Opening::watched_match(content, recording))
            });
            Ok(())
        });
        Ok(())
    }
}
