//! The first release did not store its curve. Its players' XP and rewarded levels tell what it was.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::scale::StoredCurve;

/// With fewer, some curve could fit by chance the levels that an admin has reset.
const FITTED_LEVELS_MIN: usize = 5;

/// A player's XP in one job, and the last level for which they were rewarded, or 0.
type Witness = (i64, i64);

impl StoredCurve {
    /// The standard curve, unless the admin's `own` explains more of the `witnesses`, or a third
    /// explains nearly all and clearly more: the one that the admin had before.
    pub fn behind(own: Self, witnesses: &[Witness]) -> Self {
        let known =
            match own.explained(witnesses).count() > Self::STANDARD.explained(witnesses).count() {
                true => own,
                false => Self::STANDARD,
            };
        let rewarded = Vec::from_iter(witnesses.iter().copied().filter(|it| it.1 > 1));
        let (all, by_known) = (rewarded.len(), known.explained(&rewarded).count());
        let is_convincing = |curve: &Self| {
            let levels = Vec::from_iter(curve.explained(&rewarded));
            levels.len() * 5 >= all * 4
                && (levels.len() - by_known.min(levels.len())) * 10 > all
                && BTreeSet::from_iter(levels).len() >= FITTED_LEVELS_MIN
        };
        fit(&rewarded).filter(is_convincing).unwrap_or(known)
    }

    /// The levels of the witnesses whose XP makes just the level that was rewarded.
    fn explained(self, witnesses: &[Witness]) -> impl Iterator<Item = u16> {
        witnesses.iter().filter_map(move |&(xp, rewarded)| {
            let level = self.endless().level(xp);
            (i64::from(level) == rewarded.max(1)).then_some(level)
        })
    }
}

/// Of the curves that explain the most, the one in the roundest figures, since a person typed it.
fn fit(rewarded: &[Witness]) -> Option<StoredCurve> {
    let sum_to = |level: i128| level * (level + 1) / 2;
    let witnesses = || {
        rewarded
            .iter()
            .map(|it| (i128::from(it.0), i128::from(it.1)))
    };
    let per_level_max = witnesses()
        .map(|(xp, level)| xp / sum_to(level - 1))
        .max()?;
    let figures = figures();
    let best_with = |&per_level: &u32| {
        // Each witness allows a range of bases, whose ends are noted here.
        let mut steps = vec![0; figures.len() + 1];
        for (xp, level) in witnesses() {
            let bases_reaching = |level: i128| {
                let rest = xp - i128::from(per_level) * sum_to(level - 1);
                figures.partition_point(|&base| i128::from(base) * (level - 1) <= rest)
            };
            steps[bases_reaching(level + 1)] += 1;
            steps[bases_reaching(level)] -= 1;
        }
        let counts = steps.into_iter().scan(0_i32, |count, step| {
            *count += step;
            Some(*count)
        });
        let curves = counts.zip(&figures).map(|(count, &base)| {
            let roundness = Reverse(oddness(base) + oddness(per_level));
            (count, roundness, base, per_level)
        });
        curves.max()
    };
    let slopes = figures
        .iter()
        .filter(|&&it| i128::from(it) <= per_level_max);
    let (count, _, base, per_level) = slopes.filter_map(best_with).max()?;
    (count > 0).then_some(StoredCurve { base, per_level })
}

/// In order, the numbers below a billion with at most three digits before their zeros.
fn figures() -> Vec<u32> {
    let scaled = (1..=6).flat_map(|power| (100..1000).map(move |it| it * 10_u32.pow(power)));
    (0..1000).chain(scaled).collect()
}

/// Lowest for 0 and 100, then for such as 20, 25 and 23.
fn oddness(mut figure: u32) -> u32 {
    while figure > 0 && figure.is_multiple_of(10) {
        figure /= 10;
    }
    match figure {
        0 | 1 => 0,
        _ => 2 * figure.ilog10() + 2 - u32::from(figure.is_multiple_of(5)),
    }
}
