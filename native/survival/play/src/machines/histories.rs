//! Keeping the history of each place where a machine stands or stood.
//!
//! It is saved with the chunk, so after a crash or from a backup it tells of the machine as it is.
//! Each place has a key of its own, so that a click rewrites no other's.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rampart_host::Cx;
use rampart_protocol::{BlockPos, Bytes, Uuid, WriteChunkData};
use rampart_survival::machines::{Deed, Doer, History, Machine, StoredError};

use super::Machines;
use super::loaded::{MACHINES_PER_CHUNK_MAX, WorldBlock, WorldChunk};
use crate::Survival;

pub(crate) const HISTORY_KEY_PREFIX: &str = "machine_history/";
/// For a machine that is gone.
const KEPT_MS: i64 = 90 * 24 * 3_600_000;

/// As they are stored, since few are ever read.
#[derive(Default)]
pub(super) struct Histories(HashMap<WorldChunk, BTreeMap<BlockPos, Vec<u8>>>);

impl Histories {
    pub(super) fn forget(&mut self, area: &WorldChunk) {
        self.0.remove(area);
    }

    pub(super) fn places_in(&self, area: &WorldChunk) -> impl Iterator<Item = BlockPos> {
        self.0
            .get(area)
            .into_iter()
            .flat_map(|it| it.keys().copied())
    }

    pub(super) fn read(&self, site: &WorldBlock) -> Result<History, StoredError> {
        let stored = self.0.get(&site.area).and_then(|it| it.get(&site.at));
        stored.map_or_else(|| Ok(History::default()), |it| History::decode(it))
    }

    fn write(&mut self, cx: &mut Cx, site: &WorldBlock, history: Option<&History>) {
        let (WorldBlock { area, at }, data) = (site, history.map(History::encode));
        let places = self.0.entry(area.clone()).or_default();
        match &data {
            Some(data) => places.insert(*at, data.clone()),
            None => places.remove(at),
        };
        cx.push(&WriteChunkData {
            world: area.world.clone(),
            chunk: area.chunk,
            key: format!("{HISTORY_KEY_PREFIX}{}_{}_{}", at.x & 15, at.y, at.z & 15),
            data: data.map(Bytes),
        });
    }
}

pub(super) fn doer(cx: &Cx, id: Uuid) -> Doer {
    let name = cx.name(id).to_owned();
    Doer { id, name }
}

impl Machines {
    /// `place` is what follows the prefix in its key.
    pub(crate) fn load_history(&mut self, cx: &mut Cx, area: WorldChunk, place: &str, data: &[u8]) {
        let numbers = Vec::from_iter(place.split('_').filter_map(|it| it.parse::<i32>().ok()));
        let [x, y, z] = numbers[..] else { return };
        let at = area.corner().offset(x & 15, y, z & 15);
        let places = self.histories.0.entry(area.clone()).or_default();
        places.insert(at, data.to_vec());
        if places.len() == 1 {
            cx.after(1, move |Survival { machines, .. }, cx| {
                machines.prune_histories(cx, &area)
            });
        }
    }

    /// A history that cannot be read is left as it is, and says so when it is looked up.
    pub(super) fn note(
        &mut self,
        cx: &mut Cx,
        site: &WorldBlock,
        deed: Deed,
        (before, after): (Option<&Machine>, Option<&mut Machine>),
    ) {
        if let Ok(mut history) = self.histories.read(site) {
            history.note(cx.now_ms(), deed, before, after);
            self.histories.write(cx, site, Some(&history));
        }
    }

    /// Erases those of machines that went long ago, and the oldest if a chunk has too many.
    pub(super) fn prune_histories(&mut self, cx: &mut Cx, area: &WorldChunk) {
        if self.loaded.is_sealed(area) {
            return;
        }
        let sites = self.histories.places_in(area);
        let sites = sites.filter(|&at| self.loaded.get_in(area, at).is_none());
        let ended = sites.filter_map(|at| {
            let site = WorldBlock::new(&area.world, at);
            let time_ms = self.histories.read(&site).ok()?.entries().last()?.time_ms;
            Some((time_ms, site))
        });
        let mut ended = Vec::from_iter(ended);
        ended.sort_by_key(|it| it.0);
        let excess = ended.len().saturating_sub(MACHINES_PER_CHUNK_MAX);
        for (index, (time_ms, site)) in ended.iter().enumerate() {
            if index < excess || cx.now_ms().saturating_sub(*time_ms) > KEPT_MS {
                self.histories.write(cx, site, None);
            }
        }
    }
}
