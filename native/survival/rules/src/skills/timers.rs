//! One player's running active and cooldowns, as deadlines that outlast a logout.

use std::collections::BTreeMap;

use super::skill::{Figure, Skill};
use super::skill_table::{Rank, SkillTable};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Active {
    pub skill: Skill,
    /// Fixed at arming, whichever item is held later.
    pub rank: u8,
    pub ends_at: i64,
}

/// Times are milliseconds since 1970.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Timers {
    active: Option<Active>,
    ready_at: BTreeMap<Skill, i64>,
}

/// What is saved of one skill. `rank` and `ends_at` are 0 unless its effect is running.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deadlines {
    pub rank: u8,
    pub ends_at: i64,
    pub ready_at: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArmingRefusal {
    AlreadyActive,
    OtherActive(Skill),
    Recharging { seconds: i64 },
}

impl Deadlines {
    /// As far ahead of `now` as they were of `seen_at`, if the clock has gone back since then.
    pub fn following_clock(self, seen_at: i64, now: i64) -> Self {
        let earlier = |deadline: i64| (deadline - (seen_at - now).max(0)).max(0);
        Self {
            ends_at: earlier(self.ends_at),
            ready_at: earlier(self.ready_at),
            ..self
        }
    }

    /// No later than a fresh arming would make them, for deadlines of which nothing says by what
    /// clock they were set.
    pub fn capped(self, table: &SkillTable, skill: Skill, now: i64) -> Self {
        let millis = |rank, figure| table.at(skill, rank).millis(figure);
        let ranks = match self.rank {
            0 => 1..=table.rank_count(skill),
            rank => rank..=rank,
        };
        let cooldown = ranks
            .map(|rank| millis(rank, Figure::CooldownSeconds))
            .max();
        let ends_at = self.ends_at.min(now + millis(self.rank, Figure::Seconds));
        Self {
            ends_at,
            ready_at: self.ready_at.min(ends_at.max(now) + cooldown.unwrap_or(0)),
            ..self
        }
    }
}

impl Active {
    pub fn seconds_left(&self, now: i64) -> i64 {
        seconds_until(self.ends_at, now)
    }
}

impl Timers {
    /// Starts an effect. With `replace`, it ends another that runs, which is returned.
    pub fn arm(
        &mut self,
        (skill, rank): (Skill, u8),
        figures: Rank<'_>,
        now: i64,
        replace: bool,
    ) -> Result<Option<Skill>, ArmingRefusal> {
        match (self.active(now), self.cooldown_seconds(skill, now)) {
            (Some(active), _) if active.skill == skill => return Err(ArmingRefusal::AlreadyActive),
            (Some(active), _) if !replace => return Err(ArmingRefusal::OtherActive(active.skill)),
            (_, seconds @ 1..) => return Err(ArmingRefusal::Recharging { seconds }),
            _ => {}
        }
        let replaced = self.interrupt(now);
        let ends_at = now + figures.millis(Figure::Seconds);
        self.active = Some(Active {
            skill,
            rank,
            ends_at,
        });
        self.ready_at
            .insert(skill, ends_at + figures.millis(Figure::CooldownSeconds));
        Ok(replaced)
    }

    pub fn active(&self, now: i64) -> Option<Active> {
        self.active.filter(|active| now < active.ends_at)
    }

    /// The seconds until `skill` can be armed again, rounded up.
    pub fn cooldown_seconds(&self, skill: Skill, now: i64) -> i64 {
        self.ready_at
            .get(&skill)
            .map_or(0, |&ready_at| seconds_until(ready_at, now))
    }

    /// Ends the running effect early, so that its cooldown starts now.
    pub fn interrupt(&mut self, now: i64) -> Option<Skill> {
        let active = self.active(now)?;
        self.active = None;
        *self.ready_at.entry(active.skill).or_insert(active.ends_at) -= active.ends_at - now;
        Some(active.skill)
    }

    /// Forgets an effect whose time is up, and names it once.
    pub fn take_ended(&mut self, now: i64) -> Option<Skill> {
        self.active
            .take_if(|active| active.ends_at <= now)
            .map(|active| active.skill)
    }

    /// Forgets a cooldown that is over, and names its skill once.
    pub fn take_ready(&mut self, now: i64) -> Option<Skill> {
        let (&skill, _) = self
            .ready_at
            .iter()
            .find(|(_, ready_at)| **ready_at <= now)?;
        self.ready_at.remove(&skill);
        Some(skill)
    }

    pub fn deadlines(&self, skill: Skill) -> Deadlines {
        let active = self.active.filter(|active| active.skill == skill);
        let (rank, ends_at) = active.map_or((0, 0), |active| (active.rank, active.ends_at));
        Deadlines {
            rank,
            ends_at,
            ready_at: self.ready_at.get(&skill).copied().unwrap_or(0),
        }
    }

    /// Takes up saved deadlines, unless they are past or no later than those already known.
    pub fn restore(&mut self, skill: Skill, saved: Deadlines, now: i64) {
        let Deadlines {
            rank,
            ends_at,
            ready_at,
        } = saved;
        if ready_at > now.max(self.deadlines(skill).ready_at) {
            self.ready_at.insert(skill, ready_at);
            if ends_at > now && self.active(now).is_none() {
                self.active = Some(Active {
                    skill,
                    rank,
                    ends_at,
                });
            }
        }
    }

    pub fn is_idle(&self) -> bool {
        self.active.is_none() && self.ready_at.is_empty()
    }
}

fn seconds_until(deadline: i64, now: i64) -> i64 {
    ((deadline - now).max(0) + 999) / 1000
}
