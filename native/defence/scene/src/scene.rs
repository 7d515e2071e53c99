//! One game on show: its events and its state, turned into commands.

use rampart_defence::{AttackKind, DamageSource, EnemyId, Event, Game, Square, Target, prefetch};
use rampart_protocol::{Flinch, Frame, Uuid};

use crate::arrows::Arrows;
use crate::bodies::Bodies;
use crate::clock::Span;
use crate::crowd::{Crowd, VIEWER_STEP_BLOCKS};
use crate::effects::Effects;
use crate::labels::{Banners, Labels};
use crate::setting::Setting;
use crate::stage::{Spot, Stage, distance_squared, shifted};
use crate::style::Cue;
use crate::{BEAT_TICKS, Census, Eye, Guide, Moment, Output, TowerOrder};

/// Where effects sit on a tower or an enemy.
const CHEST_HEIGHT: f32 = 1.2;

#[derive(Debug)]
pub struct Scene {
    shown: Moment,
    connection: Option<u32>,
    pub(crate) stage: Stage,
    pub(crate) effects: Effects,
    crowd: Crowd,
    arrows: Arrows,
    bodies: Bodies,
    /// Whether anything below is stale, or a guide waits.
    has_chores: bool,
    crowd_is_stale: bool,
    // Boxed to keep what each beat reads close together.
    fixtures: Box<Fixtures>,
}

#[derive(Debug)]
struct Fixtures {
    setting: Setting,
    viewers: Vec<(Uuid, Eye)>,
    labels: Labels,
    banners: Banners,
    guides: Vec<Guide>,
    labels_are_stale: bool,
    banners_are_stale: bool,
    is_hushed: bool,
}

impl Scene {
    /// Draws a game as it stands. Its events so far must have been cleared, and a plot on the
    /// server must have its chunks held: Paper loads no chunk for a new entity.
    pub fn open(
        (output, setting): (Output, Setting),
        viewers: &[(Uuid, Eye)],
        (game, now): (&Game, Moment),
        out: &mut Frame,
    ) -> Self {
        let plot = setting.plot.clone();
        let (connection, stage) = match output {
            Output::Entities { numbers, budget } => {
                (None, Stage::new(numbers, Some(budget.share()), plot))
            }
            Output::Packets {
                connection,
                numbers,
            } => (Some(connection), Stage::new(numbers, None, plot)),
        };
        let mut scene = None;
        write(connection, out, |out| {
            let mut empty = Self::empty((connection, stage, setting), (game, now), out);
            empty.seat(viewers, out);
            empty.fill(game, out);
            scene = Some(empty);
        });
        scene.expect("it has been written")
    }

    /// The connection that its packets go to, if that is its output.
    #[inline]
    pub fn connection(&self) -> Option<u32> {
        self.connection
    }

    pub fn setting(&self) -> &Setting {
        &self.fixtures.setting
    }

    pub fn has_viewer(&self, player: Uuid) -> bool {
        self.fixtures.viewers.iter().any(|it| it.0 == player)
    }

    /// Names those who watch, and who are sent the particles and sounds.
    pub fn set_viewers(&mut self, viewers: &[(Uuid, Eye)], out: &mut Frame) {
        write(self.connection, out, |out| self.seat(viewers, out));
    }

    /// Notes where one of its viewers is now. The next showing goes by it.
    pub fn follow(&mut self, player: Uuid, eye: Eye) {
        let viewers = &mut self.fixtures.viewers;
        let Some(index) = viewers.iter().position(|it| it.0 == player) else {
            return;
        };
        viewers[index].1 = eye;
        (self.fixtures.labels_are_stale, self.has_chores) = (true, true);
        let known = &mut self.stage.viewers[index];
        if distance_squared(*known, eye.at) > VIEWER_STEP_BLOCKS.powi(2) {
            (*known, self.crowd_is_stale) = (eye.at, true);
        }
    }

    /// Leaves out the sounds of a wave and of the end, for a board that is not everyone's own.
    pub fn hush(&mut self) {
        self.fixtures.is_hushed = true;
    }

    /// Has the next showing draw a guide.
    pub fn ask_for(&mut self, guide: Guide) {
        self.fixtures.guides.push(guide);
        self.has_chores = true;
    }

    /// Whether it must be shown in the next tick, be that a beat or not.
    #[inline]
    pub fn is_hurried(&self) -> bool {
        self.crowd.has_fast(self.shown.speed)
    }

