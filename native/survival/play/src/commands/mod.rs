//! Survival's chat commands, each under its feature's switch.

mod gear;
mod job;
mod machine;
mod skill;

use rampart_host::Routes;

use crate::Survival;

pub(crate) fn routes(routes: &mut Routes<Survival>) {
    job::routes(routes);
    gear::routes(routes);
    skill::routes(routes);
    machine::routes(routes);
}
