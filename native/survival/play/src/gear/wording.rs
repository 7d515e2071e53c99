//! The names of equipment, and the lines that describe them.

use rampart_host::{Text, text};
use rampart_survival::gear::{Amount, Bonus, Flight, Piece, Set, Tier};

use crate::wording::{decimal, list, vanilla_name};

pub(crate) fn tinted(tier: &Tier, name: Text) -> Text {
    text!("gear.tinted", colour = &tier.colour, name = name)
}

pub(crate) fn tier(tier: &Tier) -> Text {
    tinted(tier, tier_name(&tier.id))
}

pub(crate) fn tier_name(id: &str) -> Text {
    named("gear.tier", id)
}

pub(crate) fn scrap(tier: &Tier) -> Text {
    let usual = text!("gear.scrap", tier = tier_name(&tier.id));
    tinted(
        tier,
        text!(format!("gear.item.{}", tier.scrap.id)).otherwise(usual),
    )
}

/// What an admin has added, and no language file names, goes by its id: `raw_tin` is "Raw Tin".
fn named(section: &str, id: &str) -> Text {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        String::from_iter(
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters),
        )
    };
    let words = Vec::from_iter(id.split('_').map(capitalised));
    text!(format!("{section}.{id}")).otherwise(words.join(" "))
}

pub(crate) fn artisan(id: &str) -> Text {
    named("gear.artisan.name", id)
}

pub(crate) fn form(id: &str) -> Text {
    named("gear.form", id)
}

pub(crate) fn piece(piece: &Piece, tier: &Tier) -> Text {
    let made_of = text!(format!("gear.made_of.{}", tier.id)).otherwise(tier_name(&tier.id));
    tinted(
        tier,
        text!("gear.piece", form = form(&piece.form), made_of = made_of),
    )
}

/// One of this feature's materials, scraps or organic drops.
pub(crate) fn own_item(id: &str) -> Text {
    named("gear.item", id)
}

pub(crate) fn set(set: &Set) -> Text {
    match set.inlay {
        Some(_) => named("gear.set", &set.id),
        None => tier_name(&set.id),
    }
}

pub(crate) fn bonus(bonus: &Bonus) -> Text {
    list(bonus.parts().map(|(attribute, amount)| {
        let amount = match amount {
            Amount::Flat(flat) => decimal(format!("{flat:+}")),
            Amount::Percent(percent) => {
                text!("gear.percent", number = decimal(format!("{percent:+}")))
            }
        };
        let attribute = vanilla_name("attribute.name", &attribute);
        text!("gear.bonus", amount = amount, attribute = attribute)
    }))
}

/// A share as a percentage, to at most two decimals.
pub(crate) fn percent(share: f64) -> Text {
    decimal((share * 10_000.0).round() / 100.0)
}

pub(crate) fn flight(flight: &Flight) -> Vec<Text> {
    let push = percent(flight.boost);
    let rockets = match flight.rockets {
        _ if flight.boost == 0.0 => text!("gear.lore.glider"),
        Some(limit) => {
            text!(
                "gear.lore.few_rockets",
                count = limit.count,
                seconds = limit.seconds,
                push = push
            )
        }
        None => text!("gear.lore.rockets", push = push),
    };
    let perks = [
        (flight.free_descent, "gear.lore.free_descent"),
        (flight.lift > 0.0, "gear.lore.lift"),
        (flight.soft_landing, "gear.lore.soft_landing"),
    ];
    let perks = perks
        .into_iter()
        .filter(|perk| perk.0)
        .map(|perk| text!(perk.1));
    [rockets].into_iter().chain(perks).collect()
}
