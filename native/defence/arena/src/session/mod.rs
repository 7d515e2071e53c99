//! One game with its players, its plot and its scene.

mod all;
mod background;
mod banner;
mod board;
mod contest;
mod deeds;
#[cfg(feature = "drills")]
pub(crate) mod drill;
mod happenings;
mod huds;
mod kind;
mod lesson;
mod match_news;
mod pace;
mod play;
mod report;
mod saving;
mod scenes;
mod sight;
mod team;
mod traces;

use std::collections::BTreeMap;
use std::sync::Arc;

use rampart_campaign::{Level, Tutorial};
use rampart_content::Authored;
use rampart_defence::Square;
use rampart_host::{Cx, Text};
use rampart_protocol::{Bar, GameFacts, Uuid};
use rampart_scene::{Eye, InstalledModels, Models};

use crate::content::Content;
use crate::hud::Hud;
use crate::plot::Plot;
use crate::tools::Tool;
pub(crate) use all::Sessions;
pub use background::Background;
use background::BoardHandle;
use board::Board;
pub(crate) use contest::{Contest, Stakes};
pub(crate) use kind::{Kind, Opening};
pub(crate) use match_news::{play_sound, show_title};
use pace::Pace;
use saving::Save;
pub(crate) use team::Departure;
use team::Team;

