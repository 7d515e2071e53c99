//! The highest tier that each job has opened, for scoreboards and the like.

use rampart_host::Cx;
use rampart_items::Gate;
use rampart_protocol::Uuid;

use super::{Gear, wording};

impl Gear {
    pub(crate) fn publish_tiers(&self, cx: &Cx, player: Uuid) {
        let (equipment, levels) = (&self.rules.equipment, self.levels.of(cx, player));
        for &job in self.levels.jobs() {
            if !equipment.forms().iter().any(|form| form.job == job) {
                continue;
            }
            let mut tiers = equipment.tiers().iter();
            let open = tiers.rfind(|tier| {
                levels.pass(Gate {
                    job,
                    level: tier.piece_level(),
                })
            });
            let name = open.map(|tier| cx.render(player, &wording::tier_name(&tier.id)));
            let key = format!("gear_{}_tier", job.id());
            cx.view.publish(player, &key, name.unwrap_or_default());
            cx.view.publish(
                player,
                &format!("{key}_id"),
                open.map_or("", |tier| &tier.id),
            );
        }
    }
}
