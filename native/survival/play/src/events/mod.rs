//! All that survival does on each event, in one place and in order.
//!
//! Each file's `routes` says which events are worth a crossing, with a filter for each feature that
//! needs them. The handler gets what any filter lets in, so it checks each feature's switch again.

mod breaking;
mod chunks;
mod clicking;
mod combat;
mod crafting;
mod digging;
mod droppers;
mod drops;
mod equipping;
mod flying;
mod machine_menu;
mod placing;
mod presence;
mod recipe_book;
mod stations;
mod terrain;
mod wearing;
mod work;

use rampart_host::{Filter, Routes};
use rampart_survival::machines::MachineKind;

use crate::Survival;

pub(crate) fn routes(survival: &Survival, routes: &mut Routes<Survival>) {
    digging::routes(survival, routes);
    breaking::routes(survival, routes);
    placing::routes(survival, routes);
    terrain::routes(survival, routes);
    clicking::routes(survival, routes);
    combat::routes(survival, routes);
    drops::routes(survival, routes);
    work::routes(survival, routes);
    wearing::routes(survival, routes);
    equipping::routes(survival, routes);
    flying::routes(survival, routes);
    crafting::routes(routes);
    recipe_book::routes(survival, routes);
    stations::routes(routes);
    machine_menu::routes(routes);
    droppers::routes(routes);
    chunks::routes(routes);
    presence::routes(routes);
}

/// A machine is looked after wherever it stands.
fn machine_blocks() -> Filter {
    Filter::everywhere().subjects(MachineKind::ALL.map(MachineKind::block))
}

/// A skill item stops at its last point even where skills are off.
fn ours_on_last_point() -> Filter {
    Filter::everywhere().ours().worn_to(0.0)
}
