//! All that versus reads from the content.

use std::sync::Arc;

use indexmap::IndexMap;
use rampart_content::{Files, Report, check_ranges, fold, unknown};
use rampart_defence::Rules;
use serde::Deserialize;

use crate::setup::Ingredients;
use crate::{BotFigures, Figures, Layout, MatchSetup, RatingRules};

pub const VERSUS_FILE: &str = "content/versus.yml";

#[derive(Deserialize)]
struct Table {
    figures: Figures,
    bot: BotFigures,
    rating: RatingRules,
    maps: IndexMap<String, Layout>,
}

#[derive(Debug, Clone)]
pub struct Versus {
    /// One for each map.
    pub setups: Vec<Arc<MatchSetup>>,
    pub bot: BotFigures,
    pub rating: RatingRules,
}

impl Versus {
    pub fn load(files: &Files, rules: &Arc<Rules>, report: &mut Report) -> Option<Self> {
        let table: Table = files.table(VERSUS_FILE, report)?;
        let is_sound = check_ranges(&table.bot, VERSUS_FILE, "bot", report)
            & check_ranges(&table.rating, VERSUS_FILE, "rating", report);
        let ingredients = Ingredients::new(&table.figures, rules, VERSUS_FILE, report)?;
        let setups = Vec::from_iter(table.maps.iter().map(|(id, layout)| {
            let place = format!("maps.{id}");
            ingredients.set_up((id, layout), files, (VERSUS_FILE, &place), report)
        }));
        is_sound.then_some(Self {
            setups: Option::from_iter(setups.into_iter().map(|it| it.map(Arc::new)))?,
            bot: table.bot,
            rating: table.rating,
        })
    }

    /// That of the map with this id, in any spelling, or else the cause.
    pub fn setup_named(&self, typed: &str) -> Result<&Arc<MatchSetup>, String> {
        let found = self.setups.iter().find(|it| fold(&it.id) == fold(typed));
        found.ok_or_else(|| unknown("versus map", typed, self.setups.iter().map(|it| &*it.id)))
    }
}
