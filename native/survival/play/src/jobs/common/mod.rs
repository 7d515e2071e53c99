//! What the database holds for all players, in the profile of the nil UUID: the curve by which it
//! counts XP, and the boosts for everyone.

mod curve;

use std::sync::{Arc, Mutex, PoisonError};

use rampart_host::Cx;
pub(crate) use rampart_store::EVERYONE;
use rampart_store::{Answer, Profile, Query};

use super::Jobs;
use crate::Survival;

const RETRY_TICKS: u64 = 20;
const REREAD_TICKS: u64 = 1200;

#[derive(Default)]
pub(super) struct Common {
    pub(super) profile: Profile,
    is_read: bool,
}

impl Survival {
    pub(crate) fn start_jobs(&mut self, cx: &mut Cx) {
        self.jobs.convert_copies(cx);
        if let Ok(profile) = cx.store.loader().load(EVERYONE) {
            super::switching::warn_of_unfinished(&profile);
            self.read_curve(cx);
            self.adopt_common(cx, profile);
        }
    }

    fn adopt_common(&mut self, cx: &mut Cx, profile: Profile) {
        self.follow_curve(cx, &profile);
        self.jobs.common = Common {
            profile,
            is_read: true,
        };
        self.jobs.review_all_boosts(cx);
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
