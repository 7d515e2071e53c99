//! FreeMinecraftModels' models of the towers. That plugin shows each to all who are near, so a
//! game has them once, whatever its scenes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rampart_defence::{AttackKind, Event, Game, Rules, Square, Target, Tower};
use rampart_protocol::{Frame, Look};

use crate::stage::{Stage, facing, send_move};
use crate::{Numbers, Plot, Style};

/// In one showing.
const TURNS_MAX: u32 = 4;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct InstalledModels(Arc<BTreeSet<String>>);

#[derive(Debug)]
pub struct Models {
    installed: InstalledModels,
    stage: Stage,
    /// The entity of each model on each square, the body first.
    standing: BTreeMap<Square, Vec<(String, u32)>>,
}

impl InstalledModels {
    pub fn new(models: impl IntoIterator<Item = String>) -> Self {
        Self(Arc::new(models.into_iter().collect()))
    }

    /// All that a game could use.
    pub fn wanted(style: &Style, rules: &Rules) -> Vec<String> {
        let of_kind = |kind| {
            rules
                .models(kind)
                .chain(rules.tower(kind).accessory.clone())
        };
        let kinds = rules.kinds().filter(|_| style.models);
        Vec::from_iter(kinds.flat_map(of_kind).collect::<BTreeSet<_>>())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn body_of(&self, rules: &Rules, tower: &Tower) -> Option<String> {
        Some(rules.model(tower.kind, tower.level)).filter(|model| self.0.contains(model))
    }
}

impl Models {
    pub fn open(
        installed: InstalledModels,
        numbers: &Numbers,
        plot: Plot,
        game: &Game,
        out: &mut Frame,
    ) -> Self {
        let stage = Stage::new(numbers.clone(), None, plot);
        stage.define(&[], out);
        let mut models = Self {
            installed,
            stage,
            standing: BTreeMap::new(),
        };
        for tower in game.towers() {
            models.fit(game, tower.at, out);
        }
        models
    }

    /// Call it before the game's events are cleared.
    pub fn show(&mut self, game: &Game, out: &mut Frame) {
        let mut turn_count = 0;
        for event in game.events() {
            match *event {
                Event::Placed { at, .. } | Event::Upgraded { at, .. } | Event::Sold { at, .. } => {
                    for at in at.neighbours().chain([at]) {
                        self.fit(game, at, out);
                    }
                }
                Event::Shot {
                    at,
                    target,
                    attack: AttackKind::Arrow | AttackKind::Bolt,
                } if turn_count < TURNS_MAX => {
                    turn_count += 1;
                    self.turn(game, at, target, out);
                }
                _ => {}
            }
        }
    }

    pub fn close(self, out: &mut Frame) {
        self.stage.close(out);
    }

    fn turn(&self, game: &Game, at: Square, target: Target, out: &mut Frame) {
        let body = self.standing.get(&at).and_then(|models| models.first());
        if let Some((&(_, entity), aim)) = body.zip(game.aim(target)) {
            let spot = self.stage.spot(at.centre());
            send_move(
                entity,
                spot,
                [facing(spot, self.stage.spot(aim))[0], 0.0],
                out,
            );
        }
    }

    fn fit(&mut self, game: &Game, at: Square, out: &mut Frame) {
        let rules = game.rules();
        let body = game.tower_at(at);
        let body = body.and_then(|tower| self.installed.body_of(rules, tower));
        let helps = |&kind: &_| {
            game.tower_at(at)
                .is_some_and(|it| rules.tower(kind).helps(rules.tower(it.kind)))
        };
        let beside = at.neighbours().filter_map(|at| game.tower_at(at));
        let supports = BTreeSet::from_iter(beside.map(|tower| tower.kind).filter(helps));
        let accessories = supports
            .into_iter()
            .filter_map(|kind| rules.tower(kind).accessory.clone())
            .filter(|model| self.installed.0.contains(model));
        let mut old = self.standing.remove(&at).unwrap_or_default();
        let mut new = Vec::new();
        for model in body.into_iter().chain(accessories) {
            new.push(match old.iter().position(|(known, _)| *known == model) {
                Some(index) => old.remove(index),
                None => {
                    let look = Look::Model {
                        model: model.clone(),
                    };
                    let (look, spot) = (self.stage.look(look, out), self.stage.spot(at.centre()));
                    (model, self.stage.spawn(look, spot, 0.0, out))
                }
            });
        }
        for (_, entity) in old {
            self.stage.remove(entity, out);
        }
        if !new.is_empty() {
            self.standing.insert(at, new);
        }
    }
}
