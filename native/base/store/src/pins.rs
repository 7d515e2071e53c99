//! Values on which all servers must agree: the first that is written under a key stays for good.
//!
//! They are kept as facts. So a copy to MariaDB takes them along, and with their equal stamps it
//! replaces none.

use crate::error::Result;
use crate::owners::PINS;
use crate::sql::{Row, Sql, values};

pub(crate) fn insert(sql: &mut dyn Sql, key: &str, value: &str) -> Result<()> {
    let insert = "INSERT IGNORE INTO rampart_facts VALUES (?, ?, ?, 1)";
    sql.execute(insert, values![PINS, key, value]).map(drop)
}

pub(crate) fn read(sql: &mut dyn Sql, keys: &[String]) -> Result<Vec<Option<String>>> {
    let select = "SELECT content FROM rampart_facts WHERE player = ? AND name = ?";
    let read_one = |key: &String| {
        let mut rows = sql.query(select, values![PINS, &**key])?;
        rows.first_mut().map(Row::text).transpose()
    };
    keys.iter().map(read_one).collect()
}
