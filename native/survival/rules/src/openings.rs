//! What each job level opens, as the content has it.

use rampart_items::{Gate, Job, Levels};

use crate::RecipeBook;
use crate::gear::Equipment;
use crate::jobs::JobTable;
use crate::skills::{ItemKind, Skill, SkillItem, SkillRules};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Opened {
    /// Something to craft or to mine: a catalogue id, or a vanilla one.
    Item(String),
    Product {
        machine: String,
        id: String,
    },
    /// The level's reward.
    SkillItem(ItemKind),
    /// The first level whose reward is sure to carry it.
    Skill(Skill),
}

/// A level of a job, with all that it opens.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Milestone<'a> {
    pub job: Job,
    pub level: u16,
    pub opened: Vec<&'a Opened>,
}

#[derive(Debug, Default)]
pub struct Openings(Vec<Opening>);

#[derive(Debug, PartialEq)]
struct Opening {
    /// `None` if whichever job gets there first opens it.
    job: Option<Job>,
    level: u16,
    what: Opened,
}

impl Openings {
    /// Pieces, materials and what machines make.
    pub fn add_equipment(&mut self, equipment: &Equipment, book: &RecipeBook, gates_vanilla: bool) {
        for recipe in &book.table {
            self.add_item(&recipe.id, recipe.gate);
        }
        for process in &book.processes {
            let (machine, id) = (process.machine.clone(), process.output.clone());
            self.add(process.job, process.level, Opened::Product { machine, id });
        }
        for material in equipment.materials() {
            if !book.processes.iter().any(|it| it.output == material.id) {
                self.add_item(&material.id, equipment.material_gate(&material.tier));
            }
        }
        let gated = equipment.gated();
        let vanilla = gated.blocks.iter().chain(&gated.recipes);
        for (id, tier) in vanilla.filter(|_| gates_vanilla) {
            self.add_item(id, equipment.material_gate(tier));
        }
    }

    pub fn add_skill_items(&mut self, rules: &SkillRules, jobs: &[Job]) {
        let items = &rules.items;
        for &job in jobs {
            for &kind in items.kinds_earned_by(job) {
                let reward = |level| SkillItem::new(kind, items.reward_rarity_min, level);
                for &level in &items.levels {
                    self.add(Some(job), level.into(), Opened::SkillItem(kind));
                }
                for skill in Skill::ALL {
                    let carries = |level: &&u16| rules.rank_max(reward(**level), skill).is_some();
                    if let Some(&level) = items.levels.iter().find(carries) {
                        self.add(Some(job), level.into(), Opened::Skill(skill));
                    }
                }
            }
        }
    }

    fn add_item(&mut self, id: &str, gate: Option<Gate>) {
        if let Some(Gate { job, level }) = gate {
            self.add(Some(job), level, Opened::Item(id.to_owned()));
        }
    }

    fn add(&mut self, job: Option<Job>, level: u32, what: Opened) {
        let level = u16::try_from(level).unwrap_or(u16::MAX);
        let opening = Opening { job, level, what };
        if !self.0.contains(&opening) {
            self.0.push(opening);
        }
    }

    /// What a job opens above the level `from`, lowest first, for a player of these levels.
    pub fn above(
        &self,
        table: &JobTable,
        levels: &Levels,
        (job, from): (Job, u16),
    ) -> impl Iterator<Item = Milestone<'_>> {
        let others = table.jobs().iter().filter(|&&other| other != job);
        let elsewhere = others.map(|&other| levels.level(other)).max().unwrap_or(1);
        let mut own = Vec::from_iter(self.0.iter().filter(|it| {
            let is_own = it
                .job
                .map_or(u32::from(it.level) > elsewhere, |it| it == job);
            is_own && from < it.level && it.level <= table.curve.level_max
        }));
        own.sort_by_key(|it| it.level);
        let mut own = own.into_iter().peekable();
        std::iter::from_fn(move || {
            let level = own.peek()?.level;
            let alike = std::iter::from_fn(|| own.next_if(|it| it.level == level));
            let opened = alike.map(|it| &it.what).collect();
            Some(Milestone { job, level, opened })
        })
    }

    /// What any job would open is a poor goal, and so is only that of a job that has no other.
    pub fn next(&self, table: &JobTable, levels: &Levels, job: Job) -> Option<Milestone<'_>> {
        let ahead = || self.above(table, levels, (job, levels.level(job) as u16));
        let is_own = |next: &Milestone| {
            let mut all = self.0.iter();
            all.any(|it| (it.job, it.level) == (Some(job), next.level))
        };
        ahead().find(is_own).or_else(|| ahead().next())
    }

    /// The nearest milestone of a joined job. It goes by whole levels, so that it does not change
    /// with every block.
    pub fn goal(&self, table: &JobTable, levels: &Levels) -> Option<Milestone<'_>> {
        let joined = table.jobs().iter().filter(|&&job| levels.has_joined(job));
        let milestones = joined.filter_map(|&job| self.next(table, levels, job));
        let total_for = |level| table.curve.total_for(level);
        milestones.min_by_key(|it| total_for(it.level) - total_for(levels.level(it.job) as u16))
    }
}
