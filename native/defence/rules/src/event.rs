//! What happened in a game. `gold` is always what the players hold afterwards.

use crate::{AttackKind, Point, Refusal, Square, Targeting, TowerKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnemyId {
    /// Counts the enemies of a game from 1, in the order in which they spawned.
    pub number: u32,
    /// A small index that is this enemy's alone while it lives, and then goes to another.
    pub slot: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Enemy(EnemyId),
    /// An index into the game's strongholds.
    Stronghold(u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DamageSource {
    Hit,
    Critical,
    Burn,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Placed {
        at: Square,
        tower: TowerKind,
        gold: u64,
    },
    Upgraded {
        at: Square,
        level: u8,
        gold: u64,
    },
    Sold {
        at: Square,
        gold: u64,
    },
    Retargeted {
        at: Square,
        mode: Targeting,
    },
    Refused(Refusal),
    ChestOpened {
        at: Square,
        gold: u64,
    },
    WaveStarted {
        wave: u32,
    },
    WaveCleared {
        wave: u32,
    },
    /// A tower has paid its income.
    Earned {
        at: Square,
        gold: u64,
    },
    Spawned {
        enemy: EnemyId,
        /// Of its wave.
        group: u16,
        health: f64,
        armour: f64,
    },
    Shot {
        at: Square,
        target: Target,
        attack: AttackKind,
    },
    /// A shot has jumped from one enemy to the next. Each place is x, y and z of their feet.
    Jumped {
        from: [f32; 3],
        to: [f32; 3],
    },
    Splashed {
        centre: Point,
        radius: f32,
    },
    /// `amount` is the health lost, above 0.
    Damaged {
        enemy: EnemyId,
        amount: f64,
        source: DamageSource,
    },
    /// A shield has stopped a hit, or turned a beam.
    Blocked {
        enemy: EnemyId,
        hits_left: u16,
    },
    Healed {
        enemy: EnemyId,
        amount: f64,
    },
    Slowed {
        enemy: EnemyId,
        percent: u8,
    },
    /// A change to the maze has turned enemies back. The count is of the one with the most turns.
    TurnedBack {
        turn_count: u32,
    },
    Enraged {
        enemy: EnemyId,
    },
    /// `last_seen` is its x and z, closely enough to draw with.
    Killed {
        enemy: EnemyId,
        last_seen: [f32; 2],
        gold: u64,
    },
    Leaked {
        enemy: EnemyId,
        last_seen: [f32; 2],
        castle_health: u32,
    },
    StrongholdDamaged {
        at: Square,
        amount: f64,
    },
    Razed {
        at: Square,
    },
    Won,
    Lost,
}

impl Event {
    /// Whether it is one of the many small happenings of a wave, which matter only on the board.
    #[inline]
    pub fn is_of_battle(&self) -> bool {
        matches!(
            self,
            Self::Spawned { .. }
                | Self::Shot { .. }
                | Self::Jumped { .. }
                | Self::Splashed { .. }
                | Self::Damaged { .. }
                | Self::Blocked { .. }
                | Self::Healed { .. }
                | Self::Slowed { .. }
                | Self::Enraged { .. }
                | Self::Killed { .. }
                | Self::Leaked { .. }
                | Self::StrongholdDamaged { .. }
        )
    }
}
