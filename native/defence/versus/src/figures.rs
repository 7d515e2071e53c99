//! The numbers that a match is played by. Within their ranges, none can overflow.

use garde::Validate;
use indexmap::IndexMap;
use rampart_content::{Report, check_ranges, is_same_name, unknown, within};
use serde::{Deserialize, Serialize};

use crate::TICKS_PER_SECOND;

/// Two hours.
const SECONDS_MAX: u32 = 7200;
const PRICE_MAX: u32 = 10_000_000;
/// The slots of a chest.
const SEND_KINDS_MAX: usize = 54;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Figures {
    /// For each player of a side.
    #[garde(custom(within(0..=PRICE_MAX)))]
    pub starting_gold: u32,
    /// For each player of a side.
    #[garde(custom(within(0..=PRICE_MAX)))]
    pub starting_income: u32,
    #[garde(custom(within(1..=SECONDS_MAX)))]
    pub income_seconds: u32,
    /// For each player of a side.
    #[garde(custom(within(1..=1_000_000)))]
    pub castle_health: u32,
    /// One player's sends that may wait at the gate.
    #[garde(custom(within(1..=1000)))]
    pub waiting_max: u32,
    pub towers: Vec<String>,
    /// By id, in the order of [`SendKind`].
    pub sends: IndexMap<String, SendFigures>,
    #[garde(dive)]
    pub late: LateFigures,
}

/// One of the sends of a match's figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SendKind(pub(crate) u16);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct SendFigures {
    #[garde(custom(within(1..=PRICE_MAX)))]
    pub price: u32,
    /// What it adds to each later payment.
    #[garde(custom(within(0..=PRICE_MAX)))]
    pub income: u32,
    #[garde(custom(within(0..=SECONDS_MAX)))]
    pub from_seconds: u32,
    /// A wave's entry without its `wave=`.
    pub enemy: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct LateFigures {
    #[garde(custom(within(0..=SECONDS_MAX)))]
    pub from_seconds: u32,
    #[garde(custom(within(1..=100)))]
    pub waves: u32,
    #[garde(custom(within(1..=600)))]
    pub wave_seconds: u32,
    /// From one wave to the next.
    #[garde(custom(within(1.0..=10.0)))]
    pub health_factor: f64,
    pub enemy: String,
}

impl Figures {
    pub fn send_kinds(&self) -> impl DoubleEndedIterator<Item = SendKind> + Clone + use<> {
        (0..self.sends.len() as u16).map(SendKind)
    }

    pub fn send(&self, kind: SendKind) -> &SendFigures {
        &self.sends[usize::from(kind.0)]
    }

    pub fn id_of(&self, kind: SendKind) -> &str {
        let found = self.sends.get_index(kind.0.into());
        found.expect("a kind comes from these figures").0
    }

    /// The send with this id, in any spelling, or else the cause.
    pub fn send_named(&self, typed: &str) -> Result<SendKind, String> {
        let ids = self.sends.keys().map(String::as_str);
        let respelt = || ids.clone().position(|id| is_same_name(id, typed));
        let index = self.sends.get_index_of(typed).or_else(respelt);
        let index = index.ok_or_else(|| unknown("send", typed, ids))?;
        Ok(SendKind(index as u16))
    }

    pub fn income_ticks(&self) -> u32 {
        self.income_seconds * TICKS_PER_SECOND
    }

    /// No match runs more ticks than this.
    pub fn ticks_max(&self) -> u32 {
        self.late.wave_tick(self.late.waves)
    }

    /// They stand at `figures` of `file`. True if all is well.
    pub(crate) fn check(&self, file: &str, report: &mut Report) -> bool {
        let mut is_sound = check_ranges(self, file, "figures", report);
        if !(1..=SEND_KINDS_MAX).contains(&self.sends.len()) {
            let cause = format!("there must be 1 to {SEND_KINDS_MAX} sends");
            report.error(file, "figures.sends", cause);
            return false;
        }
        for (id, send) in &self.sends {
            is_sound &= check_ranges(send, file, &format!("figures.sends.{id}"), report);
        }
        is_sound
    }
}

impl SendFigures {
    /// The first tick in which it can be bought.
    pub fn first_tick(&self) -> u32 {
        self.from_seconds * TICKS_PER_SECOND
    }
}

impl LateFigures {
    /// The tick in which a late wave comes. The first has the index 0.
    pub fn wave_tick(&self, index: u32) -> u32 {
        (self.from_seconds + index * self.wave_seconds) * TICKS_PER_SECOND
    }
}
