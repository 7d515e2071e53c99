//! The CSV file, with the columns `uuid`, `name`, `job` and `level`.

use csv::{ReaderBuilder, StringRecord};
use rampart_content::fold;
use rampart_items::Job;
use uuid::Uuid;

use crate::Refusal;
use crate::plan::Planner;
use crate::row::{Cause, Place, Row, is_garbled};

/// What each column may be called, folded. The first is its own name.
const COLUMNS: [&[&str]; 4] = [
    &["uuid", "playeruuid"],
    &[
        "name",
        "username",
        "player",
        "playername",
        "nom",
        "pseudo",
        "joueur",
    ],
    &["job", "métier", "metier"],
    &["level", "niveau"],
];
const SEPARATORS: [u8; 4] = *b",;\t|";
const TITLE_ROWS_MAX: usize = 50;

/// A spreadsheet takes a cell that starts so for a formula, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// A row of an export.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    pub player: Uuid,
    pub name: String,
    pub job: Job,
    pub level: u16,
}

struct Record<'a> {
    line: u64,
    /// As the file has it.
    text: &'a str,
    cells: StringRecord,
}

struct Header {
    separator: u8,
    line: u64,
    width: usize,
    /// Where each of [`COLUMNS`] is.
    indices: [Option<usize>; 4],
}

pub(crate) fn read(text: &str, planner: &mut Planner<'_>) -> Result<(), Refusal> {
    let header = find_header(text)?;
    for record in records(text, header.separator).filter(|it| it.line > header.line) {
        let used = header.indices.map(|index| record.cell(index));
        let is_open = record.text.contains('\n') && record.text.matches('"').count() % 2 == 1;
        if is_open || used.iter().any(|cell| cell.contains('\n')) {
            return Err(Refusal::OpenQuote(record.line));
        }
        let ([uuid, name, job, level], place) = (used, Place::Line(record.line));
        let is_header_again = COLUMNS[3].contains(&&*fold(level));
        if is_header_again || record.cells.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        let row = Row {
            place,
            uuid,
            name,
            job,
            level,
        };
        // As when `1,200` lacks its quotes.
        match record
            .cells
            .iter()
            .skip(header.width)
            .find(|cell| !cell.trim().is_empty())
        {
            Some(extra) => planner.remark(row.remark(Cause::ExtraCell, extra)),
            None => planner.take(row),
        }
    }
    Ok(())
}

fn find_header(text: &str) -> Result<Header, Refusal> {
    for separator in SEPARATORS {
        for record in records(text, separator).take(TITLE_ROWS_MAX) {
            let width = record.cells.len();
            let titles = Vec::from_iter((0..width).map(|index| fold(record.cell(Some(index)))));
            let first = |names: &[&str]| {
                names
                    .iter()
                    .find_map(|name| titles.iter().position(|it| it == name))
            };
            let indices = COLUMNS.map(first);
            if !matches!(
                indices,
                [Some(_), _, Some(_), Some(_)] | [_, Some(_), Some(_), Some(_)]
            ) {
                continue;
            }
            for (names, index) in COLUMNS.iter().zip(indices) {
                if index.is_some_and(|index| titles[index + 1..].contains(&titles[index])) {
                    return Err(Refusal::TwoColumns(names[0]));
                }
            }
            return Ok(Header {
                separator,
                line: record.line,
                width,
                indices,
            });
        }
    }
    let mut lines = text.lines().take(TITLE_ROWS_MAX);
    match lines.any(|line| is_garbled(line) || line.contains('\0')) {
        true => Err(Refusal::NotUtf8),
        false => Err(Refusal::NoHeader),
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Record<'_>> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let (start, mut cells) = (reader.position().clone(), StringRecord::new());
        let has_more = reader.read_record(&mut cells);
        has_more
            .expect("text in memory has no fault that a flexible reader minds")
            .then_some(())?;
        let whole = &text[start.byte() as usize..reader.position().byte() as usize];
        // The reader counts a record from the blank lines before it.
        let blank_count = whole.len() - whole.trim_start_matches('\n').len();
        let line = start.line() + blank_count as u64;
        Some(Record {
            line,
            text: whole.trim_matches('\n'),
            cells,
        })
    })
}

impl Record<'_> {
    fn cell(&self, index: Option<usize>) -> &str {
        let cell = index
            .and_then(|index| self.cells.get(index))
            .unwrap_or_default();
        // After a space, the reader leaves quotes in place.
        let cell = cell.trim().trim_matches('"');
        cell.strip_prefix('\'').unwrap_or(cell)
    }
}

pub fn write_sheet(standings: impl IntoIterator<Item = Standing>) -> Vec<u8> {
    const IN_MEMORY: &str = "memory takes any row";
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer
        .write_record(COLUMNS.map(|names| names[0]))
        .expect(IN_MEMORY);
    for Standing {
        player,
        name,
        job,
        level,
    } in standings
    {
        let guard = if name.starts_with(FORMULA_STARTS) {
            "'"
        } else {
            ""
        };
        let cells = [
            player.to_string(),
            format!("{guard}{name}"),
            job.id().to_owned(),
            level.to_string(),
        ];
        writer.write_record(cells).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}
