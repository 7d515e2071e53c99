//! Plays a board and writes what the page shows of it.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};

use rampart_campaign::Texts;
use rampart_content::FALLBACK_LANGUAGE;
use rampart_defence::{
    AttackKind, Breed, Event, Game, Point, Rules, SQUARE_BLOCKS, Square, Target,
};
use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, Value, json};

use crate::reel::Reel;
use crate::track::{Track, Walk, steps};

/// How often the caller is asked whether to go on.
const CHECK_TICKS: u32 = 100;

/// All but the enemies, which are most of a film and so are written as soon as they are gone.
#[derive(Default, Serialize)]
struct Film {
    gold: Track,
    wave: Track,
    castle: Track,
    /// Empty but for a side of a match.
    income: Track,
    /// From each tick on, the corners of the enemies' ways.
    routes: Vec<(u32, Vec<Vec<Square>>)>,
    towers: Vec<TowerFilm>,
    breeds: Vec<GroupFilm>,
    strongholds: Vec<StrongholdFilm>,
    /// The board, and how the game ended.
    #[serde(flatten)]
    facts: Value,
}

#[derive(Serialize)]
struct GroupFilm {
    mob: String,
    name: Option<String>,
    air: bool,
    boss: bool,
    /// Such as `healer`.
    marks: Vec<&'static str>,
}

#[derive(Serialize)]
struct StrongholdFilm {
    at: Square,
    health: Track,
}

#[derive(Serialize)]
struct TowerFilm {
    kind: String,
    at: Square,
    /// 0 once it is sold.
    level: Track,
    /// Range, blast radius, and 1 for a beam or 2 for a bolt.
    weapon: Track<3>,
    /// Target, number of shots, and the ticks between them.
    volleys: Track<3>,
}

struct EnemyFilm {
    breed: usize,
    walk: Walk,
    health: Track,
    /// 1 while it is slowed, 2 once it is enraged, and 4 more while it has a shield.
    condition: Track,
    killed: bool,
}

#[derive(Default)]
struct Camera {
    film: Film,
    /// From the oldest that is not written yet.
    enemies: VecDeque<EnemyFilm>,
    written_enemy_count: usize,
    /// What the routes and the breeds take.
    listed_bytes: usize,
    opened_ticks: BTreeMap<Square, u32>,
    /// Indices into the film's towers.
    standing: BTreeMap<Square, usize>,
    /// Of the wave under way.
    spawned_count: usize,
    /// Where any offspring come out.
    last_death: Point,
    first_breed: usize,
}