pub(crate) struct Session {
    pub(crate) id: u64,
    pub(crate) kind: Kind,
    pub(crate) stage: Stage,
    pace: Pace,
    pub(crate) board: BoardHandle,
    /// Those who are here, or waiting for the arena to be built.
    pub(crate) members: Vec<Member>,
    pub(crate) tutorial: Tutorial,
    /// The squares on which its step is to be done.
    marks: Vec<Square>,
    pub(crate) level: Arc<Level>,
    pub(crate) plot: Plot,
    pub(crate) content: Arc<Content>,
    pub(crate) invited: Vec<Uuid>,
    /// Empty in a match.
    pub(crate) team: Team,
    /// Of a versus match.
    pub(crate) contest: Option<Box<Contest>>,
    /// Whether a builder has got as far as their seat, or in a match all have. If not, there is
    /// nothing to record.
    pub(crate) was_entered: bool,
    save: Option<Save>,
    /// The builders who came with another game saved, and its title until they are told of its loss.
    other_saves: BTreeMap<Uuid, Option<Authored>>,
    /// The squares whose blocks have yet to catch up with a resumed game.
    traces: Vec<Square>,
    installed_models: InstalledModels,
    /// By side, while any of them is in use.
    models: Vec<Models>,
    /// After a panic, until its next tick closes it.
    is_broken: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Building,
    Playing,
    /// Decided and recorded. The players look at the result for a moment.
    Over {
        ticks_left: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Builder,
    /// Has the controls of a watched game.
    Watcher,
    Spectator,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Client {
    Java,
    Bedrock,
}

pub(crate) struct Member {
    pub(crate) player: Uuid,
    pub(crate) role: Role,
    /// Present once they are in the arena.
    pub(crate) hud: Option<Box<Hud>>,
    pub(crate) held: Option<Tool>,
    pub(crate) clicked_tick: Option<u64>,
    /// When they last arrived, moved, looked around or typed a command.
    pub(crate) active_tick: u64,
    /// When they were last warned for doing nothing.
    pub(crate) warned_tick: u64,
    banner: Option<Bar>,
    /// Present once they are shown the board.
    pub(crate) client: Option<Client>,
    /// The connection on which they are sent packets.
    pub(crate) connection: Option<u32>,
    eye: Option<Eye>,
}

impl Session {
    pub(crate) fn new(
        cx: &mut Cx,
        (content, background): (&Arc<Content>, &Background),
        (id, plot): (u64, Plot),
        opening: Opening,
    ) -> Self {
        let pace = match opening.kind {
            Kind::Played if opening.contest.is_none() => Pace::Running,
            _ => Pace::Awaiting,
        };
        let traces = traces::changed_squares(&opening.game);
        let mut board = Board::new(opening.game, cx.tick());
        (board.script, board.speed) = (opening.script, opening.speed);
        board.stands_still = pace != Pace::Running;
        Self {
            id,
            kind: opening.kind,
            stage: Stage::Building,
            pace,
            board: BoardHandle::new(board, background),
            members: Vec::new(),
            tutorial: opening.tutorial,
            marks: Vec::new(),
            level: opening.level,
            plot,
            content: content.clone(),
            invited: Vec::new(),
            team: opening.team,
            contest: opening.contest,
            was_entered: false,
            save: None,
            other_saves: BTreeMap::new(),
            traces,
            installed_models: InstalledModels::default(),
            models: Vec::new(),
            is_broken: false,
        }
    }

    pub(crate) fn member(&self, player: Uuid) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    pub(crate) fn member_mut(&mut self, player: Uuid) -> Option<&mut Member> {
        self.members.iter_mut().find(|it| it.player == player)
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |it| it.role == role)
    }

    /// Those who are in the arena.
    pub(crate) fn present(&self) -> impl Iterator<Item = Uuid> {
        let present = self.members.iter().filter(|member| member.is_present());
        present.map(|member| member.player)
    }

    pub(crate) fn tell_all(&self, cx: &mut Cx, text: &Text) {
        self.present().for_each(|player| cx.tell(player, text));
    }

    /// One of the level's own texts, in the reader's language.
    pub(crate) fn authored(&self, cx: &Cx, reader: Uuid, written: &str) -> Authored {
        self.level.text(cx.locale(reader), written)
    }

    pub(crate) fn facts(&self) -> GameFacts {
        GameFacts {
            game: self.id,
            level: self.level.id.clone(),
            players: self.with_role(Role::Builder).map(|it| it.player).collect(),
            wave: self.board.game.wave().number,
        }
    }

    /// Shows all that has happened on the board so far, and deals with it.
    pub(crate) fn settle(&mut self, cx: &mut Cx) {
        // A panic leaves it set, whoever catches that.
        if std::mem::replace(&mut self.is_broken, true) {
            return;
        }
        self.board.raise_fault();
        let board = &*self.board;
        let step_done = self.tutorial.observe(&board.game);
        for (models, game) in self.models.iter_mut().zip(board.game.all()) {
            models.show(game, cx.frame());
        }
        self.board.write(cx.frame(), Board::show);
        if self.contest.is_some() {
            self.react_to_match(cx);
        } else if step_done || !self.board.news.is_empty() {
            self.react(cx, step_done);
        }
        self.is_broken = false;
    }

    /// Runs a tick on this thread. True once it is to be closed.
    fn tick(&mut self, cx: &mut Cx) -> bool {
        match &mut self.stage {
            _ if self.is_broken => return true,
            Stage::Building => return false,
            Stage::Playing => {}
            Stage::Over { ticks_left: 0 } => return true,
            Stage::Over { ticks_left } => *ticks_left -= 1,
        }
        self.board.raise_fault();
        if self.team.is_changed {
            self.show_banners(cx);
        }
        self.save(cx);
        if self.keep_pace(cx) || self.keep_grace(cx) {
            return true;
        }
        self.board.catch_up(cx.tick());
        self.show_traces(cx);
        self.show_marks(cx.tick());
        self.settle(cx);
        // A recording may just stop, and a game may have been decided as its server crashed.
        if self.stage == Stage::Playing && self.pace == Pace::Running && self.board.is_at_its_end()
        {
            self.conclude(cx);
        }
        // Staggered, so that not all games redraw in the same tick.
        let may_go = self.may_go_to_background();
        if may_go || (cx.tick() + self.id).is_multiple_of(Hud::REFRESH_TICKS) {
            self.refresh_huds(cx);
        }
        if may_go {
            self.board.lend(self.id);
        }
        false
    }

    /// Entities and models are moved by the main thread, and a lesson or a match needs it in
    /// every tick.
    fn may_go_to_background(&self) -> bool {
        let scenes = self.board.first_scenes();
        self.stage == Stage::Playing
            && self.pace == Pace::Running
            && self.traces.is_empty()
            && scenes.first().is_some_and(|it| it.connection().is_some())
            && self.models.is_empty()
            && self.contest.is_none()
            && self.tutorial.step().is_none()
    }
}

impl Member {
    pub(crate) fn new(player: Uuid, role: Role) -> Self {
        Self {
            player,
            role,
            hud: None,
            held: None,
            clicked_tick: None,
            active_tick: 0,
            warned_tick: 0,
            banner: None,
            client: None,
            connection: None,
            eye: None,
        }
    }

    pub(crate) fn is_present(&self) -> bool {
        self.hud.is_some()
    }
}
