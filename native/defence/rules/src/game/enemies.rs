//! The living enemies, in parallel arrays. None is touched in a tick in which it only walks on.

use super::bits::TimerWheel;
use super::index::Index;
use super::motion::{Area, Leg, Motion};
use super::stalling::Setbacks;
use crate::geometry::SQUARE_UNITS;
use crate::{Element, EnemyId, Field, Grid, Group, Point, Prey, SQUARE_BLOCKS, Square, prefetch};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Gait {
    #[default]
    Walking,
    Flying,
    /// On the ground, and through towers.
    Enraged,
}

/// What a hit or a turn reads and writes, in half a cache line.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Vitals {
    pub(super) health: f64,
    pub(super) armour: f64,
    /// The last tick in which it walks slowly.
    pub(super) slow_until: u32,
    pub(super) group: u16,
    pub(super) slow_percent: u8,
    pub(super) element: Element,
    pub(super) resist: bool,
    pub(super) gait: Gait,
    leg: Leg,
}

impl Vitals {
    #[inline]
    pub(super) fn heeds_towers(&self) -> bool {
        self.gait == Gait::Walking
    }
}

/// What offspring take over from a splitter.
pub(super) struct Remains {
    vitals: Vitals,
    setbacks: Setbacks,
    gap: i32,
}

#[derive(Debug, Clone)]
pub(super) struct Enemies {
    /// The tick whose walking is done.
    pub(super) now: u32,
    pub(super) vitals: Vec<Vitals>,
    pub(super) motions: Vec<Motion>,
    pub(super) setbacks: Vec<Setbacks>,
    /// The hits that each still stops.
    pub(super) shields: Vec<u16>,
    /// Of those that stop the goal's clock.
    pub(super) stalled_count: u32,
    /// 0 in a free slot.
    numbers: Vec<u32>,
    /// By group, in units a tick.
    full_speeds: Vec<i32>,
    free: Vec<u16>,
    /// Rings at the end of a leg or of a slow.
    pub(super) wheel: TimerWheel,
    index: Index,
    last_line: [usize; 2],
    air_height: f64,
    /// Since the board was last empty. Without any, a search leaves the vitals alone.
    has_had_fliers: bool,
    spawned_count: u32,
}

