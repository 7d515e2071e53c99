//! `/gear`.

use rampart_content::suggest;
use rampart_host::{Call, Cx, Outcome, Routes, Text, text};
use rampart_items::Identity;
use rampart_protocol::{ReadEquipment, Uuid, Worn};
use rampart_survival::id_of;
use rampart_survival::skills::Wielded;
use rampart_survival::wear::Condition;

use crate::Survival;
use crate::gear::{self, Gear, wording};
use crate::jobs::BYPASS_GATES;
use crate::menus::codex::Page;
use crate::wording::{item_name, list};

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.switched_by(gear::NAME);
    routes.permission(
        BYPASS_GATES,
        "Craft, mine and smelt at any job level",
        false,
    );
    routes
        .command("gear artisan place <artisan> [player]", place_artisan)
        .complete(artisan_ids);
    routes.command("gear artisan remove", remove_artisan);
    routes.command("gear", open_codex).for_everyone();
    routes.command("gear guide", introduce).for_everyone();
    routes
        .command("gear research", open_research)
        .for_everyone();
    routes
        .command("gear recipe <item>", open_recipe)
        .for_everyone()
        .complete(item_ids);
    routes
        .command("gear inspect", inspect)
        .for_everyone()
        .even_when_off();
}

fn item_ids(_: &Survival, cx: &Cx, _: &str) -> Vec<String> {
    cx.catalogue.entries().map(|it| it.id.clone()).collect()
}

fn artisan_ids(survival: &Survival, _: &Cx, _: &str) -> Vec<String> {
    let artisans = survival.gear.rules.artisans.iter();
    artisans.map(|it| it.id.clone()).collect()
}

fn place_artisan(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let typed = call.word("artisan");
    let artisan = survival.gear.artisan(typed).cloned().ok_or_else(|| {
        let known = artisan_ids(survival, cx, "").join(", ");
        text!("gear.artisan.unknown", typed = typed, known = known)
    })?;
    Gear::place_artisan(cx, call.sender, call.target(cx)?, artisan);
    Ok(())
}

fn remove_artisan(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    survival.gear.arm_removal(cx, call.player()?);
    cx.tell(call.sender, &text!("gear.artisan.pick"));
    Ok(())
}

fn open_codex(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    survival
        .gear
        .open_codex(cx, call.player()?, vec![Page::Home]);
    Ok(())
}

fn introduce(Survival { guide, gear, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    guide.introduce(cx, gear, call.player()?);
    Ok(())
}

fn open_research(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let trail = vec![Page::Home, Page::Research(0, 0)];
    survival.gear.open_codex(cx, call.player()?, trail);
    Ok(())
}

fn open_recipe(survival: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let trail = vec![Page::Home, Page::Item(item_id(cx, call)?)];
    survival.gear.open_codex(cx, call.player()?, trail);
    Ok(())
}

fn inspect(_: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let player = call.player()?;
    cx.read(
        &ReadEquipment { player },
        move |Survival { gear, skills, .. }, cx, worn| {
            let held = worn
                .get(Worn::MainHand as usize)
                .and_then(Identity::in_slot);
            let mut lines = match held.filter(|held| held.stack.max_damage > 0) {
                Some(held) => wear_lines(gear, cx, &held, skills.rules.identify(&held)),
                None => vec![text!("gear.inspect.nothing")],
            };
            lines.extend(set_lines(gear, player));
            lines.iter().for_each(|line| cx.tell(player, line));
        },
    );
    Ok(())
}

fn wear_lines(gear: &Gear, cx: &Cx, held: &Identity, skill_item: Option<Wielded>) -> Vec<Text> {
    let condition = Condition::from(held.stack);
    let name = item_name(cx, held.our_id().unwrap_or(&held.stack.material));
    let (left, max) = (condition.points_left(), condition.maximum);
    let mut lines = vec![text!(
        "gear.inspect.points",
        item = name,
        left = left,
        max = max
    )];
    // A skill item's last point cannot be spent.
    let usable = Condition {
        damage: condition.damage + u32::from(skill_item.is_some()),
        ..condition
    };
    lines.push(match gear.wear.uses_left(&usable) {
        _ if skill_item.is_some_and(|it| it.broken) => text!("skills.broken"),
        Some(uses) => text!("gear.inspect.uses", uses = uses),
        None => text!("gear.inspect.endless"),
    });
    if let Some(tier) = held.our_id().and_then(|id| gear.tier_of(cx, id)) {
        let (scrap, points) = (item_name(cx, &tier.scrap.id), tier.scrap.points);
        lines.push(text!("gear.inspect.scrap", scrap = scrap, points = points));
    }
    lines
}

fn set_lines(gear: &Gear, player: Uuid) -> Vec<Text> {
    let worn = gear.worn_pieces(player);
    let active = gear.rules.sets.iter().filter_map(|set| {
        let count = set.count(&worn);
        set.bonuses(count).next()?;
        let bonus = list(set.bonuses(count).map(wording::bonus));
        let line = text!("gear.inspect.set", set = wording::set(set), count = count);
        Some(line.with("bonus", bonus))
    });
    active.collect()
}

fn item_id(cx: &Cx, call: &Call) -> Result<String, Text> {
    let typed = call.word("item");
    let entry = cx.catalogue.find(&id_of(typed));
    entry.map(|entry| entry.id.clone()).ok_or_else(|| {
        match suggest(typed, cx.catalogue.entries().map(|it| it.id.as_str())) {
            Some(id) => text!("gear.misspelt_item", typed = typed, id = id),
            None => text!("gear.unknown_item", typed = typed),
        }
    })
}
