//! The placeholders of games and of the queue, and when the lobby must show something new.

use rampart_campaign::Level;
use rampart_host::Cx;
use rampart_protocol::Uuid;

use crate::Defence;
use crate::session::Role;
use crate::versus::SIZES;

/// Whatever the placeholders and the lobby show changes with one of these, or with a reload.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Census {
    sessions_revision: u64,
    versus_revision: u64,
    waiting_count: usize,
    /// Differs when one player leaves the queue as another joins.
    last_waiting: Option<Uuid>,
    is_closed: bool,
    has_challenge: bool,
}

impl Defence {
    /// For every tick.
    pub(crate) fn take_census(&mut self, cx: &mut Cx) {
        let census = Some(Census {
            sessions_revision: self.sessions.revision(),
            versus_revision: self.versus.revision(),
            waiting_count: self.queue.waiting().count(),
            last_waiting: self.queue.waiting().last().map(|it| it.0),
            is_closed: self.lobby.closure().is_some(),
            has_challenge: self.challenge().is_ok(),
        });
        if std::mem::replace(&mut self.census, census) != census {
            self.publish_census(cx);
            self.publish_versus_census(cx);
            self.show_fixtures(cx);
        }
    }

    /// Those who build in games of such levels.
    pub(crate) fn builder_count(&self, is_counted: impl Fn(&Level) -> bool) -> usize {
        let games = self.sessions.iter().filter(|it| is_counted(&it.level));
        games.map(|it| it.with_role(Role::Builder).count()).sum()
    }

    fn publish_versus_census(&self, cx: &Cx) {
        let played = self.sessions.iter().filter(|it| !it.kind.is_watched());
        let count = played.filter(|it| it.contest.is_some()).count();
        cx.view.publish_for_all("td_versus_matches", count);
        cx.view.publish_for_all("td_versus_queue_place", 0);
        for player in self.versus.waiting() {
            cx.view.publish(player, "td_versus_queue_place", 0);
        }
        for (size, name) in (1..).zip(SIZES) {
            let (key, count) = (
                format!("td_versus_queue_{name}"),
                self.versus.queued(size).count(),
            );
            cx.view.publish_for_all(&key, count);
            for (place, player) in (1..).zip(self.versus.queued(size)) {
                cx.view.publish(player, "td_versus_queue_place", place);
            }
        }
    }

    fn publish_census(&self, cx: &Cx) {
        for (key, count) in [
            ("td_games", self.sessions.iter().len()),
            ("td_arenas_free", self.free_arena_count()),
            ("td_players", self.builder_count(|_| true)),
            ("td_queue", self.queue.waiting().count()),
            ("td_queue_place", 0),
        ] {
            cx.view.publish_for_all(key, count);
        }
        cx.view
            .publish_for_all("td_closed", self.lobby.closure().is_some());
        for level in self.content.catalogue.levels() {
            let count = self.builder_count(|it| it.base_id() == level.id);
            cx.view
                .publish_for_all(&format!("td_players_{}", level.id), count);
        }
        for (place, (player, _)) in (1..).zip(self.queue.waiting()) {
            cx.view.publish(player, "td_queue_place", place);
        }
    }
}
