//! What to do about a refusal: where an item comes from, and what a recipe takes.

use rampart_host::{Cx, Text, text};
use rampart_items::{Gate, Levels};
use rampart_protocol::{BlockPos, ReadPlayersNear};
use rampart_survival::MachineRecipe;
use rampart_survival::gear::{Ingredient, Recipe};

use super::{Gear, wording};
use crate::Survival;
use crate::wording::{
    advised, ingredient_name, item_name, job_name, linked_item, list, vanilla_name,
};

impl Gear {
    /// The reason, and then where each ingredient that is one of our items comes from.
    pub(crate) fn with_origins<'a>(
        &self,
        cx: &Cx,
        levels: &Levels,
        reason: Text,
        ingredients: impl IntoIterator<Item = &'a Ingredient>,
    ) -> Text {
        let own = ingredients
            .into_iter()
            .filter_map(|it| cx.catalogue.get(it.name()));
        own.map(|it| self.origin(cx, levels, &it.id))
            .fold(reason, advised)
    }

    /// Every way to get one of our items, as a sentence.
    pub(crate) fn origin(&self, cx: &Cx, levels: &Levels, id: &str) -> Text {
        let processes = self.recipes.processes.iter().filter(|it| it.output == id);
        let mut ways = Vec::from_iter(processes.map(|it| made_in(cx, it)));
        ways.extend(self.recipes.making(id).map(|_| text!("guide.at_table")));
        // An artisan exists only where an admin has placed one.
        ways.extend(self.finds(levels, id));
        let ways = ways
            .into_iter()
            .reduce(|first, next| text!("guide.ways", first = first, next = next));
        match ways {
            Some(ways) => text!("guide.origin", item = linked_item(cx, id), ways = ways),
            None => text!("guide.no_origin", item = item_name(cx, id)),
        }
    }

    /// What repairs a piece or a skill item, and where that comes from.
    pub(crate) fn repair_advice(&self, cx: &Cx, levels: &Levels, id: &str) -> Text {
        let Some(scrap) = self.tier_of(cx, id).map(|tier| &tier.scrap.id) else {
            return text!("gear.refused.retired");
        };
        let repair = text!("guide.repair", scrap = item_name(cx, scrap));
        advised(repair, self.origin(cx, levels, scrap))
    }

    /// The blocks, mobs and chests that give an item.
    pub(crate) fn finds(&self, levels: &Levels, id: &str) -> Vec<Text> {
        let rules = &self.rules;
        let mut lines = Vec::new();
        for (block, chances) in &rules.loot.blocks {
            if let Some(&chance) = chances.get(id) {
                let (block, percent) = (
                    vanilla_name("block.minecraft", block),
                    wording::percent(chance),
                );
                lines.push(text!(
                    "gear.codex.from_block",
                    block = block,
                    percent = percent
                ));
                let material = rules.equipment.material(id);
                let gate = material.and_then(|it| rules.equipment.material_gate(&it.tier));
                lines.extend(gate.map(|gate| gate_line(levels, gate)));
            }
        }
        if let Some(&chance) = rules.loot.monsters.drops.get(id) {
            lines.push(text!(
                "gear.codex.from_monsters",
                percent = wording::percent(chance)
            ));
        }
        if let Some(inlay) = rules.inlay(id) {
            lines.extend(inlay.from.iter().map(|kind| {
                let mob = vanilla_name("entity.minecraft", kind);
                text!(
                    "gear.codex.from_mob",
                    mob = mob,
                    percent = wording::percent(inlay.chance)
                )
            }));
        }
        let mut entries = rules.loot.chests.values().flat_map(|chest| &chest.entries);
        if entries.any(|entry| self.is_named_by(&entry.item, id)) {
            lines.push(text!("gear.codex.from_chests"));
        }
        lines
    }

    pub(crate) fn is_named_by(&self, pattern: &str, id: &str) -> bool {
        let mut named = self.rules.named_by(pattern, [id].into_iter());
        named.any(|it| it == id)
    }

    /// For a block that works without a player, and asks again in every tick.
    pub(crate) fn refuse_to_bystanders(
        &mut self,
        cx: &mut Cx,
        at: BlockPos,
        reason: impl FnOnce(&Cx) -> Text,
    ) {
        const PAUSE_TICKS: u64 = 100;
        const REACH: u32 = 6;
        let tick = cx.tick();
        if self
            .refusing_blocks
            .get(&at)
            .is_some_and(|&until| tick < until)
        {
            return;
        }
        self.refusing_blocks.retain(|_, until| tick < *until);
        self.refusing_blocks.insert(at, tick + PAUSE_TICKS);
        let (world, reason) = (cx.world().to_owned(), reason(cx));
        let near = ReadPlayersNear {
            world,
            at,
            reach: REACH,
        };
        cx.read(&near, move |Survival { gear, .. }, cx, players| {
            for player in players {
                let told = gear
                    .players
                    .get_mut(&player)
                    .map(|it| &mut it.told_by_blocks);
                if told.is_some_and(|told| told.insert(reason.clone())) {
                    cx.tell(player, &reason);
                }
            }
        });
    }
}

fn made_in(cx: &Cx, process: &MachineRecipe) -> Text {
    let inputs = process
        .inputs
        .iter()
        .map(|(it, count)| amount(cx, it, *count));
    let level = match process.job {
        Some(job) => text!("jobs.level", job = job_name(job)),
        None => text!("guide.any_job"),
    };
    text!("guide.made_in", machine = linked_item(cx, &process.machine))
        .with("inputs", list(inputs))
        .with("level", level.with("level", process.level))
}

pub(crate) fn amount(cx: &Cx, ingredient: &Ingredient, count: u32) -> Text {
    text!(
        "gear.amount",
        amount = count,
        item = ingredient_name(cx, ingredient)
    )
}

/// All that one craft takes, and the level if the player lacks it.
pub(crate) fn requirements(cx: &Cx, levels: &Levels, recipe: &Recipe) -> Text {
    let cost = recipe.cost().into_iter().map(|(ingredient, count)| {
        let (mut cells, total) = (recipe.cells.iter().flatten(), amount(cx, ingredient, count));
        match cells.find(|it| it.ingredient == *ingredient && it.units > 1) {
            Some(cell) => text!("guide.stacked", total = total, units = cell.units),
            None => total,
        }
    });
    let cost = text!(
        "guide.cost",
        item = linked_item(cx, &recipe.id),
        cost = list(cost)
    );
    match recipe.gate.filter(|&gate| !levels.pass(gate)) {
        Some(gate) => {
            let needs = text!("guide.needs", job = job_name(gate.job), level = gate.level);
            advised(cost, needs.with("current", levels.level(gate.job)))
        }
        None => cost,
    }
}

pub(crate) fn gate_line(levels: &Levels, gate: Gate) -> Text {
    let key = match levels.pass(gate) {
        true => "gear.codex.open",
        false => "gear.codex.locked",
    };
    text!(key, job = job_name(gate.job), level = gate.level).with("current", levels.level(gate.job))
}
