//! The manual's tables of equipment, and its estimate of the time to iron.

use rampart_content::{Report, repository_files};
use rampart_items::Job;
use rampart_survival::gear::{Amount, Bonus, Equipment, Form, GearRules, Tier};
use rampart_survival::jobs::{JobAction, JobTable};
use rampart_testkit::Page;

use super::rulebook;

/// What an ordinary player is assumed to do in an hour of one job.
const HOURS: [(Job, JobAction, &str); 5] = [
    (
        Job::MINER,
        JobAction::Break,
        "900 stone, 90 coal_ore, 60 copper_ore, 40 iron_ore, 5 gold_ore",
    ),
    (Job::LUMBERJACK, JobAction::Break, "540 oak_log"),
    (Job::FARMER, JobAction::Harvest, "720 wheat"),
    (
        Job::HUNTER,
        JobAction::Kill,
        "50 zombie, 35 skeleton, 20 spider, 25 creeper, 30 cow",
    ),
    (
        Job::FISHER,
        JobAction::Catch,
        "75 cod, 30 salmon, 15 pufferfish, 20 bone",
    ),
];

/// The XP that each of [`HOURS`] earns, and the hours that iron then takes.
fn pace(equipment: &Equipment) -> [(u32, f64); 5] {
    let jobs = JobTable::load(&repository_files!(), &mut Report::default()).unwrap();
    let level = equipment.tier("iron").unwrap().piece_level();
    let needed = jobs.curve.total_for(level.try_into().unwrap());
    assert_eq!((level, needed), (32, 6510), "the page states both");
    HOURS.map(|(job, action, deeds)| {
        let earned = |deed: &str| {
            let (count, subject) = deed.split_once(' ').unwrap();
            let pay = jobs
                .earnings(action, subject)
                .iter()
                .find(|pay| pay.job == job);
            count.parse::<u32>().unwrap() * pay.unwrap().xp
        };
        let xp: u32 = deeds.split(", ").map(earned).sum();
        (xp, needed as f64 / f64::from(xp))
    })
}

#[test]
fn iron_takes_about_three_hours_in_every_job() {
    for (xp, hours) in pace(&rulebook().equipment) {
        assert!(
            (2.5..=3.5).contains(&hours),
            "{hours} hours at {xp} XP an hour"
        );
    }
}

#[test]
fn the_manual_has_the_figures_of_the_content() {
    let (rules, mut page) = (rulebook(), Page::open("players/equipment.md"));
    pieces(&rules.equipment, &mut page);
    abilities(&rules, &mut page);
    sources(&rules, &mut page);
    page.check();
}

#[test]
fn the_page_on_balance_has_the_time_to_iron() {
    let (rules, mut page) = (rulebook(), Page::open("engineers/balance.md"));
    let rows = HOURS
        .iter()
        .zip(pace(&rules.equipment))
        .map(|((job, _, deeds), (xp, hours))| {
            [
                job.id().to_owned(),
                deeds.replace('_', " "),
                xp.to_string(),
                format!("{hours:.1}"),
            ]
        });
    page.table(
        "pace",
        &["Job", "In an hour", "XP an hour", "Hours to iron"],
        rows,
    );
    page.check();
}

#[test]
fn the_page_for_admins_has_the_chests() {
    let (rules, mut page) = (rulebook(), Page::open("admins/equipment.md"));
    let chests = rules.loot.chests.values().map(|chest| {
        let tables = chest.tables.iter().map(|it| format!("`{it}`"));
        let entries = chest
            .entries
            .iter()
            .map(|it| format!("`{}` {}", it.item, it.weight));
        [
            list(tables),
            format!("{} at {}", chest.rolls, percent(chest.chance)),
            list(entries),
        ]
    });
    page.table("chests", &["Chests", "Rolls", "Items and weights"], chests);
    page.check();
}

fn pieces(equipment: &Equipment, page: &mut Page) {
    let heading = [
        "Tier",
        "Level",
        "Tier cell",
        "Tool durability",
        "Mining speed",
        "Sword damage",
        "Armour, full set",
        "Inlay slots",
        "Points a scrap",
    ];
    page.table(
        "tiers",
        &heading,
        equipment.tiers().iter().map(|it| tier_row(equipment, it)),
    );
    let heading = [
        "Form",
        "Job",
        "From",
        "Grid",
        "Besides the tier cells",
        "Durability",
    ];
    page.table(
        "forms",
        &heading,
        equipment.forms().iter().map(|it| form_row(equipment, it)),
    );
}

