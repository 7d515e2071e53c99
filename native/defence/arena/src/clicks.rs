//! Playing by hand: what a click with each tool does.

use rampart_defence::{Action, Refusal, Square, Targeting, Terrain};
use rampart_host::{Cx, Outcome, Routes, Text, text};
use rampart_protocol::{Clicked, ProposeTower, ReadAim, TowerDeed, TowerFacts, Uuid, Worlds};

use crate::session::{Role, Session};
use crate::tools::Tool;
use crate::{Defence, guide};

const PAUSE_PERMISSION: &str = "rampart.td.pause";

pub(crate) fn routes(routes: &mut Routes<Defence>, world: &str) {
    let names = vec![world.to_owned()];
    routes.on(Defence::clicked).only_in(Worlds::Only { names });
}

pub(crate) fn refusal_text(refusal: Refusal) -> Text {
    text!(format!("td.refused.{}", refusal.id()))
}

impl Defence {
    fn clicked(&mut self, cx: &mut Cx, click: &Clicked) {
        let player = click.player;
        let Ok(session) = self.game_led_by(player) else {
            return;
        };
        if session.kind.is_watched() {
            let outcome = session.control_recording(cx, click);
            return report(cx, player, outcome);
        }
        let tool = click
            .held
            .as_ref()
            .and_then(|it| Tool::of(it, &session.level.setup.rules));
        // A left click only ever changes a setting, since any stray swing is one.
        let has_left_use = matches!(tool, Some(Tool::Guide | Tool::Upgrade | Tool::NextWave));
        if !(click.right || has_left_use) || !session.admit_click(player, cx.tick()) {
            return;
        }
        let outcome = match (tool, click.right) {
            (Some(Tool::Guide), false) if !cx.permitted(player, PAUSE_PERMISSION) => return,
            (Some(Tool::Guide), false) => session.toggle_pause(cx),
            (Some(Tool::Guide), true) => return guide::open(cx, player, &session.level),
            (Some(Tool::MoreTowers), _) => return session.open_tower_menu(cx, player),
            (Some(Tool::Send), _) => return session.open_send_menu(cx, player),
            (Some(Tool::NextWave), true) => session.act_for(player, Action::NextWave).map(drop),
            (Some(Tool::NextWave), false) => session.cycle_speed(cx),
            (_, right) => {
                return self.with_aim(cx, player, move |session, cx, at| match right {
                    true => session.use_on(cx, player, tool, at),
                    false => session.cycle_targeting(cx, player, at),
                });
            }
        };
        report(cx, player, outcome);
    }

    /// Goes on with the square that the player looks at, and tells them of a refusal.
    pub(crate) fn with_aim(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        then: impl FnOnce(&mut Session, &mut Cx, Option<Square>) -> Outcome + Send + 'static,
    ) {
        let reach = self
            .sessions
            .of(player)
            .map_or(0, |it| it.content.controls.reach);
        cx.read(
            &ReadAim { player, reach },
            move |defence: &mut Self, cx, sighting| {
                if let Ok(session) = defence.game_of_builder(player) {
                    let at = session.aimed_square(&sighting);
                    let outcome = then(session, cx, at);
                    report(cx, player, outcome);
                }
            },
        );
    }

    /// The game in whose arena this player stands as a builder.
    pub(crate) fn game_of_builder(&mut self, player: Uuid) -> Result<&mut Session, Text> {
        let session = self.game_led_by(player)?;
        match session.kind.is_watched() {
            true => Err(text!("td.only_watching")),
            false => Ok(session),
        }
    }

    /// The same, or the one whose recording they control.
    pub(crate) fn game_led_by(&mut self, player: Uuid) -> Result<&mut Session, Text> {
        let session = self.sessions.of_mut(player);
        let session = session.ok_or_else(|| text!("td.not_playing"))?;
        match session.member(player).filter(|member| member.is_present()) {
            Some(member) if member.role != Role::Spectator => Ok(session),
            Some(_) => Err(text!("td.only_watching")),
            None => Err(text!("td.join.building")),
        }
    }
}

impl Session {
    /// For an admin. Builders go through [`Self::act_for`].
    pub(crate) fn act(&mut self, action: Action) -> Outcome {
        let game = self.board.game.ordinary_mut()?;
        game.act(action).map(drop).map_err(refusal_text)
    }

