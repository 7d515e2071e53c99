//! Machines on the server: the tick, and keeping their state with chunks.

mod blocks;
mod borders;
mod clicks;
mod hauls;
mod histories;
mod hoppers;
pub(crate) mod items;
mod levels;
mod loaded;
mod report;
mod survey;
mod viewers;

use std::collections::BTreeMap;

use garde::Validate;
use rampart_content::must_be;
use rampart_host::{Cx, Loader, Switch, Text, text};
use rampart_protocol::{ItemSpec, ReadChunkData, ShowParticles, StoreItems, Uuid};
use rampart_survival::machines::{MachineItem, MachineRules};
use serde::Deserialize;

use crate::Survival;
use crate::jobs::JobLevels;
pub(crate) use blocks::{Breaker, UNLOADED, define_permissions};
pub(crate) use clicks::begin_transfer;
pub(crate) use histories::HISTORY_KEY_PREFIX;
use histories::Histories;
use hoppers::Hoppers;
use levels::AskedAbout;
use loaded::{Change, LoadedMachines};
pub(crate) use loaded::{DATA_KEY, WorldBlock, WorldChunk};
use survey::Rota;
use viewers::Viewer;

pub(crate) const NAME: &str = "machines";

/// Chunks that fall due together, as after a start, wait their turn beyond this.
const MACHINES_SAVED_PER_TICK: usize = 100;
const SMOKING_PER_CHUNK_MAX: usize = 4;

/// Those that stand in a world are looked after even where the feature is switched off.
pub(crate) struct Machines {
    switch: Switch,
    rules: MachineRules,
    settings: MachineSettings,
    levels: JobLevels,
    loaded: LoadedMachines,
    histories: Histories,
    hoppers: Hoppers,
    rota: Rota,
    asked_about: AskedAbout,
    viewers: BTreeMap<Uuid, Viewer>,
}

#[derive(Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub(crate) struct MachineSettings {
    #[serde(default)]
    allowed_worlds: Vec<String>,
    placer_only: bool,
    hoppers: bool,
    #[garde(custom(must_be(1..=64)))]
    hopper_amount: u32,
    #[garde(custom(must_be(1..=1200)))]
    hopper_ticks: u32,
}

impl Machines {
    pub(crate) fn new(
        loader: &mut Loader<'_>,
        (rules, settings): (MachineRules, MachineSettings),
        levels: &JobLevels,
    ) -> Self {
        loader.expect_worlds("machines.allowed_worlds", &settings.allowed_worlds);
        items::fill_catalogue(&rules, &mut loader.catalogue);
        Self {
            switch: loader.core.switch(NAME),
            rules,
            settings,
            levels: levels.clone(),
            loaded: LoadedMachines::default(),
            histories: Histories::default(),
            hoppers: Hoppers::default(),
            rota: Rota::default(),
            asked_about: AskedAbout::new(),
            viewers: BTreeMap::new(),
        }
    }

    pub(crate) fn tick(&mut self, cx: &mut Cx) {
        let mut saved_count = 0;
        while saved_count < MACHINES_SAVED_PER_TICK
            && let Some(area) = self.loaded.due(cx.tick())
        {
            self.save(cx, &area);
            self.smoke(cx, &area);
            saved_count += self.loaded.machines_in(&area).count();
        }
        self.animate(cx);
        // Last, or a save that is listed after their questions would undo what the answers bring.
        self.survey_some(cx);
        self.run_hoppers(cx);
    }

    pub(crate) fn reload(&mut self, cx: &mut Cx, fresh: Self) {
        self.stop(cx);
        *self = Self {
            loaded: std::mem::take(&mut self.loaded),
            histories: std::mem::take(&mut self.histories),
            rota: std::mem::take(&mut self.rota),
            ..fresh
        };
        self.rota.hurry_all();
        self.check_vanilla_ids(cx);
    }

    /// A menu that outlived the plugin would let its pictures of items be taken.
    pub(crate) fn stop(&mut self, cx: &mut Cx) {
        self.close_menus(cx, |_| true);
        for area in self.loaded.busy_areas() {
            self.save(cx, &area);
        }
    }

