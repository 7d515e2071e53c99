//! Where a block came from, which decides whether breaking it earns anything.

use rampart_protocol::BlockFacts;

use super::action::JobAction;
use super::table::JobTable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Whoever planted it.
    RipeCrop,
    UnripeCrop,
    /// It was generated, or grew there.
    Natural,
    Placed,
}

impl Origin {
    /// Whether it counts for mastery and for skills that take a harvest.
    pub fn is_earned(self) -> bool {
        matches!(self, Self::RipeCrop | Self::Natural)
    }

    /// What a job would pay it as. A block that the tool cannot harvest pays nothing.
    pub fn job_action(self, harvestable: bool) -> Option<JobAction> {
        match self {
            Self::RipeCrop => Some(JobAction::Harvest),
            Self::Natural if harvestable => Some(JobAction::Break),
            _ => None,
        }
    }
}

impl JobTable {
    /// `is_natural` is what the record of placed blocks says of it.
    pub fn origin(&self, block: &BlockFacts, is_natural: bool) -> Origin {
        match self.is_ripe(&block.block, &block.state) {
            Some(true) => Origin::RipeCrop,
            Some(false) => Origin::UnripeCrop,
            None if is_natural => Origin::Natural,
            None => Origin::Placed,
        }
    }
}
