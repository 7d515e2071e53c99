//! The factors that config.yml gives by permission and by world.

use indexmap::IndexMap;
use rampart_content::{lower, must_be};
use rampart_host::{CONFIG_FILE, Cx, Loader, Routes};
use rampart_protocol::Uuid;
use serde::Deserialize;

use crate::Survival;

const PERMISSION_PREFIX: &str = "rampart.job.multiplier.";

#[derive(Clone, Deserialize)]
pub(crate) struct Multipliers {
    permissions: IndexMap<String, f64>,
    worlds: IndexMap<String, f64>,
}

impl Multipliers {
    /// With whole permission nodes in place of the names that end them.
    pub(super) fn checked(&self, loader: &mut Loader<'_>) -> Self {
        for (list, factors) in [("permissions", &self.permissions), ("worlds", &self.worlds)] {
            for (name, factor) in factors {
                if let Err(cause) = must_be(0.0..=100.0)(factor, &()) {
                    let place = format!("jobs.multipliers.{list}.{name}");
                    loader.report.error(CONFIG_FILE, place, cause);
                }
            }
        }
        let worlds = Vec::from_iter(self.worlds.keys().cloned());
        loader.expect_worlds("jobs.multipliers.worlds", &worlds);
        let node = |(name, &factor): (&String, &f64)| {
            let name = lower(name);
            let name = name.strip_prefix(PERMISSION_PREFIX).unwrap_or(&name);
            (format!("{PERMISSION_PREFIX}{name}"), factor)
        };
        Self {
            permissions: self.permissions.iter().map(node).collect(),
            worlds: self.worlds.clone(),
        }
    }

    pub(crate) fn define_permissions(&self, routes: &mut Routes<Survival>) {
        for (node, factor) in &self.permissions {
            routes.perk(
                node,
                &format!("Earn {factor} times the XP and money of jobs."),
            );
        }
    }

    /// The highest that the player has.
    pub(super) fn by_permission(&self, cx: &Cx, player: Uuid) -> f64 {
        let granted = self
            .permissions
            .iter()
            .filter(|it| cx.permitted(player, it.0));
        granted.map(|it| *it.1).reduce(f64::max).unwrap_or(1.0)
    }

    pub(super) fn by_world(&self, cx: &Cx, player: Uuid) -> f64 {
        let is_there = |world: &str| {
            cx.player(player)
                .is_some_and(|it| it.world.eq_ignore_ascii_case(world))
        };
        self.worlds
            .iter()
            .find(|it| is_there(it.0))
            .map_or(1.0, |it| *it.1)
    }
}
