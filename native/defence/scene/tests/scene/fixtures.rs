//! Towers, labels and effects.

use std::collections::BTreeSet;

use rampart_defence::{Action, Point, Square, Targeting, TowerKind};
use rampart_protocol::{EffectLook, Frame, Look, PlayEffect, Record, SetName};

use rampart_scene::{Guide, InstalledModels, MobBudget, Models, Numbers, Output};

use crate::{Theatre, game, in_world, is_arrow, is_mob, on_board, packets, setting};

const YARD: [&str; 4] = ["S.........C", "...........", "...........", "..........."];
const DUMMY: &str = "wave=1:entityType=HUSK:amount=1:health=1e6:speed=0";
const TOWER: Square = Square::new(1, 2);

fn yard(locale: &str) -> Theatre {
    let mut theatre = Theatre::new(&YARD, &[DUMMY], locale);
    theatre.place(TowerKind::BASIC, 1, 2);
    theatre.tick();
    theatre
}

/// The models that stand once the game's last action has been shown.
fn models_after(action: Action, theatre: &mut Theatre, models: &mut Models) -> Vec<String> {
    theatre.act(action);
    models.show(&theatre.game, &mut theatre.frame);
    theatre.tick();
    let entities = theatre.client.entities.values();
    let standing = entities.filter_map(|entity| match &entity.look {
        Look::Model { model } => Some(model.clone()),
        _ => None,
    });
    Vec::from_iter(standing.collect::<BTreeSet<_>>())
}

fn without_tags(line: &str) -> String {
    line.split('<')
        .map(|piece| piece.rsplit('>').next().unwrap())
        .collect()
}

fn lines(theatre: &Theatre) -> Vec<String> {
    theatre
        .client
        .labels()
        .into_iter()
        .map(without_tags)
        .collect()
}

#[test]
fn a_body_changes_its_armour_with_its_level() {
    let mut theatre = yard("en_us");
    theatre.act(Action::Upgrade { at: TOWER });
    theatre.act(Action::Upgrade { at: TOWER });
    theatre.tick();
    let body = theatre.client.matching(is_mob)[0];
    assert_eq!(
        body.outfit.join(" "),
        "iron_helmet iron_chestplate iron_leggings iron_boots bow"
    );
    assert_eq!(body.at, in_world(Point::new(4.5, 0.0, 7.5)));
    theatre.act(Action::Sell { at: TOWER });
    theatre.tick();
    assert!(theatre.client.entities.is_empty());
}

#[test]
fn models_take_the_place_of_bodies_and_accessories_follow_their_supports() {
    let names = ["rampart_basic_stone", "rampart_accessory_ice"];
    let installed = InstalledModels::new(names.map(String::from));
    let (game, numbers) = (game(&YARD, &[DUMMY]), Numbers::default());
    let mut setting = setting(&game, "en_us");
    setting.models = installed.clone();
    let (plot, budget) = (setting.plot.clone(), MobBudget::new(10));
    let output = Output::Entities {
        numbers: numbers.clone(),
        budget,
    };
    let mut theatre = Theatre::of(game, output, setting);
    let mut models = Models::open(installed, &numbers, plot, &theatre.game, &mut theatre.frame);
    let mut after = |action| {
        let standing = models_after(action, &mut theatre, &mut models);
        (standing.join(" "), theatre.client.matching(is_mob).len())
    };
    let (place, beside) = (|tower, at| Action::Place { tower, at }, Square::new(2, 2));

    assert_eq!(after(place(TowerKind::BASIC, TOWER)), (names[0].into(), 0));
    let both = "rampart_accessory_ice rampart_basic_stone";
    assert_eq!(after(place(crate::tower("ice"), beside)), (both.into(), 1));
    assert_eq!(after(Action::Upgrade { at: TOWER }), (names[1].into(), 2));
    assert_eq!(after(Action::Sell { at: beside }), (String::new(), 1));
}

