//! What a level brings, owed once, and the skill items that work turns up.

use rampart_content::check_vanilla;
use rampart_host::{Cx, Loader, text};
use rampart_items::Job;
use rampart_protocol::Uuid;
use rampart_rewards::{Item, LineCheck, Part, Prize, Reward, owe};
use rampart_survival::jobs::{FILE, JobTable, LevelReward};
use rampart_survival::skills::{self, SkillItem};

use super::{Jobs, NAME, Paid};
use crate::feedback::play_sound;
use crate::guide::LevelsReached;
use crate::wording::job_name;

/// The table's rewards, without what can never work.
pub(super) fn workable(table: &JobTable, loader: &mut Loader<'_>) -> Vec<LevelReward> {
    let mut rewards = table.rewards().to_vec();
    let levels = 2..=table.curve.level_max;
    for reward in &mut rewards {
        let all = levels
            .clone()
            .flat_map(|level| table.jobs().iter().map(move |&job| (job, level)));
        let occasions: Vec<_> = all
            .filter(|&(job, level)| reward.applies(job, level))
            .collect();
        let place = format!("{}.items", reward.place);
        for id in reward
            .items
            .keys()
            .filter(|id| loader.catalogue.get(id).is_none())
        {
            check_vanilla(loader.report, FILE, &place, "item", id);
        }
        let place = format!("{}.commands", reward.place);
        let mut check = LineCheck::new(loader, FILE);
        reward.commands.retain(|line| {
            let fillings = occasions.iter().map(|&(job, level)| fill(line, job, level));
            !check.prizes(&place, line, fillings).is_empty()
        });
    }
    rewards
}

impl Jobs {
    /// XP from several servers may add up to a level that none of them has seen.
    pub(super) fn reward_all(&self, cx: &mut Cx, player: Uuid) -> Paid {
        let mut paid = Paid::Nothing;
        for &job in self.levels.jobs().iter().filter(|_| self.switch.is_on) {
            let level = self.table().level(self.levels.xp_of(cx, player, job));
            paid = paid.max(self.reward(cx, player, job, level));
        }
        paid
    }

    /// For an online player. It waits for the profile, which says what was owed before.
    pub(super) fn reward(&self, cx: &mut Cx, player: Uuid, job: Job, level: u16) -> Paid {
        let online = cx
            .player(player)
            .filter(|it| it.profile_loaded && self.levels.are_sure());
        match online.map(|it| it.profile.counter(&self.levels.keys(job).rewarded)) {
            Some(rewarded) => self.reward_levels(cx, player, job, (rewarded, level)),
            None => Paid::Xp,
        }
    }

    /// Owes the levels above `rewarded`, up to `level`, to a player who may be offline.
    pub(crate) fn reward_levels(
        &self,
        cx: &mut Cx,
        player: Uuid,
        job: Job,
        (rewarded, level): (i64, u16),
    ) -> Paid {
        let rewarded = rewarded.clamp(1, level.into()) as u16;
        if rewarded == level {
            return Paid::Xp;
        }
        cx.raise_counter(player, &self.levels.keys(job).rewarded, level.into());
        for level in rewarded + 1..=level {
            let reward = Reward {
                source: text!("jobs.level", job = job_name(job), level = level),
                module: NAME,
                once: Some(format!("jobs.level.{}.{level}", job.id())),
                parts: self.parts(cx, job, level),
                finale: None,
            };
            owe(cx, player, reward);
        }
        if cx.player(player).is_some() {
            cx.tell(
                player,
                &text!("jobs.level_up", job = job_name(job), level = level),
            );
            play_sound(cx, player, "entity.player.levelup", (0.7, 1.0));
            cx.announce(LevelsReached {
                player,
                job,
                from: rewarded,
                to: level,
            });
        }
        Paid::NewLevel
    }

    /// A gain of XP, at a level, may turn up a skill item.
    pub(super) fn roll_find(&self, cx: &mut Cx, player: Uuid, job: Job, gain: (u16, u32)) {
        if let Some(rules) = &self.skill_items
            && let Some(item) = skills::find(&rules.items, job, gain, || cx.random())
        {
            let reward = Reward {
                source: text!("skills.find"),
                module: NAME,
                once: None,
                parts: vec![skill_item(item, "skills.found")],
                finale: None,
            };
            owe(cx, player, reward);
        }
    }

    fn parts(&self, cx: &mut Cx, job: Job, level: u16) -> Vec<Part> {
        let rewards = || self.rewards.iter().filter(|it| it.applies(job, level));
        let prizes = rewards().flat_map(|reward| prizes(cx, reward, job, level));
        let mut parts: Vec<_> = prizes.map(Part::from).collect();
        let money: f64 = rewards().map(|it| it.money).sum();
        parts.extend((money > 0.0).then(|| Part {
            prize: Prize::Money(money),
            news: Some(text!("jobs.paid")),
            is_quiet: true,
        }));
        if let Some(rules) = &self.skill_items {
            let items = skills::rewards(&rules.items, job, (level - 1, level), || cx.random());
            parts.extend(
                items
                    .into_iter()
                    .map(|item| skill_item(item, "skills.rewarded")),
            );
        }
        parts
    }
}

fn skill_item(item: SkillItem, news: &'static str) -> Part {
    let item = Item::Ours(item.to_string());
    Part {
        news: Some(text!(news)),
        ..Prize::Items { item, amount: 1 }.into()
    }
}

/// All but the money.
fn prizes(cx: &Cx, reward: &LevelReward, job: Job, level: u16) -> Vec<Prize> {
    let xp = (reward.xp_levels > 0).then(|| Prize::XpLevels(reward.xp_levels.into()));
    let items = reward.items.iter().map(|(id, &amount)| {
        let item = match cx.catalogue.get(id) {
            Some(entry) => Item::Ours(entry.id.clone()),
            None => Item::Vanilla(id.to_string()),
        };
        Prize::Items { item, amount }
    });
    let command = |line: &String| Prize::of_command(&fill(line, job, level), &cx.catalogue);
    let commands = reward.commands.iter().flat_map(command);
    xp.into_iter().chain(items).chain(commands).collect()
}

fn fill(line: &str, job: Job, level: u16) -> String {
    line.replace("{job}", job.id())
        .replace("{level}", &level.to_string())
}