    /// The commands that followed the last change may have been dropped.
    pub(crate) fn recover(&mut self, cx: &mut Cx) {
        match self.loaded.last_change.take() {
            // A player's or a hopper's slots have changed already, so the chunk must follow.
            Some(Change::Put(mut areas)) => {
                areas.retain(|area| self.loaded.contains(area));
                areas.iter().for_each(|area| self.save(cx, area));
            }
            // If nothing fell, the chunk still has the machine, and it is dismantled again.
            Some(Change::Removed(area)) => {
                cx.after(1, move |_: &mut Survival, cx| reread(cx, area))
            }
            _ => {}
        }
    }

    pub(crate) fn status(&self) -> Text {
        let working = self.loaded.machines().filter(|it| it.is_working());
        let count = self.loaded.machines().count();
        text!("machines.status", loaded = count, working = working.count())
            .with("hoppers", self.hoppers.count())
    }

    pub(crate) fn load_chunk(&mut self, cx: &mut Cx, area: WorldChunk, data: &[u8]) {
        match self.loaded.load(&area, data, cx.tick()) {
            Ok(()) => {
                self.doubt_loaders(&area);
                self.rota.hurry(area.clone(), cx.tick());
                cx.after(1, move |Survival { machines, .. }, cx| {
                    machines.check_blocks(cx, area)
                });
            }
            Err(cause) => {
                let (x, z, world) = (area.chunk.x, area.chunk.z, area.world);
                tracing::warn!("The machines of chunk {x}, {z} in {world} are left alone: {cause}");
            }
        }
    }

    pub(crate) fn unload_chunk(&mut self, cx: &mut Cx, area: WorldChunk) {
        self.close_menus(cx, |site| site.area == area);
        if self.loaded.is_busy(&area) {
            self.save(cx, &area);
        }
        self.loaded.forget(&area);
        self.histories.forget(&area);
        self.hoppers.forget(&area);
    }

    pub(crate) fn save_world(&mut self, cx: &mut Cx) {
        for area in self.loaded.busy_areas() {
            if area.world == cx.world() {
                self.save(cx, &area);
            }
        }
    }

    pub(crate) fn save(&mut self, cx: &mut Cx, area: &WorldChunk) {
        cx.push(&self.loaded.save(area, &self.rules, cx.tick()));
    }

    /// For chunks whose hoppers have changed already, and which must follow even after a panic.
    fn save_together(&mut self, cx: &mut Cx, areas: impl IntoIterator<Item = WorldChunk>) {
        let areas = Vec::from_iter(areas);
        self.loaded.last_change = Some(Change::Put(areas.clone()));
        areas.iter().for_each(|area| self.save(cx, area));
    }

    fn smoke(&self, cx: &mut Cx, area: &WorldChunk) {
        let working = self
            .loaded
            .machines_in(area)
            .filter(|(_, machine)| machine.is_working());
        for (at, _) in working.take(SMOKING_PER_CHUNK_MAX) {
            let at = at.offset(0, 1, 0).centre(&area.world);
            cx.push(&ShowParticles {
                at,
                particle: "large_smoke".into(),
                count: 6,
                spread: 0.15,
            });
        }
    }

    fn works_in(&self, world: &str) -> bool {
        let mut allowed = self.settings.allowed_worlds.iter();
        let is_listed = allowed.any(|name| name.trim().eq_ignore_ascii_case(world));
        self.switch.covers(world) && (is_listed || self.settings.allowed_worlds.is_empty())
    }

    /// Only the server knows its items, and a product that is none could never be taken out.
    pub(crate) fn check_vanilla_ids(&self, cx: &mut Cx) {
        for id in self.rules.vanilla_ids() {
            let (items, id) = (vec![ItemSpec::new(id)], id.to_owned());
            cx.ask(
                &StoreItems { items },
                move |Survival { machines, .. }, _, stored| {
                    let product = MachineItem::Vanilla(id.as_str().into());
                    if stored.is_err() && machines.rules.drop_product(&product) {
                        tracing::warn!(
                            "content/machines.yml: `{id}` is no item on this server, so no \
                             machine makes it"
                        );
                    }
                },
            );
        }
    }
}

fn reread(cx: &mut Cx, area: WorldChunk) {
    let read = ReadChunkData {
        world: area.world.clone(),
        chunk: area.chunk,
        key: DATA_KEY.into(),
    };
    cx.ask(&read, move |Survival { machines, .. }, cx, data| {
        if let Ok(Some(data)) = data {
            machines.load_chunk(cx, area, &data.0);
        }
    });
}
