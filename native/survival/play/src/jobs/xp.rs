//! Reading and writing a player's XP. Every total here is under the curve in force: only this file
//! knows how it is stored.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rampart_host::Cx;
use rampart_items::Job;
use rampart_protocol::Uuid;
use rampart_store::Profile;
use rampart_survival::jobs::{Scale, StoredCurve, StoredXp};

use super::JobLevels;

/// The database's curve, once it has told. Every feature's copy of the levels shares it.
#[derive(Debug, Clone, Default)]
pub(super) struct CurveCell(Arc<AtomicU64>);

impl CurveCell {
    /// No curve is all zeroes.
    pub(super) fn get(&self) -> Option<StoredCurve> {
        let bits = self.0.load(Ordering::Relaxed);
        let (base, per_level) = ((bits >> 32) as u32, bits as u32);
        (bits != 0).then_some(StoredCurve { base, per_level })
    }

    pub(super) fn set(&self, curve: Option<StoredCurve>) {
        let bits = curve.map_or(0, |it| u64::from(it.base) << 32 | u64::from(it.per_level));
        self.0.store(bits, Ordering::Relaxed);
    }
}

impl JobLevels {
    /// False until the database has said by which curve it counts. Until then no level is sure, so
    /// none may be set or rewarded.
    pub(crate) fn are_sure(&self) -> bool {
        self.stored_curve.get().is_some()
    }

    pub(super) fn scale(&self) -> Scale {
        Scale {
            stored: self.stored_curve.get().unwrap_or(StoredCurve::STANDARD),
            current: self.table.curve,
        }
    }

    fn stored(&self, profile: &Profile, job: Job) -> StoredXp {
        let keys = self.keys(job);
        let points = profile.counter(&keys.points);
        let parts = match self.scale().is_plain() {
            true => 0,
            false => profile.counter(&keys.parts),
        };
        StoredXp { points, parts }
    }

    /// All the XP that a player has in a job.
    pub(crate) fn xp(&self, profile: &Profile, job: Job) -> i64 {
        self.scale().total(self.stored(profile, job))
    }

    /// The same for an online player, or 0.
    pub(crate) fn xp_of(&self, cx: &Cx, player: Uuid, job: Job) -> i64 {
        cx.player(player).map_or(0, |it| self.xp(&it.profile, job))
    }

    /// Replaces the XP of a player, who may be offline, whatever other servers add meanwhile.
    pub(crate) fn set_xp(&self, cx: &mut Cx, player: Uuid, job: Job, total: i64) {
        let (keys, xp) = (self.keys(job), self.scale().store(total));
        cx.set_counter(player, &keys.points, xp.points);
        cx.set_counter(player, &keys.parts, xp.parts);
    }

    /// The counters that [`Self::xp`] reads, of every job.
    pub(super) fn xp_keys(&self) -> Vec<String> {
        let keys = self.jobs().iter().map(|&job| self.keys(job));
        keys.flat_map(|it| [it.points.clone(), it.parts.clone()])
            .collect()
    }

    /// Lifts a player, who may be anywhere, to a level that they lack, without its rewards.
    pub(super) fn raise_level(&self, cx: &mut Cx, player: Uuid, job: Job, level: u16) {
        // A level begins at a whole stored point.
        let xp = self.scale().store(self.table.curve.total_for(level));
        cx.raise_counter(player, &self.keys(job).rewarded, level.into());
        cx.raise_counter(player, &self.keys(job).points, xp.points);
    }

    /// Takes a player from the XP in their `profile` to `total`, by an addition.
    pub(crate) fn move_xp(
        &self,
        cx: &mut Cx,
        (player, profile): (Uuid, &Profile),
        job: Job,
        total: i64,
    ) {
        if total != self.xp(profile, job) {
            self.add_difference(cx, player, job, (self.stored(profile, job), total));
        }
    }

    /// Adds to an online player's XP, up to the last level. Gives what it added, and the total.
    pub(super) fn gain_xp(&self, cx: &mut Cx, player: Uuid, job: Job, xp: i64) -> (i64, i64) {
        let Some(online) = cx.player(player) else {
            return (0, 0);
        };
        let (scale, stored) = (self.scale(), self.stored(&online.profile, job));
        let before = scale.total(stored);
        let gained = (scale.current.total_max() - before).clamp(0, xp);
        // What XP is worth in stored points depends on the level.
        let can_store = scale.is_plain() || (online.profile_loaded && self.are_sure());
        match gained {
            0 => {}
            _ if can_store => self.add_difference(cx, player, job, (stored, before + gained)),
            _ => cx.add_to_counter(player, &self.keys(job).waiting, gained),
        }
        (gained, before + gained)
    }

    /// Counts what an online player earned during an outage, once their level is known.
    pub(super) fn settle_waiting_xp(&self, cx: &mut Cx, player: Uuid) {
        if !self.are_sure() || !cx.player(player).is_some_and(|it| it.profile_loaded) {
            return;
        }
        for &job in self.jobs() {
            let key = &self.keys(job).waiting;
            if let xp @ 1.. = cx.counter(player, key) {
                cx.add_to_counter(player, key, -xp);
                self.gain_xp(cx, player, job, xp);
            }
        }
    }

    fn add_difference(&self, cx: &mut Cx, player: Uuid, job: Job, (from, total): (StoredXp, i64)) {
        let (keys, to) = (self.keys(job), self.scale().store(total));
        if to.points != from.points {
            cx.add_to_counter(player, &keys.points, to.points - from.points);
        }
        if to.parts != from.parts {
            cx.add_to_counter(player, &keys.parts, to.parts - from.parts);
        }
    }
}
