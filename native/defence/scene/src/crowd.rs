//! The enemies' entities: which exist, in which form, and at which beats each is moved.

use rampart_defence::{EnemyId, Game, Motion, prefetch};
use rampart_protocol::{Frame, Remove, SetName, Walk};

use crate::BEAT_TICKS;
use crate::budget::{Census, Form, Role};
use crate::clock::Span;
use crate::setting::Setting;
use crate::stage::{Spot, Stage};

/// Which enemies a viewer sees is worked out afresh when they have come this far.
pub(crate) const VIEWER_STEP_BLOCKS: f32 = 3.0;
/// The most that an enemy may walk while its entity stands waiting for the next move.
const WAIT_BLOCKS_MAX: f32 = 0.46;
/// A longer glide would cut a corner by more than half a block.
const GLIDE_BLOCKS_MAX: f32 = 1.0;
/// An entity goes only this much further off than it appears, so that none flickers at the edge.
const LINGER_BLOCKS: f32 = 8.0;
/// How often each enemy's distance from the viewers is looked at, while they keep still.
const REVIEW_BEATS: u32 = 32;
/// One slot in each [`REVIEW_BEATS`].
const REVIEW_SHARE: u64 = u64::MAX / ((1 << REVIEW_BEATS) - 1);

/// 64 of the game's enemy slots, one bit each.
#[derive(Debug, Clone, Default)]
struct Block {
    /// Who is moved at even beats, and at odd ones.
    due: [u64; 2],
    /// Who is moved between the beats too.
    fast: u64,
    flying: u64,
    living: u64,
    shown: u64,
    /// Within the smooth distance.
    near: u64,
    first_entity: u32,
}

#[derive(Debug, Clone, Copy)]
struct Member {
    /// When it took its form, in the server's ticks.
    formed_tick: u32,
    group: u16,
    form: Form,
    is_enraged: bool,
    has_shield: bool,
}

/// What the enemies of one wave entry have in common.
#[derive(Debug)]
struct Costume {
    blocks_per_tick: f32,
    mob_look: u32,
    stand_in_look: Option<u32>,
    is_boss: bool,
    /// Without its shield and with it. Kept whole, so that naming an enemy allocates nothing.
    names: [SetName; 2],
}

#[derive(Debug)]
pub(crate) struct Crowd {
    blocks: Vec<Block>,
    /// By slot.
    members: Vec<Member>,
    /// By slot, the blocks that it walks in a game tick. Apart, since every review reads it.
    strides: Vec<f32>,
    costumes: Vec<Costume>,
    enraged_name: Box<SetName>,
    air_height: f32,
    smooth_squared: f32,
    view_distance: f32,
    form_ticks: u32,
    /// Of the wave's fastest enemy.
    blocks_per_tick_max: f32,
}

impl Crowd {
    pub(crate) fn new(setting: &Setting, game: &Game) -> Self {
        let style = &setting.style;
        Self {
            blocks: Vec::new(),
            members: Vec::new(),
            strides: Vec::new(),
            costumes: Vec::new(),
            enraged_name: Box::new(SetName {
                entity: 0,
                text: setting.wording.enraged.clone(),
            }),
            air_height: game.rules().enemies.air_height as f32,
            smooth_squared: style.smooth_distance.powi(2),
            view_distance: style.view_distance,
            form_ticks: style.form_ticks,
            blocks_per_tick_max: 0.0,
        }
    }

    #[inline]
    pub(crate) fn prefetch(&self) {
        prefetch(&*self.blocks);
        prefetch(&*self.strides);
    }

