//! An admin's copy of one table or drawing, loaded only by what reads that file.

use std::sync::LazyLock;

use rampart_campaign::{Catalogue, Weekly};
use rampart_content::{Files, Report};
use rampart_defence::Rules;
use rampart_host::read_section;
use rampart_items::Job;
use rampart_pack::Pack;
use rampart_scene::Style;
use rampart_scenery::Library;
use rampart_survival::gear::{Equipment, GearRules};
use rampart_survival::jobs::JobTable;
use rampart_survival::machines::MachineRules;
use rampart_survival::skills::SkillRules;
use rampart_survival::wear::{WearRules, WearSettings};
use rampart_switching::Mapping;
use rampart_versus::Versus;

use crate::files::{CATALOGUE, DEFAULTS, RULES, bundled, over, samples, sections};
use crate::{Parser, Seeds, pick, picking};

pub(crate) const PARSERS: &[Parser] = &[
    Parser("tables", table, table_seeds),
    Parser("drawing", drawing, || {
        samples("resources/pack/art", &["axe"])
    }),
];

type Load = fn(&Files, &mut Report) -> Option<()>;

const RULEBOOK: Load = |files, report| Rules::load(files, report).map(drop);
const GEAR: Load = |files, report| GearRules::load(files, report).map(drop);
const SKILLS: Load = |files, report| SkillRules::load(files, report).map(drop);

/// `settings` has the tables that only a whole feature loads.
const TABLES: &[(&str, Load)] = &[
    ("content/towers.yml", RULEBOOK),
    ("content/enemies.yml", RULEBOOK),
    ("content/artisans.yml", GEAR),
    ("content/elytra.yml", GEAR),
    ("content/forms.yml", GEAR),
    ("content/inlays.yml", GEAR),
    ("content/loot.yml", GEAR),
    ("content/materials.yml", GEAR),
    ("content/sets.yml", GEAR),
    ("content/tiers.yml", GEAR),
    ("content/skills.yml", SKILLS),
    ("content/skill-items.yml", SKILLS),
    ("content/skill-targets.yml", SKILLS),
    ("content/difficulties.yml", |files, report| {
        Catalogue::load(files, &RULES, report);
        Some(())
    }),
    ("content/weekly.yml", |files, report| {
        Weekly::load(files, &RULES, &CATALOGUE, report).map(drop)
    }),
    ("content/versus.yml", |files, report| {
        Versus::load(files, &RULES, report).map(drop)
    }),
    ("content/scene.yml", |files, report| {
        Style::load(files, report).map(drop)
    }),
    ("content/landscapes.yml", |files, report| {
        Library::load(files, report).map(drop)
    }),
    ("content/jobs.yml", |files, report| {
        JobTable::load(files, report).map(drop)
    }),
    ("content/job-import.yml", |files, report| {
        Mapping::load(files, &Job::BUNDLED, 200, report);
        Some(())
    }),
    ("content/machines.yml", |files, report| {
        MachineRules::load(files, &EQUIPMENT, report).map(drop)
    }),
    ("content/durability.yml", |files, report| {
        WearRules::load(files, &WEAR, report).map(drop)
    }),
    ("pack/palette.yml", |files, report| {
        Pack::load(files, report).map(drop)
    }),
];

static EQUIPMENT: LazyLock<Equipment> = LazyLock::new(|| bundled(Equipment::load));
static WEAR: LazyLock<WearSettings> =
    LazyLock::new(|| bundled(|files, _| read_section(files, "durability")));

fn table(input: &[u8]) -> bool {
    pick(TABLES, input).is_some_and(|(&(path, load), text)| {
        let (files, mut report) = (over(&DEFAULTS, [(path, text)]), Report::default());
        load(&files, &mut report).is_some() && !report.has_errors()
    })
}

fn table_seeds() -> Seeds {
    let seeds = |(index, (path, _)): (_, &(&str, Load))| {
        let text = DEFAULTS.text(path).expect("it is bundled");
        picking(index, sections(text.as_bytes()))
    };
    TABLES.iter().enumerate().flat_map(seeds).collect()
}

fn drawing(input: &[u8]) -> bool {
    let files = over(&DEFAULTS, [("pack/art/axe.txt", input)]);
    Pack::load(&files, &mut Report::default()).is_some()
}
