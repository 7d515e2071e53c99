//! The statements on profiles and claims.

use uuid::{Uuid, Version};

use crate::debts;
use crate::dossier::Dossier;
use crate::error::Result;
use crate::model::{COUNTER_MAX, Ranked, clamped};
use crate::sql::{Row, Sql, Value, values};
use crate::stamp::{Dated, EARLIEST_STAMP};

pub(crate) fn add(sql: &mut dyn Sql, player: Uuid, key: &str, amount: i64) -> Result<()> {
    let amount = clamped(amount);
    let limit = if amount < 0 {
        -COUNTER_MAX
    } else {
        COUNTER_MAX
    };
    let update = "UPDATE rampart_counters
        SET amount = CASE WHEN ABS(amount + ?) > ? THEN ? ELSE amount + ? END
        WHERE player = ? AND name = ?";
    let changes = values![amount, COUNTER_MAX, limit, amount, player, key];
    upsert(sql, (update, changes), (NEW_COUNTER, values![player, key]))
}

pub(crate) fn set(
    sql: &mut dyn Sql,
    player: Uuid,
    key: &str,
    value: i64,
    stamp: i64,
) -> Result<()> {
    let update = "UPDATE rampart_counters SET amount = ?, stamp = ?
        WHERE player = ? AND name = ? AND stamp < ?";
    let changes = values![clamped(value), stamp, player, key, stamp];
    upsert(sql, (update, changes), (NEW_COUNTER, values![player, key]))
}

/// As [`set`], but keeps what other servers have added since the counter was `replaced`.
pub(crate) fn set_late(
    sql: &mut dyn Sql,
    player: Uuid,
    key: &str,
    new: Dated<i64>,
    replaced: Dated<i64>,
) -> Result<()> {
    let update = "UPDATE rampart_counters SET stamp = ?
        WHERE player = ? AND name = ? AND stamp = ? AND amount > ?";
    let changes = values![new.stamp, player, key, replaced.stamp, replaced.value];
    match sql.execute(update, changes)? {
        0 => set(sql, player, key, new.value, new.stamp),
        _ => add(sql, player, key, clamped(new.value) - replaced.value),
    }
}

/// It leaves a stamp, as [`set`] does, so that a copy to MariaDB does not add two raises up.
pub(crate) fn raise(
    sql: &mut dyn Sql,
    player: Uuid,
    key: &str,
    value: i64,
    stamp: i64,
) -> Result<()> {
    let (insert, value) = (
        "INSERT IGNORE INTO rampart_counters VALUES (?, ?, ?, ?)",
        clamped(value),
    );
    if sql.execute(insert, values![player, key, value, stamp])? == 0 {
        let update = "UPDATE rampart_counters
            SET amount = ?, stamp = CASE WHEN stamp < ? THEN ? ELSE stamp END
            WHERE player = ? AND name = ? AND amount < ?";
        sql.execute(update, values![value, stamp, stamp, player, key, value])?;
    }
    Ok(())
}

const NEW_COUNTER: &str = "INSERT IGNORE INTO rampart_counters VALUES (?, ?, 0, 0)";

pub(crate) fn set_fact(
    sql: &mut dyn Sql,
    player: Uuid,
    key: &str,
    value: Option<&str>,
    stamp: i64,
) -> Result<()> {
    let update = "UPDATE rampart_facts SET content = ?, stamp = ?
        WHERE player = ? AND name = ? AND stamp < ?";
    let changes = values![value, stamp, player, key, stamp];
    let insert = "INSERT IGNORE INTO rampart_facts VALUES (?, ?, NULL, 0)";
    upsert(sql, (update, changes), (insert, values![player, key]))
}

pub(crate) fn set_name(sql: &mut dyn Sql, player: Uuid, name: &str, stamp: i64) -> Result<()> {
    let update = "UPDATE rampart_players SET name = ?, lower_name = ?, stamp = ?
        WHERE player = ? AND stamp < ?";
    let changes = values![name, &*name.to_lowercase(), stamp, player, stamp];
    let insert = "INSERT IGNORE INTO rampart_players VALUES (?, '', '', 0)";
    upsert(sql, (update, changes), (insert, values![player]))
}

pub(crate) fn introduce(sql: &mut dyn Sql, player: Uuid, name: &str) -> Result<()> {
    let insert = "INSERT IGNORE INTO rampart_players VALUES (?, ?, ?, ?)";
    let row = values![player, name, &*name.to_lowercase(), EARLIEST_STAMP];
    sql.execute(insert, row).map(drop)
}

/// Inserting a blank row and updating it stays right when another server inserts it first.
fn upsert(sql: &mut dyn Sql, update: (&str, &[Value]), blank: (&str, &[Value])) -> Result<()> {
    if sql.execute(update.0, update.1)? == 0 {
        sql.execute(blank.0, blank.1)?;
        sql.execute(update.0, update.1)?;
    }
    Ok(())
}

