//! Saving a game as it is played, and rebuilding it.
//!
//! A saved game is its recording: the setup, each action within a tick of its being done, and the
//! tick that it has reached. So a resumed game has every mistake in it.

use rampart_campaign::{Level, Tutorial};
use rampart_content::Authored;
use rampart_defence::{Scenario, Setup};
use rampart_host::{Cx, text};
use rampart_protocol::Uuid;
use rampart_store::{GameChange, GameContent, Moves, OpenGame, new_id};
use serde::{Deserialize, Serialize};

use super::kind::as_recorded;
use super::team::{Builder, Team};
use super::{Kind, Opening, Session, Stage};
use crate::content::Content;

const VERSION: u32 = 1;

/// A session's row in the store. Its board has the [`OpenGame`].
pub(super) struct Save {
    id: String,
    /// Who can resume it: its host when it was first saved.
    owner: Uuid,
    action_count: usize,
}

/// What a recording does not say.
#[derive(Serialize, Deserialize)]
struct State<T> {
    version: u32,
    speed: u32,
    team: T,
}

impl Session {
    /// Saves what has happened since the last call, if anything has.
    pub(crate) fn save(&mut self, cx: &mut Cx) {
        let is_changed = std::mem::take(&mut self.team.is_changed);
        if is_changed && self.save.is_none() {
            self.begin_save(cx);
        }
        let Some(save) = &mut self.save else { return };
        let (game, position) = (&self.board.game, save.action_count);
        save.action_count = game.actions().len();
        let moves = (save.action_count > position).then(|| Moves {
            position: position as u32,
            text: game.actions_to_json(position),
        });
        if is_changed || moves.is_some() {
            let (version, speed, team) = (VERSION, self.board.speed, &self.team);
            let state = serde_json::to_string(&State {
                version,
                speed,
                team,
            });
            let (ticks, state) = (game.tick(), state.expect("a team is plain data"));
            cx.store.change_game(
                &save.id,
                GameChange::Advance {
                    ticks,
                    state,
                    moves,
                },
            );
        }
        self.board.note_ticks();
    }

    /// Nobody can resume it after this, unless another host plays on.
    pub(crate) fn end_save(&mut self, cx: &mut Cx) {
        if let Some(save) = self.save.take() {
            cx.store.change_game(&save.id, GameChange::End);
            self.board.open_game = None;
        }
    }

    /// Goes on saving where a resumed game had stopped.
    pub(crate) fn take_up_save(&mut self, owner: Uuid, open: OpenGame) {
        self.save = Some(Save {
            id: open.id().to_owned(),
            owner,
            action_count: self.board.game.actions().len(),
        });
        self.board.open_game = Some(Box::new(open));
    }

    pub(crate) fn is_saved_for(&self, player: Uuid) -> bool {
        self.save.as_ref().is_some_and(|it| it.owner == player)
    }

    pub(crate) fn is_saved_as(&self, id: &str) -> bool {
        self.save.as_ref().is_some_and(|it| it.id == id)
    }

    /// Whether it is too long to be lost to one command, and nobody else would play it on.
    pub(crate) fn outlasts_quit_of(&self, player: Uuid) -> bool {
        let ticks = self.content.settings.quit_keeps_minutes * 60 * 20;
        self.is_saved_for(player)
            && self.team.seated().count() == 1
            && self.board.game.tick() >= ticks
    }

    /// Notes that a builder has another game saved, with its title if they could resume it here.
    pub(crate) fn heed_other_save(&mut self, player: Uuid, title: Option<Authored>) {
        self.other_saves.insert(player, title);
        self.team.is_changed = true;
    }

    pub(crate) fn forget_other_save(&mut self, player: Uuid) {
        self.other_saves.remove(&player);
        self.team.is_changed = true;
    }

    /// Tells a host who has inherited the game, if it goes unsaved for the sake of their own.
    pub(crate) fn explain_unsaved(&self, cx: &mut Cx) {
        let unsaved = self.owner_to_be().filter(|_| self.save.is_none());
        if let Some(host) = unsaved.filter(|&it| self.spares(it)) {
            cx.tell(host, &text!("td.resume.spared"));
        }
    }

