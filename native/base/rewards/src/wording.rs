//! What players, admins and the log are told.

use std::collections::BTreeSet;

use rampart_content::is_vanilla;
use rampart_host::{Cx, Markup, Text, text};
use rampart_protocol::Uuid;

use crate::Rewards;
use crate::entry::{Entry, Stage};
use crate::{Item, Prize};

pub(crate) fn prize(cx: &Cx, prize: &Prize) -> Text {
    let key = match prize {
        Prize::Items { .. } => "rewards.prize.items",
        Prize::XpLevels(1) => "rewards.prize.xp_level",
        Prize::XpLevels(_) => "rewards.prize.xp_levels",
        Prize::Money(_) => "rewards.prize.money",
        Prize::Command(_) => "rewards.prize.command",
    };
    about(cx, text!(key), prize)
}

fn about(cx: &Cx, text: Text, prize: &Prize) -> Text {
    match prize {
        Prize::Items { item, amount } => text.with("amount", *amount).with("item", name(cx, item)),
        Prize::XpLevels(amount) => text.with("amount", *amount),
        // Sums of fractions end in noise.
        Prize::Money(amount) => text.with("amount", (amount * 1e6).round() / 1e6),
        Prize::Command(line) => text.with("line", line),
    }
}

fn name(cx: &Cx, item: &Item) -> Text {
    match item {
        Item::Stored { name, .. } => name.clone(),
        Item::Ours(id) => cx
            .catalogue
            .get(id)
            .map_or_else(|| Text::verbatim(id), |it| it.name.clone()),
        Item::Vanilla(id) if is_vanilla("item", id) => {
            let kind = if is_vanilla("block", id) {
                "block"
            } else {
                "item"
            };
            Text::verbatim(Markup(format!("<lang:{kind}.minecraft.{id}>")))
        }
        Item::Vanilla(id) => Text::verbatim(id),
    }
}

pub(crate) fn tell_arrivals(
    rewards: &Rewards,
    cx: &mut Cx,
    player: Uuid,
    has_gifts: bool,
    arrived: &[Entry],
) {
    let mut news: Vec<(Text, Prize)> = Vec::new();
    for Entry { details, .. } in arrived {
        let usual = || {
            let prize = prize(cx, &details.part.prize);
            let line = text!(
                "rewards.arrived",
                source = details.source.clone(),
                prize = prize
            );
            (!matches!(details.part.prize, Prize::Command(_))).then_some(line)
        };
        let own = details.part.news.as_ref();
        let same = news
            .iter_mut()
            .find(|it| Some(&it.0) == own)
            .map(|it| &mut it.1);
        match (same, &details.part.prize) {
            (Some(Prize::Money(sum)), Prize::Money(amount)) => *sum += amount,
            (_, prize) => news.extend(own.cloned().or_else(usual).zip(Some(prize.clone()))),
        }
    }
    let mut lines = Vec::from_iter(has_gifts.then(|| text!("td.gifts")));
    lines.extend(
        news.into_iter()
            .map(|(text, prize)| about(cx, text, &prize)),
    );
    let entries = rewards
        .accounts
        .get(&player)
        .into_iter()
        .flat_map(|it| &it.entries);
    let lacking = entries.filter(|it| !it.has_arrived());
    let mut silent: BTreeSet<_> = lacking.map(|it| &it.details.reward).collect();
    let whole = arrived
        .iter()
        .filter(|it| silent.insert(&it.details.reward));
    lines.extend(whole.filter_map(|it| it.details.finale.clone()));
    lines.iter().for_each(|line| cx.tell(player, line));
}

pub(crate) fn log_trouble(cx: &Cx, player: Uuid, entry: &Entry) {
    let (name, id) = (cx.name(player), &entry.id);
    let what = match entry.stage() {
        Stage::Failed { .. } => "failed",
        _ => "may or may not have arrived",
    };
    tracing::warn!("The reward {id} of {name} {what}. See /rampart rewards {name}");
}