pub(crate) fn dossier(sql: &mut dyn Sql, player: Uuid) -> Result<Dossier> {
    let mut dossier = Dossier::default();
    let name = "SELECT name, stamp FROM rampart_players WHERE player = ?";
    for mut row in sql.query(name, values![player])? {
        dossier.name = Dated::new(row.text()?, row.integer()?);
    }
    let counters = "SELECT name, amount, stamp FROM rampart_counters WHERE player = ?";
    for mut row in sql.query(counters, values![player])? {
        let (key, counter) = (row.text()?, Dated::new(row.integer()?, row.integer()?));
        dossier.counters.insert(key, counter);
    }
    let facts = "SELECT name, content, stamp FROM rampart_facts WHERE player = ?";
    for mut row in sql.query(facts, values![player])? {
        let key = row.text()?;
        let fact = Dated::new(row.optional_text()?, row.integer()?);
        dossier.facts.insert(key, fact);
    }
    let claims = "SELECT name, token FROM rampart_claims WHERE player = ?";
    for mut row in sql.query(claims, values![player])? {
        dossier.claims.insert(row.text()?, row.text()?);
    }
    for debt in debts::of(sql, player)? {
        dossier.debts.insert(debt.id.clone(), debt);
    }
    // One origin at a time, since the table's key begins with it.
    for mut row in sql.query("SELECT DISTINCT origin FROM rampart_copied", &[])? {
        let origin = row.text()?;
        let copied = "SELECT name, amount FROM rampart_copied WHERE origin = ? AND player = ?";
        for mut row in sql.query(copied, values![&*origin, player])? {
            let amounts = dossier.copied.entry(origin.clone()).or_default();
            amounts.insert(row.text()?, row.integer()?);
        }
    }
    Ok(dossier)
}

/// Does to the stored rows what [`Dossier::merge`] does in memory.
pub(crate) fn restore(sql: &mut dyn Sql, player: Uuid, dossier: &Dossier) -> Result<()> {
    if dossier.name.stamp > 0 {
        set_name(sql, player, &dossier.name.value, dossier.name.stamp)?;
    }
    for (key, &Dated { stamp, value }) in &dossier.counters {
        let insert = "INSERT IGNORE INTO rampart_counters VALUES (?, ?, ?, ?)";
        sql.execute(insert, values![player, &**key, value, stamp])?;
        let update = "UPDATE rampart_counters SET amount = ?, stamp = ?
            WHERE player = ? AND name = ? AND (stamp, amount) < (?, ?)";
        sql.execute(update, values![value, stamp, player, &**key, stamp, value])?;
    }
    for (key, fact) in &dossier.facts {
        set_fact(sql, player, key, fact.value.as_deref(), fact.stamp)?;
    }
    for (key, token) in &dossier.claims {
        claim(sql, player, key, token)?;
    }
    for debt in dossier.debts.values() {
        debts::merge(sql, player, debt)?;
    }
    for (origin, amounts) in &dossier.copied {
        for (key, &amount) in amounts {
            let update = "UPDATE rampart_copied SET amount = ?
                WHERE origin = ? AND player = ? AND name = ? AND amount < ?";
            let insert = "INSERT IGNORE INTO rampart_copied VALUES (?, ?, ?, ?)";
            let changes = values![amount, &**origin, player, &**key, amount];
            let row = values![&**origin, player, &**key, amount];
            upsert(sql, (update, changes), (insert, row))?;
        }
    }
    Ok(())
}

/// Who has borne a name in any letter case, with their spelling of it. The latest comes first.
pub(crate) struct Bearers(Vec<(Uuid, String)>);

impl Bearers {
    pub(crate) fn of(sql: &mut dyn Sql, name: &str) -> Result<Self> {
        let select = "SELECT player, name FROM rampart_players WHERE lower_name = ?
            ORDER BY stamp DESC";
        let rows = sql.query(select, values![&*name.trim().to_lowercase()])?;
        let bearer = |mut row: Row| Ok((row.player()?, row.text()?));
        rows.into_iter()
            .map(bearer)
            .collect::<Result<_>>()
            .map(Self)
    }

    /// A name can pass to another player, except in offline mode. There each spelling is a player
    /// of its own, whose id is made from it.
    pub(crate) fn spellings(&self) -> Vec<String> {
        let fixed = self.0.iter().filter(|it| is_made_from_name(it.0));
        fixed.map(|it| it.1.clone()).collect()
    }

    /// Fails with the spellings, if there are several and this is none of them.
    pub(crate) fn meant_by(&self, typed: &str) -> std::result::Result<Option<Uuid>, Vec<String>> {
        let is_exact = |it: &&(Uuid, String)| is_made_from_name(it.0) && it.1 == typed.trim();
        match (self.0.iter().find(is_exact), self.spellings()) {
            (None, spellings) if spellings.len() > 1 => Err(spellings),
            (exact, _) => Ok(exact.or(self.0.first()).map(|it| it.0)),
        }
    }
}

fn is_made_from_name(player: Uuid) -> bool {
    player.get_version() == Some(Version::Md5)
}

pub(crate) fn top(sql: &mut dyn Sql, key: &str, count: u32) -> Result<Vec<Ranked>> {
    let top = "SELECT c.player, p.name, c.amount FROM rampart_counters c
        LEFT JOIN rampart_players p ON p.player = c.player
        WHERE c.name = ? AND c.amount > 0 ORDER BY c.amount DESC, c.player DESC LIMIT ?";
    let rows = sql.query(top, values![key, i64::from(count)])?;
    let ranked = |mut row: Row| {
        let player = row.player()?;
        Ok(Ranked {
            player,
            name: row.optional_text()?.unwrap_or_else(|| player.to_string()),
            value: row.integer()?,
        })
    };
    rows.into_iter().map(ranked).collect()
}

/// Whether this is the first claim of the player's key.
pub(crate) fn claim(sql: &mut dyn Sql, player: Uuid, key: &str, token: &str) -> Result<bool> {
    let insert = "INSERT IGNORE INTO rampart_claims VALUES (?, ?, ?)";
    Ok(sql.execute(insert, values![player, key, token])? > 0)
}
