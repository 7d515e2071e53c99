//! The machines of the loaded chunks, and when each chunk is next saved.
//!
//! A machine is brought up to date only when someone looks at it or its chunk is saved. What is
//! saved is always a state that the machine was really in, so a crash can only undo whole steps.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use rampart_protocol::{BlockPos, Bytes, ChunkPos, Port, WriteChunkData};
use rampart_survival::machines::{
    LoaderLevels, Machine, MachineRules, Status, StoredBorder, StoredError, Tally, decode, encode,
};

pub(crate) const DATA_KEY: &str = "machines";
/// Bounds the work of one save.
pub(crate) const MACHINES_PER_CHUNK_MAX: usize = 256;
const SAVE_PERIOD_TICKS: u64 = 100;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WorldChunk {
    pub(crate) chunk: ChunkPos,
    pub(crate) world: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WorldBlock {
    pub(crate) area: WorldChunk,
    pub(crate) at: BlockPos,
}

/// A machine and a hopper or dropper that are in different chunks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Border {
    pub(crate) machine: BlockPos,
    pub(crate) hopper: BlockPos,
}

pub(crate) enum Change {
    Put(Vec<WorldChunk>),
    Removed(WorldChunk),
}

#[derive(Default)]
pub(crate) struct LoadedMachines {
    /// After a panic, its chunk and our memory of it may disagree.
    pub(crate) last_change: Option<Change>,
    chunks: HashMap<WorldChunk, Chunk>,
    /// Chunks whose data cannot be read, and so is never written.
    sealed: BTreeSet<WorldChunk>,
    /// Only chunks with a working machine have one.
    deadlines: BTreeSet<(u64, WorldChunk)>,
}

#[derive(Default)]
struct Chunk {
    machines: BTreeMap<BlockPos, TimedMachine>,
    /// The fuel that has crossed, as this chunk has seen it.
    borders: BTreeMap<Border, Tally>,
    deadline: Option<u64>,
}

struct TimedMachine {
    machine: Machine,
    /// The tick up to which it has worked.
    tick: u64,
}

impl WorldChunk {
    pub(crate) fn new(world: &str, chunk: ChunkPos) -> Self {
        Self {
            world: world.to_owned(),
            chunk,
        }
    }

    /// Stored places count from here.
    pub(crate) fn corner(&self) -> BlockPos {
        BlockPos::new(self.chunk.x << 4, 0, self.chunk.z << 4)
    }
}

impl Border {
    pub(crate) fn at(port: Port) -> Option<Self> {
        let (machine, hopper) = (port.at, port.at.towards(port.side));
        (machine.chunk() != hopper.chunk()).then_some(Self { machine, hopper })
    }

    /// The hopper's chunk, given the machine's.
    pub(crate) fn far_side(self, area: &WorldChunk) -> WorldChunk {
        WorldChunk::new(&area.world, self.hopper.chunk())
    }
}

impl WorldBlock {
    pub(crate) fn new(world: &str, at: BlockPos) -> Self {
        Self {
            area: WorldChunk::new(world, at.chunk()),
            at,
        }
    }
}

impl TimedMachine {
    fn settle(&mut self, rules: &MachineRules, tick: u64) -> Status {
        let elapsed = tick - std::mem::replace(&mut self.tick, tick);
        // Time spent idle is no credit for the work that a change now allows.
        self.machine.run(
            rules,
            if self.machine.is_working() {
                elapsed
            } else {
                0
            },
        )
    }
}

impl LoadedMachines {
    pub(crate) fn load(
        &mut self,
        area: &WorldChunk,
        data: &[u8],
        tick: u64,
    ) -> Result<(), StoredError> {
        self.forget(area);
        let stored = decode(data).inspect_err(|_| {
            self.sealed.insert(area.clone());
        })?;
        let corner = area.corner();
        let machines = stored.machines.into_iter().map(|([x, y, z], machine)| {
            let at = corner.offset(x & 15, y, z & 15);
            (at, TimedMachine { machine, tick })
        });
        let borders = stored.borders.into_iter().map(|it| {
            let [machine, hopper] = [it.machine, it.hopper].map(|[x, y, z]| corner.offset(x, y, z));
            (Border { machine, hopper }, it.fuel)
        });
        let chunk = Chunk {
            machines: machines.collect(),
            borders: borders.collect(),
            deadline: None,
        };
        self.chunks.insert(area.clone(), chunk);
        self.schedule(area, tick);
        Ok(())
    }

