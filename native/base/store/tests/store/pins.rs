//! Values on which all servers agree.

use rampart_store::{Answer, Query, Store, Write};

use crate::place::{Place, ask};

const JOURNAL_8: &str = include_str!("../../../../../tests/formats/journal-v8.jsonl");

on_both_backends!(the_first_value_stays_on_every_server);

fn pin(store: &mut Store, key: &str, value: &str) {
    let (key, value) = (key.to_owned(), value.to_owned());
    store.write(Write::Pin { key, value });
}

fn assert_pinned(store: &mut Store, value: &str) {
    let keys = vec!["weekly:1".to_owned(), "weekly:2".to_owned()];
    let expected = Answer::Pins(vec![None, Some(value.to_owned())]);
    assert_eq!(ask(store, Query::Pins(keys)), expected);
}

fn the_first_value_stays_on_every_server(place: &Place) {
    let (mut first, mut second) = (place.open(), place.open());
    pin(&mut first, "weekly:2", "meadow");
    assert_pinned(&mut first, "meadow");

    pin(&mut second, "weekly:2", "caldera");

    assert_pinned(&mut second, "meadow");
    assert_pinned(&mut first, "meadow");
}

#[test]
fn a_journal_of_version_8_pins_a_value() {
    let place = Place::sqlite();
    std::fs::write(place.folder().join("pending-writes.jsonl"), JOURNAL_8).unwrap();
    assert_pinned(&mut place.open(), "highlands");
}