    fn owner_to_be(&self) -> Option<Uuid> {
        let is_under_way = self.stage == Stage::Playing && self.team.has_played();
        self.team
            .host()
            .filter(|_| is_under_way && !self.level.is_preview)
    }

    /// A saved game gives way only to its player's own move, in a game that they have started.
    fn spares(&self, player: Uuid) -> bool {
        let has_moved = self.team.builder(player).is_some_and(Builder::has_played);
        self.other_saves.contains_key(&player) && !(self.team.is_founder(player) && has_moved)
    }

    fn begin_save(&mut self, cx: &mut Cx) {
        let Some(player) = self.owner_to_be().filter(|&it| !self.spares(it)) else {
            return;
        };
        // The store cannot be asked now: its answer might already be this game.
        if let Some(title) = self.other_saves.get_mut(&player).and_then(Option::take) {
            cx.tell(player, &text!("td.resume.replaced", title = title));
        }
        let (id, level) = (new_id(), self.level.id.clone());
        self.board.open_game = Some(Box::new(cx.store.open_game(id.clone())));
        let beginning = beginning(self.board.game.setup().clone());
        cx.store.change_game(
            &id,
            GameChange::Begin {
                player,
                level,
                beginning,
            },
        );
        self.save = Some(Save {
            id,
            owner: player,
            action_count: 0,
        });
    }
}

impl Opening {
    /// Plays the whole game again, so this is not for the main thread. It goes by its own map and
    /// rules, whatever has become of the level's.
    pub(crate) fn resumed(
        content: &Content,
        level: &Level,
        saved: &GameContent,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Self, String> {
        let State {
            speed, mut team, ..
        } = read_state(&saved.state)?;
        let scenario = read_scenario(content, saved)?;
        let (seed, action_count) = (scenario.setup.seed, scenario.actions.len());
        let is_outdated = saved.beginning
            != beginning(Setup {
                seed,
                ..level.setup.clone()
            });
        // Steps that were written for another map may hold the waves for ever.
        let level = as_recorded(level, &scenario.setup, !is_outdated);
        let mut tutorial = Tutorial::new(&level.steps);
        let (mut game, mut script) = scenario.into_script();
        while !script.is_played_out(&game) && !is_cancelled() {
            script.play_tick(&mut game);
            tutorial.observe(&game);
            game.clear_events();
        }
        if game.actions().len() != action_count {
            return Err("its actions do not play as they did".to_owned());
        }
        team.unseat_all(&game);
        Ok(Self {
            tutorial,
            team,
            speed: speed.clamp(1, content.settings.speed_max),
            ..Self::new(Kind::Resumed { is_outdated }, level, game)
        })
    }
}

fn beginning(setup: Setup) -> String {
    let (ticks, actions) = (0, Vec::new());
    Scenario {
        setup,
        ticks,
        actions,
    }
    .to_json()
}

fn read_state(text: &str) -> Result<State<Team>, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = serde_json::from_str(text).map_err(|error| error.to_string())?;
    if version > VERSION {
        return Err(format!("its format {version} is from a newer Rampart"));
    }
    serde_json::from_str(text).map_err(|error| error.to_string())
}

fn read_scenario(content: &Content, saved: &GameContent) -> Result<Scenario, String> {
    let mut scenario = content.read_recording("its setup", &saved.beginning)?;
    for moves in &saved.moves {
        if moves.position as usize != scenario.actions.len() {
            return Err(format!(
                "actions before number {} are missing",
                moves.position
            ));
        }
        scenario.add_actions(&moves.text)?;
    }
    scenario.ticks = saved.ticks;
    Ok(scenario)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../../../../tests/formats/saved-team-v1.json");

    #[test]
    fn the_first_format_opens_whole() {
        let state = read_state(FIXTURE).unwrap();
        assert_eq!(
            (state.speed, state.team.host()),
            (2, Some(Uuid::from_u128(1)))
        );
        assert!(state.team.may_rejoin(Uuid::from_u128(2)));
        assert!(state.team.is_barred(Uuid::from_u128(3)));
        assert_eq!(serde_json::to_string(&state).unwrap(), FIXTURE.trim());
    }

    #[test]
    fn a_newer_format_is_refused() {
        let cause = read_state(r#"{"version":2}"#).err().unwrap();
        assert_eq!(cause, "its format 2 is from a newer Rampart");
    }
}