/// Writes the film as one line of JSON. Gives the tick at which `go_on` cut it short, if it did.
pub(crate) fn shoot(
    mut playback: impl Reel,
    title: &str,
    texts: &Texts,
    out: &mut impl Write,
    mut go_on: impl FnMut(usize) -> bool,
) -> io::Result<Option<u32>> {
    let mut camera = Camera::default();
    let strongholds = playback.game().map().strongholds.iter();
    camera.film.strongholds = Vec::from_iter(strongholds.map(|it| StrongholdFilm {
        at: it.at,
        health: Track::default(),
    }));
    camera.watch_board(0, playback.game());
    camera.watch(0, playback.game(), texts);
    out.write_all(br#"{"enemies":["#)?;
    let mut cut_tick = None;
    while let Some(tick) = playback.advance() {
        camera.watch(tick, playback.game(), texts);
        if let Some(income) = playback.income() {
            camera.film.income.set(tick, &[income as i64]);
        }
        camera.write_enemies_gone_before(tick, out)?;
        if tick.is_multiple_of(CHECK_TICKS) && !go_on(camera.held_bytes()) {
            cut_tick = Some(tick);
            break;
        }
    }
    camera.write_enemies_gone_before(u32::MAX, out)?;
    out.write_all(b"],")?;
    write_json(out, &camera.finish(playback.game(), title, texts), true)?;
    Ok(cut_tick)
}

impl Camera {
    fn watch(&mut self, tick: u32, game: &Game, texts: &Texts) {
        let mut is_rebuilt = false;
        for event in game.events() {
            self.note(tick, game, event, texts);
            is_rebuilt |= matches!(
                event,
                Event::Placed { .. }
                    | Event::Upgraded { .. }
                    | Event::Sold { .. }
                    | Event::Razed { .. }
            );
        }
        if is_rebuilt {
            self.watch_board(tick, game);
        }
        self.film.gold.set(tick, &[game.gold() as i64]);
        self.film.wave.set(tick, &[game.wave().number.into()]);
        self.film.castle.set(tick, &[game.castle_health().into()]);
        for (film, hold) in self.film.strongholds.iter_mut().zip(game.strongholds()) {
            film.health
                .set(tick, &[percent(hold.health / hold.health_max, 1.0)]);
        }
        for enemy in game.enemies() {
            let film = self.enemy(enemy.id.number);
            film.walk.follow(tick, enemy.position);
            let health = percent(enemy.health / enemy.group.health, 10.0);
            film.health.set(tick, &[health]);
            let condition = i64::from(enemy.slow_percent > 0) + 2 * i64::from(enemy.is_enraged);
            film.condition
                .set(tick, &[condition + 4 * i64::from(enemy.shield > 0)]);
        }
    }

    fn note(&mut self, tick: u32, game: &Game, event: &Event, texts: &Texts) {
        match *event {
            Event::Placed { at, tower, .. } => {
                self.standing.insert(at, self.film.towers.len());
                self.film.towers.push(TowerFilm {
                    kind: game.rules().id_of(tower).to_owned(),
                    at,
                    level: Track::default(),
                    weapon: Track::default(),
                    volleys: Track::default(),
                });
                self.tower(at).level.set(tick, &[1]);
            }
            Event::Upgraded { at, level, .. } => self.tower(at).level.set(tick, &[level.into()]),
            Event::Sold { at, .. } => self.tower(at).level.set(tick, &[0]),
            Event::Shot { at, target, .. } => {
                let target = match target {
                    Target::Enemy(enemy) => i64::from(enemy.number) - 1,
                    Target::Stronghold(index) => -1 - i64::from(index),
                };
                self.tower(at).volleys.shoot(tick, target);
            }
            Event::ChestOpened { at, .. } => drop(self.opened_ticks.insert(at, tick)),
            Event::WaveStarted { .. } => self.note_wave(game, texts),
            Event::Spawned { group, .. } => self.note_spawn(tick, game, group.into()),
            Event::Killed {
                enemy,
                last_seen: [x, z],
                ..
            } => {
                self.enemy(enemy.number).killed = true;
                self.last_death = Point::new(x.into(), 0.0, z.into());
            }
            _ => {}
        }
    }

    fn note_wave(&mut self, game: &Game, texts: &Texts) {
        (self.spawned_count, self.first_breed) = (0, self.film.breeds.len());
        for entry in game.wave().groups.iter().map(|group| &group.entry) {
            let name = entry.name.as_deref();
            let breed = GroupFilm {
                mob: entry.entity_type.to_string(),
                name: name.map(|name| texts.resolve(FALLBACK_LANGUAGE, name).plain()),
                air: entry.air,
                boss: entry.boss,
                marks: Vec::from_iter(
                    Breed::ALL
                        .into_iter()
                        .filter(|&it| entry.is(it))
                        .map(|it| it.id()),
                ),
            };
            let name_bytes = breed.name.as_ref().map_or(0, String::capacity);
            self.listed_bytes += size_of::<GroupFilm>() + breed.mob.capacity() + name_bytes;
            self.film.breeds.push(breed);
        }
    }

    /// The enemy itself cannot be asked: a beam may have killed it in this same tick.
    fn note_spawn(&mut self, tick: u32, game: &Game, group: usize) {
        let start = if game.wave().groups[group].is_offspring() {
            self.last_death
        } else {
            let mut spawns = game.spawns().iter().cycle();
            let spawn = spawns.nth(self.spawned_count % game.spawns().len().max(1));
            self.spawned_count += 1;
            spawn.unwrap_or(&game.map().spawns[0]).centre()
        };
        self.enemies.push_back(EnemyFilm {
            breed: self.first_breed + group,
            walk: Walk::new(tick, start),
            health: Track::default(),
            condition: Track::default(),
            killed: false,
        });
    }

    fn watch_board(&mut self, tick: u32, game: &Game) {
        for at in game.towers().iter().map(|tower| tower.at) {
            if let Some(stats) = game.stats(at) {
                let (range, blast) = (steps(stats.range), steps(stats.strike.splash_radius));
                let ray = match stats.strike.attack {
                    AttackKind::Arrow => 0,
                    AttackKind::Beam => 1,
                    AttackKind::Bolt => 2,
                };
                let weapon = [range, blast, ray];
                self.tower(at).weapon.set(tick, &weapon);
            }
        }
        let ways = game.spawns().iter().map(|&spawn| game.field().path(spawn));
        let ways = Vec::from_iter(ways.map(|way| corners(&Vec::from_iter(way))));
        if self.film.routes.last().is_none_or(|last| last.1 != ways) {
            let bytes = |way: &Vec<Square>| size_of_val(way) + way.capacity() * size_of::<Square>();
            self.listed_bytes += ways.iter().map(bytes).sum::<usize>();
            self.film.routes.push((tick, ways));
        }
    }

    fn tower(&mut self, at: Square) -> &mut TowerFilm {
        &mut self.film.towers[self.standing[&at]]
    }

    fn enemy(&mut self, number: u32) -> &mut EnemyFilm {
        &mut self.enemies[number as usize - 1 - self.written_enemy_count]
    }

    /// The page finds an enemy by its number, so one that is gone waits for all before it.
    fn write_enemies_gone_before(&mut self, tick: u32, out: &mut impl Write) -> io::Result<()> {
        let is_gone = |enemy: &&EnemyFilm| enemy.walk.last_seen_tick() < tick;
        let gone_count = self.enemies.iter().take_while(is_gone).count();
        for it in self.enemies.drain(..gone_count) {
            if self.written_enemy_count > 0 {
                out.write_all(b",")?;
            }
            self.written_enemy_count += 1;
            let entry = (
                it.breed,
                it.walk.finish(),
                it.health,
                it.condition,
                it.killed,
            );
            write_json(out, &entry, false)?;
        }
        Ok(())
    }

    /// Roughly all that grows with the length of the game.
    fn held_bytes(&self) -> usize {
        let Film { gold, castle, .. } = &self.film;
        let towers = self
            .film
            .towers
            .iter()
            .map(|it| size_of_val(it) + it.weapon.held_bytes() + it.volleys.held_bytes());
        let enemies = self.enemies.iter().map(|it| {
            size_of_val(it)
                + it.walk.held_bytes()
                + it.health.held_bytes()
                + it.condition.held_bytes()
        });
        let counters = gold.held_bytes() + castle.held_bytes();
        self.listed_bytes + counters + towers.chain(enemies).sum::<usize>()
    }

    /// The kinds of tower that were built, each with its name and its role.
    fn kinds(&self, rules: &Rules, texts: &Texts) -> Vec<Value> {
        let is_built = |&kind: &_| {
            self.film
                .towers
                .iter()
                .any(|it| it.kind == rules.id_of(kind))
        };
        let describe = |kind| {
            let role = match rules.tower(kind) {
                tower if tower.shoots() => "shooter",
                tower if tower.is_wall() => "wall",
                _ => "support",
            };
            let name = texts.tower_name(FALLBACK_LANGUAGE, rules, kind).plain();
            json!({"id": rules.id_of(kind), "name": name, "role": role})
        };
        rules.kinds().filter(is_built).map(describe).collect()
    }

    fn finish(self, game: &Game, title: &str, texts: &Texts) -> Film {
        let map = game.map();
        let symbols: Vec<_> = map.grid.squares().map(|(_, it)| it.symbol()).collect();
        let rows = symbols.chunks(map.grid.columns() as usize);
        let chests = map.chests.iter();
        let chests = chests.map(|it| json!({"at": it.at, "opened": self.opened_ticks.get(&it.at)}));
        let arrow_speed = game.rules().towers.combat.arrow_blocks_per_tick;
        let outcome = game.outcome().map(<&str>::from);
        let facts = json!({
            "title": title,
            "ticks": game.tick(),
            "outcome": outcome,
            "grid": Vec::from_iter(rows.map(String::from_iter)),
            "castle_health": map.castle_health,
            "arrow_speed": arrow_speed / f64::from(SQUARE_BLOCKS),
            "chests": Vec::from_iter(chests),
            "kinds": self.kinds(game.rules(), texts),
        });
        Film { facts, ..self.film }
    }
}

/// With `is_open`, `value` is the rest of an object whose start is written already.
fn write_json(out: &mut impl Write, value: &impl Serialize, is_open: bool) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, InScript { is_open }))?)
}

struct InScript {
    is_open: bool,
}

impl Formatter for InScript {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if std::mem::take(&mut self.is_open) {
            return Ok(());
        }
        out.write_all(b"{")
    }

    /// With no `<` in it, no name can close the script or open a comment.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        out.write_all(text.replace('<', "\\u003c").as_bytes())
    }
}

/// Rounded up to a multiple of `step`, so that nothing alive shows as 0.
fn percent(share: f64, step: f64) -> i64 {
    ((share * 100.0 / step).ceil() * step) as i64
}

fn corners(way: &[Square]) -> Vec<Square> {
    let turns = way
        .windows(3)
        .filter(|three| three[0].column != three[2].column && three[0].row != three[2].row);
    let turns = turns.map(|three| &three[1]);
    let squares = way.first().into_iter().chain(turns).chain(way.last());
    squares.copied().collect()
}
