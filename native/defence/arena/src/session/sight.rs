//! What follows from where a player is and what they aim at.

use rampart_defence::{Game, Square};
use rampart_host::Cx;
use rampart_protocol::{ResetFall, Sighting, Teleport, Uuid, Watch};
use rampart_scene::{Eye, Guide};

use super::{Board, Member, Session};
use crate::tools::Tool;

/// Particles last about this long.
pub(super) const GUIDE_TICKS: u64 = 10;

impl Session {
    /// Asks for the player's sightings, with a ray only while their tool needs one.
    pub(crate) fn watch(&mut self, cx: &mut Cx, player: Uuid, held: Option<Tool>) {
        let controls = &self.content.controls;
        let aims = held.is_some_and(Tool::needs_aim);
        let reach = if aims { controls.reach } else { 0 };
        cx.push(&Watch {
            player,
            period: controls.action_bar_ticks,
            reach,
        });
        if let Some(member) = self.member_mut(player) {
            member.held = held;
            if let Some(hud) = member.hud.as_mut().filter(|_| !aims) {
                hud.hide_price(cx);
            }
        }
    }

    pub(crate) fn sight(&mut self, cx: &mut Cx, sighting: &Sighting, is_leaving: bool) {
        let Sighting {
            player,
            x,
            y,
            z,
            yaw,
            pitch,
            ..
        } = *sighting;
        let at = [x as f32, y as f32, z as f32];
        let eye = Eye { at, yaw, pitch };
        let mut members = self.members.iter();
        let Some(index) = members.position(|it| it.player == player && it.is_present()) else {
            return;
        };
        let member = &self.members[index];
        let (has_moved, held) = (
            member.eye != Some(eye),
            member.held.filter(|it| it.needs_aim()),
        );
        if !has_moved && held.is_none() {
            return;
        }
        if !self.plot.surrounds([x, y, z]) || self.plot.buries([x, y, z]) {
            // One who was teleported away is about to leave the game, and is not fetched back.
            if !is_leaving {
                cx.push(&ResetFall { player });
                cx.push(&Teleport {
                    player,
                    to: self.viewpoint(player),
                });
            }
            return;
        }
        let (side, square) = (
            self.side_of(player),
            held.and_then(|_| self.aimed_square(sighting)),
        );
        let member = &mut self.members[index];
        member.eye = Some(eye);
        if has_moved {
            member.active_tick = cx.tick();
        }
        let hud = member.hud.as_mut().expect("they are present");
        let is_guide_due = cx.tick() % GUIDE_TICKS < self.content.controls.action_bar_ticks.into();
        self.board.visit(|Board { game, scenes, .. }| {
            if has_moved {
                let all = scenes.iter_mut().flatten();
                all.for_each(|scene| scene.follow(player, eye));
            }
            if let Some(tool) = held {
                let (game, mut own) = (game.of(side), scenes[side.index()].iter_mut());
                hud.show_price(cx, game, tool, square);
                if is_guide_due && let Some(scene) = own.find(|it| it.has_viewer(player)) {
                    guides(game, tool, square).for_each(|guide| scene.ask_for(guide));
                }
            }
        });
    }

    /// In a match, only a square of the player's own board counts.
    pub(crate) fn aimed_square(&self, sighting: &Sighting) -> Option<Square> {
        let at = self
            .plot
            .aimed_square(sighting, self.content.controls.reach)?;
        match &self.contest {
            None => Some(at),
            Some(contest) => contest.setup.on_board(self.side_of(sighting.player), at),
        }
    }

    /// The member who was last seen nearest to a point.
    pub(crate) fn nearest_to(&self, point: [f64; 3]) -> Option<Uuid> {
        let distance = |member: &Member| {
            let eye = member
                .eye
                .map_or([f64::MAX; 3], |eye| eye.at.map(f64::from));
            eye.iter()
                .zip(point)
                .map(|(eye, point)| (eye - point).abs())
                .sum::<f64>()
        };
        let present = self.members.iter().filter(|member| member.is_present());
        let nearest = present.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map(|member| member.player)
    }
}

/// What is drawn for a player who aims a tool at a square.
fn guides(game: &Game, tool: Tool, square: Option<Square>) -> impl Iterator<Item = Guide> + use<> {
    let standing = square.and_then(|at| game.tower_at(at)).map(|it| it.kind);
    let placed = match tool {
        Tool::Tower(kind) => Some(kind),
        _ => None,
    };
    let ringed = square.zip(standing.or(placed));
    let ringed = ringed.filter(|&(_, kind)| game.rules().tower(kind).shoots());
    let planned = square.filter(|_| standing.is_none());
    let path = placed.map(|_| Guide::Path { planned });
    ringed
        .map(|(at, tower)| Guide::Range { at, tower })
        .into_iter()
        .chain(path)
}
