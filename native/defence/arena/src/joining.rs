//! Opening a game, and giving players their seats in it. `passage` takes them there.

use rampart_campaign::{Access, Level};
use rampart_host::{Cx, Outcome, Text, text};
use rampart_protocol::{AnnounceGameStart, PlayerState, QueueExit, ReadPlayer, SlotChange, Uuid};

use crate::session::{Kind, Opening, Role, Session, Stage};
use crate::tools::Tool;
use crate::{Defence, figures, watching};

pub(crate) const JOIN_PERMISSION: &str = "rampart.td.join";

impl Defence {
    /// Gives a game of any kind an arena, and its first player their seat. They must be in no other,
    /// and have had their turn from [`Self::claim_arena`].
    pub(crate) fn open_game(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        opening: Opening,
    ) -> Result<&mut Session, Text> {
        self.require_no_maintenance(cx, player)?;
        if self.free_arena_count() == 0 {
            return Err(text!("td.join.server_full"));
        }
        if !opening.kind.is_watched() {
            // It may have ended while the game was being loaded.
            self.require_running_week(cx, player, &opening.level)?;
        }
        let role = opening.kind.first_role();
        let id = self.add_session(cx, opening);
        self.enrol(cx, id, player, role);
        Ok(self.sessions.get_mut(id).expect("it has just been added"))
    }

    /// Has its arena built, and gives its id. The caller enrols its players.
    pub(crate) fn add_session(&mut self, cx: &mut Cx, opening: Opening) -> u64 {
        // A world manager may have unloaded it while it stood empty.
        self.open_world(cx);
        let content = &self.content;
        let plot = self.plots.allot(content, opening.map().clone());
        let (id, background) = (self.sessions.next_id(), self.sessions.background());
        let session = Session::new(cx, (content, background), (id, plot), opening);
        self.plots.build(&session.plot);
        self.sessions.add(session);
        id
    }

    /// Brings a player into the game that `host` is in.
    pub(crate) fn join_game(&mut self, cx: &mut Cx, player: Uuid, host: Uuid, role: Role) {
        self.when_safe(cx, player, move |defence, cx| {
            let session = defence
                .sessions
                .of(host)
                .filter(|it| it.board.game.outcome().is_none());
            let session =
                session.ok_or_else(|| text!("td.join.no_game", player = cx.name(host)))?;
            defence.require_no_maintenance(cx, player)?;
            defence.require_no_match_to_rejoin(player)?;
            if session.team.is_barred(player) {
                return Err(text!("td.join.barred"));
            } else if role == Role::Spectator && defence.challenges.is_secret(&session.level.id) {
                return Err(text!("weekly.secret"));
            } else if role == Role::Builder && !session.team.may_rejoin(player) {
                if !session.invited.contains(&player) {
                    return Err(text!("td.join.not_invited", player = cx.name(host)));
                }
                defence.require_open(cx, player, &session.level)?;
            }
            defence.take_seat(cx, session.id, player, role)
        });
    }

    /// For a player who has the right to it, and is in no game.
    pub(crate) fn take_seat(&mut self, cx: &mut Cx, id: u64, player: Uuid, role: Role) -> Outcome {
        let session = self
            .sessions
            .get_mut(id)
            .expect("the caller has just found it");
        let places = match role {
            Role::Builder => session.content.settings.team_size,
            Role::Watcher => 1,
            Role::Spectator => session.content.settings.spectators_max,
        };
        if session.with_role(role).count() >= places as usize {
            return Err(text!("td.join.game_full"));
        }
        self.enrol(cx, id, player, role);
        Ok(())
    }

    pub(crate) fn require_join_permission(cx: &Cx, player: Uuid) -> Outcome {
        match cx.permitted(player, JOIN_PERMISSION) {
            true => Ok(()),
            false => Err(text!("command.forbidden", permission = JOIN_PERMISSION)),
        }
    }

    /// Lets in those who waited for the plot with this number.
    pub(crate) fn open_doors(&mut self, cx: &mut Cx, plot: u32) {
        let id = self
            .sessions
            .iter()
            .find(|it| it.plot.number == plot)
            .map(|it| it.id);
        if let Some(session) = id.and_then(|id| self.sessions.get_mut(id)) {
            session.begin(cx);
            let waiting: Vec<_> = session.members.iter().map(|it| it.player).collect();
            waiting
                .into_iter()
                .for_each(|player| self.advance(cx, player));
        }
    }

    /// Turns away those who waited for the plot with this number, which ends their game.
    pub(crate) fn call_off(&mut self, cx: &mut Cx, plot: u32) {
        let games = self.sessions.iter().filter(|it| it.plot.number == plot);
        let waiting = games.flat_map(|it| &it.members).map(|it| it.player);
        for player in waiting.collect::<Vec<_>>() {
            self.turn_away(cx, player, &text!("td.join.failed"));
        }
    }

    /// Runs `then` unless the player is in a game or in danger, and tells them of any refusal.
    pub(crate) fn when_safe(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        then: impl FnOnce(&mut Self, &mut Cx) -> Outcome + Send + 'static,
    ) {
        cx.read(
            &ReadPlayer { player },
            move |defence: &mut Self, cx, state| {
                let safe = defence.require_safe(cx, player, &state);
                if let Err(refusal) = safe.and_then(|()| then(defence, cx)) {
                    cx.tell(player, &refusal);
                }
            },
        );
    }

    pub(crate) fn require_safe(&self, cx: &Cx, player: Uuid, body: &PlayerState) -> Outcome {
        let busy = self.sessions.of(player).map(|_| text!("td.join.in_game"));
        busy.or_else(|| self.refusal(cx, player, body))
            .map_or(Ok(()), Err)
    }

