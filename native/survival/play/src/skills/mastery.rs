//! Earning mastery, and keeping what is written on an item up to date.
//!
//! The server still holds a weapon while it handles a hit, and wears it afterwards. So its points
//! are gathered, and written in the next tick. A tool has worn by the time that its block drops.

use rampart_host::{Cx, text};
use rampart_items::{Identity, OFF_HAND, inventory_slots};
use rampart_protocol::{
    ItemSpec, Patch, ReadContents, ReadEquipment, Slot, SlotChange, Stack, Uuid, Worn, WriteSlots,
};
use rampart_survival::skills::{SkillItem, Wielded};

use super::{Skills, wording};
use crate::Survival;
use crate::feedback::play_sound;

#[derive(Default)]
pub(super) struct Credits {
    /// Each item as it was seen at work, with the points that it has earned since.
    items: Vec<Credit>,
    /// For each piece of armour that is worn.
    armour_points: u32,
}

struct Credit {
    item: SkillItem,
    points_seen: u32,
    points: u32,
}

impl Credits {
    pub(super) fn write(mut self, cx: &mut Cx, player: Uuid) {
        cx.read(
            &ReadEquipment { player },
            move |Survival { skills, .. }, cx, equipment| {
                for (slot, stack) in Worn::ALL.into_iter().zip(&equipment) {
                    let in_hand = matches!(slot, Worn::MainHand | Worn::OffHand);
                    let worn_points = if in_hand { 0 } else { self.armour_points };
                    if let Some(item) = Identity::in_slot(stack) {
                        let earned = |held: &Wielded| self.take(held) + worn_points;
                        skills.update(cx, player, (Slot::Equipment { slot }, &item), earned);
                    }
                }
                // A bow may have been put away while its arrow flew.
                if !self.items.is_empty() {
                    self.write_in_inventory(cx, player);
                }
            },
        );
    }

    fn write_in_inventory(mut self, cx: &mut Cx, player: Uuid) {
        cx.read(
            &ReadContents { player },
            move |Survival { skills, .. }, cx, contents| {
                for (slot, stack) in inventory_slots(&contents.inventory) {
                    if let Some(item) = Identity::in_slot(stack) {
                        skills.update(cx, player, (slot, &item), |held| self.take(held));
                    }
                }
                let off_hand = contents.inventory.get(OFF_HAND);
                skills.note_off_hand(player, off_hand.and_then(|it| skills.rules.in_slot(it)));
            },
        );
    }

    /// An arrow remembers its bow as it was when shot, so the bow may have gained since.
    fn take(&mut self, held: &Wielded) -> u32 {
        const ARROWS_IN_FLIGHT_MAX: u32 = 8;
        let is_it = |credit: &mut Credit| {
            let since = held.mastery_points.checked_sub(credit.points_seen);
            credit.item == held.item && since.is_some_and(|it| it <= ARROWS_IN_FLIGHT_MAX)
        };
        let taken = self.items.extract_if(.., is_it);
        taken.map(|credit| credit.points).sum()
    }
}

impl Skills {
    /// A point, written now, for the item in the main hand, which the server is done with.
    pub(crate) fn credit_at_once(
        &self,
        cx: &mut Cx,
        player: Uuid,
        (tool, held): (&Identity, &Wielded),
    ) {
        let slot = Slot::Equipment {
            slot: Worn::MainHand,
        };
        if self.can_use(cx, player, held) {
            self.update(cx, player, (slot, tool), |_| 1);
        }
    }

    /// A point for an item in hand, if the player can use it. It is written in the next tick.
    pub(crate) fn credit(&mut self, cx: &Cx, player: Uuid, held: &Wielded) {
        let (item, points_seen) = (held.item, held.mastery_points);
        if self.rules.mastery_gain(held, 1) == 0 || !self.can_use(cx, player, held) {
            return;
        }
        let credits = &mut self.credits.entry(player).or_default().items;
        match credits
            .iter_mut()
            .find(|it| (it.item, it.points_seen) == (item, points_seen))
        {
            Some(credit) => credit.points += 1,
            None => credits.push(Credit {
                item,
                points_seen,
                points: 1,
            }),
        }
    }

    pub(crate) fn credit_armour(&mut self, player: Uuid) {
        self.credits.entry(player).or_default().armour_points += 1;
    }

    pub(super) fn write_all_credits(&mut self, cx: &mut Cx) {
        while let Some((player, credits)) = self.credits.pop_first() {
            credits.write(cx, player);
        }
    }

    /// Has the next tick rewrite what is outdated of all that the player holds and wears.
    pub(crate) fn refresh_equipment(&mut self, player: Uuid) {
        self.credits.entry(player).or_default();
    }

    pub(super) fn refresh_inventory(&self, cx: &mut Cx, player: Uuid) {
        if self.switch.is_on {
            Credits::default().write_in_inventory(cx, player);
        }
    }

    /// An item with less `damage`. If it is a skill item, it no longer looks or counts as broken.
    pub(crate) fn repaired(&self, cx: &Cx, item: &Identity, damage: u32) -> ItemSpec {
        let spec = item.stack.spec().patch(Patch::Damage { damage });
        let stack = &Stack {
            damage,
            ..item.stack.clone()
        };
        match self
            .rules
            .identify(&Identity::of(stack))
            .zip(item.tag.clone())
        {
            Some((held, tag)) => self
                .looks
                .dress_again((spec, stack), &cx.speech, &held, tag),
            None => spec,
        }
    }

    /// Adds what the item in a slot has `earned`, and rewrites it if anything changed.
    fn update(
        &self,
        cx: &mut Cx,
        player: Uuid,
        (slot, item): (Slot, &Identity),
        earned: impl FnOnce(&Wielded) -> u32,
    ) {
        let (Some(before), Some(tag)) = (self.rules.identify(item), &item.tag) else {
            return;
        };
        let gained = self.rules.mastery_gain(&before, earned(&before));
        if gained == 0 && !self.looks.is_outdated(&before, tag) {
            return;
        }
        let after = Wielded {
            mastery_points: before.mastery_points.saturating_add(gained),
            ..before
        };
        let old = (item.stack.spec(), item.stack);
        let put = self.looks.dress_again(old, &cx.speech, &after, tag.clone());
        let changes = vec![SlotChange::replace(slot, Some(item.stack), Some(put))];
        cx.push(&WriteSlots { player, changes });
        let (from, to) = (self.rules.mastery(&before), self.rules.mastery(&after));
        if to > from {
            self.celebrate(cx, player, before.item, (from, to));
        }
    }

    fn celebrate(&self, cx: &mut Cx, player: Uuid, item: SkillItem, (from, to): (u16, u16)) {
        let best_rank = |mastery| self.rules.ranks(item, mastery).map(|(_, rank)| rank).max();
        let name = wording::item_name(item);
        match best_rank(to).filter(|&rank| Some(rank) > best_rank(from)) {
            Some(rank) => {
                cx.tell(player, &text!("skills.rank_up", item = name, rank = rank));
                play_sound(cx, player, "ui.toast.challenge_complete", (0.6, 1.0));
            }
            None => self.say(
                cx,
                player,
                &text!("skills.mastery_up", item = name, mastery = to),
            ),
        }
    }
}
