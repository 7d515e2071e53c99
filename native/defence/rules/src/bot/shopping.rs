//! Everything that could be bought, and what each purchase would be worth.

use std::collections::BTreeMap;

use super::forecast::Forecast;
use super::maze::Maze;
use crate::{Action, Game, Prey, Square, Stats, Stronghold, Terrain, Tower, TowerKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Defence,
    /// Damage to the strongholds that the goal wants razed.
    Siege,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Offer {
    pub(super) kind: TowerKind,
    pub(super) action: Action,
    /// A tower to sell first, for its square.
    replaces: Option<Square>,
    pub(super) price: u64,
    pub(super) gain: f64,
}

impl Offer {
    pub(super) fn is_upgrade(&self) -> bool {
        matches!(self.action, Action::Upgrade { .. })
    }

    pub(super) fn gain_per_gold(&self) -> f64 {
        self.gain / self.price.max(1) as f64
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let sale = self.replaces.map(|at| Action::Sell { at });
        sale.into_iter().chain([self.action]).collect()
    }
}

/// What a shooter is worth, and how much more with each kind of new support beside it.
struct Appraisal {
    worth: f64,
    /// In the order of [`Shop::kinds`], and `None` for a kind that does not help it.
    gains: Vec<Option<f64>>,
}

pub(super) struct Shop<'a> {
    game: &'a Game,
    maze: &'a Maze,
    forecast: &'a mut Forecast,
    aim: Aim,
    /// Those that may be placed.
    kinds: Vec<TowerKind>,
    shooters: BTreeMap<Square, Appraisal>,
}

impl<'a> Shop<'a> {
    pub(super) fn new(
        game: &'a Game,
        maze: &'a Maze,
        forecast: &'a mut Forecast,
        aim: Aim,
    ) -> Self {
        let mut shop = Self {
            game,
            maze,
            forecast,
            aim,
            kinds: game.setup().kinds().collect(),
            shooters: BTreeMap::new(),
        };
        let towers = game.towers().iter();
        for tower in towers.filter(|tower| game.rules().tower(tower.kind).shoots()) {
            let appraisal = shop.appraise(tower);
            shop.shooters.insert(tower.at, appraisal);
        }
        shop
    }

    /// The best bargains first. Only towers from before `settled_tick` are sold for their square:
    /// what a newer one brings would depend on how fast one clicks.
    pub(super) fn offers(mut self, settled_tick: u32) -> Vec<Offer> {
        let (game, mut offers) = (self.game, Vec::new());
        for at in game.map().grid.squares_of(Terrain::Floor) {
            match game.tower_at(at) {
                None if self.maze.is_lane(at) => {}
                None => self.placements(at, None, &mut offers),
                Some(tower) => {
                    offers.extend(self.upgrade(tower));
                    let rules = game.rules().tower(tower.kind);
                    let is_cheap = tower.level == 1 && !rules.is_support() && !rules.earns();
                    if is_cheap && tower.placed_tick < settled_tick {
                        self.placements(at, Some(tower), &mut offers);
                    }
                }
            }
        }
        offers.sort_by(|a, b| b.gain_per_gold().total_cmp(&a.gain_per_gold()));
        offers
    }

    fn placements(&mut self, at: Square, old: Option<&Tower>, offers: &mut Vec<Offer>) {
        let game = self.game;
        let lost = self.shooters.get(&at).map(|shooter| shooter.worth);
        for index in 0..self.kinds.len() {
            let kind = self.kinds[index];
            let beside = at.neighbours().filter_map(|at| self.shooters.get(&at));
            let support = beside.filter_map(|it| it.gains[index]).reduce(|a, b| a + b);
            let is_new =
                game.rules().tower(kind).shoots() && old.is_none_or(|old| old.kind != kind);
            let stats = is_new.then(|| game.stats_if_built(at, (kind, 1))).flatten();
            let own = stats.map(|stats| self.worth(at, &stats));
            if let Some(gain) = support.into_iter().chain(own).reduce(|a, b| a + b) {
                offers.push(Offer {
                    kind,
                    action: Action::Place { tower: kind, at },
                    replaces: old.map(|tower| tower.at),
                    price: game.price(kind),
                    gain: gain - lost.unwrap_or(0.0),
                });
            }
        }
    }

    fn upgrade(&mut self, tower: &Tower) -> Option<Offer> {
        let (game, at) = (self.game, tower.at);
        let price = game.upgrade_price(at).ok()?;
        let mut gain = 0.0;
        if let Some(worth) = self.shooters.get(&at).map(|shooter| shooter.worth) {
            gain = self.worth(at, &game.stats_if_built(at, (tower.kind, tower.level + 1))?) - worth;
        }
        if game.rules().tower(tower.kind).is_support() {
            for shooter in at.neighbours().filter_map(|at| game.tower_at(at)) {
                if let Some(worth) = self.shooters.get(&shooter.at).map(|shooter| shooter.worth) {
                    let beside = self.beside(shooter.at, Some(at));
                    gain += self.worth_with(shooter, &beside) - worth;
                }
            }
        }
        Some(Offer {
            kind: tower.kind,
            action: Action::Upgrade { at },
            replaces: None,
            price,
            gain,
        })
    }

    fn appraise(&mut self, shooter: &Tower) -> Appraisal {
        let mut beside = self.beside(shooter.at, None);
        let worth = self.worth_with(shooter, &beside);
        let (rules, mut gains) = (self.game.rules(), Vec::new());
        for index in 0..self.kinds.len() {
            let kind = self.kinds[index];
            beside.push((kind, 1));
            let helps = rules.tower(kind).helps(rules.tower(shooter.kind));
            gains.push(helps.then(|| self.worth_with(shooter, &beside) - worth));
            beside.pop();
        }
        Appraisal { worth, gains }
    }

    /// The towers round a square, perhaps with one of them a level higher.
    fn beside(&self, at: Square, upgraded: Option<Square>) -> Vec<(TowerKind, u8)> {
        let towers = at.neighbours().filter_map(|at| self.game.tower_at(at));
        let level = |tower: &Tower| tower.level + u8::from(Some(tower.at) == upgraded);
        towers.map(|tower| (tower.kind, level(tower))).collect()
    }

    fn worth_with(&mut self, shooter: &Tower, beside: &[(TowerKind, u8)]) -> f64 {
        let stats = Stats::new(self.game.rules(), (shooter.kind, shooter.level), beside);
        self.worth(shooter.at, &stats.expect("only shooters are appraised"))
    }

    fn worth(&mut self, at: Square, stats: &Stats) -> f64 {
        if self.aim == Aim::Defence {
            return self.forecast.worth(at, stats);
        }
        let is_target = |hold: &&Stronghold| {
            hold.health > 0.0
                && stats.strike.prey != Prey::Air
                && self.game.setup().goal.wants_razed(hold)
                && hold.at.centre().distance_squared(at.centre()) <= stats.range * stats.range
        };
        let combat = &self.game.rules().towers.combat;
        let beam = stats.warm_up_ticks.map(|_| combat.beam_charged_factor);
        let hit = stats.strike.damage * beam.unwrap_or(1.0) * stats.strike.splash_factor(combat);
        let target = self.game.strongholds().iter().find(is_target);
        target.map_or(0.0, |_| hit / f64::from(stats.interval_ticks))
    }
}
