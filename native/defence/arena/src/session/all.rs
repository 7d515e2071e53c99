//! All the games that are running.

use std::collections::BTreeMap;

use rampart_host::Cx;
use rampart_protocol::{GameEnding, Uuid};
use rampart_scene::MobBudget;

use super::background::Report;
use super::{Background, Board, Member, Role, Session};

#[derive(Default)]
pub(crate) struct Sessions {
    /// By id.
    running: Vec<Session>,
    by_player: BTreeMap<Uuid, u64>,
    last_id: u64,
    revision: u64,
    background: Background,
}

impl Sessions {
    pub(crate) fn background(&self) -> &Background {
        &self.background
    }

    /// Grows whenever a game or a member comes or goes.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub(crate) fn add(&mut self, session: Session) {
        self.running.push(session);
        self.revision += 1;
    }

    pub(crate) fn remove(&mut self, id: u64) -> Option<Session> {
        let session = self.running.remove(self.index(id)?);
        self.by_player.retain(|_, game| *game != id);
        self.revision += 1;
        Some(session)
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &Session> {
        self.running.iter()
    }

    pub(crate) fn ids(&self) -> Vec<u64> {
        self.iter().map(|session| session.id).collect()
    }

    pub(crate) fn get_mut(&mut self, id: u64) -> Option<&mut Session> {
        self.index(id).map(|index| &mut self.running[index])
    }

    pub(crate) fn of(&self, player: Uuid) -> Option<&Session> {
        self.running.get(self.index(*self.by_player.get(&player)?)?)
    }

    pub(crate) fn of_mut(&mut self, player: Uuid) -> Option<&mut Session> {
        self.get_mut(*self.by_player.get(&player)?)
    }

    pub(crate) fn enrol(&mut self, id: u64, player: Uuid, role: Role) {
        let session = self.get_mut(id).expect("the caller has just found it");
        session.members.push(Member::new(player, role));
        self.by_player.insert(player, id);
        self.revision += 1;
    }

    /// Takes the player out of their game, and gives both.
    pub(crate) fn strike_off(&mut self, player: Uuid) -> Option<(&mut Session, Member)> {
        let id = self.by_player.remove(&player)?;
        self.revision += 1;
        let session = self.get_mut(id)?;
        let index = session.members.iter().position(|it| it.player == player)?;
        let member = session.members.remove(index);
        Some((session, member))
    }

    /// Runs each game that is not in the background. Gives those to close: the ones that are over,
    /// and any that panicked.
    pub(crate) fn tick(&mut self, cx: &mut Cx, budget: &MobBudget) -> Vec<(u64, GameEnding)> {
        self.read_reports(cx);
        let mut ended = Vec::new();
        for session in self.running.iter_mut().filter(|it| it.board.is_here()) {
            if cx.guard(|cx| session.tick(cx)).unwrap_or(true) {
                ended.push((session.id, session.ending()));
            }
        }
        self.share_out_mobs(cx, budget, &mut ended);
        ended
    }

    fn read_reports(&mut self, cx: &mut Cx) {
        let mut reports = self.background.finish();
        for (id, report) in reports.drain(..) {
            // A board that has been fetched since has newer readings.
            match (self.get_mut(id).filter(|it| !it.board.is_here()), report) {
                (Some(session), Report::Readings(readings)) => session.show_readings(cx, &readings),
                (Some(session), Report::News) => session.board.fetch(),
                (None, _) => {}
            }
        }
        self.background.recycle(reports);
    }

    fn share_out_mobs(
        &mut self,
        cx: &mut Cx,
        budget: &MobBudget,
        ended: &mut Vec<(u64, GameEnding)>,
    ) {
        let order = budget.review(cx.tick(), |census| {
            let boards = self.running.iter().map(|it| &it.board);
            for board in boards.filter(|it| it.is_here()) {
                for (game, scenes) in board.game.all().zip(&board.scenes) {
                    scenes.iter().for_each(|it| it.count(game, census));
                }
            }
        });
        let Some(mut order) = order else { return };
        for session in self.running.iter_mut().filter(|it| it.board.is_here()) {
            let Board { game, scenes, .. } = &mut *session.board;
            let obey = |cx: &mut Cx| {
                for (game, scenes) in game.all().zip(scenes) {
                    for scene in scenes {
                        scene.obey(game, &mut order, cx.frame());
                    }
                }
            };
            if cx.guard(obey).is_err() {
                ended.push((session.id, session.ending()));
            }
        }
    }

    fn index(&self, id: u64) -> Option<usize> {
        self.running.binary_search_by_key(&id, |it| it.id).ok()
    }
}
