//! A player glides on one of our elytra: rockets, lift and landings. Its wear is in `wearing.rs`.

use rampart_host::{Cx, Filter, Routes, text};
use rampart_items::Identity;
use rampart_protocol::{GlideToggled, PlayerSuffering, RocketBoosting, ScaleBoost};
use rampart_survival::gear::Rocket;

use crate::Survival;
use crate::feedback::show_action_bar;
use crate::wording::{advised, item_name};

const LANDINGS: [&str; 2] = ["fall", "fly_into_wall"];

pub(super) fn routes(Survival { gear, .. }: &Survival, routes: &mut Routes<Survival>) {
    let equipment = || Filter::within(&gear.switch.worlds);
    routes.on(boosting).when([equipment().ours()]);
    routes.on(glide_toggled).when([equipment().ours()]);
    routes.on(suffering).when([equipment().subjects(LANDINGS)]);
}

fn boosting(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &RocketBoosting) {
    let elytra = Identity::in_slot(&event.elytra);
    let reason = match elytra.and_then(|it| gear.fire_rocket(cx, event.player, &it)) {
        Some(Rocket::Fires { boost }) if boost < 1.0 => {
            return cx.push(&ScaleBoost { share: boost });
        }
        Some(Rocket::Fires { .. }) | None => return,
        Some(Rocket::Refused) => {
            let mut pieces = gear.rules.equipment.pieces();
            let better = pieces.find(|it| gear.rules.flight(it).is_some_and(|it| it.boost > 0.0));
            let advice = better.map(|it| text!("guide.rockets", item = item_name(cx, &it.id)));
            advice
                .into_iter()
                .fold(text!("gear.refused.glider"), advised)
        }
        Some(Rocket::TooSoon { seconds_left }) => {
            text!("gear.refused.rocket", seconds = seconds_left)
        }
    };
    cx.cancel();
    show_action_bar(cx, event.player, &reason);
}

fn glide_toggled(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &GlideToggled) {
    if !event.gliding {
        gear.end_glide(cx, event.player);
    } else if let Some(elytra) = Identity::in_slot(&event.elytra) {
        gear.start_glide(cx, event.player, &elytra);
    }
}

fn suffering(Survival { gear, .. }: &mut Survival, cx: &mut Cx, event: &PlayerSuffering) {
    let is_landing = LANDINGS.contains(&event.damage_type.as_str());
    if is_landing && gear.lands_softly(cx, event.player, event.gliding) {
        cx.cancel();
    }
}
