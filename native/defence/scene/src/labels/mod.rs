//! The floating lines: one marker armour stand each, over the towers that someone aims at or is
//! near, and over every stronghold.

mod banners;
mod layout;

use std::collections::BTreeMap;

use rampart_defence::{Game, Square};
use rampart_protocol::{Frame, Look, SetName};

use crate::eye::Camera;
use crate::stage::{Stage, send_move};
use crate::{Eye, Style, Wording};
pub(crate) use banners::Banners;
use layout::{Column, Patch, TOWER_HEIGHT, aimed_square, letter_count};

/// Shown labels count as this much nearer, squared, so that none flickers at the edge.
const LINGER_SHARE: f32 = 0.8;

/// The lines of one tower, from the bottom up.
#[derive(Debug, Clone, Default)]
struct Label {
    /// Kept as commands, so that showing them again allocates nothing.
    lines: Vec<SetName>,
    /// Of its longest line.
    letter_count: usize,
    /// Absent while it is not shown.
    column: Option<Column>,
}

/// A label that a viewer aims at.
#[derive(Debug)]
struct Aimed {
    at: Square,
    viewer: usize,
    column: Column,
    size: [usize; 2],
    /// Too far off to be read, so that this viewer is shown a copy.
    is_far: bool,
}

#[derive(Debug)]
pub(crate) struct Labels {
    labels: BTreeMap<Square, Label>,
    /// Room to rank the labels by their distance.
    ranking: Vec<(f32, Square)>,
    cameras: Vec<Camera>,
    aimed: Vec<Aimed>,
    /// What the labels so far cover, each with the viewer whose screen that is.
    covered: Vec<(usize, Patch)>,
    /// One for each far one of those.
    copies: Vec<(Square, Label)>,
    look: u32,
    count_max: usize,
    distance_squared: f32,
    spacing: f32,
}

impl Labels {
    pub(crate) fn new(style: &Style, stage: &mut Stage, out: &mut Frame) -> Self {
        Self {
            labels: BTreeMap::new(),
            ranking: Vec::new(),
            cameras: Vec::with_capacity(1),
            aimed: Vec::with_capacity(1),
            covered: Vec::new(),
            copies: Vec::new(),
            look: stage.look(Look::Label, out),
            count_max: style.labels_max.into(),
            distance_squared: style.label_distance.powi(2),
            spacing: style.label_spacing,
        }
    }

    /// Rewrites the lines of one square. Only those that differ are sent.
    pub(crate) fn update(
        &mut self,
        game: &Game,
        at: Square,
        wording: &Wording,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        self.keep_copies(0, stage, out);
        let mut label = self.labels.remove(&at).unwrap_or_default();

        let targeting = game.targeting(at).and_then(|mode| wording.targeting(mode));
        let texts: Vec<_> = game
            .labels(at)
            .map(|line| wording.label(line))
            .chain(targeting)
            .collect();
        label.letter_count = texts.iter().map(|it| letter_count(it)).max().unwrap_or(0);
        for line in label.lines.drain(texts.len().min(label.lines.len())..) {
            if label.column.is_some() {
                stage.remove(line.entity, out);
            }
        }
        for (index, text) in texts.into_iter().rev().enumerate() {
            match label.lines.get_mut(index) {
                Some(line) if line.text == text => continue,
                Some(line) => line.text = text,
                None => {
                    let spawn =
                        |column: Column| stage.spawn(self.look, column.line(index), 0.0, out);
                    let entity = label.column.map_or(0, spawn);
                    label.lines.push(SetName { entity, text });
                }
            }
            if label.column.is_some() {
                out.push(&label.lines[index]);
            }
        }
        if !label.lines.is_empty() {
            self.labels.insert(at, label);
        }
    }

    /// Shows every label that is aimed at, and the nearest others that fit the cap and cover no
    /// other.
    pub(crate) fn arrange(
        &mut self,
        eyes: impl Iterator<Item = Eye>,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        self.cameras.clear();
        self.cameras.extend(eyes.map(Camera::from));
        self.find_aimed(stage);
        self.place_copies(stage, out);
        self.ranking.clear();
        self.ranking.extend(self.labels.iter().map(|(&at, label)| {
            let remoteness = stage.remoteness(stage.spot(at.centre().raised(TOWER_HEIGHT)));
            let share = label.column.map_or(1.0, |_| LINGER_SHARE);
            (remoteness * share, at)
        }));
        self.ranking
            .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        self.covered.clear();
        self.covered
            .reserve(self.cameras.len() * (self.labels.len() + 1));
        self.covered.extend(self.aimed.iter().filter_map(|it| {
            Some((
                it.viewer,
                it.column.patch(&self.cameras[it.viewer], it.size)?,
            ))
        }));
        let mut count: usize = self.aimed.iter().map(|aimed| aimed.size[1]).sum();
        for &(remoteness, at) in &self.ranking {
            let upright = upright(at, self.spacing, stage);
            let label = self.labels.get_mut(&at).expect("it was just ranked");
            let size = label.size();
            let column = match self.aimed.iter().find(|it| it.at == at && !it.is_far) {
                Some(aimed) => Some(aimed.column),
                None if remoteness > self.distance_squared => None,
                None if count + size[1] > self.count_max => None,
                None => {
                    // A far viewer must not take the labels from one who stands among them.
                    let near = (self.cameras.iter().enumerate()).filter(|(_, it)| {
                        upright.is_within(self.distance_squared / LINGER_SHARE, it)
                    });
                    readable(upright, size[1], near.clone().map(|it| it.1))
                        .filter(|&column| cover(&mut self.covered, (column, size), near))
                        .inspect(|_| count += size[1])
                }
            };
            label.place(column, self.look, stage, out);
        }
    }

