//! Keeps the spots where each player has worked, and tells them when one pays less.

use rampart_host::{ByPlayer, Cx, text};
use rampart_protocol::{BlockBroken, BlockPos, BreakBlock, Place, PlayMode, Uuid};
use rampart_survival::jobs::{Gaze, JobAction, Origin, Spots, Work, can_regrow};

use super::{Jobs, is_working};

const SPOTS_FACT: &str = "jobs.spots";
const SAVE_TICKS: u64 = 200;

/// A reason is given again after five minutes.
const REMINDER_TICKS: u64 = 6000;

#[derive(Default)]
pub(super) struct Farms(ByPlayer<Record>);

#[derive(Default)]
struct Record {
    spots: Spots,
    /// Their stored spots are from a newer release, and are left alone.
    is_unreadable: bool,
    /// Where they stood and looked at their last catch.
    pose: Option<Place>,
    gaze: Gaze,
    /// Whether they have been told that placed blocks earn nothing.
    knows_of_placed: bool,
    /// What its spot took off the last block that they broke themselves.
    lost_share: f64,
    /// The reasons that were given, each with its tick.
    told: Vec<(&'static str, u64)>,
}

/// The part of its full pay that an action earns.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Share(pub(super) f64);

impl Share {
    pub(crate) const FULL: Self = Self(1.0);
    pub(crate) const NONE: Self = Self(0.0);

    /// For what cannot be split, such as a point of mastery or the roll for a find.
    pub(crate) fn comes_up(self, cx: &mut Cx) -> bool {
        self == Self::FULL || cx.chance(self.0)
    }
}

impl Farms {
    pub(super) fn catch_up(&mut self, cx: &Cx, player: Uuid) {
        if let Some(text) = cx.fact(player, SPOTS_FACT) {
            let record = self.0.entry(player).or_default();
            record.is_unreadable = !record.spots.restore(text);
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Cx) {
        if cx.tick().is_multiple_of(SAVE_TICKS) {
            self.save_all(cx);
        }
    }

    pub(super) fn save_all(&mut self, cx: &mut Cx) {
        for (&player, record) in &mut self.0 {
            record.save(cx, player);
        }
    }

    pub(super) fn forget(&mut self, cx: &mut Cx, player: Uuid) {
        if let Some(mut record) = self.0.swap_remove(&player) {
            record.save(cx, player);
        }
    }
}

impl Record {
    /// Not before the profile is there, since this would replace the spots that it has.
    fn save(&mut self, cx: &mut Cx, player: Uuid) {
        if !self.is_unreadable
            && cx.player(player).is_some_and(|it| it.profile_loaded)
            && let Some(text) = self.spots.take_news()
        {
            cx.set_fact(player, SPOTS_FACT, Some(text));
        }
    }
}

impl Jobs {
    /// Counts an action on a spot of the event's world, and gives what it is worth there.
    pub(crate) fn work_at(
        &mut self,
        cx: &mut Cx,
        worker: (Uuid, PlayMode),
        action: JobAction,
        at: BlockPos,
    ) -> Share {
        self.count(cx, worker, (action, at), 1.0)
    }

    /// What the next action there would be worth, for what comes before it is counted.
    pub(crate) fn share_at(&self, cx: &Cx, player: Uuid, action: JobAction, at: BlockPos) -> Share {
        let share = |it: &Record| it.spots.share(self.table().farms(), &work(cx, action, at));
        Share(self.farms.0.get(&player).map_or(1.0, share))
    }

    /// The same for a broken block. Those that a skill breaks are worth what the player's own was.
    pub(crate) fn work_on_block(
        &mut self,
        cx: &mut Cx,
        event: &BlockBroken,
        origin: Origin,
    ) -> Share {
        let (player, block) = (event.player, &event.block);
        let action = match origin {
            Origin::RipeCrop => JobAction::Harvest,
            Origin::Natural if can_regrow(&block.block) => JobAction::Break,
            Origin::Placed => {
                self.note_taking_up(cx, (player, event.mode), block);
                self.explain_placed(cx, event);
                return Share::FULL;
            }
            _ => return Share::FULL,
        };
        if cx.caused_by::<BreakBlock>() {
            return Share(1.0 - self.farms.0.get(&player).map_or(0.0, |it| it.lost_share));
        }
        let worker = (player, event.mode);
        // These spots are single blocks, so a ride past enough of them would never spend one.
        let record = self.farms.0.get_mut(&player);
        let share = if record.is_none_or(|it| it.gaze.attends(self.levels.table.farms())) {
            self.work_at(cx, worker, action, block.at)
        } else {
            self.explain_unpaid(cx, worker, (action, &block.block), "idle");
            Share::NONE
        };
        self.farms
            .0
            .entry(player)
            .and_modify(|it| it.lost_share = 1.0 - share.0);
        share
    }

    /// Once a visit, since a builder breaks such blocks all the time.
    fn explain_placed(&mut self, cx: &mut Cx, event: &BlockBroken) {
        let (player, deed) = (event.player, (JobAction::Break, &*event.block.block));
        if !(self.farms.0.get(&player)).is_some_and(|it| it.knows_of_placed)
            && self.would_pay(cx, (player, event.mode), deed)
        {
            self.farms.0.entry(player).or_default().knows_of_placed = true;
            cx.tell(player, &text!("jobs.unpaid.placed"));
        }
    }

    pub(crate) fn note_gaze(&mut self, player: Uuid, place: &Place, period_ticks: u64) {
        if let Some(record) = self.farms.0.get_mut(&player) {
            record.gaze.note(place.pitch.into(), period_ticks);
        }
    }

    pub(crate) fn fish_at(&mut self, cx: &mut Cx, worker: (Uuid, PlayMode), pose: Place) -> Share {
        let (at, last) = (
            pose.block(),
            &mut self.farms.0.entry(worker.0).or_default().pose,
        );
        let weight = match last.replace(pose.clone()) == Some(pose) {
            true => self.table().farms().idle_catch_weight,
            false => 1.0,
        };
        self.count(cx, worker, (JobAction::Catch, at), weight)
    }

    fn count(
        &mut self,
        cx: &mut Cx,
        (player, mode): (Uuid, PlayMode),
        (action, at): (JobAction, BlockPos),
        weight: f64,
    ) -> Share {
        if !is_working(mode) || cx.player(player).is_none() {
            return Share::FULL;
        }
        let spots = &mut self.farms.0.entry(player).or_default().spots;
        let share = spots.count(self.levels.table.farms(), &work(cx, action, at), weight);
        if share < 1.0 {
            self.explain(cx, player, action.id());
        }
        Share(share)
    }

    /// Says why work pays less or nothing, unless that was just said. `reason` ends the text's key.
    pub(super) fn explain(&mut self, cx: &mut Cx, player: Uuid, reason: &'static str) {
        let told = &mut self.farms.0.entry(player).or_default().told;
        told.retain(|&(_, tick)| cx.tick() < tick + REMINDER_TICKS);
        if told.iter().all(|it| it.0 != reason) {
            told.push((reason, cx.tick()));
            cx.tell(player, &text!(format!("jobs.unpaid.{reason}")));
        }
    }
}

fn work(cx: &Cx, action: JobAction, at: BlockPos) -> Work<'_> {
    Work {
        action,
        world: cx.world(),
        at,
        now_ms: cx.now_ms(),
    }
}
