//! A box of blocks, kept as upright runs, since most of an arena is air or solid ground.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use rampart_content::is_vanilla;

use crate::limits::{BLOCKS_MAX, STATES_MAX, check_size};
use crate::taming::State;

/// A list of ids in a message ends after this many.
const NAMED_MAX: usize = 12;

/// `height` blocks of one state, upwards from `at`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run<'a> {
    pub at: [i32; 3],
    pub height: i32,
    pub state: &'a str,
}

#[derive(Debug, Clone, Copy, Hash)]
struct Span {
    y: u16,
    height: u16,
    state: u16,
}

/// Every state enters through [`Self::admit`], so none in here can act on a game.
#[derive(Debug)]
pub struct Blocks {
    size: [i32; 3],
    states: IndexSet<String>,
    /// Row by row, each from the bottom up, without air.
    columns: Vec<Vec<Span>>,
    count: u64,
    tamed: BTreeSet<String>,
    unknown: BTreeSet<String>,
}

impl Blocks {
    pub fn new(size: [i32; 3]) -> Result<Self, String> {
        check_size(size)?;
        Ok(Self {
            size,
            states: IndexSet::new(),
            columns: vec![Vec::new(); (size[0] * size[2]) as usize],
            count: 0,
            tamed: BTreeSet::new(),
            unknown: BTreeSet::new(),
        })
    }

    pub fn size(&self) -> [i32; 3] {
        self.size
    }

    /// Without air.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The number by which [`Self::add`] takes a state. `None` for what becomes air.
    pub fn admit(&mut self, written: &str) -> Result<Option<u16>, String> {
        let mut state = State::parse(written);
        if let Some(stand_in) = state.stand_in() {
            self.tamed
                .insert(std::mem::replace(&mut state, stand_in).id);
        } else if !state.is_air() && !is_vanilla("block", &state.id) {
            // It is kept, since a later Minecraft may have it.
            self.unknown.insert(state.id.chars().take(60).collect());
        }
        if state.is_air() {
            return Ok(None);
        }
        match self.states.insert_full(state.text()).0 {
            STATES_MAX.. => Err(format!("it has more than {STATES_MAX} block states")),
            index => Ok(Some(index as u16)),
        }
    }

    /// A column is filled from the bottom up. What lies outside the box is passed over.
    pub fn add(&mut self, [x, y, z]: [i32; 3], height: i32, state: u16) -> Result<(), String> {
        let (bottom, top) = (y.max(0), y.saturating_add(height).min(self.size[1]));
        let Some(index) = self.index(x, z).filter(|_| bottom < top) else {
            return Ok(());
        };
        let (y, height) = (bottom as u16, (top - bottom) as u16);
        match self.columns[index].last_mut() {
            Some(last) if last.state == state && last.y + last.height == y => last.height += height,
            _ => self.columns[index].push(Span { y, height, state }),
        }
        self.count += u64::from(height);
        if self.count > BLOCKS_MAX {
            let limit = BLOCKS_MAX / 1_000_000;
            return Err(format!(
                "it has more than the limit of {limit} million blocks that are not air"
            ));
        }
        Ok(())
    }

    /// `None` for air.
    pub fn state(&self, at: [i32; 3]) -> Option<&str> {
        Some(&self.states[usize::from(self.number(at)?)])
    }

    pub fn column(&self, x: i32, z: i32) -> impl Iterator<Item = Run<'_>> {
        let spans = self.index(x, z).map_or(&[][..], |it| &self.columns[it]);
        spans.iter().map(move |span| Run {
            at: [x, span.y.into(), z],
            height: span.height.into(),
            state: &self.states[usize::from(span.state)],
        })
    }

    /// The smallest box round its blocks, and where that begins in this one. `None` if it is all air.
    pub fn trimmed(self) -> Option<(Self, [i32; 3])> {
        let (mut first, mut last) = ([i32::MAX; 3], [0; 3]);
        let places = (0..self.size[2]).flat_map(|z| (0..self.size[0]).map(move |x| (x, z)));
        for run in places.flat_map(|(x, z)| self.column(x, z)) {
            let top = [run.at[0], run.at[1] + run.height - 1, run.at[2]];
            first = [0, 1, 2].map(|axis| first[axis].min(run.at[axis]));
            last = [0, 1, 2].map(|axis| last[axis].max(top[axis]));
        }
        if self.count == 0 {
            return None;
        }
        let width = self.size[0];
        let is_inside = |index: i32| {
            let (x, z) = (index % width, index / width);
            (first[0]..=last[0]).contains(&x) && (first[2]..=last[2]).contains(&z)
        };
        let kept = (0..).zip(self.columns).filter(|it| is_inside(it.0));
        let mut columns: Vec<_> = kept.map(|it| it.1).collect();
        for span in columns.iter_mut().flatten() {
            span.y -= first[1] as u16;
        }
        let size = [0, 1, 2].map(|axis| last[axis] - first[axis] + 1);
        Some((
            Self {
                size,
                columns,
                ..self
            },
            first,
        ))
    }

    /// The ids of the blocks that were left out or replaced, as a list to show.
    pub fn tamed(&self) -> Option<String> {
        list(&self.tamed)
    }

    /// The ids that Minecraft 1.21.11 lacks, as a list to show.
    pub fn unknown(&self) -> Option<String> {
        list(&self.unknown)
    }

    pub(crate) fn states(&self) -> impl Iterator<Item = &str> {
        self.states.iter().map(String::as_str)
    }

    pub(crate) fn number(&self, [x, y, z]: [i32; 3]) -> Option<u16> {
        let spans = &self.columns[self.index(x, z)?];
        let span = spans.get(spans.partition_point(|it| i32::from(it.y + it.height) <= y))?;
        (i32::from(span.y) <= y).then_some(span.state)
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        crate::fingerprint((self.size, self.states.as_slice(), &self.columns))
    }

    fn index(&self, x: i32, z: i32) -> Option<usize> {
        let [width, _, length] = self.size;
        let is_inside = (0..width).contains(&x) && (0..length).contains(&z);
        is_inside.then(|| (z * width + x) as usize)
    }
}

fn list(ids: &BTreeSet<String>) -> Option<String> {
    let named = Vec::from_iter(ids.iter().take(NAMED_MAX).map(String::as_str)).join(", ");
    match ids.len() {
        0 => None,
        1..=NAMED_MAX => Some(named),
        count => Some(format!("{named} and {} more", count - NAMED_MAX)),
    }
}
