//! Easy, Normal and Hard. A level at a difficulty is a level of its own, such as `meadow:hard`.

use std::sync::Arc;

use garde::Validate;
use rampart_content::{Files, Report, check_ranges};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::{Factors, Level, Rewards};

const FILE: &str = "content/difficulties.yml";

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    Easy,
    /// A level as its files have it.
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The id of a level at this difficulty. Normal has no suffix.
    pub fn level_id(self, base_id: &str) -> String {
        match self {
            Self::Normal => base_id.to_owned(),
            _ => format!("{base_id}:{}", self.id()),
        }
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }
}

/// content/difficulties.yml.
#[derive(Debug, Clone, Deserialize, Validate)]
pub(crate) struct Difficulties {
    #[garde(dive)]
    easy: Figures,
    #[garde(dive)]
    hard: Figures,
}

#[derive(Debug, Clone, Deserialize, Validate)]
#[garde(allow_unvalidated)]
struct Figures {
    #[garde(dive)]
    factors: Factors,
    lesson_steps: bool,
    rewards: bool,
}

impl Difficulties {
    pub(crate) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let table = files.table(FILE, report)?;
        check_ranges(&table, FILE, "", report).then_some(table)
    }

    pub(crate) fn factors(&self, difficulty: Difficulty) -> Option<Factors> {
        let found = self.all().into_iter().find(|it| it.0 == difficulty);
        found.map(|(_, figures)| figures.factors)
    }

    /// A level on Easy and on Hard, but for one that the factors make impossible.
    pub(crate) fn variants(&self, level: &Level, report: &mut Report) -> Vec<Level> {
        let variant = |(difficulty, figures): (Difficulty, &Figures)| {
            let id = difficulty.level_id(&level.id);
            let setup = figures.factors.apply(&level.setup).map_err(|cause| {
                report.warn(FILE, difficulty.id(), format!("{id} is left out: {cause}"));
            });
            Some(Level {
                id,
                difficulty,
                setup: setup.ok()?,
                steps: match figures.lesson_steps {
                    true => Arc::clone(&level.steps),
                    false => Arc::default(),
                },
                rewards: match figures.rewards {
                    true => level.rewards.clone(),
                    false => Rewards::default(),
                },
                ..level.clone()
            })
        };
        self.all().into_iter().filter_map(variant).collect()
    }

    fn all(&self) -> [(Difficulty, &Figures); 2] {
        [
            (Difficulty::Easy, &self.easy),
            (Difficulty::Hard, &self.hard),
        ]
    }
}