    pub(crate) fn begin_wave(
        &mut self,
        (game, setting): (&Game, &Setting),
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        let style = &setting.style;
        self.costumes.clear();
        for group in &game.wave().groups {
            let entry = &group.entry;
            let egg = format!("{}_spawn_egg", entry.entity_type);
            let item = style.stand_in_item(&entry.entity_type, egg);
            let stand_in = style.stand_in(item, setting.displays_are_seen);
            let stand_in = stage.share.is_some().then_some(stand_in);
            self.costumes.push(Costume {
                blocks_per_tick: group.blocks_per_second as f32 / 20.0,
                mob_look: stage.look(style.mob(&entry.entity_type, entry.air), out),
                stand_in_look: stand_in.map(|look| stage.look(look, out)),
                is_boss: entry.boss,
                names: [false, entry.shield > 0].map(|has_shield| SetName {
                    entity: 0,
                    text: setting.wording.enemy_name(entry, has_shield),
                }),
            });
        }
        let speeds = self.costumes.iter().map(|it| it.blocks_per_tick);
        self.blocks_per_tick_max = speeds.fold(0.0, f32::max);
    }

    /// Whether any enemy is so fast that it is moved between the beats.
    #[inline]
    pub(crate) fn has_fast(&self, speed: u32) -> bool {
        is_fast(self.blocks_per_tick_max * speed as f32)
            && self.blocks.iter().any(|block| block.fast != 0)
    }

    pub(crate) fn add(
        &mut self,
        (game, span): (&Game, Span),
        id: EnemyId,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        // It may have come and gone since the last showing.
        let Some(enemy) = game.enemy(id) else { return };
        let slot = usize::from(id.slot);
        let member = Member {
            formed_tick: span.now,
            group: enemy.group_index,
            form: Form::Mob,
            is_enraged: enemy.is_enraged,
            has_shield: enemy.shield > 0,
        };
        while self.blocks.len() <= slot / 64 {
            self.blocks.push(Block {
                first_entity: stage.take_block(),
                ..Block::default()
            });
            self.members.resize(self.blocks.len() * 64, member);
            self.strides.resize(self.blocks.len() * 64, 0.0);
        }
        let (block, bit) = (&mut self.blocks[slot / 64], 1 << (slot % 64));
        block.living |= bit;
        assign(&mut block.flying, bit, enemy.group.entry.air);
        self.members[slot] = member;
        self.strides[slot] = self.costumes[usize::from(member.group)].blocks_per_tick;
        self.review((game, span), slot, stage, out);
    }

    /// Marks a living enemy as enraged, now and whenever it gets another entity.
    pub(crate) fn enrage(&mut self, id: EnemyId, out: &mut Frame) {
        let (slot, index) = (usize::from(id.slot), id.slot % 64);
        self.members[slot].is_enraged = true;
        let block = &self.blocks[slot / 64];
        if block.shown >> index & 1 == 1 {
            self.enraged_name.entity = block.first_entity + u32::from(index);
            out.push(&*self.enraged_name);
        }
    }

    /// Takes the shield out of a living enemy's name.
    pub(crate) fn break_shield(&mut self, id: EnemyId, out: &mut Frame) {
        let (slot, index) = (usize::from(id.slot), id.slot % 64);
        let (member, block) = (&mut self.members[slot], &self.blocks[slot / 64]);
        member.has_shield = false;
        if block.shown >> index & 1 == 1 && !member.is_enraged {
            let name = &mut self.costumes[usize::from(member.group)].names[0];
            name.entity = block.first_entity + u32::from(index);
            out.push(name);
        }
    }

    /// Whether it had an entity.
    pub(crate) fn remove(&mut self, id: EnemyId, stage: &mut Stage, out: &mut Frame) -> bool {
        let slot = usize::from(id.slot);
        let Some(block) = self.blocks.get_mut(slot / 64) else {
            return false;
        };
        block.living &= !(1 << (slot % 64));
        self.hide(slot, stage, out)
    }

    /// Its entity, if it is close to someone.
    #[inline]
    pub(crate) fn near_entity(&self, id: EnemyId) -> Option<u32> {
        let (block, index) = (self.blocks.get(usize::from(id.slot) / 64)?, id.slot % 64);
        (block.near >> index & 1 == 1).then_some(block.first_entity + u32::from(index))
    }

