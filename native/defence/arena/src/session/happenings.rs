//! What a game's events mean outside its board: blocks, messages, the tutorial and the API.

use rampart_defence::{Action, Event, Refusal, Square, WaveMessages};
use rampart_host::{Cx, text};
use rampart_protocol::{AnnounceWaveEnd, AnnounceWaveStart, GameFacts, Uuid};

use super::{Kind, Session, Stage, show_title};
use crate::hud::breeds;
use crate::plot::Change;
use crate::weekly;

impl Session {
    /// Deals with the board's news, and with a step of the tutorial that has been done.
    pub(super) fn react(&mut self, cx: &mut Cx, step_done: bool) {
        let (mut phase_changed, mut has_spent) = (false, false);
        for event in std::mem::take(&mut self.board.news) {
            match event {
                Event::Placed { at, .. } => {
                    self.change(cx, at, Change::TowerBuilt);
                    if !step_done {
                        self.review_placement(cx, at);
                    }
                    has_spent = true;
                }
                Event::Upgraded { .. } => has_spent = true,
                Event::Sold { at, .. } => self.change(cx, at, Change::TowerSold),
                Event::ChestOpened { at, .. } => self.change(cx, at, Change::ChestOpened),
                Event::Razed { at } => {
                    self.change(cx, at, Change::Razed);
                    self.tell_all(cx, &text!("td.razed"));
                }
                Event::WaveStarted { wave } => {
                    self.wave_started(cx, wave);
                    phase_changed = true;
                }
                Event::WaveCleared { wave } => {
                    self.wave_cleared(cx, wave);
                    phase_changed = true;
                }
                Event::TurnedBack { turn_count } => self.turned_back(cx, turn_count),
                // The step has long faded from the chat.
                Event::Refused(Refusal::WavesHeld) => self.tell_step_to_all(cx),
                _ => {}
            }
        }
        if step_done {
            self.hold_waves();
            self.tell_step_to_all(cx);
        }
        if has_spent || step_done {
            self.warn_of_poverty(cx);
        }
        self.renew_marks();
        if self.stage == Stage::Playing && self.board.game.outcome().is_some() {
            self.present().for_each(|it| self.report_game(cx, it));
            self.conclude(cx);
        } else if phase_changed || step_done {
            self.redraw_huds(cx);
        }
    }

    /// Holds back Next Wave, or lets it go, as the tutorial's step wants.
    pub(crate) fn hold_waves(&mut self) {
        let on = self.tutorial.holds_waves();
        if let Ok(game) = self.board.game.ordinary_mut()
            && on != game.waves_are_held()
        {
            // It is refused only once the game is over.
            let _ = game.act(Action::HoldWaves { on });
        }
    }

    /// Tells a player who has just come in where they are and what to do.
    pub(crate) fn greet(&self, cx: &mut Cx, player: Uuid) {
        let title = text!("td.title.level", title = self.level.name(cx.locale(player)));
        show_title(cx, player, &title, &self.opposition(player));
        match &self.kind {
            Kind::Watched { players } => {
                return cx.tell(player, &text!("td.watch.welcome", players = players));
            }
            _ if self.contest.is_some() => return self.greet_in_match(cx, player),
            Kind::Resumed { is_outdated } if self.is_saved_for(player) => {
                cx.tell(player, &text!("td.resume.welcome"));
                if *is_outdated {
                    cx.tell(player, &text!("td.resume.outdated"));
                }
            }
            _ => self.tell_story(cx, player, &self.level.intro),
        }
        for line in weekly::describe(cx, player.into(), &self.level) {
            cx.tell(player, &line);
        }
        let welcome = match self.has_builder(player) {
            true => text!("td.welcome"),
            false => text!("td.spectator_welcome"),
        };
        cx.tell(player, &welcome);
        if let Some(wave) = self
            .board
            .game
            .next_wave_number()
            .filter(|_| self.board.game.clock() == 0)
        {
            for line in self.board.game.map().file.prewave_messages.of(wave) {
                self.tell_story(cx, player, line);
            }
            breeds::preview(cx, player, &self.board.game, None, wave);
        }
        if !self.level.steps.is_empty() {
            self.tell_step(cx, player);
        }
    }

    pub(crate) fn tell_story(&self, cx: &mut Cx, player: Uuid, written: &str) {
        if !written.is_empty() {
            cx.tell(
                player,
                &text!("td.story", text = self.authored(cx, player, written)),
            );
        }
    }

    fn tell_step_to_all(&self, cx: &mut Cx) {
        self.present().for_each(|player| self.tell_step(cx, player));
    }

    fn tell_step(&self, cx: &mut Cx, player: Uuid) {
        let Some(step) = self.tutorial.step() else {
            return cx.tell(player, &text!("td.tutorial.done"));
        };
        let ((number, count), text) = (self.tutorial.position(), &step.text);
        let text = self.authored(cx, player, text);
        cx.tell(
            player,
            &text!(
                "td.tutorial.step",
                number = number,
                count = count,
                text = text
            ),
        );
    }

    fn change(&self, cx: &mut Cx, at: Square, change: Change) {
        self.plot.show(at, change, cx.frame());
    }

    fn turned_back(&self, cx: &mut Cx, turn_count: u32) {
        let setup = self.board.game.setup();
        let rules = &setup.rules.enemies.stalling;
        if rules.enrages(turn_count) {
            self.tell_all(cx, &text!("td.stalling.enraged"));
        } else if rules.enrages(turn_count + 1) {
            self.tell_all(cx, &text!("td.stalling.warning"));
        }
        if setup.goal.victory.is_timed() && turn_count == rules.turns_to_stop_clock {
            self.tell_all(cx, &text!("td.stalling.clock"));
        }
    }

    fn wave_started(&self, cx: &mut Cx, wave: u32) {
        let key = match self.board.game.wave().sudden_death {
            true => "td.wave.sudden_death",
            false => "td.wave.started",
        };
        self.tell_all(cx, &text!(key, wave = wave));
        self.tell_messages(cx, &self.board.game.map().file.wave_messages, wave);
        self.present()
            .for_each(|it| cx.view.publish(it, "td_wave", wave));
        if self.kind.is_watched() {
            return;
        }
        cx.push(&AnnounceWaveStart {
            game: GameFacts {
                wave,
                ..self.facts()
            },
        });
    }

    fn wave_cleared(&self, cx: &mut Cx, wave: u32) {
        self.tell_all(cx, &text!("td.wave.cleared", wave = wave));
        self.present().for_each(|it| self.report_wave(cx, it));
        // By now a player may have called that wave.
        if let Some(next) = self.board.game.wave_number_after(wave) {
            self.tell_messages(cx, &self.board.game.map().file.prewave_messages, next);
            for player in self.present() {
                breeds::preview(cx, player, &self.board.game, Some(wave), next);
            }
        }
        if self.kind.is_watched() {
            return;
        }
        cx.push(&AnnounceWaveEnd {
            game: GameFacts {
                wave,
                ..self.facts()
            },
        });
    }

    fn tell_messages(&self, cx: &mut Cx, messages: &WaveMessages, wave: u32) {
        for line in messages.of(wave) {
            self.present().for_each(|it| self.tell_story(cx, it, line));
        }
    }
}
