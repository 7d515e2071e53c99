//! The towers' bodies, with their armour.

use std::collections::BTreeMap;

use rampart_defence::{Game, Square, Tower, prefetch};
use rampart_protocol::{Dress, Frame, Outfit, Worn};

use crate::budget::{Form, Role, TowerOrder};
use crate::setting::Setting;
use crate::stage::{Spot, Stage, facing, send_move};

pub(crate) const ARMOUR: [(Worn, &str); 4] = [
    (Worn::Head, "helmet"),
    (Worn::Chest, "chestplate"),
    (Worn::Legs, "leggings"),
    (Worn::Feet, "boots"),
];

#[derive(Debug)]
struct Body {
    entity: u32,
    tower: Tower,
    form: Form,
}

/// A body that turns to face what it shoots at.
#[derive(Debug, Clone, Copy)]
struct Turner {
    at: Square,
    entity: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Bodies {
    bodies: BTreeMap<Square, Body>,
    /// By square. Shots look them up, so they lie close together.
    turners: Vec<Turner>,
}

impl Bodies {
    /// Brings a square that changed in line with the game.
    pub(crate) fn update(
        &mut self,
        (game, setting): (&Game, &Setting),
        at: Square,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        let has_no_model = |tower: &&Tower| setting.models.body_of(game.rules(), tower).is_none();
        let tower = game.tower_at(at).filter(has_no_model);
        if self.bodies.get(&at).map(|body| &body.tower) == tower {
            return;
        }
        // An upgrade changes no form.
        let form = self.remove(at, stage, out);
        if let Some(&tower) = tower {
            let allowed = || stage.share.as_ref().map(|share| share.new_tower_form());
            let form = form.or_else(allowed).unwrap_or(Form::Mob);
            self.build((game, setting), tower, form, stage, out);
        }
    }

    /// Changes the form of as many towers as the order still wants.
    pub(crate) fn obey(
        &mut self,
        (game, setting): (&Game, &Setting),
        order: &mut TowerOrder,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        while order.count > 0
            && let Some(body) = self.bodies.values().find(|body| body.form != order.into)
        {
            let tower = body.tower;
            self.remove(tower.at, stage, out);
            self.build((game, setting), tower, order.into, stage, out);
            order.count -= 1;
        }
    }

    #[inline]
    pub(crate) fn prefetch(&self) {
        prefetch(&*self.turners);
    }

    #[inline]
    pub(crate) fn turn(&self, at: Square, target: Spot, stage: &Stage, out: &mut Frame) {
        if let Ok(index) = self.turner_at(at) {
            let spot = stage.spot(at.centre());
            let angles = [facing(spot, target)[0], 0.0];
            send_move(self.turners[index].entity, spot, angles, out);
        }
    }

    #[inline]
    fn turner_at(&self, at: Square) -> Result<usize, usize> {
        let key = |at: Square| i64::from(at.column) << 32 | i64::from(at.row);
        self.turners.binary_search_by_key(&key(at), |it| key(it.at))
    }

    /// Gives the form that the body had.
    fn remove(&mut self, at: Square, stage: &mut Stage, out: &mut Frame) -> Option<Form> {
        let body = self.bodies.remove(&at)?;
        self.turners.retain(|turner| turner.at != at);
        stage.remove(body.entity, out);
        if let Some(share) = &mut stage.share {
            share.give_back(Role::Tower, body.form);
        }
        Some(body.form)
    }

    fn build(
        &mut self,
        (game, setting): (&Game, &Setting),
        tower: Tower,
        form: Form,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        let (rules, at) = (game.rules(), tower.at);
        let (kind, style) = (rules.tower(tower.kind), &setting.style);
        let look = match form {
            Form::Mob => style.mob(&kind.body, false),
            Form::StandIn => {
                let item = style.stand_in_item(rules.id_of(tower.kind), kind.material.clone());
                style.stand_in(item, setting.displays_are_seen)
            }
        };
        let look = stage.look(look, out);
        let entity = stage.spawn(look, stage.spot(at.centre()), 0.0, out);
        if let Some(share) = &mut stage.share {
            share.take(Role::Tower, form);
        }
        let attack = kind.attack.as_ref().filter(|_| form == Form::Mob);
        let weapon = attack.and_then(|attack| attack.weapon.clone());
        let can_dress = form == Form::Mob || !setting.displays_are_seen;
        let tier = rules.armour_tier(tower.level).filter(|_| can_dress);
        let armour = tier
            .into_iter()
            .flat_map(|tier| ARMOUR.map(|(slot, piece)| (slot, format!("{tier}_{piece}"))));
        let outfit = armour
            .chain(weapon.map(|weapon| (Worn::MainHand, weapon)))
            .map(|(slot, material)| Outfit { slot, material });
        let outfit: Vec<_> = outfit.collect();
        if !outfit.is_empty() {
            out.push(&Dress { entity, outfit });
        }
        if let (true, Err(index)) = (attack.is_some(), self.turner_at(at)) {
            self.turners.insert(index, Turner { at, entity });
        }
        let body = Body {
            entity,
            tower,
            form,
        };
        self.bodies.insert(at, body);
    }
}