    pub(crate) fn require_open(&self, cx: &Cx, player: Uuid, level: &Level) -> Outcome {
        self.require_running_week(cx, player, level)?;
        let before = self.content.catalogue.before(level);
        match before.filter(|_| self.access(cx, player, level) == Access::Locked) {
            Some(before) => {
                let title = before.text(cx.locale(player), &before.title);
                Err(text!("td.join.locked", title = title))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn enrol(&mut self, cx: &mut Cx, id: u64, player: Uuid, role: Role) {
        self.loads.cancel(player);
        if self.leave_queue(cx, player, QueueExit::Left) {
            cx.tell(player, &text!("queue.left"));
        }
        self.sessions.enrol(id, player, role);
        let session = self.sessions.get_mut(id).expect("they have just enrolled");
        if role == Role::Builder && session.contest.is_none() {
            Self::heed_saved_game(cx, player);
        }
        session.invited.retain(|&invited| invited != player);
        if session.stage == Stage::Building {
            cx.tell(player, &text!("td.join.building"));
        }
        // The command may come from a click in another plugin's menu, which cannot be closed yet.
        self.passages.wake(cx, player);
    }

    /// The changes that give an empty inventory the tools of this player's seat.
    pub(crate) fn tools_for(&self, cx: &Cx, player: Uuid) -> Vec<SlotChange> {
        let Some(session) = self.sessions.of(player) else {
            return Vec::new();
        };
        match session.member(player).map(|it| it.role) {
            Some(Role::Builder) => session
                .content
                .controls
                .hand_out(cx, player, &session.level),
            Some(Role::Watcher) => watching::hand_out(cx, player),
            Some(Role::Spectator) | None => Vec::new(),
        }
    }

    /// Shows the board to a player who has arrived.
    pub(crate) fn seat(&mut self, cx: &mut Cx, player: Uuid) {
        if let Some(session) = self.sessions.of_mut(player) {
            session.seat(cx, player);
        }
    }

    /// The game whose board this player is shown.
    pub(crate) fn playing(&self, player: Uuid) -> Option<&Session> {
        let game = self.sessions.of(player);
        game.filter(|session| session.present().any(|it| it == player))
    }

    pub(crate) fn turn_away(&mut self, cx: &mut Cx, player: Uuid, refusal: &Text) {
        cx.tell(player, refusal);
        self.doctor.note_refusal(player, refusal);
        self.leave(cx, player);
    }
}

impl Session {
    fn begin(&mut self, cx: &mut Cx) {
        self.stage = Stage::Playing;
        self.board.start(cx.tick());
        self.hold_waves();
        self.renew_marks();
    }

    /// Tells a guest who has just come, and their host, what a guest may and must do.
    fn brief_guest(&self, cx: &mut Cx, player: Uuid) {
        if let Some((_, needed)) = self.lacking_part(player) {
            let percent = self.content.settings.guest_part_percent;
            cx.tell(player, &text!("td.team.take_part"));
            cx.tell(
                player,
                &text!("td.team.part", gold = needed, percent = percent),
            );
        }
        let host = self.team.host().filter(|&it| it != player);
        if let Some(host) = host.filter(|_| !self.team.is_trusted(player)) {
            cx.tell(player, &text!("td.team.guest_rules"));
            let rules = text!("td.team.host_rules", player = cx.name(player));
            cx.tell(host, &rules.with("guest", cx.clickable_name(player)));
        }
    }

    pub(crate) fn has_builder(&self, player: Uuid) -> bool {
        self.with_role(Role::Builder).any(|it| it.player == player)
    }

    fn seat(&mut self, cx: &mut Cx, player: Uuid) {
        if self.seat_of(player).is_some() {
            self.tell_all(cx, &text!("versus.arrived", player = cx.name(player)));
            self.show_board(cx, player);
            self.admit_contender(cx, player);
            return self.show_banners(cx);
        }
        let (name, is_builder) = (cx.name(player).to_owned(), self.has_builder(player));
        let key = if is_builder {
            "td.team.joined"
        } else {
            "td.team.watching"
        };
        self.tell_all(cx, &text!(key, player = &name));
        let is_first = is_builder && !self.was_entered;
        let former_host = self.team.host();
        if is_builder {
            self.team.seat(player, name, &self.board.game);
            self.was_entered = true;
        }
        self.show_board(cx, player);
        if is_builder {
            self.brief_guest(cx, player);
        }
        if former_host.is_some() && former_host != self.team.host() {
            self.tell_all(cx, &text!("td.team.new_host", player = cx.name(player)));
        }
        if self
            .member(player)
            .is_some_and(|it| it.role != Role::Spectator)
        {
            self.go_on(cx);
            self.start_countdown(cx);
        }
        self.show_banners(cx);
        if is_first {
            let (game, is_resumed) = (self.facts(), self.kind != Kind::Played);
            cx.push(&AnnounceGameStart { game, is_resumed });
        }
    }

    fn show_board(&mut self, cx: &mut Cx, player: Uuid) {
        let hud = self.draw_hud(cx, player);
        let member = self.member_mut(player).expect("it is their game");
        (member.hud, member.active_tick) = (Some(hud), cx.tick());
        self.watch(cx, player, self.has_builder(player).then_some(Tool::Guide));
        figures::admit_viewer(cx, player);
        self.greet(cx, player);
        let (wave, [x, y, z]) = (
            self.board.game.wave().number,
            self.corner(self.side_of(player)),
        );
        cx.view.publish(player, "td_level", &self.level.id);
        cx.view.publish(player, "td_wave", wave);
        cx.view.publish(player, "td_board", format!("{x} {y} {z}"));
    }
}
