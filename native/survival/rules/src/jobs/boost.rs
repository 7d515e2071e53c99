//! Boosts: a factor on XP and money, until a time.

use std::ops::RangeInclusive;

use rampart_content::lower;

pub const BOOST_FACTORS: RangeInclusive<f64> = 0.1..=100.0;
pub const BOOST_DAYS_MAX: i64 = 3650;
const DAY_MS: i64 = 86_400_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Boost {
    pub is_for_all: bool,
    pub factor: f64,
    /// Since 1970.
    pub ends_ms: i64,
}

/// The highest boost for everyone, times the highest of the player's own.
pub fn boost_factor(boosts: &[Boost], now_ms: i64) -> f64 {
    let highest = |is_for_all| {
        let running = boosts
            .iter()
            .filter(|it| it.is_for_all == is_for_all && it.ends_ms > now_ms);
        running.map(|it| it.factor).reduce(f64::max).unwrap_or(1.0)
    };
    highest(true) * highest(false)
}

/// `2`, `x2`, `2x`, `1.5` or `1,5`. Three digits after a comma could be a thousand.
pub fn parse_factor(typed: &str) -> Option<f64> {
    let number = typed.trim_matches(['x', 'X', '×']);
    if number.split_once(',').is_some_and(|it| it.1.len() == 3) {
        return None;
    }
    let factor = number.replace(',', ".").parse().ok();
    factor.filter(|it| BOOST_FACTORS.contains(it))
}

/// The milliseconds of `48h`, `1.5d` or `1h30m`. A bare number is refused: it could mean any unit.
pub fn parse_duration(typed: &str) -> Option<i64> {
    let typed = lower(typed);
    let (mut rest, mut ms) = (&*typed, 0.0);
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic)?);
        let unit_end = after.find(|it: char| !it.is_alphabetic());
        let (unit, after) = after.split_at(unit_end.unwrap_or(after.len()));
        let unit_ms = match unit {
            "s" => 1000,
            "m" | "min" => 60_000,
            "h" => 3_600_000,
            "d" | "j" => DAY_MS,
            "w" => 7 * DAY_MS,
            _ => return None,
        };
        let count: f64 = number.parse().ok().filter(|&it| it >= 0.0)?;
        (rest, ms) = (after, ms + count * unit_ms as f64);
    }
    Some(ms.round() as i64).filter(|ms| (1000..=BOOST_DAYS_MAX * DAY_MS).contains(ms))
}
