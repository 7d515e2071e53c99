//! Telling an admin what a machine holds, and what went in and out of it.

use rampart_host::{Cx, Sender, Text, text};
use rampart_protocol::{BlockPos, ChunkPos, Uuid};
use rampart_rewards::ago;
use rampart_survival::machines::{Deed, Entry, History, Tally};

use super::Machines;
use super::items::machine_name;
use super::loaded::{WorldBlock, WorldChunk};
use crate::wording::{item_name, list};

const NEAR_BLOCKS: u32 = 16;
const NEAR_LINES_MAX: usize = 10;

impl Machines {
    /// If no machine is known at that very place, it lists those nearby.
    pub(crate) fn report(&mut self, cx: &mut Cx, reader: Sender, site: &WorldBlock) {
        let about = |key| at_place(text!(key), site);
        if self.loaded.is_sealed(&site.area) {
            return cx.tell(reader, &about("machines.history.sealed"));
        }
        let mut history = self.histories.read(site).unwrap_or_else(|cause| {
            let line = about("machines.history.unreadable").with("cause", cause.to_string());
            cx.tell(reader, &line);
            History::default()
        });
        let title = match self.loaded.settle(site, &self.rules, cx.tick()) {
            Some((machine, _)) => {
                history.catch_up(cx.now_ms(), machine);
                about("machines.history.standing")
                    .with("machine", machine_name(machine.kind))
                    .with("items", items(cx, &Tally::of(&machine.slots)))
                    .with("player", name(cx, &history, machine.works_for()))
            }
            None if history.entries().is_empty() => return self.list_near(cx, reader, site),
            None => about("machines.history.gone"),
        };
        cx.tell(reader, &title);
        for entry in history.entries() {
            cx.tell(reader, &line(cx, entry));
        }
    }

    pub(crate) fn list_near(&self, cx: &mut Cx, reader: Sender, centre: &WorldBlock) {
        let (world, from) = (&centre.area.world, centre.at);
        let distance = |at: &BlockPos| {
            let gaps = [(at.x, from.x), (at.y, from.y), (at.z, from.z)];
            gaps.map(|(to, from)| to.abs_diff(from)).into_iter().max()
        };
        let mut places = Vec::new();
        for index in 0..9 {
            let ChunkPos { x, z } = centre.area.chunk;
            let (x, z) = (x + index % 3 - 1, z + index / 3 - 1);
            let area = WorldChunk::new(world, ChunkPos { x, z });
            places.extend(self.loaded.machines_in(&area).map(|(at, _)| at));
            places.extend(self.histories.places_in(&area));
        }
        places.retain(|at| distance(at) <= Some(NEAR_BLOCKS));
        places.sort_by_key(|at| (distance(at), *at));
        places.dedup();
        let title = match places.len() {
            0 => text!("machines.history.none_near"),
            count => text!("machines.history.near", count = count),
        };
        cx.tell(reader, &at_place(title, centre).with("blocks", NEAR_BLOCKS));
        for at in places.into_iter().take(NEAR_LINES_MAX) {
            let site = WorldBlock::new(world, at);
            let what = match self.loaded.get(&site) {
                Some(machine) => machine_name(machine.kind),
                None => text!("machines.history.former"),
            };
            let line = text!("machines.history.place", machine = what);
            cx.tell(reader, &at_place(line, &site));
        }
    }
}

fn at_place(text: Text, WorldBlock { area, at }: &WorldBlock) -> Text {
    let place = format!("{} {} {}", at.x, at.y, at.z);
    text.with("place", place).with("world", &area.world)
}

fn line(cx: &Cx, entry: &Entry) -> Text {
    let key = |name: &str| text!(format!("machines.history.deed.{name}"));
    let way = match (entry.gained.is_empty(), entry.lost.is_empty()) {
        (false, true) => "gained",
        (true, false) => "lost",
        _ => "both",
    };
    let deed = match &entry.deed {
        Deed::Placed(doer, kind) => key("placed")
            .with("player", &doer.name)
            .with("machine", machine_name(*kind)),
        Deed::Found => key("found"),
        Deed::Handled(doer) => key(&format!("handled_{way}")).with("player", &doer.name),
        Deed::Hauled => key(&format!("hauled_{way}")),
        Deed::Worked => key(&format!("worked_{way}")),
        Deed::Broken(doer) => key("broken").with("player", &doer.name),
        Deed::Replaced => key("replaced"),
    };
    let deed = deed
        .with("gained", items(cx, &entry.gained))
        .with("lost", items(cx, &entry.lost));
    let when = ago(cx, entry.time_ms);
    text!("machines.history.entry", ago = when, deed = deed)
}

fn items(cx: &Cx, tally: &Tally) -> Text {
    let part = |(id, count): (&str, i64)| {
        let item = item_name(cx, id);
        text!("machines.history.items", count = count, item = item)
    };
    match tally.is_empty() {
        true => text!("machines.history.nothing"),
        false => list(tally.iter().map(part)),
    }
}

/// The last name that is known of a player, or else their id.
fn name(cx: &Cx, history: &History, player: Uuid) -> String {
    let mut noted = history.entries().iter().filter_map(|it| match &it.deed {
        Deed::Placed(doer, _) | Deed::Handled(doer) if doer.id == player => Some(&doer.name),
        _ => None,
    });
    let known = cx.player(player).map(|it| &it.name).or(noted.next_back());
    known.map_or_else(|| player.to_string(), String::clone)
}
