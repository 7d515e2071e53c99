//! A player breaks a block: whether they may, and then all that follows from it.

use rampart_host::{Cx, Filter, Routes, Text, text};
use rampart_items::{Drops, Identity};
use rampart_protocol::{
    BlockBreaking, BlockBroken, BreakBlock, CollectAt, CollectDrops, DropNothing, ItemSpec,
    PlayMode, SetDrops, Stack, StopCollecting,
};
use rampart_survival::jobs::Origin;
use rampart_survival::machines::MachineKind;
use rampart_survival::skills::{Figure, ItemKind, Replanting, Skill, SkillItem, Step, Wielded};
use rampart_survival::wear::WearAction;

use super::{machine_blocks, ours_on_last_point};
use crate::Survival;
use crate::feedback::show_action_bar;
use crate::machines::{Breaker, WorldBlock};
use crate::skills::Skills;
use crate::wording::{locked, vanilla_name};

pub(super) fn routes(survival: &Survival, routes: &mut Routes<Survival>) {
    let Survival {
        wear,
        gear,
        skills,
        placed,
        ..
    } = survival;
    let costs = Filter::within(&wear.switch.worlds).only_if(wear.watches_actions);
    let gated = Filter::within(&gear.switch.worlds)
        .subjects(gear.rules.equipment.gated().blocks.keys())
        .only_if(gear.settings.vanilla_material_gates);
    let seedlings = Filter::within(&skills.switch.worlds)
        .subjects(skills.rules.targets.seedlings())
        .ours();
    routes.on(breaking).when([
        machine_blocks(),
        gated,
        seedlings,
        costs.clone(),
        ours_on_last_point(),
    ]);
    // Marks are kept wherever jobs, equipment or skills are on.
    routes
        .on(broken)
        .when([Filter::within(&placed.worlds), machine_blocks(), costs]);
}

enum Verdict {
    Allowed,
    /// It drops as a machine, and not as the block that it is built on.
    Machine,
    BrokenTool(SkillItem),
    LevelTooLow(Text),
    MachineGuarded(Text),
    /// Fertile Touch spares it.
    Seedling,
}

fn breaking(survival: &mut Survival, cx: &mut Cx, event: &BlockBreaking) {
    let player = event.player;
    // The server wears the tool before the break is known to be real.
    survival
        .wear
        .note_action(player, WearAction::breaking(&event.block));
    match judge(survival, cx, event) {
        Verdict::Allowed => return,
        Verdict::Machine => return cx.push(&DropNothing {}),
        Verdict::BrokenTool(item) => {
            survival
                .skills
                .refuse_broken(cx, &survival.gear, player, item)
        }
        Verdict::LevelTooLow(reason) => show_action_bar(cx, player, &reason),
        Verdict::MachineGuarded(reason) => cx.tell(player, &reason),
        Verdict::Seedling => show_action_bar(cx, player, &text!("skills.seedling")),
    }
    cx.cancel();
}

fn judge(survival: &Survival, cx: &Cx, event: &BlockBreaking) -> Verdict {
    let Survival {
        jobs,
        gear,
        machines,
        skills,
        ..
    } = survival;
    let (player, block) = (event.player, &event.block);
    let held = skills.rules.in_slot(&event.tool);
    if event.mode != PlayMode::Creative {
        if let Some(held) = held.filter(Wielded::is_unusable) {
            return Verdict::BrokenTool(held.item);
        }
        if gear.settings.vanilla_material_gates
            && gear.switch.covers(cx.world())
            && let Some(gate) = gear.rules.equipment.block_gate(&block.block)
            && let levels = gear.levels.of(cx, player)
            && !levels.pass(gate)
        {
            let name = vanilla_name("block.minecraft", &block.block);
            return Verdict::LevelTooLow(locked(name, gate, &levels));
        }
        if let Some(held) = held.filter(|_| skills.switch.covers(cx.world()))
            && skills.rules.targets.is_seedling(block, jobs.table())
            && skills
                .working(cx, player, &held, Skill::FertileTouch)
                .is_some()
        {
            return Verdict::Seedling;
        }
    }
    match machines.may_break(cx, player, block) {
        Ok(false) => Verdict::Allowed,
        Ok(true) => Verdict::Machine,
        Err(reason) => Verdict::MachineGuarded(reason),
    }
}