    /// Call it at each beat or oftener, and before the game's events are cleared: it must see
    /// every event once.
    pub fn show(&mut self, game: &Game, now: Moment, out: &mut Frame) {
        // Games on the server take turns, so that each tick moves a third of its entities.
        let offset = u64::from(self.stage.number) % BEAT_TICKS;
        let span = Span::between(self.shown, now, offset);
        let speed_changed = std::mem::replace(&mut self.shown, now).speed != now.speed;
        write(self.connection, out, |out| {
            self.effects.save_up(span.ticks);
            for event in game.events() {
                self.on_event((game, span), event, out);
            }
            let all = std::mem::take(&mut self.crowd_is_stale) || speed_changed;
            self.crowd
                .review_some((game, span), all, &mut self.stage, out);
            self.crowd.send_moves(game, span, &self.stage, out);
            self.arrows.fly(game, span, &mut self.stage, out);
            if self.has_chores {
                self.do_chores(game, span, out);
            }
        });
    }

    /// Asks for the memory that the next showing will read. The scene itself should be at hand.
    #[inline]
    pub fn prefetch(&self) {
        prefetch(&*self.stage.viewers);
        self.crowd.prefetch();
        self.arrows.prefetch();
        self.bodies.prefetch();
    }

    /// Adds its enemies to the count by which mobs are shared out.
    pub fn count(&self, game: &Game, census: &mut Census) {
        self.crowd.count(game, &self.stage, census);
    }

    /// Does its part of what the mob budget wants of the towers.
    pub fn obey(&mut self, game: &Game, order: &mut TowerOrder, out: &mut Frame) {
        let share = self.stage.share.as_ref();
        if share.is_some_and(|share| share.tower_count(order.into.other()) > 0) {
            let sources = (game, &self.fixtures.setting);
            self.bodies.obey(sources, order, &mut self.stage, out);
        }
    }

    /// Removes everything. It is safe after a panic, whatever state that left.
    pub fn close(self, out: &mut Frame) {
        write(self.connection, out, |out| self.stage.close(out));
    }

    /// Takes all away, but keeps its numbers, so that it can still be closed after a panic.
    pub fn clear(&self, out: &mut Frame) {
        write(self.connection, out, |out| self.stage.clear(out));
    }

    fn empty(
        (connection, mut stage, setting): (Option<u32>, Stage, Setting),
        (game, now): (&Game, Moment),
        out: &mut Frame,
    ) -> Self {
        let (style, are_entities) = (&setting.style, connection.is_none());
        stage.define(&[], out);
        let arrows = (setting.displays_are_seen || are_entities, are_entities);
        Self {
            shown: now,
            connection,
            effects: Effects::new(style, out),
            crowd: Crowd::new(&setting, game),
            arrows: Arrows::new(style, arrows, &mut stage, out),
            bodies: Bodies::default(),
            has_chores: false,
            crowd_is_stale: false,
            fixtures: Box::new(Fixtures {
                viewers: Vec::new(),
                labels: Labels::new(style, &mut stage, out),
                banners: Banners::raise(game, &setting, &mut stage, out),
                guides: Vec::with_capacity(2),
                labels_are_stale: false,
                banners_are_stale: false,
                is_hushed: false,
                setting,
            }),
            stage,
        }
    }

    fn seat(&mut self, viewers: &[(Uuid, Eye)], out: &mut Frame) {
        let players: Vec<_> = viewers.iter().map(|it| it.0).collect();
        self.stage.define(&players, out);
        self.stage.viewers = viewers.iter().map(|it| it.1.at).collect();
        self.fixtures.viewers = viewers.to_vec();
        (self.fixtures.labels_are_stale, self.has_chores) = (true, true);
        self.crowd_is_stale = true;
    }

    /// Enemies come first, since they have the first claim to the server's mobs.
    fn fill(&mut self, game: &Game, out: &mut Frame) {
        let span = Span::between(self.shown, self.shown, 0);
        self.crowd
            .begin_wave((game, &self.fixtures.setting), &mut self.stage, out);
        for enemy in game.enemies() {
            self.crowd.add((game, span), enemy.id, &mut self.stage, out);
        }
        for tower in game.towers() {
            self.bodies.update(
                (game, &self.fixtures.setting),
                tower.at,
                &mut self.stage,
                out,
            );
            self.relabel(game, [tower.at], out);
        }
        self.do_chores(game, span, out);
    }

