//! The towers on the board, and the part of a shooter that shoots.

use std::collections::BinaryHeap;

use super::bits::TimerWheel;
use crate::{Grid, Rules, Square, Stats, Target, Targeting, TowerKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tower {
    pub kind: TowerKind,
    pub at: Square,
    pub level: u8,
    pub placed_tick: u32,
    /// The base price, multiplied at each upgrade.
    pub recorded_cost: u64,
    /// What its placement took, with the surcharge. 0 in cheat mode.
    pub paid: u64,
    /// Whether it sells for that while it is young.
    pub is_refundable: bool,
    /// What it pays when this wave ends. It is fixed as the wave begins.
    pub income_due: u64,
}

#[derive(Debug, Clone)]
pub(super) struct Shooter {
    pub(super) at: Square,
    pub(super) stats: Stats,
    pub(super) targeting: Targeting,
    pub(super) target: Option<Target>,
    /// The ticks that its beam has spent on `target`.
    pub(super) charge: u32,
    pub(super) shot_tick: Option<u32>,
}

impl Shooter {
    pub(super) fn ready_tick(&self) -> u32 {
        self.shot_tick
            .map_or(0, |tick| tick + self.stats.interval_ticks)
    }
}

const NO_TOWER: u16 = u16::MAX;

/// Both lists are in the order of placement, which is also the order of shooting.
#[derive(Debug, Clone)]
pub(super) struct Towers {
    pub(super) all: Vec<Tower>,
    pub(super) shooters: Vec<Shooter>,
    /// Rings when a shooter is ready, or when an enemy could have come within its range.
    pub(super) wheel: TimerWheel,
    /// For each square, an index into `all`.
    by_square: Vec<u16>,
    /// The last shots of sold towers. A new shooter takes over the latest.
    sold_shot_ticks: BinaryHeap<u32>,
}

impl Towers {
    pub(super) fn new(grid: &Grid) -> Self {
        Self {
            all: Vec::new(),
            shooters: Vec::new(),
            wheel: TimerWheel::default(),
            by_square: vec![NO_TOWER; grid.square_count()],
            sold_shot_ticks: BinaryHeap::new(),
        }
    }

    pub(super) fn index_at(&self, grid: &Grid, at: Square) -> Option<usize> {
        let index = self.by_square[grid.index(at)?];
        (index != NO_TOWER).then_some(index.into())
    }

    pub(super) fn shooter_at(&self, at: Square) -> Option<usize> {
        self.shooters.iter().position(|shooter| shooter.at == at)
    }

    pub(super) fn add(&mut self, grid: &Grid, rules: &Rules, tower: Tower) {
        self.all.push(tower);
        self.list_from(grid, self.all.len() - 1);
        if let Some(stats) = Stats::new(rules, (tower.kind, tower.level), &[]) {
            self.shooters.push(Shooter {
                at: tower.at,
                stats,
                targeting: Targeting::default(),
                target: None,
                charge: 0,
                shot_tick: self.sold_shot_ticks.pop(),
            });
            self.wheel.make_room(self.shooters.len());
        }
    }

    pub(super) fn remove(&mut self, grid: &Grid, rules: &Rules, index: usize) -> Tower {
        let tower = self.all.remove(index);
        self.by_square[grid.index(tower.at).expect("towers stand on the grid")] = NO_TOWER;
        self.list_from(grid, index);
        if let Some(index) = self.shooter_at(tower.at) {
            let shooter = self.shooters.remove(index);
            if rules.towers.combat.rebuilding_keeps_interval {
                self.sold_shot_ticks.extend(shooter.shot_tick);
            }
        }
        tower
    }

    fn list_from(&mut self, grid: &Grid, first: usize) {
        for (index, tower) in self.all.iter().enumerate().skip(first) {
            self.by_square[grid.index(tower.at).expect("towers stand on the grid")] = index as u16;
        }
    }

    /// Works out the shooters on and around a square that changed.
    pub(super) fn recalculate(&mut self, grid: &Grid, rules: &Rules, changed: Square) {
        for at in changed.neighbours().chain([changed]) {
            let tower = self.index_at(grid, at).map(|index| self.all[index]);
            if let Some(stats) =
                tower.and_then(|it| self.stats_on(grid, rules, at, (it.kind, it.level)))
            {
                let shooter = self.shooter_at(at).expect("it was added with its tower");
                self.shooters[shooter].stats = stats;
            }
        }
    }

    pub(super) fn stats_on(
        &self,
        grid: &Grid,
        rules: &Rules,
        at: Square,
        tower: (TowerKind, u8),
    ) -> Option<Stats> {
        let around = at.neighbours().filter_map(|at| self.index_at(grid, at));
        let mut around: Vec<_> = around.collect();
        around.sort_unstable();
        let around = around.into_iter().map(|index| &self.all[index]);
        let around: Vec<_> = around.map(|tower| (tower.kind, tower.level)).collect();
        Stats::new(rules, tower, &around)
    }

    /// Has every shooter look about in the tick `now`, since what it slept on no longer holds.
    pub(super) fn wake_all(&mut self, now: u32) {
        for index in 0..self.shooters.len() {
            self.wheel.set(now, now, index);
        }
    }
}
