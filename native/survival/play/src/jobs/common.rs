//! What the database holds for all players, in the profile of the nil UUID: the curve by which it
//! counts XP, and the boosts for everyone.

use std::sync::{Arc, Mutex, PoisonError};

use rampart_host::Cx;
use rampart_items::Job;
use rampart_protocol::Uuid;
use rampart_store::{Answer, Profile, Query};
use rampart_survival::jobs::StoredCurve;

use super::Jobs;
use crate::Survival;

pub(crate) const EVERYONE: Uuid = Uuid::nil();

/// Present once it is settled by which curve the database counts.
const CHECKED_FACT: &str = "jobs.curve_checked";

/// That curve, unless it is the standard one. So a new database has nothing that would win over the
/// fact of one that is copied into it.
const CURVE_FACT: &str = "jobs.stored_curve";

/// How many of each job's best players are asked by which curve they levelled.
const WITNESS_COUNT: u32 = 100;

const RETRY_TICKS: u64 = 20;
const REREAD_TICKS: u64 = 1200;

#[derive(Default)]
pub(super) struct Common {
    pub(super) profile: Profile,
    is_read: bool,
}

impl Survival {
    /// It waits for the database, so that the first player's levels are right at once.
    pub(crate) fn start_jobs(&mut self, cx: &mut Cx) {
        if let Ok(profile) = cx.store.loader().load(EVERYONE) {
            super::switching::warn_of_unfinished(&profile);
            self.adopt_common(cx, profile);
            if !self.jobs.levels.are_sure() {
                cx.store.flush();
            }
        }
    }

    fn adopt_common(&mut self, cx: &mut Cx, profile: Profile) {
        let own = StoredCurve::of(self.jobs.table().curve);
        match (profile.fact(CURVE_FACT), profile.fact(CHECKED_FACT)) {
            (Some(text), _) => match StoredCurve::decode(text) {
                Some(curve) => self.count_by(cx, curve),
                None => tracing::error!(
                    "The database's curve of job levels is from a newer Rampart. Update the \
                     plugin: until then levels may show wrong, and none is rewarded."
                ),
            },
            (None, Some(_)) => self.count_by(cx, StoredCurve::STANDARD),
            (None, None) if own == StoredCurve::STANDARD => self.record_curve(cx, own),
            (None, None) => self.ask_witnesses(cx, own),
        }
        self.jobs.common = Common {
            profile,
            is_read: true,
        };
        self.jobs.review_all_boosts(cx);
    }

    fn ask_witnesses(&self, cx: &mut Cx, own: StoredCurve) {
        let keys = Job::BUNDLED.map(|job| self.jobs.levels.keys(job));
        let keys = keys
            .iter()
            .flat_map(|it| [it.points.clone(), it.rewarded.clone()]);
        let top = |key| Query::TopCounters {
            key,
            count: WITNESS_COUNT,
        };
        query_all(cx, keys.map(top).collect(), move |survival, cx, answers| {
            let mut witnesses = Vec::new();
            for pair in answers.chunks(2) {
                let [Answer::TopCounters(earned), Answer::TopCounters(rewarded)] = pair else {
                    survival.jobs.common.is_read = false;
                    return;
                };
                // Whom a whole list lacks has never been rewarded.
                let unlisted = (rewarded.len() < WITNESS_COUNT as usize).then_some(1);
                witnesses.extend(earned.iter().filter_map(|row| {
                    let level = rewarded.iter().find(|it| it.player == row.player);
                    Some((row.value, level.map(|it| it.value).or(unlisted)?))
                }));
            }
            if !survival.jobs.levels.are_sure() {
                survival.record_curve(cx, StoredCurve::behind(own, &witnesses));
            }
        });
    }

    fn record_curve(&mut self, cx: &mut Cx, curve: StoredCurve) {
        cx.set_fact(EVERYONE, CHECKED_FACT, Some("1".to_owned()));
        if curve != StoredCurve::STANDARD {
            cx.set_fact(EVERYONE, CURVE_FACT, Some(curve.encode()));
        }
        self.count_by(cx, curve);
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
    /// After a failure, and now and then if another server may have started a boost.
    pub(super) fn reread_common(&self, cx: &mut Cx) {
        let is_due = match self.common.is_read {
            true => cx.store.is_shared() && cx.tick() % REREAD_TICKS == 1,
            false => cx.tick().is_multiple_of(RETRY_TICKS),
        };
        if is_due {
            cx.query(
                Query::Profile(EVERYONE),
                |survival: &mut Survival, cx, answer| {
                    if let Answer::Profile(found) = answer {
                        survival.adopt_common(cx, found.map(|it| it.1).unwrap_or_default());
                    }
                },
            );
        }
    }
}

/// Goes on with all the answers, in the order of the queries.
pub(super) fn query_all(
    cx: &mut Cx,
    mut queries: Vec<Query>,
    then: impl FnOnce(&mut Survival, &mut Cx, Vec<Answer>) + Send + 'static,
) {
    let Some(last) = queries.pop() else {
        return cx.after(1, |survival, cx| then(survival, cx, Vec::new()));
    };
    let earlier = Arc::new(Mutex::new(Vec::new()));
    for query in queries {
        let earlier = earlier.clone();
        cx.query(query, move |_: &mut Survival, _, answer| {
            earlier
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(answer);
        });
    }
    // The store answers in turn.
    cx.query(last, move |survival, cx, answer| {
        let mut answers =
            std::mem::take(&mut *earlier.lock().unwrap_or_else(PoisonError::into_inner));
        answers.push(answer);
        then(survival, cx, answers);
    });
}
