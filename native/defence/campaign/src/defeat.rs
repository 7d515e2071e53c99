//! Why a game was lost, read from the board as it ended.

use std::collections::BTreeSet;

use rampart_defence::{Breed, Game, Square, TowerKind, Victory};

use crate::moves::way;
use crate::tutorial::reaches;

/// More advice than this is not read.
const MISTAKES_MAX: usize = 2;
/// Gold for fewer Basic Towers than this would have changed little.
const SPARE_TOWERS_MIN: u64 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// The castle stands, but a game cannot last for ever.
    OutOfTime,
    NoShooter,
    /// These waves never end, so every game is lost in them.
    SuddenDeath,
    /// Most shooters cannot aim at what came: flyers, or walkers.
    WrongPrey {
        flies: bool,
    },
    /// Most shooters were out of reach of the straight way.
    Flyers,
    /// So many shooters, at least half, reached neither the way nor a stronghold.
    OutOfReach {
        tower_count: usize,
    },
    /// Most shooters could not get through the wave's armour.
    Armour,
    /// The wave had enemies that call for other towers.
    Breed(Breed),
    /// No tower reached a stronghold that the goal wants razed.
    NoSiege,
    ClosedChests {
        chest_count: usize,
    },
    UnspentGold {
        gold: u64,
    },
    NoMaze,
    /// None of the others: the towers were too few or too weak.
    Outgunned,
}

impl Mistake {
    /// What most needs mending after this lost game, the gravest first. Never empty.
    pub fn of(game: &Game) -> Vec<Self> {
        let squares = game.towers().iter().map(|tower| tower.at);
        let shooters = Vec::from_iter(squares.filter(|&at| game.stats(at).is_some()));
        if game.castle_health() > 0 {
            return vec![Self::OutOfTime];
        } else if shooters.is_empty() {
            return vec![Self::NoShooter];
        }
        let is_endless =
            game.wave().sudden_death && game.setup().goal.victory == Victory::ClearWaves;
        let suspects = [
            is_endless.then_some(Self::SuddenDeath),
            wrong_prey(game, &shooters),
            flyers(game, &shooters),
            out_of_reach(game, &shooters),
            game.wave().breeds().next().map(Self::Breed),
            armour(game, &shooters),
            neglected_goal(game, &shooters),
            unspent_gold(game),
            no_maze(game),
        ];
        let mut found = Vec::from_iter(suspects.into_iter().flatten().take(MISTAKES_MAX));
        if found.is_empty() {
            found.push(Self::Outgunned);
        }
        found
    }
}

fn count_out_of_reach(game: &Game, shooters: &[Square], targets: &BTreeSet<Square>) -> usize {
    let reaches = |from, to| {
        game.tower_at(from)
            .is_some_and(|it| reaches(game, (it.kind, from), to))
    };
    let is_idle = |&&from: &&Square| !targets.iter().any(|&to| reaches(from, to));
    shooters.iter().filter(is_idle).count()
}

fn wrong_prey(game: &Game, shooters: &[Square]) -> Option<Mistake> {
    let is_spared = |&flies: &bool| {
        let stats = shooters.iter().filter_map(|&at| game.stats(at));
        stats.filter(|it| !it.strike.prey.includes(flies)).count() * 2 > shooters.len()
    };
    let mut groups = game.wave().groups.iter().map(|group| group.entry.air);
    let flies = groups.find(is_spared)?;
    Some(Mistake::WrongPrey { flies })
}

fn flyers(game: &Game, shooters: &[Square]) -> Option<Mistake> {
    let flies = game.wave().groups.iter().any(|group| group.entry.air);
    let straight = way(game, &game.map().open_field);
    let is_open = flies && count_out_of_reach(game, shooters, &straight) * 2 > shooters.len();
    is_open.then_some(Mistake::Flyers)
}

fn out_of_reach(game: &Game, shooters: &[Square]) -> Option<Mistake> {
    // A stronghold that stands is a spawn, and so on the way.
    let tower_count = count_out_of_reach(game, shooters, &way(game, game.field()));
    (tower_count * 2 >= shooters.len()).then_some(Mistake::OutOfReach { tower_count })
}

fn armour(game: &Game, shooters: &[Square]) -> Option<Mistake> {
    let groups = game.wave().groups.iter();
    let armour = groups.map(|group| group.armour).fold(0.0, f64::max);
    let stats = shooters.iter().filter_map(|&at| game.stats(at));
    let blunt = stats.map(|stats| stats.strike).filter(|strike| {
        strike.damage <= armour && strike.crush_percent == 0 && strike.burn_percent == 0
    });
    (blunt.count() * 2 > shooters.len()).then_some(Mistake::Armour)
}

fn neglected_goal(game: &Game, shooters: &[Square]) -> Option<Mistake> {
    let goal = &game.setup().goal;
    if goal.victory == Victory::CollectChests {
        let chest_count = game.chests().iter().filter(|it| !it.opened).count();
        return (chest_count > 0).then_some(Mistake::ClosedChests { chest_count });
    }
    let standing = game.strongholds().iter().filter(|it| it.health > 0.0);
    let wanted = BTreeSet::from_iter(standing.filter(|it| goal.wants_razed(it)).map(|it| it.at));
    let is_safe = count_out_of_reach(game, shooters, &wanted) == shooters.len();
    (!wanted.is_empty() && is_safe).then_some(Mistake::NoSiege)
}

fn unspent_gold(game: &Game) -> Option<Mistake> {
    let gold = game.gold();
    let is_spare = gold > 0 && gold >= SPARE_TOWERS_MIN * game.price(TowerKind::BASIC);
    is_spare.then_some(Mistake::UnspentGold { gold })
}

fn no_maze(game: &Game) -> Option<Mistake> {
    let is_direct = |&at: &Square| game.field().steps(at) == game.map().open_field.steps(at);
    let walks = game.wave().groups.iter().any(|group| !group.entry.air);
    (walks && game.spawns().iter().all(is_direct)).then_some(Mistake::NoMaze)
}
