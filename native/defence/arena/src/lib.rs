//! Tower defence on a server: who plays which game where, and what they hold and see.
//!
//! The rules are in `rampart-defence`, and what stands on a board is in `rampart-scene`.

mod campaign_menu;
mod census;
mod clicks;
mod command_guard;
mod commands;
mod content;
mod defeat;
mod difficulty_switch;
mod doctor;
mod editor;
mod ending;
mod figures;
mod guide;
mod hud;
mod joining;
mod level_menu;
mod loading;
mod lobby;
mod medals;
mod moderation;
mod passage;
mod plot;
mod presence;
mod progress;
mod queue;
mod replays;
mod resuming;
mod scores;
mod session;
mod starting;
mod team_commands;
mod tools;
mod tower_menu;
mod tower_texts;
mod versus;
mod watching;
mod weekly;

use std::sync::Arc;

use rampart_defence::Game;
use rampart_host::{Cx, Loader, Module, Routes, Text, text};
use rampart_protocol::{GameEnding, StandGuard};

use content::Content;
use editor::Editor;
use figures::Figures;
use passage::Passages;
use plot::Plots;
pub use session::Background;
#[cfg(feature = "drills")]
pub use session::drill::BackgroundDrill;
use session::{Sessions, Stage};

pub struct Defence {
    content: Arc<Content>,
    sessions: Sessions,
    passages: Passages,
    plots: Plots,
    figures: Figures,
    editor: Editor,
    exports: replays::Exports,
    loads: loading::Loads,
    challenges: weekly::Challenges,
    queue: queue::Queue,
    versus: versus::Matchmaking,
    lobby: lobby::Lobby,
    doctor: doctor::Doctor,
    /// As last published.
    census: Option<census::Census>,
}

impl Module for Defence {
    const NAME: &'static str = "defence";

    fn load(loader: &mut Loader<'_>) -> Option<Self> {
        let mut content = Content::load(loader)?;
        // An error elsewhere may have left items out of the catalogue.
        if !loader.report.has_errors() {
            content.prizes = progress::prizes(&content.catalogue, loader);
            let weekly = content.weekly.as_ref().map(|it| weekly::prizes(it, loader));
            content.weekly_prizes = weekly.unwrap_or_default();
        }
        Some(Self {
            figures: Figures::new(content.settings.mobs_max),
            content: Arc::new(content),
            sessions: Sessions::default(),
            passages: Passages::default(),
            plots: Plots::default(),
            editor: Editor::default(),
            exports: replays::Exports::default(),
            loads: loading::Loads::default(),
            challenges: weekly::Challenges::default(),
            queue: queue::Queue::default(),
            versus: versus::Matchmaking::default(),
            lobby: lobby::Lobby::default(),
            doctor: doctor::Doctor::default(),
            census: None,
        })
    }

    fn routes(&self, routes: &mut Routes<Self>) {
        presence::routes(routes, &self.content.world);
        clicks::routes(routes, &self.content.world);
        command_guard::routes(routes, &self.content.world);
        moderation::idleness::routes(routes, &self.content.world);
    }

    fn fixed_routes(routes: &mut Routes<Self>) {
        starting::routes(routes);
        commands::routes(routes);
        queue::routes(routes);
        versus::routes(routes);
        team_commands::routes(routes);
        resuming::routes(routes);
        watching::routes(routes);
        campaign_menu::routes(routes);
        figures::routes(routes);
        scores::routes(routes);
        weekly::routes(routes);
        replays::routes(routes);
        editor::routes(routes);
        lobby::routes(routes);
        moderation::routes(routes);
        passage::routes(routes);
        doctor::routes(routes);
        #[cfg(feature = "drills")]
        session::drill::routes(routes);
    }

