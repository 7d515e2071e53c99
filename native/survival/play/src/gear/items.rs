//! Pieces, materials, scraps and organic drops as items.

use std::sync::Arc;

use rampart_host::{Catalogue, Cx, ItemEntry, Speech, Text, text};
use rampart_protocol::{
    ItemSpec, ItemTag, Modifier, Operation, Patch, Stack, ToolRule, Wire, Worn, WornModifier,
    digest,
};
use rampart_survival::gear::{GearRules, Ingredient, Inlay, Piece, Stats, Tier};
use rampart_survival::skills::damage_under;

use super::namesake::Namesake;
use super::{Gear, wording};
use crate::wording::decimal;

/// The key, in an item's tag, of a digest of all that its name, lore and stats were made from.
/// Items that stack have none, so that equal looks are all they need.
pub(crate) const LOOK_KEY: &str = "look";

/// What gives an item these stats.
pub(crate) fn stat_patches(stats: &Stats) -> Vec<Patch> {
    let slot = stats.slot.worn();
    let slot_name = match slot {
        Worn::MainHand | Worn::OffHand => "hand",
        Worn::Head => "head",
        Worn::Chest => "chest",
        Worn::Legs => "legs",
        Worn::Feet => "feet",
    };
    let modifier = |(attribute, amount): (&str, f64)| WornModifier {
        slot,
        modifier: Modifier {
            attribute: attribute.to_owned(),
            key: match (slot, attribute) {
                // Under these keys a tooltip shows the total, as for a vanilla weapon.
                (Worn::MainHand, "attack_damage" | "attack_speed") => {
                    format!("minecraft:base_{attribute}")
                }
                // Two modifiers with one key would replace each other.
                _ => format!("piece.{slot_name}.{attribute}"),
            },
            amount,
            operation: Operation::Add,
        },
    };
    let mut patches = vec![Patch::MaxDamage {
        max: Some(stats.durability),
    }];
    let modifiers = stats.modifiers().map(modifier).collect();
    patches.push(Patch::Modifiers { modifiers });
    if let Some(mining) = &stats.mining {
        let too_hard = ToolRule {
            blocks: mining.harvests_as.incorrect_blocks_tag().to_owned(),
            speed: None,
            harvests: Some(false),
        };
        let fitting = ToolRule {
            blocks: mining.blocks_tag.clone(),
            speed: Some(mining.speed as f32),
            harvests: Some(true),
        };
        patches.push(Patch::Tool {
            rules: vec![too_hard, fitting],
            damage_per_block: 1,
        });
    }
    patches
}

/// Ends a piece's patches with `tag`, which gains their digest.
pub(super) fn sign(patches: &mut Vec<Patch>, mut tag: ItemTag) -> ItemTag {
    patches.retain(|patch| !matches!(patch, Patch::Data { .. }));
    tag.set(LOOK_KEY, digest(&patches.to_bytes()) as u32);
    patches.push(tag.patch());
    tag
}

/// For the `spec` of an item that exists, whose share of wear outlasts a new durability.
pub(crate) fn keep_wear(spec: ItemSpec, stack: &Stack) -> ItemSpec {
    let maximum = spec.patches.iter().find_map(|patch| match patch {
        Patch::MaxDamage { max } => *max,
        _ => None,
    });
    match maximum.filter(|it| ![0, *it].contains(&stack.max_damage)) {
        Some(maximum) => spec.patch(Patch::Damage {
            damage: damage_under(stack, maximum),
        }),
        None => spec,
    }
}

pub(crate) fn fill_catalogue(rules: &GearRules, catalogue: &mut Catalogue) {
    let equipment = &rules.equipment;
    for piece in equipment.pieces() {
        let (stats, lines) = (stat_patches(&piece.stats), piece_lines(rules, piece, &[]));
        let (tag, tier) = (ItemTag::new(&piece.id), equipment.tier_of(piece));
        let namesake = Namesake::of(piece, tier);
        catalogue.add(ItemEntry {
            id: piece.id.clone(),
            material: piece.stats.base.clone(),
            name: wording::piece(piece, tier),
            tier: Some(piece.tier_number),
            finish: Arc::new(move |mut item, speech| {
                if let Some(namesake) = &namesake {
                    namesake.rename(&mut item, speech);
                }
                item.patches.extend(stats.iter().cloned());
                item.patches.push(lore(speech, &lines));
                sign(&mut item.patches, tag.clone());
                item
            }),
        });
    }
    let mut add = |id: &str, base: &str, name: Text, line: Text| {
        catalogue.add(ItemEntry {
            id: id.to_owned(),
            material: base.to_owned(),
            name,
            tier: None,
            finish: Arc::new(move |item, speech| {
                item.patch(lore(speech, std::slice::from_ref(&line)))
            }),
        });
    };
    for tier in equipment.tiers() {
        for material in equipment.materials().filter(|it| it.tier == tier.id) {
            let line = text!("gear.lore.material", number = tier.number);
            add(
                &material.id,
                &material.base,
                wording::tinted(tier, wording::own_item(&material.id)),
                line,
            );
        }
        let scrap = &tier.scrap;
        let line = text!(
            "gear.lore.scrap",
            tier = wording::tier(tier),
            points = scrap.points
        );
        add(&scrap.id, &scrap.base, wording::scrap(tier), line);
    }
    for inlay in &rules.inlays {
        let line = text!("gear.lore.organic", bonus = wording::bonus(&inlay.bonus));
        add(&inlay.id, &inlay.base, wording::own_item(&inlay.id), line);
    }
    let inlaid = rules.inlays.iter().map(inlay_line);
    let later = Vec::from_iter(inlaid.chain([text!("gear.lore.retired")]));
    catalogue.add_later_lines(move || later.clone());
}

