//! A level's lessons, and how far a game has come through them.

use std::sync::Arc;

use rampart_defence::{
    Event, Game, Progress, Rules, Setup, Square, Terrain, Tower, TowerKind, TowerRules,
};
use serde::Deserialize;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Step {
    /// As written: show it through `Level::text`.
    pub text: String,
    pub until: Condition,
    #[serde(rename = "tower")]
    tower_name: Option<String>,
    #[serde(skip)]
    pub tower: TowerKind,
    #[serde(default = "one")]
    pub count: u32,
    /// Where it is to be done. Anywhere, if there are none.
    #[serde(default)]
    pub areas: Vec<Area>,
}

/// A rectangle of squares, by two opposite corners, or one square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Area {
    pub from: Square,
    pub to: Option<Square>,
}

impl Area {
    fn contains(self, at: Square) -> bool {
        let (from, to) = (self.from, self.to.unwrap_or(self.from));
        let is_between = |it, a: i32, b: i32| (a.min(b)..=a.max(b)).contains(&it);
        is_between(at.column, from.column, to.column) && is_between(at.row, from.row, to.row)
    }
}

impl Step {
    pub(crate) fn covers(&self, at: Square) -> bool {
        self.areas.is_empty() || self.areas.iter().any(|area| area.contains(at))
    }

    /// Looks up the kind of tower that it has the player build or upgrade.
    pub(crate) fn find_tower(&mut self, rules: &Rules) -> Result<(), String> {
        let named = self.tower_name.as_ref().map(|name| rules.kind_named(name));
        let fits = |&kind: &TowerKind| self.until != Condition::Siege || rules.tower(kind).shoots();
        self.tower = named.transpose()?.filter(fits).unwrap_or(TowerKind::BASIC);
        Ok(())
    }

    /// Whether a tower of its kind on this square counts for a `build` or a `siege`.
    pub(crate) fn counts_on(&self, game: &Game, at: Square) -> bool {
        self.covers(at)
            && match self.until {
                Condition::Siege => {
                    let mut strongholds = game.strongholds().iter();
                    strongholds.any(|hold| reaches(game, (self.tower, at), hold.at))
                }
                _ => {
                    let (rules, tower) = (game.rules(), game.rules().tower(self.tower));
                    let mut beside = at.neighbours().filter_map(|at| game.tower_at(at));
                    !needs_shooter(tower) || beside.any(|it| tower.helps(rules.tower(it.kind)))
                }
            }
    }

    /// Whether this tower is what the step asks for, but stands where it does not count.
    pub fn is_misplaced(&self, game: &Game, tower: &Tower) -> bool {
        matches!(self.until, Condition::Build | Condition::Siege)
            && tower.kind == self.tower
            && !self.counts_on(game, tower.at)
    }

    /// Why its areas are of no use on this map, which an admin may have replaced.
    pub(crate) fn check_areas(&self, setup: &Setup) -> Result<(), String> {
        let needed = match self.until {
            _ if self.areas.is_empty() => return Ok(()),
            Condition::Wave | Condition::Chest | Condition::AllChests => {
                return Err("this step takes none".to_owned());
            }
            Condition::Build | Condition::Siege => self.count as usize,
            Condition::Upgrade | Condition::Sell | Condition::Path => 1,
        };
        let game = Game::new(setup.clone());
        let floor = setup.map.grid.squares_of(Terrain::Floor);
        let usable = floor.filter(|&at| match self.until {
            Condition::Siege => self.counts_on(&game, at),
            _ => self.covers(at),
        });
        match usable.count() {
            count if count < needed => Err(format!(
                "they have {count} usable squares, and the step needs {needed}"
            )),
            _ => Ok(()),
        }
    }
}

fn needs_shooter(tower: &TowerRules) -> bool {
    tower.is_support() && !tower.shoots()
}

fn one() -> u32 {
    1
}

/// What a step counts. It is done when there are `count` of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// Towers of its kind. A support counts only beside a shooter that it helps.
    Build,
    /// Towers of its kind that reach a stronghold.
    Siege,
    /// Upgrades on towers of its kind.
    Upgrade,
    /// Sales since the step began.
    Sell,
    /// Squares on the shortest of the enemies' ways.
    Path,
    /// The number of the last wave that began.
    Wave,
    /// Opened chests.
    Chest,
    /// The same, but it needs as many as the map has.
    AllChests,
}

impl Condition {
    /// The others cannot be met until waves come.
    fn holds_waves(self) -> bool {
        !matches!(self, Self::Wave | Self::Chest | Self::AllChests)
    }
}

/// Follows one game.
#[derive(Debug, Clone)]
pub struct Tutorial {
    steps: Arc<[Step]>,
    done_count: usize,
    sale_count: usize,
}

impl Tutorial {
    pub fn new(steps: &Arc<[Step]>) -> Self {
        Self {
            steps: Arc::clone(steps),
            done_count: 0,
            sale_count: 0,
        }
    }

