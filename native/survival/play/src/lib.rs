//! Survival on a server: one module, whose features are its fields.
//!
//! All that happens on an event is in one file of [`events`]. It reads the event's item once, asks
//! the features in turn, and gives one verdict. The features keep state and act on the server; what
//! they decide by is in the crate `rampart_survival`.

mod commands;
mod content;
mod events;
mod feedback;
mod gear;
mod guide;
mod jobs;
mod machines;
mod menus;
mod placed;
mod skills;
mod wear;
mod wording;

use rampart_host::{Cx, Loader, Module, RecipesAsked, Routes, Text};
use rampart_protocol::Started;
use rampart_survival::RecipeBook;

use content::Content;
pub use content::wear_rules_in_force;
use gear::Gear;
use guide::Guide;
use jobs::Jobs;
use machines::Machines;
use placed::PlacedBlocks;
use skills::Skills;
pub use skills::wording::effect_text;
use wear::Wear;

/// Each feature has its own switch in config.yml, and loads whatever that says: what it has left in
/// the world is looked after even while it is off.
pub struct Survival {
    wear: Wear,
    jobs: Jobs,
    placed: PlacedBlocks,
    gear: Gear,
    machines: Machines,
    skills: Skills,
    guide: Guide,
}

impl Survival {
    pub fn recipes(&self) -> &RecipeBook {
        &self.gear.recipes
    }
}

impl Module for Survival {
    const NAME: &'static str = "survival";
    const SECTIONS: &'static [&'static str] = &[
        wear::NAME,
        jobs::NAME,
        gear::NAME,
        machines::NAME,
        skills::NAME,
    ];
    const MAKES_ITEMS: bool = true;

    fn load(loader: &mut Loader<'_>) -> Option<Self> {
        let content = Content::load(loader)?;
        let (levels, wear) = (&content.levels, &content.wear);
        let machines_if_on =
            Some(&content.machines).filter(|_| loader.core.enabled(machines::NAME));
        let recipes = RecipeBook::new(&content.gear.equipment, machines_if_on);

        // These three fill the catalogue.
        let gear = Gear::new(
            loader,
            (content.gear, content.gear_settings),
            recipes,
            wear,
            levels,
        );
        let machines = Machines::new(loader, (content.machines, content.machine_settings), levels);
        let skills = (content.skills, content.skill_settings);
        let skills = Skills::new(loader, skills, &gear.rules, wear, levels)?;

        gear.check_supplies(loader);
        let skill_items = skills.switch.is_on.then(|| skills.rules.clone());
        let jobs = Jobs::new(loader, &content.job_settings, levels, skill_items);
        Some(Self {
            wear: Wear::new(loader, wear),
            placed: PlacedBlocks::new([&jobs.switch, &gear.switch, &skills.switch]),
            guide: Guide::new(&jobs, &gear, &skills),
            jobs,
            gear,
            machines,
            skills,
        })
    }

    fn first_settings(section: &str, default: String, server: &Started) -> String {
        match section {
            gear::NAME if server.has_players => gear::settings_for_old_server(&default),
            _ => default,
        }
    }

    fn fixed_routes(routes: &mut Routes<Self>) {
        commands::routes(routes);
        routes.on_notice(|survival, cx, _: &RecipesAsked| {
            cx.announce(survival.gear.registry.list());
        });
    }

    fn routes(&self, routes: &mut Routes<Self>) {
        events::routes(self, routes);
    }

    fn start(&mut self, cx: &mut Cx) {
        self.start_jobs(cx);
        self.gear.register_recipes(cx);
        self.gear.renew_containers(cx);
        self.machines.check_vanilla_ids(cx);
        self.skills.start(cx);
    }

    /// A fault in one feature's turn costs the others nothing.
    fn tick(&mut self, cx: &mut Cx) {
        self.wear.forget_uses();
        drop(cx.guard(|cx| self.jobs.tick(cx)));
        drop(cx.guard(|cx| self.look_at_biomes(cx)));
        drop(cx.guard(|cx| self.gear.tick(cx)));
        if cx.guard(|cx| self.machines.tick(cx)).is_err() {
            self.machines.recover(cx);
        }
        drop(cx.guard(|cx| self.skills.tick(cx)));
    }

    fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        self.wear = fresh.wear;
        self.jobs.reload(cx, fresh.jobs);
        self.jobs.convert_copies(cx);
        self.placed.reload(fresh.placed);
        self.gear.reload(cx, fresh.gear);
        self.gear.renew_containers(cx);
        self.machines.reload(cx, fresh.machines);
        self.skills.reload(cx, fresh.skills);
        self.guide.reload(cx, fresh.guide);
        for &player in self.gear.players.keys() {
            Wear::refit_equipment(cx, player);
        }
    }

    fn stop(&mut self, cx: &mut Cx) {
        drop(cx.guard(|cx| self.jobs.stop(cx)));
        drop(cx.guard(|cx| self.gear.stop(cx)));
        drop(cx.guard(|cx| self.machines.stop(cx)));
        drop(cx.guard(|cx| self.skills.stop(cx)));
    }

    fn recover(&mut self, cx: &mut Cx) {
        self.machines.recover(cx);
    }

    fn status(&self, cx: &Cx) -> Vec<Text> {
        vec![self.machines.status(), self.skills.status(cx)]
    }
}
