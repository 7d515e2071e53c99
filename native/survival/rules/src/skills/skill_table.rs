//! `content/skills.yml`: each skill's jobs, first level, and figures by rank.

use std::collections::BTreeMap;

use rampart_content::{Files, Report, within};
use rampart_items::Job;
use serde::Deserialize;

use super::skill::{Figure, Skill};
use crate::jobs::JobTable;

const FILE: &str = "content/skills.yml";
const RANK_COUNT_MAX: usize = 10;

#[derive(Debug, Clone, Deserialize)]
struct Row {
    jobs: Vec<Job>,
    appears: u16,
    ranks: BTreeMap<Figure, Vec<f64>>,
}

#[derive(Debug, Clone)]
pub struct SkillTable {
    /// In the order of [`Skill::ALL`].
    rows: Vec<Row>,
}

/// The figures of one skill at one rank.
#[derive(Debug, Clone, Copy)]
pub struct Rank<'a> {
    row: &'a Row,
    index: usize,
}

impl SkillTable {
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let mut rows: BTreeMap<Skill, Row> = files.table(FILE, report)?;
        let take = |skill: Skill| {
            let row = rows.remove(&skill);
            match &row {
                Some(row) => row.validate(skill, report),
                None => report.error(FILE, "", format!("`{}` is missing", skill.id())),
            }
            row
        };
        let rows = Skill::ALL.map(take).into_iter().collect::<Option<_>>()?;
        Some(Self { rows })
    }

    /// A skill of all the bundled jobs is for any job, the admin's too.
    pub fn follow_jobs(&mut self, table: &JobTable, report: &mut Report) {
        for (skill, row) in Skill::ALL.iter().zip(&mut self.rows) {
            for cause in row.jobs.iter().filter_map(|&job| table.expect(job).err()) {
                report.error(FILE, format!("{}.jobs", skill.id()), cause);
            }
            if Job::BUNDLED.iter().all(|job| row.jobs.contains(job)) {
                row.jobs = table.jobs().to_vec();
            }
        }
    }

    pub fn jobs(&self, skill: Skill) -> &[Job] {
        &self.rows[skill as usize].jobs
    }

    pub fn appears(&self, skill: Skill) -> u16 {
        self.rows[skill as usize].appears
    }

    pub fn rank_count(&self, skill: Skill) -> u8 {
        self.rows[skill as usize].ranks[&skill.figures()[0]].len() as u8
    }

    /// A rank past the last reads as the last: a reload may shorten the table during an effect.
    pub fn at(&self, skill: Skill, rank: u8) -> Rank<'_> {
        Rank {
            row: &self.rows[skill as usize],
            index: usize::from(rank.clamp(1, self.rank_count(skill))) - 1,
        }
    }
}

impl Rank<'_> {
    /// Panics on a figure that [`Skill::figures`] does not list for the skill.
    pub fn value(self, figure: Figure) -> f64 {
        self.row.ranks[&figure][self.index]
    }

    pub fn count(self, figure: Figure) -> i32 {
        self.value(figure) as i32
    }

    /// A percentage as a share of 1.
    pub fn share(self, figure: Figure) -> f64 {
        self.value(figure) / 100.0
    }

    pub fn millis(self, figure: Figure) -> i64 {
        (self.value(figure) * 1000.0).round() as i64
    }

    /// Whether the skill's chance comes up for a roll from 0 up to 1.
    pub fn succeeds(self, roll: f64) -> bool {
        roll < self.share(Figure::Chance)
    }
}

impl Row {
    fn validate(&self, skill: Skill, report: &mut Report) {
        let (id, figures) = (skill.id(), skill.figures());
        if self.jobs.is_empty() {
            report.error(FILE, format!("{id}.jobs"), "expected at least one job");
        }
        let place = |figure: Figure| format!("{id}.ranks.{}", figure.id());
        for &figure in self.ranks.keys().filter(|figure| !figures.contains(figure)) {
            report.warn(FILE, place(figure), "this skill does not use this figure");
        }
        let values = |figure| self.ranks.get(&figure).map_or(&[][..], Vec::as_slice);
        let rank_count = values(figures[0]).len();
        for &figure in figures {
            if !(1..=RANK_COUNT_MAX).contains(&values(figure).len()) {
                let cause = format!("expected 1 to {RANK_COUNT_MAX} values, one for each rank");
                report.error(FILE, place(figure), cause);
            } else if values(figure).len() != rank_count {
                let cause = format!("expected {rank_count} values, as `{}` has", figures[0].id());
                report.error(FILE, place(figure), cause);
            }
            if let Some(cause) = values(figure)
                .iter()
                .find_map(|&value| fault(figure, value))
            {
                report.error(FILE, place(figure), cause);
            }
        }
    }
}

fn fault(figure: Figure, value: f64) -> Option<String> {
    if let Err(cause) = within(figure.range())(&value, &()) {
        Some(cause.to_string())
    } else if figure.is_whole() && value.fract() != 0.0 {
        Some(format!("{value} is not a whole number"))
    } else if figure == Figure::Side && value % 2.0 == 0.0 {
        Some(format!(
            "{value} is even, and a square needs a middle block"
        ))
    } else {
        None
    }
}
