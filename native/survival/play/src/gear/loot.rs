//! The finds that monsters, blocks and chests add to their drops, and the pieces that take the
//! place of vanilla gear in them.

use rampart_host::{Catalogue, Cx, Loader};
use rampart_items::Drops;
use rampart_protocol::{ItemSpec, Stack, Uuid};
use rampart_survival::skills::ItemTable;

use super::{Gear, items};

impl Gear {
    pub(crate) fn check_supplies(&self, loader: &mut Loader<'_>) {
        let ids = Vec::from_iter(ids(&loader.catalogue));
        self.rules.check_supplies(&ids, loader.report);
        let has_tier = |id: &str| loader.catalogue.get(id).is_some_and(|it| it.tier.is_some());
        self.rules.check_tier_prices(&ids, has_tier, loader.report);
    }

    /// The ids that a pattern of the content stands for.
    pub(crate) fn named_by(&self, catalogue: &Catalogue, pattern: &str) -> Vec<String> {
        let named = self.rules.named_by(pattern, ids(catalogue));
        named.map(str::to_owned).collect()
    }

    /// For a natural block. One that drops nothing was not harvested.
    pub(crate) fn add_block_finds(
        &self,
        cx: &mut Cx,
        player: Uuid,
        block: &str,
        drops: &mut Drops,
    ) {
        if self.rules.loot.blocks.contains_key(block) && !drops.is_empty() {
            let levels = self.levels.of(cx, player);
            for pattern in self.rules.roll_block(block, &levels, &mut || cx.random()) {
                self.add_one(cx, pattern, drops);
            }
        }
    }

    /// For a mob that a player killed.
    pub(crate) fn add_monster_finds(&self, cx: &mut Cx, kind: &str, drops: &mut Drops) {
        for pattern in self.rules.roll_monster(kind, &mut || cx.random()) {
            self.add_one(cx, pattern, drops);
        }
    }

    pub(crate) fn add_chest_finds(
        &self,
        cx: &mut Cx,
        table: &str,
        finder: Option<Uuid>,
        skill_items: &ItemTable,
        drops: &mut Drops,
    ) {
        let levels = finder.map(|player| self.levels.of(cx, player));
        for find in self.rules.loot.roll_chest(table, &mut || cx.random()) {
            let Some(mut id) = self.pick(cx, find.item) else {
                continue;
            };
            if find.follows_level && !self.settings.vanilla_recipes {
                let equipment = &self.rules.equipment;
                if let Some(piece) = equipment.piece(&id) {
                    id.clone_from(&equipment.within_reach(piece, levels.as_ref()).id);
                } else if let Some(item) = skill_items.parse(&id) {
                    id = skill_items.within_reach(item, levels.as_ref()).to_string();
                }
            }
            drops.add(items::stacks(cx, &id, find.amount));
        }
    }

    /// The piece that a newly made vanilla item becomes for `finder`, while vanilla recipes are off.
    pub(crate) fn found_as(
        &self,
        cx: &Cx,
        finder: Option<Uuid>,
        stack: &Stack,
    ) -> Option<ItemSpec> {
        if self.settings.vanilla_recipes || stack.max_damage == 0 {
            return None;
        }
        let levels = finder.map(|player| self.levels.of(cx, player));
        items::recast(
            cx,
            stack,
            self.rules.equipment.found_as(stack, levels.as_ref())?,
        )
    }

    fn add_one(&self, cx: &mut Cx, pattern: &str, drops: &mut Drops) {
        if let Some(id) = self.pick(cx, pattern) {
            drops.add(items::stacks(cx, &id, 1));
        }
    }

    /// One of the items that a pattern names.
    fn pick(&self, cx: &mut Cx, pattern: &str) -> Option<String> {
        let ids = self.named_by(&cx.catalogue, pattern);
        let index = (cx.random() * ids.len() as f64) as usize;
        ids.into_iter().nth(index)
    }
}

fn ids(catalogue: &Catalogue) -> impl Iterator<Item = &str> {
    catalogue.entries().map(|entry| entry.id.as_str())
}
