//! What survival's rules rely on: no move makes or loses an item, and no gate opens by mistake.

use rampart_items::{Drops, Gate, Identity, ItemId, Job, Levels, Stock, Waiver};
use rampart_protocol::{Base, Bytes, Expect, ItemSpec, ItemTag, Slot, SlotChange, Stack};

fn plain(handle: u32, material: &str, amount: u32) -> Stack {
    Stack {
        handle,
        material: material.to_owned(),
        amount,
        max_stack: 64,
        plain: true,
        ..Stack::default()
    }
}

fn ours(id: &str, base: Stack) -> Stack {
    let data = Some(ItemTag::new(id).bytes());
    Stack { data, ..base }
}

fn named(base: Stack) -> Stack {
    Stack {
        plain: false,
        ..base
    }
}

/// Miner 40, joined, and Farmer 70, left.
fn levels(waiver: Waiver) -> Levels {
    let level = |job| match job {
        Job::MINER => 40,
        Job::FARMER => 70,
        _ => 1,
    };
    Levels::new(&Job::BUNDLED, level, |job| job == Job::MINER, waiver)
}

#[test]
fn an_item_of_ours_never_passes_for_its_base_even_from_a_later_release() {
    let nugget = plain(1, "iron_nugget", 1);
    let scrap = ours("iron_scrap", nugget.clone());
    let later = Stack {
        data: Some(Bytes(br#"{"v":99,"id":"iron_scrap"}"#.to_vec())),
        ..nugget.clone()
    };
    assert_eq!(Identity::of(&nugget).id(), ItemId::Vanilla("iron_nugget"));
    assert_eq!(Identity::of(&scrap).id(), ItemId::Ours("iron_scrap"));
    assert_eq!(Identity::of(&later).id(), ItemId::Ours(""));
    assert_eq!(Identity::of(&later).our_id(), None);
}

#[test]
fn a_gate_opens_at_its_level_even_in_a_job_that_was_left() {
    let passes = |job, level| levels(Waiver::Nothing).pass(Gate { job, level });
    assert!(passes(Job::MINER, 40) && !passes(Job::MINER, 41));
    assert!(passes(Job::FARMER, 70));
    assert!(levels(Waiver::Nothing).any_reaches(70) && !levels(Waiver::Nothing).any_reaches(71));
}

#[test]
fn the_bypass_opens_gates_and_only_jobs_being_off_frees_skills() {
    let (job, level) = (Job::HUNTER, 200);
    assert!(levels(Waiver::Gates).pass(Gate { job, level }));
    assert_eq!(levels(Waiver::Gates).for_skill(&[Job::FARMER]), None);
    assert_eq!(levels(Waiver::Gates).for_skill(&Job::BUNDLED), Some(40));
    assert!(levels(Waiver::Everything).for_skill(&[job]) >= Some(level));
}

#[test]
fn adding_fills_like_stacks_first_and_writes_only_the_slots_that_change() {
    let (coal, dirt) = (plain(1, "coal", 60), plain(2, "dirt", 1));
    let (inventory, more) = ([None, Some(dirt), Some(coal)], plain(3, "coal", 1));
    let mut stock = Stock::storage(&inventory);
    assert_eq!(stock.room_for(&more), 68);
    assert_eq!(stock.add(&more, 10), 0);

    let write = |index, expect, handle, amount| SlotChange {
        slot: Slot::Inventory { index },
        expect,
        put: Some(ItemSpec {
            base: Base::Existing { handle },
            amount,
            patches: Vec::new(),
        }),
    };
    let writes = [
        write(0, Expect::Empty, 3, 6),
        write(2, Expect::Same { handle: 1 }, 1, 64),
    ];
    assert_eq!(Vec::from_iter(stock.changes()), writes);
}

#[test]
fn what_does_not_fit_or_is_not_there_is_given_back() {
    let (inventory, coal) = ([Some(plain(1, "coal", 60))], plain(2, "coal", 1));
    let mut stock = Stock::storage(&inventory);
    assert_eq!(stock.add(&coal, 10), 6);
    assert_eq!(stock.take(&coal, 70), 6);
    assert_eq!(stock.count(&coal), 0);
}

#[test]
fn nothing_is_stored_in_the_armour_or_the_off_hand() {
    let (inventory, coal) = (vec![None; 41], plain(1, "coal", 1));
    assert_eq!(Stock::storage(&inventory).room_for(&coal), 36 * 64);
}

#[test]
fn a_named_item_or_one_of_ours_never_stacks_with_its_base() {
    let nugget = |handle| plain(handle, "iron_nugget", 5);
    let inventory = [named(nugget(1)), ours("iron_scrap", nugget(2))].map(Some);
    let (stock, others) = (Stock::storage(&inventory), [nugget(3), named(nugget(4))]);
    for other in &others {
        assert_eq!((stock.count(other), stock.room_for(other)), (0, 0));
    }
}

#[test]
fn rules_change_only_ordinary_drops() {
    let iron = |handle| plain(handle, "raw_iron", 2);
    let listed = [named(iron(1)), ours("void_ore", iron(2)), iron(3)];
    let mut drops = Drops::of(&listed);
    assert!(drops.take_one("raw_iron"));
    drops.turn_into(|_| Some("iron_ingot"));
    drops.double(|_| true);

    let ingot = || ItemSpec::new("iron_ingot");
    let expected = vec![listed[0].spec(), listed[1].spec(), ingot(), ingot()];
    assert_eq!(drops.changed(), Some(expected));
}

#[test]
fn drops_that_no_rule_changed_stay_the_servers() {
    let listed = [plain(1, "wheat", 1)];
    let mut drops = Drops::of(&listed);
    assert!(!drops.take_one("wheat_seeds"));
    drops.add([]);
    drops.double(|_| false);
    assert_eq!(drops.changed(), None);
}