    #[inline]
    fn on_event(&mut self, (game, span): (&Game, Span), event: &Event, out: &mut Frame) {
        match *event {
            Event::Damaged { enemy, source, .. } => {
                let cue = match source {
                    DamageSource::Hit => None,
                    DamageSource::Critical => Some(Cue::Critical),
                    DamageSource::Burn => Some(Cue::Burn),
                };
                self.touch(game, enemy, cue, out);
            }
            Event::Slowed { enemy, .. } => self.touch(game, enemy, Some(Cue::Slow), out),
            Event::Shot { at, target, attack } => {
                self.on_shot((game, span), at, target, attack, out)
            }
            Event::Splashed { centre, .. } => {
                let spot = raised(self.stage.spot(centre));
                self.effects.offer(&self.stage, Cue::Splash, spot, out);
            }
            _ => self.on_rare_event((game, span), event, out),
        }
    }

    #[inline(never)]
    fn on_rare_event(&mut self, (game, span): (&Game, Span), event: &Event, out: &mut Frame) {
        match *event {
            Event::Spawned { .. }
            | Event::Enraged { .. }
            | Event::Blocked { .. }
            | Event::Healed { .. } => self.on_enemy_event((game, span), event, out),
            Event::Killed {
                enemy, last_seen, ..
            } => self.on_death(enemy, last_seen, out),
            Event::Leaked {
                enemy,
                last_seen: [x, z],
                ..
            } => {
                self.crowd.remove(enemy, &mut self.stage, out);
                let [left, floor, top] = self.stage.origin;
                if self.effects.spend(2) {
                    let spot = raised([left + x, floor, top + z]);
                    self.effects.play(&self.stage, Cue::Leak, spot, out);
                }
            }
            Event::Jumped { from, to } => {
                let [from, to] = [from, to].map(|it| raised(shifted(self.stage.origin, it, 1.0)));
                if self.effects.is_near(&self.stage, from) {
                    self.effects
                        .offer_ray(&self.stage, Cue::Bolt, from, to, out);
                }
            }
            Event::Earned { at, .. } => {
                self.effects
                    .offer(&self.stage, Cue::Income, self.spot_on(at), out)
            }
            Event::StrongholdDamaged { at, .. } => {
                (self.fixtures.banners_are_stale, self.has_chores) = (true, true);
                self.effects
                    .offer(&self.stage, Cue::Siege, self.spot_on(at), out);
            }
            Event::Placed { at, .. } => self.on_build(game, at, Cue::Place, out),
            Event::Upgraded { at, .. } => self.on_build(game, at, Cue::Upgrade, out),
            Event::Sold { at, .. } => self.on_build(game, at, Cue::Sell, out),
            Event::Retargeted { at, .. } => self.relabel(game, [at], out),
            Event::Razed { at } => {
                self.effects
                    .play(&self.stage, Cue::Razed, self.spot_on(at), out)
            }
            Event::ChestOpened { at, .. } => {
                self.effects
                    .play(&self.stage, Cue::Chest, self.spot_on(at), out);
            }
            Event::WaveStarted { .. } => {
                self.crowd
                    .begin_wave((game, &self.fixtures.setting), &mut self.stage, out);
                self.announce(Cue::WaveStart, out);
            }
            Event::WaveCleared { .. } if game.outcome().is_none() => {
                self.announce(Cue::WaveCleared, out);
            }
            Event::Won => self.announce(Cue::Won, out),
            Event::Lost => self.announce(Cue::Lost, out),
            _ => {}
        }
    }

    fn on_enemy_event(&mut self, (game, span): (&Game, Span), event: &Event, out: &mut Frame) {
        let (enemy, cue) = match *event {
            Event::Spawned { enemy, .. } => {
                self.crowd.add((game, span), enemy, &mut self.stage, out);
                if !game.enemy(enemy).is_some_and(|it| it.group.is_offspring()) {
                    return;
                }
                (enemy, Cue::Split)
            }
            Event::Enraged { enemy } if game.enemy(enemy).is_some() => {
                self.crowd.enrage(enemy, out);
                (enemy, Cue::Enrage)
            }
            Event::Blocked {
                enemy,
                hits_left: 0,
            } if game.enemy(enemy).is_some() => {
                self.crowd.break_shield(enemy, out);
                (enemy, Cue::ShieldBreak)
            }
            Event::Blocked { enemy, .. } => return self.touch(game, enemy, Some(Cue::Block), out),
            Event::Healed { enemy, .. } if game.enemy(enemy).is_some() => (enemy, Cue::Heal),
            _ => return,
        };
        let spot = raised(self.crowd.spot(game, enemy.slot.into(), &self.stage));
        self.effects.offer(&self.stage, cue, spot, out);
    }