impl Enemies {
    pub(super) fn new(grid: &Grid, air_height: f64) -> Self {
        let sides = [grid.columns(), grid.rows()].map(|side| side as usize);
        Self {
            now: 0,
            vitals: Vec::new(),
            motions: Vec::new(),
            setbacks: Vec::new(),
            shields: Vec::new(),
            stalled_count: 0,
            numbers: Vec::new(),
            full_speeds: Vec::new(),
            free: Vec::new(),
            wheel: TimerWheel::default(),
            index: Index::new(grid),
            last_line: sides.map(|side| side - 1),
            air_height,
            has_had_fliers: false,
            spawned_count: 0,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.vitals.len() - self.free.len()
    }

    #[inline]
    pub(super) fn id(&self, slot: usize) -> EnemyId {
        EnemyId {
            number: self.numbers[slot],
            slot: slot as u16,
        }
    }

    #[inline]
    pub(super) fn is_alive(&self, id: EnemyId) -> bool {
        self.numbers.get(usize::from(id.slot)) == Some(&id.number)
    }

    #[inline]
    pub(super) fn is_free(&self, slot: usize) -> bool {
        self.numbers[slot] == 0
    }

    #[inline]
    pub(super) fn prefetch(&self, part: u64) {
        match part {
            0 => self.index.prefetch(),
            1 => prefetch(&*self.vitals),
            _ => {
                self.wheel.prefetch(self.now + 1);
                prefetch(&*self.motions);
                prefetch(&*self.numbers);
                prefetch(&*self.full_speeds);
            }
        }
    }

    pub(super) fn living(&self) -> impl Iterator<Item = usize> {
        (0..self.vitals.len()).filter(|&slot| self.numbers[slot] != 0)
    }

    /// Of its feet.
    #[inline]
    pub(super) fn position(&self, slot: usize) -> Point {
        let [x, z] = self.motions[slot].at(self.now);
        let air = self.has_had_fliers && self.vitals[slot].gait == Gait::Flying;
        Point::new(x, if air { self.air_height } else { 0.0 }, z)
    }

    pub(super) fn direction(&self, slot: usize) -> [i32; 2] {
        self.vitals[slot].leg.direction()
    }

    /// The squares on which enemies stand that heed towers.
    pub(super) fn ground_squares(&self) -> impl Iterator<Item = Square> {
        let walking = self
            .living()
            .filter(|&slot| self.vitals[slot].heeds_towers());
        walking.map(|slot| self.motions[slot].square_at(self.now))
    }

    pub(super) fn units_to_castle(&self, slot: usize, field: &Field) -> i64 {
        let leg = self.vitals[slot].leg;
        let squares = field.steps(leg.end()).unwrap_or_default();
        i64::from(squares) * i64::from(SQUARE_UNITS) + i64::from(self.gap(slot))
    }

    /// Visits all prey within `radius` of `centre`, with its squared distance, in the order of
    /// their spawning.
    #[inline]
    pub(super) fn within(
        &self,
        centre: Point,
        radius: f64,
        prey: Prey,
        mut visit: impl FnMut(usize, f64),
    ) {
        self.around(centre, radius, prey, |slot, distance_squared| {
            if distance_squared <= radius * radius {
                visit(slot, distance_squared);
            }
        });
    }

    /// The earliest to spawn of the prey within `radius` that `accept` takes.
    #[inline]
    pub(super) fn first_within(
        &self,
        centre: Point,
        radius: f64,
        prey: Prey,
        accept: impl Fn(usize) -> bool,
    ) -> Option<EnemyId> {
        let is_within = |slot| {
            self.is_prey(slot, prey)
                && accept(slot)
                && centre.distance_squared(self.position(slot)) <= radius * radius
        };
        let slot = self.index.find(self.area(centre, radius), is_within)?;
        Some(self.id(slot))
    }

    /// As [`Self::within`], with some that are a little further.
    #[inline]
    pub(super) fn around(
        &self,
        centre: Point,
        radius: f64,
        prey: Prey,
        mut visit: impl FnMut(usize, f64),
    ) {
        self.index.find(self.area(centre, radius), |slot| {
            if self.is_prey(slot, prey) {
                visit(slot, centre.distance_squared(self.position(slot)));
            }
            false
        });
    }

    #[inline]
    fn is_prey(&self, slot: usize, prey: Prey) -> bool {
        prey == Prey::All || prey.includes(self.vitals[slot].gait == Gait::Flying)
    }

    /// The squares that a circle touches.
    #[inline]
    fn area(&self, centre: Point, radius: f64) -> Area {
        let lines = |middle: f64, last: usize| {
            let line = |blocks: f64| (blocks * (1.0 / f64::from(SQUARE_BLOCKS))) as i32;
            // A hair wider than the radius, so that rounding cannot lose a line.
            let edges = [middle - radius - 0.001, middle + radius + 0.001];
            edges.map(|edge| (line(edge).max(0) as usize).min(last))
        };
        [
            lines(centre.x, self.last_line[0]),
            lines(centre.z, self.last_line[1]),
        ]
    }

    pub(super) fn spawn(
        &mut self,
        (group_index, group): (usize, &Group),
        at: Square,
        field: &Field,
    ) -> EnemyId {
        let gait = if group.entry.air {
            Gait::Flying
        } else {
            Gait::Walking
        };
        let slot = self.add((group_index, group), gait, Leg::new(at, at, [0, 0]));
        self.setbacks[slot] = Setbacks::none(at);
        self.walk_on(slot, field);
        self.id(slot)
    }

    /// Of the enemy that was just removed from this slot.
    pub(super) fn remains(&self, slot: usize) -> Remains {
        Remains {
            vitals: self.vitals[slot],
            setbacks: self.setbacks[slot],
            gap: self.gap(slot),
        }
    }

    /// It stands where the splitter fell for `wait_ticks`, so that it can be told from the others.
    pub(super) fn spawn_from(
        &mut self,
        group: (usize, &Group),
        remains: &Remains,
        wait_ticks: u32,
    ) -> EnemyId {
        let slot = self.add(group, remains.vitals.gait, remains.vitals.leg);
        self.setbacks[slot] = remains.setbacks;
        self.stalled_count += u32::from(remains.setbacks.stops_clock);
        let vitals = &mut self.vitals[slot];
        vitals.resist = remains.vitals.resist;
        if wait_ticks > 0 {
            (vitals.slow_percent, vitals.slow_until) = (100, self.now + wait_ticks);
        }
        self.set_out(slot, remains.gap);
        self.id(slot)
    }

    /// Gives its slot. It has yet to set out.
    fn add(&mut self, (group_index, group): (usize, &Group), gait: Gait, leg: Leg) -> usize {
        self.has_had_fliers = group.entry.air || self.has_had_fliers && self.count() > 0;
        if self.free.is_empty() {
            self.grow();
        }
        let slot = usize::from(self.free.pop().expect("room was just made"));
        self.spawned_count += 1;
        self.vitals[slot] = Vitals {
            health: group.health,
            armour: group.armour,
            slow_until: 0,
            group: group_index as u16,
            slow_percent: 0,
            element: group.entry.element,
            resist: group.entry.resist,
            gait,
            leg,
        };
        self.shields[slot] = group.entry.shield;
        let (numbers, vitals) = (&self.numbers, &self.vitals);
        self.index.add(slot, |other| {
            (numbers[other] != 0).then(|| vitals[other].leg)
        });
        self.index.toggle(slot, [self.vitals[slot].leg]);
        self.numbers[slot] = self.spawned_count;
        self.full_speeds
            .resize(self.full_speeds.len().max(group_index + 1), 0);
        self.full_speeds[group_index] = group.units_per_tick();
        slot
    }

    fn grow(&mut self) {
        let (old, new) = (self.vitals.len(), self.vitals.len() + 64);
        self.vitals.resize(new, Vitals::default());
        self.motions.resize(new, Motion::default());
        self.setbacks.resize(new, Setbacks::none(Square::new(0, 0)));
        self.shields.resize(new, 0);
        self.numbers.resize(new, 0);
        self.free.reserve(new);
        self.free.extend((old..new).rev().map(|slot| slot as u16));
        self.wheel.make_room(new);
        self.index.make_room(new);
    }

    pub(super) fn remove(&mut self, slot: usize) {
        self.index.toggle(slot, [self.vitals[slot].leg]);
        if self.stalled_count > 0 && self.setbacks[slot].stops_clock {
            self.stalled_count -= 1;
        }
        self.numbers[slot] = 0;
        self.free.push(slot as u16);
    }

    /// Takes the turns that are due and ends a slow that is over. False at the castle.
    pub(super) fn walk_on(&mut self, slot: usize, field: &Field) -> bool {
        let mut gap = self.gap(slot);
        while gap <= 0 {
            let Some((leg, length)) = self.vitals[slot].leg.next(field) else {
                return false;
            };
            self.set_leg(slot, leg);
            gap += length;
        }
        let vitals = &mut self.vitals[slot];
        if vitals.slow_until <= self.now {
            vitals.slow_percent = 0;
        }
        self.set_out(slot, gap);
        true
    }

    /// Whether the slow took hold: a weaker one neither replaces nor renews a stronger.
    pub(super) fn slow(&mut self, slot: usize, percent: u8, ticks: u32) -> bool {
        let vitals = &mut self.vitals[slot];
        if vitals.resist || percent < vitals.slow_percent {
            return false;
        }
        vitals.slow_until = self.now + ticks;
        if percent > vitals.slow_percent {
            vitals.slow_percent = percent;
            self.set_out(slot, self.gap(slot));
        }
        true
    }

    /// Puts an enemy on the paths of another field.
    pub(super) fn reroute(&mut self, slot: usize, field: &Field) {
        let motion = self.motions[slot];
        let place = motion.units_at(self.now);
        let leg = Leg::rejoining(field, motion.square_at(self.now), place);
        self.set_leg(slot, leg);
        self.set_out(slot, leg.gap(place));
        self.walk_on(slot, field);
    }

    pub(super) fn enrage(&mut self, slot: usize, open_field: &Field) {
        let vitals = &mut self.vitals[slot];
        (vitals.gait, vitals.resist, vitals.slow_percent) = (Gait::Enraged, true, 0);
        self.reroute(slot, open_field);
    }

    #[inline]
    fn gap(&self, slot: usize) -> i32 {
        let place = self.motions[slot].units_at(self.now);
        self.vitals[slot].leg.gap(place)
    }

    #[inline]
    fn set_leg(&mut self, slot: usize, leg: Leg) {
        let old = std::mem::replace(&mut self.vitals[slot].leg, leg);
        self.index.toggle(slot, [old, leg]);
    }

    /// Starts a new line `gap` short of the leg's end, and sets the alarm for where it ends.
    #[inline]
    fn set_out(&mut self, slot: usize, gap: i32) {
        let vitals = &self.vitals[slot];
        let full_speed = self.full_speeds[usize::from(vitals.group)];
        let kept_percent = i64::from(100 - vitals.slow_percent);
        let speed = (i64::from(full_speed) * kept_percent / 100) as i32;
        let velocity = vitals.leg.direction().map(|part| part * speed);
        self.motions[slot] = Motion::through(vitals.leg.place(gap), self.now, velocity);
        let ticks = (gap as u32).div_ceil(speed.max(1) as u32).max(1);
        let due = match vitals.slow_percent {
            0 => self.now + ticks,
            _ => vitals.slow_until.min(self.now + ticks),
        };
        self.wheel.set(self.now, due, slot);
    }
}
