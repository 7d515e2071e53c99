//! `/skill` and `/stuff`.

use rampart_content::{fold, variant_named};
use rampart_host::{Call, Cx, Markup, Outcome, Routes, Sender, text};
use rampart_protocol::{ReadEquipment, Uuid};
use rampart_survival::skills::{ItemKind, Skill, Wielded};

use crate::Survival;
use crate::skills::wording::{self, about};
use crate::skills::{self, Skills, off_fact};
use crate::wording::advised;

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.switched_by(skills::NAME);
    routes.command("skill", show_running).for_everyone();
    routes.command("skill use", show_gesture).for_everyone();
    routes.command("skill list", list).for_everyone();
    routes
        .command("skill on [skill...]", |_, cx, call| switch(cx, call, true))
        .for_everyone()
        .complete(words);
    routes
        .command("skill off [skill...]", |_, cx, call| {
            switch(cx, call, false)
        })
        .for_everyone()
        .complete(words);
    routes
        .command("skill give <player> <item> [mastery]", give)
        .complete(words);
    routes
        .command("stuff [kind]", open_stuff)
        .for_everyone()
        .complete(words);
    skills::define_permissions(routes);
}

fn optional() -> impl Iterator<Item = Skill> {
    Skill::ALL.into_iter().filter(|skill| skill.is_optional())
}

fn words(Survival { skills, .. }: &Survival, _: &Cx, parameter: &str) -> Vec<String> {
    match parameter {
        "skill" => optional().map(|skill| skill.id().to_owned()).collect(),
        "kind" => ItemKind::ALL.map(|kind| kind.id().to_owned()).into(),
        "item" => skills
            .rules
            .items
            .with_galactic()
            .map(|item| item.to_string())
            .collect(),
        _ => Vec::new(),
    }
}

