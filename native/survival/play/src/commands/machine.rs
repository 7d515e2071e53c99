//! `/rampart machine`.

use rampart_host::{Call, Cx, Outcome, Routes, Sender, text};
use rampart_protocol::{BlockPos, HoldChunks, ReadBlocks, ReadPlayer, ReadSpawn, ReleaseChunks};

use crate::Survival;
use crate::machines::{self, UNLOADED, WorldBlock};

const COORDINATE_MAX: i32 = 30_000_000;
const LOAD_TICKS_MAX: u32 = 600;

pub(super) fn routes(routes: &mut Routes<Survival>) {
    routes.switched_by(machines::NAME);
    machines::define_permissions(routes);
    routes
        .command("rampart machine [x] [y] [z] [world...]", look_up)
        .even_when_off();
}

fn look_up(_: &mut Survival, cx: &mut Cx, call: &Call) -> Outcome {
    let reader = call.sender;
    if let (None, Sender::Player(player)) = (call.get("x"), reader) {
        cx.read(
            &ReadPlayer { player },
            move |Survival { machines, .. }, cx, state| {
                let centre = WorldBlock::new(&state.place.world, state.place.block());
                machines.list_near(cx, reader, &centre);
            },
        );
        return Ok(());
    }
    call.get("z")
        .ok_or_else(|| text!("machines.history.usage"))?;
    let number = |axis| call.number(axis, -COORDINATE_MAX..=COORDINATE_MAX);
    let at = BlockPos::new(number("x")?, number("y")?, number("z")?);
    let world = match (call.get("world"), reader) {
        (Some(typed), _) => typed.to_owned(),
        (None, Sender::Player(_)) => cx.world().to_owned(),
        (None, Sender::Console) => cx.server().main_world.clone(),
    };
    let unknown = text!("machines.history.no_world", world = &world);
    // The answer spells the world's name as the server does.
    cx.ask(
        &ReadSpawn { world },
        move |_: &mut Survival, cx, spawn| match spawn {
            Ok(spawn) => report(cx, reader, WorldBlock::new(&spawn.world, at)),
            Err(_) => cx.tell(reader, &unknown),
        },
    );
    Ok(())
}

fn report(cx: &mut Cx, reader: Sender, site: WorldBlock) {
    // At a height that every world has, so that only an unloaded chunk reads as one.
    let at = vec![BlockPos { y: 0, ..site.at }];
    let world = site.area.world.clone();
    cx.read(
        &ReadBlocks { world, at },
        move |Survival { machines, .. }, cx, found| match found[0].block == UNLOADED {
            true => load_and_report(cx, reader, site, LOAD_TICKS_MAX),
            false => machines.report(cx, reader, &site),
        },
    );
}

fn load_and_report(cx: &mut Cx, reader: Sender, site: WorldBlock, ticks_left: u32) {
    let (world, chunks) = (site.area.world.clone(), vec![site.area.chunk]);
    let hold = HoldChunks {
        world: world.clone(),
        chunks: chunks.clone(),
    };
    cx.ask(&hold, move |Survival { machines, .. }, cx, is_held| {
        match is_held {
            Ok(true) => machines.report(cx, reader, &site),
            Ok(false) if ticks_left > 0 => {
                return cx.after(1, move |_: &mut Survival, cx| {
                    load_and_report(cx, reader, site, ticks_left - 1);
                });
            }
            _ => cx.tell(reader, &text!("machines.history.not_loaded")),
        }
        cx.push(&ReleaseChunks { world, chunks });
    });
}
