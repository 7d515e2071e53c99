//! Everything that tower defence reads from files.

use std::collections::BTreeMap;
use std::sync::Arc;

use garde::Validate;
use rampart_campaign::{Catalogue, Weekly};
use rampart_content::{Files, Report, check_ranges, is_same_name, must_be, unknown};
use rampart_defence::{Map, Rules, Scenario};
use rampart_host::{CONFIG_FILE, Loader, Module};
use rampart_rewards::Prize;
use rampart_scene::Style;
use rampart_scenery::Library;
use rampart_versus::Versus;
use serde::Deserialize;

use crate::plot::Looks;
use crate::tools::Controls;
use crate::{Defence, doctor};

#[derive(Clone)]
pub(crate) struct Content {
    pub(crate) files: Files,
    pub(crate) rules: Arc<Rules>,
    pub(crate) settings: Settings,
    pub(crate) controls: Controls,
    pub(crate) catalogue: Catalogue,
    /// Empty until the modules are linked.
    pub(crate) prizes: Prizes,
    /// Absent if its file is broken.
    pub(crate) weekly: Option<Weekly>,
    pub(crate) weekly_prizes: WeeklyPrizes,
    /// Absent if its file is broken.
    pub(crate) versus: Option<Versus>,
    pub(crate) looks: Arc<Looks>,
    pub(crate) scenery: Library,
    pub(crate) style: Arc<Style>,
    pub(crate) doctor: doctor::Settings,
    /// The name of the arenas' world.
    pub(crate) world: String,
}

/// The `defence` section of config.yml.
#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub(crate) struct Settings {
    #[garde(custom(must_be(1..=1024)))]
    pub(crate) games_max: u32,
    #[garde(custom(must_be(0..=10_000)))]
    pub(crate) queue_max: u32,
    #[garde(custom(must_be(0..=600)))]
    pub(crate) queue_turn_seconds: u32,
    #[garde(custom(must_be(0..=100_000)))]
    pub(crate) idle_minutes: u32,
    #[garde(custom(must_be(1..=4)))]
    pub(crate) team_size: u32,
    #[garde(custom(must_be(0..=100)))]
    pub(crate) spectators_max: u32,
    #[garde(custom(must_be(1..=3)))]
    pub(crate) speed_max: u32,
    #[garde(custom(must_be(0..=600)))]
    pub(crate) seconds_after_damage: u32,
    #[garde(custom(must_be(0..=600)))]
    pub(crate) seconds_after_game: u32,
    #[garde(custom(must_be(1..=1440)))]
    pub(crate) pause_minutes_max: u32,
    #[garde(custom(must_be(0..=1440)))]
    pub(crate) quit_keeps_minutes: u32,
    #[garde(custom(must_be(0..=30)))]
    pub(crate) countdown_seconds: u32,
    #[garde(custom(must_be(0..=600)))]
    pub(crate) versus_grace_seconds: u32,
    #[garde(custom(must_be(1..=600)))]
    pub(crate) challenge_seconds: u32,
    #[garde(custom(must_be(0..=25)))]
    pub(crate) guest_part_percent: u32,
    #[garde(custom(must_be(0..=1_000_000)))]
    pub(crate) guest_part_gold_min: u32,
    #[garde(custom(must_be(0..=200)))]
    pub(crate) settle_ticks: u32,
    pub(crate) figures: Preference,
    #[garde(custom(must_be(0..=100_000)))]
    pub(crate) mobs_max: u32,
    #[garde(custom(must_be(100..=1_000_000)))]
    pub(crate) blocks_per_tick: u32,
    #[garde(custom(must_be(1..=25)))]
    pub(crate) scenery_ms_per_tick: u32,
    pub(crate) landscapes: bool,
    pub(crate) commands_allowed: Vec<String>,
}

/// `defence.figures` in config.yml.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Preference {
    Auto,
    Packets,
    Entities,
}

/// What a win of each level earns, by the level's id.
pub(crate) type Prizes = BTreeMap<String, Vec<Prize>>;

#[derive(Clone, Default)]
pub(crate) struct WeeklyPrizes {
    pub(crate) finish: Vec<Prize>,
    /// The first place first.
    pub(crate) places: Vec<Vec<Prize>>,
}

impl Content {
    pub(crate) fn load(loader: &mut Loader<'_>) -> Option<Self> {
        let settings: Option<Settings> = loader.settings(Defence::NAME);
        let controls = Controls::load(loader.files, loader.report);
        let looks = Looks::load(loader.files, loader.report);
        let style = Style::load(loader.files, loader.report);
        let scenery = Library::load(loader.files, loader.report);
        let doctor = doctor::Settings::load(loader.files, loader.report);
        let rules = Arc::new(Rules::load(loader.files, loader.report)?);
        let catalogue = Catalogue::load(loader.files, &rules, &mut loader.left_out);
        let mut content = Self {
            weekly: Weekly::load(loader.files, &rules, &catalogue, &mut loader.left_out),
            weekly_prizes: WeeklyPrizes::default(),
            versus: Versus::load(loader.files, &rules, &mut loader.left_out),
            catalogue,
            prizes: Prizes::new(),
            files: loader.files.clone(),
            rules,
            settings: settings?,
            controls: controls?,
            looks: Arc::new(looks?),
            scenery: scenery?,
            style: Arc::new(style?),
            doctor: doctor?,
            world: loader.core.arena_world().to_owned(),
        };
        check_ranges(&content.settings, CONFIG_FILE, Defence::NAME, loader.report);
        content.check_themes(loader);
        for (id, map) in content.maps() {
            let scenery = &mut content.scenery;
            scenery.load_for(loader.files, &id, &map, &mut loader.left_out);
        }
        let of_levels = Vec::from_iter(content.catalogue.levels().map(|it| &*it.setup.rules));
        let all_rules = of_levels.into_iter().chain([&*content.rules]);
        content.style.check_stand_ins(all_rules, loader.report);
        Some(content)
    }

    /// Reads what a game recorded. It may be long, so this is not for the main thread.
    pub(crate) fn read_recording(&self, name: &str, text: &str) -> Result<Scenario, String> {
        let mut report = Report::default();
        let scenario = Scenario::parse_recording(name, text, &self.rules, &self.files, &mut report);
        scenario.ok_or_else(|| report.to_string())
    }

    /// All that an arena can be built from, by the ids of their levels and versus maps.
    fn maps(&self) -> Vec<(String, Arc<Map>)> {
        let levels = self.catalogue.levels().map(|it| (&it.id, &it.setup.map));
        let matches = self.versus.iter().flat_map(|it| &it.setups);
        let all = levels.chain(matches.map(|it| (&it.id, &it.arena)));
        all.map(|(id, map)| (id.clone(), map.clone())).collect()
    }

    fn check_themes(&self, loader: &mut Loader<'_>) {
        for (id, map) in self.maps() {
            let is_known =
                |theme: &&str| self.looks.theme_names().any(|it| is_same_name(it, theme));
            let theme = map.file.theme.as_deref();
            if let Some(theme) = theme.filter(|theme| !is_known(theme)) {
                let cause = unknown("theme", theme, self.looks.theme_names());
                loader
                    .report
                    .warn(&format!("the map of {id}"), "theme", cause);
            }
        }
    }
}