#[test]
fn every_label_line_reads_as_it_should() {
    let mut theatre = yard("en_us");
    let mut shown = Vec::new();
    for kind in crate::RULES
        .kinds()
        .filter(|&kind| crate::RULES.tower(kind).is_support())
    {
        theatre.place(kind, 2, 2);
        theatre.tick();
        shown.extend(lines(&theatre).split_off(2));
        theatre.act(Action::Sell {
            at: Square::new(2, 2),
        });
    }
    let expected = [
        "[Sugar] +10% attack speed",
        "[Spyglass] +1.5 range",
        "[Beam] 3s charge time",
        "[Beam] 0.25s base attack speed",
        "[Beam] 3 charged beam damage",
        "[Explosion] 2 explosion range",
        "[Explosion] 0.25 explosion damage",
        "[Ice] 5% slow on attack",
        "[Ice] 5s slow duration",
        "[Crusher] 0.2 base damage to 🛡",
        "[Glass] 5% crit chance",
        "[Gold] +10% gold/kill",
        "[Napalm] 10% true damage fire DOT",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn labels_are_in_the_games_language() {
    let mut theatre = yard("fr_ca");
    theatre.place(crate::tower("spyglass"), 2, 2);
    theatre.act(Action::Target {
        at: TOWER,
        mode: Targeting::Strongest,
    });
    theatre.tick();
    assert_eq!(
        lines(&theatre)[2..],
        ["[Longue-vue] +1,5 de portée", "Cible : le plus fort"]
    );
}

#[test]
fn only_a_line_that_changed_is_sent() {
    let mut theatre = yard("en_us");
    assert_eq!(theatre.run(50), []);
    theatre.act(Action::Upgrade { at: TOWER });
    let names: Vec<SetName> = theatre.tick().iter().filter_map(Record::get).collect();
    assert_eq!(
        names
            .iter()
            .map(|name| without_tags(&name.text))
            .collect::<Vec<_>>(),
        ["Damage: 2"]
    );
}

fn battery() -> Theatre {
    let mut grid = vec!["S...........C"];
    grid.extend(["............."; 8]);
    let mut theatre = Theatre::new(&grid, &[DUMMY], "en_us");
    for index in 0..64 {
        theatre.place(TowerKind::BASIC, index % 8, 1 + index / 8);
    }
    theatre
}

#[test]
fn labels_are_capped_and_follow_the_viewer() {
    let mut theatre = battery();
    theatre.watch_from(Point::new(12.0, 3.0, 15.0));
    theatre.run(5);
    assert_eq!(theatre.client.labels().len(), 64);
    theatre.watch_from(Point::new(12.0, 40.0, 15.0));
    theatre.run(5);
    assert!(theatre.client.labels().is_empty());
}

#[test]
fn caps_bound_what_is_shown_and_change_no_result() {
    let mut grid = vec![".........."; 10];
    grid[5] = ".....S...C";
    let mut theatre = Theatre::new(&grid, &[DUMMY], "en_us");
    for (column, row) in (2..9).flat_map(|column| [2, 3, 4, 6, 7].map(|row| (column, row))) {
        theatre.place(TowerKind::BASIC, column, row);
    }
    theatre.watch_from(Point::new(15.0, 10.0, 15.0));
    theatre.tick();
    theatre.act(Action::NextWave);
    theatre.tick();
    assert!(theatre.game.arrows().len() > 24);
    assert_eq!(theatre.client.matching(is_arrow).len(), 24);
    theatre.place(crate::tower("beam"), 4, 5);
    theatre.tick();
    let effects = theatre
        .run(200)
        .iter()
        .filter_map(Record::get::<PlayEffect>)
        .count();
    assert!((100..=4 * 210).contains(&effects), "{effects}");
    let health = |game: &rampart_defence::Game| game.enemies().next().unwrap().health;
    assert_eq!(health(&theatre.game), health(&theatre.game.record().play()));
}

#[test]
fn a_beam_is_particles_alone() {
    let mut theatre = yard("en_us");
    theatre.place(crate::tower("beam"), 2, 2);
    theatre.run(10);
    theatre.act(Action::NextWave);
    theatre.tick();
    assert!(theatre.client.matching(is_arrow).is_empty());
    let mut dust = theatre.client.played.iter().filter(|(id, _)| id == "dust");
    assert_eq!(
        dust.next_back().unwrap().1,
        in_world(Point::new(1.5, 1.74, 1.5))
    );
}

#[test]
fn a_stronghold_shows_its_health_until_it_is_razed() {
    let mut theatre = Theatre::new(&["S.......F.C", "..........."], &[DUMMY], "en_us");
    let full = theatre.game.strongholds()[0].health;
    assert_eq!(
        lines(&theatre),
        ["STRONGHOLD".to_owned(), format!("❤ {full} / {full}")]
    );
    theatre.place(TowerKind::BASIC, 8, 1);
    theatre.act(Action::NextWave);
    theatre.run(20);
    assert_eq!(lines(&theatre)[1], format!("❤ {} / {full}", full - 1.0));
    (0..8).for_each(|_| {
        theatre.act(Action::Upgrade {
            at: Square::new(8, 1),
        })
    });
    theatre.run(200);
    let is_its = |line: &String| line == "STRONGHOLD" || line.starts_with('❤');
    assert!(!lines(&theatre).iter().any(is_its));
}

#[test]
fn enemies_have_their_type_name_and_height() {
    let wave = "wave=1:entityType=PHANTOM:amount=1:speed=0:air:name=Ace";
    let mut theatre = Theatre::new(&YARD, &[wave], "en_us");
    theatre.act(Action::NextWave);
    theatre.tick();
    let enemy = theatre.client.matching(is_mob)[0];
    assert_eq!(
        (&enemy.look, &*enemy.name),
        (
            &Look::Mob {
                kind: "phantom".into(),
                scale: 1.02 / ((0.9 * 2.0 + 0.5) / 3.0),
                flies: true,
            },
            "[Ace]"
        )
    );
    assert_eq!(enemy.at, in_world(Point::new(1.5, 4.0, 1.5)));
}

#[test]
fn the_guides_draw_the_range_and_the_planned_path() {
    let mut theatre = yard("en_us");
    theatre.place(crate::tower("spyglass"), 2, 2);
    theatre.tick();
    let mut draw = |guide| {
        theatre.client.played.clear();
        theatre.scene.ask_for(guide);
        theatre.tick();
        theatre
            .client
            .played
            .iter()
            .map(|&(_, spot)| on_board(spot))
            .collect::<Vec<_>>()
    };
    let ring = draw(Guide::Range {
        at: TOWER,
        tower: TowerKind::BASIC,
    });
    let is_on_ring =
        |point: &Point| (TOWER.centre().distance_squared(*point).sqrt() - 11.5).abs() < 0.01;
    assert!(ring.len() > 20 && ring.iter().all(is_on_ring));
    assert_eq!(draw(Guide::Path { planned: None }).len(), 11);
    let planned = Some(Square::new(5, 0));
    let planned = draw(Guide::Path { planned });
    assert_eq!(planned.len(), 13);
}

#[test]
fn nothing_outlives_the_scene() {
    let mut theatre = battery();
    theatre.act(Action::NextWave);
    theatre.run(2);
    assert!(theatre.client.entities.len() > 64);
    let mut frame = Frame::default();
    theatre.scene.close(&mut frame);
    theatre
        .client
        .apply(&Record::all(frame.bytes(), &theatre.schema).unwrap()[0]);
    assert!(theatre.client.entities.is_empty());
}

#[test]
fn every_particle_and_sound_is_one_that_minecraft_has() {
    let known = include_str!("../../../../../tests/vanilla/ids.tsv");
    let effects = yard("en_us").client.effects;
    assert!(effects.len() >= 20);
    for effect in effects.values() {
        let wanted = match effect {
            EffectLook::Particles { particle, .. } => ["particle", particle],
            EffectLook::Sound { sound, .. } => ["sound", sound],
        };
        assert!(
            known
                .lines()
                .any(|line| line.split('\t').take(2).eq(wanted)),
            "{wanted:?}"
        );
    }
}

#[test]
fn a_scene_that_opens_in_the_middle_of_a_wave_shows_what_one_from_the_start_does() {
    let wave = "wave=1:entityType=SILVERFISH:amount=9:health=3:name=Pest";
    let mut first = Theatre::new(&["S.......F.C", "..........."], &[wave], "en_us");
    first.place(TowerKind::BASIC, 2, 1);
    first.place(crate::tower("ice"), 3, 1);
    first.act(Action::Upgrade {
        at: Square::new(2, 1),
    });
    first.act(Action::NextWave);
    first.run(70);

    let late = Theatre::of(first.game.clone(), packets(), setting(&first.game, "en_us"));

    let board = |theatre: &Theatre| {
        let entities = theatre.client.matching(|look| !is_arrow(look));
        let described = entities
            .iter()
            .map(|it| format!("{:?} {} {:?}", it.look, it.name, it.outfit));
        let mut described: Vec<_> = described.collect();
        described.sort();
        described
    };
    assert!(board(&first).len() > 12);
    assert_eq!(board(&late), board(&first));
}

#[test]
fn every_mob_that_a_wave_may_use_has_a_stand_in_that_minecraft_has() {
    let kinds = game(&YARD, &[DUMMY]).rules().enemies.eye_heights.clone();
    let waves = kinds
        .keys()
        .map(|it| format!("wave=1:entityType={it}:amount=1:speed=0"));
    let waves: Vec<_> = waves.collect();
    let game = game(&YARD, &Vec::from_iter(waves.iter().map(String::as_str)));
    let setting = setting(&game, "en_us");
    let mut theatre = Theatre::of(game, crate::entities(&MobBudget::new(0)), setting);
    theatre.act(Action::NextWave);
    theatre.run(10 * kinds.len() as u32);

    let is_item = |look: &Look| matches!(look, Look::Icon { material, .. } if rampart_content::is_vanilla("item", material));
    assert_eq!(theatre.client.matching(is_item).len(), kinds.len());
}

#[test]
fn an_enraged_enemy_is_named_so_even_for_a_viewer_who_comes_later() {
    let mut grid = ["...#..."; 9];
    (grid[0], grid[4], grid[8]) = (".......", "S..#..C", ".......");
    let mut theatre = Theatre::new(&grid, &["wave=1:entityType=ZOMBIE:amount=1:speed=2"], "fr");
    let gate_rows = [8, 0];
    theatre.place(TowerKind::BARRICADE, 3, 8);
    theatre.act(Action::NextWave);
    let name = |theatre: &Theatre| {
        let is_zombie = |look: &Look| matches!(look, Look::Mob { kind, .. } if kind == "zombie");
        theatre.client.matching(is_zombie)[0].name.clone()
    };
    for turn in 0..4 {
        theatre.run(if turn == 0 { 165 } else { 210 });
        assert_eq!(name(&theatre), "");
        let at = Square::new(3, gate_rows[turn % 2]);
        theatre.act(Action::Sell { at });
        theatre.place(TowerKind::BARRICADE, 3, gate_rows[1 - turn % 2]);
    }
    theatre.run(3);
    assert!(name(&theatre).ends_with("Enragé"));
    let later = Theatre::of(
        theatre.game.clone(),
        packets(),
        setting(&theatre.game, "en"),
    );
    assert!(name(&later).ends_with("Enraged"));
}

#[test]
fn a_shield_is_named_until_it_breaks_on_entities_and_on_packets() {
    let waves = ["wave=1:entityType=ZOMBIE:amount=1:speed=0:health=99:shield=2:healer:name=Bob"];
    let mut theatre = Theatre::new(&["S....C", "......"], &waves, "en");
    let name = |theatre: &Theatre| {
        let is_zombie = |look: &Look| matches!(look, Look::Mob { kind, .. } if kind == "zombie");
        theatre.client.matching(is_zombie)[0].name.clone()
    };
    theatre.place(TowerKind::BASIC, 1, 1);
    theatre.act(Action::NextWave);
    theatre.run(20);
    let mut later = Theatre::of(
        theatre.game.clone(),
        packets(),
        setting(&theatre.game, "en"),
    );
    for theatre in [&mut theatre, &mut later] {
        assert!(name(theatre).contains("Shielded") && name(theatre).contains("Healer"));
        theatre.run(40);
        assert_eq!(name(theatre), "<light_purple>❤ Healer</light_purple> [Bob]");
    }
}
