//! Which scenes a game has: one on the server's entities for all its viewers, or one on packets
//! for each.

use rampart_host::{Cx, escape};
use rampart_protocol::{FindModels, Uuid};
use rampart_scene::{Eye, InstalledModels, Models, Numbers, Output, Plot, Scene, Setting, Wording};
use rampart_versus::Side;

use super::{Board, Client, Member, Session};
use crate::Defence;
use crate::figures::Figures;

/// A scene that the game should have.
struct Plan {
    connection: Option<u32>,
    viewers: Vec<(Uuid, Eye)>,
    models: InstalledModels,
    displays_are_seen: bool,
}

impl Session {
    /// Opens and closes scenes to suit those who watch. Call it when any of that has changed. A
    /// panic ends this game alone.
    pub(crate) fn arrange_scenes(&mut self, cx: &mut Cx, figures: &Figures) {
        self.is_broken |= cx.guard(|cx| self.settle(cx)).is_err();
        let plans = self.plans(figures.are_packets());
        self.close_scenes_where(cx, |scene| !plans.iter().any(|plan| plan.fits(scene)));
        if plans.iter().all(|plan| plan.models.is_empty()) {
            self.close_models(cx);
        }
        if !self.is_broken {
            self.is_broken = cx.guard(|cx| self.open_scenes(cx, figures, plans)).is_err();
        }
    }

    fn open_scenes(&mut self, cx: &mut Cx, figures: &Figures, plans: Vec<Plan>) {
        let sides = self.board.game.sides();
        if self.models.is_empty() && plans.iter().any(|plan| !plan.models.is_empty()) {
            for &side in sides {
                let (installed, plot) = (self.installed_models.clone(), self.scene_plot(side));
                let game = self.board.game.of(side);
                let models = Models::open(installed, &figures.numbers, plot, game, cx.frame());
                self.models.push(models);
            }
        }
        for plan in plans {
            let output = plan.output(figures);
            for &side in sides {
                self.open_scene(cx, (&plan, &output), side);
            }
        }
    }

    /// Or gives its viewers to the one that is open.
    fn open_scene(&mut self, cx: &mut Cx, (plan, output): (&Plan, &Output), side: Side) {
        let mut scenes = self.board.scenes[side.index()].iter();
        let open = scenes.position(|scene| plan.fits(scene));
        let setting = open.is_none().then(|| self.setting(cx, plan, side));
        self.board.write(cx.frame(), |board, mut outputs| {
            let (now, out) = (board.now(), outputs.of(plan.connection));
            let (game, scenes) = (board.game.of(side), &mut board.scenes[side.index()]);
            if let Some(index) = open {
                scenes[index].set_viewers(&plan.viewers, out);
            }
            if let Some(setting) = setting {
                let mut scene =
                    Scene::open((output.clone(), setting), &plan.viewers, (game, now), out);
                if board.game.duel().is_some() {
                    scene.hush();
                }
                scenes.push(scene);
            }
        });
    }

    /// Takes all scenery away. It is safe after a panic.
    pub(crate) fn close_scenes(&mut self, cx: &mut Cx) {
        self.close_scenes_where(cx, |_| true);
        self.close_models(cx);
    }

    fn close_models(&mut self, cx: &mut Cx) {
        self.models.drain(..).for_each(|it| it.close(cx.frame()));
    }

    /// Asks which models are installed, which can change while a game runs.
    pub(crate) fn look_for_models(&self, cx: &mut Cx) {
        let models = InstalledModels::wanted(&self.content.style, self.board.game.rules());
        let id = self.id;
        cx.read(
            &FindModels { models },
            move |defence: &mut Defence, cx, found| {
                let (session, found) = (defence.sessions.get_mut(id), InstalledModels::new(found));
                if let Some(session) = session.filter(|it| it.installed_models != found) {
                    session.installed_models = found;
                    defence.redraw(cx, id);
                }
            },
        );
    }

    fn close_scenes_where(&mut self, cx: &mut Cx, is_unwanted: impl Fn(&Scene) -> bool) {
        self.board
            .write(cx.frame(), |Board { scenes, .. }, mut outputs| {
                for of_side in scenes {
                    for scene in of_side.extract_if(.., |scene| is_unwanted(scene)) {
                        let out = outputs.of(scene.connection());
                        scene.close(out);
                    }
                }
            });
    }

    fn plans(&self, are_packets: bool) -> Vec<Plan> {
        let watching = self.members.iter().filter(|it| it.client.is_some());
        if are_packets {
            let connected = watching.filter(|it| it.connection.is_some());
            return connected
                .map(|it| self.plan(it.connection, &[it]))
                .collect();
        }
        let all: Vec<_> = watching.collect();
        Vec::from_iter((!all.is_empty()).then(|| self.plan(None, &all)))
    }

    fn plan(&self, connection: Option<u32>, members: &[&Member]) -> Plan {
        let arrival = |player| Eye::standing_at(&self.viewpoint(player));
        // A Bedrock client draws a model only with a converted pack, which cannot be checked.
        let displays_are_seen = members.iter().all(|it| it.client == Some(Client::Java));
        let models = displays_are_seen.then(|| self.installed_models.clone());
        Plan {
            connection,
            viewers: members
                .iter()
                .map(|it| (it.player, it.eye.unwrap_or_else(|| arrival(it.player))))
                .collect(),
            models: models.unwrap_or_default(),
            displays_are_seen,
        }
    }

    /// Labels and names are in the language of the first viewer.
    fn setting(&self, cx: &Cx, plan: &Plan, side: Side) -> Setting {
        let locale = cx.locale(plan.viewers[0].0);
        let strongholds = self.board.game.strongholds().iter();
        let names =
            strongholds.map(|it| escape(self.level.texts.stronghold_name(locale, &it.kind)));
        let (level, language) = (self.level.clone(), locale.to_owned());
        let authored = move |name: &str| escape(level.text(&language, name));
        Setting {
            style: self.content.style.clone(),
            plot: self.scene_plot(side),
            wording: Wording::new(cx.speech.languages(), locale, names.collect(), authored),
            models: plan.models.clone(),
            displays_are_seen: plan.displays_are_seen,
        }
    }

    fn scene_plot(&self, side: Side) -> Plot {
        Plot {
            world: self.plot.world.to_string(),
            origin: self.corner(side).map(|axis| axis as f32),
        }
    }
}

impl Plan {
    fn fits(&self, scene: &Scene) -> bool {
        let setting = scene.setting();
        scene.connection() == self.connection
            && setting.displays_are_seen == self.displays_are_seen
            && setting.models == self.models
    }

    fn output(&self, figures: &Figures) -> Output {
        match self.connection {
            Some(connection) => Output::Packets {
                connection,
                numbers: Numbers::default(),
            },
            None => Output::Entities {
                numbers: figures.numbers.clone(),
                budget: figures.budget.clone(),
            },
        }
    }
}
