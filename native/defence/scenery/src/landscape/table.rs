//! `content/landscapes.yml`: the shapes that stand in a landscape, and each theme's blocks.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use rampart_content::{Files, Report, check_vanilla, is_same_name, unknown};
use serde::Deserialize;

use crate::taming::State;

const FILE: &str = "content/landscapes.yml";

pub(super) const RELIEF_MAX: i32 = 24;
/// Where a shape's boxes may lie: across, up and back.
pub(super) const SHAPE_BOUNDS: [RangeInclusive<i32>; 3] = [0..=16, -4..=40, -16..=32];

#[derive(Debug, Deserialize)]
pub(crate) struct Table {
    pub(super) castle: Shape,
    pub(super) portal: Shape,
    pub(super) props: IndexMap<String, Shape>,
    /// The first gives the blocks that another leaves out.
    pub(super) themes: IndexMap<String, Theme>,
}

pub(super) type Shape = Vec<Part>;

#[derive(Debug, Default, Hash, Deserialize)]
#[serde(default)]
pub(super) struct Theme {
    pub(super) relief: i32,
    pub(super) prop_percent: u32,
    pub(super) props: Vec<String>,
    pub(super) plants: Vec<String>,
    pub(super) blocks: std::collections::BTreeMap<String, String>,
}

/// A box of one block and its mirror image, written as `wall 0..8/2 7 3`.
#[derive(Debug, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Part {
    pub(super) block: String,
    /// The first, the last and the step, for each axis.
    pub(super) spans: [[i32; 3]; 3],
}

impl TryFrom<String> for Part {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        let form = || format!("expected a block and three ranges, as in `wall 0..8/2 7 3`: {line}");
        let words: Vec<_> = line.split_whitespace().collect();
        let &[block, x, y, z] = &words[..] else {
            return Err(form());
        };
        let mut spans = [[0; 3]; 3];
        for ((span, word), bounds) in spans.iter_mut().zip([x, y, z]).zip(SHAPE_BOUNDS) {
            let (range, step) = word.split_once('/').unwrap_or((word, "1"));
            let (first, last) = range.split_once("..").unwrap_or((range, range));
            for (number, typed) in span.iter_mut().zip([first, last, step]) {
                *number = typed.parse().map_err(|_| form())?;
            }
            let [first, last, step] = *span;
            if first > last || step < 1 || !bounds.contains(&first) || !bounds.contains(&last) {
                let (least, most) = bounds.into_inner();
                return Err(format!(
                    "`{word}` must go upwards, within {least} to {most}"
                ));
            }
        }
        let block = block.to_lowercase();
        Ok(Self { block, spans })
    }
}

impl Table {
    pub(crate) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let (table, error_count): (Self, _) = (files.table(FILE, report)?, report.error_count());
        let named = &table.themes.first()?.1.blocks;
        let props = table
            .props
            .iter()
            .map(|(name, it)| (format!("props.{name}"), it));
        let own = [
            ("castle".into(), &table.castle),
            ("portal".into(), &table.portal),
        ];
        for (place, shape) in own.into_iter().chain(props) {
            for part in shape.iter().filter(|it| !named.contains_key(&it.block)) {
                let known = named.keys().map(String::as_str);
                report.error(FILE, &place, unknown("block name", &part.block, known));
            }
        }
        for (name, theme) in &table.themes {
            let place = format!("themes.{name}");
            if !(0..=RELIEF_MAX).contains(&theme.relief) {
                let cause = format!("must be from 0 to {RELIEF_MAX}");
                report.error(FILE, format!("{place}.relief"), cause);
            }
            for prop in theme
                .props
                .iter()
                .filter(|it| !table.props.contains_key(*it))
            {
                let cause = unknown("prop", prop, table.props.keys().map(String::as_str));
                report.error(FILE, format!("{place}.props"), cause);
            }
            for state in theme.blocks.values().chain(&theme.plants) {
                check_vanilla(report, FILE, &place, "block", &State::parse(state).id);
            }
        }
        (report.error_count() == error_count).then_some(table)
    }

    pub(super) fn theme_index(&self, typed: &str) -> Option<usize> {
        self.themes
            .keys()
            .position(|name| is_same_name(name, typed))
    }
}
