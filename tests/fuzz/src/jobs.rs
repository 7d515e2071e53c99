//! Job levels from a spreadsheet, mcMMO or Jobs Reborn.

use std::sync::LazyLock;

use rampart_content::Report;
use rampart_items::Job;
use rampart_switching::{Mapping, Plan, Refusal, Standing, write_sheet};

use crate::files::{DEFAULTS, folder_with, samples};
use crate::{Parser, Seeds, seeds};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("job-sheet", levels, sheet_seeds),
    Parser("mcmmo", levels, mcmmo_seeds),
    Parser("jobs-reborn", levels, || {
        samples("tests/imports", &["jobs"])
    }),
];

const ADA: &str = "11111111-2222-4333-8444-555555555555";

static MAPPING: LazyLock<Mapping> =
    LazyLock::new(|| Mapping::load(&DEFAULTS, &Job::BUNDLED, 200, &mut Report::default()));

fn plan(input: &[u8]) -> Result<Plan, Refusal> {
    let folder = folder_with([("levels", input)]);
    rampart_switching::read(&folder.path().join("levels"), &MAPPING)
}

fn standings(plan: &Plan) -> impl Iterator<Item = Standing> {
    plan.players.iter().flat_map(|(&player, levels)| {
        levels.by_job.iter().map(move |(&job, &level)| Standing {
            player,
            name: levels.name.clone().unwrap_or_default(),
            job,
            level,
        })
    })
}

/// What is imported and then exported must come back with the same levels.
fn levels(input: &[u8]) -> bool {
    let Some(read) = plan(input).ok().filter(|it| !it.players.is_empty()) else {
        return false;
    };
    let again = plan(&write_sheet(standings(&read))).expect("an export opens");
    let levels = |plan| Vec::from_iter(standings(plan).map(|it| (it.player, it.job, it.level)));
    assert_eq!(levels(&again), levels(&read));
    true
}

fn sheet_seeds() -> Seeds {
    seeds(&[
        &format!("uuid,name,job,level\n{ADA},Ada,miner,12\n,ada,fisher,7.0\n,'=Bob,hunter,900\n"),
        &format!("\u{feff}sep=;\r\nNiveau;Notes;Métier;UUID\r\n12,00;\"a;\nb\";Pêcheur;{ADA}\r\n"),
    ])
}

fn mcmmo_seeds() -> Seeds {
    let skills = ":0".repeat(19);
    seeds(&[&format!(
        "# mcMMO Database\nAda:500:::77:104:88:9:0:0:50:0:30:0:0{skills}:3:0:0:0:HEARTS:0:0:{ADA}:\n"
    )])
}
