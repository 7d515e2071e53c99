//! `/td versus practice`: a match against a bot.

use std::sync::Arc;

use rampart_host::{Button, Call, Cx, Menu, Outcome, Routes, icon, text};
use rampart_protocol::Uuid;
use rampart_versus::{MatchSetup, Plan};

use super::not_on_offer;
use crate::Defence;
use crate::session::Stakes;

pub(super) const PERMISSION: &str = "rampart.td.versus.practice";
/// It mixes towers and sends, and is beaten more easily than `adaptive`.
const DEFAULT_PLAN: Plan = Plan::Even;
/// With their icons, the gentlest first.
const BOTS: [(Plan, &str); 4] = [
    (Plan::Builder, "bricks"),
    (Plan::Sender, "goat_horn"),
    (Plan::Even, "iron_sword"),
    (Plan::Adaptive, "netherite_sword"),
];

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td versus practice [map] [bot]", Defence::practise_as_typed)
        .for_everyone()
        .complete(|defence: &Defence, _, name| {
            let setups = defence.content.versus.iter().flat_map(|it| &it.setups);
            let maps = setups.filter(|_| name == "map").map(|it| it.id.clone());
            maps.chain(Plan::ALL.map(|it| it.id().to_owned())).collect()
        });
}

fn plan_named(typed: &str) -> Option<Plan> {
    let mut plans = Plan::ALL.into_iter();
    plans.find(|it| it.id().eq_ignore_ascii_case(typed))
}

impl Defence {
    /// Either word may stand alone, and they may come in any order.
    fn practise_as_typed(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, versus) = (call.player()?, self.content.versus()?);
        let (mut map, mut plan) = (None, DEFAULT_PLAN);
        for typed in call.get("map").into_iter().chain(call.get("bot")) {
            match (versus.setup_named(typed), plan_named(typed)) {
                (Ok(setup), _) => map = Some(setup.clone()),
                (Err(_), Some(named)) => plan = named,
                (Err(_), None) => {
                    let maps = versus.setups.iter().map(|it| &*it.id);
                    return Err(not_on_offer(typed, maps.chain(Plan::ALL.map(Plan::id))));
                }
            }
        }
        self.practise(cx, player, map, plan);
        Ok(())
    }

    pub(super) fn choose_bot(cx: &mut Cx, player: Uuid) {
        let buttons = BOTS.map(|(plan, material)| {
            let label = cx.render(player, &text!(format!("versus.bots.{}", plan.id())));
            Button::new(icon(material, &label), move |defence: &mut Self, cx, _| {
                cx.close_menu(player);
                defence.practise(cx, player, None, plan);
            })
        });
        let title = cx.render(player, &text!("versus.choose.bot"));
        cx.open_menu(player, Menu::list(title, buttons.into()));
    }

    fn practise(&mut self, cx: &mut Cx, player: Uuid, map: Option<Arc<MatchSetup>>, plan: Plan) {
        self.when_free(cx, (player, PERMISSION), move |defence, cx| {
            let content = &defence.content;
            let any = |_| content.random_versus_map(cx, 1);
            let setup = map.ok_or(()).or_else(any)?;
            let sides = [vec![player], Vec::new()];
            defence.line_up_privately(cx, setup, sides, Stakes::Practice(plan));
            Ok(())
        });
    }
}
