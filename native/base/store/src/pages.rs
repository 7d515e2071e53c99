//! Reading many players at once, a page at a time, so that no login waits for long behind it.

use std::collections::BTreeMap;

use uuid::Uuid;

use crate::Profile;
use crate::error::Result;
use crate::players::Bearers;
use crate::sql::{Row, Sql, Value, values};

/// A few hundred players at most.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Page {
    Of(Vec<Uuid>),
    /// The next who have any counter, by their ids.
    After {
        player: Uuid,
        count: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Nobody,
    One(Uuid),
    Several,
}

pub(crate) fn bearers(sql: &mut dyn Sql, names: &[String]) -> Result<Vec<Bearer>> {
    let bearer = |name: &String| {
        let meant = Bearers::of(sql, name)?.meant_by(name);
        Ok(meant.map_or(Bearer::Several, |it| it.map_or(Bearer::Nobody, Bearer::One)))
    };
    names.iter().map(bearer).collect()
}

pub(crate) fn counters(
    sql: &mut dyn Sql,
    page: &Page,
    keys: &[String],
) -> Result<Vec<(Uuid, Profile)>> {
    let players = match page {
        Page::Of(players) => players.clone(),
        &Page::After { player, count } => {
            let next = "SELECT DISTINCT player FROM rampart_counters WHERE player > ?
                ORDER BY player LIMIT ?";
            let mut rows = sql.query(next, values![player, i64::from(count)])?;
            rows.iter_mut().map(Row::player).collect::<Result<_>>()?
        }
    };
    if players.is_empty() {
        return Ok(Vec::new());
    }
    let ids = Vec::from_iter(players.iter().copied().map(Value::from));
    let mut profiles = BTreeMap::from_iter(players.into_iter().map(|it| (it, Profile::default())));
    let among = format!("WHERE player IN ({})", vec!["?"; ids.len()].join(","));
    for mut row in sql.query(
        &format!("SELECT player, name FROM rampart_players {among}"),
        &ids,
    )? {
        let (player, name) = (row.player()?, row.text()?);
        profiles.entry(player).or_default().name = name;
    }
    let counters = format!("SELECT player, name, amount FROM rampart_counters {among}");
    for mut row in sql.query(&counters, &ids)? {
        let (player, key, amount) = (row.player()?, row.text()?, row.integer()?);
        if keys.contains(&key) {
            profiles
                .entry(player)
                .or_default()
                .counters
                .insert(key, amount);
        }
    }
    Ok(profiles.into_iter().collect())
}