fn broken(survival: &mut Survival, cx: &mut Cx, event: &BlockBroken) {
    let (player, mode, block) = (event.player, event.mode, &event.block);
    let tool = Identity::in_slot(&event.tool);
    let held = tool
        .as_ref()
        .and_then(|it| skill_item(&survival.skills, cx, event, it));
    let is_natural = survival.placed.note_break(cx, block);
    let origin = survival.jobs.table().origin(block, is_natural);
    let share = survival.jobs.work_on_block(cx, event, origin);

    // First, while the tool is still as the event describes it.
    if let (Some(tool), Some(held)) = (&tool, &held)
        && (survival.skills.rules.targets).masters_block(held.item.kind, event, origin)
        && share.comes_up(cx)
    {
        match event.is_in_hand {
            true => survival.skills.credit_at_once(cx, player, (tool, held)),
            false => survival.skills.credit(cx, player, held),
        }
    }
    let action = WearAction::breaking(block);
    survival
        .wear
        .charge_if_unreported(cx, (player, mode), event.tool.as_ref(), action);
    if let Some(action) = origin.job_action(event.harvestable) {
        survival.pay_share(cx, (player, mode), (action, &block.block), share);
    }
    let has_magnet = survival.skills.has_magnet(cx, player, held.as_ref());
    dismantle(survival, cx, event, has_magnet);
    if let Some(held) = &held {
        survival.skills.end_boost_if_unearned(cx, player, held);
        start_area_work(&mut survival.skills, cx, event, held, origin);
    }

    let Some(listed) = &event.drops else { return };
    let mut drops = Drops::of(listed);
    if is_natural && survival.gear.switch.covers(cx.world()) && share.comes_up(cx) {
        survival
            .gear
            .add_block_finds(cx, player, &block.block, &mut drops);
    }
    if let (Some(tool), Some(held)) = (&event.tool, &held) {
        change_drops(
            &mut survival.skills,
            cx,
            event,
            (tool, held),
            origin,
            (&mut drops, has_magnet),
        );
    }
    if let Some(drops) = drops.changed() {
        cx.push(&SetDrops { drops });
    }
    if has_magnet {
        cx.push(&CollectDrops { player });
    }
}

/// A machine and its contents are not among the block's drops, so Magnet takes them apart.
fn dismantle(survival: &mut Survival, cx: &mut Cx, event: &BlockBroken, has_magnet: bool) {
    let (player, at) = (event.player, event.block.at);
    let collects = has_magnet && MachineKind::has_block(&event.block.block);
    if collects {
        cx.push(&CollectAt { player, at });
    }
    let site = WorldBlock::new(cx.world(), at);
    let breaker = Breaker {
        player,
        drops_machine: event.mode != PlayMode::Creative,
    };
    survival.machines.dismantle(cx, &site, Some(breaker));
    if collects {
        cx.push(&StopCollecting {});
    }
}

/// The tool as it was when it broke the block, if it is a skill item and skills are on.
fn skill_item(skills: &Skills, cx: &Cx, event: &BlockBroken, tool: &Identity) -> Option<Wielded> {
    let held = skills
        .rules
        .identify(tool)
        .filter(|_| skills.switch.covers(cx.world()))?;
    // Outside Creative a broken tool breaks nothing, so this very block took its last point.
    let broken = held.broken && event.mode == PlayMode::Creative;
    Some(Wielded { broken, ..held })
}

/// Lasting Roots, and Hammer, Feller, Leaf Blower or Fertile Touch.
fn start_area_work(
    skills: &mut Skills,
    cx: &mut Cx,
    event: &BlockBroken,
    held: &Wielded,
    origin: Origin,
) {
    // The news may come a tick late, and area work is done in the player's own world.
    if cx
        .player(event.player)
        .is_none_or(|it| it.world != cx.world())
    {
        return;
    }
    let (kind, block) = (held.item.kind, &event.block.block);
    if kind == ItemKind::Axe && origin == Origin::Natural {
        skills.take_root(cx, event, held);
    }
    match kind {
        // A block that a skill broke sets off no further area.
        _ if cx.caused_by::<BreakBlock>() => {}
        ItemKind::Pickaxe => skills.swing_hammer(cx, event, held),
        ItemKind::Axe if origin == Origin::Natural => skills.start_felling(cx, event, held),
        ItemKind::Shears => skills.blow_leaves(cx, event, held),
        ItemKind::Hoe if skills.rules.targets.ripe_crop(block, origin).is_some() => {
            skills.reap_around(cx, event, held);
        }
        _ => {}
    }
}

/// Smelting, Fertile Harvest, and the seed that Fertile Touch replants.
fn change_drops(
    skills: &mut Skills,
    cx: &mut Cx,
    event: &BlockBroken,
    (tool, held): (&Stack, &Wielded),
    origin: Origin,
    (drops, has_magnet): (&mut Drops, bool),
) {
    let (player, block, targets) = (event.player, &event.block, &skills.rules.targets);
    if targets.is_ore(&block.block) && skills.working(cx, player, held, Skill::Smelting).is_some() {
        targets.smelt(&block.block, tool, drops);
    }
    let Some(crop) = targets.ripe_crop(&block.block, origin) else {
        return;
    };
    if let Some(rank) = skills.triggered(cx, player, held, Skill::FertileHarvest) {
        drops.add([ItemSpec::new("bone_meal").amount(rank.count(Figure::BoneMeal) as u32)]);
    }
    // A harvest that began under Fertile Touch is replanted even if the effect has just ended.
    let replants = (cx.caused_by::<BreakBlock>() && held.item.kind == ItemKind::Hoe)
        || skills
            .working(cx, player, held, Skill::FertileTouch)
            .is_some();
    if replants && !crop.fruit {
        let replanting = Replanting::new(crop, block, drops, has_magnet);
        skills.plan(cx, player, Step::Replant(replanting));
    }
}
