//! A player for demos, tests and tuning. It sees only what a person could.
//!
//! It acts between waves alone, so its moves still work when they are clicked at another pace.

mod defender;
mod earning;
mod forecast;
mod maze;
mod shopping;

use std::collections::VecDeque;

use strum::{IntoStaticStr, VariantArray};

pub use defender::Defender;

use crate::{Action, Game, Phase, Square, TowerKind, Victory};
use forecast::Forecast;
use maze::Maze;
use shopping::{Aim, Offer, Shop};

/// The part of the build timer that is left unused, for a slower hand to catch up in.
const SPARE_TICKS: u32 = 150;
/// How much of the starting gold may go into walls.
const OPENING_WALL_SHARE: f64 = 0.45;
/// Walls also serve the towers that are yet to come, which a forecast does not see.
const WALL_OPTIMISM: f64 = 2.0;
/// With this many times the damage that it needs, the bot turns to the level's goal.
const SAFE_MARGIN: f64 = 3.0;
/// With this many, it can spare gold for a tower that earns.
const EARNING_MARGIN: f64 = 1.4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Style {
    /// Builds a maze and buys what adds the most damage for its price.
    Careful,
    /// Buys as well, but builds no maze: it lines the way that the enemies take anyway.
    Careless,
    /// Calls the waves and builds nothing.
    Idle,
    /// Does what a lesson's steps say and nothing else, so it asks a [`Bot`] for no move.
    Obedient,
}

/// Something that a tutorial asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Build(TowerKind),
    Upgrade(TowerKind),
    Besiege(TowerKind),
    Lengthen,
    Sell,
}

#[derive(Debug, Clone)]
pub struct Bot {
    style: Style,
    maze: Maze,
    forecast: Option<Forecast>,
    /// The rest of a purchase that takes several clicks.
    pending: VecDeque<Action>,
    /// The tick of its last Next Wave.
    wave_tick: u32,
}

impl Bot {
    pub fn new(game: &Game, style: Style) -> Self {
        Self {
            style,
            maze: match style {
                Style::Careful => Maze::plan(game.map()),
                Style::Careless | Style::Idle | Style::Obedient => Maze::without_walls(game.map()),
            },
            forecast: None,
            pending: VecDeque::new(),
            wave_tick: 0,
        }
    }

    /// The next click, which the game allows. `None` while there is only waiting to do.
    pub fn next_move(&mut self, game: &Game) -> Option<Action> {
        let has_time = match game.phase() {
            Phase::Wave | Phase::Over(_) => return None,
            Phase::Initial => true,
            Phase::Building { ticks_left } => ticks_left > SPARE_TICKS,
        };
        let buys = matches!(self.style, Style::Careful | Style::Careless);
        if self.pending.is_empty() && has_time && buys {
            let moves = loot(game).or_else(|| self.invest(game));
            self.pending = moves.unwrap_or_default().into();
        }
        let allowed = |action: &Action| game.check(*action).is_ok();
        let action = self.pending.pop_front().filter(allowed);
        if action.is_none() {
            self.pending.clear();
            self.wave_tick = game.tick();
        }
        action.or(Some(Action::NextWave).filter(allowed))
    }

    /// One click towards an errand. `None` if the bot sees no way, or lacks the gold.
    pub fn run_errand(&mut self, game: &Game, errand: Errand) -> Option<Action> {
        let forecast = Forecast::renew(&mut self.forecast, game);
        let mut shop = |aim| Shop::new(game, &self.maze, forecast, aim).offers(0);
        let (offers, kind, upgrades) = match errand {
            Errand::Sell => {
                let at = game.towers().last()?.at;
                return Some(Action::Sell { at });
            }
            Errand::Lengthen | Errand::Build(TowerKind::BARRICADE) => {
                let wall = self.maze.next_wall(game);
                return barricades(&wall).find(|&action| game.check(action).is_ok());
            }
            Errand::Besiege(kind) => (shop(Aim::Siege), kind, false),
            Errand::Build(kind) => (shop(Aim::Defence), kind, false),
            Errand::Upgrade(kind) => (shop(Aim::Defence), kind, true),
        };
        let asked = |offer: &Offer| offer.kind == kind && offer.is_upgrade() == upgrades;
        let actions = offers.into_iter().filter(asked).map(|offer| offer.action);
        actions.into_iter().find(|&it| game.check(it).is_ok())
    }

