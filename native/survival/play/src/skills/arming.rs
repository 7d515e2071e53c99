//! Choosing and arming an active, and its timers.

use rampart_host::{Cx, Text, text};
use rampart_protocol::{ResumeDigs, Uuid};
use rampart_survival::skills::{ArmingRefusal, Deadlines, ItemKind, Skill, Timers, Wielded};

use super::Skills;
use super::wording::{about, skill_name};
use crate::feedback::play_sound;
use crate::gear::Gear;

/// The profile counter with the last time at which the deadlines were known to be right.
const SEEN_AT: &str = "skills.seen_at";

/// The profile counters that hold a skill's [`Deadlines`].
fn counters(skill: Skill) -> [String; 3] {
    ["rank", "ends_at", "ready_at"].map(|name| format!("skills.{}.{name}", skill.id()))
}

fn choice_fact(kind: ItemKind) -> String {
    format!("skills.choice.{}", kind.id())
}

fn actives() -> impl Iterator<Item = Skill> {
    Skill::ALL.into_iter().filter(|skill| skill.is_active())
}

impl Skills {
    pub(crate) fn arm(&mut self, cx: &mut Cx, gear: &Gear, player: Uuid, held: &Wielded) {
        let ((choices, chosen), item) = (self.choices(cx, player, held), held.item);
        let Some(&skill) = choices.get(chosen) else {
            let advice = |skills: &Self, cx: &Cx| skills.describe(cx, player, item);
            return self.refuse(cx, player, (item, text!("skills.no_active")), advice);
        };
        let rank = match self.usable_rank(cx, player, held, skill) {
            Ok(rank) => rank,
            Err(obstacle) => {
                let reason = self.explain(&obstacle, item, skill);
                return self.refuse(cx, player, (item, reason), |skills, cx| {
                    skills.remedy(cx, (gear, player), &obstacle, (item, skill))
                });
            }
        };
        match self.try_arming(cx, player, (skill, rank)) {
            Ok(armed) => {
                cx.push(&ResumeDigs { player });
                self.say(cx, player, &armed);
                play_sound(cx, player, "block.beacon.power_select", (0.5, 1.6));
            }
            Err(refusal) => self.say(cx, player, &refusal),
        }
    }

    fn try_arming(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        (skill, rank): (Skill, u8),
    ) -> Result<Text, Text> {
        let (figures, now) = (self.rules.skills.at(skill, rank), cx.now_ms());
        let timers = &mut self.players.entry(player).or_default().timers;
        let replaced = match timers.arm((skill, rank), figures, now, self.settings.replace_active) {
            Ok(replaced) => replaced,
            Err(ArmingRefusal::AlreadyActive) => return Err(about("skills.already_active", skill)),
            Err(ArmingRefusal::OtherActive(other)) => {
                return Err(about("skills.other_active", other));
            }
            Err(ArmingRefusal::Recharging { seconds }) => {
                return Err(about("skills.recharging", skill).with("seconds", seconds));
            }
        };
        let seconds = timers
            .active(now)
            .map_or(0, |active| active.seconds_left(now));
        for skill in replaced.into_iter().chain([skill]) {
            save(cx, player, timers, skill);
        }
        if let Some(replaced) = replaced {
            self.ended(cx, player, replaced);
        }
        Ok(about("skills.armed", skill).with("seconds", seconds))
    }

    /// Chooses the item's next active, and tells whether it has several.
    pub(crate) fn choose_next(&mut self, cx: &mut Cx, player: Uuid, held: &Wielded) -> bool {
        let (choices, chosen) = self.choices(cx, player, held);
        if choices.len() < 2 {
            return false;
        }
        let skill = choices[(chosen + 1) % choices.len()];
        cx.set_fact(
            player,
            &choice_fact(held.item.kind),
            Some(skill.id().to_owned()),
        );
        self.say(
            cx,
            player,
            &about("skills.selected", skill).with("count", choices.len()),
        );
        true
    }

    /// The item's actives, and which is chosen. Those that work hide those that do not.
    fn choices(&self, cx: &Cx, player: Uuid, held: &Wielded) -> (Vec<Skill>, usize) {
        let carried = actives().filter(|&skill| self.rules.rank_max(held.item, skill).is_some());
        let (usable, others): (Vec<_>, Vec<_>) =
            carried.partition(|&skill| self.usable_rank(cx, player, held, skill).is_ok());
        let choices = if usable.is_empty() { others } else { usable };
        let remembered = cx.fact(player, &choice_fact(held.item.kind));
        let chosen = choices
            .iter()
            .position(|skill| Some(skill.id()) == remembered);
        (choices, chosen.unwrap_or(0))
    }

