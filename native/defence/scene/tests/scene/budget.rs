//! Several games that share too few mobs.

use std::collections::BTreeMap;

use rampart_defence::{Action, Point, TowerKind};
use rampart_protocol::Look;
use rampart_scene::MobBudget;

use crate::{Theatre, entities, game, in_world, is_mob, on_board, setting};

const LANE: [&str; 2] = ["S..................C", "...................."];
const TOWER_COUNT: usize = 4;
const VIEWER: Point = Point::new(30.0, 6.0, 1.5);

struct Server {
    budget: MobBudget,
    games: Vec<Theatre>,
}

impl Server {
    /// Each of three games has four barricades, and a wave that walks 57 blocks in 570 ticks.
    fn new(mobs_max: u32, amount: u32, displays_are_seen: bool) -> Self {
        let budget = MobBudget::new(mobs_max);
        let open = |_| {
            let game = game(
                &LANE,
                &[&format!("wave=1:entityType=ZOMBIE:amount={amount}")],
            );
            let mut setting = setting(&game, "en_us");
            setting.displays_are_seen = displays_are_seen;
            let mut theatre = Theatre::of(game, entities(&budget), setting);
            theatre.watch_from(VIEWER);
            (0..TOWER_COUNT).for_each(|it| theatre.place(TowerKind::BARRICADE, it as i32, 1));
            theatre
        };
        let games = (0..3).map(open).collect();
        let mut server = Self { budget, games };
        server.tick();
        server
    }

    fn call_waves(&mut self) {
        self.games
            .iter_mut()
            .for_each(|it| it.act(Action::NextWave));
    }

    fn tick(&mut self) {
        self.games.iter_mut().for_each(Theatre::play);
        let mut order = self.budget.review(self.games[0].now.tick, |census| {
            self.games
                .iter()
                .for_each(|it| it.scene.count(&it.game, census));
        });
        for theatre in &mut self.games {
            if let Some(order) = &mut order {
                theatre.scene.obey(&theatre.game, order, &mut theatre.frame);
            }
            theatre.deliver();
            theatre.client.tick();
        }
    }

    fn count(&self, wanted: fn(&Look) -> bool) -> usize {
        self.games
            .iter()
            .map(|it| it.client.matching(wanted).len())
            .sum()
    }

    fn distances(&self, wanted: fn(&Look) -> bool) -> Vec<f64> {
        let entities = self.games.iter().flat_map(|it| it.client.matching(wanted));
        entities
            .map(|it| on_board(it.at).distance_squared(VIEWER).sqrt())
            .collect()
    }
}

fn is_zombie(look: &Look) -> bool {
    matches!(look, Look::Mob { kind, .. } if kind == "zombie")
}

fn is_golem(look: &Look) -> bool {
    matches!(look, Look::Mob { kind, .. } if kind == "iron_golem")
}

fn is_egg(look: &Look) -> bool {
    matches!(look, Look::Icon { material, .. } if material == "zombie_spawn_egg")
}

fn is_fence(look: &Look) -> bool {
    matches!(look, Look::Icon { material, .. } if material == "oak_fence")
}

#[test]
fn towers_give_way_first_and_nothing_is_left_out_or_over_the_budget() {
    let mut server = Server::new(60, 100, true);
    assert_eq!(server.count(is_golem), 3 * TOWER_COUNT);
    server.call_waves();
    let mut most_eggs = 0;
    for _ in 0..1700 {
        server.tick();
        let enemy_count: usize = server.games.iter().map(|it| it.game.enemy_count()).sum();
        assert!(server.count(is_mob) <= 60);
        assert_eq!(server.count(is_mob) as u32, server.budget.mob_count());
        assert_eq!(server.count(is_zombie) + server.count(is_egg), enemy_count);
        assert_eq!(
            server.count(is_golem) + server.count(is_fence),
            3 * TOWER_COUNT
        );
        assert!(server.count(is_egg) == 0 || server.count(is_golem) == 0);
        most_eggs = most_eggs.max(server.count(is_egg));
    }
    assert!(most_eggs > 100);
}

#[test]
fn the_nearest_enemies_have_the_mobs() {
    let mut server = Server::new(60, 1000, true);
    server.call_waves();
    (0..1500).for_each(|_| server.tick());

    // A third of the 171 enemies are within about 12 blocks. A mob is kept for 20 blocks, so a few
    // are further, but none at the ends of the lane, 28 blocks off.
    let (mobs, eggs) = (server.distances(is_zombie), server.distances(is_egg));
    assert!(mobs.len() >= 45, "{}", mobs.len());
    assert!(mobs.iter().all(|&it| it < 27.0), "{mobs:?}");
    let near_eggs = eggs.iter().filter(|&&it| it < 8.0).count();
    assert!(near_eggs * 4 < mobs.len(), "{eggs:?}");
}

#[test]
fn nothing_flickers_however_the_viewers_dart_about() {
    let mut server = Server::new(60, 1000, true);
    server.call_waves();
    // For each game and entity number: whether it is a mob, since when, and its serial.
    let mut forms = BTreeMap::new();
    let mut change_count = 0;
    for tick in 0..1500_u32 {
        for (index, theatre) in server.games.iter_mut().enumerate() {
            let x = 30.0 + 28.0 * (f64::from(tick) / (9.0 + index as f64)).sin();
            theatre.watch_from(Point::new(x, 6.0, 1.5));
        }
        server.tick();
        for (index, theatre) in server.games.iter().enumerate() {
            for (&number, entity) in &theatre.client.entities {
                let now = (is_mob(&entity.look), tick, entity.serial);
                let before = forms.entry((index, number)).or_insert(now);
                let is_new = entity.at == in_world(Point::new(1.5, 0.0, 1.5));
                let is_enemy = is_zombie(&entity.look) || is_egg(&entity.look);
                if before.2 != now.2 && is_enemy && !is_new {
                    assert!(
                        before.0 != now.0 && tick - before.1 >= 200,
                        "{before:?} {now:?}"
                    );
                    change_count += 1;
                }
                if before.2 != now.2 {
                    *before = now;
                }
            }
        }
    }
    assert!(change_count > 50);
}

#[test]
fn towers_get_their_mobs_back_only_after_a_long_calm() {
    let mut server = Server::new(60, 30, true);
    server.call_waves();
    (0..300).for_each(|_| server.tick());
    assert_eq!(server.count(is_fence), 3 * TOWER_COUNT);
    while server.count(is_zombie) + server.count(is_egg) > 0 {
        server.tick();
    }
    assert_eq!(server.count(is_golem), 0);
    (0..1200).for_each(|_| server.tick());
    assert_eq!(server.count(is_golem), 3 * TOWER_COUNT);
}

#[test]
fn where_displays_are_not_seen_armour_stands_stand_in() {
    let mut server = Server::new(10, 20, false);
    server.call_waves();
    (0..200).for_each(|_| server.tick());

    assert_eq!(server.count(is_mob), 10);
    let stands = server.count(|look| matches!(look, Look::Stand { .. }));
    assert_eq!(stands, 3 * (20 + TOWER_COUNT) - 10);
}

#[test]
fn a_scene_that_closes_gives_its_mobs_back() {
    let Server { budget, games } = Server::new(60, 1, true);
    for mut theatre in games {
        theatre.scene.close(&mut theatre.frame);
    }
    assert_eq!((budget.mob_count(), budget.stand_in_count()), (0, 0));
}
