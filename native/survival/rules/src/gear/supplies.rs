//! The items that loot and artisans name, by id or by a pattern such as `*_rare_*`.

use rampart_content::{Report, check_vanilla};

use super::loot::Pattern;
use super::rules::GearRules;
use super::{artisan, loot};

impl GearRules {
    /// Those of `our_ids` that fit a pattern, in which `{tier}` is any tier. A plain id stands for
    /// itself.
    pub fn named_by<'a>(
        &self,
        pattern: &'a str,
        our_ids: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = &'a str> {
        let is_plain = !pattern.contains(['*', '{']);
        let tiers = self.equipment.tiers().iter().filter(|_| !is_plain);
        let mut patterns = Vec::from_iter(tiers.map(|tier| pattern.replace("{tier}", &tier.id)));
        patterns.dedup();
        let patterns = Vec::from_iter(patterns.iter().map(|it| Pattern::new(it)));
        let candidates = our_ids.take_while(move |_| !is_plain);
        let fitting = candidates.filter(move |id| patterns.iter().any(|it| it.matches(id)));
        is_plain.then_some(pattern).into_iter().chain(fitting)
    }

    /// Warns of loot, trades and prices that name no item.
    pub fn check_supplies(&self, our_ids: &[&str], report: &mut Report) {
        let mut check = |file, place: &str, pattern: &str| {
            match self.named_by(pattern, our_ids.iter().copied()).next() {
                None => report.warn(file, place, format!("no item fits `{pattern}`")),
                Some(id) if our_ids.contains(&id) => {}
                Some(id) => check_vanilla(report, file, place, "item", id),
            };
        };
        for (block, drops) in &self.loot.blocks {
            for item in drops.keys() {
                check(loot::FILE, &format!("blocks.{block}"), item);
            }
        }
        for item in self.loot.monsters.drops.keys() {
            check(loot::FILE, "monsters.drops", item);
        }
        for (name, chest) in &self.loot.chests {
            for (index, entry) in chest.entries.iter().enumerate() {
                let place = format!("chests.{name}.entries[{index}]");
                check(loot::FILE, &place, &entry.item);
            }
        }
        for artisan in &self.artisans {
            for (index, offer) in artisan.trades.iter().enumerate() {
                let place = format!("{}.trades[{index}]", artisan.id);
                check(artisan::FILE, &place, &offer.item);
                for name in offer
                    .price
                    .keys()
                    .filter(|it| *it != artisan::TIER_MATERIAL)
                {
                    let ingredient = self.equipment.ingredient(name);
                    check(artisan::FILE, &place, &ingredient.bases()[0]);
                }
            }
        }
    }

    /// Warns of trades that can have no price, and so are never offered.
    pub fn check_tier_prices(
        &self,
        our_ids: &[&str],
        has_tier: impl Fn(&str) -> bool,
        report: &mut Report,
    ) {
        for artisan in &self.artisans {
            for (index, offer) in artisan.trades.iter().enumerate() {
                let mut sold = self.named_by(&offer.item, our_ids.iter().copied());
                if offer.price.contains_key(artisan::TIER_MATERIAL)
                    && let Some(id) = sold.find(|id| !has_tier(id))
                {
                    let cause = format!(
                        "`{id}` is not offered, since only pieces and skill items can cost \
                         `tier_material`; name an item as its price"
                    );
                    let place = format!("{}.trades[{index}].price", artisan.id);
                    report.warn(artisan::FILE, &place, cause);
                }
            }
        }
    }
}
