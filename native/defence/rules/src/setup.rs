//! Everything that a game starts from, and whether it can be won.

use std::sync::Arc;

use rampart_content::{Report, unknown};

use crate::limits::{GOLD_MAX, VICTORY_VALUE_MAX, WAVE_MAX};
use crate::{
    Effect, Field, Goal, Map, Prey, Rules, Square, Stats, Terrain, TowerKind, TowerRules, Victory,
};

pub const STARTING_GOLD_DEFAULT: u64 = 500;

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub map: Arc<Map>,
    pub goal: Goal,
    pub starting_gold: u64,
    /// The towers that may be placed. An empty list allows all that are not `listed_only`.
    pub unlocked: Vec<TowerKind>,
    pub seed: u64,
    pub first_wave: u32,
    pub cheat: bool,
}

/// The key at fault, and the cause.
type Fault = (&'static str, String);

impl Setup {
    /// A stand-alone game of `map`, by its own rules if it has any.
    pub fn new(rules: Arc<Rules>, map: Arc<Map>) -> Self {
        let gold = map.file.starting_gold;
        Self {
            rules: map.rules.clone().unwrap_or(rules),
            map,
            goal: Goal::default(),
            starting_gold: gold.map_or(STARTING_GOLD_DEFAULT, u64::from),
            unlocked: Vec::new(),
            seed: 0,
            first_wave: 1,
            cheat: false,
        }
    }

    pub fn is_unlocked(&self, kind: TowerKind) -> bool {
        match self.unlocked.is_empty() {
            true => !self.rules.tower(kind).listed_only,
            false => self.unlocked.contains(&kind),
        }
    }

    /// The towers that may be placed, in the order of their definition.
    pub fn kinds(&self) -> impl Iterator<Item = TowerKind> + Clone {
        self.rules.kinds().filter(|&kind| self.is_unlocked(kind))
    }

    fn towers(&self) -> impl Iterator<Item = &TowerRules> {
        self.kinds().map(|kind| self.rules.tower(kind))
    }

    /// Whether a game with this goal can reach the wave.
    pub(crate) fn has_wave(&self, number: u32) -> bool {
        let waves = &self.map.waves;
        let endless = self.goal.victory != Victory::ClearWaves || waves.has_sudden_death();
        number >= 1 && (endless || number <= waves.last())
    }

    /// Reports a goal that cannot be met or is met from the start, and numbers out of range.
    /// `prefix` leads to the keys in `file`, such as `levels[2].`. True if all is well.
    pub fn check(&self, file: &str, prefix: &str, report: &mut Report) -> bool {
        for key in self.goal.unused_keys() {
            let victory = self.goal.victory.id();
            let cause = format!("not used, since `victory` is {victory}; change or remove one");
            report.warn(file, format!("{prefix}{key}"), cause);
        }
        let checked = self.check_numbers().and_then(|()| self.check_goal());
        if let Err((key, cause)) = &checked {
            report.error(file, format!("{prefix}{key}"), cause);
        }
        checked.is_ok()
    }

    /// As [`Self::check`], for a level that people will play. A scenario may be hopeless.
    pub fn check_level(&self, file: &str, prefix: &str, report: &mut Report) -> bool {
        if !self.check(file, prefix, report) {
            return false;
        }
        let (waves, rules) = (&self.map.waves, &self.rules.enemies);
        let groups = waves
            .listed
            .keys()
            .flat_map(|&number| waves.wave(number, rules).groups);
        let enemy_count: u64 = groups.map(|group| u64::from(group.amount)).sum();
        let needs_kills = self.goal.victory == Victory::ClearWaves
            && enemy_count >= u64::from(self.map.castle_health);
        let fault = self.check_can_shoot().err().filter(|_| needs_kills);
        if let Some((key, cause)) = &fault {
            report.error(file, format!("{prefix}{key}"), cause);
        }
        fault.is_none()
    }

    fn check_numbers(&self) -> Result<(), Fault> {
        let at_most = |key, value: u64, max: u64| {
            require(value <= max, key, &format!("must be at most {max}"))
        };
        at_most("starting_gold", self.starting_gold, GOLD_MAX)?;
        at_most("victory_value", self.goal.value, VICTORY_VALUE_MAX)?;
        at_most("first_wave", self.first_wave.into(), WAVE_MAX.into())?;
        let cause = format!("the map has no wave {}", self.first_wave);
        require(self.has_wave(self.first_wave), "first_wave", &cause)
    }

    fn check_goal(&self) -> Result<(), Fault> {
        match self.goal.victory {
            Victory::Free | Victory::ClearWaves => Ok(()),
            Victory::SurviveTicks | Victory::Defend => require(
                self.goal.value > 0,
                "victory_value",
                "a goal of 0 ticks is met at the start; give the ticks to last (20 a second)",
            ),
            Victory::ReachGold => self.check_gold(),
            Victory::CollectChests => self.check_chests(),
            Victory::DestroyEnemyBuildings | Victory::DestroyBuilding => self.check_strongholds(),
        }
    }

    fn check_gold(&self) -> Result<(), Fault> {
        let (gold, target) = (self.starting_gold, self.goal.value);
        let cause =
            format!("{target} is met at the start: it must exceed the {gold} starting gold");
        require(target > gold, "victory_value", &cause)?;
        let can_earn =
            |it: &TowerRules| it.earns() && u64::from(it.cost) <= self.gold_without_kills();
        if self.gold_without_kills() >= target || self.towers().any(can_earn) {
            return Ok(());
        }
        self.check_can_shoot()?;
        let (waves, rules) = (&self.map.waves, &self.rules.enemies);
        let bounties = |number| {
            let groups = waves.wave(number, rules).groups.into_iter();
            let bounties =
                groups.map(|group| group.bounty_hundredths as f64 * f64::from(group.amount));
            bounties.sum::<f64>() / 100.0
        };
        let endless = (1..=waves.sudden_death.len().max(1) as u32).map(|turn| waves.last() + turn);
        let listed: f64 = waves.listed.keys().map(|&number| bounties(number)).sum();
        let enough = endless.map(bounties).sum::<f64>() > 0.0
            || (listed > 0.0
                && self
                    .towers()
                    .any(|it| it.gives(Effect::Bounty) || it.earns()))
            || listed + self.gold_without_kills() as f64 >= target as f64;
        let cause = "cannot be met: the bounties and chests do not add up to that much";
        require(enough, "victory_value", cause)
    }

    fn check_chests(&self) -> Result<(), Fault> {
        let chests = &self.map.chests;
        let cause = "is met at the start: the map has no chest ($)";
        require(!chests.is_empty(), "victory", cause)?;
        let cause =
            "the goal cannot be met: a chest needs a tower beside it, and none is affordable";
        require(self.can_build(), "starting_gold", cause)?;
        chests.iter().try_for_each(|chest| {
            let cause = format!(
                "cannot be met: no tower fits beside the chest at {}",
                chest.at
            );
            let fits = chest.at.neighbours().any(|at| self.takes_tower(at));
            require(fits, "victory", &cause)
        })
    }

    fn check_strongholds(&self) -> Result<(), Fault> {
        let strongholds = &self.map.strongholds;
        let cause = "is met at the start: the map has no stronghold (F)";
        require(!strongholds.is_empty(), "victory", cause)?;
        let wanted = strongholds.iter();
        let mut wanted = wanted
            .filter(|stronghold| self.goal.wants_razed(stronghold))
            .peekable();
        if wanted.peek().is_none() {
            let kinds = strongholds.iter().map(|stronghold| &*stronghold.kind);
            let cause = match &self.goal.target {
                Some(target) => unknown("type of stronghold", target, kinds),
                None => "is missing: name the type of stronghold to destroy".to_owned(),
            };
            return Err(("victory_target", cause));
        }
        self.check_can_shoot()?;
        let range = self.siege_range();
        wanted.try_for_each(|stronghold| {
            let centre = stronghold.at.centre();
            let floor = self.map.grid.squares_of(Terrain::Floor);
            let mut near = floor.filter(|at| at.centre().distance_squared(centre) <= range * range);
            let at = stronghold.at;
            let cause = format!("cannot be met: no tower can reach the stronghold at {at}");
            require(near.any(|at| self.takes_tower(at)), "victory", &cause)
        })
    }

    /// How far the furthest shot at a stronghold can be made to go.
    fn siege_range(&self) -> f64 {
        let range_of = |kind| {
            let attack = self.rules.tower(kind).attack.as_ref()?;
            let stats = Stats::new(&self.rules, (kind, 1), &[])?;
            let grows =
                attack.takes(Effect::Range) && self.towers().any(|it| it.gives(Effect::Range));
            (attack.targets != Prey::Air).then_some(if grows { f64::INFINITY } else { stats.range })
        };
        self.kinds().filter_map(range_of).fold(0.0, f64::max)
    }

    fn check_can_shoot(&self) -> Result<(), Fault> {
        let shooters = self.kinds().filter(|&kind| self.rules.tower(kind).shoots());
        let Some((cost, kind)) = shooters
            .map(|kind| (self.rules.tower(kind).cost, kind))
            .min()
        else {
            let cause = "the goal cannot be met without `basic`, or another tower that shoots";
            return Err(("unlocked_buildings", cause.to_owned()));
        };
        let cause = match kind {
            TowerKind::BASIC => format!("the goal cannot be met: a Basic Tower costs {cost}"),
            _ => format!(
                "the goal cannot be met: `{}` costs {cost}",
                self.rules.id_of(kind)
            ),
        };
        require(
            self.gold_without_kills() >= cost.into(),
            "starting_gold",
            &cause,
        )
    }

    fn gold_without_kills(&self) -> u64 {
        let chests: u64 = self.map.chests.iter().map(|chest| chest.gold).sum();
        self.starting_gold + if self.can_build() { chests } else { 0 }
    }

    /// Whether a first tower is affordable, and fits somewhere without closing the way.
    pub fn has_first_move(&self) -> bool {
        let mut floor = self.map.grid.squares_of(Terrain::Floor);
        self.can_build() && floor.any(|at| self.takes_tower(at))
    }

    fn can_build(&self) -> bool {
        self.towers()
            .any(|tower| u64::from(tower.cost) <= self.starting_gold)
    }

    /// Whether the first tower of a game may stand here.
    fn takes_tower(&self, at: Square) -> bool {
        let map = &self.map;
        map.grid.terrain(at) == Some(Terrain::Floor) && {
            let field = Field::new(&map.grid, [at]);
            map.spawns.iter().all(|&spawn| field.steps(spawn).is_some())
        }
    }
}

fn require(holds: bool, key: &'static str, cause: &str) -> Result<(), Fault> {
    holds.then_some(()).ok_or_else(|| (key, cause.to_owned()))
}
