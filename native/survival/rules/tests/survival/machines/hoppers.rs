//! What hoppers may move, the fuel that crosses a chunk's border, and the history of both.

use rampart_protocol::Face;
use rampart_survival::machines::MachineKind::{AlloyCrucible, Foundry};
use rampart_survival::machines::{Deed, Doer, FUEL, History, StoredError, Tally, decode};
use uuid::Uuid;

use super::{RULES, count, item, machine, pile};

fn tally(counts: &[(&str, i64)]) -> Tally {
    counts.iter().copied().collect()
}

fn handled(id: u128) -> Deed {
    let (id, name) = (Uuid::from_u128(id), String::new());
    Deed::Handled(Doer { id, name })
}

#[test]
fn lava_from_above_leaves_the_crucible_room_for_its_other_ingredients() {
    let crucible = machine(
        AlloyCrucible,
        &[(0, "lava_bucket", 1), (1, "raw_nebulite", 60)],
    );
    let room = |side, id| crucible.room_for(&RULES, side, &item(id));
    assert_eq!(room(Face::Up, "lava_bucket"), 0);
    assert_eq!(room(Face::Up, "raw_nebulite"), 4);
    assert_eq!(room(Face::Up, "enderite_ingot"), 64);
    assert_eq!(room(Face::West, "lava_bucket"), 1);
    for side in [Face::Up, Face::West] {
        assert_eq!(room(side, "module_speed_1") + room(side, "unique"), 0);
    }
}

#[test]
fn two_chunks_counts_are_made_equal_unless_no_crash_explains_them() {
    // Given and received; then the coal in the machine, and the new count.
    let cases = [
        (5, 5, 10, 5),
        (9, 5, 14, 9),
        (100, 5, 64, 59),
        (2, 5, 7, 2),
        (0, 25, 0, 15),
        (0, 5000, 10, 0),
        (5000, 0, 10, 5000),
    ];
    for (given, received, coal, after) in cases {
        let mut foundry = machine(Foundry, &[(FUEL, "coal", 10)]);
        let mut received = tally(&[("coal", received)]);
        foundry.balance(&RULES, &tally(&[("coal", given)]), &mut received);
        let outcome = (count(&foundry.slots, "coal"), received.get("coal"));
        assert_eq!(outcome, (coal, after));
    }
}

#[test]
fn many_clicks_push_nobody_elses_entry_out_of_the_history() {
    let (mut history, mut foundry) = (History::default(), machine(Foundry, &[(0, "emerald", 9)]));
    for click in 0..1000 {
        let before = foundry.clone();
        foundry.slots[0] = pile("emerald", click % 2);
        let deed = handled(click.min(1).into());
        history.note(click.into(), deed, Some(&before), Some(&mut foundry));
    }
    let entries = history.entries().iter();
    let summary = entries.map(|it| {
        (
            it.deed.clone(),
            it.gained.get("emerald"),
            it.lost.get("emerald"),
        )
    });
    assert_eq!(
        Vec::from_iter(summary),
        [
            (Deed::Found, 9, 0),
            (handled(0), 0, 9),
            (handled(1), 500, 499)
        ]
    );
}

#[test]
fn the_stored_formats_open_with_their_loader_borders_and_history() {
    let chunk = decode(include_bytes!(
        "../../../../../../tests/formats/machines-v2.json"
    ))
    .unwrap();
    let (foundry, border) = (&chunk.machines[0].1, &chunk.borders[0]);
    assert_eq!(foundry.works_for(), Uuid::from_u128(2));
    assert_eq!((border.hopper, border.fuel.get("coal")), ([16, 64, 2], 8));

    let stored = include_bytes!("../../../../../../tests/formats/machine-history-v1.json");
    let mut history = History::decode(stored).unwrap();
    assert_eq!(History::decode(&history.encode()).unwrap(), history);
    history.catch_up(7000, foundry);
    let [.., hauled, worked] = history.entries() else {
        panic!("the entries are gone");
    };
    assert_eq!(history.entries().len(), 10);
    assert_eq!(hauled.gained, tally(&[("coal", 8)]));
    assert_eq!(worked.gained, tally(&[("emerald_ingot", 2)]));
    assert_eq!(worked.lost, tally(&[("coal", 1), ("emerald", 2)]));
    let newer = History::decode(br#"{"version": 2}"#);
    assert!(matches!(newer, Err(StoredError::Newer(2))));
}
