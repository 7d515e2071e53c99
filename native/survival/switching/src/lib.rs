//! Job levels from a spreadsheet, Jobs Reborn or mcMMO, as a [`Plan`] of ours. No file is changed.

mod jobs_reborn;
mod mapping;
mod mcmmo;
mod plan;
mod row;
mod sheet;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use mapping::{Format, Mapping};
pub use plan::{Levels, Namesake, Plan, Tally};
pub use row::{Cause, Place, Remark};
pub use sheet::{Standing, write_sheet};

use plan::Planner;

/// About a million players of mcMMO.
pub const FILE_MIB_MAX: u64 = 256;

/// Why nothing of a file can be used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    Unreadable(String),
    TooLarge,
    /// A spreadsheet's own format.
    Workbook,
    NoHeader,
    /// No header was found, and the first lines cannot be read.
    NotUtf8,
    /// The header has this column twice.
    TwoColumns(&'static str),
    /// From this line on, there is no telling where a row ends.
    OpenQuote(u64),
    /// With SQLite's words.
    NotJobsReborn(String),
}

/// The format is told from the content, whatever the file is called.
pub fn read(path: &Path, mapping: &Mapping) -> Result<Plan, Refusal> {
    let unreadable = |error: std::io::Error| Refusal::Unreadable(error.to_string());
    let (mut file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    (&file)
        .take(16)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes == b"SQLite format 3\0" {
        let mut planner = Planner::new(mapping, Format::JobsReborn);
        let done = jobs_reborn::read(path, &mut planner);
        done.map_err(|error| Refusal::NotJobsReborn(error.to_string()))?;
        return Ok(planner.finish());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Refusal::Workbook);
    }
    if file.metadata().map_err(unreadable)?.len() > FILE_MIB_MAX << 20 {
        return Err(Refusal::TooLarge);
    }
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    let text = encoding_rs::UTF_8
        .decode(&bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let format = if mcmmo::is_its_file(&text) {
        Format::Mcmmo
    } else {
        Format::Csv
    };
    let mut planner = Planner::new(mapping, format);
    match format {
        Format::Mcmmo => mcmmo::read(&text, &mut planner),
        _ => sheet::read(&text, &mut planner)?,
    }
    Ok(planner.finish())
}
