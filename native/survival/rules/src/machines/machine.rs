//! One machine: what it holds, and what the passing of time makes of that.
//!
//! Nothing steps a machine tick by tick. [`Machine::run`] covers any stretch of time at once, and
//! ingredients are spent only at the moment when their product appears.

use std::collections::BTreeMap;
use std::ops::Range;

use rampart_items::{Job, Levels, stow, take};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::item::{MachineItem, MachineSlot};
use super::rules::{Boost, LevelOf, MachineKind, MachineRules, Process};
use super::tally::Tally;

pub const INPUTS: Range<usize> = 0..6;
pub const OUTPUTS: Range<usize> = 6..12;
pub const FUEL: usize = 12;
/// In the order of [`Boost::ALL`].
pub const MODULES: Range<usize> = 13..16;
pub const SLOT_COUNT: usize = MODULES.end;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Machine {
    pub kind: MachineKind,
    pub placer: Uuid,
    /// Whoever last put ingredients in by hand, unless that is its placer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loader: Option<Uuid>,
    /// The last known levels of the player whom it works for, who may be away.
    pub levels: LoaderLevels,
    pub slots: [MachineSlot; SLOT_COUNT],
    /// Ticks of fuel that are burnt and not yet used.
    heat: u32,
    /// The product under way and the ticks spent on it.
    work: Option<(String, u32)>,
    /// Hundredths of an extra item, by product, so that cheap work earns no dear extras.
    bonus: BTreeMap<String, u32>,
    /// What hoppers have brought, less what they have taken, since its history's last entry.
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub(super) hauled: Tally,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoaderLevels {
    pub miner: u32,
    pub highest: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Working { ticks_done: u32, ticks: u32 },
    NoIngredients,
    Locked { needed: u32, reached: u32 },
    OutputFull,
    NoFuel,
}

/// What a machine would hold once it had made one more product.
struct Plan<'a> {
    process: &'a Process,
    slots: Vec<MachineSlot>,
    bonus: u32,
}

impl LoaderLevels {
    /// For a player who passes every gate.
    pub const UNLIMITED: Self = Self {
        miner: u32::MAX,
        highest: u32::MAX,
    };

    pub fn of(levels: &Levels) -> Self {
        match levels.pass_every_gate() {
            true => Self::UNLIMITED,
            false => Self {
                miner: levels.level(Job::MINER),
                highest: levels.highest(),
            },
        }
    }
}

impl Machine {
    pub fn new(kind: MachineKind, placer: Uuid, levels: LoaderLevels) -> Self {
        let (slots, bonus, hauled) = Default::default();
        Self {
            kind,
            placer,
            loader: None,
            levels,
            slots,
            heat: 0,
            work: None,
            bonus,
            hauled,
        }
    }

    /// The player whose levels open its recipes.
    pub fn works_for(&self) -> Uuid {
        self.loader.unwrap_or(self.placer)
    }

    /// Whether it has more of any ingredient than it had `before`.
    pub fn is_loaded_since(&self, before: &Self) -> bool {
        let [now, before] = [self, before].map(|it| Tally::of(&it.slots[INPUTS]));
        now.iter().any(|(id, count)| count > before.get(id))
    }

    pub fn heat_ticks(&self) -> u32 {
        self.heat
    }

    pub fn is_working(&self) -> bool {
        self.work.is_some()
    }

    /// The level that its recipes are held to.
    pub fn level(&self, rules: &MachineRules) -> u32 {
        match rules.model(self.kind).level_of {
            LevelOf::Miner => self.levels.miner,
            LevelOf::Highest => self.levels.highest,
        }
    }

    /// How many of `item` a player may put in a slot.
    pub fn capacity(&self, rules: &MachineRules, slot: usize, item: &MachineItem) -> u32 {
        let is_input = |process: &Process| process.inputs.iter().any(|input| item.is(&input.0));
        let accepted = match slot {
            FUEL => rules.fuel_ticks(item).is_some(),
            _ if INPUTS.contains(&slot) => rules.model(self.kind).processes.iter().any(is_input),
            _ => {
                return rules
                    .module(item)
                    .is_some_and(|it| slot_of(it.boost) == slot)
                    .into();
            }
        };
        if accepted { rules.stack_size(item) } else { 0 }
    }

    pub fn percent(&self, rules: &MachineRules, boost: Boost) -> u32 {
        let pile = self.slots[slot_of(boost)].as_ref();
        pile.and_then(|pile| rules.module(&pile.item))
            .map_or(0, |module| module.percent)
    }

    /// Starts the product under way again, so that a module counts only if it was there all along.
    pub(super) fn restart(&mut self) {
        self.work = None;
    }

