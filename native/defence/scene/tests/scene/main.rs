//! Scenes, watched through a model of the client.

mod budget;
mod client;
mod fixtures;
mod motion;

use std::sync::{Arc, LazyLock};

use rampart_content::{Languages, Report, repository_files};
use rampart_defence::{Action, Game, Point, Rules, Scenario, Square, TowerKind};
use rampart_protocol::schema::Schema;
use rampart_protocol::{Frame, Look, Record, Uuid};
use rampart_scene::{
    BEAT_TICKS, Eye, InstalledModels, MobBudget, Moment, Numbers, Output, Plot, Scene, Setting,
    Style, Wording,
};
use serde_json::json;

use client::Client;

const ORIGIN: [f32; 3] = [1000.0, 64.0, -2000.0];

const VIEWER: Uuid = Uuid::nil();
fn packets() -> Output {
    Output::Packets {
        connection: 7,
        numbers: rampart_scene::Numbers::default(),
    }
}

struct Theatre {
    game: Game,
    scene: Scene,
    client: Client,
    now: Moment,
    frame: Frame,
    schema: Schema,
}

fn entities(budget: &MobBudget) -> Output {
    Output::Entities {
        numbers: Numbers::default(),
        budget: budget.clone(),
    }
}

fn setting(game: &Game, locale: &str) -> Setting {
    let (files, mut report) = (repository_files!(), Report::default());
    let style = Arc::new(Style::load(&files, &mut report).unwrap());
    assert_eq!(report.to_string(), "");
    let languages = Languages::load(&files, "lang", &mut report);
    let names = game.strongholds().iter().map(|it| it.kind.to_uppercase());
    Setting {
        style,
        plot: Plot {
            world: "arena".into(),
            origin: ORIGIN,
        },
        wording: Wording::new(&languages, locale, names.collect(), |it| format!("[{it}]")),
        models: InstalledModels::default(),
        displays_are_seen: true,
    }
}

static RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::load(&repository_files!(), &mut Report::default()).unwrap());

fn tower(id: &str) -> TowerKind {
    RULES.kind_named(id).unwrap()
}

fn game(grid: &[&str], waves: &[&str]) -> Game {
    let (files, mut report) = (repository_files!(), Report::default());

    let map = json!({ "grid": grid, "waves": waves, "castle_health": 100_000 });
    let text = json!({ "map": map, "ticks": 0, "starting_gold": 1_000_000 }).to_string();
    let scenario = Scenario::parse("test", &text, &RULES, &files, &mut report);
    scenario.unwrap().play()
}

/// Looking at the sky, and so aiming at nothing.
fn eye_at(point: Point) -> Eye {
    Eye {
        at: in_world(point),
        yaw: 0.0,
        pitch: -90.0,
    }
}

impl Theatre {
    /// On the server's entities, with mobs to spare.
    fn new(grid: &[&str], waves: &[&str], locale: &str) -> Self {
        let game = game(grid, waves);
        let setting = setting(&game, locale);
        Self::of(game, entities(&MobBudget::new(u32::MAX)), setting)
    }

    /// One viewer hangs 12 blocks above the board's corner.
    fn of(game: Game, output: Output, setting: Setting) -> Self {
        let (mut frame, now) = (Frame::default(), Moment { tick: 0, speed: 1 });
        let viewers = [(VIEWER, eye_at(Point::new(0.0, 12.0, 0.0)))];
        let mut theatre = Self {
            scene: Scene::open((output, setting), &viewers, (&game, now), &mut frame),
            game,
            client: Client::default(),
            now,
            frame,
            schema: Schema::whole(),
        };
        theatre.tick();
        theatre
    }

    fn watch_from(&mut self, point: Point) {
        self.scene.follow(VIEWER, eye_at(point));
    }

    fn act(&mut self, action: Action) {
        self.game.act(action).unwrap();
    }

    fn place(&mut self, tower: TowerKind, column: i32, row: i32) {
        let at = Square::new(column, row);
        self.act(Action::Place { tower, at });
    }

    /// One server tick, and the commands that it sent. Packets go out as seldom as they may.
    fn tick(&mut self) -> Vec<Record> {
        self.play();
        let records = self.deliver();
        self.client.tick();
        records
    }

    fn play(&mut self) {
        self.now.tick += 1;
        (0..self.now.speed).for_each(|_| self.game.step());
        let may_wait = self.scene.connection().is_some() && !self.scene.is_hurried();
        if !may_wait || self.now.tick.is_multiple_of(BEAT_TICKS) {
            self.scene.show(&self.game, self.now, &mut self.frame);
            self.game.clear_events();
        }
    }

    fn deliver(&mut self) -> Vec<Record> {
        let records = Record::all(self.frame.bytes(), &self.schema).unwrap();
        self.frame.clear();
        let unpack = |record| match (record, self.scene.connection()) {
            (Record::Group { token, commands }, Some(own)) if token == own => commands,
            (record, connection) => {
                assert_eq!(connection, None, "{record:?} is outside its viewer's group");
                vec![record]
            }
        };
        let records: Vec<_> = records.into_iter().flat_map(unpack).collect();
        records.iter().for_each(|record| self.client.apply(record));
        records
    }

    fn run(&mut self, ticks: u32) -> Vec<Record> {
        (0..ticks).flat_map(|_| self.tick()).collect()
    }
}

fn in_world(point: Point) -> [f32; 3] {
    let offset = [point.x, point.y, point.z];
    [0, 1, 2].map(|axis| ORIGIN[axis] + offset[axis] as f32)
}

fn on_board(spot: [f32; 3]) -> Point {
    let [x, y, z] = [0, 1, 2].map(|axis| f64::from(spot[axis] - ORIGIN[axis]));
    Point::new(x, y, z)
}

fn is_mob(look: &Look) -> bool {
    matches!(look, Look::Mob { .. })
}

fn is_arrow(look: &Look) -> bool {
    matches!(look, Look::ItemDisplay { material, .. } if material == "arrow")
}
