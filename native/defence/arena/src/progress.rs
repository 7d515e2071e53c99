//! Which levels a player has finished, and the rewards that they are owed.

use std::sync::Arc;

use rampart_campaign::{Access, Catalogue, Difficulty, Level, Rewards};
use rampart_host::{Cx, Loader, Module, Text, text};
use rampart_protocol::Uuid;
use rampart_rewards::{LineCheck, Part, Prize, Reward, owe};
use rampart_store::{Answer, Query, Renaming, Write};

use crate::content::{Content, Prizes};
use crate::{Defence, difficulty_switch, medals, weekly};

/// Before a level's id: a counter of the times that the player finished it.
const FINISHED: &str = "td.finished.";
/// The same, for finishes with `cheat` or `setwave`, which earn no medal.
const ASSISTED: &str = "td.assisted.";
/// Before a level's id and an occasion: the key under which a win's rewards are owed once.
const OWED: &str = "td.owed.";

fn finished_key(level: &str) -> String {
    format!("{FINISHED}{level}")
}

fn first_win_key(level: &str) -> String {
    format!("{OWED}{level}.first")
}

pub(crate) fn finish(
    cx: &mut Cx,
    player: Uuid,
    (level, is_assisted): (&Level, bool),
    catalogue: &Catalogue,
) {
    if level.week().is_some() {
        return;
    }
    if !is_assisted {
        medals::announce(cx, player, level, catalogue);
    }
    let counter = if is_assisted { ASSISTED } else { FINISHED };
    cx.add_to_counter(player, &format!("{counter}{}", level.id), 1);
    if let Some(next) = catalogue.after(level) {
        let title = next.name(cx.locale(player));
        cx.tell(
            player,
            &text!("td.next_level", title = title, level = &next.id),
        );
    } else if level.campaign.is_some() {
        cx.tell(player, &text!("campaign.over"));
    }
    publish(cx, player, catalogue);
}

pub(crate) fn prizes(catalogue: &Catalogue, loader: &mut Loader<'_>) -> Prizes {
    let of_level = |level: &Arc<Level>| (level.id.clone(), checked_prizes(&level.rewards, loader));
    catalogue.levels().map(of_level).collect()
}

/// Leaves out what can never work.
pub(crate) fn checked_prizes(rewards: &Rewards, loader: &mut Loader<'_>) -> Vec<Prize> {
    let mut check = LineCheck::new(loader, &rewards.file);
    let lines = rewards.commands.iter();
    let mut prizes = Vec::from_iter(lines.filter_map(|(place, line)| check.prize(place, line)));
    prizes.extend((rewards.money > 0.0).then_some(Prize::Money(rewards.money)));
    prizes
}

pub(crate) fn owe_rewards(cx: &mut Cx, player: Uuid, level: &Level, content: &Content) {
    if let Some(week) = level.week() {
        return weekly::credit(cx, player, week, content);
    }
    if level.rewards.is_empty() {
        if content
            .prizes
            .get(level.base_id())
            .is_some_and(|it| !it.is_empty())
        {
            let difficulty = difficulty_switch::name(level.difficulty);
            cx.tell(
                player,
                &text!("difficulty.no_rewards", difficulty = difficulty),
            );
        }
        return;
    }
    let id = match level.rewards.per_difficulty {
        true => &level.id,
        false => level.base_id(),
    };
    let once = (!level.rewards.repeat).then(|| first_win_key(id));
    let reward = reward(cx, player, level, content, once);
    owe(cx, player, reward);
}

fn reward(cx: &Cx, player: Uuid, level: &Level, content: &Content, once: Option<String>) -> Reward {
    let title = level.name(cx.locale(player));
    let prizes = content.prizes.get(level.base_id()).into_iter().flatten();
    Reward {
        source: Text::verbatim(&title),
        module: Defence::NAME,
        once,
        parts: prizes.cloned().map(Part::from).collect(),
        finale: Some(text!("td.rewarded", title = title)),
    }
}

