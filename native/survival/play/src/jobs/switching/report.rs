//! What an admin is told of a file: where its jobs went, and the rows that were of no use.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rampart_host::{Speech, Text, text};
use rampart_switching::{Cause, FILE_MIB_MAX, Place, Plan, Refusal, Remark, Tally};

use crate::wording::job_name;

/// In chat. The report's file has them all.
const SHOWN_MAX: usize = 20;
pub(super) const REPORT_ENDING: &str = ".report.txt";

pub(super) struct Reader {
    pub(super) speech: Speech,
    pub(super) locale: String,
}

pub(super) fn refusal(refusal: Refusal, file: &str) -> Text {
    let text = match refusal {
        Refusal::Unreadable(cause) => text!("jobs.import.unreadable", cause = cause),
        Refusal::TooLarge => text!("jobs.import.too_large", limit = FILE_MIB_MAX),
        Refusal::Workbook => text!("jobs.import.workbook"),
        Refusal::NoHeader => text!("jobs.import.no_header"),
        Refusal::NotUtf8 => text!("jobs.import.not_utf8"),
        Refusal::TwoColumns(column) => text!("jobs.import.two_columns", column = column),
        Refusal::OpenQuote(line) => text!("jobs.import.open_quote", line = line),
        Refusal::NotJobsReborn(cause) => text!("jobs.import.not_jobs_reborn", cause = cause),
    };
    text.with("file", file)
}

/// Writes the report's file, and gives the lines for chat.
pub(super) fn write(
    plan: Plan,
    (folder, file): (&Path, &str),
    level_max: u16,
    reader: &Reader,
) -> Vec<Text> {
    let mut lines = Vec::from_iter(plan.tallies.iter().map(|(theirs, &it)| tally(theirs, it)));
    let mut remarks = plan.remarks;
    remarks.sort_by_key(|it| (it.cause == Cause::Capped, it.place));
    let report = format!("{file}{REPORT_ENDING}");
    if remarks.is_empty() {
        // That of an earlier run, if there is one.
        let _ = fs::remove_file(folder.join(report));
        return lines;
    }
    let worded = || remarks.iter().map(|it| remark(it, level_max));
    lines.extend(
        worded()
            .take(SHOWN_MAX)
            .map(|it| text!("jobs.import.remark", remark = it)),
    );
    if remarks.len() > SHOWN_MAX {
        lines.extend(unknown_jobs(&remarks));
    }
    let text = String::from_iter(worded().map(|it| reader.plain(&it) + "\n"));
    let capped = remarks
        .iter()
        .filter(|it| it.cause == Cause::Capped)
        .count();
    let last = match fs::write(folder.join(&report), text) {
        Ok(()) if capped == 0 => text!("jobs.import.reported_unused", report = report),
        Ok(()) => text!("jobs.import.reported", report = report),
        Err(error) => text!("jobs.import.unreported", cause = error.to_string()),
    };
    lines.push(
        last.with("unused", remarks.len() - capped)
            .with("capped", capped),
    );
    lines
}

fn tally(
    theirs: &str,
    Tally {
        job,
        row_count,
        best,
    }: Tally,
) -> Text {
    let text = match job {
        Some(job) => text!(
            "jobs.import.mapped",
            job = job_name(job),
            best = best.0,
            level = best.1
        ),
        None => text!("jobs.import.left_out"),
    };
    text.with("theirs", theirs).with("count", row_count)
}

/// One line in the table mends all the rows of a job.
fn unknown_jobs(remarks: &[Remark]) -> impl Iterator<Item = Text> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for remark in remarks.iter().filter(|it| it.cause == Cause::UnknownJob) {
        *counts.entry(&remark.value).or_default() += 1;
    }
    let line = |(theirs, count): (&str, usize)| {
        text!("jobs.import.unmapped", theirs = theirs, count = count)
    };
    counts.into_iter().take(SHOWN_MAX).map(line)
}

fn remark(remark: &Remark, level_max: u16) -> Text {
    let place = match remark.place {
        Place::Line(line) => text!("jobs.import.line", line = line),
        Place::Row(table, id) => text!("jobs.import.row", table = table, id = id),
    };
    let key = format!("jobs.import.cause.{}", <&str>::from(remark.cause));
    let cause = text!(key, value = &remark.value, level = level_max);
    let key = if remark.who.is_empty() {
        "jobs.import.at"
    } else {
        "jobs.import.at_player"
    };
    text!(key, place = place, who = &remark.who, cause = cause)
}

impl Reader {
    /// These texts have no tags, so only the escapes of the cells are undone.
    fn plain(&self, text: &Text) -> String {
        let markup = self.speech.render(&self.locale, text);
        markup.replace("\\<", "<").replace("\\\\", "\\")
    }
}