fn inlay_line(inlay: &Inlay) -> Text {
    let (name, bonus) = (wording::own_item(&inlay.id), wording::bonus(&inlay.bonus));
    text!("gear.lore.inlay", name = name, bonus = bonus)
}

pub(crate) fn piece_lines(rules: &GearRules, piece: &Piece, inlays: &[String]) -> Vec<Text> {
    let tier = rules.equipment.tier_of(piece);
    let mut lines = vec![text!(
        "gear.lore.tier",
        number = tier.number,
        tier = wording::tier(tier)
    )];
    if let Some(mining) = &piece.stats.mining {
        lines.push(text!("gear.lore.mining", speed = decimal(mining.speed)));
    }
    if let Some(share) = piece.stats.arrow_damage.filter(|&share| share != 1.0) {
        lines.push(text!("gear.lore.arrows", percent = wording::percent(share)));
    }
    lines.extend(rules.flight(piece).into_iter().flat_map(wording::flight));
    lines.extend(
        inlays
            .iter()
            .filter_map(|id| rules.inlay(id))
            .map(inlay_line),
    );
    lines.extend((inlays.len()..tier.inlay_slots).map(|_| text!("gear.lore.empty_slot")));
    lines
}

pub(crate) fn lore(speech: &Speech, lines: &[Text]) -> Patch {
    let text: Vec<_> = lines.iter().map(|line| speech.for_items(line)).collect();
    let lines = text.iter().flat_map(|text| text.lines()).map(str::to_owned);
    Patch::Lore {
        lines: lines.collect(),
    }
}

/// One of our items, or else the vanilla item of that id.
pub(crate) fn make(cx: &Cx, id: &str) -> ItemSpec {
    cx.make_item(id).unwrap_or_else(|| ItemSpec::new(id))
}

/// An item that fits an ingredient; the first, for a group.
pub(crate) fn sample(cx: &Cx, ingredient: &Ingredient) -> ItemSpec {
    match ingredient {
        Ingredient::Vanilla { items, .. } => make(cx, &items[0]),
        Ingredient::Custom { id, .. } => make(cx, id),
    }
}

/// `amount` of an item, as one stack, or one by one for tools and armour.
pub(crate) fn stacks(cx: &Cx, id: &str, amount: u32) -> Vec<ItemSpec> {
    match cx.catalogue.get(id).and_then(|entry| entry.tier) {
        Some(_) => vec![make(cx, id); amount as usize],
        None => vec![make(cx, id).amount(amount)],
    }
}

/// A vanilla item as a piece with that damage, and with all else that is on it.
pub(super) fn recast(cx: &Cx, stack: &Stack, (piece, damage): (&Piece, u32)) -> Option<ItemSpec> {
    let recast = ItemSpec {
        patches: cx.make_item(&piece.id)?.patches,
        ..stack.recast(&piece.stats.base)
    };
    Some(recast.patch(Patch::Damage { damage }))
}

/// Holds the place of an item that the content no longer has, and becomes it again if it returns.
pub(crate) fn stand_in(cx: &Cx, id: &str) -> ItemSpec {
    let text = cx.speech.for_items(&wording::own_item(id));
    // No vanilla station takes it, and a crafting grid refuses whatever is ours.
    ItemSpec::new("disc_fragment_5")
        .patch(Patch::Name { text })
        .patch(lore(&cx.speech, &[text!("gear.lore.retired")]))
        .patch(ItemTag::new(id).patch())
}

impl Gear {
    /// The tier of a piece or a skill item, whose scrap repairs it.
    pub(crate) fn tier_of(&self, cx: &Cx, id: &str) -> Option<&Tier> {
        let number = cx.catalogue.get(id)?.tier?;
        self.rules
            .equipment
            .tiers()
            .iter()
            .find(|tier| tier.number == number)
    }

    /// An owned vanilla item as its piece, if the settings ask for that.
    pub(crate) fn converted(&self, cx: &Cx, stack: &Stack) -> Option<ItemSpec> {
        let converts = self.settings.convert_vanilla_items;
        recast(
            cx,
            stack,
            converts.then(|| self.rules.equipment.conversion(stack))??,
        )
    }
}
