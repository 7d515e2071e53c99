//! Artisans: villagers that an admin places, whose trades come from the content.

use rampart_content::is_same_name;
use rampart_host::{Cx, Sender, Text, text};
use rampart_protocol::{MobFacts, OpenTrades, ReadPlayer, RemoveMob, SpawnVillager, Trade, Uuid};
use rampart_survival::gear::{Artisan, Offer, TIER_MATERIAL};
use rampart_survival::skills::ItemTable;

use super::payment::Prices;
use super::{Gear, items, wording};
use crate::Survival;
use crate::wording::{advised, item_name, locked_with_advice};

/// The scoreboard tag that marks an artisan is this, followed by its id.
const TAG_PREFIX: &str = "rampart.artisan.v1.";

const REMOVAL_TICKS: u64 = 30 * 20;

#[derive(Default)]
pub(crate) struct Visit {
    /// A click comes once for each hand.
    last_click: Option<u64>,
    /// Until this tick, an admin's click removes an artisan.
    removing_until: u64,
}

impl Gear {
    pub(crate) fn artisan(&self, typed: &str) -> Option<&Artisan> {
        self.rules
            .artisans
            .iter()
            .find(|it| is_same_name(&it.id, typed))
    }

    /// Where `player` stands.
    pub(crate) fn place_artisan(cx: &mut Cx, sender: Sender, player: Uuid, artisan: Artisan) {
        cx.read(
            &ReadPlayer { player },
            move |Survival { gear, .. }, cx, state| {
                if !gear.switch.covers(&state.place.world) {
                    return cx.tell(sender, &text!("gear.artisan.not_here"));
                }
                let name = wording::artisan(&artisan.id);
                let villager = SpawnVillager {
                    at: state.place,
                    name: cx.speech.for_entities(|_| name.clone()),
                    profession: artisan.profession,
                    tags: vec![format!("{TAG_PREFIX}{}", artisan.id)],
                    has_ai: false,
                    invulnerable: true,
                    collidable: false,
                };
                cx.ask(&villager, move |_: &mut Survival, cx, reply| {
                    let answer = match reply {
                        Ok(()) => text!("gear.artisan.placed", name = name),
                        Err(failure) => text!("gear.artisan.failed", cause = failure.cause),
                    };
                    cx.tell(sender, &answer);
                });
            },
        );
    }

    pub(crate) fn arm_removal(&mut self, cx: &Cx, player: Uuid) {
        let state = self.players.entry(player).or_default();
        state.visit.removing_until = cx.tick() + REMOVAL_TICKS;
    }

    /// A click on the artisan of that `id`: opens its trades, or removes it for an admin.
    pub(crate) fn visit_artisan(
        &mut self,
        cx: &mut Cx,
        player: Uuid,
        (mob, id): (Uuid, &str),
        skill_items: &ItemTable,
    ) {
        let Some(visit) = self.players.get_mut(&player).map(|it| &mut it.visit) else {
            return;
        };
        if visit.last_click.replace(cx.tick()) == Some(cx.tick()) {
            return;
        }
        if std::mem::take(&mut visit.removing_until) > cx.tick() {
            cx.push(&RemoveMob { mob });
            return cx.tell(player, &text!("gear.artisan.removed"));
        }
        let offers = self.artisan(id).into_iter().flat_map(|it| &it.trades);
        let trades: Vec<_> = offers
            .flat_map(|offer| self.trades(cx, player, offer, skill_items))
            .collect();
        if trades.is_empty() {
            let reason = match self.first_offer(cx, player, id) {
                Some(advice) => advised(text!("gear.artisan.nothing"), advice),
                None => text!("gear.artisan.no_trades"),
            };
            return cx.tell(player, &reason);
        }
        let title = cx.render(player, &wording::artisan(id));
        let prices = Prices::of(&trades);
        let screen = OpenTrades {
            player,
            title,
            trades,
        };
        cx.read(&screen, move |Survival { gear, .. }, cx, ()| {
            gear.players
                .entry(player)
                .and_modify(|it| it.prices = prices);
            Self::renew_payment(cx, player);
        });
    }

    /// The level that the artisan's lowest offer needs.
    fn first_offer(&self, cx: &Cx, player: Uuid, id: &str) -> Option<Text> {
        let offers = self.artisan(id)?.trades.iter();
        let ids = offers.flat_map(|offer| self.named_by(&cx.catalogue, &offer.item));
        let needs = ids.filter_map(|id| Some((self.tier_of(cx, &id)?.piece_level(), id)));
        let (level, id) = needs.min_by_key(|it| it.0)?;
        let (name, levels) = (item_name(cx, &id), self.levels.of(cx, player));
        Some(match self.rules.equipment.piece(&id) {
            Some(piece) => locked_with_advice(name, piece.gate, &levels),
            None => text!("gear.artisan.from_level", item = name, level = level),
        })
    }

    /// The trades of an offer that the player's levels have opened.
    fn trades(&self, cx: &Cx, player: Uuid, offer: &Offer, skill_items: &ItemTable) -> Vec<Trade> {
        let (equipment, levels) = (&self.rules.equipment, self.levels.of(cx, player));
        let trade = |id: String| {
            let tier = self.tier_of(cx, &id);
            let level = tier.map_or(1, |tier| tier.piece_level());
            let is_open = match (equipment.piece(&id), skill_items.parse(&id)) {
                (Some(piece), _) => levels.pass(piece.gate),
                (_, Some(item)) if !self.settings.vanilla_recipes => {
                    skill_items.is_open(item.kind, level, &levels)
                }
                _ => levels.any_reaches(level),
            };
            let part = |(name, &amount): (&String, &u32)| {
                let name = if name == TIER_MATERIAL {
                    &tier?.material
                } else {
                    name
                };
                let item = items::sample(cx, &equipment.ingredient(name));
                Some(item.amount(amount))
            };
            is_open.then_some(())?;
            Some(Trade {
                price: offer.price.iter().map(part).collect::<Option<_>>()?,
                result: items::stacks(cx, &id, offer.amount).pop()?,
            })
        };
        let ids = self.named_by(&cx.catalogue, &offer.item);
        ids.into_iter().filter_map(trade).collect()
    }
}

pub(crate) fn artisan_id(mob: &MobFacts) -> Option<&str> {
    mob.tags.iter().find_map(|tag| tag.strip_prefix(TAG_PREFIX))
}
