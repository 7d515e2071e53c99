//! `/td lobby`: making, listing and removing signs and NPCs.

use rampart_content::{is_vanilla, vanilla_id};
use rampart_host::{Call, Cx, Outcome, Routes, Sender, Text, text};
use rampart_protocol::{BlockPos, ReadAim, ReadBlocks, ReadPlayer, RemoveFixture};

use super::file::{Body, Fixture};
use super::target::{KINDS, Target};
use crate::{Defence, versus};

pub(super) const REMOVE_PERMISSION: &str = "rampart.td.lobby.remove";
const SIGN_REACH: u32 = 6;
/// They bring a boss bar, and break blocks.
const BOSSES: [&str; 2] = ["ender_dragon", "wither"];
const SUGGESTED_MOBS: [&str; 4] = ["villager", "iron_golem", "snow_golem", "allay"];

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes
        .command("td lobby sign <kind> [name]", Defence::make_sign)
        .complete_begun(complete);
    routes
        .command("td lobby npc <mob> <kind> [name]", Defence::make_npc)
        .complete_begun(complete);
    routes
        .command("td lobby list", Defence::list_fixtures)
        .even_when_off();
    routes
        .command("td lobby remove <number>", Defence::remove_fixture)
        .even_when_off()
        .complete_begun(complete);
}

fn complete(defence: &Defence, parameter: &str, begun: &str) -> Vec<String> {
    let (campaigns, fixtures) = (
        defence.content.catalogue.campaigns(),
        &defence.lobby.layout.fixtures,
    );
    match parameter {
        "mob" => SUGGESTED_MOBS.map(str::to_owned).into(),
        "kind" => KINDS.map(str::to_owned).into(),
        "name" => campaigns
            .iter()
            .map(|it| it.id.clone())
            .chain(defence.level_ids(parameter, begun))
            .chain(versus::SIZES.map(str::to_owned))
            .collect(),
        _ => fixtures.iter().map(|it| it.number.to_string()).collect(),
    }
}

impl Defence {
    fn make_sign(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let (player, target, world) = (
            call.player()?,
            self.target_named(call)?,
            self.world_for_fixture(cx)?,
        );
        let aim = ReadAim {
            player,
            reach: SIGN_REACH,
        };
        cx.read(&aim, move |_: &mut Self, cx, sighting| {
            let read = ReadBlocks {
                world: world.clone(),
                at: Vec::from_iter(sighting.aim),
            };
            cx.read(&read, move |defence: &mut Self, cx, blocks| {
                let Some(sign) = blocks.iter().find(|it| it.block.ends_with("_sign")) else {
                    return cx.tell(player, &text!("lobby.no_sign"));
                };
                let BlockPos { x, y, z } = sign.at;
                defence.add_fixture(
                    cx,
                    player.into(),
                    (world, Body::Sign { at: [x, y, z] }),
                    target,
                );
            });
        });
        Ok(())
    }

    fn make_npc(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        let mob = vanilla_id(call.word("mob"));
        if !is_vanilla("item", &format!("{mob}_spawn_egg")) || BOSSES.contains(&&*mob) {
            return Err(text!("lobby.no_mob", typed = call.word("mob")));
        }
        let (player, target, world) = (
            call.player()?,
            self.target_named(call)?,
            self.world_for_fixture(cx)?,
        );
        cx.read(
            &ReadPlayer { player },
            move |defence: &mut Self, cx, body| {
                let (at, yaw) = ([body.place.x, body.place.y, body.place.z], body.place.yaw);
                defence.add_fixture(
                    cx,
                    player.into(),
                    (world, Body::Npc { mob, at, yaw }),
                    target,
                );
            },
        );
        Ok(())
    }

    fn world_for_fixture(&self, cx: &Cx) -> Result<String, Text> {
        self.lobby.require_file()?;
        match cx.enabled_in(cx.world()) {
            true => Ok(cx.world().to_owned()),
            false => Err(text!("lobby.not_here")),
        }
    }

    /// It replaces any that stands in the same block.
    fn add_fixture(
        &mut self,
        cx: &mut Cx,
        sender: Sender,
        (world, body): (String, Body),
        target: Target,
    ) {
        let fixtures = &mut self.lobby.layout.fixtures;
        let is_there = |it: &mut Fixture| it.world == world && it.body.block() == body.block();
        for replaced in fixtures.extract_if(.., is_there) {
            cx.push(&RemoveFixture {
                fixture: replaced.number,
            });
            cx.tell(sender, &text!("lobby.removed", number = replaced.number));
        }
        let number = fixtures.iter().map(|it| it.number).max().unwrap_or(0) + 1;
        let done = text!("lobby.added", number = number, target = target.as_typed());
        fixtures.push(Fixture {
            number,
            world,
            body,
            target,
            lines: Vec::new(),
        });
        self.show_fixtures(cx);
        self.lobby.save(cx, sender, Some(done));
    }

    fn list_fixtures(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.lobby.require_file()?;
        let fixtures = &self.lobby.layout.fixtures;
        cx.tell(call.sender, &text!("lobby.list", count = fixtures.len()));
        for fixture in fixtures {
            let body = match &fixture.body {
                Body::Sign { .. } => text!("lobby.sign"),
                Body::Npc { mob, .. } => text!("lobby.npc", mob = mob),
            };
            let [x, y, z] = fixture.body.block();
            let line = text!("lobby.entry", number = fixture.number, body = body)
                .with("target", fixture.target.as_typed())
                .with("place", format!("{} {x} {y} {z}", fixture.world));
            cx.tell(call.sender, &line);
        }
        Ok(())
    }

    fn remove_fixture(&mut self, cx: &mut Cx, call: &Call) -> Outcome {
        self.lobby.require_file()?;
        let (typed, fixtures) = (call.word("number"), &mut self.lobby.layout.fixtures);
        let index = fixtures
            .iter()
            .position(|it| typed.parse() == Ok(it.number));
        let fixture = fixtures
            .remove(index.ok_or_else(|| text!("lobby.no_such", typed = typed))?)
            .number;
        cx.push(&RemoveFixture { fixture });
        self.lobby.save(
            cx,
            call.sender,
            Some(text!("lobby.removed", number = fixture)),
        );
        Ok(())
    }
}

impl Body {
    fn block(&self) -> [i32; 3] {
        match self {
            Self::Sign { at } => *at,
            Self::Npc { at, .. } => at.map(|axis| axis.floor() as i32),
        }
    }
}
