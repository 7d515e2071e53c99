//! `content/job-import.yml`: which of our jobs takes each of theirs, and what their levels are worth.

use std::collections::BTreeMap;

use rampart_content::{Files, Report, fold, is_same_name, unknown};
use rampart_items::Job;
use serde::Deserialize;

const FILE: &str = "content/job-import.yml";

/// In place of a job, it leaves the levels out.
const NONE: &str = "none";
const FACTOR_MAX: f64 = 1000.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv,
    JobsReborn,
    Mcmmo,
}

#[derive(Debug, Default, Deserialize)]
struct Document {
    csv: Source,
    jobs_reborn: Source,
    mcmmo: Source,
}

#[derive(Debug, Default, Deserialize)]
struct Source {
    level_factor: f64,
    jobs: BTreeMap<String, Entry>,
}

#[derive(Debug, Deserialize)]
struct Entry {
    job: Option<String>,
    level_factor: Option<f64>,
}

#[derive(Debug)]
pub struct Mapping {
    document: Document,
    jobs: Vec<Job>,
    pub(crate) level_max: u16,
}

/// What becomes of one of their jobs.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Target {
    /// `None` if the table leaves it out.
    pub(crate) job: Option<Job>,
    pub(crate) level_factor: f64,
}

impl Mapping {
    /// It is of no use if `report` has gained an error.
    pub fn load(files: &Files, jobs: &[Job], level_max: u16, report: &mut Report) -> Self {
        let document: Option<Document> = files.table(FILE, report);
        if let Some(document) = &document {
            document.csv.check("csv", jobs, report);
            document.jobs_reborn.check("jobs_reborn", jobs, report);
            document.mcmmo.check("mcmmo", jobs, report);
        }
        Self {
            document: document.unwrap_or_default(),
            jobs: jobs.to_vec(),
            level_max,
        }
    }

    pub(crate) fn target(&self, format: Format, theirs: &str) -> Option<Target> {
        let source = match format {
            Format::Csv => &self.document.csv,
            Format::JobsReborn => &self.document.jobs_reborn,
            Format::Mcmmo => &self.document.mcmmo,
        };
        let entry = source
            .jobs
            .iter()
            .find(|it| is_same_name(it.0, theirs))
            .map(|it| it.1);
        let same = Job::among(&self.jobs, theirs);
        let job = match entry.and_then(|it| it.job.as_deref()) {
            Some(id) if fold(id) == NONE => None,
            // An export must come back as it went, whichever jobs the admin has added.
            Some(id) if format != Format::Csv || same.is_none() => {
                Some(Job::among(&self.jobs, id)?)
            }
            _ => Some(same?),
        };
        let level_factor = entry
            .and_then(|it| it.level_factor)
            .unwrap_or(source.level_factor);
        Some(Target { job, level_factor })
    }
}

impl Source {
    fn check(&self, name: &str, jobs: &[Job], report: &mut Report) {
        check_factor(name, self.level_factor, report);
        for (theirs, entry) in &self.jobs {
            let place = format!("{name}.jobs.{theirs}");
            if let Some(factor) = entry.level_factor {
                check_factor(&place, factor, report);
            }
            if let Some(id) = entry.job.as_deref()
                && fold(id) != NONE
                && Job::among(jobs, id).is_none()
            {
                let known = jobs.iter().map(|job| job.id()).chain([NONE]);
                report.warn(FILE, format!("{place}.job"), unknown("job", id, known));
            }
        }
    }
}

fn check_factor(place: &str, factor: f64, report: &mut Report) {
    if !(factor > 0.0 && factor <= FACTOR_MAX) {
        let cause = format!("expected more than 0 and at most {FACTOR_MAX}, found {factor}");
        report.error(FILE, format!("{place}.level_factor"), cause);
    }
}

impl Target {
    /// Rounded down, and not yet capped.
    pub(crate) fn level(self, theirs: u32) -> u32 {
        // 100 × 0.29 falls a hair short of 29.
        ((f64::from(theirs) * self.level_factor + 1e-6) as u32).max(1)
    }
}