    /// Moves past the steps that are done, and says whether there were any.
    ///
    /// Call it once for each batch of the game's events, before they are cleared.
    pub fn observe(&mut self, game: &Game) -> bool {
        if game.events().is_empty() || self.step().is_none() {
            return false;
        }
        let covers = |at| self.step().is_some_and(|step| step.covers(at));
        let is_sale = |event: &&Event| matches!(event, Event::Sold { at, .. } if covers(*at));
        self.sale_count += game.events().iter().filter(is_sale).count();
        let before = self.done_count;
        while self.progress(game).is_some_and(|at| at.done == at.needed) {
            self.done_count += 1;
            self.sale_count = 0;
        }
        self.done_count > before
    }

    /// The step to do now. `None` once all are done.
    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.done_count)
    }

    /// The number of the current step, from 1, and how many there are.
    pub fn position(&self) -> (usize, usize) {
        (self.done_count + 1, self.steps.len())
    }

    /// Whether Next Wave must wait: the value to give `Action::HoldWaves`.
    pub fn holds_waves(&self) -> bool {
        self.step().is_some_and(|step| step.until.holds_waves())
    }

    /// Of the current step.
    pub fn progress(&self, game: &Game) -> Option<Progress> {
        let step = self.step()?;
        let towers = game.towers().iter();
        let of_kind = towers.filter(|tower| tower.kind == step.tower && step.covers(tower.at));
        let done = match step.until {
            Condition::Build | Condition::Siege => {
                of_kind.filter(|it| step.counts_on(game, it.at)).count()
            }
            Condition::Upgrade => of_kind.map(|tower| usize::from(tower.level - 1)).sum(),
            Condition::Sell => self.sale_count,
            Condition::Path => {
                let ways = game
                    .spawns()
                    .iter()
                    .filter_map(|&at| game.field().steps(at));
                ways.min().map_or(usize::MAX, usize::from)
            }
            Condition::Wave => game.wave().number as usize,
            Condition::Chest | Condition::AllChests => {
                game.chests().iter().filter(|chest| chest.opened).count()
            }
        };
        let needed = match step.until {
            Condition::AllChests => game.chests().len() as u64,
            _ => u64::from(step.count),
        };
        let done = needed.min(done as u64);
        Some(Progress { done, needed })
    }
}

/// Whether a tower of this kind on `from`, built or not, has the middle of `to` in range.
pub(crate) fn reaches(game: &Game, (kind, from): (TowerKind, Square), to: Square) -> bool {
    let stats = game
        .stats(from)
        .copied()
        .or_else(|| game.stats_if_built(from, (kind, 1)));
    stats.is_some_and(|it| from.centre().distance_squared(to.centre()) <= it.range * it.range)
}

/// Finds a step that would keep a player waiting for ever: its index, and the cause.
pub(crate) fn check(steps: &[Step], setup: &Setup) -> Result<(), (usize, String)> {
    let mut before_waves = true;
    for (index, step) in steps.iter().enumerate() {
        before_waves &= step.until.holds_waves();
        let gold = before_waves.then_some(setup.starting_gold);
        check_step(step, setup, gold).map_err(|cause| (index, cause))?;
    }
    Ok(())
}

fn check_step(step: &Step, setup: &Setup, gold: Option<u64>) -> Result<(), String> {
    let (map, count) = (&setup.map, step.count as usize);
    let floor_count = map.grid.squares_of(Terrain::Floor).count();
    let (tower, id) = (setup.rules.tower(step.tower), setup.rules.id_of(step.tower));
    let price = u64::from(tower.cost);
    let upgrade_factor = u64::from(setup.rules.towers.economy.upgrade_cost_factor);
    let cost = match step.until {
        Condition::Build | Condition::Siege => price * u64::from(step.count),
        Condition::Upgrade => price + price * upgrade_factor,
        _ => 0,
    };
    let lacks_shooter =
        needs_shooter(tower) && !setup.kinds().any(|it| tower.helps(setup.rules.tower(it)));
    let cause = match step.until {
        _ if count == 0 => return Err("`count` must be at least 1".to_owned()),
        Condition::Build | Condition::Siege | Condition::Upgrade
            if !setup.is_unlocked(step.tower) =>
        {
            format!("`{id}` is not in unlocked_buildings")
        }
        Condition::Build if lacks_shooter => {
            "`basic` is not in unlocked_buildings, nor another shooter that it helps".to_owned()
        }
        Condition::Upgrade if tower.is_wall() => format!("a {id} cannot be upgraded"),
        Condition::Siege if map.strongholds.is_empty() => "the map has no stronghold".to_owned(),
        Condition::AllChests if map.chests.is_empty() => "the map has no chest".to_owned(),
        Condition::Chest if count > map.chests.len() => {
            format!("the map has {} chests", map.chests.len())
        }
        Condition::Build | Condition::Siege | Condition::Path if count > floor_count + 1 => {
            format!("the map has only {floor_count} squares of floor")
        }
        _ if gold.is_some_and(|gold| cost > gold) => {
            format!("it costs {cost} gold, more than the level starts with")
        }
        Condition::Build | Condition::Siege | Condition::Upgrade | Condition::Sell
            if !setup.has_first_move() =>
        {
            "no tower is affordable, or none fits without closing the way".to_owned()
        }
        _ => return Ok(()),
    };
    Err(format!("this step cannot be done: {cause}"))
}
