//! The tables of docs/players/skills.md, and the texts that they share with the game.

use rampart_content::{Languages, Report, VanillaId, repository_files};
use rampart_host::{Speech, text};
use rampart_items::Job;
use rampart_play::effect_text;
use rampart_survival::jobs::JobTable;
use rampart_survival::skills::{Figure, ItemKind, Rarity, Skill, SkillItem, SkillRules};
use rampart_testkit::Page;

fn rules() -> SkillRules {
    SkillRules::load(&repository_files!(), &mut Report::default()).unwrap()
}

fn speech() -> Speech {
    Speech::new(
        Languages::load(&repository_files!(), "lang", &mut Report::default()),
        "en",
    )
}

fn list(entries: impl IntoIterator<Item = impl ToString>) -> String {
    entries
        .into_iter()
        .map(|entry| entry.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn the_manual_has_the_figures_of_the_content() {
    let (rules, speech, mut page) = (rules(), speech(), Page::open("players/skills.md"));
    let heading = [
        "Skill", "Item", "Job", "From", "Rank 1", "Rank 2", "Rank 3", "Rank 4", "Rank 5",
    ];
    page.table(
        "skills",
        &heading,
        Skill::ALL.map(|skill| skill_row(&rules, &speech, skill)),
    );
    page.table(
        "targets",
        &["List", "Used by", "Entries"],
        target_rows(&rules),
    );
    item_tables(&rules, &mut page);
    page.check();
}

#[test]
fn every_effect_is_worded_with_its_figures_in_both_languages() {
    let (table, speech) = (rules().skills, speech());
    let worded =
        |locale, skill, rank| speech.render(locale, &effect_text(skill, table.at(skill, rank)));
    for (skill, locale) in Skill::ALL
        .into_iter()
        .flat_map(|it| [(it, "en"), (it, "fr")])
    {
        let text = worded(locale, skill, 1);
        assert!(!text.contains('{') && !text.contains("skills."), "{text}");
    }
    assert_eq!(
        worded("fr", Skill::MiningFrenzy, 2),
        "Casse un bloc en 0,25 s"
    );
    assert_eq!(
        worded("en", Skill::StunningBlow, 5),
        "30% for Slowness III, 2 s"
    );
}

fn skill_row(rules: &SkillRules, speech: &Speech, skill: Skill) -> Vec<String> {
    let name = speech.for_server(&text!(format!("skills.name.{}", skill.id())));
    let job = match rules.skills.jobs(skill) {
        [job] => job.id(),
        _ => "any",
    };
    let cell = |rank: u8| {
        let figures = rules.skills.at(skill, rank);
        let effect = speech.for_server(&effect_text(skill, figures));
        let timing = [Figure::Seconds, Figure::CooldownSeconds];
        match skill
            .is_active()
            .then(|| timing.map(|figure| figures.value(figure)))
        {
            _ if rank > rules.skills.rank_count(skill) => String::new(),
            Some([seconds, cooldown]) => format!("{effect} · {seconds} s / {cooldown} s"),
            None => effect,
        }
    };
    let lead = [
        format!("**{name}** `{}`", skill.id()),
        list(skill.kinds().iter().map(|kind| kind.id())),
        job.to_owned(),
        rules.skills.appears(skill).to_string(),
    ];
    lead.into_iter().chain((1..=5).map(cell)).collect()
}

fn target_rows(rules: &SkillRules) -> [[String; 3]; 8] {
    fn row<'a>(
        name: &str,
        users: &str,
        ids: impl IntoIterator<Item = &'a VanillaId>,
    ) -> [String; 3] {
        [
            name.into(),
            users.into(),
            list(ids.into_iter().map(|id| id.replace('_', " "))),
        ]
    }
    let jobs = JobTable::load(&repository_files!(), &mut Report::default()).unwrap();
    let targets = &rules.targets;
    [
        row("Ores", "Smelting, Fracture", &targets.ores),
        row("Trees", "The axe", targets.trees.keys()),
        row("Foliage", "Leaf Blower", &targets.foliage),
        row("Crops", "The hoe", targets.crops.keys()),
        row("Ground", "Tiller", &targets.tillable),
        row(
            "Hostiles",
            "Stunning Blow, Slowing Arrow, The Indestructible",
            jobs.hostiles(),
        ),
        row("Bosses", "World Devourer", &targets.bosses),
        row("Drops", "Double Drop", &targets.mob_drops),
    ]
}

fn item_tables(rules: &SkillRules, page: &mut Page) {
    let items = &rules.items;
    let levels: Vec<_> = items.levels.iter().map(u16::to_string).collect();
    let heading: Vec<_> = ["Rarity"]
        .into_iter()
        .chain(levels.iter().map(String::as_str))
        .collect();
    let ranks = Rarity::ALL.map(|rarity| {
        let rank = |&level| match items.rank_max(SkillItem::new(ItemKind::Pickaxe, rarity, level)) {
            0 => String::new(),
            rank => rank.to_string(),
        };
        [rarity.id().to_owned()]
            .into_iter()
            .chain(items.levels.iter().map(rank))
            .collect::<Vec<_>>()
    });
    page.table("ranks", &heading, ranks);
    let points = [2, 25, 33, 50, 66, 75, 100].map(|mastery| {
        [
            mastery.to_string(),
            items.mastery.total_for(mastery).to_string(),
        ]
    });
    page.table("mastery", &["Mastery", "Points in all"], points);
    let steps = (1..=5).map(|rank_max| {
        [
            rank_max.to_string(),
            list((1..=rank_max).map(|rank| items.mastery_for(rank, rank_max))),
        ]
    });
    page.table(
        "steps",
        &["Highest rank", "Mastery at which each rank opens"],
        steps,
    );
    let sources = [
        [
            "Level rewards".into(),
            format!("{} or better", items.reward_rarity_min.id()),
        ],
        [
            "Finds".into(),
            format!(
                "one for {} job XP on average, of any rarity",
                items.xp_per_find
            ),
        ],
        [
            "Galactic pieces".into(),
            format!("{}% of finds", items.galactic_finds),
        ],
    ];
    page.table("sources", &["Source", "Gives"], sources);
    let earned = Job::BUNDLED.map(|job| {
        [
            job.id().to_owned(),
            list(items.kinds_earned_by(job).iter().map(|kind| kind.id())),
        ]
    });
    page.table("earned", &["Job", "Kinds"], earned);
}
