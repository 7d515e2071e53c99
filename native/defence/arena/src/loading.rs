//! Games that are being read from the store, to be resumed or watched. A player has one at most.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use rampart_host::{Cx, Text, text};
use rampart_protocol::Uuid;
use rampart_store::{Answer, OpenGame, Query};

use crate::Defence;
use crate::content::Content;
use crate::session::Opening;

#[derive(Default)]
pub(crate) struct Loads {
    running: BTreeMap<Uuid, Load>,
    /// Each lasts as long as its ticket.
    requests: Vec<(Uuid, Weak<AtomicBool>)>,
}

struct Load {
    ticket: Ticket,
    /// Of a saved game. It is let go as soon as the load is.
    open_game: Option<OpenGame>,
}

/// What the steps of one load pass on.
#[derive(Clone)]
pub(crate) struct Ticket {
    pub(crate) player: Uuid,
    is_over: Arc<AtomicBool>,
}

impl Drop for Load {
    fn drop(&mut self) {
        self.ticket.is_over.store(true, Ordering::Relaxed);
    }
}

impl Loads {
    pub(crate) fn begin(&mut self, player: Uuid) -> Result<Ticket, Text> {
        if self.running.contains_key(&player) {
            return Err(text!("td.join.loading"));
        }
        let is_over = Arc::default();
        let (ticket, open_game) = (Ticket { player, is_over }, None);
        let given = ticket.clone();
        self.running.insert(player, Load { ticket, open_game });
        Ok(given)
    }

    /// For work that may lead to a game, such as finding a top ten or building a preview. It keeps
    /// no arena and holds up no load, but can be withdrawn.
    pub(crate) fn request(&mut self, player: Uuid) -> Ticket {
        let is_over = Arc::default();
        self.requests.retain(|it| it.1.strong_count() > 0);
        self.requests.push((player, Arc::downgrade(&is_over)));
        Ticket { player, is_over }
    }

    /// Ends their load and their requests. True if they had any.
    pub(crate) fn withdraw(&mut self, player: Uuid) -> bool {
        let mut had_any = self.running.remove(&player).is_some();
        let theirs = self.requests.extract_if(.., |it| it.0 == player);
        for is_over in theirs.filter_map(|it| it.1.upgrade()) {
            is_over.store(true, Ordering::Relaxed);
            had_any = true;
        }
        had_any
    }

    pub(crate) fn has(&self, player: Uuid) -> bool {
        self.running.contains_key(&player)
    }

    pub(crate) fn keep_open(&mut self, ticket: &Ticket, game: OpenGame) {
        if let Some(load) = self.running.get_mut(&ticket.player) {
            load.open_game = Some(game);
        }
    }

    pub(crate) fn cancel(&mut self, player: Uuid) {
        self.running.remove(&player);
    }

    pub(crate) fn cancel_all(&mut self, cx: &mut Cx) {
        for player in std::mem::take(&mut self.running).into_keys() {
            cx.tell(player, &text!("td.join.failed"));
        }
    }
}

impl Ticket {
    pub(crate) fn is_over(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
    }

    /// Goes on with the store's answer, unless the load is over by then. A refusal ends it.
    pub(crate) fn query(
        self,
        cx: &mut Cx,
        query: Query,
        then: impl FnOnce(&mut Defence, &mut Cx, Self, Answer) -> Result<(), Text> + Send + 'static,
    ) {
        cx.query(query, move |defence: &mut Defence, cx, answer| {
            let player = self.player;
            if !self.is_over()
                && let Err(refusal) = then(defence, cx, self, answer)
            {
                defence.loads.cancel(player);
                cx.tell(player, &refusal);
            }
        });
    }
}

impl Defence {
    /// Runs `read` on a thread of its own, and takes the player into the game that it gives.
    pub(crate) fn finish_load(
        &self,
        cx: &mut Cx,
        (ticket, id): (Ticket, String),
        read: impl FnOnce(&Content, &Ticket) -> Result<Opening, String> + Send + 'static,
    ) {
        let content = Arc::clone(&self.content);
        let work = move || (read(&content, &ticket), ticket);
        cx.background(work, move |defence: &mut Self, cx, (opening, ticket)| {
            if ticket.is_over() {
                return;
            }
            let player = ticket.player;
            let load = defence.loads.running.remove(&player);
            let open_game = load.and_then(|mut it| it.open_game.take());
            let opening = opening.map_err(|cause| {
                let name = cx.name(player);
                tracing::warn!("The game {id}, which {name} asked for, cannot be read: {cause}");
                text!("td.join.unreadable")
            });
            match (
                opening.and_then(|it| defence.open_game(cx, player, it)),
                open_game,
            ) {
                (Ok(session), Some(open_game)) => session.take_up_save(player, open_game),
                (Ok(_), None) => {}
                (Err(refusal), _) => cx.tell(player, &refusal),
            }
        });
    }
}
