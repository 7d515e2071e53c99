//! The placeholders of jobs: each player's standing, and the leaderboards.

use std::cmp::Reverse;
use std::fmt::Display;

use rampart_host::Cx;
use rampart_items::Job;
use rampart_protocol::Uuid;
use rampart_store::{Answer, Query, Ranked};

use super::Jobs;
use super::common::query_all;
use crate::Survival;

pub(crate) const LEADER_COUNT: u32 = 10;
const LEADERS_PERIOD_TICKS: u64 = 1200;

const LEADER_VALUES: [&str; 3] = ["name", "level", "xp"];

impl Jobs {
    pub(crate) fn publish_all(&self, cx: &Cx, player: Uuid) {
        for &job in self.levels.jobs() {
            self.publish(cx, player, job);
        }
    }

    pub(super) fn unpublish(&self, cx: &Cx, job: Job) {
        for key in &self.levels.keys(job).placeholders {
            cx.view.withdraw(key);
        }
        for place in 1..=LEADER_COUNT as usize {
            for name in LEADER_VALUES {
                cx.view.withdraw(&leader_key(job, place, name));
            }
        }
    }

    pub(crate) fn publish(&self, cx: &Cx, player: Uuid, job: Job) {
        let Some(profile) = cx.player(player).map(|it| &it.profile) else {
            return;
        };
        let (curve, total) = (self.table().curve, self.levels.xp(profile, job));
        let (at, joined) = (curve.progress(total), self.levels.has_joined(profile, job));
        let levels = self
            .levels
            .jobs()
            .iter()
            .map(|&job| u32::from(curve.level(self.levels.xp(profile, job))));
        let values: [&dyn Display; 5] = [&at.level, &at.earned, &at.needed, &total, &joined];
        for (key, value) in self.levels.keys(job).placeholders.iter().zip(values) {
            cx.view.publish(player, key, value);
        }
        cx.view.publish(player, "job_levels", levels.sum::<u32>());
    }

    /// All that a gain within a level changes.
    pub(super) fn publish_xp(&self, cx: &Cx, player: Uuid, job: Job, (total, earned): (i64, i64)) {
        let [_, xp, _, xp_total, _] = &self.levels.keys(job).placeholders;
        cx.view.publish(player, xp, earned);
        cx.view.publish(player, xp_total, total);
    }

    pub(crate) fn refresh_leaders(&mut self, cx: &mut Cx) {
        let write_count = Some(cx.store.write_count());
        let may_differ = cx.store.is_shared() || self.leaders_write_count != write_count;
        if cx.tick() % LEADERS_PERIOD_TICKS != 1 || !may_differ {
            return;
        }
        self.leaders_write_count = write_count;
        self.publish_leaders(cx);
    }

    pub(super) fn publish_leaders(&self, cx: &mut Cx) {
        for &job in self.levels.jobs() {
            self.with_leaders(cx, (job, LEADER_COUNT), move |jobs, cx, rows| {
                let Some(rows) = rows.filter(|_| jobs.levels.jobs().contains(&job)) else {
                    return;
                };
                for place in 1..=LEADER_COUNT as usize {
                    let values = rows.get(place - 1).map(|row| {
                        let level = jobs.table().level(row.value);
                        [row.name.clone(), level.to_string(), row.value.to_string()]
                    });
                    for (name, value) in LEADER_VALUES.iter().zip(values.unwrap_or_default()) {
                        cx.view
                            .publish_for_all(&leader_key(job, place, name), value);
                    }
                }
            });
        }
    }

    /// Goes on with a job's best players and their XP, or `None` if the store fails.
    pub(crate) fn with_leaders(
        &self,
        cx: &mut Cx,
        (job, count): (Job, u32),
        then: impl FnOnce(&Self, &mut Cx, Option<Vec<Ranked>>) + Send + 'static,
    ) {
        let key = self.levels.keys(job).points.clone();
        let query = Query::TopCounters { key, count };
        cx.query(
            query,
            move |Survival { jobs, .. }, cx, answer| match answer {
                Answer::TopCounters(rows) if jobs.levels.scale().is_plain() => {
                    then(jobs, cx, Some(rows))
                }
                Answer::TopCounters(rows) => {
                    let queries = rows.iter().map(|row| Query::Profile(row.player)).collect();
                    query_all(cx, queries, move |Survival { jobs, .. }, cx, profiles| {
                        then(jobs, cx, jobs.rescaled(job, rows, &profiles));
                    });
                }
                _ => then(jobs, cx, None),
            },
        );
    }

    /// A board has only whole stored points, and the players' profiles have the rest.
    fn rescaled(
        &self,
        job: Job,
        mut rows: Vec<Ranked>,
        profiles: &[Answer],
    ) -> Option<Vec<Ranked>> {
        self.table().expect(job).ok()?;
        for (row, answer) in rows.iter_mut().zip(profiles) {
            let Answer::Profile(Some((_, profile))) = answer else {
                return None;
            };
            row.value = self.levels.xp(profile, job);
        }
        rows.sort_by_key(|row| Reverse(row.value));
        Some(rows)
    }
}

fn leader_key(job: Job, place: usize, name: &str) -> String {
    format!("job_{}_top_{place}_{name}", job.id())
}
