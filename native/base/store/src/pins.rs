//! Values on which all servers must agree: the first that is written under a key stays for good.

use uuid::Uuid;

use crate::error::Result;
use crate::sql::{Row, Sql, values};

/// Pins are kept as the facts of this id, which no player has. So a copy to MariaDB takes them
/// along, and with their equal stamps it replaces none.
const EVERYBODY: Uuid = Uuid::max();

pub(crate) fn insert(sql: &mut dyn Sql, key: &str, value: &str) -> Result<()> {
    let insert = "INSERT IGNORE INTO rampart_facts VALUES (?, ?, ?, 1)";
    sql.execute(insert, values![EVERYBODY, key, value])
        .map(drop)
}

pub(crate) fn read(sql: &mut dyn Sql, keys: &[String]) -> Result<Vec<Option<String>>> {
    let select = "SELECT content FROM rampart_facts WHERE player = ? AND name = ?";
    let read_one = |key: &String| {
        let mut rows = sql.query(select, values![EVERYBODY, &**key])?;
        rows.first_mut().map(Row::text).transpose()
    };
    keys.iter().map(read_one).collect()
}
