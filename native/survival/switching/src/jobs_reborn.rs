//! Jobs Reborn's `jobs.sqlite.db`. `jobs` has the jobs that players hold, and `archive` those that
//! they have left. Each row points into `users`, and names its job or points into `jobNames`.

use std::path::Path;

use rusqlite::{Connection, OpenFlags, Result};

use crate::plan::Planner;
use crate::row::{Place, Row};

pub(crate) fn read(path: &Path, planner: &mut Planner<'_>) -> Result<()> {
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    read_table(&database, "jobs", planner)?;
    if database.table_exists(None, "archive")? {
        read_table(&database, "archive", planner)?;
    }
    Ok(())
}

fn read_table(database: &Connection, table: &'static str, planner: &mut Planner<'_>) -> Result<()> {
    // Older releases have no ids for jobs.
    let job = match database.table_exists(None, "jobNames")?
        && database.column_exists(None, table, "jobid")?
    {
        true => "COALESCE((SELECT name FROM jobNames WHERE id = t.jobid), t.job)",
        false => "t.job",
    };
    let mut statement = database.prepare(&format!(
        "SELECT t.id, CAST(u.player_uuid AS TEXT), CAST(u.username AS TEXT), CAST({job} AS TEXT),
        CAST(t.level AS TEXT) FROM {table} t LEFT JOIN users u ON u.id = t.userid"
    ))?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        let cell = |index: usize| {
            let bytes = row
                .get_ref(index)
                .map(|it| it.as_bytes().unwrap_or_default());
            bytes.map(String::from_utf8_lossy)
        };
        planner.take(Row {
            place: Place::Row(table, row.get(0)?),
            uuid: cell(1)?.trim(),
            name: cell(2)?.trim(),
            job: cell(3)?.trim(),
            level: cell(4)?.trim(),
        });
    }
    Ok(())
}
