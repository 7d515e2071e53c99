//! Everything that a match starts from.

use std::sync::Arc;

use garde::Validate;
use rampart_content::{Files, Problem, Report, check_ranges, within};
use rampart_defence::limits::{GRID_SIDE_MAX, HEALTH_MAX};
use rampart_defence::{
    Entry, Goal, Group, Map, MapFile, Rules, SceneryEntry, Setup, Square, TowerKind, Victory, Wave,
    WaveSource,
};
use serde::{Deserialize, Serialize};

use crate::{Figures, SendKind, Side};

/// Two boards and the wall between them make one map.
const ROWS_MAX: usize = (GRID_SIDE_MAX - 1) / 2;

/// A versus map. Each side plays on its own copy.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Layout {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// On each side.
    #[garde(custom(within(1..=2)))]
    pub players: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenery: Option<SceneryEntry>,
    pub grid: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MatchSetup {
    /// The map's.
    pub id: String,
    pub layout: Layout,
    pub figures: Figures,
    /// Of each of the two games.
    pub board: Setup,
    /// What is built on a server: red's board, a row of wall, and blue's to the south.
    pub arena: Arc<Map>,
    /// Every enemy that can come. Its first groups are the sends, and its last the late waves.
    pub(crate) wave: Wave,
}

/// Figures that have been checked, with what they are played by.
pub(crate) struct Ingredients<'a> {
    figures: &'a Figures,
    rules: &'a Arc<Rules>,
    towers: Vec<TowerKind>,
    /// The sends' entries, then that of the late waves.
    entries: Vec<String>,
}

impl<'a> Ingredients<'a> {
    /// The figures stand at `figures` of `file`.
    pub(crate) fn new(
        figures: &'a Figures,
        rules: &'a Arc<Rules>,
        file: &str,
        report: &mut Report,
    ) -> Option<Self> {
        let mut is_sound = figures.check(file, report);
        let sends = figures.sends.iter();
        let sends = sends.map(|(id, send)| (format!("sends.{id}"), &send.enemy));
        let mut entries = Vec::new();
        for (place, enemy) in sends.chain([("late".to_owned(), &figures.late.enemy)]) {
            let line = format!("wave=1:{enemy}");
            if let Err(cause) = Entry::parse(&line, &rules.enemies) {
                report.error(file, format!("figures.{place}.enemy"), cause);
                is_sound = false;
            }
            entries.push(line);
        }
        let towers = towers(figures, rules);
        let towers = towers.map_err(|cause| report.error(file, "figures.towers", cause));
        is_sound.then_some(Self {
            figures,
            rules,
            towers: towers.ok()?,
            entries,
        })
    }

    /// The layout stands at `place` of `file`.
    pub(crate) fn set_up(
        &self,
        (id, layout): (&str, &Layout),
        files: &Files,
        (file, place): (&str, &str),
        report: &mut Report,
    ) -> Option<MatchSetup> {
        check_ranges(layout, file, place, report).then_some(())?;
        let map = MapFile {
            name: layout.name.clone(),
            theme: layout.theme.clone(),
            scenery: layout.scenery.clone(),
            grid: layout.grid.clone(),
            castle_health: Some(self.figures.castle_health * u32::from(layout.players)),
            base_amount: Some(1),
            waves: WaveSource::Entries(self.entries.clone()),
            ..MapFile::default()
        };
        let mut found = Report::default();
        let map = Map::from_file(map, files, file, self.rules, &mut found);
        for problem in found.problems() {
            report.add(Problem {
                place: format!("{place}.{}", problem.place),
                ..problem.clone()
            });
        }
        let map = map?;
        if !map.strongholds.is_empty() || !map.chests.is_empty() {
            let cause = "a versus map takes no stronghold (F) and no chest ($)";
            report.error(file, format!("{place}.grid"), cause);
            return None;
        }
        if layout.grid.len() > ROWS_MAX {
            let cause = format!("a versus map has {ROWS_MAX} rows at most");
            report.error(file, format!("{place}.grid"), cause);
            return None;
        }
        let wall = ["#".repeat(map.grid.columns() as usize)];
        let arena = MapFile {
            grid: [&layout.grid[..], &wall, &layout.grid].concat(),
            scenery: layout.scenery.clone(),
            ..map.file.clone()
        };
        Some(MatchSetup {
            arena: Arc::new(Map::from_file(arena, files, file, self.rules, &mut found)?),
            id: id.to_owned(),
            layout: layout.clone(),
            figures: self.figures.clone(),
            wave: self.wave(&map),
            board: Setup {
                goal: Goal {
                    victory: Victory::Free,
                    ..Goal::default()
                },
                starting_gold: u64::from(self.figures.starting_gold) * u64::from(layout.players),
                unlocked: self.towers.clone(),
                ..Setup::new(self.rules.clone(), Arc::new(map))
            },
        })
    }

    fn wave(&self, map: &Map) -> Wave {
        let mut wave = map.waves.wave(1, &self.rules.enemies);
        let (late, first) = (
            &self.figures.late,
            wave.groups[self.entries.len() - 1].clone(),
        );
        let stronger = |group: &Group, index: u32| {
            let factor = libm::pow(late.health_factor, index.into());
            Group {
                health: (group.health * factor).min(HEALTH_MAX),
                ..group.clone()
            }
        };
        let mut waves = Vec::from_iter((0..late.waves).map(|index| stronger(&first, index)));
        for (index, group) in (0..).zip(&mut waves) {
            if let Some(offspring) = group.offspring {
                let offspring = stronger(&wave.groups[usize::from(offspring)], index);
                group.offspring = Some(wave.groups.len() as u16);
                wave.groups.push(offspring);
            }
        }
        wave.groups.extend(waves);
        wave
    }
}

fn towers(figures: &Figures, rules: &Rules) -> Result<Vec<TowerKind>, String> {
    let kinds: Vec<_> = Result::from_iter(figures.towers.iter().map(|id| rules.kind_named(id)))?;
    if let Some(&kind) = kinds.iter().find(|&&kind| rules.tower(kind).earns()) {
        let id = rules.id_of(kind);
        return Err(format!(
            "`{id}` pays when a wave ends, which never happens in versus; remove it"
        ));
    }
    match kinds.iter().any(|&kind| rules.tower(kind).shoots()) {
        true => Ok(kinds),
        false => Err("must have `basic`, or another tower that shoots".to_owned()),
    }
}

impl MatchSetup {
    /// The row of the arena in which a side's board begins.
    pub fn first_row(&self, side: Side) -> i32 {
        side.index() as i32 * (self.board.map.grid.rows() + 1)
    }

    /// Where a square of a side's board is in the arena.
    pub fn in_arena(&self, side: Side, at: Square) -> Square {
        Square::new(at.column, at.row + self.first_row(side))
    }

    /// The square of a side's board that this one of the arena is, if any.
    pub fn on_board(&self, side: Side, at: Square) -> Option<Square> {
        let at = Square::new(at.column, at.row - self.first_row(side));
        self.board.map.grid.terrain(at).map(|_| at)
    }

    /// The enemies of one purchase.
    pub fn enemies_of(&self, kind: SendKind) -> &Group {
        &self.wave.groups[usize::from(kind.0)]
    }

    /// The group of the late wave with this index.
    pub(crate) fn late_group(&self, index: u32) -> u16 {
        (self.wave.groups.len() as u32 - self.figures.late.waves + index) as u16
    }
}
