//! How much work many machines cause, counted in saves rather than timed.

use rampart_content::{Report, repository_files};
use rampart_protocol::{Bytes, ChunkLoaded, ChunkPos, KeyedData, ReadBlocks, Uuid, WriteChunkData};
use rampart_survival::gear::Equipment;
use rampart_survival::machines::{
    FUEL, LoaderLevels, Machine, MachineItem, MachineKind, MachineRules, OUTPUTS, decode, encode,
};
use rampart_testkit::Bench;

use crate::FEATURES;

fn foundry(piles: &[(usize, &str, u32)]) -> Machine {
    let (files, mut report) = (repository_files!(), Report::default());
    let equipment = Equipment::load(&files, &mut report).unwrap();
    let rules = MachineRules::load(&files, &equipment, &mut report).unwrap();
    let mut machine = Machine::new(MachineKind::Foundry, Uuid::nil(), LoaderLevels::UNLIMITED);
    for &(slot, id, count) in piles {
        machine.slots[slot] = MachineItem::Vanilla(id.into()).times(count);
    }
    machine.run(&rules, 0);
    machine
}

/// 5,000 copies of a machine in 100 chunks, all loaded in the same tick.
///
/// The bench knows no vanilla item, so only the recipes that make one of ours work on it.
fn factory(machine: Machine) -> Bench {
    let mut bench = Bench::new(repository_files!(), FEATURES);
    bench.answer(|_: ReadBlocks| Ok(Vec::new()));
    let data = Bytes(encode((0..50).map(|y| ([0, y, 0], &machine)), Vec::new()));
    for x in 0..100 {
        let data = vec![KeyedData {
            key: "machines".into(),
            data: data.clone(),
        }];
        bench.send(
            None,
            &ChunkLoaded {
                chunk: ChunkPos { x, z: 0 },
                data,
            },
        );
    }
    bench
}

#[test]
fn idle_machines_cause_no_work() {
    let mut bench = factory(foundry(&[(0, "emerald", 64)]));
    bench.tick(1000);
    assert_eq!(bench.take::<WriteChunkData>(), []);
}

#[test]
fn busy_machines_are_saved_two_chunks_a_tick_and_then_no_more() {
    let mut bench = factory(foundry(&[(0, "emerald", 1), (FUEL, "coal", 1)]));
    let mut saves = Vec::new();
    for _ in 0..1000 {
        bench.tick(1);
        let saved = bench.take::<WriteChunkData>();
        assert!(saved.len() <= 2);
        saves.extend(saved);
    }
    // Each chunk is saved halfway through the ingot and once it is done.
    assert_eq!(saves.len(), 2 * 100);
    let last = decode(&saves.pop().unwrap().data.unwrap().0)
        .unwrap()
        .machines;
    let ingot = MachineItem::Custom("emerald_ingot".into()).times(1);
    assert_eq!(last.len(), 50);
    assert!(last.iter().all(|it| it.1.slots[OUTPUTS.start] == ingot));
}
