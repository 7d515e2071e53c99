//! Paying job XP, and the work that does nothing but earn it: fishing, brewing, enchanting, and
//! finding biomes.

use rampart_host::{Cx, Filter, Routes, text};
use rampart_protocol::{
    Brewed, FishCaught, ItemDisenchanted, ItemEnchanted, PlayMode, PlayerState, ReadPlayer,
    StandTended, Uuid,
};
use rampart_survival::jobs::JobAction;

use crate::Survival;
use crate::jobs::{Paid, Share, wording};

/// Long enough to cost nothing, and short enough that no runner crosses a biome unseen.
const BIOME_PERIOD_TICKS: u64 = 100;
const BIOME_TURN_TICKS: u64 = 10;

pub(super) fn routes(Survival { jobs, .. }: &Survival, routes: &mut Routes<Survival>) {
    routes
        .on(fish_caught)
        .when([Filter::within(&jobs.switch.worlds)]);
    let paid =
        |action| [Filter::within(&jobs.switch.worlds).only_if(jobs.table().pays_for(action))];
    routes.on(stand_tended).when(paid(JobAction::Brew));
    routes.on(brewed).when(paid(JobAction::Brew));
    routes.on(enchanted).when(paid(JobAction::Enchant));
    // Wherever the grindstone stands, the item can be brought back.
    let is_watched = jobs.switch.is_on && jobs.table().pays_for(JobAction::Enchant);
    routes
        .on(disenchanted)
        .when([Filter::everywhere().only_if(is_watched)]);
    jobs.multipliers.define_permissions(routes);
}

fn fish_caught(_: &mut Survival, cx: &mut Cx, event: &FishCaught) {
    let (player, mode, item) = (event.player, event.mode, event.item.material.clone());
    cx.read(
        &ReadPlayer { player },
        move |survival: &mut Survival, cx, body| {
            let share = survival.jobs.fish_at(cx, (player, mode), body.place);
            survival.pay_share(cx, (player, mode), (JobAction::Catch, &item), share);
        },
    );
}

fn stand_tended(survival: &mut Survival, cx: &mut Cx, event: &StandTended) {
    survival
        .jobs
        .note_tending(cx, (event.player, event.mode), event.at);
}

fn brewed(survival: &mut Survival, cx: &mut Cx, event: &Brewed) {
    if let Some(worker) = survival.jobs.take_tender(cx, event.at) {
        let share = survival.jobs.work_at(cx, worker, JobAction::Brew, event.at);
        survival.pay_share(cx, worker, (JobAction::Brew, &event.ingredient), share);
    }
}

fn enchanted(survival: &mut Survival, cx: &mut Cx, event: &ItemEnchanted) {
    let worker = (event.player, event.mode);
    if survival.jobs.note_enchanting(cx, worker, &event.item) {
        let share = survival
            .jobs
            .work_at(cx, worker, JobAction::Enchant, event.at);
        survival.pay_share(cx, worker, (JobAction::Enchant, &event.item), share);
    }
}

fn disenchanted(survival: &mut Survival, cx: &mut Cx, event: &ItemDisenchanted) {
    survival.jobs.note_stripping(cx, event.player, &event.item);
}

impl Survival {
    /// Pays in full for an action in the event's world, if jobs are on there.
    pub(super) fn pay(
        &mut self,
        cx: &mut Cx,
        worker: (Uuid, PlayMode),
        action: JobAction,
        subject: &str,
    ) {
        self.pay_share(cx, worker, (action, subject), Share::FULL);
    }

    /// The same for an action that a farm could repeat, with the share that its spot leaves.
    pub(super) fn pay_share(
        &mut self,
        cx: &mut Cx,
        worker: (Uuid, PlayMode),
        deed: (JobAction, &str),
        share: Share,
    ) {
        if self.jobs.switch.covers(cx.world()) {
            let paid = self.jobs.pay(cx, worker, deed, share);
            self.follow_levels(cx, worker.0, paid);
        }
    }

    /// A new level starts the player's machines that were waiting for it.
    pub(crate) fn follow_levels(&mut self, cx: &mut Cx, player: Uuid, paid: Paid) {
        if paid == Paid::NewLevel {
            self.machines.promote(cx, player);
        }
    }

    /// No event tells of a biome or a gaze. Each player has their own turn, to spread the reads.
    pub(crate) fn look_at_biomes(&self, cx: &mut Cx) {
        if !cx.tick().is_multiple_of(BIOME_TURN_TICKS) {
            return;
        }
        let turn = cx.tick() % BIOME_PERIOD_TICKS / BIOME_TURN_TICKS;
        let due = cx.players().filter(|(id, player)| {
            id.as_u64_pair().1 % (BIOME_PERIOD_TICKS / BIOME_TURN_TICKS) == turn
                && player.profile_loaded
                && self.jobs.switch.covers(&player.world)
        });
        for player in due.map(|(id, _)| id).collect::<Vec<_>>() {
            cx.read(
                &ReadPlayer { player },
                move |survival: &mut Self, cx, body| {
                    (survival.jobs).note_gaze(player, &body.place, BIOME_PERIOD_TICKS);
                    survival.visit_biome(cx, player, &body);
                },
            );
        }
    }

    /// A biome stays new until its discovery has paid.
    fn visit_biome(&mut self, cx: &mut Cx, player: Uuid, body: &PlayerState) {
        let (biome, key) = (&body.biome, format!("jobs.biome.{}", body.biome));
        if body.dead || cx.counter(player, &key) != 0 {
            return;
        }
        let paid = self.jobs.pay(
            cx,
            (player, body.mode),
            (JobAction::Discover, biome),
            Share::FULL,
        );
        if paid != Paid::Nothing {
            cx.set_counter(player, &key, 1);
            cx.tell(
                player,
                &text!("jobs.discovered", biome = wording::biome(biome)),
            );
        }
        self.follow_levels(cx, player, paid);
    }
}
