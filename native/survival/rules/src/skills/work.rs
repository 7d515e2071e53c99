//! The steps that area skills have yet to take, and whose turn it is.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Bound;

use rampart_protocol::{BlockPos, Dig, Face, Uuid};

use super::area::Flood;
use super::farming::Replanting;
use super::forestry::{TreeSurvey, unstripped};
use super::skill::Skill;
use super::targets::Targets;
use crate::jobs::Origin;

/// For one player. Work past this is dropped, so a backlog never outlives its use.
const STEPS_MAX: usize = 2048;

pub enum Step {
    Break {
        at: BlockPos,
        target: BreakTarget,
    },
    Till {
        at: BlockPos,
    },
    /// Plants against this face of the soil.
    Sow {
        soil: BlockPos,
        face: Face,
    },
    Replant(Replanting),
    Grow {
        skill: Skill,
        at: BlockPos,
        doses: u32,
    },
    SurveyTree {
        survey: TreeSurvey,
        log: String,
        radius_and_height: (i32, i32),
    },
    SurveyFoliage(Flood),
    Root {
        at: BlockPos,
        log: String,
    },
    FindSaplings {
        among: Vec<BlockPos>,
        doses: u32,
    },
}

/// What a block must still be when its turn comes.
#[derive(Clone)]
pub enum BreakTarget {
    Rock,
    Log { block: String },
    Foliage,
    RipeCrop,
}

impl BreakTarget {
    /// The skill that the tool must still have.
    pub fn skill(&self) -> Skill {
        match self {
            Self::Rock => Skill::Hammer,
            Self::Log { .. } => Skill::Feller,
            Self::Foliage => Skill::LeafBlower,
            Self::RipeCrop => Skill::FertileTouch,
        }
    }

    /// No skill breaks a container, or what nothing can break.
    pub fn accepts(&self, targets: &Targets, dig: &Dig, origin: Origin) -> bool {
        let block = dig.block.block.as_str();
        let is_meant = match self {
            Self::Rock => targets.hammer_takes(dig),
            Self::Log { block: log } => unstripped(block) == log && origin.is_earned(),
            Self::Foliage => targets.foliage.contains(block),
            Self::RipeCrop => targets.ripe_crop(block, origin).is_some(),
        };
        is_meant && !dig.block.holds_data && dig.block.hardness >= 0.0
    }
}

/// Players take turns, so that one tree holds up nobody's hammer.
#[derive(Default)]
pub struct WorkQueue {
    /// A player's steps are dropped when they change worlds, so one world holds for them all.
    steps: BTreeMap<Uuid, (String, VecDeque<Step>)>,
    last_served: Uuid,
}

impl WorkQueue {
    pub fn len(&self) -> usize {
        self.steps.values().map(|(_, steps)| steps.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn add(&mut self, player: Uuid, world: &str, steps: impl IntoIterator<Item = Step>) {
        for step in steps {
            let entry = self.steps.entry(player);
            let (_, waiting) = entry.or_insert_with(|| (world.to_owned(), VecDeque::new()));
            // A replanting follows a break that is done, and may hold a seed that was paid for.
            if matches!(step, Step::Replant(_)) {
                waiting.push_front(step);
            } else if waiting.len() < STEPS_MAX {
                waiting.push_back(step);
            }
        }
    }

    /// Whose turn it is, and their step, which stays in the queue.
    pub fn peek(&self) -> Option<(Uuid, &Step)> {
        let later = (Bound::Excluded(self.last_served), Bound::Unbounded);
        let (&player, (_, steps)) = self.steps.range(later).chain(&self.steps).next()?;
        Some((player, steps.front()?))
    }

    /// Takes a player's next step, with its world, and passes the turn on.
    pub fn pop(&mut self, player: Uuid) -> Option<(String, Step)> {
        let (world, steps) = self.steps.get_mut(&player)?;
        let next = (world.clone(), steps.pop_front()?);
        if steps.is_empty() {
            self.steps.remove(&player);
        }
        self.last_served = player;
        Some(next)
    }

    /// Takes all of a player's steps, with their world.
    pub fn abandon(&mut self, player: Uuid) -> (String, VecDeque<Step>) {
        self.steps.remove(&player).unwrap_or_default()
    }
}