    fn find_aimed(&mut self, stage: &Stage) {
        self.aimed.clear();
        for (viewer, &camera) in self.cameras.iter().enumerate() {
            let Some(at) = aimed_square(&camera, stage, |at| self.labels.contains_key(at)) else {
                continue;
            };
            let (upright, size) = (upright(at, self.spacing, stage), self.labels[&at].size());
            let brought = upright.brought_to(&camera);
            // What leans for one viewer overlaps for another who reads it.
            let mut others = self.cameras.iter().enumerate().filter(|it| it.0 != viewer);
            let may_lean = !others.any(|(_, other)| {
                upright.is_within(self.distance_squared, other)
                    && upright.patch(other, size).is_some()
            });
            let column = match brought {
                Some(column) => column.fitted_to(&camera, size[1]),
                None if self.aimed.iter().any(|it| it.at == at && !it.is_far) => continue,
                None if may_lean => upright.fitted_to(&camera, size[1]),
                None => upright,
            };
            self.aimed.push(Aimed {
                at,
                viewer,
                column,
                size,
                is_far: brought.is_some(),
            });
        }
    }

    fn place_copies(&mut self, stage: &mut Stage, out: &mut Frame) {
        let pairs = self.aimed.iter().filter(|it| it.is_far).zip(&self.copies);
        let kept = pairs.take_while(|(aimed, (at, _))| aimed.at == *at).count();
        self.keep_copies(kept, stage, out);
        for (index, aimed) in self.aimed.iter().filter(|it| it.is_far).enumerate() {
            if index >= kept {
                let mut copy = self.labels[&aimed.at].clone();
                copy.column = None;
                self.copies.push((aimed.at, copy));
            }
            self.copies[index]
                .1
                .place(Some(aimed.column), self.look, stage, out);
        }
    }

    fn keep_copies(&mut self, count: usize, stage: &mut Stage, out: &mut Frame) {
        for (_, mut copy) in self.copies.drain(count..) {
            copy.place(None, self.look, stage, out);
        }
    }
}

impl Label {
    fn size(&self) -> [usize; 2] {
        [self.letter_count, self.lines.len()]
    }

    fn place(&mut self, column: Option<Column>, look: u32, stage: &mut Stage, out: &mut Frame) {
        let old = std::mem::replace(&mut self.column, column);
        for (index, line) in self.lines.iter_mut().enumerate() {
            match [old, column].map(|column| column.map(|it| it.line(index))) {
                [None, Some(spot)] => {
                    line.entity = stage.spawn(look, spot, 0.0, out);
                    out.push(line);
                }
                [Some(_), None] => stage.remove(line.entity, out),
                [Some(from), Some(to)] if from != to => send_move(line.entity, to, [0.0; 2], out),
                _ => {}
            }
        }
    }
}

fn upright(at: Square, spacing: f32, stage: &Stage) -> Column {
    Column::upright(stage.spot(at.centre().raised(TOWER_HEIGHT)), spacing)
}

/// Where a label that nobody aims at can be read. One that is cramped for one of several viewers
/// is left out.
fn readable<'a>(
    upright: Column,
    line_count: usize,
    cameras: impl Iterator<Item = &'a Camera> + Clone,
) -> Option<Column> {
    let cramped = cameras.clone().find(|it| upright.is_cramped_for(it));
    match cramped.filter(|_| line_count > 1) {
        None => Some(upright),
        Some(camera) => (cameras.count() == 1).then(|| upright.leaning_for(camera)),
    }
}

/// Takes a label's room on these viewers' screens, if all of it is free.
fn cover<'a>(
    covered: &mut Vec<(usize, Patch)>,
    (column, size): (Column, [usize; 2]),
    viewers: impl Iterator<Item = (usize, &'a Camera)>,
) -> bool {
    let count = covered.len();
    covered.extend(viewers.filter_map(|(viewer, it)| Some((viewer, column.patch(it, size)?))));
    let (earlier, own) = covered.split_at(count);
    let is_free = |own: &(usize, Patch)| {
        !earlier
            .iter()
            .any(|it| it.0 == own.0 && it.1.overlaps(&own.1))
    };
    let fits = own.iter().all(is_free);
    if !fits {
        covered.truncate(count);
    }
    fits
}