fn show_running(Survival { skills, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let (player, now) = (call.player()?, cx.now_ms());
    let timers = &skills.state(player).timers;
    let active = timers.active(now);
    let running = active.map(|active| {
        let line = about("skills.running", active.skill).with("rank", active.rank);
        line.with("seconds", active.seconds_left(now))
    });
    cx.tell(player, &running.unwrap_or(text!("skills.none_running")));
    for skill in Skill::ALL
        .into_iter()
        .filter(|&it| active.is_none_or(|on| on.skill != it))
    {
        if let seconds @ 1.. = timers.cooldown_seconds(skill, now) {
            cx.tell(
                player,
                &about("skills.recharging", skill).with("seconds", seconds),
            );
        }
    }
    Ok(())
}

fn show_gesture(_: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    cx.tell(call.sender, &text!("skills.how"));
    Ok(())
}

fn list(Survival { skills, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let Sender::Player(player) = call.sender else {
        list_all(skills, cx, call.sender);
        return Ok(());
    };
    cx.read(
        &ReadEquipment { player },
        move |Survival { skills, .. }, cx, equipment| {
            match equipment
                .iter()
                .take(2)
                .find_map(|hand| skills.rules.in_slot(hand))
            {
                Some(held) => list_held(skills, cx, player, &held),
                None => list_all(skills, cx, player.into()),
            }
            if cx
                .player(player)
                .is_some_and(|it| !skills.switch.covers(&it.world))
            {
                cx.tell(player, &text!("skills.off_here"));
            }
        },
    );
    Ok(())
}

fn list_all(skills: &Skills, cx: &mut Cx, reader: Sender) {
    cx.tell(reader, &text!("skills.list.all"));
    for skill in Skill::ALL {
        let kinds = skill
            .kinds()
            .iter()
            .map(|&it| cx.render(reader, &wording::kind_name(it)));
        let kinds = Markup(kinds.collect::<Vec<_>>().join(", "));
        let level = skills.rules.skills.appears(skill);
        let note = text!("skills.list.appears", kinds = kinds, level = level);
        cx.tell(reader, &wording::heading(skill, note));
    }
}

fn list_held(skills: &Skills, cx: &mut Cx, player: Uuid, held: &Wielded) {
    let (rules, item) = (&skills.rules, held.item);
    let progress = rules.items.mastery.progress(held.mastery_points.into());
    let key = if progress.needed == 0 {
        "skills.list.mastered"
    } else {
        "skills.list.item"
    };
    let title = text!(
        key,
        item = wording::item_name(item),
        mastery = progress.level
    );
    let mut lines = vec![
        title
            .with("earned", progress.earned)
            .with("needed", progress.needed),
    ];
    for ((skill, rank), (_, rank_max)) in
        rules.ranks(item, progress.level).zip(rules.skills_of(item))
    {
        let figures = rules.skills.at(skill, rank);
        let ranks = text!("skills.item.rank_of", rank = rank, rank_max = rank_max);
        lines.push(wording::heading(skill, ranks));
        lines.extend(wording::effect(skill, figures));
        if rank < rank_max {
            let mastery = rules
                .items
                .mastery_for(rank + 1, rules.items.rank_max(item));
            lines.push(text!("skills.list.next", mastery = mastery));
        }
        let obstacle = skills.usable_rank(cx, player, held, skill).err();
        lines.extend(obstacle.map(|obstacle| skills.explain(&obstacle, item, skill)));
    }
    if lines.len() == 1 {
        lines.push(advised(
            text!("skills.list.none"),
            skills.describe(cx, player, item),
        ));
    }
    lines.iter().for_each(|line| cx.tell(player, line));
}

fn open_stuff(Survival { skills, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let player = call.player()?;
    let Some(typed) = call.get("kind") else {
        skills.open_kinds(cx, player);
        return Ok(());
    };
    let kinds = || ItemKind::ALL.map(ItemKind::id).join(", ");
    let unknown = |_| text!("skills.unknown_kind", typed = typed, kinds = kinds());
    skills.open_kind(cx, player, variant_named("kind", typed).map_err(unknown)?);
    Ok(())
}

fn give(Survival { skills, .. }: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let (player, typed, items) = (call.target(cx)?, call.word("item"), &skills.rules.items);
    let entry = cx.catalogue.find(typed);
    let found = entry.and_then(|entry| Some((items.parse(&entry.id)?, cx.make_item(&entry.id)?)));
    let (item, made) = found.ok_or_else(|| text!("skills.unknown_item", typed = typed))?;
    let mastery = match call.get("mastery") {
        Some(_) => call.number("mastery", 1..=items.mastery.level_max)?,
        None => 1,
    };
    let name = cx.name(player).to_owned();
    let points = u32::try_from(items.mastery.total_for(mastery)).unwrap_or(u32::MAX);
    let made = skills.looks.dress_new(made, &cx.speech, item, points);
    let item = wording::item_name(item);
    let done = text!("skills.given", item = item.clone(), name = name);
    rampart_rewards::give::<Survival>(cx, (call.sender, done), player, (made, item));
    Ok(())
}

/// Switches the skill that the call names, or else every optional one.
fn switch(cx: &mut Cx, call: &Call, on: bool) -> Outcome {
    let (player, typed) = (call.player()?, call.get("skill"));
    let is_meant = |&skill: &Skill| {
        let name = cx.render(player, &wording::skill_name(skill));
        typed.is_none_or(|typed| [skill.id(), &name].map(fold).contains(&fold(typed)))
    };
    let skills: Vec<_> = optional().filter(is_meant).collect();
    if skills.is_empty() {
        let ids = optional().map(Skill::id).collect::<Vec<_>>().join(", ");
        return Err(text!(
            "skills.not_optional",
            typed = call.word("skill"),
            skills = ids
        ));
    }
    for skill in skills {
        cx.set_fact(player, &off_fact(skill), (!on).then(|| "yes".to_owned()));
        cx.tell(
            player,
            &about(
                if on {
                    "skills.switched_on"
                } else {
                    "skills.switched_off"
                },
                skill,
            ),
        );
    }
    Ok(())
}
