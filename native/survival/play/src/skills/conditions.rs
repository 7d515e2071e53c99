//! Whether a skill works for the player who holds it.

use std::sync::LazyLock;

use rampart_host::{Cx, Routes, Text, text};
use rampart_items::Job;
use rampart_protocol::Uuid;
use rampart_survival::skills::{ItemKind, Rank, Skill, SkillItem, Unmet, Wielded};

use super::{Skills, wording};
use crate::Survival;
use crate::wording::job_name;

const MAGNET_PERMISSION: &str = "rampart.skills.magnet";

/// Each use of a skill asks for one, so they are spelt once.
static PERMISSIONS: LazyLock<[String; Skill::ALL.len()]> =
    LazyLock::new(|| Skill::ALL.map(|skill| format!("rampart.skills.{}", skill.id())));

/// Why a skill does not work.
pub(crate) enum Obstacle {
    Unmet(Unmet),
    Forbidden,
    SwitchedOff,
}

/// The fact that is present while a player has an optional skill switched off.
pub(crate) fn off_fact(skill: Skill) -> String {
    format!("skills.{}.off", skill.id())
}

pub(crate) fn define_permissions(routes: &mut Routes<Survival>) {
    for (skill, node) in Skill::ALL.iter().zip(&*PERMISSIONS) {
        routes.permission(node, &format!("Use the skill `{}`.", skill.id()), true);
    }
    routes.permission(
        MAGNET_PERMISSION,
        "Have skill items collect what they drop.",
        true,
    );
}

impl Skills {
    /// The figures of `skill` if it works for this player now: every condition, arming included.
    pub(crate) fn working(
        &self,
        cx: &Cx,
        player: Uuid,
        held: &Wielded,
        skill: Skill,
    ) -> Option<Rank<'_>> {
        let armed = self.players.get(&player)?.timers.active(cx.now_ms());
        let armed = armed.filter(|active| active.skill == skill);
        if skill.is_active() && armed.is_none() {
            return None;
        }
        let rank = self.usable_rank(cx, player, held, skill).ok()?;
        Some(
            self.rules
                .skills
                .at(skill, armed.map_or(rank, |it| it.rank)),
        )
    }

    /// The same, if its chance also comes up.
    pub(crate) fn triggered(
        &self,
        cx: &mut Cx,
        player: Uuid,
        held: &Wielded,
        skill: Skill,
    ) -> Option<Rank<'_>> {
        let rank = self.working(cx, player, held, skill)?;
        rank.succeeds(cx.random()).then_some(rank)
    }

    /// Every condition but arming.
    pub(crate) fn usable_rank(
        &self,
        cx: &Cx,
        player: Uuid,
        held: &Wielded,
        skill: Skill,
    ) -> Result<u8, Obstacle> {
        let levels = || {
            self.levels
                .in_jobs(cx, player, self.rules.skills.jobs(skill))
        };
        let rank = self.rules.usable_rank(held, skill, levels);
        let rank = rank.map_err(Obstacle::Unmet)?;
        if !cx.permitted(player, &PERMISSIONS[skill as usize]) {
            Err(Obstacle::Forbidden)
        } else if skill.is_optional() && cx.fact(player, &off_fact(skill)).is_some() {
            Err(Obstacle::SwitchedOff)
        } else {
            Ok(rank)
        }
    }

    /// Whether the player has the item's level in a job that earns it, or for one of its skills.
    pub(crate) fn can_use(&self, cx: &Cx, player: Uuid, held: &Wielded) -> bool {
        let reaches = |jobs: &[Job]| {
            let level = self.levels.in_jobs(cx, player, jobs).for_skill(jobs);
            level.is_some_and(|level| level >= held.item.level.into())
        };
        let (items, skills) = (&self.rules.items, &self.rules.skills);
        let earns = |job: &&Job| items.kinds_earned_by(**job).contains(&held.item.kind);
        let mut own = self.levels.jobs().iter().filter(earns).peekable();
        let mut carried = self.rules.skills_of(held.item);
        !held.broken
            && ((own.peek().is_none() && reaches(self.levels.jobs()))
                || own.any(|&job| reaches(&[job]))
                || carried.any(|(skill, _)| reaches(skills.jobs(skill))))
    }

    /// Magnet needs no job, level or arming: only an unbroken tool or weapon that did the work, or
    /// a shield in the other hand.
    pub(crate) fn has_magnet(&self, cx: &Cx, player: Uuid, used: Option<&Wielded>) -> bool {
        let Some(state) = self.players.get(&player) else {
            return false;
        };
        let attracts = used.is_some_and(|it| !it.item.kind.is_armour() && !it.broken);
        // An arrow can kill after its archer has died, or has left for an arena.
        (attracts || state.has_off_hand_shield)
            && !state.is_dead
            && self.switch.covers(cx.world())
            && cx.player(player).is_some_and(|it| it.world == cx.world())
            && cx.permitted(player, MAGNET_PERMISSION)
    }

    /// Remembered, so that no break or kill has to ask for it.
    pub(crate) fn note_off_hand(&mut self, player: Uuid, held: Option<Wielded>) {
        if let Some(state) = self.players.get_mut(&player) {
            let is_shield = |it: Wielded| it.item.kind == ItemKind::Shield && !it.broken;
            state.has_off_hand_shield = held.is_some_and(is_shield);
        }
    }

    pub(crate) fn explain(&self, obstacle: &Obstacle, item: SkillItem, skill: Skill) -> Text {
        let key = match obstacle {
            Obstacle::Unmet(Unmet::Absent) => "skills.no_active",
            Obstacle::Unmet(Unmet::Broken) => "skills.broken",
            Obstacle::Unmet(Unmet::JobNotJoined) => "skills.job_needed",
            Obstacle::Unmet(Unmet::LevelTooLow) => "skills.level_needed",
            Obstacle::Forbidden => "skills.forbidden",
            Obstacle::SwitchedOff => "skills.switched_off",
        };
        let job = match self.rules.skills.jobs(skill) {
            &[job] => text!("skills.one_job", job = job_name(job)),
            _ => text!("skills.any_job"),
        };
        wording::about(key, skill)
            .with("job", job)
            .with("level", item.level)
    }
}
