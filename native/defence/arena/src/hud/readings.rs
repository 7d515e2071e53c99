//! The numbers on a player's screen that change by themselves.

use rampart_defence::{Game, Phase, Victory};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Readings {
    pub(crate) gold: u64,
    /// What one guest may spend of it. The session fills it in for each.
    pub(crate) share: u64,
    pub(super) enemies_left: u64,
    /// In the unit of [`Self::goal_unit`].
    pub(super) goal_done: u64,
    pub(super) boss_health_share: Option<f64>,
    pub(crate) castle_health: u32,
    /// Until the next wave.
    pub(super) seconds_left: u32,
}

impl Readings {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            gold: game.gold(),
            share: 0,
            enemies_left: game.enemies_left(),
            goal_done: game.progress().done / Self::goal_unit(game.setup().goal.victory),
            boss_health_share: game.boss_health_share(),
            castle_health: game.castle_health(),
            seconds_left: match game.phase() {
                Phase::Building { ticks_left } => ticks_left.div_ceil(20),
                _ => 0,
            },
        }
    }

    /// A goal of ticks is shown in seconds.
    pub(super) fn goal_unit(victory: Victory) -> u64 {
        match victory {
            Victory::SurviveTicks | Victory::Defend => 20,
            _ => 1,
        }
    }
}
