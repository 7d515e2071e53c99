//! `rampart builds`: which sets of towers finish which levels, in the bot's hands.

mod search;
mod trial;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use rampart_campaign::{Difficulty, Level};

use search::Search;
pub(crate) use trial::{Build, restricted};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The levels' ids. Without any, all but lessons and free play
    levels: Vec<String>,
    /// Easy, normal or hard
    #[arg(long, default_value = "hard", value_parser = crate::plan::difficulty)]
    difficulty: Difficulty,
    /// The most kinds of tower in a build, besides Barricades
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(0..=16))]
    size: u8,
    /// Also play this build, of any size, such as basic,beam. It may be repeated
    #[arg(long, value_name = "IDS")]
    towers: Vec<String>,
    /// How many builds to list, in all and for each level
    #[arg(long, value_name = "COUNT", default_value_t = 3)]
    top: usize,
    /// Lay this plugin data folder's content over the defaults
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> crate::Outcome {
    let (catalogue, _) = crate::plan::load(arguments.data.as_deref())?;
    let mut ids = arguments.levels.clone();
    if ids.is_empty() {
        let counted = catalogue
            .levels()
            .filter(|it| it.steps.is_empty() && !it.finishes_on_leaving());
        ids.extend(counted.map(|level| level.id.clone()));
    }
    let level = |id: &String| crate::plan::level(&catalogue, id, Some(arguments.difficulty));
    let levels: Vec<_> = ids.iter().map(level).collect::<Result<_, _>>()?;
    let named = arguments.towers.iter().map(|typed| parse(typed, &levels));
    let named: Vec<_> = named.collect::<Result<_, _>>()?;
    let mut search = Search::run(&levels, arguments.size.into());
    named.iter().for_each(|build| search.try_out(build));

    let mut out = std::io::stdout().lock();
    writeln!(out, "| Build | Finishes | Loses |\n|---|---|---|")?;
    for build in search
        .ranking()
        .into_iter()
        .take(arguments.top)
        .chain(&named)
    {
        let lost = search
            .trials_of(build)
            .zip(&levels)
            .filter(|it| !it.0.is_finished);
        let lost = Vec::from_iter(lost.map(|(_, level)| level.base_id()));
        let (count, all) = (levels.len() - lost.len(), levels.len());
        writeln!(
            out,
            "| {} | {count} of {all} | {} |",
            listed(build),
            lost.join(", ")
        )?;
    }
    writeln!(
        out,
        "\n| Level | Best builds, with the castle that they keep |\n|---|---|"
    )?;
    for (index, level) in levels.iter().enumerate() {
        let trials = search.ranking_on(index, usize::MAX).into_iter();
        let best = trials.filter(|trial| trial.is_finished).take(arguments.top);
        let best = best.map(|it| format!("{} ({})", listed(&it.built), it.castle_health));
        writeln!(
            out,
            "| {} | {} |",
            level.base_id(),
            Vec::from_iter(best).join("; ")
        )?;
    }
    eprintln!("{} games were played", search.game_count());
    Ok(())
}

/// Reads ids with commas between them. Each must be a tower of one of the levels' rules.
pub(crate) fn parse(typed: &str, levels: &[Arc<Level>]) -> Result<Build, String> {
    let id = |typed: &str| {
        let rules = levels.iter().map(|level| &level.setup.rules);
        let ids = rules.map(|it| it.kind_named(typed).map(|kind| it.id_of(kind).to_owned()));
        let found = ids
            .reduce(Result::or)
            .unwrap_or_else(|| Ok(typed.to_owned()));
        found.map_err(|cause| format!("error: --towers: {cause}"))
    };
    typed
        .split(',')
        .filter(|it| !it.trim().is_empty())
        .map(id)
        .collect()
}

fn listed(build: &Build) -> String {
    Vec::from_iter(build.iter().map(String::as_str)).join(", ")
}
