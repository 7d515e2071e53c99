//! What players are owed. A debt changes only from the revision that its changer has seen, so
//! of two servers that reach for it, one gets it.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::model::random;
use crate::sql::{Row, Sql, values};

/// For each player, and as many routine ones. An open debt is never removed.
pub const CLOSED_DEBTS_KEPT: usize = 100;

/// Begins the id of a debt of a kind so frequent that it would push all others out of the history.
pub const ROUTINE_DEBT_PREFIX: &str = "r";

pub(crate) const COLUMNS: &str = "id, stamp, revision, standing, content";

/// The names of the fields are part of the journal's format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Debt {
    pub id: String,
    /// Orders a player's debts: see [`Store::stamp`](crate::Store::stamp).
    pub stamp: i64,
    /// 0 for a new debt.
    pub revision: i64,
    pub standing: Standing,
    pub content: String,
}

/// As much of a debt's state as the store needs. The numbers are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Closed = 0,
    /// Paid, with no proof yet that the payment was saved.
    Unconfirmed = 1,
    Owed = 2,
    /// It may need an admin.
    Doubtful = 3,
}

/// The debts of all players that are owed or doubtful.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Unpaid {
    pub owed_count: usize,
    pub doubtful_count: usize,
    /// With their players' names: the doubtful first, and then the newest.
    pub first: Vec<(Uuid, String, Debt)>,
}

impl Debt {
    pub fn is_routine(&self) -> bool {
        self.id.starts_with(ROUTINE_DEBT_PREFIX)
    }

    /// A later revision, which no other server's change of the same one shares.
    pub fn revision_after(revision: i64) -> i64 {
        ((revision >> 32) + 1) << 32 | i64::from(random() as u32)
    }
}

/// Adds the debt, unless the same or a later revision of it is there.
pub(crate) fn merge(sql: &mut dyn Sql, player: Uuid, debt: &Debt) -> Result<()> {
    let (id, content, standing) = (&*debt.id, &*debt.content, debt.standing as i64);
    let insert = "INSERT IGNORE INTO rampart_debts VALUES (?, ?, ?, ?, ?, ?)";
    let row = values![player, id, debt.stamp, debt.revision, standing, content];
    if sql.execute(insert, row)? == 0 {
        update(sql, player, debt, ("<", debt.revision))?;
    }
    Ok(())
}

pub(crate) fn change(sql: &mut dyn Sql, player: Uuid, from: i64, debt: &Debt) -> Result<()> {
    update(sql, player, debt, ("=", from))?;
    if debt.standing != Standing::Closed {
        return Ok(());
    }
    let not = if debt.is_routine() { "" } else { "NOT" };
    let alike = format!(
        "FROM rampart_debts WHERE player = ? AND standing = 0
        AND id {not} LIKE '{ROUTINE_DEBT_PREFIX}%'"
    );
    let old = format!("SELECT stamp {alike} ORDER BY stamp DESC LIMIT 1 OFFSET ?");
    let kept = CLOSED_DEBTS_KEPT as i64;
    if let Some(mut row) = sql.query(&old, values![player, kept])?.pop() {
        let delete = format!("DELETE {alike} AND stamp <= ?");
        sql.execute(&delete, values![player, row.integer::<i64>()?])?;
    }
    Ok(())
}

fn update(sql: &mut dyn Sql, player: Uuid, debt: &Debt, (is, old): (&str, i64)) -> Result<()> {
    let update = format!(
        "UPDATE rampart_debts SET stamp = ?, revision = ?, standing = ?, content = ?
        WHERE player = ? AND id = ? AND revision {is} ?"
    );
    let (id, content, standing) = (&*debt.id, &*debt.content, debt.standing as i64);
    let row = values![
        debt.stamp,
        debt.revision,
        standing,
        content,
        player,
        id,
        old
    ];
    sql.execute(&update, row).map(drop)
}

pub(crate) fn of(sql: &mut dyn Sql, player: Uuid) -> Result<Vec<Debt>> {
    let select = format!("SELECT {COLUMNS} FROM rampart_debts WHERE player = ?");
    let rows = sql.query(&select, values![player])?;
    rows.into_iter().map(read).collect()
}

pub(crate) fn unpaid(sql: &mut dyn Sql, count: u32) -> Result<Unpaid> {
    let mut count_of = |standing: Standing| {
        let select = "SELECT COUNT(*) FROM rampart_debts WHERE standing = ?";
        let mut rows = sql.query(select, values![standing as i64])?;
        rows.first_mut().map_or(Ok(0), Row::integer)
    };
    let (owed_count, doubtful_count) = (count_of(Standing::Owed)?, count_of(Standing::Doubtful)?);
    let select = "SELECT d.player, p.name, id, d.stamp, revision, standing, content
        FROM rampart_debts d LEFT JOIN rampart_players p ON p.player = d.player
        WHERE standing >= ? ORDER BY standing DESC, d.stamp DESC LIMIT ?";
    let rows = sql.query(select, values![Standing::Owed as i64, i64::from(count)])?;
    let named = |mut row: Row| {
        let player = row.player()?;
        let name = row.optional_text()?.unwrap_or_else(|| player.to_string());
        Ok((player, name, read(row)?))
    };
    Ok(Unpaid {
        owed_count,
        doubtful_count,
        first: rows.into_iter().map(named).collect::<Result<_>>()?,
    })
}

pub(crate) fn read(mut row: Row) -> Result<Debt> {
    use Standing::{Closed, Doubtful, Owed, Unconfirmed};
    Ok(Debt {
        id: row.text()?,
        stamp: row.integer()?,
        revision: row.integer()?,
        standing: *[Closed, Unconfirmed, Owed, Doubtful]
            .get(row.integer::<usize>()?)
            .ok_or_else(|| Error::corrupt("a debt", "its standing is unknown"))?,
        content: row.text()?,
    })
}
