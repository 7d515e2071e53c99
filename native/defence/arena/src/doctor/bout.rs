//! The bot's game on the server's entities: its ending, and what its busiest ticks cost.
//!
//! It has no session, so nothing of it is stored, counted or announced.

use std::ops::Range;
use std::time::{Duration, Instant};

use rampart_defence::{Game, Script};
use rampart_host::{Cx, escape, text};
use rampart_protocol::Uuid;
use rampart_scene::{Eye, InstalledModels, MobBudget, Moment, Output, Scene, Setting, Wording};

use super::{Verdict, ground, sample};
use crate::Defence;

/// The thick of the last wave, which runs at its true speed.
const TIMED_TICKS: Range<u32> = 560..680;
/// Game ticks in a server tick, outside those.
const HURRIED_SPEED: u32 = 8;

pub(super) struct Bout {
    game: Game,
    script: Script,
    pub(super) scene: Scene,
    times: Vec<Duration>,
    /// The most that the server had at once in the timed ticks.
    entity_count: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Cost {
    tick_micros: f64,
    entity_count: usize,
}

impl Bout {
    fn cost(&mut self) -> Cost {
        // The slowest ticks are the JVM's compiling and collecting.
        self.times.sort_unstable();
        let kept = &self.times[..self.times.len() * 9 / 10];
        let total = kept.iter().sum::<Duration>();
        Cost {
            tick_micros: total.as_secs_f64() * 1e6 / kept.len().max(1) as f64,
            entity_count: self.entity_count,
        }
    }
}

pub(super) fn check_game(defence: &mut Defence, cx: &mut Cx) {
    let plot = ground::board(defence);
    let (game, script) = sample::loaded(defence).into_script();
    let output = Output::Entities {
        numbers: defence.figures.numbers.clone(),
        budget: MobBudget::new(defence.content.settings.mobs_max),
    };
    let (languages, locale) = (cx.speech.languages(), cx.speech.server_locale());
    let setting = Setting {
        style: defence.content.style.clone(),
        plot: ground::scene_plot(&plot),
        wording: Wording::new(languages, locale, Vec::new(), |name| escape(name)),
        models: InstalledModels::default(),
        displays_are_seen: true,
    };
    // A scene draws only what someone is near, so nobody stands where a player would.
    let eye = Eye::standing_at(&plot.viewpoint());
    let (tick, viewers) = (cx.tick(), [(Uuid::nil(), eye)]);
    let now = Moment { tick, speed: 1 };
    let scene = Scene::open((output, setting), &viewers, (&game, now), cx.frame());
    defence.doctor.run().bout = Some(Box::new(Bout {
        game,
        script,
        scene,
        times: Vec::new(),
        entity_count: 0,
    }));
    defence.doctor.wait_alone(cx, play_tick);
}

fn play_tick(defence: &mut Defence, cx: &mut Cx) {
    let (bout, began) = (bout(defence), Instant::now());
    if bout.script.is_played_out(&bout.game) {
        return judge_game(defence, cx);
    }
    let is_timed = TIMED_TICKS.contains(&bout.game.tick());
    let speed = if is_timed { 1 } else { HURRIED_SPEED };
    (0..speed).for_each(|_| bout.script.play_tick(&mut bout.game));
    let tick = cx.tick();
    bout.scene
        .show(&bout.game, Moment { tick, speed }, cx.frame());
    bout.game.clear_events();
    if !is_timed {
        return defence.doctor.wait_alone(cx, play_tick);
    }
    defence.doctor.when_applied(cx, move |defence, cx| {
        self::bout(defence).times.push(began.elapsed());
        let read = ground::entities_on(&ground::board(defence));
        defence.doctor.ask(cx, &read, |defence, cx, found| {
            let bout = self::bout(defence);
            bout.entity_count = bout.entity_count.max(found.len());
            defence.doctor.wait_alone(cx, play_tick);
        });
    });
}

fn judge_game(defence: &mut Defence, cx: &mut Cx) {
    let bout = bout(defence);
    let (ending, cost) = (sample::compare_ending(&bout.game), bout.cost());
    let (tower_count, kill_count) = (bout.game.towers().len(), bout.game.kill_count());
    bout.scene.clear(cx.frame());
    if let Err(cause) = ending {
        return defence.fail_check(cx, &cause);
    }
    let read = ground::entities_on(&ground::board(defence));
    defence.doctor.ask(cx, &read, move |defence, cx, left| {
        let (shown, left) = (cost.entity_count, left.len());
        if shown <= tower_count || left > 0 {
            let cause =
                format!("{tower_count} towers and a wave had {shown} entities; {left} stay");
            return defence.fail_check(cx, &cause);
        }
        defence.doctor.run().cost = Some(cost);
        let text = text!("doctor.game.passed", kills = kill_count);
        defence.end_check(cx, Verdict::Pass, text);
    });
}

pub(super) fn judge_capacity(defence: &mut Defence, cx: &mut Cx) {
    let Some(cost) = defence.doctor.run().cost else {
        return defence.end_check(cx, Verdict::Warn, text!("doctor.capacity.unmeasured"));
    };
    let settings = &defence.content.doctor;
    let upkeep = cost.entity_count as f64 * f64::from(settings.entity_tick_micros);
    let budget = f64::from(settings.tick_budget_micros);
    let game_count = (budget / (cost.tick_micros + upkeep)) as u32;
    let figures = text!("doctor.capacity.figures", games = game_count)
        .with("micros", cost.tick_micros.round())
        .with("entities", cost.entity_count)
        .with("upkeep", upkeep)
        .with("budget", budget / 1000.0);
    let (verdict, key) = match game_count {
        _ if defence.figures.are_packets() => (Verdict::Pass, "doctor.capacity.on_packets"),
        0 => (Verdict::Fail, "doctor.capacity.few"),
        count if count < settings.games_min => (Verdict::Warn, "doctor.capacity.few"),
        _ => (Verdict::Pass, "doctor.capacity.passed"),
    };
    defence.end_check(cx, verdict, text!(key, figures = figures));
}

fn bout(defence: &mut Defence) -> &mut Bout {
    let bout = defence.doctor.run().bout.as_mut();
    bout.expect("it is being played")
}