/// The placeholders for how far the player has come.
pub(crate) fn publish(cx: &Cx, player: Uuid, catalogue: &Catalogue) {
    // Admins hang ranks and perks on these counts, so Easy does not raise them.
    let is_finished = |level: &&Arc<Level>| {
        let counted = [Difficulty::Normal, Difficulty::Hard];
        counted
            .iter()
            .any(|it| has_finished(cx, player, &it.level_id(&level.id)))
    };
    let levels = Vec::from_iter(catalogue.levels().cloned());
    medals::publish(cx, player, "td", &levels);
    let count = catalogue.levels().filter(is_finished).count();
    cx.view.publish(player, "td_levels_finished", count);
    for campaign in catalogue.campaigns() {
        let prefix = format!("campaign_{}", campaign.id);
        medals::publish(cx, player, &prefix, &campaign.levels);
        let key = |end| format!("{prefix}_{end}");
        let count = campaign.levels.iter().filter(is_finished).count();
        cx.view.publish(player, &key("finished"), count);
        cx.view
            .publish_for_all(&key("levels"), campaign.levels.len());
    }
}

pub(crate) fn has_finished(cx: &Cx, player: Uuid, level: &str) -> bool {
    has_finished_unaided(cx, player, level) || cx.counter(player, &format!("{ASSISTED}{level}")) > 0
}

pub(crate) fn has_finished_unaided(cx: &Cx, player: Uuid, level: &str) -> bool {
    cx.counter(player, &finished_key(level)) > 0
}

impl Defence {
    pub(crate) fn access(&self, cx: &Cx, player: Uuid, level: &Level) -> Access {
        self.content
            .catalogue
            .access(level, |id| has_finished(cx, player, id))
    }

    /// Has the store carry over what it holds under levels' former ids. It does so once for each.
    pub(crate) fn carry_over_former_ids(&self, cx: &mut Cx) {
        let former_ids = self.content.catalogue.former_ids();
        for (former, id) in former_ids {
            let ids = [&**former, &**id];
            cx.store.write(Write::RenameLevel(Renaming {
                level: ids.map(str::to_owned),
                counter: ids.map(finished_key),
                claim: ids.map(first_win_key),
            }));
        }
        if former_ids.is_empty() {
            return;
        }
        // The profiles of those who are online were read before.
        for player in Vec::from_iter(cx.players().map(|(player, _)| player)) {
            cx.query(Query::Profile(player), move |it: &mut Self, cx, answer| {
                let Answer::Profile(Some((_, stored))) = answer else {
                    return;
                };
                let ids = it.content.catalogue.former_ids().values();
                for key in ids.map(|id| finished_key(id)) {
                    if stored.counter(&key) > cx.counter(player, &key) {
                        cx.set_counter(player, &key, stored.counter(&key));
                    }
                }
                if cx.player(player).is_some() {
                    publish(cx, player, &it.content.catalogue);
                }
            });
        }
    }

    /// Moves into the ledger what the first release noted as facts of the profile. Each is under
    /// its claim's key, and holds `due`, or `granted` once that was claimed, and the level's id.
    pub(crate) fn move_old_rewards(&mut self, cx: &mut Cx, player: Uuid) {
        let facts = cx
            .player(player)
            .into_iter()
            .flat_map(|it| &it.profile.facts);
        let owed = facts.filter(|(key, _)| key.starts_with(OWED));
        for (key, value) in Vec::from_iter(owed.map(|(key, value)| (key.clone(), value.clone()))) {
            let (stage, id) = value.split_once(' ').unwrap_or_default();
            // A server that lacks the level leaves its rewards for one that has it.
            let level = self.content.catalogue.level(id);
            if let Some(level) = level.filter(|it| !it.rewards.is_empty()) {
                let once = match stage {
                    // The level's id may have changed since.
                    "due" if key == first_win_key(id) => first_win_key(&level.id),
                    "due" => key.clone(),
                    _ => format!("{key}.{stage}"),
                };
                cx.set_fact(player, &key, None);
                let reward = reward(cx, player, level, &self.content, Some(once));
                owe(cx, player, reward);
            }
        }
    }
}
