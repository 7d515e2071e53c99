use rampart_survival::jobs::{Boost, boost_factor, parse_duration, parse_factor};

#[test]
fn a_factor_is_read_as_people_write_it() {
    for typed in ["1.5", "1,5", "x1.5", "1.5X", "×1,50"] {
        assert_eq!(parse_factor(typed), Some(1.5), "{typed}");
    }
    for typed in ["", "x", "0", "-2", "101", "1,000", "NaN", "200%", "Ada"] {
        assert_eq!(parse_factor(typed), None, "{typed}");
    }
}

#[test]
fn a_duration_has_units_and_limits() {
    for (typed, seconds) in [
        ("48h", 172_800),
        ("2D", 172_800),
        ("1h30m", 5400),
        ("1.5h", 5400),
        ("90s", 90),
        ("1w", 604_800),
    ] {
        assert_eq!(parse_duration(typed), Some(seconds * 1000), "{typed}");
    }
    for typed in [
        "", "48", "h", "0h", "-1h", "2h-1m", "1h30", "2y", "1e9d", "3651d", "1,5h", "é",
    ] {
        assert_eq!(parse_duration(typed), None, "{typed}");
    }
}

#[test]
fn the_highest_for_everyone_multiplies_the_highest_of_ones_own() {
    let boosts = [(true, 2.0, 30), (true, 3.0, 10), (false, 1.5, 20)];
    let boosts = boosts.map(|(is_for_all, factor, ends_ms)| Boost {
        is_for_all,
        factor,
        ends_ms,
    });
    assert_eq!(
        [0, 10, 20, 30].map(|now| boost_factor(&boosts, now)),
        [4.5, 3.0, 2.0, 1.0]
    );
}
