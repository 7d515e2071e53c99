//! Starting a game, and giving players their seats in it. `passage` takes them there.

use std::sync::Arc;

use rampart_campaign::{Access, Level};
use rampart_host::{Cx, Outcome, Text, text};
use rampart_protocol::{ReadPlayer, SlotChange, Uuid};

use crate::session::{Role, Session, Stage};
use crate::tools::Tool;
use crate::{Defence, figures};

pub(crate) const JOIN_PERMISSION: &str = "rampart.td.join";

impl Defence {
    /// Starts a game of `level` for this player, or tells them why not. Menus call this too.
    pub(crate) fn start_game(&mut self, cx: &mut Cx, player: Uuid, level: Arc<Level>) {
        self.leave_decided_game(cx, player);
        self.when_safe(cx, player, move |defence, cx| {
            if !cx.permitted(player, JOIN_PERMISSION) {
                return Err(text!("command.forbidden", permission = JOIN_PERMISSION));
            }
            defence.require_open(cx, player, &level)?;
            if defence.sessions.iter().len() >= defence.content.settings.games_max as usize {
                return Err(text!("td.join.server_full"));
            }
            // A world manager may have unloaded it while it stood empty.
            defence.open_world(cx);
            let content = &defence.content;
            let plot = defence.plots.allot(content, level.setup.map.clone());
            let (id, background) = (defence.sessions.next_id(), defence.sessions.background());
            let session = Session::new(cx, (content, background), (id, plot), level);
            defence.plots.build(&session.plot);
            defence.sessions.add(session);
            defence.enrol(cx, id, player, Role::Builder);
            Ok(())
        });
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
            let (settings, count) = (&session.content.settings, session.with_role(role).count());
            let places = match role {
                Role::Builder if !session.invited.contains(&player) => {
                    return Err(text!("td.join.not_invited", player = cx.name(host)));
                }
                Role::Builder => {
                    defence.require_open(cx, player, &session.level)?;
                    settings.team_size
                }
                Role::Spectator if session.level.week().is_some() => {
                    return Err(text!("weekly.secret"));
                }
                Role::Spectator => settings.spectators_max,
            };
            if count >= places as usize {
                return Err(text!("td.join.game_full"));
            }
            defence.enrol(cx, session.id, player, role);
            Ok(())
        });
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
    fn when_safe(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        then: impl FnOnce(&mut Self, &mut Cx) -> Outcome + Send + 'static,
    ) {
        cx.read(
            &ReadPlayer { player },
            move |defence: &mut Self, cx, state| {
                let busy = defence
                    .sessions
                    .of(player)
                    .map(|_| text!("td.join.in_game"));
                let refusal = busy.or_else(|| defence.refusal(cx, player, &state));
                if let Some(refusal) = refusal.or_else(|| then(defence, cx).err()) {
                    cx.tell(player, &refusal);
                }
            },
        );
    }

    fn require_open(&self, cx: &Cx, player: Uuid, level: &Level) -> Outcome {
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

    fn enrol(&mut self, cx: &mut Cx, id: u64, player: Uuid, role: Role) {
        self.sessions.enrol(id, player, role);
        let session = self.sessions.get_mut(id).expect("they have just enrolled");
        session.invited.retain(|&invited| invited != player);
        if session.stage == Stage::Building {
            cx.tell(player, &text!("td.join.building"));
        }
        // The command may come from a click in another plugin's menu, which cannot be closed yet.
        self.passages.wake(cx, player);
    }

    /// The changes that give an empty inventory the tools of this player's seat.
    pub(crate) fn tools_for(&self, cx: &Cx, player: Uuid) -> Vec<SlotChange> {
        let game = self.sessions.of(player).filter(|it| it.has_builder(player));
        let tools = game.map(|it| it.content.controls.hand_out(cx, player, &it.level));
        tools.unwrap_or_default()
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

    fn has_builder(&self, player: Uuid) -> bool {
        self.with_role(Role::Builder).any(|it| it.player == player)
    }

    fn seat(&mut self, cx: &mut Cx, player: Uuid) {
        let (name, is_builder) = (cx.name(player).to_owned(), self.has_builder(player));
        let key = if is_builder {
            "td.team.joined"
        } else {
            "td.team.watching"
        };
        self.tell_all(cx, &text!(key, player = &name));
        if is_builder {
            self.team.add(player, name);
        }
        let hud = self.draw_hud(cx, player);
        self.member_mut(player).expect("it is their game").hud = Some(hud);
        self.watch(cx, player, is_builder.then_some(Tool::Guide));
        figures::admit_viewer(cx, player);
        self.greet(cx, player);
        if is_builder && self.team.is_idle(player) {
            cx.tell(player, &text!("td.team.take_part"));
        }
        let origin = self.plot.origin;
        cx.view.publish(player, "td_level", &self.level.id);
        cx.view
            .publish(player, "td_wave", self.board.game.wave().number);
        cx.view.publish(
            player,
            "td_board",
            format!("{} {} {}", origin.x, origin.y, origin.z),
        );
    }
}