    #[inline]
    pub(crate) fn spot(&self, game: &Game, slot: usize, stage: &Stage) -> Spot {
        let place = game.motions()[slot].roughly_at(game.tick().wrapping_sub(1));
        self.spot_at(place, slot, stage)
    }

    /// At the height at which that slot's enemy moves.
    #[inline]
    pub(crate) fn spot_at(&self, [x, z]: [f32; 2], slot: usize, stage: &Stage) -> Spot {
        let flying = self.blocks.get(slot / 64).map_or(0, |block| block.flying);
        let y = [0.0, self.air_height][(flying >> (slot % 64) & 1) as usize];
        let [left, floor, top] = stage.origin;
        [left + x, floor + y, top + z]
    }

    /// Reviews this beat's share of the enemies, or all of them.
    #[inline]
    pub(crate) fn review_some(
        &mut self,
        (game, span): (&Game, Span),
        all: bool,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        let share = match span.beat {
            _ if all => u64::MAX,
            Some(beat) => REVIEW_SHARE << (beat % REVIEW_BEATS),
            None => return,
        };
        for block in 0..self.blocks.len() {
            for index in bits(self.blocks[block].living & share) {
                self.review((game, span), block * 64 + index, stage, out);
            }
        }
    }

    pub(crate) fn count(&self, game: &Game, stage: &Stage, census: &mut Census) {
        for (first, block) in (0..).step_by(64).zip(&self.blocks) {
            for slot in bits(block.shown).map(|index| first + index) {
                census.add(self.rank(slot, self.spot(game, slot, stage), stage));
            }
        }
    }

    #[inline]
    pub(crate) fn send_moves(&self, game: &Game, span: Span, stage: &Stage, out: &mut Frame) {
        let ([left, _, top], now) = (stage.origin, game.tick().wrapping_sub(1));
        let (motions, _) = game.motions().as_chunks::<64>();
        for (block, motions) in self.blocks.iter().zip(motions) {
            let mut due = match span.beat {
                Some(beat) => block.due[beat as usize % 2],
                None if span.ticks > 0 => block.fast,
                None => 0,
            };
            let first_entity = block.first_entity;
            out.push_run(due.count_ones(), move || {
                let index = due.trailing_zeros() as usize % 64;
                due &= due - 1;
                let motion = &motions[index];
                let [x, z] = motion.roughly_at(now);
                Walk {
                    entity: first_entity + index as u32,
                    x: left + x,
                    z: top + z,
                    yaw: yaw(motion),
                }
            });
        }
    }

    #[inline]
    fn review(
        &mut self,
        (game, span): (&Game, Span),
        slot: usize,
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        let spot = self.spot(game, slot, stage);
        let remoteness = stage.remoteness(spot);
        let bit = 1 << (slot % 64);
        let is_shown = self.blocks[slot / 64].shown & bit != 0;
        let blocks_per_tick = self.strides[slot] * span.speed as f32;
        // It appears so early that it can't come into sight before its next review.
        let walk = blocks_per_tick * (REVIEW_BEATS * BEAT_TICKS as u32) as f32;
        let appear = self.view_distance + VIEWER_STEP_BLOCKS + walk;
        if remoteness > (appear + if is_shown { LINGER_BLOCKS } else { 0.0 }).powi(2) {
            self.hide(slot, stage, out);
            return;
        }
        if !is_shown || stage.share.is_some() {
            self.give_form((game, span), (slot, spot), stage, out);
        }
        let (block, is_near) = (
            &mut self.blocks[slot / 64],
            remoteness <= self.smooth_squared,
        );
        let may_wait = !is_near & (blocks_per_tick * BEAT_TICKS as f32 <= WAIT_BLOCKS_MAX);
        assign(&mut block.near, bit, is_near);
        assign(&mut block.fast, bit, is_fast(blocks_per_tick));
        for (parity, due) in block.due.iter_mut().enumerate() {
            assign(due, bit, !may_wait | (slot % 2 == parity));
        }
    }