    /// Particles on an enemy close to someone, or without a cue its hurt animation.
    #[inline]
    fn touch(&mut self, game: &Game, enemy: EnemyId, cue: Option<Cue>, out: &mut Frame) {
        if self.effects.has_plenty()
            && let Some(entity) = self.crowd.near_entity(enemy)
        {
            match cue {
                Some(cue) if !game.is_replaced(enemy) => {
                    let spot = raised(self.crowd.spot(game, enemy.slot.into(), &self.stage));
                    self.effects.offer(&self.stage, cue, spot, out);
                }
                None if self.effects.spend(1) => out.push(&Flinch { entity }),
                _ => {}
            }
        }
    }

    #[inline]
    fn on_shot(
        &mut self,
        (game, span): (&Game, Span),
        at: Square,
        target: Target,
        attack: AttackKind,
        out: &mut Frame,
    ) {
        let from = self.spot_on(at);
        if !self.effects.is_near(&self.stage, from) {
            return;
        }
        let to = match (game.aim(target), target) {
            (Some(aim), _) => self.stage.spot(aim),
            // The shot that kills is drawn too.
            (None, Target::Enemy(enemy)) if !game.is_replaced(enemy) => {
                raised(self.crowd.spot(game, enemy.slot.into(), &self.stage))
            }
            (None, _) => return,
        };
        if attack == AttackKind::Beam {
            return self
                .effects
                .offer_ray(&self.stage, Cue::Beam, from, to, out);
        }
        if self.effects.spend(1) {
            self.bodies.turn(at, to, &self.stage, out);
        }
        if attack == AttackKind::Bolt {
            return self
                .effects
                .offer_ray(&self.stage, Cue::Bolt, from, to, out);
        }
        let bow = self
            .stage
            .spot(at.centre().raised(game.combat().arrow_start_height));
        self.arrows
            .shoot((game, span), bow, (target, to), &mut self.stage, out);
        self.effects.offer(&self.stage, Cue::Shoot, bow, out);
    }

    fn on_death(&mut self, enemy: EnemyId, place: [f32; 2], out: &mut Frame) {
        if self.crowd.remove(enemy, &mut self.stage, out) {
            let spot = raised(self.crowd.spot_at(place, enemy.slot.into(), &self.stage));
            self.effects.offer(&self.stage, Cue::Death, spot, out);
        }
    }

    fn on_build(&mut self, game: &Game, at: Square, cue: Cue, out: &mut Frame) {
        self.bodies
            .update((game, &self.fixtures.setting), at, &mut self.stage, out);
        self.relabel(game, at.neighbours().chain([at]), out);
        self.effects.play(&self.stage, cue, self.spot_on(at), out);
    }

    fn relabel(&mut self, game: &Game, squares: impl IntoIterator<Item = Square>, out: &mut Frame) {
        let Fixtures {
            labels, setting, ..
        } = &mut *self.fixtures;
        for at in squares {
            labels.update(game, at, &setting.wording, &mut self.stage, out);
        }
        (self.fixtures.labels_are_stale, self.has_chores) = (true, true);
    }

    #[inline(never)]
    fn do_chores(&mut self, game: &Game, span: Span, out: &mut Frame) {
        let fixtures = &mut *self.fixtures;
        if std::mem::take(&mut fixtures.labels_are_stale) {
            let eyes = fixtures.viewers.iter().map(|it| it.1);
            fixtures.labels.arrange(eyes, &mut self.stage, out);
        }
        // A stronghold's health may change in every tick.
        if span.beat.is_some() && std::mem::take(&mut fixtures.banners_are_stale) {
            let wording = &fixtures.setting.wording;
            fixtures.banners.update(game, wording, &mut self.stage, out);
        }
        self.has_chores = fixtures.banners_are_stale;
        while let Some(guide) = self.fixtures.guides.pop() {
            self.draw(game, guide, out);
        }
    }

    /// A sound for everyone, loud enough to carry from the first viewer to the others.
    fn announce(&self, cue: Cue, out: &mut Frame) {
        if let Some(&spot) = self.stage.viewers.first()
            && !self.fixtures.is_hushed
        {
            self.effects.play(&self.stage, cue, spot, out);
        }
    }

    #[inline]
    fn spot_on(&self, at: Square) -> Spot {
        raised(self.stage.spot(at.centre()))
    }
}

/// The only difference that the output makes to the commands: packets go in their viewer's group.
#[inline]
fn write(connection: Option<u32>, out: &mut Frame, fill: impl FnOnce(&mut Frame)) {
    match connection {
        Some(connection) => out.group_if_any(connection, fill),
        None => fill(out),
    }
}

#[inline]
fn raised([x, y, z]: Spot) -> Spot {
    [x, y + CHEST_HEIGHT, z]
}