    pub(crate) fn forget(&mut self, area: &WorldChunk) {
        self.sealed.remove(area);
        if let Some(tick) = self.chunks.remove(area).and_then(|chunk| chunk.deadline) {
            self.deadlines.remove(&(tick, area.clone()));
        }
    }

    pub(crate) fn is_sealed(&self, area: &WorldChunk) -> bool {
        self.sealed.contains(area)
    }

    /// A machine as it was when last brought up to date.
    pub(crate) fn get(&self, site: &WorldBlock) -> Option<&Machine> {
        self.get_in(&site.area, site.at)
    }

    pub(crate) fn get_in(&self, area: &WorldChunk, at: BlockPos) -> Option<&Machine> {
        Some(&self.chunks.get(area)?.machines.get(&at)?.machine)
    }

    /// Brings a machine up to date. Whoever changes it must [`Self::start`] it, and save its chunk.
    pub(crate) fn current(
        &mut self,
        area: &WorldChunk,
        at: BlockPos,
        rules: &MachineRules,
        tick: u64,
    ) -> Option<&mut Machine> {
        let standing = self.chunks.get_mut(area)?.machines.get_mut(&at)?;
        if standing.machine.is_working() && standing.tick != tick {
            standing.settle(rules, tick);
        }
        Some(&mut standing.machine)
    }

    /// Starts or stops a machine whose contents have changed.
    pub(crate) fn start(
        &mut self,
        area: &WorldChunk,
        at: BlockPos,
        rules: &MachineRules,
        tick: u64,
    ) {
        let chunk = self.chunks.get_mut(area);
        if let Some(standing) = chunk.and_then(|it| it.machines.get_mut(&at)) {
            standing.settle(rules, tick);
        }
    }

    pub(crate) fn tally(&self, area: &WorldChunk, border: Border) -> Tally {
        let tally = self.chunks.get(area).and_then(|it| it.borders.get(&border));
        tally.cloned().unwrap_or_default()
    }

    pub(crate) fn set_tally(&mut self, area: &WorldChunk, border: Border, tally: Tally) {
        let chunk = self.chunks.entry(area.clone()).or_default();
        chunk.borders.insert(border, tally);
    }

