//! Explaining skill items: a player's first ones, and what to do about a refusal.

use rampart_host::{Cx, Text, text};
use rampart_protocol::Uuid;
use rampart_survival::skills::{Skill, SkillItem, SkillRules, Unmet};

use super::conditions::Obstacle;
use super::{Channel, Skills, wording};
use crate::gear::Gear;
use crate::wording::{advised, how_to_rise, list};

/// A refusal may come with every click, and its advice fills the chat.
const ADVICE_PAUSE_TICKS: u64 = 5 * 60 * 20;

impl Skills {
    /// Explains the first item without a skill, the first with passives only, and the first with an
    /// active, that a player holds or wears.
    pub(crate) fn introduce(&mut self, cx: &mut Cx, player: Uuid, item: SkillItem) {
        let state = self.players.get_mut(&player);
        if state.is_none_or(|it| it.last_introduced.replace(item) == Some(item)) {
            return;
        }
        let sort = match self.rules.skills_of(item).map(|it| it.0.is_active()).max() {
            None => "skills.introduced.none",
            Some(false) => "skills.introduced.passive",
            Some(true) => "skills.introduced.active",
        };
        let online = cx.player(player).filter(|it| it.profile_loaded);
        match online.filter(|it| self.switch.covers(&it.world)) {
            None => self.state(player).last_introduced = None,
            Some(online) if online.profile.fact(sort).is_some() => {}
            Some(_) => {
                cx.set_fact(player, sort, Some("yes".to_owned()));
                let item_name = wording::item_name(item);
                let about = self.describe(cx, player, item);
                cx.tell(
                    player,
                    &text!("guide.skills.first", item = item_name, about = about),
                );
            }
        }
    }

    /// How an item's skills are used and what they need, or why it has none.
    pub(crate) fn describe(&self, cx: &Cx, player: Uuid, item: SkillItem) -> Text {
        let skills = Vec::from_iter(self.rules.skills_of(item).map(|it| it.0));
        let (actives, passives): (Vec<Skill>, _) = skills.iter().partition(|it| it.is_active());
        let names = |skills: &[Skill]| list(skills.iter().copied().map(wording::skill_name));
        let usage = match actives.len() {
            0 if passives.is_empty() => {
                return advised(
                    why_no_skill(&self.rules, item),
                    text!("guide.skills.others"),
                );
            }
            0 => text!("guide.skills.passive", skills = names(&passives)),
            1 => text!("guide.skills.active", skills = names(&actives)),
            _ => text!("guide.skills.actives", skills = names(&actives)),
        };
        let levels = self.levels.of(cx, player);
        let unmet = skills.into_iter().find_map(|skill| {
            let unmet = match levels.for_skill(self.rules.skills.jobs(skill)) {
                None => Unmet::JobNotJoined,
                Some(level) => (level < item.level.into()).then_some(Unmet::LevelTooLow)?,
            };
            let reason = self.explain(&Obstacle::Unmet(unmet), item, skill);
            Some(text!("guide.skills.unmet", reason = reason))
        });
        unmet.into_iter().fold(usage, advised)
    }

    /// What to do about a skill that does not work.
    pub(super) fn remedy(
        &self,
        cx: &Cx,
        (gear, player): (&Gear, Uuid),
        obstacle: &Obstacle,
        (item, skill): (SkillItem, Skill),
    ) -> Text {
        let levels = self.levels.of(cx, player);
        match (obstacle, self.rules.skills.jobs(skill)) {
            (Obstacle::Unmet(Unmet::Absent), _) => self.describe(cx, player, item),
            (Obstacle::Unmet(Unmet::Broken), _) => {
                gear.repair_advice(cx, &levels, &item.to_string())
            }
            (Obstacle::Unmet(_), &[job]) => {
                let current = text!("guide.current", level = levels.level(job));
                advised(current, how_to_rise(&levels, job))
            }
            (Obstacle::Unmet(_), _) => text!("guide.any_rise"),
            (Obstacle::Forbidden, _) => text!("guide.skills.ask_admin"),
            (Obstacle::SwitchedOff, _) => text!("guide.skills.switch_on", id = skill.id()),
        }
    }

    pub(crate) fn refuse_broken(
        &mut self,
        cx: &mut Cx,
        gear: &Gear,
        player: Uuid,
        item: SkillItem,
    ) {
        self.refuse(cx, player, (item, text!("skills.broken")), |skills, cx| {
            gear.repair_advice(cx, &skills.levels.of(cx, player), &item.to_string())
        });
    }

    /// Says `reason` each time, and now and then adds the advice, which no action bar could hold.
    pub(super) fn refuse(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        (item, reason): (SkillItem, Text),
        advice: impl FnOnce(&Self, &Cx) -> Text,
    ) {
        let (advised, tick) = (&mut self.state(player).advised, cx.tick());
        advised.retain(|_, until| tick < *until);
        let case = (item, reason.clone());
        let is_due = !advised.contains_key(&case);
        advised.entry(case).or_insert(tick + ADVICE_PAUSE_TICKS);
        if !is_due || matches!(self.settings.messages, Channel::ActionBar) {
            self.say(cx, player, &reason);
        }
        if is_due {
            let advice = advice(self, cx);
            cx.tell(
                player,
                &text!("guide.skills.refused", reason = reason, advice = advice),
            );
        }
    }
}

/// For an item that carries no skill. Its level never changes, so another item is the remedy.
pub(super) fn why_no_skill(rules: &SkillRules, item: SkillItem) -> Text {
    let has_skills = |&&level: &&u16| {
        let higher = SkillItem::new(item.kind, item.rarity, level);
        rules.skills_of(higher).next().is_some()
    };
    match rules.items.levels.iter().find(has_skills) {
        Some(&level) => text!("skills.item.none_yet", level = level),
        None => text!("skills.item.none"),
    }
}
