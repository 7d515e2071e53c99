//! A game with its scenes: the part of a session that can run on any thread.

use std::any::Any;

use rampart_defence::{Event, Game, Phase, Script};
use rampart_protocol::Frame;
use rampart_scene::{Moment, Scene};
use rampart_store::OpenGame;
use rampart_versus::Side;

use super::play::Play;
use crate::hud::Readings;

/// A recording skips the thinking before its first wave, down to this much for each action.
const IDLE_TICKS_KEPT: u32 = 20;
/// For each tick that it plays.
const IDLE_TICKS_SKIPPED_MAX: u32 = 200;

pub(crate) struct Board {
    pub(crate) game: Play,
    /// By side: one for all viewers on the server's entities, or one for each on packets.
    pub(crate) scenes: [Vec<Scene>; 2],
    /// Game ticks in one server tick.
    pub(crate) speed: u32,
    pub(super) stands_still: bool,
    /// What a watched game has left to play.
    pub(super) script: Option<Box<Script>>,
    /// Of a saved game.
    pub(super) open_game: Option<Box<OpenGame>>,
    /// The last server tick that the game has run.
    tick: u64,
    /// The events that have been shown, and that the main thread has yet to deal with.
    pub(super) news: Vec<Event>,
    /// As the players' screens have them.
    readings: Readings,
    /// A panic that was caught in the background.
    pub(super) fault: Option<Box<dyn Any + Send>>,
    #[cfg(feature = "drills")]
    pub(super) is_drilled: bool,
}

/// The frames that a scene's commands can go to.
pub(crate) struct Outputs<'a> {
    pub(crate) server: &'a mut Frame,
    pub(crate) batch: &'a mut Frame,
}

impl Outputs<'_> {
    pub(crate) fn of(&mut self, connection: Option<u32>) -> &mut Frame {
        match connection {
            Some(_) => self.batch,
            None => self.server,
        }
    }
}

impl Board {
    pub(super) fn new(game: Play, tick: u64) -> Self {
        Self {
            game,
            scenes: Default::default(),
            speed: 1,
            stands_still: false,
            script: None,
            open_game: None,
            tick,
            news: Vec::new(),
            readings: Readings::default(),
            fault: None,
            #[cfg(feature = "drills")]
            is_drilled: false,
        }
    }

    /// Lets the game's time begin after this server tick.
    pub(crate) fn start(&mut self, tick: u64) {
        self.tick = tick;
    }

    pub(super) fn now(&self) -> Moment {
        let (tick, speed) = (self.tick, self.speed);
        Moment { tick, speed }
    }

    /// Runs the game up to and including that server tick.
    pub(super) fn catch_up(&mut self, tick: u64) {
        let step_count = tick.saturating_sub(self.tick) * u64::from(self.speed);
        self.tick = self.tick.max(tick);
        let steps = 0..step_count;
        match (&mut self.game, &mut self.script) {
            _ if self.stands_still => {}
            (Play::Game(game), None) => steps.for_each(|_| game.step()),
            (Play::Game(game), Some(script)) => steps.for_each(|_| play_tick(script, game)),
            (Play::Match(duel), _) => steps.for_each(|_| duel.step()),
        }
    }

    pub(super) fn is_played_out(&self) -> bool {
        match &self.game {
            Play::Game(game) => self
                .script
                .as_ref()
                .is_some_and(|it| it.is_played_out(game)),
            Play::Match(duel) => duel.is_played_out(),
        }
    }

    pub(super) fn is_at_its_end(&self) -> bool {
        self.game.outcome().is_some() || self.is_played_out()
    }

    /// Of a recording.
    pub(super) fn share_played(&self) -> f64 {
        let ticks = match self.game.duel() {
            None => self.script.as_ref().map_or(0, |it| it.ticks()),
            Some(duel) => duel.script.as_ref().map_or(0, |it| it.ticks()),
        };
        f64::from(self.game.tick()) / f64::from(ticks.max(1))
    }

    /// Tells the store how far a saved game has come.
    pub(super) fn note_ticks(&self) {
        if let Some(open) = &self.open_game {
            open.set_ticks(self.game.tick());
        }
    }

    /// Shows the game's events, and clears them.
    pub(super) fn show(&mut self, mut outputs: Outputs<'_>) {
        let now = self.now();
        for &side in self.game.sides() {
            let game = self.game.of(side);
            for scene in &mut self.scenes[side.index()] {
                scene.show(game, now, outputs.of(scene.connection()));
            }
        }
        match &mut self.game {
            Play::Game(game) => {
                let events = game.events().iter();
                self.news.extend(events.filter(|it| !it.is_of_battle()));
                game.clear_events();
            }
            Play::Match(duel) => duel.gather_news(),
        }
    }

    /// Those of an ordinary game. The other side of a match has one like each of them.
    pub(super) fn first_scenes(&self) -> &[Scene] {
        &self.scenes[Side::Red.index()]
    }

    /// For the players' screens. What they are shown of a saved game, no crash takes back.
    pub(crate) fn read(&mut self) -> Readings {
        let before = std::mem::replace(&mut self.readings, Readings::of(&self.game));
        self.note_ticks();
        if let Some(open) = &self.open_game
            && before.castle_health != self.readings.castle_health
        {
            // By the hundredth, so that no game wakes the store's thread more than 100 times.
            let unit = self.game.map().castle_health.div_ceil(100).max(1);
            if before.castle_health / unit != self.readings.castle_health / unit {
                open.hurry();
            }
        }
        self.readings
    }

    /// Nothing if the screens have these readings already.
    pub(super) fn read_changes(&mut self) -> Option<Readings> {
        let shown = self.readings;
        Some(self.read()).filter(|&readings| readings != shown)
    }

    /// Has a panic in the background end the game as one on this thread would.
    pub(super) fn raise_fault(&mut self) {
        if let Some(fault) = self.fault.take() {
            std::panic::resume_unwind(fault);
        }
    }
}

fn play_tick(script: &mut Script, game: &mut Game) {
    let idle_ticks = match game.phase() {
        Phase::Initial => script
            .next_tick()
            .saturating_sub(game.tick() + IDLE_TICKS_KEPT),
        _ => 0,
    };
    for _ in 0..=idle_ticks.min(IDLE_TICKS_SKIPPED_MAX) {
        script.play_tick(game);
    }
}
