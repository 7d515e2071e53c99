//! The anvil, which repairs and inlays, and every other station, which must do neither.
//!
//! These rules follow the item, so they hold in every world. Vanilla items are never touched.

use rampart_items::{Identity, is_ours};
use rampart_protocol::Stack;

use super::inlay::{Inlay, inlays_of};
use super::piece::Piece;
use super::repair::Repair;
use super::rules::GearRules;
use super::tier::{Scrap, Tier};

pub enum StationVerdict<'a> {
    /// The server's own result stands.
    Untouched,
    /// Of the anvil's left item.
    Repair(Repair),
    /// The anvil's left item, which is `piece`, then bears `inlays`.
    Inlay {
        piece: &'a Piece,
        added: &'a Inlay,
        inlays: Vec<String>,
    },
    /// Without a reason while the station is still being filled.
    Refused(Option<StationRefusal<'a>>),
}

pub enum StationRefusal<'a> {
    Merging,
    Smithing,
    /// A skill item takes no inlay.
    NotAPiece,
    /// The content no longer has its tier.
    Retired,
    Undamaged,
    /// The anvil's left item is a vanilla tool, and its right one is ours.
    NotOurs,
    /// The anvil's left item is no single piece of equipment.
    LeftIsNoPiece,
    /// One of our materials, where the item that it is built on would do.
    OnlyLooksRight,
    NeedsScrap(&'a Scrap),
    NoFreeSlot {
        slots: usize,
    },
}

impl GearRules {
    /// `tier_of` gives the tier whose scrap repairs one of our items.
    pub fn judge_station<'a>(
        &'a self,
        station: &str,
        inputs: &[Option<Identity>],
        tier_of: impl Fn(&str) -> Option<&'a Tier>,
    ) -> StationVerdict<'a> {
        use StationVerdict::{Refused, Untouched};
        let is_gear = |item: &Identity| is_ours(item.stack) && item.stack.max_damage > 0;
        let is_book = |it: &Stack| it.material == "enchanted_book" && !is_ours(it);
        let is_trim = |template: &Stack, material: &Stack| {
            template.material.contains("armor_trim") && !is_ours(template) && !is_ours(material)
        };
        match (station, inputs) {
            _ if !inputs.iter().flatten().any(|item| is_ours(item.stack)) => Untouched,
            ("anvil", [_, None] | [None, _]) => Untouched,
            ("anvil", [_, Some(right)]) if is_book(right.stack) => Untouched,
            ("anvil", [Some(left), Some(right)]) => match left.our_id().and_then(tier_of) {
                Some(tier) if left.stack.amount == 1 => self.judge_anvil(left, tier, right),
                None if is_gear(left) && left.tag.is_some() => {
                    Refused(Some(StationRefusal::Retired))
                }
                None if left.stack.max_damage > 0 && !is_ours(left.stack) => {
                    Refused(Some(StationRefusal::NotOurs))
                }
                _ => Refused(Some(StationRefusal::LeftIsNoPiece)),
            },
            ("grindstone", [Some(item), None] | [None, Some(item)]) if is_gear(item) => Untouched,
            ("grindstone", [Some(_), Some(_)]) => Refused(Some(StationRefusal::Merging)),
            ("smithing", [Some(template), Some(item), Some(material)]) if is_gear(item) => {
                match is_trim(template.stack, material.stack) {
                    true => Untouched,
                    false => Refused(Some(StationRefusal::Smithing)),
                }
            }
            _ => {
                let mut ours = inputs.iter().flatten().filter(|it| is_ours(it.stack));
                Refused(
                    ours.any(|it| !is_gear(it))
                        .then_some(StationRefusal::OnlyLooksRight),
                )
            }
        }
    }

    fn judge_anvil<'a>(
        &'a self,
        left: &Identity,
        tier: &'a Tier,
        right: &Identity,
    ) -> StationVerdict<'a> {
        let refused = |reason| StationVerdict::Refused(Some(reason));
        let offered = right.our_id().unwrap_or_default();
        if offered == tier.scrap.id {
            let repair = tier.scrap.repair(left.stack.damage, right.stack.amount);
            return repair.map_or(refused(StationRefusal::Undamaged), StationVerdict::Repair);
        }
        let Some(added) = self.inlay(offered) else {
            return refused(StationRefusal::NeedsScrap(&tier.scrap));
        };
        let (Some(piece), Some(tag)) = (self.equipment.identify(left), &left.tag) else {
            return refused(StationRefusal::NotAPiece);
        };
        let (mut inlays, slots) = (inlays_of(tag), tier.inlay_slots);
        if inlays.len() >= slots {
            return refused(StationRefusal::NoFreeSlot { slots });
        }
        inlays.push(added.id.clone());
        StationVerdict::Inlay {
            piece,
            added,
            inlays,
        }
    }
}
