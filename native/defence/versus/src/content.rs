//! All that versus reads from the content.

use std::sync::Arc;

use indexmap::IndexMap;
use rampart_content::{Files, Report, check_ranges, is_same_name, unknown};
use rampart_defence::{Rules, Square};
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
            let setup = ingredients.set_up((id, layout), files, (VERSUS_FILE, &place), report)?;
            let mirrored = require_mirrored(&setup);
            let refuse = |cause| report.error(VERSUS_FILE, format!("{place}.grid"), cause);
            mirrored.map_err(refuse).ok().map(|()| setup)
        }));
        is_sound.then_some(Self {
            setups: Option::from_iter(setups.into_iter().map(|it| it.map(Arc::new)))?,
            bot: table.bot,
            rating: table.rating,
        })
    }

    /// That of the map with this id, in any spelling, or else the cause.
    pub fn setup_named(&self, typed: &str) -> Result<&Arc<MatchSetup>, String> {
        let found = self.setups.iter().find(|it| is_same_name(&it.id, typed));
        found.ok_or_else(|| unknown("versus map", typed, self.setups.iter().map(|it| &*it.id)))
    }
}

/// The boards are copies, one south of the other, so only such a grid makes them mirror images.
fn require_mirrored(setup: &MatchSetup) -> Result<(), String> {
    let grid = &setup.board.map.grid;
    let opposite = |at: Square| Square::new(at.column, grid.rows() - 1 - at.row);
    let mut squares = grid.squares();
    match squares.find(|&(at, terrain)| grid.terrain(opposite(at)) != Some(terrain)) {
        None => Ok(()),
        Some((at, _)) => Err(format!(
            "rows {} and {} differ, counting from 1; the boards mirror each other only if the grid \
             reads the same from the top and from the bottom",
            at.row + 1,
            opposite(at).row + 1
        )),
    }
}