    fn start(&mut self, cx: &mut Cx) {
        self.open_world(cx);
        self.choose_figures(cx);
        self.read_pending(cx);
        self.publish_idle(cx);
        self.carry_over_former_ids(cx);
        self.keep_scores_published(cx);
        self.take_up_challenges(cx);
        self.lobby.read(cx);
        self.take_census(cx);
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.follow_the_week(cx);
        self.plots.advance(cx);
        for index in 0..cx.sightings().len() {
            let sighting = cx.sightings()[index];
            if let Some(session) = self.sessions.of_mut(sighting.player) {
                let is_leaving = self.passages.is_displaced(sighting.player);
                // What this shows is shown again a few ticks later.
                drop(cx.guard(|cx| session.sight(cx, &sighting, is_leaving)));
            }
        }
        for (game, ending) in self.sessions.tick(cx, &self.figures.budget) {
            self.close(cx, game, ending);
        }
        // After the games: what a reply shows goes out before the rest of the frame, whose older
        // bars would else replace it.
        self.advance_passages(cx);
        self.send_idlers_home(cx);
        self.advance_queue(cx);
        self.advance_versus(cx);
        self.take_census(cx);
        self.lobby.mend(cx);
        self.sessions.background().start(cx);
        self.editor.draw(cx);
        self.capture_builds(cx);
        self.paste_scenery(cx);
    }

    /// Running games keep the content that they began with.
    fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        self.interrupt_doctor(cx, false);
        let mut content = Arc::into_inner(fresh.content).expect("no game has used it yet");
        content.world = self.content.world.clone();
        self.content = Arc::new(content);
        self.open_world(cx);
        self.choose_figures(cx);
        self.carry_over_former_ids(cx);
        self.publish_scores(cx);
        cx.players().for_each(|it| self.publish_rating(cx, it.0));
        self.census = None;
        self.take_up_challenges(cx);
    }

    fn stop(&mut self, cx: &mut Cx) {
        self.exports.stop();
        self.loads.cancel_all(cx);
        self.hurry_passages();
        for game in self.sessions.ids() {
            self.close(cx, game, GameEnding::Abandoned);
        }
        self.interrupt_doctor(cx, false);
        self.resume_passages(cx);
        self.rate_remaining_matches(cx);
    }

    /// A chain of replies may have broken off anywhere, so all that is in doubt starts afresh.
    fn recover(&mut self, cx: &mut Cx) {
        let game = cx.actor().and_then(|player| self.sessions.of(player));
        if let Some(game) = game.map(|session| session.id) {
            self.close(cx, game, GameEnding::Abandoned);
        }
        self.loads.cancel_all(cx);
        self.interrupt_doctor(cx, true);
        self.redraw_lobby();
        cx.after(1, Self::recover_passages);
    }

    fn status(&self, _: &Cx) -> Vec<Text> {
        let sessions = || self.sessions.iter();
        let building = sessions().filter(|it| it.stage == Stage::Building).count();
        let games = text!(
            "td.status.games",
            games = sessions().count(),
            building = building
        )
        .with(
            "players",
            sessions().map(|it| it.members.len()).sum::<usize>(),
        )
        .with("plots", self.plots.taken_count());
        let total = |count: fn(&Game) -> usize| {
            let games = sessions().flat_map(|it| it.board.game.all());
            games.map(count).sum::<usize>()
        };
        let entities = text!("td.status.entities")
            .with("towers", total(|it| it.towers().len()))
            .with("enemies", total(Game::enemy_count))
            .with("arrows", total(|it| it.arrows().len()));
        let pending = self.passages.pending();
        let snapshots = match pending {
            None => text!("td.status.snapshots_unknown"),
            Some([]) => text!("td.status.no_snapshots"),
            Some(names) => text!(
                "td.status.snapshots",
                count = names.len(),
                names = names.join(", ")
            ),
        };
        let mut lines = vec![games, entities, self.figures.status(), snapshots];
        let chunks = self.plots.scenery_chunk_count();
        lines.extend((chunks > 0).then(|| text!("scenery.status", chunks = chunks)));
        lines
    }
}

impl Defence {
    pub fn background(&self) -> Background {
        self.sessions.background().clone()
    }

    fn open_world(&mut self, cx: &mut Cx) {
        if !cx.enabled() {
            return;
        }
        let world = self.content.world.clone();
        let open = |group: &mut _| plot::open_world(&self.content.world, group);
        cx.group(open, move |_: &mut Self, cx, opened| {
            if let Err(failure) = opened {
                let advice = "Give general.arena_world a name that no other world has.";
                let reason = format!("The world {world} cannot hold arenas: {}", failure.cause);
                cx.push(&StandGuard {
                    reason: format!("{reason}. {advice}"),
                });
            }
        });
    }
}

/// Such as `12:05`.
fn minutes_and_seconds(seconds: impl Into<u64>) -> String {
    let seconds = seconds.into();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