    /// Works for `ticks`, or until it has to stop. With 0 it only starts or stops.
    pub fn run(&mut self, rules: &MachineRules, mut ticks: u64) -> Status {
        loop {
            let started = self.plan(rules).and_then(|plan| {
                let heat = self.reduced(rules, plan.process.ticks, Boost::Efficiency);
                self.stoke(rules, heat)
                    .then_some((plan, heat))
                    .ok_or(Status::NoFuel)
            });
            let work = self.work.take();
            let (plan, heat) = match started {
                Ok(started) => started,
                Err(stopped) => return stopped,
            };
            let product = plan.process.product.id().to_owned();
            let done = work
                .filter(|work| work.0 == product)
                .map_or(0, |work| work.1);
            let total = self.reduced(rules, plan.process.ticks, Boost::Speed);
            let left = u64::from(total.saturating_sub(done));
            if ticks < left {
                let ticks_done = done + ticks as u32;
                self.work = Some((product, ticks_done));
                return Status::Working {
                    ticks_done,
                    ticks: total,
                };
            }
            ticks -= left;
            self.heat -= heat;
            self.slots[..OUTPUTS.end].clone_from_slice(&plan.slots);
            self.bonus.insert(product, plan.bonus);
            self.bonus.retain(|_, hundredths| *hundredths > 0);
        }
    }

    fn reduced(&self, rules: &MachineRules, ticks: u32, boost: Boost) -> u32 {
        (ticks * (100 - self.percent(rules, boost))).div_ceil(100)
    }

    /// The product under way if it can go on, else the first that can be made, else why not.
    fn plan<'a>(&self, rules: &'a MachineRules) -> Result<Plan<'a>, Status> {
        let processes = rules.model(self.kind).processes.iter();
        let under_way = self.work.as_ref().map(|work| work.0.as_str());
        let current = processes
            .clone()
            .filter(|it| Some(it.product.id()) == under_way);
        let mut status = Status::NoIngredients;
        for process in current.chain(processes) {
            match self.plan_for(rules, process) {
                Ok(plan) => return Ok(plan),
                Err(hindrance) if status == Status::NoIngredients => status = hindrance,
                Err(_) => {}
            }
        }
        Err(status)
    }

    fn plan_for<'a>(&self, rules: &MachineRules, process: &'a Process) -> Result<Plan<'a>, Status> {
        let mut piles = self.slots[INPUTS].iter().flatten();
        if !piles.any(|pile| pile.item.is(&process.inputs[0].0)) {
            return Err(Status::NoIngredients);
        }
        let mut slots = self.slots[..OUTPUTS.end].to_vec();
        let remainders = spend(rules, process, &mut slots).ok_or(Status::NoIngredients)?;
        let reached = self.level(rules);
        if reached < process.level {
            return Err(Status::Locked {
                needed: process.level,
                reached,
            });
        }
        let carried = self
            .bonus
            .get(process.product.id())
            .map_or(0, |bonus| bonus % 100);
        let bonus = carried + self.percent(rules, Boost::Yield);
        for mut made in [process.product.times(1 + bonus / 100)]
            .into_iter()
            .chain(remainders)
        {
            let limit = made.as_ref().map_or(0, |pile| rules.stack_size(&pile.item));
            stow(&mut made, &mut slots, OUTPUTS, limit);
            if made.is_some() {
                return Err(Status::OutputFull);
            }
        }
        Ok(Plan {
            process,
            slots,
            bonus: bonus % 100,
        })
    }

    /// Burns fuel until there is `heat`, or none at all if the slot holds too little.
    fn stoke(&mut self, rules: &MachineRules, heat: u32) -> bool {
        let missing = heat.saturating_sub(self.heat);
        if missing == 0 {
            return true;
        }
        let Some(pile) = &self.slots[FUEL] else {
            return false;
        };
        let Some(each) = rules.fuel_ticks(&pile.item) else {
            return false;
        };
        let (count, remainder) = (missing.div_ceil(each), rules.remainder(&pile.item));
        if count > pile.count {
            return false;
        }
        take(&mut self.slots[FUEL], count);
        if self.slots[FUEL].is_none() {
            self.slots[FUEL] = remainder.and_then(|item| item.times(count));
        }
        self.heat += count * each;
        true
    }
}

fn slot_of(boost: Boost) -> usize {
    MODULES.start + boost as usize
}

/// Takes a process's ingredients out of the input slots, and returns what they leave behind.
fn spend(
    rules: &MachineRules,
    process: &Process,
    slots: &mut [MachineSlot],
) -> Option<Vec<MachineSlot>> {
    let mut remainders = Vec::new();
    for (ingredient, count) in &process.inputs {
        let mut missing = *count;
        for slot in &mut slots[INPUTS] {
            let fits = slot.as_ref().is_some_and(|pile| pile.item.is(ingredient));
            if fits && let Some(spent) = take(slot, missing) {
                missing -= spent.count;
                let remainder = rules.remainder(&spent.item);
                remainders.extend(remainder.map(|item| item.times(spent.count)));
            }
        }
        if missing > 0 {
            return None;
        }
    }
    Some(remainders)
}
