//! From rows to the highest level that a file gives each player in each of our jobs.

use std::collections::{BTreeMap, HashMap, HashSet};

use rampart_content::lower;
use rampart_items::Job;
use uuid::Uuid;

use crate::mapping::{Format, Mapping, Target};
use crate::row::{Cause, Remark, Row, is_garbled};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub players: BTreeMap<Uuid, Levels>,
    /// The rows that have a name alone, whose player the database may know.
    pub namesakes: Vec<Namesake>,
    pub remarks: Vec<Remark>,
    /// By their job's name, in small letters.
    pub tallies: BTreeMap<String, Tally>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Levels {
    pub name: Option<String>,
    pub by_job: BTreeMap<Job, u16>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Namesake {
    pub name: String,
    job: Job,
    level: u16,
    /// What to say if nobody has the name.
    remark: Remark,
}

/// How many rows one of their jobs has, and where they go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    /// `None` if the table leaves it out.
    pub job: Option<Job>,
    pub row_count: usize,
    /// Their highest level, and what that is here.
    pub best: (u32, u16),
}

impl Plan {
    /// Gives a row to its player, or else remarks on it.
    pub fn settle(&mut self, row: Namesake, player: Result<Uuid, Cause>) {
        match player {
            Ok(player) => self
                .players
                .entry(player)
                .or_default()
                .raise(row.job, row.level),
            Err(cause) => self.remarks.push(Remark {
                cause,
                ..row.remark
            }),
        }
    }
}

impl Levels {
    fn raise(&mut self, job: Job, level: u16) {
        let best = self.by_job.entry(job).or_default();
        *best = level.max(*best);
    }
}

pub(crate) struct Planner<'a> {
    mapping: &'a Mapping,
    format: Format,
    /// By their job, as it is spelt.
    targets: HashMap<String, Option<Target>>,
    plan: Plan,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(mapping: &'a Mapping, format: Format) -> Self {
        Self {
            mapping,
            format,
            targets: HashMap::new(),
            plan: Plan::default(),
        }
    }

    pub(crate) fn remark(&mut self, remark: Remark) {
        self.plan.remarks.push(remark);
    }

    pub(crate) fn take(&mut self, row: Row<'_>) {
        if let Err(remark) = self.try_take(row) {
            self.remark(remark);
        }
    }

    fn try_take(&mut self, row: Row<'_>) -> Result<(), Remark> {
        let (player, target, theirs) = (row.player()?, self.target(row)?, row.whole_level()?);
        let (uncapped, level_max) = (target.level(theirs), self.mapping.level_max);
        let level = uncapped.min(level_max.into()) as u16;
        let blank = Tally {
            job: target.job,
            row_count: 0,
            best: (theirs, level),
        };
        let tally = self.plan.tallies.entry(lower(row.job)).or_insert(blank);
        tally.row_count += 1;
        tally.best = tally.best.max((theirs, level));
        let Some(job) = target.job else {
            return Ok(());
        };
        if uncapped > level_max.into() {
            self.remark(row.remark(Cause::Capped, row.level));
        }
        match player {
            Some(player) => {
                let levels = self.plan.players.entry(player).or_default();
                levels.name = levels
                    .name
                    .take()
                    .or_else(|| row.sound_name().map(String::from));
                levels.raise(job, level);
            }
            None => {
                let (name, remark) = (
                    row.name.to_owned(),
                    row.remark(Cause::UnknownName, row.name),
                );
                self.plan.namesakes.push(Namesake {
                    name,
                    job,
                    level,
                    remark,
                });
            }
        }
        Ok(())
    }

    fn target(&mut self, row: Row<'_>) -> Result<Target, Remark> {
        let find = || self.mapping.target(self.format, row.job);
        let target = *self.targets.entry(row.job.to_owned()).or_insert_with(find);
        target.ok_or_else(|| match row.job {
            "" => row.remark(Cause::NoJob, ""),
            job if is_garbled(job) => row.remark(Cause::NotUtf8, job),
            job => row.remark(Cause::UnknownJob, job),
        })
    }

    /// A sheet may give a player's UUID on only one of their rows.
    pub(crate) fn finish(self) -> Plan {
        let mut plan = self.plan;
        let namesakes = std::mem::take(&mut plan.namesakes);
        let wanted: HashSet<_> = namesakes.iter().map(|it| lower(&it.name)).collect();
        let mut bearers = HashMap::new();
        for (&player, levels) in &plan.players {
            if let Some(name) = levels
                .name
                .as_deref()
                .map(lower)
                .filter(|it| wanted.contains(it))
            {
                let bearer = bearers.entry(name);
                bearer
                    .and_modify(|it| *it = Err(Cause::AmbiguousName))
                    .or_insert(Ok(player));
            }
        }
        for row in namesakes {
            match bearers.get(&lower(&row.name)) {
                Some(&player) => plan.settle(row, player),
                None => plan.namesakes.push(row),
            }
        }
        plan
    }
}
