//! The finds that monsters, blocks and chests add to their drops, and the pieces that take the
//! place of vanilla gear in them.

use rampart_host::{Catalogue, Cx, Loader};
use rampart_items::Drops;
use rampart_protocol::{ItemSpec, Stack, Uuid};
use rampart_survival::gear::Find;

use super::{Gear, items};

impl Gear {
    pub(crate) fn check_supplies(&self, loader: &mut Loader<'_>) {
        let ids = Vec::from_iter(ids(&loader.catalogue));
        self.rules.check_supplies(&ids, loader.report);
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
                self.add_find(cx, Find::one(pattern), None, drops);
            }
        }
    }

    /// For a mob that a player killed.
    pub(crate) fn add_monster_finds(&self, cx: &mut Cx, kind: &str, drops: &mut Drops) {
        for pattern in self.rules.roll_monster(kind, &mut || cx.random()) {
            self.add_find(cx, Find::one(pattern), None, drops);
        }
    }

    pub(crate) fn add_chest_finds(
        &self,
        cx: &mut Cx,
        table: &str,
        finder: Option<Uuid>,
        drops: &mut Drops,
    ) {
        for find in self.rules.loot.roll_chest(table, &mut || cx.random()) {
            self.add_find(cx, find, finder, drops);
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

    /// Adds one of the items that a find names.
    fn add_find(&self, cx: &mut Cx, find: Find, finder: Option<Uuid>, drops: &mut Drops) {
        let (ids, equipment) = (
            self.named_by(&cx.catalogue, find.item),
            &self.rules.equipment,
        );
        let Some(mut id) = ids.get((cx.random() * ids.len() as f64) as usize) else {
            return;
        };
        if let Some(piece) = equipment.piece(id)
            && find.follows_level
            && !self.settings.vanilla_recipes
        {
            let levels = finder.map(|player| self.levels.of(cx, player));
            id = &equipment.within_reach(piece, levels.as_ref()).id;
        }
        drops.add(items::stacks(cx, id, find.amount));
    }
}

fn ids(catalogue: &Catalogue) -> impl Iterator<Item = &str> {
    catalogue.entries().map(|entry| entry.id.as_str())
}
