//! What a new player is told, once, of how equipment works here.

use rampart_host::{Cx, Text, text};
use rampart_protocol::{PlayMode, ReadPlayer, Uuid};

use super::Guide;
use crate::Survival;
use crate::gear::{Gear, wording};

/// Present once the player has been told, on any server of the database.
const TOLD_FACT: &str = "guide.introduced";
/// Its value from a server without equipment, which leaves that part still to tell.
const JOBS_ONLY: &str = "jobs";

/// By then other plugins have greeted the player, the client has named its language, and the
/// profile has been read again from the server that they came from.
const DELAY_TICKS: u64 = 80;

impl Guide {
    /// After a join, a change of world or game mode, or a profile that came late.
    pub(crate) fn introduce_if_new(cx: &mut Cx, player: Uuid) {
        if cx.fact(player, TOLD_FACT).is_some_and(|it| it != JOBS_ONLY) {
            return;
        }
        cx.after(DELAY_TICKS, move |Survival { guide, gear, .. }, cx| {
            if !guide.is_introduction_due(cx, gear, player) {
                return;
            }
            cx.read(
                &ReadPlayer { player },
                move |Survival { guide, gear, .. }, cx, body| {
                    if matches!(body.mode, PlayMode::Survival | PlayMode::Adventure)
                        && guide.is_introduction_due(cx, gear, player)
                    {
                        let told = if gear.switch.is_on { "yes" } else { JOBS_ONLY };
                        cx.set_fact(player, TOLD_FACT, Some(told.to_owned()));
                        guide.introduce(cx, gear, player);
                    }
                },
            );
        });
    }

    fn is_introduction_due(&self, cx: &Cx, gear: &Gear, player: Uuid) -> bool {
        // A lobby without equipment is not the place.
        let switch = match gear.switch.is_on {
            true => &gear.switch,
            false => &self.jobs_switch,
        };
        let online = cx.player(player).filter(|it| it.profile_loaded);
        let told = cx.fact(player, TOLD_FACT);
        gear.settings.introduction
            && online.is_some_and(|it| switch.covers(&it.world))
            && told.is_none_or(|it| it == JOBS_ONLY && gear.switch.is_on)
    }

    pub(crate) fn introduce(&self, cx: &mut Cx, gear: &Gear, player: Uuid) {
        let mut lines = match gear.switch.is_on {
            true => self.equipment_lines(gear),
            false => Vec::new(),
        };
        if self.jobs_switch.is_on {
            lines.push(text!("guide.introduction.jobs"));
            lines.extend(self.goal_line(cx, player));
            if gear.switch.is_on && self.levels.of(cx, player).pass_every_gate() {
                lines.push(text!("guide.introduction.bypass"));
            }
        }
        lines.iter().for_each(|line| cx.tell(player, line));
    }

    fn equipment_lines(&self, gear: &Gear) -> Vec<Text> {
        let tiers = gear.rules.equipment.tiers();
        let ladder = match self.jobs_switch.is_on {
            true => text!("guide.introduction.by_level"),
            false => text!("guide.introduction.all_open"),
        };
        let (first, last) = (&tiers[0], &tiers[tiers.len() - 1]);
        let ladder = ladder.with("first", wording::tier(first));
        vec![
            text!("guide.introduction.title"),
            ladder.with("last", wording::tier(last)),
            match gear.settings.vanilla_recipes {
                true => text!("guide.introduction.beside_vanilla"),
                false => text!("guide.introduction.crafting"),
            },
        ]
    }
}
