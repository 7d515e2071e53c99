//! By which curve a database counts XP, and what that XP is in another database.

use std::sync::Arc;

use rampart_host::Cx;
use rampart_items::Job;
use rampart_store::{Conversion, EVERYONE, Error, Profile, Reader};
use rampart_survival::jobs::StoredCurve;

use crate::Survival;
use crate::jobs::Jobs;
use crate::jobs::keys::{Keys, PARTS_PREFIX, POINTS_PREFIX};

/// Present once it is settled by which curve the database counts.
const CHECKED_FACT: &str = "jobs.curve_checked";
/// That curve, unless it is the standard one.
const CURVE_FACT: &str = "jobs.stored_curve";

/// For each job. Those who were rewarded last tell of the curve that was in force last.
const WITNESS_COUNT: u32 = 200;

const NEWER: &str = "its curve of job levels is from a newer Rampart";

impl Survival {
    /// It waits for the database, so that the first player's levels are right at once.
    pub(super) fn read_curve(&mut self, cx: &mut Cx) {
        if let Ok(curve) = self.jobs.curve_reading(cx)() {
            self.count_by(cx, curve);
        }
    }

    /// `common` is the profile of [`EVERYONE`], as it was just read.
    pub(super) fn follow_curve(&mut self, cx: &mut Cx, common: &Profile) {
        let known = self.jobs.levels.stored_curve.get();
        match (common.fact(CURVE_FACT), common.fact(CHECKED_FACT), known) {
            (Some(text), ..) => match StoredCurve::decode(text) {
                Some(curve) => self.count_by(cx, curve),
                None => tracing::error!(
                    "The database's curve of job levels is from a newer Rampart. Update the \
                     plugin: until then levels may show wrong, and none is rewarded."
                ),
            },
            (None, Some(_), _) => self.count_by(cx, StoredCurve::STANDARD),
            (None, None, Some(curve)) => record(cx, curve),
            (None, None, None) => {
                let reading = self.jobs.curve_reading(cx);
                cx.background(reading, |survival: &mut Self, cx, found| match found {
                    _ if survival.jobs.levels.are_sure() => {}
                    Ok(curve) => {
                        record(cx, curve);
                        survival.count_by(cx, curve);
                    }
                    Err(_) => survival.jobs.common.is_read = false,
                });
            }
        }
    }

    fn count_by(&mut self, cx: &mut Cx, curve: StoredCurve) {
        let cell = &self.jobs.levels.stored_curve;
        if cell.get() != Some(curve) {
            cell.set(Some(curve));
            for player in Vec::from_iter(cx.players().map(|(player, _)| player)) {
                let paid = self.jobs.catch_up(cx, player);
                self.follow_levels(cx, player, paid);
            }
        }
    }
}

impl Jobs {
    fn curve_reading(&self, cx: &Cx) -> impl FnOnce() -> Result<StoredCurve, Error> + use<> {
        let (loader, own) = (cx.store.loader(), StoredCurve::of(self.table().curve));
        move || loader.read(move |database| curve_of(database, own))
    }

    /// Each database keeps its curve, and XP arrives as the same level and share of the next.
    pub(crate) fn convert_copies(&self, cx: &Cx) {
        let own = StoredCurve::of(self.table().curve);
        cx.store.convert_copies(Arc::new(move |source, target| {
            let (from, to) = (curve_of(source, own)?, curve_of(target, own)?);
            let amount = move |key: &str, points| match key {
                _ if from == to => points,
                _ if key.starts_with(POINTS_PREFIX) => from.points_under(to, points),
                _ if key.starts_with(PARTS_PREFIX) => 0,
                _ => points,
            };
            Ok(Conversion {
                amount: Box::new(amount),
                local_facts: &[CHECKED_FACT, CURVE_FACT],
            })
        }));
    }
}

/// `own` is the curve in the admin's files.
fn curve_of(mut database: Reader<'_>, own: StoredCurve) -> Result<StoredCurve, Error> {
    if let Some(text) = database.fact(EVERYONE, CURVE_FACT)? {
        return StoredCurve::decode(&text).ok_or_else(|| Error::Database(NEWER.into()));
    }
    if database.fact(EVERYONE, CHECKED_FACT)?.is_some() {
        return Ok(StoredCurve::STANDARD);
    }
    let mut witnesses = Vec::new();
    for keys in Job::BUNDLED.map(Keys::of) {
        witnesses.extend(database.latest_pairs([&keys.points, &keys.rewarded], WITNESS_COUNT)?);
    }
    Ok(StoredCurve::behind(own, &witnesses))
}

fn record(cx: &mut Cx, curve: StoredCurve) {
    cx.set_fact(EVERYONE, CHECKED_FACT, Some("1".to_owned()));
    if curve != StoredCurve::STANDARD {
        let StoredCurve { base, per_level } = curve;
        tracing::info!(
            "The stored job XP was earned on the curve with base {base} and per_level \
             {per_level}. Everyone keeps the level that it gave them."
        );
        cx.set_fact(EVERYONE, CURVE_FACT, Some(curve.encode()));
    }
}
