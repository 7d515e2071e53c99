//! The bot playing a level, lessons included.

use rampart_defence::bot::{Bot, Errand, Style};
use rampart_defence::{Action, Game, Phase, Setup};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::{Condition, Level, Step, Tutorial};

/// A little slower than the five ticks that a server allows between two clicks.
const CLICK_TICKS: u32 = 6;
/// Five hours of play, against a goal that the bot neither meets nor loses.
const TICKS_MAX: u32 = 360_000;

/// One game of the bot's, which records as a scenario of plain clicks.
#[derive(Debug, Clone)]
pub struct Autoplay {
    game: Game,
    bot: Bot,
    tutorial: Tutorial,
    style: Style,
    follows_lessons: bool,
    /// Picks among the squares that a step allows.
    random: SplitMix64,
    /// The obedient bot has nothing to do, and no wave will come by itself.
    is_stuck: bool,
}

impl Autoplay {
    pub fn new(level: &Level, style: Style, seed: u64) -> Self {
        let game = Game::new(Setup {
            seed,
            ..level.setup.clone()
        });
        Self {
            bot: Bot::new(&game, style),
            game,
            tutorial: Tutorial::new(&level.steps),
            follows_lessons: style == Style::Careful,
            style,
            random: SplitMix64::seed_from_u64(seed),
            is_stuck: false,
        }
    }

    /// Plays until the game is over or `wave_count` waves are cleared.
    pub fn play(&mut self, wave_count: u32) -> &Game {
        while !self.is_over() && self.game.cleared_count() < wave_count {
            self.game.clear_events();
            if self.game.tick().is_multiple_of(CLICK_TICKS) {
                match self.style {
                    Style::Obedient => self.obey(),
                    _ => self.click(),
                }
            }
            self.game.step();
            self.tutorial.observe(&self.game);
        }
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() || self.is_stuck || self.game.tick() >= TICKS_MAX
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tutorial(&self) -> &Tutorial {
        &self.tutorial
    }

    fn obey(&mut self) {
        // As on a server. Before the first wave there is no timer to stop.
        let on = self.tutorial.holds_waves() && self.game.phase() != Phase::Initial;
        if on != self.game.waves_are_held() {
            let _ = self.game.act(Action::HoldWaves { on });
        }
        match self.pick_move() {
            Some(action) => drop(self.game.act(action).expect("it was just checked")),
            None if on => self.is_stuck = self.game.phase() != Phase::Wave,
            None => self.is_stuck = self.game.phase() == Phase::Initial,
        }
    }

    /// Any click that the step asks for and the game allows.
    fn pick_move(&mut self) -> Option<Action> {
        let mut moves = self.tutorial.step()?.moves(&self.game);
        while !moves.is_empty() {
            let index = self.random.next_u64() % moves.len() as u64;
            let action = moves.swap_remove(index as usize);
            if self.game.check(action).is_ok() {
                return Some(action);
            }
        }
        None
    }

    fn click(&mut self) {
        let is_asked = self.follows_lessons && self.game.phase() != Phase::Wave;
        let step = self.tutorial.step().filter(|_| is_asked);
        let has_areas = step.is_some_and(|step| !step.areas.is_empty());
        let action = match step.and_then(errand) {
            Some(_) if has_areas => self.pick_move(),
            Some(errand) => self.bot.run_errand(&self.game, errand),
            None => self.bot.next_move(&self.game),
        };
        if let Some(action) = action.filter(|&action| self.game.check(action).is_ok()) {
            self.game.act(action).expect("it was just checked");
        } else if self.game.phase() == Phase::Initial {
            // No gold comes before the first wave, so a lesson out of reach now stays so.
            self.follows_lessons = false;
        }
    }
}

/// `None` for what the bot does unasked.
fn errand(step: &Step) -> Option<Errand> {
    match step.until {
        Condition::Build => Some(Errand::Build(step.tower)),
        Condition::Siege => Some(Errand::Besiege(step.tower)),
        Condition::Upgrade => Some(Errand::Upgrade(step.tower)),
        Condition::Sell => Some(Errand::Sell),
        Condition::Path => Some(Errand::Lengthen),
        Condition::Wave | Condition::Chest | Condition::AllChests => None,
    }
}
