//! What an import needs: raising counters, naming strangers, and reading many players.

use rampart_store::{Answer, Bearer, Page, Query, Store, Write};
use uuid::Uuid;

use crate::place::{Place, ask};

const JOURNAL_10: &str = include_str!("../../../../../tests/formats/journal-v10.jsonl");
const ADA: Uuid = Uuid::from_u128(1);
const BOB: Uuid = Uuid::from_u128(2);

on_both_backends!(
    a_raise_never_lowers_and_never_adds_up,
    an_introduction_yields_to_whoever_has_joined,
    pages_give_each_player_once,
);

fn raise(store: &mut Store, player: Uuid, value: i64) {
    let key = "xp".to_owned();
    store.write(Write::Raise { player, key, value });
}

fn add(store: &mut Store, player: Uuid, amount: i64) {
    let key = "xp".to_owned();
    store.write(Write::Add {
        player,
        key,
        amount,
    });
}

/// Each as `name:xp`.
fn read(store: &mut Store, page: Page) -> Vec<String> {
    let keys = vec!["xp".to_owned()];
    let Answer::Counters(rows) = ask(store, Query::Counters { page, keys }) else {
        panic!("the database is up");
    };
    rows.iter()
        .map(|(_, it)| format!("{}:{}", it.name, it.counter("xp")))
        .collect()
}

fn a_raise_never_lowers_and_never_adds_up(place: &Place) {
    let (mut first, mut second) = (place.open(), place.open());
    add(&mut first, ADA, 5);
    raise(&mut first, ADA, 100);
    add(&mut first, ADA, 7);
    raise(&mut first, BOB, 100);
    first.flush();
    raise(&mut second, ADA, 100);
    raise(&mut second, BOB, 150);
    assert_eq!(
        read(&mut second, Page::Of(vec![ADA, BOB])),
        [":107", ":150"]
    );
}

fn an_introduction_yields_to_whoever_has_joined(place: &Place) {
    let mut store = place.open();
    store.join(ADA, "Ada");
    for (player, name) in [(ADA, "Former"), (BOB, "Ada")] {
        let name = name.to_owned();
        store.write(Write::Introduce { player, name });
    }
    let names = vec!["ada".to_owned(), "Former".to_owned()];
    let expected = Answer::Bearers(vec![Bearer::One(ADA), Bearer::Nobody]);
    assert_eq!(ask(&mut store, Query::Bearers(names)), expected);
    assert_eq!(read(&mut store, Page::Of(vec![BOB])), ["Ada:0"]);
    store.join(BOB, "Bob");
    assert_eq!(read(&mut store, Page::Of(vec![BOB])), ["Bob:0"]);
}

fn pages_give_each_player_once(place: &Place) {
    let mut store = place.open();
    for number in 0..4_u8 {
        add(
            &mut store,
            Uuid::from_u128(number.into()),
            i64::from(number) + 10,
        );
    }
    let after = |number| Page::After {
        player: Uuid::from_u128(number),
        count: 2,
    };
    assert_eq!(read(&mut store, after(0)), [":11", ":12"]);
    assert_eq!(read(&mut store, after(2)), [":13"]);
    assert!(read(&mut store, after(3)).is_empty());
}

#[test]
fn a_journal_of_version_10_raises_and_introduces() {
    let place = Place::sqlite();
    std::fs::write(place.folder().join("pending-writes.jsonl"), JOURNAL_10).unwrap();
    assert_eq!(read(&mut place.open(), Page::Of(vec![ADA])), ["Ada:900"]);
}
