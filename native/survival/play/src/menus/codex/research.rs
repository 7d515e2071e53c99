//! The research tree: a branch for each job, and on it a node for each tier.

use rampart_host::{Button, Menu, text};
use rampart_items::{Gate, Job};
use rampart_survival::gear::Tier;

use super::{Page, Reader, goes_to};
use crate::gear::wording;
use crate::wording::{item_name, job_name};

const ROW: u32 = 9;
const BRANCHES_MAX: u32 = 5;
const TIERS_SHOWN: usize = 6;

/// The most things that a node's lore names; a click shows them all.
const LISTED_MAX: usize = 14;

impl Reader<'_> {
    pub(crate) fn research(&self, first: usize, first_job: usize) -> Menu {
        let equipment = &self.gear.rules.equipment;
        let mut menu = Menu::new(self.render(&text!("gear.codex.research")), BRANCHES_MAX + 1);
        let has_forms = |job: &Job| equipment.forms().iter().any(|form| form.job == *job);
        let mut jobs = self.gear.levels.jobs().to_vec();
        jobs.retain(|job| has_forms(job) || !job.is_bundled());
        for (row, &job) in (0..BRANCHES_MAX).zip(jobs.iter().skip(first_job)) {
            let nodes: Vec<_> = equipment
                .tiers()
                .iter()
                .map(|it| (it, self.unlocks(job, it)))
                .collect();
            let gates = nodes.iter().flat_map(|node| &node.1).map(|unlock| unlock.1);
            let closed = gates.filter(|&gate| !self.levels.pass(gate));
            let next = closed.map(|gate| gate.level).min();
            let lines = [
                text!(
                    "gear.codex.branch",
                    job = job_name(job),
                    level = self.levels.level(job)
                ),
                match next {
                    Some(level) => text!("gear.codex.next_at", level = level),
                    None if !has_forms(&job) => text!("jobs.opens_nothing"),
                    None => text!("gear.codex.all_open"),
                },
            ];
            menu.set(
                row * ROW,
                Button::inert(self.icon("experience_bottle", &lines)),
            );
            let shown = nodes.into_iter().skip(first).take(TIERS_SHOWN);
            let shown = shown.filter(|_| has_forms(&job));
            for (column, (tier, unlocks)) in (2..).zip(shown) {
                menu.set(row * ROW + column, self.node(tier, unlocks, next));
            }
        }
        self.add_arrows(&mut menu, (first, first_job), jobs.len());
        menu
    }

    fn add_arrows(&self, menu: &mut Menu, (first, first_job): (usize, usize), job_count: usize) {
        let mut turn = |column, key, first, first_job| {
            let page = [Page::Research(first, first_job)];
            let trail = [&self.trail[..self.trail.len() - 1], &page].concat();
            menu.footer(column, goes_to(self.icon("arrow", &[text!(key)]), trail));
        };
        if first > 0 {
            turn(
                0,
                "gear.codex.lower_tiers",
                first.saturating_sub(TIERS_SHOWN),
                first_job,
            );
        }
        if first + TIERS_SHOWN < self.gear.rules.equipment.tiers().len() {
            turn(
                ROW - 1,
                "gear.codex.higher_tiers",
                first + TIERS_SHOWN,
                first_job,
            );
        }
        let jobs_shown = BRANCHES_MAX as usize;
        if first_job > 0 {
            turn(
                2,
                "jobs.earlier_jobs",
                first,
                first_job.saturating_sub(jobs_shown),
            );
        }
        if first_job + jobs_shown < job_count {
            turn(ROW - 3, "jobs.more_jobs", first, first_job + jobs_shown);
        }
    }

    /// What a job opens at a tier: its pieces, then its materials.
    fn unlocks(&self, job: Job, tier: &Tier) -> Vec<(String, Gate)> {
        let equipment = &self.gear.rules.equipment;
        let pieces = equipment.pieces().filter(|it| it.tier == tier.id);
        let pieces = pieces.map(|piece| (piece.id.clone(), piece.gate));
        let materials = equipment.materials().filter(|it| it.tier == tier.id);
        let gate = equipment.material_gate(&tier.id);
        let materials = materials.filter_map(|it| Some((it.id.clone(), gate?)));
        let gated = equipment.gated();
        let vanilla = gated.blocks.iter().chain(&gated.recipes);
        let vanilla =
            vanilla.filter(|it| self.gear.settings.vanilla_material_gates && *it.1 == tier.id);
        let vanilla = vanilla.filter_map(|it| Some((it.0.clone(), gate?)));
        pieces
            .chain(materials)
            .chain(vanilla)
            .filter(|it| it.1.job == job)
            .collect()
    }

    fn node(&self, tier: &Tier, unlocks: Vec<(String, Gate)>, next: Option<u32>) -> Button {
        let gates = || unlocks.iter().map(|unlock| unlock.1);
        let (material, state) = if gates().all(|gate| self.levels.pass(gate)) {
            ("lime_stained_glass_pane", "gear.codex.node_open")
        } else if gates().any(|gate| Some(gate.level) == next) {
            ("yellow_stained_glass_pane", "gear.codex.node_next")
        } else {
            ("gray_stained_glass_pane", "gear.codex.node_locked")
        };
        let mut lines = vec![text!(state, tier = wording::tier(tier))];
        lines.extend(unlocks.iter().take(LISTED_MAX).map(|(id, gate)| {
            let is_open = self.levels.pass(*gate);
            let key = if is_open {
                "gear.codex.unlock_open"
            } else {
                "gear.codex.unlock_locked"
            };
            text!(key, item = item_name(self.cx, id), level = gate.level)
        }));
        let item = self.icon(material, &lines).amount(tier.number.min(64));
        let ids = unlocks.into_iter().map(|unlock| unlock.0);
        let ids = ids
            .filter(|id| self.cx.catalogue.get(id).is_some())
            .collect();
        self.link(item, Page::Shelf(wording::tier(tier), ids))
    }
}
