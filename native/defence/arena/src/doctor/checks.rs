//! The checks, in their order.

use rampart_host::Cx;

use super::{bout, figures, goods, ground, hooks, neighbours, plumbing, trip};
use crate::Defence;

#[derive(Clone, Copy)]
pub(super) struct Check {
    /// Its texts are under `doctor.<id>`.
    pub(super) id: &'static str,
    pub(super) needs: Need,
    pub(super) begin: Step,
}

pub(super) type Step = fn(&mut Defence, &mut Cx);

#[derive(Clone, Copy)]
pub(super) enum Need {
    Nothing,
    Arenas,
    /// The board that the check `plot` has built.
    Board,
}

const fn check(id: &'static str, needs: Need, begin: Step) -> Check {
    Check { id, needs, begin }
}

pub(super) const CHECKS: [Check; 16] = [
    check("library", Need::Nothing, plumbing::check_library),
    check("database", Need::Nothing, plumbing::check_database),
    check("world", Need::Arenas, ground::check_world),
    check("plot", Need::Arenas, ground::check_plot),
    check("figures", Need::Board, figures::check_figures),
    check("moves", Need::Board, figures::time_moves),
    check("game", Need::Board, bout::check_game),
    check("capacity", Need::Board, bout::judge_capacity),
    check("models", Need::Board, hooks::check_models),
    check("unloading", Need::Board, ground::check_unloading),
    check("items", Need::Nothing, goods::check_items),
    check("recipes", Need::Nothing, goods::ask_for_recipes),
    check("packets", Need::Arenas, hooks::check_packets),
    check("placeholders", Need::Nothing, hooks::check_placeholders),
    check("economy", Need::Nothing, hooks::check_economy),
    check("plugins", Need::Nothing, neighbours::name_plugins),
];
pub(super) const TRIP: Check = check("trip", Need::Arenas, trip::begin);