    pub(crate) fn interrupt(&mut self, cx: &mut Cx, player: Uuid) {
        let timers = &mut self.state(player).timers;
        if let Some(skill) = timers.interrupt(cx.now_ms()) {
            save(cx, player, timers, skill);
            self.ended(cx, player, skill);
        }
    }

    pub(crate) fn restore_timers(&mut self, cx: &mut Cx, player: Uuid) {
        let timers = &mut self.players.entry(player).or_default().timers;
        let seen_at = cx.counter(player, SEEN_AT);
        for skill in actives() {
            let [rank, ends_at, ready_at] = counters(skill).map(|key| cx.counter(player, &key));
            let saved = Deadlines {
                rank: u8::try_from(rank).unwrap_or(1),
                ends_at,
                ready_at,
            };
            // A duration is fixed at arming, whatever the content says by now.
            let due = match seen_at {
                0 => saved.capped(&self.rules.skills, skill, cx.now_ms()),
                _ => saved.following_clock(seen_at, cx.now_ms()),
            };
            timers.restore(skill, due, cx.now_ms());
            // Or each login would start the wait afresh.
            if due != saved {
                save(cx, player, timers, skill);
            }
        }
        publish(cx, player, timers);
    }

    /// When a player leaves, so that a clock which is set back adds nothing to their waits.
    pub(super) fn note_time(&self, cx: &mut Cx, player: Uuid) {
        if self
            .players
            .get(&player)
            .is_some_and(|it| !it.timers.is_idle())
        {
            cx.set_counter(player, SEEN_AT, cx.now_ms());
        }
    }

    pub(crate) fn run_timers(&mut self, cx: &mut Cx) {
        const PERIOD_TICKS: u64 = 4;
        if !cx.tick().is_multiple_of(PERIOD_TICKS) {
            return;
        }
        let (now, mut ended, mut ready) = (cx.now_ms(), Vec::new(), Vec::new());
        for (&player, state) in self
            .players
            .iter_mut()
            .filter(|(_, it)| !it.timers.is_idle())
        {
            let timers = &mut state.timers;
            ended.extend(timers.take_ended(now).map(|skill| (player, skill)));
            while let Some(skill) = timers.take_ready(now) {
                cx.view.publish(player, &cooldown_placeholder(skill), 0);
                ready.push((player, skill));
            }
            // Each player has their own turn in the second.
            let turn = (cx.tick() / PERIOD_TICKS).wrapping_add(player.as_u64_pair().1);
            if turn.is_multiple_of(20 / PERIOD_TICKS) || timers.is_idle() {
                publish_running(cx, player, timers);
            }
        }
        // What is over must not come back with a clock that is set back.
        for &(player, skill) in ended.iter().chain(&ready) {
            save(cx, player, &self.players[&player].timers, skill);
        }
        for (player, skill) in ended {
            self.ended(cx, player, skill);
        }
        for (player, skill) in ready {
            self.say(cx, player, &about("skills.ready", skill));
        }
    }

    fn ended(&mut self, cx: &mut Cx, player: Uuid, skill: Skill) {
        self.set_frenzy_boost(cx, player, 0.0);
        publish_running(cx, player, &self.state(player).timers);
        self.say(cx, player, &about("skills.ended", skill));
    }
}

fn save(cx: &mut Cx, player: Uuid, timers: &Timers, skill: Skill) {
    let Deadlines {
        rank,
        ends_at,
        ready_at,
    } = timers.deadlines(skill);
    for (key, value) in counters(skill).iter().zip([rank.into(), ends_at, ready_at]) {
        cx.set_counter(player, key, value);
    }
    cx.set_counter(player, SEEN_AT, cx.now_ms());
    publish_running(cx, player, timers);
}

fn cooldown_placeholder(skill: Skill) -> String {
    format!("skill_{}_cooldown", skill.id())
}

fn publish(cx: &Cx, player: Uuid, timers: &Timers) {
    actives().for_each(|skill| cx.view.publish(player, &cooldown_placeholder(skill), 0));
    publish_running(cx, player, timers);
}

fn publish_running(cx: &Cx, player: Uuid, timers: &Timers) {
    let (now, view) = (cx.now_ms(), &cx.view);
    let active = timers.active(now);
    let name = active.map(|it| cx.render(player, &skill_name(it.skill)));
    view.publish(player, "skill_active", name.unwrap_or_default());
    view.publish(
        player,
        "skill_active_id",
        active.map_or("", |it| it.skill.id()),
    );
    view.publish(
        player,
        "skill_active_seconds",
        active.map_or(0, |it| it.seconds_left(now)),
    );
    for skill in actives() {
        if let seconds @ 1.. = timers.cooldown_seconds(skill, now) {
            view.publish(player, &cooldown_placeholder(skill), seconds);
        }
    }
}
