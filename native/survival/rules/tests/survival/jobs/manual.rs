//! The tables of docs/players/jobs.md.

use indexmap::IndexMap;
use rampart_items::Job;
use rampart_survival::jobs::{JobAction, JobTable, LevelReward, Source};
use rampart_testkit::Page;

use super::table::table;

#[test]
fn the_manual_has_the_figures_of_the_content() {
    let (table, mut page) = (table(), Page::open("players/jobs.md"));
    page.table(
        "xp",
        &["Job", "Action", "XP"],
        Job::BUNDLED.iter().flat_map(|&job| xp_rows(&table, job)),
    );
    let levels = [1, 10, 20, 40, 60, 100, 150, 199, 200].map(|level| {
        let total = table.curve.total_for(level);
        [level.into(), total, table.curve.progress(total).needed].map(|it: i64| it.to_string())
    });
    page.table("levels", &["Level", "Total XP", "XP to the next"], levels);
    page.table(
        "rewards",
        &["At levels", "Reward"],
        table.rewards().iter().map(reward_row),
    );
    page.check();
}

fn xp_rows(table: &JobTable, job: Job) -> Vec<[String; 3]> {
    let mut actions = IndexMap::<JobAction, IndexMap<u32, Vec<String>>>::new();
    for Source {
        action,
        subject,
        pay,
    } in table.sources(job)
    {
        let name = subject.map_or("any".to_owned(), |id| id.replace('_', " "));
        actions
            .entry(action)
            .or_default()
            .entry(pay.xp)
            .or_default()
            .push(name);
    }
    let row = |(action, mut by_xp): (JobAction, IndexMap<u32, Vec<String>>)| {
        by_xp.sort_keys();
        let groups = by_xp
            .iter()
            .map(|(xp, names)| format!("**{xp}** {}", names.join(", ")));
        [
            format!("`{}`", job.id()),
            wording(table, action),
            groups.collect::<Vec<_>>().join("; "),
        ]
    };
    actions.into_iter().map(row).collect()
}

fn wording(table: &JobTable, action: JobAction) -> String {
    let pause = table.block_pause_seconds();
    let text = match action {
        JobAction::Break => "Break a natural block",
        JobAction::Harvest => "Harvest a ripe crop",
        JobAction::Kill => "Kill",
        JobAction::Catch => "Catch",
        JobAction::Discover => "Enter a biome for the first time",
        JobAction::Loot => "Open a loot chest first",
        JobAction::Block => &format!("Block a hostile mob's hit, at most every {pause} s"),
        JobAction::Place | JobAction::Brew | JobAction::Enchant => action.id(),
    };
    text.to_owned()
}

fn reward_row(reward: &LevelReward) -> [String; 2] {
    let levels = (2..=200).filter(|&level| reward.applies(Job::MINER, level));
    let levels: Vec<_> = levels.take(3).map(|level| level.to_string()).collect();
    let money = (reward.money > 0.0).then(|| format!("{} money", reward.money));
    let xp = (reward.xp_levels > 0).then(|| format!("{} experience level", reward.xp_levels));
    let items = reward
        .items
        .iter()
        .map(|(id, count)| format!("{count} × {}", id.replace('_', " ")));
    let parts: Vec<_> = money.into_iter().chain(xp).chain(items).collect();
    [levels.join(", ") + " and so on", parts.join(", ")]
}