    /// Spawns an enemy that has no entity, and changes the form of one that is due another.
    #[inline(never)]
    fn give_form(
        &mut self,
        (game, span): (&Game, Span),
        (slot, spot): (usize, Spot),
        stage: &mut Stage,
        out: &mut Frame,
    ) {
        let (member, bit) = (self.members[slot], 1 << (slot % 64));
        let present = (self.blocks[slot / 64].shown & bit != 0).then_some(member.form);
        if present.is_some() && span.now.wrapping_sub(member.formed_tick) < self.form_ticks {
            return;
        }
        let form = stage.share.as_ref().map_or(Form::Mob, |share| {
            let later = game
                .tick()
                .wrapping_add((self.form_ticks / 2).saturating_mul(span.speed));
            let ahead = self.spot_at(game.motions()[slot].roughly_at(later), slot, stage);
            let distances = [spot, ahead].map(|spot| self.rank(slot, spot, stage));
            share.enemy_form(distances, present, span.ticks > 0)
        });
        if present == Some(form) {
            return;
        }
        self.hide(slot, stage, out);
        if let Some(share) = &mut stage.share {
            share.take(Role::Enemy, form);
        }
        (self.members[slot].form, self.members[slot].formed_tick) = (form, span.now);
        let (block, costume) = (
            &mut self.blocks[slot / 64],
            &mut self.costumes[usize::from(member.group)],
        );
        block.shown |= bit;
        let entity = block.first_entity + (slot % 64) as u32;
        let stand_in = costume.stand_in_look.filter(|_| form == Form::StandIn);
        let look = stand_in.unwrap_or(costume.mob_look);
        stage.spawn_as(entity, look, spot, yaw(&game.motions()[slot]), out);
        let name = match member.is_enraged {
            true => &mut *self.enraged_name,
            false => &mut costume.names[usize::from(member.has_shield)],
        };
        if !name.text.is_empty() {
            name.entity = entity;
            out.push(name);
        }
    }

    /// The distance by which an enemy competes for a mob. A boss comes before all.
    fn rank(&self, slot: usize, spot: Spot, stage: &Stage) -> f32 {
        match self.costumes[usize::from(self.members[slot].group)].is_boss {
            true => -f32::INFINITY,
            false => stage.remoteness(spot).sqrt(),
        }
    }

    /// Whether it had an entity.
    fn hide(&mut self, slot: usize, stage: &mut Stage, out: &mut Frame) -> bool {
        let (block, bit) = (&mut self.blocks[slot / 64], 1 << (slot % 64));
        let was_shown = block.shown & bit != 0;
        if was_shown {
            let masks = [&mut block.shown, &mut block.near, &mut block.fast];
            let masks = masks.into_iter().chain(&mut block.due);
            masks.for_each(|mask| *mask &= !bit);
            let entity = block.first_entity + (slot % 64) as u32;
            out.push(&Remove { entity });
            if let Some(share) = &mut stage.share {
                share.give_back(Role::Enemy, self.members[slot].form);
            }
        }
        was_shown
    }
}

#[inline]
fn is_fast(blocks_per_tick: f32) -> bool {
    blocks_per_tick * BEAT_TICKS as f32 > GLIDE_BLOCKS_MAX
}

#[inline]
fn yaw(motion: &Motion) -> f32 {
    // South, east, north and west.
    const YAWS: [f32; 4] = [0.0, -90.0, 180.0, 90.0];
    YAWS[motion.compass()]
}

#[inline]
fn assign(mask: &mut u64, bit: u64, on: bool) {
    *mask = *mask & !bit | if on { bit } else { 0 };
}

#[inline]
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(index as usize)
    })
}