    /// Those of a chunk's machines whose two sides do not agree. Only one side may know of it.
    pub(crate) fn uneven_borders(&self, area: &WorldChunk) -> Vec<Border> {
        let mut borders = Vec::new();
        for (machine, _) in self.machines_in(area) {
            for (x, z) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let hopper = machine.offset(x, 0, z);
                let border = Border { machine, hopper };
                if hopper.chunk() != area.chunk
                    && self.tally(area, border) != self.tally(&border.far_side(area), border)
                {
                    borders.push(border);
                }
            }
        }
        borders
    }

    pub(crate) fn contains(&self, area: &WorldChunk) -> bool {
        self.chunks.contains_key(area)
    }

    pub(crate) fn settle(
        &mut self,
        site: &WorldBlock,
        rules: &MachineRules,
        tick: u64,
    ) -> Option<(&Machine, Status)> {
        let standing = self
            .chunks
            .get_mut(&site.area)?
            .machines
            .get_mut(&site.at)?;
        let status = standing.settle(rules, tick);
        Some((&standing.machine, status))
    }

    pub(crate) fn put(
        &mut self,
        site: &WorldBlock,
        mut machine: Machine,
        rules: &MachineRules,
        tick: u64,
    ) {
        self.last_change = Some(Change::Put(vec![site.area.clone()]));
        machine.run(rules, 0);
        let chunk = self.chunks.entry(site.area.clone()).or_default();
        chunk
            .machines
            .insert(site.at, TimedMachine { machine, tick });
    }

    pub(crate) fn remove(
        &mut self,
        site: &WorldBlock,
        rules: &MachineRules,
        tick: u64,
    ) -> Option<Machine> {
        let mut standing = self.chunks.get_mut(&site.area)?.machines.remove(&site.at)?;
        self.last_change = Some(Change::Removed(site.area.clone()));
        standing.settle(rules, tick);
        Some(standing.machine)
    }

    /// Gives the chosen machines new levels, and returns the chunks that this changed.
    pub(crate) fn promote(
        &mut self,
        is_chosen: impl Fn(&Machine) -> bool,
        levels: LoaderLevels,
        rules: &MachineRules,
        tick: u64,
    ) -> BTreeSet<WorldChunk> {
        let mut changed = BTreeSet::new();
        for (area, chunk) in &mut self.chunks {
            for standing in chunk.machines.values_mut() {
                if is_chosen(&standing.machine) && standing.machine.levels != levels {
                    standing.settle(rules, tick);
                    standing.machine.levels = levels;
                    standing.machine.run(rules, 0);
                    changed.insert(area.clone());
                }
            }
        }
        changed
    }

    pub(crate) fn machines_in(
        &self,
        area: &WorldChunk,
    ) -> impl Iterator<Item = (BlockPos, &Machine)> {
        let machines = self
            .chunks
            .get(area)
            .into_iter()
            .flat_map(|chunk| &chunk.machines);
        machines.map(|(&at, standing)| (at, &standing.machine))
    }

    pub(crate) fn machines(&self) -> impl Iterator<Item = &Machine> {
        let standing = self
            .chunks
            .values()
            .flat_map(|chunk| chunk.machines.values());
        standing.map(|standing| &standing.machine)
    }

    pub(crate) fn is_busy(&self, area: &WorldChunk) -> bool {
        self.chunks
            .get(area)
            .is_some_and(|chunk| chunk.deadline.is_some())
    }

    pub(crate) fn busy_areas(&self) -> Vec<WorldChunk> {
        self.deadlines
            .iter()
            .map(|(_, area)| area.clone())
            .collect()
    }

    /// A chunk whose deadline has come. Saving it sets the next one.
    pub(crate) fn due(&self, tick: u64) -> Option<WorldChunk> {
        let (deadline, area) = self.deadlines.first()?;
        (*deadline <= tick).then(|| area.clone())
    }

    /// Brings a chunk's machines up to date, and gives the command that stores them.
    pub(crate) fn save(
        &mut self,
        area: &WorldChunk,
        rules: &MachineRules,
        tick: u64,
    ) -> WriteChunkData {
        let chunk = self.chunks.entry(area.clone()).or_default();
        for standing in chunk
            .machines
            .values_mut()
            .filter(|it| it.machine.is_working())
        {
            standing.settle(rules, tick);
        }
        let placed = chunk
            .machines
            .iter()
            .map(|(at, it)| ([at.x & 15, at.y, at.z & 15], &it.machine));
        let corner = area.corner();
        let within = |at: BlockPos| [at.x - corner.x, at.y, at.z - corner.z];
        let borders = chunk.borders.iter().map(|(border, fuel)| StoredBorder {
            machine: within(border.machine),
            hopper: within(border.hopper),
            fuel: fuel.clone(),
        });
        let is_empty = chunk.machines.is_empty() && chunk.borders.is_empty();
        let data = (!is_empty).then(|| Bytes(encode(placed, borders.collect())));
        match data {
            Some(_) => self.schedule(area, tick),
            None => self.forget(area),
        }
        WriteChunkData {
            world: area.world.clone(),
            chunk: area.chunk,
            key: DATA_KEY.into(),
            data,
        }
    }

    fn schedule(&mut self, area: &WorldChunk, tick: u64) {
        let Some(chunk) = self.chunks.get_mut(area) else {
            return;
        };
        if let Some(old) = chunk.deadline {
            self.deadlines.remove(&(old, area.clone()));
        }
        let is_busy = chunk
            .machines
            .values()
            .any(|standing| standing.machine.is_working());
        // Hoppers would otherwise put it off for ever, and the smoke with it.
        let pending = chunk.deadline.filter(|&deadline| deadline > tick);
        chunk.deadline = is_busy.then(|| pending.unwrap_or(tick + SAVE_PERIOD_TICKS));
        self.deadlines
            .extend(chunk.deadline.map(|deadline| (deadline, area.clone())));
    }
}