    fn invest(&mut self, game: &Game) -> Option<Vec<Action>> {
        let forecast = Forecast::renew(&mut self.forecast, game);
        let wall = self.maze.next_wall(game);
        let wall_price = price_of_barricades(game, wall.len());
        let can_wall = !wall.is_empty()
            && wall_price <= game.gold()
            && game.setup().is_unlocked(TowerKind::BARRICADE);
        if can_wall && game.phase() == Phase::Initial && is_opening_wall(game, wall_price) {
            return Some(barricades(&wall).collect());
        }
        if forecast.margin_ahead() >= EARNING_MARGIN
            && let Some(action) = earning::invest(game, &self.maze, forecast)
        {
            return Some(vec![action]);
        }
        let aim = match game.setup().goal.victory {
            _ if forecast.margin() < SAFE_MARGIN => Aim::Defence,
            Victory::ReachGold => return None,
            Victory::DestroyBuilding | Victory::DestroyEnemyBuildings => Aim::Siege,
            _ => Aim::Defence,
        };
        let offers = Shop::new(game, &self.maze, forecast, aim).offers(self.wave_tick);
        if can_wall && aim == Aim::Defence && wall_beats(game, forecast, &wall, &offers) {
            return Some(barricades(&wall).collect());
        }
        choose(game, &offers).map(Offer::actions)
    }
}

/// Whether the walls, with one more at this price, stay within their share of the starting gold.
fn is_opening_wall(game: &Game, price: u64) -> bool {
    let walls = game.towers().iter();
    let walls = walls.filter(|tower| tower.kind == TowerKind::BARRICADE);
    let wall_gold = walls.map(|tower| tower.paid).sum::<u64>() + price;
    wall_gold as f64 <= game.setup().starting_gold as f64 * OPENING_WALL_SHARE
}

fn wall_beats(game: &Game, forecast: &Forecast, wall: &[Square], offers: &[Offer]) -> bool {
    let gain = forecast.gain_from(game, wall) * WALL_OPTIMISM;
    let price = price_of_barricades(game, wall.len());
    gain / price as f64 > offers.first().map_or(0.0, Offer::gain_per_gold)
}

/// The best offer within reach, unless saving for one wave would buy a far better one.
fn choose<'a>(game: &Game, offers: &'a [Offer]) -> Option<&'a Offer> {
    const WORTH_WAITING: f64 = 2.0;
    let soon = offers.iter().find(|offer| offer.price <= game.gold() * 2)?;
    let mut now = offers.iter().filter(|offer| offer.price <= game.gold());
    let now = now.find(|offer| offer.gain > 0.0 && game.check(offer.actions()[0]).is_ok())?;
    let is_good = now.gain_per_gold() * WORTH_WAITING >= soon.gain_per_gold();
    (is_good || game.phase() == Phase::Initial).then_some(now)
}

/// Opens a chest, or builds the cheapest tower beside one.
fn loot(game: &Game) -> Option<Vec<Action>> {
    let tower = game.setup().kinds().min_by_key(|&kind| game.price(kind))?;
    let is_goal = game.setup().goal.victory == Victory::CollectChests;
    let mut chests = game.chests().iter().filter(|chest| {
        game.phase() != Phase::Initial
            && !chest.opened
            && (is_goal || chest.gold > game.price(tower))
    });
    chests.find_map(|chest| {
        let places = chest.at.neighbours().map(|at| Action::Place { tower, at });
        let mut actions = std::iter::once(Action::OpenChest { at: chest.at }).chain(places);
        Some(vec![actions.find(|&action| game.check(action).is_ok())?])
    })
}

fn barricades(wall: &[Square]) -> impl Iterator<Item = Action> {
    let tower = TowerKind::BARRICADE;
    wall.iter().map(move |&at| Action::Place { tower, at })
}

fn price_of_barricades(game: &Game, count: usize) -> u64 {
    let (rules, built) = (game.rules(), game.towers().len());
    let cost = u64::from(rules.tower(TowerKind::BARRICADE).cost);
    let prices = (built..built + count).map(|count| cost + rules.surcharge(count));
    prices.sum()
}
