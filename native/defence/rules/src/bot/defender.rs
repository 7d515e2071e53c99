//! The bot's building, for a board whose enemies are not those of its map.

use super::forecast::Forecast;
use super::maze::Maze;
use super::shopping::{Aim, Offer, Shop};
use super::{barricades, choose, is_opening_wall, price_of_barricades, wall_beats};
use crate::{Action, Game, Map, Wave};

#[derive(Debug, Clone)]
pub struct Defender {
    maze: Maze,
    forecast: Option<Forecast>,
}

impl Defender {
    pub fn new(map: &Map) -> Self {
        Self {
            maze: Maze::plan(map),
            forecast: None,
        }
    }

    /// The clicks of the best purchase against the first three groups of `feared` that have an
    /// amount. `None` if the board would kill them `margin` times over, and no clicks if it is
    /// better to save.
    pub fn purchase(&mut self, game: &Game, feared: Wave, margin: f64) -> Option<Vec<Action>> {
        let forecast = Forecast::renew_against(&mut self.forecast, game, vec![feared]);
        if forecast.margin() >= margin {
            return None;
        }
        let wall = self.maze.next_wall(game);
        let price = price_of_barricades(game, wall.len());
        let can_wall =
            price <= game.gold() && barricades(&wall).any(|action| game.check(action).is_ok());
        if can_wall && is_opening_wall(game, price) {
            return Some(barricades(&wall).collect());
        }
        let refund_ticks = game.rules().towers.economy.refund_ticks;
        let settled_tick = game.tick().saturating_sub(refund_ticks);
        let offers = Shop::new(game, &self.maze, forecast, Aim::Defence).offers(settled_tick);
        if can_wall && wall_beats(game, forecast, &wall, &offers) {
            return Some(barricades(&wall).collect());
        }
        Some(choose(game, &offers).map_or_else(Vec::new, Offer::actions))
    }
}
