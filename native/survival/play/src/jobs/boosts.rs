//! Boosts for everyone or one player, and telling players what runs.

use std::ops::Bound;

use rampart_host::{Cx, Text, text};
use rampart_protocol::Uuid;
use rampart_store::Profile;
use rampart_survival::jobs::{Boost, boost_factor};

use super::{EVERYONE, Jobs, wording};

/// Followed by a factor in hundredths, it names the counter of the time at which that boost ends.
const COUNTER_PREFIX: &str = "jobs.boost.";
const REVIEW_TICKS: u64 = 20;

/// The boosts in the profile of a player, or of [`EVERYONE`], that have not ended.
fn running(profile: &Profile, owner: Uuid, now_ms: i64) -> impl Iterator<Item = Boost> {
    let from = (Bound::Included(COUNTER_PREFIX), Bound::Unbounded);
    let counters = profile.counters.range::<str, _>(from);
    let boosts = counters.map_while(move |(key, &ends_ms)| {
        Some(Boost {
            is_for_all: owner == EVERYONE,
            factor: key.strip_prefix(COUNTER_PREFIX)?.parse::<f64>().ok()? / 100.0,
            ends_ms,
        })
    });
    boosts.filter(move |it| it.ends_ms > now_ms)
}

impl Jobs {
    pub(crate) fn common_profile(&self) -> Profile {
        self.common.profile.clone()
    }

    /// `owner` is a player or [`EVERYONE`]. A running boost of the same factor gets longer.
    pub(crate) fn start_boost(
        &mut self,
        cx: &mut Cx,
        (owner, profile): (Uuid, &Profile),
        factor: f64,
        duration_ms: i64,
    ) -> Boost {
        let factor = (factor * 100.0).round() / 100.0;
        let same = running(profile, owner, cx.now_ms()).find(|it| it.factor == factor);
        let boost = Boost {
            is_for_all: owner == EVERYONE,
            factor,
            ends_ms: same.map_or(cx.now_ms(), |it| it.ends_ms) + duration_ms,
        };
        self.store_boost(cx, owner, boost);
        self.review_all_boosts(cx);
        boost
    }

    /// Gives how many there were.
    pub(crate) fn end_boosts(&mut self, cx: &mut Cx, (owner, profile): (Uuid, &Profile)) -> usize {
        let boosts = Vec::from_iter(running(profile, owner, cx.now_ms()));
        for &boost in &boosts {
            self.store_boost(
                cx,
                owner,
                Boost {
                    ends_ms: 0,
                    ..boost
                },
            );
        }
        self.review_all_boosts(cx);
        boosts.len()
    }

    fn store_boost(&mut self, cx: &mut Cx, owner: Uuid, boost: Boost) {
        let key = format!("{COUNTER_PREFIX}{}", (boost.factor * 100.0).round());
        cx.set_counter(owner, &key, boost.ends_ms);
        if owner == EVERYONE {
            self.common.profile.counters.insert(key, boost.ends_ms);
        }
    }

    /// Those for everyone, and then a player's own.
    pub(crate) fn boosts_in(&self, cx: &Cx, own: Option<(Uuid, &Profile)>) -> Vec<Boost> {
        let owners = [(EVERYONE, &self.common.profile)].into_iter().chain(own);
        let boosts = owners.flat_map(|(owner, profile)| running(profile, owner, cx.now_ms()));
        boosts.collect()
    }

    pub(super) fn boost_factor(&self, cx: &Cx, player: Uuid) -> f64 {
        let boosts = self.boosts.get(&player);
        boosts.map_or(1.0, |boosts| boost_factor(boosts, cx.now_ms()))
    }

    /// A line for each boost and multiplier that counts for an online player.
    pub(crate) fn factor_lines(&self, cx: &Cx, player: Uuid) -> Vec<Text> {
        let boosts = self.boosts.get(&player).into_iter().flatten();
        let mut lines = Vec::from_iter(boosts.map(|boost| wording::boost(cx, boost)));
        for (key, factor) in [
            (
                "jobs.boost.rank",
                self.multipliers.by_permission(cx, player),
            ),
            ("jobs.boost.world", self.multipliers.by_world(cx, player)),
        ] {
            lines.extend((factor != 1.0).then(|| text!(key, factor = factor)));
        }
        if lines.len() > 1 {
            let factor = wording::rounded(self.factor(cx, player));
            lines.push(text!("jobs.boost.total", factor = factor));
        }
        lines
    }

    pub(super) fn review_all_boosts(&mut self, cx: &mut Cx) {
        for player in Vec::from_iter(cx.players().map(|(player, _)| player)) {
            self.review_boosts(cx, player);
        }
    }

    /// Tells a player of each boost that has begun, changed or ended since they were last told.
    pub(super) fn review_boosts(&mut self, cx: &mut Cx, player: Uuid) {
        let own = cx.player(player).map(|it| (player, &it.profile));
        let mut boosts = self.boosts_in(cx, own);
        boosts.retain(|_| self.switch.is_on);
        let told = self.boosts.swap_remove(&player).unwrap_or_default();
        for old in &told {
            if !boosts
                .iter()
                .any(|it| (it.is_for_all, it.factor) == (old.is_for_all, old.factor))
            {
                cx.tell(player, &text!("jobs.boost.ended", factor = old.factor));
            }
        }
        for boost in boosts.iter().filter(|it| !told.contains(it)) {
            cx.tell(player, &wording::boost(cx, boost));
        }
        if boosts != told {
            self.reword_bar(player);
        }
        publish(cx, player, &boosts);
        if !boosts.is_empty() {
            self.boosts.insert(player, boosts);
        }
    }

    pub(super) fn count_boosts_down(&mut self, cx: &mut Cx) {
        if !cx.tick().is_multiple_of(REVIEW_TICKS) {
            return;
        }
        for (&player, boosts) in &self.boosts {
            publish(cx, player, boosts);
        }
        if self
            .boosts
            .values()
            .flatten()
            .any(|it| it.ends_ms <= cx.now_ms())
        {
            self.review_all_boosts(cx);
        }
    }
}

fn publish(cx: &Cx, player: Uuid, boosts: &[Boost]) {
    let factor = wording::rounded(boost_factor(boosts, cx.now_ms()));
    let first_end = boosts.iter().map(|it| it.ends_ms).min();
    let seconds = first_end.map_or(0, |it| (it - cx.now_ms()).max(0) / 1000);
    cx.view.publish(player, "job_boost", factor);
    cx.view.publish(player, "job_boost_seconds", seconds);
}