fn tier_row(equipment: &Equipment, tier: &Tier) -> [String; 9] {
    let figure = |form, id| equipment.piece_of(form, tier).unwrap().stats.attributes[id];
    let armour = ["helmet", "chestplate", "leggings", "boots"].map(|form| figure(form, "armor"));
    let mut levels = vec![tier.level, tier.piece_level()];
    levels.dedup();
    [
        format!("{} `{}`", tier.number, tier.id),
        list(levels),
        format!("{} {}", tier.units_per_cell, words(&tier.material)),
        tier.tool_durability.to_string(),
        tier.mining_speed.to_string(),
        figure("sword", "attack_damage").to_string(),
        armour.iter().sum::<f64>().to_string(),
        tier.inlay_slots.to_string(),
        tier.scrap.points.to_string(),
    ]
}

fn form_row(equipment: &Equipment, form: &Form) -> [String; 6] {
    let pieces: Vec<_> = equipment.pieces().filter(|it| it.form == form.id).collect();
    let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
    let parts = form
        .parts
        .iter()
        .map(|(letter, item)| format!("{letter} {}", words(item)));
    [
        format!("`{}`", form.id),
        form.job.id().to_owned(),
        format!("Tier {}, level {}", first.tier_number, first.gate.level),
        format!("`{}`", form.grid.join(" / ")),
        list(parts),
        format!("{} to {}", first.stats.durability, last.stats.durability),
    ]
}

fn abilities(rules: &GearRules, page: &mut Page) {
    let flights = rules.equipment.pieces().filter_map(|piece| {
        let flight = rules.flight(piece)?;
        let limit = flight
            .rockets
            .map(|it| format!("{} in {} s", it.count, it.seconds));
        let limit = limit.unwrap_or("Unlimited".into());
        let rockets = format!("{limit}, at {}", percent(flight.boost));
        let perks = [
            flight.free_descent.then_some("no wear while descending"),
            (flight.lift > 0.0).then_some("lift when looking up"),
            flight
                .soft_landing
                .then_some("no fall or wall damage from a glide"),
        ];
        let rockets = if flight.boost == 0.0 {
            "None".into()
        } else {
            rockets
        };
        Some([
            piece.tier.clone(),
            rockets,
            list(perks.into_iter().flatten()),
        ])
    });
    page.table("elytra", &["Tier", "Rockets", "Also"], flights);
    let inlays = rules.inlays.iter().map(|it| {
        let from = words(&list(&it.from));
        [
            format!("`{}`", it.id),
            from,
            percent(it.chance),
            it.levels.to_string(),
            bonus(&it.bonus),
        ]
    });
    page.table(
        "inlays",
        &["Material", "From", "Chance", "Anvil levels", "Bonus"],
        inlays,
    );
    let sets = rules.sets.iter().map(|set| {
        let inlay = set.inlay.iter().map(|inlay| format!(" ({})", words(inlay)));
        let name = set.id.clone() + &inlay.collect::<String>();
        [name]
            .into_iter()
            .chain(set.steps.values().map(bonus))
            .collect::<Vec<_>>()
    });
    page.table("sets", &["Set", "2 pieces", "3", "4", "5", "6"], sets);
}

fn sources(rules: &GearRules, page: &mut Page) {
    let loot = &rules.loot;
    let blocks = loot
        .blocks
        .iter()
        .map(|(block, drops)| (words(block), drops));
    let sources = blocks.chain([("any monster".to_owned(), &loot.monsters.drops)]);
    let drops = sources.map(|(source, drops)| {
        [
            source,
            list(
                drops
                    .iter()
                    .map(|(id, chance)| format!("`{id}` {}", percent(*chance))),
            ),
        ]
    });
    page.table("drops", &["From", "Drops"], drops);
    let trades = rules.artisans.iter().flat_map(|artisan| {
        artisan.trades.iter().map(|offer| {
            let price = offer
                .price
                .iter()
                .map(|(item, amount)| format!("{amount} `{item}`"));
            [
                format!("`{}`", artisan.id),
                format!("`{}`", offer.item),
                list(price),
            ]
        })
    });
    page.table("artisans", &["Artisan", "Sells", "Price"], trades);
}

fn bonus(bonus: &Bonus) -> String {
    list(bonus.parts().map(|(attribute, amount)| match amount {
        Amount::Flat(flat) => format!("{flat:+} {}", words(&attribute)),
        Amount::Percent(percent) => format!("{percent:+}% {}", words(&attribute)),
    }))
}

fn percent(share: f64) -> String {
    format!("{}%", share * 100.0)
}

fn words(id: &str) -> String {
    id.replace('_', " ")
}

fn list(entries: impl IntoIterator<Item = impl ToString>) -> String {
    let entries: Vec<_> = entries.into_iter().map(|it| it.to_string()).collect();
    entries.join(", ")
}
