//! Keeping machines at the levels of whoever loaded them, wherever that player is.

use std::collections::BTreeMap;

use rampart_host::Cx;
use rampart_items::{Levels, Waiver};
use rampart_protocol::Uuid;
use rampart_store::{Answer, Query};
use rampart_survival::machines::{LoaderLevels, Machine};

use super::Machines;
use super::loaded::{WorldBlock, WorldChunk};
use crate::Survival;

/// An admin, an import or another server may change the levels of a player who is away.
const AWAY_PERIOD_TICKS: u64 = 1200;

/// The tick at which the store was last asked about each player who is away.
pub(super) type AskedAbout = BTreeMap<Uuid, u64>;

impl Machines {
    /// `None` while they are not known, as for a player who is offline.
    pub(super) fn levels_of(&self, cx: &Cx, player: Uuid) -> Option<LoaderLevels> {
        let levels = self.levels.of(cx, player);
        let is_loaded = cx.player(player).is_some_and(|it| it.profile_loaded);
        (is_loaded || levels.pass_every_gate()).then(|| LoaderLevels::of(&levels))
    }

    /// Has a machine work for the player who has just put ingredients in it.
    pub(super) fn hand_over(&self, cx: &Cx, machine: &mut Machine, player: Uuid) {
        let known = (machine.works_for() == player).then_some(machine.levels);
        machine.levels = self.levels_of(cx, player).or(known).unwrap_or_default();
        machine.loader = (player != machine.placer).then_some(player);
    }

    /// Gives a player's loaded machines their levels, which starts those that were waiting.
    pub(crate) fn promote(&mut self, cx: &mut Cx, player: Uuid) {
        if let Some(levels) = self.levels_of(cx, player) {
            self.give_levels(cx, levels, |it| it.works_for() == player);
        }
    }

    /// Gives a machine its loader's present levels, and starts it if these or a reload let it work.
    pub(super) fn refresh(&mut self, cx: &mut Cx, site: &WorldBlock) {
        let Some((machine, _)) = self.loaded.settle(site, &self.rules, cx.tick()) else {
            return;
        };
        let (player, levels) = (machine.works_for(), machine.levels);
        if machine.is_working() && !self.loaded.is_busy(&site.area) {
            self.save(cx, &site.area);
        }
        self.follow_loader(cx, player, levels);
    }

    pub(super) fn follow_loaders(&mut self, cx: &mut Cx, area: &WorldChunk) {
        let machines = self.loaded.machines_in(area);
        let mut loaders = Vec::from_iter(machines.map(|(_, it)| (it.works_for(), it.levels)));
        loaders.dedup();
        for (player, levels) in loaders {
            self.follow_loader(cx, player, levels);
        }
    }

    /// Has the next look at a chunk's machines ask the store about their loaders.
    pub(super) fn doubt_loaders(&mut self, area: &WorldChunk) {
        for (_, machine) in self.loaded.machines_in(area) {
            self.asked_about.remove(&machine.works_for());
        }
    }

    fn follow_loader(&mut self, cx: &mut Cx, player: Uuid, remembered: LoaderLevels) {
        match self.levels_of(cx, player) {
            Some(levels) if levels != remembered => self.promote(cx, player),
            None if remembered != LoaderLevels::UNLIMITED => self.ask_about(cx, player),
            _ => {}
        }
    }

    fn ask_about(&mut self, cx: &mut Cx, player: Uuid) {
        let tick = cx.tick();
        let is_recent = |asked: u64| tick < asked + AWAY_PERIOD_TICKS;
        if self
            .asked_about
            .get(&player)
            .copied()
            .is_some_and(is_recent)
        {
            return;
        }
        self.asked_about.retain(|_, asked| is_recent(*asked));
        self.asked_about.insert(player, tick);
        cx.query(
            Query::Profile(player),
            move |Survival { machines, .. }, cx, answer| {
                if let Answer::Profile(Some((_, profile))) = answer
                    && cx.player(player).is_none()
                {
                    let jobs = &machines.levels;
                    let level = |job| jobs.table.level(jobs.xp(&profile, job));
                    let levels = Levels::new(jobs.jobs(), level, |_| false, Waiver::Nothing);
                    // Permissions can be read only while a player is online.
                    machines.give_levels(cx, LoaderLevels::of(&levels), |it| {
                        it.works_for() == player && it.levels != LoaderLevels::UNLIMITED
                    });
                }
            },
        );
    }

    fn give_levels(&mut self, cx: &mut Cx, levels: LoaderLevels, to: impl Fn(&Machine) -> bool) {
        for area in self.loaded.promote(to, levels, &self.rules, cx.tick()) {
            self.save(cx, &area);
        }
    }
}