    /// For one who aims at no square.
    pub(crate) fn aiming_hint(&self) -> Text {
        match self.contest {
            Some(_) => text!("versus.aim_at_own"),
            None => text!("td.aim_at_board"),
        }
    }

    pub(crate) fn set_targeting(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        at: Square,
        mode: Targeting,
    ) -> Outcome {
        self.act_for(player, Action::Target { at, mode })?;
        cx.tell(player, &text!(format!("td.targeting.{}", mode.id())));
        Ok(())
    }

    fn cycle_targeting(&mut self, cx: &mut Cx, player: Uuid, at: Option<Square>) -> Outcome {
        match at.and_then(|at| Some((at, self.game_of(player).targeting(at)?))) {
            Some((at, mode)) => self.set_targeting(cx, player, at, mode.next()),
            None => Ok(()),
        }
    }

    pub(crate) fn admit_click(&mut self, player: Uuid, tick: u64) -> bool {
        let pause = u64::from(self.content.controls.click_ticks);
        let member = self.member_mut(player).expect("the caller has found them");
        let is_admitted = member.clicked_tick.is_none_or(|last| tick >= last + pause);
        if is_admitted {
            member.clicked_tick = Some(tick);
        }
        is_admitted
    }

    fn use_on(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        tool: Option<Tool>,
        at: Option<Square>,
    ) -> Outcome {
        let terrain = at.and_then(|at| self.board.game.map().grid.terrain(at));
        let action = match (tool, at) {
            (_, Some(at)) if terrain == Some(Terrain::Chest) => {
                return self.open_chest(cx, player, at);
            }
            (Some(Tool::Tower(tower)), Some(at)) => Action::Place { tower, at },
            (Some(Tool::Upgrade), Some(at)) => Action::Upgrade { at },
            (Some(Tool::Sell), Some(at)) => Action::Sell { at },
            (Some(_), _) => return Err(self.aiming_hint()),
            (None, _) => return Ok(()),
        };
        self.propose(cx, player, action)
    }

    fn open_chest(&mut self, cx: &mut Cx, player: Uuid, at: Square) -> Outcome {
        let gold = self.act_for(player, Action::OpenChest { at })?;
        self.tell_all(cx, &text!("td.chest", gold = gold));
        Ok(())
    }

    /// Lets other plugins cancel a deed that the rules allow, and then does it.
    fn propose(&self, cx: &mut Cx, player: Uuid, action: Action) -> Outcome {
        self.check_right(player, action)?;
        let game = self.game_of(player);
        let gold = game.check(action).map_err(refusal_text)?;
        let standing = |at| game.tower_at(at).expect("the check has found it");
        let (deed, kind, level, at) = match action {
            Action::Place { tower, at } => (TowerDeed::Place, tower, 1, at),
            Action::Upgrade { at } => (
                TowerDeed::Upgrade,
                standing(at).kind,
                standing(at).level + 1,
                at,
            ),
            Action::Sell { at } => (TowerDeed::Sell, standing(at).kind, standing(at).level, at),
            _ => unreachable!("only deeds on towers are proposed"),
        };
        if let (TowerDeed::Place, Some(surcharge)) = (deed, game.surcharge_notice()) {
            let is_concerned = |&it: &Uuid| self.side_of(it) == self.side_of(player);
            for reader in self.present().filter(is_concerned) {
                cx.tell(reader, &text!("td.surcharge", surcharge = surcharge));
            }
        }
        let (column, row) = (at.column as u32, at.row as u32);
        let tower = TowerFacts {
            tower: self.board.game.rules().id_of(kind).into(),
            level: level.into(),
            column,
            row,
            gold,
        };
        let (id, proposal) = (
            self.id,
            ProposeTower {
                player,
                game: self.facts(),
                deed,
                tower,
            },
        );
        self.look_for_models(cx);
        cx.read(&proposal, move |defence: &mut Defence, cx, is_allowed| {
            if let Some(session) = defence.sessions.get_mut(id).filter(|_| is_allowed) {
                let outcome = session.act_for(player, action).map(drop);
                session.refresh_huds(cx);
                report(cx, player, outcome);
            }
        });
        Ok(())
    }
}

fn report(cx: &mut Cx, player: Uuid, outcome: Outcome) {
    if let Err(refusal) = outcome {
        cx.tell(player, &refusal);
    }
}
