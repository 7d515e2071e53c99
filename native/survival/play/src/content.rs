//! Reading all of survival's tables and settings, so that one load names every problem.

use std::sync::Arc;

use garde::Validate;
use rampart_content::{Files, Report, check_ranges};
use rampart_host::{CONFIG_FILE, Feature, Loaded, Loader, Module};
use rampart_survival::gear::{GearRules, GearSettings};
use rampart_survival::jobs::JobTable;
use rampart_survival::machines::MachineRules;
use rampart_survival::skills::SkillRules;
use rampart_survival::wear::WearRules;
use serde::de::DeserializeOwned;

use crate::jobs::{JobLevels, JobSettings};
use crate::machines::MachineSettings;
use crate::skills::SkillSettings;
use crate::{gear, jobs, machines, skills, wear};

pub(crate) struct Content {
    pub(crate) wear: Arc<WearRules>,
    pub(crate) levels: JobLevels,
    pub(crate) job_settings: JobSettings,
    pub(crate) gear: GearRules,
    pub(crate) gear_settings: GearSettings,
    pub(crate) machines: MachineRules,
    pub(crate) machine_settings: MachineSettings,
    pub(crate) skills: SkillRules,
    pub(crate) skill_settings: SkillSettings,
}

impl Content {
    pub(crate) fn load(loader: &mut Loader<'_>) -> Option<Self> {
        let wear = load_wear(loader);
        let jobs = JobTable::load(loader.files, loader.report);
        let job_settings = checked::<JobSettings>(loader, jobs::NAME);
        let gear_settings = loader.settings(gear::NAME);
        let gear = GearRules::load(loader.files, loader.report);
        let machine_settings = checked(loader, machines::NAME);
        let machines = (gear.as_ref())
            .and_then(|gear| MachineRules::load(loader.files, &gear.equipment, loader.report));
        let mut skills = SkillRules::load(loader.files, loader.report);
        let skill_settings = checked(loader, skills::NAME);

        let jobs = jobs?;
        if let Some(gear) = &gear {
            gear.check_jobs(&jobs, loader.report);
        }
        if let Some(rules) = &mut skills {
            rules.skills.follow_jobs(&jobs, loader.report);
            rules.items.check_jobs(&jobs, loader.report);
        }
        let (wear, mut gear, job_settings) = (wear?, gear?, job_settings?);
        gear.follow(&wear);
        Some(Self {
            wear,
            levels: JobLevels::new(
                jobs,
                job_settings.joined_max,
                loader.core.enabled(jobs::NAME),
            ),
            job_settings,
            gear,
            gear_settings: gear_settings?,
            machines: machines?,
            machine_settings: machine_settings?,
            skills: skills?,
            skill_settings: skill_settings?,
        })
    }
}

fn checked<T: DeserializeOwned + Validate<Context = ()>>(
    loader: &mut Loader<'_>,
    section: &str,
) -> Option<T> {
    let settings = loader.settings(section)?;
    check_ranges(&settings, CONFIG_FILE, section, loader.report).then_some(settings)
}

fn load_wear(loader: &mut Loader<'_>) -> Option<Arc<WearRules>> {
    let settings = loader.settings(wear::NAME)?;
    let rules = WearRules::load(loader.files, &settings, loader.report)?;
    Some(Arc::new(match loader.core.enabled(wear::NAME) {
        true => rules,
        false => rules.switched_off(),
    }))
}

/// The rules that a server with these files plays by, its config.yml included.
pub fn wear_rules_in_force(files: &Files, report: &mut Report) -> Option<Arc<WearRules>> {
    struct WearAlone(Arc<WearRules>);

    impl Module for WearAlone {
        const NAME: &'static str = wear::NAME;

        fn load(loader: &mut Loader<'_>) -> Option<Self> {
            load_wear(loader).map(Self)
        }
    }

    let loaded = Loaded::read(files, &[Feature::of::<WearAlone>()], report)?;
    loaded.module().map(|WearAlone(rules)| rules.clone())
}
