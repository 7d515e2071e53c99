//! What a feature promises a player.

use std::any::Any;

use rampart_host::{Cx, Sender, Text, text};
use rampart_protocol::{Base, Bytes, Frame, Give, ItemSpec, ReadRoom, StoreItems, Uuid};
use rampart_store::{ROUTINE_DEBT_PREFIX, Write, new_id};
use serde::{Deserialize, Serialize};

use crate::entry::{Details, Entry, Stage};
use crate::notices::Owed;

#[derive(Debug, Clone)]
pub struct Reward {
    /// What earned it, in a few words, for lists and messages.
    pub source: Text,
    /// It is delivered only where config.yml has this module switched on.
    pub module: &'static str,
    /// A player is owed one reward for this key, whichever servers say so and however often.
    pub once: Option<String>,
    pub parts: Vec<Part>,
    /// Told once every part has arrived.
    pub finale: Option<Text>,
}

/// A prize, which arrives, waits or fails by itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub prize: Prize,
    /// Told on arrival in place of the usual line. It may use `{amount}` and `{item}`.
    pub news: Option<Text>,
    /// It waits in silence, unless it fails. For bundled money: many servers have no economy.
    pub is_quiet: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Items {
        item: Item,
        amount: u32,
    },
    XpLevels(u32),
    Money(f64),
    /// For the console, with `{player}` and `{uuid}` still in it. See [`Prize::of_command`].
    Command(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// An id of the catalogue.
    Ours(String),
    Vanilla(String),
    /// In Paper's own format.
    Stored {
        name: Text,
        bytes: Vec<u8>,
    },
}

impl From<Prize> for Part {
    fn from(prize: Prize) -> Self {
        Self {
            prize,
            news: None,
            is_quiet: false,
        }
    }
}

impl Prize {
    /// How many there are of a prize that the player's own file holds.
    pub(crate) fn count(&self) -> Option<u32> {
        match *self {
            Self::Items { amount, .. } | Self::XpLevels(amount) => Some(amount),
            Self::Money(_) | Self::Command(_) => None,
        }
    }

    pub(crate) fn set_count(&mut self, count: u32) {
        if let Self::Items { amount, .. } | Self::XpLevels(amount) = self {
            *amount = count;
        }
    }
}

impl Item {
    /// `None` if the catalogue no longer has it.
    pub(crate) fn spec(&self, cx: &Cx) -> Option<ItemSpec> {
        match self {
            Self::Ours(id) => cx.make_item(id),
            Self::Vanilla(id) => Some(ItemSpec::new(id)),
            Self::Stored { bytes, .. } => Some(stored(Bytes(bytes.clone()))),
        }
    }
}

pub(crate) fn stored(bytes: Bytes) -> ItemSpec {
    ItemSpec {
        base: Base::Stored { bytes },
        amount: 1,
        patches: Vec::new(),
    }
}

/// Records a reward, in one write with all else that the event's handlers store. The player may
/// be anywhere, or offline.
pub fn owe(cx: &mut Cx, player: Uuid, reward: Reward) {
    record(cx, player, reward, "");
}

/// As [`owe`], for money that comes every minute or so. The history sums it up, apart from the rest.
pub fn owe_routine(cx: &mut Cx, player: Uuid, reward: Reward) {
    record(cx, player, reward, ROUTINE_DEBT_PREFIX);
}

fn record(cx: &mut Cx, player: Uuid, reward: Reward, id_prefix: &str) {
    if reward.parts.is_empty() {
        return;
    }
    let id = new_id();
    let entry = |part| Entry {
        id: format!("{id_prefix}{}", new_id()),
        stamp: cx.store.stamp(),
        revision: 0,
        details: Details {
            reward: id.clone(),
            source: reward.source.clone(),
            module: reward.module.to_owned(),
            part,
            finale: reward.finale.clone(),
            earned_ms: cx.now_ms(),
            changed_ms: cx.now_ms(),
            attempt: 0,
            stage: Stage::Owed,
        },
    };
    let entries: Vec<_> = reward.parts.into_iter().map(entry).collect();
    cx.store.write(Write::Owe {
        player,
        once: reward.once,
        debts: entries.iter().map(Entry::debt).collect(),
    });
    cx.announce_stored(Owed(player, entries));
}

/// For an admin's command: gives at once what fits, and owes the rest. `sender` is told `done`
/// only if all of it has arrived.
pub fn give<M: Any>(cx: &mut Cx, told: (Sender, Text), player: Uuid, item: (ItemSpec, Text)) {
    give_or_owe::<M>(cx, Some(told), player, item, text!("rewards.from_admin"));
}

/// Returns an item that a feature took and could not use. What does not fit is owed.
pub fn give_back<M: Any>(cx: &mut Cx, player: Uuid, item: (ItemSpec, Text)) {
    give_or_owe::<M>(cx, None, player, item, text!("rewards.given_back"));
}

fn give_or_owe<M: Any>(
    cx: &mut Cx,
    told: Option<(Sender, Text)>,
    player: Uuid,
    (item, name): (ItemSpec, Text),
    source: Text,
) {
    let (sender, done) = told.unzip();
    let tell = move |cx: &mut Cx, text: &Text| sender.iter().for_each(|&it| cx.tell(it, text));
    let failed = move |cx: &mut Cx| tell(cx, &text!("command.failed"));
    let question = ReadRoom {
        player,
        item: item.clone(),
    };
    cx.ask(&question, move |_: &mut M, cx, room| {
        let Ok(room) = room else {
            return failed(cx);
        };
        let amount = item.amount - room;
        let rest = (amount > 0).then(|| item.clone().amount(1));
        let give = |group: &mut Frame| {
            if room > 0 {
                let item = item.amount(room);
                group.push(&Give { player, item });
            }
        };
        let items = Vec::from_iter(rest);
        cx.ask_after(
            give,
            &StoreItems { items },
            move |_: &mut M, cx, rest| match rest.map(|mut rest| rest.pop()) {
                Ok(None) => done.iter().for_each(|done| tell(cx, done)),
                Ok(Some(Bytes(bytes))) => {
                    let waits = text!("rewards.no_room_yet", amount = amount, item = name.clone());
                    tell(cx, &waits.with("player", cx.name(player)));
                    let item = Item::Stored { name, bytes };
                    owe(cx, player, given(source, Prize::Items { item, amount }));
                }
                Err(_) => failed(cx),
            },
        );
    });
}

fn given(source: Text, prize: Prize) -> Reward {
    Reward {
        source,
        module: <crate::Rewards as rampart_host::Module>::NAME,
        once: None,
        parts: vec![prize.into()],
        finale: None,
    }
}
